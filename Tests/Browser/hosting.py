"""A static host on loopback that, like GitHub Pages, serves a site under a sub-path and lets browsers cache it."""

import hashlib
import mimetypes
import re
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Host(ThreadingHTTPServer):
    """Serves each of `folders` under its name."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.folders: dict[str, Path] = {}
        self.is_down = False
        self.serves_ranges = True
        # As Cloudflare Pages does: `a.html` redirects to `a`, and `a/index.html` to `a/`.
        self.drops_html = False
        # Of the files under files/.
        self.bytes_served = 0
        self.bytes_by_file: Counter[Path] = Counter()
        # What has been asked for, from a site's root.
        self.paths: list[str] = []
        self.referrers: set[str] = set()
        # While this is clear, the second half of each file under files/ is held back.
        self.files_may_finish = threading.Event()
        self.files_may_finish.set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def mount(self, folder: Path) -> str:
        """Returns the address of the folder."""
        name = f"shelf {len(self.folders)}"
        self.folders[name] = folder
        return f"http://127.0.0.1:{self.server_port}/{name.replace(' ', '%20')}/"

    def close(self) -> None:
        self.files_may_finish.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        if self.server.is_down:
            return
        name, _, path = unquote(urlsplit(self.path).path)[1:].partition("/")
        self.server.referrers.add(self.headers.get("Referer", ""))
        if name == "favicon.ico":
            return self.answer(204, {}, b"")
        self.server.paths.append(path)
        if self.server.drops_html and path.endswith(".html"):
            return self.answer(308, {"Location": re.sub(r"((?<=/)index)?\.html(?=\?|$)", "", self.path)}, b"")
        if not path or path.endswith("/"):
            path += "index.html"
        file = self.server.folders[name] / path if name in self.server.folders else None
        if file and self.server.drops_html and not file.is_file():
            file = file.with_name(file.name + ".html")
        if file is None or not file.is_file():
            return self.answer_not_found(name)
        body = file.read_bytes()
        headers = {
            "Content-Type": mimetypes.guess_type(file)[0] or "application/octet-stream",
            "Cache-Control": "max-age=600",
            "ETag": f'"{hashlib.sha256(body).hexdigest()}"',
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self.answer(304, headers, b"")
        if self.server.serves_ranges and (part := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers["Range"] or "")):
            start, end = int(part[1]), min(int(part[2] or len(body)), len(body) - 1)
            headers["Content-Range"] = f"bytes {start}-{end}/{len(body)}"
            body = body[start : end + 1]
        self.server.bytes_by_file[file] += len(body)
        return self.answer(206 if "Content-Range" in headers else 200, headers, body)

    def answer_not_found(self, name: str) -> None:
        """Only an encrypted site depends on its own page for that."""
        folder = self.server.folders.get(name)
        is_encrypted = folder and (folder / "unlock.json").exists()
        self.answer(404, {"Content-Type": "text/html"}, (folder / "404.html").read_bytes() if is_encrypted else b"")

    def answer(self, status: int, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        try:
            self.end_headers()
            self.wfile.write(body[: len(body) // 2])
            if "/files/" in self.path:
                self.server.bytes_served += len(body)
                self.server.files_may_finish.wait()
            self.wfile.write(body[len(body) // 2 :])
        except ConnectionError:
            pass  # Browsers abandon downloads that they no longer need.

    def log_message(self, *_: object) -> None:
        pass
