"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
from drawn import line
from loaded import NORMAL, SOLVED, load, small

import padcheck
from padcheck.cli import main
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.script.attributes import ATTRIBUTES
from padcheck.verifier.script.names import NAMES

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (PROJECT / page).read_text(encoding="utf-8"), re.DOTALL)


def exit_code_of(output):
    return {"incorrect": 1, "incomplete": 3, "unknown": 4}.get(output.partition(":")[0], 0)


@pytest.mark.parametrize(
    "page",
    ["README.md", "docs/verdicts.md", "docs/solving.md", "docs/scripts.md", "docs/rulesets.md", "docs/drafting.md"],
)
def test_the_examples_of_commands(capsys, monkeypatch, tmp_path, page):
    """Three dots at the end of a line stand for anything."""
    shutil.copytree(PROJECT / "fixtures", tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    examples = "".join(blocks(page, "console")).split("$ padcheck")[1:]
    assert examples
    for example in examples:
        command, shown = example.split("\n", 1)
        assert main(shlex.split(command)) == exit_code_of(shown)
        output = capsys.readouterr().out
        assert re.match(".*".join(map(re.escape, shown.split("...\n"))), output, re.DOTALL), output


def test_the_scripts_page_shows_its_fixture():
    assert blocks("docs/scripts.md", "python")[0] == (PROJECT / "fixtures/nests.rules").read_text(encoding="utf-8")


def test_the_scripts_page_has_every_built_in_name():
    """The kinds of the catalogue have a page of their own."""
    page = (PROJECT / "docs/scripts.md").read_text(encoding="utf-8").partition("## The language")[2]
    code = " ".join(f"`{span}`" for span in re.findall(r"`([^`]+)`", re.sub(r"(?s)```.*?```", "", page)))
    assert NAMES - CATALOGUE.keys() - set(re.findall(r"(?:`|= )(\w+)[`(]", code)) == set()
    assert ATTRIBUTES - set(re.findall(r"\.(\w+)", code)) == set()


def test_the_script_and_the_plug_in_that_add_a_rule_agree(tmp_path):
    [script], [plugin, definition] = (blocks("docs/adding-a-rule.md", language) for language in ("py", "python"))
    (tmp_path / "squares.py").write_text(plugin, encoding="utf-8")
    drawing = small(f"{NORMAL} Digits on a brown line multiply to a square number.")
    drawing["lines"] = [line("r1c2 r2c3 r3c3", "#8b5a2b")]
    puzzles = load(drawing, script=script), load(drawing, plugins=[tmp_path / "squares.py"])
    first, second = map(padcheck.count, puzzles)
    assert first.status == second.status == "multiple"
    assert 0 < first.solutions == second.solutions < 288
    assert definition in (PROJECT / "verifier/rules/shared.rules").read_text(encoding="utf-8")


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
