"""Whom `hbsite edit` answers, and what it survives."""

import http.client
import itertools
import json
import os
import random
import re
import socket
import subprocess
import threading
import time

import pytest
from editors import Editor, Refused
from epubs import text_epub
from running import is_qr_code_of, picture, snapshot

SECRET = b"Secret Diary"
RETITLE = json.dumps({"ids": ["diary"], "values": {"title": "Changed"}}).encode()


@pytest.fixture(params=[(), ("--host", "0.0.0.0", "--quiet")], ids=["loopback", "network"])
def editor(site, request):
    """Whatever address it prints, it is reached only through 127.0.0.1."""
    site.write("Content/catalog.json", [{"id": "diary", "title": SECRET.decode(), "hidden": True}])
    with Editor(site.path, *request.param) as editor:
        editor.settle()
        yield editor


def test_a_stranger_changes_nothing_and_reads_nothing(site, editor):
    view, cookie = editor.view()
    owner = editor.authorization | cookie
    before = snapshot(site.path / "Content")
    strangers = [
        {},
        {"Authorization": "Bearer " + editor.token[::-1], "Cookie": cookie["Cookie"][:-1]},
        owner | {"Origin": "http://other.example"},
        owner | {"Origin": "null"},
        owner | {"Origin": "http://127.0.0.1:1"},
        owner | {"Host": f"other.example:{editor.port}"},
        owner | {"Host": f"other.localhost:{editor.port}", "Origin": f"http://other.localhost:{editor.port}"},
    ]
    requests = [
        ("GET", "/", None),
        ("GET", "/start.js", None),
        ("GET", "/library.json", None),
        ("GET", "/books/diary.html", None),
        ("POST", "/api/books", b"{}"),
        ("POST", "/api/books/save", RETITLE),
        ("OPTIONS", "/api/books/save", None),
        ("PUT", "/upload?batch=a&name=a.pdf", b"%PDF-"),
    ]
    for headers, (method, path, body), port in itertools.product(strangers, requests, [editor.port, view]):
        status, sent, answer = editor.request(method, path, body, headers, port)
        assert (status, SECRET in answer, sent["Set-Cookie"]) == (403, False, None), (headers, method, path)
        assert sent["Access-Control-Allow-Origin"] is None
    assert editor.request("GET", f"/?token={editor.token}", headers={"Host": "other.example"})[0] == 403

    # All that a page of the owner's view has is the cookie.
    assert SECRET in editor.request("GET", "/books/diary.html", headers=cookie, port=view)[2]
    assert editor.request("POST", "/api/books/save", RETITLE, cookie)[0] == 403
    assert editor.request("POST", "/api/books/save", RETITLE, owner, view)[0] == 405
    assert editor.request("POST", "/api/books/save", RETITLE, owner | {"Origin": f"http://127.0.0.1:{view}"})[0] == 403
    assert editor.request("GET", "/books/diary.html", headers=owner)[0] == 404
    assert editor.token.encode() not in editor.request("GET", "/", headers=cookie)[2]
    assert snapshot(site.path / "Content") == before
    assert not (site.path / ".hbsite/editor/uploads").exists()


@pytest.mark.parametrize("editor", [()], indirect=True)
def test_the_browser_cannot_name_a_path(site, editor, tmp_path):
    outside = tmp_path / "outside.png"
    outside.write_bytes(picture((1, 2, 3)))
    before = snapshot(site.path / "Content")
    for key in ["cover", "image_url", "pdf_url", "files+", "file"]:
        with pytest.raises(Refused, match="cannot be typed here"):
            editor("books/save", ids=["diary"], values={key: str(outside)})
    for name in ["../a.pdf", "a/../../b.pdf", ".hidden", "", "/"]:
        with pytest.raises(Refused, match="cannot have this name"):
            editor.upload({name: b"%PDF-"})
    with pytest.raises(Refused, match="no such upload"):
        editor("add", batch="../../../Content")
    assert editor("add", typed=[str(outside), str(tmp_path), outside.as_uri()])["books"] == []
    assert snapshot(site.path / "Content") == before


@pytest.mark.parametrize("editor", [()], indirect=True)
def test_an_upload_that_is_too_large_or_cut_short_is_no_book(editor):
    def begin(size):
        connection = socket.create_connection(("127.0.0.1", editor.port), timeout=60)
        head = f"PUT /upload?batch=a&name=a.pdf HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {size}\r\n"
        connection.sendall(f"{head}Authorization: Bearer {editor.token}\r\n\r\n".encode())
        return connection

    with begin(5 << 30) as connection:
        assert connection.makefile("rb").readline().startswith(b"HTTP/1.1 413")
    with begin(100) as connection:
        connection.sendall(b"%PDF-1.4")
    with pytest.raises(Refused, match="has not arrived"):
        editor("add", batch="a")


def test_the_browser_and_the_qr_code_are_given_the_link(site, tmp_path):
    opened = tmp_path / "opened"
    os.mkfifo(opened)
    for name in ["xdg-open", "open"]:
        (tmp_path / name).write_text(f'#!/bin/sh\nprintf %s "$1" >"{opened}"\n')
        (tmp_path / name).chmod(0o755)
    command = [os.environ["HBSITE_BINARY"], "edit", "--port", "0", "--host", "0.0.0.0"]
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    with subprocess.Popen(command, cwd=site.path, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = re.search(r"http\S+token=\w{28}", process.stdout.readline())[0]
            assert opened.read_text() == link
        finally:
            process.kill()
        assert is_qr_code_of(link, process.stdout.read().splitlines())


def test_a_kill_loses_nothing_that_was_shown_as_saved(site):
    site.write("Content/catalog.json", [{"id": f"b{number}", "title": f"Book {number}"} for number in range(5)])
    choices, numbers = random.Random(24), itertools.count()
    tags, titles, notes = set(), set(), {}

    def work(editor, has_begun):
        try:
            for number in numbers:
                if number % 3 == 0:
                    editor("books/save", ids=["b0", "b1"], values={"tags+": [f"t{number}"]})
                    tags.add(f"t{number}")
                elif number % 3 == 1:
                    epub = text_epub(f"New {number}", [str(number) * 50_000])
                    assert editor("add", batch=editor.upload({f"{number}.epub": epub}))["step"]
                    titles.add(f"New {number}")
                else:
                    editor.save("b2", notes=str(number))
                    notes["last"] = number
                has_begun.set()
        except (OSError, http.client.HTTPException):
            pass

    for _ in range(10):
        with Editor(site.path, "--quiet") as editor:
            has_begun = threading.Event()
            worker = threading.Thread(target=work, args=(editor, has_begun))
            worker.start()
            assert has_begun.wait(120)
            time.sleep(choices.uniform(0, 0.4))
        worker.join()

    with Editor(site.path) as editor:
        assert tags and titles and notes
        assert tags <= set(editor.values("b0")["tags"]) == set(editor.values("b1")["tags"])
        assert int(editor.values("b2")["notes"]) >= notes["last"]
        assert len(editor("history")["steps"]) >= len(tags) + len(titles)
    site.build("--strict")
    assert titles <= {book["title"] for book in site.books() if book.get("read_url")}
