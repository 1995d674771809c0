"""Rules on signs between two cells, and what their absence says."""

from collections.abc import Iterator

from padcheck.converter.reading.binding.context import Binder, Binding, Context, TwoReadings, is_labelled, number_in
from padcheck.converter.reading.binding.relations import Pair, never_between_neighbours, on_pair, relation_of
from padcheck.converter.reading.grammar.meanings import in_ratio
from padcheck.converter.reading.grammar.parse import definition_of
from padcheck.converter.reading.statement import NotUnderstood, Subject
from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.rules.relation import Relation, holds

_ON_EDGES: dict[str, tuple[MarkShape, ...]] = {
    "CIRCLE": ("dot",),
    "SQUARE": ("edge_square",),
    "DIAMOND": ("edge_diamond",),
}
_NUMERALS = {"V": 5, "VI": 6, "X": 10, "XI": 11, "XV": 15}


def _pair(binding: Binding, context: Context) -> Iterator[Constraint]:
    _refuse_rival_relations(binding, context)
    labelled = {mark for other in context.stated("labelled_pair") for mark in other.marks}
    for mark in binding.marks:
        if mark in labelled:
            continue
        yield on_pair(context, mark.cells, _own_relation(binding, mark.text.strip().upper()))
    if binding.statement.has("all_marked"):
        yield from _all_given(binding, context)
    elif binding.statement.has("maybe_all") and not context.stated("not_all", "all_given"):
        marked = tuple(on_pair(context, mark.cells, relation_of(binding.statement)) for mark in binding.marks)
        raise TwoReadings(
            "it is unclear whether all such pairs are marked", marked, (*marked, *_all_given(binding, context))
        )


def _refuse_rival_relations(binding: Binding, context: Context) -> None:
    """ "In a 1:3 ratio (one is twice the other)" has a slip in one half or the other."""
    for other in context.stated("pair"):
        if other is not binding and other.marks and other.marks == binding.marks:
            both = ("and", relation_of(binding.statement), relation_of(other.statement))
            if not any(holds(both, a, b) for a in context.digits for b in context.digits):
                raise NotUnderstood("it gives one sign two rules that no digits could both satisfy")


def _own_relation(binding: Binding, letters: str) -> Relation:
    """ "An X or a V sums to 10 or 5" gives each letter its own sum."""
    relation = relation_of(binding.statement)
    subjects = binding.statement.subjects
    match relation:
        case ("or", *choices) if letters.isdecimal() and binding.statement.has("as_marked"):
            # "In a ratio of 1:2 or 1:3, as marked"
            if len(letters) == 1 and (ratio := in_ratio(1, int(letters))) in choices:
                return ratio
        case ("in", term, *sums) if letters in _NUMERALS and (subjects[1:] or subjects[0].noun == "XV"):
            if _NUMERALS[letters] in sums and set(sums) <= set(_NUMERALS.values()):
                return ("=", term, _NUMERALS[letters])
    if subjects[1:] and binding.statement.has("respectively"):
        raise NotUnderstood("it is unclear which sign goes with which number")
    return relation


def _corner_pairs(binding: Binding, context: Context) -> Iterator[Constraint]:
    """A sign on a corner lies between the cells of both its diagonals."""
    for mark in binding.marks:
        if len(mark.cells) != 4:
            raise NotUnderstood(f"{mark.named()} is not between four cells")
        first, second, third, fourth = sorted(mark.cells)
        yield from (
            on_pair(context, pair, relation_of(binding.statement)) for pair in ((first, fourth), (second, third))
        )


def _labelled_pair(binding: Binding, context: Context) -> Iterator[Constraint]:
    name = next(name for name in ("difference", "ratio", "sum") if binding.statement.has(name))
    for mark in binding.marks:
        yield context.make("pair_sum" if name == "sum" else name, mark.cells, **{name: number_in(mark)})


def _inequality(binding: Binding, context: Context) -> Iterator[Constraint]:
    for mark in binding.marks:
        cells = mark.cells if mark.shape == "chevron" else sorted(mark.cells, reverse=True)
        yield context.make("inequality", cells[::-1] if binding.statement.has("reversed") else cells)


def _points(mark: Mark, context: Context) -> bool:
    """A V between a cell and the one below is an inequality sign, unless the text has a rule for Vs."""
    return mark.shape == "chevron" or (
        mark.text.upper() == "V" and mark.cells[0].col == mark.cells[1].col and not context.speaks_of("V", "XV")
    )


def _all_given(binding: Binding, context: Context) -> Iterator[Constraint]:
    statement = binding.statement
    families = {subject.noun == "DOT" for subject in statement.subjects}
    mixed = len(families) > 1 and statement.has("by_name")
    if not families or mixed or context.speaks_of("NUMERAL"):
        raise NotUnderstood("it is unclear which signs are meant")
    for subject in statement.subjects:
        denied = statement.values("RELATION") if statement.predicate == "all_given" else []
        relations = [relation for _, relation in denied]
        relations = relations or _relations(subject, context.stated("pair")) or _relations(subject, _usual_pairs())
        if not relations:
            raise NotUnderstood(f"it is not said what a {subject} means")
        for relation in relations:
            yield from never_between_neighbours(context, relation, _exempt(subject, context))


def _exempt(subject: Subject, context: Context) -> list[Pair]:
    """An edge has room for one sign: a 1 and a 2 have either dot, and if all Vs are given, a 2 and a 3 may have V."""
    given = {other.noun == "DOT" for each in context.stated("all_given") for other in each.statement.subjects}
    given.add(subject.noun == "DOT")
    signs = context.marks_of("dot", "edge_text")
    return [sign.cells for sign in signs if (sign.text.strip().upper() not in _NUMERALS) in given]


def _usual_pairs() -> list[Binding]:
    return [Binding(statement, []) for name in ("kropki", "xv") for statement in definition_of(name)]


def _relations(subject: Subject, pairs: list[Binding]) -> list[Relation]:
    """What each sort of sign shows. Where several things are said of one, it is missing only if one of them fails."""
    nouns = {"XV": ("X", "V", "XV"), "DOT": ("DOT", "CIRCLE")}.get(subject.noun, (subject.noun,))
    said: dict[object, dict[Relation, None]] = {}
    for pair in pairs:
        for other in pair.statement.subjects:
            if other.noun in nouns and (not subject.colours or set(other.colours) <= set(subject.colours)):
                sort = frozenset(pair.marks) if len(pair.statement.subjects) == 1 and pair.marks else other
                said.setdefault(sort, {})[_own_relation(pair, other.noun)] = None
    return [("and", *relations) if len(relations) > 1 else next(iter(relations)) for relations in said.values()]


BINDERS = {
    "pair": Binder(_pair, _ON_EDGES),
    "corner_pairs": Binder(_corner_pairs, dict.fromkeys(("DOT", "CIRCLE", "X", "V"), ("corner",))),
    "labelled_pair": Binder(_labelled_pair, _ON_EDGES, is_labelled),
    "inequality": Binder(
        _inequality, dict.fromkeys(("INEQUALITY", "ARROW", "MARKS"), ("chevron", "edge_text")), _points
    ),
    "all_given": Binder(_all_given),
}
