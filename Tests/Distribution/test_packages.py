"""The archive in bare systems, and the .deb and `make install` without their source."""

import hashlib
import json
import os
import platform
import shutil
import subprocess
from pathlib import Path

import pytest
from running import REPOSITORY, Folder, differences, picture, snapshot

BUNDLES = [
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
]
PDF = REPOSITORY / "Content/books/keeping-a-small-library.pdf"


@pytest.fixture(params=["bookworm", "trixie"])
def root(request, new_root, archive):
    """A bare system, in which `hbsite` is a link into an awkwardly named folder."""
    root = new_root(request.param)
    root.add(archive, "/tmp/archive.tar.gz")
    root.run(
        'mkdir "$PLACE"; tar -xf /tmp/archive.tar.gz -C "$PLACE"; ln -s "$PLACE"/*/bin/hbsite /usr/local/bin/',
        PLACE="/opt/Zoë's programs: new",
    )
    (root / "/site").mkdir()
    return root


def test_the_archive_has_its_checksum_and_a_licence_for_each_library(archive, unpacked):
    version = subprocess.check_output([unpacked / "bin/hbsite", "--version"], text=True).split()[1]
    assert archive.name == f"hbsite-{version}-linux-{platform.machine()}.tar.gz"
    checksum = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
    assert Path(f"{archive}.sha256").read_text() == checksum
    licences = {file.stem for file in unpacked.glob("share/doc/hbsite/licences/*.txt") if file.stat().st_size}
    libraries = [f"*/{file.name}" for file in unpacked.glob("lib/hbsite/*")]
    for library in libraries:
        owners = subprocess.check_output(["dpkg-query", "--search", library], text=True)
        assert licences & {line.split(":")[0] for line in owners.splitlines()}, library
    assert libraries and {"fonts-katex", "libjs-katex", "libjs-pdf", "poppler-data"} <= licences


def test_the_archive_builds_the_same_bytes_as_the_checkout(root, tmp_path):
    data = Path(os.environ["HBSITE_TEST_DATA"])
    for catalog in [data / "hackerbooks.json", data / "calibre", data / "reading", PDF.parent]:
        root.add(catalog, f"/{catalog.name}/site/books/{catalog.name}")
        site = Folder(tmp_path / catalog.name)
        shutil.copytree(root / f"/{catalog.name}/site", site.path)
        words = ["--catalog", f"books/{catalog.name}", "--base-url", "https://books.example/"]
        # With no PATH to poppler, which the root lacks too.
        site.build(*words, PATH="/nonexistent")
        printed = root.run(f"cd /{catalog.name}/site; hbsite build --offline {' '.join(words)}")
        assert (
            site.books() and differences(snapshot(site.public), snapshot(root / f"/{catalog.name}/site/Public")) == []
        )
    assert list(site.public.glob("assets/pdfjs.*/cmaps/*.cmap"))
    assert printed.count("poppler is not installed") == 1 and "1 warning" in printed


def test_the_archive_trusts_the_systems_certificates_and_no_others(root, server, certificate):
    server.bodies["/cover.png"] = picture((200, 0, 0))
    Folder(root / "/site").write("Content/catalog.json", [{"title": "Emma", "image_url": server.url("/cover.png")}])

    def build(status, **variables):
        printed = root.run("cd /site; rm -rf .hbsite Public; hbsite build --strict", status, **variables)
        assert bool(list(root.path.glob("site/Public/covers/*"))) == (status == 0)
        return printed

    assert "install ca-certificates, or set SSL_CERT_FILE" in build(1)
    for bundle in BUNDLES:
        root.add(certificate, bundle)
        build(0)
        (root / bundle).unlink()
    root.add(Path(BUNDLES[0]), BUNDLES[1])
    assert "its certificate is not valid" in build(1)
    root.add(certificate, "/root/own.pem")
    build(0, SSL_CERT_FILE="/root/own.pem")


def test_poppler_is_given_none_of_the_archives_libraries(root):
    root.add(PDF, "/site/Content/books/a.pdf")
    (root / "/usr/bin/pdfinfo").write_text("#!/bin/sh\n{ env; cat /proc/$$/maps; } >/tmp/seen\n")
    (root / "/usr/bin/pdfinfo").chmod(0o755)
    root.run("cd /site; hbsite build --offline")
    seen = (root / "/tmp/seen").read_text()
    assert "libc.so" in seen and "LD_" not in seen and "lib/hbsite" not in seen


def test_the_deb_and_an_installed_copy_need_no_source(new_root, packages):
    root = new_root(platform.freedesktop_os_release()["VERSION_CODENAME"])
    [deb] = packages.glob("*.deb")
    wanted = subprocess.check_output(["dpkg-deb", "--field", deb, "Recommends", "Suggests"], text=True)
    assert all(name in wanted for name in ("libmobi-tools", "djvulibre-bin", "tesseract-ocr", "libreoffice-writer"))
    root.add(deb, "/tmp/hbsite.deb")
    root.add(packages / "installed", "/root/.local")
    root.run("apt-get update; apt-get install --yes --no-install-recommends /tmp/hbsite.deb")
    for name, program, origin in [
        ("packaged", "hbsite", "HBSITE_ARCHIVE"),
        ("installed", "/root/.local/bin/hbsite", "HBSITE_REPOSITORY"),
    ]:
        root.run(f"{program} init /{name} --ci gitlab; {program} build --site /{name} --offline")
        assert len(json.loads((root / f"/{name}/Public/library.json").read_text())) == 2
        assert origin in (root / f"/{name}/.gitlab-ci.yml").read_text()
