import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import setup_driver

GUIDE = (Path(__file__).parents[2] / "docs/new-game.md").read_text(encoding="utf-8")


def test_the_guides_game_is_set_up_played_undone_and_resumed(notebook):
    nb = notebook(*re.findall(r"^```python\n(.*?)^```", GUIDE, flags=re.DOTALL | re.MULTILINE))
    screen = nb.output(1)
    setup_driver.start_game(screen, "last-straw", names=["Ada", "Ben"])
    for button, left in (("two", 5), ("Undo", 7), ("two", 5), ("one", 4), ("two", 2)):
        setup_driver.button(screen, button).click()
        expect(screen.get_by_text(f"Straws left: {left}")).to_be_visible()
    nb.restart_kernel()
    nb.run_all()
    setup_driver.resume(screen)
    setup_driver.button(screen, "two").click()
    expect(screen.locator(".recap")).to_contain_text("Ben")
