"""What a build holds, and what it will and will not overwrite."""

import gzip
import json
import lzma
import marshal
import re
from pathlib import Path

import pytest
from PIL import Image

from tableside.rules.record import Record
from tableside.site.cache import cached
from tableside.site.cli import main
from tableside.site.node import LOCK, packages
from tableside.site.notices import DIVIDER
from tableside.site.output import RECORD, write_site
from tests.site.checkout import Checkout


def asset(site: Path, name: str) -> Path:
    (path,) = site.glob(f"assets/*/{name}")
    return path


def assets(site: Path) -> set[Path]:
    return {path.relative_to(site) for path in site.glob("assets/*/*")}


def test_the_page_names_only_files_of_the_build_by_relative_urls(built: Path) -> None:
    page = (built / "index.html").read_text(encoding="utf-8")
    urls = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert urls
    assert [url for url in urls if url.startswith("/") or not (built / url).is_file()] == []
    assert (built / ".nojekyll").exists()


def test_the_whole_site_is_under_the_download_budget(built: Path) -> None:
    files = (path for path in built.rglob("*") if path.is_file())
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 4_300_000


def modules(site: Path, name: str) -> list[str]:
    archive = lzma.decompress(asset(site, name).read_bytes())
    return [module for module, _, _ in marshal.loads(archive[4:])]


def test_python_ships_without_the_build_or_unused_modules(built: Path) -> None:
    names = modules(built, "library.bin") + modules(built, "package.bin")
    wanted = {"tableside.ui.html", "pyscript.ffi", "encodings.cp1252", "charset_normalizer.api"}
    assert wanted <= set(names)
    unused = ("tableside.site", "unittest", "charset_normalizer.cli", "encodings.big5", "ssl")
    assert not [name for name in names if name.startswith(unused)]


def test_python_ships_without_its_sources_or_docstrings(built: Path) -> None:
    package = lzma.decompress(asset(built, "package.bin").read_bytes())
    assert b"tableside/rules/record.py" in package
    assert Record.__doc__ and Record.__doc__.encode() not in package


def test_icons_are_the_sizes_that_the_manifest_says(built: Path) -> None:
    for icon in json.loads((built / "manifest.webmanifest").read_bytes())["icons"]:
        image = Image.open(built / icon["src"]).convert("RGB")
        assert icon["sizes"] == f"{image.width}x{image.height}"
        assert image.getpixel((0, 0)) == (0x16, 0x14, 0x1A)
        assert image.getpixel((image.width // 2, image.height // 2)) == (0xF2, 0xB5, 0x44)


def test_the_tools_of_the_build_stay_out_of_the_site(built: Path) -> None:
    assert not list(built.rglob("*.wasm"))
    text = (built / "licences.txt").read_text(encoding="utf-8")
    assert "resvg" not in text and "esbuild" not in text


def test_bundled_libraries_keep_their_notices(built: Path) -> None:
    text = (built / "licences.txt").read_text(encoding="utf-8")
    for wanted in ("Olde Swords Reign", "Apache License", "Mozilla Public", "idiomorph", "lean-qr"):
        assert wanted in text
    assert re.search(rf"{DIVIDER}charset-normalizer [\d.]+\s+MIT License", text)
    (xz,) = (section for section in text.split(DIVIDER) if section.startswith("xz-decompress"))
    assert all(name in xz for name in ("Tim Perry", "Steve Sanderson", "Lasse Collin", "Igalia"))


def test_no_heading_of_the_notices_stands_empty(built: Path) -> None:
    sections = (built / "licences.txt").read_text(encoding="utf-8").split(DIVIDER)
    bodies = dict(section.split("\n", 1) for section in sections)
    assert len(bodies) > 40
    assert [heading for heading, body in bodies.items() if not body.strip()] == []


def test_the_notices_are_those_of_the_pinned_runtime(built: Path) -> None:
    runtime = json.loads((packages() / "pyodide/pyodide-lock.json").read_bytes())["info"]
    emscripten = runtime["platform"].removeprefix("emscripten_").replace("_", ".")
    text = (built / "licences.txt").read_text(encoding="utf-8")
    for heading in (f"Python {runtime['python']},", f"Emscripten {emscripten},", "musl,"):
        assert DIVIDER + heading in text


def test_the_lock_file_pins_contents_and_names_no_registry() -> None:
    entries = [entry for name, entry in json.loads(LOCK.read_bytes())["packages"].items() if name]
    assert all("integrity" in entry and "resolved" not in entry for entry in entries)


def test_a_change_renames_only_its_own_asset(built: Path, tmp_path: Path) -> None:
    checkout = Checkout(tmp_path / "checkout")
    checkout.append("static/css/tokens.css", ".first { top: 1px }")
    checkout.append("static/css/a.css", ".second { top: 2px }")
    assert checkout.build(tmp_path / "site").returncode == 0
    assert [path.name for path in assets(tmp_path / "site") - assets(built)] == ["style.css"]
    style = asset(tmp_path / "site", "style.css").read_text(encoding="utf-8")
    assert style.index(".first{") < style.index(".second{")


def test_a_script_that_cannot_be_bundled_is_named(tmp_path: Path) -> None:
    checkout = Checkout(tmp_path / "checkout")
    checkout.append("static/js/draw.js", 'import "./gone.js";')
    result = checkout.build(tmp_path / "site")
    assert result.returncode == 1
    assert "js/draw.js" in result.stderr and "gone.js" in result.stderr
    assert not (tmp_path / "site").exists()


def test_a_directory_with_other_files_is_refused(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    (tmp_path / "index.html").write_text("my campaign blog")
    assert main(["build", str(tmp_path)]) == 1
    assert "holds other files" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my campaign blog"]


def test_a_rebuild_removes_only_what_the_last_build_wrote(tmp_path: Path) -> None:
    write_site(tmp_path, {"assets/old/a.js": b"", "index.html": b"old"})
    (tmp_path / "CNAME").write_text("dice.example")
    write_site(tmp_path, {"assets/new/a.js": b"", "index.html": b"new"})
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert left == {RECORD, "CNAME", "index.html", "assets", "assets/new", "assets/new/a.js"}


def test_without_npm_the_build_says_what_to_install(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    assert main(["build", str(tmp_path / "site")]) == 1
    assert "Install Node.js" in capsys.readouterr().err
    assert list((tmp_path / "cache").iterdir()) == []


def test_of_two_builds_making_one_step_the_first_to_finish_stands(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path))

    def quick(directory: Path) -> None:
        (directory / "by").write_text("quick")

    def slow(directory: Path) -> None:
        (directory / "by").write_text("slow")
        cached("step", [b"same"], quick)

    assert (cached("step", [b"same"], slow) / "by").read_text() == "quick"
