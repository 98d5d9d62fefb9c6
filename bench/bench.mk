# `make bench` gives the figures of docs/contributing/performance.md, which says how to run only some.

HUGO_VERSION := 0.162
HUGO ?= .build/hugo/bin/hugo
EPUB_BROWSER_VERSION := 2.9.11
EPUB_BROWSER ?= .build/epub-browser/bin/epub-browser
BENCH_RAM ?= /dev/shm
BENCH_DISK ?= .build/bench
BENCH_CASES ?=

.PHONY: bench bench-growth bench-formats bench-reader bench-notes

# Debian's Hugo is too old for the benchmark's site.
.build/hugo/bin/hugo:
	@command -v micromamba >/dev/null || \
		{ echo "Install micromamba, or set HUGO to the path of Hugo $(HUGO_VERSION)" >&2; exit 1; }
	micromamba create --yes --quiet --prefix "$(CURDIR)/.build/hugo" --channel conda-forge hugo=$(HUGO_VERSION)

.build/epub-browser/bin/epub-browser:
	python3 -m venv .build/epub-browser
	.build/epub-browser/bin/pip install --quiet epub-browser==$(EPUB_BROWSER_VERSION)

bench: release test-setup $(VENV)/installed $(HUGO) $(EPUB_BROWSER)
	mkdir -p $(BENCH_DISK)
	$(VENV)/bin/python bench/compare.py "$(HBSITE_BINARY)" --hugo $(HUGO) \
		--epub-browser $(EPUB_BROWSER) --ram $(BENCH_RAM) --disk $(BENCH_DISK) $(BENCH_CASES)

bench-growth: release test-setup $(VENV)/installed
	$(VENV)/bin/python bench/growth.py "$(HBSITE_BINARY)"

bench-formats: release test-setup $(VENV)/installed
	$(VENV)/bin/python bench/formats.py "$(HBSITE_BINARY)"

bench-reader bench-notes: bench-%: release test-setup $(VENV)/installed
	HBSITE_BINARY="$(HBSITE_BINARY)" PYTHONPATH=Tests/Browser:Tests/Samples $(VENV)/bin/python bench/$*.py
