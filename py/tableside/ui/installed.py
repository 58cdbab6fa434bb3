"""Importing this loads every game at once, for a program that wants that. The app never does."""

from tableside.ui.games import GAMES

VIEWS = dict(GAMES)
