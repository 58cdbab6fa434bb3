"""A Flex character's printed sheet."""

from collections.abc import Iterable

from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.game import STATS
from tableside.games.flex.views import entries
from tableside.games.flex.views.entries import ATTRIBUTES, Entry
from tableside.ui.html import Child, Html
from tableside.ui.scene import Scene
from tableside.ui.sheet.paper import block, boxes, page
from tableside.ui.sheet.pieces import figure, roll_figure, shown


def _block(title: str, listed: Iterable[Entry]) -> Html | None:
    def text(entry: Entry) -> Child:
        pairs = zip(("Roll", "Damage"), entry.rollers, strict=False)
        return [(f"{name} ", each.shown, " · ") for name, each in pairs], entry.detail

    return block(title, ((entry.title, text(entry)) for entry in listed))


def paper(scene: Scene, me: FlexCharacter) -> Html:
    pools = {
        "Life" if me.life else "Life: dead": ("life", me.life, me.max_life),
        "Power": ("power left", me.power, me.max_power),
        "Action points": ("actions left", me.actions, me.max_actions),
        "Boost dice": ("pool", me.boosts, me.base_pool),
    }
    top = (
        boxes(*((name, roll_figure(me, "stat", id)) for id, name in STATS.items())),
        boxes(
            *(
                (name, (figure(key, now), " / ", shown(most)))
                for name, (key, now, most) in pools.items()
            )
        ),
    )
    concept = f"{me.concept} · " if me.concept.strip() else None
    return page(
        me,
        (concept, "Level ", figure("level", me.level)),
        top,
        _block("Attacks", entries.attacks(me)),
        _block("Skills", entries.features(me, "skill")),
        [_block(title, entries.features(me, kind)) for kind, (title, _) in ATTRIBUTES.items()],
        _block("Equipment", entries.features(me, "equipment")),
        _block("Other", entries.features(me, None)),
        _block("Deficiencies", entries.deficiencies(me)),
    )
