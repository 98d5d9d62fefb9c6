"""Scripts that run before a real program, so that a test can fail it or hold it up."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def stand_in(folder: Path, program: str, script: str) -> str:
    """A search path on which a script runs before the real program."""
    (folder / "bin").mkdir(exist_ok=True)
    (folder / "bin" / program).write_text(f'#!/bin/sh\n{script}\nexec {shutil.which(program)} "$@"\n')
    (folder / "bin" / program).chmod(0o755)
    return f"{folder / 'bin'}:{os.environ['PATH']}"


class Pause:
    """On its search `path`, a program waits the first time that its arguments hold a word."""

    def __init__(self, folder: Path, program: str, word: str) -> None:
        self.pipe = folder / "pause"
        os.mkfifo(self.pipe)
        script = f'case "$*" in *{word}*) mkdir {self.pipe}.once 2>/dev/null && cat {self.pipe};; esac'
        self.path = stand_in(folder, program, script)

    @contextmanager
    def reached(self) -> Iterator[None]:
        """Begins once the program is waiting, which goes on at the end."""
        with self.pipe.open("w"):
            yield
