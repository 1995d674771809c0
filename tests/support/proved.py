"""Puzzles for the proof's tests, and a plug-in that tells what the solver does."""

import json

from loaded import NORMAL, NOVEL, load, small

OPEN = "12.4/34.2/2143/4321"
"""Givens with one solution."""
TWOFOLD = ".2.4/.4.2/2143/4321"
"""Givens with two solutions: SOLVED has 1 in r1c1, and TWIN has 3."""
TWIN = "3214/1432/2143/4321"
PLUGIN = """
import pathlib
from padcheck.extend import Kind, Rule, Ruleset

def note(word):
    with pathlib.Path(__file__).with_suffix(".log").open("a") as log:
        print(word, file=log)

def pigeons(model, constraint):
    note("encoded")
    # Each pair is stated apart, so the solver cannot count, and needs ages to see that there are too few holes.
    birds = [model.variable(range(14)) for _ in range(15)]
    for place, bird in enumerate(birds):
        for other in birds[:place]:
            for hole in range(14):
                model.require(-bird.eq(hole), -other.eq(hole))

RULES = (
    Rule(Kind("spy:easy", "global", "It always holds."), lambda *_: (), lambda *_: note("encoded")),
    Rule(Kind("spy:endless", "global", "The solver never finishes."), lambda *_: (), pigeons),
)
RULESET = Ruleset("spy", RULES)
"""


def spy_in(folder):
    path = folder / "spy.py"
    path.write_text(PLUGIN)
    path.with_suffix(".log").touch()
    return path


def encodings(spy):
    return len(spy.with_suffix(".log").read_text().split())


def spied_on(kind="easy", givens=OPEN):
    """A puzzle file with one of the plug-in's rules."""
    document = load(small(givens=givens)).to_json()
    return json.dumps(document | {"constraints": [*document["constraints"], {"kind": f"spy:{kind}"}]})


def total(cells, total):
    return {"kind": "sum_cage", "cells": cells.split(), "sum": total}


def guessing(*guesses, givens=TWOFOLD):
    """A puzzle document with an unread sentence for each guess, which is a list of readings."""
    sentences = [NOVEL.replace("third", f"{number}th") for number in range(4, 4 + len(guesses))]
    document = load(small(" ".join([NORMAL, *sentences]), givens=givens)).to_json()
    assert [item["text"] for item in document["unrecognized"]] == sentences
    entries = [{"sentence": sentence, "readings": each} for sentence, each in zip(sentences, guesses, strict=True)]
    return document | {"guesses": entries}
