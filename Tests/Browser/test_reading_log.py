import pytest
from libraries import image
from locators import card, link
from playwright.sync_api import expect

BOOKS = [
    {"title": "Emma", "authors": "Jane Austen", "finished": ["2019", "2025-03-09"], "pages": 1400, "rating": 4.5},
    {"title": "Persuasion", "authors": "Jane Austen", "finished": "2025-01-20", "pages": 250, "rating": 5},
    {"title": "Kim", "authors": "Rudyard Kipling", "finished": "2026-02-01", "tags": "Spies"},
    {"title": "Ivanhoe", "started": "2026-02-02"},
    {"title": "Dracula", "status": "to-read"},
]
PAGES = ["reading.html", "reading/2025.html", "stats.html"]


@pytest.fixture(scope="module")
def log_site(build_site):
    books = [book | {"id": book["title"].lower()} for book in BOOKS]
    settings = "reading_log: true\nlogo: logo.png\n"
    files = {"Content/catalog.json": books, "hbsite.yaml": settings, "logo.png": image(240, 64, "black")}
    return build_site(files, "--strict")


@pytest.mark.parametrize("scripts", [True, False])
def test_last_years_reading(log_site, publish, new_context, scripts):
    page = new_context(java_script_enabled=scripts).new_page()
    page.goto(publish(log_site) + "index.html")
    link(page, "Reading").click()
    expect(page.locator("#now .title")).to_have_text(["Ivanhoe"])
    page.get_by_role("navigation", name="Years").get_by_role("link", name="2025").click()
    expect(page.locator(".run-in :is(h2, .title)")).to_have_text(["January", "Persuasion", "March", "Emma"])
    expect(page.locator(".totals dd")).to_have_text(["2", "1,650", "1", "4.8"])
    card(page, "emma").get_by_role("link").click()
    expect(page.locator(".facts time")).to_have_text(["2019", "March 9, 2025"])
    link(page, "2019").click()
    expect(page.locator(".run-in :is(h2, .title)")).to_have_text(["During the year", "Emma"])


def test_a_chart_is_drawn_to_scale_and_told_in_words(log_site, publish, page):
    page.goto(publish(log_site) + "index.html")
    link(page, "Statistics").click()
    chart = page.get_by_role("img", name="Books by year")
    expect(chart.locator("desc")).to_have_text("2019: 1; 2020: 0; 2021: 0; 2022: 0; 2023: 0; 2024: 0; 2025: 2; 2026: 1")
    heights = [bar.bounding_box()["height"] for bar in chart.locator("rect").all()]
    assert [height / heights[0] for height in heights] == pytest.approx([1, 2, 1])
    expect(page.locator("#stats-top-authors li")).to_have_text(["Jane Austen 2", "Rudyard Kipling 1"])
    expect(page.locator("#stats-ratings li span")).to_have_text(["1", "1", "0", "0", "0"])


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
def test_the_pages_are_accessible_and_fit(log_site, new_context, check_accessibility, width, scheme):
    page = new_context(viewport={"width": width, "height": 800}, color_scheme=scheme).new_page()
    for path in PAGES:
        page.goto((log_site.public / path).as_uri())
        check_accessibility(page)
        assert page.evaluate("document.documentElement.scrollWidth") == width, path
    if width == 320:
        page.get_by_role("button", name="Menu").click()
    for item in page.locator(".masthead > nav a").all():
        expect(item).to_be_in_viewport(ratio=1)
    assert page.locator(".brand img").bounding_box()["width"] > 90
