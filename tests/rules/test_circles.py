"""No module of the rules leads back to itself, even by an import for types or inside a function."""

from graphlib import CycleError, TopologicalSorter

import grimp


def circle_in(package):
    graph = grimp.build_graph("tableside", cache_dir=None)
    modules = {package, *graph.find_descendants(package)}
    imports = {name: graph.find_modules_directly_imported_by(name) & modules for name in modules}
    assert any(imports.values())
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_the_rules_import_in_no_circle():
    assert circle_in("tableside.rules") == []
