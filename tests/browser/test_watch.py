"""The watch that every browser test relies on must be able to fail."""

import pytest

BROKEN = """
import anywidget

class Broken(anywidget.AnyWidget):
    _esm = '''export default { render({ el }) {
        el.textContent = "drawn";
        console.error("a broken widget");
    } }'''

Broken()
"""


def test_a_widgets_console_error_is_a_fault(notebook, watch):
    notebook(BROKEN).output(0).get_by_text("drawn").wait_for()
    with pytest.raises(AssertionError, match="a broken widget"):
        watch.check()
    watch.expected.append("a broken widget")


def test_an_outside_request_is_a_fault(page, watch):
    page.route("https://outside.invalid/*", lambda route: route.fulfill(body="mock"))
    page.goto("https://outside.invalid/font")
    with pytest.raises(AssertionError, match="outside request"):
        watch.check()
    watch.expected.append("outside.invalid")
