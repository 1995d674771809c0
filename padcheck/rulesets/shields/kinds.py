"""The constraints of Shields."""

from padcheck.extend import DIRECTIONS, Kind, Name, Param

NAME = "shields"

ARROW = Kind(
    "shields:arrow",
    "cell",
    "The arrow targets the first shielded cell on its ray, and the difference of their digits measures regions there.",
    (Param("direction", "choice", "where it points", choices=tuple(DIRECTIONS)),),
    flaw=lambda clue: None if len(clue.cells) == 1 else "cells must be one cell",
    names=(Name("arrow", "pointing {direction}"),),
)
CAGE = Kind("shields:cage", "cage", "The cells share their parity and their region.", names=(Name("cage"),))
