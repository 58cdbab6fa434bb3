"""The dice and DCs that a Referee can tap in some text."""

from collections.abc import Callable, Iterator
from typing import Annotated

from tableside.content.cues import Cue, cues_in
from tableside.play.calls import Call
from tableside.play.exploring import traps
from tableside.play.party import table as seating
from tableside.play.rolling import groups, rolls
from tableside.rules.game import Game
from tableside.rules.record import Between
from tableside.ui import dialogs, handlers
from tableside.ui.games import table_views
from tableside.ui.html import Child, Html
from tableside.ui.names import handler
from tableside.ui.pages import markdown
from tableside.ui.pages.markdown import Mark, Taps
from tableside.ui.shell.app import App
from tableside.ui.widgets import then_go


class DiceTaps(Taps):
    """Text that is `away` from the table turns to it with each roll."""

    def __init__(
        self, game: Game, plain: Callable[[str], Child] = str, *, away: bool = False
    ) -> None:
        self.game, self._plain, self.away = game, plain, away

    def at_table(self, does: Call) -> Call:
        return then_go(does, "table") if self.away else does

    def _does(self, cue: Cue) -> Call:
        if cue.kinds:
            return self.at_table(traps.roll_harm.does(cue.dice, *cue.kinds[1:]))
        if cue.dc is None:
            return self.at_table(rolls.roll_typed.does("table", cue.dice))
        if not cue.ability:
            return handlers.roll_against.does(cue.dc)
        # With no word to say which, an ability beside a DC is what the game rolls for each alone.
        alone = next((kind for kind, _ in table_views(self.game).modes), self.game.check)
        kind = self.game.check if cue.check else alone
        if cue.failure:
            return self.at_table(
                traps.spring.does(kind, cue.ability, cue.dc, cue.failure, cue.half)
            )
        return self.at_table(groups.start.does(kind, cue.ability, True, cue.dc))

    def marks(self, text: str) -> Iterator[Mark]:
        return ((cue.start, cue.end, self._does(cue)) for cue in cues_in(text, self.game))

    def plain(self, text: str) -> Child:
        return self._plain(text)


def tappable(game: Game, text: str, plain: Callable[[str], Child] = str) -> Html:
    """`plain` draws the words between."""
    return markdown.tappable(text, DiceTaps(game, plain))


@handler("roll-against")
def roll_against(app: App, dc: Annotated[int, Between(0, 99)]) -> None:
    app.run(seating.set_table_target.does(dc))
    app.open(dialogs.table_rolls.opens())
