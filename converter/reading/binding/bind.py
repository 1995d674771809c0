"""Every statement of a text, tied to its marks and turned into constraints."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from padcheck.converter.limits import check_constraints
from padcheck.converter.reading.binding import (
    cells,
    deconstruction,
    edges,
    grid,
    groups,
    lines,
    outside,
    shapes,
    totals,
)
from padcheck.converter.reading.binding.context import NO_RULE, WORDED, Binder, Binding, Context, Turn
from padcheck.converter.reading.binding.decorations import decorations
from padcheck.converter.reading.binding.editor_keys import prefer_keys
from padcheck.converter.reading.binding.implausible_readings import (
    refuse_contradiction,
    refuse_impossible,
    refuse_pooled,
    refuse_rival_labels,
    refuse_rival_names,
    refuse_ruled_decoration,
    refuse_shared_cells,
)
from padcheck.converter.reading.binding.overlapping_statements import (
    leave_decoration,
    leave_exceptions,
    leave_lines,
    leave_signed_cells,
)
from padcheck.converter.reading.binding.plain import plain_binder
from padcheck.converter.reading.binding.selection import Selector
from padcheck.converter.reading.grammar.names import NAME_OF_NOUN, is_drawn_as
from padcheck.converter.reading.grammar.parse import definition_of
from padcheck.converter.reading.statement import NotUnderstood, Statement, Subject, Token
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.reading.ledger import Ledger, Sentence
from padcheck.schemas.rules.relation import holds

_MODULES = (grid, shapes, deconstruction, edges, lines, groups, cells, outside, totals)
BINDERS: dict[str, Binder] = {
    **{name: plain_binder(name) for name in WORDED},
    **{name: binder for module in _MODULES for name, binder in module.BINDERS.items()},
    **dict.fromkeys(("formula", "labelled_formula"), NO_RULE),
}
_REMARKS = {
    "layout": NO_RULE._replace(shapes={"CIRCLE": ("circle", "dot", "corner", "arrow", "thermometer")}),
    "repeats": NO_RULE._replace(turn=Turn.PERMISSIONS),
    "decoration": NO_RULE._replace(turn=Turn.PERMISSIONS),
}
_ALSO = re.compile(r"\b(also|additionally|in addition|as well|too|both)\b", re.IGNORECASE)

Bound = dict[Sentence, list[Binding] | NotUnderstood]


def bind(ledger: Ledger, parsed: dict[Sentence, Sequence[Statement]]) -> Bound:
    everything = [statement for statements in parsed.values() for statement in statements]
    context = Context(ledger, ledger.open_marks(), everything)
    selector = Selector(context, everything)
    owners = {
        Binding(statement, [], _ALSO.search(sentence.text) is not None, sentence.paragraph): sentence
        for sentence, statements in parsed.items()
        for statement in statements
    }
    stated = list(owners)
    meanings = {binding: meanings_of(binding) for binding in stated}
    _find_marks([*stated, *(meaning for each in meanings.values() for meaning in each)], selector)
    failures = {
        owners[binding]: NotUnderstood(f"the picture has no {binding.statement.subjects[0]} that it fits")
        for binding in stated
        if _lacks_marks(binding, meanings[binding], stated)
    }

    owners |= {
        meaning: owners[name] for name in stated for meaning in meanings[name] if _is_needed(meaning, stated, context)
    }
    context.bindings = list(owners)
    sizes: list[int] = []
    for binding in sorted(owners, key=lambda binding: _binder(binding).turn):
        try:
            if owners[binding] not in failures:
                _refuse_unexplained_name(binding, context)
                _build(binding, context)
        except NotUnderstood as reason:
            failures[owners[binding]] = reason
        except PuzzleError as error:
            failures[owners[binding]] = NotUnderstood(str(error))
        # Every sentence may make a clue of every mark, so this cannot wait until all are bound.
        sizes += [len(constraint.cells) for constraint in binding.constraints]
        check_constraints(sizes, len(ledger.board.cells))

    bound: dict[Sentence, list[Binding]] = {sentence: [] for sentence in parsed}
    for binding, sentence in owners.items():
        bound[sentence].append(binding)
    return {sentence: failures.get(sentence, bindings) for sentence, bindings in bound.items()}


def _build(binding: Binding, context: Context) -> None:
    if binding.statement.predicate == "unclear":
        raise NotUnderstood("it is unclear whether it speaks of neighbours or of any two digits")
    if binding.statement.predicate == "repeats":
        refuse_contradiction(binding, context)
    if binding.statement.predicate == "decoration":
        refuse_ruled_decoration(binding, context)
    if binding.statement.predicate in BINDERS:
        refuse_rival_names(binding, context)
        refuse_rival_labels(binding, context)
        refuse_shared_cells(binding, context)
        refuse_pooled(binding)
    binding.constraints = list(_binder(binding).build(binding, context))
    prefer_keys(binding, context.ledger.keyed)
    if deconstruction.is_stated(context):
        binding.constraints = list(deconstruction.with_empty_cells(binding, context))
    else:
        refuse_impossible(binding, context)
    shapes.refuse_far_reach(binding, context)
    binding.parts += decorations(binding, context)


def _refuse_unexplained_name(binding: Binding, context: Context) -> None:
    """ "Renban lines sum to 10" may add to the name's rule or replace it, so the text must say what a renban is."""
    # A rule that picks its own lines, by their circles or bulb, has only inherited the name from the sentence before.
    predicate = binding.statement.predicate
    if predicate not in BINDERS or predicate == "all_given" or _binder(binding).fits or not binding.marks:
        return
    for name in (name for subject in binding.statement.subjects for name in subject.names):
        marks = set(binding.marks)
        said = [other.statement for other in context.bindings if not marks.isdisjoint(other.marks)]
        meanings = definition_of(name)
        if meanings and not any(_spells_out(other, meaning, context) for other in said for meaning in meanings):
            raise NotUnderstood(f"it is unclear whether the usual {name.replace('_', ' ')} rule holds as well")


def _spells_out(said: Statement, meaning: Statement, context: Context) -> bool:
    """A setter's whispers may differ by 4, or by at most 2. That they sum to 7 or more is a further rule."""
    own, usual = said.value("RELATION"), meaning.value("RELATION")
    if (said.predicate, meaning.predicate) == ("each_once", "distinct"):
        return True
    if said.predicate != meaning.predicate or own == usual or not own or not usual:
        return said.predicate == meaning.predicate
    # A nabner's "no repeats" is often a clause of its own.
    pairs = [(a, b) for a in context.digits for b in context.digits if a != b or said.predicate != "any_two"]
    allowed, usually = ({pair for pair in pairs if holds(relation, *pair)} for relation in (own, usual))
    is_looser_bound = allowed > usually and own[0] in (">", ">=") and own[1] == usual[1]
    return allowed <= usually or allowed.isdisjoint(usually) or is_looser_bound


def binder_of(statement: Statement) -> Binder:
    """A statement may bring its own."""
    return statement.value("BINDER") or BINDERS.get(statement.predicate) or _REMARKS.get(statement.predicate, NO_RULE)


def _binder(binding: Binding) -> Binder:
    return binder_of(binding.statement)


def meanings_of(named: Binding) -> list[Binding]:
    """What "the green lines are whispers" says of the green lines."""
    statement = named.statement
    if statement.predicate != "named":
        return []
    return [
        Binding(_said_of(subject, meaning, statement), [], named.adds)
        for subject in statement.subjects
        for name in subject.names or filter(None, [NAME_OF_NOUN.get(subject.noun)])
        for meaning in definition_of(name)
    ]


def _said_of(named: Subject, meaning: Statement, naming: Statement) -> Statement:
    """A modulus beside the name, as in "modular lines (mod 4)", takes the place of the usual one."""
    facts, modulus = meaning.facts, naming.value("MODULUS")
    if modulus and meaning.predicate == "classes":
        facts = (Token("RUN", (modulus,)), Token("MODULUS", modulus))
    elif modulus and "unimodular" in named.names:
        facts = (Token("RELATION", ("=", ("mod", "a", modulus), ("mod", "b", modulus))),)
    if naming.has("alone") and not named.colours:
        facts += (Token("alone", True),)
    return Statement(meaning.predicate, tuple(_described(own, named) for own in meaning.subjects), facts)


def _described(own: Subject, named: Subject) -> Subject:
    if own.colours or own.places:
        return own
    return named._replace(noun=own.noun) if named.noun == "XV" else named


def _find_marks(bindings: list[Binding], selector: Selector) -> None:
    """Specific subjects choose first, then those whose rule suits only some marks, then named ones, then the rest."""

    def rank(binding: Binding) -> int:
        subjects = binding.statement.subjects
        if all(map(selector.is_specific, subjects)):
            return 0
        suits_some = _binder(binding).fits or binding.statement.predicate == "line_ends"
        return 1 if suits_some else 2 if all(subject.names for subject in subjects) else 3

    rules = [binding for binding in bindings if binding.statement.predicate in BINDERS]
    taken: set[Mark] = set()
    for turn in range(4):
        choosing = [binding for binding in bindings if rank(binding) == turn]
        for binding in choosing:
            binding.marks = selected(binding, selector, taken)
        if turn == 0:
            plain = [binding for binding in rules if not _binder(binding).fits]
            leave_lines(plain, _reserved_lines(rules, selector))
        taken.update(mark for binding in choosing if binding.statement.predicate in BINDERS for mark in binding.marks)
    _find_lines_again(bindings, selector)
    leave_exceptions(rules)
    leave_signed_cells(rules)
    leave_decoration(bindings)


def _reserved_lines(bindings: list[Binding], selector: Selector) -> set[Mark]:
    """Those that suit a rule which needs circles or a bulb, whatever else has their colour."""
    choosy = [binding for binding in bindings if _binder(binding).fits and binding.is_about("LINE")]
    return {mark for binding in choosy for mark in selected(binding, selector, set())}


def selected(binding: Binding, selector: Selector, taken: set[Mark]) -> list[Mark]:
    if binding.statement.predicate == "decoration":
        return [mark for subject in binding.statement.subjects for mark in selector.decoration(subject, taken)]
    binder = _binder(binding)
    if lines.needs_no_circles(binding):
        binder = binder._replace(fits=None)
    statement = binding.statement
    select = partial(selector.nicknamed, statement.predicate) if statement.has("nicknamed") else selector.select
    found = (mark for subject in statement.subjects for mark in select(subject, binder, taken))
    # A rule on every five cells of a line says nothing of a shorter one; entropic lines have a rule for that.
    (run,) = binding.statement.value("RUN") or (0,)
    return [mark for mark in dict.fromkeys(found) if len(mark.cells) >= run or binding.statement.predicate == "classes"]


def _find_lines_again(bindings: list[Binding], selector: Selector) -> None:
    """Where every line has a rule of its own, "the line" is the last one spoken of in its paragraph, or else any."""
    latest: list[Mark] = []
    for before, binding in pairwise([*bindings[:1], *bindings]):
        subjects = binding.statement.subjects
        if binding.paragraph != before.paragraph and not binding.statement.has("inherited"):
            latest = []
        if subjects and all(subject.noun == "LINE" for subject in subjects):
            if not binding.marks and (subjects == (Subject("LINE"),) or binding.statement.predicate == "layout"):
                lines = selected(binding, selector, set())
                binding.marks = [line for line in lines if line in latest] if latest else lines
            latest = binding.marks or latest


def _lacks_marks(binding: Binding, meanings: list[Binding], stated: list[Binding]) -> bool:
    statement = binding.statement
    if not statement.subjects or statement.predicate == "all_given" or _is_absent_on_purpose(statement, stated):
        return False
    if statement.predicate != "named":
        return not binding.marks and (statement.predicate in BINDERS or statement.predicate == "layout")
    # A name without a colour may be that of a rule which another sentence spells out, for marks that it has taken.
    coloured = any(subject.colours for subject in statement.subjects)
    spelled_out = [] if coloured else [other.statement for other in stated if other.marks]
    return bool(meanings) and not any(
        meaning.marks or not meaning.statement.subjects or _is_among(meaning.statement, spelled_out)
        for meaning in meanings
    )


def _is_among(meaning: Statement, statements: list[Statement]) -> bool:
    noun = meaning.subjects[0].noun
    return any(other.predicate == meaning.predicate and is_drawn_as(noun, other) for other in statements)


def _is_absent_on_purpose(statement: Statement, stated: list[Binding]) -> bool:
    """Where all dots are given, a rule on dots says something even if there are none."""
    all_given = statement.has("all_marked") or any(other.statement.predicate == "all_given" for other in stated)
    return all_given and all(subject.noun in ("DOT", "X", "V", "XV") for subject in statement.subjects)


def _is_needed(meaning: Binding, spelled_out: list[Binding], context: Context) -> bool:
    """A name's usual meaning gives way to the text's own, which may have other numbers in it. So does a mere title."""
    same = [other for other in spelled_out if _spells_out(other.statement, meaning.statement, context)]
    if not meaning.statement.subjects:
        return not any(other.statement.value("MOVE") == meaning.statement.value("MOVE") for other in same)
    if meaning.statement.predicate == "distinct":
        same += [other for other in spelled_out if other.statement.predicate == "repeats"]
    explained = {mark for other in same for mark in other.marks}
    if explained and meaning.statement.has("alone"):
        return False
    meaning.marks = [mark for mark in meaning.marks if mark not in explained]
    return bool(meaning.marks)
