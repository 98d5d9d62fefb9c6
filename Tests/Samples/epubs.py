"""Writes the smallest EPUBs that hold real text."""

import io
import zipfile
from html import escape

CONTAINER = (
    '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>'
)


def text_epub(title: str, chapters: list[str], author: str = "") -> bytes:
    """A chapter for each string, and a paragraph for each of its lines. Equal arguments give equal bytes."""
    bodies = ["".join(f"<p>{escape(line)}</p>" for line in chapter.splitlines()) for chapter in chapters]
    return markup_epub(title, bodies, author=author)


def markup_epub(title: str, chapters: list[str], style: str = "", direction: str = "ltr", author: str = "") -> bytes:
    """Each chapter is the XHTML of a body. Their files are 0.xhtml, 1.xhtml and so on."""
    numbers = range(len(chapters))
    items = "".join(f'<item id="c{n}" href="{n}.xhtml" media-type="application/xhtml+xml"/>' for n in numbers)
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    creator = f"<dc:creator>{escape(author)}</dc:creator>" if author else ""
    members = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": CONTAINER,
        "book.opf": '<package xmlns="http://www.idpf.org/2007/opf" version="3.0">'
        f'<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{escape(title)}</dc:title>'
        f"{creator}</metadata>"
        f'<manifest>{items}</manifest><spine page-progression-direction="{direction}">{spine}</spine></package>',
    }
    for number, chapter in enumerate(chapters):
        members[f"{number}.xhtml"] = (
            '<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">'
            f"<head><style>{escape(style)}</style></head><body>{chapter}</body></html>"
        )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in members.items():
            archive.writestr(zipfile.ZipInfo(name), text)
    return file.getvalue()
