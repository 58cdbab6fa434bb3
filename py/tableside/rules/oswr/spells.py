"""The names of the book's spells, by class and tier."""


def spell_list(caster: str) -> dict[str, int]:
    """Each spell that a class can learn, with its tier."""
    # Imported here so that start-up loads none of the book.
    from tableside.rules.oswr.book.spells import SPELLS

    return {name: spell.tier for name, spell in SPELLS.get(caster, {}).items()}
