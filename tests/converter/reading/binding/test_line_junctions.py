"""Lines that meet, branch or pass figures."""

from prose_scenes import circles, line, mark, read, reasons, rules

ACROSS, DOWN = "r2c1 r2c2 r2c3", "r1c2 r2c2 r3c2"


def test_a_cross_is_one_line_where_a_remark_does_not_part_it():
    marks = line(ACROSS), line(DOWN)
    for remark in ("Lines move orthogonally.", "The cross is a single line."):
        assert rules(read(f"Lines are renbans. {remark}", *marks)) == ["renban r1c2 r2c1 r2c2 r2c3 r3c2"]
    assert len(rules(read("Lines are renbans. Lines go straight on where they cross.", *marks))) == 2


def test_lines_that_cross_elsewhere_may_be_one_or_two():
    marks = line(ACROSS), line(f"{DOWN} r4c2")
    assert reasons(read("Lines are renbans.", *marks)) == ["it is unclear whether the lines that meet at r2c2 are one"]
    assert len(rules(read("Lines are renbans. Lines may cross.", *marks))) == 2
    assert len(rules(read("Lines are renbans.", marks[0], line(f"{DOWN} r4c2", "blue")))) == 2


def test_a_branch_that_the_text_denies_is_unclear():
    (reason,) = reasons(read("Lines are renbans. Lines do not branch.", line(f"{ACROSS}/r2c2 r3c2")))
    assert reason.endswith("seems to branch, although lines do not")


def test_a_line_that_branches_runs_from_its_bulb_to_each_tip():
    marks = line(f"{ACROSS}/r3c2 r2c2", "yellow"), *circles("r2c3", "green")
    ledger = read("Thermometers increase from the bulb.", *marks)
    assert rules(ledger) == ["thermometer r2c3 r2c2 r2c1", "thermometer r2c3 r2c2 r3c2"]


def test_a_line_starts_at_the_figure_of_its_own_colour():
    marks = line(ACROSS, "teal"), mark("diamond", "r2c3", "teal"), *circles("r2c1 r2c3", "white")
    ledger = read("Teal lines are index lines. White circles are odd.", *marks)
    assert rules(ledger) == ["index_line r2c3 r2c2 r2c1", "odd r2c1 r2c3"]


def test_a_between_line_stops_at_a_circle_of_another_colour_unless_that_has_a_rule():
    text = "Digits on a line lie between those in its circles."
    marks = line(f"{ACROSS} r2c4 r2c5"), *circles("r2c1 r2c5", "blue"), *circles("r2c3", "red")
    assert rules(read(text, *marks)) == [f"between {ACROSS}", "between r2c3 r2c4 r2c5"]
    assert rules(read(f"{text} Red circles are odd.", *marks)) == [f"between {ACROSS} r2c4 r2c5", "odd r2c3"]


def test_a_between_line_needs_no_circles_if_the_text_names_its_colour_and_its_ends():
    assert rules(read("Digits on a blue line lie between its two ends.", line(ACROSS, "blue"))) == [f"between {ACROSS}"]
    assert len(reasons(read("Digits on a blue line lie between those in its circles.", line(ACROSS, "blue")))) == 1
