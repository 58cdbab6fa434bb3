"""Check the stylesheet against the oldest browsers that we promise, by MDN's data."""

import json
import re
from collections.abc import Iterator
from functools import cache, reduce

from tableside.site import node

OLDEST = {"safari_ios": 16.4, "chrome_android": 112, "firefox": 121}
# Forms of a value that MDN lists as features of their own, under no keyword.
_FORMS = {
    "content": (r'"\s*/\s*"', "alt_text"),
    "text-decoration": (r"\w\s+[\w#]", "includes_color-and-style"),
}


@cache
def _data() -> dict:
    path = node.packages(for_tests=True) / "@mdn/browser-compat-data/data.json"
    return json.loads(path.read_text("utf-8"))["css"]


def _lacking(*path: str, prefix: str = "") -> list[str]:
    """The browsers that lack a feature. One that MDN does not list is taken to be ancient."""
    feature = reduce(lambda found, key: found.get(key, {}), path, _data()).get("__compat")

    def has(browser: str) -> bool:
        ways = feature["support"][browser]
        return any(
            float(way["version_added"].lstrip("≤")) <= OLDEST[browser]
            for way in (ways if isinstance(ways, list) else [ways])
            if way["version_added"] not in (False, None, "preview")
            if way.get("prefix", "") in ("", prefix) and not way.get("flags")
            if "alternative_name" not in way
        )

    return [browser for browser in OLDEST if feature and not has(browser)]


def _in_declaration(name: str, value: str) -> list[str]:
    prefix = "-webkit-" * name.startswith("-webkit-")
    name = name.removeprefix(prefix)
    form, key = _FORMS.get(name, ("(?!)", ""))
    words = re.findall(r"(?<![\w-])[a-z][a-z-]*", re.sub(r'".*?"', "", value))
    keys = [*words, *[key] * bool(re.search(form, value))]
    found = _lacking("properties", name, prefix=prefix)
    found += [b for each in keys for b in _lacking("properties", name, each, prefix=prefix)]
    for function in re.findall(r"([a-z-]+)\(", value):
        found += _lacking("types", function) + _lacking("types", "color", function)
    return found


def unsupported(css: str) -> Iterator[tuple[str, str]]:
    """Each thing that a browser would drop, and that browser. A fallback before it excuses it."""
    for name in sorted({*re.findall(r"@([a-z-]+)", css)}):
        yield from ((f"@{name}", browser) for browser in _lacking("at-rules", name))
    for selector, block in re.findall(r"([^{}]*)\{([^{}]*)\}", css):
        for name in re.findall(r":([a-z][a-z-]*)", selector):
            yield from ((f":{name}", browser) for browser in _lacking("selectors", name))
        lacks: dict[str, set[str]] = {}
        for name, value in re.findall(r'([a-z-]+)\s*:\s*((?:".*?"|[^;])+)', block):
            own, plain = {*_in_declaration(name, value)}, name.removeprefix("-webkit-")
            lacks[plain] = lacks.get(plain, own) & own
        yield from ((name, browser) for name, each in lacks.items() for browser in sorted(each))
