"""The built-in rules. Each is one file, `FAMILY/RULE.txt`, with all that is known about it."""

import os

from padcheck.schemas.lazy import LazyDict
from padcheck.schemas.rules.rule_file import RuleFile

FOLDER = os.path.dirname(__file__)
HOUSE_KINDS = ("rows", "columns", "subgrid", "region")
"""What normal sudoku rules come to."""


def _rule_files() -> dict[str, RuleFile]:
    files = {}
    for family, (listed,) in RuleFile(f"{FOLDER}/order.txt").fields.items():
        found = {name.removesuffix(".txt") for name in os.listdir(f"{FOLDER}/{family}") if name.endswith(".txt")}
        for name in dict.fromkeys([*listed.split(), *sorted(filter(str.isidentifier, found))]):
            files[name] = RuleFile(f"{FOLDER}/{family}/{name}.txt", family)
    return files


RULE_FILES = _rule_files()
CATALOGUE = LazyDict(RULE_FILES, lambda name: RULE_FILES[name].kind(name))
FAMILY_OF = {name: file.family for name, file in RULE_FILES.items()}
