"""The `tableside` command."""

import argparse
import signal
import sys
import tempfile
from pathlib import Path

from tableside.index import GAMES
from tableside.site.build import build
from tableside.site.errors import BuildError
from tableside.site.node import lan_addresses
from tableside.site.reading import report
from tableside.site.server import SiteServer


def main(arguments: list[str] | None = None) -> int:
    """Run the command and return its exit status."""
    options = _parser().parse_args(arguments)
    try:
        if options.command == "read":
            return report(options.file, options.game, as_json=options.json)
        if options.command == "build":
            build(options.directory)
            print(f"Built the site in {options.directory}")
        else:
            _serve(options.port, options.lan)
    except (BuildError, OSError) as error:
        print(f"tableside: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tableside", description="Build or serve Tableside, or check an adventure."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    builder = commands.add_parser("build", help="write the static site")
    builder.add_argument("directory", type=Path, help="new, empty, or an earlier build")
    server = commands.add_parser("serve", help="build the site and serve it on 127.0.0.1")
    server.add_argument("--port", type=_port, default=8000, help="default 8000; 0 picks a free one")
    server.add_argument("--lan", action="store_true", help="serve phones on this network too")
    reader = commands.add_parser(
        "read", help="say what an adventure, monsters or tables are read as"
    )
    reader.add_argument("file", type=Path)
    reader.add_argument("--game", choices=list(GAMES), default=next(iter(GAMES)))
    reader.add_argument("--json", action="store_true", help="print it for a program")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _serve(port: int, lan: bool) -> None:
    # Being terminated should remove the temporary site, as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="tableside-") as directory:
        print("Building the site...", flush=True)
        build(Path(directory))
        try:
            server = SiteServer(Path(directory), "0.0.0.0" if lan else "127.0.0.1", port)
        except OSError as error:
            raise OSError(f"cannot use port {port} ({error.strerror}). Try --port.") from error
        with server:
            print(f"Tableside is at http://127.0.0.1:{server.server_port}/", flush=True)
            for address in (lan_addresses() or ["<this computer's address>"]) if lan else []:
                print(f"On this network: http://{address}:{server.server_port}/", flush=True)
            server.serve_forever()
