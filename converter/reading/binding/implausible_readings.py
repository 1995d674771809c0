"""Readings that cannot be what the setter meant, however well their words fit."""

from padcheck.converter.reading.binding.context import LABEL_READERS, Binding, Context
from padcheck.converter.reading.binding.groups import needs_repeats
from padcheck.converter.reading.statement import NotUnderstood
from padcheck.schemas.messages.plain_words import worded
from padcheck.schemas.puzzle.constraint import Constraint

_DISTINCT = ("thermometer", "renban", "nabner", "no_repeats", "killer_cage", "diagonal", "extra_region")
_SUMS = ("sum_cage", "little_killer")


def refuse_pooled(binding: Binding) -> None:
    """ "All lines have the same sum in every box" may ask for one sum that the lines share."""
    statement = binding.statement
    pools = statement.has("TOGETHER") or statement.predicate == "region_sum"
    if pools and "all" in binding.styles and binding.marks[1:] and not any(each.names for each in statement.subjects):
        raise NotUnderstood("it is unclear whether it speaks of each by itself or of all together")


def refuse_ruled_decoration(decoration: Binding, context: Context) -> None:
    """Marks cannot be only for show and have a rule that names their colour."""
    ruled = {mark for other in context.bindings if other.constraints and other.colours for mark in other.marks}
    if decoration.colours and decoration.marks and ruled.issuperset(decoration.marks):
        raise NotUnderstood("it calls something decoration that another sentence gives a rule")


def refuse_impossible(binding: Binding, context: Context) -> None:
    """A clue that no digits can satisfy shows that the marks were mistaken, or that the rule has a twist."""
    for constraint in binding.constraints:
        is_bounded = not context.ledger.has_values or constraint.kind not in (*_SUMS, "sandwich", "x_sum")
        if is_bounded and not _has_room(constraint, context.digits):
            kind = context.ledger.registry.kind(constraint.kind)
            raise NotUnderstood(f"no digits could satisfy the {worded(kind, constraint)}")
    if binding.statement.predicate == "distinct":
        totals = {
            mark for other in context.stated("cage_total") for mark in other.marks if not other.statement.has("at_most")
        }
        for cage in binding.marks:
            if cage in totals and needs_repeats(cage, context):
                raise NotUnderstood(f"no different digits could fill {cage.named()}")


def _has_room(constraint: Constraint, digits: tuple[int, ...]) -> bool:
    count = len(constraint.cells)
    if constraint.kind in _DISTINCT:
        return count <= len(digits)
    if constraint.kind in _SUMS:
        return bool(count * digits[0] <= constraint["sum"] <= count * digits[-1])
    if constraint.kind in ("sandwich", "x_sum"):
        return bool(constraint["sum"] <= sum(digits))
    if constraint.kind == "skyscraper":
        return bool(constraint["count"] <= count)
    return constraint.kind != "quadruple" or (
        len(constraint["digits"]) <= count and set(constraint["digits"]) <= set(digits)
    )


def refuse_contradiction(permission: Binding, context: Context) -> None:
    """ "Digits may repeat on a thermometer" changes what a thermometer is."""
    if any(subject.noun == "DIAGONAL" for subject in permission.statement.subjects) and context.marks_of("outside"):
        return
    if (
        not permission.statement.subjects
        and not any(other.marks for other in context.bindings)
        and not context.ledger.open_marks()
    ):
        raise NotUnderstood("it allows repeats, and there is no clue that it could be about")
    without_repeats = {
        mark
        for other in context.bindings
        if other.constraints and all(constraint.kind in _DISTINCT for constraint in other.constraints)
        for mark in other.marks
    }
    ruled = {mark for other in context.bindings if other.constraints for mark in other.marks}
    for clue in context.ledger.keyed:
        if ruled.isdisjoint(clue.marks) and all(constraint.kind in _DISTINCT for constraint in clue.constraints):
            without_repeats.update(clue.marks)
    if permission.marks and without_repeats.issuperset(permission.marks):
        raise NotUnderstood("it allows repeats where another rule forbids them")


def refuse_rival_names(binding: Binding, context: Context) -> None:
    """Lines that two named rules both take, for want of a colour, may as well be some of one and some of the other."""
    names = _bare_names(binding)
    marks = set(binding.marks)
    for other in context.bindings if names else ():
        others = _bare_names(other)
        is_rival = others and others.isdisjoint(names) and not marks.isdisjoint(other.marks)
        if is_rival and not _are_both(names | others, context):
            raise NotUnderstood("it is unclear which lines are meant")


def _are_both(names: set[str], context: Context) -> bool:
    """ "All lines are renbans and whispers"."""
    return any(names.issubset(each.names) for named in context.stated("named") for each in named.statement.subjects)


def refuse_rival_labels(binding: Binding, context: Context) -> None:
    """Two meanings for numbers that come in two colours are likely one for each colour."""
    if binding.statement.predicate not in LABEL_READERS or len({mark.colour for mark in binding.marks}) < 2:
        return
    for other in context.stated(*LABEL_READERS):
        is_rival = other.statement.predicate != binding.statement.predicate and not (binding.adds or other.adds)
        if is_rival and other.marks == binding.marks:
            raise NotUnderstood("it is unclear which clues are meant")


def refuse_shared_cells(binding: Binding, context: Context) -> None:
    """ "Shaded cells are even" may or may not be about the blue ones that have a rule of their own."""
    if binding.statement.predicate not in ("property", "extreme") or binding.colours or binding.adds:
        return
    if "all" in binding.styles or not binding.is_about("CIRCLE", "SQUARE", "FILL"):
        return
    marks = set(binding.marks)
    for other in context.bindings:
        if other.colours and not other.adds and other.marks and marks > set(other.marks):
            raise NotUnderstood("it is unclear which cells are meant")


def _bare_names(binding: Binding) -> set[str]:
    subjects = binding.statement.subjects
    if any(subject.noun != "LINE" or subject.colours or "all" in subject.styles for subject in subjects):
        return set()
    return {name for subject in subjects for name in subject.names}
