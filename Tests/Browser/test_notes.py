import pytest
from playwright.sync_api import expect

NOTE = r"""The height $h(t) = A\cos(\omega t)$ costs $5 or $10 to look up.[^1] See [[Kim]], ~~not Emma~~.

$$
\sum_{n=1}^{\infty} \frac{1}{n^2}
= \frac{\pi^2}{6}
$$

| Port | Range | Constituents of the tide that the tables give |
|:--|--:|---|
| Dover | 6.0 | $M_2$, `S2_and_a_long_name_that_cannot_be_broken_anywhere_at_all` |

- [x] Read chapter 1
- [ ] Check $\nosuchcommand$

> [!warning] Spring tides
> They come twice a month.

> [!tip]- The answer
> The moon.

[^1]: Shannon
"""


@pytest.fixture(scope="module")
def site(build_site):
    lists = {"Content/lists/sea.md": "About $a$.\n\n1. Tides - for $b$\n2. Kim - for $c$"}
    return build_site(
        {"Content/catalog.json": [{"title": "Tides"}, {"title": "Kim"}], "Content/notes/tides.md": NOTE} | lists
    )


def test_formulas_are_drawn_once_and_only_their_pages_load_katex(site, publish, page):
    root, requests = publish(site), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(root + "books/kim.html")
    assert not any("katex" in address or "math.js" in address for address in requests)
    page.goto(root + "lists/sea.html")
    expect(page.locator(".katex annotation")).to_have_text(["a", "b", "c"])
    page.goto(root + "books/tides.html")
    expect(page.locator(".katex")).to_have_count(3)
    expect(page.locator(".undrawn")).to_have_text(r"$\nosuchcommand$")
    expect(page.locator(".notes")).to_contain_text("costs $5 or $10")
    assert page.evaluate("document.fonts.load('italic 1em KaTeX_Math').then((fonts) => fonts.length)") == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_note_fits_a_phone_and_is_accessible(site, new_context, check_accessibility, scheme):
    page = new_context(viewport={"width": 360, "height": 780}, color_scheme=scheme).new_page()
    page.goto((site.public / "books/tides.html").as_uri())
    expect(page.locator(".katex")).to_have_count(3)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    check_accessibility(page)
    expect(page.get_by_text("The moon.")).to_be_hidden()
    page.locator("[role=doc-noteref]").click()
    expect(page.locator(":target")).to_contain_text("Shannon")
