"""The editor's actions for deploying, passphrases and OCR. Tests/Browser has the pages."""

import json
import time

import pytest
from book_formats import scanned_pdf
from destinations import GitHost, files_in, over_http
from editors import Editor, Refused
from pdfs import text_pdf
from stand_ins import Pause

SETTINGS = "# Mine.\ntitle: Shelves\n"
BOOKS = [{"title": "Emma"}, {"title": "Answer key", "audience": "staff"}]


@pytest.fixture
def editor(site):
    site.write("hbsite.yaml", SETTINGS)
    site.write("Content/catalog.json", BOOKS)
    with Editor(site.path, "--offline") as editor:
        yield editor


def settings(editor):
    return (editor.folder / "hbsite.yaml").read_text()


def name_destination(editor, token="", **values):
    return editor("destination/save", values=values, base=editor("deploy")["destination"], token=token)


def ended(editor, name):
    deadline = time.monotonic() + 300
    while (job := editor("status")["jobs"][name])["isRunning"]:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return job


def publish(editor, **options):
    editor("deploy/start", **editor("deploy"), **options)
    return ended(editor, "publish")


def test_a_destination_that_cannot_be_right_changes_nothing(editor):
    for field, values in [
        ("destination", {"destination": "books"}),
        ("destination", {"kind": "folder", "destination": "./Content/copy"}),
        ("destination", {"kind": "folder", "destination": "127.0.0.1:books"}),
        ("destination", {"destination": "helper::books"}),
        ("destination", {"kind": "rclone", "destination": ":local:books"}),
        ("destination", {"kind": "rclone", "destination": "remote,option=value:books"}),
        ("destination", {"kind": "rsync", "destination": "127.0.0.1:$HOME"}),
        ("branch", {"destination": "../books.git", "branch": "my pages"}),
        ("base_url", {"destination": "../books.git", "base_url": "books"}),
        ("token", {"destination": "../books.git", "token": "secret"}),
    ]:
        with pytest.raises(Refused) as caught:
            name_destination(editor, **values)
        assert [problem["field"] for problem in caught.value.problems] == [field], values
        assert settings(editor) == SETTINGS


def test_a_destination_that_was_written_by_hand_keeps_its_password_to_itself(site, editor):
    before = editor("deploy")["destination"]
    site.write("hbsite.yaml", SETTINGS + "deploy: {git: 'http://owner:open-sesame@127.0.0.1/books.git'}\n")
    with pytest.raises(Refused) as caught:
        editor("destination/save", values={"destination": "../books.git"}, base=before)
    assert caught.value.conflicts == {"destination": "http://***@127.0.0.1/books.git"}
    with pytest.raises(Refused):
        name_destination(editor, destination="http://***@127.0.0.1/other.git")

    change = name_destination(editor, branch="pages")
    assert settings(editor).endswith('{git: "http://owner:open-sesame@127.0.0.1/books.git", branch: pages}\n')
    editor.revert(change)
    assert editor("deploy")["destination"]["branch"] == "gh-pages"


def test_a_token_lets_git_in_and_stays_out_of_the_settings(site, editor, tmp_path):
    host, token = GitHost(tmp_path / "host.git", "gh-pages"), "t0k/en:@ %41'"
    editor("deploy/access", access="public")
    with over_http(host, token) as address:
        name_destination(editor, destination=address, token="wrong")
        failed = publish(editor)
        assert (failed["result"], failed["phase"]) == (None, "job_sending")
        assert "Authentication failed" in failed["problems"][0]["message"]
        assert not editor("deploy")["hasToken"]

        name_destination(editor, token=token)
        assert publish(editor)["result"]["sent"] > 0
        assert b"Emma" in host.files()["index.html"]
        assert "0 files sent" in site.run("deploy", "--offline")[0]
    assert editor("deploy")["hasToken"]
    assert "t0k" not in settings(editor) + json.dumps([editor("deploy"), editor("status"), editor("history")])
    assert (site.path / ".hbsite/tokens").stat().st_mode & 0o077 == 0
    name_destination(editor, destination="http://127.0.0.1:1/books.git")
    assert not editor("deploy")["hasToken"]


def test_nothing_is_sent_on_the_word_of_a_page_that_is_out_of_date(site, editor, tmp_path):
    name_destination(editor, kind="folder", destination=str(tmp_path / "www"))
    editor("passphrases/add", name="family")
    shown = editor("deploy")
    assert shown["access"] == "private"
    for before, after in [("private: true", "private: false"), ("/www", "/other")]:
        original = settings(editor)
        site.write("hbsite.yaml", original.replace(before, after))
        with pytest.raises(Refused, match="has just been changed"):
            editor("deploy/start", **shown)
        site.write("hbsite.yaml", original)
    assert not site.public.exists()


def test_a_passphrase_is_kept_nowhere_and_cannot_be_undone(site, editor):
    invitation = editor("passphrases/add", name="teachers", audiences=["Staff"])
    assert invitation["link"] is None
    assert editor("passphrases") == {
        "passphrases": [{"name": "teachers", "audiences": ["Staff"]}],
        "uninvited": [],
        "access": "",
        "hasAddress": False,
    }
    assert site.run("passphrase", "list")[0] == "teachers\tStaff\n"
    editor("passphrases/remove", name="teachers")
    assert (editor("passphrases")["uninvited"], editor("history")["steps"]) == (["staff"], [])
    editor.page("index.html")
    editor.kill()
    assert not any(invitation["passphrase"].encode() in content for content in files_in(site.path).values())


def test_only_scans_are_offered_and_a_stopped_run_goes_on(site, tmp_path, monkeypatch):
    site.write("Content/books/Scan.pdf", scanned_pdf(["The lighthouse keeper", "Seven herons waited"]))
    site.write("Content/books/Private/Diary.pdf", scanned_pdf(["A secret"]))
    site.write("Content/books/Digital.pdf", text_pdf(["Words"]))
    site.write("Content/books/Damaged.pdf", "%PDF-1.4 cut short")
    pause = Pause(tmp_path, "tesseract", "page.pgm")
    monkeypatch.setenv("PATH", pause.path)
    with Editor(site.path, "--offline", "--jobs", "1") as editor:

        def offered():
            return [book["values"]["title"] for book in editor("scans")["books"]]

        assert (offered(), editor("scans")["hidden"]) == (["Diary", "Scan"], 1)
        editor("scans/read")
        with pause.reached():
            assert editor("status")["jobs"]["scans"]["total"] == 2
            with pytest.raises(Refused, match="started already"):
                editor("scans/read")
            editor.save("digital", year="1999")
            editor("scans/stop")
        assert ended(editor, "scans")["result"] == {"pages": 1}
        assert offered() == ["Diary", "Scan"]
        editor("scans/read")
        assert ended(editor, "scans")["result"] == {"pages": 1}
        assert offered() == ["Diary"]
        editor("scans/read", ids=["diary"])
        assert (ended(editor, "scans")["result"], offered()) == ({"pages": 1}, [])
