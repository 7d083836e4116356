"""Reads the etymologies of Webster's 1913 dictionary (GCIDE). No text is kept."""

import gzip
import re
from collections.abc import Container, Iterator
from pathlib import Path

from .history import CLASSICAL, History

DICTIONARY = Path("/usr/share/dictd/gcide.dict.dz")

_LANGUAGES = {
    "Latin": "L. LL. NL. Lat.",
    "Greek": "Gr. NGr.",
    "French": "F. OF. Fr. Pr. Norm.",
    "Italian": "It.",
    "Spanish": "Sp.",
    "Portuguese": "Pg.",
    "Middle English": "OE. ME.",
    "Old English": "AS.",
    "Old Norse": "Icel.",
    "Dutch": "D. OD.",
    "German": "G. OHG. MHG. LG.",
    "Arabic": "Ar.",
    "Persian": "Per.",
    "Hebrew": "Heb.",
    "Sanskrit": "Skr.",
    "Hindi": "Hind.",
    "Celtic": "W. Ir. Gael. Armor.",
    "Scandinavian": "Sw. Dan. Norw.",
    "Gothic": "Goth.",
    "English": "E.",
}
_MARKS = {mark: language for language, marks in _LANGUAGES.items() for mark in marks.split()}
_HEAD = re.compile(r"^([A-Z][a-z]+) \\[^\\]+\\(.*(?:\n {1,3}\S.*)*)", re.MULTILINE)
_BRACKETS = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]")
_NOT_HISTORY = re.compile(r"imp\.|p\. p|pl\. |[Cc]ompar|1913|Obs|R\.|Written|PJC|WordNet|Colloq")
_COGNATES = re.compile(
    r"\([^()]*\b(?:cf\.|akin)[^()]*\)"
    r"|\b(?:[Aa]kin to|[Cc]f\.|[Pp]erh(?:\.|aps)|allied to|confused|influenced|not fr)"
    r".*?(?=\bSee\b|$)"
)
_BEFORE_A_TERM = ("fr.", "from", "From", "Fr.", "+", ";", ":", "of", "pref.", "Pref.")
_SENSE = re.compile(r"\b(?:i[nmlr])-?\}?,? (not|in|into|on|upon|against)\b", re.IGNORECASE)


def etymologies(english: Container[str]) -> Iterator[tuple[str, History]]:
    """A history for each entry, in the dictionary's order: empty if the entry gives none."""
    text = gzip.decompress(DICTIONARY.read_bytes()).decode("utf-8", "replace")
    for head in _HEAD.finditer(text):
        opening = re.split(r"\n   (?:1\.|\(a\))", head[2])[0]
        opening = re.sub(r"^\s*\([^()]*\)", "", " ".join(opening.split()))
        found = (m[1] for m in _BRACKETS.finditer(opening) if len(m[1]) > 6 or m[1] == "L.")
        etymology = next((e for e in found if not _NOT_HISTORY.match(e)), "")
        if "[Obs.]" not in opening:
            yield head[1].lower(), _read(head[1].lower(), etymology, english)


def _read(word: str, etymology: str, english: Container[str]) -> History:
    history = History()
    text = re.sub(r"\[(ae|oe|th)\]", r"\1", etymology)
    text = re.sub(r"\[\W?([a-z])(?:\W|um|cir|mac)?\]", r"\1", text)
    text = re.sub(r"[`'^~\"*]", "", text)
    if sense := _SENSE.search(text):
        history.affixes.append("in not" if sense[1] == "not" else "in into")
    if re.match(r"Cf\. (F|OF|L|LL)\. ", text):
        text = text[4:]
    text, _, references = _COGNATES.sub(" ", text).partition("See ")
    history.kin = [name.lower() for name in re.findall(r"\{([A-Za-z]+)\}", references + text)]
    history.affixes += [name.lower() for name in re.findall(r"\{([A-Za-z]+)-\}", references)]
    language, expected, previous, last = "English", True, "", ""
    for token in re.findall(r"[A-Za-z-]+\.?|[+;:,?]", re.sub(r"\{.*?\}", "?", text)):
        term = token.rstrip(".").lower()
        if token in _MARKS:
            language, expected = _MARKS[token], True
            if language in CLASSICAL:
                history.ancestors.append((language, ""))
        elif token in _BEFORE_A_TERM:
            expected = True
            if token == "+":
                history.affixes.append(last)
        elif token == "?":
            expected = False
        elif token != "," and not (expected and term in ("the", "p", "pr", "an", "dim", "prob")):
            if term.endswith("-") or term.startswith("-"):
                history.affixes.append(term.strip("-"))
            elif expected and language == "English":
                history.bases += [term] if term in english and term != word else []
            elif expected or (previous == "," and term not in english):
                history.ancestors.append((language, _greek(term) if language == "Greek" else term))
            elif language in CLASSICAL:
                history.glosses.append(term)
            last = term.strip("-") if expected else last
            expected = False
        previous = token
    return history


def _greek(term: str) -> str:
    """The dictionary types Greek with h for eta, w for omega, q for theta and c for xi."""
    term = re.sub("(?<![ctp])h", "e", term).replace("w", "o").replace("q", "th")
    return re.sub("c(?!h)", "x", term)
