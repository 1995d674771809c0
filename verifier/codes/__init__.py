"""Solution codes: an instruction becomes a plan, which is applied to an answer. `docs/codes.md` has the wordings."""

from collections.abc import Callable, Sequence

from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.results.code import Code
from padcheck.verifier.rules import grid_of


def solution_code(
    puzzle: Puzzle,
    answer: Answer,
    instruction: str,
    *,
    marks: Callable[[], Sequence[Mark]],
    is_correct: Callable[[], bool] = bool,
) -> Code:
    """The code that the instruction takes from the answer, right or wrong. `marks` reads the picture, if need be.

    Only the word that SudokuPad shows on completion waits for `is_correct`.
    Raises InstructionError for an instruction that is not wholly understood or does not fit, and AnswerError where
    the code depends on a blank cell or an undecided mark.
    """
    from padcheck.verifier.codes.instruction import code_of

    return code_of(grid_of(puzzle, answer, 0), instruction, marks, is_correct)


def check_instruction(puzzle: Puzzle, instruction: str, answer: Answer | None = None) -> None:
    """Raises InstructionError unless the instruction is understood. An answer, right or wrong, names its layers."""
    from padcheck.verifier.codes.instruction import understand

    understand(instruction, puzzle, answer)


def explain_mismatch(puzzle: Puzzle, answer: Answer, code: Code, submitted: str) -> str | None:
    """None if the submitted code is the right one; else a sentence on how it differs.

    Letter case counts only where the code has two signs that differ in nothing else, such as S and s.
    """
    if submitted.strip() == code.text:
        return None
    from padcheck.verifier.codes.mismatch import kind_of_mismatch
    from padcheck.verifier.codes.plan import setting_of

    return kind_of_mismatch(grid_of(puzzle, answer, 0), setting_of(puzzle), code, submitted.strip())
