import re

from running import REPOSITORY


def test_the_manual_and_the_package_name_the_libcurl_that_the_source_demands():
    shim = (REPOSITORY / "Sources/CLibraries/CCurl/shim.h").read_text()
    major, minor = map(int, re.search(r"#if !CURL_AT_LEAST_VERSION\((\d+), (\d+), 0\)", shim).groups())
    # The first release whose default build has curl_easy_header.
    assert (major, minor) >= (7, 84)
    assert f"libcurl {major}.{minor} or later" in (REPOSITORY / "docs/guides/installing.md").read_text()
    assert f"libcurl4 (>= {major}.{minor})" in (REPOSITORY / "packaging/make-deb.sh").read_text()
