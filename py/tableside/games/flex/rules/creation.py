"""Making a Flex character by giving each stat one of the four dice."""

from typing import Annotated, ClassVar

from tableside.games.flex.rules.character import (
    ACTIONS_A_ROUND,
    USUAL_STATS,
    FlexCharacter,
    Life,
    Stats,
)
from tableside.games.flex.rules.game import STATS
from tableside.rules.draft import Draft
from tableside.rules.record import Between, Count, Name


class FlexDraft(Draft):
    tag: ClassVar[str] = "flex"

    concept: Name = ""
    stats: Stats = USUAL_STATS
    base_life: Life | None = None
    base_power: Count = 0
    base_actions: Annotated[int, Between(1, 20)] = ACTIONS_A_ROUND

    def assigning(self, stat: str, sides: int) -> "FlexDraft":
        """Give a stat a die. The stat that had that die takes this one's old die."""
        swapped = {name: self.stats[stat] for name in STATS if self.stats[name] == sides}
        return self.replace(stats=self.stats | swapped | {stat: sides})

    def finished(self) -> FlexCharacter:
        return FlexCharacter(
            name=self.name,
            concept=self.concept,
            stats=self.stats,
            base_life=self.base_life,
            base_power=self.base_power,
            base_actions=self.base_actions,
        ).rested()
