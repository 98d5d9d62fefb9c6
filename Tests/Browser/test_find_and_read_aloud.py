"""Finding words without leaving the reader, and having the book read aloud."""

import pytest
from drivers import wait_until
from epubs import markup_epub
from fingers import PHONE
from locators import button
from playwright.sync_api import expect
from reader_books import open_reader, paragraphs, shelf

# A test machine has no voices. These follow the Web Speech API: a cancelled utterance gets an error and no end.
VOICES = """
window.spoken = [];
let current = null;
const voices = [
  {name: "Far", lang: "en-US", localService: false, default: true},
  {name: "Near", lang: "en_GB", localService: true, default: false},
  {name: "Loin", lang: "fr-FR", localService: true, default: false},
];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
  getVoices: () => voices,
  speak: (utterance) => spoken.push(current = utterance),
  cancel() { current?.onerror({error: "interrupted"}); current = null; },
}});
window.finishSentence = () => current.onend();
"""


@pytest.fixture(scope="module")
def site(build_site):
    chapters = [
        f"<h1>One</h1><p>Mr. Starbuck saw a whale. It <i>was</i> white!</p>{paragraphs('One', 12)}<p>A narwhal.</p>",
        f"<h1>Two</h1>{paragraphs('Two', 12)}<p>The Whále dived.</p>",
        "<h1>Three</h1><p>Two whales.</p>",
    ]
    return build_site(shelf(whale=markup_epub("Whale", chapters)) | {"hbsite.yaml": "full_text: false"})


def test_find_steps_through_the_chapters_and_leads_back(site, publish, new_context, check_accessibility):
    page = new_context(**PHONE, reduced_motion="reduce").new_page()
    open_reader(page, publish(site) + "read/whale/2.html")
    button(page, "Search in this book").click()
    page.get_by_role("searchbox").fill("whale")
    status, current = page.locator(".hb-find [role=status]"), page.locator(".hb-current")
    for step, count, words in [
        ("", 2, "Whále"),
        ("Next", 3, "whales"),
        ("Next", 1, "whale"),
        ("Previous", 3, "whales"),
    ]:
        if step:
            button(page, f"{step} match").click()
        expect(status).to_have_text(f"{count} of 3")
        expect(current).to_have_text(words)
        expect(current).to_be_in_viewport()
    check_accessibility(page)
    button(page, "All matches").click()
    check_accessibility(page)
    page.get_by_role("button", name="Starbuck saw").click()
    expect(current).to_have_text("whale")
    page.get_by_role("searchbox").fill("kraken")
    expect(status).to_have_text("Not found")
    page.locator(".hb-find").get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Back to").click()
    expect(page.get_by_text("Two 0:")).to_be_in_viewport()
    expect(page.locator(".hb-found")).to_have_count(0)


def test_reading_aloud_marks_each_sentence_and_goes_on_to_the_end(site, host, new_context, check_accessibility):
    page = new_context(**PHONE).new_page()
    page.add_init_script(VOICES)
    open_reader(page, host.mount(site.public) + "read/whale/1.html")
    button(page, "Read aloud").click()
    marks = page.locator(".hb-spoken")
    expect(marks).to_have_text("One")
    expect(page.get_by_label("Voice").locator("option")).to_have_text(["Near"])
    check_accessibility(page)
    page.evaluate("finishSentence()")
    expect(marks).to_have_text("Mr. Starbuck saw a whale.")
    button(page, "Next sentence").click()
    expect(marks).to_have_text(["It", "was", "white!"])
    button(page, "Pause").click()
    page.get_by_label("Speed").select_option("1.5")
    button(page, "Play").click()
    assert page.evaluate("spoken.slice(2).map(({text, rate}) => [text, rate])") == [
        ["It was white!", 1],
        ["It was white!", 1.5],
    ]

    while (said := page.evaluate("spoken.map(({text}) => text)"))[-1] != "Two whales.":
        page.evaluate("finishSentence()")
        wait_until(lambda: page.evaluate("spoken.length") > len(said), "the next sentence")
        expect(marks.first).to_be_in_viewport()
    assert len(said) == 4 + 13 + 14 + 2
    page.evaluate("finishSentence()")
    expect(button(page, "Play")).to_be_visible()
    expect(marks).to_have_count(0)


def test_a_device_without_a_voice_says_so(site, page):
    page.add_init_script(VOICES + "voices.splice(1, 1);")
    open_reader(page, site.public.as_uri() + "/read/whale/1.html")
    button(page, "Read aloud").click()
    expect(page.locator(".notice")).to_contain_text("no voice for English")
