"""Open whatever the user has as a puzzle."""

import re
from typing import Any
from urllib.parse import unquote

from padcheck.converter import lz
from padcheck.converter.draft import Draft
from padcheck.converter.zipped import parse_document
from padcheck.schemas.errors import PuzzleError


def open_source(text: str, *, offline: bool = False, refresh: bool = False) -> Draft | dict[str, Any]:
    """The draft of a link, payload or editor's JSON; padcheck's own JSON comes back as it is."""
    text = text.strip()
    if not text.startswith("{"):
        payload = re.sub(r"^(https://[^/]+/(\?\w+=|sudoku/)?)?(scl|ctc|fpuzzles|fpuz)?", "", text)
        text = lz.decompress(unquote(re.split("[?&#]", payload)[0]).replace("-", "/").replace(" ", "+"))
    return _read(parse_document(text))


def _read(data: Any) -> Draft | dict[str, Any]:
    if isinstance(data, dict):
        if "formatVersion" in data:
            from padcheck.converter.readers.sudokumaker import read_sudokumaker

            return read_sudokumaker(data)
        if "schema_version" in data or "constraints" in data:
            return data
        if "grid" in data:
            from padcheck.converter.readers.fpuzzles import read_fpuzzles

            return read_fpuzzles(data)
        if "cells" in data:
            from padcheck.converter.readers.sudokupad import read_sudokupad

            return read_sudokupad(data)
    raise PuzzleError("this is not a puzzle; give a SudokuPad, f-puzzles or Sudoku Maker link")
