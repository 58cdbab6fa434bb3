"""Play for a Flex character: stat rolls, opposed rolls, defence and damage."""

from tableside.manifests.flex import MANIFEST
from tableside.play import (
    characters,
    pad,
)
from tableside.play import flex as actions
from tableside.rules.flex.character import FlexCharacter
from tableside.rules.flex.game import FLEX, STATS
from tableside.ui import dialogs
from tableside.ui.controls import ability_controls, chip_row, my_tile, rival_row, tiles
from tableside.ui.flex import dialogs as own
from tableside.ui.games import GameViews, MoreViews, register
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, closing, out_of, outside_link, stat, toggle


def _armed(me: FlexCharacter) -> list[int]:
    return [
        n for n, each in enumerate(me.features) if each.kind == "equipment" and each.dice.strip()
    ]


def _modes(me: FlexCharacter) -> dict[str, str]:
    damage = {"damage": "Damage"} if _armed(me) else {}
    return {"stat": "Stat roll", "opposed": "Opposed", "passive": "Defend", **damage}


def _controls(scene: Scene, me: FlexCharacter, mode: str) -> Html:
    if mode == "damage":
        rolls = [("damage", str(place)) for place in _armed(me)]
        listed = [my_tile(scene, me, *roll, name=me.features[int(roll[1])].title) for roll in rolls]
        return join(chip_row(scene, me, rolls, own_first=True), el("div.tiles.two.tall", listed))
    if mode in ("stat", "opposed"):
        return ability_controls(scene, me, mode, own_first=True)
    active = scene.state.play.pad.mode == "passive:active"
    kind = "active" if active else "passive"
    switch = (
        toggle("Passive", pad.set_mode.does("passive"), not active),
        toggle("Active: 1 AP", pad.set_mode.does("passive:active"), active),
    )
    rolls = [(kind, name) for name in STATS]
    return join(
        rival_row(scene, me, tie_matters=False),
        chip_row(scene, me, rolls, own_first=True, before=switch),
        tiles([my_tile(scene, me, *roll) for roll in rolls]),
    )


def _stats(me: FlexCharacter) -> Html:
    if me.max_power.value:
        return stat(out_of(me.power, me.max_power.value), "Power", own.pools.opens())
    return stat(out_of(me.actions, me.max_actions.value), "AP", own.pools.opens())


def _strip(me: FlexCharacter) -> Child:
    fight = (
        button(f"Round {me.round}", own.pools.opens()),
        button(
            f"Spend AP: {me.actions}",
            characters.spend.does(me.id, "action", "Spent an action point"),
            disabled=not me.actions,
        ),
        button("New round", actions.new_round.does(me), "main"),
    )
    harms = (
        button(f"{each.title} −{each.size}", own.deficiency.opens(place))
        for place, each in enumerate(me.deficiencies)
        if each.size
    )
    dead = None if me.life else button("Dead at 0 life", dialogs.life.opens(me.id), "harm")
    return dead, fight if me.round else None, harms


def _shortcuts(me: FlexCharacter) -> Html | None:
    return None if me.round else button("Start a fight", closing(actions.new_round.does(me)))


def _sample() -> FlexCharacter:
    from tableside.rules.flex.sample import sample

    return sample()


def _more() -> MoreViews:
    from tableside.ui.flex.more import MORE

    return MORE


VIEWS = GameViews(
    FLEX,
    MANIFEST.blurb,
    _sample,
    _modes,
    _controls,
    _more,
    stats=_stats,
    strip=_strip,
    shortcuts=_shortcuts,
    credit=(outside_link(FLEX.name, "https://flexrpg.com"), " belongs to its authors. "),
)
register(VIEWS)
