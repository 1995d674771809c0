"""Changes that keep an input's structure. Flipped bytes alone seldom get past the first line of a parser."""

import json
import keyword
import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

ODD_TEXTS = (
    *("", " ", "\n", "\r\n", "\t", "\0", "\x1b[2J", "\x85", "\u2028", "\u202e", "\ud83d", "\ufeff", "\uffff", "😀"),
    *(
        "²",
        "٣",
        "３",
        "½",
        "①",
        "İ",
        "ß",
        "ﬁ",
        "x",
        "X",
        "V",
        "A",
        ".",
        "?",
        "-",
        ",",
        ":",
        "/",
        "%",
        "%2",
        "#",
        "<",
        ">",
    ),
    *("0", "00", "-1", "1.5", "1e9", "26", "100", "9" * 20, "9" * 5000, "nan", "inf", "{}", "{0}", "\\", '"', "]]>"),
    *("r0c0", "r1c1", "R1C1", "R0C3", "r7c7", "r99c99", "r1c1-r3c3", "#fff", "#12345", "rgb(", "rgba(1e9,nan,0,2)"),
)
_ODD_NUMBERS = (
    0,
    1,
    2,
    3,
    5,
    9,
    10,
    25,
    26,
    36,
    99,
    100,
    199,
    -1,
    -199,
    0.5,
    1e-9,
    1e-320,
    10**9,
    10**15,
    10**400,
    1e308,
)
_ODD_VALUES = (None, True, False, float("nan"), float("inf"), [], [[]], [None], [[0, 0]], {}, [{}], {"": {}})
_STEPS = (-1, 1, -0.5, 0.5, -0.25, 0.25, 0.01, -2, 2, 6)
_CELL = re.compile(r"([rR])\d+([cC])\d+")
_PIECE = re.compile(r"\w+|\W")
_TOKEN = re.compile(r"""\w+|'[^'\n]*'|"[^"\n]*"|[-+*/%<>=!&|^]+|\W""")
_SIGNS = ("+", "-", "*", "//", "%", "**", "&", "|", "^", "<", ">=", "==", "!=", " in ", " is ", " and ", " or ")
_ODD_OPERANDS = (
    *(
        "None",
        "True",
        "0",
        "-1",
        "99",
        "10**99",
        "''",
        "'a'",
        "'\\x1b[2J'",
        "'\\ud83d'",
        "[]",
        "()",
        "{}",
        "set()",
        "[[]]",
    ),
    *("[None]", "{1: 2}", "{r1c1}", "r1c1", "r1c1.digit", "(r1c1 > 2)", "(r1c2 - 2)", "cells", "rows", "abs", "*cells"),
    *(
        "(lambda *x: x)",
        "(c for c in cells)",
        "[c for c in rows[0] if c > 2]",
        "f'{r1c1.digit}'",
        "shading()",
        "path()",
    ),
    *(
        "division()",
        "marks()",
        "marks()[0]",
        "(r1c1 if r2c2 > 2 else None)",
        "([] if r2c2 > 2 else 'a')",
        "unknown([0, 9])",
    ),
)

Place = tuple[Any, Any]
"""A list or object, and an index or key in it."""


def mutate_pieces(text: str, random: Random, pieces: Sequence[str], seeds: Sequence[str]) -> str:
    """Put in, take out, repeat or replace words and signs, or splice in a stretch of a seed."""
    parts = _PIECE.findall(text)
    for _ in range(random.choice((1, 1, 2, 3))):
        start = random.randint(0, len(parts))
        end = start + random.choice((0, 1, 1, 1, 2, 4, 12))
        other = _PIECE.findall(random.choice(seeds))
        place = random.randint(0, len(other))
        parts[start:end] = random.choice(
            (
                [],
                [random.choice(pieces)],
                [random.choice(pieces)],
                [random.choice(ODD_TEXTS)],
                [str(random.randrange(12))],
                parts[start:end] * random.choice((2, 3, 20)),
                other[place : place + random.choice((3, 10, 100))],
            )
        )
    return "".join(parts)


def mutate_words(text: str, random: Random, groups: Sequence[Sequence[str]], seeds: Sequence[str]) -> str:
    """Change a text by words of a vocabulary, which has one group for each meaning."""
    words = text.split(" ")
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        place = random.randrange(len(words))
        other = random.choice(seeds).split(" ")
        cut = random.randrange(len(other))
        known = random.choice(random.choice(groups))
        match random.randrange(8):
            case 0:
                words.insert(place, known)
            case 1:
                words[place] = known
            case 2 if len(words) > 1:
                del words[place]
            case 3:
                words[place:] = other[cut:]
            case 4:
                words[place : place + 1] = other[cut : cut + random.randint(1, 4)]
            case 5:
                words += other
            case 6:
                words[place] = random.choice(ODD_TEXTS)
            case _:
                numbers = [index for index, word in enumerate(words) if re.search(r"\d", word)] or [place]
                place = random.choice(numbers)
                words[place] = re.sub(r"\d+", lambda _: str(random.choice(_ODD_NUMBERS)), words[place])
    return " ".join(words)


def mutate_tokens(
    text: str, random: Random, names: Sequence[str], attributes: Sequence[str], seeds: Sequence[str]
) -> str:
    """Change a script so that it mostly still parses: a name for a name or a value, a sign for a sign."""
    if random.random() < 0.1:
        return mutate_pieces(text, random, [*keyword.kwlist, *"()[]{},:*=."], seeds)
    if random.random() < 0.1:
        text += "\n" + random.choice(seeds)
    tokens = _TOKEN.findall(text)
    places = [
        place for place, token in enumerate(tokens) if token.strip("()[]{},:.= \n") and not keyword.iskeyword(token)
    ]
    for place in random.sample(places, min(len(places), random.choice((1, 1, 2)))):
        token = tokens[place]
        if tokens[place - 1] == ".":
            options = attributes
        elif token[0] in "-+*/%<>=!&|^":
            options = _SIGNS
        elif tokens[place + 1 : place + 2] == ["("]:
            options = names
        else:
            odd = random.choice(_ODD_OPERANDS)
            wrapped = [f"{random.choice(names)}({token}, {odd})", f"{random.choice(names)}({token})", f"{token}[{odd}]"]
            options = random.choice((_ODD_OPERANDS, _ODD_OPERANDS, wrapped, [tokens[other] for other in places]))
        tokens[place] = random.choice(options)
    return "".join(tokens)


def mutate_json(text: str, random: Random, seeds: Sequence[str], keys: Sequence[str] = ()) -> str:
    """Change values, types and numbers, and graft on parts of a seed. `keys` may be added to any object."""
    try:
        holder = [json.loads(text)]
    except ValueError:
        return random.choice(seeds)
    donors = _places_by_route([json.loads(random.choice(seeds))])
    for _ in range(random.choice((1, 1, 2, 3, 5))):
        # By route first, or the many cells of the grid would get nearly every change.
        route, places = random.choice(list(_places_by_route(holder).items()))
        parent, key = random.choice(places)
        donor, donor_key = random.choice(donors.get(route) or random.choice(list(donors.values())))
        graft = json.loads(json.dumps(donor[donor_key]))
        choice = random.randrange(12)
        if choice == 0 and parent is not holder:
            del parent[key]
        elif choice == 1 and parent is not holder:
            parent[key] = _odd_value(random)
        else:
            parent[key] = _changed(parent[key], graft, random, keys)
    return json.dumps(holder[0])


def _odd_value(random: Random) -> Any:
    return json.loads(json.dumps(random.choice(random.choice((ODD_TEXTS, _ODD_NUMBERS, _ODD_VALUES)))))


def _changed(value: Any, graft: Any, random: Random, keys: Sequence[str]) -> Any:
    """Another value of the same type."""
    if isinstance(value, dict):
        if keys and random.random() < 0.5:
            return value | {random.choice(keys): _odd_value(random)}
        return value | dict([random.choice(list(graft.items()))]) if graft and isinstance(graft, dict) else value
    if isinstance(value, list):
        more = graft if isinstance(graft, list) else [graft]
        cut = random.randint(0, len(value))
        changes = (value[:cut], value[cut:], value[::-1], value + value[:1], value * 2, value + more[-1:], value + more)
        return json.loads(json.dumps(random.choice(changes)))
    if isinstance(value, str):
        if _CELL.match(value) and random.random() < 0.8:
            return _CELL.sub(rf"\g<1>{random.randrange(8)}\g<2>{random.randrange(8)}", value, count=1)
        odd = random.choice(ODD_TEXTS)
        return random.choice((odd, value + odd, graft, mutate_pieces(value, random, ODD_TEXTS, [str(graft)])))
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float) and abs(value) < 1e6 and random.random() < 0.5:
        return value + random.choice(_STEPS if isinstance(value, float) else (-1, 1, 2))
    return random.choice(_ODD_NUMBERS)


def _places_by_route(holder: list[Any]) -> dict[str, list[Place]]:
    """Every place in a document, grouped by its path without the list indices."""
    routes: dict[str, list[Place]] = {}
    for route, place in _places(holder, ""):
        routes.setdefault(route, []).append(place)
    return routes


def _places(parent: Any, route: str) -> Iterator[tuple[str, Place]]:
    for key, value in parent.items() if isinstance(parent, dict) else enumerate(parent):
        onward = f"{route}/{key if isinstance(key, str) else ''}"
        yield onward, (parent, key)
        if isinstance(value, dict | list):
            yield from _places(value, onward)
