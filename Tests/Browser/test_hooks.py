"""What an owner's scripts can rely on, and what they cannot reach."""

from libraries import novels
from locators import card, star
from playwright.sync_api import expect
from reader_books import open_reader, shelf, voyage
from searching import search

OWN = "Templates/assets/site.js/99-own.js"


def test_there_is_one_global_object(novels_site, page):
    page.goto((novels_site.public / "assets/storage.html").as_uri())
    browsers_own = set(page.evaluate("Object.getOwnPropertyNames(window)"))
    search(page, novels_site.public.as_uri() + "/", "emma")
    # The other is what the files of the search index call.
    assert set(page.evaluate("Object.getOwnPropertyNames(window)")) - browsers_own == {"hbsite", "hbsiteIndex"}
    assert page.evaluate("Object.keys(hbsite).sort()") == ["card", "find", "notify", "root", "search", "stored", "text"]
    assert page.evaluate("[typeof siteStrings, typeof translate]") == ["undefined", "undefined"]


def test_the_object_finds_and_draws_books(build_site, publish, page):
    # With a byte order mark, Windows' line ends and none at the end, and a name that sorts before the built-in ones.
    script = """\ufeffconst {find, search} = hbsite\r
Promise.all([search("tag:gothic", 1), find(["kim", "nothing"])]).then(([[first], [kim, nothing]]) => {\r
  document.querySelector("main").append(hbsite.card(first), hbsite.card(kim))\r
  hbsite.notify(`${hbsite.text("book_count", {count: 2})} ${nothing} ${hbsite.root}`)\r
}) // The end"""
    site = build_site(novels() | {"Templates/assets/site.js/00-own.js": script}, "--strict")
    assert "00-own.js" not in site.log
    root = publish(site)
    page.goto(root + "pages/about.html")
    expect(page.locator("main .card .title")).to_have_text(["Dracula", "Kim"])
    expect(page.locator(".notice")).to_have_text(f"2 books null {root}")


def test_events_tell_of_cards_and_changes(build_site, page):
    script = """
addEventListener("hbsite:card", ({detail: {book, element}}) => element.dataset.authors = book.authors.join(" & "));
addEventListener("hbsite:change", ({detail: {name}}) => {
  if (name === "starred") document.body.dataset.starred = hbsite.stored(name).map(({id}) => id);
});
"""
    site = build_site(novels() | {OWN: script}, "--strict")
    search(page, site.public.as_uri() + "/", "ivanhoe")
    expect(card(page, "ivanhoe")).to_have_attribute("data-authors", "Walter Scott & B & C & D")
    star(page, "ivanhoe").click()
    expect(page.locator("body")).to_have_attribute("data-starred", "ivanhoe")


def test_a_chapter_can_be_changed_before_it_is_read(build_site, page):
    script = 'addEventListener("hbsite:chapter", ({detail}) => detail.element.prepend(`From ${detail.book.title}`));'
    site = build_site(shelf(voyage=voyage()) | {OWN: script}, "--strict")
    open_reader(page, site.public.as_uri() + "/read/voyage/2.html")
    assert page.evaluate("hbsite.stored('positions')[0].locator.text.highlight").startswith("From Voyage")


def test_a_script_that_counts_on_private_names_is_told_and_harms_nothing(build_site, page):
    script = 'function bylineOf() { return "Mine"; }\nconst noticeRegion = document.body.dataset.own = "ran";'
    module = 'import { selectOne } from "./11-elements.js";\nselectOne("main").remove();'
    site = build_site(novels() | {OWN: script, "Templates/assets/site.js/98-module.js": module})
    assert '99-own.js: notice: "bylineOf" is private' in site.log and "98-module.js:1:1: warning" in site.log
    search(page, site.public.as_uri() + "/", "emma")
    expect(page.locator("body")).to_have_attribute("data-own", "ran")
    expect(card(page, "emma").locator(".byline")).to_have_text("Jane Austen")
