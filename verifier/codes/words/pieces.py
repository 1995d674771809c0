"""An instruction's words, numbers and signs, before any phrase is looked up."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from padcheck.schemas.geometry import Cell
from padcheck.schemas.words import Word, words_of
from padcheck.verifier.codes.languages import DOWN, LEFT, RIGHT, UP, Language
from padcheck.verifier.codes.words.tokens import Token

QUOTES = "\"'“”„‘’‚«»`´"
Table = Mapping[str, tuple[str, Any]]

# Several of the reader's words that are one thing in an instruction.
_COMPOUND = (
    rf"(?<![\w.])[{QUOTES}](?P<SIGN>[^\w\s{QUOTES}]{{1,3}}|[ _]|[,;] | [-/|] )[{QUOTES}](?!\w)"
    r"|\((?P<BRACKETED>[-/\\,;.|_+])\)"
    r"|(?P<SMILEY>(?<!\S)(?:[:;]-?[)D](?!\w)|\^\^|<3(?=\W*$)))"
    r"|(?P<ELLIPSIS>\.(?: ?\.)+|[…⋯]+)"
    r"|(?P<UNKNOWN>[csCS][0-9]{1,2}[rzRZ][0-9]{1,2}|[0-9]{1,3}\.[0-9]{1,3})"
    r"|(?P<ORDINAL>[0-9]{1,2})(?i:st|nd|rd|th|te[nr]?)\b"
    r"|(?P<WORD>(?i:l2r|r2l))"
    r"|(?P<NOISE>\*\*|#(?= ?[0-9])|^##+)"  # Any other # may stand for "number of".
    r"|(?P<SYMBOL>-?->|=>)"
)
# Faces, hearts and applause. Any other emoji may name a colour or a direction.
_CHEER = "[\U0001f600-\U0001f642\U0001f917\U0001f929\U0001f970\U0001f973☺✌✨❤\ufe0f👍👏🙏🎉🍀]"
_FOLDED = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_SYMBOLS: dict[str, tuple[str, Any]] = {
    **dict.fromkeys("-–", ("DASH", "-")),
    **dict.fromkeys(["->", "-->", "=>", "→", ">"], ("ARROW", None)),
    **dict.fromkeys(".!?", ("STOP", None)),
    **dict.fromkeys("([", ("OPEN", None)),
    **dict.fromkeys(")]", ("CLOSE", None)),
    "•": ("NOISE", None),
    ";": ("STOP", ";"),
    ",": ("COMMA", ","),
    ":": ("COLON", None),
    "=": ("COLON", None),
    "/": ("SLASH", "/"),
    "|": ("SLASH", "|"),
    "+": ("AND", "+"),
    "&": ("AND", None),
    "↓": ("HEADING", DOWN),
    "↑": ("HEADING", UP),
    "←": ("HEADING", LEFT),
    "➡": ("HEADING", RIGHT),
}


def fold(words: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", words.lower().translate(_FOLDED)))


def is_quoted(text: str, start: int, end: int) -> bool:
    return start > 0 and text[start - 1] in QUOTES and bool(re.match(rf"[{QUOTES}](?!\w)", text[end : end + 2]))


def pieces_of(text: str, language: Language, table: Table) -> Iterator[Token]:
    """Without the fillers, the quotes and the hyphens inside words."""
    word = ""
    for piece in _cut(text):
        kind, value, start, end = piece[:4]
        before = text[start - 1 : start]
        noun = table.get(word, ("",))[0]
        if kind == "WORD":
            is_suffix = (
                value in ("s", "re", "ve", "ll", "d")
                and bool(re.search(r"\w['’]$", text[:start]))
                and f"{word} {value}" not in table
            )
            is_label = len(value) == 1 and noun in ("AXIS", "AXES", "BOX")  # as in "row A"
            word = value
            if value in language.fillers and (before.isdecimal() or is_quoted(text, start, end)):
                is_label = True
            if is_suffix or (value in language.fillers and not is_label):
                continue
            yield piece._replace(kind="UNKNOWN") if is_label and value in ("a", "i") else piece
            continue
        if kind == "SYMBOL":
            if value in QUOTES or (text[start] == "-" == value and _is_hyphen(text, start, noun, table)):
                continue
            kind, value = _SYMBOLS.get(value, ("UNKNOWN", None))
        elif kind == "NUMBER":
            kind, value = (kind, int(value)) if len(value) < 4 else ("SAMPLE" if before == "(" else "FIGURES", value)
        elif kind == "SMILEY" and value == "<3" and noun in ("DIGIT", "DIGITS"):
            kind = "UNKNOWN"
        word = ""
        if kind != "SMILEY":
            yield Token(kind, value, start, end)


def _cut(text: str) -> Iterator[Token]:
    end = 0
    for word in words_of(text):
        if word.start < end:
            continue
        if "\n" in text[end : word.start]:
            place = text.index("\n", end)
            yield Token("STOP", None, place, place + 1)
        match = re.compile(_COMPOUND).match(text, word.start)
        if match and match.end() >= word.end:
            kind, end = match.lastgroup or "", match.end()
            value = int(match[kind]) if kind == "ORDINAL" else match[kind].lower()
            yield Token("SIGN" if kind == "BRACKETED" else kind, value, word.start, end)
        else:
            end = word.end
            yield from _parts(word)


def _parts(word: Word) -> Iterator[Token]:
    """The tables spell "don't" as "don t" and "e.g." as "e g"."""
    text, start, end = word
    if match := re.fullmatch(r"[rz](\d\d?)[cs](\d\d?)|(\d\d?) ?x ?(\d\d?)", text):
        yield Token("CELL" if match[1] else "SIZE", Cell(*map(int, filter(None, match.groups()))), start, end)
    elif not text[0].isalnum():
        yield Token("SMILEY" if re.fullmatch(_CHEER, text) else "SYMBOL", text, start, end)
    else:
        for part in re.finditer(r"\d+|[^\W\d_]+|[^']", text):
            kind = "NUMBER" if part[0].isdecimal() else "WORD" if part[0].isalpha() else "SYMBOL"
            yield Token(kind, part[0].translate(_FOLDED), start + part.start(), start + part.end())


def _is_hyphen(text: str, place: int, noun: str, table: Table) -> bool:
    """Whether it joins a word, as in "top-left" and "row-5", but not in "row 1-row 3" or "r1c1-r1c5"."""
    before, rest = text[place - 1 : place], re.split(r"\W", text[place + 1 : place + 13])[0]
    if rest[:1].isdecimal():
        return before.isalpha() and noun == "AXIS"
    starts_line = before.isdecimal() and table.get(fold(rest), ("",))[0] in ("AXIS", "AXES")
    return before.isalnum() and rest[:1].isalpha() and not rest[1:2].isdecimal() and not starts_line
