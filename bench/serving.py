"""What an edit costs under `hbsite serve`, from saving a file to being served the new page."""

import http.client
import json
import re
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from catalog_edits import EDITS, edited
from harness import Bench
from rebuilds import rebuild_by_hugo, report
from timing import Site


@dataclass
class Server:
    process: subprocess.Popen[str]
    connection: http.client.HTTPConnection

    def get(self, path: str) -> bytes:
        self.connection.request("GET", path)
        return self.connection.getresponse().read()

    def save(self, file: Path, text: str, page: str, expected: str = "") -> tuple[float, float]:
        """The seconds until the page is served from the new build, and until the whole site is written."""
        build = self.get("/.preview/news")
        # In one step, or the time might be that of refusing half a file.
        (draft := file.with_name(".draft")).write_text(text)
        start = time.perf_counter()
        draft.replace(file)
        while (news := self.get("/.preview/news")) == build:
            time.sleep(0.002)
        if news.splitlines()[1:] or expected.encode() not in self.get(page):
            raise RuntimeError(f"{page} does not show the edit")
        served = time.perf_counter()
        next(line for line in self.process.stdout if line.startswith("Built"))
        return served - start, time.perf_counter() - start

    @property
    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) / 1024


@contextmanager
def serving(bench: Bench, site: Site) -> Iterator[Server]:
    command = [bench.hbsite, "serve", "--port", "0", *(word for word in site.command[2:] if word != "--quiet")]
    with subprocess.Popen(command, cwd=site.folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = next(found for line in process.stdout if (found := re.search(r"http://([^/]+)/", line)))
            yield Server(process, http.client.HTTPConnection(address[1]))
        finally:
            process.terminate()


def catalog_edits(bench: Bench) -> None:
    site = bench.ours(10_000)
    hugo = bench.theirs(site)
    hugo.build()
    times: dict[str, list[tuple[float, float]]] = {kind: [] for kind in EDITS}
    rival = []
    with serving(bench, site) as server:
        for turn in range(bench.runs):
            for kind in EDITS:
                times[kind].append(server.save(site.catalog, edited(site.catalog, kind, turn), "/index.html"))
            rival.append(rebuild_by_hugo(hugo, like=site))
    report({kind: [served for served, _ in runs] for kind, runs in times.items()}, rival)
    print(
        f"the whole site is written after {statistics.median(run[1] for runs in times.values() for run in runs):.3f} s"
    )


def own_files(bench: Bench) -> None:
    for books in 10_000, 100_000:
        site = bench.ours(books)
        (notes := site.folder / "Content/notes").mkdir()
        with serving(bench, site) as server:
            book = json.loads(server.get("/library.json"))[books // 2]["id"]
            for name, file, text in [
                ("a note", notes / f"{book}.md", "{}"),
                ("edits.yaml", site.folder / "Content/edits.yaml", f"{book}:\n  subtitle: {{}}\n"),
            ]:
                words = [f"{name} {turn}" for turn in range(bench.runs)]
                runs = [server.save(file, text.format(word), f"/books/{quote(book)}.html", word) for word in words]
                served, written = map(statistics.median, zip(*runs, strict=True))
                print(f"{books:,} books, {name}: served after {served:.3f} s; all written after {written:.3f} s")


def memory(bench: Bench) -> None:
    site = bench.ours(10_000)
    kinds = list(EDITS)
    with serving(bench, site) as server:
        for turn in range(1000):
            server.save(site.catalog, edited(site.catalog, kinds[turn % len(kinds)], turn), "/index.html")
            if turn in (0, 99, 999):
                print(f"after edit {turn + 1:,}: {server.megabytes:.0f} MB")
