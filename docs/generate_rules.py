"""Writes docs/rules.md from the catalogue and the worked examples. Run it after changing either."""

import json
from pathlib import Path

from padcheck.schemas.rules.catalogue import CATALOGUE, FAMILY_OF
from padcheck.schemas.rules.kind import Kind, Param
from padcheck.schemas.rules.relation import OPERATORS, describe

PAGE = Path(__file__).with_name("rules.md")
EXAMPLES = Path(__file__).parents[1] / "tests" / "verifier" / "rules" / "examples.json"

HEADINGS = {
    "grid": "The whole grid",
    "cells": "Cells",
    "edges": "Edges",
    "cages": "Cages",
    "lines": "Lines that compare",
    "sum_lines": "Lines that add",
    "outside": "Outside clues",
    "composed": "Composed rules",
}
CELLS = {"set": "in any order", "reversible": "a path, from either end", "directed": "in order"}

INTRODUCTION = """\
# Rules

<!-- Written by `python docs/generate_rules.py`. Edit that, or schemas/rules/catalogue/. -->

This is a killer cage of 7 over two cells, as it stands among the `constraints` of a [puzzle file](puzzle-format.md):

```json
{"kind": "killer_cage", "cells": ["r1c1", "r1c2"], "sum": 7}
```

A [script](scripts.md#named-rules) says the same with `assert killer_cage([r1c1, r1c2], 7)`.

This page lists every **kind** of rule that is built in. Each works on any board and with any set of digits. A kind's
name links to its file, which also holds its script, its usual drawing and its wordings. You can
[add a rule](adding-a-rule.md) of your own.

## How to read the tables

- **Meaning** says what must hold. Digits may repeat unless it says otherwise.
- **Goes by** matters where a rule such as doublers gives a cell a [value](scripts.md#values) other than its digit. It
  says which of the two the rule means. In a kind that goes by both, the sum is of values, and the repeats, crusts or X
  are digits.
- **Cells** says whether the order of the cells matters.
- **Parameters** are the further fields of the constraint. You may leave out one in *italics*.
- **Codes** are the names that a report gives to the ways of breaking the rule. On a partly filled grid, a rule is
  broken only if no digits in the blanks could put the clue right. The checks do not search, so a grid that breaks no
  rule may still have no completion.

Low and high digits are each a third of the digit set, to the nearest whole number. That makes 1/2/1 of four digits,
2/2/2 of six and 3/2/3 of eight. A cell in no region belongs to no segment of a line.

A closed `sum_segments` line has at most 256 cells, and a `modular` line has a modulus of at most 100. A `group_pairs`
has at most 100 cells, and a `look_and_say` has at most 100 counts.

## How to say it

| To say | Write |
|---|---|
| A loop | `closed`, or the first cell again at the end. It then counts once |
| A line that crosses itself | the cell twice. It counts twice, unless the kind takes its cells in any order |
| A branching line | one constraint for each path; for `renban` and `nabner`, one for all its cells |
| Several arrows from one circle | one `arrow` for each, with the same `bulb` |
| An outside clue | its cells from the clue inward |
| Windoku | an `extra_region` for each window |
| All dots are given | `negative_difference` and `negative_ratio`, with the dotted pairs in `marked` |
| No rows and columns | no `rows` and no `columns` constraint |
| Chaos construction | `drawn_regions`, and a layer named `regions` |
| An average arrow | `weighted_sum`, with the arrow's length as the circle's weight and -1 for its cells |
| A product arrow | `equal_products`, with the circle as one group |
| Battenburg | a closed `parity` line round the 2x2 square |
"""

RELATIONS = """\
## Relations

A `relation` is a tree over two digits, `"a"` and `"b"`; a `test` is a tree over `"a"` alone. A tree is a whole number,
one of those letters, or a list of an operator and its arguments. It holds unless it comes to 0. A comparison gives
1 or 0, and `x mod 0` is x. A Dutch whisper could be written:

```json
{"kind": "line_pairs", "cells": ["r1c1", "r1c2", "r1c3"], "relation": [">=", ["difference", "a", "b"], 4]}
```

| Operator | Arguments | Reads |
|---|---|---|"""


def table_row(*entries: str) -> str:
    return "| " + " | ".join(entry.replace("|", "\\|") for entry in entries) + " |"


def parameter(param: Param) -> str:
    name = f"`{param.name}`" if param.required else f"*`{param.name}`*"
    form = ", ".join(f"`{choice}`" for choice in param.choices) or param.type.replace("_", " ")
    default = f"; default `{param.default}`" if param.default else ""
    return f"{name} ({form}{default}): {param.meaning}"


def kind_row(kind: Kind, codes: list[str]) -> str:
    cells = "none" if kind.shape == "global" else CELLS[kind.cell_order]
    if kind.shape == "edge":
        cells = f"two, {cells}"
    parameters = "<br>".join(map(parameter, kind.params))
    named = ", ".join(f"`{code}`" for code in codes)
    file = f"../schemas/rules/catalogue/{FAMILY_OF[kind.name]}/{kind.name}.txt"
    return table_row(f"[`{kind.name}`]({file})", kind.meaning, kind.goes_by, cells, parameters, named)


def page() -> str:
    examples = json.loads(EXAMPLES.read_text("utf-8"))
    lines = [INTRODUCTION]
    for family in HEADINGS:
        lines += [
            f"## {HEADINGS[family]}\n",
            "| Kind | Meaning | Goes by | Cells | Parameters | Codes |",
            "|---|---|---|---|---|---|",
        ]
        for kind in (kind for kind in CATALOGUE.values() if FAMILY_OF[kind.name] == family):
            codes = {code for example in examples if example["clue"]["kind"] == kind.name for code in example["wrong"]}
            lines.append(kind_row(kind, sorted(codes)))
        lines.append("")
    lines.append(RELATIONS)
    for name, operator in OPERATORS.items():
        count = str(operator.least) if operator.least == operator.most else f"{operator.least} to {operator.most}"
        lines.append(table_row(f"`{name}`", count, describe((name, *"xyz"[: min(operator.most, 3)]))))
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
