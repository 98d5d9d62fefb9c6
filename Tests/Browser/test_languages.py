import re

import pytest
from libraries import novels
from locators import button, card, link, star
from playwright.sync_api import expect
from searching import search
from sites import REPOSITORY

STRINGS = REPOSITORY / "Templates/strings"


def keys_and_placeholders(language):
    text = (STRINGS / f"{language}.yaml").read_text()
    entries = re.findall(r"^(\w+):(.*(?:\n +.*)*)", text, re.MULTILINE)
    return {key: set(re.findall(r"\{\w+\}", value)) for key, value in entries}


@pytest.mark.parametrize("language", sorted(path.stem for path in STRINGS.iterdir()))
def test_every_language_has_every_key_and_placeholder(language):
    assert keys_and_placeholders(language) == keys_and_placeholders("en")
    keys = re.findall(r"^\w+:", (STRINGS / f"{language}.yaml").read_text(), re.MULTILINE)
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    ("language", "marks", "pages", "size", "date"),
    [
        ("en", ["Saga #2.5", "★ 4.5", "To read"], "1,234", "1.2 MB", "March 9, 2024"),
        ("es", ["Saga n.º 2,5", "★ 4,5", "Por leer"], "1234", "1,2 MB", "9 de marzo de 2024"),
        ("fr", ["Saga t. 2,5", "★ 4,5", "À lire"], "1 234", "1,2 Mo", "9 mars 2024"),
        ("de", ["Saga Bd. 2,5", "★ 4,5", "Ungelesen"], "1.234", "1,2 MB", "9. März 2024"),
        ("it", ["Saga vol. 2,5", "★ 4,5", "Da leggere"], "1.?234", "1,2 MB", "9 marzo 2024"),
        ("pt-BR", ["Saga vol. 2,5", "★ 4,5", "Para ler"], "1.234", "1,2 MB", "9 de março de 2024"),
    ],
)
def test_numbers_and_dates_are_in_the_sites_language(build_site, page, language, marks, pages, size, date):
    book = {"id": "emma", "title": "Emma", "series": "Saga", "series_index": 2.5, "rating": 4.5, "status": "to-read"}
    book |= {"pages": 1234, "added": "2024-03-09", "files": ["emma.txt"]}
    files = {"Content/catalog.json": [book], "Content/emma.txt": "x" * 1_200_000}
    site = build_site(files | {"hbsite.yaml": f"language: {language}\n"}, "--strict")
    search(page, site.public.as_uri() + "/", "emma")
    expect(card(page, "emma").locator("small")).to_have_text(marks)
    page.goto((site.public / "books.html").as_uri())
    expect(card(page, "emma").locator("small")).to_have_text(marks)
    printed = (site.public / "books/emma.html").read_text().replace("\u202f", " ")
    assert re.search(f"<dd>{pages}</dd>", printed) and size in printed
    assert f'<time datetime="2024-03-09">{date}</time>' in printed


def test_scripts_ask_only_for_strings_that_exist():
    scripts = "".join(path.read_text() for path in (REPOSITORY / "Templates/assets").glob("*.js/*.js"))
    used = set(re.findall(r'(?:translate|reportFailure)\("(\w+)"', scripts))
    assert "book_count" in used
    assert used - set(keys_and_placeholders("en")) == set()


def test_the_search_page_has_the_strings_that_its_scripts_name(novels_site):
    scripts = "".join(path.read_text() for path in (REPOSITORY / "Templates/assets").glob("search*.js/*.js"))
    used = set(re.findall(r'"(\w+)"', scripts)) & set(keys_and_placeholders("en"))
    assets = novels_site.public / "assets"
    loaded = "".join(path.read_text() for name in ["site", "search-page"] for path in assets.glob(f"{name}.*.js"))
    assert "sort_newest" in used
    assert {key for key in used if f'"{key}":' not in loaded} == set()


def test_spanish_pages_and_scripts(build_site, publish, page):
    page.goto(publish(build_site(novels() | {"hbsite.yaml": "language: es\n"})) + "books/emma.html")
    expect(link(page, "Leer")).to_be_visible()
    button(page, "Favorito: Emma").click()
    link(page, "Favoritos").click()
    expect(page.locator(".count")).to_have_text("2 libros")
    star(page, "emma").click()
    expect(page.locator(".count")).to_have_text("1 libro")


def test_another_language_is_one_file(build_site, page):
    strings = "favourites: المفضلة\nbook_count:\n  one: كتاب\n  two: كتابان\n  other: '{count} كتب'\n"
    site = build_site(novels() | {"hbsite.yaml": "language: ar\n", "Templates/strings/ar.yaml": strings})
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto((site.public / "books/emma.html").as_uri())
    star(page, "emma").click()
    page.locator(".menu").click()
    link(page, "المفضلة").click()
    expect(page.locator(".count")).to_have_text("كتابان")
    assert page.evaluate("[document.dir, document.documentElement.scrollWidth]") == ["rtl", 320]
