"""Shipped as the runtime's `sitecustomize`: imports from the archives that `pyodide_guest` writes.

An archive is the length of its index, the index, then each module's marshalled code. One look-up
and one read replace zipimport's search of each path, which was a tenth of Python's start.
"""

import gc
import importlib.machinery
import marshal
import os
import sys

# Little can be imported until this file has run, and `typing` cannot.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType


class Archives:
    """A finder and loader, for `sys.meta_path`."""

    def __init__(self) -> None:
        self._modules: dict[str, tuple[int, int, int, bool]] = {}

    def add(self, path: str) -> None:
        """Make an archive's modules importable. Its file stays open."""
        file = os.open(path, os.O_RDONLY)
        length = int.from_bytes(os.read(file, 4))
        start = 4 + length
        for name, size, is_package in marshal.loads(os.read(file, length)):
            self._modules[name] = (file, start, size, is_package)
            start += size

    def find_spec(self, name: str, path: object, target: object = None) -> "ModuleSpec | None":
        if name not in self._modules:
            return None
        is_package = self._modules[name][3]
        return importlib.machinery.ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: "ModuleSpec") -> None:
        """An ordinary module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        file, start, size, _ = self._modules[module.__name__]
        exec(marshal.loads(os.pread(file, size, start)), module.__dict__)


archives = Archives()

if __name__ == "sitecustomize":
    # Start-up makes little garbage. `tableside.browser.entry` turns collection back on.
    gc.disable()
    # Python found this file in a zip, which follows the library's archive in the same file.
    archives.add(__file__.rpartition("/")[0])
    sys.meta_path.insert(0, archives)
