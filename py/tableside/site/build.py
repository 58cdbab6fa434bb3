"""Assembling the static site.

Each group of assets lives in a directory named for its content, so files of two builds cannot mix
and an update fetches only the groups that changed. `{{name}}` in a template is that asset's URL.
"""

import hashlib
import html
import json
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tableside.site import node
from tableside.site.bundles import bundles
from tableside.site.bytecode import archives
from tableside.site.cache import digest
from tableside.site.icons import icons
from tableside.site.notices import notices
from tableside.site.output import check_destination, write_site
from tableside.site.packing import pack
from tableside.site.sources import WEB

Files = dict[str, bytes]

# How the names of start-up's modules begin. The page asks for them at once, in this order.
_PRELOADED = ("app.js", "loader.js", "pyodide.mjs", "pyodide.asm.mjs", "core", "error-")


def build(directory: Path) -> None:
    """Write the site, or raise `BuildError` having changed nothing."""
    check_destination(directory)
    packages = node.packages()
    ours = bundles(packages)
    worker = ours.pop("sw.js")
    large = _large_files(packages)
    with ThreadPoolExecutor() as threads:
        packed = dict(zip(large, threads.map(pack, large.values()), strict=True))
    files: Files = {}
    urls: dict[str, str] = {}
    for group in _asset_groups(packages, ours, packed):
        folder = digest(part for name in sorted(group) for part in (name.encode(), group[name]))
        for name, content in group.items():
            urls[name] = f"assets/{folder}/{name}"
            files[urls[name]] = content
    files["licences.txt"] = notices(packages)
    files["manifest.webmanifest"] = _fill("static/manifest.webmanifest", urls).encode()
    files["index.html"] = _page(urls, packed, packages)
    files["sw.js"] = _service_worker(worker, files, {urls[name]: large[name] for name in large})
    write_site(directory, files | {".nojekyll": b""})


def _large_files(packages: Path) -> Files:
    """What the page fetches and unpacks itself. Not every host will serve a file named .xz."""
    library, package = archives(packages)
    wasm = (packages / "pyodide/pyodide.asm.wasm").read_bytes()
    return {"pyodide.bin": wasm, "library.bin": library, "package.bin": package}


def _asset_groups(packages: Path, ours: Files, packed: Files) -> list[Files]:
    return [
        _read(packages / "pyodide", "pyodide.mjs", "pyodide.asm.mjs")
        | {"pyodide.bin": packed["pyodide.bin"]},
        # PyScript loads its error plugin even to switch it off.
        _read(packages / "@pyscript/core/dist", "core.js", "core-*.js", "error-*.js"),
        {"library.bin": packed["library.bin"]},
        {"package.bin": packed["package.bin"]},
        {"style.css": ours["style.css"]},
        {name: content for name, content in ours.items() if name.endswith(".js")},
        icons(packages),
    ]


def _read(directory: Path, *patterns: str) -> Files:
    paths = (path for pattern in patterns for path in sorted(directory.glob(pattern)))
    return {path.name: path.read_bytes() for path in paths}


def _fill(template: str, values: dict[str, str]) -> str:
    text = (WEB / template).read_text(encoding="utf-8")
    return re.sub(r"\{\{([\w.-]+)\}\}", lambda match: values[match[1]], text)


def _page(urls: dict[str, str], packed: Files, packages: Path) -> bytes:
    # As JSON in the tag, the settings cost neither a request nor PyScript's TOML parser.
    config = tomllib.loads(_fill("pyscript.toml", urls))
    sizes = {name: len(content) for name, content in packed.items()}
    modules = [name for start in _PRELOADED for name in urls if name.startswith(start)]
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


def _service_worker(script: bytes, files: Files, unpacked: Files) -> bytes:
    # Some hosts redirect index.html to its directory, and a redirect cannot answer a navigation.
    hashes = {
        "./" if name == "index.html" else name: hashlib.sha256(content).hexdigest()
        for name, content in (files | unpacked).items()
    }
    version = digest([json.dumps(hashes).encode(), script])
    facts = json.dumps({"version": version, "files": hashes, "packed": list(unpacked)}, indent=2)
    return f"const BUILD = {facts};\n".encode() + script
