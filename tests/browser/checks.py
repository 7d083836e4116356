"""Checks that any screen must pass. Each takes a page that shows one game."""

from pathlib import Path

HERE = Path(__file__).parent
AXE = HERE.parents[1] / "node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
CONTRAST = ["color-contrast", "link-in-text-block"]

CELL = (950, 520)
PROJECTORS = [(1024, 768), (1366, 768), (1920, 1080)]
PHONE = (360, 640)
ZOOMED = (683, 384)
SIZES = [CELL, *PROJECTORS, PHONE, ZOOMED]

SETTLE = """async root => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    for (const motion of root.getRootNode().getAnimations()) {
        if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
    }
}"""


def _settled(page):
    root = page.locator(".boxgames .root").first
    root.evaluate(SETTLE)
    return root


def layout_faults(page):
    return _settled(page).evaluate((HERE / "layout.js").read_text(encoding="utf-8"))


def check_layout(page, sizes=None, shots=None):
    """No scrolling, no overlapping or clipped text, and no target under 24 px.

    It checks the page as it is, or at each of `sizes`. A dialog, an element marked `data-scrolls`
    and a screen under 700 px wide may scroll down. `shots` is a path to save pictures beside:
    "/tmp/reveal" gives /tmp/reveal-1024x768.png.
    """
    before = page.viewport_size
    faults = []
    for width, height in sizes or [(before["width"], before["height"])]:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {fault}" for fault in layout_faults(page)]
        if shots:
            page.screenshot(path=f"{shots}-{width}x{height}.png", full_page=True)
    page.set_viewport_size(before)
    assert not faults, "\n".join(faults)


def check_axe(page, schemes=("light", "dark")):
    """axe finds nothing against WCAG 2.2 AA in the game, in each colour scheme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    faults = []
    for scheme in schemes:
        # A scheme changes only colours, so the other rules need run just once.
        rules = WCAG if scheme == schemes[0] else CONTRAST
        page.emulate_media(color_scheme=scheme)
        # axe passes over any text on a gradient, so the table's faint grain comes off.
        _settled(page).locator(".screen").evaluate("screen => screen.style.background = 'none'")
        found = page.evaluate(
            "runOnly => axe.run('.boxgames', {runOnly, resultTypes: ['violations']})"
            ".then(results => results.violations)",
            rules,
        )
        faults += [
            f"{scheme}: {rule['id']}: {node['html'][:150]}\n{node['failureSummary']}"
            for rule in found
            for node in rule["nodes"]
        ]
    page.emulate_media(color_scheme="null")
    _settled(page).locator(".screen").evaluate("screen => screen.style.background = ''")
    assert not faults, "\n".join(faults)
