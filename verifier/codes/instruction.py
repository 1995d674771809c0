"""From an instruction, in words or in notation, to a plan that fits the puzzle, and on to the code."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from padcheck.schemas.errors import AnswerError, InstructionError
from padcheck.schemas.messages.text import counted, listed, quoted
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import REGIONS, Puzzle
from padcheck.schemas.results.code import Code
from padcheck.verifier.codes.gather import Gatherer
from padcheck.verifier.codes.message import asks_for_message, word_in
from padcheck.verifier.codes.notation import read_plan, write_plan
from padcheck.verifier.codes.plan import (
    TALLIES,
    Area,
    Filter,
    Length,
    Part,
    Plan,
    Setting,
    fixed_cells,
    misfit,
    setting_of,
)
from padcheck.verifier.codes.reading import say_plan
from padcheck.verifier.codes.words import read_words
from padcheck.verifier.codes.words.lexing import fold

MAX_INSTRUCTION = 1000
MAX_NOTATION = 10_000
MAX_PARTS = 200


def understand(instruction: str, puzzle: Puzzle, answer: Answer | None) -> tuple[Plan, list[Length], Setting]:
    if not instruction.strip():
        raise InstructionError('there is no instruction for the code; give one, such as "Row 3, then column 5"')
    setting = setting_of(puzzle, tuple(answer.layers) if answer else ())
    plan = read_plan(instruction) if len(instruction) <= MAX_NOTATION else None
    lengths: list[Length] = []
    if plan is None and len(instruction) <= MAX_INSTRUCTION:
        plan, lengths = _read_words(instruction, setting)
    if plan is None or len(plan.parts) > MAX_PARTS:
        raise InstructionError("the instruction is too long; give just the line that names the code's cells")
    for part in plan.parts:
        if why := misfit(part.area, setting):
            raise InstructionError(f"{quoted(instruction)} does not fit: {why}; check that it belongs to this puzzle")
    if puzzle.has_second_digits and not (plan.write or plan.signs or plan.parts[0].area.kind == "message"):
        plan = plan._replace(write="ascending")
    if answer:
        _check_layers(plan, puzzle, answer, setting)
    fixed = [fixed_cells(part.area, setting) for part in plan.parts]
    if (
        all(fixed)
        and not (plan.separator or plan.write or plan.twice)
        and not any(part.filters or part.take or part.lead for part in plan.parts)
    ):
        _check_lengths(plan, [length for length in lengths if max(puzzle.digit_set, default=0) < 10], fixed, "")
    return plan, lengths, setting


@lru_cache(maxsize=16)
def _read_words(instruction: str, setting: Setting) -> tuple[Plan, list[Length]]:
    """An instruction is read once to refuse it early, and again for each answer."""
    if asks_for_message(fold(instruction)):
        return Plan((Part(Area("message")),)), []
    plan, lengths = read_words(instruction, setting)
    if (
        setting.has_second_digits
        and any(part.take for part in plan.parts)
        and re.search("(?i)digit|ziffer", instruction)
    ):
        raise InstructionError(
            f"{quoted(instruction)} counts digits, and a cell may hold two; give the exact notation, "
            f"which counts cells: {quoted(write_plan(plan), 120)}"
        )
    return plan, lengths


def code_of(grid: Grid, instruction: str, marks: Callable[[], Sequence[Mark]], is_correct: Callable[[], bool]) -> Code:
    plan, lengths, setting = understand(instruction, grid.puzzle, grid.answer)
    if plan.parts[0].area.kind == "message":
        if not is_correct():
            raise AnswerError("the word that SudokuPad shows on completion is given only for a grid that is correct")
        return Code(word_in(grid.puzzle.completion_message), (), say_plan(plan), write_plan(plan))
    gatherer = Gatherer(grid, setting, marks)
    cells = [gatherer.cells(part, shows_empty=bool(plan.signs and plan.signs.layer == "@empty")) for part in plan.parts]
    if not any(cells) and plan.write not in TALLIES:
        raise InstructionError(f"no cell of the answer fits {quoted(instruction)}; check it against the answer")
    text = gatherer.text(plan, cells)
    _check_lengths(plan, lengths, cells, text)
    in_order = tuple(cell for own in cells for cell in own)
    return Code(text, in_order, say_plan(plan), write_plan(plan), tuple(gatherer.layers))


def _check_layers(plan: Plan, puzzle: Puzzle, answer: Answer, setting: Setting) -> None:
    wanted = [kept for part in plan.parts for kept in part.filters]
    wanted += [Filter("loop") for kept in wanted if kept.name == "@inside"]
    wanted += [Filter(name) for name in (plan.twice, *(part.area.name for part in plan.parts)) if name]
    wanted += [Filter(plan.by)] if isinstance(plan.by, str) and plan.by else []
    wanted += [Filter(plan.signs.layer)] if plan.signs else []
    wanted += [Filter(REGIONS) for part in plan.parts if part.area.kind == "region"]
    for name, value, _ in wanted:
        if name.startswith("@") or (name == REGIONS and puzzle.constraints_of("region")):
            continue
        if name not in setting.layers:
            has = f"only {listed(map(quoted, setting.layers))}" if setting.layers else "none"
            raise InstructionError(
                f"the instruction needs the {quoted(name)}, and the answer has {has}; "
                f"add it below the digits, under a line {quoted(name + ':')}"
            )
        known = {mark.value for mark in setting.marks if mark.name == name}
        if value and name in answer.layers and value not in known.union(*answer.layers[name]):
            raise InstructionError(f"the {quoted(name)} has no {quoted(value)}; check its spelling")


def _check_lengths(plan: Plan, lengths: list[Length], cells: Sequence[Sequence[Cell]], text: str) -> None:
    """A length may count cells or characters, which differ where there are separators or numbers above 9."""
    for length in lengths:
        counts = []
        for span in length.spans:
            parts = [len(own) for part, own in zip(plan.parts, cells, strict=True) if not span or part.area in span]
            counts += [sum(parts), *(parts if len(span) == 1 else ())]
        if text and () in length.spans:
            counts += [sum(map(str.isdecimal, text)), len(text)]
        if length.digits not in counts:
            raise InstructionError(
                f"the instruction says {quoted(length.words)}, but its cells hold {counted(counts[0], 'digit')}; "
                f"if the length is wrong, give the exact notation {quoted(write_plan(plan), 120)}"
            )
