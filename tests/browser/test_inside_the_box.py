import re

import pytest
from playwright.sync_api import expect

from boxgames import InsideTheBox
from tests.browser.harness import Screen, teams
from tests.browser.inside_the_box_driver import InsideTheBoxDriver

TRIO = ["Ada", "Ben", "Cy"]
PAIRS = {"Red": ["Ada", "Ben"], "Blue": ["Cy", "Di"]}


def test_a_whole_game_and_part_of_each_other_mode_in_jupyterlab(notebook):
    nb = notebook(
        f"from boxgames import InsideTheBox\ngame = InsideTheBox({TRIO}, rounds=2, seed=7)\ngame",
        "InsideTheBox(['Ada', 'Ben'], mode='coop', tokens=4, seed=7)",
        f"InsideTheBox({PAIRS}, mode='teams', seed=7)",
        f"InsideTheBox({PAIRS}, mode='class', seed=7)",
    )
    InsideTheBoxDriver(nb.output(0)).play_to_the_end()
    assert int(nb.run("print(min(game.scores[name] for name in game.winners))")) >= 4
    expect(nb.output(0).locator(".recap")).to_contain_text(nb.run("print(game.winners[0])"))
    for output in (1, 2, 3):
        driver = InsideTheBoxDriver(nb.output(output))
        for _ in range(3):
            driver.take_step()
        expect(driver.board.locator(".itb-clue")).to_have_count(2)


@pytest.mark.parametrize(
    ("by", "players", "mode"), [("keyboard", PAIRS, "class"), ("touch", PAIRS, "teams")]
)
def test_a_whole_game_by_keyboard_alone_and_by_touch_alone(new_page, by, players, mode):
    page = new_page(has_touch=by == "touch", reduced_motion="no-preference")
    game = InsideTheBox(players, mode=mode, rounds=1, seed=3)
    Screen(page, game)
    InsideTheBoxDriver(page, by).play_to_the_end()
    assert max(game.scores.values()) >= 4


def test_the_secret_is_on_the_page_only_while_the_button_is_held(page):
    screen = Screen(page, InsideTheBox(TRIO, seed=7))
    state = screen.match.state
    assert InsideTheBoxDriver(page).peek() == state.storage[state.hunts[0].secret].name
    screen.button("Hold to peek").evaluate(
        "b => ['pointerdown', 'pointerup'].forEach(e => b.dispatchEvent(new PointerEvent(e)))"
    )
    screen.settle()
    expect(page.locator("[data-secret], .itb-peeked p")).to_have_count(0)


def guessing(page, *arguments, **options):
    screen = Screen(page, InsideTheBox(*arguments, seed=7, **options))
    screen.play_until(lambda table: "token" in table["turns"][0]["can"])
    return screen


def spot(page, name):
    return page.locator(f'[role=gridcell][aria-label^="{name}:"]')


def test_pointing_lights_the_cards_touched_and_a_token_takes_two_taps(page):
    screen = guessing(page, TRIO)
    spot(page, "B3 C4").hover()
    expect(page.locator("[data-lit]")).to_have_count(4)
    expect(page.locator(".itb-worth")).to_contain_text("1 point")
    spot(page, "B3 C4").click()
    assert screen.table["board"]["tokens"] == []
    screen.click("Place on B3 C4")
    assert screen.table["board"]["tokens"][0]["spot"] == "B3 C4"
    expect(spot(page, "B3 C4")).to_have_accessible_name(re.compile("Tokens: "))
    expect(page.locator(".itb-chosen, .refusal")).to_have_count(0)

    spot(page, "C3").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(screen.button("sort of")).to_be_focused()


def test_a_player_whose_spot_is_taken_is_told_and_picks_again(page):
    screen = guessing(page, TRIO)
    spot(page, "C3").click()
    other = screen.table["turns"][1]["seat"]
    screen.match.play(other, {"type": "token", "spot": "C3"})
    screen.refresh()
    expect(page.get_by_text(f"{other} already has a token on C3")).to_be_visible()
    expect(screen.button("Place token")).to_be_disabled()


def test_seven_teams_take_at_most_45_keystrokes_and_typing_errors_do_not_count(page):
    screen = guessing(page, teams(7), mode="class")
    expect(page.get_by_placeholder("Type a spot")).to_be_visible()
    page.get_by_placeholder("Type a spot").focus()
    page.keyboard.type("b9\n")
    expect(page.get_by_text("There is no spot “b9”")).to_be_visible()
    page.keyboard.press("Control+a")
    keys = "a3a4l\na1a2l\ne4e5r\nb1c1t\nc5d5b\na3a4l\nd1e1t\n"
    page.keyboard.type(keys)
    screen.settle()
    tokens = screen.table["board"]["tokens"]
    assert len(keys) <= 45
    assert [token["side"] for token in tokens] == list(teams(7))
    assert [token["spot"][:2].lower() for token in tokens] == [key[:2] for key in keys.split()]


def test_a_card_can_be_typed_as_a_team_wrote_it(page):
    screen = guessing(page, teams(3), mode="class")
    package = screen.table["board"]["storage"][7]
    page.get_by_placeholder("Type a spot").focus()
    page.keyboard.type(f"B 3\n4d\n{package['name'].upper()}\n")
    screen.settle()
    assert [token["spot"] for token in screen.table["board"]["tokens"]] == ["B3", "D4", "C2"]


def test_markup_in_a_name_or_comment_stays_text(page):
    Screen(page, InsideTheBox(["<b>Ada</b>", "$x$", "Cy"], first_leader="<b>Ada</b>", seed=7))
    InsideTheBoxDriver(page).lay(comment="<i>$y$</i>")
    expect(page.locator(".itb-clue q")).to_have_text("<i>$y$</i>")
    expect(page.locator(".itb-hand bdi")).to_have_text("<b>Ada</b>")


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_the_leaders_key_prints_on_one_page(page, paper):
    Screen(page, InsideTheBox(PAIRS, mode="class", seed=7)).click("Use a code", "Print the key")
    sheet = page.frame_locator("iframe.boxgames-print").locator("html")
    expect(sheet.locator("td")).to_have_count(25 * 25)
    page.set_content(f"<!doctype html>{sheet.inner_html()}")
    assert len(re.findall(rb"/MediaBox", page.pdf(format=paper))) == 1
