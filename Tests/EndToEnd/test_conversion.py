"""EPUBs and CBZs become pages under read/."""

import io
import json
import posixpath
import re
import shutil
import zipfile
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from check_site import problems
from epubs import text_epub
from hostile_epubs import hostile_epub, with_entries
from running import differences, picture, snapshot

NOVEL = text_epub("Novel", ["It was a dark night.", "The rain fell."])


class BookText(HTMLParser):
    """The text of a chapter's page that is the book's."""

    def __init__(self, page):
        super().__init__()
        self.text = ""
        self.feed(page[page.index("<hb-html") : page.index("</hb-html>")])

    def handle_data(self, data):
        self.text += data


def source_text(element):
    """What a reading app shows, with the brackets and commas that MathML's `mfenced` stands for."""
    name = element.tag.rpartition("}")[2]
    if name in ("head", "script", "style", "metadata"):
        return ""
    parts = [source_text(child) + (child.tail or "") for child in element]
    if name != "mfenced":
        return (element.text or "") + "".join(parts)
    separators = "".join(element.get("separators", ",").split())
    inside = "".join((separators[:n][-1:] if n else "") + part for n, part in enumerate(parts))
    return element.get("open", "(") + inside + element.get("close", ")")


def spine(path):
    with zipfile.ZipFile(path) as book:
        name = ElementTree.fromstring(book.read("META-INF/container.xml")).find(".//{*}rootfile").get("full-path")
        package = ElementTree.fromstring(book.read(name))
        for reference in package.iterfind(".//{*}itemref"):
            href = package.find(f".//{{*}}item[@id='{reference.get('idref')}']").get("href")
            content = book.read(posixpath.join(posixpath.dirname(name), unquote(href)))
            yield "" if href.endswith(".jpg") else source_text(ElementTree.fromstring(content))


def test_each_chapter_of_the_real_books_has_the_text_of_its_source(site, data):
    site.build("--catalog", data / "reading", "--strict")
    assert len(site.books()) == 10 and problems(site.public) == []
    for book in site.books():
        folder = (site.public / unquote(book["read_url"])).parent
        files = (folder / f"{number}.html" for number in range(1, len(list(folder.glob("[0-9]*.html"))) + 1))
        parts = ("".join(BookText(file.read_text()).text.split()) for file in files)
        for number, text in enumerate(spine(site.public / unquote(book["files"][0])), 1):
            shown, text = next(parts), "".join(text.split())
            # A very long chapter is cut into several files.
            while len(shown) < len(text):
                shown += next(parts)
            assert shown == text, (book["title"], number)
        assert list(parts) == []
        listed = json.loads((folder / "files.js").read_text().partition("=")[2].rstrip(";\n"))
        assert sorted(listed) == sorted(name for name, content in snapshot(folder).items() if content is not None)
    assert not list(site.public.glob("read/the-waste-land*/res/*.woff"))


def test_a_hostile_book_writes_only_files_that_hbsite_names(site):
    site.write("Content/books/a.epub", hostile_epub("http://127.0.0.1/unused"))
    site.build("--strict")
    names = [name for name, content in snapshot(site.public / "read").items() if content is not None]
    assert all(
        re.fullmatch(r"hostile/((index|\d)\.html|(book|files)\.js|res/[0-9a-f]{16}\.(css|svg))", n) for n in names
    )
    assert not list(site.path.parent.rglob("out.png")) and problems(site.public) == []


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"META-INF/encryption.xml": '<a><CipherReference URI="0.xhtml"/></a>'}, "locked with DRM"),
        ({"rights.xml": "<a/>", "0.xhtml": bytes(range(256)) * 9}, "locked with DRM"),
        ({"0.xhtml": b" " * (33 << 20)}, "unpacks to more than 32 MB"),
        ({f"{n}.txt": "" for n in range(20_000)}, "more than 20,000 files"),
        (None, "damaged or cut short"),
    ],
    ids=["listed DRM", "unlisted DRM", "zip bomb", "many files", "cut short"],
)
def test_a_book_that_cannot_be_converted_stays_a_download_with_one_warning(site, entries, message):
    site.write("Content/books/a.epub", with_entries(NOVEL, entries) if entries else NOVEL[:200])
    for _ in range(2):
        _, errors = site.build()
        assert errors.count("warning:") == 1 and message in errors
    (book,) = site.books()
    assert "read_url" not in book and (site.public / book["files"][0]).is_file()
    assert not (site.public / "read").exists()


def test_a_comic_has_a_page_for_each_image_and_the_first_as_its_cover(site):
    pages = {"p2.png": picture((200, 0, 0)), "p10.png": picture((0, 0, 200))}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as comic:
        for name in sorted(pages):
            comic.writestr(name, pages[name])
    site.write("Content/books/Comic.cbz", file.getvalue())
    site.build("--strict")
    folder = site.public / "read/comic"
    shown = [re.search(r'src="(res/[^"]+)"', (folder / f"{n}.html").read_text())[1] for n in (1, 2)]
    assert [(folder / name).read_bytes() for name in shown] == list(pages.values())
    assert "image_url" in site.books()[0]


def test_a_restored_cache_converts_nothing_and_a_new_edition_replaces_the_old(site):
    site.write("Content/books/a.epub", NOVEL)
    site.build()
    site.build("--prune")
    first = snapshot(site.public)
    (record,) = site.path.glob(".hbsite/*/epub-publication-*/*")
    written = record.stat().st_mtime_ns
    shutil.rmtree(site.public)
    site.write("Content/books/a.epub", NOVEL)
    site.build()
    assert record.stat().st_mtime_ns == written and differences(snapshot(site.public), first) == []

    site.write("Content/books/a.epub", text_epub("Novel", ["Shorter."]))
    site.build()
    assert differences(snapshot(site.public), site.clean_build()) == []


def test_audiences_and_the_setting_keep_books_out_of_read(site):
    site.write("Content/a.epub", NOVEL)
    site.write("Content/b.epub", text_epub("Diary", ["Unmentionable"]))
    books = [{"title": "A", "files": "a.epub"}, {"title": "B", "files": "b.epub", "audience": "family"}]
    site.write("Content/catalog.json", books)
    site.build()
    assert [book["read_url"] for book in site.books()] == ["read/a/index.html"]
    assert not any(b"unmentionable" in (content or b"").lower() for content in snapshot(site.public).values())
    _, errors = site.build("--catalog", "Public/library.json", "--output", "again")
    assert "notice:" not in errors and "warning:" not in errors

    site.write("hbsite.yaml", "reader: false")
    site.build()
    assert not (site.public / "read").exists() and "read_url" not in site.books()[0]
