"""The PyPI libraries that the app imports. The site gets the copies that pip installed."""

from importlib import metadata

from tableside.site.errors import BuildError

# pyproject.toml pins each of these.
_NAMES = ("charset-normalizer", "mistune")


def installed() -> list[metadata.Distribution]:
    """Each library, or `BuildError` if one is missing."""
    try:
        return [metadata.distribution(name) for name in _NAMES]
    except metadata.PackageNotFoundError as error:
        raise BuildError(f"{error.name} is not installed. Run `pip install .` first.") from error


def sources() -> dict[str, str]:
    """Their Python files by path. A compiled speed-up is for this computer, and is left behind."""
    return {
        path.as_posix(): path.read_text(encoding="utf-8")
        for library in installed()
        for path in sorted(library.files or ())
        if path.suffix == ".py" and ".." not in path.parts
    }


def notice(library: metadata.Distribution) -> str:
    """A library's heading and licence, for licences.txt."""
    about = library.metadata
    texts = [library.read_text(f"licenses/{name}") for name in about.get_all("License-File", [])]
    if not texts or not all(texts):
        raise BuildError(f"{library.name} has no licence file.")
    return "\n\n".join([f"{library.name} {library.version}", *map(str, texts)])
