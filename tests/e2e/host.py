"""A static host for tests: a built site under a sub-path on 127.0.0.1, which can be stopped.

It can also make one file late, or send everything over one slow link.
"""

import io
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from tableside.site.server import SiteHandler, SiteServer

PACKET_BYTES = 1460

# A page that has asked for nothing for this long has gone as far as it can.
QUIET_SECONDS = 1.0


class Link:
    """A line of one speed, on which the packets of every connection wait their turn."""

    def __init__(self, bits_per_second: int) -> None:
        self.bits_per_second = bits_per_second
        self.bytes_carried = 0
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, packet: bytes) -> None:
        """Return when the packet would have arrived."""
        with self._lock:
            self.bytes_carried += len(packet)
            now = time.monotonic()
            self._free_at = max(self._free_at, now) + 8 * len(packet) / self.bits_per_second
            wait = self._free_at - now
        time.sleep(wait)


class LinkWriter(io.RawIOBase):
    """One connection's way onto a link."""

    def __init__(self, connection: socket.socket, link: Link) -> None:
        self.connection = connection
        self.link = link

    def write(self, data: bytes) -> int:
        for start in range(0, len(data), PACKET_BYTES):
            packet = data[start : start + PACKET_BYTES]
            self.link.carry(packet)
            self.connection.sendall(packet)
        return len(data)


class Handler(SiteHandler):
    server: "Host"

    def setup(self) -> None:
        super().setup()
        if self.server.link:
            self.wfile = LinkWriter(self.connection, self.server.link)

    def do_GET(self) -> None:
        if self.path == self.server.late:
            self.server.held = True
            self.server.wait_until_quiet()
            super().do_GET()
        else:
            with self.server.answering():
                super().do_GET()


class Host(SiteServer):
    """Serves while in a `with` block. Set `directory` to publish another build."""

    def __init__(self, directory: Path, link: Link | None = None) -> None:
        super().__init__(directory, "127.0.0.1", 0, base="/games/tableside/")
        self.RequestHandlerClass = Handler
        self.late: str | None = None
        self.held = False
        self.link = link
        self.requested: list[str] = []
        self._ongoing = 0
        self._traffic = threading.Condition()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.base}"

    def hold_back(self, path: Path) -> None:
        """Move the site to a `url` that no browser has cached, where this file comes last."""
        self.base = f"/late/{path.name}/"
        self.late = self.base + path.relative_to(self.directory).as_posix()
        self.held = False

    def find(self, url_path: str) -> Path | None:
        self.requested.append(url_path.removeprefix(self.base))
        return super().find(url_path)

    @contextmanager
    def answering(self) -> Iterator[None]:
        with self._traffic:
            self._ongoing += 1
        try:
            yield
        finally:
            with self._traffic:
                self._ongoing -= 1
                self._traffic.notify_all()

    def wait_until_quiet(self) -> None:
        with self._traffic:
            while self._traffic.wait(QUIET_SECONDS) or self._ongoing:
                pass

    def stop(self) -> None:
        """Refuse every connection from now on."""
        self.shutdown()
        self.server_close()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
