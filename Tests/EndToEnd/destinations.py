"""The three kinds of place that `deploy` sends a site to, each on this machine."""

import base64
import os
import re
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PASSWORD = "open-sesame"


def git(folder: str | Path, *words: str | Path) -> bytes:
    identity = ("-c", "user.name=Owner", "-c", "user.email=owner@example.org", "-c", "commit.gpgSign=false")
    return subprocess.run(["git", "-C", folder, *identity, *words], check=True, capture_output=True).stdout


def files_in(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@dataclass
class FolderHost:
    path: Path
    setting: str

    def files(self) -> dict[str, bytes]:
        return files_in(self.path)

    def put(self, files: dict[str, bytes | None]) -> None:
        """Changes the host as someone else would. None deletes."""
        for name, content in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                (self.path / name).unlink()
            else:
                (self.path / name).write_bytes(content)


class GitHost:
    def __init__(self, path: Path, branch: str = "pages") -> None:
        self.path, self.branch = path, branch
        self.setting = f"deploy: {{git: '{path}', branch: {branch}}}\n"
        git(path.parent, "init", "--bare", "--initial-branch=main", path)

    @contextmanager
    def clone(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as folder:
            git(folder, "init", f"--initial-branch={self.branch}")
            if git(self.path, "branch", "--list", self.branch):
                git(folder, "pull", self.path, self.branch)
            yield Path(folder)

    def files(self) -> dict[str, bytes]:
        with self.clone() as folder:
            return {name: content for name, content in files_in(folder).items() if not name.startswith(".git/")}

    def put(self, files: dict[str, bytes | None], message: str = "Change by hand") -> None:
        with self.clone() as folder:
            FolderHost(folder, "").put(files)
            git(folder, "add", "--all")
            git(folder, "commit", "--message", message)
            git(folder, "push", self.path, self.branch)

    def log(self, form: str = "%s") -> list[str]:
        return git(self.path, "log", f"--format={form}", self.branch).decode().splitlines()

    def history(self) -> bytes:
        """Every name and byte that can be reached from the branch."""
        objects = git(self.path, "rev-list", "--objects", "--no-object-names", self.branch)
        return subprocess.run(
            ["git", "-C", self.path, "cat-file", "--batch"], input=objects, check=True, capture_output=True
        ).stdout


@contextmanager
def over_http(host: GitHost, token: str) -> Iterator[str]:
    """The repository's address on loopback, where git's own backend answers whoever has the token."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            body = self.rfile.read(int(self.headers["Content-Length"] or 0))
            login = base64.b64decode(self.headers.get("Authorization", "").removeprefix("Basic ")).decode()
            if login.partition(":")[2] != token:
                self.wfile.write(b'HTTP/1.0 401 Unauthorized\r\nWWW-Authenticate: Basic realm="git"\r\n\r\n')
                return
            path, _, query = self.path.partition("?")
            variables = os.environ | {
                "GIT_PROJECT_ROOT": str(host.path.parent),
                "GIT_HTTP_EXPORT_ALL": "1",
                "REMOTE_USER": "owner",
                "REQUEST_METHOD": self.command,
                "PATH_INFO": path,
                "QUERY_STRING": query,
                "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            }
            answer = subprocess.run(["git", "http-backend"], input=body, env=variables, capture_output=True, check=True)
            self.wfile.write(b"HTTP/1.0 200 OK\r\n" + answer.stdout)

        def do_POST(self) -> None:
            self.do_GET()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{host.path.name}"
        finally:
            server.shutdown()


@contextmanager
def webdav(folder: Path) -> Iterator[FolderHost]:
    """rclone's own server on loopback, behind a password."""
    folder.mkdir()
    log = folder.with_suffix(".log")
    command = ["rclone", "serve", "webdav", folder, "--addr=127.0.0.1:0", "--dir-cache-time=0s", "--config=/dev/null"]
    with subprocess.Popen(
        [*command, "--user=owner", f"--pass={PASSWORD}"], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            port = next(found[1] for line in server.stderr if (found := re.search(r"127\.0\.0\.1:(\d+)", line)))
            # Its log must be read, or it would stop when the pipe is full.
            with log.open("w") as file:
                reader = subprocess.Popen(["cat"], stdin=server.stderr, stdout=file)
            remote = f":webdav,url='http://owner:{PASSWORD}@127.0.0.1:{port}':books"
            yield FolderHost(folder / "books", f'deploy: {{rclone: "{remote}"}}\n')
        finally:
            server.kill()
        reader.wait()
