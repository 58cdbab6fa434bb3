"""Our scripts and stylesheets, bundled and minified by esbuild."""

from pathlib import Path

from tableside.site import node
from tableside.site.cache import cached
from tableside.site.sources import SITE, WEB, stylesheet

_HOST = SITE / "esbuild_host.mjs"


def bundles(packages: Path) -> dict[str, bytes]:
    """Each script, `style.css` and `sw.js` by file name. `esbuild_host.mjs` lists them."""
    static = WEB / "static"
    scripts = [static / "sw.js", *sorted(static.glob("js/*.js"))]
    sources = {path.relative_to(static).as_posix(): path.read_bytes() for path in scripts}
    sources["style.css"] = stylesheet()

    def bundle(directory: Path) -> None:
        (directory / "js").mkdir()
        for name, content in sources.items():
            (directory / name).write_bytes(content)
        node.run("node", [str(_HOST), str(packages)], directory)

    inputs = [*map(str.encode, sources), *sources.values()]
    made = cached("bundles", [*inputs, _HOST.read_bytes(), node.LOCK.read_bytes()], bundle)
    return {path.name: path.read_bytes() for path in sorted(made.glob("out/*"))}
