#!/usr/bin/env python3
"""Time Kindle books against the same books as EPUB, and each format at one size and at ten times that."""

import random
import subprocess
import sys
import zipfile
from collections.abc import Callable
from io import BytesIO
from itertools import accumulate
from pathlib import Path

from timing import Site, run_cases, typical

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "Tests/Samples"))
import book_formats as make
from epubs import markup_epub

WORDS = ["".join(random.Random(n).choices("etaoinshrdlucmfw", k=2 + n % 8)) for n in range(20_000)]
WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))


def chapters(count: int, seed: int = 0) -> list[list[str]]:
    """Each has 40 paragraphs of 100 words, so that 20 make a novel."""
    choose = random.Random(seed).choices
    return [[" ".join(choose(WORDS, cum_weights=WEIGHTS, k=100)) for _ in range(40)] for _ in range(count)]


def as_html(text: list[list[str]]) -> list[str]:
    return ["".join(f"<p>{paragraph}</p>" for paragraph in chapter) for chapter in text]


def as_fb2(text: list[list[str]]) -> bytes:
    return make.fb2("<body>" + "".join(f"<section>{chapter}</section>" for chapter in as_html(text)) + "</body>")


def as_comic(text: list[list[str]]) -> bytes:
    make.Image.effect_noise((600, 900), 64).save(page := BytesIO(), "JPEG")
    return make.tarred({f"{number}.jpg": page.getvalue() for number in range(2 * len(text))})


GROWTH: dict[str, Callable[[list[list[str]]], bytes]] = {
    "mobi": lambda text: make.mobi("Novel", as_html(text)),
    "fb2": as_fb2,
    "txt": lambda text: "\n\n".join(f"Chapter {n}\n\n" + "\n\n".join(c) for n, c in enumerate(text)).encode(),
    "docx": lambda text: make.docx("".join(make.word_paragraph(p) for chapter in text for p in chapter)),
    "odt": lambda text: make.odt("".join(f"<text:p>{p}</text:p>" for chapter in text for p in chapter)),
    "djvu": lambda text: make.djvu(["\\n".join(c[start : start + 4]) for c in text for start in range(0, 40, 4)]),
    "cbt": as_comic,
    "mp3": lambda text: make.mp3(10_000 * len(text), tuple((n * 26_000, c[0][:40]) for n, c in enumerate(text))),
}


def new_site(folder: Path, hbsite: str) -> Site:
    (folder / "Content/books").mkdir(parents=True)
    (folder / "hbsite.yaml").write_text("formats: [docx, odt, txt]")
    return Site(folder, [hbsite, "build", "--quiet", "--offline", "--strict"], folder, ["Public", ".hbsite"])


def kindle_against_epub(hbsite: str, work: Path, runs: int, count: int = 200) -> str:
    kindle, epub = sites = [new_site(work / name, hbsite) for name in ("mobi", "epub")]
    for number in range(count):
        title, text = f"Novel {number}", as_html(chapters(20, number))
        (kindle.folder / f"Content/books/{number}.mobi").write_bytes(make.mobi(title, text))
        (work / "stored.epub").write_bytes(markup_epub(title, text))
        with (
            zipfile.ZipFile(work / "stored.epub") as stored,
            zipfile.ZipFile(epub.folder / f"Content/books/{number}.epub", "w", zipfile.ZIP_DEFLATED) as packed,
        ):
            for name in stored.namelist():
                packed.writestr(name, stored.read(name))
    ours, theirs = map(typical, zip(*([site.build_cold() for site in sites] for _ in range(runs)), strict=True))
    trace = ["strace", "--follow-forks", "--trace=open,openat", "--output", work / "trace"]
    subprocess.run([*trace, *kindle.command], cwd=kindle.folder, check=True)
    opened = (work / "trace").read_text().count('.mobi"')
    ratio = ours.seconds / theirs.seconds
    return f"{count} as MOBI {ours}; as EPUB {theirs}; {ratio:.2f} times as long; a rebuild opens {opened}"


def growth(ending: str, hbsite: str, work: Path, runs: int) -> str:
    sites = [new_site(work / str(count), hbsite) for count in (20, 200)]
    for site in sites:
        (site.folder / f"Content/books/a.{ending}").write_bytes(GROWTH[ending](chapters(int(site.folder.name))))
    small, large = map(typical, zip(*([site.build_cold() for site in sites] for _ in range(runs)), strict=True))
    return f"usual {small}; tenfold {large}; {large.seconds / small.seconds:.1f} times as long"


def measure(name: str, hbsite: str, folder: Path, runs: int) -> str:
    return kindle_against_epub(hbsite, folder, runs) if name == "kindle" else growth(name, hbsite, folder, runs)


if __name__ == "__main__":
    run_cases(__doc__, ["kindle", *GROWTH], measure, runs=3)
