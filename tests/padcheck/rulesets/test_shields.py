import pytest
from founding import SHIELDS_ANSWER, SHIELDS_CODE, SHIELDS_DIGITS, SHIELDS_RULES, shields
from loaded import codes, load, load_document, sentences_left

import padcheck
from padcheck.schemas.puzzle.geometry import board_of


@pytest.fixture(scope="module")
def puzzle():
    return load(shields())


def with_clue(puzzle, kind, cells, **params):
    document = puzzle.to_json()
    document["constraints"].append({"kind": kind, "cells": cells.split(), **params})
    return load_document(document)


@pytest.mark.parametrize("answer", [SHIELDS_ANSWER, SHIELDS_DIGITS], ids=["with regions", "digits alone"])
def test_the_right_answer_gives_its_code(puzzle, answer):
    report = padcheck.verify(puzzle, answer, instruction=SHIELDS_CODE)
    assert (report.verdict, str(report.code), report.code_confirmed) == ("correct", "84/59/13267", True)


def test_each_drawing_is_a_clue(puzzle):
    kinds = ("shields:arrow", "shields:cage", "difference", "pair_sum", "drawn_regions", "region")
    assert [len(puzzle.constraints_of(kind)) for kind in kinds] == [16, 5, 7, 3, 1, 0]


@pytest.mark.parametrize(
    ("cell", "direction", "code", "words"),
    [
        ("r1c1", "right", "no_target", "no shielded cell"),
        ("r2c6", "down-left", "target_equal", "holds 1 and targets the 1 in r5c3"),
        ("r1c2", "down", "wrong_reach", "must reach 5 cells toward the arrow, but it reaches 2"),
        ("r1c4", "down-right", "too_few_marks", "2 of its neighbours must be marked, but only r2c6 can be"),
    ],
)
def test_a_broken_arrow_is_named_with_its_numbers(puzzle, cell, direction, code, words):
    report = padcheck.verify(with_clue(puzzle, "shields:arrow", cell, direction=direction), SHIELDS_ANSWER)
    assert (report.verdict, codes(report.violations)) == ("incorrect", [code])
    assert words in report.violations[0].message


@pytest.mark.parametrize(("cells", "code"), [("r1c1 r1c2", "mixed_parity"), ("r2c1 r2c2", "split_by_regions")])
def test_a_cage_shares_parity_and_region(puzzle, cells, code):
    assert codes(padcheck.verify(with_clue(puzzle, "shields:cage", cells), SHIELDS_ANSWER).violations) == [code]


def test_wrong_regions_are_incorrect_though_the_digits_alone_are_right(puzzle):
    report = padcheck.verify(puzzle, SHIELDS_ANSWER.replace("AAAAABBBB", "AAAABABBB"))
    assert (report.verdict, report.digits_verdict) == ("incorrect", "correct")


def test_digits_that_allow_no_division_are_incorrect(puzzle):
    report = padcheck.verify(with_clue(puzzle, "shields:cage", "r1c1 r9c9"), SHIELDS_DIGITS)
    assert (report.verdict, codes(report.violations)) == ("incorrect", ["no_division"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("all four of its", "three of its"),
        ("all four of its", "all of its"),
        ("share its parity", "do not share its parity"),
        ("the first shielded", "the last shielded"),
        ("An arrow targets", "A lying arrow targets"),
        ("An arrow targets", "Some arrow targets"),
        ("An arrow targets", "A 🔴 arrow targets"),
        ("An arrow targets", "Diagonal: An arrow targets"),
        ("The cells of a cage share", "Liar: The cells of a cage share"),
        ("The cells of a cage share", "The cells of a cage lie and share"),
        ("as the difference", "as twice the difference"),
        ("must differ", "may differ"),
        ("the target is greater than the arrow", "the arrow is greater than the target"),
        ("toward the arrow", "away from the arrow"),
        ("possibly past it", "never past it"),
        ("the target is less than", "the target is greater than"),
        ("away from the target", "toward the target"),
        ("their parity and region", "their parity or region"),
        ("their parity and region", "their parity but not their region"),
    ],
)
def test_a_changed_sentence_is_listed(old, new):
    assert old in SHIELDS_RULES
    puzzle = load(shields(SHIELDS_RULES.replace(old, new)))
    assert any(new in sentence for sentence in sentences_left(puzzle))
    assert padcheck.verify(puzzle, SHIELDS_ANSWER).verdict == "unverified"


@pytest.mark.parametrize(("arrow", "understood"), [(7, True), (9, False)])
def test_the_numbers_of_an_example_are_checked(arrow, understood):
    example = f"A circled 4 is the target of a {arrow} arrow and is lower, difference 3: three neighbours are marked."
    puzzle = load(shields(f"{SHIELDS_RULES}\n{example}"))
    assert (puzzle.understood, puzzle.passed_over) == (understood, ())


def test_repeated_rules_change_nothing(puzzle):
    twice = load(shields(f"{SHIELDS_RULES}\n{SHIELDS_RULES}"))
    assert (twice.constraints, twice.unrecognized) == (puzzle.constraints, ())


@pytest.mark.parametrize("options", [{"ruleset": "shields"}, {"rules_text": SHIELDS_RULES}], ids=str)
def test_a_link_without_rules_takes_them_from_the_user(puzzle, options):
    supplied = load(shields(""), **options)
    assert (set(supplied.constraints), supplied.unrecognized) == (set(puzzle.constraints), ())
    assert supplied.supplied


def test_a_cage_with_a_sum_is_not_taken_for_one_of_these():
    drawing = shields()
    drawing["cages"][0]["value"] = "10"
    assert [item.type for item in load(drawing).unrecognized] == ["drawing"]


def test_boxes_on_the_board_are_neither_enforced_nor_dropped_unasked():
    boxes = [[[row - 1, col - 1] for row, col in box] for box in board_of(9, 9).boxes(3, 3)]
    drawing = shields() | {"regions": boxes}
    assert padcheck.verify(load(drawing), SHIELDS_ANSWER).verdict == "unverified"
    assert padcheck.verify(load(drawing, ruleset="shields"), SHIELDS_ANSWER).verdict == "correct"


def test_the_named_ruleset_hides_no_further_rule_where_there_are_no_cages():
    further = "Every arrow holds a prime."
    rules = SHIELDS_RULES.replace("The cells of a cage share their parity and region.", further)
    assert sentences_left(load(shields(rules) | {"cages": []}, ruleset="shields")) == [further]
