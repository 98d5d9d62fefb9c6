"""A book runs nothing, requests nothing and styles nothing but itself, with or without the CSP."""

import pytest
from hostile_epubs import hostile_epub
from reader_books import open_reader

TOUCHED = """() => [...document.querySelectorAll("*")]
    .filter(element => getComputedStyle(element).getPropertyValue("--touched"))
    .map(element => Boolean(element.parentElement?.closest("#hb-book")))"""


@pytest.mark.parametrize("bypass_csp", [False, True])
def test_a_hostile_book_is_only_read(build_site, publish, host, new_context, bypass_csp):
    site = build_site({"Content/books/a.epub": hostile_epub(f"http://127.0.0.1:{host.server_port}/elsewhere/a")})
    folder = publish(site) + "read/hostile/"
    page = new_context(bypass_csp=bypass_csp).new_page()
    requests = []
    page.context.on("request", lambda sent: requests.append(sent.url))

    for chapter in ["1.html", "2.html"]:
        open_reader(page, folder + chapter)
        assert "Still readable" in page.inner_text("#hb-book")
        assert page.locator("#hb-book .hb-body #last").count() == 1
        assert page.locator("#hb-book a[href], #hb-book :is(script, style, iframe, object, embed)").count() == 0
        page.evaluate("document.querySelector('#hb-book p').click()")
        assert set(page.evaluate(TOUCHED)) == {True}
    (image,) = (site.public / "read/hostile/res").glob("*.svg")
    page.goto(folder + "res/" + image.name)
    page.click("text=drawn")

    assert page.url.endswith(".svg")
    assert [url for url in requests if "elsewhere" in url] == []
