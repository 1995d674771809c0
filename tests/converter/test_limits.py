import math
import re
from pathlib import Path

import pytest
from drawn import cage
from editor_documents import maker_document
from native_links import canvas, native
from written_puzzles import clue, loaded, written

from padcheck import PadcheckError, read_answer
from padcheck.batching import tables
from padcheck.converter import limits
from padcheck.converter.answers import answer_shape, attempts
from padcheck.converter.link import repair, transfer
from padcheck.schemas.puzzle.geometry import board_of, cell_names
from padcheck.verifier.codes.instruction import MAX_INSTRUCTION
from padcheck.verifier.script import limits as script_limits

MANUAL = (Path(__file__).parents[2] / "docs" / "limits.md").read_text("utf-8")
# A few words of each row of the manual's tables, in their order, and the numbers that it must state.
STATED = {
    "decompressed": [limits.MAX_INPUT_LENGTH],
    "link": [limits.MAX_LINK_LENGTH, repair._MAX_LENGTH],
    "JSON": [limits.MAX_VALUES, limits.MAX_NESTING],
    "packs": [limits.MAX_PACK_DEPTH],
    "saved page": [limits.MAX_PAGE_LINKS, limits.MAX_PAGE_LINES],
    "board": [limits.MAX_BOARD_SIDE],
    "canvas": [limits.MAX_CANVAS_SIDE],
    "Drawings": [limits.MAX_DRAWINGS],
    "Points": [limits.MAX_POINTS],
    "length of all lines": [limits.MAX_LINE_LENGTH],
    "area": [limits.MAX_SHAPE_AREA],
    "SVG": [limits.MAX_PATH_DATA],
    "Constraints": [limits.MAX_CONSTRAINTS, limits.MAX_CONSTRAINED_CELLS],
    "rules text": [limits.MAX_RULES_LENGTH, limits.MAX_SENTENCES],
    "Sentences": [limits.MAX_PAIRINGS],
    "instruction": [MAX_INSTRUCTION],
    "batch": [tables.MAX_RECORD_LENGTH, tables._MAX_ROW_LINES],
    "whole text": [limits.MAX_INPUT_LENGTH],
    "typed grid": [answer_shape.MAX_GRID_LENGTH, answer_shape.MAX_GRID_LINES],
    "reply": [attempts._END_OF_REPLY],
    "Layers": [limits.MAX_LAYERS],
    "layer's name": [answer_shape.MAX_MARK],
    "replay": [limits.MAX_REPLAY_ACTIONS],
    "Length": [script_limits.MAX_LENGTH],
    "Nesting": [script_limits.MAX_BRACKETS, script_limits.MAX_CALLS, script_limits.MAX_NESTING],
    "Steps": [script_limits.MAX_STEPS],
    "number": [10, math.log10(script_limits.MAX_NUMBER)],
    "list": [script_limits.MAX_ITEMS],
    "string": [script_limits.MAX_TEXT],
    "unknown": [script_limits.MAX_CASES],
}
WHOLE_BOARD = cell_names(board_of(25, 25).cells)


def test_the_manual_states_the_limits_that_hold():
    rows = re.findall(r"^\| (.+) \| (\d.*) \|$", MANUAL.replace(",000", "000"), re.MULTILINE)
    for (what, limit), (words, numbers) in zip(rows, STATED.items(), strict=True):
        assert words in what
        assert list(map(float, re.findall(r"\d+", limit))) == numbers, what
    stated = re.findall(r"\d+(?:\.\d)?", MANUAL.replace(",000", "000").partition("## Short links")[2])
    fetching = transfer.TIME_LIMIT, transfer.MAX_BODY, limits.MAX_HOPS, *transfer.BACK_OFF, transfer.MAX_RETRY_AFTER
    assert set(map(float, stated)) >= set(fetching)
    assert limits.MAX_DECOMPRESSED_LENGTH == limits.MAX_INPUT_LENGTH
    assert script_limits.MAX_LAYERS == limits.MAX_LAYERS
    assert f"more than {limits.MAX_COORDINATE} cells" in " ".join(MANUAL.split())


def test_an_answer_of_too_many_lines_is_refused_unless_its_end_is_asked_for():
    puzzle, text = loaded(native()), "1\n" * 10_001 + "\nSo:\n1234\n3412\n2143\n4321"
    with pytest.raises(PadcheckError, match="over 10,000 lines"):
        read_answer("1\n" * 10_001, puzzle)
    assert read_answer(text, puzzle, last_grid=True).digits[1] == (3, 4, 1, 2)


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
