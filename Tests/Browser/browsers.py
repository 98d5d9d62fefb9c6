"""Finds the browsers. Run as a script, it installs Playwright's Chromium on a system that has none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright


def is_snap(program: str) -> bool:
    """A snap has a /tmp of its own, where it finds no test's files. Ubuntu's are started by scripts."""
    with open(program, "rb") as file:
        start = file.read(8192)
    return Path(program).resolve().name == "snap" or (start.startswith(b"#!") and b"/snap/bin/" in start)


def find_installed(*names: str) -> str | None:
    return next((program for program in map(shutil.which, names) if program and not is_snap(program)), None)


def find_chromium(playwright: Playwright, is_whole: bool = True) -> str | None:
    names = ([] if is_whole else ["chromium-headless-shell"]) + ["chromium", playwright.chromium.executable_path]
    return os.environ.get("HBSITE_CHROMIUM") or find_installed(*names)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        is_missing = find_chromium(playwright) is None
    if is_missing:
        command = [sys.executable, "-m", "playwright", "install", "--with-deps", "--no-shell", "chromium"]
        sys.exit(subprocess.run(command).returncode)
