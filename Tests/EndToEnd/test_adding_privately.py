"""`hbsite add --audience`: the book is never for everyone."""

import pytest
from epubs import text_epub
from pdfs import text_pdf
from running import snapshot
from web_services import Edition, isbn

FAST = {"HBSITE_LOCAL_SERVICE_RATE": "5000"}
STAFF = "--audience", "staff"
CATALOGS = {"json": '[{"title": "Emma"}]', "yaml": "- title: Emma\n", "csv": "title\nEmma\n"}


def titles(site, *flags):
    site.build(*flags)
    return sorted(book["title"] for book in site.books())


@pytest.fixture
def key(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/Answers.pdf").write_bytes(text_pdf([""]))
    return tmp_path / "in/Answers.pdf"


@pytest.mark.parametrize("ending", CATALOGS)
@pytest.mark.parametrize("way", ["file", "folder", "in the site", "url", "paper"])
def test_each_way_of_adding_gives_the_audience(site, server, key, ending, way):
    site.write(f"Content/catalog.{ending}", CATALOGS[ending])
    server.bodies["/Answers.pdf"] = key.read_bytes()
    if way == "in the site":
        site.write("Content/books/Answers.pdf", key.read_bytes())
    item = {
        "file": key,
        "folder": key.parent,
        "in the site": "Content/books/Answers.pdf",
        "url": server.url("/Answers.pdf"),
        "paper": "--title=Answers",
    }[way]
    assert 'only for "staff"' in site.run("add", item, *STAFF)[0]
    assert titles(site) == ["Emma"] and titles(site, *STAFF) == ["Answers", "Emma"]


@pytest.mark.parametrize("ending", CATALOGS)
def test_a_book_from_a_private_folder_stays_hidden(site, key, ending):
    site.write(f"Content/catalog.{ending}", CATALOGS[ending])
    (key.parent / "Private").mkdir()
    key.rename(key.parent / "Private" / key.name)
    site.run("add", key.parent)
    assert titles(site) == ["Emma"] and "Answers" in site.run("list")[0]
    assert (site.path / "Content/files/Answers.pdf").is_file()


def test_the_copy_is_no_book_without_its_entry_as_after_a_kill(site, key):
    site.write("Content/catalog.json", CATALOGS["json"])
    site.run("add", key, *STAFF)
    site.write("Content/catalog.json", CATALOGS["json"])
    assert titles(site) == ["Emma"]


@pytest.mark.parametrize("role", ["ignore", "tags"])
def test_a_catalog_that_would_drop_the_audience_is_refused(site, key, role):
    site.write("Content/catalog.csv", "title,audience\nEmma,\n")
    site.write("hbsite.yaml", f"columns:\n  audience: {role}\n")
    before = snapshot(site.path / "Content")
    assert "would not keep it private" in site.run("add", key, *STAFF, status=1)[1]
    assert snapshot(site.path / "Content") == before


def test_a_book_that_is_public_already_is_not_passed_over_in_silence(site, key):
    site.write("Content/catalog.json", "[]")
    site.run("add", key)
    for item in (key, key.parent):
        assert 'hbsite set answers "audience=staff"' in site.run("add", item, *STAFF, status=1)[1]


def test_another_format_of_a_known_book_keeps_to_its_audience(site, key):
    site.write("Content/catalog.json", [{"title": "Answers"}, {"title": "Exam", "audience": "staff"}])
    site.run("add", key, *STAFF)
    (key.parent / "exam.epub").write_bytes(text_epub("Exam", ["Questions"]))
    words = ["add", key.parent / "exam.epub", "--title", "Exam"]
    assert "hbsite set exam files+=FILE" in site.run(*words, status=1)[1]
    site.build("--strict")
    assert [book["id"] for book in site.books()] == ["answers"] and not list(site.public.glob("files/*"))


def test_a_file_for_an_audience_is_not_published_with_another_catalogs_book(site, key):
    site.write("shelf.csv", "title\nAnswers\nEmma\n")
    site.write("hbsite.yaml", "catalogs: [shelf.csv]")
    site.run("add", key, *STAFF)
    assert "Emma" in titles(site) and not list(site.public.glob("files/*"))
    assert "Answers" in titles(site, *STAFF) and list(site.public.glob("files/*"))


def test_only_the_identifiers_that_were_typed_are_sent(site, services):
    services.add(Edition(1, "Tide", description="Salt."))
    services.papers["10.1000/1"] = {"DOI": "10.1000/1", "title": "Neap"}
    other = {"title": "Zqother", "authors": "Ann Zq", "isbn": isbn(3), "audience": "staff"}
    site.write("Content/catalog.json", [{"title": "Emma"}, other])
    site.run("add", isbn(1), "doi:10.1000/1", *STAFF, **FAST)
    site.run("add", isbn(2), "--title", "Zqexam", "--author", "Bo Zq", *STAFF, **FAST)
    asked = " ".join(services.asked())
    assert "zq" not in asked.lower() and isbn(3) not in asked
    assert titles(site) == ["Emma"] and titles(site, *STAFF) == ["Emma", "Neap", "Tide", "Zqexam", "Zqother"]
    assert any(book.get("description") == "Salt." for book in site.books())
