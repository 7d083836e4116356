"""Plays a mix of cards and adjusts it, until it is playable and keeps to its lesson."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from .hands import HANDS, Figures, Vocabulary, figures, play_hands, trial_hands
from .mixing import USUAL_SIZE, Mix

GOOD = Figures(playable=0.76, on_lesson=0.66)
"""Short trials stop here."""
SAFE = Figures(playable=0.72, on_lesson=0.62)
"""A finished deck aims for this, so that other shuffles also reach 70% and 60%."""
AIM_PLAYABLE = 0.727
HOPELESS = 0.44
"""From further off the lesson than this, no mix gets there."""

ROUNDS, TRIAL_HANDS, RATE = 20, 20, 2.2
RESCUES = 10
FINE_ROUNDS, FINE_HANDS = 80, 50
CHECKS = (20, 40, 56, 68, 80)
"""The fine rounds after which the deck is tested."""
SMOOTHING = 0.12
"""Each fine round jolts the mix, so the deck is taken from a running average."""
FIRST_CAP, CAP_STEP, LAST_CAP = 0.06, 0.012, 0.25
"""The share of the deck that one card may take. It rises only while the figures fall short."""


@dataclass
class Tuning:
    mix: Mix
    known: Vocabulary
    lesson: frozenset[str]
    off_lesson: float = 0.3
    """The worth of a word that is off the lesson. It rises while too many draws make no word."""

    def __post_init__(self) -> None:
        self._limit(FIRST_CAP)

    def rough_out(self, plenty: float) -> None:
        """Short trials, which are enough for most lessons. Less is asked if `plenty` is under 1."""
        cap, on_lesson = FIRST_CAP, GOOD.on_lesson * plenty * plenty
        for seed in range(1, ROUNDS + 1):
            hands = trial_hands(self.mix.deck(), self.known, TRIAL_HANDS + 2 * seed, seed)
            found = figures(hands, self.lesson)
            if found.playable >= GOOD.playable and found.on_lesson >= on_lesson:
                return
            aim = AIM_PLAYABLE + min(0.1, max(0, found.on_lesson - on_lesson))
            self.off_lesson = min(1, max(-0.5, self.off_lesson + 3 * (aim - found.playable)))
            self.mix.learn(hands, RATE, self.lesson, self.off_lesson)
            stuck = self.off_lesson == 1 and found.playable < SAFE.playable
            if stuck or found.on_lesson < on_lesson:
                cap = min(cap + CAP_STEP, LAST_CAP)
                self._limit(cap)

    def finish(self, reliable: Mapping[str, float]) -> list[str]:
        """A playable deck comes first: while it falls short, `reliable` cards take more of it."""
        for rescue in range(RESCUES):
            found = self._test(self.mix.deck())
            if found.playable >= SAFE.playable:
                break
            hands = trial_hands(self.mix.deck(), self.known, HANDS, rescue)
            worth = min(1, self.off_lesson + 0.15 * (rescue + 1))
            self.mix.learn(hands, RATE / 3, self.lesson, worth)
            self.mix.blend(reliable, 0.01 * rescue * rescue)
            if rescue > 2:
                self.mix.grow(1.1)
        strays = HOPELESS < found.on_lesson < SAFE.on_lesson
        return self._strive(found.on_lesson) if strays else self.mix.deck()

    def _strive(self, best: float) -> list[str]:
        """Long trials of a larger, freer mix. The deck changes only for a better one."""
        mix, once = self.mix, self.known.once
        deck = mix.deck()
        mix.grow(2)
        mix.fewest = dict.fromkeys(mix.fewest, 1)
        mix.most = dict.fromkeys(mix.most, mix.size * LAST_CAP)
        words_with_lesson = {
            card: sum((once[card] & once[root]).bit_count() for root in self.lesson - {card})
            for card in mix.weights
        }
        mix.blend(words_with_lesson, 0.25)
        average = replace(mix)
        for seed in range(1, FINE_ROUNDS + 1):
            rate = 1.2 - 0.6 * seed / FINE_ROUNDS
            hands = trial_hands(mix.deck(), self.known, FINE_HANDS, ROUNDS + seed)
            self.off_lesson += 3 * rate * (AIM_PLAYABLE - figures(hands).playable)
            mix.refine(hands, rate, self.lesson, self.off_lesson)
            average.blend(mix.weights, SMOOTHING)
            if seed in CHECKS:
                found = self._test(average.deck())
                if found.playable >= SAFE.playable and found.on_lesson > best:
                    deck, best = average.deck(), found.on_lesson
                if best >= SAFE.on_lesson:
                    break
        return deck

    def _test(self, deck: list[str]) -> Figures:
        """The figures that the preview will show. A narrow pass must stand up to more hands."""
        hands = play_hands(deck, self.known, HANDS, seed=0)
        found = figures(hands, self.lesson)
        if not SAFE.playable <= found.playable < SAFE.playable + 0.02:
            return found
        return figures(hands + trial_hands(deck, self.known, 2 * HANDS, seed=-1), self.lesson)

    def _limit(self, cap: float) -> None:
        """No card takes more than `cap` of the deck, or has many more copies than words."""
        per_word = cap / FIRST_CAP / USUAL_SIZE
        self.mix.most = {
            card: self.mix.size * min(cap, per_word * (self.known.once[card].bit_count() + 0.5))
            for card in self.mix.weights
        }
