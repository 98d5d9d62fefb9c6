"""`hbsite deploy`, against a bare repository, a folder through rsync, and rclone's own server."""

import os
import re
import shutil
import socket

import pytest
from destinations import PASSWORD, FolderHost, GitHost, files_in, git, webdav
from stand_ins import stand_in

RECORD = ".hbsite-deploy"
EMMA = {"title": "Emma", "authors": "Jane Austen", "tags": "Matchmaking"}
DRACULA = {"title": "Dracula", "authors": "Bram Stoker", "tags": "Vampires"}


@pytest.fixture
def branch(tmp_path):
    return GitHost(tmp_path / "host.git")


@pytest.fixture
def folder(tmp_path):
    return FolderHost(tmp_path / "www", f"deploy: {{rsync: '{tmp_path / 'www'}'}}\n")


@pytest.fixture
def remote(tmp_path):
    with webdav(tmp_path / "dav") as host:
        yield host


@pytest.fixture(params=["branch", "folder", "remote"])
def anywhere(request):
    return request.getfixturevalue(request.param)


def prepare(site, host, books=(EMMA, DRACULA), settings=""):
    site.write("hbsite.yaml", host.setting + settings)
    site.write("Content/catalog.json", list(books))


def deploy(site, *words, status=0, **variables):
    output, errors = site.run("deploy", "--offline", *words, status=status, **variables)
    assert PASSWORD not in output + errors
    return re.sub(r" \([\d.,]+ \w+\) sent", " sent", output + errors)


def plan(site):
    lines = [line.split("\t") for line in deploy(site, "--dry-run", "--quiet").splitlines() if "\t" in line]
    return [[path for verb, path in lines if verb == wanted] for wanted in ("send", "delete")]


def visible(files):
    return {name: content for name, content in files.items() if not name.startswith(".")}


def built(site):
    return visible(files_in(site.public))


def forget(site):
    """Leaves what a fresh clone has."""
    shutil.rmtree(site.path / ".hbsite")
    shutil.rmtree(site.public)


def test_only_changes_are_sent_and_only_what_was_sent_is_deleted(site, anywhere):
    foreign = {"CNAME": b"books.example.org", "books/mine.html": b"mine", "blog/post.html": b"post"}
    anywhere.put(foreign)
    prepare(site, anywhere)
    odd = [";1 [é] *.txt", 'old "shelf"/deep/ 孙.txt']
    for name in odd:
        site.write(f"Templates/root/{name}", name)
    assert "nothing was sent" in deploy(site, "--dry-run")
    assert anywhere.files() == foreign

    assert f"{len(built(site))} files sent" in deploy(site)
    before = built(site)
    assert set(odd) <= before.keys()
    assert visible(anywhere.files()) == before | foreign
    assert "0 files sent" in deploy(site)

    forget(site)
    shutil.rmtree(site.path / "Templates")
    prepare(site, anywhere, [EMMA])
    sent, deleted = plan(site)
    after = built(site)
    assert sorted(sent) == sorted(name for name in after if before.get(name) != after[name])
    assert set(deleted) == before.keys() - after.keys()
    assert f"{len(sent)} files sent, {len(after) - len(sent)} unchanged, {len(deleted)} deleted" in deploy(site)
    assert visible(anywhere.files()) == after | foreign
    assert not (anywhere.path / 'old "shelf"').exists()

    anywhere.put({"index.html": None, "library.json": b"cut"})
    assert plan(site) == [["library.json", "index.html"], []]


def test_a_file_that_was_not_sent_is_never_replaced(site, anywhere):
    anywhere.put({"index.html": b"my home page"})
    prepare(site, anywhere)
    assert '"index.html", which hbsite did not send and will not replace' in deploy(site, status=1)
    assert anywhere.files() == {"index.html": b"my home page"}


def test_a_link_in_a_folders_place_is_left_alone(site, folder, tmp_path):
    folder.path.mkdir()
    (folder.path / "books").symlink_to(tmp_path)
    prepare(site, folder)
    assert '"books", which hbsite did not send' in deploy(site, status=1)
    assert os.listdir(folder.path) == ["books"]


def test_a_file_and_a_folder_can_change_places(site, folder):
    prepare(site, folder)
    for name in ("extra", "extra/deep/file.txt", "extra"):
        shutil.rmtree(site.path / "Templates", ignore_errors=True)
        shutil.rmtree(site.public, ignore_errors=True)
        site.write(f"Templates/root/{name}", "text")
        deploy(site)
        assert visible(folder.files()) == built(site)


def test_a_site_that_was_uploaded_by_hand_is_taken_over(site, folder):
    prepare(site, folder)
    site.build()
    folder.put(files_in(site.public) | {"CNAME": b"mine"})
    prepare(site, folder, [EMMA])
    deploy(site)
    assert folder.files().keys() == built(site).keys() | {"CNAME", RECORD}


def test_a_record_cannot_reach_beyond_the_site_and_a_damaged_one_stops_the_deploy(site, folder, tmp_path):
    prepare(site, folder)
    deploy(site)
    record = folder.files()[RECORD]
    folder.put({"../outside": b"", ".htaccess": b"", RECORD: record[:-4] + b"- ../outside\n- .htaccess\nend\n"})
    deploy(site)
    assert (tmp_path / "outside").exists()
    assert ".htaccess" in folder.files()
    for content, message in [
        (record[:200], "is damaged"),
        (record.replace(b"version 1", b"version 2"), "later release"),
    ]:
        folder.put({RECORD: content})
        assert message in deploy(site, status=1)


def test_the_site_is_whole_wherever_a_deploy_is_cut_short(site, folder, tmp_path):
    prepare(site, folder, [EMMA])
    deploy(site)
    old = built(site)
    # The link drops at each call of rsync in turn.
    path = stand_in(tmp_path, "rsync", f'echo >> {tmp_path}/calls; [ $(wc -l < {tmp_path}/calls) = "$CUT" ] && exit 12')
    for cut in range(3, 30):
        prepare(site, folder, [DRACULA], 'accent: "#123456"\n')
        (tmp_path / "calls").write_text("")
        process = site.start("deploy", "--offline", PATH=path, CUT=str(cut))
        errors = process.communicate(timeout=300)[1]
        if process.returncode == 0:
            break
        assert "rsync could not write" in errors
        files, reached, waiting = folder.files(), set(), ["index.html"]
        while waiting:
            reached.add(page := waiting.pop())
            for link in re.findall(r'(?:href|src)="([^":#?]+)["#?]', files[page].decode()):
                target = os.path.normpath(os.path.join(os.path.dirname(page), link))
                assert target in files, f"{page} leads to {target}"
                if target.endswith(".html") and target not in reached:
                    waiting.append(target)
        # Going back must undo whatever part of the new site has arrived.
        prepare(site, folder, [EMMA])
        deploy(site)
        assert visible(folder.files()) == visible(built(site))
        assert folder.files()["index.html"] == old["index.html"]
    assert cut > 7
    assert visible(folder.files()) == built(site)


def test_stored_books_go_in_clear_only_if_the_owner_says_so_and_withheld_ones_never(site, folder):
    books = [EMMA | {"pdf_url": "emma.pdf"}, DRACULA | {"pdf_url": "dracula.pdf", "audience": "staff"}]
    for name in ("emma", "dracula"):
        site.write(f"Content/{name}.pdf", f"%PDF-1.4 {name}")
    prepare(site, folder, books)
    for words in ([], ["--dry-run"]):
        assert 'or set "private: false"' in deploy(site, *words, status=1)
    assert not folder.path.exists()

    prepare(site, folder, books, "private: false\n")
    site.build("--audience", "staff")
    deploy(site, "--audience", "staff", status=2)
    deploy(site)
    assert b"%PDF-1.4 emma" in folder.files().values()
    assert not any("dracula" in f"{name} {content}".lower() for name, content in folder.files().items())


def test_a_failed_build_sends_nothing(site, folder):
    prepare(site, folder)
    site.build()
    site.write("Content/catalog.json", "[{")
    deploy(site, status=1)
    assert not folder.path.exists()


def test_each_deploy_is_one_commit_and_no_other_repository_is_touched(site, branch):
    prepare(site, branch)
    git(site.path, "init")
    before = files_in(site.path / ".git")
    # As in a hook.
    deploy(site, GIT_DIR=str(site.path / ".git"), GIT_INDEX_FILE=str(site.path / ".git/index"))
    first = branch.log("%H")
    deploy(site)
    prepare(site, branch, [EMMA])
    deploy(site)
    assert branch.log("%H")[1:] == first
    assert ".nojekyll" in branch.files()
    assert files_in(site.path / ".git") == before


@pytest.mark.parametrize(
    ("name", "work"), [("sources", "hbsite.yaml"), ("sources", "library/Content/catalog.csv"), ("main", "src/main.c")]
)
def test_a_branch_with_other_work_is_refused(site, tmp_path, name, work):
    host = GitHost(tmp_path / "host.git", name)
    host.put({work: b"work", "README.md": b"about"})
    prepare(site, host)
    assert f'holds other work, such as "{work}"' in deploy(site, status=1)
    assert host.log() == ["Change by hand"]


def test_a_push_that_comes_between_is_not_lost(site, branch, tmp_path):
    prepare(site, branch)
    deploy(site)
    branch.put({"CNAME": b"mine"})
    theirs = branch.log("%H")[0]
    git(branch.path, "update-ref", "refs/heads/pages", "pages^")
    prepare(site, branch, [EMMA])
    push = f"{shutil.which('git')} -C {branch.path} update-ref refs/heads/pages {theirs}"
    path = stand_in(tmp_path, "git", f'case "$*" in *" push "*) {push};; esac')
    assert "git could not push" in deploy(site, status=1, PATH=path)
    assert branch.log("%H")[0] == theirs


def test_a_book_that_is_withheld_later_leaves_the_history_and_other_commits_stay(site, branch):
    branch.put({"README.md": b"first", "index.html": b"an older site"}, "Start")
    branch.put({"index.html": None}, "Make room")
    base = branch.log("%H")
    site.write("Templates/root/large.bin", os.urandom(1 << 20))
    prepare(site, branch)
    deploy(site)
    branch.put({"CNAME": b"one", "my notes.txt": b"draft", "404.html": b"Ask for Dracula"}, "Add a domain")
    branch.put({"CNAME": b"two"}, "Change the domain")

    forget(site)
    prepare(site, branch, [EMMA, DRACULA | {"hidden": True}])
    git(branch.path, "config", "receive.maxInputSize", "500000")
    assert "took the site's earlier versions out of its history" in deploy(site)
    assert branch.log() == ["Publish the site", "Change the domain", "Add a domain", "Make room", "Start"]
    assert branch.log("%H")[3:] == base
    assert branch.log("%an")[1:3] == ["Owner", "Owner"]
    assert git(branch.path, "show", "pages~2:CNAME") == b"one"
    assert b"dracula" not in branch.history().lower()
    assert visible(branch.files()) == built(site) | {"README.md": b"first", "CNAME": b"two", "my notes.txt": b"draft"}


@pytest.mark.parametrize(
    "setting",
    [
        "git: 'http://owner:{0}@{1}/books.git'",
        "git: 'http://{0}@{1}/books.git'",
        "git: 'http://127.0.0.1:x/{0}@{1}/books.git'",
        "git: 'http://{1}/books.git?token={0}'",
        "rsync: 'rsync://owner:{0}@{1}/books'",
        "rclone: \":webdav,url='http://owner:{0}@{1}':books\"",
        "rclone: \":webdav,url='http://{1}',user=owner,pass={0}:books\"",
    ],
)
def test_a_failure_says_what_the_tool_said_but_no_credentials(site, setting):
    # Bound but not listening, so that it refuses.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = setting.format(PASSWORD, f"127.0.0.1:{closed.getsockname()[1]}")
        prepare(site, FolderHost(site.path, f"deploy:\n  {address}\n"))
        message = deploy(site, status=1, RCLONE_LOW_LEVEL_RETRIES="1")
    assert re.search(r'hbsite.yaml:2:\d+: error: \w+ could not read .*: it said ".*"; check the address', message)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("title: Mine", "no destination is set"),
        (f"deploy: https://owner:{PASSWORD}@127.0.0.1/books.git", "deploy must name one destination"),
        ("deploy: {git: ../a, rsync: ../b}", "deploy must name one destination"),
        ("deploy: {rsnyc: ../a}", 'did you mean "rsync"'),
        ("deploy: {git: origin}", "this could be a host or a folder"),
        ("deploy: {rsync: --version}", "rsync must be an address"),
        ("deploy: {git: ../a, branch: my pages}", "git allows no such branch"),
        ("deploy: {rsync: ../a, branch: pages}", "only git has branches"),
        ("deploy: {rsync: ./Content/copy}", "one of the site's own folders"),
        ("deploy: {rclone: ./}", "one of the site's own folders"),
    ],
)
def test_a_wrong_destination_is_refused_before_the_build(site, setting, message):
    prepare(site, FolderHost(site.path, setting))
    assert message in deploy(site, status=1)
    assert not site.public.exists()


def test_a_missing_tool_is_named(site, folder, tmp_path):
    prepare(site, folder)
    assert "rsync is not installed; install the package rsync" in deploy(site, status=1, PATH=str(tmp_path))


def test_a_site_that_turns_private_leaves_nothing_in_clear(site, anywhere):
    anywhere.put({"CNAME": b"books.example.org"})
    books = [EMMA | {"pdf_url": "emma.pdf"}, DRACULA]
    site.write("Content/emma.pdf", "%PDF-1.4 Handsome, clever and rich")
    site.write("Templates/root/austen/letters/one.txt", "Handsome")
    prepare(site, anywhere, books, "private: false\n")
    deploy(site)

    forget(site)
    prepare(site, anywhere, books)
    site.run("passphrase", "add", "family")
    assert plan(site)[0][-1] == "unlock.json"
    deploy(site)
    files = anywhere.files()
    assert visible(files) == built(site) | {"CNAME": b"books.example.org"}
    names = " ".join(str(path.relative_to(anywhere.path)) for path in anywhere.path.rglob("*")).encode()
    exposed = anywhere.history() if isinstance(anywhere, GitHost) else names + b"".join(files.values())
    assert not re.search(rb"(?i)jane.austen|letters/|dracula|vampires|handsome", exposed)
    assert "0 files sent" in deploy(site)
    if isinstance(anywhere, GitHost):
        assert anywhere.log() == ["Publish the site", "Change by hand"]
        site.write("Content/catalog.json", [*books, {"title": "Persuasion"}])
        deploy(site)
        assert len(anywhere.log()) == 3


def test_a_private_destination_turns_public_only_on_the_owners_word(site, folder):
    prepare(site, folder)
    site.run("passphrase", "add", "family")
    deploy(site)
    encrypted = folder.files()
    forget(site)
    prepare(site, folder)
    (site.path / "Content/passphrases.json").unlink()
    assert "is private and this one is not" in deploy(site, status=1)
    assert folder.files() == encrypted
    prepare(site, folder, settings="private: false\n")
    deploy(site)
    assert b"Emma" in folder.files()["index.html"]


def test_merges_survive_when_a_site_that_was_pushed_by_hand_turns_private(site, branch):
    prepare(site, branch)
    site.build()
    branch.put(files_in(site.public) | {"notes é.txt": b"one"}, "Upload")
    with branch.clone() as clone:
        git(clone, "switch", "--create", "side")
        (clone / "CNAME").write_text("books.example.org")
        git(clone, "add", "CNAME")
        git(clone, "commit", "--message", "Add a domain")
        git(clone, "switch", "pages")
        git(clone, "merge", "--no-ff", "--message", "Merge", "side")
        git(clone, "push", branch.path, "pages")
    site.run("passphrase", "add", "family")
    deploy(site)
    assert sorted(branch.log()) == ["Add a domain", "Merge", "Publish the site", "Upload"]
    assert b"dracula" not in branch.history().lower()
    assert visible(branch.files()) == built(site) | {"notes é.txt": b"one", "CNAME": b"books.example.org"}


def test_a_removed_passphrase_opens_nothing_that_is_left_on_the_branch(site, branch):
    prepare(site, branch)
    site.run("passphrase", "add", "family")
    site.run("passphrase", "add", "lodger")
    deploy(site)
    site.write("Content/catalog.json", [EMMA])
    deploy(site)
    assert len(branch.log()) == 2
    opened = [content for name, content in branch.files().items() if name.startswith("encrypted/")]

    site.run("passphrase", "remove", "lodger")
    assert "earlier versions out of its history" in deploy(site)
    history = branch.history()
    assert opened and not any(content in history for content in opened)
    assert visible(branch.files()) == built(site)


def test_a_book_that_goes_to_an_audience_is_sent_encrypted_and_leaves_the_history(site, branch):
    site.write("Content/dracula.pdf", "%PDF-1.4 The children of the night")
    stored = DRACULA | {"pdf_url": "dracula.pdf"}
    prepare(site, branch, [EMMA, stored], "private: false\n")
    deploy(site)
    prepare(site, branch, [EMMA, stored | {"audience": "staff"}])
    site.run("passphrase", "add", "teachers", "--audience", "staff")
    deploy(site)
    files = branch.files()
    assert b"Emma" in files["index.html"] and any(name.startswith("encrypted/") for name in files)
    assert not re.search(rb"(?i)dracula|stoker|children of the night", branch.history())
