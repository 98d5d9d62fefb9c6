"""Runs `hbsite edit` on loopback, and asks it what its own pages would."""

import http.client
import json
import os
import re
import secrets
import subprocess
from pathlib import Path
from urllib.parse import quote


class Refused(Exception):
    def __init__(self, status: int, answer: dict) -> None:
        super().__init__(status, answer)
        self.status = status
        self.problems = answer["problems"]
        self.conflicts = answer["conflicts"]


class Editor:
    """`editor("books", query="x")` runs an action. As a context manager, it kills the editor in the end."""

    def __init__(self, folder: Path, *flags: str, program: str | None = None) -> None:
        command = [program or os.environ["HBSITE_BINARY"], "edit", "--no-open", "--port", "0", *flags]
        self.folder = folder
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        found = re.search(r"http://[^:]+:(\d+)/\?token=(\w+)", self.process.stdout.readline())
        self.port, self.token = int(found[1]), found[2]
        self.link = f"http://127.0.0.1:{self.port}/?token={self.token}"

    def __enter__(self) -> "Editor":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def request(
        self, method: str, path: str, body: bytes | None = None, headers: dict | None = None, port: int | None = None
    ) -> tuple[int, http.client.HTTPMessage, bytes]:
        connection = http.client.HTTPConnection("127.0.0.1", port or self.port, timeout=300)
        try:
            connection.request(method, path, body, headers or {})
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read()
        finally:
            connection.close()

    @property
    def authorization(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    def send(self, method: str, path: str, body: bytes) -> dict:
        status, _, answer = self.request(method, path, body, self.authorization)
        if status != 200:
            raise Refused(status, json.loads(answer))
        return json.loads(answer)

    def __call__(self, action: str, /, **arguments: object) -> dict:
        return self.send("POST", f"/api/{action}", json.dumps(arguments).encode())

    def settle(self) -> None:
        """Waits until the owner's view is written. Till then, what only reads does not look for changes by hand."""
        self("books/save", ids=[])

    def upload(self, files: dict[str, bytes]) -> str:
        batch = secrets.token_hex(8)
        for name, content in files.items():
            self.send("PUT", f"/upload?batch={batch}&name={quote(name, safe='')}", content)
        return batch

    def values(self, book_id: str) -> dict:
        return self("book", id=book_id)["values"]

    def save(self, book_id: str, /, **values: object) -> dict:
        """As a form that was opened a moment ago."""
        return self("book/save", id=book_id, values=values, base=self.values(book_id))

    def revert(self, change: dict) -> dict:
        return self("history/revert", number=change["step"]["number"], undone=not change["step"]["undone"])

    def titles(self, **filters: str) -> list[str]:
        return [book["values"]["title"] for book in self("books", **filters)["books"]]

    def view(self) -> tuple[int, dict[str, str]]:
        """The port of the owner's view, and the cookie that reads it."""
        _, headers, page = self.request("GET", f"/?token={self.token}")
        port = re.search(rb'data-view-origin="http://[^:]+:(\d+)"', page)[1]
        return int(port), {"Cookie": headers["Set-Cookie"].split(";")[0]}

    def page(self, path: str) -> str:
        port, cookie = self.view()
        status, _, body = self.request("GET", "/" + path, headers=cookie, port=port)
        assert status == 200, path
        return body.decode()
