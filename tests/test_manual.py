"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from loaded import SOLVED

import padcheck
from padcheck.cli import main

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (PROJECT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/verdicts.md", "docs/solving.md"])
def test_the_examples_of_commands(capsys, monkeypatch, page):
    monkeypatch.chdir(PROJECT)
    examples = blocks(page, "console")
    assert examples
    for example in examples:
        command, shown = example.split("\n", 1)
        assert main(shlex.split(command.removeprefix("$ padcheck"))) == 0
        assert capsys.readouterr().out.startswith(shown.removesuffix("...\n"))


def test_the_python_pages_examples(monkeypatch):
    monkeypatch.chdir(PROJECT)
    result = doctest.testfile(str(PROJECT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_puzzle_formats_example():
    puzzle = padcheck.load(blocks("docs/puzzle-format.md", "json")[0])
    assert padcheck.verify(puzzle, SOLVED).verdict == "correct"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([\w./-]+\.\w+)(?:#[\w-]+)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
