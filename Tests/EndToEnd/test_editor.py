"""What the actions of `hbsite edit` do to the owner's files."""

import json
import re

import pytest
from editors import Editor, Refused
from epubs import text_epub
from pdfs import text_pdf
from running import REPOSITORY, differences, picture, snapshot
from web_services import Edition, isbn

BOOKS = [
    {"id": "emma", "title": "Emma", "authors": "Jane Austen", "tags": "novel, old", "year": 1815},
    {"id": "kim", "title": "Kim", "authors": ["R. Kipling", "Ann Lee"], "tags": "novels", "notes": "From the catalog."},
    {"id": "key", "title": "Answer key", "audience": "staff"},
    {"id": "diary", "title": "Diary", "hidden": True},
]
EDITS = "# Mine.\nemma:\n  rating: 5 # on a second reading\n"


@pytest.fixture
def editor(site):
    site.write("Content/catalog.json", BOOKS)
    site.write("Content/edits.yaml", EDITS)
    with Editor(site.path) as editor:
        editor.settle()
        yield editor


def text(site, name):
    return (site.path / name).read_text()


def files(site):
    # The editor may still be writing its view in .hbsite.
    paths = [*site.path.glob("[!.]*"), *site.path.glob("[!.]*/**/*")]
    return {str(path.relative_to(site.path)): data for path in paths if path.is_file() and (data := path.read_bytes())}


def refusal(work, *arguments, **named):
    with pytest.raises(Refused) as caught:
        work(*arguments, **named)
    return caught.value


def test_a_form_lands_in_the_plain_files(site, editor):
    editor.save(
        "emma", title="Emma: A Novel", tags=["novel", "C, C++"], authors=["Austen, Inc."], finished=["2024-03-01"],
        favourite="yes", year="", notes="*Good*. %%Mine%%",
    )  # fmt: skip
    assert text(site, "Content/edits.yaml").startswith(EDITS)
    assert "  tags-: [old]\n" in text(site, "Content/edits.yaml")
    assert text(site, "Content/notes/emma.md") == "*Good*. %%Mine%%\n"
    assert "Emma: A Novel" in editor.page("books/emma.html")
    site.write("hbsite.yaml", "reading_log: true")
    site.build()
    emma = site.books()[0]
    assert (emma["tags"], emma["authors"], emma["finished"]) == (["novel", "C, C++"], ["Austen, Inc."], ["2024-03-01"])
    assert emma["favourite"] and "year" not in emma


def test_bad_values_are_named_by_field_and_nothing_is_saved(site, editor):
    before = files(site)
    refused = refusal(editor.save, "emma", title="", year="soon", isbn="123", publisher="Fine", audience="", notes="x")
    assert [problem["field"] for problem in refused.problems] == ["title", "year", "isbn", "audience"]
    refused = refusal(editor, "settings/save", values={"language": "no such"}, base={"language": "en"})
    assert refused.problems[0]["field"] == "language"
    assert refusal(editor, "book/save", id="emma", cover=editor.upload({"c": b"text"})).problems[0]["field"] == "cover"
    assert files(site) == before
    assert editor("history")["steps"] == []


def test_a_change_that_would_break_the_build_is_taken_back(site, editor):
    site.write("hbsite.yaml", "publish: -tag:old\n")
    before = files(site)
    refused = refusal(editor, "names/rename", field="tags", to="older", **{"from": "old"})
    assert "would keep nothing back" in refused.problems[0]["message"]
    assert files(site) == before
    assert editor.titles(filter="published") == ["Kim"]


def test_a_change_says_how_many_withheld_books_it_releases(site, editor):
    site.write("hbsite.yaml", "audiences:\n  staff: tag:old\n")
    editor("books/save", ids=["kim"], values={"tags+": ["old"]})
    site.build()
    retagged = editor("books/save", ids=["emma"], values={"tags-": ["old"]})
    assert (retagged["released"], editor.titles(filter="published")) == (1, ["Emma"])
    site.build()
    assert [book["title"] for book in site.books()] == ["Emma"]
    assert editor.revert(retagged)["released"] == 0
    assert editor.save("key", audience=["staff", "pupils"])["released"] == 1
    hidden = editor.save("key", hidden="yes")
    assert (hidden["released"], editor.revert(hidden)["released"]) == (0, 1)


def test_a_change_by_hand_is_kept_or_shown(site, editor):
    base = editor.values("emma")
    site.write("Content/edits.yaml", EDITS + "  year: 1816\n  tags+: [mine]\n")
    site.write("Content/notes/emma.md", "---\n# why\nlicense: PD\n---\nBy hand.\n")
    refused = refusal(editor, "book/save", id="emma", values={"year": "1900", "notes": "Typed."}, base=base)
    assert (refused.status, refused.conflicts) == (409, {"year": "1816", "notes": "By hand."})

    editor("book/save", id="emma", values={"publisher": "Quay", "tags": ["novel", "old", "new"]}, base=base)
    editor.save("emma", notes="Typed.")
    values = editor.values("emma")
    assert (values["year"], values["publisher"], values["tags"]) == ("1816", "Quay", ["novel", "old", "mine", "new"])
    assert text(site, "Content/notes/emma.md") == "---\n# why\nlicense: PD\n---\nTyped.\n"


def test_a_catalogs_note_can_be_replaced_and_cleared(editor):
    for note in ["---\nhidden: yes\n---\nNot front matter.", "", "Again."]:
        editor.save("kim", notes=note)
        assert editor.values("kim")["notes"] == note
    assert editor.titles(filter="published") == ["Emma", "Kim"]


def test_every_change_can_be_undone_and_redone_after_a_restart(site, editor):
    site.write("hbsite.yaml", '# Mine.\ntitle: Old # why\nfront_page: [recent, "tag:novels"]\n')
    states = [files(site)]

    def note(change):
        states.append(files(site))
        assert states[-1] != states[-2]
        return change

    changes = [
        note(editor("add", batch=editor.upload({"Sea Fog.epub": text_epub("Sea Fog", ["Grey."], "Bo Chan")}))),
        note(editor("book/save", id="emma", values={"notes": "Good."}, cover=editor.upload({"c": picture((9, 9, 9))}))),
        note(editor("books/save", ids=["emma", "kim"], values={"tags+": ["new"], "status": "read"})),
        note(editor("names/rename", field="tags", to="novel", **{"from": "novels"})),
        note(editor("names/rename", field="authors", to="Rudyard Kipling", **{"from": "R. Kipling"})),
        note(editor("list/save", values={"title": "Best"}, entries=[{"book": "kim", "text": "First."}])),
        note(editor("settings/save", values={"title": "New"}, base={"title": "Old"})),
        note(editor("list/remove", slug="best")),
    ]
    assert text(site, "hbsite.yaml") == '# Mine.\ntitle: New # why\nfront_page: [recent, "tag:novel"]\n'
    assert editor.values("kim")["authors"] == ["Rudyard Kipling", "Ann Lee"]
    assert {"Content/books/Sea Fog.epub", "Content/covers/emma.png"} <= states[-1].keys()
    editor.kill()

    with Editor(site.path) as again:
        undone = []
        for change, state in zip(changes[::-1], states[-2::-1], strict=True):
            undone.append(again.revert(change))
            assert differences(files(site), state) == []
        for change, state in zip(undone[::-1], states[1:], strict=True):
            again.revert(change)
            assert differences(files(site), state) == []


def test_undo_keeps_later_lines_or_refuses(site, editor):
    change = editor.save("kim", hidden="yes")
    saved = text(site, "Content/edits.yaml")
    site.write("Content/edits.yaml", saved + "  year: 1901\n")
    assert "changed again since" in refusal(editor.revert, change).problems[0]["message"]
    site.write("Content/edits.yaml", saved + "key:\n  year: 2000\n")
    editor.revert(change)
    assert text(site, "Content/edits.yaml") == EDITS + "key:\n  year: 2000\n"


def test_undoing_the_first_edit_unhides_even_after_a_build(site, editor):
    (site.path / "Content/edits.yaml").unlink()
    change = editor.save("kim", hidden="yes")
    site.build()
    editor.revert(change)
    site.build()
    assert [book["id"] for book in site.books()] == ["emma", "kim"]


def test_a_list_keeps_its_prose_and_comments(site, editor):
    written = "---\ntitle: Course # mine\n---\nRead these.\n\n1. *Emma* - slowly %%why%%\n\n   More.\n2. Kim\n3. Lost\n"
    site.write("Content/lists/course.md", written.replace("\n", "\r\n"))
    shown = editor("list", slug="course")
    assert [entry.get("book", {}).get("id") for entry in shown["entries"]] == [None, "emma", "kim", None]
    entries = [{"block": 0}, {"block": 2}, {"book": "key", "text": "One\n\nTwo"}, {"block": 1}, {"block": 3}]
    request = {"slug": "course", "version": shown["version"], "values": {"title": "Term"}, "entries": entries}
    editor("list/save", **request)
    assert (site.path / "Content/lists/course.md").read_bytes().decode() == (
        "---\ntitle: Term # mine\n---\nRead these.\n\n1. Kim\n2. key - One\n\n   Two\n"
        "3. *Emma* - slowly %%why%%\n\n   More.\n4. Lost\n"
    ).replace("\n", "\r\n")
    assert refusal(editor, "list/save", **request).status == 409


def test_adding_names_what_failed_and_what_is_a_likely_copy(site, editor):
    epub = text_epub("Emma", ["Handsome."], "Jane Austen")
    batch = editor.upload({"e.epub": epub, "junk.xyz": b"x"})
    added = editor("add", batch=batch, typed=[str(site.path / "Content/edits.yaml")], tags=["new"])
    assert [twin["id"] for book in added["books"] for twin in book["twins"]] == ["emma"]
    assert sorted(problem["place"] or "" for problem in added["problems"]) == ["", "junk.xyz"]

    folder = {"Maths/Sums.pdf": text_pdf(["1"]), "Private/Plans.pdf": text_pdf(["2"])}
    plans, sums = editor("add", batch=editor.upload(folder))["books"]
    assert (sums["values"]["tags"], sums["withheld"], bool(plans["withheld"])) == (["Maths"], None, True)
    [exam] = editor("add", batch=editor.upload({"Exam.pdf": text_pdf(["3"])}), audience=["staff"])["books"]
    assert exam["withheld"]["audiences"] == ["staff"]
    assert editor("cover/page", id=exam["id"], number=1)["image"].startswith("/9j/")
    assert editor("cover/page", id=exam["id"], number=2)["image"] is None
    assert list((site.path / ".hbsite/editor/uploads").iterdir()) == []


def test_another_edition_takes_nothing_from_the_book_that_is_there(site, editor):
    def add(text):
        [book] = editor("add", batch=editor.upload({f"{text}.epub": text_epub("Fog", [text], "Bo Chan")}))["books"]
        return book["id"], book["wasKnown"], [twin["id"] for twin in book["twins"]]

    site.write("more.csv", "title,author\nFog,Bo Chan\n")
    site.write("hbsite.yaml", "catalogs: [more.csv, Content/catalog.json]\n")
    editor.settle()
    editor.save("fog-bo-chan", rating="5", notes="Mine.")
    assert add("First") == ("fog-bo-chan", True, [])
    assert add("Second") == ("fog-bo-chan-2", False, ["fog-bo-chan"])
    assert [editor.values("fog-bo-chan")[name] for name in ["rating", "notes"]] == ["5", "Mine."]


def test_merged_copies_are_one_published_book(site, editor):
    site.write("Content/books/Sea Fog.pdf", text_pdf(["One"], info="/Title(Sea Fog)/Author(Bo Chan)"))
    site.write("Content/books/Weather/fog-2.epub", text_epub("Sea Fog", ["Two"], "Bo Chan"))
    [group] = editor("duplicates")["groups"]
    ids = [book["id"] for book in group]
    editor.save(ids[1], notes="Kept.")
    editor("list/save", values={"title": "Sea"}, entries=[{"book": ids[1]}])
    editor("duplicates/merge", ids=ids)
    assert editor("duplicates")["groups"] == []
    site.build()
    [fog] = [book for book in site.books() if book["title"] == "Sea Fog"]
    assert (fog["id"], fog["tags"], len(list((site.public / "files").iterdir()))) == (ids[0], ["Weather"], 2)
    assert "Kept." in text(site, f"Public/{fog['page']}")
    assert "Sea Fog" in text(site, "Public/lists/sea.html")
    assert "could publish" in refusal(editor, "duplicates/merge", ids=["emma", "key"]).problems[0]["message"]


def test_looking_up_writes_nothing_and_names_no_withheld_book(site, services, editor):
    services.add(Edition(1, "Emma", "Jane Austen", has_cover=True))
    editor.save("emma", isbn=isbn(1))
    before = files(site)
    found = editor("book/look-up", id="emma")
    assert (found["values"]["publisher"], found["isDoubtful"], bool(found["cover"])) == ("Quay Press", False, True)
    asked = len(services.requests)
    assert "withheld" in refusal(editor, "book/look-up", id="key").problems[0]["message"]
    assert (files(site), len(services.requests)) == (before, asked)

    services.add(Edition(2, "Salt"))
    [salt] = editor("add", typed=[isbn(2)])["books"]
    assert editor.values(salt["id"])["publisher"] == "Quay Press"


def test_reading_goes_into_the_log_once_in_the_librarys_own_words(site, editor):
    editor.save("diary", status="leyendo")

    def mark(book, field, value, date):
        return {"id": book, "field": field, "value": value, "date": date}

    marks = [
        mark("emma", "rating", 5, "2025-03-01"),
        mark("of-another-library", "status", "read", "2025-03-01"),
        mark("kim", "status", "currently-reading", "2025-03-02"),
        mark("kim", "rating", 4, "2025-03-02"),
        mark("kim", "title", "Changed", "2025-03-02"),
    ]
    assert [each["number"] for each in editor("reading/unlogged", marks=marks)["marks"]] == [2, 3]
    assert editor("reading/log", marks=marks)["step"]["label"] == ["step_logged_reading", "Kim", "1"]
    assert editor("reading/unlogged", marks=marks)["marks"] == []
    assert [editor.values("kim")[name] for name in ["status", "started", "rating"]] == ["leyendo", "2025-03-02", "4"]

    for date in ["2025-03-09", "2025-03-09", "2024-01-01", "2026-05-01"]:
        editor("reading/log", marks=[mark("kim", "status", "read", date)])
    assert [editor.values("kim")[name] for name in ["status", "finished"]] == ["read", ["2025-03-09", "2026-05-01"]]


def test_a_private_site_is_edited_in_clear(site, editor):
    site.write("hbsite.yaml", "private: true\n")
    editor.save("emma", title="Emma Again")
    assert "Emma Again" in editor.page("books/emma.html")
    assert editor("publication")["isPrivate"]


def test_what_goes_out_is_counted_for_each_audience(site, editor):
    for name in ["emma", "key", "diary"]:
        editor("book/save", id=name, attached=editor.upload({f"{name}.pdf": text_pdf([name])}))
        editor("list/save", values={"title": name}, entries=[{"book": name}])
    editor.save("emma", notes="%%All mine.%%")
    editor.save("key", notes="For staff.")
    assert editor("publication")["outgoing"] == {"files": 1, "notes": 1, "lists": 1}
    assert editor("publication", audience="staff")["outgoing"] == {"files": 2, "notes": 2, "lists": 2}
    site.build()
    assert len(list((site.public / "files").iterdir())) == 1


def test_only_the_owners_own_choice_is_called_theirs(editor):
    editor.save("emma", hidden="yes")
    editor.save("kim", audience=["family"])
    chosen = {book["id"]: book["withheld"]["isByEdit"] for book in editor("books")["books"]}
    assert chosen == {"emma": True, "kim": True, "key": False, "diary": False}


def test_a_corrected_title_names_the_download_and_keeps_its_address(editor):
    [book] = editor("add", batch=editor.upload({"scan-7.pdf": text_pdf(["1"])}))["books"]

    def download():
        return re.search(r'href="([^"]+)"[^>]* download="([^"]+)"', editor.page(book["page"])).groups()

    address, name = download()
    assert name == "scan-7.pdf"
    editor.save(book["id"], title="Either/Or: A Life")
    assert download() == (address, "Either Or A Life.pdf")


def test_many_missing_files_can_each_be_named(site, editor):
    site.write("Content/catalog.json", [*BOOKS, *({"title": f"B{n}", "image_url": f"{n}.png"} for n in range(12))])
    [problem] = [problem for problem in editor("problems")["problems"] if "11 more like it" in problem["message"]]
    told = json.dumps([problem])
    assert len(problem["others"]) == 11 and all(f"{n}.png" in told for n in range(12))


def test_a_page_never_shows_what_was_there_before_a_save(editor):
    for number in range(5):
        editor("books/save", ids=["kim"], values={"title": f"Kim {number}"})
        for path in ["books/kim.html", "tags/novels.html", "index.html", "library.json"]:
            assert f"Kim {number}" in editor.page(path), path


def test_problems_lead_to_their_books(site, editor):
    site.write("Content/notes/kim.md", "![map](missing.png)")
    [problem] = [problem for problem in editor("problems")["problems"] if "missing.png" in problem["message"]]
    assert problem["book"]["id"] == "kim"


def test_the_owners_view_leaves_no_trace_in_what_is_published(site, editor):
    assert "Diary" in editor.page("books/diary.html")
    for audience, titles in [("", ["Emma", "Kim"]), ("staff", ["Answer key", "Emma", "Kim"])]:
        assert editor.titles(filter="published", audience=audience) == titles
        editor("publication/preview", audience=audience)
        assert [book["title"] for book in json.loads(editor.page(".preview/library.json"))] == titles
    assert not site.public.exists()
    assert not list(site.path.glob(".hbsite/v1/withheld/*"))

    site.build()
    assert differences(snapshot(site.public), site.clean_build()) == []
    traces = re.compile(rb"Diary|/api/(?!v3)|editor:|\.editor/")
    assert not [name for name, data in snapshot(site.public).items() if data and traces.search(data)]
    site.run("init", "--templates")
    assert not (site.path / "Templates/editor").exists()


def test_a_broken_file_is_shown_until_it_is_mended(site, editor):
    assert editor("site")["errors"] == []
    site.write("Content/edits.yaml", "emma: [")
    assert "edits.yaml" in editor("site")["errors"][0]["place"]
    refusal(editor, "books/save", ids=["kim"], values={"year": "1901"})
    site.write("Content/edits.yaml", EDITS)
    assert editor("books")["total"] == 4


def test_a_library_can_start_empty(site):
    with Editor(site.path) as editor:
        assert not editor("site")["exists"]
        assert list(site.path.iterdir()) == []
        editor("setup/start", title="Mine", language="de")
        assert (editor("site")["title"], editor("books")["total"]) == ("Mine", 0)
        assert "has a library already" in refusal(editor, "setup/folder", source=str(site.path)).problems[0]["message"]


def test_every_string_is_in_six_languages(editor):
    strings = json.loads(editor.request("GET", "/strings.json", headers=editor.view()[1])[2])
    for key, texts in strings.items():
        assert sorted(texts) == ["de", "en", "es", "fr", "it", "pt"], key
        assert len({frozenset(re.findall(r"\{\w+\}", text)) for text in texts.values()}) == 1, key
    scripts = "".join(file.read_text() for file in (REPOSITORY / "Templates/editor").rglob("*.js"))
    actions = "".join(file.read_text() for file in (REPOSITORY / "Sources/WebEditor").rglob("*.swift"))
    used = re.findall(r'(?:translate|[bB]utton|saying)\(\s*"(\w+)"', scripts) + re.findall(r'"(step_\w+)"', actions)
    assert set(used) - strings.keys() == set()
