"""What becomes of the templates that `init --templates` wrote, as the built-in theme moves on."""

import re

import pytest
from running import REPOSITORY, differences, snapshot

NOTE = "Templates/.hbsite-templates"
STARS = "Templates/assets/site.js/21-stars.js"
# The first release had this file, with this text, and the built-in theme no longer has it.
GONE, GONE_TEXT = "Templates/assets/search.js/00-strict.js", '"use strict";\n'


@pytest.fixture(autouse=True)
def catalog(site):
    site.write("Content/catalog.json", [{"title": "Emma"}])


def notices(site, *flags):
    return [line for line in site.build("--strict", *flags)[1].splitlines() if ": notice: " in line]


def edit(site, name):
    site.write(name, (site.path / name).read_text() + "// Edited\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unedited_copies_are_no_override_however_they_are_saved(site, encoding):
    site.run("init")
    site.build()
    before = snapshot(site.public)
    site.run("init", "--templates")
    site.write(GONE, GONE_TEXT)
    for path in [path for path in (site.path / "Templates").rglob("*") if path.is_file() and path.suffix != ".png"]:
        path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert notices(site) == []
    assert differences(snapshot(site.public), before) == []


def test_a_copy_of_the_current_file_may_be_edited_without_a_notice(site):
    site.run("init", "--templates")
    edit(site, STARS)
    site.run("init", "--templates")
    assert notices(site) == []
    assert "// Edited" in next(site.public.glob("assets/site.*.js")).read_text()


def test_an_edited_copy_of_an_older_file_wins_with_a_notice_whose_cure_works(site):
    site.run("init", "--templates")
    edit(site, STARS)
    note = (site.path / NOTE).read_text()
    site.write(NOTE, re.sub(r"\w+(?=  assets/site.js/21-stars)", "0" * 32, note))
    (notice,) = notices(site)
    assert notice.startswith(f"{STARS}: notice: this file is used in place of a built-in one that has changed")
    assert "// Edited" in next(site.public.glob("assets/site.*.js")).read_text()
    assert notices(site, "--quiet") == []

    (site.path / STARS).rename(site.path / "21-stars.js")
    site.run("init", "--templates")
    edit(site, STARS)
    assert notices(site) == []


def test_an_edited_copy_of_a_file_that_has_gone_gets_a_notice_until_it_is_renamed(site):
    site.write(GONE, GONE_TEXT + "// Edited\n")
    (notice,) = notices(site)
    assert notice.startswith(f"{GONE}: notice: the built-in theme no longer has")
    (site.path / GONE).rename(site.path / GONE.replace("strict", "mine"))
    assert notices(site) == []


def test_the_note_is_the_table_that_a_release_adds(site):
    site.run("init", "--templates")
    written = sorted(str(path.relative_to(site.path / "Templates")) for path in site.path.glob("Templates/**/*.*"))
    note = (site.path / NOTE).read_text().splitlines()
    files = [name for name in written if (REPOSITORY / "Templates" / name).is_file()]
    assert [line[34:] for line in note] == files
    assert not (site.path / "Templates/releases").exists()

    # A file that is the same as in the first release has the same line in that release's table.
    first = (REPOSITORY / "Templates/releases/a1baa17.txt").read_text().splitlines()
    assert set(note) & set(first)
    for table in REPOSITORY.glob("Templates/releases/*"):
        assert all(re.fullmatch(r"[0-9a-f]{32}  \S+", line) for line in table.read_text().splitlines())


def test_a_name_that_no_script_exports_gets_a_notice(site):
    site.write("Templates/assets/site.js/30-theme-menu.js", "// No menu\n")
    (_, notice) = sorted(notices(site))
    assert re.match(r'built-in Templates/assets/site.js/90-start.js:\d+:1: notice: .* "setUpThemeMenu"', notice)


@pytest.mark.parametrize(
    "line",
    [
        "export default 1;",
        "export let a = 1;",
        "export { a };",
        "export const [a] = [1];",
        'import a from "./11-elements.js";',
        'import * as a from "./11-elements.js";',
        'import { selectOne as a } from "./11-elements.js";',
    ],
)
def test_a_form_of_module_that_cannot_be_bundled_is_an_error(site, line):
    site.write("Templates/assets/site.js/99-own.js", f"// Mine\n{line}\n")
    errors = site.build(status=1)[1]
    assert f"99-own.js:2:1: error: a bundle cannot have this form of {line.split()[0]}" in errors
