#!/bin/sh
# Packages a binary for the Debian or Ubuntu release that it was built on.
#
#     make-deb.sh BINARY OUTPUT_FOLDER [ORIGIN_FILE]
set -eu

binary=$1 output=$2 origin=${3:-}
repository=$(cd "$(dirname "$0")/.." && pwd)

# No package provides Swift's runtime, and dpkg-shlibdeps would pass over it in silence.
if objdump -p "$binary" | grep -q 'NEEDED.*libswift'; then
  echo "$binary needs Swift to run; package the one that make release builds" >&2
  exit 1
fi

umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/debian/hbsite

"$repository/packaging/install.sh" install "$tree" /usr "$binary"
[ -z "$origin" ] || cp "$origin" "$tree/usr/share/hbsite/origin.yaml"
strip "$tree/usr/bin/hbsite"
gzip -9n "$tree/usr/share/man/man1/hbsite.1"
install -D -m 644 "$repository/LICENSE" "$tree/usr/share/doc/hbsite/copyright"
cp -R "$repository"/docs/* "$tree/usr/share/doc/hbsite/"
chmod -R u=rwX,go=rX "$tree/usr/share/doc/hbsite"

version=$("$tree/usr/bin/hbsite" --version)
version=${version#hbsite }
architecture=$(dpkg --print-architecture)
size=$(du -sk --apparent-size "$tree" | cut -f 1)

# dpkg-shlibdeps wants to be in a source package.
mkdir "$tree/DEBIAN"
touch "$work/debian/control"
# It sees only symbols, and so misses options. The version of libcurl is the one that hbsite demands.
depends=$(cd "$work" && dpkg-shlibdeps -O -xlibcurl4 debian/hbsite/usr/bin/hbsite)

cat >"$tree/DEBIAN/control" <<CONTROL
Package: hbsite
Version: $version
Architecture: $architecture
Maintainer: ${DEB_MAINTAINER:-The hbsite authors}
Installed-Size: $size
Depends: ${depends#shlibs:Depends=}, libcurl4 (>= 7.84)
Recommends: ca-certificates, djvulibre-bin, libjs-katex, libjs-pdf, libmobi-tools, node-qrcode-generator, poppler-data, poppler-utils
Suggests: git, libreoffice-impress, libreoffice-writer, rclone, rsync, tesseract-ocr
Section: web
Priority: optional
Description: static site generator for book libraries
 hbsite turns a catalog of books, or a folder of them, into a website with
 covers, search and feeds for e-readers.
CONTROL

mkdir -p "$output"
dpkg-deb --root-owner-group --build "$tree" "$output/hbsite_${version}_$architecture.deb"
