"""Shadings, loops, paths, divisions and areas: the solver and the check against counts made by brute force."""

import random
from itertools import permutations, product

import pytest
from loaded import load_document
from scripted import GRID, answer, scripted

import padcheck
from padcheck.converter.render.svg import render_svg
from padcheck.converter.render.text import render_text
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import MOVES, board_of, components
from padcheck.verifier.solver.budget import Budget
from padcheck.verifier.solver.solve import solutions
from padcheck.verifier.verdict.breaks import breaks_of


def board(rows, cols, script):
    """One digit only, so that answers differ in their layers alone."""
    document = {"schema_version": 1, "rows": rows, "cols": cols, "digit_set": [1], "constraints": []}
    return load_document(document, script=script)


def solved(puzzle):
    return list(solutions(puzzle, puzzle.constraints, Budget()))


def shading(rows, cols, shaded):
    marks = tuple(
        tuple("#" if cell in shaded else "." for cell in board_of(rows, cols).row(row + 1)) for row in range(rows)
    )
    return Answer(((1,) * cols,) * rows, {"s": marks})


CELLS = board_of(3, 3).cells


def group_of(cell, cells, move="orthogonal"):
    return next((part for part in components(cells, MOVES[move]) if cell in part), ())


def reached(shaded):
    found = [CELLS[0]]
    for cell in found:
        found += [
            it for it in CELLS if it not in found and it.row == cell.row + (cell in shaded) and it.col <= cell.col + 1
        ]
    return found


SHADINGS = {
    "connected(s)": lambda s: len(components(s)) <= 1,
    "not connected(s)": lambda s: len(components(s)) > 1,
    "connected(s, 'king') != connected(s)": lambda s: len(components(s, MOVES["king"])) == 1 < len(components(s)),
    "connected(s) and connected(c for c in cells if not s[c])": lambda s: all(
        len(components(side)) <= 1 for side in (s, set(CELLS) - s)
    ),
    "len(group(r1c1, s)) == 3": lambda s: len(group_of(CELLS[0], s)) == 3,
    "len(group(r2c2, s, 'diagonal')) > 2": lambda s: len(group_of(CELLS[4], s, "diagonal")) > 2,
    "r3c3 not in group(r1c1, s)": lambda s: CELLS[8] not in group_of(CELLS[0], s),
    "r3c3 in group(r1c1, s)": lambda s: CELLS[8] in group_of(CELLS[0], s),
    "all(len(group(c, s)) == 2 for c in s)": lambda s: all(len(part) == 2 for part in components(s)),
    "len(reachable(r1c1, lambda a, b: b.row == a.row + s[a] and b.col <= a.col + 1)) == 6": lambda s: (
        len(reached(s)) == 6
    ),
}


@pytest.mark.parametrize("condition", SHADINGS)
def test_the_solver_and_the_check_accept_just_the_right_shadings(condition):
    puzzle = board(3, 3, f's = shading("s")\nassert {condition}')
    every = [{cell for cell, bit in zip(CELLS, bits, strict=True) if bit} for bits in product((0, 1), repeat=9)]
    right = {str(shading(3, 3, shaded)) for shaded in every if SHADINGS[condition](shaded)}
    assert 0 < len(right) < len(every)
    assert sorted(map(str, solved(puzzle))) == sorted(right)
    assert {str(each) for each in (shading(3, 3, shaded) for shaded in every) if not breaks_of(puzzle, each)} == right


def test_undecided_marks_break_nothing_that_could_be_finished():
    dice = random.Random(0)
    for condition in SHADINGS:
        puzzle = board(3, 3, f's = shading("s")\nassert {condition}')
        for right in dice.choices(solved(puzzle), k=15):
            marks = tuple(tuple(dice.choice((mark, "?")) for mark in row) for row in right.layers["s"])
            assert breaks_of(puzzle, Answer(right.digits, {"s": marks})) == []


def routes(rows, cols, move, sort):
    """Each as its set of cells and steps, from all orders of all sets of cells."""
    cells, found = board_of(rows, cols).cells, set()
    for order in (order for size in range(1, len(cells) + 1) for order in permutations(cells, size)):
        steps = list(zip(order, order[1:] + order[: sort == "loop"], strict=False))
        if all((b.row - a.row, b.col - a.col) in MOVES[move] for a, b in steps) and (sort == "path" or len(order) > 2):
            found.add((frozenset(order), frozenset(map(frozenset, steps))))
    return found


@pytest.mark.parametrize(("sort", "move"), list(product(["loop", "path"], ["orthogonal", "king"])))
def test_every_loop_and_path_is_found_once(sort, move):
    assert len(solved(board(2, 3, f'p = {sort}("p", "{move}")'))) == len(routes(2, 3, move, sort))


@pytest.mark.parametrize(
    ("rows", "cols", "script", "count"),
    [
        (4, 4, 'loop("p")', 213),
        (4, 4, 'p = loop("p")\nassert len(p) == 16', 6),
        (3, 3, 'p = loop("p", move="knight")', 1),
        (3, 3, 'p = path("p")\nassert p.is_end(r1c1) and p.is_end(r3c3)', 12),
        (3, 3, 'p = path("p")\nassert p.place(r1c1) == 1 and p.place(r3c3) == 5 == len(p)', 6),
        (3, 3, 'p = path("p")\nassert len(p) == 9 and p.place(r2c2) in (1, 9)', 8),
        (3, 3, 'p = loop("p")\nassert p.steps(r1c1, r1c2) and p.steps(r2c1, r1c1)', 7),
        (3, 3, 'p = loop("p")\nassert p.steps(r1c1, r1c2) and p.steps(r1c1, r2c1)', 0),
        (3, 3, 'loop("p", apart="orthogonal")', 5),
        (2, 3, 'p = path("p", apart="orthogonal")\nassert len(p) == 5', 2),
        (3, 3, 'p = path("p", apart="orthogonal")\nassert len(p) == 7', 8),
        (3, 3, 'p = path("p", apart="king")\nassert len(p) == 7', 4),
        (
            2,
            3,
            'p = path("p")\nassert len(p) == 4 and all(a.row <= b.row and a.col <= b.col for a, b in pairwise(p))',
            3,
        ),
        (2, 3, 's = shading("s", rows[0])\nassert not s[r2c1]', 8),
        (2, 3, 'k = colouring("k", "RGB", columns[0])\nassert k[r1c2] is None', 9),
        (3, 4, 's = shading("s")\nassert distinct(c.col for c in s)', 4**4),
        (3, 4, 's = shading("s")\nassert not distinct(c.col for c in s)', 2**12 - 4**4),
        (3, 4, 's = shading("s")\nassert sum(c.col for c in s) == 5\nassert distinct(c.col for c in s)', 2 * 3**2),
        (
            3,
            4,
            's = shading("s")\nassert distinct(c.col for c in s) and len(s) * sum(c.col for c in s) == 10',
            2 * 3**2,
        ),
        (3, 4, 's = shading("s")\nassert len(s) == 2 and [c.row for c in s] == [1, 3]', 16),
        (2, 3, 'division("d")', 74),
        (3, 3, 'division("d")', 1434),
        (4, 4, 'd = division("d")\nassert all(len(d[c]) == 4 for c in cells)', 117),
        (2, 2, 'k = colouring("k", "RGB")\nassert all(k[c] != k[n] for c in cells for n in neighbours(c))', 18),
    ],
)
def test_counts_that_are_known(rows, cols, script, count):
    assert len(solved(board(rows, cols, script))) == count


def test_cells_of_one_area_are_the_same_however_far_apart():
    puzzle = board(2, 3, 'd = division("d")\nassert d.same(r1c1, r1c3) and not d.same(r1c1, r1c2)')
    assert [each.layers["d"] for each in solved(puzzle)] == [(("A", "B", "A"), ("A", "A", "A"))]


LOOP = 'p = loop("loop")\nfor c in cells:\n    assert p[c] == (c.row in (1, 2) and c.col > r1c1)'
HIGH = 's = shading("shading")\nfor c in cells:\n    assert s[c] == (c > 2)'


def test_a_layer_is_worked_out_from_the_digits_and_serves_a_code():
    report = padcheck.verify(scripted(HIGH), GRID, instruction="The shaded digits of row 2")
    assert (report.verdict, str(report.code), report.code_confirmed) == ("correct", "34", True)
    assert "".join(report.answer.layers["shading"][0]) == "..##"
    assert str(padcheck.solution_code(scripted(HIGH), GRID, "The unshaded digits of row 3")) == "21"


def test_a_stored_solution_does_not_keep_a_layer_from_being_worked_out():
    report = padcheck.verify(scripted(HIGH, solution=GRID), GRID, instruction="The shaded digits of row 2")
    assert (report.verdict, report.code_confirmed) == ("correct", True)


def test_digits_that_allow_no_layer_are_incorrect_and_those_that_allow_several_incomplete():
    (violation,) = padcheck.verify(scripted(LOOP), "3412/1234/2143/4321").violations
    assert violation.code == "no_layers"
    report = padcheck.verify(scripted('s = shading("shading")\nassert all(s[c] for c in cells[1:])'), GRID)
    assert (report.verdict, report.digits_verdict, list(map(str, report.open_cells))) == (
        "incomplete",
        "correct",
        ["r1c1"],
    )


@pytest.mark.parametrize(
    ("marks", "verdict", "words"),
    [
        (".123/.654/..../....", "correct", ""),
        (".321/.456/..../....", "correct", ""),
        (".###/.###/..../....", "correct", ""),
        (".1??/.???/..../....", "correct", ""),
        (".132/.654/..../...?", "incorrect", "the loop goes from r1c2 to r1c4"),
        (".123/.456/..../....", "incorrect", "the loop goes from r1c4 to r2c2, which is no orthogonal move"),
        (".12./.43./..../....", "incorrect", "p[c] is false"),
        (".###/.###/..../#...", "incorrect", "the loop is in 2 pieces, at r1c2 and r4c1"),
    ],
)
def test_a_loop_is_numbered_or_only_marked(marks, verdict, words):
    report = padcheck.verify(scripted(LOOP), f"{GRID}\nloop:\n{marks}", prove=False)
    assert report.verdict == verdict
    assert words in " ".join(violation.message for violation in report.violations)


@pytest.mark.parametrize(("script", "layer"), [(HIGH, "shading"), (LOOP, "loop")])
def test_zeros_and_ones_are_refused_beside_dots(script, layer):
    with pytest.raises(
        padcheck.PadcheckError, match=f'the grid for the {layer} has "0" at r1c1 and "1" at r1c3; write'
    ):
        padcheck.verify(scripted(script), f"{GRID}\n{layer}:\n0011/1100/0011/11..")


@pytest.mark.parametrize(
    ("script", "layers", "words"),
    [
        ('division("d")', {"d": "ABAA/BBBB/CCCC/CCCC"}, 'the area "A" is in 2 pieces, at r1c1 and r1c3'),
        ('division("d")', {"d": ".AAA/BBBB/CCCC/CCCC"}, 'no area of "d" holds r1c1'),
        (
            'shading("s", rows[0])',
            {"s": "#.../#.../..../...."},
            'r2c1 can be no part of "s"',
        ),
        ('colouring("k", "RG")', {"k": "rgRB/RRRR/RRRR/RRRR"}, 'in "k", r1c4 is none of R or G'),
    ],
)
def test_a_layer_of_the_wrong_shape_is_a_break(script, layers, words):
    (violation,) = padcheck.verify(scripted(script), answer(**layers), prove=False).violations
    assert (violation.code, violation.message) == ("wrong_shape", f"{words} (line 1 of the script)")


def test_a_loop_that_must_keep_apart_says_where_it_touches():
    report = padcheck.verify(scripted('loop("loop", apart="king")'), f"{GRID}\nloop:\n123./654./..../....", prove=False)
    assert "the loop touches itself at r1c2 and r2c2 (line 1 of the script)" in [it.message for it in report.violations]


def test_a_layer_may_have_a_name_of_one_letter():
    report = padcheck.verify(scripted('s = shading("s")\nassert s[r1c1]'), f"{GRID}\ns:\n#.../..../..../....")
    assert report.verdict == "correct"


def test_a_solution_reads_back_and_shows_its_loop():
    puzzle = scripted(LOOP, givens=GRID)
    (found,) = padcheck.solve(puzzle).answers
    assert padcheck.read_answer(str(found), puzzle) == found
    assert "loop: #, in order: r1c2 r1c3 r1c4 r2c4 r2c3 r2c2" in render_text(puzzle, answer=found)
    assert render_svg(puzzle, padcheck.verify(puzzle, found)).count('class="route"') == 1


def test_a_script_may_have_the_solver_draw_the_regions():
    rule = "\nassert same_region(r1c1, r3c1) and sum(region(r1c1)) == 10 and len(boxes) == 4"
    by_name = scripted("assert drawn_regions()" + rule, givens=GRID)
    spelled_out = (
        'overrule("region")\nd = division("regions")\nassert all(len(d[c]) == 4 and distinct(d[c]) for c in cells)'
    )
    found = [sorted(map(str, solved(puzzle))) for puzzle in (by_name, scripted(spelled_out + rule, givens=GRID))]
    assert found[0] == found[1] != []
    assert not by_name.constraints_of("region")


def test_a_division_beside_boxes_leaves_them_alone():
    puzzle = scripted('d = division("regions")\nassert d.same(r1c1, r4c4) and r4c4.box == 4')
    assert ([layer.name for layer in puzzle.layers], len(puzzle.constraints_of("region"))) == (["areas"], 4)


@pytest.mark.parametrize("rule", ["True", "s[r1c1] == s[r2c2]", "s[r1c1]", "connected(s)", "len(s) < 4"])
@pytest.mark.parametrize("covered", ["cells", "cells[:5]"])
def test_a_shading_that_may_be_swapped_counts_once_with_its_inverse(rule, covered):
    def found(swap):
        puzzle = board(2, 3, f's = shading("s", {covered}, swap={swap})\nassert {rule}')
        return ["".join(sum(it.layers["s"], ()))[: 6 if covered == "cells" else 5] for it in solved(puzzle)]

    def pair(marks):
        return min(marks, marks.translate(str.maketrans("#.", ".#")))

    assert set(found(True)) <= set(found(False))
    assert sorted(map(pair, found(True))) == sorted(set(map(pair, found(False))))


def test_an_inverse_with_other_digits_or_layers_is_another_solution():
    halves = 's = shading("s", swap=True)\nassert all(s[c] == (s[r1c1] == (c.row < 3)) for c in cells)\n'
    two_grids = "..34/3412/..43/4321"
    assert padcheck.count(scripted(halves + "assert s[r1c1] == (r1c1 == 1)", givens=two_grids)).solutions == 2
    other = 't = shading("t", [r1c1])\nassert t[r1c1] == s[r1c1]'
    assert padcheck.count(scripted(halves + other, givens=GRID)).solutions == 2


def test_either_way_round_is_right_and_a_code_does_not_choose():
    script = 's = shading("shading", swap=True)\nassert all((s[c] == s[r1c1]) == (c.col < 3) for c in cells)'
    puzzle, shaded = scripted(script, givens=GRID), "The shaded digits of row 1"
    assert padcheck.solve(puzzle).status == "unique"
    report = padcheck.verify(puzzle, GRID, instruction=shaded)
    assert (report.verdict, report.code) == ("correct", None)
    assert padcheck.verify(puzzle, GRID, instruction="Row 1").code_confirmed
    for row, code in (("##..", "12"), ("..##", "34")):
        report = padcheck.verify(puzzle, answer(shading="/".join([row] * 4)), instruction=shaded)
        assert (report.verdict, report.code.text) == ("correct", code)
    with pytest.raises(padcheck.PadcheckError, match="the digits leave open"):
        padcheck.solution_code(puzzle, None, shaded)
    assert padcheck.lint(puzzle, instruction=shaded).code is None
    one_way = scripted(script + "\nassert s[r1c1]", givens=GRID)
    assert padcheck.verify(one_way, GRID, instruction=shaded).code.text == "12"
    assert padcheck.solution_code(one_way, None, shaded).text == "12"


@pytest.mark.parametrize("route", ['path("p")', 'loop("p")', 'path("p", "king", apart="orthogonal")'])
def test_what_follows_from_a_connected_outside_loses_no_route(route):
    def is_whole(found):
        return len(components(cell for cell in CELLS if found.layers["p"][cell.row - 1][cell.col - 1] == ".")) <= 1

    script = f"p = {route}\nassert len(p) < 6\n"
    wanted = sorted(map(str, filter(is_whole, solved(board(3, 3, script)))))
    assert sorted(map(str, solved(board(3, 3, script + "assert connected(c for c in cells if not p[c])")))) == wanted
