import json

from libraries import MARKUP_TITLE
from locators import card
from playwright.sync_api import expect
from searching import expose_search, search, status
from sites import REPOSITORY


def test_terms_agree_with_the_shared_fixture(host, page):
    """Tests/Scripts checks this too, but a browser has Unicode tables of its own."""
    examples = json.loads((REPOSITORY / "Tests/Fixtures/search-terms.json").read_text())
    page.goto(host.mount(REPOSITORY / "Templates/assets") + "storage.html")
    found = page.evaluate(
        """async (all) => {
          const {spellingsOf} = await import("./search.js/12-spellings.js");
          return all.map(({text}) => spellingsOf(text).map((term) => term.text));
        }""",
        examples,
    )
    assert examples
    assert list(map(sorted, found)) == [sorted(example["terms"] + example.get("others", [])) for example in examples]


def test_fields_rank_in_order_and_show_their_matches(search_site, publish, page):
    fields = ["title", "subtitle", "author", "tag", "series", "description", "notes"]
    ids = search(page, publish(search_site), "zebra")
    assert ids == ["exact", *(f"in-{field}" for field in fields)]
    expect(status(page)).to_have_text("8 books")
    for book in ids:
        expect(card(page, book).locator("mark")).to_have_text("zebra", ignore_case=True)
    expect(card(page, "in-series")).to_contain_text("Series: Zebra Tales")
    card(page, "exact").get_by_role("link").click()
    expect(page.locator("h1")).to_have_text("Zebra")


def test_what_each_query_finds(search_site, publish, page):
    expected = {
        "man dog": ["man-dog", "dog-man"],
        "DOG MAN": ["dog-man", "man-dog"],
        "riding zeb": ["in-title"],
        "rid zebra": [],
        "riding z": ["in-title"],
        "learn byron": ["c", "cpp"],
        "programacion": ["es"],
        "strasse": ["de"],
        "C": ["c"],
        "c++": ["cpp"],
        "learn c#": ["sharp"],
        "978-0-306-40615-7": ["es"],
        "0306406152": ["es"],
        "子兵法": ["孙子"],
        "法兵": [],
        "猫": ["ja"],
        "は猫で": ["ja"],
        "!!!": [],
    }
    root = publish(search_site)
    assert {query: search(page, root, query) for query in expected} == expected
    expect(status(page)).to_have_text("Nothing matches.")


def test_one_mistake_is_forgiven_anywhere_in_a_word(search_site, publish, page):
    search(page, publish(search_site))
    word = "seamanship"
    cuts = [(word[:index], word[index:]) for index in range(len(word))]
    mistakes = [
        head + typo for head, tail in cuts for typo in ["x" + tail[1:], tail[1:], "x" + tail, tail[1::-1] + tail[2:]]
    ]
    expose_search(page)
    missed = page.evaluate(
        """async (queries) => {
          const limits = {books: 1, pages: () => 0};
          const all = await Promise.all(queries.map((q) => searchLibrary(new URLSearchParams({q}), limits)));
          return queries.filter((_, index) => all[index].books.hits[0]?.book.summary.id !== "manual");
        }""",
        mistakes,
    )
    assert missed == []


def test_mistakes_are_forgiven_only_when_nothing_matches(build_site, publish, page):
    titles = {"house": "Bleak House", "horse": "War Horse", "cat": "The Cat"}
    root = publish(build_site({"Content/catalog.json": [{"id": id, "title": title} for id, title in titles.items()]}))
    assert search(page, root, "house") == ["house"]
    expect(status(page)).to_have_text("1 book")
    assert search(page, root, "war house") == ["horse"]
    expect(status(page)).to_contain_text("No exact match")
    expect(card(page, "horse").locator("mark")).to_have_text(["War", "Horse"])
    assert search(page, root, "cot") == []
    assert search(page, root, "blxxk") == []


def test_highlights_cover_what_was_typed_and_text_stays_text(search_site, publish, page):
    root = publish(search_site)
    for query, marked in {"programacio": "Programació", "strass": "Straß", "子兵法": "子兵法", "猫": "猫"}.items():
        search(page, root, query)
        expect(page.locator("mark")).to_have_text(marked)
    assert search(page, root, "<img src=x onerror=alert(1)>") == ["markup"]
    expect(card(page, "markup").locator(".title")).to_have_text(MARKUP_TITLE)
    expect(page.locator("main img")).to_have_count(0)


def test_books_are_found_by_id_former_id_or_title(search_site, publish, page):
    search(page, publish(search_site))
    entries = ["cpp", "CPP", "hound", "die STRASSE", "???", "孙子", "Learn", "!!!"]
    expose_search(page)
    found = page.evaluate("async (entries) => (await findBooks(entries, true)).map((book) => book && book.id)", entries)
    assert found == ["cpp", "cpp", "man-dog", "de", "symbols", "孙子", None, None]
    assert [book["id"] for book in page.evaluate("ownersFavourites()")] == ["de", "cpp"]
