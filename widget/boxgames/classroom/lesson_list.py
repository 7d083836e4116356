"""From the entries of a list to its roots: whole words give up theirs, and repeats are dropped."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..engine.errors import quoted
from ..words.morphemes import morphemes
from .reading.entries import MAX_EXAMPLES, Entry
from .reading.lines import Report, most, some_of
from .reading.meanings import agreement
from .reading.spellings import ids_of
from .reading.whole_words import is_english, roots_in
from .roots import MAX_MEANING, Root


def roots_from(entries: Sequence[Entry], report: Report) -> tuple[Root, ...]:
    whole = [_whole_word_roots(entry) for entry in entries]
    vocabulary = most(whole, 0.4)
    roots: dict[object, Root] = {}
    first_lines: dict[object, int] = {}
    words = []
    for entry, found in zip(entries, whole, strict=True):
        if found:
            words.append(entry.forms[0])
            for root in found:
                roots[root.chosen] = _with_examples(roots.get(root.chosen, root), root.examples)
            continue
        root = _root(entry, report)
        key = (frozenset(root.forms), root.morpheme or root.meaning.casefold())
        if vocabulary and not root.morpheme and not root.kind and is_english(root.forms[0]):
            report.skip(entry.line, "we know of no Greek or Latin root in this word")
        elif key in roots:
            report.skip(entry.line, f"it repeats line {first_lines[key]}")
            kept = replace(roots[key], meaning=roots[key].meaning or root.meaning)
            roots[key] = _with_examples(kept, root.examples)
        else:
            roots[key], first_lines[key] = root, entry.line.number
    if words:
        report.notes.append(f"These are whole words, so their roots were used: {some_of(words)}.")
    return tuple(roots.values())


def doubts(roots: Sequence[Root]) -> Iterator[str]:
    """What she should check in these roots."""
    known = morphemes()
    for root in roots:
        if root.choices:
            first, *others = (known[choice].meaning for choice in root.choices)
            yield (
                f"{root.forms[0].upper()} was taken to mean {quoted(first)}, but could also be "
                f"{some_of(others)}. Choose one, or give its meaning."
            )
    differing = [
        f"{root.forms[0].upper()} {quoted(known[root.morpheme].meaning)}"
        for root in roots
        if root.morpheme and root.meaning and not root.choices and not root.chosen
        if not agreement(root.meaning, known[root.morpheme])
    ]
    if differing:
        yield (
            "Your wording is on the card, but check that you mean the same roots as we do: "
            f"{', '.join(differing[:12])}{' and more' * (len(differing) > 12)}."
        )
    if unknown := [root.forms[0] for root in roots if not root.morpheme]:
        yield (
            f"We do not know {some_of(unknown)}. Each still gets a card: your example words "
            "count, and the table rules on any other word."
        )


def _root(entry: Entry, report: Report) -> Root:
    meaning = entry.meaning
    if len(meaning) > MAX_MEANING:
        meaning = meaning[: MAX_MEANING - 1] + "…"
        report.notes.append(f"The meaning on line {entry.line.number} was cut to fit a card.")
    if len(entry.examples) == MAX_EXAMPLES:
        report.notes.append(f"Line {entry.line.number} keeps its first {MAX_EXAMPLES} examples.")
    return Root(entry.forms, meaning, tuple(entry.examples), entry.kind, entry.origin)


def _whole_word_roots(entry: Entry) -> list[Root]:
    if entry.kind or any(map(ids_of, entry.forms)):
        return []
    return [
        Root((form,), examples=(word,), chosen=morpheme.id)
        for word in entry.forms
        for morpheme, form in roots_in(word)
    ]


def _with_examples(root: Root, examples: Sequence[str]) -> Root:
    return replace(root, examples=tuple(dict.fromkeys([*root.examples, *examples]))[:MAX_EXAMPLES])
