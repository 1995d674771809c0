"""Reading an answer in whatever form the solver has it. `docs/answers.md` lists the forms."""

from padcheck.converter.answers.answer_shape import MAX_GRID_LENGTH, Frame, Table, answer_of, frame_of
from padcheck.converter.limits import MAX_INPUT_LENGTH
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.model import Puzzle


def read_answer(text: str, puzzle: Puzzle, *, last_grid: bool = False) -> Answer:
    """The digits and layers that the text holds. Raises AnswerError if it does not fit the board or is ambiguous.

    With `last_grid`, a text with several grids is read from its last one.
    """
    if len(text) > MAX_INPUT_LENGTH:
        raise AnswerError(f"the answer is over {MAX_INPUT_LENGTH:,} characters long; give the grid alone")
    frame = frame_of(puzzle)
    if table := _plain(text, frame):
        return completed(answer_of(table, frame), puzzle)

    # The other forms are loaded only when they are met, which keeps a cold start short.
    from padcheck.converter.answers.layer_marks import in_usual_marks

    return completed(in_usual_marks(_any_form(text, puzzle, frame, last_grid=last_grid), puzzle), puzzle)


def completed(answer: Answer, puzzle: Puzzle) -> Answer:
    """Where cells may hold two digits, the answer says of each cell whether it does. Raises AnswerError."""
    if not puzzle.has_second_digits:
        return answer
    from padcheck.converter.answers.schrodinger import with_second_digits

    return with_second_digits(answer, puzzle)


def _any_form(text: str, puzzle: Puzzle, frame: Frame, *, last_grid: bool) -> Answer:
    from padcheck.converter.answers.wrapping import unwrap

    text = unwrap(text)
    if not text.strip():
        raise AnswerError(f"the answer is empty; give {frame.rows} rows of {frame.cols} digits")
    if text.lstrip()[0] in '{["':
        from padcheck.converter.answers.documents import read_document

        if answer := read_document(text, puzzle, frame):
            return answer
    from padcheck.converter.answers.attempts import read_reply

    if "{" in text and ":" in text and len(text) <= MAX_GRID_LENGTH:
        from padcheck.converter.answers.embedded_json import with_json_typed

        text = with_json_typed(text, puzzle, frame)
    return read_reply(text, puzzle, frame, last_grid=last_grid)


def _plain(text: str, frame: Frame) -> Table | None:
    """The commonest forms: bare digits and dots in rows or on one line, and the canvas as SudokuPad copies it."""
    rows = text.replace("/", " ").split(maxsplit=frame.rows)
    if len(rows) == 1 and len(rows[0]) < MAX_GRID_LENGTH:
        canvas = frame.unshifted(rows[0])
        table = frame.fold(canvas if len(canvas) == frame.height * frame.width else rows[0])
        rows = ["".join(row) for row in table or []]
    fits = len(rows) == frame.rows and all(len(row) == frame.cols for row in rows)
    return rows if fits and all(row.replace(".", "0").isdecimal() for row in rows) else None
