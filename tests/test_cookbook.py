"""Each recipe of the cookbook, with its rule and script taken from the page, solves a small puzzle."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from bare_puzzles import answer_of
from drawn import BLACK, GREY, WHITE, cage, centre, disc, line, ring, shape, text
from native_links import boxes, link_of

import padcheck
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import model_of

PAGE = (Path(__file__).parents[1] / "docs/cookbook.md").read_text(encoding="utf-8")
RECIPES = {
    title: (rule, script)
    for title, rule, script in re.findall(r"^### (.*?)\n\n> (.*?)\n.*?```python\n(.*?)```", PAGE, re.M | re.S)
}
RED, GREEN, BLUE, YELLOW = "#e03131", "#2fb344", "#3b7bdb", "#ffe030"
SIX = "153462/462513/215634/634125/346251/521346"
FOUR = "1234/3412/2143/4321"


class Case(NamedTuple):
    """`wrong` fits the givens and all that padcheck reads by itself, and breaks the script."""

    drawing: dict
    givens: str
    wrong: str
    solution: str = SIX


def lines(colour, paths):
    return {"lines": [line(path, colour) for path in paths.split(", ")]}


def cages(labels):
    """Each is written as its label, a colon and its cells."""
    labelled = (each.split(": ") for each in labels.split(", "))
    return {"cages": [cage(cells, value=label) for label, cells in labelled]}


def dots(colour, pairs):
    ends = (map(centre, pair.split()) for pair in pairs.split(", "))
    middles = ([(one + other) / 2 for one, other in zip(*pair, strict=True)] for pair in ends)
    return {"overlays": [disc(middle, 0.28, colour, borderColor=BLACK) for middle in middles]}


def outside(**numbers):
    """Each under the name of its cell in the margin."""
    places = {name: [int(part) - 0.5 for part in name[1:].split("c")] for name in numbers}
    return {"overlays": [text(places[name], str(number), fontSize=24) for name, number in numbers.items()]}


def circles(names):
    return {"underlays": [ring(name) for name in names.split()]}


def discs(*coloured):
    return {"underlays": [disc(name, fill=colour) for colour, names in coloured for name in names.split()]}


def thermometers(paths):
    return lines(GREY, paths) | discs((GREY, " ".join(path.split()[0] for path in paths.split(", "))))


CASES = {
    "A line": Case(
        lines(BLUE, "r1c1 r1c2 r1c3 r1c4, r2c2 r2c3 r2c4 r2c5 r2c6, r3c1 r4c1 r5c1 r6c1, r4c3 r5c3 r5c4 r5c5"),
        "..3.../....1./....../63...5/....../5...4.",
        "123564/456213/215436/634125/341652/562341",
    ),
    "A cage": Case(
        cages("5: r1c1 r1c2 r1c3, 18: r2c4 r3c4 r3c5, 12: r4c2 r4c3 r5c2, 10: r5c4 r5c5 r6c5"),
        "..3.../....../....../....../....../5.1.4.",
        "153426/624135/315264/246513/432651/561342",
    ),
    "A dot": Case(
        dots(GREEN, "r1c1 r2c1, r1c2 r2c2, r3c1 r3c2, r3c3 r3c4, r4c1 r4c2, r6c2 r6c3, r5c1 r6c1"),
        "..3.../....1./....../....../...2../......",
        "143625/562413/625134/431562/356241/214356",
    ),
    "An outside clue": Case(
        outside(r1c0=9, r5c0=3, r6c0=5, r4c7=5, r2c7=9, r0c2=5, r7c1=8),
        ".....2/....../....../....../..6.../....4.",
        "135462/462513/214635/653124/346251/521346",
    ),
    "The whole grid": Case(
        {},
        ".5..../.....3/...6../.3...5/...2../..1...",
        "153462/246513/512634/634125/365241/421356",
    ),
    "A negative constraint": Case(
        dots(RED, "r1c5 r1c6, r2c2 r2c3, r2c5 r2c6, r5c3 r5c4, r6c3 r6c4, r3c1 r4c1, r3c2 r4c2, r2c5 r3c5"),
        "..3.../....../....../....25/....../....4.",
        "243516/156432/512364/364125/421653/635241",
    ),
    "Counting circles": Case(
        circles("r1c1 r2c6 r3c3 r4c2 r6c5"),
        "..3..2/....../..5.../..4.2./.4...1/...3..",
        "513462/462513/125634/634125/346251/251346",
    ),
    "Sweeping": Case(
        {"underlays": [shape(name, 0.7, GREY) for name in ("r1c6", "r5c1", "r6c4")]},
        ".5..../....../.....4/63..../....../..1.4.",
        "153426/426153/215634/634215/342561/561342",
    ),
    "Indexing": Case(
        cages("6: r1c2 r1c3, 4: r3c1 r3c2, 1: r4c5 r4c6, 6: r6c4 r6c5"),
        "..34../..2.../2...../....../....../......",
        "153462/462153/215634/634521/346215/521346",
    ),
    "The first X cells": Case(
        outside(r2c0=5, r3c0=1, r5c0=3, r6c0=9, r0c3=8, r0c4=6),
        ".5..../.....3/....../....../....../......",
        "453612/216453/625134/134526/341265/562341",
    ),
    "Between two digits": Case(
        outside(r1c0=13, r2c0=0, r3c0=1, r0c1=9, r0c2=14, r0c4=7),
        "....../....../..5.../....../..6.../......",
        "153462/264531/415326/632154/346215/521643",
    ),
    "Rays and sight": Case(
        circles("r3c3 r5c2 r6c1"),
        "..3.../....1./....../.....5/...2../......",
        "123564/546312/215643/364125/431256/652431",
    ),
    "Either one or the other": Case(
        lines(GREY, "r1c3 r1c4 r2c4, r4c1 r5c2 r5c3, r3c5 r4c5 r4c4, r4c6 r5c6 r5c5"),
        "....6./....../2.5.../....../.4...1/...3..",
        "431562/652413/265134/314256/543621/126345",
    ),
    "A liar": Case(
        cages("6: r1c1 r1c2, 11: r2c4 r3c4, 7: r3c2 r3c3, 9: r4c1 r5c1, 12: r5c5 r5c6 r6c6"),
        "..3.../....../.1...4/....../..6.../......",
        "253416/164532/615324/432165/346251/521643",
    ),
    "Wrogn clues": Case(
        dots(WHITE, "r1c1 r1c2, r2c1 r2c2, r3c2 r3c3, r4c1 r4c2, r5c3 r5c4, r6c1 r6c2, r1c5 r2c5")
        | thermometers("r3c5 r4c5 r4c6, r5c5 r6c5 r6c6"),
        ".53.../....../.....4/.3..2./...2../...3..",
        "653412/124653/216534/435126/341265/562341",
    ),
    "Hidden numbers": Case(
        cages("A: r1c1 r1c2, A: r3c2 r3c3, A: r5c5 r5c6, B: r2c1 r2c2, B: r6c5 r6c6, C: r4c1 r4c2, C: r3c4 r3c5"),
        ".53.../....../....../....../.4.2.1/......",
        "153426/264315/612534/435162/346251/521643",
    ),
    "Overruling a sentence": Case(
        cages("7: r1c1 r1c2, 10: r2c4 r3c4, 10: r4c1 r5c1, 4: r5c4 r6c4"),
        "1...../.....3/..5.../....../..6.../....4.",
        "134652/562413/615234/423165/346521/251346",
    ),
    "Dropping a sudoku rule": Case(
        {},
        "1.3./..../1.3./....",
        "1234/3421/1234/4321",
        "1234/4321/1234/4321",
    ),
    "Flavour and decoration": Case(
        discs((RED, "r2c2 r3c4 r4c6 r5c3"), (YELLOW, "r1c6")),
        ".53.../....../.....4/63..../...2../5..3..",
        "153426/426153/215634/634512/341265/562341",
    ),
    "Doublers": Case(
        cages("7: r1c1 r1c2, 11: r2c4 r2c5, 4: r3c1 r3c2, 9: r4c5 r4c6, 14: r5c3 r5c4, 16: r6c5 r6c6"),
        "..3.../....../....../.3..../....../5.....",
        "153246/246135/412563/635412/321654/564321",
    ),
    "Yin-yang": Case(
        outside(r1c0=21, r2c0=9, r3c0=17, r4c0=11, r5c0=12, r6c0=14, r0c2=7, r0c3=17, r0c4=12, r0c5=6),
        "....../..2.../....../....../.....1/......",
        "563412/412563/625134/134625/346251/251346",
    ),
    "A colouring": Case(
        outside(r1c0=5, r2c0=1, r3c0=1, r4c0=5) | {"underlays": [shape("r1c2", 1, GREEN), shape("r3c4", 1, BLUE)]},
        "..../..../..../4.2.",
        "3412/1234/2143/4321",
        FOUR,
    ),
    "A loop": Case(
        circles("r1c1 r2c5 r5c2 r4c4"),
        "....../....../...3../....../....../..5...",
        "253146/641235/416352/532614/124563/365421",
        "162543/534162/256314/413256/341625/625431",
    ),
    "A snake": Case(
        discs((GREEN, "r1c1"), (RED, "r6c5")),
        "....6./...5../...6../.2..../....../......",
        "235461/164532/351624/426153/543216/612345",
        "135462/264531/351624/426153/543216/612345",
    ),
    "A division": Case(
        circles("r2c3 r2c4 r3c1 r4c4"),
        "1.../...2/...3/.3..",
        "1234/3412/4123/2341",
        FOUR,
    ),
    "Chaos construction": Case(
        circles("r1c1 r2c3 r3c2 r3c5 r4c4 r5c1") | {"regions": []},
        "...../.4.../...../....1/3....",
        "51432/24153/12345/43521/35214",
        "51423/24315/13542/45231/32154",
    ),
}


def link(title, givens):
    rows, drawing = givens.split("/"), CASES[title].drawing
    regions = drawing.get("regions", boxes(len(rows), 2, len(rows) // 2))
    return link_of(
        {
            "metadata": {"rules": "Normal sudoku rules apply. " * bool(regions) + RECIPES[title][0]},
            "cells": [[{} if mark == "." else {"value": mark} for mark in row] for row in rows],
            "regions": regions,
            **drawing,
        }
    )


@cache
def scripted(title):
    return padcheck.load(link(title, CASES[title].givens), script=RECIPES[title][1], offline=True)


def test_every_script_of_the_page_has_a_puzzle():
    assert list(RECIPES) == list(CASES)
    assert PAGE.count("```python") == len(CASES)


@pytest.mark.parametrize("title", CASES)
def test_the_script_is_needed_and_accounts_for_everything(title):
    assert not padcheck.load(link(title, CASES[title].givens), offline=True).understood
    assert scripted(title).unrecognized == ()


@pytest.mark.parametrize("title", CASES)
def test_there_is_one_solution(title):
    result = padcheck.solve(scripted(title))
    assert result.status == "unique"
    assert result.answers[0].digits == answer_of(CASES[title].solution).digits
    assert padcheck.verify(scripted(title), CASES[title].solution, prove=False).violations == ()


@pytest.mark.parametrize("title", CASES)
def test_only_the_script_refuses_a_second_grid(title):
    puzzle, case = scripted(title), CASES[title]
    without = Search(model_of(puzzle, [clue for clue in puzzle.constraints if clue.kind != "script"]))
    assert without.accepts(answer_of(case.solution))
    assert without.accepts(answer_of(case.wrong))
    report = padcheck.verify(puzzle, case.wrong)
    assert report.verdict == "incorrect"
    assert report.violations


def test_the_overruled_sentence_had_been_read():
    title = "Overruling a sentence"
    assert padcheck.load(link(title, CASES[title].givens), offline=True).constraints_of("killer_cage")
    assert not scripted(title).constraints_of("killer_cage")
