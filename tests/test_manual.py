"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
from loaded import SOLVED

import padcheck
from padcheck.cli import main
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.script.attributes import ATTRIBUTES
from padcheck.verifier.script.names import NAMES

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
EXIT_CODES = {
    **dict.fromkeys(["incorrect", "multiple", "none", "not fit to publish"], 1),
    "padcheck": 2,
    "incomplete": 3,
    **dict.fromkeys(["unverified", "unknown", "inexact", "cannot tell"], 4),
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (PROJECT / page).read_text(encoding="utf-8"), re.DOTALL)


def exit_code_of(output):
    if "\nno code: " in output:
        return 2
    return 1 if "does not match" in output else EXIT_CODES.get(output.partition(":")[0], 0)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name)
def test_the_examples_of_commands(capsys, monkeypatch, tmp_path, page):
    """Three dots at the end of a line stand for anything. `cat` shows a fixture, or a file for the reader to make."""
    shutil.copytree(PROJECT / "fixtures", tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    for example in re.split(r"(?m)^\$ ", "".join(blocks(page, "console")))[1:]:
        command, shown = re.split(r"(?<!\\)\n", example, maxsplit=1)
        program, *arguments = shlex.split(command.replace("\\\n", " "))
        if program == "cat":
            file = Path(*arguments)
            if not file.exists():
                file.write_text(shown, encoding="utf-8")
            output = file.read_text(encoding="utf-8-sig")
        else:
            assert program == "padcheck"
            exit_code = main(arguments)
            output = "".join(capsys.readouterr())
            assert exit_code == exit_code_of(output), output
        assert re.match(".*".join(map(re.escape, shown.split("...\n"))), output, re.DOTALL), output


def test_the_scripts_page_shows_its_fixture():
    assert blocks("docs/scripts.md", "python")[0] == (PROJECT / "fixtures/nests.rules").read_text(encoding="utf-8")


def test_the_scripts_page_has_every_built_in_name():
    """The kinds of the catalogue have a page of their own."""
    page = (PROJECT / "docs/scripts.md").read_text(encoding="utf-8").partition("## The language")[2]
    code = " ".join(f"`{span}`" for span in re.findall(r"`([^`]+)`", re.sub(r"(?s)```.*?```", "", page)))
    assert NAMES - CATALOGUE.keys() - set(re.findall(r"(?:`|= )(\w+)[`(]", code)) == set()
    assert ATTRIBUTES - set(re.findall(r"\.(\w+)", code)) == set()


def test_the_python_pages_examples(monkeypatch):
    monkeypatch.chdir(PROJECT)
    result = doctest.testfile(str(PROJECT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_puzzle_formats_example():
    puzzle = padcheck.load(blocks("docs/puzzle-format.md", "json")[0])
    assert padcheck.verify(puzzle, SOLVED).verdict == "correct"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings], name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_source_files_that_a_page_names_exist(page):
    prose = page.read_text(encoding="utf-8")
    named = re.findall(
        r"(?<!Save this as )`((?:converter|schemas|verifier|padcheck|tests|benchmarks)/[a-z_/.]*)`", prose
    )
    assert [path for path in named if not (PROJECT / path).exists()] == []
