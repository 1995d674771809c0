"""LaTeX as language models write it, turned into plain rows."""

import re
from collections.abc import Iterator

_ENVIRONMENT = r"\\(begin|end)\{(\w{1,20})\*?\}(?:(?:\[\w\])?\{(?:[^{}]|\{[^{}]{0,40}\}){0,120}\}(?<![0-9]\}))?"
_TABLES = ("array", "tabular", "matrix")
_ROW_END = r"\\\\(?:\[[-0-9.]{1,6}[a-z]{2}\])?|\\(?:cr|newline)\b"
_UNSEEN = (
    r"\\(?:(?:text|cell)?color|cline|hspace|vspace|phantom)\{[^{}]{0,40}\}|\\(?:left|right)(?:\\?[][(){}|.])"
    r"|\\(?:hline|hdashline|vline|(?:top|mid|bottom)rule|displaystyle|small|large|bf|centering)\b|\\[][()]|\$"
)
_STYLED = r"\\(?:text|math|bold|under)[a-z]{0,6}\{([^{}]{0,200})\}|\{ ?([0-9]{1,2}) ?\}"
_BOX = r"\\(?:boxed|fbox) ?\{"
_MOST_NESTED = 3


def boxes_in(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and content of each outermost \\boxed{...}. One that is never closed runs to the end."""
    depth, opening = 0, None
    for sign in re.finditer(rf"{_BOX}|\\[\\{{}}]|[{{}}]", text):
        if not opening:
            depth, opening = 1, sign if len(sign[0]) > 2 else None
        elif len(sign[0]) != 2:
            depth += -1 if sign[0] == "}" else 1
            if not depth:
                yield opening.start(), sign.end(), text[opening.end() : sign.start()]
                opening = None
    if opening:
        yield opening.start(), len(text), text[opening.end() :]


def without_latex(text: str) -> str:
    """Each array or matrix becomes lines of cells with commas between, in which an empty cell keeps its place."""
    if "\\" not in text and "$" not in text:
        return text
    text = re.sub(rf"{_BOX} ?([0-9]{{1,2}}) ?\}}", r"\1", text)
    text = re.sub(_UNSEEN, "", re.sub(_ROW_END, "\0", text))
    text = re.sub(r"\\(?:[,;:! ]|q?quad\b)", " ", re.sub(r"\\(?:cdot|square|_)(?![a-z])", ".", text))
    for _ in range(_MOST_NESTED):
        text = re.sub(_STYLED, r"\1\2", text)
    pieces, place, is_table = [], 0, False
    for edge in re.finditer(_ENVIRONMENT, text):
        pieces.append(_lines(text[place : edge.start()], is_table=is_table))
        # The sentence that holds the matrix may end right behind it.
        place = edge.end() + (edge[1] == "end" and text[edge.end() : edge.end() + 1] in (".", ","))
        is_table = edge[1] == "begin" and edge[2].endswith(_TABLES)
    return "\n".join([*pieces, _lines(text[place:], is_table=is_table)])


def _lines(text: str, *, is_table: bool) -> str:
    if not is_table:
        return text.replace("&", " ").replace("\0", "\n")
    # In a table only \\ ends a row. A reply that lost its backslashes has nothing but the line ends.
    rows = text.split("\0") if "\0" in text else text.split("\n")
    return "\n".join(",".join(" ".join(cell.split()) for cell in row.split("&")) for row in rows)
