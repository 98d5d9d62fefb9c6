"""Publishing, passphrases and OCR in `hbsite edit`, as someone with no terminal uses them."""

import json
import re
import subprocess

import pytest
from book_formats import scanned_pdf
from editor_pages import DEVICES, field, go, saved
from locators import button, link
from playwright.sync_api import expect
from stand_ins import Pause

BOOKS = [{"title": "Emma"}, {"title": "Kim"}, {"title": "Answer key", "audience": "staff"}]
LONG = 120_000


def outcome(page, text):
    expect(page.locator(".outcome")).to_contain_text(text, timeout=LONG)


def press(page, target):
    """Reaches it with the Tab key alone."""
    expect(target).to_be_visible()
    for _ in range(60):
        if target.evaluate("node => node === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"the keyboard cannot reach {target}")


@pytest.mark.parametrize(("device", "scheme"), [("desktop", "light"), ("phone", "dark")])
def test_a_library_is_made_private_and_published(
    start, host, new_context, inspect, problems, tmp_path, monkeypatch, device, scheme
):
    """The host comes before the browser, so that it outlasts what the reader's page fetches in the background."""
    www = tmp_path / "www"
    www.mkdir()
    address = host.mount(www)
    pause = Pause(tmp_path, "rsync", "--progress")
    monkeypatch.setenv("PATH", pause.path)
    editor = start({"Content/catalog.json": BOOKS})
    context = new_context(**DEVICES[device], color_scheme=scheme, permissions=["clipboard-read"])
    page = context.new_page()
    page.goto(editor.link + "#/history")
    go(page, "Publish")
    expect(button(page, "Publish")).to_be_disabled()
    inspect(page, "40-publish")

    link(page, "Choose a place").click()
    field(page, "Address").fill("https://github.com/Ann/books.git")
    expect(field(page, "Web address")).to_have_value("https://ann.github.io/books/")
    expect(field(page, "Access token")).to_be_visible()
    inspect(page, "41-destination")
    field(page, "Kind of place").select_option("folder")
    field(page, "Address").fill("www")
    field(page, "Web address").fill(address)
    button(page, "Save").click()
    expect(page.locator("[data-field=destination]")).to_contain_text("This address cannot be used")
    field(page, "Address").fill(str(www))
    button(page, "Save").click()
    saved(page, "Saved where the library goes")

    button(page, "Make it private").click()
    field(page, "Who is it for?").fill("family")
    inspect(page, "42-new-passphrase")
    button(page, "Add").click()
    button(page, "Copy: Invite link").click()
    invite = page.evaluate("navigator.clipboard.readText()")
    assert invite == f"{address}unlock.html#{page.locator('[data-secret=passphrase] code').inner_text()}"
    page.get_by_role("img", name="QR code").screenshot(path=tmp_path / "code.png")
    scanned = subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "code.png"], capture_output=True)
    assert scanned.stdout.decode().strip() == invite
    inspect(page, "43-invitation")
    button(page, "I have kept it").click()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".rows")).to_contain_text("family")
    expect(page.get_by_text("No passphrase opens the books for staff")).to_be_visible()
    assert invite.partition("#")[2] not in page.content()
    inspect(page, "44-passphrases")

    link(page, "Go to Publish").click()
    button(page, "Publish").click()
    expect(page.get_by_role("progressbar", name="Sending")).to_be_visible(timeout=LONG)
    with pause.reached():
        page.reload()
        expect(page.get_by_role("progressbar", name="Sending")).to_be_in_viewport()
        expect(button(page, "Publish")).to_be_disabled()
        inspect(page, "45-sending")
    outcome(page, "Published.")
    inspect(page, "46-published")
    assert not any(re.search(rb"Emma\b|Answer key", path.read_bytes()) for path in www.rglob("*.*"))

    reader = new_context(**DEVICES[device]).new_page()
    reader.goto(invite)
    expect(reader.locator(".card .title")).to_have_text(["Emma", "Kim"], timeout=LONG)
    problems.pardon("status of 422")


def test_passphrases_and_publishing_by_keyboard(start, page, inspect, problems, tmp_path):
    www = tmp_path / "www"
    editor = start({"Content/catalog.json": BOOKS, "hbsite.yaml": f"max_removed: 10%\ndeploy: {{rsync: '{www}'}}"})
    page.goto(editor.link + "#/passphrases")
    press(page, button(page, "New passphrase"))
    page.keyboard.press("Enter")
    expect(page.get_by_text("Give a name that no other passphrase has.")).to_be_visible()
    page.keyboard.type("teachers")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.get_by_text("This protects only those books.")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_text("The code holds only the passphrase")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, button(page, "I have kept it"))
    expect(page.locator(".rows")).to_contain_text("Opens the library, with the books for staff")
    press(page, button(page, "Remove teachers"))
    expect(button(page, "Cancel")).to_be_focused()
    inspect(page, "47-remove-passphrase")
    press(page, button(page, "Remove"))
    expect(page.locator(".rows li")).to_have_count(0)
    expect(page.get_by_role("heading", name="Passphrases")).to_be_focused()

    press(page, link(page, "Go to Publish"))
    press(page, button(page, "Make it public"))
    inspect(page, "48-make-public")
    press(page, button(page.get_by_role("dialog"), "Make it public"))
    expect(button(page, "Publish")).to_be_enabled()
    press(page, button(page, "Try without sending"))
    outcome(page, "Nothing was sent.")
    assert not www.exists()

    (editor.folder / "Content/catalog.json").write_text(json.dumps(BOOKS[:1]))
    press(page, button(page, "Publish"))
    outcome(page, "Many published books would go.")
    inspect(page, "49-refused")
    press(page, button(page, "Publish without them"))
    outcome(page, "Published.")
    assert [path.name for path in www.glob("books/*") if path.stem in ("emma", "kim")] == ["emma.html"]
    problems.pardon("status of 422")


def test_a_scan_is_offered_and_read(start, new_context, inspect, tmp_path, monkeypatch):
    pause = Pause(tmp_path, "tesseract", "page.pgm")
    monkeypatch.setenv("PATH", pause.path)
    editor = start({"Content/catalog.json": BOOKS})
    page = new_context(**DEVICES["phone"]).new_page()
    page.goto(editor.link + "#/add")
    scan = {"name": "Parish Records.pdf", "mimeType": "application/pdf", "buffer": scanned_pdf(["Seven herons waited"])}
    page.locator("input[type=file]").first.set_input_files(scan)
    offer = link(page, "Recognise the text")
    expect(offer).to_be_visible(timeout=LONG)
    button(page, "Close").click()
    link(page, "Parish Records").click()
    expect(page.get_by_role("heading", name="Parish Records")).to_be_visible()
    expect(offer).to_be_visible()
    inspect(page, "50-scan-offer")
    go(page, "Problems")
    offer.click(timeout=LONG)
    expect(page.get_by_text("Language: English")).to_be_visible()
    button(page, "Recognise all").click()
    expect(page.get_by_role("progressbar", name="Recognising text · 0 of 1")).to_be_visible(timeout=LONG)
    with pause.reached():
        inspect(page, "51-reading")
        go(page, "Lists")
        expect(link(page, "New list")).to_be_visible()
    saved(page, "Text recognition has ended.")
    link(page, "Details").click()
    outcome(page, "1 page was read.")
    expect(page.get_by_text("No scan is waiting to be read.")).to_be_visible()
    inspect(page, "52-read")
    assert "herons" in next((editor.folder / "Content/text").iterdir()).read_text()


def test_the_pages_fit_a_phone_in_a_language_of_long_words(start, new_context, inspect):
    editor = start({"Content/catalog.json": BOOKS, "hbsite.yaml": "language: de"})
    editor("passphrases/add", name="Familie")
    page = new_context(**DEVICES["phone"]).new_page()
    for name, title in [
        ("publish", "Veröffentlichen"),
        ("destination", "Wohin sie geht"),
        ("passphrases", "Passphrasen"),
    ]:
        page.goto(f"{editor.link}#/{name}")
        expect(page.get_by_role("heading", name=title, level=1)).to_be_visible()
        assert not re.search(r"\b[a-z]+_[a-z]+\b", page.locator("main").inner_text()), "a string is missing"
        inspect(page, f"53-de-{name}")
