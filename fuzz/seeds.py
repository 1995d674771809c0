"""Where each fuzzer starts: inputs made from the project's own fixtures and the builders of its tests."""

import json
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import founding
from drawn import BLACK, GREY, WHITE, cage, disc, line, ring, shape, text
from editor_documents import fpuzzle, maker_document, names
from native_links import SOLVED, boxes, canvas, link_of, native, payload_of
from rule_examples import EXAMPLES, set_up
from script_generator import generated
from written_puzzles import KEYED, UNKEYED, inside, loaded, written

import padcheck
from padcheck.converter.link import lz
from padcheck.schemas.puzzle.model import Puzzle

Document = dict[str, Any]

_ROOT = Path(__file__).parents[1]
_CLUES_IN_A_SEED = 4
_PAGE = """Low Tide
(Published on 3. May 2024, 10:00 by padcheck)
Rules
Normal sudoku rules apply.
Play on SudokuPad: {link}
Solution code: Row 1, then row 2.
Comments
Also try https://sudokupad.app/other"""
_HTML = """<!DOCTYPE html><html><head><title>Portal</title><script>let a = "<p>";</script></head><body><h2>Ebbe</h2>
<p>(Eingestellt am 3. Mai 2024, 10:00 Uhr von <a href="/user">padcheck</a>)</p><p><b>Regeln:</b></p><!-- old -->
<ul><li>Digits in a cage are &lt; 4.</li></ul><a href="{link}?setting-large=1&amp;x=1"><img src="grid.png"></a><br>
<p><b>L&ouml;sungscode:</b> Zeile 1</p><h3>Kommentare</h3></body></html>"""
_SCRIPTS = (
    "with rule('Lines are renbans'):\n    for line in lines():\n        assert renban(line) != whisper(line, 3), line",
    "flavour('lost his hat')\ndecoration(circles())\noverrule('columns')\nuse_digits(range(6))",
    "for c in circles():\n    assert c == sum(n.digit % 2 for n in neighbours(c, 'king')), f'{c} is {c.digit}'",
    "for cage in cages():\n    assert killer_cage(cage) or sum(cage) > (cage.number or len(cage.label))",
    "for a in arrows():\n    assert not a.bulb or sum(a.bulb) >= max(a.paths[0]) or a.direction",
    "for m in marks(at=r1c5):\n    assert m.size + m.angle > len(m.numbers) or m.closed or m.colour in m.text",
    "s = shading('sea')\nassert connected(s) and all(s[c] == (c > 2) for c in group(r1c1, rows[0]))",
    "k = colouring('k', 'RG')\nfor a, b in pairwise(rows[0]):\n    assert k[a] != k[b] or a < b",
    "p = path('way', 'king')\nassert p.is_end(r1c1) and p.place(r2c2) == 2 and p.steps(r1c1, r2c2)",
    "p = loop('loop')\nassert p.joins(r1c1, r1c2) == p[r3c3] and len(p) > 4",
    "d = division('areas')\nassert d.same(r1c1, r1c2) and distinct(d[r1c1]) and sum(d[r2c2]) == 6",
    "x = unknown(range(9))\nassert r1c1 + r2c3 == x == cell(r1c2, 2) + unknown([r1c1, 2])",
    "def value(c):\n    return 2 * c if s[c] else c\ns = shading('doublers')\nassert pair_sum(r1c2, r1c3, 9)",
    "assert len(reachable([r1c1], lambda a, b: a < b, 'knight')) > sum(ray(r2c2, 1, 1)[: r1c2])",
    "assert sorted(blocks(2, 2)[r1c2], key=lambda c: -c)[0] in region(r1c1) or number(boxes[0]) % 7 == 0",
    "assert equal_sums([rows[0][:2], columns[3][:r1c2]]) or not anti_knight() or thermometer(rows[1][:3])",
    "t = {}\nfor c in rows[1]:\n    t.setdefault(c % 2, []).append(c)\nassert max(map(len, t.values())) < prod(t)",
    "w = '1, 2'.replace(' ', '').split(',')\nassert int(''.join(w).strip()) > r1c2 or str(r1c3.digit) in w",
)
_MAKER_CLUES = (
    [{"type": number} for number in (10, 11, 12, 13, 14, 15)] + [{"type": 16, "groups": [6, 24, 96]}],
    [{"type": number, "cells": [number % 36, 7]} for number in (100, 101, 102, 103, 305, 600, 601)],
    [{"type": number, "clues": [{"edge": number - 199, "value": 5}], "negative": [2]} for number in (200, 201, 202)],
    [{"type": number, "cages": [{"cells": [0, 1, 7], "value": "12"}]} for number in (301, 304, 2001)],
    [{"type": number, "lines": [[0, 1, 8, 9]], "groups": [6, 24, 96]} for number in (*range(400, 408), 409)],
    [{"type": number, "clues": [{"outerCell": number - 498, "value": 4, "diagonal": 1}]} for number in range(500, 505)],
    [
        {"type": 300, "thermometers": [[0, 1, 2]], "slow": True, "style": {"color": GREY, "bulbRadius": 0.4}},
        {"type": 302, "groups": [[3, 20]]},
        {"type": 303, "clues": [{"corner": 16, "digits": [1, 2]}]},
        {"type": 408, "bulbsWithArrows": [{"bulbCells": [24, 25], "arrows": [[25, 26, 27]]}]},
    ],
    [
        {"type": 1000, "definition": {"name": "Mine"}},
        {"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, {"x": 2.5, "y": 0.5}]], "style": {"thickness": 0.2}},
        {
            "type": 2002,
            "params": [{"type": form, "text": "7", "angle": 45} for form in ("rectangle", "ellipse", "text", "arrow")],
            "symbols": [[index + 0.5, 3.5, index, "background"] for index in range(4)],
        },
        {"type": 4000, "cells": [0]},
        {"type": 4001, "triggers": [{"label": "a", "cells": [0]}], "effects": [{"label": "a", "cells": [5]}]},
    ],
)


@cache
def _written_puzzles() -> list[Puzzle]:
    clues = KEYED + UNKEYED
    count = len(clues) // _CLUES_IN_A_SEED
    return [written(*clues[start::count]) for start in range(count)]


@cache
def carrying() -> list[Document]:
    """Exported SudokuPad puzzles, with the meaning that they carry."""
    return [inside(padcheck.export(puzzle, "sudokupad")) for puzzle in _written_puzzles()]


def every_mark() -> Document:
    """A 6x6 without rules, on which nearly any sentence finds something to speak of."""
    colours = ("#67f067", "#f067f0", "#2ecbff", "#ffa600")
    signs = {"rounded": True, "borderColor": BLACK}
    return {
        "cells": canvas(6, values={(0, 0): 1}),
        "regions": boxes(6, 2, 3),
        "cages": [cage("r1c1 r1c2", value="7"), cage("r5c1 r6c1 r6c2")],
        "lines": [
            *(line(f"r{row}c2 r{row}c3 r{row}c4", colour) for row, colour in enumerate(colours, 1)),
            line("r5c2 r5c3 r6c3 r5c2", "#e6261f"),
            line("r2c1 r3c1 r4c1", GREY, 16),
            line("r1c5 r2c5 r3c5", GREY, 4),
            line([[0, 0], [6, 6]], "#2ecbff", 2),
            line([[4, 5], [5, 5]], BLACK, 6),
            {"d": "M280 340l12 12l-12 12", "color": BLACK, "thickness": 2},
        ],
        "arrows": [
            line([[5.5, 3.9], [5.5, 5.5]], "#aaaaaa", 3, headLength=0.3),
            line([[4.7, 5.5], [4.3, 5.5]], BLACK, 2, headLength=0.15),
            line([[-0.3, 1.7], [-0.1, 1.9]], BLACK, 2, headLength=0.15),
        ],
        "underlays": [
            *(ring(name) for name in ("r6c4", "r1c5", "r3c5")),
            *(disc(name) for name in ("r2c1", "r1c6")),
            shape("r2c6", 0.8, GREY),
            shape("r3c6", 0.6, GREY, angle=45),
            shape("r4c6", 1, "#ffd700"),
        ],
        "overlays": [
            shape([0.5, 3], 0.25, WHITE, **signs),
            shape([1.5, 3], 0.25, BLACK, **signs),
            shape([3, 3], 0.7, WHITE, text="1 2", **signs),
            *(text([row + 0.5, 1], sign) for row, sign in enumerate("XV<", 2)),
            text([-0.5, 1.5], "9"),
            text([2.5, -0.5], "5"),
            text("r4c5", "A"),
        ],
    }


def sudokupad() -> list[Document]:
    exported = [
        document | {"metadata": {key: value for key, value in document["metadata"].items() if key != "padcheck"}}
        for document in carrying()
    ]
    framed = {"cells": canvas(6), "lines": [line([[1, 1], [1, 5], [5, 5], [5, 1], [1, 1]], BLACK, 4)]}
    hidden = [cage("r1c1 r2c2 r3c3 r4c4", hidden=True, unique=True), {"value": f"solution: {SOLVED}"}]
    foggy = native(cages=hidden, foglight=[[0, 0]], metadata={"antiknight": True, "msgcorrect": "Well done"})
    return [*exported, every_mark(), framed, foggy, founding.time_war(), founding.shields()]


def fpuzzles() -> list[Document]:
    cells = {(1, 1): {"value": 1, "given": True, "c": GREY}, (1, 4): {"region": 0, "givenPencilMarks": [1, 2]}}
    cosmetics = {key: [{"cells": names("11 12"), "value": "3", "width": 1}] for key in ("circle", "text", "cage")}
    small = fpuzzle(4, cells, solution=list(SOLVED), negative=["xv", "ratio"], fogofwar=names("22"), **cosmetics)
    return [small, *(inside(padcheck.export(puzzle, "fpuzzles")) for puzzle in _written_puzzles())]


def sudokumaker() -> list[Document]:
    export = {"sudokuPad": {"solution": {"type": "string", "value": SOLVED}}}
    custom = {"type": "custom", "width": 4, "height": 4, "minDigit": 0, "maxDigit": 4, "export": export}
    return [
        maker_document({"type": 2003}, cells=[{"value": 1, "given": True}], comment="Fill it.", **custom),
        *(maker_document(*clues) for clues in _MAKER_CLUES),
    ]


def puzzle_files() -> list[Document]:
    """Every kind of the catalogue on a tiny board, and the founding puzzles with their layers and pictures."""
    tiny = {example["clue"]["kind"]: set_up(example, example["right"][0])[0] for example in EXAMPLES}
    founded = [loaded(founding.time_war()), loaded(founding.shields()), loaded(native(metadata={"solution": SOLVED}))]
    return [puzzle.to_json() for puzzle in (*tiny.values(), *founded)]


def zipped() -> list[str]:
    cells = "[[{v:1},,,],[,,,],[,,,],[,,{v:'2'},]]"
    return [
        f"{{ce:{cells},l:[{{wp:[[0.5,0.5],[1.5,0.5]],c:#0,th:3}}],metadata:{{t:'It\\'s',rules:''}}}}",
        f'{{ce:{cells.replace(chr(39), "")},o:[{{ct:[1,1],r:t,c2:ff00aa,c1:#F,te:"12"}}],ca:[]}}',
    ]


def payloads() -> list[str]:
    return [lz.compress(words) for words in ("", "a" * 300, "größer 😀 " * 9, *zipped())]


def links() -> list[str]:
    payload = payload_of(native())
    pack = payload_of({"puzzles": [{"puzzle": f"scl{payload}"}, {"puzzle": "abc123"}]})
    return [
        f"https://sudokupad.app/scl{payload}?setting-large=1&amp;x=2",
        f"Try [this](app.crackingthecryptic.com/webapp/?puzzleid=ctc{quote(quote(payload, safe=''))}), it is fun",
        f"> https://sudokupad.app/scl{payload[:60]}\n> {payload[60:].replace('+', ' ')}",
        f"https://www.f-puzzles.com/?load={payload_of(fpuzzle(4))}",
        f"<https://sudokumaker.app/?puzzle={payload_of(maker_document())}>",
        f"https://sudokupad.app/pack{pack}#puzzle0",
        *("scfF*tSix{space}*apadcheck", "classic2I2F4", "1..4.41.2..3.32.", f"```\n{payload}\n```"),
        *("sudokupad.app/someone/my-puzzle", "tinyurl.com/abc", "f-puzzles.com/?id=abc", "example.org/?m=edit&p=7V"),
    ]


def pages() -> list[str]:
    return [page.format(link=link_of(native("", rules=""))) for page in (_PAGE, _HTML)]


def answers() -> list[str]:
    rows = [SOLVED[start : start + 4] for start in range(0, 16, 4)]
    numbered = "\n".join(f"| **R{number}** | {' | '.join(row)} |" for number, row in enumerate(rows, 1))
    return [
        SOLVED,
        "Mine, at last:\n"
        + "\n".join(map(",".join, rows))
        + "\nregions:\nAABB/AABB/CCDD/CCDD\nshading:\n#.../..../..?./....",
        "+---+---+\n|1 2|3 4|\n|3 4|1 2|\n+---+---+\n|2 1|4 3|\n|4 .|2 1|\n+---+---+",
        "┌──┬──┐\n│12│34│\n│34│12│\n├──┼──┤\n│21│43│\n│43│21│\n└──┴──┘",
        f"| | C1 | C2 | C3 | C4 |\n|-|-|-|-|-|\n{numbered}",
        f"I think <ANSWER>\n```text\n{' / '.join(rows)}\n```\n</ANSWER>",
        json.dumps({"digits": [list(map(int, row)) for row in rows], "layers": {"regions": ["AABB"] * 4}}),
        "1 2 3 4 5 6 7 8 9 10 11 12\n12\t11\t10\t\t8\t7\t6\t5\t4\t3\t2\t1",
        founding.TIME_WAR_ANSWER,
    ]


def replays() -> list[Document]:
    """With `actions` in the clear, for the target to compress."""
    plays = ("I03 B2 J I1 B4 G G H", "A0 M D1 C2 E4 N F3 O P G H", "I048c K7 J I4567 K8 J I0145 E2 F4")
    recording = {"puzzleId": "mine", "type": "clzw", "rows": 4, "cols": 4, "version": "0.589.0"}
    embedded = "scl" + payload_of(native(id="mine"))
    return [{"puzzle": embedded, "replay": recording, "actions": play.replace(" ", "_3") + "_3"} for play in plays]


def rules_texts() -> list[str]:
    sentences = {line for document in carrying() for line in document["metadata"]["rules"].splitlines() if line}
    return [*sorted(sentences), founding.SHIELDS_RULES, founding.time_war()["metadata"]["rules"]]


def instructions() -> list[str]:
    lines = (_ROOT / "tests" / "verifier" / "codes" / "wordings.txt").read_text("utf-8").splitlines()
    return sorted({part for line in lines[::10] if " => " in line for part in line.split("|")[-1].split(" => ")})


def scripts() -> list[str]:
    """For the picture of `every_mark`. The generated ones know the language, and the others the rest."""
    return [*_SCRIPTS, *map(generated, range(len(_SCRIPTS)))]


def batches() -> list[str]:
    record = {"id": 7, "source": "classic2I2F4", "answer": [[1, 2], [2, None]], "instruction": "r1", "expect": "12"}
    return [
        f"{json.dumps(record)}\n# a note\n{json.dumps({'source': native()})}\n",
        'My contest\r\nid,source,answer,expect\r\n1,classic2I2F4,"1234\n3412",12.0\r\n2,"say ""abc""",1.2E+15,\r\n',
        "sep=;\nSource;Solution\nabc123;1234\n",
        'sudokupad.app/abc123\n\n"classic2I2F4",,\n',
    ]
