"""From any source to a puzzle, with what the user supplies beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from padcheck.converter.answers import read_answer
from padcheck.converter.formats.draft import Draft
from padcheck.converter.limits import MAX_RULES_LENGTH, check_constraints, check_limit
from padcheck.converter.link.source import open_source
from padcheck.converter.reading.code_instruction import find_instruction
from padcheck.converter.reading.ignored_sentences import IGNORED, ignored_among
from padcheck.converter.reading.read import recognize
from padcheck.schemas.errors import AnswerError, PuzzleError
from padcheck.schemas.lazy import LazyTuple
from padcheck.schemas.messages.text import listed, quoted
from padcheck.schemas.puzzle.model import Puzzle, Reading
from padcheck.schemas.record import replace
from padcheck.schemas.rules.ruleset import Registry


def read_puzzle(
    text: str,
    registry: Registry,
    *,
    offline: bool = False,
    refresh: bool = False,
    ignore_solution: bool = False,
    solution: str | None = None,
    rules_text: str | None = None,
    ruleset: str | None = None,
    ignore_sentences: Sequence[str] = (),
    awaits_script: bool = False,
    has_values: bool = False,
) -> Puzzle:
    names = [known.name for known in registry.rulesets]
    if ruleset is not None and ruleset not in names:
        raise PuzzleError(f"there is no ruleset named {quoted(ruleset)}; choose {listed(names, 'or')}")
    read_afresh = rules_text is not None or ruleset is not None
    source = open_source(text, offline=offline, refresh=refresh)
    is_link = isinstance(source, Draft)
    if isinstance(source, Draft) and source.embedding_link and not read_afresh:
        from padcheck.converter.export.embedded_puzzle import DROPPED, embedded_document

        if document := embedded_document(source):
            source = document
        else:
            source.warnings.append(DROPPED)

    if isinstance(source, Draft):
        if ignore_solution:
            source.solution, source.empty_cells = {}, []
        read = partial(recognize, registry=registry, ruleset=ruleset, ignore_sentences=ignore_sentences)
        puzzle = _from_draft(source, rules_text, partial(read, awaits_script=awaits_script, has_values=has_values))
    elif read_afresh:
        raise PuzzleError("a puzzle file holds its constraints already; edit those, or apply other rules to the link")
    else:
        from padcheck.converter.formats.puzzle_json import read_document

        puzzle = _ignoring(read_document(source, registry), ignore_sentences)
        if is_link:
            # Passing through an export makes a reading no surer.
            labels = {label for reading in puzzle.readings if not reading.key for label in reading.constraints}
            inferred = frozenset(clue for clue in puzzle.constraints if str(clue) in labels)
            puzzle = replace(puzzle, is_from_link=True, inferred=inferred)
    if (ignore_sentences or not isinstance(puzzle.guesses, LazyTuple)) and puzzle.guesses:
        # A sentence that was ignored, or taken out of a file's `unrecognized`, needs no guess any more.
        unread = {item.text for item in puzzle.unrecognized}
        puzzle = replace(puzzle, guesses=tuple(guess for guess in puzzle.guesses if guess.sentence in unread))
    if ignore_solution:
        puzzle = replace(puzzle, solution=None, empty_cells=())
    return puzzle if solution is None else _with_solution(puzzle, solution)


def _from_draft(draft: Draft, rules_text: str | None, read: Callable[[Draft], Puzzle]) -> Puzzle:
    if rules_text is not None:
        from padcheck.converter.link import saved_page

        draft.rules_text = saved_page.rules_of(rules_text)
        check_limit(len(draft.rules_text), MAX_RULES_LENGTH, "characters of rules")
        draft.code_instruction = saved_page.read_page(rules_text).instruction or draft.code_instruction
    draft.code_instruction = draft.code_instruction or find_instruction(draft.rules_text)
    puzzle = read(draft)
    check_constraints([len(constraint.cells) for constraint in puzzle.constraints], len(puzzle.board.cells))
    keyed = (constraint for clue in draft.named for constraint in clue.constraints)
    supplied = puzzle.supplied if rules_text is None else ("the rules text", *puzzle.supplied)
    return replace(
        puzzle, supplied=supplied, is_from_link=True, inferred=frozenset(puzzle.constraints).difference(keyed)
    )


def _ignoring(puzzle: Puzzle, requests: Sequence[str]) -> Puzzle:
    unread = [item.text for item in puzzle.unrecognized if item.type == "sentence"]
    rules = {reading.sentence for reading in puzzle.readings if reading.constraints}
    asides = [item.sentence for item in puzzle.passed_over if item.sentence not in rules]
    ignored = ignored_among([*unread, *asides], requests)
    return replace(
        puzzle,
        unrecognized=tuple(item for item in puzzle.unrecognized if item.text not in ignored),
        passed_over=tuple(item for item in puzzle.passed_over if item.sentence not in ignored),
        readings=(*puzzle.readings, *(Reading("assumed", text, note=IGNORED) for text in ignored)),
        supplied=(*puzzle.supplied, *(f"the word that {quoted(text)} is no rule" for text in ignored)),
    )


def _with_solution(puzzle: Puzzle, text: str) -> Puzzle:
    try:
        digits = read_answer(text, puzzle).digits
    except AnswerError as error:
        raise PuzzleError(f"in the supplied solution, {error}") from None
    return replace(puzzle, solution=digits, empty_cells=(), supplied=(*puzzle.supplied, "the solution"))
