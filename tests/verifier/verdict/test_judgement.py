import pytest
from loaded import CAGES, NORMAL, NOVEL, OTHER, SOLVED, codes, load, load_document, small

import padcheck

REPEAT = "1134/3412/2143/4321"
BLANK = "123./3412/2143/4321"
SWAPPED = "3412/1234/2143/4321"
ALMOST_FULL = "1234/3412/2143/...."
STORED, RULES = ("stored solution",), ("rules",)


@pytest.mark.parametrize(
    ("drawing", "answer", "verdict", "rests_on"),
    [
        (small(), SOLVED, "correct", RULES),
        (small(), REPEAT, "incorrect", RULES),
        (small(), BLANK, "incomplete", RULES),
        (small(), "11../..../..../....", "incorrect", RULES),
        (small(solution=SOLVED), SOLVED, "correct", RULES + STORED),
        (small(solution=SOLVED), OTHER, "unverified", ()),
        (small(CAGES, cage=3), SWAPPED, "incorrect", RULES),
        (small(f"{NORMAL} {NOVEL}"), SOLVED, "unverified", ()),
        (small(f"{NORMAL} {NOVEL}"), REPEAT, "incorrect", RULES),
        (small(NOVEL), REPEAT, "unverified", ()),
        (small(f"{NORMAL} However, the wombat's digit repeats in its row."), REPEAT, "unverified", ()),
        (small(f"{NORMAL} The wombat's digit may repeat in its row."), REPEAT, "unverified", ()),
        (small(f"{NORMAL} The wombat's digit may not repeat in its row."), REPEAT, "unverified", ()),
        (small("One given digit is wrong.", givens="2.../..../..../...."), SOLVED, "unverified", ()),
        (small(NOVEL, givens="2.../..../..../...."), SOLVED, "incorrect", RULES),
        (small(f"{CAGES} {NOVEL}", cage=3), SWAPPED, "unverified", ()),
        (small(NOVEL, solution=SOLVED), SOLVED, "correct", STORED),
        (small(NOVEL, solution=SOLVED), OTHER, "incorrect", STORED),
        (small(NOVEL, solution=SOLVED), BLANK, "incomplete", RULES),
        (small(NOVEL, solution=SOLVED), "2.../..../..../....", "incorrect", STORED),
        (small(NOVEL, solution="1234/????/????/????"), SOLVED, "unverified", ()),
        (small(NOVEL, solution="1234/????/????/????"), OTHER, "incorrect", STORED),
        (small("One cell stays empty.", solution=BLANK), BLANK, "correct", STORED),
        (small("One cell stays empty.", solution=BLANK), SOLVED, "unverified", ()),
        (small(NOVEL, solution=SOLVED), f"{SOLVED}\nshading:\n#.../..../..../....", "unverified", ()),
        (small(NOVEL, givens=ALMOST_FULL, solution=ALMOST_FULL), ALMOST_FULL, "incomplete", RULES),
    ],
)
def test_the_verdict_follows_the_table(drawing, answer, verdict, rests_on):
    report = padcheck.verify(load(drawing), answer)
    assert (report.verdict, report.rests_on) == (verdict, rests_on)
    assert report.exit_code == {"correct": 0, "incorrect": 1, "incomplete": 3, "unverified": 4}[verdict]
    assert bool(report.violations) == (verdict == "incorrect")


def test_givens_and_the_digit_range_are_checked():
    report = padcheck.verify(load(small(givens="2.../..../..../....")), "1235/..../..../....")
    assert [(violation.code, violation.message) for violation in report.violations] == [
        ("given_changed", "r1c1 holds 1, but 2 is given"),
        ("digit_out_of_range", "r1c4 holds 5, but the digits are 1 to 4"),
    ]


def test_a_break_beside_a_sentence_not_understood_is_only_suspected():
    report = padcheck.verify(load(small(f"{CAGES} {NOVEL}", cage=3)), SWAPPED)
    assert [violation.rule for violation in report.suspected] == ["killer_cage"]
    assert [item.text for item in report.unchecked] == [NOVEL]


def test_a_clue_that_the_stored_solution_breaks_is_set_aside():
    report = padcheck.verify(load(small(CAGES, cage=7, solution=SOLVED)), SOLVED)
    assert (report.verdict, report.rests_on, report.suspected) == ("correct", STORED, ())
    assert report.warnings == ("the killer cage of 7 at r1c1 r1c2: the stored solution breaks it, so it was set aside",)


def test_the_digits_verdict_leaves_out_an_unchecked_layer():
    report = padcheck.verify(load(small(NOVEL, solution=SOLVED)), f"{SOLVED}\nloop:\noo../oo../..../....")
    assert (report.verdict, report.digits_verdict, report.unchecked_layers) == ("unverified", "correct", ("loop",))


def test_the_stored_solution_stays_hidden_unless_revealed():
    puzzle = load(small(NOVEL, solution=SOLVED, msgcorrect="The code is 77"))
    wrong = "2.../..../..../...."
    hidden = padcheck.verify(puzzle, wrong)
    assert (hidden.violations[0].cells, hidden.completion_message) == ((), "")
    assert "r1c1" not in str(hidden.to_json())
    assert padcheck.verify(puzzle, wrong, reveal=True).violations[0].message.endswith("the stored solution has 1")
    assert padcheck.verify(puzzle, SOLVED).completion_message == "The code is 77"


@pytest.mark.parametrize(
    ("drawing", "answer", "verdict"),
    [
        (small("", givens=ALMOST_FULL), SOLVED, "correct"),
        (small(""), SOLVED, "unverified"),
        (small("Have fun!"), SOLVED, "unverified"),
        (small(""), REPEAT, "incorrect"),
        (small(""), BLANK, "incomplete"),
        (small("", cage=3), SWAPPED, "unverified"),
        (small("", givens="..../..../2143/4321", cage=4), SOLVED, "unverified"),
        (small("", solution=SOLVED), OTHER, "incorrect"),
    ],
)
def test_a_picture_without_rules_is_trusted_only_once_proved_unique(drawing, answer, verdict):
    assert padcheck.verify(load(drawing), answer).verdict == verdict


def test_a_code_is_given_only_as_far_as_the_grid_deserves():
    def outcome(drawing, answer, instruction="Row 2", **options):
        report = padcheck.verify(load(drawing), answer, instruction=instruction, **options)
        return report.code and str(report.code), report.code_confirmed, report.exit_code

    assert outcome(small(), SOLVED) == ("3412", True, 0)
    assert outcome(small(), SOLVED, expect="3412") == ("3412", True, 0)
    assert outcome(small(), SOLVED, expect="2143") == ("3412", True, 1)
    assert outcome(small(), REPEAT) == (None, False, 1)
    assert outcome(small(), BLANK, "Row 1") == (None, False, 3)
    assert outcome(small(), BLANK) == ("3412", False, 3)
    assert outcome(small(NOVEL), SOLVED) == ("3412", False, 4)
    shaded = f"{SOLVED}\nshading:\n##../..../..../...."
    assert outcome(small(), shaded, "The shaded digits of row 1") == ("12", False, 4)


def test_the_puzzles_own_instruction_is_used_but_never_spoils_the_verdict():
    assert str(padcheck.verify(load(small(f"{NORMAL}\nSolution code: Column 1")), SOLVED).code) == "1324"
    document = load(small(givens=ALMOST_FULL)).to_json() | {"code_instruction": "The wombat's favourite digits"}
    report = padcheck.verify(load_document(document), SOLVED)
    assert (report.exit_code, report.code, len(report.warnings)) == (0, None, 1)


def chaos():
    kinds = ("rows", "columns", "drawn_regions")
    return load_document({"schema_version": 1, "rows": 4, "cols": 4, "constraints": [{"kind": kind} for kind in kinds]})


def test_several_divisions_are_incomplete_and_give_only_a_code_that_all_share():
    report = padcheck.verify(chaos(), SOLVED, instruction="Row 1")
    assert (report.verdict, report.digits_verdict, str(report.code)) == ("incomplete", "correct", "1234")
    assert report.open_cells
    report = padcheck.verify(chaos(), SOLVED, instruction="Row 1 with / between regions")
    assert report.code is None
    assert "leave open" in report.code_note


def test_partly_drawn_regions_are_completed():
    answer = f"{SOLVED}\nregions:\nAAAA/BBBB/C???/C???"
    report = padcheck.verify(
        chaos(), answer.replace("C???/C???", "CC??/CC??"), instruction="Row 3 with / between regions"
    )
    assert (report.verdict, str(report.code)) == ("correct", "21/43")
    assert codes(padcheck.verify(chaos(), answer.replace("AAAA/BBBB", "ABAA/BABB")).violations)


def test_an_answer_of_another_shape_is_refused():
    with pytest.raises(padcheck.PadcheckError, match="not 4 rows of 4"):
        padcheck.verify(load(small()), padcheck.Answer(((1, 2), (2, 1))))


def test_wrong_half_drawn_regions_do_not_count_against_the_digits():
    report = padcheck.verify(chaos(), f"{SOLVED}\nregions:\nA???/????/????/??A?")
    assert (codes(report.violations), report.digits_verdict) == (["no_division"], "correct")


def test_the_code_of_an_unverified_answer_is_unconfirmed_though_its_digits_are_right():
    answer = f"{SOLVED}\nloop:\noo../oo../..../...."
    report = padcheck.verify(load(small(NOVEL, solution=SOLVED)), answer, instruction="Row 1")
    assert (report.verdict, str(report.code), report.code_confirmed) == ("unverified", "1234", False)


def test_half_drawn_regions_that_were_not_finished_in_time_confirm_no_code():
    puzzle = load_document(chaos().to_json(), solution=SOLVED)
    answer = f"{SOLVED}\nregions:\nAABB/????/????/????"
    report = padcheck.verify(puzzle, answer, instruction="Row 1 with / between regions", time_limit=1e-9)
    assert (report.verdict, str(report.code), report.code_confirmed) == ("incomplete", "12/34", False)


@pytest.mark.parametrize("name", ["shading", "regions"])
def test_a_layer_that_no_constraint_checks_is_not_understood(name):
    puzzle = load_document(load(small()).to_json() | {"layers": [{"name": name}]})
    assert padcheck.verify(puzzle, f"{SOLVED}\n{name}:\nAB../..../..../....").verdict == "unverified"
    assert [item.text for item in load_document(puzzle.to_json()).unrecognized] == [f"layer {name}"]


def test_revealed_differences_keep_the_reason_short():
    puzzle = load(small(solution=SOLVED))
    assert padcheck.verify(puzzle, "2.../..../..../....", reveal=True).reason.endswith("solution has 1 in r1c1")
    assert padcheck.verify(puzzle, OTHER, reveal=True).reason.endswith("2 in r2c4 and 8 more differences")
    report = padcheck.verify(puzzle, REPEAT, reveal=True)
    assert report.violations[-1].message == "r1c2 holds 1, but the stored solution has 2"


def test_the_instruction_may_be_a_page_or_its_file(tmp_path):
    page = "Wombats\n(Published today by me)\nHave fun.\nSolution code: Row 2,\nthen row 1\nComments\nRow 3 is hard"
    (file := tmp_path / "page.txt").write_text(page)
    for instruction in (page, file, "Row 2,\nthen row 1"):
        assert str(padcheck.verify(load(small()), SOLVED, instruction=instruction).code) == "34121234"


def test_solving_says_when_it_rests_on_convention():
    assert "read by convention" in padcheck.solve(load(small("", givens=ALMOST_FULL))).to_json()["reason"]
