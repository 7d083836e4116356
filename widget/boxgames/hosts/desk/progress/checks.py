"""The exit check: making one, showing it, and taking its answers."""

from ....classroom.checks import (
    BLANK,
    LETTERS,
    Check,
    check_path,
    read_check,
    record_answers,
    save_check,
)
from ....classroom.gradebook import titles
from ....classroom.markup import Html, table, tag
from ....classroom.printouts import Order, printout
from ....classroom.progress.questions import check_on_deck, make_check
from ....classroom.report.sections import scrolling
from ....engine.errors import SetupError
from ....engine.shapes import Json, optional
from .. import printouts
from ..controls import box, button, field, go, row, select
from ..saves import remove
from .visit import Visit


def find_check(visit: Visit) -> Check:
    path = check_path(visit.desk.store.class_folder(visit.class_id), visit.text("check"))
    return read_check(path)


def _checks(visit: Visit) -> Json:
    record = visit.record
    if not record.listed:
        advice = "An exit check needs a saved class. Save your list on the set-up screen first."
        return visit.page("checks", tag("p.pg-box", advice))
    decks = {"": "Those the class has played"} if record.roots else {}
    names = titles(record)
    earlier = [
        [
            button(names[check.id], visit.to("check", check=check.id), "pg-link"),
            ", ".join(question.root.label for question in check.questions),
            _answered(visit, check),
        ]
        for check in reversed(record.checks)
    ]
    listed = scrolling("Checks so far", table([["Check", "Roots", "Answered"], *earlier]))
    return visit.page(
        "checks",
        box(
            "A new exit check",
            tag(
                "p", "Five questions on the roots with the least evidence, in words not yet played."
            ),
            row(
                field("Roots", select("deck", decks | printouts.deck_names(visit.desk))),
                button("Make a check", visit.to("make"), "btn.primary"),
            ),
        ),
        box("Checks so far", listed) if earlier else None,
    )


def _make(visit: Visit) -> Json:
    if not visit.record.listed:
        raise SetupError("An exit check needs a saved class. Save one on the set-up screen.")
    if key := visit.text("deck"):
        check = check_on_deck(visit.record, printouts.find_deck(visit.desk, key))
    else:
        check = make_check(visit.record)
    save_check(visit.record.folder, check)
    return _check(visit.afresh(check=check.id))


def _check(visit: Visit) -> Json:
    check = find_check(visit)

    def to(label: str, verb: str, kind: str = "btn") -> Html:
        return button(label, visit.to(verb, check=check.id), kind)

    roots = ", ".join(question.root.label for question in check.questions)
    return visit.page(
        "checks",
        tag("h3", titles(visit.record)[check.id]),
        tag("p.pg-soft", f"On {roots}. Answered by {_answered(visit, check)}."),
        box(
            "1. Ask",
            row(
                to("Show on the projector", "question", "btn.primary"),
                to("Pupils answer here, in turn", "turn"),
            ),
            row(printouts.paper(), to("Print, with the key", "paper")),
        ),
        box(
            "2. Record",
            row(
                to("Enter results (private)", "entry", "btn.primary"), to("Show the answers", "key")
            ),
        ),
        tag(
            "details",
            tag("summary", "Delete this check"),
            to("Delete it and its answers for good", "discard"),
        ),
    )


def _question(visit: Visit) -> Json:
    check = find_check(visit)
    at = min(max(0, optional(visit.request, "at", int, 0)), len(check.questions) - 1)
    question, last = check.questions[at], at + 1 == len(check.questions)
    pairs = zip(LETTERS, question.choices, strict=True)
    onward = visit.to("check" if last else "question", check=check.id, at=at + 1)
    return visit.page(
        "checks",
        tag(
            "div.pg-box.pg-question",
            tag("h3", f"{at + 1}. {question.text}", id="pg-asked"),
            tag("ul", (tag("li", tag("b", letter), choice) for letter, choice in pairs)),
            row(
                button(
                    "Previous", visit.to("question", check=check.id, at=at - 1), disabled=not at
                ),
                tag("span", f"Question {at + 1} of {len(check.questions)}. Write down its letter."),
                button(
                    "Finish" if last else "Next",
                    onward,
                    "btn.primary",
                    data_focus=True,
                    aria_describedby="pg-asked",
                ),
            ),
        ),
    )


def _key(visit: Visit) -> Json:
    check = find_check(visit)
    rows = []
    for place, q in enumerate(check.questions):
        given = [answers[place] for answers in check.answers.values()]
        right = f"{given.count(q.answer)} of {len(given)}" if given else ""
        rows.append(
            [f"{place + 1}. {q.text}", f"{LETTERS[q.answer]}: {q.choices[q.answer]}", right]
        )
    shown = scrolling("The answers", table([["Question", "Answer", "Right"], *rows]))
    done = button("Done", visit.to("check", check=check.id))
    return visit.page("checks", tag("div.pg-box.pg-large", shown, row(done)))


def _turn(visit: Visit, thanks: str = "") -> Json:
    """One pupil after another at this device. Nobody sees the answers of the one before."""
    check = find_check(visit)
    waiting = {p.id: p.label for p in visit.record.present if p.id not in check.answers}
    done = button("Stop", visit.to("check", check=check.id), data_focus=True)
    if not waiting:
        return visit.pupils_page(tag("p.pg-box", "Everyone has answered."), done)
    questions = (
        tag(
            "fieldset",
            tag("legend", f"{number + 1}. {question.text}"),
            (
                tag(
                    "label.switch",
                    tag("input", type="radio", name=f"q{number}", value=letter),
                    text,
                )
                for letter, text in zip(LETTERS, question.choices, strict=True)
            ),
        )
        for number, question in enumerate(check.questions)
    )
    who = select("pupil", {"": "Choose your name", **waiting}, data_focus="")
    return visit.pupils_page(
        tag(
            "form.pg-box",
            row(field("Your name", who), tag("b", thanks, role="status")),
            questions,
            row(button("Hand in", visit.to("hand-in", check=check.id), "btn.primary"), done),
        ),
    )


def _hand_in(visit: Visit) -> Json:
    check, pupil = find_check(visit), visit.pupil()
    given = "".join(visit.text(f"q{number}") or BLANK for number in range(len(check.questions)))
    if not given.strip(BLANK):
        raise SetupError("Choose your answers first.")
    record_answers(visit.record.folder, check.id, pupil.id, given)
    return _turn(visit, "Handed in. Next pupil, please.")


def _entry(visit: Visit) -> Json:
    check = find_check(visit)
    pupils = visit.record.present
    first = next((pupil for pupil in pupils if pupil.id not in check.answers), None)
    lines = (
        tag(
            "div",
            tag("label", pupil.label, **{"for": f"pg-{pupil.id}"}),
            tag(
                "input",
                id=f"pg-{pupil.id}",
                value=check.letters(pupil.id),
                maxlength=len(check.questions),
                autocomplete="off",
                spellcheck="false",
                data_entry=go(visit.to("answers", check=check.id, pupil=pupil.id)),
                data_focus=pupil is first,
            ),
            tag("output", _mark(check, pupil.id)),
        )
        for pupil in pupils
    )
    advice = (
        f". Type each pupil's {len(check.questions)} letters, with “{BLANK}” for a blank. "
        "Enter skips a pupil who was away. Each row saves itself."
    )
    return visit.page(
        "checks",
        tag(
            "div.pg-box",
            tag("p", "Key: ", tag("b", check.key), advice),
            tag("div.pg-entry", lines),
            row(button("Done", visit.to("check", check=check.id), "btn.primary")),
        ),
    )


def _answers(visit: Visit) -> Json:
    folder, pupil = visit.desk.store.class_folder(visit.class_id), visit.text("pupil")
    check = record_answers(folder, visit.text("check"), pupil, visit.text("answers"))
    return {"mark": _mark(check, pupil)}


def _paper(visit: Visit) -> Json:
    return {"print": printout(["check"], Order(check=find_check(visit)), visit.text("paper"))}


def _discard(visit: Visit) -> Json:
    remove(check_path(visit.desk.store.class_folder(visit.class_id), visit.text("check")))
    return _checks(visit.afresh())


def _mark(check: Check, pupil: str) -> str:
    score = check.score(pupil)
    return "" if score is None else f"{score}/{len(check.questions)}"


def _answered(visit: Visit, check: Check) -> str:
    pupils = visit.record.present
    return f"{sum(pupil.id in check.answers for pupil in pupils)} of {len(pupils)}"


PAGES = {
    "checks": _checks,
    "make": _make,
    "check": _check,
    "question": _question,
    "key": _key,
    "turn": _turn,
    "hand-in": _hand_in,
    "entry": _entry,
    "answers": _answers,
    "paper": _paper,
    "discard": _discard,
}
