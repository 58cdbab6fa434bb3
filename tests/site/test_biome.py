"""A new script is linted without being listed anywhere."""

import shutil

import pytest

from tests.biome import ROOT, lint


@pytest.mark.parametrize("name", ["static/js/new.js", "py/tableside/site/new.mjs"])
def test_a_fault_in_a_new_script_fails_the_lint(name, tmp_path, capfd):
    for settings in (".biome.jsonc", ".gitignore"):
        shutil.copy(ROOT / settings, tmp_path)
    script = tmp_path / name
    script.parent.mkdir(parents=True)
    script.write_text("export const sides = 20;\n")
    assert lint(tmp_path) == 0
    script.write_text("const sides = 20;\n")
    assert lint(tmp_path) == 1
    assert "noUnusedVariables" in capfd.readouterr().err
