"""Sites whose cost could grow faster than their size. Each function gives a site's files for a size.

As a program it lists their names, or writes one at a fraction of its full size: growth.py [NAME DIVISOR FOLDER]
"""

import sys
from collections.abc import Callable
from pathlib import Path

from catalogs import as_json, as_table, text_cell, workbook

Files = dict[str, str | bytes]


def chained_aliases(count: int) -> Files:
    return {
        "hbsite.yaml": "tag_aliases:\n" + "".join(f"  t{n}: t{n + 1}\n" for n in range(count)),
        "Content/catalog.csv": "title,tags\nA,t0\n",
    }


def one_title(count: int) -> Files:
    """Listed as a favourite once for every ten books."""
    return {
        "Content/catalog.csv": as_table([{"title": "Poems", "author": f"Poet {n}"} for n in range(count)]),
        "Content/favourites.txt": "Poems\n" * (count // 10),
    }


def one_id(count: int) -> Files:
    return {"Content/catalog.csv": as_table([{"title": "Poems", "publisher": f"Press {n}"} for n in range(count)])}


def one_isbn(count: int) -> Files:
    rows = [{"title": f"Volume {n}", "isbn": "9780140439083"} for n in range(count)]
    return {
        "Content/catalog.csv": as_table(rows),
        "Content/catalog.json": as_json([r | {"year": "1902"} for r in rows]),
    }


def files_on_one_book(count: int) -> Files:
    names = [f"books/{n}.mp3" for n in range(count)]
    files: Files = {f"Content/{name}": f"ID3 {name}" for name in names}
    return files | {"Content/catalog.json": as_json([{"title": "Tracks", "files": "\n".join(names)}])}


def authors_of_one_paper(count: int) -> Files:
    names = [f"Lee{n}, A. B." if n % 3 else f"Ann Chan{n}" for n in range(count)]
    return {
        "hbsite.yaml": "catalogs: [papers.bib, papers.ris]",
        "papers.bib": f"@article{{a, title={{Bosons}}, author={{{' and '.join(names)}}}}}",
        "papers.ris": "TY  - JOUR\nTI  - Quarks\n" + "".join(f"AU  - {name}\n" for name in names) + "ER  -\n",
    }


def combining_marks(count: int) -> Files:
    return {"Content/catalog.json": as_json([{"title": "a" + "\u0301\u0316" * (count // 2)}])}


def deep_folders(depth: int) -> Files:
    return {"Content/books/" + "d/" * depth + "a.mp3": "ID3"}


def far_blank_cells(count: int) -> Files:
    """A styled blank cell in column 1,024 of each row, and a book in every hundredth."""
    rows = (("" if n % 100 else text_cell(f"Book {n}")) + f'<c r="AMJ{n}" s="1"/>' for n in range(2, count + 2))
    return {"Content/catalog.xlsx": workbook([text_cell("title"), *rows])}


def nested_lists(depth: int) -> Files:
    return {"Content/catalog.csv": "title\nA\n", "Content/notes/a.md": "- " * depth + "a" + "\n" * 2 * depth + "b"}


# Each with its full size, and the number of books that it then gives: None where a limit refuses it.
CASES: dict[Callable[[int], Files], tuple[int, int | None]] = {
    chained_aliases: (20_000, 1),
    one_title: (20_000, 20_000),
    one_id: (20_000, 20_000),
    one_isbn: (20_000, 20_000),
    files_on_one_book: (20_000, 1),
    authors_of_one_paper: (3_000, 2),
    combining_marks: (200_000, 1),
    deep_folders: (900, None),
    far_blank_cells: (150_000, 1_500),
    nested_lists: (24_000, None),
}


def write(files: Files, folder: Path) -> None:
    for name, content in files.items():
        # One level at a time, since making parents is recursive.
        for parent in reversed((folder / name).parents):
            parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


if __name__ == "__main__":
    by_name = {case.__name__: case for case in CASES}
    if len(sys.argv) == 1:
        print(*by_name)
    else:
        case = by_name[sys.argv[1]]
        write(case(CASES[case][0] // int(sys.argv[2])), Path(sys.argv[3]))
