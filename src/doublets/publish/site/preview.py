"""A server that shows a site's files, straight from memory, to this machine alone."""

import datetime
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from threading import Event, Thread
from typing import Any

from doublets.errors import InputError
from doublets.publish.site.assets import static_file
from doublets.publish.site.offline import WORKER

HOST = "127.0.0.1"

# Content types by suffix. `mimetypes` asks the system, and Windows may call a script text/plain.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webp": "image/webp",
}


def preview_files(files: Mapping[str, bytes], date: datetime.date | None) -> dict[str, bytes]:
    """Return a site's files as they are previewed. With a `date`, its pages take that for today."""
    # A service worker would go on showing the site at this port after the preview has ended.
    shown = {name: content for name, content in files.items() if name != WORKER}
    if date is not None:
        script = f'<script src="preview.js" data-date="{date}"></script>\n</head>'.encode()
        for name in shown:
            if name.endswith(".html"):
                shown[name] = shown[name].replace(b"</head>", script, 1)
        shown["preview.js"] = static_file("preview.js")
    return shown


class Preview(ThreadingHTTPServer):
    """A server of `files`. It takes its port at once, and `serve_forever` answers requests.

    Port 0 means any free port.
    """

    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use
    request_queue_size = 64  # a page asks for all of its modules at once

    def __init__(self, files: Mapping[str, bytes], port: int = 0) -> None:
        self.files = files
        self._is_whole = Event()
        self._is_whole.set()
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            raise InputError("site_port", port=port, why=error.strerror) from error

    @property
    def url(self) -> str:
        """The address of the front page."""
        return f"http://{HOST}:{self.server_address[1]}/"

    @contextmanager
    def beginning_with(self, files: Mapping[str, bytes]) -> Iterator[None]:
        """Serve some files while a `with` block makes the rest. A request for another one waits."""
        self.files = files
        self._is_whole.clear()
        Thread(target=self.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            self._is_whole.set()
            self.shutdown()

    def content_of(self, name: str) -> bytes | None:
        """Return a file, or None if the whole site has no such file."""
        if name not in self.files:
            self._is_whole.wait()
        return self.files.get(name)

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own looks up a host name, which can stall


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # the browser has moved on

    def do_GET(self) -> None:
        # Another site could point its own host name at this machine, to read an unpublished site.
        host = self.headers.get("Host", HOST).partition(":")[0].lower()
        if host not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        path = self.path.partition("?")[0]
        if path.endswith("/"):
            path += "index.html"
        name = path.removeprefix("/")
        content = self.server.content_of(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES[PurePosixPath(name).suffix])
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    do_HEAD = do_GET

    def log_message(self, *args: Any, **kwargs: Any) -> None:
        """Keep the terminal quiet."""
