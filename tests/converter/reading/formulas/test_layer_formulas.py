"""Usual wordings of layers, each beside a script that says the same. They were written and labelled by a model."""

import pytest
from bare_puzzles import bare
from prose_scenes import cage, circles, dot, fills, line, outside, read, reasons

import padcheck
from padcheck.verifier.script.formulas import with_layers

GIVENS = "1234/3412/..../...."
SHADED = 's = shading("shading", swap=True)\n'
YIN_YANG = f"""{SHADED}
assert connected(s) and connected([c for c in cells if not s[c]])
assert all(sum(s[c] for c in block) % 4 for block in blocks(2, 2))
"""
NURIKABE = f"""{SHADED}
assert connected(s) and all(sum(s[c] for c in block) < 4 for block in blocks(2, 2))
land = [c for c in cells if not s[c]]
one, other = group(r1c2, land), group(r4c3, land)
assert not s[r1c2] and not s[r4c3] and r4c3 not in one and len(one) + len(other) == len(land)
assert len(one) == r1c2 and len(other) == r4c3
"""
LOOP, APART = 'p = loop("loop")\n', 'p = loop("loop", apart="orthogonal")\n'
ENDS = "assert p.is_end(r1c2) and p.is_end(r4c3)\n"
ALONG = "assert all({} for a, b in combinations(cells, 2) if p.joins(a, b))"
ONE_EACH = """d = shading("{}s")
assert all(sum(d[c] for c in house) == 1 for house in houses) and distinct(c for c in cells if d[c])
assert sum({} if d[c] else c.digit for c in [r1c1, r1c2, r2c1]) == {}"""
CIRCLES, WHITE, LINE = circles("r1c2 r4c3"), [dot("r3c3 r4c3", "white")], [line("r1c1 r1c2 r1c3")]
LIARS = [cage("r3c1 r3c2", "3"), cage("r3c3 r3c4", "3"), dot("r3c2 r3c3", "white"), dot("r2c1 r3c1", "white")]
CLUES = "Digits in a cage sum to the clue. White dots join consecutive digits. "
CAGES = "[r3c1 + r3c2 == 3, r3c3 + r3c4 == 3]"
DOTS = "[abs(r3c2 - r3c3) == 1, abs(r2c1 - r3c1) == 1]"
YY = "Yin-yang rules apply. "


def corner_cage(total):
    return [cage("r1c1 r1c2 r2c1", str(total))]


FAMILIES = [
    (
        [],
        YIN_YANG,
        YY,
        "Shade some cells so that all shaded cells are orthogonally connected, all unshaded cells are orthogonally "
        "connected, and no 2x2 area is entirely shaded or entirely unshaded.",
        "Colour every cell in one of two colours. Cells of each colour are connected orthogonally. "
        "No 2x2 area may be a single colour.",
        "Divide the grid into a shaded and an unshaded region. Both regions must be orthogonally connected. "
        "Every 2x2 area must contain both shaded and unshaded cells.",
        "Each cell is shaded or unshaded. All shaded cells must connect orthogonally, and so must all unshaded cells. "
        "There can be no 2x2 block of a single colour.",
        "Split the grid into two orthogonally connected regions such that no 2x2 area lies entirely in one region.",
    ),
    (
        circles("r2c3"),
        YIN_YANG + 'assert r2c3 == sum(s[n] for n in neighbours(r2c3, "king"))',
        YY + "A digit in a circle counts the shaded cells in the up to 8 surrounding cells.",
        YY + "A digit in a circle is the number of shaded cells among the (up to) eight cells touching it.",
        YY + "Circles show how many of their up to 8 neighbours are shaded.",
    ),
    (
        corner_cage(4),
        YIN_YANG + "assert s[r1c1] and not s[r1c2] and s[r2c1]",
        YY + "The shaded digits in a cage sum to the clue in its corner.",
        YY + "In each cage, only the shaded digits count towards the total.",
    ),
    (
        [outside("r2c1", "right", "5", size=4)],
        YIN_YANG + "assert sum(c.digit for c in rows[1] if s[c]) == 5",
        YY + "A clue outside the grid gives the sum of the shaded digits in its row or column.",
    ),
    (WHITE, YIN_YANG + "assert s[r3c3] != s[r4c3]", YY + "A white dot lies between a shaded and an unshaded cell."),
    (
        LINE,
        YIN_YANG + "cut = segments(rows[0][:3], lambda c: s[c])\nassert all(sum(part) == sum(cut[0]) for part in cut)",
        YY + "Changes of colour divide each line into segments with the same sum.",
    ),
    (
        CIRCLES,
        NURIKABE,
        "Shade some cells so that the shaded cells form a single orthogonally connected wall with no 2x2 area fully "
        "shaded. Each island contains exactly one circle. The digit in a circle is the size of its island.",
        "Normal nurikabe rules apply. Every unshaded region contains exactly one circle, whose digit equals the "
        "number of cells in that region.",
    ),
    (
        [],
        LOOP + ALONG.format("abs(a - b) >= 2"),
        "Draw a single closed loop that moves orthogonally through the centres of cells and does not cross itself. "
        "Adjacent digits along the loop differ by at least 2.",
        "Draw a loop through some cells. The loop does not use any cell more than once. "
        "Neighbours on the loop have a difference of 2 or more.",
    ),
    (
        [],
        APART + "assert all(any(p[c] for c in box) for box in boxes)",
        "There is a hidden loop in the grid, which does not touch itself. It must visit every box.",
    ),
    (
        corner_cage(3),
        LOOP + "assert sum(c.digit for c in [r1c1, r1c2, r2c1] if p[c]) == 3",
        "Draw a loop of orthogonally connected cells. In cages, the digits on the loop sum to the cage total.",
    ),
    (
        circles("r2c2"),
        LOOP + "assert p[r2c2] and p.joins(r2c2, r2c1) != p.joins(r2c2, r2c3)",
        "Draw a loop of orthogonally connected cells. The loop must turn in every circle.",
    ),
    (
        CIRCLES,
        'p = path("path")\n' + ENDS + ALONG.format("abs(a - b) < 3"),
        "Draw a path from one circle to the other, moving orthogonally. Neighbours on the path differ by at most 2.",
        "Find a path that joins the two circles by moving between orthogonally adjacent cells. "
        "Adjacent digits along the path never differ by 3.",
    ),
    ([], LOOP + "assert distinct(p)", "Draw a loop. The loop is a renban line."),
    ([], LOOP + "assert distinct(p)", "Draw a loop. Digits on the loop do not repeat."),
    ([], LOOP + "assert all(c.digit != 4 for c in cells if p[c])", "Draw a loop. Digits on the loop are less than 4."),
    (
        [],
        'p = path("path")\nassert p.is_end(r1c1) and p.is_end(r2c3)',
        "Draw a path from r1c1 to r2c3 that moves orthogonally.",
    ),
    (
        CIRCLES,
        'p = path("snake", apart="king")\n' + ENDS,
        "Draw a snake, a one-cell-wide path of orthogonally connected cells that does not touch itself, even "
        "diagonally. Its head and tail are marked with circles.",
        "Shade some cells to form a snake, which cannot touch itself orthogonally or diagonally. "
        "The circles are the ends of the snake.",
    ),
    (
        corner_cage(8),
        ONE_EACH.format("doubler", "2 * c.digit", 8),
        "Place one doubler in each row, column and box. A doubler counts as twice its digit. "
        "Each digit is doubled exactly once. Values in a cage sum to the clue.",
        "One cell in every row, column and box is a doubler, whose value is twice its digit. "
        "All doublers contain different digits. Cages show their sums.",
        "Doublers: 4 cells in the grid are doublers, one in every row, column, and box, each containing a different "
        "digit. Doublers count double. Cages show their sums.",
    ),
    (
        corner_cage(2),
        ONE_EACH.format("negator", "-c.digit", 2),
        "Each row, column and box has one negator cell, whose digit counts as negative in cage sums. "
        "No two negators have the same digit. Cages show their sums.",
    ),
    (
        corner_cage(5),
        ONE_EACH.format("halver", "c.digit / 2", 5),
        "Hide four halvers in the grid, so that there is one in each row, column and box. A halver is worth half of "
        "its digit. The halvers contain the digits 1 to 4 once each. Cages show their sums.",
    ),
    (
        [cage("r3c1 r3c2", "5"), *fills("r3c1")],
        "assert 2 * r3c1.digit + r3c2.digit == 5",
        "Digits in grey cells count double. Cages show their sums.",
    ),
    (
        LIARS,
        f"assert sum({CAGES}) == sum({DOTS}) == 1",
        CLUES + "Exactly one clue of each kind is false.",
        CLUES + "One clue of each type is a liar and must be broken.",
        CLUES + "However, exactly one cage and exactly one dot are wrong.",
    ),
    (
        [LIARS[0], dot("r3c1 r3c2", "white")],
        "assert r3c1 + r3c2 != 3 and abs(r3c1 - r3c2) != 1",
        "Wrogn: all clues are wrong. " + CLUES,
    ),
    (
        [cage("r3c1 r3c2", "6")],
        "assert r3c1 + r3c2 in (5, 7)",
        "Knapp daneben: all clues are off by one. Digits in a cage sum to the clue.",
        "Killer cages show their sums, but each total is off by exactly 1.",
        "Digits in a cage sum to the clue. Every clue is either one more or one less than its true value.",
    ),
    (
        [outside(f"r{row}c1", "right", sums, size=4) for row, sums in enumerate(["1 7", "3 3", "5", "10"], 1)],
        SHADED + "for row, sums in zip(rows, [[1, 7], [3, 3], [5], [10]]):\n"
        "    found = runs(row, lambda c: s[c])\n"
        "    assert len(found) == len(sums) and all(sum(found[i]) == sums[i] for i in range(len(sums)))",
        "Normal Japanese sums rules apply.",
        "Shade some cells. Clues outside the grid give the sums of the runs of shaded cells in that row or column, in "
        "order. Runs are separated by at least one unshaded cell.",
    ),
    (
        [dot("r1c2 r1c3", "white"), *circles("r3c2 r3c4", "white")],
        """g = division("galaxies")
centres = [(r1c2, r1c3), (r3c2, r3c2), (r3c4, r3c4)]
for c in cells:
    assert sum(g.same(c, a) for a, b in centres) == 1
    for a, b in centres:
        twins = [n for n in cells if (n.row + c.row, n.col + c.col) == (a.row + b.row, a.col + b.col)]
        assert not g.same(c, a) or any(g.same(n, a) for n in twins)""",
        "Divide the grid into galaxies, orthogonally connected regions with 180 degree rotational symmetry. "
        "Each galaxy has a dot at its centre.",
    ),
]
CASES = [(marks, script, text) for marks, script, *texts in FAMILIES for text in texts]


def solutions(*clues):
    counted = padcheck.count(with_layers(bare(4, 4, range(1, 5), GIVENS, constraints=clues)))
    assert counted.exact
    return counted.solutions


@pytest.mark.parametrize(("marks", "script", "text"), CASES, ids=[text[-70:] for _, _, text in CASES])
def test_a_text_has_the_solutions_of_its_script(marks, script, text):
    ledger = read(f"Normal sudoku rules apply.\n\n{text}", *marks, size=4)
    assert ledger.unrecognized() == []
    sudoku = [each for each in ledger.constraints if each.kind in ("rows", "columns", "region")]
    stated = ledger.constraint("formula", text=script)
    assert 0 < solutions(*ledger.constraints) == solutions(*sudoku, stated) == solutions(*ledger.constraints, stated)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("Draw two loops that move orthogonally.", []),
        ("Draw a loop along the grid lines.", []),
        ("Draw a loop that may cross itself.", []),
        ("Draw a loop. The loop is a wombat line.", []),
        ("Shade some cells so that no shaded cells are orthogonally connected.", []),
        (YY + "A digit in a circle counts the cells in its region.", CIRCLES),
        ("Two cells in each row, column and box are doublers. Cages show their sums.", corner_cage(8)),
        ("Doublers count double. Cages show their sums.", corner_cage(8)),
        ("Each row, column and box has one doubler and one negator. Cages show their sums.", corner_cage(8)),
        (
            "Each row, column and box has one doubler. Values in a cage sum to the clue. "
            "White dots join consecutive digits.",
            corner_cage(8) + WHITE,
        ),
        (CLUES + "Two clues of each kind are false.", LIARS),
    ],
)
def test_a_near_miss_is_left_unread(text, marks):
    assert reasons(read(text, *marks, size=4))
