"""Works the set-up screen as a teacher would. `scope` is a page, or a notebook's output."""

from playwright.sync_api import expect

LOADING = 120_000
"""Milliseconds to wait for an answer, since Python may still be on its way."""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def settled(scope):
    """Wait until the teams and any deck on show are those of her latest choices."""
    expect(scope.locator(".setup")).to_be_visible(timeout=LOADING)
    expect(scope.locator(".setup[aria-busy=true], .setup [aria-busy=true]")).to_have_count(
        0, timeout=LOADING
    )


def choose(scope, game, mode=None, names=()):
    """`game` and `mode` are as in Python: "inside-the-box", "class". None of it needs Python."""
    scope.locator(f"[data-game='{game}'] [aria-pressed]").click(timeout=LOADING)
    scope.get_by_role("textbox", name="Names", exact=True).fill("\n".join(names))
    if mode:
        scope.locator(f"[data-mode='{mode}']").click()


def set_options(scope, options):
    """`options` maps each label to True, False or a number."""
    scope.get_by_role("button", name="Options").click()
    for label, value in options.items():
        field = scope.get_by_label(label)
        field.set_checked(value) if isinstance(value, bool) else field.fill(str(value))
    button(scope, "Done").click()


def paste_roots(scope, text):
    """Stop at the preview, where "Save and use" goes on."""
    button(scope, "Choose cards").click()
    scope.get_by_label("Paste this week").fill(text)
    button(scope, "Read my list").click()
    expect(button(scope, "Save and use")).to_be_visible(timeout=LOADING)
    settled(scope)


def start(scope):
    button(scope, "Start").click()
    _wait_for_table(scope)


def start_game(scope, game, mode=None, names=(), options=None):
    choose(scope, game, mode, names)
    if options:
        set_options(scope, options)
    start(scope)


def resume(scope):
    """Go back to the unfinished game that was played last."""
    scope.locator(".setup-resume").first.click(timeout=LOADING)
    _wait_for_table(scope)


def _wait_for_table(scope):
    expect(scope.locator(".table-board")).to_be_visible(timeout=LOADING)
