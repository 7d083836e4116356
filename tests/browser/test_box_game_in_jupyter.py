"""BOX, played by clicking in a real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.box_driver import BoxDriver
from tests.browser.checks import check_layout


def test_a_whole_game_with_a_challenge_and_an_overrule(notebook):
    nb = notebook('from boxgames import Box\ngame = Box(["Ada", "Ben"], books=3, seed=7)\ngame')
    driver = BoxDriver(nb.output(0))
    word, slots = driver.play_to_a_word()
    check_layout(nb.page)
    driver.declare("", slots)
    driver.move(driver.board.locator(".box-call"))
    driver.type(word)
    driver.move("Say it")
    driver.move(driver.board.locator(".box-call"))
    verdict = driver.board.locator(".box-verdict")
    expect(verdict).to_contain_text("It counts")
    expect(verdict.locator(".part").first).to_be_visible()
    driver.move("Overrule: it does not count")
    expect(verdict).to_contain_text("The teacher rules that it does not count.")
    check_layout(nb.page)
    driver.move("Carry on")
    assert nb.run("print(game.scores)") == "{'Ada': 0, 'Ben': 0}"

    driver.play_to_the_end()
    assert nb.run("print(max(game.scores.values()))") == "3"
    expect(nb.output(0).locator(".recap")).to_contain_text(nb.run("print(game.winners[0])"))


def test_part_of_each_other_game(notebook):
    nb = notebook(
        'from boxgames import Box\nsolo = Box(["Ada"], mode="solo", seed=7)\nsolo',
        'points = Box(["Ada", "Ben"], points=50, books=1, seed=7)\npoints',
        'teams = Box({"Red": ["Ada"], "Blue": ["Ben"]}, mode="class", seed=7)\nteams',
    )
    solo, points, teams = (BoxDriver(nb.output(cell)) for cell in range(3))

    solo.declare(*solo.play_to_a_word())
    solo.move("Carry on")
    assert nb.run("print(solo.scores)") == "{'Ada': 1}"

    points.play_until(lambda: points.step == "tally")
    expect(points.board).to_contain_text("Last word 10")
    assert int(nb.run("print(max(points.scores.values()))")) >= 12

    found = teams.play_to_a_word()
    teams.move("Pass")
    teams.use(teams.board.locator(".box-teams button").first)
    teams.declare(*found)
    teams.move("Accept")
    assert nb.run("print(sum(teams.scores.values()))") == "1"
