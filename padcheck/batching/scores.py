"""How many records are right for each value of one column, such as each entrant or model."""

import unicodedata
from collections import Counter, deque
from collections.abc import Iterator

from padcheck.batching.records import Record, field_name
from padcheck.batching.results import ERROR, OutputLine
from padcheck.schemas.messages.text import quoted

_GRADES = ("right", "wrong", "undecided")
_LONGEST_NAME = 40


class Scores:
    """Names that differ only in letter case or spaces are one, and are shown as they were first written."""

    def __init__(self, column: str) -> None:
        self._column = column
        self._awaited: deque[tuple[str, bool]] = deque()
        self._names: dict[str, str] = {}
        self._grades: dict[str, Counter[str]] = {}

    def noting(self, records: Iterator[Record]) -> Iterator[Record]:
        """The same records. Their lines must be added in the same order."""
        for record in records:
            name = next((text for column, text in record.own if field_name(column) == self._column), "")
            self._awaited.append((name, record.answer is not None))
            yield record

    def add(self, line: OutputLine) -> None:
        name, has_answer = self._awaited.popleft()
        # An accent may be one character or two, depending on the device that it was typed on.
        key = field_name(unicodedata.normalize("NFKC", name))
        self._names.setdefault(key, _shown(name))
        self._grades.setdefault(key, Counter())[_grade(line, has_answer)] += 1

    def table(self) -> list[str]:
        """The best come first."""
        ranked = sorted(self._grades.items(), key=lambda item: (-item[1]["right"], item[1]["wrong"], item[0]))
        rows: list[tuple[str, ...]] = [(_shown(self._column), *_GRADES)]
        rows += [(self._names[key], *(str(grades[grade]) for grade in _GRADES)) for key, grades in ranked]
        width = max(len(row[0]) for row in rows)
        return [f"{name:{width}}  {right:>6}  {wrong:>6}  {undecided:>9}" for name, right, wrong, undecided in rows]


def _shown(name: str) -> str:
    return quoted(name, _LONGEST_NAME)[1:-1] if name.strip() else "(blank)"


def _grade(line: OutputLine, has_answer: bool) -> str:
    if line.outcome == ERROR:
        return "wrong" if line.stage == "answer" else "undecided"
    if line.outcome in ("matches", "computed") and has_answer:
        # The code was read off the entrant's own grid, which nothing judged.
        return "undecided"
    if line.outcome in ("computed", "not_understood"):
        return "wrong"
    return {0: "right", 4: "undecided"}.get(line.exit_code, "wrong")
