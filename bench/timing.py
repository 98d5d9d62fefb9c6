"""Times one program's builds of one site."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.cpu_seconds / self.seconds:.1f} cores, {self.megabytes:.0f} MB"


def typical(runs: Sequence[Run]) -> Run:
    """The median times, and the highest memory."""
    seconds, cpu_seconds, megabytes = zip(*runs, strict=True)
    return Run(statistics.median(seconds), statistics.median(cpu_seconds), max(megabytes))


@dataclass
class Site:
    """A child's peak memory starts from its parent's, so nothing here loads a large file."""

    folder: Path
    command: list[str]
    catalog: Path
    generated: list[str]
    # Whether a limit may refuse the site, with exit status 1.
    may_be_refused: bool = False

    def build(self, *flags: str) -> Run:
        start = time.perf_counter()
        errors = subprocess.DEVNULL if self.may_be_refused else None
        _, status, usage = os.wait4(subprocess.Popen([*self.command, *flags], cwd=self.folder, stderr=errors).pid, 0)
        if status and not (self.may_be_refused and os.waitstatus_to_exitcode(status) == 1):
            sys.exit(f"{self.command[0]} failed")
        return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)

    def clean(self) -> None:
        for name in self.generated:
            shutil.rmtree(self.folder / name, ignore_errors=True)
        os.sync()

    def build_cold(self, *flags: str) -> Run:
        self.clean()
        return self.build(*flags)

    def build_with_a_note_edited(self) -> Run:
        with self.catalog.open("r+b") as file:
            file.seek(file.read(4096).index(b'"notes": "') + len(b'"notes": "'))
            first = file.read(1).decode(errors="ignore")
            file.seek(-1, os.SEEK_CUR)
            file.write(b"QQ" if not first else b"Z" if first == "Q" else b"Q")
        return self.build()


def run_cases(description: str, names: list[str], measure: Callable[[str, str, Path, int], str], runs: int) -> None:
    """Reads the command line, and prints what `measure` makes of each case, the binary, a new folder and the runs."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("hbsite", type=os.path.abspath)
    parser.add_argument("cases", nargs="*", help=f"any of {', '.join(names)} (default: all)")
    parser.add_argument("--runs", type=int, default=runs)
    parser.add_argument("--ram", default="/dev/shm")
    args = parser.parse_intermixed_args()
    if unknown := set(args.cases) - set(names):
        parser.error(f"there is no case {min(unknown)}")
    for name in args.cases or names:
        with tempfile.TemporaryDirectory(dir=args.ram) as folder:
            print(f"{name}: {measure(name, args.hbsite, Path(folder), args.runs)}", flush=True)
