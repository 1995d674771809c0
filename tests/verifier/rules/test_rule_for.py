import ast
import subprocess
import sys
from importlib import import_module

import pytest

from padcheck.schemas.rules.catalogue import CATALOGUE, FAMILY_OF, RULE_FILES
from padcheck.schemas.rules.kind import Kind
from padcheck.schemas.rules.ruleset import Registry, Rule, Ruleset
from padcheck.verifier.rules import rule_for

FAMILIES = sorted(set(FAMILY_OF.values()))


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_has_rules_by_hand_only_for_its_own_kinds(family):
    assert {FAMILY_OF[kind] for kind in import_module(f"padcheck.verifier.rules.{family}").RULES} <= {family}


@pytest.mark.parametrize("kind", CATALOGUE.values(), ids=CATALOGUE)
def test_a_script_opens_with_the_function_of_its_kind(kind):
    first = ast.parse(RULE_FILES[kind.name].script).body[0]
    assert (first.name, len(first.args.args)) == (kind.name, len(kind.params) + (kind.shape != "global"))
    assert rule_for(kind.name, Registry()).kind is kind


def test_other_kinds_come_from_the_registry():
    rule = Rule(Kind("mine:dot", "edge", "Anything goes."), lambda grid, clue: ())
    assert rule_for("mine:dot", Registry([Ruleset("mine", (rule,))])) is rule
    assert rule_for("mine:dot", Registry()) is None


def test_a_rule_loads_neither_other_families_nor_the_solver():
    script = "import sys; from padcheck.verifier.rules import rule_for; rule_for('rows', None); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert [family for family in FAMILIES if f"padcheck.verifier.rules.{family}" in loaded] == ["grid"]
    assert "padcheck.verifier.solver.model" not in loaded
