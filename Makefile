# `make site` builds hbsite and the sample library; `make test` runs every test.

SWIFT_SOURCES := Package.swift Plugins Sources Tests fuzz
# Not taken from the environment, so that tests never run on a binary that was not just built.
export HBSITE_BINARY := $(CURDIR)/.build/release/hbsite

# The Swift runtime is linked in, so that the binary runs where Swift is not installed.
ifeq ($(shell uname),Darwin)
export PKG_CONFIG_PATH := $(shell brew --prefix icu4c)/lib/pkgconfig:$(shell brew --prefix libarchive)/lib/pkgconfig:$(PKG_CONFIG_PATH)
else
RELEASE_FLAGS := --static-swift-stdlib
endif

WARN_OF_SKIPPED_TESTS = [ -d "$$HBSITE_TEST_DATA" ] || printf '\n*** %s\n*** %s\n\n' >&2 \
	"WARNING: the tests of real catalogs, books and specifications were SKIPPED." \
	"Set HBSITE_TEST_DATA to the folder that holds them."

# Debug information takes time to make, and the packages are stripped of it.
SWIFT_FLAGS := -debug-info-format none
# The Swift tests have a folder of their own, so that under `make --jobs` they compile beside the release.
SWIFT_TEST_FLAGS := $(SWIFT_FLAGS) --scratch-path .build/tests

.PHONY: site setup test-setup release test swift-test-build swift-test end-to-end-test lint format clean

site: release
	"$(HBSITE_BINARY)" build

setup:
	scripts/install-packages.sh build

test-setup: setup
	scripts/install-packages.sh test

release: setup
	swift build --configuration release --product hbsite $(SWIFT_FLAGS) $(RELEASE_FLAGS)
	mkdir -p .build/release/../share/hbsite
	packaging/origin.sh >.build/release/../share/hbsite/origin.yaml

test: swift-test end-to-end-test script-test browser-test
	@$(WARN_OF_SKIPPED_TESTS)

# The release compiles one module after another, and the other tests wait for it, so this gives way.
swift-test-build: setup
	nice swift build --build-tests $(SWIFT_TEST_FLAGS) --explicit-target-dependency-import-check error

swift-test: swift-test-build test-setup
	swift test --skip-build $(SWIFT_TEST_FLAGS)
	@$(WARN_OF_SKIPPED_TESTS)

# The compiler is the type checker: Package.swift sets Swift 6 mode and makes warnings errors.
lint: swift-test-build browser-lint
	nice swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

clean:
	rm -rf .build .venv dist

include Tests/Browser/browser.mk
-include packaging/packaging.mk
-include bench/bench.mk
-include fuzz/fuzz.mk
-include bench/search/search.mk

end-to-end-test: release $(VENV)/installed
	$(PYTEST) Tests/EndToEnd
