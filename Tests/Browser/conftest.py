"""Fixtures for driving built sites in Chromium.

    def test_title(build_site, publish, page):
        root = publish(build_site({"Content/catalog.json": [{"title": "Emma"}]}))
        page.goto(root + "books/emma.html")

A test that uses `publish` runs twice: from disk, and from a sub-path on loopback. Any test fails on
a console error or on a request that would leave the machine. Tests run in Chromium's headless
shell, which is cheaper, unless they are marked `whole_chromium`.
"""

import os
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsers import find_chromium
from drivers import WebKit, running_firefox, running_webkit
from editors import Editor
from hosting import Host
from libraries import alphabet, novels
from marionette_driver.marionette import Marionette
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright
from reader_books import reader_library
from searching import library
from sites import Files, Site, as_bytes

LOCAL_ADDRESS = re.compile(r"(file|data|blob|about|chrome|chrome-extension):|http://127\.0\.0\.1:")
# Preloading would fetch the stylesheet again, which a page on disk may not do.
AXE_OPTIONS = {"preload": False, "resultTypes": ["violations"]}
# Every test has a new window. With the first three, Chromium starts processes for it that cost more than the test.
# The rest are from Playwright's own list, which this one replaces.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)

expect.set_options(timeout=15_000)
# Set the variable yourself to try other fonts.
if Path("/usr/share/fonts/truetype/dejavu").is_dir():
    os.environ.setdefault("FONTCONFIG_FILE", str(Path(__file__).with_name("fonts.conf")))


@pytest.fixture(scope="session")
def launch_chromium() -> Iterator[Callable[[bool], Browser]]:
    """`launch_chromium(is_whole)` starts each kind once."""
    with sync_playwright() as playwright:

        @cache
        def launch(program: str | None) -> Browser:
            assert program, "Chromium is missing; run `make browser-test`, or set HBSITE_CHROMIUM"
            # No name resolves, so neither a page nor the browser itself can reach another machine.
            no_names = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
            return playwright.chromium.launch(
                executable_path=program, args=["--disable-gpu", f"--disable-features={UNWANTED_FEATURES}", no_names]
            )

        yield cache(lambda is_whole: launch(find_chromium(playwright, is_whole)))


@pytest.fixture
def browser(request: pytest.FixtureRequest, launch_chromium: Callable[[bool], Browser]) -> Browser:
    return launch_chromium(request.node.get_closest_marker("whole_chromium") is not None)


@pytest.fixture
def firefox(tmp_path: Path) -> Iterator[Marionette]:
    with running_firefox(tmp_path) as driver:
        yield driver


@pytest.fixture
def webkit(tmp_path: Path) -> Iterator[WebKit]:
    with running_webkit(tmp_path) as driver:
        yield driver


@pytest.fixture(scope="session")
def build_site(tmp_path_factory: pytest.TempPathFactory) -> Callable[..., Site]:
    """`build_site(files, *flags)`. Call `build(files)` on the result to rebuild it."""

    def build(files: Files, *flags: str) -> Site:
        return Site(tmp_path_factory.mktemp("site"), flags).build(files)

    return build


@pytest.fixture(scope="session")
def novels_site(build_site: Callable[..., Site]) -> Site:
    """Shared between tests, as are the next ones: a test that rebuilds makes its own."""
    return build_site(novels())


@pytest.fixture(scope="session")
def novels_without_reader(build_site: Callable[..., Site]) -> Site:
    """Its PDF opens in the browser's own viewer, on a host too."""
    return build_site(novels() | {"hbsite.yaml": "reader: false"})


@pytest.fixture(scope="session")
def alphabet_site(build_site: Callable[..., Site]) -> Site:
    return build_site(alphabet())


@pytest.fixture(scope="session")
def search_site(build_site: Callable[..., Site]) -> Site:
    return build_site(library())


@pytest.fixture(scope="session")
def reader_site(build_site: Callable[..., Site]) -> Site:
    return build_site(reader_library())


@pytest.fixture(scope="session")
def shared_data() -> Path:
    if not (folder := os.environ.get("HBSITE_TEST_DATA")):
        pytest.skip("HBSITE_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture
def host() -> Iterator[Host]:
    server = Host()
    yield server
    server.close()


@pytest.fixture(params=["disk", "hosted"])
def publish(request: pytest.FixtureRequest, host: Host) -> Callable[[Site], str]:
    """`publish(site)` gives the address of the site's root, ending in a slash."""
    return lambda site: site.public.as_uri() + "/" if request.param == "disk" else host.mount(site.public)


class Problems(list[str]):
    """Console errors and outside requests so far."""

    def pardon(self, pattern: str) -> None:
        """Removes those that the test has provoked."""
        self[:] = [problem for problem in self if not re.search(pattern, problem)]


@pytest.fixture
def problems() -> Iterator[Problems]:
    found = Problems()
    yield found
    assert found == []


@pytest.fixture
def new_context(browser: Browser, problems: Problems) -> Iterator[Callable[..., BrowserContext]]:
    """`new_context(**options)` is a new visitor, with Playwright's context options."""
    contexts: list[BrowserContext] = []

    def create(**options: object) -> BrowserContext:
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 800}, **options})
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: problems.append(f"exception: {error.error}"))
        context.on("console", lambda line: line.type == "error" and problems.append(f"{line.text} {line.location}"))
        context.on("request", lambda sent: LOCAL_ADDRESS.match(sent.url) or problems.append(f"request: {sent.url}"))
        contexts.append(context)
        return context

    yield create
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_context: Callable[..., BrowserContext]) -> Page:
    return new_context().new_page()


@pytest.fixture(scope="session")
def check_accessibility() -> Callable[[Page], None]:
    """`check_accessibility(page)` fails on any violation that axe-core finds."""
    axe = Axe()

    def check(page: Page) -> None:
        violations = axe.run(page, options=AXE_OPTIONS).response["violations"]
        found = [(rule["id"], node["html"], node["failureSummary"]) for rule in violations for node in rule["nodes"]]
        assert found == [], page.url

    return check


@pytest.fixture
def start(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Callable[[Files], Editor]]:
    """`start(files)` runs an editor in a new folder with those files."""
    editors = []

    def run(files: Files) -> Editor:
        (tmp_path / "site").mkdir()
        for name, content in files.items():
            (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "site" / name).write_bytes(as_bytes(content))
        with monkeypatch.context() as patch:
            # Making a library begins with a list of the folders there.
            patch.setenv("HOME", str(tmp_path))
            editors.append(Editor(tmp_path / "site", "--offline"))
        return editors[-1]

    yield run
    for editor in editors:
        editor.kill()


@pytest.fixture
def inspect(check_accessibility: Callable[[Page], None]) -> Callable[[Page, str], None]:
    """`inspect(page, name)` holds a step to axe, and to the window's width."""

    def check(page: Page, name: str) -> None:
        expect(page.locator("main[aria-busy]")).to_have_count(0)
        if folder := os.environ.get("HBSITE_SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{page.viewport_size['width']}-{name}.png")
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], name
        check_accessibility(page)

    return check
