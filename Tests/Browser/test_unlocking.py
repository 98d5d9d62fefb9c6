"""A private site, as visitors use it."""

import json
import re
import shutil
from types import SimpleNamespace

import opener
import pytest
from book_formats import fb2, scanned_pdf
from drivers import wait_until
from epubs import text_epub
from libraries import silence
from locators import button, link
from pdfs import text_pdf
from playwright.sync_api import expect
from reader_books import open_reader
from searching import found_pages, search
from sites import Site
from stores import PASSWORD, running_webdav
from test_sync import connect, outcome, scan
from visitors import open_notes, write_note

PHONE = {"viewport": {"width": 390, "height": 780}}
DAMAGED = "is damaged or has been altered"
UPDATING = "is being updated"
RECORDING = silence(600)
# Spaces give some pages weight, and cost no time to draw.
ATLAS = text_pdf([f"Plate {number}\n" + " " * (number % 10 == 5) * 600_000 for number in range(1, 81)])
RECORDS = """async () => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith(":records"));
  const database = await result(indexedDB.open(name));
  return JSON.stringify(await result(database.transaction("records").objectStore("records").getAll()));
}"""
# Restarts the former worker each time that Chromium ends it, until the new one has been left waiting.
INTERRUPT_HANDOVER = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const former = registration.active;
  const messages = setInterval(() => former.postMessage(null));
  await registration.update();
  const newest = registration.installing || registration.waiting || registration.active;
  while (newest.state === "installing") await new Promise((resolve) => (newest.onstatechange = resolve));
  await new Promise((resolve) => setTimeout(resolve, 500));
  clearInterval(messages);
}"""
BOOKS = [
    {"id": "voyage", "title": "Voyage", "authors": "Ann Thornapple", "files": ["voyage.epub"]},
    {"id": "atlas", "title": "Atlas", "files": ["Große Karte.pdf"]},
    {"id": "songs", "title": "Songs", "files": ["songs.wav"]},
    {"id": "answers", "title": "Answers", "audience": "staff"},
]


def add(site, name, *flags):
    return json.loads(site.run("passphrase", "add", name, "--json", *flags).stdout)["passphrase"]


@pytest.fixture(scope="module")
def private(build_site):
    site = build_site(
        {
            "Content/catalog.json": BOOKS,
            "Content/voyage.epub": text_epub("Voyage", ["We set sail.", "A narwhal rose.", "Home again."]),
            "Content/Große Karte.pdf": ATLAS,
            "Content/songs.wav": RECORDING,
        }
    )
    passphrase = add(site, "family")
    site.build({})
    return SimpleNamespace(site=site, passphrase=passphrase, key=opener.edition_key(site.public, passphrase))


@pytest.fixture
def site(private, tmp_path):
    """A copy, to damage or to build again."""
    return Site(shutil.copytree(private.site.folder, tmp_path / "site"))


@pytest.fixture
def problems(problems):
    """These tests provoke refusals, and a 404 page looks for the site's root."""
    yield problems
    problems.pardon("Failed to load resource")


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def phone(request):
    if request.param != "chromium":
        driver = request.getfixturevalue(request.param)
        driver.set_window_rect(width=390, height=780)
        return Phone(driver.navigate, driver.execute_script)
    page = request.getfixturevalue("new_context")(**PHONE).new_page()
    return Phone(
        lambda address: page.goto(address, wait_until="commit"), lambda code: page.evaluate(f"() => {{{code}}}")
    )


class Phone:
    def __init__(self, navigate, run):
        self.navigate, self.run = navigate, run

    def wait(self, expression):
        return wait_until(lambda: self.run(f"return {expression}"), expression)

    def sees(self, text, within="body"):
        self.wait(f"document.querySelector({json.dumps(within)}).innerText.includes({json.dumps(text)})")

    def click(self, selector):
        self.wait(f"(document.querySelector({json.dumps(selector)}).click(), true)")

    def type_passphrase(self, passphrase):
        self.sees("Show the passphrase")
        self.run(f"document.querySelector('#passphrase').value = {json.dumps(passphrase)}")
        self.click("#submit")


def test_everything_works_once_unlocked(private, site, host, phone):
    root = host.mount(site.public)
    phone.navigate(root + "books/voyage.html")
    phone.type_passphrase("lusab-babad-gutih-tugad-sinoz")
    phone.sees("That passphrase does not open this library")
    phone.type_passphrase(private.passphrase.title().replace("-", " "))
    phone.sees("Voyage", within="h1")
    host.paths.clear()

    phone.navigate(root + "search.html?q=narwhal")
    phone.click("main #found-pages a")
    phone.sees("A narwhal rose.", within="#hb-book")

    phone.navigate(root + "read/atlas/index.html#page=40")
    phone.wait("""document.querySelector('[data-number="40"] .pdf-text').textContent.includes('Plate 40')""")
    fetched = sum(host.bytes_by_file[part] for part in parts_of(private, site, "files/atlas.pdf"))
    assert 0 < fetched < len(ATLAS) / 2

    phone.navigate(root + "books/songs.html")
    sound = "document.querySelector('audio')"
    # Paused at once, since Firefox cannot play where there is no sound card.
    phone.wait(f"(document.querySelector('button[data-reads=audio]').click(), {sound}.pause(), true)")
    phone.wait(f"Math.round({sound}.duration) === 600")
    phone.run(f"{sound}.currentTime = 550")
    phone.wait(f"!{sound}.seeking && {sound}.readyState >= 2 && {sound}.currentTime >= 549")
    assert phone.run(f"return {sound}.currentSrc") == root + "files/songs.wav", "it needs no whole copy"

    phone.navigate(root + "books/voyage.html")
    phone.click("button.keep")
    phone.sees("Kept offline")
    assert phone.run("""return window.eval("fetch('/favicon.ico').then(({status}) => status)")""") == 204
    told = [*host.paths, *host.referrers]
    assert [address for address in told if re.search("voyage|atlas|songs|narwhal", address)] == []
    # Firefox may ask the host for the scripts of a page that is being left.
    if "Firefox" not in phone.run("return navigator.userAgent"):
        assert {path.split("/")[0] for path in host.paths} <= {"encrypted", "service-worker.js", "unlock.json"}
    host.is_down = True
    phone.navigate(root + "read/voyage/3.html")
    phone.sees("Home again.", within="#hb-book")
    phone.navigate(root + "search.html?in=voyage&q=narwhal")
    phone.sees("A narwhal rose.", within="main")
    phone.navigate(root + "my-library.html")
    phone.sees("Kept offline", within="#own-shelves")
    host.is_down = False

    page, other = (opener.location(site.public, private.key, path) for path in ("books/atlas.html", "index.html"))
    whole = page.read_bytes()
    for damaged in (other.read_bytes(), whole[:-1], whole[:99] + bytes([whole[99] ^ 1]) + whole[100:], None):
        page.write_bytes(damaged) if damaged else page.unlink()
        phone.navigate("about:blank")
        phone.navigate(root + "books/atlas.html")
        phone.sees(DAMAGED if damaged else UPDATING)
    page.write_bytes(whole)
    phone.click("#retry")
    phone.sees("Atlas", within="h1")

    phone.navigate(root + "unlock.html")
    phone.sees("This device is unlocked.")
    phone.click("#forget")
    phone.sees("This device is locked.")
    phone.navigate(root + "read/voyage/3.html")
    phone.sees("Show the passphrase")


def test_firefox_tells_the_host_nothing_while_a_page_is_left(private, host, firefox):
    phone, root = Phone(firefox.navigate, firefox.execute_script), host.mount(private.site.public)
    phone.navigate(f"{root}unlock.html#{private.passphrase}")
    asking = "setInterval(() => fetch('read/secret/1.json').finally(() => (document.title = 'Asked')), 10)"
    script = f"Object.assign(document.createElement('script'), {{textContent: {json.dumps(asking)}}})"
    for turn in range(3):
        phone.sees("Lock this device")
        phone.run(f"document.body.append({script})")
        phone.wait("document.title === 'Asked'")
        phone.navigate(f"{root}index.html?{turn}")
    assert [path for path in host.paths if "secret" in path] == []


def parts_of(private, site, path):
    return [opener.location(site.public, key, "") for key in opener.part_keys(site.public, private.key, path)]


@pytest.fixture
def enter(host, page):
    """Follows an invite link, and gives the site's root."""

    def follow(site, passphrase):
        root = host.mount(site.public)
        page.goto(f"{root}unlock.html#{passphrase}")
        expect(link(page, "Lock this device")).to_be_visible()
        return root

    return follow


def test_an_invite_link_unlocks_cheaply_and_a_hard_reload_recovers(private, enter, host, page):
    root = enter(private.site, private.passphrase)
    expect(page).to_have_url(root + "index.html")
    assert sum(host.bytes_by_file.values()) < 300_000
    for path, heading in [("books/atlas.html", "Atlas"), ("", "Library")]:
        page.goto(root + path)
        page.evaluate("window.isOld = true")
        host.paths.clear()
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
        page.wait_for_function("() => !window.isOld && document.querySelector('.colophon')")
        assert path in host.paths
        assert heading in page.title()


@pytest.mark.parametrize("serves_ranges", [True, False])
def test_downloads_and_ranges_give_the_files_bytes(private, enter, host, page, serves_ranges):
    host.serves_ranges, host.drops_html = serves_ranges, not serves_ranges
    page.goto(enter(private.site, private.passphrase) + "books/atlas.html")
    with page.expect_download() as download:
        page.locator("a.file").click()
    assert download.value.suggested_filename == "Große Karte.pdf"
    assert download.value.path().read_bytes() == ATLAS
    size, edge = len(ATLAS), 4 << 20
    asked = {
        "0-1": ATLAS[:2],
        f"{edge - 9}-{edge + 9}": ATLAS[edge - 9 : edge + 10],
        "-30": ATLAS[-30:],
        f"{size}-": b"",
    }
    for bytes_range, expected in asked.items():
        status, found = page.evaluate(
            """async (range) => {
              const response = await fetch("../files/atlas.pdf", {headers: {Range: `bytes=${range}`}});
              return [response.status, [...new Uint8Array(await response.arrayBuffer())]];
            }""",
            bytes_range,
        )
        assert (status, bytes(found)) == (206 if expected else 416, expected)


@pytest.mark.parametrize("damage", ["swapped", "cut", "missing"])
def test_a_bad_part_of_a_book_gets_a_message(private, site, enter, page, damage):
    first, second = parts_of(private, site, "files/atlas.pdf")
    contents = {"swapped": first.read_bytes(), "cut": second.read_bytes()[:70_000]}
    second.write_bytes(contents[damage]) if damage in contents else second.unlink()
    page.goto(enter(site, private.passphrase) + "read/atlas/index.html")
    expect(page.locator("#hbsite-problem")).to_contain_text(UPDATING if damage == "missing" else DAMAGED)


def test_an_open_page_keeps_the_worker_awake_for_a_long_download(private, enter, page):
    page.clock.install()
    enter(private.site, private.passphrase)
    page.evaluate("window.messages = 0; ServiceWorker.prototype.postMessage = () => window.messages++; 0")
    page.clock.run_for(25_000)
    assert page.evaluate("window.messages") >= 1


def test_a_scans_words_and_a_converted_book_are_decrypted(build_site, enter, page):
    story = fb2("<body><section><p>The bittern flew</p></section></body>")
    site = build_site({"Content/books/scan.pdf": scanned_pdf(["The grey fulmar"]), "Content/books/story.fb2": story})
    site.run("ocr")
    passphrase = add(site, "me")
    root = enter(site.build({}), passphrase)
    search(page, root, "fulmar")
    found_pages(page).click()
    expect(page.locator(".pdf-found")).to_have_text("fulmar")
    page.goto(root + "books/story.html")
    with page.expect_download() as download:
        page.locator("a.file[href$='.epub']").click()
    assert b"application/epub+zip" in download.value.path().read_bytes()[:60]


def test_locking_removes_what_was_kept_and_leaves_the_visitors_own(private, enter, page, check_accessibility):
    root = enter(private.site, private.passphrase)
    page.goto(root + "books/voyage.html")
    page.locator(".actions .star").click()
    button(page, "Keep offline").click()
    expect(page.locator(".book .availability")).to_have_text("Kept offline")
    wait_until(lambda: "Thornapple" in page.evaluate(RECORDS), "the card's facts are stored")
    other_tab = page.context.new_page()
    other_tab.goto(root + "read/voyage/1.html")
    link(page, "Lock this device").click()
    check_accessibility(page)
    button(page, "Lock this device").click()
    expect(page.get_by_role("alert")).to_have_text("This device is locked.")
    check_accessibility(page)
    expect(other_tab.get_by_label("Passphrase", exact=True)).to_be_visible()
    for name in page.evaluate("caches.keys()"):
        assert page.evaluate("async (name) => (await (await caches.open(name)).keys()).length", name) == 0
    assert "Thornapple" not in page.evaluate(RECORDS) + page.evaluate("JSON.stringify(localStorage)")

    other_tab.goto(root + "books/voyage.html")
    other_tab.get_by_label("Passphrase", exact=True).fill(private.passphrase)
    other_tab.keyboard.press("Enter")
    expect(other_tab.locator(".actions .star")).to_have_attribute("aria-pressed", "true")
    expect(button(other_tab, "Keep offline")).to_be_visible()
    other_tab.goto(root + "favourites.html")
    expect(other_tab.locator("main .card")).to_contain_text("Thornapple")


def test_notes_reach_a_locked_device_through_its_pairing_code(private, enter, page, new_context, tmp_path):
    root = enter(private.site, private.passphrase)
    open_reader(page, root + "read/voyage/2.html")
    write_note(page, "With a tusk", "#hb-book p")
    with running_webdav(tmp_path / "nginx") as webdav:
        assert connect(page, root, webdav.address, PASSWORD) == ""
        button(page, "Pair another device").click()
        other = new_context().new_page()
        other.goto(scan(page, "#sync-pairing"))
        other.get_by_label("Passphrase", exact=True).fill(private.passphrase)
        other.keyboard.press("Enter")
        button(other, "Pair this device").click()
        assert outcome(other) == ""
        assert open_notes(other, root) == ["With a tusk"]
        for device in (page, other):
            device.close()


def test_a_removal_shuts_one_reader_out_and_the_others_read_on(private, site, enter, page, new_context):
    guest, passphrase = new_context().new_page(), add(site, "guest")
    root = enter(site.build({}), private.passphrase)
    guest.goto(f"{root}unlock.html#{passphrase}")
    expect(link(guest, "Lock this device")).to_be_visible()
    old_keys = (site.public / "unlock.json").read_bytes()
    site.run("passphrase", "remove", "guest")
    new_keys = (site.build({}).public / "unlock.json").read_bytes()

    (site.public / "unlock.json").write_bytes(old_keys)
    page.goto(root + "books/atlas.html")
    expect(page.get_by_role("alert")).to_contain_text(UPDATING)
    (site.public / "unlock.json").write_bytes(new_keys)
    button(page, "Try again").click()
    expect(page.locator("h1")).to_have_text("Atlas")
    guest.goto(root + "index.html")
    expect(guest.get_by_role("alert")).to_contain_text("Your passphrase no longer opens this library")


def test_a_public_site_gains_an_audiences_books_and_then_turns_private(build_site, host, page):
    site = build_site({"Content/catalog.json": BOOKS[2:], "Content/songs.wav": silence(1)})
    root = host.mount(site.public)
    page.goto(root + "index.html")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    staff = add(site, "staff", "--audience", "staff")
    site.build({})
    page.goto(f"{root}unlock.html#{staff}")
    link(page, "Answers").first.click()
    expect(page.locator("h1")).to_have_text("Answers")
    assert (
        page.evaluate("fetch('../files/songs.wav').then((response) => response.blob()).then(({size}) => size)") > 16000
    )
    page.goto(root + "index.html")
    page.evaluate("window.isOld = true")
    page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    page.wait_for_function("() => !window.isOld && document.body?.innerText.includes('Answers')")

    link(page, "Lock this device").click()
    button(page, "Lock this device").click()
    expect(page.get_by_role("alert")).to_have_text("This device is locked.")
    page.goto(root + "index.html")
    expect(link(page, "Songs").first).to_be_visible()
    expect(link(page, "Answers")).to_have_count(0)

    family = add(site, "family")
    site.build({})
    page.goto(root + "books/songs.html")
    page.get_by_label("Passphrase", exact=True).fill(family)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Songs")


@pytest.fixture
def public(build_site, host, page):
    """A site that is still public, with a tab that its worker controls."""
    site = build_site({"Content/catalog.json": BOOKS[2:3], "Content/songs.wav": silence(1)})
    root = host.mount(site.public)
    tab = page.context.new_page()
    tab.goto(root + "index.html")
    tab.wait_for_function("() => navigator.serviceWorker.controller")
    return SimpleNamespace(site=site, root=root, tab=tab)


def test_unlocking_survives_an_interrupted_change_of_workers(public, page):
    family = add(public.site, "family")
    public.site.build({})
    page.goto(f"{public.root}unlock.html")
    page.get_by_label("Passphrase", exact=True).fill(family)
    page.evaluate(INTERRUPT_HANDOVER)
    page.keyboard.press("Enter")
    expect(link(page, "Songs").first).to_be_visible()


def test_unlocking_says_when_it_waits_for_another_tab(public, host, page):
    host.files_may_finish.clear()
    public.tab.evaluate("fetch('files/songs.wav').then((response) => void response.blob())")
    family = add(public.site, "family")
    public.site.build({})
    page.goto(f"{public.root}unlock.html#{family}")
    expect(page.get_by_role("alert")).to_contain_text("Close this library's other tabs")
    public.tab.close()
    host.files_may_finish.set()
    expect(link(page, "Songs").first).to_be_visible()


def test_from_disk_the_page_says_that_it_needs_a_host(private, page):
    page.goto((private.site.public / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("only from a web address")


def test_a_worker_gives_way_when_the_site_turns_public(private, site, enter, page):
    root = enter(site, private.passphrase)
    site.build({"hbsite.yaml": "private: false"})
    page.goto(root + "books/atlas.html")
    expect(page.locator("h1")).to_have_text("Atlas")
