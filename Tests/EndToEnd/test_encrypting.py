"""What a host, and the holder of another passphrase, can learn from a site with passphrases."""

import base64
import hashlib
import io
import json
import random
import re
import shutil
import time

import opener
import pytest
from book_formats import docx, fb2, mobi, scanned_pdf, word_paragraph
from epubs import text_epub
from pdfs import text_pdf
from PIL import Image
from running import Folder, differences, snapshot
from test_rebuilds import Editor, serving

ENTRY_POINTS = {"index.html", "404.html", "unlock.html", "unlock.json", "service-worker.js", ".hbsite-record"}
SETTINGS = "title: Wintergreen\ndescription: Marzipanic\nbase_url: https://library.example/shelf/\n"
FOR_EVERYONE = "wintergreen marzipanic quillfeather thornapple gadabout huckleberry pomegranate zeppelin sarsaparilla"
FOR_STAFF = "fandango mulligatawny kumquat rigmarole obsidian"
NOISE = random.Random(1).randbytes(9 << 20)


def noisy_picture(seed):
    file = io.BytesIO()
    Image.frombytes("RGB", (60, 90), random.Random(seed).randbytes(60 * 90 * 3)).save(file, "PNG")
    return file.getvalue()


def write_library(site):
    books = [
        {"title": "Quillfeather", "authors": "Ann Thornapple", "tags": "gadabout", "notes": "A huckleberry."}
        | {"files": ["one.pdf", "one.epub", "one.wav"], "cover": "one.png"},
        {"title": "Fandango", "authors": "Bo Mulligatawny", "tags": "kumquat", "notes": "A rigmarole."}
        | {"files": ["key.pdf"], "cover": "key.png", "audience": "staff"},
    ]
    site.write("hbsite.yaml", SETTINGS)
    site.write("Content/catalog.json", books)
    site.write("Content/one.pdf", text_pdf(["a pomegranate"]))
    site.write("Content/one.epub", text_epub("Quillfeather", ["a zeppelin"]))
    site.write("Content/one.wav", b"RIFF\0\0\0\0WAVE" + NOISE)
    site.write("Content/one.png", noisy_picture(1))
    site.write("Content/key.pdf", text_pdf(["some obsidian"]))
    site.write("Content/key.png", noisy_picture(2))
    site.write("Content/pages/about.md", "# About\n\nSarsaparilla.")


def write_book(site):
    site.write("Content/catalog.json", [{"title": "Quillfeather"}])


def add(site, name, *flags):
    added = json.loads(site.run("passphrase", "add", name, "--json", *flags)[0])
    assert added.keys() == {"name", "passphrase"}
    return added["passphrase"]


def files(folder):
    return {name: content for name, content in snapshot(folder).items() if content is not None}


def clear_names(folder):
    return {name for name in files(folder) if not name.startswith("encrypted/")}


def traces(words, contents):
    """Words, and for each file pieces of its bytes and its digests in the usual spellings."""
    found = {word.encode() for word in words.split()}
    for content in contents:
        found.add(content[len(content) // 2 :][:48])
        for digest in (hashlib.new(kind, content).digest() for kind in ("md5", "sha1", "sha256")):
            found |= {digest[:8], digest.hex()[:16].encode(), base64.b64encode(digest)[:12]}
    return {trace.lower() for trace in found}


def leaks(wanted, texts):
    haystack = b"\0".join(name.encode() + b"\0" + text for name, text in texts.items()).lower()
    return [trace for trace in wanted if trace in haystack]


def open_all(public, key, paths):
    """Every text that a key gives for these paths, and the files that they came from."""
    paths = [path for path in paths if opener.location(public, key, path).exists()]
    places = {opener.location(public, key, path) for path in paths}
    places |= {opener.location(public, part, "") for path in paths for part in opener.part_keys(public, key, path)}
    return {path: opener.read(public, key, path) for path in paths}, places


class Library:
    """A site with two passphrases, and each edition as a build in clear gives it."""

    def __init__(self, folder, is_private):
        self.site = site = Folder(folder)
        write_library(site)
        self.staff = add(site, "Ermintrude", "--audience", "Staff")
        self.family = add(site, "Bartholomew") if is_private else None
        site.build()
        plain = Folder(folder.with_name(folder.name + "-plain"))
        write_library(plain)
        plain.build()
        self.for_everyone = files(plain.public)
        plain.build("--audience", "staff")
        self.for_staff = files(plain.public)

    def staff_traces(self):
        own = [path for path in self.for_staff.keys() - self.for_everyone.keys() if re.match("covers|files", path)]
        assert len(own) >= 2
        digests = " ".join(path[7:23] for path in own if path.startswith("covers/"))
        return traces(f"{FOR_STAFF} {digests}", [self.for_staff[path] for path in own if path.startswith("covers/")])


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    return Library(tmp_path_factory.mktemp("private"), is_private=True)


def test_no_byte_or_name_says_anything_of_the_library(private):
    copies = [content for path, content in private.for_staff.items() if re.match("covers/|files/", path)]
    # Covers are named by hbsite's own digest.
    digests = " ".join(path[7:23] for path in private.for_staff if path.startswith("covers/"))
    wanted = traces(f"{FOR_EVERYONE} {FOR_STAFF} {digests} ermintrude bartholomew staff library.example", copies)
    assert set(leaks(wanted, private.for_staff)) > {word.encode() for word in f"{FOR_EVERYONE} {FOR_STAFF}".split()}
    published = files(private.site.public)
    assert leaks(wanted, published) == []
    assert clear_names(private.site.public) == ENTRY_POINTS
    assert all(re.fullmatch(r"encrypted/\w\w/\w{30}\.bin", name) for name in published.keys() - ENTRY_POINTS)


def test_no_salt_serves_twice_and_no_size_is_exact(private):
    coded = [content for name, content in files(private.site.public).items() if name.startswith("encrypted/")]
    assert len({content[:16] for content in coded}) == len(coded)
    sizes = {len(content) - 21 - 17 * -(-(len(content) - 21) // 65553) for content in coded}
    assert all(size % 16 == 0 and size >= 256 for size in sizes)
    assert max(sizes) == 4 << 20


def test_a_script_that_follows_the_description_opens_each_edition(private):
    public, everything = private.site.public, set()
    for passphrase, plain in [(private.family, private.for_everyone), (private.staff, private.for_staff)]:
        key = opener.edition_key(public, passphrase.upper().replace("-", " "))
        opened, places = open_all(public, key, plain)
        assert {re.sub("opds/.*", "opds", path) for path in plain.keys() - opened.keys()} == {
            *("opds", "feed.xml", "sitemap.xml", ".hbsite-record")
        }
        # Pages differ by their links to the feeds.
        assert [path for path in opened if opened[path] != plain[path] and not path.endswith(".html")] == []
        assert b"A huckleberry." in opened["books/quillfeather-ann-thornapple.html"]
        everything |= places
    assert everything == set(public.glob("encrypted/*/*"))
    assert sum(file.stat().st_size > 4 << 20 for file in everything) == 2, "the recording's full parts are there once"
    assert opener.edition_key(public, "lusab-babad-gutih-tugad-sinoz") is None


def test_another_passphrase_gives_nothing_of_an_audiences_books(private):
    public = private.site.public
    family, staff = (opener.edition_key(public, passphrase) for passphrase in (private.family, private.staff))
    opened, places = open_all(public, family, private.for_staff | private.for_everyone)
    assert leaks(private.staff_traces(), opened) == []
    staff_opened, staff_places = open_all(public, staff, private.for_staff)
    assert leaks(private.staff_traces(), staff_opened) != []
    shared = [path for path in opened if opener.part_keys(public, family, path)]
    parts = {opener.location(public, part, "") for path in shared for part in opener.part_keys(public, family, path)}
    assert places & staff_places == parts


def test_an_audiences_passphrase_leaves_the_rest_public(tmp_path):
    library = Library(tmp_path / "site", is_private=False)
    public = library.site.public
    published = files(public)
    assert leaks(library.staff_traces() | {b"ermintrude"}, published) == []
    assert {name for name in clear_names(public) if published[name] != library.for_everyone.get(name)} == {
        *("unlock.html", "unlock.json", "service-worker.js", ".hbsite-record")
    }
    opened, places = open_all(public, opener.edition_key(public, library.staff), library.for_staff)
    assert differences(opened, library.for_staff) == [".hbsite-record"]
    assert sum(file.stat().st_size for file in places) < len(NOISE), "a public book is not there twice"


def test_what_is_made_from_a_books_file_is_under_that_books_key(site):
    site.write("hbsite.yaml", "formats: docx\naudiences: {staff: 'path:Keys'}\n")
    site.write("Content/books/Open.fb2", fb2("<body><section><p>The wombat</p></section></body>"))
    site.write("Content/books/Keys/Fiction.fb2", fb2("<body><section><p>The bittern</p></section></body>"))
    site.write("Content/books/Keys/Kindle.mobi", mobi("Kindle", ["<p>The albatross"]))
    site.write("Content/books/Keys/Office.docx", docx(word_paragraph("The cormorant")))
    site.write("Content/books/Keys/Scan.pdf", scanned_pdf(["The grey fulmar"]))
    site.run("ocr")
    site.build("--audience", "staff", "--output", "Clear")
    clear = files(site.path / "Clear")
    made = ["files/fiction.epub", "files/kindle.epub", "files/office.pdf", "read/scan/ocr/0.json"]
    wanted = traces("bittern albatross cormorant fulmar", [clear[path] for path in made])
    # Converted books have some bytes in common.
    wanted -= set(leaks(wanted, {"": clear["files/open.epub"]}))

    staff = add(site, "teachers", "--audience", "staff")
    site.build()
    assert leaks(wanted, files(site.public)) == []
    family = add(site, "family")
    site.build()
    assert clear_names(site.public) == ENTRY_POINTS
    assert leaks(wanted | {b"wombat"}, files(site.public)) == []
    for_family, _ = open_all(site.public, opener.edition_key(site.public, family), clear)
    assert leaks(wanted, for_family) == []
    assert for_family["files/open.epub"] == clear["files/open.epub"]
    for_staff, _ = open_all(site.public, opener.edition_key(site.public, staff), made)
    assert for_staff == {path: clear[path] for path in made}


def test_rebuilds_write_only_what_changed_and_equal_a_clean_build(private, tmp_path):
    site = Folder(shutil.copytree(private.site.path, tmp_path / "site"))

    def rebuild(*flags):
        written = int(re.search(r"(\d+) files? written", site.build(*flags)[0])[1])
        site.build("--output", tmp_path / "clean")
        assert differences(snapshot(site.public), snapshot(tmp_path / "clean")) == []
        shutil.rmtree(tmp_path / "clean")
        return written

    assert rebuild() == 0
    assert rebuild("--prune") == 0
    site.write("Content/pages/about.md", "# About\n\nOtherwise.")
    assert rebuild() == 2
    site.write("Content/one.wav", b"RIFF\0\0\0\0WAVE" + NOISE[:-1] + b"!")
    assert rebuild() == 3, "the last part, and each edition's list of parts"
    site.write("Content/key.pdf", text_pdf(["some granite"]))
    assert rebuild() > 0
    max(site.public.glob("encrypted/*/*"), key=lambda file: file.stat().st_size).unlink()
    assert rebuild() == 1
    large = {file: file.stat().st_mtime_ns for file in site.public.glob("*/*/*") if file.stat().st_size > 1 << 20}
    add(site, "Cousin")
    assert rebuild() > 1
    assert large and all(file.stat().st_mtime_ns == written for file, written in large.items())


def test_a_resident_session_keeps_every_edition_equal_to_a_clean_build(site, tmp_path):
    editor = Editor(site)
    editor.edit()
    add(site, "family")
    add(site, "teachers", "--audience", "staff")
    site.write("Content/books/Key.pdf", text_pdf(["some obsidian"]))
    site.run("set", "Key", "audience=staff")
    with serving(site, awaited="unlock.json") as apply:
        for step in range(6):
            assert apply(editor.edit if step != 4 else lambda: site.run("passphrase", "remove", "teachers")) == []
            site.build("--output", tmp_path / str(step))
            assert differences(snapshot(site.public), snapshot(tmp_path / str(step))) == [], f"after edit {step}"


@pytest.mark.parametrize("way", ["command", "by hand", "with an older cache"])
def test_a_removal_changes_every_key_and_no_other_passphrase(site, tmp_path, way):
    write_book(site)
    site.write("Content/books/Zeppelin.pdf", text_pdf(["one"]))
    kept = add(site, "kept")
    site.build()
    shutil.copytree(site.path / ".hbsite", tmp_path / "older")
    listed = (site.path / "Content/passphrases.json").read_bytes()
    removed = add(site, "removed")
    site.build()
    before = files(site.public).keys() - ENTRY_POINTS
    assert opener.edition_key(site.public, removed)

    if way == "by hand":
        site.write("Content/passphrases.json", listed)
    else:
        site.run("passphrase", "remove", "Removed")
    if way == "with an older cache":
        shutil.copytree(tmp_path / "older", site.path / ".hbsite", dirs_exist_ok=True)
    site.build()
    assert opener.edition_key(site.public, removed) is None
    assert before.isdisjoint(files(site.public))
    assert b"Quillfeather" in opener.read(site.public, opener.edition_key(site.public, kept), "library.json")
    assert site.run("passphrase", "list")[0] == "kept\n"


def test_a_key_opens_only_what_was_built_for_its_holder(site, tmp_path):
    write_book(site)
    add(site, "me")
    site.build()
    backup = Folder(shutil.copytree(site.path, tmp_path / "backup"))
    passphrase = add(site, "Bob")
    site.build()
    key = opener.edition_key(site.public, passphrase)
    assert opener.location(site.public, key, "library.json").exists()
    assert not opener.location(backup.public, key, "library.json").exists(), "from before he had it"
    backup.write("Content/catalog.json", [{"title": "Zeppelin"}])
    backup.build()
    assert not opener.location(backup.public, key, "library.json").exists(), "from a copy that lacks him"


def test_the_parts_of_a_file_add_up_to_a_rounded_size(site):
    write_book(site)
    sizes = {"short": (8 << 20) + 100, "long": (8 << 20) + 200_000}
    for name, size in sizes.items():
        site.write(f"Content/books/{name}.wav", (b"RIFF\0\0\0\0WAVE" + NOISE)[:size])
    passphrase = add(site, "me")
    site.build()
    key = opener.edition_key(site.public, passphrase)
    for name, size in sizes.items():
        parts = opener.part_keys(site.public, key, f"files/{name}.wav")
        assert [len(opener.text(site.public, part, "")) for part in parts] == [4 << 20, 4 << 20, 256 << 10]
        assert len(opener.read(site.public, key, f"files/{name}.wav")) == size


def test_a_lost_or_damaged_secret_costs_only_a_new_upload(site):
    write_book(site)
    passphrase = add(site, "me")
    site.build()
    assert (site.path / ".hbsite/encryption").stat().st_mode & 0o077 == 0
    for damage in (
        lambda: site.write(".hbsite/encryption/secret.json", "{"),
        lambda: shutil.rmtree(site.path / ".hbsite"),
    ):
        before = files(site.public).keys() - ENTRY_POINTS
        damage()
        site.build()
        assert before.isdisjoint(files(site.public))
        assert b"Quillfeather" in opener.read(site.public, opener.edition_key(site.public, passphrase), "library.json")


def remove(*names):
    return lambda site: [(site.path / name).unlink() for name in names]


def replace(name, old, new):
    return lambda site: site.write(name, re.sub(old, new, (site.path / name).read_text(), flags=re.S))


PASSPHRASES = "Content/passphrases.json"


@pytest.mark.parametrize(
    ("damage", "status", "message"),
    [
        (remove(), 0, "clear files had to go"),
        (remove("hbsite.yaml"), 0, "the site stays private"),
        (remove("Public/.hbsite-record"), 0, "clear files had to go"),
        (remove(PASSPHRASES), 1, "this file of passphrases is missing"),
        (replace(PASSPHRASES, "public_key.*", ""), 1, "passphrases.json:2:"),
        (
            replace(PASSPHRASES, '"public_key":"B.{8}', '"public_key":"BAAAAAAAA'),
            1,
            '"public_key" is missing or damaged',
        ),
        (replace(PASSPHRASES, '"audiences":..,', ""), 1, '"audiences" is missing or damaged'),
        (replace(PASSPHRASES, '"version":1', '"version":2'), 1, "upgrade hbsite"),
        (lambda site: site.run("passphrase", "remove", "me"), 0, "nobody can open it"),
        (lambda site: site.write("Content/catalog.json", "[{"), 1, "catalog.json"),
        (remove("Content/catalog.json"), 1, "there is no catalog here"),
        (replace("hbsite.yaml", "^", "page_size: 0\n"), 1, "page_size must be"),
        (lambda site: site.write("Content/passphrases (conflicted copy).json", "{}"), 1, "conflicted copy"),
    ],
)
def test_whatever_is_amiss_no_clear_file_is_left(site, damage, status, message):
    write_book(site)
    site.build()
    site.write("Public/CNAME", "mine")
    add(site, "me")
    damage(site)
    assert message in site.build(status=status)[1]
    assert clear_names(site.public) - {"CNAME"} == (ENTRY_POINTS if status == 0 else {".hbsite-record"})
    assert leaks([b"quillfeather"], files(site.public)) == []
    assert (site.public / "CNAME").exists()


def test_only_the_owners_word_makes_a_site_public_again(site):
    write_book(site)
    add(site, "me")
    site.build()
    assert "would give its books to every passphrase" in site.build("--audience", "staff", status=1)[1]
    remove("hbsite.yaml", PASSPHRASES)(site)
    assert '"private: false"' in site.build("--output", "Other", status=1)[1]
    shutil.rmtree(site.path / ".hbsite")
    assert '"private: false"' in site.build(status=1)[1]
    site.write("hbsite.yaml", "privat: true")
    assert 'did you mean "private"' in site.build("--output", "Other", status=1)[1]
    site.write("hbsite.yaml", "private: false")
    site.build()
    assert differences(snapshot(site.public), site.clean_build()) == []


def test_whatever_names_a_book_in_clear_is_an_error_once_the_record_is_lost(site):
    book = {"title": "Zqx", "authors": "Ann Zqx", "tags": "zqx", "series": "Zqx", "publisher": "Zqx"}
    book |= {"status": "zqx", "added": "2020-01-01", "finished": "2020-02-02", "files": ["a.epub"], "favourite": True}
    site.write("Content/catalog.json", [book])
    site.write("Content/a.epub", text_epub("Zqx", ["zqx"]))
    site.write("hbsite.yaml", "base_url: https://library.example/\nreading_log: true\n")
    site.build()
    telling = {name.split("/")[0] for name, content in files(site.public).items() if b"zqx" in content.lower()}
    shutil.rmtree(site.path / ".hbsite")
    remove("Public/.hbsite-record", "Public/library.json")(site)
    add(site, "family")
    errors = set(re.findall(r"Public/(.*): error: this would be published in clear", site.build(status=1)[1]))
    assert "publishers.html" in errors
    assert telling - errors == {"index.html", ".hbsite-record", "library.json"}


def test_clear_files_with_no_record_stop_the_build(site):
    write_book(site)
    site.build()
    shutil.rmtree(site.path / ".hbsite")
    remove("Public/.hbsite-record", "Public/index.html", "Public/404.html", "Public/service-worker.js")(site)
    add(site, "me")
    assert "Public/books: error: this would be published in clear" in site.build(status=1)[1]


def test_a_clear_file_is_noticed_when_nothing_else_has_changed(site):
    write_book(site)
    add(site, "me")
    assert any("render" not in "".join(site.build("--timings")) for _ in range(50)), "a receipt stands in"
    site.write("Public/mine.txt", "mine")
    assert "Public/mine.txt: warning: this would be published in clear" in site.build("--timings")[1]
    for name in ("series/one.html", "lists.html", "pages/one.html", "handouts/one.pdf"):
        site.write(f"Public/{name}", "Quillfeather")
    assert site.build("--timings", status=1)[1].count("error: this would be published in clear") == 4


def test_a_killed_build_writes_nothing_in_clear(site):
    write_library(site)
    passphrase = add(site, "me")
    start = time.monotonic()
    site.build()
    took, chance = time.monotonic() - start, random.Random(3)
    for _ in range(6):
        (site.path / ".hbsite/encryption/secret.json").unlink(missing_ok=True)
        process = site.start("build", "--offline")
        time.sleep(chance.uniform(0, took))
        process.kill()
        process.communicate()
        assert leaks(traces(FOR_EVERYONE, []), files(site.public)) == []
    site.build()
    assert clear_names(site.public) == ENTRY_POINTS
    assert opener.read(site.public, opener.edition_key(site.public, passphrase), "library.json")


def test_the_command_shows_a_passphrase_once_and_stores_none(site):
    write_book(site)
    site.write("hbsite.yaml", "# Mine\n" + SETTINGS)
    output = site.run("passphrase", "add", "Zoë")[0]
    passphrase = re.search(r"Passphrase: +((?:[a-z]{5}-){4}[a-z]{5})\n", output)[1]
    assert f"https://library.example/shelf/unlock.html#{passphrase}\n" in output
    assert "█" in output
    assert (site.path / "hbsite.yaml").read_text() == "# Mine\n" + SETTINGS + "private: true\n"
    add(site, "Class 5", "--audience", "a", "--audience", "b")
    assert site.run("passphrase", "list")[0] == "Zoë\nClass 5\ta, b\n"
    assert json.loads(site.run("passphrase", "list", "--json")[0])[1] == {"name": "Class 5", "audiences": ["a", "b"]}
    assert "already" in site.run("passphrase", "add", "zoë", status=1)[1]
    assert 'did you mean "Class 5"' in site.run("passphrase", "remove", "Clas 5", status=1)[1]
    site.build()
    assert leaks([passphrase.encode(), passphrase.replace("-", "").encode()], files(site.path)) == []


def test_a_slip_in_an_audience_is_pointed_out_with_the_passphrase(site):
    site.write("hbsite.yaml", "audiences: {staff: 'path:Keys'}\n")
    assert 'no audience "staf"; did you mean "staff"?' in site.run("passphrase", "add", "a", "--audience", "staf")[0]
    assert "did you mean" not in site.run("passphrase", "add", "b", "--audience", "Staff")[0]
