from locators import button, star
from playwright.sync_api import expect
from searching import found_books, search, status


def test_filters_combine_with_or_without_words(search_site, publish, page):
    root = publish(search_site)
    assert set(search(page, root, tag="code")) == {"c", "cpp", "sharp", "es"}
    assert search(page, root, tag=["Code", "C#"]) == ["sharp"]
    assert search(page, root, tag=["C", "C#"]) == []
    assert search(page, root, tag=".NET") == ["sharp"]
    assert search(page, root, tag="NET") == ["es"]
    assert search(page, root, tag="Unknown") == []
    assert search(page, root, language="en") == ["c", "sharp"]
    assert search(page, root, author="Ada Byron", language="en") == ["c"]
    assert search(page, root, stored="1") == ["manual"]
    assert search(page, root, favourites="1") == ["de", "cpp"]
    assert search(page, root, "learn", favourites="1", tag="Code") == ["cpp"]


def test_the_controls_write_the_address(search_site, publish, page):
    root = publish(search_site)
    search(page, root)
    page.get_by_label("Tag", exact=True).fill("cod")
    expect(page.locator("#tag-names option")).to_have_attribute("value", "Code")
    page.keyboard.press("Enter")
    expect(status(page)).to_have_text("4 books")
    page.get_by_label("Author", exact=True).fill("byron")
    page.keyboard.press("Enter")
    expect(status(page)).to_have_text("2 books")
    page.get_by_role("checkbox", name="English").check()
    expect(found_books(page)).to_contain_text(["Learn C"])
    expect(page).to_have_url(root + "search.html?q=language%3Aen&tag=Code&author=Ada+Byron")

    page.reload()
    button(page, "Remove the filter Ada Byron").click()
    expect(status(page)).to_have_text("2 books")
    page.get_by_role("checkbox", name="On this site").check()
    expect(status(page)).to_have_text("Nothing matches.")


def test_favourites_follow_the_visitor(search_site, publish, page):
    root = publish(search_site)
    search(page, root, "learn")
    star(page, "cpp").click()
    star(page, "sharp").click()
    assert search(page, root, favourites="1") == ["de", "sharp"]


def test_more_results_take_the_focus_and_survive_back(search_site, publish, page):
    assert search(page, publish(search_site), "volume") == [f"volume-{number}" for number in range(1, 13)]
    button(page, "More books").click()
    expect(found_books(page).nth(12).get_by_role("link")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Volume 13")
    page.go_back()
    expect(found_books(page)).to_have_count(36)
    button(page, "More books").click()
    expect(found_books(page)).to_have_count(40)
    expect(button(page, "More books")).to_be_hidden()
