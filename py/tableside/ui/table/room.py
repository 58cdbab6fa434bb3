"""The room that the party is in, with the dice and DCs in its notes ready to tap."""

import re
from collections.abc import Iterator
from typing import Annotated

from tableside.play import groups, rolls, rooms
from tableside.play import table as seating
from tableside.play.prep import Room, lines_of
from tableside.play.state import State
from tableside.rules.notation import Notation
from tableside.rules.record import Between
from tableside.ui import dialogs, handlers
from tableside.ui.games import GAMES
from tableside.ui.html import Child, Does, Html, el
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, icon_button, words

_DICE = (
    r"[0-9]{0,4}d[0-9]{1,4}(?:(?:\s?[x×*]\s?|[-+−]|\s[+−]\s)(?:[0-9]{0,4}d)?[0-9]{1,6}(?!,?\w))*"
)
_TARGET = r"(?:DC|target) ?(?P<dc>[0-9]{1,2})"
# What follows a DC in "or take 2d6 fire damage", but not in "or 1d4 rats come".
_HARM = re.compile(
    rf",? or (?:takes? )?(?P<dice>{_DICE})(?=\s*(?:[.;,]|$)|(?: \w+)? damage)(?P<rest>[^.;\n]*)",
    re.IGNORECASE | re.MULTILINE,
)


def _pattern(abilities: tuple[str, ...]) -> re.Pattern[str]:
    names = "|".join(map(re.escape, abilities))
    before = rf"(?:(?P<first>{names})(?: (?P<kind>save|check|roll))?[ ,]+(?P<open>\()?)?"
    after = rf"(?(open)\)?)(?(first)|(?: (?P<last>{names})(?: (?P<later>save|check|roll))?)?)"
    return re.compile(
        rf"(?<!\w)(?:(?P<dice>{_DICE})|{before}{_TARGET}{after})(?!\w)", re.IGNORECASE
    )


def _does(state: State, found: re.Match[str]) -> Does | None:
    if dice := found["dice"]:
        return None if Notation().complaint(dice) else rolls.roll_typed.does("table", dice)
    game, named = state.table_game, (found["first"] or found["last"] or "").casefold()
    ability = next((each for each in game.abilities if each.casefold() == named), "")
    word = (found["kind"] or found["later"] or "").lower()
    # With no word to say which, an ability beside a DC is what the game rolls for each alone.
    alone = next((kind for kind, _ in GAMES[game.id].more().table_modes), game.check)
    kind = game.check if word in ("check", "roll") else alone
    if not ability:
        return handlers.roll_against.does(int(found["dc"]))
    harm = _HARM.match(found.string, found.end())
    if harm and not Notation().complaint(harm["dice"]):
        half = bool(re.search(r"\bhal(?:f|ve)", harm["rest"], re.IGNORECASE))
        return rooms.spring.does(kind, ability, int(found["dc"]), harm["dice"], half)
    return groups.start.does(kind, ability, True, found["dc"])


def tappable(state: State, text: str) -> Iterator[Child]:
    at = 0
    for found in _pattern(state.table_game.abilities).finditer(text):
        if does := _does(state, found):
            yield text[at : found.start()]
            yield button(found[0], does, "term.dice")
            at = found.end()
    yield text[at:]


@handlers.roll_against.handles
def roll_against(app: App, dc: Annotated[int, Between(0, 99)]) -> None:
    app.run(seating.set_table_target.does(dc))
    app.open(dialogs.table_rolls.opens())


def treasure_of(room: Room) -> str:
    return ", ".join(filter(None, (f"{room.gold:,} gp" * bool(room.gold), *lines_of(room.items))))


def room_view(state: State) -> Html | None:
    room = state.prep.room(state.table.room)
    if room is None:
        return None
    treasure, taken = treasure_of(room), room.id in state.table.looted
    take = (
        el("i", "Taken")
        if taken
        else button("Take", rooms.loot_room.does(room.id), data_testid="loot")
    )
    return el(
        "section.foes.room",
        el(
            "div.line",
            button(words(room.title), dialogs.room.opens(room.id), "opener"),
            icon_button("close", f"Leave {room.title}", rooms.leave_room.does()),
        ),
        el("p.written", tappable(state, room.notes), dir="auto") if room.notes.strip() else None,
        el("p.written", el("b", "Trap. "), tappable(state, room.trap))
        if room.trap.strip()
        else None,
        el("div.special", el("p", el("b", "Treasure. "), treasure), take) if treasure else None,
        data_testid="room",
    )
