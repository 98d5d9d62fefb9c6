"""An article or a chapter stays one, from each kind of source."""

import html
import json

import pytest

CSL = {
    "type": "article-journal",
    "title": "On <i>Tides</i>",
    "author": [{"family": "Lee", "given": "Ann"}],
    "issued": {"date-parts": [[2020]]},
    "container-title": "Sea Letters",
    "volume": "12",
    "issue": "3",
    "page": "45-67",
}
SOURCES = {
    "a.bib": "@article{lee2020, title={On Tides}, author={Lee, Ann}, journal={Sea Letters}, volume=12, number=3,"
    " pages={45--67}, year=2020}",
    "a.ris": "TY  - JOUR\nID  - lee2020\nTI  - On Tides\nAU  - Lee, Ann\nJO  - Sea Letters\nVL  - 12\nIS  - 3\n"
    "SP  - 45\nEP  - 67\nPY  - 2020\nER  -\n",
    "a.json": json.dumps([CSL | {"id": "lee2020"}]),
    "a.csv": "Key,Item Type,Publication Year,Author,Title,Publication Title,Pages,Issue,Volume,Type,Citation Key\n"
    'AAAA1111,journalArticle,2020,"Lee, Ann",On Tides,Sea Letters,45-67,3,12,,lee2020\n',
}
CITATION = "Lee, Ann (2020). On Tides. Sea Letters, 12(3), 45–67."


def page(site, name="on-tides-ann-lee"):
    return html.unescape((site.public / f"books/{name}.html").read_text())


def build(site, name, text):
    site.write(name, text)
    site.write("hbsite.yaml", f"catalogs: [{name}]")
    site.build("--strict")


@pytest.mark.parametrize("name", SOURCES)
def test_an_article_is_shown_found_and_cited_and_its_key_names_its_note(site, name):
    site.write(f"Content/notes/{'@' * (name == 'a.json')}lee2020.md", "Worth rereading.")
    build(site, name, SOURCES[name])
    expected = [
        "<dd>Article</dd>",
        ">Sea Letters, 12(3), 45–67</dd>",
        CITATION,
        "Worth rereading.",
        "@article{lee2020,",
    ]
    expected += ["journal = {Sea Letters}", "volume = {12}", "number = {3}", "pages = {45--67}"]
    assert [text for text in expected if text not in page(site)] == []
    assert site.run("list", "sea letters article")[0] == "on-tides-ann-lee\tOn Tides\n"


def test_crossref_gives_the_journal(site, services):
    services.papers["10.1000/1"] = CSL | {"type": "journal-article", "DOI": "10.1000/1"}
    services.papers["10.1000/2"] = CSL | {"type": "monograph", "DOI": "10.1000/2"}
    site.write("Content/catalog.json", [{"id": "a", "doi": "10.1000/1"}, {"id": "b", "doi": "10.1000/2"}])
    site.run("enrich", HBSITE_LOCAL_SERVICE_RATE="5000")
    site.build()
    assert CITATION in page(site, "a") and "@article{a," in page(site, "a")
    assert "Sea Letters" not in page(site, "b") and "@book{b," in page(site, "b")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.bib",
            "@incollection{k, title={On Tides}, author={Lee, Ann and others}, crossref={w}, pages={3-9}}\n"
            "@book{w, title={The Sea}, editor={Bo Chan}, year=2020, pages={1--90}, number={2}}",
        ),
        (
            "a.ris",
            "TY  - CHAP\nID  - k\nTI  - On Tides\nAU  - Lee, Ann\nAU  - et al.\nT2  - The Sea\nSP  - 3\nEP  - 9\n"
            "PY  - 2020\nER  -\nTY  - BOOK\nTI  - The Sea\nAU  - Chan, Bo\nIS  - 2\nER  -\n",
        ),
    ],
)
def test_a_chapter_names_its_book_and_its_other_authors(site, name, text):
    build(site, name, text)
    expected = ["Ann Lee</a> et al.", "Lee, Ann, et al. (2020). On Tides. The Sea, 3–9.", "@incollection{k,"]
    expected += ["author = {Lee, Ann and others}", "booktitle = {The Sea}"]
    assert [text for text in expected if text not in page(site)] == []
    whole = next(book for book in site.books() if book["title"] == "The Sea")
    assert not whole.keys() & {"entry_type", "container_issue", "page_range", "et_al"}


def test_an_entry_that_is_there_twice_under_two_keys_is_one_book(site):
    build(site, "a.bib", SOURCES["a.bib"] + "\n" + SOURCES["a.bib"].replace("lee2020", "again"))
    assert [book["id"] for book in site.books()] == ["on-tides-ann-lee"]


@pytest.mark.parametrize(("keys", "aliases"), [(["ref1", "ref2"], None), (["lee20", "chan21"], ["salt"])])
def test_a_key_leads_to_a_retitled_entry_unless_it_is_a_serial_number(site, keys, aliases):
    for titles in (["Salt", "Fog"], ["Tides", "Fog"]):
        build(
            site,
            "a.bib",
            "".join(f"@book{{{key}, title={{{title}}}}}\n" for key, title in zip(keys, titles, strict=True)),
        )
    assert next(book for book in site.books() if book["title"] == "Tides").get("aliases") == aliases
