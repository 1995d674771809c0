"""The solver checks the reading: each row of the table in docs/verdicts.md, and what the proof may cost."""

import contextlib
import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from founding import link
from loaded import CAGES, NORMAL, NOVEL, SOLVED, codes, load, load_document, small
from proved import OPEN, TWIN, TWOFOLD, encodings, guessing, spied_on, spy_in, total

import padcheck
from padcheck.schemas.puzzle.model import PassedOver
from padcheck.schemas.record import replace
from padcheck.schemas.results.solving import Proof, SolveResult, Status
from padcheck.verifier.solver import budget, proof

FIXTURES = Path(__file__).parents[3] / "fixtures"
REPEAT = "1134/3412/2143/4321"
BLANK = "123./3412/2143/4321"
GREETING = PassedOver("Good luck!", "Good luck!")
MISREAD = small(CAGES, givens=OPEN, cage=4)
CLASH = "the killer cage of 4 at r1c1 r1c2"


def outcome(puzzle, answer, **options):
    report = padcheck.verify(puzzle, answer, **options)
    assert report.to_json()["proof"] == report.proof
    return report.verdict, report.proof


def keyed(rules, cage=4, givens=OPEN):
    """An f-puzzles document whose key states the cage."""
    grid = [[{} if mark == "." else {"value": int(mark), "given": True} for mark in row] for row in givens.split("/")]
    return {"size": 4, "grid": grid, "ruleset": rules, "killercage": [{"cells": ["R1C1", "R1C2"], "value": str(cage)}]}


class TestUnderstood:
    def test_one_solution_leaves_the_verdict_and_says_so(self):
        puzzle = load(small(givens=OPEN))
        assert padcheck.verify(puzzle, SOLVED).reason == "every rule holds, and this is the only solution"
        assert [outcome(puzzle, answer) for answer in (SOLVED, REPEAT, BLANK)] == [
            (verdict, "unique") for verdict in ("correct", "incorrect", "incomplete")
        ]

    def test_several_solutions_give_a_warning(self):
        report = padcheck.verify(load(small(givens=TWOFOLD)), TWIN)
        assert (report.verdict, report.proof, report.reason) == ("correct", "multiple", "every rule holds")
        assert report.warnings[0].endswith("so a rule may be missing, or the puzzle is not unique")

    def test_with_words_passed_over_they_leave_the_grid_unverified(self):
        title = PassedOver("Zigzag", "Zigzag: normal sudoku rules apply.")
        puzzle = replace(load(small(givens=TWOFOLD)), passed_over=(title, GREETING))
        report = padcheck.verify(puzzle, SOLVED, instruction="Row 1")
        assert (report.verdict, report.digits_verdict, report.proof) == ("unverified", "unverified", "multiple")
        assert report.reason.endswith('passed over: "Zigzag" and "Good luck!"')
        assert [item.text for item in report.unchecked] == [title.sentence, GREETING.sentence]
        assert (str(report.code), report.code_confirmed, report.exit_code) == ("1234", False, 4)
        assert [outcome(puzzle, answer)[0] for answer in (REPEAT, BLANK)] == ["incorrect", "incomplete"]
        assert outcome(puzzle, SOLVED, prove=False) == ("correct", None)

    def test_such_words_may_also_change_a_clue_from_prose_but_not_one_from_a_key(self):
        nothing = "..../..../..../...."
        for source, verdict in ((small(CAGES, cage=4), "unverified"), (keyed(CAGES, givens=nothing), "incorrect")):
            assert outcome(replace(load_document(source), passed_over=(GREETING,)), SOLVED) == (verdict, "multiple")

    def test_one_solution_shows_that_they_held_no_rule(self):
        assert outcome(replace(load(small(givens=OPEN)), passed_over=(GREETING,)), SOLVED) == ("correct", "unique")

    def test_the_user_may_vouch_for_them(self):
        document = load(small(givens=TWOFOLD)).to_json() | {"passed_over": [GREETING.to_json()]}
        assert outcome(load_document(document), SOLVED)[0] == "unverified"
        assert outcome(load_document(document, ignore_sentences=["good luck"]), SOLVED)[0] == "correct"


class TestNoSolution:
    def test_a_clue_from_prose_is_only_suspected_and_the_clash_is_named(self):
        report = padcheck.verify(load(MISREAD), SOLVED)
        assert (report.verdict, report.proof, report.violations) == ("unverified", "none", ())
        assert [violation.rule for violation in report.suspected] == ["killer_cage"]
        assert report.reason.startswith(
            f"1 break is suspected, but no grid fits the rules as read; these clash: {CLASH}"
        )
        assert {(1, 1), (1, 2)} <= set(report.unchecked[0].cells)
        assert outcome(load(MISREAD), SOLVED, prove=False) == ("incorrect", None)

    def test_the_clash_holds_only_what_it_needs(self):
        report = padcheck.verify(load(small(CAGES, givens=OPEN, cage=2)), SOLVED)
        assert report.reason.endswith(" cage of 2 at r1c1 r1c2 is impossible")

    def test_an_unfinished_grid_is_told_too(self):
        report = padcheck.verify(load(MISREAD), BLANK)
        assert (report.verdict, report.reason) == (
            "incomplete",
            "1 cell is still blank, and no grid fits the rules as read",
        )
        assert CLASH in report.unchecked[0].reason

    def test_repeats_and_changed_givens_stay_certain(self):
        report = padcheck.verify(load(MISREAD), "1334/3412/2143/4321")
        assert (report.verdict, {violation.rule for violation in report.violations}) == (
            "incorrect",
            {"given", "rows", "columns", "region"},
        )

    @pytest.mark.parametrize("source", [keyed(""), keyed(NORMAL), keyed(CAGES), load(MISREAD).to_json()])
    def test_a_clue_from_a_key_or_a_puzzle_file_stays_certain(self, source):
        report = padcheck.verify(load_document(source), SOLVED)
        assert (report.verdict, report.proof, report.violations[0].rule) == ("incorrect", "none", "killer_cage")
        assert report.warnings[0].startswith(f"the puzzle has no solution; these clash: {CLASH}")

    def test_a_key_stays_certain_beside_a_rule_from_prose(self):
        knights = f"{NORMAL} Cells a knight's move apart cannot contain the same digit."
        report = padcheck.verify(load_document(keyed(knights)), SOLVED)
        assert {violation.rule for violation in report.violations} == {"killer_cage"}
        assert {violation.rule for violation in report.suspected} == {"anti_knight"}

    def test_an_exported_link_is_no_surer_than_its_source(self):
        exported = padcheck.load(padcheck.export(load(MISREAD), "sudokupad"), offline=True)
        assert outcome(exported, SOLVED) == ("unverified", "none")

    def test_the_clash_is_named_though_a_sentence_is_unread(self):
        report = padcheck.verify(load(small(f"{CAGES} {NOVEL}", givens=OPEN, cage=4)), SOLVED)
        assert (report.verdict, report.proof, CLASH in report.reason) == ("unverified", "none", True)

    def test_digits_without_a_division_are_only_suspected(self):
        kinds = [{"kind": kind} for kind in ("rows", "columns", "drawn_regions")]
        givens = [[1, 2, 3], [2, 3, 1], [3, 1, 2]]
        puzzle = load_document({"schema_version": 1, "rows": 3, "cols": 3, "givens": givens, "constraints": kinds})
        puzzle = replace(puzzle, digit_set=(1, 2, 3, 4))
        assert codes(padcheck.verify(puzzle, "123/231/312").violations) == ["no_division"]
        report = padcheck.verify(replace(puzzle, inferred=frozenset(puzzle.constraints)), "123/231/312")
        assert (report.verdict, codes(report.suspected)) == ("unverified", ["no_division"])


class TestNotUnderstood:
    def test_the_reason_says_whether_this_is_the_one_solution(self):
        puzzle = load(small(f"{CAGES} {NOVEL}", givens=TWOFOLD, cage=3))
        right, wrong = padcheck.verify(puzzle, SOLVED), padcheck.verify(puzzle, TWIN)
        assert {(report.verdict, report.proof) for report in (right, wrong)} == {("unverified", "unique")}
        assert right.reason.startswith("this grid is the one solution of the rules that were read")
        assert wrong.reason.startswith("this grid is not the one solution of the rules that were read")

    def test_so_it_does_for_a_guess_while_the_proof_is_that_of_the_rest(self):
        puzzle = load_document(guessing([[total("r1c1 r1c2", 3)]]))
        for answer, words in ((SOLVED, "is it"), (TWIN, "is not it")):
            report = padcheck.verify(puzzle, answer)
            assert (report.verdict, report.proof, report.suspected) == ("unverified", "multiple", ())
            assert report.reason.startswith(
                f'with the guessed reading of "{puzzle.guesses[0].sentence}" (as the sum cage of 3 at r1c1 r1c2), '
                f"there is exactly one solution, and this grid {words};"
            )

    def test_a_guess_that_is_not_borne_out_changes_nothing(self):
        document = guessing([[total("r1c1 r1c2", 4)]])
        reports = [padcheck.verify(load_document(each), SOLVED) for each in (document, document | {"guesses": []})]
        assert reports[0].to_json() == reports[1].to_json()

    @pytest.mark.parametrize(
        ("sentence", "repeat_is_certain", "given_is_certain"),
        [
            (NOVEL, True, True),
            ("Wombats are wildcards and may repeat.", False, True),
            ("Wombats don’t mind DUPLICATES.", False, True),
            ("A wombat shows up more than once.", False, True),
            ("Exactly one given digit is a wombat.", True, False),
            ("The wombat ate a pre-filled cell.", True, False),
            ("A digit that is given may be a wombat.", True, False),
            ("Not all wombats are given.", True, True),
            ("Wombats repeat the givens.", False, False),
            ("Digits need not be unique in columns.", False, True),
            ("Each row holds two copies of one digit.", False, True),
            ("One row has the same digit in two of its cells.", False, True),
            ("The black digits are all off by one.", True, False),
            ("One of the digits already in the grid is false.", True, False),
            ("One clue is a lie.", True, False),
        ],
    )
    def test_a_sentence_that_speaks_of_repeats_or_givens_casts_doubt_on_them(
        self, sentence, repeat_is_certain, given_is_certain
    ):
        puzzle = load(small(f"{NORMAL} {sentence}", givens="2.../..../..../...."))
        certain = {violation.rule for violation in padcheck.verify(puzzle, REPEAT).violations}
        assert ("rows" in certain, "given" in certain) == (repeat_is_certain, given_is_certain)


def test_a_picture_without_rules_needs_the_proof():
    puzzle = load(small("", givens=OPEN))
    assert [outcome(puzzle, SOLVED, prove=prove) for prove in (True, False)] == [
        ("correct", "unique"),
        ("unverified", None),
    ]


@pytest.mark.parametrize("answer", ["2143/4321/1234/3412", "..../..../..../...."])
def test_a_report_is_the_same_whichever_other_grid_is_the_solution(answer):
    """So it cannot tell a digit of that solution."""
    drawing, reports = small(f"{NORMAL} {NOVEL}"), []
    for solution in (SOLVED, TWIN):
        puzzle = load(drawing)
        puzzle.proofs[60] = Proof(SolveResult(Status.UNIQUE, "", (padcheck.read_answer(solution, puzzle),)))
        reports.append(padcheck.verify(puzzle, answer, reveal=True, instruction="Row 1").to_json())
    assert (reports[0], reports[0]["proof"]) == (reports[1], "unique")


class TestCost:
    @pytest.fixture
    def spy(self, tmp_path):
        return spy_in(tmp_path)

    @pytest.mark.parametrize(
        ("drawing", "prove", "imported"),
        [(small(solution=SOLVED), True, False), (small(NOVEL), False, False), (small(), True, True)],
    )
    def test_the_solver_is_imported_only_for_a_proof(self, drawing, prove, imported):
        script = (
            "import sys, padcheck; puzzle = padcheck.load(sys.argv[1], offline=True)\n"
            f"proofs = [padcheck.verify(puzzle, grid, prove={prove}).proof for grid in {(SOLVED, TWIN, BLANK)}]\n"
            "print(any(proofs), 'padcheck.verifier.solver' in sys.modules)"
        )
        done = subprocess.run([sys.executable, "-c", script, link(drawing)], capture_output=True, text=True, check=True)
        assert done.stdout.split() == [str(imported)] * 2

    def test_a_partial_stored_solution_decides_only_where_it_differs(self):
        puzzle = load(small(NOVEL, solution="1234/????/????/????"))
        assert [outcome(puzzle, answer) for answer in (SOLVED, TWIN)] == [
            ("unverified", "multiple"),
            ("incorrect", None),
        ]

    def test_a_puzzle_is_proved_once_across_answers_loads_and_threads(self, spy):
        def verify(answer):
            return padcheck.verify(padcheck.load(source, plugins=[spy]), answer).proof

        source = spied_on()
        padcheck.load(source, plugins=[spy])
        with ThreadPoolExecutor(6) as pool:
            assert set(pool.map(verify, [SOLVED, REPEAT, BLANK] * 4)) == {"unique"}
        assert encodings(spy) == 1

    def test_a_pickled_puzzle_takes_its_proof_along(self, spy):
        puzzle = padcheck.load(spied_on(), plugins=[spy])
        padcheck.verify(puzzle, SOLVED)
        assert puzzle.statuses == {60: "unique"}
        proof._slot_of.cache_clear()
        assert (outcome(pickle.loads(pickle.dumps(puzzle)), REPEAT), encodings(spy)) == (("incorrect", "unique"), 1)

    def test_work_ends_a_hard_proof_and_the_verdict_is_as_without_it(self, spy, monkeypatch):
        monkeypatch.setattr(proof, "WORK", 50_000)
        puzzle = padcheck.load(spied_on("endless"), plugins=[spy])
        with_proof, without = (padcheck.verify(puzzle, SOLVED, prove=prove, time_limit=1e6) for prove in (True, False))
        assert with_proof.to_json() == without.to_json() | {"proof": "unknown"}
        assert (outcome(puzzle, REPEAT), encodings(spy)) == (("incorrect", "unknown"), 1)

    def test_a_proof_that_the_clock_cut_short_says_so_and_is_not_final(self, spy):
        puzzle = padcheck.load(spied_on(), plugins=[spy])
        hurried = padcheck.verify(puzzle, SOLVED, time_limit=1e-9)
        assert (hurried.verdict, hurried.proof, "time limit" in hurried.warnings[0]) == ("correct", "unknown", True)
        assert outcome(puzzle, SOLVED) == ("correct", "unique")

    def test_a_proof_that_nobody_waits_for_is_not_remembered(self, spy):
        puzzle = padcheck.load(spied_on(), plugins=[spy])
        with pytest.raises(budget.Abandoned), budget.abandoned_when(lambda: True):
            padcheck.verify(puzzle, SOLVED)
        assert outcome(puzzle, SOLVED) == ("correct", "unique")

    def test_the_work_is_the_same_in_every_process(self):
        script = (
            "import sys, padcheck; from padcheck.verifier.solver import budget, proof\n"
            "for link in sys.argv[1:]:\n"
            "    left = budget.Budget(work=proof.WORK)\n"
            "    proof._proof(padcheck.load(open(link).read(), offline=True), left)\n"
            "    print(proof.WORK - left.work)"
        )
        links = [FIXTURES / "time-war.link", FIXTURES / "shields.link"]
        spent = {
            subprocess.check_output([sys.executable, "-c", script, *links], env=os.environ | {"PYTHONHASHSEED": seed})
            for seed in "12"
        }
        assert len(spent) == 1
        assert min(map(float, spent.pop().split())) > 0


@pytest.mark.parametrize(
    "call",
    [
        lambda puzzle: padcheck.verify(puzzle, f"{SOLVED}\nregions:\nA???/????/????/????", time_limit=30),
        lambda puzzle: padcheck.verify(puzzle, SOLVED, time_limit=30),
        lambda puzzle: padcheck.solution_code(puzzle, SOLVED, time_limit=30),
    ],
)
def test_all_the_searches_of_one_call_share_its_time_limit(call, monkeypatch):
    """Here the clock moves only when a search begins, by ten seconds."""
    now, deadlines, real = [0.0], [], budget.Budget.__init__

    def begin(self, seconds, *rest):
        real(self, seconds, *rest)
        deadlines.append(now[0] + seconds)
        now[0] += 0 if rest[1:] else 10

    kinds = [{"kind": kind} for kind in ("rows", "columns", "drawn_regions")]
    document = {"schema_version": 1, "rows": 4, "cols": 4, "constraints": kinds}
    puzzle = load_document(document | {"code_instruction": "Row 1 with / between regions"})
    monkeypatch.setattr(budget.Budget, "__init__", begin)
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    with contextlib.suppress(padcheck.PadcheckError):
        call(puzzle)
    assert len(deadlines) > 1
    assert max(deadlines) == 30
