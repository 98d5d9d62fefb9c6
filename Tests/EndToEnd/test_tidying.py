"""list, set, add in bulk, and what a PDF's first pages give."""

import json
import os
import re
import shutil

import pytest
from catalogs import as_clippings
from epubs import text_epub
from pdfs import text_pdf
from running import Folder, differences, picture, snapshot

BOOKS = [
    {"title": "Emma", "authors": "Jane Austen", "tags": "fiction, favourites", "year": 1815},
    {"title": "Heidi", "tags": "fiction", "isbn": "9780140439083"},
    {"title": "Diary", "hidden": True, "isbn": "0140439080"},
]
PAPER = "# Attention Is\n# All You Need\nAnn Lee\nSome words\narXiv:1706.03762v7 [cs.CL] 2 Aug 2023"


@pytest.fixture
def shelf(site):
    site.write("Content/catalog.json", BOOKS)
    return site


def ids(site, *words):
    return [line.split("\t")[0] for line in site.run("list", *words)[0].splitlines()]


def listed(site, *words):
    return {book["id"]: book for book in json.loads(site.run("list", "--json", *words)[0])}


def test_list_finds_books_by_query_gap_and_likeness(shelf):
    assert shelf.run("list")[0] == "diary\tDiary\nemma-jane-austen\tEmma\nheidi\tHeidi\n"
    assert ids(shelf, "-tag:fiction") == ["diary"]
    assert ids(shelf, "tag:fiction", "--missing", "author") == ["heidi"]
    assert ids(shelf, "heidi", "--duplicates") == ["diary", "heidi"]
    assert 'did you mean "cover"' in shelf.run("list", "--missing", "covr", status=1)[1]
    shelf.build()
    assert list(listed(shelf, "tag:fiction").values()) == shelf.books()


def test_an_edit_moves_no_page_and_detaches_nothing(shelf):
    shelf.write("Content/notes/Heidi.md", "---\nrating: 1\n---\nGoats")
    shelf.write("Content/favourites.txt", "Heidi\n")
    shelf.write("Content/lists/best.md", "1. Heidi\n")
    shelf.build()
    shelf.run("set", "Heidi", "title=Adelheid", "author=Johanna Spyri", "rating=5")
    shelf.run("set", "Emma", "title=Heidi", "favourite=no")
    shelf.build("--strict")
    page = (shelf.public / "books/heidi.html").read_text()
    assert "Adelheid" in page and "Goats" in page and "Adelheid" in (shelf.public / "lists/best.html").read_text()
    assert [(book["id"], book["favourite"], book.get("rating")) for book in shelf.books()] == [
        ("heidi", True, 5),
        ("emma-jane-austen", False, None),
    ]
    (shelf.path / "Content/notes/Heidi.md").rename(shelf.path / "Content/notes/Adelheid.md")
    shelf.build("--strict")
    assert (shelf.public / "books/heidi.html").read_text() == page


@pytest.mark.parametrize(
    "words",
    [["Emma", "Hiedi", "rating=1"], ["Emma", "year=1", "rating=9"], ["Emma", "id=x"], ["--where", "year:x", "year="]],
)
def test_a_wrong_set_changes_nothing(shelf, words):
    shelf.run("set", *words, status=1)
    assert not (shelf.path / "Content/edits.yaml").exists()


def test_a_dry_run_only_says_what_would_change(shelf):
    output = shelf.run("set", "--where", "tag:fiction", "year=1815", "--dry-run")[0]
    assert output == "heidi\tyear=1815\nWould change 1 book in Content/edits.yaml; 1 needed no change\n"
    assert not (shelf.path / "Content/edits.yaml").exists()


@pytest.mark.parametrize(
    ("assignment", "status"), [("hidden=yes", 1), ("audience+=family", 1), ("tags+=lent", 1), ("rating=2", 0)]
)
def test_an_unmatched_edit_fails_the_build_if_it_withheld_a_book(shelf, assignment, status):
    shelf.write("hbsite.yaml", "publish: -tag:lent\n")
    shelf.write("Content/catalog.csv", "title,tags\nNana,lent\n")
    shelf.run("set", "heidi", assignment)
    shelf.build()
    assert len(shelf.books()) == 2 - status
    shelf.write("Content/catalog.json", [BOOKS[0], BOOKS[1] | {"authors": "Spyri"}])
    errors = shelf.build(status=status)[1]
    assert "edits.yaml:2:1" in errors and "heidi-spyri" in errors and len(shelf.books()) == 2 - status
    assert "heidi-spyri" in ids(shelf)
    shelf.write("Content/catalog.json", [BOOKS[0], BOOKS[1] | {"authors": "Spyri", "aliases": "heidi"}])
    assert "edits.yaml" not in shelf.build()[1] and len(shelf.books()) == 2 - status


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("edits.yaml", "heidi:\n\thidden: yes"),
        ("edits.yaml", "heidi:\nhidden: yes"),
        ("edits.yaml", "- heidi"),
        ("edits.yaml", "heidi:\n  hiden: yes"),
        ("edits.yaml", "heidi:\n  audience:"),
        ("edits.yaml/inside", ""),
        ("edits.yml", "heidi:\n  hidden: yes"),
        ("edits (conflicted copy).yaml", "heidi:\n  hidden: yes"),
    ],
)
def test_edits_that_cannot_be_read_publish_nothing(shelf, name, text):
    shelf.write(f"Content/{name}", text)
    assert "Content/edits" in shelf.build(status=1)[1] and not shelf.public.exists()


def test_edits_saved_during_a_download_are_kept(site, server):
    server.bodies["/books.csv"] = b"title\nEmma\nHeidi\n"
    server.before_reply = lambda: site.write("Content/edits.yaml", "heidi:\n  rating: 1\n")
    site.run("set", "Emma", "rating=2", "--catalog", server.url("/books.csv"))
    assert (site.path / "Content/edits.yaml").read_text() == "heidi:\n  rating: 1\nemma:\n  rating: 2\n"


def test_set_changes_the_site_and_no_byte_of_a_calibre_library(site, data, tmp_path):
    library = shutil.copytree(data / "calibre", tmp_path / "calibre")
    before = snapshot(library)
    site.write("hbsite.yaml", f"catalogs: [{library}]\n")
    site.build()
    fiction = ids(site, "tag:fiction")
    site.run("set", "--where", "tag:fiction", "tags+=novel")
    site.build()
    assert fiction and [book["id"] for book in site.books() if "novel" in book["tags"]] == fiction
    assert (site.public / "tags/novel.html").exists() and differences(snapshot(library), before) == []


def test_twenty_commands_at_once_lose_no_edit(site, tmp_path):
    site.write("Content/catalog.json", [{"title": f"Book {number}"} for number in range(5)])
    commands = []
    for number in range(5):
        (file := tmp_path / f"Paper {number}.epub").write_bytes(text_epub(f"File {number}", ["x"]))
        commands += [["set", "book-0", f"tags+=t{number}"], ["set", f"book-{number}", f"rating={number}"]]
        commands += [["add", file] if number % 2 else ["add", "--title", f"File {number}"]]
        commands += [["favourite", "add", f"book-{number}"]]
    processes = [site.start(*words) for words in commands]
    results = {(process.communicate()[1], process.returncode) for process in processes}
    assert results <= {("", 0), ("Waiting for another build of this site\n", 0)}
    books = list(listed(site).values())
    assert [book["title"] for book in books] == [f"{kind} {n}" for kind in ["Book", "File"] for n in range(5)]
    assert sorted(books[0]["tags"]) == [f"t{number}" for number in range(5)]
    assert [(book["rating"], book["favourite"]) for book in books[:5]] == [(number, True) for number in range(5)]


@pytest.mark.parametrize("ending", ["json", "yaml", "csv"])
def test_add_takes_a_folder_and_goes_on_after_a_bad_item(site, tmp_path, ending):
    site.write(f"Content/catalog.{ending}", "")
    files = {"ml/1706.03762v7.pdf": text_pdf([PAPER]), "Emma.epub": text_epub("Emma", ["x"]), "notes.xyz": b"x"}
    files |= {"Emma.pdf": text_pdf(["y"]), "Emma.png": picture((1, 2, 3)), "Oz/01.mp3": b"1", "Oz/02.mp3": b"2"}
    for name, content in files.items():
        (path := tmp_path / "pile" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    output, errors = site.run("add", "missing.pdf", tmp_path / "pile", tmp_path / "pile/notes.xyz", status=1)
    assert output.count("Added") == 3 and errors.count("error") == 2
    assert site.run("add", tmp_path / "pile")[0] == ""
    site.run("add", "--title", "Paper", "--author", "Ann Lee")
    assert "already" in site.run("add", "--title", "Paper", "--author", "Ann Lee", status=1)[1]
    site.build("--strict")
    paper, emma, oz, bound = site.books()
    assert (paper["title"], paper["tags"], paper["doi"]) == (
        "Attention Is All You Need",
        ["ml"],
        "10.48550/arXiv.1706.03762",
    )
    assert (len(emma["files"]), "pdf_url" in emma, len(oz["files"]), bound["id"]) == (1, True, 2, "paper-ann-lee")
    assert (site.path / "Content/books/Emma.png").exists()


def test_a_title_from_the_first_page_keeps_the_files_address_and_note(site):
    site.write("Content/books/1706.03762v7.pdf", text_pdf([PAPER]))
    site.write("Content/books/Sea Fog.pdf", text_pdf(["# ANN LEE\nSea Fog", "Copyright\nISBN 978-0-14-043908-3"]))
    site.write("Content/books/1984.pdf", text_pdf(["# GEORGE ORWELL\n1984\nA novel"]))
    site.write("Content/books/scan0012.pdf", text_pdf(["Dear Ann\nThank you"]))
    site.write("Content/notes/1706.03762v7.md", "Transformers")
    site.write("Content/catalog.json", [{"title": "Other", "isbn": "9780140439083"}])
    site.build("--strict")
    titles = {"1706-03762v7": "Attention Is All You Need", "1984": "1984", "sea-fog": "Sea Fog"}
    titles |= {"scan0012": "scan0012", "other": "Other"}
    assert {book["id"]: book["title"] for book in site.books()} == titles
    assert "Transformers" in (site.public / "books/1706-03762v7.html").read_text()
    assert listed(site)["sea-fog"]["isbn"] == "9780140439083" and "scan0012" in ids(site, "--missing", "title")
    site.run("add", "Content/books")
    assert {name: book["title"] for name, book in listed(site).items()} == titles


def test_a_pdfs_facts_are_the_same_whichever_command_reads_them_first(site):
    titles = ["Fish &amp; <Chips> \"n\" 'peas'\nmore", "\ufeffSea 😀"]
    encoded = [titles[0].encode(), titles[1].encode("utf-16-be"), "\ufeffNé".encode("utf-16-le")]
    for number, title in enumerate([*encoded, "No mark".encode("utf-16-be"), "Añil".encode()]):
        info = f"/Title<{title.hex()}>/Author(A & B)/Subject(<i>)"
        site.write(f"Content/books/{number}.pdf", text_pdf(["a </pre>", "", "b"], info=info))
    site.write("Content/books/xmp.pdf", text_pdf(["a"], xmp="<x><title>Fog</title></x>"))
    site.run("list")
    site.build()
    assert differences(snapshot(site.public), site.clean_build()) == []
    assert {"Sea 😀", "Né", "Añil", "Fog"} < {book["title"] for book in site.books()}


def test_set_reads_a_name_as_a_catalog_would_and_names_the_way_to_hide(shelf):
    shelf.run("set", "heidi", "author=Spyri, Johanna", "aliases+=Heidi (Spyri, Johanna)")
    heidi = listed(shelf)["heidi"]
    assert (len(heidi["authors"]), heidi["aliases"]) == (1, ["Heidi (Spyri, Johanna)"])
    assert 'set "hidden"' in shelf.run("set", "heidi", "private=yes", status=1)[1]


def test_list_says_when_a_source_has_lost_a_book(site):
    site.write("Content/catalog.json", [{"title": "A"}, {"year": 1999}])
    assert "1 warning, so a book or a fact may be missing" in site.run("list")[1]


def test_add_joins_the_formats_of_a_book_and_knows_an_inverted_name(shelf, tmp_path):
    (tmp_path / "h.pdf").write_bytes(text_pdf(["x"]))
    (tmp_path / "h.epub").write_bytes(text_epub("Hefty", ["x"]))
    assert shelf.run("add", tmp_path / "h.pdf", tmp_path / "h.epub")[0].count("Added") == 1
    assert "pdf_url" in listed(shelf)["hefty"] and len(listed(shelf)["hefty"]["files"]) == 1
    assert "already" in shelf.run("add", "--title", "Emma", "--author", "Austen, Jane", status=1)[1]


def test_highlights_with_no_author_do_not_go_to_a_namesake(shelf):
    shelf.write("k.txt", as_clippings([("Emma (Unknown)", "Highlight", "My own document")]))
    shelf.write("hbsite.yaml", "catalogs: [k.txt]")
    assert 'match no book: "Emma (Unknown)"' in shelf.build()[1]
    assert "My own document" not in (shelf.public / "books/emma-jane-austen.html").read_text()


def test_set_keeps_an_inverted_name_that_was_written_by_hand(shelf):
    shelf.write("Content/edits.yaml", "heidi:\n  author+: Spyri, Johanna\n")
    shelf.run("set", "heidi", "authors+=Ann Lee")
    assert len(listed(shelf)["heidi"]["authors"]) == 2


@pytest.mark.parametrize("catalog", ["Title,Exclusive Shelf\nA,read", "[{", "books: [{title: A}]", "PK\3\4"])
def test_a_catalog_that_refuses_a_book_is_left_as_it_was_with_no_copy(site, tmp_path, catalog):
    (tmp_path / "fog.pdf").write_bytes(text_pdf(["Fog"]))
    site.write("Content/catalog." + {"T": "csv", "b": "yaml"}.get(catalog[0], "json"), catalog)
    before = snapshot(site.path / "Content")
    site.run("add", tmp_path / "fog.pdf", status=1)
    assert snapshot(site.path / "Content") == before


def test_a_cover_or_a_file_from_outside_is_copied_in_and_makes_no_book(site, tmp_path):
    site.write("Content/catalog.json", [{"title": "Emma"}])
    site.write("Content/covers/scan.png", picture((1, 1, 1)))
    (tmp_path / "scan.png").write_bytes(picture((200, 0, 0)))
    (tmp_path / "scan.pdf").write_bytes(text_pdf(["Words"]))
    words = ["set", "emma", f"cover={tmp_path}/scan.png", "files+=../scan.pdf"]
    before = snapshot(site.path / "Content")
    site.run(*words, "--dry-run")
    site.run(*words, "rating=9", status=1)
    assert snapshot(site.path / "Content") == before
    site.run(*words)
    assert "Nothing to change" in site.run(*words)[0]
    assert (site.path / "Content/covers/scan 2.png").read_bytes() == (tmp_path / "scan.png").read_bytes()
    site.build("--strict")
    (book,) = site.books()
    assert "image_url" in book and (site.public / "files/emma.pdf").is_file()


@pytest.mark.parametrize("words", [["add", "../fog.pdf"], ["set", "emma", "rating=1"], ["favourite", "add", "emma"]])
def test_a_file_is_flushed_before_it_is_renamed_and_its_folder_after(site, tmp_path, words):
    site.write("Content/catalog.json", [{"title": "Emma"}])
    (tmp_path / "fog.pdf").write_bytes(text_pdf(["Fog"]))
    trace = tmp_path / "trace"
    Folder(site.path, ("strace", "-y", "-e", "trace=fsync,/^rename", "-o", str(trace))).run(*words)
    calls = [re.findall(r'[<"]([^<">]*/Content[^<">]*)', line) for line in trace.read_text().splitlines()]
    calls = [paths for paths in calls if paths]
    renames = [paths for paths in calls if len(paths) == 2]
    assert len(renames) == 1 + (words[0] == "add")
    assert calls == [call for old, new in renames for call in ([old], [old, new], [os.path.dirname(new)])]


def test_add_takes_a_file_that_its_folder_passes_over(site, tmp_path):
    (tmp_path / "pile").mkdir()
    (tmp_path / "pile/download").write_bytes(text_pdf(["lost"]))
    (tmp_path / "pile/Emma.pdf").write_bytes(text_pdf(["found"]))
    site.write("hbsite.yaml", "catalogs: [../pile]")
    assert 'not read as books: "download"' in site.build()[1]
    assert "already a book" in site.run("add", tmp_path / "pile/Emma.pdf", status=1)[1]
    site.run("add", tmp_path / "pile/download", "--title", "Lost")
    site.build()
    assert [book["title"] for book in site.books()] == ["Emma", "Lost"]
