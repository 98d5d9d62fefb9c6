# Installing and packaging. The Makefile includes this file.

PREFIX ?= /usr/local
BINARY ?= .build/release/hbsite
# A binary that is named on the command line is taken as it is.
BINARY_TARGET := $(if $(filter command line,$(origin BINARY)),,release)

# The address of the folder that will hold the archive, if it is to be a public release.
RELEASE_URL ?=
# Where `make dist-test` keeps its Debian systems from one run to the next.
ROOTS ?= .build/roots
# Where those come from, if not from debootstrap's default.
DEBIAN_MIRROR ?=

.PHONY: install uninstall dist dist-setup dist-test

install: $(BINARY_TARGET)
	packaging/install.sh install "$(DESTDIR)" "$(PREFIX)" "$(BINARY)"

uninstall:
	packaging/install.sh uninstall "$(DESTDIR)" "$(PREFIX)"

dist-setup: setup
	@command -v apt-get >/dev/null || { echo "make dist needs Debian or Ubuntu; elsewhere, use make install" >&2; exit 1; }
	scripts/install-packages.sh dist

dist: dist-setup $(BINARY_TARGET)
	packaging/make-archive.sh "$(BINARY)" dist "$(RELEASE_URL)"
	packaging/make-deb.sh "$(BINARY)" dist dist/origin.yaml
	rm dist/origin.yaml

# Needs root, Debian's mirror and HBSITE_TEST_DATA, so `make test` leaves it out.
dist-test: dist-setup $(BINARY_TARGET) $(VENV)/installed
	scripts/install-packages.sh dist-test
	HBSITE_BINARY="$$(realpath "$(BINARY)")" HBSITE_ROOTS="$(ROOTS)" DEBIAN_MIRROR="$(DEBIAN_MIRROR)" \
		PYTHONPATH=Tests/EndToEnd $(VENV)/bin/pytest --quiet Tests/Distribution
