"""Writing an exit check: on the roots with the least evidence, in words not met in play."""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from random import Random

from ...engine.chance import shuffled, stream
from ...engine.errors import SetupError
from ...engine.files import builtin_text
from ...words.cards import Card
from ...words.crude import is_crude, is_delicate
from ...words.decks import standard_deck
from ...words.lexicon import Word, family, lemma, lookup
from ...words.morphemes import Morpheme, card_for, matching, morphemes
from ..checks import LETTERS, MOST_QUESTIONS, Check, Question
from ..reading.meanings import agreement
from .record import Record
from .rule import counting

USUAL_LENGTH = 5
FAMILIAR = 2.8


def make_check(
    record: Record, roots: Sequence[Card] = (), length: int = USUAL_LENGTH, seed: int | None = None
) -> Check:
    """A new check, not yet saved: on these roots, or else on those that the class has met."""
    if not 1 <= length <= MOST_QUESTIONS:
        raise SetupError(f"A check has from 1 to {MOST_QUESTIONS} questions, not {length}.")
    chance = stream(secrets.randbits(52) if seed is None else seed, "check")
    pool = list(
        {card.id: card for card in roots or record.taught.values() or record.roots}.values()
    )
    asked = Counter(question.word for check in record.checks for question in check.questions)
    questions: list[Question] = []
    for root in sorted(shuffled(pool, chance), key=lambda card: _evidence(record, card)):
        met = record.words | {lemma(question.word) for question in questions}
        if question := _question(root, pool, met, asked, chance):
            questions.append(question)
        if len(questions) == length:
            break
    if not questions:
        raise SetupError(
            "There is nothing to ask yet: a check needs roots with words that the class has not "
            "played. Play a game with this class first, or choose a deck."
        )
    return Check(tuple(questions))


def alike(one: str, other: str) -> bool:
    """Whether a pupil could fairly take one meaning for the other."""
    return _agree(one, other) or not _fields(one).isdisjoint(_fields(other))


def _evidence(record: Record, root: Card) -> tuple[int, int, int]:
    """Least first. Among equals, the root asked longest ago, then the one played last."""
    answers = [len(counting(record.history(pupil.id, root.id))) for pupil in record.present]
    asked = [c.made for c in record.checks if any(q.root.id == root.id for q in c.questions)]
    each = round(sum(answers) / max(1, len(answers)))
    return each, max(asked, default=0), -record.seen.get(root.id, 0)


def _question(
    root: Card, pool: Sequence[Card], met: set[str], asked: Counter[str], chance: Random
) -> Question | None:
    fresh = [pair for pair in _words(root) if lemma(pair[0]) not in met]
    if not fresh or not root.meaning:
        return None
    stems = [word.removesuffix("e") for word in met if len(word) > 5]
    stems += [word.removesuffix("e") for word in asked]
    # Best is a word that is not even a relative of one that they know from play.
    word, part = min(
        fresh[:40], key=lambda pair: (asked[pair[0]], any(stem in pair[0] for stem in stems))
    )
    entry = lookup(word)
    true = [root.meaning, *(m.meaning for form in (part, *root.forms) for m in matching(form))]
    true += [piece.meaning for piece in (*entry.parts, *entry.buried)] if entry else []
    definition = entry.definition if entry else ""
    right = _without_giveaway(root.meaning, part)
    choices = [right]
    for other in _rivals(root, pool, chance):
        if _agree(definition, other) or any(alike(other, said) for said in (*true, *choices)):
            continue
        choices.append(other)
        if len(choices) == len(LETTERS):
            mixed = shuffled(choices, chance)
            return Question(root, word, part, mixed, mixed.index(right))
    return None


def _without_giveaway(meaning: str, part: str) -> str:
    """SIGN means "mark, sign", but anyone could pick that."""
    kept = [gloss for gloss in meaning.split(", ") if len(part) < 3 or part[:3] not in gloss]
    return ", ".join(kept) or meaning


def _rivals(root: Card, pool: Sequence[Card], chance: Random) -> Iterator[str]:
    """Wrong choices, the class's own roots first, so that none stands out as never taught."""

    def meanings(cards: Iterable[Card], same_kind: bool) -> Sequence[str]:
        fit = (card for card in cards if (card.kind == root.kind) == same_kind and card.meaning)
        return shuffled(dict.fromkeys(card.meaning for card in fit), chance)

    yield from meanings(pool, same_kind=True)
    yield from meanings(standard_deck(), same_kind=True)
    yield from meanings(map(card_for, morphemes().values()), same_kind=root.kind != "suffix")


@lru_cache(maxsize=512)
def _words(root: Card) -> list[tuple[str, str]]:
    """Words that show the root plainly, each with its spelling there; the clearest first."""
    found = []
    for word in sorted(family(root.id), key=lambda word: _obscurity(word, root)):
        parts = [part.text for part in word.parts if part.id == root.id]
        form = next((form for form in root.forms if parts and parts[0].startswith(form)), "")
        if form and word.settled and word.word.count(form) == len(parts) == 1 and word.word != form:
            found.append((word.word, form))
    for example in () if root.id in morphemes() else root.examples:
        form = max((form for form in root.forms if form in example), key=len, default="")
        if form and not is_crude(example) and not is_delicate(example):
            found.append((example, form))
    return found


def _obscurity(word: Word, root: Card) -> int:
    usual = any(part.id == root.id and part.text.startswith(root.forms[0]) for part in word.parts)
    adverb = any(part.id == "ly.manner" for part in word.parts)
    rarity = (word.zipf < FAMILIAR) + 2 * (word.zipf < FAMILIAR - 1)
    plain = _agree(word.definition, root.meaning)
    flaws = (not usual, not plain, not word.definition, len(word.parts) < 2)
    return sum(flaws) + 2 * adverb + rarity


@lru_cache(maxsize=20_000)
def _agree(one: str, other: str) -> bool:
    same = one.casefold() == other.casefold()
    return same or agreement(one, Morpheme("", "", (), other, "", "")) > 0


@lru_cache(maxsize=4096)
def _fields(meaning: str) -> frozenset[int]:
    words = set(meaning.casefold().replace(",", " ").replace(";", " ").split())
    return frozenset(number for number, group in enumerate(_groups()) if words & group)


@cache
def _groups() -> list[set[str]]:
    lines = builtin_text("fields.txt").splitlines()
    return [set(line.split()) for line in lines if not line.startswith("#")]
