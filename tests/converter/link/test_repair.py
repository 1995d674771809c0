import json
import random
import re
from functools import cache
from urllib.parse import quote

import pytest
from native_links import assert_same_puzzle, link_of, native, opened, payload_of

from padcheck.converter.link import lz
from padcheck.schemas.errors import PuzzleError


def puzzles():
    """Titles with ÿ, whose eight one bits make slashes common."""
    rng = random.Random(7)
    for _ in range(2000):
        yield native("".join(rng.choices("ÿ¿?o\uffff\u7fffgw", k=9)), rules=f"Normal rules apply {rng.random()}.")


@cache
def puzzle_with(pattern):
    return next(puzzle for puzzle in puzzles() if re.search(pattern, link_of(puzzle)[25:]))


def wrapped(text, width, separator="\n"):
    return separator.join(text[start : start + width] for start in range(0, len(text), width))


def collapsed(link):
    return re.sub("/+", "/", link)


@pytest.mark.parametrize(
    "paste",
    [
        "Have you tried {0}? It took me an hour.".format,
        "(see {0}), and good luck".format,
        "<{0}>".format,
        "[Pebble]({0})".format,
        "[{0}]({0})".format,
        "**{0}**".format,
        "||`{0}`||".format,
        lambda link: "here: " + link.partition("app/")[2] + " enjoy",
        lambda link: link.removeprefix("https://"),
        lambda link: link.rstrip("="),
        lambda link: link[:25] + quote(link[25:], safe=""),
        lambda link: link[:25] + quote(quote(link[25:], safe="")),
        lambda link: quote(link, safe=""),
        lambda link: quote(quote(link, safe="")),
        lambda link: f"https://example.org/url?q={quote(link, safe='')}&sa=D",
        lambda link: link.replace("/scl", "/?a=1&amp;puzzleid=scl"),
        lambda link: wrapped(link, 40, "\u200b"),
    ],
)
def test_a_whole_link_is_found_however_it_is_pasted(paste):
    puzzle = puzzle_with(r"\+.*=")
    draft = opened(paste(link_of(puzzle)))
    assert_same_puzzle(draft, puzzle)
    assert draft.warnings == []


@pytest.mark.parametrize(
    ("damage", "repair"),
    [
        (lambda link: wrapped(link, 72), "joined its lines"),
        (lambda link: wrapped(link, 11, "\r\n"), "joined its lines"),
        (lambda link: wrapped(link, 24), "joined its lines"),
        (lambda link: wrapped(link[22:], 50), "joined its lines"),
        (lambda link: wrapped(link[:25] + quote(link[25:], safe=""), 31), "joined its lines"),
        (lambda link: "Hello,\n\n> " + wrapped(link, 60, "\n> ") + "\n\nbye for now", "joined its lines"),
        (lambda link: wrapped(link, 60, " "), "removed spaces"),
        (lambda link: link.replace("+", " "), "turned spaces back into +"),
        (lambda link: link.replace("+", "%20"), "turned spaces back into +"),
        (lambda link: link.replace("+", "\n", 1), "turned spaces back into +"),
        (collapsed, "restored a collapsed //"),
        (lambda link: wrapped(collapsed(link).replace("+", " "), 80), "+ and restored a collapsed //"),
    ],
)
def test_damage_is_repaired_and_reported(damage, repair):
    puzzle = puzzle_with(r"\+.*[^/]//[^/]")
    draft = opened(damage(link_of(puzzle)))
    assert_same_puzzle(draft, puzzle)
    assert len(draft.warnings) == 1
    assert repair in draft.warnings[0]


def test_a_run_of_three_slashes_is_restored():
    puzzle = puzzle_with("[^/]///[^/]")
    assert_same_puzzle(opened(collapsed(link_of(puzzle))), puzzle)


def test_the_padding_betrays_a_collapsed_slash_that_still_decodes():
    title = "qgwgg7¿k?gÿ?o7"
    damaged = collapsed(payload_of({"cells": [[{"value": 1}]], "metadata": {"title": title}}))
    assert json.loads(lz.decompress(damaged))["metadata"]["title"] != title
    assert opened("scl" + damaged).title == title


@pytest.mark.parametrize("paste", ["{}", "{}...", "{}%2", "try {} and tell me what you think", "<{}>"])
@pytest.mark.parametrize("length", [34, 120, -8])
def test_a_cut_off_link_is_called_that(paste, length):
    with pytest.raises(PuzzleError, match="cut off before its end"):
        opened(paste.format(link_of(native())[:length]))


def test_other_damage_is_refused():
    link = link_of(native())
    with pytest.raises(PuzzleError, match="damaged"):
        opened(link[:60] + link[71:])
