"""The catalogue of built-in kinds, by family. The JSON Schema and the rule reference are generated from it."""

from padcheck.schemas.rules.catalogue import cages, cells, composed, edges, grid, lines, outside, sum_lines
from padcheck.schemas.rules.kind import Kind

FAMILIES: dict[str, tuple[Kind, ...]] = {
    "grid": grid.KINDS,
    "cells": cells.KINDS,
    "edges": edges.KINDS,
    "cages": cages.KINDS,
    "lines": lines.KINDS,
    "sum_lines": sum_lines.KINDS,
    "outside": outside.KINDS,
    "composed": composed.KINDS,
}
CATALOGUE: dict[str, Kind] = {kind.name: kind for kinds in FAMILIES.values() for kind in kinds}
FAMILY_OF = {kind.name: family for family, kinds in FAMILIES.items() for kind in kinds}
