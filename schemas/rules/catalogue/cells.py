"""Rules on marked cells."""

from padcheck.schemas.rules.kind import Kind, Name, Param

KINDS = (
    Kind("odd", "cell", "These cells hold odd digits.", names=(Name("odd cell"),)),
    Kind("even", "cell", "These cells hold even digits.", names=(Name("even cell"),)),
    Kind(
        "allowed_digits",
        "cell",
        "These cells hold only the listed digits.",
        (Param("digits", "numbers", "the digits"),),
        goes_by="digit",
        names=(Name("choice of digits", "among {digits}"),),
    ),
    Kind(
        "minimum",
        "cell",
        "Each of these cells is smaller than its orthogonal neighbours that are not among them.",
        names=(Name("minimum cell"),),
    ),
    Kind(
        "maximum",
        "cell",
        "Each of these cells is larger than its orthogonal neighbours that are not among them.",
        names=(Name("maximum cell"),),
    ),
    Kind(
        "row_indexer",
        "cell",
        "A digit v in row r names the row in which its column holds r.",
        goes_by="digit",
        names=(Name("row indexer"),),
    ),
    Kind(
        "column_indexer",
        "cell",
        "A digit v in column c names the column in which its row holds c.",
        goes_by="digit",
        names=(Name("column indexer"),),
    ),
    Kind(
        "box_indexer",
        "cell",
        "A digit v at place i of a region names the place at which that region holds i.",
        goes_by="digit",
        names=(Name("box indexer"),),
    ),
    Kind(
        "counting_circles",
        "cell",
        "A digit in one of these cells says how many of them hold that digit.",
        goes_by="digit",
        names=(Name("set of counting circles"),),
    ),
    Kind(
        "quadruple",
        "cell",
        "Each listed digit is in these cells, at least as often as it is listed.",
        (Param("digits", "numbers", "the digits in the circle"),),
        goes_by="digit",
        names=(Name("quadruple", "of {digits}"),),
    ),
    Kind(
        "clone",
        "cell",
        "Each of these cells holds the same digit as the cell at the same place in `copy`.",
        (Param("copy", "cells", "the cells of the copy"),),
        order="directed",
        flaw=lambda clue: None if len(clue["copy"]) == len(clue.cells) else "copy and cells differ in length",
        goes_by="digit",
        names=(Name("clone", "of {copy}"),),
    ),
)
