"""What a text with Schrödinger cells must say, and what it may leave unsaid."""

from collections.abc import Sequence
from itertools import pairwise

from padcheck.converter.reading.binding.context import Binding
from padcheck.converter.reading.grammar.parse import Parsed
from padcheck.converter.reading.grammar.words import tokens_of
from padcheck.converter.reading.statement import NotUnderstood, Statement, Token
from padcheck.schemas.reading.ledger import Ledger, Sentence
from padcheck.schemas.rules.catalogue import CATALOGUE, HOUSE_KINDS

_OF_THE_CELLS = ("two_digits", "different_pairs", "s_apart")
_SUMS_OF_DIGITS = ("killer_cage", "sum_cage", "little_killer")


def is_s_cell(token: Token, after: Token) -> bool:
    return token.word in ("schrodinger", "schroedinger") or (token.word == "s" and after.concept == "CELL")


def speaks_of_two_digits(tokens: Sequence[Token]) -> bool:
    """By the cells' name, or as in "one cell in each row contains two digits"."""
    concepts = " ".join("2" if token.word == "2" else token.concept for token in tokens)
    is_described = (
        "ROW" in concepts and "CELL" in concepts and any(f"{it} 2 DIGIT" in concepts for it in ("HAVE", "WITH"))
    )
    return is_described or any(is_s_cell(*pair) for pair in pairwise([*tokens, Token("")]))


def spelled_out(parsed: Parsed, text: Sequence[Statement], ledger: Ledger) -> Sequence[Statement]:
    """Its statements, with the houses that "normal Schrödinger rules" stand for."""
    if not any(each.has("usual_s_cells") for each in parsed.statements):
        return parsed.statements
    has_digits = any(each.predicate in ("houses", "digits") and each.has("RANGE", "DIGITS") for each in text)
    digits = () if has_digits else (Token("RANGE", tuple(range(ledger.board.cols + 1))),)
    return [Statement("houses", (), digits), *parsed.statements]


def digits_gap(ledger: Ledger) -> str:
    fits = len(ledger.digit_set or ()) - 1 == ledger.board.cols == ledger.board.rows
    return "" if fits else "no sentence that was understood gives the digits, one more than a row or column has cells"


def check_certain(rule: Binding, sentence: Sentence, *, has_value: bool) -> None:
    """Raises NotUnderstood where it is open how the rule takes a cell with two digits."""
    # The grammar has "digit" and "value" for one word.
    words = {word.word.removesuffix("s") for word in tokens_of(sentence.body)}
    for kind in () if rule.statement.has(*_OF_THE_CELLS) else (clue.kind for clue in rule.constraints):
        is_by_digit = kind in CATALOGUE and CATALOGUE[kind].goes_by == "digit"
        if (
            is_by_digit
            and kind not in HOUSE_KINDS
            and "value" in words
            and (kind == "quadruple" or "digit" not in words)
        ):
            raise NotUnderstood("it speaks of values, and padcheck knows this rule only for digits")
        # A sum of digits needs no word on values.
        if not (is_by_digit or has_value or kind in _SUMS_OF_DIGITS):
            raise NotUnderstood("no sentence that was understood says what a cell with two digits counts as")
