"""A loopback server that answers as Open Library, its covers, doi.org and the Wayback Machine do.

The shapes follow `plugins/books/dynlinks.py` and `plugins/worksearch/schemes/works.py` in Open Library's source,
the CDX server's README, the documentation of DOI content negotiation, and Crossref's notice of its aliased DOIs.
`/api/books` without `.json` answers 404, as it has been reported to.
"""

import io
import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

from PIL import Image

CSL = "application/vnd.citationstyles.csl+json"
CDX_COLUMNS = ["urlkey", "timestamp", "original", "mimetype", "statuscode", "digest", "length"]


def isbn(number: int) -> str:
    digits = f"9781{number:07}7"
    return digits + str(-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits)) % 10)


@dataclass
class Reply:
    body: object = b""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


@dataclass
class Request:
    target: str
    headers: dict[str, str]
    time: float


@dataclass
class Edition:
    number: int
    title: str
    author: str = "Ann Lee"
    description: object = None
    has_cover: bool = False
    # What the search says of its work, where that differs.
    work: dict = field(default_factory=dict)

    def data(self) -> dict:
        covers = {
            size: f"https://covers.openlibrary.org/b/id/{self.number}-{size[0].upper()}.jpg"
            for size in ["small", "medium", "large"]
        }
        return {
            "url": f"https://openlibrary.org/books/OL{self.number}M/A_title",
            "key": f"/books/OL{self.number}M",
            "title": self.title,
            "authors": [{"url": "https://openlibrary.org/authors/OL1A/A_name", "name": self.author}],
            "number_of_pages": 310,
            "identifiers": {"isbn_13": [isbn(self.number)], "openlibrary": [f"OL{self.number}M"]},
            "publishers": [{"name": "Quay Press"}],
            "publish_date": "March 4, 2001",
        } | ({"cover": covers} if self.has_cover else {})

    def document(self, fields: list[str]) -> dict:
        shared = {"title": self.title, "isbn": [isbn(self.number)]} | (
            {"cover_i": self.number} if self.has_cover else {}
        )
        work = shared | {
            "key": f"/works/OL{self.number}W",
            "author_name": [self.author],
            "first_publish_year": 1965,
            "description": self.description,
        }
        own = shared | {"key": f"/books/OL{self.number}M", "publisher": ["Quay Press"], "publish_date": ["2001"]}
        docs = [{name: value for name, value in own.items() if f"editions.{name}" in fields}]
        work["editions"] = {"numFound": 1, "start": 0, "numFoundExact": True, "docs": docs}
        return {name: value for name, value in (work | self.work).items() if name in fields and value}


class WebServices(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.editions: dict[int, Edition] = {}
        # CSL JSON, by DOI in lower case.
        self.papers: dict[str, dict] = {}
        # For an alias, its prime DOI.
        self.aliases: dict[str, str] = {}
        # For a URL, each capture's timestamp, media type, status and bytes.
        self.captures: dict[str, list[tuple[str, str, str, bytes]]] = {}
        # The files of a host that books link to, under /site/.
        self.files: dict[str, bytes] = {}
        self.requests: list[Request] = []
        # Given a request's target, it may answer in the service's place.
        self.interfere: Callable[[str], Reply | None] = lambda target: None
        cover = io.BytesIO()
        Image.new("RGB", (60, 90), (200, 30, 30)).save(cover, "PNG")
        self.cover = cover.getvalue()

    @property
    def settings(self) -> str:
        paths = {"open_library": "", "open_library_covers": "/covers", "doi": "/doi", "wayback": "/wayback"}
        return "services:\n" + "".join(f"  {name}: {self.url}{path}\n" for name, path in paths.items())

    def add(self, *editions: Edition) -> None:
        self.editions |= {edition.number: edition for edition in editions}

    def asked(self, *prefixes: str) -> list[str]:
        return [unquote(request.target) for request in self.requests if request.target.startswith(prefixes or "/")]

    def answer(self, request: Request) -> Reply:
        path, query = urlsplit(request.target).path, parse_qs(urlsplit(request.target).query)
        if path == "/api/books.json" and (query["jscmd"], query["format"]) == (["data"], ["json"]):
            known = {f"ISBN:{isbn(number)}": edition for number, edition in self.editions.items()}
            return Reply({key: known[key].data() for key in query["bibkeys"][0].split(",") if key in known})
        if path == "/search.json":
            return self.search({name: values[0] for name, values in query.items()})
        if found := re.fullmatch(r"/covers/b/id/(\d+)-L\.jpg", path):
            return Reply(self.cover) if self.editions[int(found[1])].document(["cover_i"]) else Reply(status=404)
        if path.startswith("/doi/"):
            is_known = unquote(path[5:]).lower() in self.papers | self.aliases and request.headers["Accept"] == CSL
            return Reply(status=302, headers={"Location": "/agency/" + path[5:]}) if is_known else Reply(status=404)
        if prime := self.aliases.get(unquote(path.removeprefix("/agency/"))):
            return Reply(status=301, headers={"Location": f"/agency/{prime}"})
        if path.startswith("/agency/"):
            return Reply(self.papers[unquote(path[8:]).lower()], headers={"Content-Type": CSL})
        if path == "/wayback/cdx/search/cdx":
            return self.index(query)
        if found := re.fullmatch(r"/wayback/web/(\d{14})id_/(.+)", request.target):
            return Reply(next(capture[3] for capture in self.captures[found[2]] if capture[0] == found[1]))
        return Reply(self.files[path]) if path in self.files else Reply(status=404)

    def search(self, query: dict[str, str]) -> Reply:
        if "q" in query:
            isbns = query["q"].removeprefix("isbn:(").removesuffix(")").split(" OR ")
            found = [edition for number, edition in self.editions.items() if isbn(number) in isbns]
        else:
            found = [edition for edition in self.editions.values() if query["title"].lower() in edition.title.lower()]
        docs = [edition.document(query["fields"].split(",")) for edition in found]
        return Reply({"numFound": len(docs), "start": 0, "numFoundExact": True, "docs": docs[: int(query["limit"])]})

    def index(self, query: dict[str, list[str]]) -> Reply:
        url = query["url"][0]
        rows = [["key", stamp, url, kind, status, "D", "1"] for stamp, kind, status, _ in self.captures.get(url, [])]
        for rule in query["filter"]:
            name, pattern = rule.lstrip("!").split(":")
            rows = [row for row in rows if bool(re.fullmatch(pattern, row[CDX_COLUMNS.index(name)])) != ("!" in rule)]
        return Reply([CDX_COLUMNS, *rows[int(query["limit"][0]) :]] if rows else [])

    def handle_error(self, *arguments: object) -> None:
        """A test that kills hbsite breaks its connection; any other fault shows as an unanswered request."""


class Handler(BaseHTTPRequestHandler):
    server: WebServices
    # One write for a whole reply.
    wbufsize = -1

    def do_GET(self) -> None:
        request = Request(self.path, dict(self.headers), time.monotonic())
        self.server.requests.append(request)
        reply = self.server.interfere(self.path) or self.server.answer(request)
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        for name, value in (reply.headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, *arguments: object) -> None:
        pass
