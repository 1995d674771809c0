"""Which marks a subject means, and what a name or an editor's key adds."""

import pytest
from prose_scenes import cage, circles, dot, fills, key, line, mark, outside, read, reasons, rules, thermo

TOP, MIDDLE, LOW = "r1c1 r1c2 r1c3", "r2c1 r2c2 r2c3", "r3c1 r3c2 r3c3"
PAIR = "r1c1 r1c2"


def test_a_colour_takes_its_near_names():
    marks = line(TOP, "purple pink"), line(MIDDLE, "pink purple")
    assert rules(read("Pink lines are renbans.", *marks)) == [f"renban {TOP}", f"renban {MIDDLE}"]


def test_a_mark_goes_to_the_nearer_of_two_colours_of_the_text():
    marks = line(TOP, "purple pink"), line(MIDDLE, "pink purple")
    ledger = read("Pink lines are renbans. Purple lines are palindromes.", *marks)
    assert rules(ledger) == [f"palindrome {TOP}", f"renban {MIDDLE}"]


def test_a_shade_that_two_colours_fit_goes_to_the_one_that_has_no_other():
    marks = line(TOP, "purple pink"), line(MIDDLE, "purple lavender")
    ledger = read("Purple lines are renbans. Lavender lines are zippers.", *marks)
    assert rules(ledger) == [f"renban {TOP}", f"zipper {MIDDLE}"]


def test_a_bare_negative_constraint_is_about_all_the_signs_before_it():
    ledger = read(
        "White dots join consecutive digits. Black dots mean a ratio of 2. All are shown.", dot(PAIR, "white")
    )
    assert [rule.split()[0] for rule in rules(ledger)] == ["difference", "negative_difference", "negative_ratio"]


def test_lines_that_cross_at_their_middles_are_apart_if_the_text_says_that_lines_cross():
    marks = line(MIDDLE), line("r1c2 r2c2 r3c2")
    assert len(rules(read("Lines are renbans. Lines may cross.", *marks))) == 2


def test_two_names_share_lines_only_where_the_text_says_both():
    ledger = read("Red lines are both renbans and palindromes.", line(TOP, "red"), line(MIDDLE, "red"))
    assert len(rules(ledger)) == 4
    ledger = read("The hat is a renban. The boot is a zipper line.", line(TOP, "red"), line(MIDDLE, "red"))
    assert reasons(ledger) == ["it is unclear which lines are meant"] * 2


def test_a_white_ring_takes_the_colour_of_its_cell():
    marks = *circles(PAIR, "white"), *fills("r1c1", "red"), *fills("r1c2", "blue")
    assert rules(read("Red circles are odd. Blue circles are even.", *marks)) == ["even r1c2", "odd r1c1"]


def test_a_label_explains_no_line():
    ledger = read("Red lines are wobble lines.", line(TOP, "red"))
    assert (reasons(ledger), len(reasons(ledger, "drawing"))) == ([], 1)


@pytest.mark.parametrize("short", ["Other red lines", "Lines shorter than 3 cells"])
def test_a_rule_on_runs_leaves_shorter_lines_to_another(short):
    text = f"Any 3 adjacent cells on a red line are consecutive. {short} total 9."
    assert rules(read(text, line(LOW, "red"), line(PAIR, "red"))) == [f"renban {LOW}", f"sum_cage {PAIR} sum=9"]


def test_the_next_colour_is_tried_only_if_nothing_fits():
    assert rules(read("Orange lines are renbans.", line(TOP, "yellow"))) == [f"renban {TOP}"]
    ledger = read("Orange lines are renbans.", line(TOP, "yellow"), line(MIDDLE, "orange"))
    assert [str(each) for each in ledger.constraints] == [f"renban {MIDDLE}"]
    assert len(reasons(ledger, "drawing")) == 1


def test_a_bare_line_is_one_that_has_no_rule_of_its_own():
    ledger = read("Lines are palindromes. Red lines are renbans.", line(TOP, "red"), line(MIDDLE))
    assert rules(ledger) == [f"palindrome {MIDDLE}", f"renban {TOP}"]


def test_all_lines_are_all_of_them():
    ledger = read("Red lines are renbans. All lines are palindromes.", line(TOP, "red"), line(MIDDLE))
    assert rules(ledger) == [f"palindrome {TOP}", f"palindrome {MIDDLE}", f"renban {TOP}"]


def test_thickness_and_length_tell_lines_apart():
    marks = line(TOP, size=0.1), line(MIDDLE, size=0.3), line("r5c1 r5c2", "red")
    ledger = read("Thin grey lines are renbans. Thick grey lines are palindromes. 2-cell lines total 9.", *marks)
    assert rules(ledger) == [f"palindrome {MIDDLE}", f"renban {TOP}", "sum_cage r5c1 r5c2 sum=9"]


def test_names_without_colours_take_their_usual_ones():
    ledger = read("Renban and German whisper rules apply.", line(TOP, "green"), line(MIDDLE, "purple"))
    assert rules(ledger) == [f"renban {MIDDLE}", f"whisper {TOP} difference=5"]


def test_the_texts_own_definition_replaces_the_usual_one():
    ledger = read("Green lines are German whispers. Neighbours on them differ by 3 or more.", line(TOP, "green"))
    assert rules(ledger) == [f"whisper {TOP} difference=3"]


def test_a_name_needs_only_some_of_its_marks():
    assert rules(read("Kropki rules apply.", dot(PAIR, "black"))) == [f"ratio {PAIR} ratio=2"]


def test_hollow_circles_are_not_the_grey_ones():
    marks = line(TOP), *circles("r1c1 r1c3", "white grey", hollow=True), *circles("r5c5")
    ledger = read("Lines lie between their circles. Grey circles are odd.", *marks)
    assert rules(ledger) == [f"between {TOP}", "odd r5c5"]


def test_colouring_and_tags_go_with_their_marks():
    marks = cage(PAIR, "5"), *fills(PAIR, "red"), line(LOW, "green"), mark("text", "r3c1", text="GW")
    assert len(rules(read("Cages display their totals. Green (GW) lines are whispers.", *marks))) == 2


def test_other_colouring_stays_unexplained():
    ledger = read("Cages display their totals.", cage(PAIR, "5"), *fills("r1c1", "red"))
    assert len(reasons(ledger, "drawing")) == 1


def test_the_text_overrules_a_key():
    keyed = [key("palindrome", "palindrome", TOP, [line(TOP)])]
    assert rules(read("Grey lines are renbans.", keyed=keyed)) == [f"renban {TOP}"]


def test_a_key_that_agrees_with_the_text_gives_its_own_constraints():
    keyed = [key("clone", "clone", PAIR, fills(f"{PAIR} r5c5 r6c5"), copy=["r6c5", "r5c5"])]
    assert rules(read("The shaded areas are clones.", keyed=keyed)) == [f"clone {PAIR} copy=[r6c5,r5c5]"]


def test_a_key_stands_where_the_text_explains_only_part_of_its_mark():
    keyed = [key("killercage", "killer_cage", PAIR, [cage(PAIR, "5")], sum=5)]
    assert f"killer_cage {PAIR} sum=5" in rules(read("Cages hold no duplicates.", keyed=keyed))


def test_without_a_key_the_rest_of_such_a_mark_is_unexplained():
    assert reasons(read("Cages hold no duplicates.", cage(PAIR, "5")), "drawing") == [
        "no rule that was understood explains its label"
    ]
    assert "bulb" in reasons(read("Thermos total 9.", thermo(TOP)), "drawing")[0]


def test_a_permission_that_a_key_contradicts_is_declined():
    keyed = [key("killercage", "killer_cage", PAIR, [cage(PAIR, "5")], sum=5)]
    assert reasons(read("Digits may repeat in cages.", keyed=keyed))
    assert rules(read("Cages display totals, and may hold repeats.", keyed=keyed)) == [f"sum_cage {PAIR} sum=5"]


def test_the_text_switches_a_negative_constraint_off():
    keyed = [key("negative", "negative_ratio"), key("nonconsecutive", "negative_difference")]
    assert rules(read("Not all black dots are shown.", keyed=keyed)) == ["negative_difference difference=1 marked=[]"]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("A white dot joins digits that are only one apart.", ["difference"]),
        ("A white dot separates digits only if they are consecutive.", ["difference"]),
        ("Only cells separated by a white dot are consecutive.", ["difference", "negative_difference"]),
        ("Cells have a white dot if and only if they are consecutive.", ["difference", "negative_difference"]),
    ],
)
def test_only_is_a_negative_constraint_where_it_speaks_of_the_unmarked_cells(text, kinds):
    assert [rule.split()[0] for rule in rules(read(text, dot(PAIR, "white")))] == kinds


def test_a_question_mark_is_no_total():
    assert rules(read("Cages show their sums.", cage(TOP, "?"))) == [f"no_repeats {TOP}"]


def test_a_cage_that_must_have_repeats_shows_that_all_may():
    large = f"{MIDDLE} {LOW}"
    ledger = read("Cages show their sums.", cage(TOP, "7"), cage(large, "15"), size=4)
    assert rules(ledger) == [f"sum_cage {TOP} sum=7", f"sum_cage {large} sum=15"]


def test_a_little_killer_clue_may_be_a_bound():
    (rule,) = rules(read("Little killer rules apply.", outside("r1c8", "down-right", "<7")))
    assert rule.startswith("group_measure r1c8 r2c9 measure=sum") and "<" in rule


def test_a_total_that_needs_repeats_allows_them_unless_the_text_forbids_them():
    bent = cage("r3c3 r3c4 r4c4", "4")
    assert rules(read("Cages show their sums.", bent)) == ["sum_cage r3c3 r3c4 r4c4 sum=4"]
    (reason,) = reasons(read("Cages show their sums. Digits do not repeat in a cage.", bent))
    assert reason.startswith("no different digits could fill")


@pytest.mark.parametrize(("name", "clue"), [("Sandwich", "46"), ("X-sums", "46"), ("Skyscraper", "10")])
def test_an_outside_clue_that_is_too_large_is_declined(name, clue):
    (reason,) = reasons(read(f"{name} rules apply.", outside("r1c1", "down", clue)))
    assert reason.startswith("no digits could satisfy")


def test_only_is_unclear_where_it_may_be_about_either():
    ledger = read("Only consecutive digits are separated by a white dot.", dot(PAIR, "white"))
    assert reasons(ledger) == ["it is unclear whether all such pairs are marked"]
