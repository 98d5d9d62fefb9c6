"""What a private site costs, against the same library in public."""

import random
import subprocess

from catalog_edits import edited
from harness import Bench
from rebuilds import stamps, written_since
from timing import Site


def make_private(bench: Bench, site: Site) -> Site:
    command = [bench.hbsite, "passphrase", "add", "bench", "--json"]
    subprocess.run(command, cwd=site.folder, check=True, stdout=subprocess.DEVNULL)
    return site


def upload(site: Site) -> list[int]:
    """Builds, and gives the size of each file that was written."""
    before = stamps(site.folder / "Public")
    site.build()
    return list(written_since(before, site.folder / "Public").values())


def large_files(bench: Bench) -> None:
    site = make_private(bench, bench.ours(10, name="large"))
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
    sites = [bench.ours(10_000), make_private(bench, bench.ours(10_000, name="private"))]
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
