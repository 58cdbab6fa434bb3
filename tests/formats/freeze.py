"""`python -m tests.formats.freeze` writes the samples of the current format version."""

import json
from pathlib import Path
from typing import Any

from tableside.content.adventures.editing import monster_text
from tableside.formats.codec import VERSION, encode
from tableside.formats.files import RAW, backup_of, backup_text, character_text
from tableside.formats.links import link
from tableside.formats.saves import Saves
from tableside.formats.storage import MemoryStorage
from tableside.play.campaigns.backups import Backup
from tableside.play.campaigns.tables import Invitation
from tableside.play.choices import Choices
from tableside.play.rolling.cards import Play
from tableside.play.sharing.arrivals import Spare
from tableside.play.state import Counters
from tableside.rules.record import Between, Keys, Length, OneOf, Record
from tableside.rules.shapes import Shape, family, shape_of
from tests.formats import specimens

SAMPLES = Path(__file__).parent / "samples"
# The latest version whose samples are final.
FROZEN = 2


def stored_kinds() -> list[type[Record]]:
    """Every kind of record that a save, a file or a link can hold."""
    kinds: list[type[Record]] = [Backup, Invitation, Spare, Play, Counters, Choices]
    for kind in kinds:
        for name in kind.field_types:
            shape = shape_of(kind, name)
            while shape.kind in (tuple, dict):
                shape = shape.item
            kinds += [each for each in _options(shape) if each not in kinds]
    return kinds


def _options(shape: Shape) -> list[type[Record]]:
    """A base class, such as `Character`, stands for those of its family that the app ships."""
    return [
        kind
        for option in shape.records
        for kind in (family(option).values() if getattr(option, "tag", None) == "" else (option,))
        if kind.__module__.startswith("tableside.")
    ]


def schema() -> dict[str, Any]:
    """Each stored record's tag, and each field's name, type, default and limits."""
    found: dict[str, Any] = {}
    for kind in stored_kinds():
        found |= {kind.__name__: {"tag": tag}} if (tag := getattr(kind, "tag", "")) else {}
        for name in kind.field_types:
            field = _described(shape_of(kind, name))
            if name in kind.field_defaults:
                default = json.dumps(kind.field_defaults[name], default=_as_data)
                field["default"] = json.loads(default)
            found[f"{kind.__name__}.{name}"] = field
    return found


def _as_data(record: Record) -> Any:
    return json.loads(encode(record))


def _described(shape: Shape) -> dict[str, Any]:
    kind = " | ".join(sorted(each.__name__ for each in _options(shape))) or shape.kind.__name__
    field: dict[str, Any] = {"type": kind + " | None" * shape.optional}
    field |= {"item": _described(shape.item)} if shape.kind in (tuple, dict) else {}
    for limit in shape.limits:
        match limit:
            case Between():
                field["between"] = [limit.low, limit.high]
            case Length():
                field["length"] = [limit.least, limit.most]
            case OneOf():
                field["one of"] = sorted(limit.values)
            case Keys():
                field["keys"] = sorted(limit.keys)
    return field


def samples() -> dict[str, str]:
    storage = MemoryStorage()
    saves = Saves(storage)
    saves.log.add(specimens.LATEST_LOG[:-2])
    saves.log.merge([encode(entry) for entry in specimens.LATEST_LOG[-2:]])
    assert saves.save(specimens.LATEST, specimens.LATEST_STEPS, specimens.LATEST_UNDONE)
    raw = {"format": RAW, "keys": dict(sorted(storage.texts.items()))}
    lines = (f"{json.dumps(k)}: {json.dumps(v)}" for k, v in sorted(schema().items()))
    return {
        "schema.json": "{\n" + ",\n".join(lines) + "\n}\n",
        "storage.json": json.dumps(raw, indent=1, ensure_ascii=False) + "\n",
        "backup.json": backup_text(backup_of(specimens.LATEST, specimens.LATEST_LOG), {}),
        "character.json": character_text(specimens.NINJA),
        "character-link.txt": link(specimens.ADDRESS, specimens.HERO) + "\n",
        "invitation-link.txt": link(specimens.ADDRESS, specimens.V3_INVITATION) + "\n",
        "spoils-link.txt": link(specimens.ADDRESS, specimens.LATEST_PARCEL) + "\n",
        "spare-link.txt": link(specimens.ADDRESS, Spare((specimens.HERO, specimens.NINJA))) + "\n",
        "adventure.md": specimens.ADVENTURES[0].file_text
        + "\n"
        + monster_text(specimens.OGRE)
        + "\n",
    }


if __name__ == "__main__":
    folder, texts = SAMPLES / f"v{VERSION}", samples()
    assert VERSION > FROZEN, f"Version {VERSION} is frozen, so its samples stay as they are."
    folder.mkdir(exist_ok=True)
    for file, text in texts.items():
        (folder / file).write_bytes(text.encode())
