import gzip
import json

import pytest
from libraries import MARKUP_TITLE, PAGES, image, novels
from locators import card, link
from playwright.sync_api import expect
from sites import REPOSITORY

LIGHT, SEPIA, DARK = "rgb(251, 249, 244)", "rgb(243, 232, 208)", "rgb(24, 22, 20)"


def test_colours_follow_the_system_until_chosen(novels_site, publish, page):
    root = publish(novels_site)
    page.goto(root + "index.html")
    expect(page.locator("body")).to_have_css("background-color", LIGHT)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", DARK)

    page.get_by_label("Colours").select_option("Sepia")
    expect(page.locator("body")).to_have_css("background-color", SEPIA)
    # Nothing can be drawn before there is a body, so a theme that is set by then cannot flash.
    page.add_init_script("""new MutationObserver((_, observer) => {
        if (!document.body) return;
        window.firstTheme = document.documentElement.dataset.theme;
        observer.disconnect();
    }).observe(document, {childList: true, subtree: true})""")
    page.goto(root + "books/emma.html")
    assert page.evaluate("firstTheme") == "sepia"

    page.get_by_label("Colours").select_option("Automatic")
    expect(page.locator("body")).to_have_css("background-color", DARK)


@pytest.mark.parametrize(("width", "view"), [(320, "Grid"), (320, "List"), (1024, "List")])
def test_nothing_overflows(novels_site, page, width, view):
    root = novels_site.public.as_uri() + "/"
    page.set_viewport_size({"width": width, "height": 700})
    page.goto(root + "index.html")
    page.get_by_role("button", name=view).click()
    for path in [*PAGES, "books/孙子.html", "books/kalila.html"]:
        page.goto(root + path)
        widths = page.evaluate("[...document.querySelectorAll('html, main')].map(e => e.scrollWidth - e.clientWidth)")
        assert widths == [0, 0], path


def test_covers_are_lazy_and_move_nothing(novels_site, host, new_context):
    page = new_context(service_workers="block").new_page()
    held = []
    page.route("**/covers/**", lambda route: held.append(route))
    boxes = "[...document.querySelectorAll('.title, .cover, footer')].map(e => e.getBoundingClientRect().toJSON())"
    for path in ["tags/comedy.html", "books/kim.html"]:
        page.goto(host.mount(novels_site.public) + path, wait_until="domcontentloaded")
        expect(page.locator(".card img:not([loading=lazy])")).to_have_count(0)
        before = page.evaluate(boxes)
        while not page.evaluate("[...document.images].every(image => image.naturalWidth)"):
            while held:
                held.pop().continue_()
        assert page.evaluate(boxes) == [pytest.approx(box, abs=1) for box in before]


def test_owner_sets_accent_logo_and_css(build_site, page, check_accessibility):
    settings = 'accent: "#ffee00"\nlogo: logo.png\nextra_css: extra.css\n'
    files = {"hbsite.yaml": settings, "logo.png": image(64, 64), "extra.css": "h1 { font-style: italic }"}
    page.goto((build_site(novels() | files).public / "books/emma.html").as_uri())
    expect(page.locator("h1")).to_have_css("font-style", "italic")
    expect(page.locator(".brand img")).to_have_js_property("naturalWidth", 64)
    hue = link(page, "Read").evaluate("e => parseFloat(getComputedStyle(e).backgroundColor.split(' ')[2])")
    assert 95 < hue < 115, "yellow"
    check_accessibility(page)  # It has been darkened enough to read.


def test_scripts_make_the_same_card_as_the_template(novels_site, page):
    page.goto((novels_site.public / "books.html").as_uri())
    pairs = page.evaluate("""async () => {
        const cards = [...document.querySelectorAll(".card")];
        const books = await hbsite.find(cards.map(card => card.dataset.id));
        const describe = card => [...card.querySelectorAll(":not(source)")].map(e =>
            [e.tagName, e.className, e.textContent, e.href, e.getAttribute("style"), e.ariaPressed]);
        return cards.map((card, index) => [describe(card), describe(hbsite.card(books[index]))]);
    }""")
    assert len(pairs) == 8
    for printed, scripted in pairs:
        assert scripted == printed
    expect(card(page, "markup").locator(".title")).to_have_text(MARKUP_TITLE)


@pytest.mark.parametrize("address", ["index.html", "books/emma.html"])
def test_styles_and_scripts_fit_the_budget_with_search_loaded(novels_site, page, address):
    page.goto((novels_site.public / address).as_uri())
    page.evaluate("hbsite.find([])")
    addresses = page.evaluate(
        "[...document.querySelectorAll('script[src], [rel=stylesheet]')].map(e => e.src || e.href)"
    )
    files = [novels_site.public / "assets" / asset.rpartition("/")[2] for asset in addresses]
    assert any(file.name.startswith("search.") for file in files)
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 35_000


@pytest.mark.parametrize("books_a_tag", [1, 3, 8])
def test_index_stays_small_however_the_books_are_shelved(build_site, books_a_tag):
    books = [{"title": f"Book {number}", "tags": f"Tag {number // books_a_tag}"} for number in range(1000)]
    site = build_site({"Content/catalog.json": books})
    assert (site.public / "shelves/2.html").exists()
    assert (site.public / "index.html").stat().st_size < 150_000


def test_sample_builds_without_a_warning(build_site, publish, page):
    sample = [REPOSITORY / "hbsite.yaml", *(path for path in (REPOSITORY / "Content").rglob("*") if path.is_file())]
    root = publish(build_site({str(path.relative_to(REPOSITORY)): path for path in sample}, "--strict"))
    page.goto(root + "index.html")
    link(page, "Pro Git").first.click()
    expect(page.locator(".notes img")).to_have_js_property("naturalWidth", 600)
    page.locator(".notes").get_by_role("link").click()
    expect(page.locator("h1")).to_have_text("Producing Open Source Software")


@pytest.mark.parametrize("catalog", ["hackerbooks.json", "free-programming-books.json"])
def test_real_catalogs_open_from_disk(build_site, shared_data, page, catalog):
    page.goto((build_site({"Content/catalog.json": shared_data / catalog}).public / "index.html").as_uri())
    title = page.locator(".card .title").first.inner_text()
    page.locator(".card > a").first.click()
    expect(page.locator("h1")).to_have_text(title)


@pytest.mark.parametrize("path", ["books.html", "favourites.html"])
def test_a_cover_breaks_no_word_of_ordinary_length(build_site, publish, page, path):
    words = ["Programming", "Understanding", "Communications"]
    books = [{"id": f"{word}-{number}", "title": word} for word in words for number in range(24)]
    root = publish(build_site({"Content/catalog.json": json.dumps(books)}))
    page.goto(root + "books.html")
    # A script draws the covers of a visitor's favourites.
    page.locator(".card [aria-pressed]").evaluate_all("stars => stars.forEach(star => star.click())")
    page.goto(root + path)
    expect(page.locator("main .cover b")).to_have_count(len(books))
    page.add_style_tag(content=":root { --serif: 'DejaVu Serif'; --sans: 'DejaVu Sans' }")
    covers = page.locator("main .cover b").evaluate_all("""titles => titles.map(title => {
        const range = new Range();
        range.selectNodeContents(title);
        return [title.parentElement.className, range.getClientRects().length];
    })""")
    assert len({binding for binding, _ in covers}) == 6
    assert {lines for _, lines in covers} == {1}
