"""The book's way to make an ancestry: two or three traits, no two of one kind."""

from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.rules.classes import Ancestry
from tableside.games.oswr.rules.shorthand import edge, feature
from tableside.rules.features import Feature
from tableside.rules.record import Refused

LEAST_TRAITS, MOST_TRAITS = 2, 3
# What each kind of trait asks for, and the book's examples of it.
KINDS = {
    "Sense": ("Darkvision", "sight", "hearing", "smell"),
    "Resist": ("poison", "charm", "fear", "spells", "illusions", "cold", "heat"),
    "Knack": ("Stone Sense", "Secret Door Sense", "woodland stealth", "tracking", "tinkering"),
    "Quirk": ("Sling Training", "Ghoul Immunity", "Ignores 1 Fatigue, once a day"),
}
_BOOKS = {each.name.casefold(): each for own in ANCESTRIES.values() for each in own.traits}


def trait(kind: str, text: str) -> Feature:
    """One of the book's own by its name, or else what the words would give Edge on."""
    if (known := _BOOKS.get(text.casefold())) and known not in ANCESTRIES["Human"].traits:
        return known
    made = {
        "Sense": edge(f"Keen {text}", "check", "", f"to notice by {text}"),
        "Resist": edge(f"Resists {text}", "save", "", f"against {text}"),
        "Knack": edge(f"Knack for {text}", "check", "", f"at {text}"),
        "Quirk": feature(text, "The table applies this."),
    }
    return made[kind].replace(kind="ancestry")


def built(name: str, languages: str, small: bool, texts: tuple[str, ...]) -> Ancestry:
    """`texts` gives a trait of each kind in turn, or none."""
    given = ((kind, " ".join(text.split())[:100]) for kind, text in zip(KINDS, texts, strict=False))
    traits = tuple(trait(kind, text) for kind, text in given if text)
    if not name.strip():
        raise Refused("Give it a name first.")
    if len(traits) > MOST_TRAITS:
        raise Refused(f"An ancestry has at most {MOST_TRAITS} traits. Leave one kind blank.")
    if len(traits) < LEAST_TRAITS:
        raise Refused(f"An ancestry has at least {LEAST_TRAITS} traits. Fill in another kind.")
    return Ancestry(name.strip(), languages.strip(), traits, barred=("heavy",) * small)
