"""Long and repetitive inputs. Each is a function of a count, and the count at which it nears a limit."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, product
from typing import Any, NamedTuple

import costly_scripts
import founding
import seeds
from drawn import BLACK, GREY, line, ring, shape, text
from editor_documents import fpuzzle, maker_document
from native_links import canvas, link_of, native
from script_comparison import empty_sudoku

from padcheck.converter.limits import MAX_DRAWINGS
from padcheck.converter.link import lz
from padcheck.schemas.puzzle.geometry import board_of, cell_names
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.kind import Kind

_SIDE = 25
_CELLS = cell_names(board_of(_SIDE, _SIDE).cells)
_SENTENCE_SETS = 8
_MANY = MAX_DRAWINGS - 100
_PLAIN = json.dumps(native(id="mine"))


class Inputs(NamedTuple):
    source: str = _PLAIN
    rules_text: str | None = None
    answer: str | None = None
    instruction: str | None = None
    script: str | None = None


Case = tuple[str, Callable[[int], Inputs], int]


def _repeating(field: str, start: str, piece: str, count: int) -> Inputs:
    return Inputs(**{field: start + piece * (count // len(piece)) + "x"})


def _spot(index: int, spread: bool) -> list[float]:
    """A cell's centre: the same for all, or each cell of the board in turn."""
    return [index // _SIDE % _SIDE + 0.5, index % _SIDE + 0.5] if spread else [1.5, 1.5]


def _moved(point: list[float], down: float, right: float) -> list[float]:
    return [point[0] + down, point[1] + right]


def _two_cells(point: list[float], index: int) -> list[list[float]]:
    return [_moved(point, -0.5, -0.5), [0, index % _SIDE]]


_DRAWINGS: dict[str, tuple[str, Callable[[list[float], int], Any]]] = {
    "circles": ("underlays", lambda at, index: ring(at, 0.6 + index % 300 / 1000)),
    "fills": ("underlays", lambda at, index: shape(at, 1, f"#{index:06x}")),
    "wide fills": ("underlays", lambda at, index: shape(at, 30 + index % 9, f"#{index:06x}")),
    "dots": ("overlays", lambda at, index: ring(_moved(at, 0, 0.5), 0.25, text=str(index))),
    "labels": ("overlays", lambda at, index: text(at, str(index))),
    "outside clues": ("overlays", lambda at, index: text([-0.5, at[1]], str(index))),
    "lines": ("lines", lambda at, index: line([at, _moved(at, index % 3 - 1, 1), _moved(at, 1, index % 4)])),
    "coloured lines": ("lines", lambda at, index: line([at, _moved(at, 0, 1)], f"#{index:06x}")),
    "strokes": ("lines", lambda at, index: line([at, _moved(at, index % 97 / 300, index % 89 / 300)], BLACK, 2)),
    "walls": ("lines", lambda at, index: line([_moved(at, 0.5, 0.5), _moved(at, 0.5, 1.5)], BLACK, 4)),
    "arrows": ("arrows", lambda at, index: line([at, _moved(at, index % 3 - 1, 2)], GREY, 2, headLength=0.3)),
    "cages": ("cages", lambda at, index: {"cells": [_moved(at, -0.5, -0.5)], "value": str(index)}),
    "hidden cages": ("cages", lambda at, index: {"cells": _two_cells(at, index), "hidden": True, "unique": True}),
    "regions": ("regions", _two_cells),
}


def _drawn(name: str, spread: bool, count: int) -> Inputs:
    key, draw = _DRAWINGS[name]
    return Inputs(json.dumps({"cells": canvas(_SIDE), key: [draw(_spot(i, spread), i) for i in range(count)]}))


def _worded(name: str, sentence: str, count: int) -> Inputs:
    """Many sentences times many marks. Each may have a number of its own."""
    sentences = " ".join(sentence.format(index) for index in range(count // 10))
    return _drawn(name, True, count)._replace(rules_text=sentences[:50_000])


def _paired(name: str, sentence: str, count: int) -> Inputs:
    """So few sentences that only the clues which they make can be too many."""
    return _drawn(name, True, count)._replace(rules_text=" ".join(map(sentence.format, range(30))))


def _mixed(spread: bool, sentences: int, count: int) -> Inputs:
    """Every sort of drawing at once, since one sort is often looked up for each of another."""
    drawing: dict[str, Any] = {"cells": canvas(_SIDE)}
    sorts = [sort for name, sort in _DRAWINGS.items() if name != "wide fills"]
    for key, draw in sorts:
        drawing.setdefault(key, []).extend(draw(_spot(index, spread), index) for index in range(count // len(sorts)))
    return Inputs(json.dumps(drawing), "\n".join(seeds.rules_texts()[sentences::_SENTENCE_SETS]))


def _snake(count: int) -> list[tuple[int, int]]:
    """Cells, from 0, of a path that winds over the board and starts again."""
    rows = [[(row, col) for col in range(_SIDE)][:: -1 if row % 2 else 1] for row in range(_SIDE)]
    cells = [cell for row in rows for cell in row]
    return ((cells + cells[-2:0:-1]) * (count // len(cells) + 1))[:count]


def _long_line(sentence: str, count: int) -> Inputs:
    path = [[row + 0.5, col + 0.5] for row, col in _snake(count)]
    return Inputs(json.dumps({"cells": canvas(_SIDE), "lines": [line(path)]}), sentence)


def _keyed(key: str, long: bool, count: int) -> Inputs:
    names = [f"R{row + 1}C{col + 1}" for row, col in _snake(count + 2)]
    paths = [names] if long else [names[index : index + 2] for index in range(count)]
    entries = [
        {"lines": [path], "cells": path[:1] if key == "arrow" else path, "value": str(i)}
        for i, path in enumerate(paths)
    ]
    return Inputs(json.dumps(fpuzzle(_SIDE, **{key: entries})))


def _keyed_and_worded(key: str, sentence: str, count: int) -> Inputs:
    return _keyed(key, False, count)._replace(rules_text=sentence)


def _zippers(count: int) -> Inputs:
    spots = [_spot(index, True) for index in range(count // 2)]
    lines = [line([at, _moved(at, index % 3 - 1, 1)], f"#{index % 64:02x}ff00") for index, at in enumerate(spots)]
    drawing = {
        "cells": canvas(_SIDE),
        "lines": lines,
        "overlays": [ring(at, 0.3, text=str(index)) for index, at in enumerate(spots)],
    }
    return Inputs(json.dumps(drawing), "Lines are palindromes.")


def _broken_regions(count: int) -> Inputs:
    regions = [
        {"kind": "region", "cells": [_CELLS[index % 625], _CELLS[index // 625], *_CELLS[:26]]} for index in range(count)
    ]
    unread = [{"type": "drawing" if index else "sentence", "text": "x", "reason": "y"} for index in range(count)][::-1]
    return _file(constraints=regions, unrecognized=unread, readings=[{"role": "rule"}] * count)


def _made(number: int, count: int) -> Inputs:
    entry = {"type": number, "lines": [[0, 1, 2]], "cells": [0, 1], "cages": [{"cells": [0]}], "negative": [1]}
    return Inputs(json.dumps(maker_document(*[entry] * count, size=_SIDE, type="custom", width=_SIDE, height=_SIDE)))


def _clue(kind: Kind, cells: list[str], index: int) -> dict[str, Any]:
    by_type = {
        "number": 2 + index,
        "numbers": [1 + place % 9 for place in range(len(cells))],
        "digit_groups": [[1], [2], [3 + index]],
        "cells": cells[::-1],
        "cell_groups": [cells[place : place + 2] for place in range(len(cells) - 1)],
        "test": [">", "a", index],
        "relation": [">", ["+", "a", index], "b"],
    }
    params = {
        param.name: param.choices[0] if param.choices else by_type[param.type]
        for param in kind.params
        if param.required or param.type == "cell_groups"
    }
    if "counter" in params:
        params["counter"] = cells[:1]
    shown = {"global": {}, "edge": {"cells": cells[:2]}}.get(kind.shape, {"cells": cells})
    return {"kind": kind.name, **shown, **params}


def _written(kind: Kind, long: bool, count: int) -> Inputs:
    names = [f"r{row + 1}c{col + 1}" for row, col in _snake(count + 3)]
    clues = [_clue(kind, names, 0)] if long else [_clue(kind, names[i : i + 3], i) for i in range(count)]
    return _file(constraints=clues)


def _file(**fields: Any) -> Inputs:
    return Inputs(json.dumps({"schema_version": 1, "rows": _SIDE, "cols": _SIDE, "constraints": [], **fields}))


def _replay(actions: str, count: int) -> Inputs:
    data = lz.compress(actions * (count // actions.count("_")))
    return Inputs(answer=json.dumps({"puzzleId": "mine", "type": "clzw", "rows": 4, "cols": 4, "data": data}))


def _wide_replay(count: int) -> Inputs:
    """The last cell of the largest canvas makes each remembered set of cells as large as can be."""
    data = lz.compress("I270f_1E1_1I0000_1E1_1J_1" * (count // 5))
    answer = json.dumps({"type": "clzw", "rows": 100, "cols": 100, "data": data})
    return Inputs(json.dumps(native(cells=canvas(100))), answer=answer)


def _bomb(count: int) -> str:
    """The payload of one letter repeated some count ** 2 / 2 times: each code names the entry that it makes."""
    codes = [(0, 2), (ord("a"), 8), *((code, code.bit_length()) for code in range(4, count))]
    bits = "".join(f"{code:0{width}b}"[::-1] for code, width in codes)
    bits += "0" * (-len(bits) % 24)
    return b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode()


def _retold(drawing: dict[str, Any], count: int) -> Inputs:
    return Inputs(json.dumps(drawing), f"{drawing['metadata']['rules']}\n" * count)


def _field(build: Callable[[str], Any], piece: str, count: int) -> Inputs:
    return Inputs(json.dumps(build(piece * (count // len(piece)))))


_FIELDS: dict[str, Callable[[str], Any]] = {
    "title": lambda words: native(words),
    "solution": lambda words: native(metadata={"solution": words}),
    "rules cage": lambda words: native(cages=[{"value": f"rules:{words}"}]),
    "given": lambda words: native(cells=canvas(values={(0, 0): words})),
    "cage label": lambda words: native(cages=[{"cells": [[0, 0]], "value": words}]),
    "text": lambda words: native(overlays=[text([-0.5, 0.5], words), text([1, 1], words[:9])]),
    "colour": lambda words: native(lines=[line("r1c1 r1c2", f"rgb({words}")]),
    "fog": lambda words: native(foglight=[], triggereffect=[{"trigger": {"cell": words}, "effect": {"cells": words}}]),
}
_FOG_TRIGGER = {
    "trigger": {"type": "cellvalue", "cell": "r1c1-r99c99"},
    "effect": {"type": "foglight", "cells": "r1c1-r99c99"},
}
_REPEATED: dict[str, tuple[Callable[[int], dict[str, Any]], int]] = {
    "pencil marks": (lambda count: {"cells": [[{"pencilMarks": list(range(count // 16))}] * 4] * 4}, 390_000),
    "path commands": (lambda count: {"lines": [{"d": "M9 9" + "l64 1l-64 -1" * count, "color": BLACK}]}, 9_000),
    "path curves": (lambda count: {"lines": [{"d": "M9 9" + "a99 99 0 1 1 9 9" * count, "color": BLACK}]}, 6_000),
    "long paths": (
        lambda count: {"lines": [{"d": f"M9 {n % 99}h9999v9999", "color": BLACK} for n in range(count)]},
        60,
    ),
    "lines of text": (lambda count: {"overlays": [text([1, 1], "1\n" * count)]}, 900_000),
    "fog triggers": (lambda count: {"foglight": [], "triggereffect": [_FOG_TRIGGER] * count}, 50_000),
    "switches": (lambda count: {"global": [f"anti{n}" for n in range(count)]}, 300_000),
    "metadata": (lambda count: {"metadata": {f"key{n}": n for n in range(count)}}, 190_000),
    "cage cells": (
        lambda count: {"cages": [{"cells": [[n // 300 - 150, n % 300 - 150] for n in range(count)]}]},
        24_000,
    ),
    "frames": (lambda count: {"cells": canvas(100), "lines": [_frame(n) for n in range(count)]}, 570),
}


def _frame(index: int) -> dict[str, Any]:
    near, far = index % 70, index % 70 + 4 + index // 70
    return line([[near, near], [near, far], [far, far], [far, near], [near, near]], BLACK, 4)


def _repeated(fields: Callable[[int], dict[str, Any]], count: int) -> Inputs:
    return Inputs(json.dumps(native(**fields(count))))


_SENTENCES = (
    ("cages", "Digits in a cage sum to the clue."),
    ("cages", "The {} cage has no repeats."),
    ("lines", "Adjacent digits on a green line differ by at least {}."),
    ("coloured lines", "Lines are palindromes."),
    ("circles", "A digit in a circle is greater than {}."),
    ("dots", "Digits separated by a white dot are consecutive. All dots are given."),
    ("arrows", "Digits on an arrow sum to the digit in its circle."),
    ("fills", "Blue cells are odd."),
    ("outside clues", "Clues outside the grid give the sum of the digits between 1 and {}."),
    ("labels", "Cells a knight's move apart cannot sum to {}."),
)
_KEYED_SENTENCES = (
    ("thermometer", "Digits on a thermometer are odd."),
    ("thermometer", "Digits on a thermometer increase from the bulb."),
    ("killercage", "Digits in a cage are odd."),
    ("killercage", "Digits in a cage do not repeat and sum to the clue."),
    ("difference", "Digits separated by a white dot differ by the number shown."),
)

_LINE_SENTENCES = ("", "Lines are palindromes.", "Box borders divide a line into segments with equal sums.")
# An input, its length, and patterns for it in which what follows the dots is repeated.
_TEXTS = (
    ("source", 990_000, "…A", "scl…N4Ig", "scl…/", "scl…%25", "scl…A ", "scf…*", "classic…1", "…sudokupad.app/", "…a."),
    ("source", 190_000, "sudokupad.app/sclN4Ig…/", "sudokupad.app/sclN4Ig…A\n", "sudokupad.app/sclN4Ig…A/ "),
    ("source", 3_900_000, "…sudokupad.app/a ", "…https://", "x …&amp;", "…a\n", "x… ", "x …(", "sudokupad.app/a…)"),
    ("source", 3_900_000, "<html>…<a ", "<html>…<!--", "<html>…<p>", "<html>…&#", "<html><a …a='b' ", "<html>…<svg>"),
    ("source", 3_900_000, "{…a", "{…'", '{…"\\', "{…:", "{a:…[", "{a:[…,", '{"a":…1', "{a:'…\\'"),
    ("rules_text", 49_000, "…a", "…a ", "…(", "…(a) ", "…1-", "…1, ", "a… ", "…digits and ", "…A: ", "…e.g. "),
    ("rules_text", 49_000, "…Solution code: ", "…r1c1 ", "…green lines, "),
    ("rules_text", 25_000, "…Normal sudoku rules apply. ", "…Cages: digits in a cage sum to the clue.\n"),
    ("rules_text", 3_900_000, "…a", "…a\n", "a… ", "…<b>", "…Rules\n", "…(Published "),
    ("answer", 99_000, "…1", "…1 ", "…1\n", "…1234\n", "…|", "…+-", "1… ", "…a:\n", "…Row 1: ", "…1,", "…| 1 |\n|-|\n"),
    ("answer", 3_900_000, "…<ANSWER>", "…</ANSWER>", "…```\n", "…[", "[…[1],", "…\ufdfa", "1… "),
    ("instruction", 990, "…row 1 and ", "…(", "…r1 + ", "…not ", "row …1, ", "…1"),
    ("instruction", 3_900_000, "…grid + ", "…r1,", "r1 take=…1,", "r1… on=@odd", "… "),
)


def _text_cases() -> Iterator[Case]:
    for field, length, *patterns in _TEXTS:
        for pattern in patterns:
            yield f"{field} of {length:,}, {pattern!r}", partial(_repeating, field, *pattern.split("…")), length
    for (name, build), piece in product(_FIELDS.items(), ("1", " ", "<a", "r1c1-r9c9")):
        yield f"long {name} of {piece!r}", partial(_field, build, piece), 900_000
    for actions in ("I0_1B1_1", "M_1B1_1G_1H_1", "I0_1", "I0_1I1_1J_1G_1H_1"):
        yield f"replay {actions}", partial(_replay, actions), 190_000
    yield "replay on a wide canvas", _wide_replay, 190_000
    for name, drawing in (("Time War", founding.time_war()), ("Shields", founding.shields())):
        yield f"{name} sentences", partial(_retold, drawing), 50
    yield "links on a page", lambda count: Inputs("\n".join(link_of(native(str(n))) for n in range(count))), 490


def _picture_cases() -> Iterator[Case]:
    for how, spread in (("spread", True), ("piled", False)):
        for name in _DRAWINGS:
            yield f"{name}, {how}", partial(_drawn, name, spread), 16 if name == "wide fills" else _MANY
        for sentences in range(_SENTENCE_SETS):
            yield f"mixture {sentences}, {how}", partial(_mixed, spread, sentences), _MANY
    for name, sentence in _SENTENCES:
        yield f"{name} and {sentence!r}", partial(_worded, name, sentence), _MANY
        yield f"{name} and just under the pairings of {sentence!r}", partial(_paired, name, sentence), _MANY
    for sentence in _LINE_SENTENCES:
        yield f"long line and {sentence!r}", partial(_long_line, sentence), 19_000
    for name, (fields, count) in _REPEATED.items():
        yield f"repeated {name}", partial(_repeated, fields), count
    yield "lines and spots", _zippers, _MANY


def _clue_cases() -> Iterator[Case]:
    for key in ("thermometer", "renban", "arrow", "killercage", "difference", "line", "cage", "circle", "rowindexer"):
        yield f"f-puzzles {key}, many", partial(_keyed, key, False), _MANY // 2
        yield f"f-puzzles {key}, long", partial(_keyed, key, True), _MANY
    for key, sentence in _KEYED_SENTENCES:
        yield f"keyed {key} and {sentence!r}", partial(_keyed_and_worded, key, sentence), _MANY // 2
    for number in (10, 13, 15, 100, 102, 200, 301, 305, 400, 1000, 4000):
        yield f"Sudoku Maker type {number}", partial(_made, number), _MANY // 2
    for kind in CATALOGUE.values():
        yield f"{kind.name}, many", partial(_written, kind, False), 300 if kind.shape == "global" else 9_000
        if kind.shape not in ("global", "edge") or any(param.type == "cell_groups" for param in kind.params):
            yield f"{kind.name}, long", partial(_written, kind, True), 20_000
    yield "unknown kinds", lambda count: _file(constraints=[{"kind": f"killer{n}"} for n in range(count)]), 300
    yield "readings", lambda count: _file(readings=[{"role": "rule"}] * count), 90_000
    yield "broken regions", _broken_regions, 5_000


def _refused_cases() -> Iterator[Case]:
    yield "too many drawings", partial(_drawn, "circles", True), 21_000
    yield "too much area", partial(_drawn, "wide fills", True), _MANY
    yield "too many points in a path", partial(_repeated, _REPEATED["path curves"][0]), 12_000
    yield (
        "too many pairings",
        lambda count: _drawn("coloured lines", True, count)._replace(rules_text="So it is. " * 990),
        _MANY,
    )
    yield "too many keyed clues", partial(_keyed, "difference", False), 19_000
    yield "too many constraints", lambda count: _file(constraints=[{"kind": "rows"}] * count), 150_000
    yield "too many cells", lambda count: _file(constraints=[{"kind": "odd", "cells": _CELLS}] * count), 400
    yield "too many layers", lambda count: _file(layers=[{"name": f"layer{n}"} for n in range(count)]), 90_000
    yield "too many actions", partial(_replay, "I0_1"), 210_000
    yield "too long a payload", lambda count: Inputs("scl" + _bomb(count + 5)), 40_000


def _scripted(side: int, write: Callable[[int], str], count: int) -> Inputs:
    return Inputs(empty_sudoku(side), script=write(count))


def _after_comment(script: str, count: int) -> str:
    return f"{'#' * count}\n{script}"


def _script_cases() -> Iterator[Case]:
    for side in (4, 9, _SIDE):
        for name, script in costly_scripts.AT_ONCE.items():
            yield f"script on {side}x{side}, {name}", partial(_scripted, side, partial(_after_comment, script)), 100
    for statement in costly_scripts.REPEATED:
        write = partial(costly_scripts.repeated, statement)
        yield f"script that repeats {statement[:60]!r}", partial(_scripted, _SIDE, write), 20_000_000
    for name, (script, count) in costly_scripts.ACCEPTED.items():
        yield f"script with {name}", partial(_scripted, 9, partial(costly_scripts.with_count, script)), count


CASES = {
    name: (build, count)
    for name, build, count in chain(_text_cases(), _picture_cases(), _clue_cases(), _refused_cases(), _script_cases())
}
