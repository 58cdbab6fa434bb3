"""Feats, skills, spells and the like: listed, described from their effects, and edited."""

from collections.abc import Iterable

from tableside.content.library import is_the_books, original
from tableside.index import GAMES
from tableside.play.fields import value_at
from tableside.play.sheets import characters
from tableside.rules.character import Character
from tableside.rules.features import GUARDS, NUMBER_CHANGES, Effect, Feature, chips_of
from tableside.rules.game import Game
from tableside.rules.harm import TYPES
from tableside.rules.record import Count
from tableside.rules.suffering import against
from tableside.rules.terms import signed
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound, fields
from tableside.ui.games import play_views, sheet_views
from tableside.ui.html import Child, Html, el
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.editors import editor
from tableside.ui.widgets import (
    button,
    buttons,
    closing,
    link_row,
    note,
    row,
    rows,
    then_open,
)

CHANGES = {
    "bonus": "Bonus or penalty",
    "die": "Extra dice",
    "extra": "One more weapon die",
    "size": "Bigger weapon die",
    "edge": "Edge",
    "setback": "Setback",
    "advantage": "Advantage",
    "disadvantage": "Disadvantage",
    "pb": "Adds PB",
    "boost": "A boost die",
    "twice": "Roll twice, take the better",
    "reroll": "Reroll",
    "tie": "Wins ties",
    "succeed": "Automatic success",
    "fail": "Automatic failure",
    "manner": "Named on the roll",
    "kind": "Damage counts as",
    **NUMBER_CHANGES,
    **GUARDS,
}
# What a guard can be against, as the kinds that it needs.
AGAINST = {
    "": "All damage",
    **{
        kind: kind.capitalize() for kind in (*TYPES, "sleep", "charm", "fear", "paralysis", "magic")
    },
    "spell": "Spells",
    "weapon": "Weapons",
    "weapon magic": "Magic weapons",
    "weapon !magic": "Weapons, unless magic",
    "weapon !magic !silver": "Weapons, unless magic or silver",
    "weapon !+2": "Weapons, unless +2",
    "weapon !+3": "Weapons, unless +3",
    "!area": "All but area effects",
}
_COUNTED = ("bonus", "die", "edge", "setback", "advantage", "disadvantage", "soak", *NUMBER_CHANGES)
_REFRESH = {
    "fight": "a fight",
    "rest": "a rest",
    "day": "a day",
    "session": "a session",
    "never": "in all",
}


def effects_text(who: Character, effects: Iterable[Effect]) -> str:
    affected = sheet_views(who.game).rolls_affected
    sentences = []
    for effect in effects:
        amount = effect.amount * who.scale(effect.per)
        what = CHANGES[effect.change]
        if effect.change in GUARDS:
            sentences.append(
                f"{what}{f' {amount}' * (effect.change == 'soak')}: {against(effect)}."
            )
            continue
        if effect.change == "kind":
            sentences.append(f"{what} {effect.per or 'it was'} {effect.cue}".strip() + ".")
            continue
        if effect.change in ("bonus", "die"):
            what = signed(amount) + (f"d{effect.sides}" if effect.change == "die" else "")
        elif effect.change == "size":
            what = f"The weapon's die is a d{effect.sides}"
        elif effect.change.startswith("least "):
            what += f" {amount}"
        elif effect.change in NUMBER_CHANGES:
            what += f" {signed(amount)}"
        elif effect.change in _COUNTED and abs(amount) > 1:
            what += f" ×{abs(amount)}"
        rolls = affected.get(" ".join(effect.kinds), " and ".join(effect.kinds)).lower()
        where = f"on {'/'.join(effect.abilities)} {rolls}".replace("  ", " ")
        where = effect.cue or ("" if effect.change in NUMBER_CHANGES else where)
        sentences.append(f"{what} {where}".strip() + ".")
    return " ".join(sentences)


def cost_text(who: Character, feature: Feature) -> str:
    parts = [f"Costs {who.game.in_pool(feature.cost, feature.price)}."] * bool(feature.cost)
    if feature.uses:
        parts.append(f"{feature.uses_left} of {feature.uses} left.")
    return " ".join(parts)


def guard_text(who: Character, feature: Feature) -> str:
    """What choosing a guard does, and costs."""
    does = (
        f"{e.amount} less" if e.change == "soak" else GUARDS[e.change].lower()
        for _, e in who.guards_of(feature, chosen=True)
    )
    return ". ".join(
        filter(None, (", ".join(does), "" if feature.lasting else cost_text(who, feature)))
    )


def description(who: Character, feature: Feature) -> str:
    book = original(feature)
    effects = "" if book and book.effects == feature.effects else effects_text(who, feature.effects)
    dice = f"Rolls {feature.dice}." if feature.dice.strip() else ""
    return " ".join(filter(None, (feature.text, effects, dice, cost_text(who, feature))))


def use_button(who: Character, place: int, feature: Feature) -> Html | None:
    """A feature that changes a roll, or some harm, is paid for with it. Any other is used here."""
    on_rolls = bool(chips_of(feature)) and (feature.active or not feature.lasting)
    paid_elsewhere = on_rolls or feature.title in who.choosable_guards
    by_hand = feature.lasting or feature.when_used or (feature.costly and not paid_elsewhere)
    if not (by_hand or feature.dice.strip()):
        return None
    verb = (
        "End"
        if feature.active
        else "Start"
        if feature.lasting
        else "Use"
        if feature.costly or feature.when_used
        else "Roll"
    )
    spent = bool(feature.uses) and not feature.uses_left and not feature.active
    does = closing(sheet_views(who.game).use(who, place) or characters.use.does(who, place))
    return button(verb, does, aria_label=f"{verb} {feature.title}", disabled=spent)


def usable_rows(who: Character, cost: str | None = None) -> Html:
    listed = []
    for place, feature in enumerate(who.owned):
        use = use_button(who, place, feature)
        if use and cost in (None, feature.cost):
            listed.append(row(feature.title, description(who, feature), use))
    return rows(listed)


def feature_rows(
    who: Character, kinds: Iterable[str] | None = None, others: Iterable[str] = ()
) -> Child:
    """Rows for the features of some kinds, or for those of any kind but `others`."""
    wanted = None if kinds is None else tuple(kinds)
    return [
        link_row(
            feature.title,
            description(who, feature),
            dialogs.feature.opens(place),
            *filter(None, [use_button(who, place, feature)]),
        )
        for place, feature in enumerate(who.features)
        if (feature.kind not in others if wanted is None else feature.kind in wanted)
    ]


def add_button(who: Character, kind: str, label: str) -> Html:
    return button(
        label,
        then_open(characters.add_feature.does(who, kind), dialogs.feature, len(who.features)),
        "outline",
    )


@character_dialog("feature", Character, edits=True)
def feature_editor(scene: Scene, me: Character, index: Count) -> Dialog | None:
    if index >= len(me.features):
        return None
    path, feature = f"features.{index}", me.features[index]
    choice = bound(scene, me, f"{path}.choice", "Your choice", suggestions=feature.terms.choices)
    chosen = choice if feature.terms.choices else None
    if is_the_books(feature) and not scene.form("change"):
        spent = bound(scene, me, f"{path}.spent", "Uses spent") if feature.uses else None
        about = note(play_views(me.game).linked(description(me, feature)))
        return editor(scene, me, path, feature.kind, about, fields(chosen, spent), change_button())
    parts = (
        bound(scene, me, f"{path}.name", "Name", autofocus=not feature.name),
        chosen,
        effect_fields(scene, me, path, index),
        use_fields(scene, me, path),
        sheet_views(me.game).feature_fields(scene, me, path),
    )
    return editor(scene, me, path, feature.kind, parts)


def change_button() -> Html:
    """Opens up the editor of one of the book's entries."""
    return buttons(button("Change how it works", handlers.form.does("change", "1"), "outline"))


def effect_fields(scene: Scene, me: Character, path: str, place: int) -> Child:
    """The effects of the feature at a path, which has that `place` among those owned."""
    add = button("Add an effect", characters.add_effect.does(me, place), "outline")
    return effect_list(scene, me, f"{path}.effects"), buttons(add)


def effect_list(scene: Scene, me: Character, path: str) -> Child:
    return [_effect(scene, me, f"{path}.{n}", each) for n, each in enumerate(value_at(me, path))]


def use_fields(scene: Scene, me: Character, path: str, *, dice: bool = True) -> Child:
    """What the feature at a path costs, and how often it can be used."""
    feature: Feature = value_at(me, path)
    pools = GAMES[me.game.id].get("POOLS", {}) | {"boost": me.game.boost_names}
    costs = {"": "Nothing"} | {
        pool: many[0].upper() + many[1:] for pool, (_, many) in pools.items()
    }
    own = bound(scene, me, f"{path}.dice", "Its own dice", keyboard="code", placeholder="None")
    limited = (
        bound(scene, me, f"{path}.refresh", "Uses in", _REFRESH),
        bound(scene, me, f"{path}.spent", "Uses spent"),
    )
    return (
        fields(
            bound(scene, me, f"{path}.cost", "It costs", costs),
            bound(scene, me, f"{path}.price", "How many") if feature.cost else None,
            bound(scene, me, f"{path}.uses", "Uses (0: no limit)"),
            limited if feature.uses else None,
            own if dice else None,
        ),
        bound(scene, me, f"{path}.lasting", "Started and ended by hand, like a spell"),
        bound(scene, me, f"{path}.text", "Reminder", keyboard="long", rows=2),
    )


def offered_changes(game: Game) -> tuple[str, ...]:
    numbers = ("hp", *GAMES[game.id].get("NUMBERS", ()), "boosts")
    return (*sheet_views(game).changes, "kind", *numbers, *GUARDS)


def guard_fields(scene: Scene, me: Character, path: str) -> Child:
    effect: Effect = value_at(me, path)
    needs = " ".join(effect.needs)
    kinds = AGAINST | {needs: AGAINST.get(needs) or against(effect).capitalize()}
    if effect.change != "immune":
        kinds = {
            key: kinds[key] for key in kinds if key not in ("sleep", "charm", "fear", "paralysis")
        }
    return bound(scene, me, f"{path}.needs", "Against", kinds)


def _effect(scene: Scene, me: Character, path: str, effect: Effect) -> Html:
    views = sheet_views(me.game)
    changes = {change: CHANGES[change] for change in (*offered_changes(me.game), effect.change)}
    abilities = {"": "Any"} | {name: name for name in me.game.abilities}
    sides = {str(n): f"d{n}" for n in (2, 3, 4, 6, 8, 10, 12, 20)}
    kinds = {kind: kind.capitalize() for kind in ("magic", "silver", *TYPES)}
    # The next effect slides into this one's place, and must not be taken for it.
    key = f"{path} of {len(value_at(me, path.rpartition('.')[0]))}"
    rolls = (
        bound(scene, me, f"{path}.kinds", "On", views.rolls_affected),
        bound(scene, me, f"{path}.abilities", "Using", abilities),
    )
    if effect.change in GUARDS:
        scope = guard_fields(scene, me, path)
    elif effect.change == "kind":
        scope = bound(scene, me, f"{path}.per", "Kind", kinds)
    else:
        scope = None if effect.change in NUMBER_CHANGES else rolls
    return el(
        "fieldset",
        el("legend", effects_text(me, (effect,))),
        fields(
            bound(scene, me, f"{path}.change", "Effect", changes),
            bound(scene, me, f"{path}.amount", "Amount") if effect.change in _COUNTED else None,
            bound(scene, me, f"{path}.sides", "Die", sides)
            if effect.change in ("die", "size")
            else None,
            scope,
        ),
        bound(scene, me, f"{path}.chip", "Only when I choose it"),
        button(
            "Remove this effect",
            characters.remove.does(me.id, path, "an effect"),
            "text.dim",
            data_key=key,
        ),
    )
