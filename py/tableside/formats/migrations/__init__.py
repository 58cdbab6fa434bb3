"""Older documents into the current format: JSON to JSON, whole, before anything is decoded.

The module `to_N` has a function for each kind of document that version N changed. It may rename a
type, split a key or write out an old default. Whatever is not as it expects, it leaves for the
decoder to refuse by name. It is imported only when an older document is met.

A record's `stored_as` gives its kind of document. There are also `undo`, and `parts`: some of the
store's keys, each with its data.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

Migration = Callable[[str, Any], Any]


def migration_to(version: int) -> Migration:
    """What turns a document of some kind from the version before into this one."""

    def migrate(kind: str, data: Any) -> Any:
        change = import_module(f"tableside.formats.migrations.to_{version}").DOCUMENTS.get(kind)
        return change(data) if change else data

    return migrate
