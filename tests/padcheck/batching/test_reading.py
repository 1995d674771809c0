import io
from pathlib import Path

import pytest

from padcheck import PadcheckError
from padcheck.batching import reading
from padcheck.batching.records import Record, record_of

GRID = "1234\n3412\n2143\n4321"
TABLE = f'id,source,answer\nZoë,abc,"{GRID}"\n007,def,\n'
TABLE_RECORDS = [Record("abc", "Zoë", GRID), Record("def", "007")]


def read(data):
    data = data.encode() if isinstance(data, str) else data
    return list(reading.stream_records(io.BufferedReader(io.BytesIO(data))))


@pytest.mark.parametrize(
    "data",
    [
        TABLE,
        *(TABLE.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        *(TABLE.replace("\n", ending) for ending in ("\r\n", "\r")),
        *(TABLE.replace(",", separator) for separator in (";", "\t", "|", ", ")),
        f"```csv\n{TABLE}```\n",
        "sep=;\n" + TABLE.replace(",", ";"),
        "Spring contest,,\n,,\n\n" + TABLE + ",,\n\n",
        TABLE.replace("id,source,answer", '"ID", Source ,ANSWER,Model'),
        TABLE.replace("007", "id,source,answer\n007").rstrip(),
    ],
)
def test_a_table_however_it_was_saved(data):
    assert [record._replace(own=()) for record in read(data)] == TABLE_RECORDS


def test_digits_that_were_protected_from_the_spreadsheet():
    assert [record.expect for record in read('source,expect\na,\'012\nb,"=""034"""\n')] == ["012", "034"]


@pytest.mark.parametrize(
    "data",
    [
        "source,answer\nabc,1.23457E+80",
        "source;answer\nabc;1,23457E+80",
        "source,answer\nabc,123456789456789" + "0" * 66,
        '{"source": "abc", "answer": 1.23457e80}',
    ],
)
def test_a_rounded_grid_names_the_spreadsheet(data):
    (record,) = read(data)
    assert record.flaw.stage == "answer"
    assert "spreadsheet" in str(record.flaw)


def test_a_code_that_was_saved_as_a_decimal():
    assert [record.expect for record in read("source;expect\na;3412.0\nb;3412,00\nc;3,0")] == ["3412", "3412", "3,0"]


def test_fences_and_comments_are_no_records():
    assert read('```json\n// exported today\n{"source": "abc"}\n```') == [Record("abc")]


def test_a_bad_row_spoils_no_other():
    records = read('id,source\n1,"open\n2,b\n3,c,extra\n4,"d" \n5,\n6,f\n')
    assert [record.id for record in records] == [None, "2", "3", "4", "5", "6"]
    flaws = [str(record.flaw)[:26] for record in records if record.flaw]
    assert flaws == ["line 2: a quote is never c", "line 4: the row has more c", "line 6: the record has no "]


def test_a_cell_may_be_longer_than_the_csv_modules_default():
    assert read("source\n" + "x" * 200_000) == [Record("x" * 200_000)]


def test_links():
    assert read('# Mine\n\nabc\n "def",,\n,,\nhttps://sudokupad.app/ghi') == [
        Record("abc"),
        Record("def"),
        Record("https://sudokupad.app/ghi"),
    ]
    assert read("") == []


def test_a_table_without_a_header_is_not_taken_for_links():
    (record,) = read("https://sudokupad.app/abc,1234341221434321\n")
    assert "no header" in str(record.flaw)


def test_json_values_become_text():
    line = '{"Source": "abc", "id": 7, "answer": [[1, 2], [2, null]], "expect": 21265.0, "solution": NaN, "model": 1}'
    assert read(line) == [Record("abc", "7", "[[1, 2], [2, null]]", expect="21265", own=(("model", "1"),))]
    assert read('{"source": "abc", "answer": ' + "123456789" * 9 + "}")[0].answer == "123456789" * 9
    assert read('{"source": "abc", "answer": "", "instruction": ""}') == [Record("abc", answer="")]


@pytest.mark.parametrize(
    "bad",
    ["junk", '{"source": "cut', "[1]", "{}", '{"source": true}', "[" * 100_000, '{"id": ' + "1" * 5000 + "}"],
    ids=lambda bad: bad[:16],
)
def test_a_bad_json_line_spoils_no_other(bad):
    first, good, last = read(f'{bad if len(bad) < 99 else "junk"}\n{{"source": "abc"}}\n{bad}\n')
    assert (str(first.flaw)[:7], good, str(last.flaw)[:7]) == ("line 1:", Record("abc"), "line 3:")


def test_an_overlong_line_is_one_bad_record(monkeypatch):
    monkeypatch.setattr(reading, "MAX_RECORD_LENGTH", 20)
    assert [bool(record.flaw) for record in read(f"abc\n{'x' * 70}\ndef")] == [False, True, False]


def test_a_path_is_no_field():
    assert "must be text" in str(record_of({"source": Path("puzzle.json")}, "record 1").flaw)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("id,link,answer\n1,abc,1234", "no column `source`"),
        ("source,answer,Answer\n", "`answer` twice"),
        ('[\n{"source": "abc"}\n]', "JSON Lines"),
        ('{\n"source": "abc"\n}', "JSON Lines"),
        (b"PK\x03\x04rest", "save it as CSV"),
    ],
)
def test_a_file_that_cannot_be_used(data, cause):
    with pytest.raises(PadcheckError, match=cause):
        read(data)
