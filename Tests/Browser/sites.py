"""Builds sites with the binary in $HBSITE_BINARY."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]

# By path in the site folder: text, bytes, a file to copy, or a list or dict to write as JSON.
Files = dict[str, str | bytes | Path | list | dict]


@dataclass
class Site:
    folder: Path
    flags: tuple[str, ...] = ()
    log: str = ""

    @property
    def public(self) -> Path:
        return self.folder / "Public"

    def build(self, files: Files) -> "Site":
        """Writes the files over what is there and builds, with no request."""
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(as_bytes(content))
        self.log = self.run("build", "--offline", *self.flags).stderr
        return self

    def run(self, *words: str) -> subprocess.CompletedProcess[str]:
        command = [os.environ["HBSITE_BINARY"], *words, "--site", str(self.folder)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stderr
        return result


def as_bytes(content: str | bytes | Path | list | dict) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    if isinstance(content, list | dict):
        content = json.dumps(content, ensure_ascii=False)
    return content.encode() if isinstance(content, str) else content
