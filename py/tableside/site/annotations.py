"""Which functions need their annotations in the browser, where each costs a function of its own.

Actions, dialogs and handlers decode their arguments by theirs. To read a function's annotations,
code must be handed the function, so one that is only ever called can do without.
"""

import ast

# These decorators never look at annotations.
_BLIND = ("property", "cached_property", "classmethod", "staticmethod", "cache")


def handed_on(files: dict[str, str]) -> list[str]:
    """The name of each function that is decorated, or that is mentioned without being called."""
    nodes = [node for source in files.values() for node in ast.walk(ast.parse(source))]
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    functions: set[str] = set()
    mentioned: set[str] = set()
    for node in nodes:
        match node:
            case ast.FunctionDef(name=name, decorator_list=decorators):
                functions.add(name)
                if any(ast.unparse(decorator) not in _BLIND for decorator in decorators):
                    mentioned.add(name)
            case ast.Name(id=name) | ast.Attribute(attr=name) if node not in called:
                mentioned.add(name)
            case ast.alias(name=name, asname=str()):
                mentioned.add(name)
    return sorted(functions & mentioned)
