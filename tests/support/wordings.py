"""The sentences of wordings.txt and near_misses.txt, and the scenes that they are read in."""

import re
from pathlib import Path

from prose_scenes import arrow, cage, circles, dot, fills, letter, line, mark, outside, read, thermo

FOLDER = Path(__file__).parents[1] / "converter/reading/grammar"
BENT = "r1c2 r1c3 r1c4 r1c5 r2c5"
RISING = " ".join(f"r{10 - n}c{n}" for n in range(1, 10))
FALLING = " ".join(f"r{n}c{n}" for n in range(1, 10))
COLOURS = re.compile(r"\b(red|green|blue|purple|pink|violet|orange|teal|peach|lavender|yellow|gold|grey)\b")


def windows(colour):
    cells = [f"r{top + r}c{left + c}" for top in (2, 6) for left in (2, 6) for r in range(3) for c in range(3)]
    return fills(" ".join(cells), colour)


# What can be drawn, in the colour that the sentence names.
DRAWN = {
    "cage": lambda colour: [cage("r1c1 r1c2 r2c1", "12")],
    "small-cage": lambda colour: [cage("r1c1 r1c2 r2c1", "3")],
    "bare-cages": lambda colour: [cage("r1c1 r1c2 r2c1"), cage("r5c5 r5c6 r5c7")],
    "arrow": lambda colour: [arrow("r1c1", "r1c2 r1c3")],
    "pill": lambda colour: [arrow("r1c1 r1c2", "r2c3 r2c4 r2c5")],
    "thermo": lambda colour: [thermo("r1c3 r1c2 r1c1", colour)],
    "line": lambda colour: [line(BENT, colour)],
    "lines": lambda colour: [line(BENT, colour), line("r5c2 r5c3 r5c4", colour)],
    "circled-line": lambda colour: [line(BENT, colour), *circles("r1c2 r2c5", "white", hollow=True)],
    "white": lambda colour: [dot("r1c1 r1c2", "white")],
    "black": lambda colour: [dot("r2c1 r2c2", "black")],
    "numbered-dot": lambda colour: [dot("r2c1 r2c2", "black", "3")],
    "x": lambda colour: [letter("r3c1 r3c2", "X")],
    "v": lambda colour: [letter("r4c1 r4c2", "V")],
    "numerals": lambda colour: [letter("r3c1 r3c2", "VI"), letter("r4c1 r4c2", "XI")],
    "chevron": lambda colour: [mark("chevron", "r1c1 r1c2")],
    "circle": lambda colour: circles("r5c5", colour),
    "circles": lambda colour: circles("r5c5 r7c2", colour),
    "square": lambda colour: [mark("square", "r6c6", colour)],
    "diamonds": lambda colour: [mark("diamond", name, colour) for name in ("r5c5", "r7c2")],
    "quad": lambda colour: [mark("corner", "r1c1 r1c2 r2c1 r2c2", "white", text="2 8")],
    "shaded": lambda colour: fills("r5c5", colour),
    "areas": lambda colour: fills("r1c1 r1c2 r5c5 r5c6", colour),
    "windows": windows,
    "rising": lambda colour: [line(RISING, colour, "diagonal")],
    "falling": lambda colour: [line(FALLING, colour, "diagonal")],
    "clue": lambda colour: [outside("r1c1", "down", "5")],
    "slanted-clue": lambda colour: [outside("r7c1", "down-right", "12")],
}


def ledger_of(text, drawn):
    """A name such as `6x6` among the drawn ones sets the size, and `no-boxes` leaves the boxes out."""
    colour = next(iter(COLOURS.findall(text.lower())), "grey")
    size = next((int(name[0]) for name in drawn if name[0].isdigit()), 9)
    marks = [each for name in drawn if name in DRAWN for each in DRAWN[name](colour)]
    return read(text, *marks, size=size, boxes="no-boxes" not in drawn)


def wordings(name):
    """Each sentence, with what is drawn for it and what it must give."""
    for text in (FOLDER / name).read_text(encoding="utf-8").splitlines():
        if text.startswith("["):
            drawn, expected = text.strip("[]").split(), []
        elif text.startswith("= "):
            expected.append(text[2:])
        elif text and not text.startswith("#"):
            yield text, drawn, expected
