"""The ways from Olde Swords Reign's screens into its Book, which loads when one is taken."""

from collections.abc import Iterable

from tableside.rules.oswr.conditions import CONDITIONS
from tableside.rules.oswr.game import BOOK, OSWR
from tableside.ui.html import Child, Html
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


def reference() -> Html:
    from tableside.rules.oswr.book.rules.rolling import ROLLING
    from tableside.ui.book.topics import in_brief

    source = "The whole book, by Damien Fegan, at osreign.com"
    return in_brief(ROLLING, source, f"{BOOK}rolling-dice.html")
