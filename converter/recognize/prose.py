"""The general reading of a rules text: the grammar makes statements, binding gives them marks, the ledger is told."""

from collections.abc import Iterable
from functools import partial

from padcheck.converter.recognize.binding.bind import BINDERS, bind
from padcheck.converter.recognize.binding.keys import overrule_keys
from padcheck.converter.recognize.binding.scene import LABEL_READERS, Binding
from padcheck.converter.recognize.grammar.meanings import CONSECUTIVE
from padcheck.converter.recognize.grammar.parse import Parsed, parse_text
from padcheck.converter.recognize.grammar.passing import is_idle
from padcheck.converter.recognize.statement import NotUnderstood
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.lazy import LazyTuple
from padcheck.schemas.ledger import Ledger, Sentence
from padcheck.schemas.picture import Mark
from padcheck.schemas.puzzle import Guess, Role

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
_WITHOUT_REPEATS = ("killer_cage", "renban", "nabner", "extra_region")
_NO_LABELS = ("", "X", "V", "XV")


def read_prose(ledger: Ledger) -> None:
    text = {each.sentence: each for each in parse_text(ledger.open_sentences())}
    reasons = {sentence: NotUnderstood(each.reason) for sentence, each in text.items() if each.reason}
    read = [sentence for sentence in text if sentence not in reasons]
    reasons |= dict.fromkeys(
        read[_MOST_SENTENCES:], NotUnderstood(f"only {_MOST_SENTENCES} sentences are read as rules")
    )
    bound: dict[Sentence, list[Binding]] = {}
    for sentence, result in bind(ledger, {each: text[each].statements for each in read[:_MOST_SENTENCES]}).items():
        if isinstance(result, NotUnderstood):
            reasons[sentence] = result
        else:
            bound[sentence] = result
    for sentence, reason in reasons.items():
        ledger.decline(sentence, f"{reason}; {_advice(text[sentence])}")
    if text:
        # Guessing takes as long as reading, and a verdict seldom needs it.
        unread = [(text[each], reasons[each]) for each in text if each in reasons]
        understood = [binding for each in bound.values() for binding in each]
        ledger.guesses = LazyTuple(partial(_guesses, unread, understood, ledger.open_marks(), ledger))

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


def _advice(parsed: Parsed) -> str:
    if is_idle(parsed.words):
        return "if it is no rule, say so with --ignore-sentence"
    return "state this rule with --script, or put it in plainer words with --rules-text"


def _guesses(
    unread: list[tuple[Parsed, NotUnderstood]], read: list[Binding], marks: list[Mark], ledger: Ledger
) -> Iterable[Guess]:
    if not unread and not ledger.open_marks():
        return ()
    from padcheck.converter.recognize.guessing import guesses

    return guesses(unread, read, marks, ledger)


def _claims_marks(binding: Binding) -> bool:
    predicate = binding.statement.predicate
    return predicate == "decoration" or (predicate in BINDERS and predicate != "all_given")


def _role(bindings: list[Binding]) -> Role:
    predicates = {binding.statement.predicate for binding in bindings}
    if not predicates.isdisjoint(BINDERS):
        return "rule"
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
