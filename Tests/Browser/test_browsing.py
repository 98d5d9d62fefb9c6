from libraries import PAGES, novels
from locators import button, card, link
from playwright.sync_api import expect


def test_switch_between_orders(novels_site, publish, page):
    root = publish(novels_site)
    page.goto(root + "index.html")
    shelves = page.locator(".shelf:visible h2")
    expect(shelves.first).to_have_text("Favourites")
    expect(shelves.last).to_have_text("Untagged")
    link(page, "A to Z").click()
    expect(page.locator(".card")).to_have_count(8)
    link(page, "Newest").click()
    expect(page.locator(".card .title").first).to_have_text("Emma")
    link(page, "By tag").click()
    expect(page).to_have_url(root + "index.html")


def test_letters_lead_across_pages(alphabet_site, publish, page):
    page.goto(publish(alphabet_site) + "books.html")
    link(page, "X").click()
    expect(card(page, "x")).to_be_in_viewport()
    expect(page.locator(".count")).to_contain_text("Page 3 of 3")
    link(page, "B").click()
    expect(card(page, "b")).to_be_in_viewport()


def test_list_is_remembered_and_is_plain_pages_on_a_phone(novels_site, publish, page):
    root = publish(novels_site)
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(root + "books.html")
    button(page, "List").click()
    page.goto(root + "tags/comedy.html")
    expect(button(page, "List")).to_have_attribute("aria-pressed", "true")
    assert card(page, "emma").bounding_box()["width"] > 300
    expect(page.locator("iframe")).to_have_count(0)
    link(page, "Emma").click()
    expect(page).to_have_url(root + "books/emma.html")


def test_cards_and_pages_say_where_a_book_is(novels_site, page):
    page.goto((novels_site.public / "books.html").as_uri())
    expect(card(page, "emma")).to_contain_text("On this site")
    expect(card(page, "ivanhoe")).to_contain_text("Elsewhere")
    link(page, "Ivanhoe").click()
    expect(page.locator(".book .where")).to_have_text("Elsewhere · example.org")
    link(page, "Walter Scott").click()
    assert "wikipedia.org" in link(page, "Look up on Wikipedia").get_attribute("href")


def test_former_id_keeps_the_fragment(build_site, publish, page):
    root = publish(build_site(novels(ivanhoe={"aliases": ["old"]})))
    page.goto(root + "books/old.html#page=2", wait_until="commit")
    expect(page).to_have_url(root + "books/ivanhoe.html#page=2")


def test_without_scripts(alphabet_site, novels_site, publish, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(publish(alphabet_site) + "index.html")
    titles = []
    for name in ["A to Z", "Next", "Next"]:
        link(page, name).click()
        page.wait_for_load_state()
        titles += page.locator(".card .title").all_inner_texts()
    assert len(set(titles)) == len(titles) == 26

    root = publish(novels_site)
    for path in PAGES:
        page.goto(root + path)
        expect(page.locator("button:visible, select:visible, input:visible")).to_have_count(0)
    page.goto(root + "books/emma.html")
    assert page.get_by_role("link", name="Download PDF").get_attribute("href").endswith(".pdf")
    page.goto(root + "books/dracula.html")
    expect(page.locator(".book").get_by_role("img", name="Favourite")).to_be_visible()
