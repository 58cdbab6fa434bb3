"""The two archives that Python starts from: the cut libraries, and our package.

Bytecode is specific to a Python version, so Pyodide's own Python makes both, under Node.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from tableside import index
from tableside.site import libraries, node
from tableside.site.annotations import handed_on
from tableside.site.cache import cached
from tableside.site.errors import BuildError
from tableside.site.imports import Import, find_imports, module_name
from tableside.site.sources import PACKAGE, SITE, python_files

# Modules that PyScript makes in the page, and that no archive holds.
_MADE_IN_PAGE = ("js", "pyscript.js_modules")

# Parts of PyScript that it does not import as it starts.
_UNUSED = ("pyscript/fs.py", "pyscript/media.py", "pyscript/web.py")

# Reached without being named: by `json.loads` on bytes, by a name built at run time, or from C.
_CODECS = ("ascii", "latin_1", "cp437", "cp1252", "utf_8_sig", "unicode_escape")
_WIDE_CODECS = tuple(f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be"))

_TOOLS = (node.LOCK, SITE / "pyodide_host.mjs", SITE / "pyodide_guest.py")


def archives(packages: Path) -> tuple[bytes, bytes]:
    """The library and the package. Fails if the package could import what neither has."""
    derived = f"MODULES = {index.MODULES!r}\nGAMES = {index.GAMES!r}\n"
    ours = python_files(PACKAGE) | {"tableside/index.py": derived}
    pyscript = python_files(packages / "@pyscript/core/src/stdlib/pyscript")
    pyscript = {path: source for path, source in pyscript.items() if path not in _UNUSED}
    shipped = {module_name(path) for path in ours | pyscript}.union(_MADE_IN_PAGE)
    needed = [found for found in find_imports(ours) if found.module not in shipped]

    library = _in_pyodide(
        packages,
        "library",
        {
            "ours": _without_places(needed),
            "others": [
                *_without_places(find_imports(pyscript)),
                *(f"encodings.{codec}" for codec in _CODECS + _WIDE_CODECS),
            ],
            "files": pyscript
            | {"sitecustomize.py": (SITE / "quick_imports.py").read_text("utf-8")},
            "libraries": libraries.sources(),
        },
    )
    job = {"needed": needed, "files": ours, "annotated": handed_on(ours)}
    package = _in_pyodide(packages, "package", job, library)
    if problems := (package / "problems.txt").read_text(encoding="utf-8"):
        raise BuildError(f"The app could import what the browser will not have:\n{problems}")
    return (library / "archive").read_bytes(), (package / "archive").read_bytes()


def _without_places(imports: list[Import]) -> list[str]:
    """Each module and each name that might be a submodule, so that moving a line costs nothing."""
    modules = {found.module for found in imports}
    members = {f"{found.module}.{name}" for found in imports for name in found.names}
    return sorted(modules | members)


def _in_pyodide(
    packages: Path, step: str, job: Mapping[str, object], library: Path | None = None
) -> Path:
    """Run a step of `pyodide_guest`, on the stock library or on the cut one."""
    request = json.dumps({"step": step, **job}).encode()
    arguments = [str(SITE / "pyodide_host.mjs"), str(packages / "pyodide")]
    inputs = [request, *(tool.read_bytes() for tool in _TOOLS)]
    if library:
        arguments.append(str(library / "archive"))
        inputs.append(library.name.encode())

    def fill(directory: Path) -> None:
        (directory / "job.json").write_bytes(request)
        node.run("node", arguments, directory)
        (directory / "job.json").unlink()

    return cached(step, inputs, fill)
