"""The command works once installed, with no checkout in sight."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.site.checkout import Checkout

pytestmark = pytest.mark.long


def run(*command: str | Path, cwd: Path) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def as_wheel(checkout: Path) -> str:
    # By way of the source distribution, so that it is tested too.
    run(sys.executable, "-m", "build", "--no-isolation", cwd=checkout)
    return str(next(checkout.glob("dist/*.whl")))


def as_git_url(checkout: Path) -> str:
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run("git", "init", "-q", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "-qm", "Test", cwd=checkout)
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_and_serves_the_same_site(
    source: str, built: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.delenv("PYTHONPATH", raising=False)
    checkout = Checkout(tmp_path / "checkout").path
    requirement = as_wheel(checkout) if source == "wheel" else as_git_url(checkout)
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "venv")
    run(*pip, "install", "-q", requirement, cwd=tmp_path)
    shutil.move(checkout, tmp_path / "gone")

    run(scripts / "tableside", "build", "site", cwd=tmp_path)
    # The service worker lists every other file with its hash.
    assert (tmp_path / "site/sw.js").read_bytes() == (built / "sw.js").read_bytes()

    command = [scripts / "tableside", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = next(line.split()[-1] for line in server.stdout if "http://" in line)
            with urlopen(address) as response:
                assert response.read() == (built / "index.html").read_bytes()
        finally:
            server.terminate()
