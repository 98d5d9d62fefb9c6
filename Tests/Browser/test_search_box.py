import pytest
from playwright.sync_api import expect
from searching import box, found_books, options, search


def test_nothing_loads_until_slash_and_the_keys_choose_a_result(search_site, publish, page):
    root = publish(search_site)
    page.goto(root + "books/c.html")
    expect(page.locator('script[src*="/search."]')).to_have_count(0)
    page.keyboard.press("/")
    page.keyboard.type("man do")
    expect(options(page)).to_contain_text(["Dog Man", "Man Dog", "All results"])
    expect(box(page)).to_have_value("man do")
    for key, chosen in [
        ("ArrowUp", "All results"),
        ("ArrowDown", None),
        ("ArrowDown", "Dog Man"),
        ("ArrowDown", "Man Dog"),
    ]:
        page.keyboard.press(key)
        expect(page.get_by_role("listbox").get_by_role("option", selected=True)).to_contain_text(
            [chosen] if chosen else []
        )
    page.keyboard.press("Enter")
    expect(page).to_have_url(root + "books/man-dog.html")


def test_escape_closes_then_clears_then_leaves(search_site, publish, page):
    page.goto(publish(search_site) + "index.html")
    box(page).press_sequentially("zebra/")
    expect(options(page)).to_have_count(7)
    page.keyboard.press("Escape")
    expect(box(page)).to_have_attribute("aria-expanded", "false")
    expect(box(page)).to_have_value("zebra/")
    page.keyboard.press("ArrowDown")
    expect(options(page)).to_have_count(7)
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    expect(box(page)).to_have_value("")
    page.keyboard.press("Escape")
    expect(box(page)).not_to_be_focused()


def test_enter_opens_the_search_page(search_site, publish, page):
    root = publish(search_site)
    page.goto(root + "tags/code.html")
    box(page).fill("c++")
    page.keyboard.press("Enter")
    expect(page).to_have_url(root + "search.html?q=c%2B%2B")
    expect(found_books(page)).to_contain_text(["Learn C++"])
    page.keyboard.press("/")
    page.keyboard.type("strasse")
    expect(found_books(page)).to_contain_text(["Die Straße"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Die Straße")


def test_a_click_follows_a_result_and_a_click_elsewhere_closes(search_site, publish, page):
    page.goto(publish(search_site) + "index.html")
    box(page).fill("孙子")
    expect(options(page)).to_have_count(2)
    page.locator("h1").click(position={"x": 1, "y": 1})
    expect(options(page)).to_have_count(0)
    box(page).click()
    options(page).first.click()
    expect(page.locator("h1")).to_have_text("孙子兵法")


@pytest.mark.parametrize("theme", ["Light", "Sepia", "Dark"])
def test_accessibility(search_site, host, page, check_accessibility, theme):
    root = host.mount(search_site.public)
    page.goto(root + "index.html")
    page.get_by_label("Colours").select_option(theme)
    for query, summary in {"zebra": "8 books", "anchor": "2 pages inside books", "qqq": "Nothing matches."}.items():
        box(page).fill(query)
        expect(page.locator(".search-panel [role=status]")).to_have_text(summary)
        page.keyboard.press("ArrowDown")
        check_accessibility(page)
    for query, filters in [("zebra", {}), ("sailing", {}), ("", {"tag": "Code", "language": "en"})]:
        search(page, root, query, **filters)
        check_accessibility(page)


def test_fits_a_small_phone(search_site, page):
    root = search_site.public.as_uri() + "/"
    page.set_viewport_size({"width": 320, "height": 640})
    search(page, root, "s", author="Ada Byron")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.goto(root + "index.html")
    box(page).fill("anchor")
    expect(options(page).first).to_be_in_viewport(ratio=1)


def test_no_dead_control_without_javascript(search_site, new_context):
    page = new_context(java_script_enabled=False).new_page()
    for path in ["index.html", "search.html"]:
        page.goto((search_site.public / path).as_uri())
        expect(page.locator("input:visible, select:visible, button:visible")).to_have_count(0)
    page.locator("main").get_by_role("link").click()
    expect(page).to_have_url((search_site.public / "books.html").as_uri())
