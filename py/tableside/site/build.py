"""Assembling the static site.

Each group of assets lives in a directory named for its content, so files of two builds cannot mix
and an update fetches only the groups that changed. `{{name}}` in a template is that asset's URL.
"""

import gzip
import hashlib
import html
import json
import re
import tomllib
from pathlib import Path

from tableside.site import node
from tableside.site.bytecode import archives
from tableside.site.cache import digest
from tableside.site.icons import icons
from tableside.site.notices import notices
from tableside.site.output import check_destination, write_site
from tableside.site.sources import WEB, stylesheet

Files = dict[str, bytes]

# The page fetches these itself, to count their bytes.
_DOWNLOADS = ("pyodide.asm.wasm", "library.bin", "package.bin")

# Scripts that are not modules, or are not needed to start.
_NOT_PRELOADED = ("rescue.js", "waking.js", "lean-qr.js", "qr-decode.js", "qr-index.js")


def build(directory: Path) -> None:
    """Write the site, or raise `BuildError` having changed nothing."""
    check_destination(directory)
    packages = node.packages()
    files: Files = {}
    urls: dict[str, str] = {}
    for group in _asset_groups(packages):
        folder = digest(part for name in sorted(group) for part in (name.encode(), group[name]))
        for name, content in group.items():
            urls[name] = f"assets/{folder}/{name}"
            files[urls[name]] = content
    page = _page(urls, files, packages)
    files["licences.txt"] = notices(packages)
    files["manifest.webmanifest"] = _fill("static/manifest.webmanifest", urls).encode()
    files["index.html"] = page
    files["sw.js"] = _service_worker(files)
    write_site(directory, files | {".nojekyll": b""})


def _asset_groups(packages: Path) -> list[Files]:
    library, package = archives(packages)
    pyscript = packages / "@pyscript/core/dist"
    pyodide = packages / "pyodide"
    decoder = (packages / "qr/decode.js").read_bytes()
    return [
        _read(pyodide, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
        # PyScript loads its error plugin even to switch it off.
        _read(pyscript, "core.js", "core-*.js", "error-*.js"),
        # Gzipped here because not every host would, and not named .gz because some would undo it.
        {"library.bin": gzip.compress(library, compresslevel=6, mtime=0)},
        {"package.bin": gzip.compress(package, compresslevel=6, mtime=0)},
        {"style.css": stylesheet()},
        {
            **_read(WEB / "static/js", "*.js"),
            "idiomorph.js": (packages / "idiomorph/dist/idiomorph.esm.js").read_bytes(),
            "lean-qr.js": (packages / "lean-qr/index.mjs").read_bytes(),
            "qr-decode.js": decoder.replace(b"'./index.js'", b"'./qr-index.js'"),
            "qr-index.js": (packages / "qr/index.js").read_bytes(),
        },
        icons(packages),
    ]


def _read(directory: Path, *patterns: str) -> Files:
    paths = (path for pattern in patterns for path in sorted(directory.glob(pattern)))
    return {path.name: path.read_bytes() for path in paths}


def _fill(template: str, values: dict[str, str]) -> str:
    text = (WEB / template).read_text(encoding="utf-8")
    return re.sub(r"\{\{([\w.-]+)\}\}", lambda match: values[match[1]], text)


def _page(urls: dict[str, str], files: Files, packages: Path) -> bytes:
    # As JSON in the tag, the settings cost neither a request nor PyScript's TOML parser.
    config = tomllib.loads(_fill("pyscript.toml", urls))
    sizes = {name: len(files[urls[name]]) for name in _DOWNLOADS}
    modules = [name for name in urls if name.endswith("js") and name not in _NOT_PRELOADED]
    preloads = (f'<link rel="modulepreload" href="{urls[name]}">' for name in modules)
    lock = json.loads((packages / "pyodide/pyodide-lock.json").read_bytes())
    parts = {
        "config": html.escape(json.dumps(config)),
        # All that Pyodide needs of its list of packages, since we install none.
        "abi": lock["info"]["abi_version"],
        "sizes": html.escape(json.dumps(sizes)),
        "preloads": "\n  ".join(preloads),
    }
    return _fill("index.html", urls | parts).encode()


def _service_worker(files: Files) -> bytes:
    # Some hosts redirect index.html to its directory, and a redirect cannot answer a navigation.
    hashes = {
        "./" if name == "index.html" else name: hashlib.sha256(content).hexdigest()
        for name, content in files.items()
    }
    listing = json.dumps(hashes, indent=2)
    version = digest([listing.encode(), (WEB / "static/sw.js").read_bytes()])
    return _fill("static/sw.js", {"version": version, "files": listing}).encode()
