"""Marks that two statements could both take, and marks that only dress another."""

import pytest
from prose_scenes import arrow, cage, circles, dot, fills, line, mark, outside, read, reasons, rules, thermo

TOP, MIDDLE = "r1c1 r1c2 r1c3", "r2c1 r2c2 r2c3"
BETWEEN = "Digits on a line lie between those in its circles."


@pytest.mark.parametrize("exception", ["Blue thermometers are slow thermos.", "Blue thermos rise or stay the same."])
def test_a_coloured_thermometer_is_an_exception(exception):
    ledger = read(f"Thermometers increase from the bulb. {exception}", thermo(TOP), thermo(MIDDLE, "blue"))
    assert rules(ledger) == [f"slow_thermometer {MIDDLE}", f"thermometer {TOP}"]


def test_a_label_has_one_meaning_unless_the_text_says_also():
    marks = cage(TOP, "9"), mark("cage", MIDDLE, "red", text="6")
    both = [f"killer_cage {TOP} sum=9", f"killer_cage {MIDDLE} sum=6", f"product_cage {MIDDLE} product=6"]
    assert rules(read("Cages show their sums. Red cages also show their products.", *marks)) == both
    assert rules(read("Cages show their sums. Red cages show their products.", *marks)) == both[::2]


def test_a_coloured_dot_is_an_exception():
    text = "Digits joined by a dot are consecutive. Digits joined by a red dot sum to 7."
    ledger = read(text, dot("r1c1 r1c2", "white"), dot("r2c1 r2c2", "red"))
    assert rules(ledger) == ["difference r1c1 r1c2 difference=1", "pair_sum r2c1 r2c2 sum=7"]


@pytest.mark.parametrize(
    ("style", "other"),
    [("Light", line(MIDDLE, "blue light")), ("Dashed", line(MIDDLE, "blue", dashed=True))],
)
def test_a_line_of_another_style_has_only_its_own_rule(style, other):
    ledger = read(f"Blue lines are renbans. {style} blue lines are palindromes.", line(TOP, "blue"), other)
    assert rules(ledger) == [f"palindrome {MIDDLE}", f"renban {TOP}"]


def test_a_thin_line_between_circles_is_not_one_of_the_thick_lines_of_its_colour():
    marks = line(TOP, size=0.1), line(MIDDLE, size=0.3), *circles("r1c1 r1c3", "white")
    assert rules(read(f"Grey lines are palindromes. {BETWEEN}", *marks)) == [f"between {TOP}", f"palindrome {MIDDLE}"]


def test_the_rings_of_a_between_line_are_not_the_odd_circles():
    marks = line(TOP), *circles("r1c1 r1c3", "white", hollow=True), *circles("r5c5")
    assert rules(read(f"{BETWEEN} Circles are odd.", *marks)) == [f"between {TOP}", "odd r5c5"]


def test_signs_tell_a_maximum_from_other_grey_cells():
    marks = *fills("r1c1"), *fills("r5c5", chevrons="outward")
    text = "Grey cells are even. Grey cells are greater than their orthogonal neighbours."
    assert rules(read(text, *marks)) == ["even r1c1", "maximum r5c5"]
    assert reasons(read("Grey cells are even.", marks[1]), "drawing") == [
        "no rule that was understood explains its signs"
    ]


def test_a_bare_noun_beside_a_coloured_one_is_unclear():
    ledger = read("Circles are even. Blue circles are odd.", *circles("r1c1"), *circles("r5c5", "blue"))
    assert reasons(ledger) == ["it is unclear which cells are meant"]


def test_two_rules_for_outside_clues_of_two_colours_are_unclear():
    marks = outside("r1c1", "down", "9"), outside("r1c2", "down", "12")
    marks[1].colour = "blue"
    ledger = read("Sandwich rules apply. X-sums rules apply.", *marks)
    assert reasons(ledger) == ["it is unclear which clues are meant"] * 2


def test_decoration_is_under_no_rule():
    marks = line(TOP), line(MIDDLE, "red"), mark("other", "r9c9", "red")
    assert rules(read("Lines are renbans. Red lines are only decoration.", *marks)) == [f"renban {TOP}"]
    marks = *circles("r1c1"), *circles("r2c2", "red")
    assert rules(read("Circles are odd. The red markings are decoration.", *marks)) == ["odd r1c1"]


def test_a_line_all_along_a_clue_is_part_of_it():
    text, clue = "Arrows sum to their circle.", arrow("r1c1", "r1c2 r1c3")
    assert rules(read(text, clue, line(TOP, "red"))) == ["arrow r1c2 r1c3 bulb=[r1c1]"]
    assert len(reasons(read(text, clue, line("r1c2 r1c3", "red")), "drawing")) == 1


def test_a_spot_in_every_bulb_is_part_of_it():
    text = "Thermometers increase from the bulb."
    marks = line(TOP, shape="thermometer", bulb=cage("r1c1").cells), *circles("r1c1", "white", size=0.4)
    assert rules(read(text, *marks)) == [f"thermometer {TOP}"]
    assert len(reasons(read(text, *marks, line(MIDDLE, shape="thermometer", bulb=cage("r2c1").cells)), "drawing")) == 1


def test_colour_on_all_that_the_cages_leave_is_a_backdrop():
    text = "Normal sudoku rules apply. Cages show their sums."
    rest = fills(" ".join(f"r{row}c{col}" for row in range(1, 5) for col in range(1, 5))[len(TOP) :])
    assert rules(read(text, cage(TOP, "6"), *rest, size=4)) == ["columns", f"killer_cage {TOP} sum=6", "rows"]
    assert len(reasons(read(text, cage(TOP, "6"), *rest[1:], size=4), "drawing")) == 12


def test_the_same_letters_on_every_line_of_a_rule_are_its_tag():
    marks = line(TOP), line(MIDDLE), mark("text", "r1c1", text="RB")
    assert len(rules(read("Lines are renbans.", *marks, mark("text", "r2c3", text="RB")))) == 2
    assert len(reasons(read("Lines are renbans.", *marks), "drawing")) == 1


def test_a_remark_on_circles_may_be_about_dots():
    text = "Some cells are separated by a white circle. Digits joined by a white circle are consecutive."
    assert rules(read(text, dot("r1c1 r1c2", "white"))) == ["difference r1c1 r1c2 difference=1"]


@pytest.mark.parametrize(
    "text",
    ["Digits on a red line (a renban) sum to 10.", "Red renban lines sum to 10.", "Renban: a red line sums to 10."],
)
def test_a_rule_on_a_named_line_never_drops_the_names_own_rule(text):
    assert "usual renban rule" in reasons(read(text, line("r1c1 r1c2 r1c3", "red")))[0]


def test_a_rule_on_a_named_cage_never_drops_the_names_own_rule():
    assert "usual renban rule" in reasons(read("Renban cages sum to 6.", cage("r1c1 r1c2 r1c3")))[0]
