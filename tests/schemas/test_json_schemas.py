import json
from pathlib import Path

import founding
import pytest
from founding import SHIELDS_DIGITS, TIME_WAR_ANSWER, TIME_WAR_CODE, link, shields, time_war
from jsonschema import Draft202012Validator
from loaded import CAGES, NOVEL, run, small
from proved import guessing, total

from padcheck.schemas.puzzle.json_schema import puzzle_schema

PROJECT = Path(__file__).parents[2]


def validator(name):
    schema = json.loads((PROJECT / "schemas" / f"{name}.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_generated_files_are_current():
    assert validator("puzzle").schema == puzzle_schema(), "run `make generated`"
    for path, text in founding.files().items():
        assert (PROJECT / path).read_text(encoding="utf-8") == text, "run `make generated`"


@pytest.mark.parametrize(
    ("schema", "command", "drawing", "args"),
    [
        ("puzzle", "convert", time_war(), []),
        ("puzzle", "convert", small(f"{CAGES} {NOVEL}", cage=3), []),
        ("report", "verify", time_war(), [TIME_WAR_ANSWER, "--code", TIME_WAR_CODE]),
        ("report", "verify", shields(), [SHIELDS_DIGITS]),
        ("report", "verify", small(f"{CAGES} {NOVEL}", cage=4), ["12../1.../..../...."]),
        ("code", "code", time_war(), [TIME_WAR_CODE, "--expect", "1"]),
        ("explain", "explain", small(f"{CAGES} {NOVEL}", cage=3), []),
        ("explain", "explain", time_war(), []),
        ("solve", "solve", small(), []),
        ("count", "count", small(), ["--limit", "5"]),
        ("brief", "brief", small(NOVEL), []),
        ("draft", "draft", small(NOVEL), ["--rounds", "0"]),
        ("lint", "lint", small(givens="1234/3412/2143/...."), ["--code", "Row 4"]),
    ],
)
def test_each_commands_json_fits_its_schema(capsys, schema, command, drawing, args):
    _, out, _ = run(capsys, command, link(drawing), *args, "--json")
    assert list(validator(schema).iter_errors(json.loads(out))) == []


@pytest.mark.parametrize(
    ("schema", "command"),
    [("puzzle", ["convert"]), ("explain", ["explain"]), ("solve", ["solve", "--partial"]), ("lint", ["lint"])],
)
def test_so_it_does_with_guesses_and_words_passed_over(capsys, schema, command):
    document = guessing([[total("r1c1", 1)], []]) | {"passed_over": [{"words": "Hi", "sentence": "Hi!"}]}
    _, out, _ = run(capsys, *command, json.dumps(document), "--json")
    assert list(validator(schema).iter_errors(json.loads(out))) == []


def test_the_published_schema_checks_each_kinds_parameters():
    document = {"schema_version": 1, "rows": 4, "cols": 4, "constraints": [{"kind": "killer_cage", "cells": ["r1c1"]}]}
    assert [error.message for error in validator("puzzle").iter_errors(document)] == ["'sum' is a required property"]
