"""`python -m tests.typecheck` runs mypy, which here sees the arguments of dialogs and handlers."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tableside.ui.names import DIALOGS, HANDLERS


def imports(registry) -> str:
    """A module that imports each one from where it is declared, as no view may."""
    lines, names = [], []
    for name, found in registry.items():
        function = found.signature.function
        names.append(name.replace("-", "_"))
        lines.append(f"from {function.__module__} import {function.__name__} as {names[-1]}")
    return "\n".join((*lines, f"__all__ = {names}"))


def main() -> int:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "mypy"]
        for module, registry in (("dialogs.py", DIALOGS), ("handlers.py", HANDLERS)):
            Path(folder, module).write_text(imports(registry), encoding="utf-8")
            command += ["--shadow-file", f"py/tableside/ui/{module}", str(Path(folder, module))]
        return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
