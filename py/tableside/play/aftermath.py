"""What a card's roll does to others: the save that it calls for, and whom it has landed on."""

from tableside.rules.character import Character
from tableside.rules.record import Count, Name, Record, Total


class Threat(Record):
    """A save that the victims make. A pass takes `half`, or nothing; a failure `inflicts` too."""

    ability: Name
    dc: Total
    half: bool = False
    inflicts: Name = ""
    setback: bool = False

    @property
    def title(self) -> str:
        return f"{self.ability} save{' with Setback' * self.setback}, DC {self.dc}"

    def outcome(self, damage: int | None) -> str:
        passed = f"A pass takes {damage // 2}." if self.half and damage is not None else ""
        passed = passed or ("A pass takes half." if self.half else "")
        return f"{passed} {f'A failure leaves it {self.inflicts}.' * bool(self.inflicts)}".strip()


class Landing(Record):
    """A roll's total has hurt or healed someone. `most` is all that it could take or give."""

    id: str
    most: Count = 0
    heals: bool = False
    halved: bool = False

    def amount(self, total: int) -> int:
        return min(self.most, max(0, total // 2 if self.halved else total))

    def moved(self, who: Character, before: int, after: int) -> Character:
        """Them, once the total has gone from one number to another."""
        gain = (self.amount(after) - self.amount(before)) * (1 if self.heals else -1)
        return who if not gain else who.healed(gain) if gain > 0 else who.hurt(-gain)
