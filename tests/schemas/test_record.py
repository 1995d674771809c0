import copy
import inspect
import pickle
import pydoc

import pytest

from padcheck.schemas.record import Record, fresh, replace


class Clue(Record):
    kind: str
    total: int = 0


class Twin(Record):
    kind: str
    total: int = 0


class Note(Record, frozen=False, eq=False):
    words: list[str] = fresh(list)


class Sheet(Record, kw_only=True, uncompared=("owner",)):
    title: str = ""
    size: int
    owner: str


def test_fields_are_given_by_place_or_by_name():
    assert Clue("cage", 7) == Clue(total=7, kind="cage")
    assert repr(Clue("cage")) == "Clue(kind='cage', total=0)"


@pytest.mark.parametrize(
    "make",
    [
        lambda: Clue(),
        lambda: Clue("cage", 7, 8),
        lambda: Clue("cage", kind="line"),
        lambda: Clue(colour="red"),
        lambda: Clue("cage", colour="red"),
        lambda: Sheet("title", 9, "me"),
        lambda: replace(Clue("cage"), colour="red"),
    ],
)
def test_wrong_fields_are_refused(make):
    with pytest.raises(TypeError, match="__init__"):
        make()


def test_records_are_equal_by_class_and_fields():
    assert len({Clue("cage", 7), Clue("cage", 7), Clue("cage", 8), Twin("cage", 7), ("cage", 7)}) == 4
    assert len({Sheet(size=9, owner="me"), Sheet(size=9, owner="you"), Sheet(size=6, owner="me")}) == 2


def test_a_record_is_frozen_and_replace_makes_another():
    clue = Clue("cage", 7)
    with pytest.raises(AttributeError):
        clue.total = 8
    with pytest.raises(AttributeError):
        del clue.total
    assert (replace(clue, total=8), clue) == (Clue("cage", 8), Clue("cage", 7))


def test_a_mutable_record_has_its_own_defaults_and_equals_only_itself():
    first, second = Note(), Note()
    assert len({first, second, first}) == 2
    first.words.append("fog")
    assert second.words == []
    second.words = ["lamp"]
    assert (first.words, second.words, Note(["arrow"]).words) == (["fog"], ["lamp"], ["arrow"])


def test_a_record_survives_pickling_and_copying():
    clue = Clue("cage", 7)
    assert pickle.loads(pickle.dumps(clue)) == copy.deepcopy(clue) == clue


def test_help_shows_the_fields():
    assert str(inspect.signature(Clue)) == "(kind, total=0)"
    assert str(inspect.signature(Sheet)) == "(*, title='', size, owner)"
    assert "Note(words=list())" in pydoc.plaintext.document(Note)
