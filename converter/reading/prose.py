"""The general reading of a rules text: the grammar makes statements, binding gives them marks, the ledger is told."""

from collections.abc import Callable, Iterable
from functools import partial

from padcheck.converter.reading.binding.bind import BINDERS, Bound, bind
from padcheck.converter.reading.binding.context import LABEL_READERS, Binding
from padcheck.converter.reading.binding.editor_keys import overrule_keys
from padcheck.converter.reading.grammar.meanings import CONSECUTIVE
from padcheck.converter.reading.grammar.parse import Parsed, parse_leniently, parse_text
from padcheck.converter.reading.grammar.passed_over import is_idle
from padcheck.converter.reading.statement import NotUnderstood
from padcheck.schemas.lazy import LazyTuple
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import Guess, Role
from padcheck.schemas.reading.ledger import Ledger, Sentence

# Predicates that yield no constraint. A sentence with several takes the role that is listed first.
ROLES: dict[str, Role] = {
    "decoration": "decoration",
    "named": "definition",
    "segments": "definition",
    "code": "definition",
    "definition": "definition",
    "layout": "definition",
    "repeats": "permission",
    "not_all": "permission",
    "permission": "permission",
    "example": "example",
    "fog": "flavour",
    "flavour": "flavour",
    "title": "flavour",
}
# Each statement is held against the others and against every mark, so their number needs a bound.
_MOST_SENTENCES = 150
_MOST_WITH_FORMULAS = 40
_WITHOUT_REPEATS = ("killer_cage", "renban", "nabner", "extra_region")
_NO_LABELS = ("", "X", "V", "XV")
_FormulaGuesses = Callable[[set[Constraint]], Iterable[Guess]]


def read_prose(ledger: Ledger) -> None:
    parsed, results, formulas = _bound_text(ledger)
    text = {each.sentence: each for each in parsed}
    reasons = {sentence: NotUnderstood(each.reason) for sentence, each in text.items() if each.reason}
    bound: dict[Sentence, list[Binding]] = {}
    for sentence in (sentence for sentence in text if sentence not in reasons):
        if isinstance(result := results[sentence], NotUnderstood):
            reasons[sentence] = result
        else:
            bound[sentence] = result
    for sentence, reason in reasons.items():
        ledger.decline(sentence, f"{reason}; {_advice(text[sentence])}")
    if text:
        # Guessing takes as long as reading, and a verdict seldom needs it.
        unread = [(text[each], reasons[each]) for each in text if each in reasons]
        understood = [binding for each in bound.values() for binding in each]
        ledger.guesses = LazyTuple(partial(_guesses, unread, understood, ledger.open_marks(), formulas, ledger))

    bindings = [binding for each in bound.values() for binding in each if _claims_marks(binding)]
    merged = _merged([constraint for binding in bindings for constraint in binding.constraints], ledger)
    for sentence, each in bound.items():
        marks = [mark for binding in each if _claims_marks(binding) for mark in binding.marks + binding.parts]
        constraints = [merged.get(constraint, constraint) for binding in each for constraint in binding.constraints]
        ledger.claim(sentence, role=_role(each), marks=dict.fromkeys(marks), constraints=dict.fromkeys(constraints))
        for words in text[sentence].passed:
            ledger.pass_over(sentence, words)
    _reopen_half_read(bindings, ledger)
    overrule_keys([binding for each in bound.values() for binding in each], ledger)


def _bound_text(ledger: Ledger) -> tuple[list[Parsed], Bound, _FormulaGuesses]:
    """By the ordinary wordings; failing that with formulas too; and failing that by key words."""
    parsed = parse_text(ledger.open_sentences())
    for at in [at for at, each in enumerate(parsed) if not each.reason][_MOST_SENTENCES:]:
        parsed[at] = parsed[at]._replace(reason=f"only {_MOST_SENTENCES} sentences are read as rules")
    before = ledger.copy()
    bound = _bound(parsed, ledger)
    # Beside a ruleset, any odd word may be one of its own.
    has_ruleset = any(reading.sentence and reading.role != "assumed" for reading in ledger.readings())
    if _is_read(parsed, bound) or len(parsed) > _MOST_WITH_FORMULAS or has_ruleset:
        return parsed, bound, lambda known: ()
    from padcheck.converter.reading.formulas.guesses import formula_guesses
    from padcheck.converter.reading.formulas.text import bind_with_formulas

    text = bind_with_formulas(parsed, dict(bound), before.digit_set, ledger)
    if not _is_read(*text) and (loose := parse_leniently(parsed)) is not parsed:
        ledger.digit_set = before.digit_set
        text = loose, _bound(loose, ledger)
    return *text, partial(formula_guesses, parsed, bound, ledger=before)


def _bound(parsed: list[Parsed], ledger: Ledger) -> Bound:
    return bind(ledger, {each.sentence: each.statements for each in parsed if not each.reason})


def _is_read(parsed: list[Parsed], bound: Bound) -> bool:
    return not any(each.reason or isinstance(bound[each.sentence], NotUnderstood) for each in parsed)


def _advice(parsed: Parsed) -> str:
    if is_idle(parsed.words):
        return "if it is no rule, say so with --ignore-sentence"
    return "state this rule with --script, or put it in plainer words with --rules-text"


def _guesses(
    unread: list[tuple[Parsed, NotUnderstood]],
    read: list[Binding],
    marks: list[Mark],
    formulas: _FormulaGuesses,
    ledger: Ledger,
) -> Iterable[Guess]:
    if not unread and not ledger.open_marks():
        return ()
    from padcheck.converter.reading.guesses import guesses

    return [*(formulas(set(ledger.constraints)) if unread else ()), *guesses(unread, read, marks, ledger)]


def _claims_marks(binding: Binding) -> bool:
    predicate = binding.statement.predicate
    if predicate == "formula" and not binding.constraints:
        return False
    return predicate == "decoration" or (predicate in BINDERS and predicate != "all_given")


def _role(bindings: list[Binding]) -> Role:
    predicates = {binding.statement.predicate for binding in bindings}
    if not predicates.isdisjoint(BINDERS):
        is_remark = all(each.statement.predicate == "formula" and not each.constraints for each in bindings)
        return "definition" if is_remark else "rule"
    return next(role for predicate, role in ROLES.items() if predicate in predicates)


def _merged(constraints: list[Constraint], ledger: Ledger) -> dict[Constraint, Constraint]:
    """ "No repeats" and another rule on the same cells are one clue to a solver: a killer cage, a nabner line."""
    distinct = {constraint.cells: constraint for constraint in constraints if constraint.kind == "no_repeats"}
    merged = {}
    for constraint in constraints:
        cells = constraint.cells
        if cells not in distinct:
            continue
        if constraint.kind == "sum_cage":
            merged[constraint] = ledger.constraint("killer_cage", cells, sum=constraint["sum"])
        elif constraint.kind == "group_pairs" and constraint["relation"] == ("not", CONSECUTIVE):
            merged[constraint] = ledger.constraint("nabner", cells)
        elif constraint.kind not in _WITHOUT_REPEATS:
            continue
        merged[distinct[cells]] = merged.get(constraint, constraint)
    return merged


def _reopen_half_read(bindings: list[Binding], ledger: Ledger) -> None:
    """ "Digits do not repeat in a cage" does not explain the cage's number, nor "arrows are odd" the arrowhead."""
    predicates: dict[Mark, set[str]] = {}
    for binding in bindings:
        numbers = {str(value) for each in binding.constraints for _, value in each.params if type(value) is int}
        for mark in binding.marks:
            predicates.setdefault(mark, set()).add(binding.statement.predicate)
            if binding.statement.has("has_bulb"):
                predicates[mark] |= {"arrow", "increase"}
            if mark.text in numbers:
                # "Every cage sums to 16" explains a label of 16.
                predicates[mark].add("cage_total")
    keys = {mark: clue for clue in ledger.keyed for mark in clue.marks}
    for mark, read_as in predicates.items():
        part = _unexplained_part(mark, read_as)
        if part and (clue := keys.get(mark)):
            ledger.claim(None, key=clue.key, marks=clue.marks, constraints=clue.constraints)
        elif part:
            ledger.decline(mark, f"no rule that was understood explains its {part}")


def _unexplained_part(mark: Mark, predicates: set[str]) -> str:
    if "decoration" in predicates:
        return ""
    if mark.shape == "thermometer" and "increase" not in predicates:
        return "bulb"
    if mark.shape == "arrow" and "arrow" not in predicates:
        return "circle and head"
    if mark.chevrons and predicates.isdisjoint(("extreme", "signed_extremes")):
        return "signs"
    labelled = mark.shape in ("cage", "dot", "circle", "outside") and mark.text.strip().upper() not in _NO_LABELS
    return "label" if labelled and predicates.isdisjoint(LABEL_READERS) else ""
