"""What becomes of the templates that `init --templates` wrote, as the built-in theme moves on."""

import re

import pytest
from running import REPOSITORY, differences, snapshot

NOTE = "Templates/.hbsite-templates"
WORKER = "Templates/root/service-worker.js"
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
    edit(site, WORKER)
    site.run("init", "--templates")
    assert notices(site) == []
    assert "// Edited" in (site.public / "service-worker.js").read_text()


def test_an_edited_copy_of_an_older_file_wins_with_a_notice_whose_cure_works(site):
    site.run("init", "--templates")
    edit(site, WORKER)
    note = (site.path / NOTE).read_text()
    site.write(NOTE, re.sub(r"\w+(?=  root/service-worker)", "0" * 32, note))
    (notice,) = notices(site)
    assert notice.startswith(f"{WORKER}: notice: this file is used in place of a built-in one that has changed")
    assert "// Edited" in (site.public / "service-worker.js").read_text()
    assert notices(site, "--quiet") == []

    (site.path / WORKER).rename(site.path / "service-worker.js")
    site.run("init", "--templates")
    edit(site, WORKER)
    assert notices(site) == []


def test_an_edited_copy_of_a_file_that_has_gone_gets_a_notice_until_it_is_renamed(site):
    name = "Templates/assets/site.css/97-former.css"
    site.write(name, "p { color: red }")
    site.write(NOTE, f"{'0' * 32}  {name.removeprefix('Templates/')}\n")
    (notice,) = notices(site)
    assert notice.startswith(f"{name}: notice: the built-in theme no longer has")
    (site.path / name).rename(site.path / name.replace("former", "mine"))
    assert notices(site) == []


def test_the_note_is_the_table_that_a_release_adds(site):
    site.run("init", "--templates")
    written = sorted(str(path.relative_to(site.path / "Templates")) for path in site.path.glob("Templates/**/*.*"))
    note = (site.path / NOTE).read_text().splitlines()
    files = [name for name in written if (REPOSITORY / "Templates" / name).is_file()]
    assert [line[34:] for line in note] == files
    assert not (site.path / "Templates/releases").exists() and not (site.path / "Templates/assets/site.js").exists()

    # A file that is the same as in the first release has the same line in that release's table.
    first = (REPOSITORY / "Templates/releases/a1baa17.txt").read_text().splitlines()
    assert set(note) & set(first)
    for table in REPOSITORY.glob("Templates/releases/*"):
        assert all(re.fullmatch(r"[0-9a-f]{32}  \S+", line) for line in table.read_text().splitlines())


@pytest.mark.parametrize(
    ("name", "hook"),
    [
        ("site.js/22-cards.js", "hbsite:card"),
        ("reader.js/33-chapter.js", "hbsite:chapter"),
        (GONE[17:], "hbsite.search"),
    ],
)
def test_an_edited_script_is_left_out_with_a_warning_whose_cure_works(site, name, hook):
    script = site.path / "Templates/assets" / name
    site.write(script, "globalThis.edited = true;")
    (warning,) = site.build()[1].splitlines()
    assert warning.startswith(f"Templates/assets/{name}: warning: this edited copy") and f'"{hook}"' in warning
    bundle = f"assets/{name.partition('.')[0]}.*.js"
    assert "globalThis.edited" not in next(site.public.glob(bundle)).read_text()
    script.rename(script.with_name("mine.js"))
    assert notices(site) == []
    assert next(site.public.glob(bundle)).read_text().endswith("globalThis.edited = true;\n")


@pytest.mark.parametrize(
    ("name", "text", "private"),
    [
        ("assets/site.js/99-own.js", "fetch(siteRoot.href)", "siteRoot"),
        ("assets/own.js", "alert(translate('read'))", "translate"),
        ("partials/footer.html", "<script>selectAll('a')</script>", "selectAll"),
        ("assets/site.js/99-own.js", "const fields = mine.selectAll(); style.transform = 'translate(1px)'", None),
    ],
)
def test_a_private_name_in_an_owners_script_gets_a_notice(site, name, text, private):
    site.write(f"Templates/{name}", text)
    found = [re.search(r'notice: "(\w+)" is private', notice) for notice in notices(site)]
    assert [match[1] for match in found if match] == ([private] if private else [])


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
def test_a_module_of_the_owners_is_left_out_with_a_warning(site, line):
    site.write("Templates/assets/site.js/99-own.js", f"// Mine\n{line}\n")
    assert "99-own.js:2:1: warning: this script is not used" in site.build()[1]
    assert "// Mine" not in next(site.public.glob("assets/site.*.js")).read_text()
