"""The `host` setting: limits, and Cloudflare's addresses."""

import json
import os
import re

import pytest
from epubs import text_epub
from running import differences, snapshot

BASE = "https://books.example/"
MIB = 1 << 20


def add_file(site, name, size):
    site.write(name, b"ID3")
    os.truncate(site.path / name, size)


def host_warnings(site, *words):
    report = json.loads(site.run("check", "--offline", "--json", *words)[0])
    return [(each["message"], each["remedy"]) for each in report["diagnostics"] if "takes at most" in each["message"]]


@pytest.mark.parametrize("value", ["vercel", "[github]", "https://me.github.io"])
def test_an_unknown_host_is_refused(site, value):
    site.run("init")
    site.write("hbsite.yaml", f"host: {value}\n")
    assert (
        "hbsite.yaml:1:7: error: host must be github, gitlab, cloudflare, netlify or fat32" in site.build(status=1)[1]
    )


@pytest.mark.parametrize("host", ["github", "GitLab", "netlify", "fat32"])
def test_other_hosts_change_no_byte(site, host):
    site.run("init")
    site.write("hbsite.yaml", f"base_url: {BASE}\n")
    plain = site.clean_build()
    site.write("hbsite.yaml", f"base_url: {BASE}\nhost: {host}\n")
    site.build()
    assert differences(plain, snapshot(site.public)) == []


def test_a_large_file_is_reported_by_every_build_and_stops_a_strict_one(site):
    site.write("hbsite.yaml", "host: cloudflare\n")
    site.write("Content/catalog.json", [{"id": "talk", "title": "Talk", "files": ["talk.mp3"]}])
    add_file(site, "Content/talk.mp3", 25 * MIB)
    site.build("--strict")
    before = snapshot(site.public)

    add_file(site, "Content/talk.mp3", 25 * MIB + 1)
    message = "files/talk.mp3 has 26,214,401 bytes, but Cloudflare Pages takes at most 26,214,400 in one file"
    assert f"hbsite.yaml:1:7: warning: {message}" in site.build("--strict", status=1)[1]
    assert differences(before, snapshot(site.public)) == []
    [(found, remedy)] = host_warnings(site)
    assert found == message and "give their URLs" in remedy
    # The file is staged, then the receipt answers, then the file is kept as it is.
    assert message in site.build()[1] and message in site.build()[1] and message in site.build("--jobs", "1")[1]


def test_a_large_mirrored_file_is_put_down_to_the_mirror(site, server):
    server.bodies["/talk.mp3"] = b"ID3" + bytes(26 * MIB)
    site.write("Content/catalog.json", [{"title": "Talk", "files": [server.url("/talk.mp3")]}])
    site.write("hbsite.yaml", "host: cloudflare\nmirror: true\n")
    assert 'set "mirror: false"' in site.run("build")[1]
    site.write("hbsite.yaml", "host: cloudflare\nmirror: false\n")
    site.run("build", "--strict")


def test_the_readers_files_are_counted_exactly_and_the_named_setting_cures_it(site):
    for number in range(10):
        site.write(f"Content/books/{number}.epub", text_epub(f"Book {number}", ["Words"] * 2000))
    site.write("hbsite.yaml", "host: cloudflare\n")
    errors = site.build()[1]
    count = sum(path.is_file() for path in site.public.rglob("*"))
    message = f"the site has {count:,} files, but Cloudflare Pages takes at most 20,000 on its free plan"
    assert f'{message}; set "reader: false" to bring it under' in errors
    assert message in site.build("--jobs", "1")[1]
    assert [found for found, _ in host_warnings(site)] == [message]
    site.write("hbsite.yaml", "host: cloudflare\nreader: false\n")
    site.build("--strict")


def test_a_site_just_over_a_gigabyte_is_told_the_least_to_give_up(site):
    text = " ".join(f"word{number}" for number in range(20_000))
    site.write("Content/books/words.epub", text_epub("Words", [text]))
    site.write("Content/catalog.json", [{"title": "Talk", "files": ["talk.mp3"]}])
    site.write("hbsite.yaml", "host: github\n")
    add_file(site, "Content/talk.mp3", 1000)
    site.build("--strict")
    rest = sum(path.stat().st_size for path in site.public.rglob("*") if path.is_file()) - 1000
    add_file(site, "Content/talk.mp3", 10**9 - rest + 20_000)
    [(message, remedy)] = host_warnings(site)
    assert "GitHub Pages takes at most 1 GB" in message and remedy == 'set "full_text: false" to bring it under'
    site.write("hbsite.yaml", "host: github\nfull_text: false\n")
    assert host_warnings(site) == []


def test_cloudflare_is_given_the_addresses_that_it_serves(site):
    books = [
        {"id": "emma", "title": "Emma", "authors": "Jane Austen", "aliases": ["old"], "files": ["e.epub"]},
        {"id": "index", "title": "Index", "authors": ["Austen, Jane"], "tags": "reindex"},
    ]
    site.write("Content/catalog.json", books)
    site.write("Content/e.epub", text_epub("Emma", ["One"]))
    site.write("hbsite.yaml", f"base_url: {BASE}\n")
    site.build()
    entry_ids = re.findall("<id>.*</id>", (site.public / "feed.xml").read_text())
    site.write("hbsite.yaml", f"base_url: {BASE}\nhost: cloudflare\n")
    site.build()

    def found(pattern, name):
        return re.findall(pattern, (site.public / name).read_text())

    canonical = '<link rel="canonical" href="(.*?)"'
    assert found(canonical, "index.html") == [BASE]
    assert found(canonical, "books/emma.html") == found(canonical, "books/old.html") == [BASE + "books/emma"]
    assert found('"url":"(.*?)"', "books/emma.html") == [BASE + "books/emma"]
    assert found(canonical, "tags/reindex.html") == [BASE + "tags/reindex"]
    addresses = found("<loc>(.*?)</loc>", "sitemap.xml")
    assert {BASE, BASE + "books", BASE + "books/emma"} <= set(addresses)
    addresses += [address for page in site.public.rglob("*.html") for address in found(canonical, page)]
    for address in addresses:
        path = address.removeprefix(BASE)
        assert (site.public / (path + ("index.html" if address.endswith("/") else ".html"))).is_file(), address
    # Feed readers would show every book again, and a copy on disk needs the files' names.
    assert found("<id>.*</id>", "feed.xml") == entry_ids
    assert 'href="books/emma.html"' in (site.public / "books.html").read_text()


def test_without_a_base_url_a_redirect_names_its_target_by_a_relative_link(site):
    books = [{"id": "emma", "title": "Emma", "authors": ["Jane Austen"], "aliases": ["old"]}]
    site.write("Content/catalog.json", books)
    site.write("hbsite.yaml", "host: cloudflare\n")
    site.build()
    links = re.findall('(?:href="|data-to="|url=)(.*?)"', (site.public / "books/old.html").read_text())
    assert links == ["../books/emma.html"] * 4
