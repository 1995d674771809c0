"""An instruction's pieces, looked up in a language's table and made into tokens."""

import re
from functools import lru_cache

from padcheck.schemas.words import Phrases
from padcheck.verifier.codes.languages import Language
from padcheck.verifier.codes.plan import Filter, Setting
from padcheck.verifier.codes.words.pieces import QUOTES, Table, fold, is_quoted, pieces_of
from padcheck.verifier.codes.words.tokens import Token, values

_SAMPLE = (
    rf"[\s:,=({QUOTES}]{{0,6}}"
    r"([A-Z]{4}[A-Z/,-]*|[0-9xX#*][0-9xX#*/,;.:|_+-]*(?: [0-9xX/|-]+(?!\w| [^\W\d]))*|abc[a-z/,-]*)"
)
_MOST_PIECES = 12
# "The number of the shaded cell" and "the numbers of shaded cells in row 3" are digits, unless each row is named.
_CELLS = r"(?=.*\b(?:cells|squares|digits|\w+[eo]rs|\w*felder\w*|\w*ziffern|\w*zellen|verdoppler)\b)"
_HOW_MANY = (
    rf"(?i)number of (?!the |rows?\b|col|box){_CELLS}",
    rf"(?i)(?:numbers? of (?!the |rows?\b|col|box)|zahl der ){_CELLS}",
)
_EACH = r"(?i)\b(?:each|every|per|jede\w*|pro|je)\b"
_DEFINITE = r"(?i)\b(?:the|de[mnrs]|im) (?:killer[ -]?)?(?:cage|käfigs?)$"
_PLURAL = r"(?i)(?:cages|boxes|blocks|käfigen?|boxen|blöcken?)$"
_FOUND = r"(?i)\b(?:found|find)$"
_MEANS = r"(?i)\s*(?:=|\((?!\d)|(?:for|für|if|when|wenn|falls|otherwise|sonst|means)\b)"
_MEANT = r"(?i)(?:\b(?:as|als|by|with|durch|otherwise|else|sonst|is|are)(?: an?| eine?)?|[=→>]) ?$"


def tokenize(text: str, language: Language, setting: Setting, *, with_letters: bool = False) -> list[Token]:
    """With letters, a capital or a digit that stands alone is taken for a sign to write, as in "S for shaded"."""
    table, phrases = _phrases(language, setting)
    pieces = list(pieces_of(text, language, table))
    if with_letters:
        pieces = [_as_letter(piece, text) for piece in pieces]
    tokens: list[Token] = []
    place = 0
    while place < len(pieces):
        token, place = _look_up(pieces, place, table, phrases)
        is_shown = token.kind == "THAT_IS" and values(pieces[place : place + 2], "FIGURES")
        if (
            (token.kind == "EXAMPLE" or is_shown)
            and (sample := re.compile(_SAMPLE).match(text, token.end))
            and len(sample[1]) > 2
            and (with_letters or not re.search("[A-WYZ]", sample[1]))
        ):
            token = Token("SAMPLE", sample[1].rstrip(".,;:"), token.start, sample.end())
            place += sum(piece.start < token.end for piece in pieces[place:])
        following = text[token.end :][:8].lower().split()[:1]
        if token[:2] == ("ORDINAL", 1) and following and following[0] in language.fillers:
            token = token._replace(kind="FIRSTLY", value=None)  # "First the row" is not the first row.
        if token.kind in ("NOISE", "ASIDE", "CHAT") and is_quoted(text, token.start, token.end):
            token = token._replace(kind="UNKNOWN")  # A word in quotes may be one to type.
        if token.kind == "AMOUNT" and re.match(_HOW_MANY[bool(re.search(_EACH, text))], text[token.start :]):
            token = token._replace(kind="HOW_MANY")
        if token.kind in ("THING", "BOX"):
            named = text[: token.end]
            token = token._replace(
                is_definite=bool(re.search(_DEFINITE, named)), is_plural=bool(re.search(_PLURAL, named))
            )
        if token[:2] == ("NUMBER", 1) and with_letters and values(tokens[-1:], "LAYER|OTHERWISE"):
            token = token._replace(kind="DIGIT", value="cell")  # an unshaded one
        if (
            token.kind == "SIGN"
            and with_letters
            and len(token.value.strip()) == 1
            and re.match(_MEANS, text[token.end :])
        ):
            token = token._replace(kind="LETTER")  # a dot for each empty cell
        if token.kind in ("NOISE", "QUALITY") and values(tokens, "CLUES") and re.search(_FOUND, text[: token.end]):
            token = token._replace(kind="MISSING")  # the clues that you found
        if token.kind == "NUMBER":
            token = token._replace(is_loose=_is_loose(text, token, tokens, language))
        if token.kind == "CELLS_OF":
            tokens += [token._replace(kind="LAYER"), token._replace(kind="DIGITS", value="cell")]
        elif token.kind == "AXES":
            tokens.append(token._replace(kind="AXIS", is_plural=True))
        elif token.kind == "COMMA_PARTED":
            tokens += [token._replace(kind="SIGN"), token._replace(kind="PARTED", value=None)]
        elif token.kind != "NOISE":
            tokens.append(token)
    return tokens


def _as_letter(piece: Token, text: str) -> Token:
    written, before, after = text[piece.start : piece.end], text[: piece.start], text[piece.end :]
    if piece.kind == "DASH" and re.match(_MEANS, after):
        return piece._replace(kind="LETTER")
    if (
        len(written) > 1
        or not (written.isalnum() or written in "#*")
        or before[-1:].isalnum()
        or re.match(r"\w|-\w", after)
    ):
        return piece
    is_number = written.isdecimal() and re.search(
        r"(?i)\b(?:rows?|col\w*|box\w*|zeilen?|spalten?|reihen?) (?:\d+(?:, ?| and | und |-| to | bis ))*$", before
    )
    is_sign = written.isupper() or written in "0#" or re.match(_MEANS, after) or re.search(_MEANT, before)
    if (is_sign and not is_number and not after.startswith(" of ")) or is_quoted(text, piece.start, piece.end):
        return piece._replace(kind="LETTER", value=written)
    return piece


@lru_cache(maxsize=16)
def _phrases(language: Language, setting: Setting) -> tuple[Table, Phrases]:
    """The language's phrases, and the names of the layers and of their marks."""
    table = dict(language.tokens)
    for layer in setting.layers:
        kind, value = table.get(fold(layer), ("THING", None))
        if kind in ("THING", "LAYER", "COLOUR") and value != Filter(layer):
            table.update(dict.fromkeys([fold(layer), fold(layer) + "s"], ("THING", Filter(layer))))
            table.setdefault(fold(layer).removesuffix("s"), ("THING", Filter(layer)))
    for mark in setting.marks:
        name = fold(mark.value)
        table.update({phrase: ("LAYER", mark) for phrase, token in table.items() if token == ("COLOUR", name)})
        if table.get(name, ("LAYER",))[0] in ("LAYER", "THING", "NOISE"):
            table.update(dict.fromkeys([name, name + "s"], ("LAYER", mark)))
    return table, Phrases(table)


def _look_up(pieces: list[Token], place: int, table: Table, phrases: Phrases) -> tuple[Token, int]:
    """The longest phrase that starts here, and the place after it."""
    first = pieces[place]
    if first.kind != "WORD":
        return first, place + 1
    words: list[str] = []
    ends: list[int] = []
    for end, piece in enumerate(pieces[place : place + _MOST_PIECES], place + 1):
        if piece.kind == "WORD":
            words.append(piece.value)
            ends.append(end)
        # An abbreviation goes on past its full stops and other signs: e.g., w/o, L->R, Nr. 3.
        elif piece.kind not in ("STOP", "SLASH", "ARROW") or not _is_abbreviation(words[-1]):
            break
        elif piece.kind == "STOP":
            ends[-1] = end
    length = phrases.length_at(words, 0)
    if not (token := table.get(" ".join(words[:length]))):
        return first._replace(kind="UNKNOWN"), place + 1
    return Token(*token, first.start, pieces[ends[length - 1] - 1].end), ends[length - 1]


def _is_abbreviation(word: str) -> bool:
    return len(word) == 1 or word in ("nr", "no", "col", "sp", "bsp", "bzw", "incl", "inkl", "resp")


def _is_loose(text: str, number: Token, before: list[Token], language: Language) -> bool:
    last = next((token for token in reversed(before) if token.kind == "NUMBER"), None)
    link = fold(text[last.end : number.start]).split() if last else []
    is_plain = set(link) <= language.list_words
    return not is_plain or (is_quoted(text, number.start, number.end) and not (last and text[last.end] in QUOTES))
