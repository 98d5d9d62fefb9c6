"""Touches a page in Chromium as a finger does."""

from playwright.sync_api import Page

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Finger:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.session = page.context.new_cdp_session(page)

    def send(self, kind: str, *points: tuple[int, int]) -> None:
        touches = [{"x": x, "y": y} for x, y in points]
        self.session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def drag(self, *points: tuple[int, int]) -> None:
        """It stays down at the last point."""
        self.send("Start", points[0])
        for point in points[1:]:
            self.send("Move", point)

    def lift(self) -> None:
        self.send("End")

    def swipe(self, start: int, end: int) -> None:
        self.drag((start, 400), ((start + end) // 2, 400), (end, 400))
        self.lift()

    def tap_twice(self, x: int, y: int) -> None:
        """In one task of the page, since a busy machine would leave a pause between two real taps."""
        self.page.evaluate(
            """([clientX, clientY]) => {
              const options = {clientX, clientY, pointerType: "touch", bubbles: true};
              for (const type of ["pointerdown", "click", "pointerdown", "click"]) {
                document.elementFromPoint(clientX, clientY).dispatchEvent(new PointerEvent(type, options));
              }
            }""",
            [x, y],
        )
