"""Scripts draw cards from the same partial as the build, with facts from the search index."""

from libraries import novels
from locators import card, favourite_titles, star
from playwright.sync_api import expect
from searching import search

TITLES = ["x" * 45, "x" * 46, "孙" * 22 + "a", "孙" * 23, "⺀" * 23, "💎" * 23, "Ａ-bc/def ghij", "é" * 30]
DRAWN_AND_PRINTED = """async () => {
  const printed = [...document.querySelectorAll(".card")];
  const books = await hbsite.find(printed.map((card) => card.dataset.id));
  // Scripts write whole addresses, and know only the small image.
  const markup = (card) => card.outerHTML.replaceAll(hbsite.root, "").replace(/ src="[^"]*"/, "");
  return [books.map((book) => markup(hbsite.card(book))), printed.map(markup)];
}"""
STARRED = "hbsite.stored('starred')[0]"


def test_a_drawn_card_is_the_printed_one(build_site, page):
    files = novels()
    files["Content/catalog.json"] += [{"title": title} for title in TITLES]
    page.goto((build_site(files).public / "books.html").as_uri())
    drawn, printed = page.evaluate(DRAWN_AND_PRINTED)
    assert len(printed) == len(files["Content/catalog.json"])
    assert drawn == printed


def test_the_owners_card_is_drawn_too(build_site, page):
    partial = '<li><a href="{{url}}">{{> by}}</a>{{^year}}Undated{{/year}}</li>'
    by = "{{title}} ({{#authors}}{{name}}{{^@last}} + {{/@last}}{{/authors}})"
    site = build_site(novels() | {"Templates/partials/card.html": partial, "Templates/partials/by.html": by})
    assert search(page, site.public.as_uri() + "/", "ivanhoe") == ["ivanhoe"]
    expect(card(page, "ivanhoe")).to_have_text("Ivanhoe (Walter Scott + B + C + D)")
    star(page, "ivanhoe").click()
    page.goto((site.public / "favourites.html").as_uri())
    expect(card(page, "ivanhoe")).to_have_text("Ivanhoe (Walter Scott + B + C + D)")


def test_a_card_in_markdown_leaves_scripts_the_built_in_one(build_site, page):
    site = build_site(novels() | {"Templates/partials/card.md": "*{{title}}*"})
    search(page, site.public.as_uri() + "/", "ivanhoe")
    expect(card(page, "ivanhoe").locator(".title")).to_have_text("Ivanhoe")


def test_a_star_gets_its_facts_from_the_index(novels_site, publish, page):
    page.goto(publish(novels_site) + "books.html")
    star(page, "ivanhoe").click()
    page.wait_for_function(f"() => !{STARRED}.isProvisional")
    assert page.evaluate(STARRED)["authors"] == ["Walter Scott", "B", "C", "D"]


def test_a_star_given_offline_is_completed_later(novels_site, host, new_context, problems):
    page = new_context(service_workers="block").new_page()
    root = host.mount(novels_site.public)
    page.goto(root + "index.html")
    page.context.set_offline(True)
    star(page, "ivanhoe").click()
    expect(favourite_titles(page)).to_have_text(["Ivanhoe", "Dracula"])
    assert page.evaluate(STARRED)["isProvisional"]

    page.context.set_offline(False)
    page.goto(root + "tags.html")
    page.wait_for_function(f"() => {STARRED}.authors.length === 4")
    problems.pardon("net::ERR_INTERNET_DISCONNECTED")


def test_cards_do_not_all_say_that_their_book_is_stored(build_site, page):
    files = {"Content/catalog.json": [{"title": "Emma", "files": ["emma.txt"]}], "Content/emma.txt": "Emma"}
    site = build_site(files)
    page.goto((site.public / "books.html").as_uri())
    expect(card(page, "emma")).not_to_contain_text("On this site")
    files["Content/catalog.json"] += [{"title": "Kim"}]
    page.goto((site.build(files).public / "books.html").as_uri())
    expect(card(page, "emma")).to_contain_text("On this site")


def test_letters_with_few_books_leave_no_gaps(build_site, page):
    titles = [
        f"{letter} {number}" for letter, count in zip("BCDEF", [1, 7, 2, 5, 3], strict=True) for number in range(count)
    ]
    page.goto(
        (build_site({"Content/catalog.json": [{"title": title} for title in titles]}).public / "books.html").as_uri()
    )
    tops = [cover.bounding_box()["y"] for cover in page.locator(".cover").all()]
    assert [tops.count(top) for top in sorted(set(tops))] == [6, 6, 6]
    heading, first = page.locator("#letter-e").bounding_box(), card(page, "e-0").bounding_box()
    assert abs(heading["x"] - first["x"]) < 1 and heading["y"] + heading["height"] <= first["y"]
