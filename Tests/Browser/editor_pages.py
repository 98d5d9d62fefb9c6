"""Finds the way around `hbsite edit`."""

from locators import link
from playwright.sync_api import Locator, Page, expect

DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True},
}


def field(scope: Page | Locator, label: str) -> Locator:
    return scope.get_by_label(label, exact=True)


def go(page: Page, name: str) -> None:
    menu = page.get_by_role("navigation", name="Editor")
    expect(menu).to_be_visible()
    if not link(menu, name).is_visible():
        link(menu, "More").click()
    link(page, name).last.click()


def saved(page: Page, text: str) -> None:
    expect(page.locator("#toast")).to_contain_text(text, timeout=60_000)
