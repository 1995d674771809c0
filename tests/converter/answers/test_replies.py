"""Answers as language models give them, and as other programs export them."""

import json

import pytest
from bare_puzzles import answer_of, bare

from padcheck.converter.answers import read_answer
from padcheck.schemas.errors import AnswerError

GRIDS = {
    4: "2143/3412/1234/4321",
    9: "231564897/564897231/897231564/312645978/645978312/978312645/123456789/456789123/789123456",
}
REPLIES = [
    r"\boxed{<run>}",
    r"The final answer is $\boxed{<run>}$.",
    r"So we get \(\boxed{\text{<run>}}\). Done!",
    "\\[\n\\boxed{\n\\begin{array}{|cc|cc|}\n\\hline\n<tex> \\\\\n\\hline\n\\end{array}\n}\n\\]",
    "$$\\begin{bmatrix}<tex>\\end{bmatrix}$$",
    "Thus $S = \\begin{pmatrix} <tex> \\end{pmatrix}$",
    "\\left[\\begin{array}{*{9}{c}}\n<bold>\n\\end{array}\\right]",
    "\\begin{tabular}{c@{\\,}c|cc}\n<tex>\n\\end{tabular}",
    r"\boxed{<list>}",
    "\\boxed{\\begin{aligned}<aligned>\\end{aligned}}",
    "solution = <list>",
    "```python\nsolution = [\n<commented>\n]\nprint(solution)\n```",
    'answer = "<run>"',
    r"\[ \begin{vmatrix} <tex> \end{vmatrix}. \]",
    "So the answer is <run> and I hope that you like it.",
    pytest.param("Maybe r1c1 is 4.\n" * 8000 + r"\boxed{<run>}", id="long"),
    "const grid = <list>;",
    "import numpy as np\ns = np.array(<list>)",
    "After some work, the solution is <list>. I hope that helps.",
    "<think>\nTry\n<other>\nNo, r1c1 is 2.\n</think>\n\n<rows>",
    "Try <other>\n</think>\nHere it is:\n<rows>",
    "<thinking><ANSWER><other></ANSWER></thinking>\n**Answer:**\n```\n<rows>\n```",
    "[THINK]<other>[/THINK]<run>",
    "A first try:\n<other>\nThat breaks r1c1, which is \\boxed{2}.\n\nFinal answer:\n\\[\\boxed{<run>}\\]",
    "Exported: 2024-03-01 09:30\nId: 20481234\nRows: 4\n\n<rows>",
    "Date,2024-03-01\nTime,12:34\n\n<rows>",
    "Saved 01/03/2024\n<rows>",
    'Here it is:\n```json\n{"reasoning": "r1c1 is 2", "solution": <list>}\n```\nI hope that helps.',
    '{"final_answer": <list>}\n\nAnything else?',
    "{'grid': <list>}",
    "<keyed>",
    "solution = <tuple>",
    "<solution><run></solution>",
    "<table>\n<html>\n</table>",
    "#### <run>",
    "FINAL ANSWER: <run>.",
    "<rows><|im_end|>",
    "<|channel|>analysis<|message|><other><|end|><|start|>assistant<|channel|>final<|message|><rows><|return|>",
]
SEVERAL = [
    "<other>\n\n<rows>",
    "<other>\nWait, that is wrong.\n<rows>\nThis one fits.",
    "First attempt:\n<other>\nSecond attempt:\n<rows>",
    "```\n<other>\n```\nOn reflection:\n```\n<rows>\n```",
    "\\boxed{<other>}\nNo, rather\n\\boxed{<run>}",
    "\\boxed{<other>}\nCorrection:\n<rows>",
    'First {"grid": <otherlist>}, then {"grid": <list>}.',
    "a = <otherlist>\nb = <list>",
    "<otherrun>\n<run>",
    "I first thought that it was <otherrun>, but it is <run>.",
    "<other>\nshading:\n<other>\nRevised:\n<rows>",
]


def reply(shape, size):
    rows = GRIDS[size].split("/")
    lists = [list(map(int, row)) for row in rows]
    forms = {
        "run": "".join(rows),
        "rows": "\n".join(map(" ".join, rows)),
        "tex": " \\\\\n".join(map(" & ".join, rows)),
        "bold": "\\\\[2pt] \\hline ".join("&".join(rf"\color{{red}}{{\mathbf{{{d}}}}}" for d in row) for row in rows),
        "aligned": r" \\ ".join("&" + r"\ ".join(row) for row in rows),
        "list": str(lists),
        "tuple": str(tuple(map(tuple, lists))),
        "keyed": json.dumps({f"row{number}": row for number, row in enumerate(lists, 1)}),
        "html": "\n".join("<tr>" + "\n".join(f"<td><b>{digit}</b></td>" for digit in row) + "</tr>" for row in rows),
        "commented": "\n".join(f"    {row},  # row {number}" for number, row in enumerate(lists, 1)),
        "other": "\n".join(rows[::-1]),
        "otherrun": "".join(rows[::-1]),
        "otherlist": str(lists[::-1]),
    }
    for name, text in forms.items():
        shape = shape.replace(f"<{name}>", text)
    return shape


def read(shape, size, **options):
    return read_answer(reply(shape, size), bare(size, size, range(1, size + 1)), **options)


@pytest.mark.parametrize("size", GRIDS)
@pytest.mark.parametrize("shape", REPLIES)
def test_a_reply_gives_its_grid(shape, size):
    assert read(shape, size) == read(shape, size, last_grid=True) == answer_of(GRIDS[size])


@pytest.mark.parametrize("size", GRIDS)
@pytest.mark.parametrize("shape", SEVERAL)
def test_the_last_of_several_grids_is_taken_only_when_asked(shape, size):
    with pytest.raises(AnswerError, match="--last-grid"):
        read(shape, size)
    assert read(shape, size, last_grid=True) == answer_of(GRIDS[size])


def test_the_last_grid_keeps_its_own_layers():
    answer = read(
        "<other>\nshading:\n##../..../..../....\nBetter:\n<rows>\nshading:\n..../..../..../..##", 4, last_grid=True
    )
    assert answer == answer_of(GRIDS[4], shading="..../..../..../..##")


@pytest.mark.parametrize("words", ["// saved today\n{}", "My answer is {}.", "```json\n{}\n```\nDone!"])
def test_json_among_words_keeps_its_layers(words):
    shape = words.format('{"digits": <list>, "layers": {"shading": ["##..", "....", "....", "...#"]}}')
    assert read(shape, 4) == answer_of(GRIDS[4], shading="##../..../..../...#")
    with pytest.raises(AnswerError, match="shading"):
        read(shape.replace("...#", "..#"), 4)


def test_an_empty_cell_of_an_array_is_a_blank():
    answer = read(r"\begin{matrix} & 1 & 4 & 3 \\ 3 & \cdot & 1 & 2 \\ 1&2&3& \\ 4&3&2&1 \end{matrix}", 4)
    assert answer == answer_of(".143/3.12/123./4321")


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ("<think>\n<rows>", "cut off"),
        ("<think>\n<rows>\n</think>\nI give up.", "no grid outside its reasoning"),
        ("<other>\nRevised:\n2 1 4 3\n3 4 1 2\n1 2", "has 3 rows"),
        ("<other>\nOr rather\n2 1 4 3", "between its rows"),
        ("<other>\nRevised:\n2 1 4 3", "may correct the grid"),
        ("<other>\nNow by columns:\n<rows>", "not the rows in order"),
        ("<other>\nAgain\n<rows>\nOops, r1c1 is 4", "may correct the grid"),
        ("Transposed: $\\boxed{<run>}$", "not the rows in order"),
    ],
)
def test_an_earlier_grid_never_stands_in_for_a_doubtful_last_one(shape, cause):
    with pytest.raises(AnswerError, match=cause):
        read(shape, 4, last_grid=True)
