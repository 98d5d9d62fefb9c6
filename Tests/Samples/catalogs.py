"""Writes the same rows in each format that a catalog can have."""

import csv
import io
import json
import zipfile
from collections.abc import Iterable
from html import escape

Rows = list[dict[str, str]]
SPREADSHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"


def as_json(rows: Rows) -> bytes:
    return json.dumps(rows, indent=1).encode()


def as_json_lines(rows: Rows) -> bytes:
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def as_yaml(rows: Rows) -> bytes:
    return "".join(
        "- " + "\n  ".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in row.items()) + "\n"
        for row in rows
    ).encode()


def as_table(rows: Rows, delimiter: str = ",", encoding: str = "utf-8") -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode(encoding)


def as_bibtex(rows: Rows) -> bytes:
    entries = (",\n".join(f"{key} = {{{value}}}" for key, value in row.items() if value) for row in rows)
    # A key is published, so it must not depend on the other rows.
    keys = ("".join(filter(str.isalnum, row["title"])) for row in rows)
    return "".join(f"@book{{{key},\n{entry}\n}}\n" for key, entry in zip(keys, entries, strict=True)).encode()


def as_ris(rows: Rows) -> bytes:
    records = ("".join(f"{key}  - {value}\n" for key, value in row.items() if value) for row in rows)
    return "".join(f"TY  - BOOK\n{record}ER  - \n" for record in records).encode()


def as_clippings(entries: list[tuple[str, str, str]]) -> bytes:
    """From each entry's heading, kind and text."""
    return "".join(
        f"{heading}\r\n- Your {kind} on Location 10-12 | Added on Monday\r\n\r\n{text}\r\n==========\r\n"
        for heading, kind, text in entries
    ).encode("utf-8-sig")


def as_xlsx(rows: Rows) -> bytes:
    return workbook("".join(map(text_cell, row)) for row in [rows[0], *(row.values() for row in rows)])


def text_cell(text: str) -> str:
    return f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>'


def workbook(rows: Iterable[str], hidden_rows: Iterable[int] = (), before: str = "", after: str = "") -> bytes:
    """An xlsx file of one sheet, from the XML of each row's cells, and of what stands around the rows."""

    def relation(kind: str, target: str) -> str:
        return (
            f'<Relationships xmlns="{PACKAGE}/relationships">'
            f'<Relationship Id="r1" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>'
        )

    body = "".join(
        f'<row r="{number}" hidden="{int(number in hidden_rows)}">{cells}</row>' for number, cells in enumerate(rows, 1)
    )
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types"/>',
            "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns="{SPREADSHEET}" xmlns:r="{RELATIONS}">'
            '<sheets><sheet name="Books" sheetId="1" r:id="r1"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
            "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{SPREADSHEET}">{before}'
            f"<sheetData>{body}</sheetData>{after}</worksheet>",
        }
    )


def zipped(members: dict[str, str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in members.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return file.getvalue()
