import math
import re
from pathlib import Path

import pytest
from drawn import cage
from editor_documents import maker_document
from native_links import canvas, native
from written_puzzles import clue, loaded, written

from padcheck import PadcheckError
from padcheck.batching import tables
from padcheck.converter import limits
from padcheck.converter.answers.answer_shape import MAX_GRID_LENGTH
from padcheck.converter.link import repair, transfer
from padcheck.schemas.puzzle.geometry import board_of, cell_names
from padcheck.verifier.codes.instruction import MAX_INSTRUCTION
from padcheck.verifier.script import limits as script_limits

MANUAL = (Path(__file__).parents[2] / "docs" / "limits.md").read_text("utf-8")
STATED = {
    "A file, page or answer": [limits.MAX_INPUT_LENGTH],
    "One link or payload": [limits.MAX_LINK_LENGTH, repair._MAX_LENGTH],
    "A payload once decompressed": [limits.MAX_DECOMPRESSED_LENGTH],
    "Values in one JSON document": [limits.MAX_VALUES],
    "Nesting of JSON": [limits.MAX_NESTING],
    "Packs inside each other": [limits.MAX_PACK_DEPTH],
    "A saved page": [limits.MAX_PAGE_LINKS, limits.MAX_PAGE_LINES],
    "The board": [limits.MAX_BOARD_SIDE],
    "The canvas": [limits.MAX_CANVAS_SIDE],
    "Drawings, cages and regions": [limits.MAX_DRAWINGS],
    "Way points, and cells of cages and regions": [limits.MAX_POINTS],
    "Length of all lines and arrows": [limits.MAX_LINE_LENGTH],
    "Area of all circles and rectangles": [limits.MAX_SHAPE_AREA],
    "SVG path data": [limits.MAX_PATH_DATA],
    "Constraints": [limits.MAX_CONSTRAINTS],
    "Cells of all constraints": [limits.MAX_CONSTRAINED_CELLS],
    "Layers of a puzzle or answer": [limits.MAX_LAYERS],
    "Rules text": [limits.MAX_RULES_LENGTH, limits.MAX_SENTENCES],
    "Sentences times the cells of all marks": [limits.MAX_PAIRINGS],
    "The grid in an answer": [MAX_GRID_LENGTH],
    "Actions in a replay": [limits.MAX_REPLAY_ACTIONS],
    "A code instruction": [MAX_INSTRUCTION],
    "One record of a [batch](batch.md)": [tables.MAX_RECORD_LENGTH, tables._MAX_ROW_LINES],
    "Length": [script_limits.MAX_LENGTH],
    "Nesting": [script_limits.MAX_BRACKETS, script_limits.MAX_NESTING, script_limits.MAX_CALLS],
    "Steps": [script_limits.MAX_STEPS],
    "Any number, also one that only some answers would give": [10, math.log10(script_limits.MAX_NUMBER)],
    "One list, set or dict": [script_limits.MAX_ITEMS],
    "One string": [script_limits.MAX_TEXT],
    "Values of an unknown, or of a number that is used as a key, a slice's end or a range's end": [
        script_limits.MAX_CASES
    ],
    "Layers": [script_limits.MAX_LAYERS],
    "One transfer, from name look-up to last byte": [transfer.TIME_LIMIT],
    "A body": [transfer.MAX_BODY],
    "Redirects": [limits.MAX_HOPS],
    "Retries on status 429 or 5xx": [len(transfer.BACK_OFF), *transfer.BACK_OFF, transfer.MAX_RETRY_AFTER],
}
WHOLE_BOARD = cell_names(board_of(25, 25).cells)


def test_the_manual_states_the_limits_that_hold():
    numbers, odd_values = MANUAL.split("## Odd values")
    rows = dict(re.findall(r"^\| (.+) \| (\d.*) \|$", numbers.replace(",000", "000"), re.MULTILINE))
    assert {what: list(map(float, re.findall(r"\d+(?:\.\d)?", limit))) for what, limit in rows.items()} == STATED
    assert f"more than {limits.MAX_COORDINATE} cells" in odd_values


def large_file(**fields):
    return {"schema_version": 1, "rows": 25, "cols": 25, "constraints": [], **fields}


def caged(sentences):
    cages = [cage(" ".join(WHOLE_BOARD[:500]), value=str(total)) for total in (1, 2)]
    return {"cells": canvas(25), "cages": cages, "metadata": {"rules": "Wombats dig. " * sentences}}


@pytest.mark.parametrize(
    ("document", "limit"),
    [
        (native(rules="Wombats dig. " * 1001), "1,000 sentences"),
        (caged(501), "500,000 pairs of a sentence and a marked cell"),
        (large_file(layers=[{"name": f"layer{number}"} for number in range(33)]), "32 layers"),
        (large_file(constraints=[clue("negative_sum", sum=total) for total in range(321)]), "200,000 cells"),
        (large_file(constraints=[{"kind": "odd", "cells": WHOLE_BOARD}] * 321), "200,000 cells"),
        (
            maker_document(
                *({"type": 16, "groups": [1 << n % 25 + 1, 1 << n // 25 + 26]} for n in range(400)),
                type="custom",
                width=25,
                height=25,
                maxDigit=50,
            ),
            "200,000 cells",
        ),
    ],
)
def test_what_would_multiply_the_work_is_refused(document, limit):
    with pytest.raises(limits.LimitError, match=f"more than {limit}"):
        loaded(document)


def test_just_within_those_limits():
    assert sum(item.type == "sentence" for item in loaded(caged(490)).unrecognized) == 490
    assert len(loaded(large_file(constraints=[clue("negative_sum", sum=n) for n in range(320)])).constraints) == 320


@pytest.mark.parametrize(
    "constraint",
    [
        {"kind": "group_pairs", "cells": WHOLE_BOARD[:101], "relation": ["!=", "a", "b"]},
        clue("look_and_say", "11 12", counts=[1] * 101, digits=[1] * 101),
    ],
)
def test_a_clue_whose_check_grows_with_the_square_of_its_size_is_bounded(constraint):
    with pytest.raises(PadcheckError, match="at most 100"):
        written(constraint, size=25, basics=False)
