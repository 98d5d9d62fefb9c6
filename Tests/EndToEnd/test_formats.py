"""Kindle books, FB2, text, comics, audio, office documents and DjVu, from the file to the reader."""

import html
import io
import json
import re
import shutil
import subprocess
import zipfile
from xml.etree import ElementTree

import pytest
from book_formats import AUDIO, djvu, docx, fb2, mobi, mp3, odt, tarred, word_paragraph, zipped
from check_site import problems
from epubs import text_epub
from PIL import Image
from running import differences, picture, snapshot

RED, BLUE = picture((200, 30, 30)), picture((30, 30, 200))


def reader_data(site, book: str) -> dict:
    return json.loads((site.public / f"read/{book}/book.js").read_text().partition("=")[2].rstrip(";\n"))


def contents(site, book: str) -> list[tuple[str, str]]:
    return [(entry["title"], entry["url"].split("#")[0]) for entry in reader_data(site, book)["contents"]]


def markup(site, book: str) -> list[str]:
    count = len(reader_data(site, book)["chapters"])
    pages = [(site.public / f"read/{book}/{number}.html").read_text() for number in range(1, count + 1)]
    return [re.search("<hb-body[^>]*>(.*)</hb-body>", page, re.S)[1] for page in pages]


def words(source: str) -> list[str]:
    spaced = re.sub(r"</?(p|br|div|h\d|li|td|pre|v|title|text-author)\b[^>]*>", " ", source, flags=re.I)
    return html.unescape(re.sub("<[^>]*>", "", spaced)).split()


def chapters(site, book: str) -> list[str]:
    return [" ".join(words(chapter)) for chapter in markup(site, book)]


def by_id(site) -> dict[str, dict]:
    return {book["id"]: book for book in site.books()}


def pdf_text(path) -> str:
    return " ".join(subprocess.check_output(["pdftotext", path, "-"], text=True).split())


@pytest.fixture
def only(tmp_path):
    """`only(*programs)` is a search path that has no others."""

    def path(*programs: str) -> str:
        (folder := tmp_path / "bin").mkdir(exist_ok=True)
        for program in programs:
            (folder / program).symlink_to(shutil.which(program))
        return str(folder)

    return path


def test_a_kindle_book_has_facts_chapters_contents_and_an_epub(site):
    text = ["<h2>One</h2><p>Fog &amp; caf&eacute;<p height=1em>lay <i>low", "<p>Then <b>rain</b><br>came.</p>"]
    site.write("Content/books/B000JMLBHU_EBOK.azw", mobi("Salt &amp; Sea", text, "Lee, Ann", cover=RED))
    site.build("--strict", "--base-url", "https://books.example/")
    (book,) = site.books()
    assert (book["id"], book["title"], book["authors"]) == ("b000jmlbhu-ebok", "Salt & Sea", ["Lee, Ann"])
    assert book["image_url"]
    assert chapters(site, book["id"]) == ["One Fog & café lay low", "Then rain came.", "Part 1 Part 2"]
    assert contents(site, book["id"]) == [("Part 1", "1.html"), ("Part 2", "2.html")]
    assert [name.rpartition(".")[2] for name in book["files"]] == ["azw", "epub"]
    assert book["files"][1] in "".join(feed.read_text() for feed in (site.public / "opds").rglob("*.xml"))
    with zipfile.ZipFile(site.public / book["files"][1]) as epub:
        assert epub.namelist()[0] == "mimetype"
        pages = [ElementTree.fromstring(epub.read(name)) for name in epub.namelist() if name.endswith("xhtml")]
        assert len(pages) == 4
    assert differences(snapshot(site.public), site.clean_build("--base-url", "https://books.example/")) == []


def test_a_flawed_kindle_book_is_read_as_a_kindle_reads_it(site):
    stale = '<p>See <a filepos=0009999999>nothing</a><img recindex="00001">'
    site.write("Content/books/a.mobi", mobi("Stale", [stale, "<p>Café"], "Ann Lee & Bo Chan", cover=RED))
    untitled = ["<p><font size=+2>Chapter 1</font><p>Fog", "<p><b>CHAPTER II</b></p>" + "<p><font size=3>Rain" * 600]
    site.write("Content/books/b.mobi", mobi("Open", untitled).replace(b'type="toc"', b'type="any"'))
    site.build("--strict")
    assert chapters(site, "a") == ["See nothing", "Café", "Part 1 Part 2"] and '<img src="res/' in markup(site, "a")[0]
    assert contents(site, "a") == [("Part 1", "1.html"), ("Part 2", "2.html")]
    assert by_id(site)["a"]["authors"] == ["Ann Lee", "Bo Chan"]
    assert contents(site, "b") == [("Chapter 1", "1.html"), ("CHAPTER II", "2.html"), ("Part 1", "3.html")]
    assert chapters(site, "b")[1] == "CHAPTER II" + " Rain" * 600
    assert problems(site.public) == []


def test_an_unchanged_kindle_book_is_not_opened_again(site, only):
    site.write("Content/books/a.mobi", mobi("Fog", ["<p>Words"]))
    assert site.build(PATH=only())[1].count("install the package libmobi-tools") == 1
    assert site.books()[0]["title"] == "Fog" and "read_url" not in site.books()[0]
    site.build()
    site.write("Content/catalog.json", [{"title": "Another"}])
    site.build("--strict", PATH=only())
    assert chapters(site, "a")[0] == "Words"


def test_a_book_that_has_an_epub_gets_no_second_one(site):
    site.write("Content/books/Emma.epub", text_epub("Emma", ["From the EPUB"]))
    site.write("Content/books/Emma.mobi", mobi("Emma: A Novel", ["<p>From the MOBI"], "Jane Austen"))
    site.build()
    (book,) = site.books()
    assert (book["id"], book["title"], book["authors"], len(book["files"])) == ("emma", "Emma", ["Jane Austen"], 2)
    assert chapters(site, "emma") == ["From the EPUB"]


def test_what_named_a_book_by_its_file_still_finds_it_and_still_hides_it(site):
    for name in ("B01", "B02", "B03"):
        site.write(f"Content/books/{name}.mobi", mobi("True Title", [f"<p>{name}"], "Ann Lee"))
    site.write("Content/catalog.json", [{"title": "B02", "hidden": True}])
    site.write("hbsite.yaml", "publish: -B03")
    site.write("Content/edits.yaml", "b01:\n  rating: 4\n")
    site.write("Content/favourites.txt", "B01\n")
    site.write("Content/notes/B01.md", "A lasting note")
    site.build()
    (book,) = site.books()
    assert (book["id"], book["title"], book["rating"], book["favourite"]) == ("b01", "True Title", 4, True)
    assert "A lasting note" in (site.public / "books/b01.html").read_text()


def test_nothing_that_is_made_of_a_withheld_book_is_published(site, only):
    def shelf(word: str) -> dict[str, bytes]:
        return {
            "a.mobi": mobi(f"A {word}", [f"<p>{word}"], cover=RED),
            "b.fb2": fb2(f"<body><p>{word}</p></body>", f"<book-title>B {word}</book-title>"),
            "c.docx": docx(word_paragraph(word), title=f"C {word}"),
            "d.djvu": djvu([word], f'set-meta\nTitle "D {word}"\n.\n'),
            "e.mp3": mp3(80, ((0, word), (1000, word)), TIT2=f"E {word}"),
        }

    site.write("hbsite.yaml", "formats: docx")
    site.write("Content/books/Emma.epub", text_epub("Emma", ["Words"]))
    site.build()
    without = snapshot(site.public)
    for name, content in shelf("swordfish").items():
        site.write(f"Content/books/{name}", content)
    site.build(PATH=only("mobitool", "djvused", "djvutxt", "ddjvu", "pdftoppm"))
    assert len(site.books()) == 6
    # By the titles that the site shows, and not by the files' names.
    site.write("Content/catalog.json", [{"title": f"{letter} swordfish", "hidden": True} for letter in "ABCDE"])
    site.build()
    assert differences(snapshot(site.public), without) == []


STORY = """<body><title><p>Повесть</p></title>
<section><title><p>Часть 1</p></title><epigraph><p>Эпиграф</p><text-author>Некто</text-author></epigraph>
  <section><title><p>Глава 1</p><p>Туман</p></title><p>Утро<a l:href="#n1" type="note">1</a> &amp; вечер</p>
    <poem><stanza><v>Раз строка</v><v>Два <emphasis>строка</emphasis></v></stanza></poem><image l:href="#c.png"/>
  </section></section>
<section id="end"><title><p>Часть 2</p></title><p><a l:href="javascript:alert(1)">Конец</a></p></section></body>
<body name="notes"><section id="n1"><title><p>1</p></title><p>Раннее утро</p></section></body>"""
STORY_INFO = """<author><first-name>Анна</first-name><last-name>Ли</last-name></author><book-title>Повесть</book-title>
<coverpage><image l:href="#c.png"/></coverpage><lang>ru</lang><sequence name="Берег" number="2"/>"""


@pytest.mark.parametrize(("name", "encoding"), [("a.fb2", "windows-1251"), ("a.fb2.zip", "utf-8"), ("a.fb2", "utf-16")])
def test_an_fb2_keeps_its_sections_notes_verse_and_pictures(site, name, encoding):
    content = fb2(STORY, STORY_INFO, {"c.png": RED}, encoding)
    site.write(f"Content/books/{name}", zipped({"x.fb2": content}) if name.endswith("zip") else content)
    site.build("--strict")
    (book,) = site.books()
    facts = [book[field] for field in ("id", "title", "authors", "language", "series", "series_index")]
    assert facts == ["a", "Повесть", ["Анна Ли"], "ru", "Берег", 2] and book["image_url"]
    assert " ".join(chapters(site, "a")).split() == words(STORY)
    assert [title for title, _ in contents(site, "a")] == ["Повесть", "Часть 1", "Глава 1 Туман", "Часть 2"]
    chapter = (site.public / "read/a/3.html").read_text()
    assert re.search("Раз строка</span><br[^>]*><span>Два <em>", chapter) and '<img src="res/' in chapter
    assert re.search("<template data-note=[^>]*>.*Раннее утро", chapter)
    assert "javascript" not in "".join(markup(site, "a"))
    assert problems(site.public) == []


def test_the_directory_of_formats_has_what_search_finds_by_format(site):
    site.write("Content/books/a.fb2", fb2("<body><p>Once</p></body>", "<book-title>Tale</book-title>"))
    site.build()
    assert re.findall(r"q=format%3A(\w+)", (site.public / "browse.html").read_text()) == ["epub", "fb2"]


def test_an_fb2_that_was_edited_by_hand_loses_nothing(site):
    bodies = """<body name="Том 1"><title><p/></title><section><title>Один</title>Без абзаца<p>Раз<p>Два</emphasis></p>
    <empty-line><p>Пишите <ann@example.org> или <Анне></p></section></section><section><p>Три</p></section></body>
    <body name="Том 2"><section><title><p>Четыре</p></title><image l:href="#c"/></section></body>"""
    content = fb2(bodies, "<book-title>Книга</book-title><lang>ru</lang>", {"c": RED}, "cp1251")
    site.write("Content/books/a.fb2", content.replace(b"cp1251", b"utf-8").replace(b"image/png", b"binary"))
    site.build("--strict")
    assert site.books()[0]["title"] == "Книга"
    assert chapters(site, "a") == ["Один Без абзаца Раз Два Пишите <ann@example.org> или <Анне>", "Три", "Четыре"]
    assert contents(site, "a") == [("Один", "1.html"), ("Четыре", "3.html")]
    assert '<img src="res/' in markup(site, "a")[2]


WRAPPED = """The Project Gutenberg eBook of Fog

Title: Fog
Author: Ann Lee

CHAPTER I.
The Harbour

It was a cold morning in the harbour, and the fog lay so low upon the
water that no one could see the <boats> which had gone out before dawn
and which should have been home by then, as everyone at the café knew
who had ever waited there through a morning such as that one had been.

    The sea is wide,
    The night is long.

CHAPTER II.

Part two of the plan was to wait, and so they waited on the quay until
the sun came through, and then they waited for a good while longer, for
there was nothing else that any of them could think of that would help.
"""


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r")])
def test_a_text_file_gets_paragraphs_verse_and_chapters(site, encoding, end):
    site.write("hbsite.yaml", "formats: [.TXT]")
    site.write("Content/books/pg1.txt", WRAPPED.replace("\n", end).encode(encoding))
    site.build("--strict")
    assert (site.books()[0]["title"], site.books()[0]["authors"]) == ("Fog", ["Ann Lee"])
    assert " ".join(chapters(site, "pg1")).split() == WRAPPED.split()
    assert contents(site, "pg1") == [("CHAPTER I. The Harbour", "2.html"), ("CHAPTER II.", "3.html")]
    assert "upon the water" in markup(site, "pg1")[1] and "is wide,<br>The night" in markup(site, "pg1")[1]


def test_a_text_file_is_read_in_the_code_page_of_its_books_language(site):
    site.write("Content/a.txt", "Туман над рекой\nУтро".encode("cp1251"))
    for language, text in (("ru", "Туман над рекой Утро"), ("fr", "Òóìàí íàä ðåêîé Óòðî")):
        site.write("Content/catalog.json", [{"title": "A", "language": language, "files": ["a.txt"]}])
        assert "so it was read as Windows-125" in site.build("--strict")[1]
        assert chapters(site, "a") == [text]


def test_the_headings_of_a_text_file_are_told_from_its_list_of_them(site):
    listed = ["Chapter 1. Fog", "Chapter 2. Rain", "Chapter 3. Sun"]
    headings = [*listed, "IV. THE LAST WORD", "Thanks\n------", "第五章 雨"]
    text = "\n\n".join(["Contents", *listed, *(f"{heading}\n\n第二天，回家" for heading in headings)])
    site.write("hbsite.yaml", "formats: txt")
    site.write("Content/books/a.txt", text.replace("Contents", "Contents\0") + "\0" * 40)
    site.build("--strict")
    assert contents(site, "a") == [(title.split("\n")[0], f"{page}.html") for page, title in enumerate(headings, 2)]
    assert chapters(site, "a")[0] == " ".join(["Contents", *listed])


def test_office_and_text_files_are_books_only_where_they_are_named_or_asked_for(site, only):
    site.write("Content/books/Emma.epub", text_epub("Emma", ["Words"]))
    site.write("Content/books/Emma.docx", docx(word_paragraph("Marks for the class")))
    site.write("Content/books/passwords.txt", "swordfish")
    site.write("Content/books/My Clippings.txt", "A highlight")
    assert '"formats: [docx, txt]"' in site.build()[1]
    assert [len(book["files"]) for book in site.books()] == [1]
    site.write("hbsite.yaml", "formats: txt")
    site.build()
    assert by_id(site).keys() == {"emma", "passwords"}
    site.write("hbsite.yaml", "formats: [html]")
    assert "cannot be books" in site.build(status=1)[1]

    site.write("hbsite.yaml", "{}")
    (site.path.parent / "Plan.docx").write_bytes(docx(word_paragraph("Lesson one"), title="Lesson Plan"))
    site.run("add", "../Plan.docx")
    site.build(PATH=only())
    assert chapters(site, "lesson-plan") == ["Lesson one"]


def test_a_comic_in_another_archive_is_read_as_a_cbz_is(site):
    info = "<ComicInfo><Series>Cats</Series><Number>3</Number><Manga>YesAndRightToLeft</Manga></ComicInfo>"
    pages = {"第一話/10.png": BLUE, "第一話/9.png": RED, "ComicInfo.xml": info.encode()}
    site.write("Content/books/scan.cbt", tarred(pages))
    site.build("--strict")
    assert (site.books()[0]["id"], site.books()[0]["title"]) == ("scan", "Cats 3") and site.books()[0]["image_url"]
    assert reader_data(site, "scan")["direction"] == "rtl"
    assert page_images(site, "scan") == [RED, BLUE]
    assert differences(snapshot(site.public), site.clean_build()) == []


@pytest.mark.parametrize("compression", ["gz", "bz2", "xz"])
def test_a_compressed_comic_with_names_in_a_code_page_has_all_its_pages(site, compression):
    site.write("Content/books/a.cbt", tarred({"а.png": RED, "б.png": BLUE}, compression, "cp1251"))
    site.build("--strict")
    assert sorted(page_images(site, "a")) == sorted([RED, BLUE])


def page_images(site, book: str) -> list[bytes]:
    names = [re.search('src="([^"]*)"', page)[1] for page in markup(site, book)]
    return [(site.public / "read" / book / name).read_bytes() for name in names]


def marks(site, book: str) -> list[tuple[float, str]]:
    found = re.findall('data-start="(.*?)".*?<span[^>]*>(.*?)<', (site.public / f"books/{book}.html").read_text())
    return [(float(start), html.unescape(title)) for start, title in found]


@pytest.mark.parametrize("ending", ["m4b", "mp3", "ogg", "opus", "flac"])
def test_a_recordings_tags_cover_and_chapters_are_read(site, ending):
    site.write(f"Content/books/a.{ending}", (AUDIO / f"tagged.{ending}").read_bytes())
    site.build()
    (book,) = site.books()
    facts = [book[field] for field in ("id", "title", "authors", "series", "series_index", "year")]
    assert facts == ["a", "The Lighthouse", ["Ann Lee"], "Coast Tales", 2, 2001] and book["image_url"]
    page = (site.public / "books/a.html").read_text()
    assert re.search("Narrator</dt><dd[^>]*>Bo Chan<", page) and "<dd>0:06</dd>" in page
    assert marks(site, "a") == [(0, "Café at dawn"), (2.5, "The <storm>")]


def test_an_audiobook_of_tracks_is_titled_by_its_album_and_as_long_as_they_all(site):
    for number in (1, 2, 3):
        track = mp3(800, TIT2=f"Scene {number}", TALB="Heidi (Disc 1)", TPE1="Johanna Spyri")
        site.write(f"Content/books/rip/0{number}.mp3", track)
    site.build()
    assert [(book["id"], book["title"], book["authors"]) for book in site.books()] == [
        ("rip", "Heidi", ["Johanna Spyri"])
    ]
    assert "<dd>1:02</dd>" in (site.public / "books/rip.html").read_text()


def test_tags_are_read_as_they_were_meant(site):
    def latin(text: str, encoding: str) -> str:
        return text.encode(encoding).decode("latin-1")

    site.write("hbsite.yaml", "language: ru")
    site.write("Content/books/a.mp3", mp3(TIT2=latin("Туман", "cp1251"), TPE1=latin("Анна Ли", "utf-8")))
    site.write("Content/books/b.mp3", mp3(TIT2="Café", TPE1="Ann Lee/Bo Chan"))
    site.write("Content/books/c.mp3", (AUDIO / "tagged.m4b").read_bytes())
    site.build()
    assert {id: (book["title"], book["authors"]) for id, book in by_id(site).items()} == {
        "a": ("Туман", ["Анна Ли"]),
        "b": ("Café", ["Ann Lee", "Bo Chan"]),
        "c": ("The Lighthouse", ["Ann Lee"]),
    }


REVIEWED = {
    "a.docx": docx(
        word_paragraph("Rivers", "Heading1")
        + '<w:p><w:commentRangeStart w:id="1"/><w:r><w:t xml:space="preserve">The Nile is </w:t></w:r>'
        '<w:del w:id="2" w:author="R"><w:r><w:delText>blunder</w:delText></w:r></w:del>'
        '<w:ins w:id="3" w:author="R"><w:r><w:t>long</w:t></w:r></w:ins><w:commentRangeEnd w:id="1"/>'
        '<w:r><w:commentReference w:id="1"/></w:r></w:p>',
        title="Geography",
        comments=f'<w:comment w:id="1" w:author="R">{word_paragraph("blunder again")}</w:comment>',
    ),
    "a.odt": odt(
        '<text:tracked-changes><text:changed-region text:id="c"><text:deletion><text:p>blunder</text:p>'
        '</text:deletion></text:changed-region></text:tracked-changes><text:h text:outline-level="1">Rivers</text:h>'
        '<text:p>The Nile<text:s/>is <text:change text:change-id="c"/><office:annotation><text:p>blunder again</text:p>'
        "</office:annotation>long</text:p>",
        meta="<dc:title>Geography</dc:title>",
    ),
}


def unzipped(path) -> bytes:
    with zipfile.ZipFile(path) as archive:
        return b"".join(archive.read(name) for name in archive.namelist())


@pytest.mark.parametrize("name", REVIEWED)
def test_an_office_document_shows_its_final_text_with_libreoffice_and_without(site, only, name):
    site.write("hbsite.yaml", "formats: [docx, odt]")
    site.write(f"Content/books/{name}", REVIEWED[name])
    assert "LibreOffice is not installed" in site.build("--strict", PATH=only())[1]
    assert chapters(site, "a") == ["Rivers The Nile is long"] and contents(site, "a") == [("Rivers", "1.html")]
    site.build("--strict")
    (book,) = site.books()
    original, pdf = (site.public / file for file in book["files"])
    assert book["title"] == "Geography" and book["image_url"]
    assert pdf_text(pdf) == "Rivers The Nile is long"
    assert b"blunder" not in unzipped(original) and b"Nile" in unzipped(original)
    assert 'id="pdf"' in (site.public / book["read_url"]).read_text()
    if name == "a.docx":
        assert differences(snapshot(site.public), site.clean_build()) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_deleted_paragraph_or_row_leaves_no_empty_one(site, only, encoding):
    gone = "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:del><w:r><w:delText>blunder</w:delText></w:r></w:del></w:p>"
    rows = f"<w:tr><w:trPr><w:del/></w:trPr><w:tc>{gone}</w:tc></w:tr><w:tr><w:tc>{gone}</w:tc></w:tr>"
    joined = "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>One</w:t></w:r></w:p>"
    with zipfile.ZipFile(io.BytesIO(docx(f"{gone}{joined}{word_paragraph('Two')}<w:tbl>{rows}</w:tbl>"))) as made:
        parts = {name: made.read(name).decode().encode(encoding) for name in made.namelist()}
    tasks = {"word/documenttasks/documenttasks1.xml": '<Tasks><Task><Title title="blunder"/></Task></Tasks>'}
    site.write("hbsite.yaml", "formats: docx")
    site.write("Content/books/a.docx", zipped(tasks | parts))
    site.build("--strict", PATH=only())
    assert chapters(site, "a") == ["One Two"]
    download = site.public / site.books()[0]["files"][0]
    assert b"blunder" not in unzipped(download).replace(b"\0", b"")
    with zipfile.ZipFile(download) as copy:
        tags = [element.tag.partition("}")[2] for element in ElementTree.XML(copy.read("word/document.xml")).iter()]
    # A cell must keep a paragraph.
    assert [tag for tag in tags if tag in ("p", "tr")] == ["p", "p", "tr", "p"]


@pytest.mark.parametrize("ending", ["docx", "odt"])
def test_a_deleted_picture_leaves_the_download_unless_it_is_shown_elsewhere(site, only, ending):
    if ending == "docx":
        gone, twice = '<w:r><w:pict r:id="r2"/></w:r>', '<w:r><w:pict r:id="r3"/></w:r>'
        body = f"<w:p><w:del>{gone}{twice}</w:del>{twice}</w:p>{word_paragraph('Text')}"
        document, folder = docx(body, links=("media/1.png", "media/2.png")), "word/media"
    else:
        gone, twice = (f'<text:p xlink:href="Pictures/{number}.png">Text</text:p>' for number in (1, 2))
        document, folder = odt(f"<text:tracked-changes>{gone}{twice}</text:tracked-changes>{twice}"), "Pictures"
    with zipfile.ZipFile(io.BytesIO(document)) as made:
        parts = {name: made.read(name) for name in made.namelist()}
    site.write("hbsite.yaml", f"formats: {ending}")
    site.write(f"Content/books/a.{ending}", zipped(parts | {f"{folder}/1.png": "blunder", f"{folder}/2.png": "shown"}))
    site.build("--strict", PATH=only())
    download = unzipped(site.public / site.books()[0]["files"][0])
    assert b"blunder" not in download and b"shown" in download


def test_what_an_office_document_links_to_is_not_brought_in(site, tmp_path):
    (tmp_path / "secret.txt").write_text("swordfish")
    (tmp_path / "secret.png").write_bytes(RED)
    source = f'<text:section-source xlink:href="{(tmp_path / "secret.txt").as_uri()}" text:filter-name="Text"/>'
    site.write("Content/books/a.odt", odt(f'<text:section text:name="s">{source}<text:p>Old</text:p></text:section>'))
    image = '<v:shape xmlns:v="urn:schemas-microsoft-com:vml" style="width:9pt;height:9pt"><v:imagedata r:id="r2"/>'
    body = word_paragraph("Words") + f"<w:p><w:r><w:pict>{image}</v:shape></w:pict></w:r></w:p>"
    site.write("Content/books/b.docx", docx(body, links=((tmp_path / "secret.png").as_uri(),)))
    site.write("hbsite.yaml", "formats: [docx, odt]")
    site.build()
    first, second = (site.public / book["files"][1] for book in site.books())
    assert pdf_text(first) == "Old"
    assert not re.search(r"image +60 +90", subprocess.check_output(["pdfimages", "-list", second], text=True))


def test_a_djvu_file_gives_facts_a_cover_and_the_text_of_each_page(site):
    script = 'set-meta\nTitle "Caf\\303\\251"\nAuthor "Ann Lee"\n.\nset-outline\n(bookmarks ("Tides" "#2"))\n.\n'
    site.write("Content/books/a.djvu", djvu(['The \\"first\\" (page)', "", "High water"], script))
    site.build("--strict")
    (book,) = site.books()
    assert (book["title"], book["authors"], book["page_count"]) == ("Café", ["Ann Lee"], 3) and book["image_url"]
    assert chapters(site, "a") == ['The "first" (page)', "High water"]
    assert [chapter["title"] for chapter in reader_data(site, "a")["chapters"]] == ["1", "Tides · 3"]
    assert contents(site, "a") == [("Tides", "2.html")]


def test_a_file_that_cannot_be_read_stays_a_download_and_the_cause_is_named(site):
    causes = {
        "a.azw3": (mobi("Locked", ["<p>Words"], drm=True), "locked with DRM"),
        "b.mobi": (mobi("Cut", ["<p>Words" * 2000])[:5000], "damaged or cut short"),
        "c.fb2": (fb2(STORY)[:400], "damaged or cut short"),
        "d.cbr": (b"Rar!\x1a\x07\x00" + bytes(range(200)), "damaged or cut short"),
        "e.docx": (b"\xd0\xcf\x11\xe0" + bytes(600), "needs a password"),
        "f.djvu": (djvu(["", ""]), "no text layer"),
        "g.txt": ("Words".encode("utf-16-le"), "UTF-16 without a byte order mark"),
        "h.m4b": ((AUDIO / "tagged.m4b").read_bytes()[:300], "damaged"),
        "hh.m4b": ((AUDIO / "tagged.m4b").read_bytes().replace(b"mp4a", b"drms"), "locked with DRM"),
        "hz.mp3": (bytes(9 << 20) + mp3(100), "damaged"),
        "i.txt": (b"a\n" * (17 << 20), "larger than 32 MB"),
        "j.fb2.zip": (zipped({"a.fb2": fb2(STORY), "b.fb2": fb2(STORY)}), "holds 2 books"),
    }
    site.write("hbsite.yaml", "formats: [docx, txt]")
    for name, (content, _) in causes.items():
        site.write(f"Content/books/{name}", content)
    lines = site.build()[1].splitlines()
    for (name, (content, cause)), book in zip(causes.items(), sorted(by_id(site).items()), strict=True):
        assert [cause in line for line in lines if f"/{name}" in line] == [True], name
        assert [(site.public / file).read_bytes() for file in book[1]["files"]] == [content]
        assert "read_url" not in book[1]
    assert by_id(site)["a"]["title"] == "Locked"
    assert "<audio" not in (site.public / "books/hh.html").read_text()


def test_real_files_read_as_their_sources_do(site, data, tmp_path, only):
    samples = data / "formats"
    site.write("hbsite.yaml", f"catalogs: [{json.dumps(str(samples))}]\nformats: [docx, pptx]\nfull_text: false")
    programs = "mobitool djvused djvutxt ddjvu pdftotext pdftoppm pdfinfo".split()
    errors = site.build(PATH=only(*programs))[1]
    assert problems(site.public) == []
    refused = {"drm-v1.mobi": "DRM", "rar4-solid.cbr": "solid RAR 4", "rar5-encrypted.cbr": "needs a password"}
    assert dict(re.findall(rf"/([^/]*): warning: .*?({'|'.join(refused.values())})", errors)) == refused
    assert errors.count("warning:") == 3

    for name in ("cp1252", "ncx", "obfuscated-fonts"):
        subprocess.run(["mobitool", "-s", "-o", tmp_path, samples / f"{name}.mobi"], check=True, capture_output=True)
        parts = [part.read_text() for part in sorted((tmp_path / f"{name}_markup").glob("part*.html"))]
        source = " ".join(part[part.index("<body") :] for part in parts)
        assert "".join(chapters(site, name)).replace(" ", "") == "".join(words(source))
    assert contents(site, "cp1252") == [('"Main page"', "1.html"), ('"Libmobi public header"', "2.html")]
    assert [url for _, url in contents(site, "ncx")] == ["1.html", "2.html", "3.html", "3.html"]
    assert b"OTTO" not in unzipped(site.public / by_id(site)["obfuscated-fonts"]["files"][1])

    for name in ("meta", "notes"):
        source = (samples / f"{name}.fb2").read_text()
        assert " ".join(chapters(site, name)).split() == words(source[source.index("<body") :])
    for name, count in (("7zip.cb7", 1), ("rar4.cbr", 3), ("rar5-solid.cbr", 3)):
        pages = subprocess.check_output(["bsdtar", "-xOf", samples / name])
        shown = page_images(site, name.partition(".")[0])
        assert [pixels(page) for page in shown] == [pixels(pages[: len(pages) // count])] * count

    assert marks(site, "nero-chapters")[1:] == [(1.139, "Chapter 2"), (2.728, "Chapter 003"), (3.269, "Chapter 四")]
    assert marks(site, "quicktime-chapters")[1] == (326.165, "Chapter 002 Pudding - 00:04:20")
    assert [start for start, _ in marks(site, "id3-chapters")] == [0, 15, 22, 34, 45, 60, 76, 94, 111.5]

    for name in ("comments", "headers"):
        body = zipfile.ZipFile(samples / f"{name}.docx").read("word/document.xml").decode()
        assert " ".join(chapters(site, name)).split() == words(body.replace("</w:p>", " "))
    for number, shown in enumerate(chapters(site, "basic"), 1):
        slide = zipfile.ZipFile(samples / "basic.pptx").read(f"ppt/slides/slide{number}.xml").decode()
        source = words("".join(re.findall("<a:t>.*?</a:t>|</a:p>", slide)).replace("</a:p>", " "))
        assert shown.split()[: len(source)] == source
    source = subprocess.check_output(["djvutxt", samples / "djvu3spec.djvu"], text=True)
    assert re.sub(r"\W", "", "".join(chapters(site, "djvu3spec"))) == re.sub(r"\W", "", source)


def pixels(image: bytes) -> bytes:
    return Image.open(io.BytesIO(image)).tobytes()
