"""What a private site costs, against the same library in public."""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

from catalog_edits import edited
from harness import HERE, Bench
from rebuilds import stamps, written_since
from timing import Site


def make_private(bench: Bench, site: Site) -> str:
    """Gives the passphrase."""
    command = [bench.hbsite, "passphrase", "add", "bench", "--json"]
    return json.loads(subprocess.check_output(command, cwd=site.folder))["passphrase"]


def unlocking_bytes(public: Path, passphrase: str) -> tuple[int, int]:
    """What the unlock page loads, and then the front page with its styles and scripts. Nothing is compressed."""
    # Not at the top, where its libraries would count towards the peak memory of every build.
    sys.path.append(str(HERE.parent / "Tests/Samples"))
    import opener

    key = opener.edition_key(public, passphrase)
    assets = re.findall(r'(?:href|src)="(assets/[^"]+)"', opener.read(public, key, "index.html").decode())
    entry = [public / name for name in ("unlock.html", "unlock.json", "service-worker.js")]
    front = [opener.location(public, key, path) for path in {"index.html", *assets}]
    return sum(file.stat().st_size for file in entry), sum(file.stat().st_size for file in front)


def upload(site: Site) -> list[int]:
    """Builds, and gives the size of each file that was written."""
    before = stamps(site.folder / "Public")
    site.build()
    return list(written_since(before, site.folder / "Public").values())


def large_files(bench: Bench) -> None:
    site = bench.ours(10, name="large")
    make_private(bench, site)
    recording, piece = site.folder / "Content/books/Recording.wav", random.Random(1).randbytes(1 << 20)
    recording.parent.mkdir()
    for megabytes in (50, 1000):
        with recording.open("wb") as file:
            file.writelines([b"RIFF\0\0\0\0WAVE", *[piece] * megabytes])
        print(f"With a file of {megabytes} MiB: {site.build_cold()}")
    site.clean()
    recording.unlink()


def private(bench: Bench) -> None:
    large_files(bench)
    sites = [bench.ours(10_000), bench.ours(10_000, name="private")]
    passphrase = make_private(bench, sites[1])
    public, encrypted = bench.repeat(*(site.build_cold for site in sites))
    print(f"Cold: public {public}; private {encrypted}; {encrypted.seconds / public.seconds:.2f} times as long")
    # The catalog is read again, and found to be the same.
    sites[1].catalog.touch()
    print(f"Unchanged: {len(upload(sites[1]))} files written")
    for turn in range(bench.runs):
        for site in sites:
            site.catalog.write_text(edited(site.catalog, "added", turn))
        public, encrypted = (sum(upload(site)) for site in sites)
        print(f"One book added: public {public:,} bytes; private {encrypted:,}; {encrypted / public:.2f} times")
    entry, front = unlocking_bytes(sites[1].folder / "Public", passphrase)
    print(f"Unlocking: {entry:,} bytes, and {front:,} for the front page")
