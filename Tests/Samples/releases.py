"""Site folders as earlier releases left them: their templates, cache and output.

`browser-storage.json` in each holds a visitor's local storage, less the keys' prefix, and `reading-data.json` in the
later ones their export.
"""

import tarfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "Fixtures/released"
RELEASES = sorted(path.name.removesuffix(".tar.gz") for path in FOLDER.glob("*.tar.gz"))


def unpack_release(release: str, folder: Path) -> Path:
    with tarfile.open(FOLDER / f"{release}.tar.gz") as archive:
        archive.extractall(folder)
    return folder
