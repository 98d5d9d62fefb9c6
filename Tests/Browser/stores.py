"""Stores for sync, on loopback: nginx as a WebDAV server, and a mock of GitHub's API."""

import base64
import hashlib
import json
import socket
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from browsers import find_installed
from drivers import free_port, wait_until

USER, PASSWORD, TOKEN = "reader", "pässword", "github_pat_1"

# The block for `/dav/` is the one that docs/reference/visitors.md gives.
NGINX_SETTINGS = """
daemon off; master_process off; pid pid; error_log stderr crit;
events {{}}
http {{
  access_log off;
  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
  server {{
    listen 127.0.0.1:{port};
    location /dav/ {{
      root .;
      dav_methods PUT;
      client_max_body_size 50m;
      auth_basic sync;
      auth_basic_user_file users;
      add_header Access-Control-Allow-Origin * always;
      add_header Access-Control-Allow-Methods "GET, PUT" always;
      add_header Access-Control-Allow-Headers "Authorization, Content-Type" always;
      if ($request_method = OPTIONS) {{ return 204; }}
    }}
  }}
}}
"""


@dataclass
class WebDAV:
    address: str
    folder: Path
    process: subprocess.Popen

    @property
    def file(self) -> Path:
        (file,) = self.folder.iterdir()
        return file

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()


@contextmanager
def running_webdav(home: Path) -> Iterator[WebDAV]:
    if not (program := find_installed("nginx", "/usr/sbin/nginx")):
        pytest.skip("nginx is not installed")
    port = free_port()
    (home / "dav").mkdir(parents=True)
    (home / "users").write_bytes(f"{USER}:{{PLAIN}}{PASSWORD}\n".encode())
    (home / "nginx.conf").write_text(NGINX_SETTINGS.format(port=port))
    process = subprocess.Popen([program, "-p", home, "-c", "nginx.conf", "-e", "stderr"])
    server = WebDAV(f"http://127.0.0.1:{port}/dav", home / "dav", process)
    try:
        wait_until(lambda: socket.create_connection(("127.0.0.1", port)).close() is None, "nginx starts")
        yield server
    finally:
        server.stop()


class GitHub(ThreadingHTTPServer):
    """One repository, at the addresses of an Enterprise Server. It follows GitHub's pages on repository
    contents, Git blobs, rate limits and CORS."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), GitHubHandler)
        self.address = f"http://127.0.0.1:{self.server_port}/reader/notes"
        self.content: bytes | None = None
        self.is_private = True
        self.token = TOKEN
        self.largest_inline = 1 << 20
        # "primary" or "secondary"
        self.limit = ""
        # Runs once, before the next write, as another device's write would.
        self.before_write: Callable[[], None] | None = None
        self.statuses: list[int] = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def sha(self) -> str | None:
        return (
            None if self.content is None else hashlib.sha1(b"blob %d\0" % len(self.content) + self.content).hexdigest()
        )


class GitHubHandler(BaseHTTPRequestHandler):
    server: GitHub

    def do_OPTIONS(self) -> None:
        allowed = "Authorization, Content-Type, If-Match, If-Modified-Since, If-None-Match, If-Unmodified-Since"
        self.answer(204, None, {"Access-Control-Allow-Headers": allowed, "Access-Control-Allow-Methods": "GET, PUT"})

    def do_GET(self) -> None:
        github = self.server
        if (path := self.admitted_path()) is None:
            return
        whole = {"sha": github.sha, "encoding": "base64", "content": base64.encodebytes(github.content or b"").decode()}
        if not path:
            self.answer(200, {"private": github.is_private})
        elif path == f"/git/blobs/{github.sha}":
            self.answer(200, whole)
        elif not path.startswith("/contents/") or github.content is None:
            self.answer(404, {"message": "Not Found"})
        elif len(github.content) <= github.largest_inline:
            self.answer(200, whole)
        elif self.headers["Accept"] == "application/vnd.github.object+json":
            self.answer(200, whole | {"encoding": "none", "content": ""})
        else:
            self.answer(403, {"message": "This file is too large for this media type."})

    def do_PUT(self) -> None:
        github = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.admitted_path() is None:
            return
        if github.before_write:
            github.before_write()
            github.before_write = None
        if "message" not in request or (github.sha and "sha" not in request):
            return self.answer(422, {"message": "Invalid request."})
        if github.sha and request["sha"] != github.sha:
            return self.answer(409, {"message": f"The file does not match {request['sha']}"})
        status = 200 if github.sha else 201
        github.content = base64.b64decode(request["content"], validate=True)
        self.answer(status, {"content": {"sha": github.sha}})

    def admitted_path(self) -> str | None:
        """What follows the repository in the address. None once the request has been refused."""
        repository = "/api/v3/repos/reader/notes"
        if self.headers["Authorization"] != f"Bearer {self.server.token}":
            return self.answer(401, {"message": "Bad credentials"})
        if self.server.limit == "primary":
            headers = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(int(time.time()) + 3000)}
            return self.answer(403, {"message": "API rate limit exceeded"}, headers)
        if self.server.limit:
            return self.answer(429, {"message": "You have exceeded a secondary rate limit"}, {"Retry-After": "1200"})
        if not (self.path + "/").startswith(repository + "/"):
            return self.answer(404, {"message": "Not Found"})
        return self.path.removeprefix(repository)

    def answer(self, status: int, content: dict | None, headers: dict[str, str] | None = None) -> None:
        body = json.dumps(content).encode() if content else b""
        if self.command != "OPTIONS":
            self.server.statuses.append(status)
        self.send_response(status)
        common = {
            "Access-Control-Allow-Origin": "*",
            "Access-Control-Expose-Headers": "ETag, Retry-After, X-RateLimit-Remaining, X-RateLimit-Reset",
            "Cache-Control": "private, max-age=60",
            "Content-Length": str(len(body)),
        }
        for name, value in (common | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass
