"""Programs and files made for one release keep working in every later one.

The samples in `fixtures/formats/` are frozen: add to them, and never change one. `python -P` on this file prints
today's public interface, to be frozen beside the earlier ones at a release.
"""

import argparse
import inspect
import json
from pathlib import Path

import pytest

import padcheck
from padcheck import extend
from padcheck.cli import main
from padcheck.cli.parser import build_parser
from padcheck.registry import build_registry
from padcheck.schemas.catalogue import CATALOGUE

PROJECT = Path(__file__).parents[1]
FORMATS = PROJECT / "fixtures/formats"


def python_names(module):
    for name in module.__all__:
        value, label = getattr(module, name), f"{module.__name__}.{name}"
        yield label
        if inspect.isfunction(value):
            for place, parameter in enumerate(inspect.signature(value).parameters.values()):
                by_place = "" if parameter.kind == parameter.KEYWORD_ONLY else f" at {place}"
                yield f"{label}({parameter.name}{by_place})"


def flags():
    commands = next(action for action in build_parser()._actions if isinstance(action, argparse._SubParsersAction))
    for command, parser in commands.choices.items():
        for action in parser._actions:
            for flag in action.option_strings or [action.metavar]:
                yield from (f"padcheck {command} {flag} {choice}".strip() for choice in action.choices or [""])


def kinds():
    own = [rule.kind for ruleset in build_registry().rulesets for rule in ruleset.rules]
    for kind in (*CATALOGUE.values(), *own):
        yield f"kind {kind.name}"
        yield from (f"kind {kind.name} {param.name}" for param in kind.params)


def json_fields():
    for path in sorted((PROJECT / "schemas").glob("*.schema.json")):
        yield from (f"{path.name} {field}" for field in json.loads(path.read_text())["properties"])


def interface():
    return [*python_names(padcheck), *python_names(extend), *flags(), *kinds(), *json_fields()]


@pytest.mark.parametrize("frozen", sorted(FORMATS.glob("interface-*.txt")), ids=lambda path: path.name)
def test_no_public_name_or_flag_is_lost(frozen):
    promised = set(frozen.read_text().splitlines())
    assert "padcheck.load" in promised
    assert sorted(promised - set(interface())) == []


@pytest.mark.parametrize(
    ("answer", "exit_code"),
    [("12/21", 0), ("11/22", 1), ("123", 2), ("1./..", 3)],
)
def test_exit_codes(answer, exit_code):
    puzzle = {"schema_version": 1, "rows": 2, "cols": 2, "constraints": [{"kind": "rows"}]}
    assert main(["verify", json.dumps(puzzle), answer]) == exit_code
    puzzle["constraints"].append({"kind": "someone:unknown"})
    assert main(["verify", json.dumps(puzzle), "12/21"]) == 4


@pytest.mark.parametrize("name", ["puzzle-1-time-war.json", "puzzle-1-shields.json"])
def test_a_frozen_puzzle_opens_whole(name):
    frozen, today = json.loads((FORMATS / name).read_text()), padcheck.load(FORMATS / name).to_json()
    assert {field: today[field] for field in frozen} == frozen


@pytest.mark.parametrize("name", ["answer-1.txt", "report-1.json"])
def test_a_frozen_answer_opens_whole(name):
    puzzle = padcheck.load(FORMATS / "puzzle-1-shields.json")
    answer = padcheck.read_answer(FORMATS / name, puzzle)
    assert (answer.digits[8], "".join(answer.layers["regions"][8])) == ((9, 8, 7, 6, 5, 4, 3, 2, 1), "HHHFFFIII")
    assert padcheck.verify(puzzle, answer).verdict == "correct"


if __name__ == "__main__":
    print("\n".join(interface()))
