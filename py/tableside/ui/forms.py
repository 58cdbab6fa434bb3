"""Labelled fields. Each keystroke is an action, and a refused one is explained beside its field."""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence

from tableside.play.calls import ENTERED, Call, giving
from tableside.play.fields import as_whole, shape_at, value_at
from tableside.play.sheets import characters
from tableside.rules.character import Character
from tableside.rules.record import Between, OneOf, Record
from tableside.ui import handlers
from tableside.ui.html import Attribute, Child, Html, el, join, wired
from tableside.ui.scene import Scene

Options = Mapping[str, str] | Sequence[str]
_KEYBOARDS: dict[str, dict[str, Attribute]] = {
    "text": {"type": "text", "dir": "auto"},
    "code": {"type": "text", "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"},
    "count": {"type": "text", "inputmode": "numeric"},
    # An iPhone's numeric pad has no minus sign, but the keyboard for this type does.
    "signed": {"type": "number"},
}


def field_id(does: Call) -> str:
    """The same from one redraw to the next, so that the field keeps its focus."""
    text = "-".join(map(str, does))
    return f"{re.sub('[^A-Za-z0-9]+', '-', text)[:40]}-{zlib.crc32(text.encode()):x}"


def _labelled(scene: Scene, label: str, id: str, control: Html, kind: str) -> Html:
    typed, why = scene.view.mistakes.get(id, ("", ""))
    # A field that has been emptied on the way to a new value is not wrong yet.
    shown = why and (typed.strip(" +-−") or scene.view.typing != id)
    mistake = el("p.mistake", why, id=f"{id}-why", role="alert", data_testid="error")
    return el(f"div.field.{kind}", el("label", label, for_=id), control, mistake if shown else None)


def _control(scene: Scene, label: str, does: Call) -> tuple[str, dict[str, Attribute]]:
    id = field_id(giving(does, label))
    wrong = id in scene.view.mistakes
    marks = {"aria_invalid": "true", "aria_describedby": f"{id}-why"} if wrong else {}
    return id, {"id": id, **wired(does), **marks}


def text_field(
    scene: Scene,
    label: str,
    value: object,
    does: Call,
    keyboard: str = "text",
    kind: str = "",
    suggestions: Iterable[str] = (),
    **attributes: Attribute,
) -> Html:
    """`keyboard` is `text`, `code`, `count`, `signed`, or `long` for several lines."""
    id, wiring = _control(scene, label, does)
    text = scene.view.mistakes.get(id, ("" if value is None else str(value),))[0]
    if keyboard == "long":
        # A parser drops the first line break in a textarea, so this one protects the player's.
        area = el("textarea", "\n", text, dir="auto", **{"rows": 3, **wiring, **attributes})
        return _labelled(scene, label, id, area, f"wide.{kind}")
    options = [el("option", value=each) for each in suggestions]
    attributes = {**_KEYBOARDS[keyboard], "list": f"{id}-list" if options else None, **attributes}
    control = el("input", value=text, autocomplete="off", **wiring, **attributes)
    listed = el("datalist", options, id=f"{id}-list") if options else ""
    return _labelled(
        scene, label, id, join(control, listed, _sum(scene, id, keyboard, value)), kind
    )


def _sum(scene: Scene, id: str, keyboard: str, value: object) -> Html | None:
    """What an amount such as "+50" comes to, while its field still shows the "+50"."""
    view = scene.view
    if keyboard not in ("count", "signed") or view.typing != id or id in view.mistakes:
        return None
    worked_out = isinstance(value, int) and as_whole(view.typed) != value
    return el("p.note", f"= {value:,}".replace("-", "−"), role="status") if worked_out else None


def select(
    scene: Scene, label: str, value: object, does: Call, options: Options, kind: str = ""
) -> Html:
    names = dict(options) if isinstance(options, Mapping) else {each: each for each in options}
    names.setdefault(str(value), str(value))
    id, wiring = _control(scene, label, does)
    listed = (el("option", names[key], value=key, selected=key == str(value)) for key in names)
    return _labelled(scene, label, id, el("select", listed, **wiring), kind)


def checkbox(scene: Scene, label: str, on: bool, does: Call, detail: str = "") -> Html:
    box = el("input", type="checkbox", checked=on, **_control(scene, label, does)[1])
    text = el("span.words", el("b", label), " ", el("i", detail) if detail else None)
    return el("label.check", text, box)


def bound(
    scene: Scene,
    record: Record,
    path: str,
    label: str,
    options: Options | None = None,
    keyboard: str = "",
    kind: str = "",
    suggestions: Iterable[str] = (),
    **attributes: Attribute,
) -> Html:
    """A field of a character or a draft, with the control that its declared type calls for."""
    shape, value = shape_at(record, path), value_at(record, path)
    does: Call = characters.edit_draft.does(path, label, ENTERED)
    if isinstance(record, Character):
        does = characters.edit.does(record.id, path, label, ENTERED)
    if shape.kind is bool:
        return checkbox(scene, label, value, does)
    for limit in shape.limits:
        if isinstance(limit, OneOf) and options is None:
            options = list(map(str, limit.values))
        if isinstance(limit, Between):
            keyboard = "signed" if limit.low < 0 else "count"
    value = " ".join(value) if isinstance(value, tuple) else value
    if options is not None:
        return select(scene, label, value, does, options, kind)
    return text_field(
        scene, label, value, does, keyboard or "text", kind, suggestions, **attributes
    )


def form_field(
    scene: Scene,
    name: str,
    label: str,
    keyboard: str = "text",
    default: str = "",
    suggestions: Iterable[str] = (),
    **attributes: Attribute,
) -> Html:
    """A field that only fills in `scene.form(name)`, for a button to use."""
    value, does = scene.form(name, default), handlers.form.does(name, ENTERED)
    return text_field(
        scene, label, value, does, keyboard, "", suggestions, data_reset=True, **attributes
    )


def form_select(scene: Scene, name: str, label: str, options: Options, default: str) -> Html:
    return select(
        scene, label, scene.form(name, default), handlers.form.does(name, ENTERED), options
    )


def form(
    does: Call, submit: str, *controls: Child, kind: str = "inline", test_id: str | None = None
) -> Html:
    """Fields and a button, which Enter also presses."""
    press = el("button.main", submit, data_testid=test_id)
    return el(f"form.{kind}", controls, press, novalidate=True, **wired(does))


def fields(*controls: Child, columns: int = 2) -> Html:
    return el(f"div.fields.of-{columns}", controls)


def file_picker(label: str, test_id: str | None = "import-file") -> Html:
    # No `accept` filter: phones grey out every file that they cannot match to it.
    return el("label.button.file", label, el("input", type="file", data_testid=test_id))


def or_none(none: str, options: Iterable[str]) -> dict[str, str]:
    """The options with capitals, after an empty one that reads `none`."""
    return {"": none} | {each: each[0].upper() + each[1:] for each in options}
