"""Records for batch tests, and a plug-in that misbehaves on request."""

import json

from founding import link
from loaded import NORMAL, SOLVED, small

WRONG = "1234/1234/1234/1234"
# The plug-in acts on the first row of an answer, and on the rules of a puzzle.
FATAL, STUCK, FAULTY = (f"{row}/..../..../...." for row in ("1111", "2222", "3333"))
PLUGIN = """
import os, pathlib, time
from padcheck.extend import Kind, Rule, Ruleset

print("loading")
KIND = Kind("moody:rule", "global", "It always holds.")

def note(word):
    with pathlib.Path(__file__).with_suffix(".log").open("a") as log:
        print(word, file=log)

def check(grid, constraint):
    print("checking")
    row = grid.answer.digits[0]
    if row == (1, 1, 1, 1):
        os._exit(9)
    while row == (2, 2, 2, 2):
        time.sleep(0.01)
    if row == (3, 3, 3, 3):
        raise ZeroDivisionError("on purpose")
    return ()

def recognize(ledger):
    note("read")
    for sentence in list(ledger.open_sentences()):
        if "Explode" in sentence.text:
            os._exit(9)
        if "Moody" in sentence.text:
            ledger.claim(sentence, constraints=[ledger.constraint(KIND.name, ())])

RULESET = Ruleset("moody", (Rule(KIND, check),), recognize)
"""


def puzzle(title="Plain", rules=NORMAL, **fields):
    return link(small(rules, title=title, **fields))


PLAIN = puzzle()
MOODY = puzzle(rules=f"{NORMAL} Moody rules apply.")
EXPLOSIVE = puzzle(rules=f"{NORMAL} Explode now.")


def answers(*grids, source=PLAIN):
    return [{"id": f"a{number}", "source": source, "answer": grid} for number, grid in enumerate(grids, 1)]


def mixed():
    return [*answers(SOLVED, WRONG, "12"), {"source": PLAIN}, *answers(SOLVED, source=puzzle("Other"))]


MIXED_OUTCOMES = ["correct", "incorrect", "answer", "understood", "correct"]


def jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def outcomes(lines):
    """An error counts as its stage."""
    return [line["error"]["stage"] if line["error"] else line["outcome"] for line in lines]


def plugin_in(folder):
    path = folder / "moody.py"
    path.write_text(PLUGIN)
    return path


def readings(plugin):
    return len(plugin.with_suffix(".log").read_text().split())
