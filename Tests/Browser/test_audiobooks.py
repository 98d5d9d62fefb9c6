import pytest
from libraries import silence
from locators import button
from playwright.sync_api import expect
from reader_books import become_device, wait_for_progress


@pytest.fixture(scope="module")
def site(build_site):
    tracks = {"01_Down_the_Hole.wav": silence(2), "02_The_Pool.wav": silence(58)}
    book = {"id": "alice", "title": "Alice", "files": list(tracks)}
    return build_site({"Content/catalog.json": [book]} | {f"Content/{name}": data for name, data in tracks.items()})


def test_plays_on_and_resumes_at_the_track_time_and_speed(site, publish, page, check_accessibility):
    root = publish(site)
    page.goto(root + "books/alice.html")
    expect(page.locator("audio")).to_have_count(1)
    expect(page.locator(".track")).to_have_text(["01 Down the Hole", "02 The Pool"])
    page.get_by_label("Speed").select_option("2")
    button(page, "Listen").click()
    expect(page.locator(".tracks [aria-current] .track")).to_have_text("02 The Pool")
    page.wait_for_function("() => document.querySelector('audio').currentTime > 0")
    assert page.locator("audio").evaluate("audio => audio.playbackRate") == 2
    button(page, "Pause").click()
    page.get_by_label("Time in the track").fill("29")
    expect(button(page, "Continue listening 51%")).to_be_visible()
    check_accessibility(page)

    page.goto(root + "index.html")
    expect(page.locator("#continue .place")).to_have_text("02 The Pool")
    page.locator("#continue a", has_text="Alice").click()
    expect(page.locator(".timeline")).to_contain_text("0:29")
    expect(page.get_by_label("Speed")).to_have_value("2")
    button(page, "Play").click()
    expect(page.locator(".timeline")).to_contain_text("0:58")
    assert page.locator("audio").evaluate("audio => audio.currentTime") >= 29

    page.get_by_label("Time in the track").fill("58")
    expect(button(page, "Listen")).to_be_visible()


def pause_at_40_seconds(page, address):
    page.goto(address)
    page.get_by_role("button", name="02 The Pool").click()
    expect(page.locator(".timeline")).to_contain_text("0:58")
    button(page, "Pause").click()
    page.get_by_label("Time in the track").fill("40")
    expect(button(page, "Continue listening 70%")).to_be_visible()


def test_seeks_and_resumes_on_a_host_without_ranges(site, host, page):
    host.serves_ranges = False
    pause_at_40_seconds(page, host.mount(site.public) + "books/alice.html")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    button(page, "Play").click()
    page.wait_for_function("() => document.querySelector('audio').currentTime > 40.1")
    assert page.locator("audio").evaluate("audio => [audio.muted, audio.currentTime < 50]") == [False, True]


@pytest.mark.parametrize("is_resuming", [True, False])
def test_a_seek_that_fails_leaves_the_place(site, host, new_context, is_resuming):
    page = new_context(service_workers="block").new_page()
    host.serves_ranges = False
    if is_resuming:
        pause_at_40_seconds(page, host.mount(site.public) + "books/alice.html")
    # As for a file on another host, which a player may load and a script may not.
    page.add_init_script("window.fetch = () => Promise.reject(new TypeError('Failed to fetch'))")
    if is_resuming:
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        button(page, "Play").click()
    else:
        page.goto(host.mount(site.public) + "books/alice.html")
        page.get_by_role("button", name="02 The Pool").click()
        page.wait_for_function("() => document.querySelector('audio').currentTime > 1")
        button(page, "Pause").click()
        page.get_by_label("Time in the track").fill("40")
    expect(page.locator(".notice")).to_contain_text("does not let the player jump")
    expect(button(page, "Play")).to_be_visible()
    shown = page.locator(".timeline span").first.text_content()
    assert shown == "0:40" if is_resuming else "0:01" <= shown < "0:30"
    page.reload()
    expect(page.locator(".timeline span").first).to_have_text(shown)


def test_without_scripts_each_track_has_the_browsers_player(site, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto((site.public / "books/alice.html").as_uri())
    expect(page.locator("audio[controls]:visible")).to_have_count(2)


def test_a_bookmark_lasts_and_plays_from_its_time(site, host, page, check_accessibility):
    pause_at_40_seconds(page, host.mount(site.public) + "books/alice.html")
    button(page, "Bookmark").click()
    page.get_by_label("Time in the track").fill("5")
    page.reload()
    button(page, "0:40 · 02 The Pool").click()
    page.wait_for_function("() => document.querySelector('audio').currentTime >= 40")
    check_accessibility(page)
    button(page, "Delete: 0:40 · 02 The Pool").click()
    expect(page.locator(".bookmarks")).to_be_hidden()


def test_a_button_leads_back_from_a_jump(site, host, page):
    pause_at_40_seconds(page, host.mount(site.public) + "books/alice.html")
    page.reload()
    expect(page.locator(".timeline")).to_contain_text("0:40")
    expect(page.locator(".offer")).to_be_hidden()
    button(page, "Previous track").click()
    button(page, "Back to 0:40 · 02 The Pool").click()
    expect(page.locator(".now p")).to_have_text("02 The Pool")
    page.wait_for_function("() => document.querySelector('audio').currentTime >= 40")
    expect(page.locator(".offer")).to_be_hidden()


def test_another_devices_time_is_offered(site, host, page):
    pause_at_40_seconds(page, host.mount(site.public) + "books/alice.html")
    device = page.evaluate("hbsite.stored('device')")
    become_device(page, "tablet")
    page.get_by_label("Time in the track").fill("50")
    wait_for_progress(page, 0.8)
    become_device(page, device)
    page.reload()
    expect(page.locator(".timeline")).to_contain_text("0:40")
    button(page, "Go to 0:50 · 02 The Pool, from another device").click()
    expect(page.locator(".timeline")).to_contain_text("0:58")
    assert page.locator("audio").evaluate("audio => audio.currentTime") >= 50


def test_the_sleep_timer_pauses_after_the_track_or_the_minutes(site, host, page):
    page.add_init_script("{ const now = Date.now; window.lag = 0; Date.now = () => now() + window.lag }")
    page.goto(host.mount(site.public) + "books/alice.html")
    timer = page.get_by_label("Sleep timer")
    timer.select_option("chapter")
    button(page, "Listen").click()
    expect(timer).to_have_value("")
    expect(page.locator(".now p")).to_have_text("02 The Pool")
    timer.select_option("15")
    button(page, "Play").click()
    page.wait_for_function("() => document.querySelector('audio').currentTime > 0.3")
    page.evaluate("window.lag = 600_000")
    expect(timer.locator("[value=running]")).to_contain_text("4:")
    expect(button(page, "Pause")).to_be_visible()
    page.evaluate("window.lag = 900_000")
    expect(button(page, "Play")).to_be_visible()
    assert (timer.input_value(), page.locator("audio").evaluate("audio => audio.volume")) == ("", 1)


def test_the_lock_screen_names_the_track_and_controls_it(site, host, page):
    page.add_init_script("window.actions = {}; navigator.mediaSession.setActionHandler = (n, f) => actions[n] = f")
    page.goto(host.mount(site.public) + "books/alice.html")
    button(page, "Listen").click()
    page.evaluate("actions.nexttrack()")
    expect(page.locator(".timeline")).to_contain_text("0:58")
    page.evaluate("actions.pause(), actions.seekto({seekTime: 30}), actions.seekbackward({seekOffset: 10})")
    expect(page.locator(".timeline")).to_contain_text("0:20")
    session = "(({metadata, playbackState}) => [metadata.title, metadata.album, playbackState])(navigator.mediaSession)"
    assert page.evaluate(session) == ["02 The Pool", "Alice", "paused"]
