"""`hbsite serve` off loopback. Whatever address it prints, it is reached only through 127.0.0.1."""

import base64
import http.client
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

import pytest
from running import Folder, is_qr_code_of

PATHS = ["/", "/library.json", "/books", "/nothing", "/.preview/reload.js", "/.preview/news", "/?password="]


@dataclass
class Preview:
    lines: list[str]

    def __post_init__(self):
        self.link = re.search(r"http://\S+", self.lines[0])[0]
        self.password = self.lines[-1].split()[-1]

    def ask(self, path, method="GET", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", urlsplit(self.link).port, timeout=30)
        connection.request(method, path, headers=headers)
        reply = connection.getresponse()
        body = reply.read().decode()
        connection.close()
        return reply.status, reply.headers, body


def basic(credentials):
    return "Basic " + base64.b64encode(credentials.encode()).decode()


@pytest.fixture(scope="module")
def previews(tmp_path_factory):
    """Two servers on one host."""
    processes = []
    try:
        started = []
        for _ in range(2):
            site = Folder(tmp_path_factory.mktemp("site"))
            site.write("Content/catalog.json", [{"title": "Emma"}])
            processes.append(site.start("serve", "--offline", "--host", "0.0.0.0", "--port", "0"))
            lines = []
            for line in processes[-1].stdout:
                if lines or line.startswith("Serving"):
                    lines.append(line.rstrip("\n"))
                if line.startswith("On an e-reader"):
                    break
            started.append(Preview(lines))
        yield started
    finally:
        for process in processes:
            process.kill()
            process.communicate()


@pytest.mark.parametrize("path", PATHS)
def test_nothing_is_served_without_the_password(previews, path):
    preview, other = previews
    almost = [preview.password[:-1], preview.password + "a", other.password, ""]
    attempts = [{}, {"Host": "localhost"}, {"Authorization": "Basic !"}, {"Authorization": basic(preview.password)}]
    attempts += [{"Authorization": basic(f"me:{password}")} for password in almost]
    attempts += [{"Cookie": f"hbsite-{urlsplit(preview.link).port}={value}"} for value in ("", preview.password)]
    for headers in attempts:
        for method in ("GET", "HEAD", "POST"):
            status, replied, body = preview.ask(path, method, **headers)
            assert (status, replied["Set-Cookie"]) == (401, None) and "Emma" not in body
            # A page polls for the news, and must not raise a dialogue each time.
            assert (replied["WWW-Authenticate"] is None) == path.endswith("news")


def test_the_link_is_exchanged_for_a_cookie_that_opens_this_server_alone(previews):
    preview, other = previews
    link = urlsplit(preview.link)
    assert link.hostname != "0.0.0.0" and link.query == f"password={preview.password}"
    status, headers, _ = preview.ask(f"/?{link.query}")
    cookie = headers["Set-Cookie"]
    assert (status, headers["Location"]) == (303, "/")
    assert "HttpOnly" in cookie and "SameSite" in cookie and preview.password not in cookie
    own = cookie.split(";")[0]
    others = other.ask(f"/?password={other.password}")[1]["Set-Cookie"].split(";")[0]
    assert own.split("=")[0] != others.split("=")[0]
    assert [preview.ask(path, Cookie=f"{others}; {own}")[0] for path in PATHS] == [200, 200, 302, 404, 200, 200, 200]
    assert other.ask("/", Cookie=own)[0] == other.ask(f"/?{link.query}")[0] == 401


@pytest.mark.parametrize("user", ["", "kobo"])
def test_an_e_reader_gives_the_password_with_any_name(previews, user):
    preview = previews[0]
    assert re.fullmatch("[a-z]{12}", preview.password)
    for password in (preview.password, preview.password.capitalize()):
        status, headers, body = preview.ask("/library.json", Authorization=basic(f"{user}:{password}"), Host="pc.test")
        assert status == 200 and "Emma" in body and headers["Cross-Origin-Resource-Policy"] == "same-origin"


def test_the_qr_code_is_that_of_the_link(previews):
    assert is_qr_code_of(previews[0].link, previews[0].lines)
