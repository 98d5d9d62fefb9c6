"""Measures search: run.py [books] [views] [pages] [novels] [edits] [pagefind]."""

import itertools
import json
import os
import random
import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from asking import ask_in_box, ask_on_page, ask_pagefind, open_view, time_keystrokes
from epubs import text_epub
from make_catalog import SYLLABLES, make_catalog
from measuring import Run, describe_changes, describe_folder, run, spread, visiting
from pdfs import text_pdf

QUERY_COUNT = 30
# The script and the index of each program.
OUR_FILES = r"/Public/(search/|assets/search[.-])"
PAGEFINDS_FILES = "/Public/pagefind/"


def run_build(site: Path) -> Run:
    return run(os.environ["HBSITE_BINARY"], "build", "--site", site, "--offline")


def build(site: Path, label: str) -> None:
    print(f"  {label}: {run_build(site)}")


def report_indexing(site: Path) -> None:
    unchanged = run_build(site)
    shutil.rmtree(site / "Public/search")
    print(f"  indexing: {run_build(site).cpu_seconds - unchanged.cpu_seconds:.2f} s of CPU")


def queries_from(texts: list[str]) -> list[str]:
    """Two neighbouring words from each of some texts, and last the two commonest words of all."""
    rng = random.Random(1)
    samples = [re.findall(r"[^\W\d]+", text.lower()) for text in rng.sample(texts, min(len(texts), 2000))]
    queries = [" ".join(rng.choice(list(itertools.pairwise(words)))) for words in samples[: QUERY_COUNT - 1]]
    commonest = Counter(itertools.chain(*samples)).most_common(2)
    return [*queries, " ".join(word for word, _ in commonest)]


def write_catalog(site: Path, count: int) -> list[str]:
    """Returns queries for it."""
    books = make_catalog(count)
    (site / "Content/catalog.json").write_text(json.dumps(books, ensure_ascii=False))
    return queries_from([book["title"] for book in books])


def report_queries(site: Path, queries: list[str]) -> None:
    report_indexing(site)
    print(f"  index: {describe_folder(site / 'Public/search')}")
    with visiting(site / "Public") as visits:
        print(f"  cold query in the box: {visits.describe_cold_queries(queries, ask_in_box, OUR_FILES)}")
        print(f"  cold query on the page: {visits.describe_cold_queries(queries, ask_on_page, OUR_FILES)}")
        with visits.first_visit() as page:
            print(f"  keystroke to results: {spread(time_keystrokes(page, queries), 'ms')}")


def books(site: Path) -> None:
    """100,000 books"""
    queries = write_catalog(site, 100_000)
    build(site, "whole build")
    report_queries(site, queries)


def views(site: Path) -> None:
    """100,000 books with years, dates, ratings and statuses: all that a sorted or filtered view loads"""
    rng = random.Random(2)
    catalog = make_catalog(100_000)
    for book in catalog:
        book |= {
            "year": rng.randint(1900, 2025),
            "rating": rng.randint(1, 5),
            "status": rng.choice(["read", "to-read"]),
        }
        book["added"] = f"{rng.randint(2010, 2025)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
    (site / "Content/catalog.json").write_text(json.dumps(catalog, ensure_ascii=False))
    build(site, "whole build")
    tags = [tag for tag, _ in Counter(book["tags"].split(", ")[0] for book in catalog).most_common()]
    requests = [f"sort={order}" for order in ["title", "-title", "author", "-year", "-added", "-rating"]]
    for tag in tags[0], tags[50]:
        requests += [f"q=tag:{tag}&sort=title", f"q=tag:{tag}+-status:read+rating:4..&sort=-added"]
    with visiting(site / "Public") as visits:
        for request in [*requests, "q=year:1990..1999&sort=author"]:
            print(f"  {request}: {visits.describe_cold_queries([request], open_view, '/Public/')}")


def volumes(count: int, length: int) -> Iterator[list[str]]:
    """Texts of `length` pages, with 300 words a page out of 300,000."""
    rng = random.Random(0)
    words = sorted(("".join(rng.choices(SYLLABLES, k=rng.randint(1, 6))) for _ in range(600_000)), key=len)
    words = list(dict.fromkeys(words))[:300_000]
    weights = list(itertools.accumulate(1 / (rank + 3) for rank in range(len(words))))
    for _ in range(count):
        lines = [" ".join(rng.choices(words, cum_weights=weights, k=10)) for _ in range(length * 30)]
        yield ["\n".join(lines[start : start + 30]) for start in range(0, len(lines), 30)]


def report_texts(site: Path, files: Iterator[tuple[str, bytes, str]]) -> None:
    """Takes each file's name, its content and a sample of its text."""
    (site / "Content/books").mkdir()
    samples = []
    for name, content, sample in files:
        last = site / "Content/books" / name
        last.write_bytes(content)
        samples.append(sample)
    last.rename(site / "last")
    build(site, "first build, which extracts the text")
    shutil.rmtree(site / "Public")
    build(site, "build from cached text")
    (site / "last").rename(last)
    print(f"  it rewrote {describe_changes(site / 'Public/search', lambda: build(site, 'one file added'))}")
    queries = queries_from(samples)
    report_queries(site, queries)
    lines = [sample.splitlines()[0].split() for sample in samples[:QUERY_COUNT]]
    phrases = [f'"{words}"' for words in [*(" ".join(line[:4]) for line in lines), queries[-1]]]
    with visiting(site / "Public") as visits:
        print(f"  cold phrase on the page: {visits.describe_cold_queries(phrases, ask_on_page, OUR_FILES)}")


def pages(site: Path) -> None:
    """100,000 pages: 400 PDFs"""
    report_texts(site, ((f"Volume {n}.pdf", text_pdf(texts), texts[0]) for n, texts in enumerate(volumes(400, 250))))


def novels(site: Path) -> None:
    """1,000 EPUBs of 90,000 words, in 30 chapters"""

    def novel(number: int, texts: list[str]) -> tuple[str, bytes, str]:
        chapters = ["\n".join(texts[start : start + 10]) for start in range(0, len(texts), 10)]
        return f"Novel {number}.epub", text_epub(f"Novel {number}", chapters), texts[0]

    report_texts(site, itertools.starmap(novel, enumerate(volumes(1000, 300))))


def edits(site: Path) -> None:
    """10,000 books, and what search rewrites when one changes"""
    catalog = [book | {"id": f"book-{number}"} for number, book in enumerate(make_catalog(10_000))]

    def rebuild() -> None:
        (site / "Content/catalog.json").write_text(json.dumps(catalog, ensure_ascii=False))
        run_build(site)

    rebuild()
    for _ in range(5):
        book = catalog.pop(0)
        print(f"  removed: {describe_changes(site / 'Public/search', rebuild)}")
        catalog.append(book)
        changes = {"added": {}, "retitled": {"title": "Maps"}, "retagged": {"tags": "maps"}, "rated": {"rating": "4"}}
        for label, fields in changes.items():
            book.update(fields)
            print(f"  {label}: {describe_changes(site / 'Public/search', rebuild)}")


def pagefind(site: Path) -> None:
    """10,000 books, beside Pagefind"""
    queries = write_catalog(site, 10_000)
    build(site, "whole build")
    report_queries(site, queries)
    options = ["--site", site / "Public", "--glob", "books/*.html", "--root-selector", "article.book"]
    print(f"  Pagefind: {run(sys.executable, '-m', 'pagefind', *options)}")
    print(f"  its index: {describe_folder(site / 'Public/pagefind')}")
    with visiting(site / "Public") as visits:
        print(f"  its cold query: {visits.describe_cold_queries(queries, ask_pagefind, PAGEFINDS_FILES)}")


def main() -> None:
    cases = {case.__name__: case for case in [books, views, pages, novels, edits, pagefind]}
    if not set(sys.argv[1:]) <= set(cases):
        sys.exit(__doc__)
    for name in sys.argv[1:] or cases:
        print(cases[name].__doc__, flush=True)
        with tempfile.TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as folder:
            (Path(folder) / "Content").mkdir()
            cases[name](Path(folder))


if __name__ == "__main__":
    main()
