import ast
import json
import re

import pytest
from drawn import BLACK, GREY, boxes, cage, disc, line, names, ring, shape, text
from founding import link, shields, time_war
from loaded import CAGES, NOVEL, load, run

import padcheck
from padcheck.converter.picture.missing_drawings import marks_of
from padcheck.schemas.picture.selectors import SHORT_FORMS, select

LONG = "r9c9 r9c8 r9c7 r9c6 r9c5 r9c4 r9c3 r9c2 r8c1"
DASHES = {"stroke-dasharray": "4 4"}


def nine(rules=NOVEL, **drawing):
    return {"metadata": {"rules": rules}, "cells": [[{}] * 9] * 9, "regions": boxes(), **drawing}


def oval(at, angle):
    return disc(at, 0.6, BLACK, height=0.3, angle=angle)


BUSY = nine(
    lines=[
        line(LONG, GREY),
        line("r7c1 r7c2", GREY),
        line("r7c4 r7c5", GREY, **DASHES),
        line("r7c7 r7c8", GREY, 20),
        line("r6c1 r6c2", "#0000ff"),
        line("r6c4 r6c5", "#187bcd"),
        line("r5c8 r5c9 r6c9 r6c8 r5c8", "#1f0000"),
    ],
    arrows=[line("r2c2 r1c2 r1c1", GREY, 2), line("r2c2 r2c3 r1c4", GREY, 2)],
    underlays=[
        ring("r2c2"),
        ring("r4c1"),
        ring("r4c2", 0.25),
        ring("r4c3", 0.5),
        disc("r4c4"),
        shape("r4c5", 1, "red"),
    ],
    overlays=[oval("r3c6", 45), oval("r3c7", 135), text("r3c8", "T", angle=90), text((-0.5, 2.5), "12")],
    cages=[cage("r1c8 r1c9", value="7")],
)
MANY_SHADES = nine(underlays=[disc((i // 9 + 0.5, i % 9 + 0.5), 0.5, f"#{i:02x}80ff") for i in range(81)])
FOGGY = nine(
    CAGES,
    cages=[cage("r1c1 r1c2", value="3"), cage("r5c5 r5c6", value="17"), cage("r9c8 r9c9", value="4")],
    lines=[line("r7c1 r7c2")],
    foglight=[[8, 7], [8, 8]],
)


def drawing_in(capsys, drawing, *flags):
    return run(capsys, "explain", link(drawing), *flags)[1].partition("The drawing")[2]


def found_by(selector, marks):
    call = ast.parse(selector, mode="eval").body
    shapes = [SHORT_FORMS[call.func.id]] if call.func.id != "marks" else []
    keywords = {keyword.arg: keyword.value.value for keyword in call.keywords}
    return select(marks, *shapes, *(argument.value for argument in call.args), **keywords)


@pytest.mark.parametrize("drawing", [BUSY, MANY_SHADES, time_war(), shields()])
def test_each_printed_selector_and_index_finds_just_that_mark(capsys, drawing):
    marks, printed = marks_of(load(drawing)), []
    for selector, entries in re.findall(r"^  (\w+\(.*?\)): .*\n((?:    .*\n)+)", drawing_in(capsys, drawing), re.M):
        found, listed = found_by(selector, marks), re.findall(r"\[(\d+)\] ((?: ?r-?\d+c-?\d+)+)", entries)
        assert listed == [(str(index), names(mark.cells)) for index, mark in enumerate(found)]
        assert len({(mark.shade, round(mark.size, 2), mark.hollow, mark.dashed) for mark in found}) == 1
        printed += found
    assert marks
    assert sorted(map(id, printed)) == sorted(map(id, marks))


def test_so_does_each_in_the_json(capsys):
    marks = marks_of(load(BUSY))
    entries = json.loads(run(capsys, "explain", link(BUSY), "--json")[1])["marks"]
    found = [found_by(entry["selector"], marks)[entry["index"]] for entry in entries]
    assert [names(mark.cells) for mark in found] == [" ".join(entry["cells"]) for entry in entries]
    assert len(set(found)) == len(marks)


@pytest.mark.parametrize(
    "words",
    [
        LONG,
        "bulb r2c2, paths r1c2 r1c1 | r2c3 r1c4",
        'lines("black"): 1 mark, black',
        "r5c8 r5c9 r6c9 r6c8, closed",
        'lines("dashed"): 1 mark, grey, dashed',
        "circles(size=25): 1 mark, hollow, white with grey outline, size 25",
        "r3c6, angle 45",
        "r3c7, angle 135",
        'r3c8, text "T", angle 90',
        'text "12", pointing down, above column 3, in r0c3',
        "cages(): 1 mark",
        "--script",
    ],
)
def test_the_drawing_is_told_in_full(capsys, words):
    assert words in drawing_in(capsys, BUSY)


def test_a_small_ring_within_a_large_one_is_a_mark_of_its_own():
    marks = marks_of(load(nine(overlays=[ring("r1c1", 0.8), ring("r1c1", 0.3)])))
    assert [[mark.size for mark in select(marks, size=size)] for size in ("small", "large", 80)] == [
        [0.3],
        [0.8],
        [0.8],
    ]


def test_only_unexplained_marks_are_called_so(capsys):
    cages, lines = drawing_in(capsys, FOGGY, "--lift-fog").split("lines()")
    assert ("unexplained" in cages, "unexplained" in lines) == (False, True)


def test_fog_hides_marks_and_their_constraints_until_it_is_lifted(capsys):
    out = run(capsys, "explain", link(FOGGY))[1]
    assert ("r5c5" in out, "line at r7c1" in out) == (False, False)
    assert "cages(): 1 mark," in out
    assert '[0] r9c8 r9c9, text "4"' in out
    assert "3 marks are hidden by fog" in out
    assert '[1] r5c5 r5c6, text "17"' in drawing_in(capsys, FOGGY, "--lift-fog")
    documents = [json.loads(run(capsys, "explain", link(FOGGY), "--json", *flag)[1]) for flag in ([], ["--lift-fog"])]
    assert [(len(document["marks"]), document["marks_under_fog"]) for document in documents] == [(1, 3), (4, 0)]


@pytest.mark.parametrize("to", ["svg", "text"])
def test_convert_lifts_fog_too(capsys, to):
    fogged, lifted = (run(capsys, "convert", link(FOGGY), "--to", to, *flag)[1] for flag in ([], ["--lift-fog"]))
    fog = 'class="fog"' if to == "svg" else "░"
    assert (fog in fogged, fog in lifted) == (True, False)
    assert fog not in padcheck.export(load(FOGGY), to, lift_fog=True)


def test_a_figure_over_many_cells_says_how_far_it_reaches(capsys):
    _, out, _ = run(capsys, "explain", link(nine(underlays=[ring("r5c5", 5)])))
    assert "from 2 to 7 cells down and 2 to 7 across" in out


@pytest.mark.parametrize(
    ("rules", "lines", "left"),
    [
        (NOVEL, [], "1 sentence is left"),
        ("Normal sudoku rules apply.", ["r1c1 r1c2", "r3c1 r3c2"], "2 drawings are left"),
        (NOVEL, ["r1c1 r1c2"], "1 sentence and 1 drawing are left"),
    ],
)
def test_the_first_line_counts_what_is_left_by_its_sort(capsys, rules, lines, left):
    source = json.dumps(nine(rules, lines=[line(cells, GREY) for cells in lines]))
    assert run(capsys, "explain", source)[1].splitlines()[0] == f"not understood: {left}"
