"""The odds of the table's rolls: a group, one of its members, and a contest."""

from fractions import Fraction

from tableside.play.party.table import contest_between
from tableside.play.rolling import groups
from tableside.rules import odds
from tableside.ui.html import join
from tableside.ui.names import dialog
from tableside.ui.play.card import chance_text
from tableside.ui.play.odds import chart, exact, line, roll_odds
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import note, rows


@dialog("odds-group")
def group_odds(scene: Scene) -> Dialog | None:
    group = scene.state.table.group
    standing = groups.standing(scene.state, group) if group else None
    if standing is None or standing.needed is None or standing.chance is None:
        return None
    needed = standing.needed
    chances = [odds.chance(row.roll) or Fraction(0) for row in standing.rows]
    tail = [odds.at_least(count, chances) for count in range(len(chances) + 2)]
    ways = {
        n: int((tail[n] - tail[n + 1]) * 10**9)
        for n in range(len(chances) + 1)
        if tail[n] > tail[n + 1]
    }
    picture = chart(ways, lambda n: n >= needed, needed, f"Needs {needed}")
    passes = line("The group passes", chance_text(standing.chance), exact(standing.chance))
    return Dialog("Odds for the group", join(picture, note("How many succeed."), rows(passes)))


@dialog("odds-member")
def member_odds(scene: Scene, id: str) -> Dialog | None:
    group = scene.state.table.group
    members = groups.rows(scene.state, group) if group else ()
    row = next((row for row in members if row.who.id == id and not row.hidden), None)
    return roll_odds(row.who, row.roll) if row else None


@dialog("odds-contest")
def contest_odds(scene: Scene, first: str, ability: str, second: str, theirs: str) -> Dialog:
    state = scene.state
    who = state.who(first)
    return roll_odds(who, contest_between(who, ability, state.who(second), theirs, state))
