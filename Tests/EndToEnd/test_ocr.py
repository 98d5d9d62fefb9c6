"""The ocr command, and what a build makes of its transcripts."""

import json
import re
import subprocess
from collections import Counter

from book_formats import scanned_pdf
from pdfs import text_pdf
from running import differences, snapshot

PAGES = ["The lighthouse keeper\nrowed ashore", "Seven herons waited"]


def transcript(site) -> list[dict]:
    (path,) = (site.path / "Content/text").iterdir()
    return [json.loads(line) for line in path.read_text().splitlines()]


def text_of(page: dict) -> str:
    return "\n".join("".join(word[4] for word in line) for line in page["lines"])


def is_indexed(site, words: str) -> bool:
    return any(words.encode() in (content or b"") for content in snapshot(site.public / "search").values())


def test_a_scan_is_read_once_and_a_stopped_run_goes_on(site):
    site.write("Content/books/Scan.pdf", scanned_pdf(PAGES))
    assert re.search(r'Scan.pdf: warning: this PDF has no text.*"hbsite ocr"', site.build()[1])
    assert "Read 2 pages of 1 file" in site.run("ocr")[0]
    assert [text_of(page) for page in transcript(site)[1:]] == PAGES
    assert "No scanned pages" in site.run("ocr")[0]

    (path,) = (site.path / "Content/text").iterdir()
    whole = path.read_bytes()
    path.write_bytes(whole[:-20])
    assert "1 scanned page of this PDF cannot be searched yet" in site.build()[1]
    assert is_indexed(site, "lighthouse keeper") and not is_indexed(site, "Seven herons")
    assert "Read 1 page " in site.run("ocr")[0]
    assert path.read_bytes() == whole

    # As Git checks it out on Windows, and beside a file that has since been renamed.
    path.write_bytes(whole.replace(b"\n", b"\r\n"))
    (site.path / "Content/books/Scan.pdf").rename(site.path / "Content/books/Keeper.pdf")
    assert site.build()[1] == "" and is_indexed(site, "Seven herons")
    assert differences(snapshot(site.public), site.clean_build()) == []

    path.write_bytes(b"<<<<<<< HEAD\n" + whole)
    assert f"{path.name}:1:1: warning: this line is not a page" in site.build()[1]
    assert f"{path.name}:1:1: error" in site.run("ocr", status=1)[1]


def test_only_the_pages_that_need_it_are_read(site, tmp_path):
    (tmp_path / "a.pdf").write_bytes(text_pdf(["Printed preface", ""]))
    (tmp_path / "b.pdf").write_bytes(scanned_pdf(PAGES[1:]))
    subprocess.run(["pdfunite", "a.pdf", "b.pdf", "c.pdf"], cwd=tmp_path, check=True)
    site.write("Content/books/Mixed.pdf", (tmp_path / "c.pdf").read_bytes())
    site.write("Content/books/Digital.pdf", text_pdf(["Words", ""]))
    site.write("Content/books/Private/Diary.pdf", scanned_pdf(["A secret"]))
    site.run("ocr")
    assert [(page["page"], text_of(page)) for page in transcript(site)[1:]] == [(3, PAGES[1])]
    site.build()
    assert is_indexed(site, "Printed preface") and is_indexed(site, "Seven herons")
    assert "Read 1 page " in site.run("ocr", "Diary")[0]
    site.build()
    assert not any(b"secret" in (content or b"") for content in snapshot(site.public / "read").values())


def test_what_is_missing_is_named(site, tmp_path):
    site.write("Content/books/Scan.pdf", scanned_pdf(PAGES[:1]))
    assert "install the package tesseract-ocr-kat" in site.run("ocr", "--language", "ka", status=1)[1]
    assert "install the package tesseract-ocr " in site.run("ocr", status=1, PATH=str(tmp_path))[1]
    assert "no book has the title or id" in site.run("ocr", "Emma", status=1)[1]
    assert not (site.path / "Content/text").exists()


def test_nearly_every_word_of_a_real_scan_in_columns_is_found(site, data):
    site.write("Content/books/Scan.pdf", (data / "formats/scan-columns.pdf").read_bytes())
    site.run("ocr")
    texts = (data / "formats/scan-columns.txt").read_text(), text_of(transcript(site)[1])
    wanted, found = (Counter(re.findall(r"\w+", text.lower())) for text in texts)
    assert (wanted & found).total() >= 0.95 * wanted.total()
