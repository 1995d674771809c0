"""Gives a puzzle its script: the verifier runs it, and the converter takes what it claims into the accounting."""

from collections.abc import Sequence

from padcheck.converter.picture.missing_drawings import marks_of
from padcheck.converter.reading.ignored_sentences import ignored_among
from padcheck.converter.reading.script_claims import (
    DIGITS,
    Claim,
    claimable,
    with_claims,
    without_formulas,
    without_script,
)
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import listed, quoted
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import REGIONS, Puzzle
from padcheck.schemas.puzzle.schrodinger import NO_ONE_DIGIT, suits_two_digits
from padcheck.schemas.puzzle.script import SCRIPT, Script
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.script.formulas import layers_of, with_layers
from padcheck.verifier.script.limits import Mistake
from padcheck.verifier.script.syntax import refusal, tidied
from padcheck.verifier.script.trace import FormulaMistake, Trace, defines_value, trace
from padcheck.verifier.script.world import TWO_DIGITS, setting_of


def with_script(puzzle: Puzzle, text: str) -> Puzzle:
    """In place of any that it has. Raises PuzzleError."""
    base = without_script(puzzle)
    script = Script(tidied(text), marks_of(base), _given_cells(base))
    base = scripted = replace(base, marks=script.marks)
    # A block may replace the sentence that gave the regions, and the script must then hold without them.
    for _ in range(3):
        traced = trace(script, setting_of(scripted)._replace(formulas=()))
        world = traced.world
        overruled = [*world.overruled, *(["region"] if REGIONS in world.layers or world.region_blocks else [])]
        overruled += [DIGITS] if world.states_digits else []
        layers = [layer for layer, _ in world.layers.values()]
        # A trace that was remembered has marks of its own, equal to these but not the same.
        scripted = with_claims(base, traced.script, _claims(base, traced), layers, dict.fromkeys(overruled))
        scripted = replace(scripted, digit_set=world.setting.digits)
        if setting_of(scripted)._replace(formulas=(), has_second_digits=scripted.has_second_digits) == world.setting:
            break
    if base.formulas or scripted.has_second_digits:
        scripted = with_formulas(_without_rivals(scripted, base.formulas, traced))
    if traced.has_hidden_values and any(puzzle.registry.rule(it.kind) for it in scripted.constraints):
        reason = "a ruleset's rules cannot be checked where `value` depends on an unknown; use a layer in its place"
        raise refusal(script.text, Mistake(reason, world.value_function and world.value_function.node))
    if puzzle.is_from_link:
        # Like a reading by the grammar, a script that leaves no solution casts doubt on itself and not on the answer.
        own = (clue for clue in scripted.constraints if clue in puzzle.inferred or clue not in base.constraints)
        scripted = replace(scripted, inferred=frozenset(own))
    return scripted


def with_formulas(puzzle: Puzzle) -> Puzzle:
    """With the layers of its formulas. A clue that cannot be used is listed as not understood."""
    try:
        puzzle = with_layers(puzzle)
    except FormulaMistake as mistake:
        if mistake.cause == TWO_DIGITS:
            return with_formulas(without_formulas(puzzle, [mistake.formula], NO_ONE_DIGIT))
        # All are withdrawn, since they share their layers, their values and their limits.
        reason = f"what it was read as, or a rule beside it, cannot be used: {mistake.cause}"
        puzzle = with_layers(without_formulas(puzzle, puzzle.formulas, reason))
    known = (clue for clue in puzzle.constraints if puzzle.has_second_digits and puzzle.registry.kind(clue.kind))
    unsuited = [clue for clue in known if not suits_two_digits(clue.kind)]
    return with_layers(without_formulas(puzzle, unsuited, NO_ONE_DIGIT)) if unsuited else puzzle


def _without_rivals(puzzle: Puzzle, before: Sequence[Constraint], traced: Trace) -> Puzzle:
    """A formula goes if the script has its own `value`, or has taken over its layer in another form."""
    own = {layer for layer, _ in traced.world.layers.values()}
    uses = {clue: layers_of(clue, traced.world.setting) for clue in before}
    replaced = {layer for clue in before if clue not in puzzle.formulas for layer in uses[clue]} if own else set()
    names = {layer.name for layer in own}
    rivals = [
        clue
        for clue in puzzle.formulas
        if any(layer not in own and (layer in replaced or layer.name in names) for layer in uses[clue])
        or (traced.world.value_function and defines_value(clue["text"]))
    ]
    reason = "the script has its own layer or `value` for this, so one of its blocks must name this sentence too"
    return without_formulas(puzzle, rivals, reason)


def _given_cells(puzzle: Puzzle) -> tuple[Cell, ...]:
    return tuple(cell for cell in puzzle.board.cells if puzzle.givens[cell.row - 1][cell.col - 1] is not None)


def _claims(puzzle: Puzzle, traced: Trace) -> list[Claim]:
    world, (sentences, others) = traced.world, claimable(puzzle)
    named: dict[tuple[str, int], list[str]] = {}
    for role, block, words, node in world.sentences:
        try:
            found = _named(words, sentences, others)
        except PuzzleError as error:
            reason = str(error) if sentences else "the puzzle has no rules text; write `with rule():` without words"
            raise refusal(traced.script.text, Mistake(reason, node)) from None
        named.setdefault((role, block if role == "rule" else node.lineno), []).extend(found)
    claims = [Claim("flavour", line, items) for (role, line), items in named.items() if role == "flavour"]
    for line in sorted(
        {
            *traced.failures,
            *world.selected,
            *world.region_blocks,
            *([world.value_block] if world.value_function else []),
        }
    ):
        items = list(dict.fromkeys(named.get(("rule", line), ())))
        marks = [mark for mark in world.selected.get(line, ()) if mark not in world.decoration]
        clues = [CATALOGUE["drawn_regions"].make()] if line in world.region_blocks else []
        clues += [SCRIPT.make(line=line, sentence=items[0] if items else None)] if line in traced.failures else []
        claims.append(Claim("rule" if clues else "definition", line, items, marks, clues))
    return claims + ([Claim("decoration", 0, (), list(world.decoration))] if world.decoration else [])


def _named(words: str, sentences: list[str], others: list[str]) -> list[str]:
    """Whole words of a sentence come first. Failing those, or where they fit several, the very letters decide."""
    keys = [text for text in others if text in (words, f'"{words}"')]
    try:
        return keys + ignored_among(sentences, [words])
    except PuzzleError as error:
        if keys:
            return keys
        for texts in (sentences, others):
            for spelled in (str, str.casefold):
                if len(found := [text for text in texts if spelled(words) in spelled(text)]) == 1:
                    return found
            if found:
                raise PuzzleError(f"{error}: {listed(map(quoted, found[:3]), 'or')}") from None
        from difflib import get_close_matches

        near = get_close_matches(words[:200], [sentence[:200] for sentence in sentences], 1, 0.5)
        raise PuzzleError(f"{error}; the nearest is {quoted(near[0])}" if near else str(error)) from None
