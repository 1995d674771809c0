"""Clauses in any wording that ask nothing of the digits: chatter, permissions, notes on the drawing, illustrations.

They are told by the sorts of words that they have, and by which of those the rules that were read do not have.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from padcheck.converter.reading.grammar.names import NOUNS
from padcheck.converter.reading.grammar.notation import read_lines
from padcheck.converter.reading.grammar.passed_over import (
    changes_a_rule,
    is_a_rule_by_itself,
    is_echoed,
    is_rule_word,
    states_a_rule,
)
from padcheck.converter.reading.statement import Token

_YEARS = range(1900, 2100)
_MOST_NEW_IN_EXAMPLE = 2
_CONCLUDING = (["this", "mean"], ["that", "is"], ["this", "cause"])
_MOST_NEW_ON_DRAWING = 3
# In a remark on the fog, or on digits that are tried.
_HARMLESS = ("wrong", "invalid", "except")
_NO_WORD = Token("")


def remark_in(
    words: Sequence[Token], rules: Sequence[Token], *, asks: bool, after_name: bool, is_aside: bool
) -> str | None:
    """The predicate of such a clause.

    `rules` are the words of the sentences that were read, `asks` a "must", and `is_aside` a sentence in brackets.
    """
    clause = _Clause(words, rules)
    if changes_a_rule([word for word in clause.new if word.concept != "DIAGONALLY" and word.word not in _HARMLESS]):
        return None
    if _is_on_fog(clause):
        return "fog"
    if _tries_digits(clause) or _is_on_heights(clause, rules):
        return "example"
    if clause.says("except") or clause.has("HEDGE", "NOTALL"):
        return None
    if _is_illustration(clause, after_name):
        return "example"
    if is_aside and not clause.names_other_marks and not states_a_rule(words, clause.new):
        return "definition"
    if asks:
        return None
    if _is_chatter(clause, rules):
        return "flavour"
    return "layout" if _is_on_the_drawing(clause) else _permission(words, rules)


def is_conclusion(words: Sequence[Token]) -> bool:
    opening = [word.word for word in words[:2]]
    return (words[0].concept == "IE" and not opening[0].endswith("_that")) or opening in _CONCLUDING


@cache
def _sort(name: str) -> frozenset[str]:
    lines = (line.partition(": ") for line in read_lines("remarks.txt"))
    items = [item for head, _, listed in lines if head == name for item in listed.split()]
    return frozenset(concept for item in items for concept in (_sort(item) if item.islower() else [item]))


class _Clause:
    """`new` are the words that the rules do not have."""

    def __init__(self, words: Sequence[Token], rules: Sequence[Token]) -> None:
        self.words = words
        self.concepts = {word.concept for word in words}
        self.new = [word for word in words if not _is_said(word, rules)]
        self.new_concepts = {word.concept for word in self.new}

    def has(self, *concepts: str) -> bool:
        return not self.concepts.isdisjoint(concepts)

    def says(self, *entries: str) -> bool:
        return any(word.word in entries for word in self.words)

    @property
    def names_other_marks(self) -> bool:
        """Most marks have a line or a circle in them, and any cell is a square."""
        return not self.new_concepts.isdisjoint(_sort("marks") - {"CIRCLE", "LINE", "SQUARE"})

    @property
    def names_a_digit(self) -> bool:
        """As "no 5s" and "holds a 1" do, and "only one", "two cells" and "box 5" do not."""
        words = [_NO_WORD, *self.words, _NO_WORD]
        for before, word, after in zip(words, words[1:], words[2:], strict=False):
            is_spelled_one = word.word == "1" and word.end > word.start + 1
            counts = is_spelled_one or after.concept in _sort("counted") or before.concept in _sort("houses")
            if word.word == "plural" or (word.concept == "NUMBER" and not counts):
                return True
        return False


def _is_said(word: Token, rules: Sequence[Token]) -> bool:
    if word.concept == "UNKNOWN":
        return any(other.word.removesuffix("s") == word.word.removesuffix("s") for other in rules)
    return word.concept not in ("HEDGE", "REMAINDER") and is_echoed(word, rules)


def _is_on_fog(clause: _Clause) -> bool:
    """What a digit lifts the fog from is of no weight. What holds under the fog is."""
    if clause.names_a_digit or clause.names_other_marks or not clause.concepts <= _sort("fog"):
        return False
    if clause.has("GUESS"):
        return True
    if clause.has("INCORRECT", "HEDGE", "NOTALL"):
        return clause.has("CLEAR") and clause.has("NOT", "NOTALL", "FOGWORD") and clause.has("FOG", "DIGIT")
    if clause.has("CLEAR") or clause.says("revealed"):
        return clause.has("FOG", "CORRECT")
    return clause.has("FOG") and not clause.has("DEDUCED") and (not clause.has("DIGIT") or clause.has("CORRECT"))


def _tries_digits(clause: _Clause) -> bool:
    """As "the line 123243 is not valid, because 232 repeats a digit" does."""
    is_long = any(word.concept == "NUMBER" and word.value > 99 for word in clause.words)
    numbers = sum(word.concept in ("NUMBER", "CELLNAME") for word in clause.words)
    is_judged = clause.says("valid", "invalid", "possible", "fine", "ok", "okay", "acceptable", "legal")
    is_general = clause.has("ONLY", "EACH", "ALL", "ATLEAST", "ATMOST") or clause.names_other_marks
    return (is_long or numbers > 3) and is_judged and not is_general and not any(map(is_a_rule_by_itself, clause.new))


def _is_on_heights(clause: _Clause, rules: Sequence[Token]) -> bool:
    """It tells the story of skyscraper clues that were read."""
    has_skyscrapers = any(word.concept in ("HEIGHT", "SEEN") or word.value == "skyscraper" for word in rules)
    is_story = clause.has("HEIGHT") or clause.says("skyscraper")
    return has_skyscrapers and is_story and clause.concepts <= _sort("heights")


def _is_chatter(clause: _Clause, rules: Sequence[Token]) -> bool:
    """A bare name may be that of a rule, and so may a text in another language. Chatter is a sentence of English."""
    spoken = [word for word in clause.words if word.concept not in _sort("punctuation")]
    is_dated = any(word.concept == "NUMBER" and word.value in _YEARS for word in spoken)
    is_personal = clause.has("PERSON", "GREETING")
    has_number = any(word.concept == "NUMBER" and word.word != "1" for word in spoken)
    # In a story, a ball is no circle, unless the rules speak of circles.
    props = NOUNS - {word.concept for word in rules} | {"COLOUR", "RULES"} if is_personal else set()
    if any(is_rule_word(word) and word.concept not in _sort("everyday") | props for word in spoken):
        return False
    if has_number and not is_dated and not clause.has("GREETING"):
        return False
    if is_personal or is_dated:
        return True
    unknown = [word for word in spoken if word.concept == "UNKNOWN"]
    if not spoken or clause.has(*_sort("placing")) or spoken[0].word == "grid" or not set(clause.new) >= set(unknown):
        return False
    return clause.words[-1].word in ("!", "?") if len(spoken) < 3 else 4 * len(unknown) <= 3 * len(spoken)


def _is_on_the_drawing(clause: _Clause) -> bool:
    """It tells how marks look or run that have their rule, and has no word for a digit."""
    if not clause.has("BULB", *NOUNS) or not _tells_looks(clause) or clause.names_other_marks:
        return False
    is_unseen = clause.says("extend") or (clause.says("continue") and not clause.says("straight"))
    if clause.names_a_digit or is_unseen or (clause.says("loop", "path") and not clause.has("COLOUR")):
        return False
    compares = {"SAME", "DIFFERENT", "GREATER", "THAN"} if clause.has("HUE", "OVERLAP") or clause.says("more") else ()
    letters = clause.has("SYMBOL", "CLUE", "MARKED")
    others = [word for word in clause.words if word.concept not in _sort("drawing") | {*compares, "SEEN", "TOGETHER"}]
    others = [word for word in others if not (letters and word.concept == "UNKNOWN" and len(word.word) < 3)]
    # "Green lines are wombats" may name a rule, but "lines are drawn like wombats" tells only how they look.
    most = _MOST_NEW_ON_DRAWING if clause.has("DECORATION", "HUE", "DRAWING") or clause.says("shape", "look") else 0
    return len(others) <= most and all(word.concept in ("UNKNOWN", "GREETING", "PERSON") for word in others)


def _tells_looks(clause: _Clause) -> bool:
    is_listing = clause.words[0].concept in ("THERE", "SOME") and not clause.has("NOT")
    return clause.has(*_sort("looks")) or clause.says("shape", "look") or is_listing


def _is_illustration(clause: _Clause, after_name: bool) -> bool:
    """It tries the rules on some digits, or draws a consequence in their own words. After a name, it would define."""
    follows = clause.words[0].concept == "EXAMPLE" or (is_conclusion(clause.words) and not after_name)
    if any(is_rule_word(word) and word.concept not in _sort("illustration") for word in clause.new):
        return False
    numbers = [word for word in clause.words if word.concept in ("NUMBER", "DIGITS", "CELLNAME")]
    is_concrete = len(numbers) > 2 or any(word.concept != "NUMBER" or word.value > 99 for word in numbers)
    is_tried = (clause.has("POSSIBLE", "EXAMPLE") or clause.says("could")) and not clause.has("ONLY", "EACH")
    if is_concrete and (follows or is_tried):
        return sum(word.concept == "UNKNOWN" for word in clause.new) <= _MOST_NEW_IN_EXAMPLE
    return follows and clause.new_concepts <= _sort("consequence") and bool(clause.words[2:])


def _permission(words: Sequence[Token], rules: Sequence[Token]) -> str | None:
    """All of it is under a "may" or a "need not", so it cannot ask for anything."""
    modal = next((at for at, word in enumerate(words) if word.concept in ("MAY", "NEEDNOT")), 0)
    provisos = (at for at in range(modal, len(words)) if words[at].concept == "IF" or words[at].word == "provided")
    end = next(provisos, len(words))
    clause, subject = _Clause(words[:end], rules), [word.concept for word in words[:modal]]
    if not modal or (words[end:] and not _defers_to_the_rules(_Clause(words[end:], rules))):
        return None
    is_waived = words[modal].concept == "NEEDNOT"
    may_be_new = _sort("permission") | ({"INCREASE", "DECREASE", "CONSECUTIVE"} if is_waived else set())
    if not _is_all_permitted(clause, subject) or not clause.new_concepts <= may_be_new:
        return None
    if not is_waived and (clause.has("DECREASE") or (subject[0] == "NUMBER" and clause.has("CONSECUTIVE", "RATIO"))):
        return None
    is_alike = clause.has("SAME", "EQUAL") or (is_waived and clause.has("DIFFERENT"))
    is_across_marks = clause.has("SUM", "DIFFER", "ORDER") or "DIFFERENT" in subject
    if clause.has("REPEAT", "TWICE") or (is_alike and not is_across_marks):
        return None if clause.has(*_sort("houses")) else "repeats"
    return "permission"


def _defers_to_the_rules(proviso: _Clause) -> bool:
    """Any other condition would make a rule: "digits may repeat if they are odd"."""
    return proviso.has("RULES", "SUDOKU", "REQUIRED") or {"ROW", "COLUMN"} <= proviso.concepts


def _is_all_permitted(clause: _Clause, subject: list[str]) -> bool:
    has_own_verb = not _sort("verbs").isdisjoint(subject[:-1]) and {"IF", "WHICH", "THAT"}.isdisjoint(subject)
    if has_own_verb or subject[-1] in ("WHICH", "BUT", "BOX", "REGION") or clause.has(*_sort("no_permission")):
        return False
    if clause.words[-1].concept == "NEEDNOT" or clause.says("0", "extend"):
        return False
    return all(
        (word.concept != "NOT" or after.concept in ("JOIN", "MARKED", "GIVEN"))
        and (after.concept != "AND" or word.concept in _sort("listed"))
        and (word.concept != "AND" or after.concept in _sort("listed"))
        for word, after in pairwise([*clause.words, _NO_WORD])
    )
