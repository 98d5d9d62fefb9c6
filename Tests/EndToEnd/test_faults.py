"""Spoils one thing at a time, builds, heals it and builds again."""

import random
import shutil

import pytest
from catalogs import as_json, as_table, as_xlsx, as_yaml
from epubs import text_epub
from pdfs import text_pdf
from releases import unpack_release
from running import differences, picture, snapshot

MARKER = b"zqxsecret"


def books(name):
    """An open book, and a private one whose file would be public without its row."""
    return [
        {"title": f"Open {name}", "files": "", "audience": ""},
        {"title": f"zqxsecret {name}", "files": f"books/{name}.epub", "audience": "staff"},
    ]


FORMATS = {"json": as_json, "csv": as_table, "yaml": as_yaml, "xlsx": as_xlsx}
FILES = {
    **{f"Content/catalog.{name}": encode(books(name)) for name, encode in FORMATS.items()},
    **{f"Content/books/{name}.epub": text_epub(name, ["zqxsecret"]) for name in FORMATS},
    "hbsite.yaml": b"title: Shelves\nextra_css: look.css\n",
    "look.css": b"p { color: red }\n",
    "Content/books/noted.epub": text_epub("Noted", ["zqxsecret"]),
    "Content/notes/noted.md": b"---\naudience: staff\n---\nzqxsecret\n",
    "Content/books/open.pdf": text_pdf(["Open"]),
    "Content/books/open.png": picture((9, 9, 9)),
    "Content/pages/staff.md": b"---\naudience: staff\n---\nzqxsecret\n",
    "Content/favourites.txt": b"Open json\n",
    "Templates/page.html": b"{{<layout}}{{$main}}{{{content}}}{{/main}}{{/layout}}",
}
# Cut at most bytes, these are still valid, and nothing tells them from a shorter catalog.
UNDELIMITED = ["Content/catalog.csv", "Content/catalog.yaml"]
FOLDERS = ["Content", "Content/books", "Content/notes", "Content/pages", "Templates"]


def leaks(site):
    return [name for name, content in snapshot(site.public).items() if MARKER in (content or b"")]


def spoil(path, fault, chance):
    if fault == "cut":
        path.write_bytes(path.read_bytes()[: chance.randrange(1, path.stat().st_size)])
    elif fault == "zeroed":
        path.write_bytes(bytes(path.stat().st_size))
    elif fault == "dangling":
        path.rename(path.with_name(".moved"))
        path.symlink_to("unmounted")
    else:
        path.chmod({"unreadable": 0, "unsearchable": 0o644}[fault])


def heal(site, name):
    path = site.path / name
    if path.is_symlink():
        path.unlink()
        path.with_name(".moved").rename(path)
    path.chmod(0o755)
    if name in FILES:
        site.write(name, FILES[name])


@pytest.mark.parametrize("fault", ["cut", "zeroed", "unreadable", "unsearchable", "dangling"])
def test_a_spoilt_input_publishes_nothing_private_and_heals(restricted, fault):
    site, chance = restricted, random.Random(fault)
    for name, content in FILES.items():
        site.write(name, content)
    site.build("--strict")
    clean = snapshot(site.public)
    names = ([] if fault == "unsearchable" else list(FILES)) + ([] if fault in ("cut", "zeroed") else FOLDERS)
    for name in names:
        spoil(site.path / name, fault, chance)
        process = site.start("build", "--offline", "--prune")
        output, errors = process.communicate()
        if process.returncode:
            assert process.returncode == 1 and "the site was not changed" in output, (name, errors)
            assert differences(snapshot(site.public), clean) == [], name
        elif fault not in ("cut", "zeroed") and differences(snapshot(site.public), clean):
            assert "warning" in errors, name
        assert leaks(site) == [] or (fault == "cut" and name in UNDELIMITED), name
        heal(site, name)
        site.build("--strict")
        assert differences(snapshot(site.public), clean) == [], name


@pytest.mark.parametrize("fault", ["cut", "dropped", "garbled", "error text", "error report"])
def test_a_spoilt_reply_never_replaces_the_cached_copy(site, server, fault):
    chance = random.Random(fault)
    rows = [
        {
            "title": "Open",
            "pdf_url": server.url("/a.pdf"),
            "image_url": server.url("/a.png"),
            "files": server.url("/a.epub"),
        },
        {"title": "zqxsecret", "audience": "staff"},
    ]
    good = {
        "/books.json": as_json(rows),
        "/a.pdf": text_pdf(["Open"]),
        "/a.epub": text_epub("Open", ["Open"]),
        "/a.png": picture((9, 9, 9)),
    }
    server.bodies = dict(good)
    site.write("hbsite.yaml", f"mirror: true\ncatalogs: [{server.url('/books.json')}]")
    site.run("build", "--strict")
    clean = snapshot(site.public)
    assert {"files/open.pdf", "files/open.epub", "covers"} <= clean.keys()
    for path, body in good.items():
        start = body[: chance.randrange(1, len(body) // 2)]
        server.bodies[path] = {
            "garbled": start + chance.randbytes(len(body) - len(start)),
            "error text": b"Too many connections",
            "error report": b'{"title":"Service Unavailable","status":503}',
        }.get(fault, start)
        server.lengths = {path: len(body)} if fault == "dropped" else {}
        assert "warning" in site.run("build", "--refresh", "--prune")[1], path
        assert differences(snapshot(site.public), clean) == [], path
        shutil.rmtree(site.public)
        site.build()
        assert differences(snapshot(site.public), clean) == [], path
        server.bodies, server.lengths = dict(good), {}
    site.run("build", "--refresh", "--strict")
    assert differences(snapshot(site.public), clean) == []


@pytest.mark.parametrize("tags", ["new", ""])
def test_a_read_only_folder_in_the_output_is_found_before_any_change(restricted, tags):
    restricted.write("Content/catalog.csv", "title,tags\nA,old\n")
    restricted.build()
    before = snapshot(restricted.public)
    (restricted.public / "tags").chmod(0o555)
    restricted.write("Content/catalog.csv", f"title,tags\nB,{tags}\n")
    output, errors = restricted.build(status=1)
    assert "Public/tags: error" in errors and "the site was not changed" in output
    assert differences(snapshot(restricted.public), before) == []


def test_a_folder_of_books_that_cannot_be_searched_is_an_error(restricted):
    restricted.write("Content/books/shut/a.mobi", "")
    (restricted.path / "Content/books/shut").chmod(0o400)
    errors = restricted.build(status=1)[1]
    (restricted.path / "Content/books/shut").chmod(0o700)
    assert "Content/books/shut" in errors and "permission denied" in errors


def test_a_failure_after_the_site_has_changed_says_so(restricted):
    restricted.write("Content/catalog.csv", "title\nA\n")
    restricted.build()
    (restricted.path / ".hbsite/v1/outputs").chmod(0o555)
    restricted.write("Content/catalog.csv", "title\nA\nB\n")
    assert "the site was updated" in restricted.build(status=1)[0] and len(restricted.books()) == 2


@pytest.mark.parametrize("fault", ["vanished", "unreadable"])
def test_500_lost_files_are_one_warning(restricted, fault):
    restricted.write("Content/catalog.json", [{"title": f"B{n}", "files": f"../disk/{n}.mp3"} for n in range(500)])
    for number in range(500 if fault == "unreadable" else 0):
        restricted.write(f"disk/{number}.mp3", "x")
        (restricted.path / f"disk/{number}.mp3").chmod(0)
    output, errors = restricted.build()
    assert errors.count("\n") == 1 and "499 more" in errors and output.endswith("; 1 warning\n")


def test_a_new_site_may_replace_its_samples_and_is_guarded_after_that(site):
    site.run("init")
    site.build()
    site.write("Content/catalog.json", [{"title": "Mine"}])
    assert "1 book added, 2 books removed" in site.build()[0]
    site.write("Content/catalog.json", [])
    assert "--allow-removals" in site.build(status=1)[1]
    assert "1 book removed" in site.build("--allow-removals")[0]


def test_removals_are_limited_on_a_site_that_the_first_release_built(site):
    unpack_release("a1baa17", site.path)
    shutil.rmtree(site.path / "Content")
    site.write("hbsite.yaml", "max_removed: 50%")
    site.write("Content/catalog.csv", "title\nLeaving Soon\n")
    assert "remove 5 of the 6 published books" in site.build("--prune", status=1)[1]
