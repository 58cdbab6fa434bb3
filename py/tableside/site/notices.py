"""The built site's licences.txt: our licence, then the notice of all that the site bundles.

Pyodide's package has no notices for what is compiled into it, so `licences/runtime.txt` keeps them.
When upgrading, compare it with the libraries that Pyodide's Makefile.envs links, and with the list
of incorporated software in Python's manual.
"""

import json
import re
from pathlib import Path

from tableside.site import libraries
from tableside.site.errors import BuildError
from tableside.site.node import LOCK
from tableside.site.sources import SITE, WEB

DIVIDER = f"\n{'=' * 80}\n"

_KEPT = SITE / "licences"

_PYODIDE = """\
This Source Code Form is subject to the terms of the Mozilla Public License,
v. 2.0: https://mozilla.org/MPL/2.0/. Source: https://github.com/pyodide/pyodide

The notices of what is compiled into it are at the end of this file.
"""

# Pyodide depends on the first two only under Node, and the others are the build's tools.
_NOT_BUNDLED = {"ws", "@types/emscripten", "@resvg/resvg-wasm", "esbuild", "@esbuild"}


def notices(packages: Path) -> bytes:
    """The whole text."""
    sections = [_read(WEB / "LICENSE")]
    for place, entry in json.loads(LOCK.read_bytes())["packages"].items():
        name = place.rpartition("node_modules/")[2]
        if not name or entry.get("dev") or {name, name.partition("/")[0]} & _NOT_BUNDLED:
            continue
        text = _PYODIDE if name == "pyodide" else _notice(packages.parent / place)
        sections.append(f"{name} {entry['version']} ({entry['license']})\n\n{text}")
    sections += map(libraries.notice, libraries.installed())
    return DIVIDER.join([*sections, _read(_KEPT / "runtime.txt")]).encode()


def _notice(package: Path) -> str:
    """A package's licence files, or else its author and the terms of the licence that it names."""
    if files := sorted(package.glob("LICENSE*")):
        return "\n".join(map(_read, files))
    about = json.loads(_read(package / "package.json"))
    terms = _KEPT / f"{about['license']}.txt"
    if not terms.exists():
        raise BuildError(f"{about['name']} has no licence file, and {terms} is missing.")
    return (
        f"By {about['author']}. The package has no licence file. These are the\n"
        f"standard terms of the licence that it names.\n\n{_read(terms)}"
        f"{_banner(package / about.get('main', ''))}"
    )


def _banner(script: Path) -> str:
    """The notice that opens a package's script, where it credits what it includes."""
    found = script.is_file() and re.match(r"/\*!.*?\*/", _read(script), re.DOTALL)
    return f"\n{found[0]}\n" if found else ""


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
