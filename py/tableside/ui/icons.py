"""Line icons on a 24-unit grid."""

from functools import cache

from tableside.ui.html import Html, el

_PATHS = {
    "play": "M12 2.5l8.5 4.8v9.4L12 21.5l-8.5-4.8V7.3zM12 7.5l4.5 8h-9z",
    "sheet": "M5.5 3h13v18h-13zM9.5 8h5m-5 4h5m-5 4h3",
    "table": (
        "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20c0-3.5 2.5-6 6-6s6 2.5 6 6"
        "M16 6a2.5 2.5 0 010 5m2 3.5c2 .7 3 2.5 3 5"
    ),
    "book": (
        "M12 6.5C10 4.5 6.5 4.5 3.5 5v13c3-.5 6.5-.5 8.5 1.5"
        " 2-2 5.5-2 8.5-1.5V5c-3-.5-6.5-.5-8.5 1.5zm0 0v13"
    ),
    "log": "M5 6h14M5 12h14M5 18h9",
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
    "redo": "M15 5l5 5-5 5m5-5H10a5 5 0 000 10h3",
    "edit": "M4 20l1-4L16 5l3 3L8 19zm10-13l3 3",
    "copy": "M9 9h11v11H9zM15 5V4H4v11h1",
    "close": "M6 6l12 12M18 6L6 18",
    "chart": "M4 20v-5m5.3 5V5m5.4 15V9M20 20v-4",
    "down": "M7 10l5 5 5-5",
    "next": "M10 6l6 6-6 6",
    "erase": "M9 5h12v14H9l-6-7zm3 4l5 6m0-6l-5 6",
}


@cache
def icon(name: str) -> Html:
    return el("svg.icon", el("path", d=_PATHS[name]), viewBox="0 0 24 24", aria_hidden="true")
