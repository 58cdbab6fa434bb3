"""Adding, changing and removing characters, and the pools that every game has."""

from typing import Annotated, TypeVar

from tableside.play import rolls
from tableside.play.calls import Known
from tableside.play.fields import (
    GONE,
    Typed,
    as_text,
    clean,
    value_at,
    whole,
    with_added,
    with_typed,
    with_value,
)
from tableside.play.state import Pad, sheets
from tableside.play.turn import GameId, Turn, action, deed, place_in
from tableside.rules.character import Character, Favourite
from tableside.rules.draft import Draft
from tableside.rules.features import Feature
from tableside.rules.notation import parse
from tableside.rules.record import Name, Note, Refused
from tableside.rules.resolver import Setup, number_named
from tableside.rules.shapes import Family
from tableside.rules.terms import plain, written

MOST_CHARACTERS = 500
FeaturePlace = Annotated[int, place_in("features")]
OwnedPlace = Annotated[int, place_in("owned")]
Unfinished = TypeVar("Unfinished", bound=Draft)


class PhoneFull(Refused):
    """The phone holds as many characters as it can."""


def admit(turn: Turn, character: Character, text: str) -> None:
    """Store a character under their id, and turn Play to them."""
    roster = turn.state.characters
    if sheets().get(character.tag) is not type(character):
        raise Refused(f"{character.title} is a foe, not a character to play.")
    if not roster.get(character.id) and sum(1 for _ in roster) >= MOST_CHARACTERS:
        raise PhoneFull(f"One phone can hold {MOST_CHARACTERS} characters. Delete one first.")
    turn.store(character)
    turn.state = turn.state.with_play(active=character.id, pad=Pad())
    turn.say(character, text)


@action("add-character")
def add_character(turn: Turn, character: Character) -> None:
    fresh = character.replace(id=turn.new_id()).at_new_session(turn.house)
    admit(turn, fresh, f"Added {character.title}")


@action("start-draft")
def start_draft(turn: Turn, game: Annotated[str, Known(lambda _: Family(Draft))]) -> None:
    turn.state = turn.state.replace(draft=Family(Draft)[game].blank())
    turn.label = "Started a character"


@action("edit-draft")
def edit_draft(turn: Turn, path: str, label: str, text: Typed) -> None:
    turn.state = turn.state.replace(draft=with_typed(current_draft(turn), path, text, label))
    turn.label = f"{label}: {_brief(clean(as_text(text)))}"


@action("turn-draft", undoable=False)
def turn_draft(turn: Turn, step: int) -> None:
    turn.state = turn.state.replace(draft=with_typed(current_draft(turn), "step", step, "A step"))


@action("drop-draft")
def drop_draft(turn: Turn) -> None:
    turn.state = turn.state.replace(draft=None)
    turn.label = "Discarded an unfinished character"


@action("finish-draft")
def finish_draft(turn: Turn) -> None:
    add_character(turn, current_draft(turn).finished())
    turn.state = turn.state.replace(draft=None)


def current_draft(turn: Turn) -> Draft:
    if turn.state.draft is None:
        raise Refused("No character is being made.")
    return turn.state.draft


def draft_of(turn: Turn, kind: type[Unfinished]) -> Unfinished:
    draft = current_draft(turn)
    if not isinstance(draft, kind):
        raise Refused("The character being made belongs to another game.")
    return draft


@action("add-blank")
def add_blank(turn: Turn, game: GameId) -> None:
    add_character(turn, sheets()[game].blank())


@action("switch", undoable=False)
def switch(turn: Turn, id: str) -> None:
    turn.state = turn.state.with_play(active=turn.state.who(id).id)
    turn.state = turn.state.with_pad(mode="", setup=Setup())


@deed("duplicate", Character)
def duplicate(turn: Turn) -> None:
    copy = turn.me.replace(id=turn.new_id(), name=f"{turn.me.title[:190]} (copy)")
    admit(turn, copy, f"Duplicated {turn.me.title}")


@deed("delete", Character)
def delete(turn: Turn) -> None:
    me = turn.me
    turn.say(me, f"Deleted {me.title}")
    turn.state = turn.state.with_part(f"character:{me.id}", None)
    turn.state = turn.state.with_play(active=turn.state.me.id if turn.state.me else "", pad=Pad())


def _brief(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return plain(value)
    text = " ".join(value) if isinstance(value, tuple) else str(value or "")
    return (text[:40] + "…" if len(text) > 40 else text) or "blank"


@action("edit")
def edit(turn: Turn, id: str, path: str, label: str, text: Typed) -> None:
    before = turn.state.who(id)
    after = with_typed(before, path, text, label)
    old, new = value_at(before, path), value_at(after, path)
    if old != new:
        turn.put(after.after_editing(before, path))
        turn.say(after, f"{label}: {_brief(old)} → {_brief(new)}")


@action("keep-sheet")
def keep_sheet(turn: Turn, edited: Character, text: Note) -> None:
    """Take the whole of what was done to a character in an editor, as one step."""
    if edited != turn.state.who(edited.id):
        turn.put(edited)
        turn.say(edited, text)


@action("remove")
def remove(turn: Turn, id: str, path: str, name: str) -> None:
    """Remove an entry, such as `items.2`, from its list."""
    who = turn.state.who(id)
    holder, _, index = path.rpartition(".")
    if value_at(who, path) is None or not (holder and isinstance(value_at(who, holder), tuple)):
        raise Refused(GONE)
    entries = tuple(each for n, each in enumerate(value_at(who, holder)) if n != int(index))
    turn.put(with_value(who, holder, entries, name))
    turn.say(who, f"Removed {name}")


@deed("override", Character)
def override(turn: Turn, key: str, text: Typed) -> None:
    """Set a derived number by hand, or give it back to the book with an empty text."""
    me = turn.me
    derived = number_named(me, key, turn.house)
    key, name = derived.key, derived.name
    least = -99 if derived.least is None else derived.least
    now = None if derived.signed else derived.value
    number = whole(text, name, least, derived.most or 9_999, now) if as_text(text).strip() else None
    overrides = {other: value for other, value in me.overrides.items() if other != key}
    overrides |= {} if number is None else {key: number}
    if overrides != me.overrides:
        turn.put(with_value(me, "overrides", overrides, "A sheet's overrides"))
        turn.say(me, f"{name}: {'by the book' if number is None else f'set to {plain(number)}'}")


def _change_life(turn: Turn, who: Character, after: Character, what: str) -> None:
    text = f"{what}{who.game.life} {who.vitals[0]} → {after.vitals[0]}"
    if what and who is turn.state.me and bool(who.life) != bool(after.life):
        # Falling or getting up ends whatever roll was open, a death roll above all.
        rolls.report(turn, after, "Back up" if after.life else f"Down at 0 {who.game.life}", [text])
    else:
        turn.put(after)
        turn.say(who, text)


@action("hurt")
def hurt(turn: Turn, id: str, text: Typed) -> None:
    who, amount = turn.state.who(id), whole(text, "Damage", 0, 9_999)
    _change_life(turn, who, who.hurt(amount), f"Took {amount}: ")


@action("heal")
def heal(turn: Turn, id: str, text: Typed) -> None:
    who, amount = turn.state.who(id), whole(text, "Healing", 0, 9_999)
    _change_life(turn, who, who.healed(amount), f"Healed {amount}: ")


@action("set-life")
def set_life(turn: Turn, id: str, text: Typed) -> None:
    who = turn.state.who(id)
    life = whole(text, who.game.life, 0, who.max_life.value, who.life)
    # Typing a number corrects the sheet, so it owes no saves. Reaching 0 is still a fall.
    after = who.replace(wounds=who.max_life.value - life) if life else who.with_life(0)
    _change_life(turn, who, after, "")


@action("award")
def award(turn: Turn, id: str, reason: str) -> None:
    who = turn.state.who(id)
    turn.put(with_value(who, "boosts", who.boosts + 1, "A pool"))
    why = f": {clean(reason).strip()[:200]}" if reason.strip() else ""
    away = ". Tell them" * (id in turn.state.table.guests)
    turn.say(who, f"{who.title} gains a {who.game.boost_names[0]}{why}{away}")


@action("spend")
def spend(turn: Turn, id: str, pool: str, what: str) -> None:
    """Spend one from a pool on something that the app doesn't roll."""
    who = turn.state.who(id)
    turn.put(who.after_spending(pool, 1))
    turn.say(who, what, boosts=int(pool == "boost"))


@deed("add-feature", Character)
def add_feature(turn: Turn, kind: Name) -> None:
    me = turn.me
    turn.put(with_added(me, "features", me.new_feature(kind)))
    turn.say(me, f"Added a new {kind}")


@deed("add-effect", Character)
def add_effect(turn: Turn, index: OwnedPlace) -> None:
    me = turn.me
    feature = me.stored_feature(index)
    effects = with_added(feature, "effects", me.new_effect(index)).effects
    turn.put(me.with_feature(index, effects=effects))
    turn.say(me, f"Added an effect to {me.owned[index].title}")


@deed("customise", Character)
def customise(turn: Turn, index: FeaturePlace) -> None:
    """Turn a book feature into a home-made one with the same effects, which can then be edited."""
    me = turn.me
    feature: Feature = me.resolved(me.features[index]).replace(book=False)
    turn.put(with_value(me, f"features.{index}", feature, feature.title))
    turn.say(me, f"Customised {feature.title}")


@deed("use", Character)
def use(turn: Turn, index: OwnedPlace) -> None:
    """Use a feature apart from any d20 roll: pay for it, and switch it on or roll its dice."""
    me = turn.me
    feature = me.resolved(me.owned[index])
    if feature.lasting and feature.active:
        turn.put(me.ending(index))
        turn.say(me, f"{feature.title} ends")
        return
    paid = me.after_paying(feature).with_feature(index, active=feature.lasting)
    turn.put(paid)
    verb = f"{feature.title} begins" if feature.lasting else f"Used {feature.title}"
    turn.say(me, verb, boosts=me.boosts - paid.boosts)
    if feature.dice.strip():
        rolls.make(turn, "play", paid, rolls.typed_roll(feature.dice, feature.title))


@deed("add-favourite", Character)
def add_favourite(turn: Turn, name: str) -> None:
    typed = turn.state.play.pad.typed
    reading = parse(typed, turn.me.term_named)
    name = (clean(name).strip() or reading.label or written(reading.terms))[:200]
    turn.put(with_added(turn.me, "favourites", Favourite(name, typed)))
    turn.say(turn.me, f"Kept {name} as a favourite")
