#!/bin/sh
# Installs the system packages that are missing: install-packages.sh build|test|dist|dist-test
# The Homebrew branch is untested.
set -eu

case ${1:-} in
  build)
    apt="pkg-config libcmark-dev libcurl4-openssl-dev libicu-dev libmicrohttpd-dev libpng-dev
      libsqlite3-dev libturbojpeg0-dev libwebp-dev libxml2-dev libxxhash-dev libyaml-dev libzip-dev
      libarchive-dev libidn2-dev libqrencode-dev libssl-dev libtag1-dev zlib1g-dev
      ca-certificates libjs-katex libjs-pdf node-qrcode-generator poppler-data poppler-utils
      djvulibre-bin libmobi-tools"
    brew="pkgconf cmark icu4c jpeg-turbo libidn2 libmicrohttpd libpng libyaml libzip poppler webp
      libarchive openssl@3 qrencode taglib xxhash zlib djvulibre libmobi"
    ;;
  test)
    apt="eslint fonts-dejavu git jing node-typescript nodejs procps python3-venv qrencode strace
      nginx-light rclone rsync zbar-tools webkit2gtk-driver xauth xvfb
      libarchive-tools tesseract-ocr tesseract-ocr-eng"
    # These two would displace a desktop's LibreOffice.
    command -v soffice >/dev/null || apt="$apt libreoffice-impress-nogui libreoffice-writer-nogui"
    # Ubuntu has these browsers only as snaps. Tests/Browser/browsers.py gets Chromium there.
    grep -qs '^ID.*ubuntu' /etc/os-release || apt="$apt chromium chromium-headless-shell firefox-esr"
    brew="eslint jing-trang node python tesseract typescript"
    ;;
  dist)
    apt="binutils dpkg-dev patchelf"
    brew=""
    ;;
  dist-test)
    apt="debian-archive-keyring debootstrap openssl"
    brew=""
    ;;
  *)
    echo "usage: $0 build|test|dist|dist-test" >&2
    exit 2
    ;;
esac

missing=""
if command -v apt-get >/dev/null; then
  for package in $apt; do
    dpkg-query --show --showformat '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing="$missing $package"
  done
  [ -n "$missing" ] || exit 0
  sudo=""
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get update -qq
  # shellcheck disable=SC2086
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
elif command -v brew >/dev/null; then
  for package in $brew; do
    brew list "$package" >/dev/null 2>&1 || missing="$missing $package"
  done
  # shellcheck disable=SC2086
  [ -z "$missing" ] || brew install $missing
else
  # shellcheck disable=SC2086
  echo "Neither apt nor Homebrew is here. Make sure that you have the equivalents of:" $apt >&2
fi
