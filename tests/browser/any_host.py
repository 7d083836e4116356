"""One short game of either kind, played through the screen alone, so the same in every host."""

from playwright.sync_api import expect

from . import setup_driver
from .box_driver import BoxDriver
from .inside_the_box_driver import InsideTheBoxDriver
from .setup_driver import resume as resume

NAMES = ("Ada", "Ben", "Cy")
#: Each game's driver, and the options that keep it short.
GAMES = {
    "box": (BoxDriver, {"Books to end a hand": 3}),
    "inside-the-box": (InsideTheBoxDriver, {"End after this many rounds": 2}),
}


class Game:
    """The game on show in `scope`, a page or a notebook's output."""

    def __init__(self, scope, name):
        self.scope = scope
        self.driver = GAMES[name][0](scope)

    def take_steps(self, count):
        for _ in range(count):
            self.driver.take_step()

    def play_to_the_end(self):
        self.driver.play_to_the_end()
        expect(self.scope.locator(".table-prompt")).to_contain_text("game over")

    def position(self):
        """The prompt, the cards and the scores, as text."""
        return self._parts().all_text_contents()

    def expect_position(self, position):
        assert len(position) == 3
        expect(self._parts()).to_have_text(position)

    def _parts(self):
        return self.scope.locator(".table-prompt, .table-board, .table-rail")


def start(scope, name, short=True):
    setup_driver.start_game(scope, name, "standard", NAMES, GAMES[name][1] if short else None)
    return Game(scope, name)


def saved_games(scope):
    return scope.locator(".setup-resume")
