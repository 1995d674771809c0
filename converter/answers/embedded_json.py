"""JSON among the words of a reply. Read as plain text, its layers would be lost."""

import json
import re
from itertools import islice

from padcheck.converter.answers.answer_shape import Frame
from padcheck.converter.answers.documents import read_document
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.puzzle.model import Puzzle

_OPENING = r"""\{\s{0,40}(["'])\w"""
_MOST_TRIED = 50


def with_json_typed(text: str, puzzle: Puzzle, frame: Frame) -> str:
    """Each object that is an answer, typed out in its place. Python's single quotes will do."""
    pieces, place, trouble = [], 0, None
    for opening in islice(re.finditer(_OPENING, text), _MOST_TRIED):
        start = opening.start()
        if start < place:
            continue
        rest = text[start:].replace(opening[1], '"')
        try:
            members, length = json.JSONDecoder().raw_decode(rest)
        except (ValueError, RecursionError):
            continue
        try:
            typed, trouble = f"\n{read_document(rest[:length], puzzle, frame)}\n", None
        except AnswerError as error:
            typed, trouble = text[start : start + length], error if "layers" in members else None
        pieces += [text[place:start], typed]
        place = start + length
        place += text[place : place + 1] == "."  # the sentence's full stop
    if trouble:
        raise trouble
    return "".join([*pieces, text[place:]])
