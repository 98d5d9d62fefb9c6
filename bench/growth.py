#!/usr/bin/env python3
"""Time each input that could cost more than its size, at full size and at a tenth of it."""

import subprocess
import sys
from pathlib import Path

from timing import Site, run_cases, typical

MAKER = [sys.executable, Path(__file__).resolve().parents[1] / "Tests/Samples/growth.py"]


def measure(name: str, hbsite: str, work: Path, runs: int) -> str:
    folders = work / "small", work / "large"
    for divisor, folder in zip(["10", "1"], folders, strict=True):
        subprocess.run([*MAKER, name, divisor, folder], check=True)
    command = [hbsite, "build", "--quiet", "--offline"]
    sites = [Site(folder, command, folder, ["Public", ".hbsite"], may_be_refused=True) for folder in folders]
    rounds = [[site.build_cold() for site in sites] for _ in range(runs)]
    small, large = map(typical, zip(*rounds, strict=True))
    notes = ["" if (folder / "Public").exists() else " (refused)" for folder in folders]
    # Python removes a tree recursively, and one of these is too deep for that.
    subprocess.run(["rm", "-r", *folders], check=True)
    return f"a tenth {small}{notes[0]}; full {large}{notes[1]}; {large.seconds / small.seconds:.1f} times as long"


if __name__ == "__main__":
    run_cases(__doc__, subprocess.check_output(MAKER, text=True).split(), measure, runs=5)
