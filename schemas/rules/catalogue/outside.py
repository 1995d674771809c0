"""Clues outside the grid. Their cells run from the clue inward."""

from padcheck.schemas.rules.kind import Kind, Name, Param

_SUM = Param("sum", "number", "the clue")

KINDS = (
    Kind(
        "little_killer",
        "outside",
        "The digits on the diagonal add up to `sum`, and may repeat.",
        (_SUM,),
        order="set",
        names=(Name("little killer", "of {sum} from {first} to {last}"),),
    ),
    Kind(
        "sandwich",
        "outside",
        "The digits between the two crusts add up to `sum`.",
        (_SUM, Param("crusts", "numbers", "the two crusts; the lowest and highest digit if left out", optional=True)),
        order="reversible",
        flaw=lambda clue: (
            None
            if clue["crusts"] is None or len(clue["crusts"]) == len(set(clue["crusts"])) == 2
            else "crusts must be two different digits"
        ),
        goes_by="both",
        names=(
            Name("sandwich", "of {sum} between {crusts}, from {first} to {last}"),
            Name("sandwich", "of {sum} from {first} to {last}"),
        ),
    ),
    Kind(
        "x_sum",
        "outside",
        "The first X digits add up to `sum`, where X is the first digit.",
        (_SUM,),
        goes_by="both",
        names=(Name("X-sum", "of {sum} from {first} to {last}"),),
    ),
    Kind(
        "skyscraper",
        "outside",
        "Exactly `count` digits are larger than all before them.",
        (Param("count", "number", "the clue"),),
        flaw=lambda clue: None if len(set(clue.cells)) == len(clue.cells) else "cells must all be different",
        names=(Name("skyscraper clue", "of {count} from {first} to {last}"),),
    ),
    Kind(
        "numbered_room",
        "outside",
        "The X-th digit is `digit`, where X is the first digit.",
        (Param("digit", "number", "the clue"),),
        goes_by="digit",
        names=(Name("numbered room", "of {digit} from {first} to {last}"),),
    ),
)
