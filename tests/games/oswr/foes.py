"""A foe from a line of text."""

from tableside.games.oswr.readers.stat_lines.reading import read_foes


def first_foe(text, name=""):
    return read_foes(text, name)[0].foes[0]
