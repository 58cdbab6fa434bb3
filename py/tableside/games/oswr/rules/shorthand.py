"""Short ways to write the book's entries, so that each takes one line."""

from collections.abc import Iterable
from typing import Any

from tableside.content.library import Entry
from tableside.rules.features import Effect, Feature


def always(change: str, kinds: str, abilities: str = "", **more: Any) -> Effect:
    """An effect that applies by itself. `kinds` and `abilities` are split on spaces."""
    return Effect(change, kinds=tuple(kinds.split()), abilities=tuple(abilities.split()), **more)


def chip(change: str, kinds: str, abilities: str = "", cue: str = "", **more: Any) -> Effect:
    """An effect that depends on the fiction, offered on the rolls it could apply to."""
    return always(change, kinds, abilities, chip=True, cue=cue, **more)


def feature(name: str, text: str, *effects: Effect, **more: Any) -> Feature:
    return Feature(name, text=text, effects=effects, **more)


def edge(name: str, kinds: str, abilities: str, cue: str, **more: Any) -> Feature:
    return feature(name, f"Edge {cue}.", chip("edge", kinds, abilities, cue), **more)


def setback(name: str, kinds: str, abilities: str, cue: str, also: str = "") -> Feature:
    return feature(name, f"Setback {cue}. {also}".strip(), chip("setback", kinds, abilities, cue))


def listed(kind: str, *entries: Feature) -> dict[str, Feature]:
    return {each.name: each.replace(kind=kind) for each in entries}


def by_name(entries: Iterable[Entry]) -> dict[str, Entry]:
    return {vars(each)["name"]: each for each in entries}
