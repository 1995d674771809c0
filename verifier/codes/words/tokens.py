"""An instruction cut into tokens, and the means of matching runs of them."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from padcheck.schemas.geometry import Cell
from padcheck.verifier.codes.languages import DOWN, LEFT, RIGHT, UP, Language
from padcheck.verifier.codes.plan import Filter, Setting

_QUOTES = "\"'“”„‘’‚«»`´"
_PIECE = (
    rf"(?<![\w.])[{_QUOTES}](?P<SIGN>[^\w\s{_QUOTES}]{{1,3}}|[ _]|[,;] | [-/|] )[{_QUOTES}](?!\w)"
    r"|\((?P<BRACKETED>[-/\\,;.|_+])\)"
    r"|(?P<SMILEY>(?<!\S)(?:[:;]-?[)D]|<3|\^\^)(?!\w)|[\u2600-\u2764\ufe0f\U0001f300-\U0001faff])"
    r"|(?P<CELL>[rzRZ][0-9]{1,2}[csCS][0-9]{1,2})(?![0-9])"
    r"|(?P<UNKNOWN>[csCS][0-9]{1,2}[rzRZ][0-9]{1,2}|[0-9]{1,3}\.[0-9]{1,3})"
    r"|(?P<SIZE>[0-9]{1,2} ?[xX×] ?[0-9]{1,2})"
    r"|(?P<ORDINAL>[0-9]{1,2})(?i:st|nd|rd|th|te[nr]?)\b"
    r"|(?P<NUMBER>[0-9]+)"
    r"|(?P<WORD>(?i:l2r|r2l)|[^\W\d_]+)"
    r"|(?P<SYMBOL>-?->|=>|\*\*|\S|\n)"
)
_SAMPLE = rf"[\s:,=({_QUOTES}]{{0,6}}([0-9xX#*][0-9xX#*/,;.:|_+-]*(?: [0-9xX/|-]+(?!\w| [^\W\d]))*|abc[a-z/,-]*)"
_FOLDED = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_SYMBOLS: dict[str, tuple[str, Any]] = {
    **dict.fromkeys(["-", "–", "—", "−"], ("DASH", "-")),
    **dict.fromkeys(["->", "-->", "=>", "→", ">"], ("ARROW", None)),
    **dict.fromkeys([".", "!", "\n", "?", "…"], ("STOP", None)),
    **dict.fromkeys("([", ("OPEN", None)),
    **dict.fromkeys(")]", ("CLOSE", None)),
    **dict.fromkeys([*_QUOTES, "#", "•", "**"], ("NOISE", None)),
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
_LONGEST_PHRASE = 6
CLAUSE_ENDS = "STOP|COMMA|OPEN|CLOSE|DASH|COLON"


class Token(NamedTuple):
    """A word or phrase by its part in the grammar, and where in the instruction it stands."""

    kind: str
    value: Any = None
    start: int = 0
    end: int = 0
    is_plural: bool = False


class Unclear(Exception):
    """These tokens have no certain meaning. `why` follows their quoted words in the message."""

    def __init__(self, tokens: Sequence[Token], why: str = "is not understood") -> None:
        self.start = min((token.start for token in tokens), default=0)
        self.end = max((token.end for token in tokens), default=0)
        self.why = why


class Cursor:
    """A place among tokens. A pattern is kinds with spaces between, as in "FROM? SIDE TO|DASH SIDE IN*"."""

    def __init__(self, tokens: Sequence[Token], setting: Setting) -> None:
        self.tokens = tokens
        self.setting = setting
        self.place = 0
        self.done: list[Token] = []

    def take(self, pattern: str) -> list[Token] | None:
        """Moves past the tokens that match, greedily, and gives them; or stays and gives None."""
        place = self.place
        for kinds, least, most in _steps(pattern):
            count = 0
            while count < most and place < len(self.tokens) and self.tokens[place].kind in kinds:
                count, place = count + 1, place + 1
            if count < least:
                return None
        found, self.place = list(self.tokens[self.place : place]), place
        return found

    def sees(self, pattern: str) -> bool:
        place = self.place
        found = self.take(pattern)
        self.place = place
        return found is not None

    def follows(self, kinds: str) -> bool:
        """Whether the token before the phrase now being read is of one of the kinds."""
        return bool(self.done) and self.done[-1].kind in kinds.split("|")

    def at_break(self) -> bool:
        return self.place == len(self.tokens) or self.sees("COMMA|STOP|CLOSE|OPEN|THEN|AND")

    def ends_clause(self) -> bool:
        return self.place == len(self.tokens) or self.sees(CLAUSE_ENDS)


Found = tuple[str, Any] | None
"""The kind and value of the token that a rule makes of a phrase."""
Rule = Callable[[Cursor], Found]


def rewrite(tokens: Sequence[Token], setting: Setting, *rules: Rule) -> list[Token]:
    """The tokens, with each phrase that a rule reads made into one token. The first rule that fits wins."""
    cursor = Cursor(tokens, setting)
    while (start := cursor.place) < len(tokens):
        for rule in rules:
            if found := rule(cursor):
                if found[0] != "NOISE":
                    cursor.done.append(Token(*found, tokens[start].start, tokens[cursor.place - 1].end))
                break
            cursor.place = start
        else:
            cursor.done.append(tokens[start])
            cursor.place += 1
    return cursor.done


def values(tokens: Sequence[Token], kinds: str) -> list[Any]:
    wanted = kinds.split("|")
    return [token.value for token in tokens if token.kind in wanted]


def tokenize(text: str, language: Language, setting: Setting) -> list[Token]:
    phrases = _phrases(language, setting)
    pieces = list(_pieces(text, language.fillers, phrases))
    tokens: list[Token] = []
    place = 0
    while place < len(pieces):
        token, place = _look_up(pieces, place, phrases)
        is_shown = token.kind == "THAT_IS" and values(pieces[place : place + 2], "FIGURES")
        if (
            (token.kind == "EXAMPLE" or is_shown)
            and (sample := re.compile(_SAMPLE).match(text, token.end))
            and len(sample[1]) > 2
        ):
            token = Token("SAMPLE", sample[1].rstrip(".,;:"), token.start, sample.end())
            place += sum(piece.start < token.end for piece in pieces[place:])
        following = text[token.end :][:8].lower().split()[:1]
        if token[:2] == ("ORDINAL", 1) and following and following[0] in language.fillers:
            token = token._replace(kind="FIRSTLY", value=None)  # "First the row" is not the first row.
        if token.kind == "CELLS_OF":
            tokens += [token._replace(kind="LAYER"), token._replace(kind="DIGITS", value="cell")]
        elif token.kind == "AXES":
            tokens.append(token._replace(kind="AXIS", is_plural=True))
        elif token.kind == "COMMA_PARTED":
            tokens += [token._replace(kind="SIGN"), token._replace(kind="PARTED", value=None)]
        elif token.kind != "NOISE":
            tokens.append(token)
    return tokens


@cache
def _steps(pattern: str) -> list[tuple[frozenset[str], int, int]]:
    counts = {"?": (0, 1), "*": (0, 12), "+": (1, 12)}
    return [(frozenset(step.rstrip("?*+").split("|")), *counts.get(step[-1], (1, 1))) for step in pattern.split()]


def _fold(words: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", words.lower().translate(_FOLDED)))


def _phrases(language: Language, setting: Setting) -> dict[str, tuple[str, Any]]:
    """The language's phrases, and the names of the layers and of their marks."""
    table = dict(language.tokens)
    for layer in setting.layers:
        kind, value = table.get(_fold(layer), ("THING", None))
        if kind in ("THING", "LAYER", "COLOUR") and value != Filter(layer):
            table.update(dict.fromkeys([_fold(layer), _fold(layer) + "s"], ("THING", Filter(layer))))
    for mark in setting.marks:
        name = _fold(mark.value)
        table.update({phrase: ("LAYER", mark) for phrase, token in table.items() if token == ("COLOUR", name)})
        if table.get(name, ("LAYER",))[0] in ("LAYER", "THING", "NOISE"):
            table.update(dict.fromkeys([name, name + "s"], ("LAYER", mark)))
    return table


def _pieces(text: str, fillers: list[str], phrases: dict[str, tuple[str, Any]]) -> Iterator[Token]:
    """Words, numbers and signs, without the fillers and the hyphens inside words."""
    word = ""
    for match in re.finditer(_PIECE, text):
        kind = match.lastgroup or ""
        piece, (start, end) = match[kind], match.span()
        before, after = text[start - 1 : start], text[end : end + 1]
        value: Any = piece
        if kind == "WORD":
            value = _fold(piece)
            is_label = len(value) == 1 and phrases.get(word, ("",))[0] in ("AXIS", "AXES", "BOX")  # as in "row A"
            is_suffix = (
                value in ("s", "re", "ve", "ll", "d") and before in ("'", "’") and f"{word} {value}" not in phrases
            )
            word = value
            if is_suffix or (value in fillers and not is_label):
                continue
            kind = "UNKNOWN" if is_label and value in ("a", "i") else kind
        elif kind == "SYMBOL":
            inside_word = before.isalnum() and after.isalpha() and not text[end + 1 : end + 2].isdecimal()
            if (piece == "-" and inside_word and not _starts_line(text[end:], before, phrases)) or piece in _QUOTES:
                continue
            if piece == "-" and after.isdecimal() and before.isalpha() and phrases.get(word, ("",))[0] == "AXIS":
                continue  # as in "row-5"
            kind, value = _SYMBOLS.get(piece, ("UNKNOWN", None))
        elif kind in ("CELL", "SIZE"):
            value = Cell(*map(int, re.findall("[0-9]+", piece)))
        elif kind in ("NUMBER", "ORDINAL"):
            kind, value = (kind, int(piece)) if len(piece) < 4 else ("SAMPLE" if before == "(" else "FIGURES", piece)
        if kind != "WORD":
            word = ""
        if kind != "SMILEY":
            yield Token("SIGN" if kind == "BRACKETED" else kind, value, start, end)


def _starts_line(rest: str, before: str, phrases: dict[str, tuple[str, Any]]) -> bool:
    """Whether the hyphen is that of "row 1-row 3"."""
    word = re.match(r"\w{0,12}", rest)
    return before.isdecimal() and phrases.get(_fold(word[0]) if word else "", ("",))[0] in ("AXIS", "AXES")


def _look_up(pieces: list[Token], place: int, phrases: dict[str, tuple[str, Any]]) -> tuple[Token, int]:
    """The longest phrase that starts here, and the place after it."""
    first = pieces[place]
    if first.kind != "WORD":
        return first, place + 1
    found = first._replace(kind="UNKNOWN"), place + 1
    words: list[str] = []
    for end, piece in enumerate(pieces[place : place + 2 * _LONGEST_PHRASE], place + 1):
        if piece.kind == "WORD":
            words.append(piece.value)
        # An abbreviation goes on past its full stops and other signs: e.g., w/o, L->R, Nr. 3.
        elif piece.kind not in ("STOP", "SLASH", "ARROW") or not _is_abbreviation(words[-1]):
            break
        if (token := phrases.get(" ".join(words))) and piece.kind in ("WORD", "STOP"):
            found = Token(*token, first.start, piece.end), end
    return found


def _is_abbreviation(word: str) -> bool:
    return len(word) == 1 or word in ("nr", "no", "col", "sp", "bsp", "bzw", "incl", "inkl", "resp")
