"""What the table sees of BOX. The deck's order and the face-down books are in no view."""

from functools import cache

from ...engine.files import builtin_rows
from ...engine.game import listed
from ...engine.shapes import Json
from ...words.cards import Card
from . import books, hands
from .state import Play, State
from .words import word_sum


def board(state: State) -> Json:
    options = state.setup.options
    counting = state.for_points and state.step in ("tally", "over")
    return {
        "step": state.step,
        "final": state.step == "tally" and not hands.has_next_hand(state),
        "hand": state.hand,
        "round": state.rounds + (state.step not in ("tally", "over")),
        "rounds": options["rounds"],
        "player": state.player,
        "waiting": list(state.waiting),
        "grid": [_card(state, card) if card else None for card in state.grid],
        "drawn": _card(state, state.drawn) if state.drawn else None,
        "deck": len(state.deck),
        "pile": {
            "top": _card(state, state.pile[-1]) if state.pile else None,
            "count": len(state.pile),
        },
        "holdings": [
            {
                "seat": seat,
                "books": len(state.books[seat]),
                "wilds": state.wilds[seat],
                "lost_turns": state.lost_turns[seat],
            }
            for seat in state.seats
        ],
        "book": _shown(state, state.play) if state.play else None,
        "last_book": _last(state, state.last) if state.last and not state.play else None,
        "tally": [_tally(state, seat) for seat in state.seats] if counting else None,
        "books_to_win": options["books"],
        "points_to_win": options["points"],
        "always_say": books.must_say(state),
        "meanings": options["meanings"],
        "draws": state.draws,
        "words": list(state.words),
    }


def prompt(state: State) -> str:
    card = state.drawn.label if state.drawn else ""
    seat = state.play.seat if state.play else state.player
    others = listed(state.waiting) if len(state.waiting) <= 2 else "Everyone else"
    pile = ", or make a word with the top of the pile" if state.pile else ""
    return {
        "draw": f"{seat}: draw a card{pile}.",
        "think": f"{seat}: join {card} with cards from the grid to make a word, or pass.",
        "claim": f"Can another team use {card}? {''.join(state.waiting[:1])} has first claim.",
        "shown": f"{others}: accept the book, or call SAYWORD! to hear the word.",
        "say": f"{seat}: say your word, or concede.",
        "said": f"{others}: accept the word, or call THAT'S NOT A WORD!",
        "mend": f"{seat}: check the spelling. Did you mean one of these?",
        "ruling": "The table decides: is every card's root really in this word?",
        "ruled": "Read the ruling, then carry on.",
        "tally": "The hand is over. Count the points, then carry on.",
    }.get(state.step, "")


def _card(state: State, card: Card) -> Json:
    return {
        "id": card.id,
        "kind": card.kind,
        "forms": list(card.forms),
        "meaning": card.meaning,
        "origin": card.origin,
        "value": card.value,
        "cognate": _cognates().get(card.id, ""),
        "look_alike": any(
            other.forms[0] == card.forms[0] and other.id != card.id for other in state.setup.cards
        ),
    }


@cache
def _cognates() -> dict[str, str]:
    return {row["id"]: row["spanish"] for row in builtin_rows("cognates.tsv")}


def _shown(state: State, play: Play) -> Json:
    verdict = play.verdict
    return {
        "seat": play.seat,
        "cards": [_card(state, card) for card in play.book.cards],
        "slots": list(play.slots),
        "wild": play.book.wild,
        "word": play.book.word,
        "asker": play.asker,
        "challenger": play.challenger,
        "verdict": verdict
        and {
            "word": play.book.word or "",
            "answer": verdict.answer,
            "by": verdict.by,
            "reason": verdict.reason,
            "parts": [dict(part) for part in verdict.parts],
            "definition": verdict.definition,
            "suggestions": list(verdict.suggestions) if state.step == "mend" else [],
        },
        "consequence": books.consequence(state) if state.step == "ruled" else "",
    }


def _last(state: State, play: Play) -> Json:
    cards = [_card(state, card) for card in play.book.cards]
    return {"seat": play.seat, "cards": cards, "word": word_sum(play.book)}


def _tally(state: State, seat: str) -> Json:
    return {
        "seat": seat,
        "books": [
            {
                "cards": [card.label for card in book.cards],
                "word": book.word,
                "wild": book.wild,
                "points": book.points,
            }
            for book in state.books[seat]
        ],
        "bonus": hands.bonus(state, seat),
        "points": hands.hand_points(state, seat),
    }
