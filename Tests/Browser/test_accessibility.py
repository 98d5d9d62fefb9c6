import pytest
from libraries import PAGES, novels
from locators import button, card, link, pane
from playwright.sync_api import expect


@pytest.mark.parametrize("theme", ["Light", "Sepia", "Dark"])
def test_every_kind_of_page(novels_site, host, page, check_accessibility, theme, problems):
    root = host.mount(novels_site.public)
    page.goto(root + "books/emma.html")
    page.get_by_label("Colours").select_option(theme)
    button(page, "Keep offline").click()
    expect(button(page, "Remove offline copy")).to_be_visible()
    link(page, "Read").click()
    expect(page.get_by_label("Page number")).to_be_visible()
    check_accessibility(page)

    for path in PAGES:
        page.goto(root + path)
        check_accessibility(page)

    page.goto(root + "books.html#book=emma")
    expect(pane(page).locator("h1")).to_have_text("Emma")
    assert problems == []
    page.context.set_offline(True)
    expect(card(page, "kim")).to_contain_text("Online only")
    check_accessibility(page)
    # The kept book may have been in the middle of its update.
    page.context.close()
    problems.pardon("net::ERR_INTERNET_DISCONNECTED")


def test_missing_page_at_any_depth(build_site, host, page, check_accessibility, tmp_path):
    root = host.mount(tmp_path / "Public")
    site = build_site(novels(), "--base-url", root, "--output", str(tmp_path / "Public"))
    assert "warning" not in site.log
    (tmp_path / "Public/books/gone.html").write_bytes((tmp_path / "Public/404.html").read_bytes())
    page.goto(root + "books/gone.html")
    for theme in ["Light", "Sepia", "Dark"]:
        page.get_by_label("Colours").select_option(theme)
        check_accessibility(page)
    link(page, "Back to the library").click()
    expect(page).to_have_url(root + "index.html")


def test_phone_with_pages_and_letters(alphabet_site, page, check_accessibility):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto((alphabet_site.public / "a-z/2.html").as_uri())
    check_accessibility(page)
    button(page, "List").click()
    check_accessibility(page)


@pytest.mark.whole_chromium
def test_keyboard_alone(novels_without_reader, publish, page, check_accessibility):
    def tab_to(target):
        for _ in range(40):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {target}")

    page.goto(publish(novels_without_reader) + "series/novels.html")
    page.keyboard.press("Tab")
    expect(link(page, "Skip to content")).to_be_in_viewport()
    page.keyboard.press("Enter")
    tab_to(button(page, "Favourite: Emma"))
    page.keyboard.press("Space")
    page.keyboard.press("Shift+Tab")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(button(page, "Favourite: Emma")).to_have_attribute("aria-pressed", "true")

    tab_to(page.get_by_label("Colours"))
    page.keyboard.press("d")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    tab_to(link(page, "Read"))
    page.keyboard.press("Enter")
    expect(button(page, "Back")).to_be_focused()
    check_accessibility(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(link(page, "Read")).to_be_focused()
