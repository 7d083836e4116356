"""Plays Inside the Box from what is on the screen alone, so it works in any host.

driver = Driver(notebook.output(0))     # any page or locator that holds one game
driver.play_to_the_end()                # or driver.move(), one move at a time
Driver(page, by="touch")                # or "keyboard"; touch needs has_touch=True

Each move waits until the screen shows it. Guessers aim near the secret when this screen's
leader has peeked at it, so that a game is short.
"""

import re

from playwright.sync_api import expect

ANY_MOVE = ".itb-desk :is(.itb-peek, .itb-turn, .btn.big)"
MOST_TABS = 60


class Driver:
    def __init__(self, scope, by="mouse", timeout=30_000):
        self.scope, self.by, self.timeout = scope, by, timeout
        self.page = getattr(scope, "page", scope)
        self.secret = None

    def button(self, name):
        return self.scope.get_by_role("button", name=name, exact=True)

    def spot(self, name):
        return self.scope.locator(f'[role=gridcell][aria-label^="{name}:"]')

    @property
    def over(self):
        return self.scope.locator(".recap").count() > 0

    @property
    def can_move(self):
        return self.scope.locator(ANY_MOVE).count() > 0

    def play_to_the_end(self, most_moves=600):
        """Make every move that falls to this screen until the recap, waiting for any bots."""
        for _ in range(most_moves):
            if not self.move():
                return
        raise AssertionError(f"The game was still going after {most_moves} moves.")

    def move(self):
        """Wait for a move and make it. Returns its type, or None once the game is over."""
        ready = self.scope.locator(f"{ANY_MOVE}, .recap").first
        ready.wait_for(timeout=self.timeout)
        kind = ready.get_attribute("class")
        if "itb-peek" in kind:
            if "primary" in kind:
                self.secret = self.peek()
            self.lay_clue()
            return "clue"
        if "itb-turn" in kind:
            self.place(self.free_spot())
            return "token"
        if "btn" in kind:
            opening = ready.inner_text() == "Open the box"
            self._moving(lambda: self.press(ready))
            return "reveal" if opening else "next"
        return None

    def peek(self):
        """Hold the button until the secret shows, and return its cell, such as "B3"."""
        button, shown = self.button("Hold to peek"), self.scope.locator(".itb-peeked p")
        release = self.hold(button)
        cell = re.search(r"[A-E][1-5]$", shown.text_content(timeout=self.timeout))[0]
        release()
        expect(shown).to_have_count(0)
        return cell

    def lay_clue(self, step="sort of", comment=""):
        self.press(self.button(step))
        if comment:
            self.scope.get_by_label("Comment").fill(comment)
        self._moving(lambda: self.press(self.button("Lay clue")))

    def place(self, spot):
        """Choose the spot, then confirm it with a second tap."""
        cell = self.spot(spot)
        if self.by == "keyboard":
            self._walk_to(cell)
        self.press(cell)
        self._moving(lambda: self.press(cell))

    def type_spot(self, keys):
        """In the class game, enter the next team's answer."""
        box = self.scope.get_by_placeholder("Type a spot")
        box.fill(keys)
        self._moving(lambda: box.press("Enter"))

    def free_spot(self):
        """The best spot with no token on it."""

        def promise(label):
            name, points = re.match(r"(.*?): (\d)", label).groups()
            return int(points) if self.secret in name.split() else 0

        free = [label for label in self._labels() if ". Tokens: " not in label]
        return max(free, key=promise).split(":")[0]

    def press(self, control):
        if self.by == "keyboard":
            self._tab_to(control)
            self.page.keyboard.press("Enter")
        elif self.by == "touch":
            control.tap()
        else:
            control.click()

    def hold(self, control):
        """Press and keep pressing. Returns what lets go."""
        if self.by == "keyboard":
            self._tab_to(control)
            self.page.keyboard.down("Space")
            return lambda: self.page.keyboard.up("Space")
        if self.by == "mouse":
            control.hover()
            self.page.mouse.down()
            return self.page.mouse.up
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        device = self.page.context.new_cdp_session(self.page)
        device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})

        def lift():
            device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            device.detach()

        return lift

    def _labels(self):
        cells = self.scope.locator("[role=gridcell]")
        return cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel)")

    def _moving(self, act):
        """Do `act`, then wait for its announcement, which is a new element for each revision."""
        announcement = self.scope.locator(".table-frame > [aria-live] > p").first.element_handle()
        act()
        announcement.wait_for_element_state("hidden", timeout=self.timeout)

    def _tab_to(self, control):
        behind = """control => {
            const focused = control.getRootNode().activeElement;
            return focused === control ? null : !!(focused?.compareDocumentPosition(control) & 2);
        }"""
        for _ in range(MOST_TABS):
            back = control.evaluate(behind)
            if back is None:
                return
            self.page.keyboard.press("Shift+Tab" if back else "Tab")
        raise AssertionError(f"The Tab key never reached {control}.")

    def _walk_to(self, cell):
        place = "cell => [cell, cell.parentNode].map(e => [...e.parentNode.children].indexOf(e))"
        current = self.scope.locator('[role=gridcell][tabindex="0"]')
        self._tab_to(current)
        (x, y), (to_x, to_y) = current.evaluate(place), cell.evaluate(place)
        arrows = {"Left": x - to_x, "Right": to_x - x, "Up": y - to_y, "Down": to_y - y}
        for arrow, presses in arrows.items():
            for _ in range(presses):
                self.page.keyboard.press(f"Arrow{arrow}")
