"""Drives Firefox and WebKitGTK, which has Safari's engine. Playwright can drive neither as Debian ships it.

Both have `navigate`, `refresh`, `execute_script` and `execute_async_script`, as Marionette names them.
"""

import base64
import http.client
import json
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from browsers import find_installed
from marionette_driver.marionette import Marionette

# The first two undo Marionette's relaxations, so that files are kept apart as they are for visitors.
FIREFOX_PREFERENCES = {
    "security.fileuri.strict_origin_policy": True,
    "network.cookie.cookieBehavior": 5,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "media.autoplay.default": 0,
}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(probe: Callable[[], object], what: str) -> object:
    """Gives the probe's first true result. It may fail meanwhile, as a script does while its page is replaced."""
    deadline = time.monotonic() + 60
    while True:
        try:
            if last := probe():
                return last
        except Exception as error:
            last = error
        assert time.monotonic() < deadline, f"{what}: {last!r}"
        time.sleep(0.05)


class WebKit:
    """A session of the W3C WebDriver protocol. `send` gives any command that has no method here."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.prefix = ""
        wait_until(lambda: self.send("/status", method="GET"), "WebKitWebDriver starts")
        self.prefix = "/session/" + self.send("/session", {"capabilities": {}})["sessionId"]
        self.send("/timeouts", {"script": 60_000})

    def send(self, command: str, body: dict | None = None, method: str = "POST") -> object:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, self.prefix + command, json.dumps(body or {}) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value

    def navigate(self, address: str) -> None:
        self.send("/url", {"url": address})

    def refresh(self) -> None:
        self.send("/refresh")

    def execute_script(self, script: str, script_args: tuple = ()) -> object:
        return self.send("/execute/sync", {"script": script, "args": script_args})

    def execute_async_script(self, script: str, script_args: tuple = ()) -> object:
        return self.send("/execute/async", {"script": script, "args": script_args})

    def set_window_rect(self, width: int, height: int) -> None:
        self.send("/window/rect", {"width": width, "height": height})

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("/screenshot", method="GET"))


@contextmanager
def running_webkit(home: Path) -> Iterator[WebKit]:
    if not (find_installed("WebKitWebDriver") and find_installed("xvfb-run")):
        pytest.skip("webkit2gtk-driver or xvfb is not installed")
    port = free_port()
    variables = {"HOME": str(home), "NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    # Tests that run side by side would otherwise race for one display.
    command = ["xvfb-run", f"--server-num={port}", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver"]
    driver = subprocess.Popen([*command, f"--port={port}"], env=os.environ | variables, start_new_session=True)
    try:
        yield WebKit(port)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


@contextmanager
def running_firefox(home: Path) -> Iterator[Marionette]:
    if not (program := find_installed("firefox-esr", "firefox")):
        pytest.skip("Firefox is not installed, or only as a snap")
    with pytest.MonkeyPatch.context() as patch:
        # As root, Firefox refuses a home folder that another user owns, as in a container on GitHub.
        patch.setenv("HOME", str(home))
        driver = Marionette(
            bin=program, port=free_port(), headless=True, prefs=FIREFOX_PREFERENCES, workspace=str(home), gecko_log="-"
        )
        driver.start_session()
        try:
            yield driver
        finally:
            driver.quit()
            driver.cleanup()
