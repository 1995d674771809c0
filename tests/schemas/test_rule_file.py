import pytest

from padcheck.converter.reading.grammar import parse
from padcheck.converter.reading.grammar.names import NameEntry
from padcheck.plugin_checks import faults_of
from padcheck.schemas.errors import SystemFault
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.rule_file import RuleFile
from padcheck.schemas.rules.ruleset import Rule, Ruleset
from padcheck.verifier.script import catalogue


def test_the_built_in_kinds_would_pass_in_a_plug_in():
    rules = tuple(Rule(kind, lambda grid, clue: ()) for kind in CATALOGUE.values())
    assert list(faults_of(Ruleset("all", rules))) == []


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ("colour: red", "'colour: red' is not known"),
        ("order: sorted", "'order: sorted' is not known"),
        ("flaw: too_long", "too_long"),
        ("parameter: sum | number", "meaning"),
        ("parameter: sum | number | the total | most: 9", "most"),
    ],
)
def test_a_slip_is_named_with_its_file(tmp_path, slip, words):
    (tmp_path / "mine.txt").write_text(f"meaning: Any.\nshape: line\n{slip}\n")
    with pytest.raises(SystemFault, match=f"mine.txt: .*{words}"):
        RuleFile(str(tmp_path / "mine.txt")).kind("mine")


def test_a_file_may_have_the_line_ends_of_windows(tmp_path):
    (tmp_path / "mine.txt").write_bytes(b"meaning: Any\r\n    digits.\r\nshape: line\r\n\r\n[script]\r\npass")
    file = RuleFile(str(tmp_path / "mine.txt"))
    assert (file.kind("mine").meaning, file.script) == ("Any digits.", "pass")


def test_a_script_without_the_function_of_its_kind_is_named_with_its_file(tmp_path, monkeypatch):
    (tmp_path / "mine.txt").write_text("meaning: Any.\nshape: line\n\n[script]\ndef other(cells):\n    pass\n")
    monkeypatch.setattr(catalogue, "RULE_FILES", {"mine": RuleFile(str(tmp_path / "mine.txt"))})
    with pytest.raises(SystemFault, match=r"mine\.txt: .*a function with the file's name, `mine`"):
        catalogue._definition("mine")


def test_a_name_whose_sentence_fits_no_wording_is_named(monkeypatch):
    monkeypatch.setattr(parse, "name_entry", lambda name: NameEntry("LINE", (), "A line sags in the middle"))
    with pytest.raises(SystemFault, match="`name: hammock`, but no wording fits"):
        parse.definition_of("hammock")
