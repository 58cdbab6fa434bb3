"""The releases, built from this repository's history."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

# The commit that released each format version.
RELEASES = {1: "f4dde04", 2: "5479376"}
LAST = RELEASES[max(RELEASES)]
ROOT = Path(__file__).parent.parent


def released_sources(directory: Path, commit: str = LAST) -> Path:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    assert not archive.returncode, f"This needs the history back to {commit}: git fetch --unshallow"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(directory, filter="data")
    return directory


def released_site(scratch: Path, commit: str = LAST) -> Path:
    sources, site = released_sources(scratch / "sources", commit), scratch / "site"
    environment = os.environ | {"PYTHONPATH": str(sources / "py")}
    command = [sys.executable, "-m", "tableside.site", "build", str(site)]
    subprocess.run(command, cwd=sources, env=environment, check=True, capture_output=True)
    return site
