"""Writes small books in the formats other than EPUB and PDF."""

import base64
import io
import struct
import subprocess
import tarfile
import tempfile
import zipfile
from html import escape
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

AUDIO = Path(__file__).resolve().parents[1] / "Fixtures/audio"
OFFICE = "http://schemas.openxmlformats.org"
ODF = "urn:oasis:names:tc:opendocument:xmlns"
FILEPOS = "<a filepos=%010d>"


def zipped(members: dict[str, str | bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return file.getvalue()


def tarred(members: dict[str, bytes], compression: str = "", encoding: str = "utf-8") -> bytes:
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode=f"w:{compression}", format=tarfile.GNU_FORMAT, encoding=encoding) as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return file.getvalue()


def mobi(title: str, chapters: list[str], author: str = "", cover: bytes = b"", drm: bool = False) -> bytes:
    """Mobipocket 6. Each chapter is HTML, and a last page links to them all as "Part 1" and so on."""
    head = b'<html><head><guide><reference type="toc" title="Contents" filepos=%010d /></guide></head><body>'
    text, starts = bytearray(head % 0), []
    for chapter in chapters:
        starts.append(len(text))
        text += chapter.encode() + b"<mbp:pagebreak/>"
    text[: len(head % 0)] = head % len(text)
    links = "".join(f"<p>{FILEPOS % start}Part {number}</a></p>" for number, start in enumerate(starts, 1))
    text += links.encode() + b"</body></html>"
    records = [bytes(text[start : start + 4096]) for start in range(0, len(text), 4096)]

    facts = [(100, author.encode())] * bool(author) + [(201, bytes(4))] * bool(cover)
    extended = b"".join(struct.pack(">II", kind, len(value) + 8) + value for kind, value in facts)
    extended = b"EXTH" + struct.pack(">II", len(extended) + 12, len(facts)) + extended
    first = bytearray(struct.pack(">HHIHHHH", 1, 0, len(text), len(records), 4096, 2 * drm, 0) + b"\xff" * 232)
    struct.pack_into(">4sIIIII", first, 16, b"MOBI", 232, 2, 65001, 1, 6)
    after_text = len(records) + 1
    name_at = len(first) + len(extended)
    struct.pack_into(
        ">13I", first, 80, after_text, name_at, len(title.encode()), 9, 0, 0, 6, after_text, 0, 0, 0, 0, 64
    )
    struct.pack_into(">III", first, 172, 0, 0, 0)
    struct.pack_into(">HHI", first, 192, 1, len(records), 1)
    struct.pack_into(">I", first, 240, 0)
    records = [bytes(first) + extended + title.encode() + bytes(4), *records, *[cover] * bool(cover), b"\xe9\x8e\r\n"]

    table, offset = b"", 80 + 8 * len(records)
    for number, record in enumerate(records):
        table += struct.pack(">II", offset, 2 * number)
        offset += len(record)
    database = b"book".ljust(60, b"\0") + b"BOOKMOBI" + struct.pack(">IIH", 0, 0, len(records))
    return database + table + bytes(2) + b"".join(records)


def fb2(bodies: str, info: str = "", images: dict[str, bytes] | None = None, encoding: str = "utf-8") -> bytes:
    binaries = "".join(
        f'<binary id="{name}" content-type="image/png">{base64.encodebytes(image).decode()}</binary>'
        for name, image in (images or {}).items()
    )
    return (
        f'<?xml version="1.0" encoding="{encoding}"?>'
        '<FictionBook xmlns="http://www.gribuser.ru/xml/fictionbook/2.0" xmlns:l="http://www.w3.org/1999/xlink">'
        f"<description><title-info>{info}</title-info></description>{bodies}{binaries}</FictionBook>"
    ).encode(encoding)


def relationships(*targets: tuple[str, str]) -> str:
    """Each is a type and a target, and gets the id r1, r2 and so on."""
    items = "".join(
        f'<Relationship Id="r{number}" Type="{OFFICE}/officeDocument/2006/relationships/{kind}" Target="{target}"'
        + (' TargetMode="External"/>' if ":" in target else "/>")
        for number, (kind, target) in enumerate(targets, 1)
    )
    return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{items}</Relationships>'


def docx(body: str, title: str = "", comments: str = "", links: tuple[str, ...] = ()) -> bytes:
    """`links` are the addresses of pictures outside it, with the ids r2, r3 and so on."""
    names = f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:r="{OFFICE}/officeDocument/2006/relationships"'
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{OFFICE}/package/2006/content-types">'
            '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            '<Default Extension="xml" ContentType="application/xml"/>'
            f'<Override PartName="/word/document.xml" ContentType="{kind}.document.main+xml"/></Types>',
            "_rels/.rels": relationships(("officeDocument", "word/document.xml")),
            "word/_rels/document.xml.rels": relationships(("comments", "comments.xml"), *(("image", x) for x in links)),
            "word/document.xml": f"<w:document {names}><w:body>{body}</w:body></w:document>",
            "word/comments.xml": f"<w:comments {names}>{comments}</w:comments>",
            "docProps/core.xml": f"<coreProperties><title>{escape(title)}</title></coreProperties>",
        }
    )


def word_paragraph(text: str, style: str = "") -> str:
    settings = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{settings}<w:r><w:t>{escape(text)}</w:t></w:r></w:p>"


def odt(body: str, meta: str = "") -> bytes:
    names = " ".join(f'xmlns:{name}="{ODF}:{name}:1.0"' for name in ("office", "text", "meta", "manifest"))
    names += ' xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xlink="http://www.w3.org/1999/xlink"'
    kind = "application/vnd.oasis.opendocument.text"
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{name}" manifest:media-type="{media_type}"/>'
        for name, media_type in (("/", kind), ("content.xml", "text/xml"), ("meta.xml", "text/xml"))
    )
    return zipped(
        {
            "mimetype": kind,
            "META-INF/manifest.xml": f"<manifest:manifest {names}>{entries}</manifest:manifest>",
            "meta.xml": f"<office:document-meta {names}><office:meta>{meta}</office:meta></office:document-meta>",
            "content.xml": f"<office:document-content {names}><office:body><office:text>{body}</office:text>"
            "</office:body></office:document-content>",
        }
    )


def printed_page(text: str) -> Image.Image:
    page = Image.new("1", (1240, 1754), 1)
    font = ImageFont.truetype("DejaVuSerif.ttf", 36)
    ImageDraw.Draw(page).multiline_text((150, 200), text, font=font, spacing=24)
    return page


def scanned_pdf(pages: list[str]) -> bytes:
    file = io.BytesIO()
    first, *rest = map(printed_page, pages)
    first.save(file, "PDF", resolution=150, save_all=True, append_images=rest)
    return file.getvalue()


def djvu(pages: list[str], script: str = "") -> bytes:
    """Blank pages with a text layer, in ASCII. `script` is run by djvused."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        Image.new("1", (200, 300), 1).save(folder / "page.pbm")
        subprocess.run(["cjb2", "page.pbm", "page.djvu"], cwd=folder, check=True)
        subprocess.run(["djvm", "-c", "book.djvu", *["page.djvu"] * len(pages)], cwd=folder, check=True)
        texts = "".join(
            f'select {number}; set-txt\n(page 0 0 200 300 "{text}")\n.\n'
            for number, text in enumerate(pages, 1)
            if text
        )
        (folder / "script").write_text(f"{texts}select\n{script}")
        subprocess.run(["djvused", "-s", "-f", "script", "book.djvu"], cwd=folder, check=True)
        return (folder / "book.djvu").read_bytes()


def mp3(frames: int = 80, chapters: tuple[tuple[int, str], ...] = (), **tags: str) -> bytes:
    """Silence of 26 ms a frame. The tags are ID3's, such as TIT2, and a chapter is milliseconds and a title."""

    def frame(name: str, content: bytes) -> bytes:
        return struct.pack(">4sIH", name.encode(), len(content), 0) + content

    def text(name: str, value: str) -> bytes:
        return frame(name, b"\1" + value.encode("utf-16"))

    body = b"".join(text(name, value) for name, value in tags.items()) + b"".join(
        frame("CHAP", b"c%d\0" % start + struct.pack(">IIii", start, start + 1, -1, -1) + text("TIT2", title))
        for start, title in chapters
    )
    size = bytes(len(body) >> shift & 127 for shift in (21, 14, 7, 0))
    # At 32 kbit/s a frame has 104.49 bytes, so every other one is padded.
    sound = b"".join(bytes([255, 251, 16 + 2 * (n % 2), 192]) + bytes(100 + n % 2) for n in range(frames))
    return b"ID3\3\0\0" + size + body + sound
