"""Elements as text. Whatever is not already `Html` is escaped, so players' words stay words."""

from collections.abc import Iterable
from functools import cache
from json.encoder import encode_basestring
from typing import TypeAlias

from tableside.play.calls import Call
from tableside.play.fields import as_text


class Html(str):
    """Markup that this module built."""

    __slots__ = ()


Child: TypeAlias = str | int | Iterable["Child"] | None
Attribute = str | int | None
NOTHING = Html("")
_VOID = ("input", "br", "hr")


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def _rendered(child: Child) -> str:
    if isinstance(child, str):
        return child if type(child) is Html else _escaped(child)
    if child is None or child is False:
        return ""
    if isinstance(child, int):
        return str(child)
    return "".join(
        [each if type(each) is Html else _rendered(each) for each in child if each is not None]
    )


def join(*children: Child) -> Html:
    return Html(_rendered(children))


@cache
def _ends(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    names = " ".join(filter(None, classes))
    start = f'<{tag} class="{_escaped(names)}"' if names else f"<{tag}"
    return start, "" if tag in _VOID else f"</{tag}>"


@cache
def _attribute(name: str) -> str:
    return f' {name.rstrip("_").replace("_", "-")}="'


def el(selector: str, /, *children: Child, **attributes: Attribute) -> Html:
    """`el("p.note", text, aria_label=...)`. An attribute that is None or False is left out."""
    start, end = _ends(selector)
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else _escaped(str(value))
            start += f'{_attribute(name)}{text}"'
    return Html(f"{start}>{_rendered(children)}{end}")


def wired(does: Call) -> dict[str, Attribute]:
    """The attributes by which an element names an action, its arguments and who acts."""
    action, *args = does
    listed = ",".join(map(encode_basestring, map(as_text, args)))
    return {
        "data_action": action,
        "data_args": f"[{listed}]" if args else None,
        "data_by": getattr(does, "by", "") or None,
    }
