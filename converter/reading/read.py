"""From a reader's draft to the puzzle: rulesets claim first, then the general grammar, then the editor's keys."""

from collections.abc import Iterable

from padcheck.converter.formats.draft import Draft
from padcheck.converter.limits import MAX_PAIRINGS, MAX_SENTENCES, check_limit
from padcheck.converter.picture import read_marks
from padcheck.converter.reading.binding.shapes import claim_outlines
from padcheck.converter.reading.ignored_sentences import IGNORED, ignored_among
from padcheck.converter.reading.prose import read_prose
from padcheck.converter.reading.sentences import split_sentences
from padcheck.schemas.messages.text import counted, quoted
from padcheck.schemas.puzzle.geometry import Board
from padcheck.schemas.puzzle.model import REGIONS, Layer, Puzzle, Unrecognized
from padcheck.schemas.reading.ledger import Keyed, Ledger
from padcheck.schemas.rules.ruleset import Registry


def recognize(
    draft: Draft,
    registry: Registry,
    *,
    ruleset: str | None = None,
    ignore_sentences: Iterable[str] = (),
    awaits_script: bool = False,
    has_values: bool = False,
) -> Puzzle:
    """With `has_values`, the script that the puzzle awaits says what cells count as."""
    board = draft.board
    ledger = _open_ledger(draft, board, registry, ruleset)
    ledger.has_values = has_values
    _check_pairings(ledger)
    claim_outlines(ledger)
    ignored = ignored_among([sentence.text for sentence in ledger.sentences], ignore_sentences)
    for sentence in ledger.sentences:
        if sentence.text in ignored:
            ledger.claim(sentence, role="assumed", note=IGNORED)

    for candidate in sorted(registry.rulesets, key=lambda candidate: candidate.name != ruleset):
        if candidate.recognize:
            candidate.recognize(ledger)
    read_prose(ledger)
    by_convention = draft.editor == "sudokupad" and ruleset is None and not _has_rules(ledger)
    if by_convention:
        from padcheck.converter.reading.convention import read_by_convention

        read_by_convention(ledger)
    ledger.accept_keys()
    if any(constraint.kind == "drawn_regions" for constraint in ledger.constraints):
        ledger.add_layer(Layer(REGIONS, "regions"))

    digit_set, doubts = _digit_set(ledger)
    unrecognized = (*ledger.unrecognized(), *draft.unrecognized, *doubts)
    # A script states its own digits, so that the stored solution has no part in solving.
    if (unrecognized or by_convention) and not awaits_script:
        digit_set = _widened(digit_set, draft.solution.values())
    readings = ledger.readings()
    supplied = [f"the word that {quoted(text)} is no rule" for text in ignored]
    if ruleset:
        reworded = sum(reading.role == "assumed" and bool(reading.sentence) for reading in readings) - len(ignored)
        taken = f", in place of {counted(reworded, 'sentence')} not understood" if reworded > 0 else ""
        supplied.append(f"the ruleset {ruleset}{taken}")
    return Puzzle(
        title=draft.title,
        author=draft.author,
        rules_text=draft.rules_text,
        code_instruction=draft.code_instruction,
        completion_message=draft.completion_message,
        rows=draft.rows,
        cols=draft.cols,
        holes=draft.holes,
        digit_set=digit_set,
        givens=board.table(draft.givens.get, None),
        solution=board.table(draft.solution.get, None) if draft.solution else None,
        empty_cells=tuple(sorted(draft.empty_cells)) if draft.solution else (),
        constraints=tuple(ledger.constraints),
        layers=tuple(ledger.layers.values()),
        readings=tuple(readings),
        unrecognized=unrecognized,
        passed_over=tuple(ledger.passed_over),
        guesses=ledger.guesses,
        by_convention=by_convention,
        supplied=tuple(supplied),
        warnings=tuple(draft.warnings),
        picture=draft.picture,
        marks=ledger.marks,
        registry=registry,
    )


def _open_ledger(draft: Draft, board: Board, registry: Registry, ruleset: str | None) -> Ledger:
    sentences = split_sentences(draft.rules_text)
    check_limit(len(sentences), MAX_SENTENCES, "sentences of rules")
    return Ledger(
        board,
        registry,
        sentences=sentences,
        marks=read_marks(draft.unnamed, board),
        keyed=[
            Keyed(clue.key, clue.constraints, tuple(read_marks(clue.picture, board)) if clue.picture else ())
            for clue in draft.named
        ],
        givens=draft.givens,
        digit_set=draft.digit_set,
        insisted=ruleset,
    )


def _check_pairings(ledger: Ledger) -> None:
    cells = len(ledger.keyed) + sum(max(len(mark.cells), sum(map(len, mark.paths))) for mark in ledger.marks)
    check_limit(len(ledger.sentences) * cells, MAX_PAIRINGS, "pairs of a sentence and a marked cell")


def _has_rules(ledger: Ledger) -> bool:
    """A text of greetings alone says no more about the rules than no text."""
    return bool(ledger.constraints) or any(map(ledger.is_open, ledger.sentences))


def _digit_set(ledger: Ledger) -> tuple[tuple[int, ...], list[Unrecognized]]:
    """The digits in play, and a doubt if the givens show that there must be others than were stated or are usual."""
    digit_set = ledger.digit_set or tuple(range(1, max(ledger.board.rows, ledger.board.cols) + 1))
    strays = sorted(cell for cell, digit in ledger.givens.items() if digit not in digit_set)
    if not strays:
        return digit_set, []
    given = f"given {ledger.givens[strays[0]]} at {strays[0]}"
    doubt = Unrecognized("drawing", given, f"it is none of the digits {digit_set[0]}-{digit_set[-1]}", tuple(strays))
    return _widened(digit_set, ledger.givens.values()), [doubt]


def _widened(digit_set: tuple[int, ...], digits: Iterable[int]) -> tuple[int, ...]:
    """Where the rules are not known, the digit set is a guess that must at least admit these digits."""
    seen = set(digits)
    return tuple(sorted(seen if len(seen) >= len(digit_set) else seen.union(digit_set)))
