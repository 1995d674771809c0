"""The walkthrough, followed in a copy of the project: its files are saved, and its commands are run."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
PAGE = (PROJECT / "docs/adding-a-rule.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"(?:Save this as\s`([^`]+)`:\n\n)?```([\w-]+)\n(.*?)```", re.DOTALL)


def python(folder, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    return subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True)


def copy_project(folder):
    for part in ("padcheck", "schemas", "converter", "verifier", "fixtures", "docs", "tests"):
        shutil.copytree(PROJECT / part, folder / part, symlinks=True)
    shutil.copy(PROJECT / "pyproject.toml", folder)
    return folder


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    """The copy as the page leaves it, and each command with what the page shows and what it printed."""
    folder, commands = copy_project(tmp_path_factory.mktemp("project")), []
    for name, language, text in BLOCK.findall(PAGE):
        if name:
            (folder / name).write_text(text, encoding="utf-8")
        for example in re.split(r"(?m)^\$ ", text)[1:] if language == "shell-session" else ():
            command, _, shown = example.partition("\n")
            done = python(folder, "-m", *shlex.split(command), "--offline")
            commands.append((command, shown, done.stdout + done.stderr))
    return folder, commands


def matches(shown, text):
    """Three dots at the end of a line stand for anything."""
    return re.fullmatch(".*".join(map(re.escape, shown.split("...\n"))), text, re.DOTALL)


def test_each_command_prints_what_the_page_shows(followed):
    assert len(followed[1]) == PAGE.count("\n$ ")
    for command, shown, printed in followed[1]:
        assert matches(shown, printed), f"{command}\n{printed}"


def test_the_new_rule_is_known_by_its_name(followed):
    (followed[0] / "named.txt").write_text("Normal sudoku rules apply. Brown lines are zigzags.")
    done = python(
        followed[0], "-m", "padcheck", "solve", "fixtures/zigzag.link", "--rules-text", "named.txt", "--offline"
    )
    assert done.stdout.startswith("unique"), done.stdout + done.stderr


def test_its_examples_are_all_that_the_tests_of_rules_need(followed):
    folder = followed[0]
    examples = folder / "tests/verifier/rules/examples.json"
    examples.write_text(json.dumps([*json.loads(examples.read_bytes()), json.loads(BLOCK.findall(PAGE)[-1][2])]))
    assert python(folder, "docs/generate_rules.py").returncode == 0
    assert "lines/zigzag.txt" in (folder / "docs/rules.md").read_text(encoding="utf-8")
    done = python(folder, "-m", "pytest", "tests/verifier/rules", "-v", "-k", "zigzag or every_kind_has")
    assert done.returncode == 0, done.stdout
    assert "test_check_and_encode_accept_the_same_grids[zigzag] PASSED" in done.stdout


def test_a_rule_of_each_shape_is_read_back_from_its_own_drawing_and_sentence(tmp_path):
    number = "parameter: n | number | the clue\n"
    rules = {
        "alpha": ("global", number + "sentence: Alpha {n}.", "", {"n": 7}),
        "bravo": ("cell", "drawing: fills | colour: #FF0000\nsentence: Digits in {colour} cells bravo.", "FILL", {}),
        "delta": ("edge", "drawing: dot | size: 0.3\nsentence: Dots delta.", "DOT", {}),
        "gamma": ("cage", number + "drawing: cage\nsentence: Cages gamma.", "CAGE", {"n": 5}),
        "kappa": ("line", number + "drawing: line\nsentence: Lines kappa {n}.", "LINE", {"n": 3}),
    }
    folder, clues = copy_project(tmp_path), []
    for row, (name, (shape, fields, noun, params)) in enumerate(rules.items(), 1):
        wording = f"{noun}\n  members / {name.upper()} NUMBER?" if noun else "\n  ALPHA NUMBER"
        text = f"meaning: Any.\nshape: {shape}\n{fields}\nwords: {name.upper()}: {name}\n[wordings]\n:{name} {wording}"
        (folder / f"schemas/rules/catalogue/composed/{name}.txt").write_text(text)
        clues.append({"kind": name, **({"cells": [f"r{row}c1", f"r{row}c2"]} if noun else {}), **params})
    document = json.dumps({"schema_version": 1, "rows": 6, "cols": 6, "constraints": clues})
    link = python(folder, "-m", "padcheck", "convert", document, "--to", "sudokupad", "--offline").stdout
    # A link may carry the whole puzzle. With another text, its picture is read afresh.
    (folder / "text").write_text("Alpha 7. Digits in red cells bravo. Dots delta. Cages gamma. Lines kappa 3.")
    back = python(folder, "-m", "padcheck", "convert", link, "--rules-text", "text", "--offline")
    assert [clue for clue in json.loads(back.stdout)["constraints"] if clue["kind"] in rules] == clues


def test_the_reference_quotes_real_files():
    (_, _, rule), (_, _, shared) = BLOCK.findall((PROJECT / "docs/rule-files.md").read_text(encoding="utf-8"))
    catalogue = PROJECT / "schemas/rules/catalogue"
    assert matches(rule, (catalogue / "outside/x_sum.txt").read_text(encoding="utf-8"))
    assert shared in (catalogue / "shared.rules").read_text(encoding="utf-8")
