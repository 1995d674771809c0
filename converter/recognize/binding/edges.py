"""Rules on signs between two cells, and what their absence says."""

from collections.abc import Iterator

from padcheck.converter.recognize.binding.relations import Pair, never_between_neighbours, on_pair, relation_of
from padcheck.converter.recognize.binding.scene import Binder, Binding, Scene, is_labelled, number_in
from padcheck.converter.recognize.grammar.meanings import as_relation, in_ratio
from padcheck.converter.recognize.grammar.parse import definition_of
from padcheck.converter.recognize.statement import NotUnderstood, Statement, Subject
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.picture import Mark, MarkShape
from padcheck.schemas.relation import Relation

_ON_EDGES: dict[str, tuple[MarkShape, ...]] = {
    "CIRCLE": ("dot",),
    "SQUARE": ("edge_square",),
    "DIAMOND": ("edge_diamond",),
}
_LINKS = ("JOIN", "MARKED", "WITH", "BETWEEN")
_NUMERALS = {"V": 5, "X": 10, "XV": 15}


def _pair(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    labelled = {mark for other in scene.stated("labelled_pair") for mark in other.marks}
    for mark in binding.marks:
        if mark in labelled:
            continue
        yield on_pair(scene, mark.cells, _own_relation(binding, mark.text.strip().upper()))
    statement = binding.statement
    if says_only_marked(statement) or (statement.has("EVERYPAIR") and _says_marked(statement)):
        yield from _all_given(binding, scene)
    elif (_may_mean_all(statement) or _has_loose_only(statement)) and not scene.stated("not_all", "all_given"):
        raise NotUnderstood("it is unclear whether all such pairs are marked")


def says_only_marked(statement: Statement) -> bool:
    """ "Only cells with a dot are consecutive" speaks of the others; "a dot joins only consecutive cells" does not."""
    order = [token.concept for token in statement.tokens if token.concept in ("ONLY", "RELATION", "MEASURE", *_LINKS)]
    if "ONLY" not in order:
        return False
    following = order[order.index("ONLY") + 1 :]
    return statement.says("if_and_only_if") or (following[0] in _LINKS if following else statement.says("only_if"))


def _says_marked(statement: Statement) -> bool:
    """In "and all those that sum to 5 with a V", the verb is left out."""
    return statement.has("MARKED", "GIVEN", "SHOW", "MARK", "JOIN") or statement.says("those")


def _has_loose_only(statement: Statement) -> bool:
    """One that opens the clause, or that no relation follows, may be about either."""
    concepts = [token.concept for token in statement.tokens]
    if "ONLY" not in concepts:
        return False
    at = concepts.index("ONLY")
    return at == 0 or {"RELATION", "MEASURE"}.isdisjoint(concepts[at:])


def _may_mean_all(statement: Statement) -> bool:
    """ "Neighbours that sum to 5 are marked with a V" starts from the digits, and not from the sign."""
    concepts = [token.concept for token in statement.tokens if token.concept in ("RELATION", "MEASURE", "MARKED")]
    return concepts[1:] == ["MARKED"] and statement.has("WITH", "BY")


def _own_relation(binding: Binding, letters: str) -> Relation:
    """ "An X or a V sums to 10 or 5" gives each letter its own sum."""
    relation = relation_of(binding.statement)
    nouns = {subject.noun for subject in binding.statement.subjects}
    match relation:
        case ("or", *choices) if letters.isdecimal() and binding.statement.has("MARKED", "GIVEN"):
            # "In a ratio of 1:2 or 1:3, as marked"
            if len(letters) == 1 and (ratio := in_ratio(1, int(letters))) in choices:
                return ratio
        case ("in", term, *sums) if letters in _NUMERALS and (len(nouns) > 1 or nouns == {"XV"}):
            if _NUMERALS[letters] in sums and set(sums) <= set(_NUMERALS.values()):
                return ("=", term, _NUMERALS[letters])
    if len(binding.statement.subjects) > 1 and binding.statement.has("RESPECTIVELY"):
        raise NotUnderstood("it is unclear which sign goes with which number")
    return relation


def _corner_pairs(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    """A sign on a corner lies between the cells of both its diagonals."""
    for mark in binding.marks:
        if len(mark.cells) != 4:
            raise NotUnderstood(f"the {mark} is not between four cells")
        first, second, third, fourth = sorted(mark.cells)
        yield from (on_pair(scene, pair, relation_of(binding.statement)) for pair in ((first, fourth), (second, third)))


def _labelled_pair(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    name = "difference" if binding.statement.has("DIFFER") else "ratio" if binding.statement.has("RATIO") else "sum"
    for mark in binding.marks:
        yield scene.make("pair_sum" if name == "sum" else name, mark.cells, **{name: number_in(mark)})


def _inequality(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    points_up = binding.statement.has("POINT") and binding.statement.has("GREATER")
    for mark in binding.marks:
        cells = mark.cells if mark.shape == "chevron" else sorted(mark.cells, reverse=True)
        yield scene.make("inequality", cells[::-1] if points_up else cells)


def _points(mark: Mark, scene: Scene) -> bool:
    """A V between a cell and the one below is an inequality sign, unless the text has a rule for Vs."""
    return mark.shape == "chevron" or (
        mark.text.upper() == "V" and mark.cells[0].col == mark.cells[1].col and not scene.speaks_of("V", "XV")
    )


def _all_given(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    statement = binding.statement
    families = {subject.noun == "DOT" for subject in statement.subjects}
    mixed = len(families) > 1 and not statement.has("ALL", "EACH", "RELATION", "MEASURE")
    if not families or mixed or scene.speaks_of("NUMERAL"):
        raise NotUnderstood("it is unclear which signs are meant")
    for subject in statement.subjects:
        stated = [as_relation(token) for token in statement.tokens if token.concept in ("RELATION", "MEASURE")]
        relations = stated if statement.predicate == "all_given" else []
        relations = relations or _relations(subject, scene.stated("pair")) or _relations(subject, _usual_pairs())
        if not relations:
            raise NotUnderstood(f"it is not said what a {subject} means")
        for relation in relations:
            yield from never_between_neighbours(scene, relation, _exempt(subject, scene))


def _exempt(subject: Subject, scene: Scene) -> list[Pair]:
    """An edge has room for one sign: a 1 and a 2 have either dot, and if all Vs are given, a 2 and a 3 may have V."""
    given = {other.noun == "DOT" for each in scene.stated("all_given") for other in each.statement.subjects}
    given.add(subject.noun == "DOT")
    signs = scene.marks_of("dot", "edge_text")
    return [sign.cells for sign in signs if (sign.text.strip().upper() not in _NUMERALS) in given]


def _usual_pairs() -> list[Binding]:
    return [Binding(statement, []) for name in ("kropki", "xv") for statement in definition_of(name)]


def _relations(subject: Subject, pairs: list[Binding]) -> list[Relation]:
    nouns = {"XV": ("X", "V", "XV"), "DOT": ("DOT", "CIRCLE")}.get(subject.noun, (subject.noun,))
    return [
        _own_relation(pair, other.noun)
        for pair in pairs
        for other in pair.statement.subjects
        if other.noun in nouns and (not subject.colours or set(other.colours) <= set(subject.colours))
    ]


BINDERS = {
    "pair": Binder(_pair, _ON_EDGES),
    "corner_pairs": Binder(_corner_pairs, dict.fromkeys(("DOT", "CIRCLE", "X", "V"), ("corner",))),
    "labelled_pair": Binder(_labelled_pair, _ON_EDGES, is_labelled),
    "inequality": Binder(
        _inequality, dict.fromkeys(("INEQUALITY", "ARROW", "MARKS"), ("chevron", "edge_text")), _points
    ),
    "all_given": Binder(_all_given),
}
