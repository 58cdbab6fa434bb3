"""What each game says of itself, and which module holds each name that loads late.

Both are found by reading the package's sources. The build replaces this module with its results,
so a phone never does the reading.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
_DECORATORS = {
    word: f"{word.removeprefix('character_')}s"
    for word in ("action", "character_action", "dialog", "character_dialog", "handler", "screen")
} | {"reader": "readers"}

Body = list[ast.stmt]


def _sources() -> dict[str, Body]:
    """The statements of each module that can hold such a name, by its name in the package."""
    found = {}
    for folder in ("play", "ui", "games"):
        for path in sorted((_PACKAGE / folder).rglob("*.py")):
            parts = path.relative_to(_PACKAGE).with_suffix("").parts
            found[".".join(parts).removesuffix(".__init__")] = ast.parse(path.read_bytes()).body
    return found


def _assigned(body: Body) -> Iterator[tuple[str, ast.expr]]:
    for node in body:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), value=value):
                yield from [(name, value)] if value else ()


def _decorated(body: Body) -> Iterator[tuple[str, str]]:
    for function in body:
        for each in function.decorator_list if isinstance(function, ast.FunctionDef) else ():
            match each:
                case ast.Call(ast.Name(word), [ast.Constant(name), *_]) if word in _DECORATORS:
                    yield _DECORATORS[word], str(name)


def _base(node: ast.ClassDef) -> str:
    return ast.unparse(node.bases[0]).partition("[")[0] if node.bases else ""


def _of_a_game(module: str, sources: dict[str, Body]) -> Iterator[tuple[str, str]]:
    """Its shelves, views, scribe and tactics, and each tagged record under its base class."""
    game = module.split(".")[1]
    own = (node for name in sources if name.startswith(f"games.{game}.") for node in sources[name])
    parents = {each.name: _base(each) for each in own if isinstance(each, ast.ClassDef)}
    for node in ast.walk(ast.Module(sources[module], [])):
        match node:
            case ast.Call(ast.Name("shelve"), [ast.Constant(key), *_]):
                yield "shelves", str(key)
    for node in sources[module]:
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name("TACTICS"), "add"))):
                yield "tactics", game
            case ast.ClassDef() if _base(node).endswith(("Views", "Scribe")):
                yield _base(node), game
            case ast.ClassDef(name=base) if tag := dict(_assigned(node.body)).get("tag"):
                while base in parents:
                    base = parents[base]
                yield base, ast.literal_eval(tag)


def _derived() -> tuple[dict[str, dict[str, str]], dict[str, dict[str, Any]]]:
    sources, modules, games = _sources(), dict[str, dict[str, str]](), {}
    for module, body in sources.items():
        folder, *within = module.split(".")
        own = _of_a_game(module, sources) if folder == "games" and within else ()
        for kind, name in (*_decorated(body), *own):
            holder = modules.setdefault(kind, {}).setdefault(name, module)
            assert holder == module, f"Both {holder} and {module} have “{name}” among their {kind}"
        if folder == "games" and len(within) == 1:
            games[within[0]] = {name: ast.literal_eval(value) for name, value in _assigned(body)}
    return modules, dict(sorted(games.items(), key=lambda each: each[1]["RANK"]))


# The module of each name, by its kind; and the constants of each game's `__init__.py`, by its id.
MODULES, GAMES = _derived()
