"""Works a board through its screen alone, in any host, by mouse, touch or keyboard."""

from contextlib import contextmanager
from math import dist

from playwright.sync_api import expect

PATIENCE = 30_000
MOST_MOVES = 600
MOST_TABS = 60
DOUBLE_TAP_MS, DOUBLE_TAP_PX = 500, 60


class Driver:
    """`scope` is any locator, or page, that holds one game. A subclass adds `take_step`."""

    BOARD = ""

    def __init__(self, scope, by="mouse"):
        self.scope, self.by = scope, by
        self.board = scope.locator(self.BOARD)
        self.page = self.board.page
        self._tapped = None

    @property
    def step(self):
        """The step on show, as the game's wire.ts names it."""
        shown = self.scope.locator(f"{self.BOARD}, .recap").first
        return shown.get_attribute("data-step", timeout=PATIENCE) or "over"

    def button(self, name):
        """A button by its whole name, or by a pattern."""
        return self.board.get_by_role("button", name=name, exact=True)

    def use(self, control):
        """Work a control, or a button by its name, without waiting for Python."""
        control = self._control(control)
        if self.by == "keyboard":
            self._tab_to(control)
            self.page.keyboard.press("Enter")
        elif self.by == "touch":
            self._tap(control)
        else:
            control.click()

    def move(self, control):
        """Work a control that makes a move, and wait until the move is on the screen."""
        with self.moving():
            self.use(control)

    @contextmanager
    def moving(self):
        revision = self.board.get_attribute("data-revision")
        yield
        unchanged = self.scope.locator(f'{self.BOARD}[data-revision="{revision}"]')
        expect(unchanged).to_have_count(0, timeout=PATIENCE)

    def play_until(self, reached):
        """Take steps until `reached()`."""
        for _ in range(MOST_MOVES):
            if reached():
                return
            self.take_step()
        raise AssertionError(f"Still at the step {self.step!r} after {MOST_MOVES} moves.")

    def play_to_the_end(self):
        self.play_until(lambda: self.step == "over")

    def _control(self, control):
        return control if hasattr(control, "click") else self.button(control)

    def _tap(self, control):
        """The game ignores the second half of a double tap, so this never makes one."""
        box = control.bounding_box()
        place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if self._tapped and dist(place, self._tapped) < DOUBLE_TAP_PX:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        control.tap()
        self._tapped = place

    def _tab_to(self, control):
        for _ in range(MOST_TABS):
            place = control.evaluate(
                """target => {
                    const now = target.getRootNode().activeElement;
                    if (now === target) return "here";
                    const before = Node.DOCUMENT_POSITION_PRECEDING;
                    return now && now.compareDocumentPosition(target) & before ? "back" : "on";
                }"""
            )
            if place == "here":
                return
            self.page.keyboard.press("Shift+Tab" if place == "back" else "Tab")
        raise AssertionError(f"Tab never reaches {control}.")
