import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from padcheck.schemas.rules.catalogue import CATALOGUE, FAMILIES
from padcheck.schemas.rules.kind import Kind
from padcheck.schemas.rules.ruleset import Registry, Rule, Ruleset
from padcheck.verifier.rules import rule_for


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_has_the_rules_of_its_kinds_and_no_others(family):
    module = import_module(f"padcheck.verifier.rules.{family}")
    assert set(module.RULES) <= {kind.name for kind in FAMILIES[family]}
    nodes = ast.parse(Path(module.__file__).with_suffix(".rules").read_text("utf-8")).body
    defined = {node.name: len(node.args.args) for node in nodes if node.name in CATALOGUE}
    assert defined == {kind.name: len(kind.params) + (kind.shape != "global") for kind in FAMILIES[family]}
    for kind in FAMILIES[family]:
        rule = rule_for(kind.name, Registry())
        assert rule.kind is CATALOGUE[kind.name]
        assert callable(rule.check) and callable(rule.encode)


def test_other_kinds_come_from_the_registry():
    rule = Rule(Kind("mine:dot", "edge", "Anything goes."), lambda grid, clue: ())
    assert rule_for("mine:dot", Registry([Ruleset("mine", (rule,))])) is rule
    assert rule_for("mine:dot", Registry()) is None


def test_a_rule_loads_neither_other_families_nor_the_solver():
    script = "import sys; from padcheck.verifier.rules import rule_for; rule_for('rows', None); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert [family for family in FAMILIES if f"padcheck.verifier.rules.{family}" in loaded] == ["grid"]
    assert "padcheck.verifier.solver.model" not in loaded
