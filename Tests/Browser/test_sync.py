"""Continuing on another device, and sync through a store of the visitor's own."""

import random
import subprocess

import pytest
from drivers import wait_until
from locators import button, link, star
from playwright.sync_api import expect
from reader_books import open_reader, shown_paragraphs, wait_for_progress
from stores import PASSWORD, TOKEN, USER, GitHub, running_webdav
from visitors import annotate, edit_note, open_notes


@pytest.fixture
def root(reader_site, host, problems):
    yield host.mount(reader_site.public)
    # The browser logs each request that a store refuses, such as the first for its file.
    problems.pardon("/dav/|/api/v3/")


@pytest.fixture
def webdav(tmp_path):
    with running_webdav(tmp_path / "nginx") as server:
        yield server


@pytest.fixture
def github():
    server = GitHub()
    yield server
    server.shutdown()
    server.server_close()


def outcome(page):
    expect(page.locator("#sync-status")).not_to_have_text("Syncing…")
    expect(page.locator("#sync-automatic :disabled")).to_have_count(0)
    return page.locator("#sync-problem").text_content()


def connect(page, root, address, secret):
    page.goto(root + "sync.html")
    expect(page.locator("#sync-automatic")).to_be_visible()
    if page.locator("#sync-connected").is_visible():
        page.locator("#sync-setup summary").click()
    if "/dav" in address:
        page.get_by_label("A WebDAV folder").check()
        page.get_by_label("User name").fill(USER)
    page.get_by_label("Address").fill(address)
    page.locator("[name=token]").fill(secret)
    button(page, "Connect").click()
    return outcome(page)


def sync(page, root):
    page.goto(root + "sync.html")
    button(page, "Sync now").click()
    return outcome(page)


def scan(page, code):
    """Reads a QR code from the screen, as a camera would."""
    picture = page.locator(code + " .sync-code").screenshot()
    read = subprocess.run(
        ["zbarimg", "--quiet", "--raw", "--nodbus", "-"], input=picture, capture_output=True, check=True
    )
    return read.stdout.decode().strip()


def pair(page, other):
    button(page, "Pair another device").click()
    other.goto(scan(page, "#sync-pairing"))
    button(other, "Pair this device").click()
    assert outcome(other) == "" and "#" not in other.url
    return other


def read_to(page, root, fraction):
    open_reader(page, f"{root}read/voyage/2.html#at={fraction}")
    wait_for_progress(page, 0.3 + fraction / 4)
    return shown_paragraphs(page)[0]


def test_a_code_carries_the_place_with_no_set_up(root, page, new_context, check_accessibility):
    paragraph = read_to(page, root, 0.5)
    button(page, "Bookmarks and notes").click()
    link(page, "Continue on another device").click()
    other = new_context().new_page()
    other.goto(scan(page, "#sync-place"), wait_until="commit")
    expect(other.locator('.hb-ready[data-chapter="2"]')).to_be_attached()
    assert shown_paragraphs(other)[0] == paragraph
    check_accessibility(page)


def test_webdav_sees_only_ciphertext_and_notes_written_apart_are_joined(root, webdav, page, new_context):
    annotate(page, root, "First thought")
    page.goto(root + "books/voyage.html")
    star(page, "voyage").click()
    assert connect(page, root, webdav.address, PASSWORD) == ""
    assert not any(word in webdav.file.read_bytes() for word in [b"thought", b"voyage", b"\x1f\x8b\x08\0"])
    other = pair(page, new_context().new_page())
    other.goto(root + "books/voyage.html")
    expect(star(other, "voyage")).to_have_attribute("aria-pressed", "true")

    for device, text in [(page, "On the train"), (other, "At home")]:
        device.context.route("**/dav/**", lambda route: route.abort())
        edit_note(device, root, text)
    for device in [page, other, page]:
        device.context.unroute("**/dav/**")
        assert sync(device, root) == ""
    assert open_notes(page, root) == open_notes(other, root) == ["At home\n\nOn the train"]


def test_a_newer_place_arrives_behind_the_reader_and_is_only_offered(root, webdav, page, new_context):
    here = read_to(page, root, 0.1)
    connect(page, root, webdav.address, PASSWORD)
    other = pair(page, new_context().new_page())
    page.goto("about:blank")
    there = read_to(other, root, 0.8)
    sync(other, root)

    page.clock.install(time=page.evaluate("Date.now()") / 1000 + 600)
    open_reader(page, root + "read/voyage/2.html")
    offer = page.get_by_role("button", name="from another device")
    expect(offer).to_be_visible()
    assert shown_paragraphs(page)[0] == here
    offer.click()
    wait_until(lambda: shown_paragraphs(page)[0] == there, "the other place shows")


def test_three_devices_end_the_same(root, webdav, page, new_context):
    connect(page, root, webdav.address, PASSWORD)
    devices = [page, *(pair(page, new_context().new_page()) for _ in range(2))]
    rng, words = random.Random(7), []
    for step in range(12):
        device = rng.choice(devices)
        device.context.unroute("**/dav/**")
        if rng.random() < 0.4:
            assert sync(device, root) == ""
        device.context.route("**/dav/**", lambda route: route.abort())
        words.append(f"<{step}>")
        if open_notes(device, root):
            edit_note(device, root, device.locator(".hb-note").first.text_content() + words[-1])
        else:
            annotate(device, root, words[-1])
    for device in devices + devices[:2]:
        device.context.unroute("**/dav/**")
        assert sync(device, root) == ""
    first, *others = [open_notes(device, root) for device in devices]
    assert others == [first, first] and all(word in "".join(first) for word in words)


def test_a_wrong_password_a_damaged_file_and_a_dead_store_lose_nothing(root, webdav, page, new_context):
    annotate(page, root, "Safe")
    assert "must begin with https://" in connect(page, root, "http://store.example/dav", PASSWORD)
    assert "refused the password" in connect(page, root, webdav.address, "wrong")
    assert "that exists" in connect(page, root, webdav.address + "/missing", PASSWORD)
    assert connect(page, root, webdav.address, PASSWORD) == ""
    whole = webdav.file.read_bytes()
    stranger = new_context().new_page()
    assert "another device has encrypted" in connect(stranger, root, webdav.address, PASSWORD)
    assert webdav.file.read_bytes() == whole

    webdav.file.write_bytes(whole[:-9])
    assert "is damaged" in sync(page, root)
    assert webdav.file.read_bytes() == whole[:-9]
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Replace the store’s file").click()
    assert outcome(page) == ""
    assert open_notes(pair(page, stranger), root) == ["Safe"]

    webdav.stop()
    assert "does not answer" in sync(page, root)
    assert open_notes(page, root) == ["Safe"]
    expect(page.locator(".storage-advice")).to_contain_text("Sync is not working")


def test_github_is_asked_again_after_a_conflict(root, github, page, new_context):
    github.largest_inline = 100
    assert connect(page, root, github.address + ".git", f" {TOKEN} ") == ""
    other = pair(page, new_context().new_page())
    empty = github.content
    annotate(other, root, "Theirs")
    assert sync(other, root) == ""
    other.close()

    for before, status, note in [(empty, 409, "Ours"), (None, 422, "Ours too")]:
        page.context.route("**/api/**", lambda route: route.abort())
        annotate(page, root, note) if before else edit_note(page, root, note)
        page.goto("about:blank")
        page.context.unroute("**/api/**")
        theirs, github.content = github.content, before
        github.before_write = lambda theirs=theirs: setattr(github, "content", theirs)
        assert sync(page, root) == "" and status in github.statuses
        if before:
            assert open_notes(page, root) == ["Ours", "Theirs"]
    sync(page, root)
    assert open_notes(pair(page, new_context().new_page()), root) == open_notes(page, root)


@pytest.mark.parametrize(("limit", "seconds"), [("primary", 3000), ("secondary", 1200)])
def test_github_is_left_alone_for_as_long_as_it_asks(root, github, page, limit, seconds):
    connect(page, root, github.address, TOKEN)
    github.limit = limit
    assert "asks for a pause until" in sync(page, root)
    github.limit, asked, now = "", len(github.statuses), page.evaluate("Date.now()") / 1000
    page.clock.set_system_time(now + seconds - 200)
    assert "asks for a pause until" in sync(page, root) and len(github.statuses) == asked
    page.clock.set_system_time(now + seconds + 5)
    assert sync(page, root) == ""


def test_github_must_be_private_and_a_new_token_keeps_the_file(root, github, page):
    annotate(page, root, "Safe")
    assert "no such folder or repository" in connect(page, root, github.address + "-typo", TOKEN)
    github.is_private = False
    assert "is public" in connect(page, root, github.address, TOKEN) and github.content is None
    github.is_private = True
    connect(page, root, github.address, TOKEN)
    github.token = "github_pat_2"
    assert "refused the password or token" in sync(page, root)
    assert connect(page, root, github.address, github.token) == ""
    assert open_notes(page, root) == ["Safe"]


def test_a_pairing_link_sends_nothing_unasked(root, github, page, new_context):
    connect(page, root, github.address, TOKEN)
    button(page, "Pair another device").click()
    address = page.get_by_label("Pairing link", exact=True).input_value()
    page.close()
    other, asked = new_context().new_page(), len(github.statuses)
    other.goto(address)
    expect(other.locator("#sync-linked")).to_contain_text(github.address)
    other.locator("[name=link]").fill(address[:-20])
    button(other, "Pair this device").click()
    assert "cut short" in outcome(other) and len(github.statuses) == asked
