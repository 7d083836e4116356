"""HTML in which text is escaped unless it was made here."""

from collections.abc import Iterable, Sequence
from html import escape

from ..engine.files import builtin_text

_EMPTY_TAGS = ("input", "meta", "br")


class Html(str):
    """Markup that is safe as it stands."""


Content = str | int | None | Iterable["Content"]


def join(*content: Content) -> Html:
    return Html("".join(map(_markup, content)))


def tag(name: str, /, *content: Content, **attributes: str | int | None) -> Html:
    """`tag("p.soft", "Text", aria_label="…")`. An attribute that is None or False is left out."""
    name, *classes = name.split(".")
    given = {"class": " ".join(classes) or None, **attributes}
    opening = name + "".join(
        f' {key.replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for key, value in given.items()
        if value is not None and value is not False
    )
    return Html(f"<{opening}>" if name in _EMPTY_TAGS else f"<{opening}>{join(*content)}</{name}>")


def table(rows: Sequence[Sequence[Content]], kind: str = "table") -> Html:
    """The first row and the first column are headings."""
    head, *body = rows
    return tag(
        kind,
        tag("thead", tag("tr", (tag("th", cell, scope="col") for cell in head))),
        tag("tbody", map(_row, body)),
    )


def style(*sheets: str) -> Html:
    return tag("style", (Html(builtin_text(f"styles/{sheet}.css")) for sheet in sheets))


def document(title: str, head: Content, *body: Content) -> Html:
    """A whole page that needs no other file."""
    viewport = tag("meta", name="viewport", content="width=device-width,initial-scale=1")
    top = tag("head", tag("meta", charset="utf-8"), viewport, tag("title", title), head)
    return join(Html("<!doctype html>"), tag("html", top, tag("body", *body), lang="en"))


def _row(cells: Sequence[Content]) -> Html:
    rest = "".join([f"<td>{_markup(cell)}</td>" for cell in cells[1:]])
    return Html(f'<tr><th scope="row">{_markup(cells[0])}</th>{rest}</tr>')


def _markup(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str | int):
        return escape(str(content))
    return "" if content is None else "".join(map(_markup, content))
