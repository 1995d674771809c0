"""Where two statements take the same marks, and the wider one does not mean them."""

from padcheck.converter.reading.binding.context import LABEL_READERS, Binding
from padcheck.schemas.picture.marks import Mark

_LOOKS = {"light", "dark", "thin", "thick", "small", "large", "dashed", "solid"}
# A mark has only one rule of each of these families.
_FAMILIES = dict.fromkeys(LABEL_READERS, "label") | {name: name for name in ("increase", "arrow", "pair")}
_EXTREMES = ("extreme", "signed_extremes")


def leave_lines(rules: list[Binding], reserved: set[Mark]) -> None:
    """ "Grey lines" are not the thinner grey ones between circles, nor dashed ones that have a rule of their own."""
    on_lines = [rule for rule in rules if rule.is_about("LINE")]
    reserved = reserved | {mark for rule in on_lines if rule.styles & _LOOKS and not rule.adds for mark in rule.marks}
    for rule in on_lines if reserved else ():
        looks = {_look(mark) for mark in rule.marks if mark not in reserved}
        if looks and not rule.adds and "all" not in rule.styles:
            rule.marks = [mark for mark in rule.marks if _look(mark) in looks]


def _look(mark: Mark) -> object:
    return mark.shade, mark.size, mark.dashed


def leave_exceptions(rules: list[Binding]) -> None:
    """After "red cages show products", "cages show sums" is about the others."""
    excepted: dict[str, set[Mark]] = {}
    rules = [rule for rule in rules if rule.statement.predicate in _FAMILIES and not rule.adds]
    for rule in filter(_is_narrow, rules):
        excepted.setdefault(_FAMILIES[rule.statement.predicate], set()).update(rule.marks)
    for rule in rules if excepted else ():
        if not _is_narrow(rule) and "all" not in rule.styles:
            _leave(rule, excepted.get(_FAMILIES[rule.statement.predicate], set()))


def _is_narrow(rule: Binding) -> bool:
    return bool(rule.colours or rule.styles & _LOOKS)


def leave_signed_cells(rules: list[Binding]) -> None:
    """Of grey cells with and without signs, the first are for the rule on neighbours and the rest for another."""
    on_fills = [rule for rule in rules if any(mark.shape == "fill" for mark in rule.marks)]
    others = [rule for rule in on_fills if rule.statement.predicate not in _EXTREMES]
    plain = {mark for rule in others for mark in rule.marks if not mark.chevrons}
    for rule in on_fills:
        signed = {mark for mark in rule.marks if mark.chevrons}
        if signed:
            _leave(rule, plain if rule.statement.predicate in _EXTREMES else signed)


def leave_decoration(bindings: list[Binding]) -> None:
    """If the red lines are only for show, a rule on "lines" is not about them."""
    for_show = {
        mark
        for binding in bindings
        if binding.statement.predicate == "decoration" and binding.is_about("LINE", "MARKS") and binding.colours
        for mark in binding.marks
    }
    for binding in bindings if for_show else ():
        if binding.statement.predicate != "decoration" and not binding.colours:
            binding.marks = [mark for mark in binding.marks if mark not in for_show]


def _leave(rule: Binding, marks: set[Mark]) -> None:
    """A rule that would have nothing left does mean them."""
    rule.marks = [mark for mark in rule.marks if mark not in marks] or rule.marks
