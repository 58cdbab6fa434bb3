"""Adding, changing and removing characters, and the pools that every game has."""

from typing import Annotated, TypeVar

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
from tableside.play.party.sessions import enrol
from tableside.play.rolling import rolls
from tableside.play.rolling.cards import Pad
from tableside.play.state import State, sheets
from tableside.play.transaction import GameId, Transaction, action, character_action, place_in
from tableside.rules.character import Character, Favourite
from tableside.rules.draft import Draft
from tableside.rules.features import Effect
from tableside.rules.harm import Harm
from tableside.rules.living import Copying
from tableside.rules.notation import parse
from tableside.rules.record import Name, Note, Refused
from tableside.rules.resolver import Setup, number_named
from tableside.rules.shapes import Family
from tableside.rules.terms import plain, written

MOST_CHARACTERS = 500
# In place of its kinds, this lets harm past every guard.
IN_FULL = "in full"
FeaturePlace = Annotated[int, place_in("features")]
OwnedPlace = Annotated[int, place_in("owned")]
Unfinished = TypeVar("Unfinished", bound=Draft)


class PhoneFull(Refused):
    """The phone holds as many characters as it can."""


def table_for(state: State, character: Character) -> str:
    """Where a new character plays: at the table in use, unless that plays another game."""
    table = state.table
    return table.id if table.game in ("", character.game.id) or not table.stands else ""


def admit(tx: Transaction, character: Character, text: str) -> None:
    """Store a character under their id, and turn Play to them."""
    roster = tx.state.characters
    if sheets().get(character.tag) is not type(character):
        raise Refused(f"{character.title} is a foe, not a character to play.")
    if not roster.get(character.id) and sum(1 for _ in roster) >= MOST_CHARACTERS:
        raise PhoneFull(f"One phone can hold {MOST_CHARACTERS} characters. Delete one first.")
    known = roster.get(character.id)
    tx.store(character)
    if not known:
        enrol(tx, character.id, table_for(tx.state, character), new=True)
    tx.state = tx.state.with_play(active=character.id, pad=Pad())
    tx.say(character, text)


@action("add-character")
def add_character(tx: Transaction, character: Character) -> None:
    house = tx.state.campaign(table_for(tx.state, character)).house
    fresh = character.replace(id=tx.new_id(), changed=tx.now).at_new_session(house)
    admit(tx, fresh, f"Added {character.title}")


@action("start-draft")
def start_draft(tx: Transaction, game: Annotated[str, Known(lambda _: Family(Draft))]) -> None:
    tx.state = tx.state.replace(draft=Family(Draft)[game]())
    tx.label = "Started a character"


@action("edit-draft")
def edit_draft(tx: Transaction, path: str, label: str, text: Typed) -> None:
    tx.state = tx.state.replace(draft=with_typed(current_draft(tx), path, text, label))
    tx.label = f"{label}: {_brief(clean(as_text(text)))}"


@action("turn-draft", undoable=False)
def turn_draft(tx: Transaction, step: int) -> None:
    tx.state = tx.state.replace(draft=with_typed(current_draft(tx), "step", step, "A step"))


@action("drop-draft")
def drop_draft(tx: Transaction) -> None:
    tx.state = tx.state.replace(draft=None)
    tx.label = "Discarded an unfinished character"


@action("finish-draft")
def finish_draft(tx: Transaction) -> None:
    add_character(tx, current_draft(tx).finished())
    tx.state = tx.state.replace(draft=None)


def current_draft(tx: Transaction) -> Draft:
    if tx.state.draft is None:
        raise Refused("No character is being made.")
    return tx.state.draft


def draft_of(tx: Transaction, kind: type[Unfinished]) -> Unfinished:
    draft = current_draft(tx)
    if not isinstance(draft, kind):
        raise Refused("The character being made belongs to another game.")
    return draft


@action("add-blank")
def add_blank(tx: Transaction, game: GameId) -> None:
    add_character(tx, sheets()[game].blank())
    tx.store(tx.me.replace(copying=Copying(whole=True)))


@action("switch", undoable=False)
def switch(tx: Transaction, id: str) -> None:
    tx.state = tx.state.with_play(active=tx.state.who(id).id)
    tx.state = tx.state.with_pad(mode="", setup=Setup())


@character_action("duplicate", Character)
def duplicate(tx: Transaction) -> None:
    copy = tx.me.replace(id=tx.new_id(), name=f"{tx.me.title[:190]} (copy)")
    admit(tx, copy, f"Duplicated {tx.me.title}")


@character_action("delete", Character)
def delete(tx: Transaction) -> None:
    me = tx.me
    tx.say(me, f"Deleted {me.title}")
    tx.state = tx.state.with_part(f"character:{me.id}", None)
    tx.state = tx.state.with_play(active=tx.state.me.id if tx.state.me else "", pad=Pad())


def _brief(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return plain(value)
    text = " ".join(value) if isinstance(value, tuple) else str(value or "")
    return (text[:40] + "…" if len(text) > 40 else text) or "blank"


@action("edit")
def edit(tx: Transaction, id: str, path: str, label: str, text: Typed) -> None:
    before = tx.state.who(id)
    after = with_typed(before, path, text, label)
    old, new = value_at(before, path), value_at(after, path)
    if path.endswith(".change") and isinstance(effect := value_at(after, path[:-7]), Effect):
        after = with_value(after, path[:-7], effect.changed_from(old), label)
    if old != new:
        tx.put(after.after_editing(before, path))
        tx.say(after, f"{label}: {_brief(old)} → {_brief(new)}")


@action("keep-sheet")
def keep_sheet(tx: Transaction, edited: Character, text: Note) -> None:
    """Take the whole of what was done to a character in an editor, as one step."""
    if edited != tx.state.who(edited.id):
        tx.put(edited)
        tx.say(edited, text)


@action("remove")
def remove(tx: Transaction, id: str, path: str, name: str) -> None:
    """Remove an entry, such as `items.2`, from its list."""
    who = tx.state.who(id)
    holder, _, index = path.rpartition(".")
    if value_at(who, path) is None or not (holder and isinstance(value_at(who, holder), tuple)):
        raise Refused(GONE)
    entries = tuple(each for n, each in enumerate(value_at(who, holder)) if n != int(index))
    tx.put(with_value(who, holder, entries, name).after_removing())
    tx.say(who, f"Removed {name}")


@character_action("override", Character)
def override(tx: Transaction, key: str, text: Typed) -> None:
    """Set a derived number by hand, or give it back to the book with an empty text."""
    me = tx.me
    derived = number_named(me, key, tx.house)
    key, name = derived.key, derived.name
    least = -99 if derived.least is None else derived.least
    now = None if derived.signed else derived.value
    number = whole(text, name, least, derived.most or 9_999, now) if as_text(text).strip() else None
    overrides = {other: value for other, value in me.overrides.items() if other != key}
    overrides |= {} if number is None else {key: number}
    copying = me.copying.replace(maximum=number is not None) if key == "hp" else me.copying
    if (overrides, copying) != (me.overrides, me.copying):
        tx.put(
            with_value(me, "overrides", overrides, "A sheet's overrides").replace(copying=copying)
        )
        tx.say(me, f"{name}: {'by the book' if number is None else f'set to {plain(number)}'}")


def _change_life(
    tx: Transaction, who: Character, after: Character, what: str, why: str = ""
) -> None:
    text = f"{what}{who.life_change(after)}" + f" ({why})" * bool(why)
    if what and who is tx.state.me and bool(who.life) != bool(after.life):
        # Falling or getting up ends whatever roll was open, a death roll above all.
        rolls.report(tx, after, "Back up" if after.life else f"Down at 0 {who.game.life}", [text])
    else:
        tx.put(after)
        tx.say(who, text)


@action("hurt")
def hurt(tx: Transaction, id: str, text: Typed, kinds: Name = "", *chosen: Name) -> None:
    """`kinds` are split on spaces. `chosen` names any guards that are paid for."""
    from tableside.rules.suffering import suffered  # Play starts without it.

    who, harm = tx.state.who(id), Harm(whole(text, "Damage", 0, 9_999), tuple(kinds.split()))
    outcome = suffered(who, [harm], (), chosen, overruled=kinds == IN_FULL)
    _change_life(tx, who, outcome.who, f"Took {max(0, outcome.amount)}: ", outcome.why)


@action("heal")
def heal(tx: Transaction, id: str, text: Typed) -> None:
    who, amount = tx.state.who(id), whole(text, "Healing", 0, 9_999)
    _change_life(tx, who, who.healed(amount), f"Healed {amount}: ")


@action("set-life")
def set_life(tx: Transaction, id: str, text: Typed) -> None:
    who = tx.state.who(id)
    life = whole(text, who.game.life, 0, 9_999, who.copying.life or who.life)
    # Typing a number corrects the sheet, so it owes no saves. Reaching 0 is still a fall.
    after = who.replace(wounds=max(0, who.max_life.value - life)) if life else who.with_life(0)
    _change_life(tx, who, after.replace(copying=who.copying.replace(life=life)), "")


@action("award")
def award(tx: Transaction, id: str, reason: str) -> None:
    who = tx.state.who(id)
    tx.put(with_value(who, "boosts", who.boosts + 1, "A pool"))
    why = f": {clean(reason).strip()[:200]}" if reason.strip() else ""
    away = ". Tell them" * (id in tx.state.table.guests)
    tx.say(who, f"{who.title} gains a {who.game.boost_names[0]}{why}{away}")


@action("spend")
def spend(tx: Transaction, id: str, pool: str, what: str) -> None:
    """Spend one from a pool on something that the app doesn't roll."""
    who = tx.state.who(id)
    tx.put(who.after_spending(pool, 1))
    tx.say(who, what, boosts=int(pool == "boost"))


@character_action("add-feature", Character)
def add_feature(tx: Transaction, kind: Name) -> None:
    me = tx.me
    tx.put(with_added(me, "features", me.new_feature(kind)))
    tx.say(me, f"Added a new {kind}")


@character_action("add-effect", Character)
def add_effect(tx: Transaction, index: OwnedPlace) -> None:
    me = tx.me
    feature = me.stored_feature(index)
    effects = with_added(feature, "effects", me.new_effect(index)).effects
    tx.put(me.with_feature(index, effects=effects))
    tx.say(me, f"Added an effect to {me.owned[index].title}")


@character_action("use", Character)
def use(tx: Transaction, index: OwnedPlace) -> None:
    """Use a feature apart from any d20 roll: pay for it, and switch it on or roll its dice."""
    me = tx.me
    feature = me.owned[index]
    if feature.lasting and feature.active:
        tx.put(me.ending(index))
        tx.say(me, f"{feature.title} ends")
        return
    paid = me.after_paying(feature).with_feature(index, active=feature.lasting)
    tx.put(paid)
    verb = f"{feature.title} begins" if feature.lasting else f"Used {feature.title}"
    tx.say(me, verb, boosts=me.boosts - paid.boosts)
    if feature.dice.strip():
        rolls.make(tx, "play", paid, rolls.typed_roll(feature.dice, feature.title))


@character_action("add-favourite", Character)
def add_favourite(tx: Transaction, name: str) -> None:
    typed = tx.state.play.pad.typed
    reading = parse(typed, tx.me.term_named)
    name = (clean(name).strip() or reading.label or written(reading.terms))[:200]
    tx.put(with_added(tx.me, "favourites", Favourite(name, typed)))
    tx.say(tx.me, f"Kept {name} as a favourite")
