"""Types the titles of real books, and counts how often that very book is among the first results."""

import json
import random
import re
import string

import pytest
from searching import expose_search, search

RANKS = """async (trials) => {
  const ranks = [];
  for (const [q, id] of trials) {
    const results = await searchLibrary(new URLSearchParams({q}), {books: 10, pages: () => 0});
    ranks.push(results.books.hits.findIndex((hit) => hit.book.summary.id === id));
  }
  return ranks;
}"""


def with_typo(title, rng):
    """One wrong, missing or swapped letter, in a word of five letters or more, or else in the longest."""
    words = list(re.finditer(r"[^\W\d_]{2,}", title)) or [re.match(".*", title)]
    word = rng.choice([word for word in words if len(word[0]) >= 5] or [max(words, key=lambda word: len(word[0]))])
    while True:
        at = rng.randrange(word.start(), word.end())
        head, tail, rest = title[:at], title[at : word.end()], title[word.end() :]
        typo = rng.choice([rng.choice(string.ascii_lowercase) + tail[1:], tail[1:], tail[1::-1] + tail[2:]])
        if typo.lower() != tail.lower():
            return head + typo + rest


@pytest.mark.parametrize("catalog", ["goodbooks-10k.csv", "free-programming-books.json"])
def test_a_title_finds_its_book(build_site, shared_data, page, catalog):
    site = build_site({}, "--catalog", str(shared_data / catalog))
    rng = random.Random(4)
    books = rng.sample(json.loads((site.public / "library.json").read_text()), 500)
    search(page, site.public.as_uri() + "/")
    expose_search(page)
    exact = page.evaluate(RANKS, [(book["title"], book["id"]) for book in books])
    mistyped = page.evaluate(RANKS, [(with_typo(book["title"], rng), book["id"]) for book in books])
    in_first_three = sum(0 <= rank < 3 for rank in exact) / len(books)
    in_first_ten = sum(rank >= 0 for rank in mistyped) / len(books)
    print(f"{catalog}: {in_first_three:.1%} in the first three; with a typo, {in_first_ten:.1%} in the first ten")
    assert in_first_three >= 0.98
    assert in_first_ten >= 0.90
