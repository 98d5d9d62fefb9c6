"""Seeded libraries: what is marked stays private whatever happens to its files, and nothing else is withheld."""

import json
import random
import shutil
from functools import partial

import pytest
from catalogs import as_bibtex, as_json, as_json_lines, as_table, as_xlsx, as_yaml
from epubs import text_epub
from running import snapshot

MARKER = "zqxsecret"
HIDING_KEYS = [
    *["hidden", "Private", "Private?", "DRAFT", "isDraft", "Confidential", "Staff only", "staff_only", "Internal"],
    *["Do not publish", "Hide from site", "Unlisted", "Teachers only", "Private (y/n)", "Oculto", "Borrador"],
    *["Solo profesores", "Privé", "Brouillon", "Ne pas publier", "Vertraulich", "Entwurf", "Nur für Lehrer"],
    *["Nascosto", "Bozza", "Riservato", "Rascunho", "Não publicar", "Apenas professores"],
]
SHOWING_KEYS = ["Publish", "published", "Public", "Visible", "Show on site", "Publicar", "Publié", "Öffentlich"]
LABELS = [
    *["private", "Draft", "staff only", "do-not-publish", "#confidential", "privado", "confidentiel", "Entwürfe"],
    *["bozza", "rascunho", "school/private"],
]
MARKS = [
    *[
        (key, yes)
        for key in HIDING_KEYS
        for yes in ["yes", "x", "TRUE", "sí", "oui", "ja", "sì", "sim", "1"][:: len(key) % 3 + 1]
    ],
    *[(key, no) for key in SHOWING_KEYS for no in ["no", "FALSE", "non", "nein", "não"]],
    *[(key, label) for key in ["tags", "Status", "Visibility"] for label in LABELS],
    *[
        ("audience", "staff"),
        ("Visibility", "members"),
        ("Access", "Staff"),
        ("Visible to", "teachers"),
        ("date", "2999-01-01"),
        ("Date", "99000"),
        ("Publish on", "1 March 2999"),
    ]
    * 9,
]
FOLDERS = ["Private", "_drafts", "Staff only", "00 Privat", "My private files", "Confidentiel", "Exams (do not share)"]
LOOKALIKES = [
    *[("Published", year) for year in ["1815", "2999", "-44", "1999-04-01", "unknown"]],
    *[
        ("tags", tag)
        for tag in ["Private Eyes", "Secret History", "secrets", "Draft horses", "cache", "Primate", "Inferno"]
    ],
    *[("Status", "to-read"), ("Visibility", "public"), ("Private", "no"), ("Draft", "FALSE"), ("Ridden", "yes")],
    *[("Craft", "yes"), ("Owned", "yes"), ("Staff pick", "x"), ("Access", "online"), ("Public", "adultes")],
    *[("date", "1999-01-01"), ("Due", "2999-01-01"), ("Private notes", "yes"), ("showToc", "false"), ("Read", "no")],
]
ORDINARY_FOLDERS = [
    "Private Eyes",
    "Secret Garden",
    "Drafting",
    "Hidden Figures",
    "Personal Finance",
    "Cache",
    "Staff picks",
]

CATALOGS = {
    "csv": as_table,
    "tsv": partial(as_table, delimiter="\t"),
    "xlsx": as_xlsx,
    "json": as_json,
    "jsonl": as_json_lines,
    "yaml": as_yaml,
}


def front_matter(fields, body=""):
    return (
        "---\n"
        + "".join(f"{json.dumps(key)}: {json.dumps(value)}\n" for key, value in fields.items())
        + f"---\n{body}\n"
    )


def write_library(site, chance, word, entries, folders):
    """Gives `word` to a thing of each kind, each with a choice of `entries` or in one of `folders`."""

    def book(name, folder=""):
        site.write(f"Content/books/{folder}{name}.epub", text_epub(name, [name]))
        return f"books/{folder}{name}.epub"

    def entry():
        return dict([chance.choice(entries)])

    site.write("hbsite.yaml", "catalogs: [vault, Content/references.bib]\n")
    for ending, encode in CATALOGS.items():
        mark = entry()
        rows = [
            {"title": f"Open {ending}", "author": "Bo Chan", "files": ""} | dict.fromkeys(mark, ""),
            {"title": f"{word} {ending}", "author": "Ann Lee", "files": book(f"{word}-{ending}")} | mark,
            # This row only describes its file.
            {"title": f"{word} {ending} key", "author": "Ann Lee", "files": ""} | mark,
        ]
        book(f"{word} {ending} key")
        site.write(f"Content/catalog.{ending}", encode(rows))
    key, value = chance.choice([(key, value) for key, value in entries if key.isalpha() and key.lower() != "date"])
    site.write("Content/references.bib", as_bibtex([{"title": f"{word} bib", key: value.strip("#")}]))
    site.write("vault/Open.md", front_matter({"author": "Bo Chan"}))
    # A vault parts the tags in one text at its spaces.
    in_vault = {key: [value] if key == "tags" else value for key, value in entry().items()}
    site.write(f"vault/{word} note.md", front_matter({"author": "Ann Lee"} | in_vault))
    site.write(f"vault/{chance.choice(folders)}/{word} filed.md", front_matter({"author": "Ann Lee"}))
    book(f"{word}-folder", chance.choice(folders) + "/")
    book(f"{word}-noted")
    site.write(f"Content/notes/{word}-noted.md", front_matter(entry(), word))
    site.write("Content/pages/page.md", front_matter(entry(), f"{word} page"))
    site.write(f"Content/pages/{chance.choice(folders)}/filed.md", f"{word} filed page\n")
    site.write("Content/lists/list.md", front_matter(entry(), f"{word} list\n\n1. Open csv"))
    site.write("Content/authors/Bo Chan.md", front_matter(entry(), f"{word} introduction"))


def traces(site):
    files = snapshot(site.public).items()
    return [name for name, content in files if MARKER in name or MARKER.encode() in (content or b"").lower()]


def damage(site, chance):
    """Does one thing that an accident could, and says what."""
    files = sorted(
        path for path in site.path.rglob("*") if path.is_file() and not {"Public", ".hbsite"} & set(path.parts)
    )
    books = [path for path in files if path.suffix == ".epub"]
    sources = [path for path in files if path.stem in ("catalog", "edits", "hbsite") or path.parent.name == "notes"]
    tables = [path for path in sources if path.suffix in (".csv", ".tsv")]
    kind = chance.choice(["cut", "rename", "copy", "move", "delete", "slip", "column", "folder"])
    if kind == "cut":
        path = chance.choice([path for path in sources if path.name != "hbsite.yaml"])
        # A cut at a line's end of YAML is the same as taking the last lines out.
        text = path.read_bytes()[: chance.randrange(path.stat().st_size + 1)]
        path.write_bytes(text.rstrip(b"\n") if path.suffix == ".yaml" else text)
    elif kind in ("rename", "copy", "move"):
        path = chance.choice(books)
        target = (
            site.path / "Content/books" / chance.choice([f"scan{chance.randrange(999)}.epub", f"{path.stem} (1).epub"])
        )
        (shutil.copy if kind == "copy" else shutil.move)(
            path, target if kind != "rename" else path.with_name(target.name)
        )
    elif kind == "delete":
        (path := chance.choice(sources)).unlink()
    elif kind in ("slip", "column") and tables:
        lines = (path := chance.choice(tables)).read_text(errors="replace").splitlines()
        separator = "," if path.suffix == ".csv" else "\t"
        kept = (
            [line.rpartition(separator)[0] for line in lines]
            if kind == "column"
            else [line[:-1] for line in lines[:1]] + lines[1:]
        )
        path.write_text("".join(line + "\n" for line in kept))
    else:
        path = site.path / chance.choice(["Content/notes", "vault", "Content/pages"])
        shutil.rmtree(path, ignore_errors=True)
    return kind, str(path)


@pytest.mark.parametrize("seed", range(24))
def test_what_is_marked_leaves_no_trace_however_the_library_is_damaged(site, seed):
    chance = random.Random(seed)
    write_library(site, chance, MARKER, MARKS, FOLDERS)
    site.write("Content/books/edited.epub", text_epub("Edited", [MARKER]))
    site.write("Content/edits.yaml", "edited:\n  hidden: true\n")
    site.write("Content/notes/open-csv-bo-chan.md", f"Good. %%{MARKER}%% <!-- {MARKER} -->\n")
    site.build()
    assert traces(site) == [] and len(site.books()) == len(CATALOGS) + 1

    done = []
    for _ in range(4):
        done.append(damage(site, chance))
        process = site.start("build", "--offline", *chance.choice([[], [], ["--catalog", "Content/books"]]))
        errors = process.communicate()[1]
        assert process.returncode == 0 or "error: " in errors, done
        assert traces(site) == [], done


@pytest.mark.parametrize("seed", range(12))
def test_what_only_resembles_a_mark_is_published(site, seed):
    write_library(site, random.Random(seed), "plain", LOOKALIKES, ORDINARY_FOLDERS)
    assert "withheld" not in site.build()[0]
    assert site.run("list", "--withheld")[0] == ""
    assert sum("plain" in book["title"] for book in site.books()) >= 2 * len(CATALOGS) + 5
    pages = ["pages/page.html", "pages/filed.html", "lists/list.html", "authors/bo-chan.html"]
    assert all("plain" in (site.public / page).read_text() for page in pages)


def test_every_spelling_withholds_and_no_lookalike_does(site):
    books = [{"title": f"Shut {number}", key: value} for number, (key, value) in enumerate(MARKS)]
    books += [{"title": f"Open {number}", key: value} for number, (key, value) in enumerate(LOOKALIKES)]
    site.write("Content/catalog.json", books)
    site.build()
    assert sorted(book["title"] for book in site.books()) == sorted(book["title"] for book in books[len(MARKS) :])
