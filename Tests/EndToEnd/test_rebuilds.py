import json
import os
import random
import re
import shutil
import signal
import threading
import time
from contextlib import contextmanager
from urllib.request import urlopen

from catalogs import as_bibtex, as_clippings, as_ris
from epubs import text_epub
from pdfs import text_pdf
from running import differences, numbered_books, picture, snapshot

WORDS = ["alpha", "Émile", "C++", "孙子", "the end", "vol 2", "Git", "git", "favorites", "git/vol 2"]
ISBNS = ["9780140439083", "0140439080", "9791090636071"]
TEMPLATES = {
    "book.md": [
        "# {{book.title}}\n\n{{{book.notes}}}",
        "{{#book.related}}{{#related}}{{summary}}{{/related}}{{/book.related}}",
    ],
    "partials/card.html": ["<li>{{title}} {{extra.room}}", "<li>{{{notes}}} {{year}}"],
    "partials/footer.html": ["{{site.count_label}}", "<footer></footer>"],
    "strings/en.yaml": ["tags: Subjects", "favourites: Best"],
    "assets/site.css/99-own.css": ["a { color: red }", "b { color: blue }"],
}
SETTINGS = {
    "title": ["One", "Two"],
    "language": ["es", "en"],
    "reading_log": ["true", "true", "false"],
    "page_size": [3, 7],
    "raw_html": ["true", "false"],
    "base_url": ["https://a.example/", "https://b.example/x/"],
    "tag_aliases": ["{alpha: git}", "{git: vol 2}"],
    "tag_separator": ["/", "e"],
    "facets": ["[room]", "[]"],
    "publish": ["-tag:alpha", "-year:..1950 -status:read"],
    "front_page": ["[recent, list:one, tag:git, tags]", "[lists, favourites]"],
    "menu": ["[list:one, series, status, pages]", "[books, lists, tag:git]"],
    "catalogs": ["[a.bib, a.ris, vault, clippings.txt]", "[{path: vault, notes: true}, clippings.txt]"],
    "description": ["One", "Two"],
    "host": ["cloudflare", "github"],
    "reader": ["true", "false"],
    "full_text": ["true", "false"],
    "accent": ['"#8a3b2b"', '"#205080"'],
    "logo": ["Content/cover.png", "Content/notes/figure.png"],
    "extra_css": ["own.css"],
    "columns": ["{room: publisher}", "{room: ignore}"],
    "date_order": ["day-first", "month-first"],
    "mirror": ["true", "false"],
}


class Editor:
    """Makes one random change at a time to a site's input, or damages its output."""

    def __init__(self, site):
        self.site, self.random, self.settings = site, random.Random(6), {}
        self.books = [book | {"id": f"b{number}"} for number, book in enumerate(numbered_books(20))]
        site.write("Content/cover.png", picture((0, 0, 0)))
        site.write("Content/sound.mp3", "sound")
        site.write("Content/notes/figure.png", picture((0, 0, 0)))
        self.document()
        self.other_sources()

    def edit(self):
        edits = [self.book, self.field, self.field, self.note, self.note, self.favourites, self.media, self.document]
        edits += [self.enrichment, self.correction, self.other_sources, self.setting]
        self.random.choice(
            [*edits, self.template, self.setting, self.page, self.reading_list, self.introduction, self.volume]
        )()
        if self.random.random() < 0.15:
            self.damage()
        self.site.write("Content/catalog.json", self.books)

    def words(self):
        return " ".join(self.random.sample(WORDS, 2))

    def write_or_remove(self, name, content):
        self.site.write(name, content)
        if self.random.random() < 0.3:
            (self.site.path / name).unlink()

    def book(self):
        if self.random.random() < 0.5:
            self.books.pop(self.random.randrange(len(self.books)))
        else:
            self.books.append({"title": self.words(), "id": f"b{self.random.randrange(10**6)}"})

    def field(self):
        values = {name: self.words() for name in ["title", "authors", "series", "notes", "description", "room"]}
        values |= {"tags": self.random.sample(WORDS, 2), "year": self.random.randint(1900, 2020), "added": "2020-01-02"}
        values |= {"image_url": "cover.png", "audience": "staff", "aliases": [self.words()]}
        values |= {"isbn": self.random.choice(ISBNS), "publisher": self.words(), "rating": self.random.randint(1, 5)}
        values |= {"language": self.random.choice(["es", "de", "en"]), "pdf_url": "paper.pdf"}
        values |= {"files": [self.random.choice(["sound.mp3", "novel.epub"])]}
        dates = self.random.sample(["2019", "2019-05", "2024-03-09", "2024-11-02", "2025-01-01"], 3)
        values |= {"started": dates[0], "finished": dates[1:], "page_count": self.random.randint(90, 2000)}
        values |= {"status": self.random.choice(["read", "currently-reading"]), "series_index": len(self.books)}
        values |= {name: self.words() for name in ["subtitle", "sort_title", "license"]}
        values |= {name: f"https://a.example/{len(self.books)}" for name in ["url", "buy_url"]}
        values |= {"doi": f"10.1000/{len(self.books)}", "favourite": True, "hidden": self.random.random() < 0.3}
        book = self.random.choice(self.books[:8])
        for name in self.random.sample(sorted(values), 6):
            if self.random.random() < 0.25:
                book.pop(name if name != "title" else "year", None)
            else:
                book[name] = values[name]
        # A file that a withheld book shares with a published one would fail the build.
        for other in self.books:
            for name in {"files", "pdf_url"} & book.keys() if other is not book else []:
                other.pop(name, None)

    def note(self):
        book, other = self.random.choices(self.books[:6], k=2)
        extra = self.random.choice(["", "", "![f](figure.png)", f"[o]({other['id']}.md)", "<b>raw</b>"])
        extra += self.random.choice(["", f" <book:{other['id']}>", " [h](../handouts/sheet.txt)"])
        self.write_or_remove(f"Content/notes/{book['id']}.md", f"{self.words()} {extra}")

    def correction(self):
        """No edit hides a book or bears on `publish`, since it would fail the build once its book had gone."""
        values = {"publisher": self.words(), "series": self.words(), "rating": self.random.randint(1, 5)}
        values |= {"title": self.words(), "authors+": [self.words()], "favourite": self.random.random() < 0.5}
        values |= {"cover": self.random.choice(["cover.png", None]), "extra.room": self.words(), "description": None}
        edits = {book["id"]: dict(self.random.sample(sorted(values.items()), 3)) for book in self.books[:4]}
        self.write_or_remove("Content/edits.yaml", json.dumps(edits, ensure_ascii=False))

    def favourites(self):
        self.write_or_remove(
            "Content/favourites.txt", "\n".join(book["id"] for book in self.random.sample(self.books, 3))
        )

    def media(self):
        name = self.random.choice(["cover.png", "sound.mp3", "notes/figure.png", "handouts/sheet.txt"])
        self.site.write(f"Content/{name}", picture((self.random.randrange(256), 0, 0)))

    def document(self):
        pages = [f"page {self.random.randrange(100)}" for _ in range(2)]
        self.site.write("Content/paper.pdf", text_pdf(pages))
        self.site.write("Content/novel.epub", text_epub(self.words(), pages))
        self.write_or_remove("Content/books/loose.epub", text_epub(self.words(), pages[:1]))

    def other_sources(self):
        self.site.write("own.css", f"a {{ order: {self.random.randrange(3)} }}")
        self.site.write("a.bib", as_bibtex([{"title": "Cited", "keywords": self.words()}]))
        self.site.write("a.ris", as_ris([{"TI": "Referred to", "AB": self.words()}]))
        self.site.write("vault/Noted.md", f"---\nauthor: Ann Lee\n---\n{self.words()}")
        quoted = self.random.sample(self.books[:8], 3)
        self.site.write("clippings.txt", as_clippings([(book["id"], "Highlight", self.words()) for book in quoted]))

    def template(self):
        name = self.random.choice(sorted(TEMPLATES))
        self.write_or_remove(f"Templates/{name}", self.random.choice(TEMPLATES[name]))

    def setting(self):
        name = self.random.choice(sorted(SETTINGS))
        self.settings[name] = self.random.choice(SETTINGS[name])
        self.site.write("hbsite.yaml", "".join(f"{name}: {value}\n" for name, value in self.settings.items()))

    def page(self):
        self.write_or_remove("Content/pages/about.md", self.words())

    def reading_list(self):
        items = [f"1. {book['id']} - {self.words()}" for book in self.random.sample(self.books[:8], 3)]
        query = f"---\nquery: {self.random.choice(['tag:git', 'rating:2..'])}\nsort: -year\n---"
        head = self.random.choice(["", "", f"# {self.words()}", query])
        self.write_or_remove(f"Content/lists/{self.random.choice(['one', 'two'])}.md", "\n".join([head, *items]))

    def introduction(self):
        name = self.random.choice(["tags/git", "authors/ann-de-lee", "series/saga"])
        self.write_or_remove(f"Content/{name}.md", f"{self.words()} <book:{self.random.choice(self.books[:8])['id']}>")

    def volume(self):
        for book in self.random.sample(self.books[:8], 2):
            book |= {"series": "Saga", "series_index": self.random.randint(1, 6)}
            book["authors"] = [self.random.choice(["Ann de Lee", "Lee, Ann de"])]
            book["author_sort"] = self.random.choice(["de Lee, Ann", ""])
            book["status"] = self.random.choice(["read", "to-read"])

    def enrichment(self):
        entries = []
        for book in self.random.sample(self.books[:8], 4):
            facts = {"title": "Found", "publisher": self.words(), "year": 1950, "description": self.words()}
            copy = f"https://archive.example/{self.random.randrange(3)}"
            link = {"url": book.get("pdf_url", ""), "checked": "2024-01-31", "dead": True, "copy": copy}
            entry = {"id": book["id"], "result": "found", "source": "Open Library", "source_url": copy}
            entry["asked"] = [self.random.choice(["title:a", f"isbn:{ISBNS[0]}"])]
            entries.append(
                entry | dict(self.random.sample([("facts", facts), ("cover", "a.jpg"), ("links", [link])], 2))
            )
        self.write_or_remove("Content/covers/a.jpg", picture((0, self.random.randrange(256), 0)))
        self.write_or_remove("Content/enriched.json", json.dumps({"version": 1, "books": entries}))

    def damage(self):
        if files := sorted(path for path in self.site.public.rglob("[!.]*") if path.is_file()):
            file = self.random.choice(files)
            self.write_or_remove(file.relative_to(self.site.path), b"x" * file.stat().st_size)


def test_after_each_of_200_random_edits_the_site_equals_a_clean_build(site):
    editor = Editor(site)
    for step in range(200):
        editor.edit()
        site.build()
        assert differences(snapshot(site.public), site.clean_build()) == [], f"after edit {step}"


@contextmanager
def serving(site, awaited="library.json"):
    """Gives a function that makes a change as one step, waits for the build, and gives its errors."""
    with site.start("serve", "--offline", "--quiet", "--port", "0") as process:
        # A full pipe would stop the server.
        threading.Thread(target=process.stderr.read, daemon=True).start()
        link = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))

        def news():
            return urlopen(f"{link}.preview/news").read().decode()

        def apply(change):
            before, deadline = news(), time.monotonic() + 120
            process.send_signal(signal.SIGSTOP)
            os.waitid(os.P_PID, process.pid, os.WSTOPPED)
            change()
            process.send_signal(signal.SIGCONT)
            while news() == before:
                assert time.monotonic() < deadline, "the change was not noticed"
                time.sleep(0.005)
            # This is answered only when the whole site has been written.
            urlopen(link + awaited).close()
            return news().splitlines()[1:]

        try:
            yield apply
        finally:
            process.kill()


BROKEN = {
    "Content/catalog.json": '[{"title": "Cut',
    "Content/edits.yaml": "b1: [",
    "Content/notes/b1.md": "\0\0\0\0",
    "Templates/partials/card.html": "{{#title}}",
    "hbsite.yaml": "page_size: 0",
}


def test_a_resident_session_equals_a_clean_build_after_random_and_broken_edits(site):
    editor, chance = Editor(site), random.Random(3)
    editor.edit()
    with serving(site) as apply:
        for step in range(150):
            if chance.random() < 0.15:
                name = chance.choice(sorted(BROKEN))
                file, published = site.path / name, snapshot(site.public)
                whole = file.read_bytes() if file.exists() else None
                assert apply(lambda name=name: site.write(name, BROKEN[name])), name
                assert differences(snapshot(site.public), published) == []
                assert apply(lambda file=file, whole=whole: file.write_bytes(whole) if whole else file.unlink()) == []
            assert apply(editor.edit) == []
            assert differences(snapshot(site.public), site.clean_build()) == [], f"after edit {step}"


def test_a_resident_session_sees_each_file_change_while_the_catalog_stays(site):
    site.write("Content/catalog.json", [{"title": "A", "image_url": "a.png"}, {"title": "B", "year": "soon"}])
    site.write("Content/a.png", picture((1, 1, 1)))
    site.write("Content/books/c.epub", text_epub("C", ["one"]))
    with serving(site) as apply:
        for change in [
            lambda: site.write("Content/notes/a.md", "first"),
            lambda: site.write("Content/a.png", picture((200, 1, 1))),
            lambda: site.write("Content/edits.yaml", "a: {tags: [x], rating: 4}"),
            lambda: site.write("Content/books/c.epub", text_epub("C", ["two"])),
            lambda: site.write("Content/edits.yaml", "a: {title: Z, tags: [x]}"),
            lambda: site.write("Content/favourites.txt", "Z"),
            lambda: site.write("Templates/partials/footer.html", "{{site.count_label}}"),
            lambda: site.write("Content/notes/b.md", "---\nprivate: yes\n---"),
            lambda: (
                shutil.rmtree(site.path / ".hbsite"),
                shutil.rmtree(site.public / "covers"),
                site.write("Content/notes/a.md", "last"),
            ),
        ]:
            assert apply(change) == []
            assert differences(snapshot(site.public), site.clean_build()) == []


def test_a_new_book_changes_few_pages_of_a_long_list(site):
    books = numbered_books(4000)
    site.write("Content/catalog.json", books)
    site.build()
    before = snapshot(site.public / "a-z")
    site.write("Content/catalog.json", [*books, {"title": "Book 150 again"}])
    site.build()
    pages = snapshot(site.public / "a-z")
    assert len(differences(pages, before)) in (1, 2)
    sizes = [page.count(b'<li class="card"') for page in [(site.public / "books.html").read_bytes(), *pages.values()]]
    assert sum(sizes) == 4001 and max(sizes) <= 100 and sorted(sizes)[1] >= 60


def test_the_thread_count_changes_nothing(site):
    site.write("Content/catalog.json", numbered_books(3000))
    assert differences(site.clean_build("--jobs", "1"), site.clean_build("--jobs", "4")) == []


def test_a_fresh_checkout_with_a_restored_cache_resizes_nothing(site):
    site.write("Content/cover.png", picture((9, 9, 9)))
    site.write("Content/catalog.json", [{"title": "A", "image_url": "cover.png"}])
    site.build()
    before = snapshot(site.public)
    shutil.rmtree(site.public)
    for path in site.path.rglob("*"):
        os.utime(path)
    blobs = {path: path.stat().st_ino for path in site.path.glob(".hbsite/*/blobs/*")}
    site.build()
    assert blobs and {path: path.stat().st_ino for path in blobs} == blobs
    assert differences(snapshot(site.public), before) == []


def test_pruning_drops_only_what_no_book_uses(site):
    site.write("Content/catalog.json", [{"title": "A", "image_url": "cover.png"}])
    for shade in range(3):
        site.write("Content/cover.png", picture((shade * 99, 0, 0)))
        site.build()
    assert len(list(site.path.glob(".hbsite/*/blobs/*"))) == 6
    site.build("--prune")
    assert len(list(site.path.glob(".hbsite/*/blobs/*"))) == 2
    assert "0 files written" in site.build()[0]


def reads_its_input(site, *flags):
    """Whether a build does more than compare files' statuses, and what it says besides its timings."""
    lines = site.build("--timings", *flags)[1].splitlines()
    return any(line.endswith("ms  read") for line in lines), [line for line in lines if " ms  " not in line]


def test_a_repeated_build_says_the_same_without_reading_its_input(site):
    site.write("Content/catalog.json", [{"title": "A", "year": "soon"}, {"title": "B", "audience": "staff"}])
    read, messages = reads_its_input(site)
    assert read and len(messages) == 1
    assert reads_its_input(site) == (False, messages)
    assert "1 book withheld (1 for staff)" in site.build()[0]
    site.build("--strict", status=1)
    assert reads_its_input(site, "--audience", "staff")[0] and len(site.books()) == 2


def test_a_repeated_build_notices_any_file_that_the_last_one_looked_for(site):
    site.write("Content/catalog.json", [{"title": "A", "image_url": "../art/a.png"}])
    site.write("first.md", "first")
    site.write("second.md", "second")
    site.build()
    note = site.path / "Content/notes/a.md"
    for change in [
        lambda: site.write("art/a.png", picture((9, 9, 9))),
        lambda: (note.parent.mkdir(), note.symlink_to("../../first.md")),
        lambda: site.write("first.md", "FIRST"),
        lambda: (note.unlink(), note.symlink_to("../../second.md")),
        lambda: site.write("hbsite.yml", "title: Mine"),
        lambda: site.write("Public/books/a.html", "damaged"),
        lambda: site.write("Public/.hbsite-stage/left", "by a kill"),
    ]:
        assert not reads_its_input(site)[0]
        change()
        assert reads_its_input(site)[0]
        assert differences(snapshot(site.public), site.clean_build()) == []


def test_a_build_that_asks_a_server_is_never_replayed(site, host):
    site.write("hbsite.yaml", f"catalogs: [{host}/list.json]")
    site.write("list.json", [{"title": "A"}])
    site.run("build")
    assert "ms  read" in site.run("build", "--timings")[1]
