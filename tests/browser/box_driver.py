"""Plays BOX through its screen alone, in any host.

    driver = BoxDriver(nb.output(0))    # any locator, or page, that holds one game
    driver.play_to_the_end()            # a low `books` option keeps it short

`by` is "mouse", "touch" (in a context with `has_touch`) or "keyboard". The driver reads the cards
from the page and finds its own words, so it does not depend on the deal.
"""

from math import dist

from playwright.sync_api import expect

from boxgames.words.finder import find_words
from boxgames.words.morphemes import card_for, morphemes

PATIENCE = 30_000
MOST_MOVES = 600
MOST_TABS = 60
DOUBLE_TAP_MS, DOUBLE_TAP_PX = 500, 60
NEXT = ".box :is([data-focus], .box-tray input)"


def _cards(locator):
    """The cards under a locator. A teacher's own root, which the lexicon lacks, is None."""
    ids = locator.locator("[data-card]").evaluate_all("all => all.map(one => one.dataset.card)")
    return [card_for(morphemes()[id_]) if id_ in morphemes() else None for id_ in ids]


def _focused(locator):
    return locator.evaluate("element => element.getRootNode().activeElement === element")


class BoxDriver:
    def __init__(self, scope, by="mouse"):
        self.scope, self.by = scope, by
        self.board = scope.locator(".box")
        self.page = self.board.page
        self.field = self.board.get_by_role("textbox", name="Your word")
        self.words = []
        """The words that it has played."""
        self._tapped = None

    @property
    def step(self):
        """The step on show, as js/src/box/wire.ts names it."""
        shown = self.scope.locator(".box, .recap").first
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
        revision = self.board.get_attribute("data-revision")
        self.use(control)
        unchanged = self.scope.locator(f'.box[data-revision="{revision}"]')
        expect(unchanged).to_have_count(0, timeout=PATIENCE)

    def card(self, slot):
        return self.board.locator(".box-grid .box-face").nth(slot)

    def pick(self, *slots):
        for slot in slots:
            if self.by == "keyboard":
                self._arrow_to(slot)
            self.use(self.card(slot))

    def type(self, word):
        if self.by == "keyboard":
            self._tab_to(self.field)
            self.page.keyboard.type(word)
        else:
            self.field.fill(word)

    def find(self):
        """A word for the card in hand and the grid slots it uses, or None."""
        (own,) = _cards(self.board.locator(".box-hand"))
        grid = {s: card for s, card in enumerate(_cards(self.board.locator(".box-grid"))) if card}
        finds = find_words(own, [*grid.values()], played=self.words) if own else []
        return (finds[0].word, [[*grid][i] for i in finds[0].slots]) if finds else None

    def declare(self, word, slots):
        """WORD! An empty word keeps it secret."""
        self.pick(*slots)
        if word:
            self.type(word)
            self.words.append(word)
        self.move("WORD!")

    def take_step(self):
        """Make one plain move: a true word where there is one, and no challenge."""
        self.scope.locator(f"{NEXT}, .recap").first.wait_for(timeout=PATIENCE)
        step = self.step
        if step in ("think", "claim") and self.field.count():
            found = self.find()
            self.declare(*found) if found else self.move("Pass")
        elif step == "say":
            self.move("I have no word")
        elif step != "over":
            self.move(self.board.locator("[data-focus]").first)

    def play_until(self, reached):
        """Take steps until `reached()`."""
        for _ in range(MOST_MOVES):
            if reached():
                return
            self.take_step()
        raise AssertionError(f"Still at the step {self.step!r} after {MOST_MOVES} moves.")

    def play_to_a_word(self):
        """Play on until the card in hand makes a word, and give what `find` gives."""
        self.play_until(lambda: self.step == "think" and self.field.count() and self.find())
        return self.find()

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

    def _arrow_to(self, slot):
        self._tab_to(self.board.locator('.box-grid .box-face[tabindex="0"]'))
        at = next(other for other in range(8) if _focused(self.card(other)))
        for _ in range(abs(slot - at)):
            self.page.keyboard.press("ArrowRight" if slot > at else "ArrowLeft")
        assert _focused(self.card(slot))
