"""Images are published without their metadata, and EPUBs without the files of their buyer and reader."""

import base64
import io
import re
import struct
import zipfile
from xml.etree import ElementTree

import pytest
from epubs import text_epub
from hostile_epubs import with_entries
from PIL import Image, ImageCms, ImageOps, PngImagePlugin
from running import differences, snapshot

SECRET = "CONFIDENTIAL"
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
NOVEL = text_epub("Novel", ["It was a dark night."])


def photo(kind, orientation=6, **options):
    """Lying on its side, with a colour profile, and with the secret wherever the format has room for it."""
    image = Image.linear_gradient("L").resize((48, 32)).convert("RGB")
    exif = Image.Exif()
    exif.update({0x112: orientation, 0x13B: SECRET})
    exif.get_ifd(0x8825)[27] = SECRET.encode()
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", SECRET)
    text.add_text("Comment", SECRET, zip=True)
    text.add_itxt("XML:com.adobe.xmp", SECRET)
    text.add(b"tIME", b"\x07\xe8\1\1\0\0\0")
    if options.get("save_all"):
        options["append_images"] = [ImageOps.flip(image)]
    file = io.BytesIO()
    xmp = f"<x>{SECRET}</x>".encode()
    image.save(file, kind, exif=exif, xmp=xmp, comment=SECRET, pnginfo=text, icc_profile=PROFILE, **options)
    content = file.getvalue()
    if kind == "JPEG":
        iptc = b"Photoshop 3.0\0" + SECRET.encode()
        content = content[:2] + b"\xff\xed" + struct.pack(">H", len(iptc) + 2) + iptc + content[2:]
    return content + (struct.pack(">I", 20) + b"uuid" if kind == "AVIF" else b"") + SECRET.encode()


def appearance(content):
    image = Image.open(io.BytesIO(content))
    upright = ImageOps.exif_transpose(image)
    return upright.size, upright.convert("RGB").tobytes(), image.info.get("icc_profile"), getattr(image, "n_frames", 1)


def data_url(content):
    return "data:image/jpeg;base64," + base64.b64encode(content).decode()


def leaks(site):
    """The published files that hold the secret, in clear or in a data: URL. Downloads go out as they are."""
    files = {name: content for name, content in snapshot(site.public).items() if content and "files/" not in name}
    embedded = {name: re.findall(rb";base64,([\w+/=]+)", content) for name, content in files.items()}
    return [n for n in files if any(SECRET.encode() in c for c in [files[n], *map(base64.b64decode, embedded[n])])]


PHOTOS = {
    "a.jpg": photo("JPEG"),
    "progressive.jpeg": photo("JPEG", progressive=True),
    "a.png": photo("PNG"),
    "animated.png": photo("PNG", save_all=True),
    "a.webp": photo("WEBP"),
    "animated.webp": photo("WEBP", save_all=True),
    "a.gif": photo("GIF", save_all=True, loop=0),
    "a.avif": photo("AVIF"),
    # Pillow cannot write a turned sequence.
    "animated.avif": photo("AVIF", orientation=1, save_all=True),
}


@pytest.mark.parametrize("name", PHOTOS)
def test_an_image_loses_its_metadata_wherever_it_is_shown_and_looks_the_same(site, name):
    content = PHOTOS[name]
    for folder in ("Content", "Content/handouts", "Templates/assets", "Templates/root"):
        site.write(f"{folder}/{name}", content)
    site.write("hbsite.yaml", f"logo: Content/{name}\nextra_css: Content/a.css")
    site.write("Content/a.css", f"a {{ background: url(../Content/{name}), url({data_url(content)}) }}")
    site.write("Content/catalog.json", [{"title": "Emma", "image_url": name}])
    site.write("Content/notes/emma.md", f"![a](../{name}) [b](../handouts/{name}) ![c]({data_url(content)})")
    chapter = f'<html><body><img src="{name}"/><img src="{data_url(content)}"/></body></html>'
    site.write("Content/books/a.epub", with_entries(NOVEL, {"0.xhtml": chapter, name: content}))
    site.write("Content/books/b.cbz", with_entries(NOVEL, {name: content}))
    site.build("--strict")
    assert leaks(site) == [] and (site.path / "Content" / name).read_bytes() == content
    places = ["assets/images/*", "assets/logo.*", "assets/style.*", "handouts/*", f"assets/{name}", name]
    copies = [next(site.public.glob(place)).read_bytes() for place in [*places, "read/b/res/*", "read/novel*/res/*"]]
    assert len(set(copies)) == 1 and appearance(copies[0]) == appearance(content)
    assert not re.search(b"zTXt|tIME", copies[0])


def test_an_svg_keeps_only_its_drawing(site):
    drawing = f"""<?xml version="1.0"?><!-- {SECRET} -->
        <!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:red">]>
        <svg xmlns="&ns_svg;" xmlns:s="urn:editor" xmlns:l="http://www.w3.org/1999/xlink" viewBox="0 0 9 9"
          s:docname="/home/{SECRET}/a.svg" content="{SECRET}"><?editor {SECRET}?><desc>{SECRET}</desc>
        <metadata>{SECRET}</metadata><s:view>{SECRET}</s:view><image l:href="file:///home/{SECRET}/a.png"/>
        <image l:href="{data_url(PHOTOS["a.jpg"])}"/><linearGradient id="g"/><use l:href="#g" data-name="{SECRET}"/>
        <text style="&st0;">R &amp; D</text></svg>"""
    site.write("Content/a.svg", drawing)
    site.write("hbsite.yaml", "logo: Content/a.svg")
    site.write("Content/catalog.json", [{"title": "Emma"}])
    site.build("--strict")
    root = ElementTree.parse(next(site.public.glob("assets/logo.*"))).getroot()
    assert leaks(site) == [] and root.attrib == {"viewBox": "0 0 9 9"}
    names = ["image", "image", "linearGradient", "use", "text"]
    assert [child.tag for child in root] == [f"{{http://www.w3.org/2000/svg}}{name}" for name in names]
    assert root[3].attrib == {"{http://www.w3.org/1999/xlink}href": "#g"}
    assert (root[4].text, root[4].get("style")) == ("R & D", "fill:red")
    (embedded,) = root[1].attrib.values()
    assert appearance(base64.b64decode(embedded.partition(",")[2])) == appearance(PHOTOS["a.jpg"])


def test_an_image_that_cannot_be_cleaned_is_not_published(site):
    tiff = b"II*\0" + SECRET.encode()
    site.write("Content/notes/a.jpg", tiff)
    site.write("Content/handouts/b.tiff", tiff + b"b")
    site.write("Content/c.svg", f"<svg><!-- {SECRET}")
    site.write("hbsite.yaml", "logo: Content/c.svg")
    site.write("Content/books/a.epub", with_entries(NOVEL, {"0.xhtml": '<img src="d.png"/>', "d.png": tiff}))
    site.write("Content/notes/novel.md", "![a](a.jpg) [b](../handouts/b.tiff)")
    for _ in range(2):
        errors = site.build()[1]
        assert errors.count("metadata cannot be removed") == 3 and '"d.png"' in errors
        assert leaks(site) == [] and list(site.public.glob("read/*/1.html"))


PRIVATE = [
    *("iTunesMetadata.plist", "iTunesMetadata-original.plist", "iTunesArtwork", "META-INF/calibre_bookmarks.txt"),
    *("META-INF/rights.xml", "META-INF/sinf.xml", "META-INF/annotations.ann", "kobo.annot", "bookmarks.plist"),
    *(".DS_Store", "OEBPS/Thumbs.db", "__MACOSX/._0.xhtml", "a.sdr/metadata.epub.lua", "highlights.html"),
]
KEPT = {"META-INF/com.apple.ibooks.display-options.xml": "<a/>", "unlisted.css": "a {}", "LICENSE.txt": "Free"}


def appended(content, files):
    file = io.BytesIO(content)
    with zipfile.ZipFile(file, "a") as book:
        for name, body in files.items():
            book.writestr(name, body)
    return file.getvalue()


def entries(content):
    with zipfile.ZipFile(io.BytesIO(content)) as book:
        return [(entry.filename, entry.compress_type, book.read(entry)) for entry in book.infolist()]


@pytest.mark.parametrize("way", ["folder", "unzipped", "catalog", "mirror", "handout", "kepub"])
def test_an_epub_loses_the_files_of_its_buyer_and_reader(site, host, way):
    clean = appended(NOVEL, KEPT)
    bought = appended(clean, dict.fromkeys(PRIVATE, SECRET))
    name = {"folder": "books/a.epub", "kepub": "books/a.kepub", "handout": "handouts/a.epub"}.get(way, "a.epub")
    if way == "unzipped":
        zipfile.ZipFile(io.BytesIO(bought)).extractall(site.path / "Content/books/a.epub")
    else:
        site.write(f"Content/{name}", bought)
    files = {"catalog": [name], "mirror": [f"{host}/Content/a.epub"]}.get(way, [])
    site.write("Content/catalog.json", [{"title": "Emma", "files": files}])
    site.write("Content/notes/emma.md", "[a](../handouts/a.epub)" if way == "handout" else "Good.")
    site.write("hbsite.yaml", "mirror: true")
    site.run("build")
    (published,) = (path.read_bytes() for path in site.public.rglob("*.*epub"))
    assert {name: body for name, _, body in entries(published)} == {name: body for name, _, body in entries(clean)}
    assert entries(published)[0][:2] == ("mimetype", zipfile.ZIP_STORED) and SECRET.encode() not in published
    if way != "unzipped":
        assert (site.path / "Content" / name).read_bytes() == bought
    if way != "mirror":
        assert differences(snapshot(site.public), site.clean_build()) == []


def test_a_listed_file_is_emptied_and_a_clean_epub_goes_out_as_it_is(site):
    name, package = next((name, body) for name, _, body in entries(NOVEL) if name.endswith(".opf"))
    item = b'<item id="i" href="iTunesMetadata.plist" media-type="application/xml"/></manifest>'
    listing = {name: package.replace(b"</manifest>", item), "iTunesMetadata.plist": SECRET}
    books = {"a": with_entries(NOVEL, listing), "b": with_entries(NOVEL, KEPT)}
    books["c"] = with_entries(NOVEL, {"iTunesMetadata.plist": SECRET})[:-30]
    for title, content in books.items():
        site.write(f"Content/{title}.epub", content)
    site.write("Content/catalog.json", [{"title": title, "files": [f"{title}.epub"]} for title in books])
    assert "c.epub: warning: this file is not published" in site.build()[1]
    published = snapshot(site.public / "files")
    assert sorted(published) == ["a.epub", "b.epub"] and published["b.epub"] == books["b"]
    assert zipfile.ZipFile(io.BytesIO(published["a.epub"])).read("iTunesMetadata.plist") == b""


def test_real_epubs_go_out_byte_for_byte(site, data):
    site.write("hbsite.yaml", "reader: false")
    site.build("--catalog", data / "reading")
    assert set(snapshot(site.public / "files").values()) == set(snapshot(data / "reading").values())
