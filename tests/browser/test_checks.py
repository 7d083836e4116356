"""The checks themselves can fail."""

import pytest

from boxgames import Box
from tests.browser.checks import check_axe, layout_faults
from tests.browser.harness import Screen

FAULTS = {
    ".table-frame { height: 120% !important }": "scrolls by",
    ".scores li { overflow: hidden; width: 3em } .scores bdi { white-space: pre }": "is clipped",
    ".table-tools .btn { min-width: 0 !important; width: 20px }": "is only 20.0 by",
    ".scores li { grid-area: 1 / 1 }": '"Ben" overlaps "Ada"',
    ".table-play { translate: 0 3em }": 'spills out of <div class="table-board">',
}


def spoil(page, css):
    return page.locator(".root").evaluate_handle(
        "(root, textContent) => root.appendChild("
        "Object.assign(document.createElement('style'), { textContent }))",
        css,
    )


def test_each_kind_of_layout_fault_is_found(page):
    Screen(page, Box(["Ada", "Ben"], seed=1))
    assert layout_faults(page) == []
    for css, fault in FAULTS.items():
        style = spoil(page, css)
        assert fault in "\n".join(layout_faults(page))
        style.evaluate("style => style.remove()")


def test_axe_sees_into_the_shadow_root_in_the_dark_too(page):
    Screen(page, Box(["Ada", "Ben"], seed=1))
    spoil(page, ".dark .scores bdi { color: #444 }")
    check_axe(page, ["light"])
    with pytest.raises(AssertionError, match="dark: color-contrast"):
        check_axe(page)
