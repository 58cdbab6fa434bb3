"""The tithe that a Cleric owes, at the head of the Sheet and of Town."""

from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.town import nights
from tableside.ui.html import Html
from tableside.ui.widgets import button, owed_row


def tithe(hero: Hero) -> Html | None:
    if hero.tithe <= 0:
        return None
    return owed_row(
        f"Owed: a tithe of {hero.tithe:,} gp",
        "The Referee says when spells fail for want of it",
        nights.settle_tithe.does(hero, False),
        button("Pay", nights.settle_tithe.does(hero, True), aria_label="Pay the tithe"),
    )
