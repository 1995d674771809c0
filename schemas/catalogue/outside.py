"""Clues outside the grid. Their cells run from the clue inward."""

from padcheck.schemas.kind import Kind, Param

_SUM = Param("sum", "number", "the clue")

KINDS = (
    Kind(
        "little_killer", "outside", "The digits on the diagonal add up to `sum`, and may repeat.", (_SUM,), order="set"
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
    ),
    Kind(
        "x_sum", "outside", "The first X digits add up to `sum`, where X is the first digit.", (_SUM,), goes_by="both"
    ),
    Kind(
        "skyscraper",
        "outside",
        "Exactly `count` digits are larger than all before them.",
        (Param("count", "number", "the clue"),),
        flaw=lambda clue: None if len(set(clue.cells)) == len(clue.cells) else "cells must all be different",
    ),
    Kind(
        "numbered_room",
        "outside",
        "The X-th digit is `digit`, where X is the first digit.",
        (Param("digit", "number", "the clue"),),
        goes_by="digit",
    ),
)
