import json
import re

import pytest
from chatting import NESTS, RIGHT, WEAK, nests
from drawn import line
from founding import link
from loaded import CAGES, NORMAL, NOVEL, SOLVED, run, small

import padcheck
from padcheck.drafting.brief import reference
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.script.attributes import ATTRIBUTES
from padcheck.verifier.script.names import NAMES
from padcheck.verifier.script.syntax import parse


def brief(capsys, source, *flags):
    exit_code, out, _ = run(capsys, "brief", source, *flags)
    assert exit_code == 0
    return out


def test_it_has_the_board_the_sentences_and_the_marks(capsys, server):
    text = brief(capsys, nests())
    assert "4 rows, 4 columns, digits 1 2 3 4.\nGivens: r1c1=1 r4c2=3.\nThe boxes are the usual ones" in text
    assert f'- "{NORMAL}"\n  read as rows; columns; region (and 3 more)\n- "{NESTS}"\n  TO DO' in text
    assert re.search(r'cages\(\): 3 marks, .*unexplained\n +\[0\] r1c2 r1c3, text "6"', text)
    assert json.loads(brief(capsys, nests(), "--json"))["text"] + "\n" == text
    assert server.requests == []


def test_it_shows_what_was_read_and_odd_regions(capsys):
    drawing = small(f"{CAGES} {NOVEL}", cage=3)
    drawing["regions"] = [[[row, col] for col in range(4)] for row in range(3)] + [[[3, 0], [3, 1]], [[3, 2], [3, 3]]]
    text = brief(capsys, link(drawing))
    assert "read as killer_cage r1c1 r1c2 sum=3" in text
    assert "The box of each cell:\n  1111\n  2222\n  3333\n" in text


def test_it_is_the_same_whatever_solution_and_message_are_stored(capsys):
    """The stored digits even widen the digit set of a puzzle that is not understood."""
    plain = brief(capsys, nests(solution=None))
    assert brief(capsys, nests(msgcorrect="The word is plum")) == plain
    assert brief(capsys, nests(solution=None), "--solution", SOLVED) == plain
    odd = brief(capsys, nests(solution="1789/8917/7198/9371"))
    assert [row for row in odd.split("\n") if row not in plain.split("\n")] == [
        "So far, the setter's solution has digits that are not in play; state the digits with `use_digits`."
    ]


def test_it_lifts_the_fog(capsys):
    drawing = small(NOVEL) | {"foglight": [[0, 0]], "lines": [line("r4c3 r4c4", "#8b5a2b")]}
    assert "[0] r4c3 r4c4" in brief(capsys, link(drawing))


def test_a_puzzles_text_cannot_drive_the_terminal(capsys):
    assert "\x1b" not in brief(capsys, nests(f"{NESTS} \x1b[2J Wipe."))


def test_with_a_script_it_says_what_is_wrong(capsys):
    assert "more than one solution" in brief(capsys, nests(), "--script", WEAK).partition(WEAK)[2]
    assert "a mistake at line 1" in brief(capsys, nests(), "--script", "assert maks(r1c1)")
    assert brief(capsys, nests(), "--script", RIGHT).endswith("This script is proved.\n")


def test_the_reference_names_every_built_in_and_nothing_else():
    words = set(re.findall(r"\w+", reference()))
    assert NAMES - CATALOGUE.keys() - words == set()
    assert ATTRIBUTES - set(re.findall(r"\.(\w+)", reference())) == set()
    assert set(re.findall(r"(?<![.\w])(\w+)\(", reference())) - NAMES == {"rule", "value", "test", "key", "step"}


def test_the_references_example_is_a_script():
    assert parse(reference().split("```")[1].removeprefix("python"), NAMES, ATTRIBUTES).body


@pytest.mark.parametrize(
    "reply",
    [
        f"Sure!\n```python\n{RIGHT}```\nHope that helps.",
        f"Sure!\r\n~~~\r\n{RIGHT.replace(chr(10), chr(13) + chr(10))}~~~\r\n",
        f"```py\n{RIGHT}",
        "1. The script:\n" + "".join(f"   {row}\n" for row in f"```\n{RIGHT}```".split("\n")),
        f"```python\n{WEAK}```\nWait, that is too weak.\n```python\n{RIGHT}```",
        f"```python\n{RIGHT}```\nThe heart is\n```\nassert max(nest)\n```\nRun it:\n```sh\npadcheck solve\n```",
        f"<think>\n```python\n{WEAK}{WEAK}```\n</think>\n{RIGHT}",
        f'note = """\n```\nassert False\n```\n"""\n{RIGHT}',
    ],
)
def test_a_script_is_taken_from_a_reply_as_it_comes(reply):
    assert padcheck.solve(padcheck.load(nests(), script=reply, offline=True)).status == "unique"
