"""The rules of "What gets published", one by one."""

import io
import json
import re
import shlex
import time
import zipfile
from datetime import UTC, datetime, timedelta

import pytest
from catalogs import text_cell, workbook, zipped
from epubs import text_epub
from pdfs import text_pdf
from running import picture, snapshot

KEY = text_pdf(["zqxsecret"])


def titles(site, *words):
    site.build(*words)
    return [book["title"] for book in site.books()]


def write(site, files):
    for name, content in files.items():
        if content is None:
            (site.path / name).unlink()
        else:
            site.write(name, content)


def sheet(rows, hidden_rows=(), before="", after=""):
    return workbook(("".join(map(text_cell, row)) for row in rows), hidden_rows, before, after)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"Content/catalog.csv": "Title,Jidden\nKey,yes\n"}, 'catalog.csv:1:7: error: .*not clear.*write "hidden"'),
        (
            {"Content/catalog.csv": "Title,Pubilsh\nKey,no\n"},
            '"Pubilsh" hides nothing, but is one letter away from "publish"',
        ),
        ({"Content/catalog.csv": "Title,Tags\nKey,privte\n"}, 'write "private"'),
        ({"Content/books/Confidental/Key.pdf": KEY}, 'write "confidential"'),
        ({"Content/pages/exam.md": "---\ndarft: true\n---\n"}, 'exam.md:2:1: error.*"draft"'),
        ({"Content/catalog.json": '{"private": true, "books": [{"title": "Key"}]}'}, "stands beside the books"),
        ({"hbsite.yaml": "publish: -tag:novel,secrt\n"}, 'no book has "tag:secrt"'),
        ({"hbsite.yaml": "exclude: [Answers/]\n"}, '"Answers/" under exclude matches no file'),
        ({"hbsite.yaml": "exlude: [Answers/]\n"}, 'error: there is no setting "exlude".*"exclude"'),
        ({"hbsite.yaml": "confidential: true\n"}, "error: there is no setting"),
        ({"hbsite.yaml": "audiences: {staff: 'path:Answers'}\n"}, 'no book has "path:Answers"'),
    ],
)
def test_a_near_miss_fails_the_build_and_names_the_cure(site, files, said):
    write(site, {"Content/catalog.tsv": "Title\tTags\nEmma\tnovel\n"} | files)
    assert re.search(said, site.build(status=1)[1]) and not site.public.exists()


def test_where_some_books_opt_in_a_blank_cell_does_not(site):
    site.write("Content/catalog.csv", "Title,Publish\nEmma,x\nKey,\n")
    assert titles(site) == ["Emma"]
    site.write("Content/catalog.csv", "Title,Publish\nEmma,\nKey,\n")
    assert titles(site) == ["Emma"]
    site.write("Content/catalog.csv", "Title,Publish\nEmma,x\nKey,x\n")
    assert titles(site) == ["Emma", "Key"]


def test_a_book_appears_when_its_time_comes_though_no_file_changes(site):
    due = datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=4)
    site.write("Content/catalog.json", [{"title": "Key", "date": due.isoformat()}])
    before = titles(site)
    assert before == [] or datetime.now(UTC) >= due
    time.sleep(max(0, (due - datetime.now(UTC)).total_seconds()))
    assert titles(site) == ["Key"]


def test_comments_go_but_code_keeps_its_signs(site):
    site.write("Content/catalog.csv", "Title,Description\nEmma,Witty. %%zqxsecret%%\n")
    site.write(
        "Content/notes/emma.md",
        "A %%zqxsecret\n\nzqxsecret%% `%%d` #novel `#private`\n\n```\n%%time\n```\n%% zqxsecret",
    )
    assert 'emma.md:8:1: warning: "%%" begins a private comment that is never closed' in site.build()[1]
    page = (site.public / "books/emma.html").read_text()
    assert "<code>%%d</code>" in page and "%%time" in page
    assert not any(b"zqxsecret" in (content or b"") for content in snapshot(site.public).values())


def test_a_sheet_publishes_what_it_shows_and_what_a_filter_has_hidden(site):
    rows = [
        ["Title", "Tags", "Notes", "Private"],
        ["Emma", "a", "zqxsecret"],
        ["Key", "a"],
        ["Nana", "b"],
        ["Pay", "a", "", "x"],
    ]
    columns = '<cols><col min="3" max="4" hidden="1"/></cols>'
    shown = '<filters><filter val="a"/></filters>'
    shown = f'<autoFilter ref="A1:D5"><filterColumn colId="1">{shown}</filterColumn></autoFilter>'
    site.write("Content/catalog.xlsx", sheet(rows, [3, 4], columns, shown))
    assert 'passed over the hidden column "Notes"' in site.build()[1]
    assert [(book["title"], book.get("notes")) for book in site.books()] == [("Emma", None), ("Nana", None)]
    assert "zqxsecret" not in (site.public / "books/emma.html").read_text()
    site.write("Content/catalog.xlsx", sheet(rows))
    assert titles(site) == ["Emma", "Key", "Nana"]


def test_a_hidden_sheet_keeps_its_files(site):
    with (
        zipfile.ZipFile(io.BytesIO(sheet([["Title"], ["Emma"]]))) as shown,
        zipfile.ZipFile(io.BytesIO(sheet([["Title", "File"], ["Key", "books/a.pdf"]]))) as hidden,
    ):
        members = {name: shown.read(name).decode() for name in shown.namelist()}
        members["xl/worksheets/sheet2.xml"] = hidden.read("xl/worksheets/sheet1.xml").decode()
    members["xl/workbook.xml"] = members["xl/workbook.xml"].replace(
        "</sheets>", '<sheet name="Keys" state="hidden" r:id="r2"/></sheets>'
    )
    link = '<Relationship Id="r2" Target="worksheets/sheet2.xml"/></Relationships>'
    members["xl/_rels/workbook.xml.rels"] = members["xl/_rels/workbook.xml.rels"].replace("</Relationships>", link)
    write(site, {"Content/catalog.xlsx": zipped(members), "Content/books/a.pdf": KEY})
    assert titles(site) == ["Emma"]


def test_a_line_of_dataview_is_a_mark(site):
    write(site, {"Content/catalog.csv": "Title\nEmma\nKey\n", "Content/notes/key.md": "- private:: true\n"})
    assert titles(site) == ["Emma"]


@pytest.mark.parametrize("name", ["Key", "key (2)", "Ann Lee - Key", "Key_final_v2"])
def test_a_file_that_a_withheld_row_describes_goes_with_it(site, name):
    site.write("Content/catalog.csv", "title,author,audience\nKey,Ann Lee,staff\n")
    write(site, {f"Content/books/{name}.pdf": KEY, "Content/books/Key 2.pdf": text_pdf(["Open"])})
    assert titles(site) == ["Key 2"] and len(titles(site, "--audience", "staff")) == 3


def test_a_row_that_names_a_copy_of_a_withheld_file_is_withheld(site):
    write(site, {"Content/a.pdf": KEY, "Content/b.pdf": KEY})
    site.write("Content/catalog.csv", "title,file,hidden\nKey,a.pdf,yes\nCopy,b.pdf,no\n")
    assert titles(site) == [] and 'it has a copy of the file of "Key"' in site.run("list", "--withheld")[0]


def test_a_file_that_differs_only_in_its_ending_goes_with_a_withheld_book_until_it_is_released(site):
    site.write("Content/books/a.epub", text_epub("Key", ["a"], "Ann Lee"))
    facts = "<ComicInfo><Title>Emma</Title><Writer>Jane Austen</Writer></ComicInfo>"
    site.write("Content/books/a.cbz", zipped({"1.png": picture((1, 2, 3)), "ComicInfo.xml": facts}))
    site.run("set", "Key", "hidden=yes")
    assert titles(site) == []
    site.run("set", "Emma", "hidden=no")
    assert titles(site) == ["Emma"]


def test_a_page_says_whom_its_book_is_for(site):
    books = [{"title": "Key", "audience": ["staff", "tutors"]}, {"title": "Reader"}]
    site.write("Content/catalog.json", books)
    site.build("--audience", "staff")
    pages = [(site.public / f"books/{name}.html").read_text() for name in ("key", "reader")]
    assert [re.findall("<dt>Only for</dt><dd[^>]*>(.*)</dd>", page) for page in pages] == [["staff, tutors"], []]


def test_two_audiences_may_each_have_a_copy_of_one_file(site):
    write(site, {f"Content/books/{name}/{name}.pdf": KEY for name in "abc"})
    site.write("hbsite.yaml", "audiences: {first: 'path:a', second: 'path:books/b/b'}\n")
    assert titles(site) == [] and titles(site, "--audience", "first") == titles(site, "--audience", "second") == ["a"]


def test_a_page_cannot_attach_a_copy_or_a_file_of_a_private_folder(site):
    write(
        site,
        {
            "Content/books/Private/Key.pdf": KEY,
            "Content/handouts/week1.pdf": KEY,
            "Content/handouts/Drafts/a.txt": "zqxsecret",
        },
    )
    site.write("Content/pages/course.md", "[One](../handouts/week1.pdf) [Two](../handouts/Drafts/a.txt)")
    assert site.build()[1].count("linked to but not published") == 2 and not (site.public / "handouts").exists()


@pytest.mark.parametrize("catalog", ["Content/catalog.csv", "Content/other.csv"])
def test_a_catalog_that_the_command_replaces_still_withholds(site, catalog):
    write(
        site,
        {
            catalog: "title,file,hidden\nDiary,../in/scan.pdf,yes\nEmma,,\n",
            "in/scan.pdf": KEY,
            "in/Nana.pdf": text_pdf(["a"]),
        },
    )
    site.write("hbsite.yaml", f"catalogs: [{catalog}]\n")
    assert titles(site, "--catalog", "in") == ["Nana"]


ROW = {"Content/catalog.csv": "title,file,hidden\nEmma,,\nKey,books/Key.pdf,yes\n"}
KEYED = {"Content/catalog.json": [{"title": "Emma", "draft": False}, {"title": "Key", "draft": True}]}
NOTE = {"Content/notes/key.md": "---\naudience: staff\nyear: 2001\n---\n"}
EDIT = {"Content/edits.yaml": "key:\n  year: 2001\n  hidden: true\n"}
RULE = {
    "hbsite.yaml": "audiences: {staff: 'tag:answers'}\n",
    "Content/catalog.csv": "title,file,tags\nKey,books/Key.pdf,answers\nPay,,answers\n",
}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (ROW, {"Content/catalog.csv": "title,file,hidden\nEmma,,\n"}),
        (ROW, {"Content/catalog.csv": "title,file\nKey,books/Key.pdf\n"}),
        (ROW, {"Content/catalog.csv": "title,file,hidden\nEmma,,\nKey,books/Key.pdf,"}),
        (ROW, {"Content/catalog.csv": None}),
        (KEYED, {"Content/catalog.json": [{"title": "Emma"}, {"title": "Key"}]}),
        (NOTE, {"Content/notes/key.md": None}),
        (NOTE, {"Content/notes/key.md": ""}),
        (EDIT, {"Content/edits.yaml": None}),
        (RULE, {"Content/catalog.csv": "title,file,tags\nPay,,answers\n"}),
        ({"Content/books/Private/old.pdf": KEY}, {"Content/books/Private/old.pdf": None}),
    ],
)
def test_a_mark_that_vanishes_holds_until_the_command_in_the_message_is_run(site, before, after):
    write(site, {"Content/books/Key.pdf": KEY} | before)
    assert "Key" not in titles(site)
    write(site, after)
    for words in [["--prune"], [], ["--output", "Other"]]:
        command = re.search(r'"Key" stays withheld.*run "hbsite (.*)"', site.build(*words)[1])
        assert command and "Key" not in [book["title"] for book in site.books()]
    site.run(*shlex.split(command[1]))
    assert "Key" in titles(site) and "withheld," not in site.build()[1]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (ROW, {"Content/catalog.csv": "title,file,hidden\nKey,books/Key.pdf,\n"}),
        (KEYED, {"Content/catalog.json": [{"title": "Emma", "draft": False}, {"title": "Key"}]}),
        (ROW, {"hbsite.yaml": "columns: {hidden: ignore}\n"}),
        ({"Content/catalog.yaml": "- title: Key\n  draft: true\n"}, {"Content/catalog.yaml": "- title: Key\n"}),
        (NOTE, {"Content/notes/key.md": "A note.\n"}),
        (EDIT, {"Content/edits.yaml": "key:\n  year: 2001\n"}),
        (RULE, {"hbsite.yaml": "title: Shelf\n"}),
    ],
)
def test_taking_a_mark_out_publishes_the_book_and_its_copies(site, before, after):
    write(site, {"Content/books/Key.pdf": KEY} | before)
    assert "Key" not in titles(site)
    write(site, after)
    assert "Key" in titles(site, "--strict")


def test_a_mark_outweighs_an_older_release(site):
    site.write("Content/catalog.csv", "Title,Private\nKey,\n")
    site.run("set", "key", "hidden=no")
    assert titles(site) == ["Key"]
    site.write("Content/catalog.csv", "Title,Private\nKey,yes\n")
    assert titles(site) == titles(site, "--output", "Public") == []


def test_settings_that_withheld_something_must_not_vanish(site):
    write(site, {"Content/books/Old/Key.pdf": KEY, "hbsite.yaml": "exclude: [old]\n"})
    assert titles(site) == []
    write(site, {"hbsite.yaml": None})
    assert "echo '{}' > hbsite.yaml" in site.build(status=1)[1]
    site.write("hbsite.yaml", "{}\n")
    assert titles(site) == ["Key"]


def test_exclude_takes_the_patterns_of_gitignore(site):
    names = ["Emma", "Old/a", "x/Old/b", "Top", "x/Top", "x/y/z/scan1", "scan2", "scan-keep", "[2024] Tax/c"]
    write(site, {f"in/{name}.pdf": text_pdf([name]) for name in names})
    site.write("Content/catalog.csv", "title,file\nListed,../in/Old/a.pdf\n")
    site.write(
        "hbsite.yaml",
        "catalogs: [in]\nexclude: [old/, /Top.pdf, '**/scan*.PDF', '!scan-keep.pdf', '[2024] Tax', .git]\n",
    )
    assert titles(site) == ["Emma", "scan-keep", "Top"]


def test_the_owner_sees_each_withheld_thing_with_its_reason(site):
    write(
        site,
        {
            "Content/catalog.csv": "Title,Private,File\nEmma,,\nDiary,yes,\ncopy,,copy.pdf\n",
            "Content/books/Answer keys/Key.pdf": KEY,
            "Content/copy.pdf": KEY,
            "Content/books/tmp/a.pdf": text_pdf(["a"]),
            "Content/pages/exam.md": "---\ndraft: true\n---\n# Exam\n",
            "hbsite.yaml": "audiences:\n  staff: 'path:\"Answer keys\"'\nexclude: [tmp/]\n",
        },
    )
    assert [line.split("\t") for line in site.run("list", "--withheld")[0].splitlines()] == [
        ["copy", "copy", 'it is for staff: it matches "path:"Answer keys"" (hbsite.yaml:2:10)'],
        ["diary", "Diary", '"Private" is "yes" (Content/catalog.csv:3:7)'],
        ["Content/pages/exam.md", "Exam", '"draft" is "true" (Content/pages/exam.md:2:8)'],
        ["Content/books/tmp", "tmp", 'it matches "tmp/" under exclude (hbsite.yaml:3:11)'],
    ]
    listed = json.loads(site.run("list", "--withheld", "--audience", "staff", "--json")[0])
    assert [thing["title"] for thing in listed if thing["reason"]] == ["Diary", "Exam", "tmp"]
    assert "; for everyone; 2 books withheld (1 for staff, 1 hidden)" in site.build()[0]
    assert "; for staff; 1 book withheld" in site.build("--audience", "staff")[0]


@pytest.mark.parametrize(("before", "after", "status"), [(40, 19, 1), (40, 20, 0), (12, 2, 0), (12, 1, 1)])
def test_a_build_may_not_remove_more_than_half_of_the_books_and_more_than_ten(site, before, after, status):
    for count, expected in [(before, 0), (after, status)]:
        site.write("Content/catalog.json", [{"title": f"Volume {number}"} for number in range(count)])
        site.build(status=expected)
    assert len(titles(site, "--allow-removals")) == after


def test_a_vault_publishes_only_its_books_and_reviews_only_when_asked(site):
    write(
        site,
        {
            "vault/Emma.md": "---\ntype: book\nauthor: Jane Austen\nreview: Witty\n---\n",
            "vault/Salt.md": "---\ntitle: Salt: A World History\nisbn: 9780142001615\n---\n",
            "vault/Soup.md": "---\nauthor: Ann Lee\n---\n",
            "vault/Monday.md": "---\ntitle: Monday\n---\n",
            "vault/Templates/Book.md": "---\ntype: book\ncreated: {{date}}\n---\n",
        },
    )
    for notes in ["false", "true"]:
        site.write("hbsite.yaml", f"catalogs: [{{path: vault, notes: {notes}}}]\n")
        assert titles(site, "--strict") == ["Emma", "Salt: A World History"]
        assert ("Witty" in (site.public / "books/emma-jane-austen.html").read_text()) == (notes == "true")
