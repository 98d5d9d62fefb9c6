"""Book files, and the programs that read them, when they are not what they seem."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest
from pdfs import text_pdf
from running import differences, snapshot

POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 99999\n"


def stand_in(prefix: Path, name: str, script: str) -> str:
    """Puts a script in a program's place, and gives the search path that finds it first."""
    (program := prefix / "bin" / name).parent.mkdir(exist_ok=True)
    program.write_text(f'#!/bin/sh\n{script}\nexec {shutil.which(name)} "$@"\n')
    program.chmod(0o755)
    return f"{program.parent}:{os.environ['PATH']}"


@pytest.mark.parametrize("name", ["Content/books/a.pdf", "Content/books/a.mp3", "Content/a.epub"])
def test_a_git_lfs_pointer_is_not_published(site, name):
    site.write(name, POINTER)
    site.write("Content/catalog.json", [{"title": "Emma", "files": [] if "books" in name else ["a.epub"]}])
    assert site.build()[1].count("Git LFS pointer") == 1
    assert not any(b"oid sha256" in (content or b"") for content in snapshot(site.public).values())


def test_an_unzipped_epub_is_published_as_a_real_one(site):
    site.write("Content/books/a.epub/META-INF/container.xml", '<c><rootfile full-path="p.opf"/></c>')
    for subject in ("Fog", "Sea"):
        site.write(
            "Content/books/a.epub/p.opf", f"<package><metadata><subject>{subject}</subject></metadata></package>"
        )
        site.build("--prune")
        (cached,) = (site.path / ".hbsite").rglob("*.epub")
        (published,) = site.public.rglob("*.epub")
        assert subject in zipfile.ZipFile(published).read("p.opf").decode()
    cached.write_text("damaged")
    site.build()
    assert differences(snapshot(site.public), site.clean_build()) == []


def test_xmp_that_was_not_read_is_tried_again(site, tmp_path):
    site.write("Content/books/a.pdf", text_pdf(["Words"], info="/Author(Ann Lee)", xmp="<x><title>Fog</title></x>"))
    assert "did not finish" in site.build(PATH=stand_in(tmp_path, "pdfinfo", '[ "$1" = -meta ] && kill -9 $$'))[1]
    assert site.books()[0]["authors"] == ["Ann Lee"]
    site.build()
    assert site.books()[0]["title"] == "Fog"


def test_a_verdict_reached_without_poppler_data_is_not_kept(site, tmp_path):
    site.write("Content/books/a.pdf", text_pdf(["Words"]))
    tables = tmp_path / "share/poppler/cMap"
    tables.parent.mkdir(parents=True)
    path = stand_in(tmp_path, "pdftotext", f"[ -d {tables} ] || exit 0")
    assert "install poppler-data" in site.build(PATH=path)[1]
    tables.mkdir()
    assert "no text" not in site.build(PATH=path)[1]


def test_a_catalog_is_read_and_edited_in_the_code_page_of_the_sites_language(site):
    site.write("hbsite.yaml", "language: ru")
    site.write("Content/catalog.csv", "title,authors\nВойна и мир,Толстой\n".encode("cp1251"))
    site.run("add", "--title", "Чайка")
    assert "Чайка" in (site.path / "Content/catalog.csv").read_text("cp1251")
    assert "read as Windows-1251" in site.build()[1]
    assert {book["title"] for book in site.books()} == {"Война и мир", "Чайка"}


def test_a_catalog_with_a_stray_byte_is_not_edited(site):
    content = "title\nAño – Caf".encode() + b"\xe9\n"
    site.write("Content/catalog.csv", content)
    assert "bytes that are not UTF-8" in site.run("add", "--title", "Emma", status=1)[1]
    assert (site.path / "Content/catalog.csv").read_bytes() == content
