"""The build's steps that run inside Pyodide. `bytecode.py` describes each in /job/job.json.

This file may import only what Pyodide has loaded anyway, or it would lengthen the list it derives.
"""

import ast
import contextlib
import json
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

JOB = Path("/job")
LIBRARIES = Path("/libraries")
UNCHECKED_HASH = (1).to_bytes(4, "little")

# Python itself calls into these to report an error.
REPORTERS = ("traceback", "linecache")

# A library module's command line and self-test, which the app never calls.
SCRIPT_FUNCTIONS = ("main", "_main", "test", "_test", "_parse_args")


def cut_library(
    ours: list[str], others: list[str], files: dict[str, str], libraries: dict[str, str]
) -> None:
    """Compile what Pyodide starts with, plus all that the named modules bring in."""
    stock_path = next(entry for entry in sys.path if entry.endswith(".zip"))
    stock = zipfile.ZipFile(stock_path)

    def source_path(name: str) -> str | None:
        origin = getattr(getattr(sys.modules.get(name), "__spec__", None), "origin", None) or ""
        return origin.removeprefix(f"{stock_path}/") if origin.startswith(stock_path) else None

    for name, source in libraries.items():
        (LIBRARIES / name).parent.mkdir(parents=True, exist_ok=True)
        (LIBRARIES / name).write_text(source, encoding="utf-8")
    sys.path.append(str(LIBRARIES))

    load(ours + others)
    called = {name.partition(".")[0] for name in ours}.union(ours, REPORTERS)
    for path in sorted(filter(None, map(source_path, called))):
        load(late_imports(stock.read(path)))
    paths = filter(None, map(source_path, list(sys.modules)))
    sources = {path: stock.read(path).decode() for path in paths} | files
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    sources |= {name: libraries[name] for name in libraries if str(LIBRARIES / name) in loaded}
    write_archive(sources, optimize=2)


def load(names: list[str]) -> None:
    """Import what exists. Whether the app can do without the rest is the next step's question."""
    for name in names:
        with contextlib.suppress(ImportError):
            import_module(name)


def late_imports(source: bytes) -> list[str]:
    """The modules that a library module imports only when one of its functions runs."""
    names: list[str] = []
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef) and not function.name.startswith(SCRIPT_FUNCTIONS):
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    names += [alias.name for alias in node.names]
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    names.append(node.module)
    return names


def compile_package(needed: list[tuple[str, str, list[str]]], files: dict[str, str]) -> None:
    """Compile our package, and try each of its imports on the cut library that is running now."""
    problems = []
    for place, module, names in needed:
        try:
            exec(f"from {module} import {', '.join(names)}" if names else f"import {module}", {})
        except ImportError as error:
            problems.append(f"  {place}: {module} ({str(error).splitlines()[0]})")
    (JOB / "problems.txt").write_text("\n".join(problems), encoding="utf-8")
    write_archive(files, optimize=0)


def write_archive(sources: dict[str, str], optimize: int) -> None:
    """Write bytecode alone, with no dates, so that the same sources give the same archive.

    Nothing is deflated: the host gzips the archive whole, which is smaller.
    """
    with zipfile.ZipFile(JOB / "out.zip", "w") as archive:
        for path, source in sorted(sources.items()):
            # Pyodide's C code reads its own docstrings as it starts.
            level = 0 if path.startswith("_pyodide/") else optimize
            code = compile(source, path, "exec", dont_inherit=True, optimize=level)
            header = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source.encode())
            entry = zipfile.ZipInfo(f"{path}c")
            archive.writestr(entry, header + marshal.dumps(code))


if __name__ == "__main__":
    job = json.loads((JOB / "job.json").read_bytes())
    if job.pop("step") == "library":
        cut_library(**job)
    else:
        compile_package(**job)
