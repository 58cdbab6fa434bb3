"""What using a feature costs."""

from typing import Self

from tableside.rules.featured import Featured
from tableside.rules.features import (
    Chip,
    Feature,
)
from tableside.rules.record import (
    Count,
    Refused,
)


class Paying(Featured):
    boosts: Count = 0

    def after_choosing(self, chip: Chip) -> Self:
        return self if chip.feature.lasting else self.after_paying(chip.feature)

    def after_paying(self, feature: Feature) -> Self:
        """The character once a feature's cost and use are paid. Refuses if they cannot be."""
        paid = self.after_spending(feature.cost, feature.price) if feature.cost else self
        if not feature.uses:
            return paid
        if not feature.uses_left:
            raise Refused(f"{feature.title} has no uses left.")
        return paid._with_spent(feature, feature.spent + 1)

    def after_refunding(self, feature: Feature) -> Self:
        """The reverse of `after_paying`."""
        repaid = self.after_regaining(feature.cost, feature.price) if feature.cost else self
        if not (feature.uses and feature.spent):
            return repaid
        return repaid._with_spent(feature, feature.spent - 1)

    def after_spending(self, pool: str, price: int) -> Self:
        if pool != "boost":
            raise Refused(f"{self.title} has no {pool} to spend.")
        if self.boosts < price:
            raise Refused(f"{self.title} has {self.game.boosts(self.boosts)} left.")
        return self.replace(boosts=self.boosts - price)

    def after_regaining(self, pool: str, price: int) -> Self:
        """The reverse of `after_spending`."""
        return self.replace(boosts=min(9_999, self.boosts + price)) if pool == "boost" else self

    def _with_spent(self, feature: Feature, spent: int) -> Self:
        for place, own in enumerate(self.owned):
            if own == feature:
                return self.with_feature(place, spent=spent)
        counted = (each.replace(spent=spent) if each == feature else each for each in self.ongoing)
        return self.replace(ongoing=tuple(counted))

    def refreshed(self, *when: str) -> Self:
        """Give back the uses that return at any of these times."""
        fresh = self
        for place, own in enumerate(self.owned):
            if own.spent and own.refresh in when:
                fresh = fresh.with_feature(place, spent=0)
        return fresh
