"""The tutorial does what it says, and the manual's links lead somewhere."""

import os
import re
import subprocess
from pathlib import Path

import opener
from epubs import text_epub
from running import REPOSITORY
from stand_ins import stand_in

PAGES = [*REPOSITORY.glob("*.md"), *REPOSITORY.glob("docs/**/*.md"), *REPOSITORY.glob("Sources/*/README.md")]
PASSPHRASE = r"(?:[a-z]{5}-){4}[a-z]{5}"
# What differs from run to run, or with the number of the theme's files.
VARYING = rf"{PASSPHRASE}|:\d+/\?token=\w+|[\d.]+ (?:s:|(?:clear )?files|[kKM]B)"


def steady(lines):
    return [re.sub(VARYING, "…", line) for line in lines if line.strip(" █▀▄")]


def test_the_tutorial_prints_what_it_shows_and_ends_with_a_private_library(tmp_path):
    for folder, title, author in [
        ("Novels", "Emma", "Jane Austen"),
        ("Novels", "Dracula", "Bram Stoker"),
        ("Private", "Diary", ""),
    ]:
        (tmp_path / "Books" / folder).mkdir(parents=True, exist_ok=True)
        (tmp_path / "Books" / folder / f"{title}.epub").write_bytes(
            text_epub(title, [f"The words of {title}."], author)
        )
    repository = tmp_path / "github/me/books.git"
    subprocess.run(["git", "init", "--quiet", "--bare", repository], check=True)
    (tmp_path / ".gitconfig").write_text(f'[url "{tmp_path}/github/"]\ninsteadOf = git@github.com:\n')
    path = f"{Path(os.environ['HBSITE_BINARY']).parent}:{stand_in(tmp_path, 'xdg-open', 'exit 0')}"
    environment = os.environ | {"HOME": str(tmp_path), "PATH": path}

    def run(command):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(["bash", "-c", f"exec {command}"], cwd=folder, env=environment, **pipes) as process:
            if command == "hbsite edit":
                output = process.stdout.readline()
                process.terminate()
            else:
                output = process.stdout.read()
                assert process.wait() == 0, output
        return output.replace(str(tmp_path), "/home/me")

    folder, printed = tmp_path, ""
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", (REPOSITORY / "docs/tutorial.md").read_text(), re.DOTALL):
        if kind == "yaml":
            with (folder / "hbsite.yaml").open("a") as settings:
                settings.write(block)
            continue
        for command, *shown in (step.splitlines() for step in re.split(r"(?m)^\$ ", block)[1:]):
            if command.startswith("cd "):
                folder /= command[3:]
            else:
                printed += (output := run(command))
                assert steady(output.splitlines()) == steady(shown), output

    host = tmp_path / "host"
    subprocess.run(["git", "clone", "--quiet", "--branch", "gh-pages", repository, host], check=True)
    key = opener.edition_key(host, re.search(PASSPHRASE, printed)[0])
    assert b"The words of Emma." in opener.read(host, key, "read/emma-jane-austen/1.html")
    assert b"Diary" not in opener.read(host, key, "library.json")


def prose(page):
    return re.sub(r"(?ms)^```.*?^```|^    [^\n]*", "", page.read_text())


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [target.partition("#") for target in targets if not target.startswith("https://")]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_in_the_docs_leads_to_a_file_and_a_heading():
    broken = []
    for page in PAGES:
        for path, _, anchor in links(page):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.relative_to(REPOSITORY)}: {path}#{anchor}")
    assert broken == []


def test_the_contents_lead_to_every_page_of_the_manual():
    contents = REPOSITORY / "docs/README.md"
    assert {contents, *(contents.parent / path for path, _, _ in links(contents))} == set(contents.parent.rglob("*.md"))


def test_every_page_that_a_message_or_a_comment_names_exists():
    sources = [
        file for folder in ("Sources", "Templates") for file in (REPOSITORY / folder).rglob("*") if file.is_file()
    ]
    named = {name.decode() for file in sources for name in re.findall(rb"\bdocs/[\w/-]+\.md", file.read_bytes())}
    assert named and [name for name in named if not (REPOSITORY / name).exists()] == []
