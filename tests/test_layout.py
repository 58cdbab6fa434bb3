"""The shape of the package."""

from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

import tableside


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


@pytest.mark.parametrize("layer", ["rules", "play", "formats", "ui", "games"])
def test_no_module_leads_back_to_itself_even_by_an_import_for_types(layer):
    assert circle_in(f"tableside.{layer}") == []


def test_the_top_of_ui_holds_only_the_kit_and_a_small_controller():
    folder = Path(tableside.__file__).parent / "ui"
    assert len([path for path in folder.glob("*.py") if path.stem != "__init__"]) <= 14
    assert len((folder / "controller.py").read_text(encoding="utf-8").splitlines()) < 200
