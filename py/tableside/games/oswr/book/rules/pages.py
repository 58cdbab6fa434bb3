"""Addresses in the book's three parts. A page may end in `#heading`."""

from tableside.games.oswr import BOOK

_EDITION = BOOK.removesuffix("players/")


def players(page: str) -> str:
    return _address(f"players/{page}")


def refereeing(page: str) -> str:
    return _address(f"refereeing/{page}")


def appendix(page: str) -> str:
    return _address(f"appendix/{page}")


def _address(page: str) -> str:
    path, mark, heading = page.partition("#")
    return f"{_EDITION}{path}.html{mark}{heading}"
