"""The rules of the catalogue's kinds: one module for each family, with a `check` and an `encode` for each kind."""

from functools import cache
from importlib import import_module

from padcheck.schemas.catalogue import CATALOGUE, FAMILIES
from padcheck.schemas.ruleset import Registry, Rule

_FAMILY_OF = {kind.name: family for family, kinds in FAMILIES.items() for kind in kinds}


def rule_for(kind: str, registry: Registry) -> Rule | None:
    """The rule of a catalogue kind, else the registry's. A family is imported when first needed, for a quick start."""
    return _catalogue_rule(kind) if kind in _FAMILY_OF else registry.rule(kind)


@cache
def _catalogue_rule(kind: str) -> Rule:
    return Rule(CATALOGUE[kind], *import_module(f"{__name__}.{_FAMILY_OF[kind]}").RULES[kind])
