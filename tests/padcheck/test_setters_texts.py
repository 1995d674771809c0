"""A code's instruction never stops a lint, and no export drops it or the completion message without a word."""

import json

import pytest
from founding import link
from loaded import NORMAL, load, load_document, run, small

import padcheck
from padcheck.converter.export.by_format import export_with_losses

OPEN = small(givens="1234/3412/..../....")


@pytest.mark.parametrize("asked", [{"instruction": "The wombat's digits"}, {"expect": "1234"}])
def test_a_refused_instruction_keeps_the_findings(asked):
    with pytest.raises(padcheck.PadcheckError) as refusal:
        padcheck.lint(load(OPEN), **asked)
    *findings, last = refusal.value.lint.findings
    assert (tuple(findings), last.code) == (padcheck.lint(load(OPEN)).findings, "instruction_refused")


def test_the_command_prints_the_findings_and_still_calls_it_bad_input(capsys):
    exit_code, out, err = run(capsys, "lint", link(OPEN), "--code", "The wombat's digits", "--json")
    assert (exit_code, json.loads(out)["findings"][0]["code"], "wombat" in err) == (2, "multiple_solutions", True)


def test_the_puzzles_own_instruction_is_no_bad_input(capsys):
    document = load(OPEN).to_json() | {"code_instruction": "The wombat's digits"}
    exit_code, out, _ = run(capsys, "lint", json.dumps(document))
    assert (exit_code, "wombat" in out) == (1, True)


@pytest.mark.parametrize("to", ["sudokupad", "fpuzzles"])
@pytest.mark.parametrize("rules", [NORMAL, f"{NORMAL} Row 1 is sunny.", f"{NORMAL}\n\nSolution code: Row 1"])
def test_an_export_carries_both_texts_or_lists_them_as_lost(to, rules):
    texts = {"code_instruction": "Row 1", "completion_message": "Well done: 42"}
    text, losses = export_with_losses(load_document(load(small(rules)).to_json() | texts), to)
    back = padcheck.load(text, offline=True)
    assert back.completion_message == "Well done: 42"
    assert (back.code_instruction == "Row 1") != ("the solution code's instruction" in losses)
