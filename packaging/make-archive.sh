#!/bin/sh
# Packages a binary with all that it needs but glibc, for any Linux whose glibc is as new as this one's.
#
#     make-archive.sh BINARY OUTPUT_FOLDER [RELEASE_URL]
#
# RELEASE_URL is the address of the folder from which the archive will be downloaded.
# OUTPUT_FOLDER also gets the archive's origin.yaml, for make-deb.sh.
set -eu

binary=$1 output=$2 release_url=${3:-}
repository=$(cd "$(dirname "$0")/.." && pwd)
export LC_ALL=C

fail() {
  echo "$*" >&2
  exit 1
}

version=$("$binary" --version)
name=hbsite-${version#hbsite }-linux-$(uname -m)

if [ -n "$release_url" ]; then
  printf '%s' "$release_url" | tr '\n' ' ' | grep -Exq 'https://[A-Za-z0-9._~:/%+-]+' ||
    fail "RELEASE_URL must be an https URL without a password or a query"
  [ "$(uname -m)" = x86_64 ] || fail "RELEASE_URL is for an x86_64 archive, which is what CI runners need"
fi
if objdump -p "$binary" | grep -q 'NEEDED.*libswift'; then
  fail "$binary needs Swift to run; package the one that make release builds"
fi

umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/$name
program=$tree/bin/hbsite
licences=$tree/share/doc/hbsite/licences

# The installed package that holds a file. dpkg may know it under /lib or under /usr/lib.
package_of() {
  real=$(realpath "$1")
  found=$(dpkg-query --search "$real" 2>/dev/null || dpkg-query --search "${real#/usr}" 2>/dev/null) ||
    fail "$1 is from no Debian package, so its licence is not known"
  echo "${found%%: *}"
}

# glibc's libraries must match the host's loader, and its modules for names and encodings.
add_libraries() {
  ldd "$program" >"$work/needed"
  if grep 'not found' "$work/needed" >&2; then fail "$binary needs libraries that are not installed"; fi
  mkdir -p "$tree/lib/hbsite"
  while read -r library arrow path _; do
    [ "$arrow" = "=>" ] || continue
    package=$(package_of "$path")
    [ "${package%:*}" != libc6 ] || continue
    install -m 644 "$path" "$tree/lib/hbsite/$library"
    echo "$package" >>"$work/packages"
  done <"$work/needed"
  # Unlike RUNPATH, RPATH serves the libraries' own needs too, and so they stay unchanged.
  # Unlike LD_LIBRARY_PATH, it does not reach poppler.
  # shellcheck disable=SC2016
  patchelf --force-rpath --set-rpath '$ORIGIN/../lib/hbsite' "$program"
}

# hbsite knows which files of pdf.js and KaTeX and which CMaps a site needs, so they are taken from a site.
add_script_libraries() {
  mkdir -p "$work/site/Content/books" "$work/site/Content/pages"
  # shellcheck disable=SC2016
  echo '$x$' >"$work/site/Content/pages/formula.md"
  cp "$repository"/Content/books/*.pdf "$work/site/Content/books/"
  "$program" build --site "$work/site" --offline --quiet
  pdf_js=$tree/share/hbsite/pdf.js
  mv "$work"/site/Public/assets/pdfjs.* "$pdf_js" || fail "pdf.js is missing; install libjs-pdf"
  rm "$pdf_js/files.json"
  mkdir "$pdf_js/build"
  mv "$pdf_js"/*.js "$pdf_js/build/"
  mv "$work"/site/Public/assets/katex.* "$tree/share/hbsite/katex" || fail "KaTeX is missing; install libjs-katex"
  mv "$work"/site/Public/assets/qrcodejs.* "$tree/share/hbsite/qrcode-generator" ||
    fail "qrcode-generator is missing; install node-qrcode-generator"
  for path in /usr/share/javascript/pdf/build/pdf.js /usr/share/javascript/pdf/web/cmaps /usr/share/poppler/cMap \
    /usr/share/nodejs/qrcode-generator/qrcode.js \
    /usr/share/javascript/katex/katex.min.css /usr/share/javascript/katex/fonts/KaTeX_Main-Regular.woff2; do
    package_of "$path" >>"$work/packages"
  done
}

add_licences() {
  mkdir -p "$licences/common-licenses"
  sort -u -o "$work/packages" "$work/packages"
  while read -r package; do
    cp "/usr/share/doc/${package%:*}/copyright" "$licences/${package%:*}.txt"
  done <"$work/packages"
  cp -L /usr/share/common-licenses/* "$licences/common-licenses/"
  {
    cat "$repository/packaging/bundled.txt"
    sed -n 's/^PRETTY_NAME="\(.*\)"/From \1:\n/p' /etc/os-release
    # shellcheck disable=SC2016
    xargs dpkg-query --show --showformat '${Package;-24} ${source:Package}=${source:Version}\n' <"$work/packages"
  } >"$licences/README.txt"
  cp -R "$repository/LICENSE" "$repository"/docs/* "$licences/.."
}

# An archive cannot hold its own checksum, so this holds one of all its other files.
# Templates/starter/ci/download.sh works it out in the same way.
record_release() {
  digest=$(cd "$tree" && find . ! -type d ! -path ./share/hbsite/origin.yaml -print0 |
    sort -z | xargs -0 sha256sum 2>&1 | sha256sum)
  printf 'archive: "%s"\ndigest: "%s"\n' "${release_url%/}/$name.tar.gz" "${digest%% *}" \
    >"$tree/share/hbsite/origin.yaml"
}

"$repository/packaging/install.sh" install "$work" "/$name" "$binary"
strip "$program"
add_libraries
add_script_libraries
add_licences
[ -z "$release_url" ] || record_release

mkdir -p "$output"
tar --create --file "$work/archive.tar" --directory "$work" --sort=name --owner=0 --group=0 --numeric-owner \
  --mode=u+w,go-w --mtime="@${SOURCE_DATE_EPOCH:-$(date +%s)}" "$name"
gzip -n "$work/archive.tar"
mv "$work/archive.tar.gz" "$output/$name.tar.gz"
(cd "$output" && sha256sum "$name.tar.gz" >"$name.tar.gz.sha256")
cp "$tree/share/hbsite/origin.yaml" "$output/"
echo "Wrote $output/$name.tar.gz"
