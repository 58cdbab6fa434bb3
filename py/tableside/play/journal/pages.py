"""Pages: named notes about people, places and quests."""

import zlib
from typing import Annotated

from tableside.play.calls import Known
from tableside.play.exploring.prep import MOST_PAGES
from tableside.play.fields import Typed, clean, with_typed
from tableside.play.log import Page
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules.record import Name, OneOf, Refused

IDEA = "idea"
_MOST_STAMPS = 200
PageId = Annotated[str, Known(lambda tx, *_: [each.id for each in tx.state.written])]


def _stamp(page: Page) -> str:
    text = f"{page.name}\n{page.shared}\n{page.text}"
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _with_page(state: State, page: Page) -> State:
    if page.id not in state.prep.pages:
        if len(state.prep.pages) >= MOST_PAGES:
            raise Refused(f"A table can have {MOST_PAGES:,} pages. Delete one first.")
        state = state.replace(prep=state.prep.replace(pages=(*state.prep.pages, page.id)))
    return state.with_part(f"page:{page.id}", page)


def page_taken_in(state: State, page: Page) -> State:
    """With a page from another phone: the newer of two copies, or both if both have changed."""
    own, stamp = state.written, _stamp(page)
    here = next((each for each in own if each.id == page.id), None)
    if any(_stamp(each) == stamp for each in own):
        return state
    if here is None and state.pages.get(page.id) is None:
        return _with_page(state, page)
    if here is not None:
        mine, theirs = here.past.split(), page.past.split()
        behind = theirs.count(_stamp(here)) > mine.count(_stamp(here))
        ahead = mine.count(stamp) > theirs.count(stamp)
        if behind != ahead:
            return state if ahead else _with_page(state, page)
    id = f"{stamp}{state.table.id}"
    name = f"{page.name[:190]} (copy)" if here else page.name
    return state if state.pages.get(id) else _with_page(state, page.replace(id=id, name=name))


def _begin(tx: Transaction, name: str, text: str) -> None:
    if not (name := " ".join(clean(name).split())):
        raise Refused("Give it a name first.")
    if any(each.name.casefold() == name.casefold() for each in tx.state.written):
        raise Refused(f"There is a page called {name} already.")
    tx.state = _with_page(tx.state, Page(tx.new_id(), name[:200], text))


@action("page-new")
def begin(tx: Transaction, name: Name) -> None:
    _begin(tx, name, "")
    tx.label = "A new page"


@action("page-keep")
def keep(tx: Transaction) -> None:
    """Make a page of the idea that lies on the table, with the question that was asked."""
    card = tx.state.card("table")
    if card is None or card.offer != IDEA:
        raise Refused("Ask for an idea first.")
    lines = [f"- {line}" for line in card.lines if not line.startswith("Or ")]
    _begin(tx, card.title, "\n".join([f"> {card.about}\n"] * bool(card.about) + lines))
    tx.state = tx.state.with_table(card=None)
    tx.say(None, "Kept as a page in the Journal")


@action("page-edit")
def edit(
    tx: Transaction, id: PageId, field: Annotated[str, OneOf("name", "text", "shared")], text: Typed
) -> None:
    old = next(each for each in tx.state.written if each.id == id)
    new = with_typed(old, field, text, f"A page's {field}")
    if new != old:
        past = " ".join([*old.past.split(), _stamp(old)][-_MOST_STAMPS:])
        tx.state, tx.label = _with_page(tx.state, new.replace(past=past)), "Changed a page"


@action("page-delete")
def delete(tx: Transaction, id: PageId) -> None:
    prep = tx.state.prep.replace(pages=tuple(each for each in tx.state.prep.pages if each != id))
    tx.state = tx.state.with_part(f"page:{id}", None).replace(prep=prep)
    tx.say(None, "Deleted a page")
