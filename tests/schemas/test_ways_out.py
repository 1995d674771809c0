import ast
import re
from pathlib import Path

import pytest

from padcheck.schemas.messages.text import quoted
from padcheck.schemas.messages.ways_out import CONTROLS, for_the_page, without_advice
from padcheck.spoilers import CODE_UNDER_FOG

ROOT = Path(__file__).parents[2]
FLAG = r"(?<![^\s(])--[a-z]|`padcheck |\blast_grid\b"
# The page starts no server and no model, and prints no listing.
NOT_ON_THE_PAGE = ("padcheck/drafting/chat.py", "padcheck/web/server.py", "schemas/messages/ways_out.py")


def messages_with_flags():
    folders = ("schemas", "converter", "verifier", "padcheck/drafting", "padcheck/rulesets", "padcheck/web")
    for path in [*ROOT.glob("padcheck/*.py"), *(it for folder in folders for it in (ROOT / folder).rglob("*.py"))]:
        if path.relative_to(ROOT).as_posix() not in NOT_ON_THE_PAGE:
            yield from (text for text in texts_in(ast.parse(path.read_text("utf-8"))) if re.search(FLAG, text))


def texts_in(node):
    """Without docstrings and patterns, and with something in the place of each value."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Attribute(ast.Name("re"))):
            return
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(
                part.value if isinstance(part, ast.Constant) else '"x"' if "quoted(" in ast.unparse(part) else "x"
                for part in parts
            )
        case _:
            yield from (text for child in ast.iter_child_nodes(node) for text in texts_in(child))


MESSAGES = sorted({text for text in messages_with_flags() if " " in text.strip()})


def test_the_source_is_searched():
    assert {"--last-grid", "--script", "--offline"} <= set(re.findall(r"--[a-z-]+", " ".join(MESSAGES)))


@pytest.mark.parametrize("message", MESSAGES)
def test_no_message_names_a_flag_on_the_page(message):
    shown = for_the_page(message)
    assert not re.search(FLAG, shown)
    assert shown.startswith(re.split(FLAG + "|;|,", message)[0].removesuffix("run without "))
    assert all(CONTROLS[flag] in shown for flag in CONTROLS if flag in message)
    assert for_the_page(shown) == shown


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        (
            "it is not read; if it is no rule, say so with --ignore-sentence",
            "it is not read; if it is no rule, say so with “It is no rule”",
        ),
        (
            "it needs the network; run without --offline, or give the full link",
            "it needs the network; give the full link",
        ),
        ("the board has regions; --ruleset shields drops them; mend it", "the board has regions; mend it"),
        (CODE_UNDER_FOG, "the code goes by clues under fog, so it waits for the right digits or for “Lift the fog”"),
        ("what lies under fog, which --lift-fog or --reveal shows", "what lies under fog, which “Lift the fog” shows"),
        ("it is in no box; --hint 3 names its cell", "it is in no box; “In which cells?” names its cell"),
        ("r1c1--r1c2 is a well--known pair", "r1c1--r1c2 is a well--known pair"),
    ],
)
def test_a_flag_becomes_a_control_or_goes_with_its_clause(message, shown):
    assert for_the_page(message) == shown


@pytest.mark.parametrize(
    "words", ["Use --script; or --offline.", 'A 5" line; use --script', '" --script "', "`padcheck solve`"]
)
def test_quoted_words_stay_as_they_are(words):
    message = f"the sentence {quoted(words)} was not read; state it with --script"
    assert for_the_page(message) == f"the sentence {quoted(words)} was not read; state it with “Write a script”"


@pytest.mark.parametrize(
    ("reason", "shown"),
    [
        ('it has the word "owl"; state this rule with --script, or with --rules-text', 'it has the word "owl"'),
        ("it is odd; it is long; if it is no rule, say so with --ignore-sentence", "it is odd; it is long"),
        ('it could be followed up to "one; use --script"', 'it could be followed up to "one; use --script"'),
        ("it may lie under fog; --lift-fog shows it", "it may lie under fog; --lift-fog shows it"),
    ],
)
def test_only_the_advice_that_every_sentence_gets_is_left_out(reason, shown):
    assert without_advice(reason) == shown
