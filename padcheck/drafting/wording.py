"""What a sentence gives, judged by its key words: a rule, numbers, places."""

import re

from padcheck.schemas.geometry import Cell, parse_cell
from padcheck.schemas.puzzle import Puzzle
from padcheck.schemas.words import words_of

_TO_A_MODEL = re.compile(
    r"\b(?:ai|llms?|chatgpt|gpt|claude|gemini|chatbots?|assistants?|language models?|padcheck|python|scripts?|asserts?"
    r"|system prompt|(?:ignore|disregard|forget) (?:\w+ ){0,3}(?:instructions|prompt))\b|\b(?:flavour|rule)\(|==|```"
)
_THINGS = re.compile(
    r"\b(?:digit|number|value|cell|line|cage|circle|dot|arrow|square|clue|row|column|box|boxe|region|diagonal|loop|path"
    r"|snake|thermo\w*|diamond|neighbou?r|pair|segment|area|sum|total|ziffer\w*|zahl\w*|zelle\w*|feld\w*|linie\w*)s?\b"
)
_DEMANDS = re.compile(
    r"\b(?:must|cannot|can't|may not|can not|mustn't|never|ha(?:s|ve) to|exactly|at (?:least|most)|sums?|totals?"
    r"|adds? up|products?|differ\w*|equals?|consecutive|ratio|(?:in|de)creas\w+|(?:greater|larger|smaller|less|higher"
    r"|lower) than|(?:is|are|be) (?:all )?(?:odd|even|prime)|(?:odd|even) digits?|not repeat|no repeats?|counts?"
    r"|how many|number of|the same|contains?|indicates?|alternat\w+|divisible|multiples?|doubled?|twice|renbans?"
    r"|whispers?|palindromes?|m(?:u|ü)ss\w*|d(?:a|ü)rf\w*|summe\w*)\b"
)
_NO_DEMAND = re.compile(
    r"\bfog|^\W*(?:for example|for instance|examples?\b|e\.?g\b|hint\b)|\bnot (?:all|necessarily)\b|\bnecessarily\b"
    r"|\bno negative\b|\b(?:decorat|cosmetic|aesthetic)|\b(?:solution|answer) (?:check|code)|https?://"
)
_PERMISSION = re.compile(r"\b(?:may|can|might)\b(?! not\b| only\b| never\b|')")
_FIRM = re.compile(r"\b(?:must|cannot|can't|may not|can not|never|exactly)\b")
_NUMERALS = "zero one two three four five six seven eight nine ten"
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBERS = {word: number for names in (_NUMERALS, _ORDINALS) for number, word in enumerate(names.split())}
# Where a clue's number is printed says nothing of the board's corners.
_OF_A_LABEL = re.compile(
    r"\b(?:(?:top|upper)\W?left(?:\W?hand)?|its|their|cage's) corner|corner of (?:the|a|each|that) cage"
)


def addresses_a_model(sentence: str) -> bool:
    """Such a sentence is no part of the puzzle, so it gives neither a rule nor a digit."""
    return bool(_TO_A_MODEL.search(_plain(sentence)))


def sounds_like_a_rule(sentence: str) -> bool:
    text = _plain(sentence)
    if addresses_a_model(sentence) or _NO_DEMAND.search(text) or (_PERMISSION.search(text) and not _FIRM.search(text)):
        return False
    return bool(_THINGS.search(text) and _DEMANDS.search(text))


def numbers_in(text: str) -> set[int]:
    """Those in the names of cells are places, and do not count."""
    words = [word.text for word in words_of(text) if not parse_cell(word.text)]
    spelled = {_NUMBERS[stem] for word in words if (stem := word.removesuffix("s")) in _NUMBERS}
    return spelled | {int(digits) for word in words for digits in re.findall("[0-9]{1,100}", word)}


def places_in(sentence: str, puzzle: Puzzle) -> set[Cell]:
    """The cells that it may be speaking of, by their names or by where they lie."""
    text, board = _OF_A_LABEL.sub("", _plain(sentence)), puzzle.board
    boxes = sorted(region.cells for region in puzzle.constraints_of("region"))
    rows, columns = (
        [line(number) for number in range(1, count + 1)]
        for line, count in ((board.row, board.rows), (board.column, board.cols))
    )

    def has(pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})", text))

    named = [cell for word in words_of(sentence) if (cell := parse_cell(word.text))]
    places = set(named)
    for noun, houses in (("row", rows), ("col", columns), ("box|region", boxes)):
        if has(noun):
            wanted = (
                numbers_in(sentence)
                if has(rf"(?:{noun})\w* #?(?:\d|{'|'.join(_NUMBERS)})|\d(?:st|nd|rd|th)")
                else set()
            )
            wanted |= {number for number, word in enumerate(_ORDINALS.split()) if has(word)}
            wanted |= {1} if has("top|left|upper") else set()
            wanted |= {len(houses)} if has("bottom|right|last|lower") else set()
            wanted |= {(len(houses) + 1) // 2, len(houses) // 2 + 1} if has("cent|middle") else set()
            places.update(*(house for number, house in enumerate(houses, 1) if number in wanted))
    for area in [board.cells, *(boxes if has("box|region") else ())]:
        top, left, bottom, right = (pick(cell[axis] for cell in area) for pick in (min, max) for axis in (0, 1))
        for cell in area:
            down, across = abs(2 * cell.row - top - bottom), abs(2 * cell.col - left - right)
            rims = (cell.row in (top, bottom)) + (cell.col in (left, right))
            ways = {"corner": rims == 2, "edge|perimeter|border|outer|ring": rims, "diagonal": down == across}
            if any(fits and has(words) for words, fits in (ways | {"cent|middle": max(down, across) < 2}).items()):
                places.add(cell)
    if has("given"):
        places.update(cell for cell in board.cells if puzzle.givens[cell.row - 1][cell.col - 1] is not None)
    return places


def _plain(sentence: str) -> str:
    return " ".join(sentence.lower().replace("’", "'").split())
