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
from types import CodeType

JOB = Path("/job")
OUT = JOB / "archive"
LIBRARIES = Path("/libraries")
UNCHECKED_HASH = (1).to_bytes(4, "little")
# In a table of lines: the next 16 bytes of code have none.
NO_LINE = b"\xff"

# Python imports these before it can read an archive.
FIRST_MODULES = (
    "encodings/__init__.py",
    "encodings/aliases.py",
    "encodings/utf_8.py",
    "importlib/__init__.py",
    "sitecustomize.py",
)

# Python itself calls into these to report an error.
REPORTERS = ("traceback", "linecache")

# What asyncio and shutil import if they can, for sockets and archives that the app has none of.
OPTIONAL = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/")

# These are imported for sockets, threads, processes, archives and files. The app
# uses none of that, so each module keeps only the functions that run while it is imported.
HOLLOW = (
    *(f"asyncio/{name}" for name in ("base_events", "base_subprocess", "selector_events")),
    *(f"asyncio/{name}" for name in ("sslproto", "staggered", "streams", "subprocess")),
    *("asyncio/trsock", "asyncio/unix_events", "ipaddress", "locale", "selectors"),
    *(f"asyncio/{name}" for name in ("graph", "locks", "queues", "runners", "taskgroups")),
    *("asyncio/timeouts", "concurrent/futures/", "dis.py"),
    *("shutil", "socket", "subprocess", "tempfile", "zipfile/", "pathlib/_os"),
)
# What other modules call in them as they start.
CALLED_AT_START = ("register_unpack_format", "_check_unpack_options", "register_archive_format")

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
    kept = (path for path in paths if not path.startswith(OPTIONAL))
    sources = {path: stock.read(path).decode() for path in kept} | files
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    sources |= {name: libraries[name] for name in libraries if str(LIBRARIES / name) in loaded}
    first = {path: sources.pop(path) for path in FIRST_MODULES}
    trees = {path: ast.parse(source) for path, source in sources.items()}
    for path in trees:
        if path.startswith(HOLLOW):
            hollow_out(path, trees[path])
    write_archive({path: on_one_line(trees[path]) for path in trees}, optimize=2)
    append_zip(first)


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


def compile_package(
    needed: list[tuple[str, str, list[str]]], files: dict[str, str], annotated: list[str]
) -> None:
    """Compile our package, and try each of its imports on the cut library that is running now."""
    problems = []
    for place, module, names in needed:
        try:
            exec(f"from {module} import {', '.join(names)}" if names else f"import {module}", {})
        except ImportError as error:
            problems.append(f"  {place}: {module} ({str(error).splitlines()[0]})")
    (JOB / "problems.txt").write_text("\n".join(problems), encoding="utf-8")
    names_kept = set(annotated)
    trees = {path: on_one_line(trimmed(files[path], names_kept)) for path in files}
    write_archive(trees, optimize=0)


def hollow_out(path: str, tree: ast.Module) -> None:
    """Make each function raise, unless importing the module runs it."""
    run, name = set(CALLED_AT_START), module_name(path)
    scope = {key: vars(sys.modules[name])[key] for key in ("__name__", "__package__")}
    code = compile(tree, path, "exec")
    sys.setprofile(lambda frame, *_: run.add(frame.f_code.co_name))
    exec(code, scope)
    sys.setprofile(None)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name not in run:
            node.body = ast.parse("raise NotImplementedError").body


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def without_lines(code: CodeType) -> CodeType:
    """A traceback still names the file and the function.

    Tables of lines come in only a few sizes, so that they pack to almost nothing.
    """
    size = 32
    while size * 16 < len(code.co_code):
        size *= 8
    inner = (without_lines(e) if isinstance(e, CodeType) else e for e in code.co_consts)
    return code.replace(
        co_consts=tuple(inner), co_qualname=code.co_name, co_linetable=NO_LINE * size
    )


def on_one_line(tree: ast.Module) -> ast.Module:
    """The compiler then keeps no instruction just to mark a line."""
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=0, end_lineno=0, col_offset=0, end_col_offset=0)
    return tree


def trimmed(source: str, annotated: set[str]) -> ast.Module:
    """Our code without docstrings or unread annotations. `optimize=2` would drop asserts too."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name not in annotated:
            node.returns = None
            for part in ast.walk(node.args):
                if isinstance(part, ast.arg):
                    part.annotation = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            docstring = node.body.pop(0)
            node.body = node.body or [ast.copy_location(ast.Pass(), docstring)]
    return tree


def bytecode(path: str, source: str | ast.Module, optimize: int) -> bytes:
    """A module's marshalled code."""
    # Pyodide's C code reads its own docstrings as it starts.
    level = 0 if path.startswith("_pyodide/") else optimize
    return marshal.dumps(
        without_lines(compile(source, path, "exec", dont_inherit=True, optimize=level))
    )


def write_archive(sources: dict[str, ast.Module], optimize: int) -> None:
    """Write what `quick_imports.py` reads."""
    codes = {path: bytecode(path, sources[path], optimize) for path in sorted(sources)}
    entries = []
    for path, code in codes.items():
        entries.append((module_name(path), len(code), path.endswith("/__init__.py")))
    index = marshal.dumps(entries)
    OUT.write_bytes(b"".join([len(index).to_bytes(4), index, *codes.values()]))


def append_zip(sources: dict[str, str]) -> None:
    """Add what Python must find for itself, with no dates. A zip is read from its end."""
    with zipfile.ZipFile(OUT, "a") as archive:
        for path, source in sorted(sources.items()):
            header = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source.encode())
            archive.writestr(zipfile.ZipInfo(f"{path}c"), header + bytecode(path, source, 2))


if __name__ == "__main__":
    job = json.loads((JOB / "job.json").read_bytes())
    if job.pop("step") == "library":
        cut_library(**job)
    else:
        compile_package(**job)
