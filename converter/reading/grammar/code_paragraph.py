"""What may stand in the paragraph of a solution code. An instruction names cells; a rule must not hide in it."""

from collections.abc import Sequence
from itertools import pairwise

from padcheck.converter.reading.grammar.names import name_entry
from padcheck.converter.reading.grammar.passed_over import changes_a_rule, is_idle
from padcheck.converter.reading.statement import Token

_CELLS = frozenset({"ROW", "COLUMN", "DIGIT", "CELL", "CELLNAME"})
_PLAIN = (
    _CELLS
    | {"BOX", "NUMBER", "ORDINAL", "FINAL", "READINGORDER", "READ", "FROM", "REVERSED"}
    | {"IN", "OF", "TO", "AND", "THEN", "COMMA", "BREAK", "DASH", "OPEN", "CLOSE"}
)
_VERBS = frozenset({"BE", "HAVE", "WHICH", "MAY"})
_ONLY_IN_RULES = frozenset({"MOVE", "APPLY", "RULES", "REPEAT"})
_STATES_A_RULE = {("SUM", "TO"), ("DIFFER", "BY")}


def is_instruction(words: Sequence[Token]) -> bool:
    """Whether it says only which cells make the code, unlike "row 1, which is in rising order"."""
    body = _from_first_cells(words)
    verb = next((at for at, word in enumerate(body) if at and word.concept in _VERBS), len(body))
    return not (
        any(word.word == ";" or word.concept in _ONLY_IN_RULES or _names_a_rule(word) for word in words)
        or not _STATES_A_RULE.isdisjoint(pairwise(word.concept for word in words))
        or changes_a_rule([word for word in words if "DIAGONAL" not in word.concept])
        or not is_idle([word for word in body[verb:] if word.concept not in _CELLS])
    )


def is_plain(words: Sequence[Token]) -> bool:
    """Whether an instruction has only rows, columns and cells, and so nothing to list as passed over."""
    return all(word.concept in _PLAIN for word in _from_first_cells(words))


def goes_on(words: Sequence[Token]) -> bool:
    """Whether a later sentence may be more of the instruction: "no spaces" may, and "r1c1 is not 5" may not."""
    concepts = {word.concept for word in words}
    exempt = _CELLS if concepts & _CELLS else {"NOT"}
    return is_idle([word for word in words if word.concept not in exempt])


def _from_first_cells(words: Sequence[Token]) -> Sequence[Token]:
    return words[next((at for at, word in enumerate(words) if word.concept in _CELLS), 0) :]


def _names_a_rule(word: Token) -> bool:
    return word.concept == "NAME" and name_entry(word.value).noun == "RULE"
