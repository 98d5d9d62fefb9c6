"""Writes the smallest PDFs that hold real text."""

HELVETICA = (
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[1/fi]>>>>"
)
# Its text is Shift JIS, which a viewer can read only with Adobe's character maps.
MINCHO = (
    "<</Type/Font/Subtype/Type0/BaseFont/Mincho/Encoding/90ms-RKSJ-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0"
    "/BaseFont/Mincho/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>"
    "/FontDescriptor<</Type/FontDescriptor/FontName/Mincho/Flags 6>>>>]>>"
)


def text_pdf(pages: list[str], font: str = HELVETICA, info: str = "", xmp: str = "", rotation: int = 0) -> bytes:
    """A page for each string, and a line for each of its lines, large if it begins with "# ".

    The text is Latin-1, and the ligature ﬁ. `info` is the inside of the Info dictionary.
    """
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R" + (f"/Metadata {4 + 2 * len(pages)} 0 R" if xmp else "") + ">>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>>>",
        font,
    ]
    escapes = str.maketrans({"\\": r"\\", "(": r"\(", ")": r"\)", "ﬁ": "\1"})
    for page in pages:
        lines = "".join(
            f"/F 20 Tf 24 TL({line[2:]})'/F 9 Tf 12 TL " if line.startswith("# ") else f"({line})'"
            for line in page.translate(escapes).splitlines()
        )
        stream = f"BT/F 9 Tf 12 TL 40 800 Td{lines} ET"
        turn = f"/Rotate {rotation}" if rotation else ""
        objects.append(f"<</Type/Page/Parent 2 0 R{turn}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
    if xmp:
        objects.append(f"<</Type/Metadata/Subtype/XML/Length {len(xmp)}>>stream\n{xmp}\nendstream")

    file = bytearray(b"%PDF-1.4\n")
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n".encode("latin-1")
    trailer = f"/Size {len(objects) + 1}/Root 1 0 R" + (f"/Info<<{info}>>" if info else "")
    return bytes(file) + f"{table}trailer<<{trailer}>>\nstartxref\n{len(file)}\n%%EOF\n".encode()
