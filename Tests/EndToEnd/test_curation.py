"""Lists, introductions, the front page, the menu and `publish`."""

import html
import re
import subprocess
import sys

import pytest
from running import REPOSITORY, picture, snapshot

BOOKS = [
    {"id": "git", "title": "Pro Git", "authors": "Scott Chacon", "tags": "VCS/Git", "year": 2014, "status": "read"},
    {"id": "svn", "title": "Subversion - A Guide", "tags": "VCS", "year": 2004, "status": "to-read", "Level": "Easy"},
    {"id": "d1", "title": "Dune", "authors": "Frank Herbert", "series": "Dune", "series_index": 1},
    {"id": "d2", "title": "Dune: Messiah", "authors": ["Herbert, Frank"], "series": "Dune", "series_index": 2},
    {"id": "d5", "title": "Heretics", "series": "Dune", "series_index": 5, "Level": "Hard; Easy"},
]


@pytest.fixture
def library(site):
    site.write("Content/catalog.json", BOOKS)
    return site


def text(site, name):
    return (site.public / name).read_text()


def main(site, name):
    return text(site, name).split("<main")[1]


def linked_books(site, name):
    return re.findall(r'href="[./]*books/([^"]+)\.html"', main(site, name))


def check_site(site):
    subprocess.run([sys.executable, REPOSITORY / "Tests/EndToEnd/check_site.py", site.public], check=True)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_list_keeps_its_order_its_comments_and_its_headings(library, line_end):
    source = """# Course

- Bring a pen.

## Week 1

1. Dune: Messiah - Read *slowly*, with [this][atlas].
2. Subversion - A Guide — Old.

## Week 2

1. git: Chapters 1 to 3

   Then the rest.
1. **Heretics**, if there is time
1. [The first](book:d1)

[atlas]: https://example.org/atlas
"""
    library.write("Content/lists/course.md", source.replace("\n", line_end))
    library.build("--strict")
    page = main(library, "lists/course.html")
    assert linked_books(library, "lists/course.html") == ["d2", "svn", "git", "d5", "d1"]
    for part in ["<li>Bring a pen.", "Read <em>slowly</em>", 'href="https://example.org/atlas"', "<p>Old.</p>"]:
        assert part in page
    assert page.index("Week 2") < page.index('start="3"') < page.index("<p>Then the rest.</p>")
    assert 'href="lists.html"' in text(library, "index.html")
    check_site(library)


def test_a_query_list_is_sorted_and_introduced(library):
    library.write("hbsite.yaml", "tag_separator: /")
    library.write("Content/lists/vcs.md", "---\nquery: tag:vcs\nsort: year\n---\nOldest first.")
    library.build("--strict")
    assert linked_books(library, "lists/vcs.html") == ["svn", "git"]
    assert "Oldest first." in main(library, "lists/vcs.html")


@pytest.mark.parametrize(
    ("name", "content", "status", "says"),
    [
        ("Content/lists/a.md", "1. Dune\n2. Pro Gti - Good", 0, r'a.md:2:1: warning: "Pro Gti".*mean "Pro Git"'),
        ("Content/lists/a.md", "1. Dune: Mesiah", 0, 'mean "Dune: Messiah"'),
        ("Content/lists/a.md", "Dune\nPro Git", 0, "names no book"),
        ("Content/lists/a.md", "---\nquery: tags:vcs\n---", 1, r'a.md:2:\d+: error.*mean "tag"'),
        ("Content/lists/a.md", "---\nquery: git\nsort: size\n---", 1, "use one of title, author"),
        ("Content/authors/frank-herbet.md", "Hello", 0, 'mean "frank-herbert"'),
        ("Content/notes/git.md", "[x](book:d11)", 0, "matches no book"),
        ("hbsite.yaml", "front_page: [recnet]", 1, 'no shelf "recnet"; did you mean "recent"'),
        ("hbsite.yaml", "front_page: [list:course]", 0, "Content/lists/course.md"),
        ("hbsite.yaml", "menu: [blog]", 1, "use one of books, tags"),
        ("hbsite.yaml", "facets: [levle]", 0, 'mean "Level"'),
        ("hbsite.yaml", "publish: true", 1, "must be a query"),
        ("hbsite.yaml", "publish: #tag", 1, "must be a query"),
        ("hbsite.yaml", "publsh: tag:vcs", 1, 'mean "publish"'),
        ("hbsite.yaml", "publish: -tag:vsc", 1, 'error: no book has "tag:vsc"'),
        ("hbsite.yaml", "publish: tag:vsc", 0, 'notice: no book has "tag:vsc"'),
    ],
)
def test_a_mistake_is_named_with_its_cure(library, name, content, status, says):
    library.write(name, content)
    assert re.search(says, library.build(status=status)[1])


@pytest.mark.parametrize("raw", ["true", "false"])
def test_a_book_that_publish_leaves_out_leaves_no_trace(site, raw):
    secret = {"id": "zq1", "title": "Zq: Two", "authors": "Al Zqa", "tags": "draft/zqb", "series": "Zqc"}
    secret |= {"status": "zqd", "level": "zqe", "files": ["handouts/key.mp3"]}
    site.write("Content/catalog.json", [*BOOKS, secret])
    site.write("Content/handouts/key.mp3", "zqf")
    site.write("Content/notes/figure.png", picture((1, 2, 3)))
    settings = "publish: -tag:draft\ntag_separator: /\nfacets: level\nmenu: [list:zqg, series:zqc, lists]\n"
    site.write("hbsite.yaml", settings + f"front_page: [tag:draft/zqb, list:zqg, lists]\nraw_html: {raw}")
    site.write("Content/lists/mixed.md", '1. d1\n2. Zq: Two - zqh\n3. git - See [Zq](book:zq1).\n4. "zq1"')
    site.write("Content/lists/zqg.md", "1. zq1")
    site.write("Content/lists/zqi.md", "---\nquery: tag:draft\n---")
    site.write("Content/authors/Al Zqa.md", "zqj")
    site.write("Content/notes/git.md", "[![zqk](figure.png)](book:zq1) <book:zq1> [Key](../handouts/key.mp3)")
    assert "1 book withheld (1 not matching publish)" in site.build("--strict")[0]
    for name, content in snapshot(site.public).items():
        assert not re.search(r"zq[a-k1]?\b|key\.mp3|images/", name.lower())
        if name.endswith((".html", ".xml", ".json")):
            assert b"zq" not in content.lower(), name
    assert linked_books(site, "lists/mixed.html") == ["d1", "git"]
    check_site(site)


def test_a_note_links_to_books_and_attaches_only_handouts(library):
    library.write("Content/handouts/Week 1.pdf", "sheet")
    library.write("Content/handouts/unlinked.pdf", "draft")
    (library.path / "Content/handouts/all.json").symlink_to("../catalog.json")
    note = "<book:d2> [first](book:d1) [sheet](<../handouts/Week 1.pdf>) [a](../catalog.json) [b](../handouts/all.json)"
    library.write("Content/notes/git.md", note)
    assert library.build()[1].count("put it in Content/handouts/") == 2
    page = text(library, "books/git.html")
    assert '<a href="../books/d2.html">Dune: Messiah</a> <a href="../books/d1.html">first</a>' in page
    assert [file.read_text() for file in (library.public / "handouts").iterdir()] == ["sheet"]
    check_site(library)


def test_the_owner_orders_the_shelves_and_the_menu(library):
    library.write("Content/lists/course.md", "- d1")
    library.write("Content/pages/about.md", "Hello")
    shelves = 'front_page:\n- list: course\n- status:to-read\n- tags\n- series:"Dune"\n'
    library.write("hbsite.yaml", shelves + "tag_separator: /\nmenu: page:about, authors, list:course")
    library.build("--strict")
    assert re.findall(r"<h2><a[^>]*>([^<]+)", main(library, "index.html")) == ["Course", "To read", "VCS", "Dune"]
    menu = text(library, "authors/scott-chacon.html").split("<nav")[1].split("</nav>")[0]
    assert re.findall(r'"([^"]*)">([^<]+)</a>', menu) == [
        ("../pages/about.html", "About"),
        ("true", "Authors"),
        ("../lists/course.html", "Course"),
    ]


def test_tags_statuses_and_facets_have_pages_that_a_book_leads_to(library):
    library.write("hbsite.yaml", "tag_separator: /\nfacets: [level]")
    library.write("Content/tags/vcs-git.md", "The usual one.")
    assert library.build("--strict")[1] == ""
    assert linked_books(library, "tags/vcs.html") == ["git", "svn"]
    assert linked_books(library, "status/to-read.html") == ["svn"]
    assert linked_books(library, "facets/level/easy.html") == ["d5", "svn"]
    assert "The usual one." in next((library.public / "tags").glob("vcs-git*")).read_text()
    for link in ["../status/to-read.html", "../facets/level/easy.html"]:
        assert link in text(library, "books/svn.html")
    assert [book["tags"] for book in library.books() if book["id"] == "git"] == [["VCS/Git"]]
    check_site(library)


def test_a_series_shows_its_gaps_across_pages(library):
    library.write("hbsite.yaml", "page_size: 2")
    library.build()
    assert 'class="gap"' not in main(library, "series/dune.html")
    assert "<b>3–4</b>" in main(library, "series/dune/2.html")


def test_both_spellings_of_an_author_have_one_page_and_keep_their_books_ids(site):
    books = [{"title": "A", "authors": ["Verne, Jules"]}, {"title": "B", "authors": ["Jules Verne"]}]
    books = [book | {"pdf_url": f"https://books.example/{book['title']}.pdf"} for book in books]
    site.write("Content/catalog.json", books[:1])
    site.build()
    (inverted,) = (page.stem for page in (site.public / "authors").iterdir())
    site.write("Content/catalog.json", books)
    site.build()
    assert [book["id"] for book in site.books()] == ["a-verne-jules", "b-jules-verne"]
    assert inverted != "jules-verne" and [page.stem for page in (site.public / "authors").iterdir()] == ["jules-verne"]
    assert text(site, "opds/authors/jules-verne.xml").count("<entry") == 2


@pytest.mark.parametrize(
    "table",
    [
        'title,author,author_sort\nA,Arthur Conan Doyle,"Conan Doyle, Arthur"',
        'Book Id,Title,Author,Author l-f\n1,A,Arthur Conan Doyle,"Conan Doyle, Arthur"',
        'Key,Item Type,Publication Year,Author,Title\nK,book,1900,"Conan Doyle, Arthur",A',
    ],
)
def test_a_sources_sort_name_files_the_author(site, table):
    site.write("Content/catalog.csv", table)
    site.build()
    assert re.search(r"<h2>C</h2>.*Conan Doyle, Arthur", main(site, "authors.html"), re.DOTALL)


def test_a_book_is_cited_as_text_and_bibtex(site):
    book = {"id": "a", "title": "50% of C# & {TeX}\\", "authors": ["Guy Steele Jr.", "The Rust Team"], "year": 1990}
    book |= {"publisher": "MIT Press", "doi": "https://doi.org/10.1000/a%3Cb_c"}
    site.write("Content/catalog.json", [book, {"id": "b", "title": "Why?", "doi": "none yet"}])
    assert "is not a DOI" in site.build("--strict")[1]
    page = html.unescape(text(site, "books/a.html"))
    assert (
        "Steele, Guy, Jr.; The Rust Team (1990). 50% of C# & {TeX}\\. MIT Press. https://doi.org/10.1000/a%3Cb_c"
        in page
    )
    assert "author = {Steele, Jr., Guy and {The Rust Team}}" in page
    assert r"title = {{50\% of C\# \& \textbraceleft{}TeX\textbraceright{}\textbackslash{}}}" in page
    assert "doi = {10.1000/a<b_c}" in page
    assert ">Why?</p>" in text(site, "books/b.html")


def test_a_sort_name_does_not_make_a_plain_catalog_a_calibre_export(site):
    site.write("hbsite.yaml", "catalogs: [a.json, b.csv]")
    site.write("a.json", [{"id": "mine", "title": "A", "authors": "Ann Lee, Bo Chan", "author_sort": "Lee, Ann"}])
    site.write("b.csv", 'id,title,authors,author_sort,year\n7,B,"Cy Day, Di Fox","Day, Cy",1999')
    site.build("--strict")
    assert [(book["id"], len(book["authors"])) for book in site.books()] == [("mine", 2), ("7", 2)]
