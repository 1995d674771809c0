"""Programs and files made for one release keep working in every later one.

The samples in `fixtures/formats/` are frozen: add to them, and never change one. `python -P` on this file prints
today's public interface, to be frozen beside the earlier ones at a release.
"""

import argparse
import ast
import inspect
import json
from pathlib import Path

import pytest

import padcheck
from padcheck import extend
from padcheck.cli import main
from padcheck.cli.parser import build_parser
from padcheck.registry import build_registry
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.script.attributes import ATTRIBUTES
from padcheck.verifier.script.names import NAMES

PROJECT = Path(__file__).parents[1]
FORMATS = PROJECT / "fixtures/formats"
OPERATORS = ("__call__", "__contains__", "__getitem__", "__iter__", "__len__", "__str__")


def python_names(module):
    for name in module.__all__:
        value, label = getattr(module, name), f"{module.__name__}.{name}"
        yield label
        if inspect.isfunction(value):
            yield from parameters(value, label)
        elif inspect.isclass(value) and value.__module__.startswith("padcheck."):
            yield from members(value, label)


def parameters(function, label, first=0):
    for place, parameter in enumerate(list(inspect.signature(function).parameters.values())[first:]):
        by_place = "" if parameter.kind in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD) else f" at {place}"
        yield f"{label}({parameter.name}{by_place})"
        if parameter.default is not parameter.empty:
            yield f"{label}({parameter.name} may be left out)"


def members(cls, label):
    """How a class is called, its attributes, and its methods and operators, inherited ones included."""
    own = [base for base in cls.__mro__ if base.__module__.startswith("padcheck.")]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base), *assigned(base))}
    for name in sorted(names):
        value = inspect.getattr_static(cls, name, None)
        function = getattr(value, "__func__", value)
        if name in ("__init__", "__new__"):
            yield from parameters(cls, label)
        elif name in OPERATORS or not name.startswith("_"):
            yield f"{label}.{name}"
            if inspect.isfunction(function) and name not in OPERATORS:
                yield from parameters(function, f"{label}.{name}", first=0 if isinstance(value, staticmethod) else 1)


def assigned(cls):
    """The attributes that its methods set, which the class itself does not show."""
    for node in ast.walk(ast.parse(inspect.getsource(cls))):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self":
            yield node.attr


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


def script_names():
    yield from (f"script {name}" for name in sorted(NAMES))
    yield from (f"script .{name}" for name in sorted(ATTRIBUTES))


def interface():
    return [*python_names(padcheck), *python_names(extend), *flags(), *kinds(), *json_fields(), *script_names()]


@pytest.mark.parametrize("frozen", sorted(FORMATS.glob("interface-*.txt")), ids=lambda path: path.name)
def test_no_public_name_or_flag_is_lost(frozen):
    promised = set(frozen.read_text().splitlines())
    assert any(line.startswith("padcheck.extend.") for line in promised)
    assert sorted(promised - set(interface())) == []


def test_the_interface_has_what_plugins_call():
    called = ["Ledger.claim(marks)", "Ledger.insisted", "Grid.values", "Kind(shape at 1)", "Constraint.__getitem__"]
    assert {f"padcheck.extend.{name}" for name in called} <= set(interface())


@pytest.mark.parametrize(
    ("answer", "exit_code"),
    [("12/21", 0), ("11/22", 1), ("123", 2), ("1./..", 3)],
)
def test_exit_codes(answer, exit_code):
    puzzle = {"schema_version": 1, "rows": 2, "cols": 2, "constraints": [{"kind": "rows"}]}
    assert main(["verify", json.dumps(puzzle), answer]) == exit_code
    puzzle["constraints"].append({"kind": "someone:unknown"})
    assert main(["verify", json.dumps(puzzle), "12/21"]) == 4


@pytest.mark.parametrize("name", ["puzzle-1-time-war.json", "puzzle-1-shields.json", "puzzle-1-script.json"])
def test_a_frozen_puzzle_opens_whole(name):
    frozen, today = json.loads((FORMATS / name).read_text()), padcheck.load(FORMATS / name).to_json()
    assert {field: today[field] for field in frozen} == frozen


@pytest.mark.parametrize("name", ["answer-1.txt", "report-1.json"])
def test_a_frozen_answer_opens_whole(name):
    puzzle = padcheck.load(FORMATS / "puzzle-1-shields.json")
    answer = padcheck.read_answer(FORMATS / name, puzzle)
    assert (answer.digits[8], "".join(answer.layers["regions"][8])) == ((9, 8, 7, 6, 5, 4, 3, 2, 1), "HHHFFFIII")
    assert padcheck.verify(puzzle, answer).verdict == "correct"


@pytest.mark.parametrize("name", ["puzzle-1-script.json", "sudokupad-3.link"])
def test_a_frozen_script_means_what_it_meant(name):
    puzzle = padcheck.load(FORMATS / name, offline=True)
    answer = padcheck.read_answer(FORMATS / "answer-2.txt", puzzle)
    assert ("".join(answer.layers["loop"][1]), "".join(answer.layers["shading"][0])) == (".654", "..##")
    assert padcheck.solve(puzzle).answers == (answer,)
    assert padcheck.verify(puzzle, answer).rests_on == ("rules", "script")


def test_frozen_schrodinger_cells_mean_what_they_meant():
    puzzle = padcheck.load(FORMATS / "puzzle-1-schrodinger.json")
    answers = [padcheck.read_answer(FORMATS / name, puzzle) for name in ("answer-3.txt", "report-1-schrodinger.json")]
    assert (answers[0].digits[0], answers[0].layers["schrodinger"][0]) == ((0, 1, 2, 4), ("3", ".", ".", "."))
    assert list(padcheck.solve(puzzle).answers * 2) == answers


def test_a_frozen_text_export_and_frozen_notation_mean_what_they_meant():
    puzzle = padcheck.load(FORMATS / "text-1.txt")
    assert (puzzle.givens[0], puzzle.understood) == ((2, None, 4, None), True)
    answer = "2143/3412/1234/4321\nloop: ###./#.#./###./...."
    for line in (FORMATS / "notation-1.txt").read_text().splitlines():
        notation, code = line.split(" => ")
        assert padcheck.solution_code(puzzle, answer, notation).text == code


if __name__ == "__main__":
    print("\n".join(interface()))
