"""An instruction's words, looked up in a vocabulary and made into tokens."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.reading.words import words_of
from padcheck.verifier.codes.plan import Filter, Setting
from padcheck.verifier.codes.words.tokens import Token, fact_of
from padcheck.verifier.codes.words.vocabulary import vocabulary_of

_PLAIN = str.maketrans("“”„«»‘’‚`´×⋯…", '"' * 5 + "'" * 5 + "x\0\0")
# What the reader of words cuts in another way, or knows by no kind.
_SHAPES = (
    r"""(?<![\w.])["'](?P<SIGN>[^\w\s"']{1,3}|[ _]|[,;] | [-/|] )["'](?!\w)|\((?P<BRACKETED>[-/\\,;.|_+])\)"""
    r"|(?P<DOTS>\.(?: ?\.)+|\0+)|(?P<UNKNOWN>[cs]\d\d?[rz]\d\d?|\d{1,3}\.\d{1,3}|(?<=\d)[ai]\b)"
    r"|(?P<CELL>[rz]\d\d?[cs]\d\d?)|(?P<SIZE>\d\d? ?x ?\d\d?)|(?P<ORDINAL>\d\d?)(?:st|nd|rd|th|te[nr]?)\b"
    r"|(?P<FIGURES>\d{4,})|(?P<NUMBER>\d{1,3})(?:'s\b)?|(?P<SYMBOL>-?->|=>|l2r|r2l)"
    r"|(?P<JOINT>(?<=[^\W\d])-(?=\d)|(?<=\d)-(?=[^\W\d]{2}))"
    r"""|(?P<DROPPED>(?<=[^\W\d])-(?=[^\W\d](?!\d))|(?<=\w)'s\b|["']|\*\*|#(?= ?\d)|^##+"""
    r"|(?<!\S)(?:[:;]-?[)d](?!\w)|\^\^|(?<!digits )(?<!digit )<3(?=\W*$)))"
)
_SAMPLE = (
    r"""[\s:,=("']{0,6}([A-Z]{4}[A-Z/,-]*|abc[a-z/,-]*"""
    r"|[0-9xX#*][0-9xX#*/,;.:|_+-]*(?: [0-9xX/|-]+(?!\w| [^\W\d]))*)(?<![.,;:])"
)
# Bullets, faces, hearts and applause. Any other emoji may name a colour or a direction.
_CHEERS = {*"•🤗🤩🥰🥳☺✌✨❤\ufe0f👍👏🙏🎉🍀", *map(chr, range(0x1F600, 0x1F643))}
_SYMBOLS = {
    **dict.fromkeys("-–", "DASH TYPED:-"),
    **dict.fromkeys(["->", "-->", "=>", "→", ">"], "ARROW"),
    **dict.fromkeys(".!?\n", "STOP"),
    **dict(zip("([)]:=", ("OPEN", "OPEN", "CLOSE", "CLOSE", "COLON", "COLON"), strict=True)),
    **dict(zip("↓↑←➡", ("HEADING:down", "HEADING:up", "HEADING:left", "HEADING:right"), strict=True)),
    **{";": "STOP TYPED:;", ",": "COMMA TYPED:,", "/": "SLASH TYPED:/", "|": "SLASH TYPED:|"},
    **{"+": "AND PLUS LISTING TYPED:+", "&": "AND LISTING"},
}
_FOLDED = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_ABBREVIATIONS = ("nr", "no", "col", "sp", "bsp", "bzw", "incl", "inkl", "resp")
_MOST_PIECES = 16


class _Piece(NamedTuple):
    """A word to look up, or a shape with its `kinds`."""

    word: str
    kinds: dict[str, Any]
    start: int
    end: int


def fold(words: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", words.lower().translate(_FOLDED)))


def tokenize(text: str, language: str, setting: Setting) -> list[Token]:
    """BEGIN also has the kinds by which the grammar asks about the puzzle."""
    traits = {"MARGIN": setting.has_margin, "PAIRS": setting.has_second_digits, "SHADED": "shading" in setting.layers}
    traits |= {"VALUES": bool(setting.has_values), "UNREAD_VALUES": setting.has_values is None}
    tokens = [Token(dict.fromkeys(["BEGIN", *(kind for kind in traits if traits[kind])]), 0, 0)]
    text = text.translate(_PLAIN)
    pieces = list(_pieces("".join(char.lower()[0] for char in text), vocabulary_of(language)))
    end = 0
    for place, piece in enumerate(pieces):
        if piece.start < end:
            continue
        found, end = _look_up(pieces[place : place + _MOST_PIECES], language, setting)
        kinds, written = dict(found[0]), text[piece.start : end]
        is_quoted = {text[piece.start - 1 : piece.start], text[end : end + 1]} <= {'"', "'"}
        if is_quoted or (written in ("a", "A", "I") and not re.match(r""" *[\w("']""", text[end:])):
            # These may be something to type.
            kinds = {kind: value for kind, value in kinds.items() if kind not in ("FILLER", "NOISE", "ASIDE", "CHAT")}
            kinds = {"QUOTED": kinds["NUMBER"]} if "NUMBER" in kinds else kinds
        if len(written) == 1 and (written.isalnum() or written in "#*") and (written != "a" or is_quoted):
            kinds["LETTER"] = written
        sample = re.compile(_SAMPLE).match(text, end) if {"EXAMPLE", "THAT_IS"} & set(kinds) else None
        if sample and len(sample[1]) > 2 and ("EXAMPLE" in kinds or sample[1][:4].isdecimal()):
            kinds, end = {"SAMPLE": sample[1]}, sample.end()
        tokens += [Token(each or {"UNKNOWN": None}, piece.start, end) for each in (kinds, *found[1:])]
    return [*tokens, Token({"FINISH": None}, len(text), len(text))]


def _pieces(text: str, vocabulary: dict[str, str]) -> Iterator[_Piece]:
    end = 0
    for word, start, stop in words_of(text):
        if start < end:
            continue
        if "\n" in text[end:start]:
            yield _Piece("", _kinds("STOP"), text.index("\n", end), text.index("\n", end) + 1)
        shape = re.compile(_SHAPES).match(text, start)
        kind = shape.lastgroup if shape and shape.end() >= stop else None
        word, end = (shape[kind].lower(), shape.end()) if shape and kind else (word.translate(_FOLDED), stop)
        if kind in ("CELL", "SIZE"):
            yield _Piece("", {kind: Cell(*map(int, re.findall(r"\d+", word)))}, start, end)
        elif kind in ("NUMBER", "ORDINAL"):
            yield _Piece("", {kind: int(word)}, start, end)
        elif kind == "JOINT":  # as in "row-5", but also in "row 1-row 3"
            yield _Piece("", _kinds("DASH NOISE"), start, end)
        elif kind not in (None, "SYMBOL", "DROPPED"):
            yield _Piece("", {str(kind).replace("BRACKETED", "SIGN"): word}, start, end)
        elif kind != "DROPPED" and word in _SYMBOLS:
            yield _Piece("", _kinds(_SYMBOLS[word]), start, end)
        elif kind != "DROPPED" and word not in _CHEERS:
            plain = word if word in vocabulary else re.sub("'(?:s|re|ve|ll|d)$", "", word)
            yield _Piece(plain.replace(".", " ").strip(), {}, start, end)


def _look_up(pieces: list[_Piece], language: str, setting: Setting) -> tuple[list[dict[str, Any]], int]:
    """The kinds of the longest phrase that the pieces start with, and where it ends."""
    vocabulary, names = vocabulary_of(language), _names(language, setting)
    if pieces[0].kinds:
        return [pieces[0].kinds], pieces[0].end
    words, ends = [pieces[0].word], [pieces[0].end]
    for word, kinds, _, end in pieces[1:]:
        is_short = len(words[-1]) == 1 or words[-1] in _ABBREVIATIONS
        if word and "FILLER" not in vocabulary.get(word, ""):
            words.append(word)
            ends.append(end)
        elif is_short and "STOP" in kinds and end == ends[-1] + 1:
            ends[-1] = end
        # An abbreviation goes on past its signs: v.l.n.r., w/o, L->R.
        elif kinds and not (is_short and {"SLASH", "ARROW"} & set(kinds)):
            break
    phrases = list(zip(accumulate(words, "{} {}".format), ends, strict=True))
    phrase, end = next((one for one in reversed(phrases) if one[0] in names or one[0] in vocabulary), phrases[0])
    found = [names[phrase]] if phrase in names else [_kinds(head) for head in vocabulary.get(phrase, "").split(" + ")]
    return found, end


def _kinds(head: str) -> dict[str, Any]:
    return dict(fact_of(word)[:2] for word in head.split())


@lru_cache(maxsize=16)
def _names(language: str, setting: Setting) -> dict[str, dict[str, Any]]:
    """The kinds of the names of the puzzle's layers, and of their marks."""
    vocabulary = vocabulary_of(language)
    names: dict[str, dict[str, Any]] = {}
    for layer in setting.layers:
        name = fold(layer)
        known = vocabulary.get(name, "THING")
        if known.startswith(("THING", "LAYER", "COLOUR")) and fact_of(known.split()[0]).value != Filter(layer):
            singular = [] if name.removesuffix("s") in vocabulary else [name.removesuffix("s")]
            names |= {word: {"THING": Filter(layer)} for word in (name, f"{name}s", *singular)}
    for mark in setting.marks:
        name, colour = fold(mark.value), f"COLOUR:{fold(mark.value)}"
        words = [word for word, head in vocabulary.items() if head == colour]
        words += [name, f"{name}s"] if vocabulary.get(name, "LAYER").startswith(("LAYER", "THING", "NOISE")) else []
        names |= {word: {"LAYER": mark} for word in words}
    return names
