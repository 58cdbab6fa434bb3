"""Feats, skills, spells and the like: listed, described from their effects, and edited."""

from collections.abc import Iterable

from tableside.play import characters
from tableside.play.calls import call
from tableside.play.fields import value_at
from tableside.rules.character import Character
from tableside.rules.features import NUMBER_CHANGES, Effect, Feature, chips_of
from tableside.rules.record import Count
from tableside.rules.terms import signed
from tableside.ui import dialogs
from tableside.ui.forms import bound, fields
from tableside.ui.games import views_of
from tableside.ui.html import Child, Html, el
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
    "hp": "Maximum HP or life",
    "ac": "AC",
    "least ac": "AC of at least",
    "slots": "Item slots",
    "boosts": "Starting boost dice",
    "speed": "Speed steps",
    "languages": "Languages",
    "soak": "Damage ignored",
    "power": "Maximum power",
    "actions": "Action points",
}
_COUNTED = ("bonus", "die", "edge", "setback", "advantage", "disadvantage", *NUMBER_CHANGES)
_REFRESH = {
    "fight": "a fight",
    "rest": "a rest",
    "day": "a day",
    "session": "a session",
    "never": "in all",
}
_POOLS = {
    "": "Nothing",
    "boost": "Boost dice",
    "power": "Power",
    "action": "Action points",
    "hit die": "Hit Dice",
}


def effects_text(who: Character, effects: Iterable[Effect]) -> str:
    affected = views_of(who).more().rolls_affected
    sentences = []
    for effect in effects:
        amount = effect.amount * who.scale(effect.per)
        what = CHANGES[effect.change]
        if effect.change in ("bonus", "die"):
            what = signed(amount) + (f"d{effect.sides}" if effect.change == "die" else "")
        elif effect.change == "size":
            what = f"The weapon's die is a d{effect.sides}"
        elif effect.change == "least ac":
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
    parts = []
    if feature.cost:
        price, plural = feature.price, "s" * (feature.price > 1)
        costs = {
            "boost": who.game.boosts(price),
            "action": f"{price} action point{plural}",
            "hit die": f"{price} Hit {'Dice' if plural else 'Die'}",
        }
        parts.append(f"Costs {costs.get(feature.cost, f'{price} {feature.cost}')}.")
    if feature.uses:
        parts.append(f"{feature.uses_left} of {feature.uses} left.")
    return " ".join(parts)


def description(who: Character, feature: Feature) -> str:
    effects = "" if feature.book else effects_text(who, feature.effects)
    dice = f"Rolls {feature.dice}." if feature.dice.strip() else ""
    return " ".join(filter(None, (feature.text, effects, dice, cost_text(who, feature))))


def use_button(who: Character, place: int, feature: Feature) -> Html | None:
    """A feature that changes a roll is paid for with that roll. Any other is used from here."""
    on_rolls = bool(chips_of(feature)) and (feature.active or not feature.lasting)
    if not (feature.lasting or (feature.costly and not on_rolls) or feature.dice.strip()):
        return None
    verb = (
        "End"
        if feature.active
        else "Start"
        if feature.lasting
        else "Use"
        if feature.costly
        else "Roll"
    )
    spent = bool(feature.uses) and not feature.uses_left and not feature.active
    does = closing(call(views_of(who).more().use(feature), place, by=who.id))
    return button(verb, does, aria_label=f"{verb} {feature.title}", disabled=spent)


def usable_rows(who: Character, cost: str | None = None) -> Html:
    listed = []
    for place, feature in enumerate(map(who.resolved, who.owned)):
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
        for place, feature in enumerate(map(who.resolved, who.features))
        if (feature.kind not in others if wanted is None else feature.kind in wanted)
    ]


def add_button(who: Character, kind: str, label: str) -> Html:
    return button(
        label,
        then_open(characters.add_feature.does(who, kind), dialogs.feature, len(who.features)),
        "outline",
    )


@dialogs.feature.draws_for(Character)
def feature_editor(scene: Scene, me: Character, index: Count) -> Dialog | None:
    if index >= len(me.features):
        return None
    path, feature = f"features.{index}", me.resolved(me.features[index])
    if not feature.book:
        name = bound(scene, me, f"{path}.name", "Name", autofocus=not feature.name)
        parts = name, effect_fields(scene, me, path, index), use_fields(scene, me, path)
        return editor(scene, me, path, feature.kind, parts)
    options = views_of(me).more().choices.get(feature.name)
    choice = bound(scene, me, f"{path}.choice", "Your choice", suggestions=options or ())
    spent = bound(scene, me, f"{path}.spent", "Uses spent") if feature.uses else None
    own = button("Change how it works", characters.customise.does(me, index), "outline")
    about = note(views_of(me).linked(description(me, feature)))
    body = about, fields(choice if options else None, spent), buttons(own)
    return editor(scene, me, path, feature.kind, body)


def effect_fields(scene: Scene, me: Character, path: str, place: int) -> Child:
    """The effects of the feature at a path, which has that `place` among those owned."""
    add = button("Add an effect", characters.add_effect.does(me, place), "outline")
    return effect_list(scene, me, f"{path}.effects"), buttons(add)


def effect_list(scene: Scene, me: Character, path: str) -> Child:
    return [_effect(scene, me, f"{path}.{n}", each) for n, each in enumerate(value_at(me, path))]


def use_fields(scene: Scene, me: Character, path: str, *, dice: bool = True) -> Child:
    """What the feature at a path costs, and how often it can be used."""
    feature: Feature = value_at(me, path)
    costs = {pool: _POOLS[pool] for pool in ("", *views_of(me).more().costs)}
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


def _effect(scene: Scene, me: Character, path: str, effect: Effect) -> Html:
    more = views_of(me).more()
    changes = {change: CHANGES[change] for change in (*more.changes, effect.change)}
    abilities = {"": "Any"} | {name: name for name in me.game.abilities}
    sides = {str(n): f"d{n}" for n in (2, 3, 4, 6, 8, 10, 12, 20)}
    on_rolls = effect.change not in NUMBER_CHANGES
    # The next effect slides into this one's place, and must not be taken for it.
    key = f"{path} of {len(value_at(me, path.rpartition('.')[0]))}"
    rolls = (
        bound(scene, me, f"{path}.kinds", "On", more.rolls_affected),
        bound(scene, me, f"{path}.abilities", "Using", abilities),
    )
    return el(
        "fieldset",
        el("legend", effects_text(me, (effect,))),
        fields(
            bound(scene, me, f"{path}.change", "Effect", changes),
            bound(scene, me, f"{path}.amount", "Amount") if effect.change in _COUNTED else None,
            bound(scene, me, f"{path}.sides", "Die", sides)
            if effect.change in ("die", "size")
            else None,
            rolls if on_rolls else None,
        ),
        bound(scene, me, f"{path}.chip", "Only when I choose it" if on_rolls else "Only sometimes"),
        button(
            "Remove this effect",
            characters.remove.does(me.id, path, "an effect"),
            "text.dim",
            data_key=key,
        ),
    )
