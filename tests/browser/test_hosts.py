"""Play in each of the other notebook hosts, and a notebook read with no kernel."""

import nbformat
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.browser.any_host import Game, resume, saved_games, start
from tests.browser.hosts import jupyter_hub, marimo, voila
from tests.browser.jupyter import Notebook, jupyter_lab, notebook_of

PLAY = "import boxgames\nboxgames.play()"
STORAGE = 'boxgames.InsideTheBox(["Ada", "Ben", "Cy"], seed=7)'


def test_notebook_7_resumes_after_a_kernel_restart(page, tmp_path):
    with jupyter_lab(tmp_path, app="notebook", route="notebooks") as server:
        notebook = server.open(page, PLAY)
        game = start(notebook.output(0), "inside-the-box")
        game.take_steps(4)
        before = game.position()
        notebook.restart_kernel()
        notebook.run_all()
        resume(notebook.output(0))
        game.expect_position(before)
        game.take_steps(2)


def test_two_teachers_on_a_hub_play_at_once_and_keep_their_own_games(new_page, tmp_path):
    with jupyter_hub(tmp_path) as hub:
        notebooks = [hub.open(new_page(), user, PLAY) for user in ("ada", "ben")]
        games = [
            start(notebooks[0].output(0), "box"),
            start(notebooks[1].output(0), "inside-the-box"),
        ]
        for game in games * 3:
            game.take_steps(1)
        for notebook, game in zip(notebooks, games, strict=True):
            before = game.position()
            notebook.run_all()
            expect(saved_games(notebook.output(0))).to_have_count(1)
            resume(notebook.output(0))
            game.expect_position(before)
            assert len(list(notebook.folder.glob("boxgames-data/matches/*"))) == 1


def test_voila(page, watch, tmp_path):
    watch.expected.append("/@fortawesome/")  # two style sheets of Voila's own
    with voila(tmp_path, PLAY) as url:
        page.goto(url)
        game = start(page, "box")
        game.take_steps(4)
        before = game.position()
        page.reload()
        resume(page)
        game.expect_position(before)


def test_marimo_keeps_two_games_apart(page, tmp_path):
    with marimo(tmp_path, STORAGE, STORAGE, "boxgames.play()") as url:
        page.goto(url)
        widgets = page.locator(".boxgames")
        expect(widgets).to_have_count(3, timeout=120_000)
        one, other = (Game(widgets.nth(index), "inside-the-box") for index in (0, 1))
        untouched = other.position()
        one.take_steps(3)
        assert one.position() != untouched == other.position()
        start(widgets.nth(2), "box").take_steps(3)


def test_with_no_kernel_a_notebook_shows_a_picture_and_says_how_to_play(page, lab, watch):
    notebook = notebook_of([f"import boxgames\n{STORAGE}"])
    NotebookClient(notebook, store_widget_state=False).execute()
    picture = page.get_by_role("img", name="To play, open this notebook")

    page.set_content(HTMLExporter(template_name="basic").from_notebook_node(notebook)[0])
    assert page.locator("img").evaluate("async image => (await image.decode(), image.width)") > 300

    nbformat.write(notebook, lab.root / "from-a-colleague.ipynb")
    page.goto(f"{lab.url}/doc/tree/from-a-colleague.ipynb?token={lab.token}")
    Notebook(page)
    expect(picture).to_be_visible()
