"""What `init --ci` writes, by where the program came from. Tests/Distribution runs the workflows."""

import os
import shutil
import subprocess

import pytest
import yaml
from running import REPOSITORY

ARCHIVE = "https://downloads.example/v1.0.0/hbsite-1.0.0-linux-x86_64.tar.gz"
# YAML would take this for a number.
DIGEST = "12" * 32
SOURCE = "https://git.example/books/hbsite.git"


@pytest.fixture
def origin(tmp_path, monkeypatch):
    """The origin file of a copy of the program, which is run through a link."""
    prefix = tmp_path / "my programs"
    (prefix / "share/hbsite").mkdir(parents=True)
    (prefix / "bin").mkdir()
    (tmp_path / "link").symlink_to(shutil.copy(os.environ["HBSITE_BINARY"], prefix / "bin/hbsite"))
    monkeypatch.setenv("HBSITE_BINARY", str(tmp_path / "link"))
    return prefix / "share/hbsite/origin.yaml"


def written_jobs(site):
    site.run("init", "--ci", "github", "--ci", "gitlab")
    github = yaml.safe_load((site.path / ".github/workflows/pages.yml").read_text())["jobs"]["build"]
    gitlab = yaml.safe_load((site.path / ".gitlab-ci.yml").read_text())["pages"]
    assert next(step for step in github["steps"] if "checkout" in step.get("uses", ""))["with"] == {"lfs": True}
    assert "git-lfs" in github["steps"][0]["run"]
    assert all("djvulibre-bin libmobi-tools poppler-data poppler-utils" in str(job) for job in [github, gitlab])
    return github, gitlab


def test_a_release_downloads_itself(site, origin):
    origin.write_text(f'archive: "{ARCHIVE}"\ndigest: "{DIGEST}"\n')
    github, gitlab = written_jobs(site)
    for variables in [github["env"], gitlab["variables"]]:
        assert (variables["HBSITE_ARCHIVE"], variables["HBSITE_DIGEST"]) == (ARCHIVE, DIGEST)
    for word in ["swift", "HBSITE_REPOSITORY", "vars.", "secrets."]:
        assert word not in str([github, gitlab])


def test_gitlab_pages_is_set_up_to_serve_ranges(site):
    variables = written_jobs(site)[1]["variables"]
    assert (variables["FF_USE_FASTZIP"], variables["ARTIFACT_COMPRESSION_LEVEL"]) == ("true", "fastest")


def test_a_local_build_compiles_its_remote_unless_told_another(site, origin):
    origin.write_text(f'repository: "{SOURCE}"\n')
    github, gitlab = written_jobs(site)
    expected = f"${{{{ secrets.HBSITE_REPOSITORY || vars.HBSITE_REPOSITORY || '{SOURCE}' }}}}"
    assert github["env"]["HBSITE_REPOSITORY"] == expected
    assert gitlab["variables"]["HBSITE_REPOSITORY"] == SOURCE


@pytest.mark.parametrize("text", [None, "# No remote.\n"])
def test_a_program_of_unknown_origin_asks_for_the_variable(site, origin, text):
    if text:
        origin.write_text(text)
    github, gitlab = written_jobs(site)
    assert github["env"]["HBSITE_REPOSITORY"] == "${{ secrets.HBSITE_REPOSITORY || vars.HBSITE_REPOSITORY }}"
    assert "HBSITE_REPOSITORY" not in gitlab["variables"] and gitlab["image"].startswith("swift:")


@pytest.mark.parametrize(
    "text",
    [
        "repository: https://me:secret@git.example/hbsite.git",
        "repository: https://git.example/it's",
        f"archive: {ARCHIVE}",
        f"archive: {ARCHIVE}\ndigest: abc",
        f"archive: {ARCHIVE.replace('https', 'http')}\ndigest: '{DIGEST}'",
        "[1, 2]",
    ],
)
def test_a_damaged_origin_writes_nothing(site, origin, text):
    origin.write_text(text)
    _, errors = site.run("init", "--ci", "github", status=1)
    assert "origin.yaml:" in errors and "install hbsite again" in errors and "secret" not in errors
    assert list(site.path.iterdir()) == []
    site.run("init")


def test_a_new_site_names_the_host_of_its_workflow(site):
    site.run("init", "--ci", "gitlab")
    assert yaml.safe_load((site.path / "hbsite.yaml").read_text())["host"] == "gitlab"
    site.build("--strict")


@pytest.mark.parametrize(
    ("remote", "recorded"),
    [
        (SOURCE, SOURCE),
        ("HTTPS://Git.example:8443/~me/hbsite", "https://Git.example:8443/~me/hbsite"),
        ("https://token@git.example/hbsite.git", None),
        ("https://me:secret@git.example/hbsite.git", None),
        ("https://git.example/hbsite.git?token=secret", None),
        (f"{SOURCE}\nsecret", None),
        ("git@git.example:books/hbsite.git", None),
        ("http://git.example/hbsite.git", None),
        ("https://192.168.1.2/hbsite.git", None),
        ("https://localhost/hbsite.git", None),
        ("https://nas.local:3000/hbsite.git", None),
        ("/home/me/hbsite", None),
        (None, None),
    ],
)
def test_only_a_public_remote_is_recorded(tmp_path, remote, recorded):
    shutil.copytree(REPOSITORY / "packaging", tmp_path / "packaging")
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    if remote:
        subprocess.run(["git", "-C", tmp_path, "config", "remote.origin.url", remote], check=True)
    printed = subprocess.run([tmp_path / "packaging/origin.sh"], check=True, capture_output=True).stdout
    assert yaml.safe_load(printed) == (recorded and {"repository": recorded})


def scripts_of(site, ci):
    site.run("init", "--ci", ci)
    if ci == "github":
        jobs = yaml.safe_load((site.path / ".github/workflows/pages.yml").read_text())["jobs"]
        return list(jobs), [step["run"] for step in jobs["build"]["steps"] if "run" in step]
    jobs = yaml.safe_load((site.path / ".gitlab-ci.yml").read_text())
    return list(jobs), [script for job in jobs.values() for script in job["before_script"] + job["script"]]


def run_step(site, script, **variables):
    variables = os.environ | {"TMPDIR": str(site.path.parent)} | variables
    script = 'hbsite() { "$HBSITE_BINARY" "$@" --offline; }\n' + script
    return subprocess.run(["sh", "-ec", script], cwd=site.path, env=variables, capture_output=True, text=True)


@pytest.mark.parametrize(("ci", "job"), [("github", "build"), ("gitlab", "publish")])
def test_a_site_with_a_destination_is_deployed_there(site, tmp_path, ci, job):
    site.write("hbsite.yaml", "deploy: {rclone: 'host:books'}")
    jobs, scripts = scripts_of(site, ci)
    assert jobs == [job] and "openssh-client rclone" in str(scripts)
    (tmp_path / "www").mkdir()
    step = run_step(site, scripts[-1], DEPLOY_RCLONE_CONFIG=f"[host]\ntype = alias\nremote = {tmp_path / 'www'}")
    assert (tmp_path / "www/books/index.html").exists(), step.stderr


@pytest.mark.parametrize("ci", ["github", "gitlab"])
def test_a_site_with_passphrases_is_not_built_in_a_public_repository(site, ci):
    [script] = [script for script in scripts_of(site, ci)[1] if "passphrases.json" in script]
    assert run_step(site, script, CI_PROJECT_VISIBILITY="public").returncode == 0
    site.write("Content/passphrases.json", "{}")
    assert run_step(site, script, CI_PROJECT_VISIBILITY="private").returncode == 0
    step = run_step(site, script, CI_PROJECT_VISIBILITY="public")
    assert step.returncode == 1 and "Make the repository private" in step.stderr
