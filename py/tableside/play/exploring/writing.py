"""Writing adventures: the whole text, one entry, or a monster or item from its editor."""

from typing import Annotated

from tableside.content.adventures import editing
from tableside.content.adventures.contents import MONSTER
from tableside.content.adventures.editing import KINDS
from tableside.play.calls import Known
from tableside.play.exploring.prep import MOST_STAMPS, Adventure
from tableside.play.exploring.revising import opened, stamps, with_adventure, with_rooms, with_text
from tableside.play.fields import GONE, clean
from tableside.play.fighting.fights import Foe
from tableside.play.library import entry_at
from tableside.play.party.table import unhurt
from tableside.play.transaction import Transaction, action
from tableside.rules.character import Character
from tableside.rules.goods import Gear
from tableside.rules.record import Amount, Name, OneOf, Refused

AdventureId = Annotated[str, Known(lambda tx, *_: [each.id for each in tx.state.prepared])]
SAVED_FOES = "Saved foes"


def _write(tx: Transaction, old: Adventure, text: str) -> None:
    if text != old.text:
        tx.state = with_adventure(tx.state, with_text(old, clean(text)))


def _open_one(tx: Transaction) -> Adventure:
    """The open adventure, which is begun if there is none."""
    if tx.state.adventure is None:
        tx.state = opened(with_adventure(tx.state, new := Adventure(tx.new_id())), new.id)
    assert tx.state.adventure
    return tx.state.adventure


@action("adventure-new")
def begin(tx: Transaction, title: Name) -> None:
    if not (title := " ".join(clean(title).split())):
        raise Refused("Give it a title first.")
    new = Adventure(tx.new_id(), f"# {title}\n")
    tx.state = opened(with_adventure(tx.state, new), new.id)
    tx.label = f"Began {title}"


@action("adventure-open", undoable=False)
def turn_to(tx: Transaction, id: AdventureId) -> None:
    tx.state = opened(tx.state, id)
    tx.tops.add("table")


@action("adventure-remove")
def remove(tx: Transaction, id: AdventureId) -> None:
    state = tx.state
    tx.label = f"Removed {next(each.title for each in state.prepared if each.id == id)}"
    rest = tuple(each for each in state.prep.adventures if each != id)
    table = with_rooms(state.table, lambda room: room * (not room.startswith(f"{id}/")))
    prep = state.prep.replace(adventures=rest, open=state.prep.open * (state.prep.open != id))
    tx.state = state.with_part(f"adventure:{id}", None).replace(prep=prep, table=table)


@action("adventure-filed", undoable=False)
def note_filed(tx: Transaction, id: AdventureId) -> None:
    """It has gone to a file, so a revised one will have come from this version."""
    old = next(each for each in tx.state.prepared if each.id == id)
    shared = " ".join(stamps(old)[-MOST_STAMPS:])
    if shared != old.shared:
        tx.state = with_adventure(tx.state, old.replace(shared=shared))


@action("adventure-text")
def write_all(tx: Transaction, text: str) -> None:
    _write(tx, _open_one(tx), text)
    tx.label = "Changed the text"


@action("adventure-part")
def write_part(tx: Transaction, id: AdventureId, before: Amount, after: Amount, text: str) -> None:
    """Change all but so many characters `before` and `after`, which typing leaves as they are."""
    old = next(each for each in tx.state.prepared if each.id == id)
    if before + after > len(old.text):
        raise Refused(GONE)
    _write(tx, old, old.text[:before] + text + old.text[len(old.text) - after :])
    tx.label = "Changed the text" if text else "Removed an entry"


@action("adventure-add")
def add_entry(tx: Transaction, kind: Annotated[str, OneOf(*KINDS)]) -> None:
    old = _open_one(tx)
    text, at = editing.template(old.outline, kind, tx.state.table_game)
    _write(tx, old, editing.inserted(old.text, at, text)[0])
    tx.label = f"A new {kind}"


@action("adventure-fix")
def fix(tx: Transaction, id: AdventureId, line: Amount, old: str, new: str) -> None:
    """Change some words, where they first stand from a line on."""
    adventure = next(each for each in tx.state.prepared if each.id == id)
    *before, rest = adventure.text.split("\n", max(0, line - 1))
    if not old or old not in rest:
        raise Refused("Those words are not written quite so. Change them in the text.")
    _write(tx, adventure, "\n".join((*before, rest.replace(old, new, 1))))
    tx.label = f"Changed line {line}"


@action("entry-write")
def write_entry(tx: Transaction, id: str, wanted: Character | Gear) -> None:
    adventure, entry = entry_at(tx.state, id)
    if type(wanted) is not type(entry.value):
        raise Refused(GONE)
    if wanted != entry.value:
        text = editing.rewritten(entry, wanted, tx.state.table_game)
        _write(tx, adventure, editing.replaced(adventure.text, entry.place, text))
    tx.label = f"Changed {wanted.name}"


@action("foe-save")
def save_foe(tx: Transaction, foe: Character) -> None:
    """Write a foe among the saved ones, in place of any of that name."""
    state = tx.state
    if foe.game is not state.table_game:
        raise Refused(f"{foe.title} is a foe of {foe.game.name}, which this table does not play.")
    saved = next((each for each in state.prepared if each.title == SAVED_FOES), None)
    saved = saved or Adventure(tx.new_id(), f"# {SAVED_FOES}\n")
    text = editing.monster_text(foe.replace(id="", name=foe.title))
    same = (e for e in saved.contents(foe.game).of_kind(MONSTER) if e.name == foe.title)
    if (old := next(same, None)) and editing.is_editable(old, foe.game):
        _write(tx, saved, editing.replaced(saved.text, old.place, text))
    else:
        _write(tx, saved, editing.inserted(saved.text, len(saved.text), text)[0])
    tx.say(None, f"Saved {foe.title} for reuse")


@action("foe-keep")
def keep_foe(tx: Transaction, id: Foe) -> None:
    save_foe(tx, unhurt(tx.state.who(id)))
