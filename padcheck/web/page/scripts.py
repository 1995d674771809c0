"""What the script editor asks."""

import re
from collections.abc import Iterator

from padcheck.drafting.review import line_of, review_of
from padcheck.drafting.rounds import Drafting, drafted_script
from padcheck.drafting.trial import Stage, Subject
from padcheck.schemas.errors import PadcheckError, PuzzleError
from padcheck.schemas.messages.text import counted, quoted
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.puzzle.script import is_drafted
from padcheck.web.page.items import Reply, as_sentence, item, numbers, outcome
from padcheck.web.page.request import SECONDS, Request

_PLACE = r"the script has a mistake at line (\d+), column (\d+): "


def script(request: Request) -> Reply:
    """Its first mistake, or else what each of its blocks selects. Nothing is solved, so it can follow the typing."""
    try:
        return {"mistake": None, "blocks": list(_blocks(request.puzzle))}
    except PuzzleError as error:
        place = re.match(_PLACE, str(error))
        line, column = map(int, place.groups()) if place else (0, 0)
        text = as_sentence(str(error)[place.end() if place else 0 :])
        return {"mistake": {"line": line, "column": column, "text": text}, "blocks": []}


def _blocks(puzzle: Puzzle) -> Iterator[Reply]:
    for passage in review_of(puzzle):
        first, last = passage.line, passage.line + len(passage.lines) - 1
        labels = {label for it in puzzle.readings if first <= line_of(it) <= last for label in it.marks}
        marks = [mark for mark in puzzle.marks or () if str(mark) in labels]
        if marks or passage.sentences:
            text = f"Line {first} selects {counted(len(marks), 'drawing') if marks else 'no drawing'}"
            notes = [f"for {quoted(sentence, 120)}" for sentence in passage.sentences]
            cells = numbers(puzzle, (cell for mark in marks for cell in mark.cells))
            yield item(text, cells, notes) | {"first": first, "last": last}


def reply(request: Request) -> Reply:
    if not (found := drafted_script(request.text)):
        raise PadcheckError("the reply is empty; paste all of it")
    return {"script": found}


def trial(request: Request) -> Reply:
    """A person is trusted to pin a digit or to drop a rule, and a model is not."""
    tried = _subject(request).trial(request.script, trusted=not is_drafted(request.script))
    usable = tried.stage > Stage.MISTAKE
    if tried.stage == Stage.PROVED:
        said = outcome("good", item("Proved: the puzzle is understood, and has exactly one solution."))
    else:
        words = "Not proved yet." if usable else "This script is refused."
        notes = ["A new brief tells a model what is wrong."] * is_drafted(request.script)
        faults = [item(as_sentence(fault)) for fault in tried.faults]
        said = outcome("warn" if usable else "bad", item(words, notes=notes), {"What is wrong": faults})
    return said | {"usable": usable}


def brief(request: Request) -> Reply:
    return {"text": Drafting(_subject(request), request.script).brief}


def _subject(request: Request) -> Subject:
    return Subject(request.source, SECONDS, **request.options)
