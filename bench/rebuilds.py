"""What a build costs after one change."""

import itertools
import re
import shutil
import statistics
import subprocess
from pathlib import Path

from catalog_edits import EDITS, edited
from harness import Bench, make_media
from timing import Run, Site


def stamps(folder: Path) -> dict[Path, tuple[int, int]]:
    """Each file's inode and size. hbsite replaces a file by renaming, so one that is written has a new inode."""
    return {
        file: (status.st_ino, status.st_size)
        for file in folder.rglob("*")
        if file.is_file() and (status := file.stat())
    }


def written_since(before: dict[Path, tuple[int, int]], folder: Path) -> dict[Path, int]:
    """With their sizes."""
    return {file: stamp[1] for file, stamp in stamps(folder).items() if before.get(file) != stamp}


def rebuild_by_hugo(hugo: Site, like: Site) -> float:
    shutil.copyfile(like.catalog, hugo.catalog)
    return hugo.build().seconds


def report(times: dict[str, list[float]], hugo: list[float], files: dict[str, list[int]] | None = None) -> None:
    rival = statistics.median(hugo)
    print(f"Hugo's rebuild: {rival:.2f} s")
    for kind, seconds in times.items():
        ours = statistics.median(seconds)
        counts = f"; {min(files[kind])} to {max(files[kind])} files written" if files else ""
        print(f"one book {kind}: {ours:.3f} s; {rival / ours:.1f} times as fast{counts}")


def edits(bench: Bench) -> None:
    site = bench.ours(10_000)
    hugo, output = bench.theirs(site), site.folder / "Public"
    for each in site, hugo:
        each.build()
    times: dict[str, list[float]] = {kind: [] for kind in EDITS}
    files: dict[str, list[int]] = {kind: [] for kind in EDITS}
    rival = []
    for turn in range(bench.runs):
        for kind in EDITS:
            before = stamps(output)
            site.catalog.write_text(edited(site.catalog, kind, turn))
            times[kind].append(site.build().seconds)
            files[kind].append(len(written_since(before, output)))
        rival.append(rebuild_by_hugo(hugo, like=site))
    report(times, rival, files)


def rendering_seconds(site: Site) -> float:
    """The step that holds the indexing of text."""
    done = subprocess.run([*site.command, "--timings"], cwd=site.folder, capture_output=True, text=True, check=True)
    return float(re.search(r"([\d.]+) ms +render", done.stdout + done.stderr)[1]) / 1000


def text(bench: Bench) -> None:
    site = bench.ours(100)
    books, index = site.folder / "Content/books", site.folder / "Public/search"
    # 50,000 pages, and about as many passages.
    make_media("long-pdfs", 501, books)
    make_media("epubs", 125, books)
    spare = (books / "500.pdf").rename(site.folder / "spare.pdf")
    cold = rendering_seconds(site)
    size = sum(size for _, size in stamps(index).values())
    site.build()
    turns = itertools.count()

    def with_a_book_retitled() -> Run:
        site.catalog.write_text(edited(site.catalog, "retitled", next(turns)))
        return site.build()

    before = stamps(index)
    unchanged, edit = bench.repeat(site.build, with_a_book_retitled)
    rewritten = sum(written_since(before, index).values())
    print(f"unchanged {unchanged}; one catalog edit {edit}; {edit.seconds / unchanged.seconds:.1f} times as long")
    print(f"{bench.runs} edits rewrote {rewritten / 1e6:.2f} MB of an index of {size / 1e6:.0f} MB")
    before = stamps(index)
    spare.rename(books / "500.pdf")
    added = rendering_seconds(site)
    share = sum(written_since(before, index).values()) / size
    print(f"one file added: rendering takes {added:.2f} s, {added / cold:.0%} of a cold build's {cold:.2f} s")
    print(f"it rewrites {share:.0%} of the index")


def restored(bench: Bench) -> None:
    site = bench.ours(50, "covers")
    make_media("covers", 50, site.catalog.parent / "covers")
    make_media("pdfs", 50, site.folder / "Content/books")
    make_media("epubs", 10, site.folder / "Content/books/novels")
    cold = site.build()
    checkout = bench.work / "checkout"
    shutil.copytree(site.folder, checkout, ignore=shutil.ignore_patterns("Public"), copy_function=shutil.copyfile)
    cache = checkout / ".hbsite/v1"
    before = stamps(cache)
    again = Site(checkout, site.command, checkout / "Content/catalog.json", []).build()
    folders = {file.relative_to(cache).parts[0] for file in written_since(before, cache)}
    print(f"cold {cold}; with only the cache {again}; the cache changed only in: {', '.join(sorted(folders))}")
