"""The ways from Olde Swords Reign's screens into its Book, which loads when one is taken."""

from collections.abc import Iterable

from tableside.games.oswr.rules.conditions import CONDITIONS
from tableside.games.oswr.rules.game import OSWR
from tableside.ui.html import Child
from tableside.ui.play.terms import Glossary, term

# The weapon tags that have an entry, by the name of the tag.
TAGS = {
    name.lower().replace(" ", "-"): name
    for name in (
        *("Light", "Medium", "Heavy", "Bludgeoning", "Piercing", "Slashing", "Finesse"),
        *("Versatile", "Two-Handed", "Thrown", "Ranged", "Loading", "Reach", "Bulky"),
        *("Cleave", "Crush", "Hook", "Parry"),
    )
}
EVERYDAY = Glossary(
    OSWR.id,
    {word: ("condition", name) for name in CONDITIONS for word in (name, name.lower())}
    | {name: ("tag", name) for name in ("Cleave", "Crush", "Hook", "Parry", "Sunder")}
    | {"Fatigue": ("rule", "Fatigue")},
)


def tag_links(tags: Iterable[str]) -> Child:
    """A weapon's tags, with commas between."""
    return [
        (", " if place else None, term(OSWR.id, "tag", TAGS[tag], tag) if tag in TAGS else tag)
        for place, tag in enumerate(tags)
    ]
