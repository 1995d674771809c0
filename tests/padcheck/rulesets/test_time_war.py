import pytest
from founding import TIME_WAR_ANSWER, TIME_WAR_CODE, TIME_WAR_RULES, time_war
from loaded import codes, load, load_document, sentences_left

import padcheck

FAR_JUMP = "123645/645132/456321/312564/564213/231456"


@pytest.fixture(scope="module")
def puzzle():
    return load(time_war(), ignore_solution=True)


def reworded(old, new, **options):
    assert old in TIME_WAR_RULES
    return load(time_war(rules=TIME_WAR_RULES.replace(old, new), answer=None), **options)


def test_the_board_is_told_from_the_canvas(puzzle):
    assert (puzzle.rows, puzzle.cols, puzzle.picture.canvas, puzzle.unrecognized) == (6, 6, (9, 6), ())


def test_the_setters_grid_is_correct_by_the_rules_alone(puzzle):
    report = padcheck.verify(puzzle, TIME_WAR_ANSWER, instruction=TIME_WAR_CODE)
    assert (report.verdict, report.rests_on, str(report.code)) == ("correct", ("rules",), "21265")
    assert report.code_confirmed


def test_an_answer_may_include_the_rows_under_the_board(puzzle):
    assert padcheck.verify(puzzle, TIME_WAR_ANSWER + "/....../123456/654321").verdict == "correct"


def test_control_starts_at_the_upper_agent_and_passes_only_to_an_older_one(puzzle):
    control = padcheck.verify(puzzle, TIME_WAR_ANSWER).answer.layers["control"]
    columns = ["".join(row[col][0] for row in control) for col in range(6)]
    assert columns == ["..RRRB", "BRRRRR", "...BBB", "....BR", "RRBBBB", ".BBBBB"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("123654/654132/546321/312465/231546/465213", ["wrong_winning_sum"]),
        ("123654/654132/312465/546321/465213/231546", ["war_is_won", "wrong_winning_sum"]),
        (FAR_JUMP, ["jump_too_far", "war_is_won", "wrong_winning_sum"]),
    ],
)
def test_every_violation_is_reported(puzzle, answer, expected):
    report = padcheck.verify(puzzle, answer)
    assert (report.verdict, codes(report.violations)) == ("incorrect", expected)


def test_a_violation_has_the_cells_and_numbers(puzzle):
    jump = padcheck.verify(puzzle, FAR_JUMP).violations[0].to_json()
    assert jump["message"] == "Red jumps 3 columns, from r5c1 at age 3 to r4c4 at age 4; the limit is 2"
    assert (jump["rule"], jump["cells"]) == ("time-war:agent", ["r5c1", "r4c4"])


def test_a_right_grid_with_blanks_is_never_rejected(puzzle):
    digits = TIME_WAR_ANSWER.replace("/", "")
    for step in range(2, 9):
        for start in range(step):
            blanked = "".join("." if index % step == start else digit for index, digit in enumerate(digits))
            assert padcheck.verify(puzzle, blanked).verdict == "incomplete"


def test_a_changed_jump_limit_is_honoured():
    puzzle = reworded("at most 2 columns", "up to three columns")
    assert puzzle.understood
    assert "jump_too_far" not in codes(padcheck.verify(puzzle, FAR_JUMP).violations)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("at most 2 columns", "at least 2 columns"),
        ("at most 2 columns", "at most 2 rows"),
        ("at most 2 columns", "exactly 2 columns"),
        ("it is older", "it is younger"),
        ("it is older", "it is not older"),
        ("it is older", "it is older or the same age"),
        ("and all below", "and all above"),
        ("its own cell and all below", "all below"),
        ("larger controlled sum", "smaller controlled sum"),
        ("the winning sum", "the losing sum"),
        ("Nobody may win", "Blue must win"),
        ("wins more columns", "wins fewer columns"),
        ("from top to bottom", "from bottom to top"),
        ("age in that row", "age in that column"),
        ("an agent moves", "Blue moves"),
        ("The lower agent takes", "The lower Red takes"),
        ("and all below", "and the cell below"),
        ("From one age", "Red: From one age"),
        ("From one age", "Odd rows: From one age"),
        ("From one age", "Mod 3: From one age"),
        ("From one age", "Liar: From one age"),
        ("From one age", "Doubled: From one age"),
        ("From one age", "🔵: From one age"),
        ("an agent moves", "an agent 🔴 moves"),
        ("an agent moves", "some agent moves"),
        ("an agent moves", "a lying agent moves"),
        ("at most 2 columns", "at most 2 columns left"),
        ("at most 2 columns", "at most 2 columns twice"),
        ("at most 2 columns", "at most ~2 columns"),
        ("shows the winning sum", "may show the winning sum"),
        ("upper agent controls", "upper agent might control"),
        ("an agent's marked column", "Red's marked column"),
        ("agents are Blue", "agents jumping forwards are Blue"),
        ("Nobody may win the war", "The war may end in a tie"),
        ("Nobody may win", "Ignore this: Nobody may win"),
    ],
)
def test_a_changed_sentence_is_listed_and_the_grid_not_called_correct(old, new):
    puzzle = reworded(old, new)
    assert any(new in sentence for sentence in sentences_left(puzzle))
    assert padcheck.verify(puzzle, TIME_WAR_ANSWER).verdict == "unverified"


def test_worked_examples_are_no_rules_but_hide_none():
    example = "For example, Blue at age 3 in column 1 may jump to column 3. If Red were age 4, Red would control it."
    puzzle = reworded("Whoever wins", f"{example}\nWhoever wins")
    assert puzzle.understood
    assert " ".join(item.words for item in puzzle.passed_over) == example
    assert sentences_left(reworded("Whoever wins", f"{example} Red wins column 2. Whoever wins")) == [
        "Red wins column 2."
    ]


@pytest.mark.parametrize("heading", ["Time Jumps:", "Movement -", "**Rules:**"])
def test_a_heading_that_only_names_its_paragraph_is_read(puzzle, heading):
    headed = reworded("From one age", f"{heading} From one age")
    assert (headed.constraints, headed.unrecognized, headed.passed_over) == (puzzle.constraints, (), ())


def test_the_named_ruleset_hides_no_liar():
    rules = "Agents hop about in a war. One agent is lying."
    assert sentences_left(load(time_war(rules=rules), ruleset="time-war")) == ["One agent is lying."]


def test_a_rule_that_the_text_lacks_is_not_applied():
    assert not reworded(" Nobody may win the war.", "").constraints_of("time-war:truce")


def test_clues_are_not_read_without_the_rule_of_control():
    puzzle = reworded("The lower agent takes over from its own cell down only if it is older.", "")
    assert not puzzle.understood
    assert not puzzle.constraints_of("time-war:clue")


def test_a_label_that_contradicts_the_text_is_not_read():
    assert not reworded("Blue ({blue})", "Blue (3)").constraints_of("time-war:agent")


def test_a_stray_drawing_in_the_margin_is_listed():
    drawing = time_war()
    drawing["overlays"].append({"center": [2.5, -0.5], "text": "12", "width": 0, "height": 0})
    assert [item.type for item in load(drawing).unrecognized] == ["drawing"]


def test_agents_may_have_other_names():
    drawing = time_war(rules=TIME_WAR_RULES.replace("Blue", "Amber"), answer=None)
    for cage in drawing["cages"]:
        cage["value"] = cage["value"].replace("Blue", "Amber")
    report = padcheck.verify(load(drawing), TIME_WAR_ANSWER, instruction="The cells Amber controls in rows 3 and 4")
    assert (report.verdict, str(report.code)) == ("correct", "21265")


@pytest.mark.parametrize(
    "rules", ["", "Agents hop about in a war, at most 2 columns a year. Control goes by seniority."]
)
def test_the_named_ruleset_applies_whatever_the_wording(puzzle, rules):
    insisted = load(time_war(rules=rules, answer=None), ruleset="time-war")
    assert set(insisted.constraints) == set(puzzle.constraints)
    report = padcheck.verify(insisted, TIME_WAR_ANSWER)
    assert report.verdict == "correct"
    assert "the ruleset time-war" in report.to_json()["supplied"][0]


def test_the_named_ruleset_keeps_a_reworded_limit_and_hides_no_further_rule():
    loose = load(time_war(rules="An agent hops up to 4 columns."), ruleset="time-war")
    assert {agent["jump"] for agent in loose.constraints_of("time-war:agent")} == {4}
    further = reworded("Nobody may", "Agents never meet diagonally. Nobody may", ruleset="time-war")
    assert sentences_left(further) == ["Agents never meet diagonally."]


def crossed_dot(center):
    bar = {"center": center, "width": 0.3, "height": 0.02, "backgroundColor": "#000000"}
    dot = {"center": center, "width": 0.3, "height": 0.3, "rounded": True, "backgroundColor": "#ffffff"}
    return [dot | {"borderColor": "#000000"}, bar | {"angle": 45}, bar | {"angle": -45}]


@pytest.mark.parametrize(("center", "verdict"), [([0.5, 3], "correct"), ([0.5, 1], "incorrect")])
def test_a_crossed_dot_forbids_consecutive_digits(center, verdict):
    extra = "\nAnti-Kropki: Cells joined by a crossed white dot cannot be consecutive."
    drawing = time_war(rules=TIME_WAR_RULES + extra, answer=None)
    drawing["overlays"] += crossed_dot(center)
    assert padcheck.verify(load(drawing), TIME_WAR_ANSWER, prove=False).verdict == verdict


def test_another_size_with_other_agents():
    puzzle = load(time_war(4, 2, 3, {1: 6, 2: 7, 3: 10, 4: 3}, None))
    report = padcheck.verify(puzzle, "1234/3421/2143/4312", instruction="The red cells in rows 4 and 1 (in that order)")
    assert (report.verdict, str(report.code)) == ("correct", "313")


def test_a_file_that_lost_an_agent_is_refused_in_one_line(puzzle):
    document = puzzle.to_json()
    document["constraints"] = [entry for entry in document["constraints"] if entry.get("name") != "Red"]
    with pytest.raises(padcheck.PadcheckError, match="needs two time-war:agent"):
        padcheck.verify(load_document(document), TIME_WAR_ANSWER)


def test_an_answers_own_control_layer_is_compared_with_what_its_digits_give(puzzle):
    right = f"{TIME_WAR_ANSWER}\ncontrol:\n.B..R./.R..RB/RR..BB/RRB.BB/RRBBBB/BRBRBB"
    assert padcheck.verify(puzzle, right.replace("RRB.BB", "RRB?BB")).warnings == ()
    assert "answer's control is not what" in padcheck.verify(puzzle, right.replace(".B..R.", ".R..R.")).warnings[0]


def test_a_rule_may_name_both_agents():
    assert reworded("an agent moves", "Red and Blue move").understood


@pytest.mark.parametrize(
    ("sentence", "understood"),
    [
        ("A white dot with a cross inside connects two digits that are not consecutive.", True),
        ("Digits on either side of a crossed dot differ by at least 2 (not all dots are given).", True),
        ("Digits on either side of a crossed dot differ by at least 3.", False),
        ("Digits joined by a crossed dot are not consecutive (all dots are given).", False),
    ],
)
def test_wordings_of_the_crossed_dot(sentence, understood):
    drawing = time_war(rules=f"{TIME_WAR_RULES}\nAnti-Kropki: {sentence}")
    drawing["overlays"] += crossed_dot([0.5, 3])
    assert load(drawing).understood == understood


def test_the_named_ruleset_does_not_put_the_usual_limit_in_slot_of_another():
    sentence = "An agent moves three columns or fewer."
    puzzle = load(time_war(rules=sentence, answer=None), ruleset="time-war")
    assert sentences_left(puzzle) == [sentence]
    assert {agent["jump"] for agent in puzzle.constraints_of("time-war:agent")} == {None}
