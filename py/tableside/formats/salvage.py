"""Reading a backup or an adventure in which something is damaged. Only that record is left out."""

from typing import Any, TypeVar

from tableside.formats.codec import FormatError, decode, match
from tableside.formats.documents import by_folded_key
from tableside.formats.links import playable
from tableside.play.campaigns.backups import Backup
from tableside.play.fields import clean
from tableside.play.log import LogEntry
from tableside.play.sharing.arrivals import copy_of
from tableside.rules.character import Character
from tableside.rules.record import Record
from tableside.rules.shapes import Shape, shape_of

Read = TypeVar("Read", bound=Record)
_MOST_NAMED = 20


class Salvage:
    """Reads JSON in today's format. `lost` says what was wrong with each thing left out."""

    def __init__(self) -> None:
        self.lost: list[str] = []
        self.unknown: list[str] = []
        self._entries_lost = 0

    @property
    def remarks(self) -> list[str]:
        lines = [f"Left out, as damaged: {cause}." for cause in self.lost[:_MOST_NAMED]]
        lines += [f"And {len(self.lost) - _MOST_NAMED:,} more."] * (len(self.lost) > _MOST_NAMED)
        count = self._entries_lost
        return lines + [f"Log entries left out, as damaged: {count:,}."] * bool(count)

    def holder(self, kind: type[Read], data: Any, path: str = "") -> Read:
        """A record whose fields stand alone. Each of its lists holds records that stand or fall."""
        if not isinstance(data, dict):
            raise FormatError(f"{path.rstrip('.') or 'it'} must be a JSON object")
        fields = {}
        for key, value in data.items():
            if (name := match(key, kind.field_types)) is None:
                self.unknown.append(clean(key[:40]))
            elif name in fields:
                self.lost.append(f"a second {path}{name}")
            else:
                try:
                    fields[name] = self._field(kind, name, value, path)
                except FormatError as error:
                    self.lost.append(str(error))
        return kind(**fields)

    def _field(self, kind: type[Record], name: str, data: Any, path: str) -> Any:
        shape = shape_of(kind, name)
        if shape.kind is tuple and shape.item.kind is Record and isinstance(data, list):
            return self._each(kind, shape, data, path + name)
        if shape.kind is Record and not shape.optional:
            return self.holder(shape.records[0], data, f"{path}{name}.")
        try:
            return getattr(decode(kind, {name: data}, unknown=self.unknown), name)
        except FormatError as error:
            raise FormatError(f"{path}{error}") from None

    def _each(
        self, holder: type[Record], shape: Shape, data: list[Any], path: str
    ) -> tuple[Any, ...]:
        if complaint := shape.length_complaint(data):
            raise FormatError(f"{path} {complaint}")
        kind, records, ids = shape.item.records[0], [], set[str]()
        for place, each in enumerate(data, 1):
            try:
                record = decode(kind, each, unknown=self.unknown)
                if holder is Backup and isinstance(record, Character):
                    playable(record)
            except FormatError as error:
                self._left_out(kind, each, f"{path} number {place}", error)
                continue
            if isinstance(record, Character) and record.id:
                # Two with one id are both kept.
                record = copy_of(record) if record.id in ids else record
                ids.add(record.id)
            records.append(record)
        return tuple(records)

    def _left_out(self, kind: type[Record], data: Any, place: str, error: FormatError) -> None:
        fields = by_folded_key(data)
        name = fields.get("name") or by_folded_key(fields.get("guest")).get("name")
        if kind is LogEntry:
            self._entries_lost += 1
        else:
            self.lost.append(
                f"in {f'“{clean(name[:40])}”' if isinstance(name, str) else place}, {error}"
            )
