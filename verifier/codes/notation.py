"""The exact notation, in which every plan can be written: `r3 on=shading + c5 order=reverse sep=/ by=regions`."""

import re
from typing import get_args

from padcheck.schemas.errors import InstructionError
from padcheck.schemas.messages.text import listed, quoted
from padcheck.schemas.puzzle.geometry import Cell, parse_cell
from padcheck.verifier.codes.plan import (
    DIGIT_FILTERS,
    MARK_FILTERS,
    TALLIES,
    Area,
    AreaKind,
    Filter,
    Part,
    Plan,
    Signs,
    Writing,
)

_LETTERS: dict[str, AreaKind] = {"r": "row", "c": "column", "b": "box"}
_BETWEEN_CELLS: dict[str, AreaKind] = {"-": "run", ":": "block"}
_AROUND_CELL: dict[str, AreaKind] = {"region": "region", "cage": "cage"}
_WHOLE: dict[str, AreaKind] = {"grid": "grid", "cage": "cage", "message": "message"}
_ORDERS = {"reverse": (False, True), "columns": (True, False), "columns-reverse": (True, True)}
_MAX_FILTERS = 8
_MAX_PLACES = 1000
_PART_KEYS = ("order", "on", "off", "take", "lead")
_PLAN_KEYS = ("join", "sep", "by", "write", "signs", "twice")
_ROUTE = r"along:(@?[^@:]+)(?:@(r[0-9]+c[0-9]+)(?::(?:(clockwise|anticlockwise)|(r[0-9]+c[0-9]+)))?)?"


def write_plan(plan: Plan) -> str:
    leads = {part.lead for part in plan.parts[1:]}
    join = leads.pop() if len(leads) == 1 else ""
    words = [" + ".join(_write_part(part._replace(lead="") if join else part) for part in plan.parts)]
    if join:
        words.append(f"join={_escape(join)}")
    if plan.separator:
        words.append(f"sep={_escape(plan.separator)} by={'digits' if plan.by == 1 else _escape(str(plan.by))}")
    if plan.write:
        words.append(f"write={plan.write}")
    if plan.signs:
        words.append(f"signs={_escape(plan.signs.layer)}:{plan.signs.on}{plan.signs.off}")
    if plan.twice:
        words.append(f"twice={_escape(plan.twice)}")
    return " ".join(words)


def read_plan(text: str) -> Plan | None:
    """The plan, or None if the text is words and not notation."""
    words = text.split()
    if not words or not _areas(words[0]):
        return None
    if not any(word.partition("=")[0] in _PART_KEYS + _PLAN_KEYS for word in words if "=" in word):
        plain = all(_areas(word) for word in words[::2]) and set(words[1::2]) <= {"+"} and len(words) % 2
        if not plain:
            return None
    parts: list[Part] = []
    latest: list[Part] = []
    options: dict[str, str] = {}
    for word in [*words, "+"]:
        key, _, value = word.partition("=")
        if word == "+" and latest:
            parts += latest
            latest = []
        elif not latest and (areas := _areas(word)):
            latest = [Part(area) for area in areas]
        elif key in _PLAN_KEYS and value and key not in options:
            options[key] = _unescape(value)
        elif key in _PART_KEYS and value and latest:
            latest = [_with_option(part, key, value) for part in latest]
        else:
            raise _mistake(word, f"write areas joined by +, each followed by {listed(_PART_KEYS + _PLAN_KEYS, 'or')}=")
    return _finished(parts, options)


def write_area(area: Area) -> str:
    if area.number:
        return f"{area.kind[0]}{area.number}"
    if area.kind == "route":
        way = ":".join(filter(None, [*map(str, area.cells), area.turn]))
        return f"along:{_escape(area.name, ':,')}" + (way and f"@{way}")
    if not area.cells:
        return area.kind
    if area.kind in _AROUND_CELL:
        return f"{area.kind}@{area.cells[0]}"
    return ("-" if area.kind == "run" else ":").join(map(str, area.cells))


def _write_part(part: Part) -> str:
    words = [write_area(part.area)]
    words += [f"order={name}" for name, order in _ORDERS.items() if order == (part.by_columns, part.reverse)]
    for name, value, on in part.filters:
        words.append(f"{'on' if on else 'off'}={_escape(name, ':')}" + (f":{_escape(value)}" if value else ""))
    if part.take:
        first, last = part.take[0], part.take[-1]
        is_range = len(part.take) > 2 and part.take == tuple(range(first, last + 1))
        words.append("take=" + (f"{first}..{last}" if is_range else ",".join(map(str, part.take))))
    if part.lead:
        words.append(f"lead={_escape(part.lead)}")
    return " ".join(words)


def _areas(word: str) -> list[Area]:
    areas = [_area(name) for name in word.lower().split(",")]
    return [] if None in areas else [area for area in areas if area]


def _area(name: str) -> Area | None:
    if name in _WHOLE:
        return Area(_WHOLE[name])
    if name.startswith("along:") and (route := re.fullmatch(_ROUTE, name)) and (route[2] or route[1] == "@thermometer"):
        cells = tuple(cell for end in (route[2], route[4]) if end and (cell := parse_cell(end)))
        is_known = route[1] in ("@line", "@thermometer") or not route[1].startswith("@")
        return (
            Area("route", cells=cells, name=_unescape(route[1]), turn=route[3] or "")
            if is_known and (cells or not route[2])
            else None
        )
    if name[:1] in _LETTERS and name[1:].isdecimal() and len(name) < 5:
        return Area(_LETTERS[name[0]], int(name[1:]))
    if cell := parse_cell(name):
        return Area("cell", cells=(cell,))
    around, _, rest = name.partition("@")
    if around in _AROUND_CELL and (cell := parse_cell(rest)):
        return Area(_AROUND_CELL[around], cells=(cell,))
    for sign, kind in _BETWEEN_CELLS.items():
        ends: list[Cell] = [cell for end in name.split(sign) if (cell := parse_cell(end))]
        if len(ends) == 2 and name.count(sign) == 1:
            return Area(kind, cells=tuple(ends))
    return None


def _with_option(part: Part, key: str, value: str) -> Part:
    word = f"{key}={value}"
    if {"order": part.by_columns or part.reverse, "take": part.take, "lead": part.lead}.get(key):
        raise _mistake(word, f"give {key}= once for each area")
    if key == "lead":
        return part._replace(lead=_unescape(value))
    if key == "take":
        return part._replace(take=_places(value))
    if key == "order":
        if value not in _ORDERS:
            raise _mistake(word, f"the orders are {listed(_ORDERS)}")
        return part._replace(by_columns=_ORDERS[value][0], reverse=_ORDERS[value][1])
    if len(part.filters) == _MAX_FILTERS:
        raise _mistake(word, f"give an area at most {_MAX_FILTERS} filters")
    name, _, mark = map(_unescape, value.partition(":"))
    if name.startswith("@") and name not in MARK_FILTERS and (mark or name not in DIGIT_FILTERS):
        raise _mistake(word, f"give a layer's name, or {listed(MARK_FILTERS + DIGIT_FILTERS, 'or')}")
    return part._replace(filters=(*part.filters, Filter(name, mark, key == "on")))


def _places(value: str) -> tuple[int, ...]:
    places: list[int] = []
    for item in value.split(","):
        match = re.fullmatch(r"(-?[0-9]{1,3})(?:\.\.(-?[0-9]{1,3}))?", item)
        found = range(int(match[1]), int(match[2] or match[1]) + 1) if match else ()
        if not found or 0 in found or len(places) + len(found) > _MAX_PLACES:
            raise _mistake(f"take={value}", "write places as in take=1..5, take=-3..-1 or take=2,4")
        places += found
    return tuple(places)


def _finished(parts: list[Part], options: dict[str, str]) -> Plan:
    join, separator, by, write, signed, twice = (options.get(key, "") for key in _PLAN_KEYS)
    writing: Writing | None = next((way for way in get_args(Writing) if way == write), None)
    if writing is None:
        raise _mistake(f"write={write}", f"the ways are {listed(get_args(Writing)[1:])}")
    signs = re.fullmatch(r"([^@:]+|@empty):(\S)(\S?)", signed)
    if signed and (write or not signs):
        raise _mistake(f"signs={signed}", "give a layer and two signs, as in signs=shading:SU, and no write=")
    if twice and (signed or twice.startswith("@") or write in TALLIES):
        raise _mistake(f"twice={twice}", "give a layer, as in twice=doublers, and no signs or counts")
    if Area("message") in (part.area for part in parts) and (parts != [Part(Area("message"))] or options):
        raise _mistake("message", "it stands alone")
    if write in TALLIES and separator:
        raise _mistake(f"sep={separator}", "counts are parted by join=")
    if bool(separator) != bool(by) or (by.isdecimal() and (len(by) > 3 or not int(by))):
        raise _mistake(f"sep={separator} by={by}", "give both, as in sep=/ by=regions or sep=, by=digits")
    if parts[0].lead:
        raise _mistake(f"lead={parts[0].lead}", "it goes between two parts, so give it to the second")
    parts[1:] = [part._replace(lead=part.lead or join) for part in parts[1:]]
    return Plan(
        tuple(parts),
        separator,
        1 if by == "digits" else int(by) if by.isdecimal() else by,
        writing,
        Signs(*signs.groups()) if signs else None,
        twice,
    )


def _escape(text: str, reserved: str = "") -> str:
    return "".join(f"%{ord(char):02X}" if char in " %" + reserved else char for char in text)


def _unescape(text: str) -> str:
    return re.sub("%([2-6][0-9A-Fa-f]|7[0-9A-Ea-e])", lambda match: chr(int(match[1], 16)), text)


def _mistake(word: str, advice: str) -> InstructionError:
    return InstructionError(f"{quoted(word)} does not fit the exact notation; {advice}")
