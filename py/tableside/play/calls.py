"""A tap as a name with typed arguments: how a view writes one down, and how it is read back.

The page carries arguments as text. `Signature` is the one place that turns them into the types a
function declares, and that refuses any which do not fit.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from tableside.play.fields import GONE, Typed, as_text, as_whole
from tableside.rules.record import Limit, OneOf, Refused

# Stands for a last argument that the control supplies: what is typed in it, or the number picked.
ENTERED: Any = object()
_VARIADIC = 0x04


class Call(tuple[Any, ...]):
    """A name and its arguments. `by` is the id of the character who acts, if one does."""

    by = ""


def call(*parts: object, by: str = "") -> Call:
    """A tuple among the parts is spread out. A call among them passes on who acts."""
    spread: list[object] = []
    for part in parts:
        if isinstance(part, tuple):
            spread += part
            by = by or getattr(part, "by", "")
        elif part is not ENTERED:
            spread.append(part)
    made = Call(spread)
    if by:
        made.by = by
    return made


def giving(does: Call, value: Typed) -> Call:
    """A call with a value in the place of its `ENTERED`."""
    return call(does, value)


class Known:
    """In an annotation: an argument must be among those that the moment allows.

    `among` is given what the function is given before that argument.
    """

    def __init__(self, among: Callable[..., Container[Any]]) -> None:
        self.among = among


class Signature:
    """A function's parameters, after the first `skip` that its caller supplies.

    A last parameter that is a tuple takes all the arguments that remain.
    """

    def __init__(self, name: str, function: Callable[..., Any], skip: int = 1) -> None:
        self.name, self.function, self._skip = name, function, skip

    @cached_property
    def _names(self) -> tuple[str, ...]:
        code = self.function.__code__
        return code.co_varnames[self._skip : code.co_argcount]

    @cached_property
    def _readers(self) -> list["_Reader"]:
        """One for each named parameter, and then one for any `*rest`."""
        code, annotations = self.function.__code__, self.function.__annotations__
        rest = code.co_argcount + code.co_kwonlyargcount
        names = self._names + (
            code.co_varnames[rest : rest + 1] if code.co_flags & _VARIADIC else ()
        )
        return [_Reader(name, annotations.get(name, Any)) for name in names]

    def in_order(self, args: Sequence[object], named: dict[str, object]) -> list[object]:
        """Arguments by position alone."""
        if not named:
            return list(args)
        defaults = self.function.__defaults__ or ()
        given = dict(zip(reversed(self._names), reversed(defaults), strict=False)) | named
        later = self._names[len(args) :]
        if not named.keys() <= set(later) <= given.keys():
            raise TypeError(f"{self.name} takes {', '.join(self._names)}")
        return [*args, *(given[name] for name in later)]

    def decoded(self, args: Sequence[object], *context: object) -> list[Any]:
        """The arguments as the function declares them, or `Refused`."""
        readers, count = self._readers, len(self._names)
        if readers and readers[-1].item:
            args = (*args[: count - 1], tuple(args[count - 1 :]))
        least = count - len(self.function.__defaults__ or ())
        if len(args) < least or (len(args) > count and len(readers) == count):
            raise self._unreadable(f"it takes {', '.join(self._names) or 'nothing'}")
        values: list[Any] = []
        for place, given in enumerate(args):
            reader = readers[min(place, count)]
            try:
                values.append(reader.read(given, (*context, *values)))
            except _Unfit as unfit:
                raise self._unreadable(f"{reader.name} {unfit}") from None
        return values

    def _unreadable(self, why: str) -> Refused:
        return Refused(f"Tableside can't do “{self.name}” that way: {why}.")


class _Unfit(Exception):
    pass


class _Reader:
    def __init__(self, name: str, annotation: Any) -> None:
        self.name = name
        self.checks: Iterable[object] = ()
        if get_origin(annotation) is Annotated:
            annotation, self.checks = annotation.__origin__, annotation.__metadata__
        if get_origin(annotation) is Literal:
            annotation, self.checks = str, (OneOf(*get_args(annotation)),)
        union = get_origin(annotation) in (Union, UnionType)
        options = get_args(annotation) if union else (annotation,)
        self.kinds = tuple(get_origin(each) or each for each in options)
        self.item: _Reader | None = None
        if self.kinds in ((tuple,), (Call,)):
            self.item = _Reader(name, (*get_args(annotation), Any)[0])

    def read(self, given: Any, before: tuple[object, ...]) -> Any:
        if self.item:
            return self.kinds[0](self.item.read(each, before) for each in given)
        value = self._converted(given)
        for check in self.checks:
            if isinstance(check, Known) and value not in check.among(*before):
                raise Refused(GONE)
            if isinstance(check, Limit) and (complaint := check.complaint(value)):
                raise _Unfit(complaint)
        return value

    def _converted(self, given: Any) -> Any:
        kinds = self.kinds
        if Any in kinds or type(given) in kinds:
            return given
        if not isinstance(given, str | int | NoneType):
            if isinstance(given, kinds):
                return given
        elif str in kinds:
            return as_text(given)
        elif bool in kinds and as_text(given) in ("", "1"):
            return bool(given)
        elif NoneType in kinds and given == "":
            return None
        elif int in kinds and (number := as_whole(as_text(given))) is not None:
            return number
        raise _Unfit(f"must be {_WORDS.get(kinds[0], f'a {kinds[0].__name__}')}")


_WORDS = {str: "text", int: "a whole number", bool: "on or off"}
