"""Runs hbsite in a folder, and reads what it leaves there."""

import io
import json
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

REPOSITORY = Path(__file__).resolve().parents[2]
REGISTER = ".hbsite/v1/register"
# A test must see the same output on a CI runner as anywhere else.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in ("GITHUB_ACTIONS", "SOURCE_DATE_EPOCH")}

# Root may read and write anything, unless it gives up these two capabilities.
OBEYING_PERMISSIONS = (
    ("setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all") if os.geteuid() == 0 else ()
)


@dataclass
class Folder:
    path: Path
    # A command that runs hbsite.
    launcher: tuple[str, ...] = ()

    @property
    def public(self) -> Path:
        return self.path / "Public"

    def write(self, name: str, content: str | bytes | list) -> None:
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        content = json.dumps(content, indent=1) if isinstance(content, list) else content
        file.write_bytes(content.encode() if isinstance(content, str) else content)

    def start(self, *words: str | Path, **variables: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [*self.launcher, os.environ["HBSITE_BINARY"], *words],
            cwd=self.path,
            env=ENVIRONMENT | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *words: str | Path, status: int = 0, **variables: str) -> tuple[str, str]:
        """Gives standard output and standard error."""
        process = self.start(*words, **variables)
        output, errors = process.communicate(timeout=300)
        assert process.returncode == status, errors
        return output, errors

    def build(self, *words: str | Path, status: int = 0, **variables: str) -> tuple[str, str]:
        return self.run("build", "--offline", *words, status=status, **variables)

    def books(self) -> list[dict]:
        return json.loads((self.public / "library.json").read_text())

    def clean_build(self, *words: str) -> dict[str, bytes | None]:
        """What a copy of this site gives with no earlier output, and no cache but its books' former ids."""
        with tempfile.TemporaryDirectory() as folder:
            copy = Folder(Path(folder) / "copy")
            shutil.copytree(self.path, copy.path, ignore=shutil.ignore_patterns("Public", ".hbsite"))
            if (self.path / REGISTER).exists():
                shutil.copytree(self.path / REGISTER, copy.path / REGISTER)
            copy.build(*words)
            return snapshot(copy.public)


def snapshot(folder: Path) -> dict[str, bytes | None]:
    """Every file's bytes and every folder, hidden ones too."""
    return {str(path.relative_to(folder)): path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}


def differences(left: dict[str, bytes | None], right: dict[str, bytes | None]) -> list[str]:
    return sorted(name for name in left.keys() | right.keys() if left.get(name, False) != right.get(name, False))


def picture(colour: tuple[int, int, int]) -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (60, 90), colour).save(file, "PNG")
    return file.getvalue()


def is_qr_code_of(link: str, printed: list[str]) -> bool:
    drawn = [line for line in printed if set(line) <= set(" ▀▄█")]
    rows = ["".join("##" if block in inked else "  " for block in line) for line in drawn for inked in ("▀█", "▄█")]
    expected = subprocess.check_output(["qrencode", "--8bit", "--type=ASCII", "--output=-", link], text=True)
    return rows[:-1] == expected.splitlines()


def numbered_books(count: int, edition: str = "") -> list[dict]:
    return [
        {
            "title": f"Book {number}",
            "authors": f"Author {number % 40}",
            "tags": f"tag {number % 7}, {edition or 'plain'} {number % 3}",
            "notes": f"{edition} note {number}",
            "pdf_url": f"https://books.example/{number}.pdf",
        }
        for number in range(count)
    ]
