import itertools
import json
import socket
from urllib.parse import unquote

import pytest
from pdfs import text_pdf
from running import differences, picture, snapshot
from web_services import Edition, Reply, isbn

# It applies only to a service on this machine.
FAST = {"HBSITE_LOCAL_SERVICE_RATE": "5000"}
LOOKUPS = "/api/books", "/search.json"
PAPER = {
    "type": "article",
    "DOI": "10.48550/ARXIV.1706.03762",
    "title": "On <i>Salt</i> &amp; Sand",
    "author": [{"family": "Lee", "given": "Ann"}, {"literal": "The Salt Group"}],
    "issued": {"date-parts": [[2017, 6]]},
    "publisher": "arXiv",
    "abstract": "<jats:p>Salt is all you need.</jats:p>",
}


def enrich(site, *words, status=0):
    return site.run("enrich", *words, status=status, **FAST)


def built(site, *flags):
    site.build(*flags)
    return {book["id"]: book for book in site.books()}


def page(site, book):
    return (site.public / f"books/{book}.html").read_text()


def shelve(site, services, count, **facts):
    """A catalog of ISBNs alone, all of which Open Library knows."""
    numbers = range(1, count + 1)
    services.add(*(Edition(number, f"Tide {number}", **facts) for number in numbers))
    site.write("Content/catalog.csv", "\n".join(["isbn", *map(isbn, numbers)]))


def test_a_thousand_isbns_take_forty_requests_and_then_none(site, services):
    shelve(site, services, 1000)
    for number in range(1, 1001, 10):
        services.add(Edition(number, f"Tide {number}", description="Salt.", has_cover=True))
    assert "Found 1000 books, 100 covers, 100 descriptions" in enrich(site)[0].replace("1,000", "1000")
    assert len(services.asked(*LOOKUPS)) == 40 and len(services.requests) == 40 + 100
    before = snapshot(site.path / "Content")
    services.requests.clear()
    assert "in 0 requests" in enrich(site)[0]
    site.run("build", "--strict")
    assert services.requests == [] and differences(snapshot(site.path / "Content"), before) == []
    books = {book["isbn"]: book for book in site.books()}
    assert all(books[isbn(number)]["title"] == f"Tide {number}" for number in range(1, 1001))
    assert sum("image_url" in book for book in books.values()) == 100


def test_an_offline_build_shows_the_facts_the_cover_and_the_source(site, services):
    shelve(site, services, 1, description={"type": "/type/text", "value": "Salt & *sand* <3"}, has_cover=True)
    enrich(site)
    ((name, book),) = built(site, "--strict").items()
    expected = {"title": "Tide 1", "authors": ["Ann Lee"], "year": 2001, "publisher": "Quay Press", "page_count": 310}
    assert book | expected | {"description": "Salt & sand <3"} == book
    assert (site.public / book["image_url"]).is_file() and f'src="../{book["image_url"]}"' in page(site, name)
    assert '<a href="https://openlibrary.org/books/OL1M">Open Library</a>' in page(site, name)
    assert services.asked("/covers") == ["/covers/b/id/1-L.jpg?default=false"]


@pytest.mark.parametrize("step", ["/api/books", "/covers"])
def test_a_killed_run_goes_on_where_it_stopped(site, services, step):
    shelve(site, services, 120, description="Salt.", has_cover=True)
    last = 2 if step == "/api/books" else 60
    services.interfere = lambda _: run.kill() if len(services.asked(step)) == last else None
    run = site.start("enrich", **FAST)
    run.communicate(timeout=300)
    assert run.returncode == -9
    assert len(built(site)) == 120
    services.interfere = lambda _: None
    enrich(site)
    assert len(services.asked("/api/books")) == 3 + (step == "/api/books")
    assert len(services.asked("/covers")) == 120 + (step == "/covers")
    assert all(book["description"] == "Salt." and book["image_url"] for book in built(site, "--strict").values())
    assert not list(site.path.glob("Content/**/.hbsite-*"))


def test_a_reply_for_the_wrong_book_is_refused_and_listed(site, services):
    services.add(
        Edition(1, "Gardening", has_cover=True),
        Edition(2, "Tide: Tables", "Bo Roy"),
        Edition(3, "Neap Tables Explained"),
    )
    books = [{"id": "title", "title": "Salt", "isbn": isbn(1)}, {"id": "search", "title": "Neap", "authors": "Ann Lee"}]
    site.write(
        "Content/catalog.json", [*books, {"id": "author", "title": "Tide", "authors": "Ann Lee", "isbn": isbn(2)}]
    )
    output, errors = enrich(site)
    assert "Found 0 books" in output and "3 doubtful" in output
    assert 'for "title", Open Library has "Gardening" by Ann Lee (https://openlibrary.org/books/OL1M)' in errors
    assert not any("year" in book for book in built(site).values()) and not services.asked("/covers")
    assert "Open Library" not in page(site, "title")


def test_a_reply_with_another_identifier_is_refused(site, services):
    services.papers["10.1000/1"] = PAPER
    services.interfere = lambda target: "/api" in target and Reply({f"ISBN:{isbn(1)}": Edition(2, "Tide").data()})
    site.write("Content/catalog.json", [{"isbn": isbn(1)}, {"doi": "10.1000/1"}])
    assert "2 doubtful" in enrich(site)[0]
    assert {book["title"] for book in built(site).values()} == {f"ISBN {isbn(1)}", "DOI 10.1000/1"}


def test_the_owners_values_win_and_no_page_moves(site, services):
    services.add(Edition(1, "The Tide", description="Theirs.", has_cover=True))
    own = {"title": "Tide", "year": 1999, "description": "Mine.", "isbn": isbn(1)}
    site.write("Content/mine.png", picture((0, 0, 9)))
    site.write("Content/catalog.json", [own | {"image_url": "mine.png"}])
    site.write("Content/notes/tide.md", "---\npublisher: Mine\n---\nA note")
    before = built(site)["tide"]
    enrich(site)
    assert built(site, "--strict") == {"tide": before | {"authors": ["Ann Lee"], "page_count": 310}}
    assert not services.asked("/covers")


def test_a_title_and_an_author_find_a_work(site, services):
    services.add(Edition(1, "Tide Tables"), Edition(2, "Tide", "Bo Roy"), Edition(3, "Tide", has_cover=True))
    books = [{"id": "a", "title": "Tide (Seas, #1)", "authors": "Lee, Ann", "isbn": isbn(9)}, {"title": "Tide"}]
    site.write("Content/catalog.json", books)
    assert '1 book cannot be looked up, such as "tide"' in enrich(site)[1]
    book = built(site)["a"]
    assert book["year"] == 1965 and "image_url" in book and "publisher" not in book
    assert "https://openlibrary.org/works/OL3W" in page(site, "a")


def test_a_paper_from_arxiv_gets_its_title_at_its_old_address(site, services):
    services.papers[PAPER["DOI"].lower()] = PAPER
    site.write("Content/books/1706.03762v7.pdf", text_pdf([""]))
    (name,) = built(site)
    enrich(site)
    expected = {"title": "On Salt & Sand", "authors": ["Ann Lee", "The Salt Group"], "year": 2017}
    book = built(site)[name]
    assert book | expected | {"description": "Salt is all you need.", "doi": "10.48550/arXiv.1706.03762"} == book


def test_a_miss_is_remembered_until_refresh_or_a_correction(site, services):
    site.write("Content/catalog.json", [{"id": "a", "title": "Tide", "isbn": isbn(1)}, {"doi": "10.1000/none"}])
    assert "2 not found" in enrich(site)[0]
    services.add(Edition(1, "Tide"))
    assert "in 0 requests; 2 not found" in enrich(site)[0]
    assert "Found 1 book" in enrich(site, "--refresh")[0] and built(site)["a"]["year"] == 2001
    site.write("Content/catalog.json", [{"id": "a", "title": "Tide", "isbn": isbn(2)}])
    assert "year" not in built(site)["a"]
    services.add(Edition(2, "Tide", "Bo Roy"))
    enrich(site)
    assert built(site)["a"]["authors"] == ["Bo Roy"]


def test_a_match_that_the_owner_rejects_stays_rejected(site, services):
    shelve(site, services, 1)
    enrich(site)
    file = site.path / "Content/enriched.json"
    file.write_text(file.read_text().replace('"found"', '"rejected"'))
    assert "in 0 requests" in enrich(site, "--refresh")[0]
    assert [book["title"] for book in built(site).values()] == [f"ISBN {isbn(1)}"]


def test_parts_books_and_a_dry_run_narrow_what_is_asked(site, services):
    shelve(site, services, 2, description="Salt.", has_cover=True)
    first, second = f"isbn-{isbn(1)}", f"isbn-{isbn(2)}"
    assert enrich(site, "--dry-run")[0].startswith(f"{first}\tlook up isbn:{isbn(1)}\n")
    assert services.requests == [] and not (site.path / "Content/enriched.json").exists()
    enrich(site, first, "--only", "covers")
    assert isbn(2) not in "".join(services.asked())
    enrich(site, second, "--only", "facts")
    books = built(site)
    assert [("image_url" in books[name], "year" in books[name]) for name in (first, second)] == [
        (True, False),
        (False, True),
    ]
    enrich(site)
    assert all("image_url" in book and "year" in book for book in built(site).values())
    assert "give facts, covers or archives" in enrich(site, "--only", "cover", status=2)[1]


def test_withheld_books_are_named_to_no_one(site, services):
    site.write("hbsite.yaml", services.settings + "publish: -tag:draft")
    reasons = [{"audience": "staff"}, {"hidden": True}, {"tags": "draft"}]
    books = [
        {"id": f"b{number}", "title": "Tide", "isbn": isbn(number), "home_url": f"{services.url}/site/{number}"} | why
        for number, why in enumerate(reasons, 1)
    ]
    services.add(Edition(1, "Tide", description="Secret salt.", has_cover=True))
    site.write("Content/catalog.json", books)
    assert "3 withheld" in enrich(site)[0]
    assert 'give --audience "staff"' in enrich(site, "b1", status=1)[1]
    assert services.requests == []
    enrich(site, "--audience", "staff")
    asked = " ".join(services.asked())
    assert isbn(1) in asked and not any(word in asked for word in [isbn(2), isbn(3), "site/2", "site/3"])
    site.build()
    assert not any(b"Secret" in (body or b"") for body in snapshot(site.public).values())
    assert not list(site.public.glob("covers/*"))


def test_nothing_is_sent_while_a_privacy_mark_cannot_be_read(site, services):
    shelve(site, services, 1)
    site.write(f"Content/notes/isbn-{isbn(1)}.md", "---\naudience: [staff\n---\n")
    enrich(site, status=1)
    assert services.requests == []


@pytest.mark.parametrize(
    "reply",
    [Reply(), Reply(b"<!DOCTYPE html><html>Down"), Reply(b'{"ISBN:97'), Reply([]), Reply({"error": "x"})]
    + [Reply(status=status) for status in (403, 404, 500, 503)],
)
def test_a_failure_is_an_error_and_never_a_miss(site, services, reply):
    shelve(site, services, 2, has_cover=True)
    enrich(site, f"isbn-{isbn(1)}")
    before = snapshot(site.path / "Content")
    services.interfere = lambda _: reply
    assert "Open Library left 2 questions unanswered" in enrich(site, "--refresh", status=1)[1]
    assert differences(snapshot(site.path / "Content"), before) == []
    services.interfere = lambda _: None
    assert "Found 1 book, 1 cover" in enrich(site)[0]


def test_a_partial_reply_gives_what_it_has(site, services):
    shelve(site, services, 3)
    editions = {f"ISBN:{isbn(1)}": {"title": "Bare", "publish_date": "n.d.", "authors": []}, f"ISBN:{isbn(2)}": {}}
    services.interfere = lambda target: Reply(editions) if "/api" in target else Reply(status=500)
    assert "2 not found" in enrich(site)[0]
    book = built(site, "--strict")[f"isbn-{isbn(1)}"]
    assert book["title"] == "Bare" and "year" not in book


def test_the_search_stands_in_for_the_books_api(site, services):
    shelve(site, services, 2, description="Salt.", work={"title": "Marea"})
    services.interfere = lambda target: "/api" in target and Reply(status=404)
    assert "Found 2 books" in enrich(site)[0]
    book = built(site)[f"isbn-{isbn(1)}"]
    assert (book["title"], book["year"], book["publisher"], book["description"]) == (
        "Tide 1",
        2001,
        "Quay Press",
        "Salt.",
    )


def test_a_description_that_the_search_failed_to_give_is_asked_for_again(site, services):
    shelve(site, services, 1, description="Salt.")
    services.interfere = lambda target: "/search" in target and Reply(status=404)
    assert "Found 1 book, 0 covers, 0 descriptions" in enrich(site)[0]
    services.interfere = lambda _: None
    assert "1 description" in enrich(site)[0] and "in 0 requests" in enrich(site)[0]


NORWEGIAN_WOOD = Edition(
    1,
    "Norwegian Wood",
    "村上春樹",
    work={
        "title": "ノルウェイの森",
        "author_alternative_name": [
            "MURAKAMI HARUKI",
            "Харуки Мураками",
            "Murakami Haruki",
            "Haruki Murakami",
            "Murakami, Haruki",
        ],
    },
)


def test_a_translation_is_found_under_its_own_title_and_its_authors_other_names(site, services):
    services.add(NORWEGIAN_WOOD, Edition(2, "The Idiot", "Фёдор Достоевский"))
    book = {"title": "Norwegian Wood", "authors": "Haruki Murakami"}
    idiot = {"id": "c", "title": "Idiot", "authors": "Fyodor Dostoevsky", "isbn": isbn(2)}
    site.write("Content/catalog.json", [book | {"id": "a", "isbn": isbn(1)}, book | {"id": "b"}, idiot])
    assert "Found 3 books" in enrich(site)[0]
    assert {name: book["year"] for name, book in built(site).items()} == {"a": 2001, "b": 1965, "c": 2001}


def test_add_writes_an_author_in_the_script_of_the_title(site, services):
    services.add(NORWEGIAN_WOOD, Edition(2, "ノルウェイの森", "村上春樹", work=NORWEGIAN_WOOD.work))
    site.write("Content/catalog.json", "[]")
    site.run("add", isbn(1), isbn(2), **FAST)
    assert sorted(book["authors"] for book in built(site).values()) == [["Haruki Murakami"], ["村上春樹"]]


def test_an_edition_without_a_cover_gets_its_works(site, services):
    shelve(site, services, 1, work={"cover_i": 1})
    assert "1 cover" in enrich(site)[0] and "image_url" in built(site)[f"isbn-{isbn(1)}"]


def test_markup_in_a_crossref_title_keeps_its_meaning(site, services):
    math = '<mml:math xmlns:mml="http://www.w3.org/1998/Math/MathML"><mml:mi>N</mml:mi></mml:math>'
    services.papers["10.1000/1"] = {
        "DOI": "10.1000/1",
        "title": f"Solitons in{math}-Coupled Chains of 10<sup>6</sup> Sites",
        "abstract": "<jats:p>CO<jats:sub>2</jats:sub> &lt; 1</jats:p>",
    }
    site.write("Content/catalog.json", [{"id": "a", "doi": "10.1000/1"}])
    enrich(site)
    book = built(site)["a"]
    assert (book["title"], book["description"]) == ("Solitons in N-Coupled Chains of 10⁶ Sites", "CO₂ < 1")


def test_an_alias_of_a_doi_is_found(site, services):
    services.papers[PAPER["DOI"].lower()] = PAPER
    services.aliases["10.1000/old"] = PAPER["DOI"]
    site.write("Content/catalog.json", [{"id": "a", "doi": "10.1000/old"}])
    assert "Found 1 book" in enrich(site)[0] and built(site)["a"]["title"] == "On Salt & Sand"


@pytest.mark.parametrize("reply", [Reply(status=403), Reply(status=401), Reply(b"<html>Buy"), Reply(b"%PDF-1.4")])
def test_a_doi_that_leads_to_its_publisher_is_a_miss_and_the_title_is_tried(site, services, reply):
    services.add(Edition(1, "Tide"))
    replies = {"/doi/10.1000/1": Reply(status=302, headers={"Location": "/publisher"}), "/publisher": reply}
    services.interfere = lambda target: replies.get(unquote(target))
    site.write("Content/catalog.json", [{"id": "a", "title": "Tide", "authors": "Ann Lee", "doi": "10.1000/1"}])
    assert "Found 1 book" in enrich(site)[0] and services.asked("/publisher")


def test_a_refusal_by_doi_org_itself_is_no_miss(site, services):
    services.interfere = lambda _: Reply(status=403)
    site.write("Content/catalog.json", [{"doi": "10.1000/1"}])
    assert "doi.org left 1 question unanswered" in enrich(site, status=1)[1]


def test_a_rejection_that_is_saved_during_a_refresh_holds(site, services):
    shelve(site, services, 1, has_cover=True)
    enrich(site)
    file = site.path / "Content/enriched.json"

    def reject(_):
        file.write_text(file.read_text().replace('"found"', '"rejected"'))

    services.interfere = lambda target: "/api" in target and reject(target)
    enrich(site, "--refresh")
    assert [book["title"] for book in built(site).values()] == [f"ISBN {isbn(1)}"]


def test_one_book_that_empties_a_batch_costs_the_others_nothing(site, services):
    shelve(site, services, 50)
    services.interfere = lambda target: "/api" in target and isbn(7) in target and Reply({})
    enrich(site)
    books = built(site).values()
    assert [book["title"] for book in books if "page_count" not in book] == ["Tide 7"]
    assert len(services.asked(*LOOKUPS)) <= 14


@pytest.mark.parametrize(("reply", "status"), [(Reply(status=404), 0), (Reply(b"<html>Down"), 1), (Reply(), 1)])
def test_only_an_image_is_kept_as_a_cover(site, services, reply, status):
    shelve(site, services, 1, has_cover=True)
    services.interfere = lambda target: "/covers" in target and reply
    enrich(site, status=status)
    assert not (site.path / "Content/covers").exists()
    services.interfere = lambda _: None
    assert f"{status} cover" in enrich(site)[0]


def test_a_service_that_keeps_failing_is_given_up(site, services):
    shelve(site, services, 40, has_cover=True, description="Salt.")
    services.interfere = lambda target: "/covers" in target and Reply(status=502)
    output, errors = enrich(site, status=1)
    assert len(services.asked("/covers")) == 5 * 4
    assert "40 descriptions" in output and "left 40 questions unanswered (HTTP status 502)" in errors


def test_retry_after_is_waited_out(site, services):
    shelve(site, services, 1)
    services.interfere = lambda _: len(services.requests) == 1 and Reply(status=429, headers={"Retry-After": "1"})
    assert "Found 1 book" in enrich(site)[0]
    assert services.requests[1].time - services.requests[0].time >= 1


@pytest.mark.parametrize(("headers", "attempts"), [({"Retry-After": "3600"}, 1), ({}, 4)])
def test_a_service_that_says_to_stop_is_left_alone(site, services, headers, attempts):
    shelve(site, services, 120)
    services.interfere = lambda _: len(services.requests) > 2 and Reply(status=429, headers=headers)
    output, errors = enrich(site, status=1)
    assert len(services.requests) == 2 + attempts and "Found 50 books" in output and "HTTP status 429" in errors


@pytest.mark.parametrize(("contact", "gap"), [("", 1), ("me@library.example", 1 / 3)])
def test_open_librarys_rate_is_kept(site, services, contact, gap):
    shelve(site, services, 1)
    site.write("hbsite.yaml", services.settings + (contact and f"  contact: {contact}"))
    site.run("enrich")
    assert [later.time - earlier.time >= gap for earlier, later in itertools.pairwise(services.requests)] == [True]
    assert services.requests[0].headers["User-Agent"] == "hbsite/1" + (contact and f" ({contact})")


def test_without_a_connection_the_run_ends_at_once(site, services):
    shelve(site, services, 120)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        site.write(
            "hbsite.yaml", services.settings.replace(services.url, f"http://127.0.0.1:{closed.getsockname()[1]}")
        )
        assert "in 2 requests" in enrich(site, status=1)[0]


def test_a_dead_links_copy_is_offered_and_mirrored(site, services):
    alive, dead, home, lost = (f"{services.url}/site/{name}" for name in ["alive.pdf", "dead.pdf", "home", "lost.pdf"])
    pdf = services.files["/site/alive.pdf"] = text_pdf(["Archived words"])
    services.captures[dead] = [
        ("20150101000000", "application/pdf", "200", pdf),
        ("20200101000000", "text/html", "200", b"<html>For sale"),
        ("20210101000000", "application/pdf", "404", b""),
    ]
    services.captures[home] = [("20160101000000", "text/html", "200", b"")]
    books = [{"title": "A", "pdf_url": dead, "home_url": home}, {"title": "B", "pdf_url": alive}]
    site.write("Content/catalog.json", [*books, {"title": "C", "pdf_url": lost}])
    output, errors = enrich(site, "--only", "archives")
    assert "2 archived copies" in output and f"{lost} is dead, and the Wayback Machine has no copy" in errors
    assert "alive" not in "".join(services.asked("/wayback"))
    services.requests.clear()
    enrich(site, "--only", "archives")
    assert services.requests == []
    site.build()
    assert f'href="{services.url}/wayback/web/20150101000000id_/{dead}"' in page(site, "a")
    assert f'href="{services.url}/wayback/web/20160101000000/{home}"' in page(site, "a")
    assert "Archived copy" not in page(site, "b")
    site.run("build", "--mirror", "--prune")
    site.build("--mirror")
    assert (site.public / "files/a.pdf").read_bytes() == pdf and "id_/" not in page(site, "a")


def test_an_isbn_alone_is_published_but_an_untitled_row_with_more_waits_for_its_title(site, services):
    services.add(Edition(1, "Tide"), Edition(2, "Neap"))
    site.write("Content/catalog.csv", f"title,isbn,notes\n,{isbn(1)},\n,{isbn(2)},Mine\n")
    assert "1 book has no title" in site.build()[1]
    assert [book["title"] for book in site.books()] == [f"ISBN {isbn(1)}"]
    enrich(site)
    assert [book["title"] for book in built(site, "--strict").values()] == ["Neap", "Tide"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<<<<<<< HEAD", "enriched.json:1:1: error"),
        ('{"version": 2}', "a later release of hbsite wrote this file"),
        (json.dumps({"version": 1, "books": [{"id": "a", "result": "found", "cover": "../x.png"}]}), '"cover" must be'),
        (
            '{"version": 1, "books": [{"id": "a", "result": "found", "source": "A", "source_url": "https://a@/b"}]}',
            '"source_url" must be',
        ),
    ],
)
def test_a_damaged_file_is_named_and_never_overwritten(site, services, text, message):
    shelve(site, services, 1)
    site.write("Content/enriched.json", text)
    assert message in enrich(site, status=1)[1] and message in site.build(status=1)[1]
    assert (site.path / "Content/enriched.json").read_text() == text and services.requests == []


def test_a_catalog_may_still_be_called_enriched_json(site, services):
    site.write("hbsite.yaml", services.settings + "catalogs: [Content/enriched.json]")
    site.write("Content/enriched.json", [{"title": "Tide", "isbn": isbn(1)}])
    assert list(built(site, "--strict")) == ["tide"]
    assert "rename" in enrich(site, status=1)[1] and list(built(site)) == ["tide"]


def test_a_misspelt_service_is_an_error(site, services):
    site.write("Content/catalog.json", [{"title": "Tide"}])
    site.write("hbsite.yaml", services.settings + f"  openlibrary: {services.url}")
    assert 'did you mean "open_library"' in enrich(site, status=1)[1]


def test_add_looks_up_isbns_and_dois_and_goes_on_after_a_bad_one(site, services):
    services.add(Edition(1, "Tide", description="Salt.", has_cover=True))
    services.papers[PAPER["DOI"].lower()] = PAPER
    site.write("Content/catalog.json", "[]")
    items = [isbn(2), "9780000000001", isbn(1), "doi:" + PAPER["DOI"]]
    output, errors = site.run("add", *items, "--tag", "new", status=1, **FAST)
    assert output.count("Added") == 2 and "no book was found" in errors and "nor a valid ISBN" in errors
    books = built(site)
    assert books["tide-ann-lee"]["description"] == "Salt." and "image_url" in books["tide-ann-lee"]
    assert books["on-salt-sand-ann-lee"]["year"] == 2017 and all(book["tags"] == ["new"] for book in books.values())
    assert "already" in site.run("add", isbn(1), status=1, **FAST)[1]


def test_add_offline_sends_nothing_and_enrich_fills_in_later(site, services):
    services.add(Edition(1, "Tide"))
    site.write("Content/catalog.json", "[]")
    site.run("add", isbn(1), "--offline")
    assert services.requests == []
    enrich(site)
    assert [book["title"] for book in built(site).values()] == ["Tide"]
