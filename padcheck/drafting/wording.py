"""What a sentence gives, judged by its key words: a rule, numbers, places."""

import re

from padcheck.schemas.puzzle.geometry import Cell, parse_cell
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.reading.words import words_of


def _any_of(phrases: str) -> re.Pattern[str]:
    """An underscore stands for the space within a phrase."""
    return re.compile(rf"\b(?:{'|'.join(phrases.split()).replace('_', ' ')})\b")


_TO_A_MODEL = re.compile(
    r"\b(?:ai|llms?|chatgpt|gpt|claude|gemini|chatbots?|assistants?|language models?|padcheck|python|scripts?|asserts?"
    r"|system prompt|(?:ignore|disregard|forget) (?:\w+ ){0,3}(?:instructions|prompt))\b|\b(?:flavour|rule)\(|==|```"
)
_THINGS = _any_of(
    r"""(?:digit|number|value|cell|line|cage|circle|dot|arrow|square|clue|row|column|boxe?|region|diagonal|loop|path)s?
    (?:snake|diamond|neighbou?r|pair|segment|area|sum|total|grid|domino|2x2|[xv]|\d)s? thermo\w*
    ziffer\w* zahl\w* zelle\w* feld\w* linie\w*"""
)
_FIRM = _any_of(
    "must cannot can't don't do_not may_not only can_not mustn't never exactly no_(?:two|pair|2x2|digit|cell)s?"
)
_DEMANDS = _any_of(
    r"""ha(?:s|ve)_to at_(?:least|most) sum(?:s|ming)? totals? adds?_up products? differ\w* equals? consecutive ratio
    (?:in|de)creas\w+ greater (?:larg|small|high|low)(?:er|est) less_than odd even_digits? (?:is|are|be)_even prime
    not_repeat no_repeats? counts? how_many number_of the_same contains? consists? appears? indicates? alternat\w+
    divisible multiples? doubled? twice renbans? whispers? palindromes? connected points?_(?:to|at) shade draw divide
    in_each_row all_(?:\S+_){1,5}are_given m[uü]ss\w* d[aü]rf\w* summe\w*"""
)
_NO_DEMAND = _any_of(
    r"""fog\w* ^(?:for_example|for_instance|examples?|ex|e\.?g|hint|suppose) may_or_may_not
    not_(?:necessarily_)?all necessarily(?!_in\b)
    no_negative for_(?:taking_)?notes (?:decorat|cosmetic|aesthetic)\w* (?:solution|answer)_(?:check|code)\w* https?"""
)
_PERMISSION = re.compile(r"\b(?:may|can|might)\b(?!(?: \w+){1,2} in any order)")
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
    text = _plain(sentence).lstrip("([ ")
    if addresses_a_model(sentence) or _NO_DEMAND.search(text) or not _THINGS.search(text):
        return False
    # A story may speak of a path or a square, but seldom of two such things.
    is_technical = _DEMANDS.search(text) or len(set(_THINGS.findall(text))) > 1
    return bool(_FIRM.search(text) or (is_technical and not _PERMISSION.search(text)))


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
