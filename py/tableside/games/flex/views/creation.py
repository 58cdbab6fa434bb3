"""The pages that make a Flex character."""

from collections.abc import Callable, Sequence

from tableside.games.flex.actions import building
from tableside.games.flex.rules.creation import FlexDraft
from tableside.games.flex.rules.game import STARTING_DICE, STATS
from tableside.games.flex.rules.sample import sample
from tableside.rules.character import Character
from tableside.ui.forms import bound, fields
from tableside.ui.games import CreationViews
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Scene
from tableside.ui.widgets import note, section, toggle


def _usual_life(draft: FlexDraft) -> int:
    return draft.replace(base_life=None).finished().life


def _dice(scene: Scene, draft: FlexDraft) -> Child:
    def picker(stat: str) -> Html:
        dice = (
            toggle(f"d{n}", building.assign_die.does(stat, n), draft.stats[stat] == n)
            for n in STARTING_DICE
        )
        return el("div.segments", dice, role="group", aria_label=STATS[stat])

    pickers = ((el("h3", f"{name} ({stat})"), picker(stat)) for stat, name in STATS.items())
    pool = note(
        f"Your PS die gives you {_usual_life(draft)} life, "
        f"and your MA die {draft.stats['MA'] // 2} boost dice."
    )
    return section("One die for each stat", pickers, pool)


def _details(scene: Scene, draft: FlexDraft) -> Child:
    return section(
        "Who they are",
        fields(
            bound(scene, draft, "name", "Name", autocapitalize="words"),
            bound(scene, draft, "concept", "Concept", placeholder="Ninja"),
            bound(scene, draft, "base_life", "Maximum life", placeholder=_usual_life(draft)),
            bound(scene, draft, "base_power", "Maximum power"),
            bound(scene, draft, "base_actions", "Action points a round"),
        ),
        note(
            "Left blank, life is 10 + half your PS die. Ask your GM about power. "
            "Skills, powers and equipment come next, on the Sheet."
        ),
    )


class FlexCreation(CreationViews[FlexDraft]):
    then = "sheet"
    sample = staticmethod(sample)

    def sample_table(self) -> tuple[Sequence[Character], str]:
        from tableside.games.flex.sample_table import JOB, party  # Few ever need it.

        return party(), JOB

    def steps(self, draft: FlexDraft) -> list[tuple[str, Callable[[Scene, FlexDraft], Child]]]:
        return [("Stats", _dice), ("Details", _details)]
