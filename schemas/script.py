"""A puzzle's rule script, with the marks among which its selectors choose."""

from functools import cached_property

from padcheck.schemas.kind import Kind, Param
from padcheck.schemas.picture import Mark
from padcheck.schemas.record import Record

SCRIPT = Kind(
    "script",
    "global",
    "The asserts hold in the block of the puzzle's script that starts on this line.",
    (Param("line", "number", "where the block starts", least=1), Param("sentence", "text", "its rule", optional=True)),
)


class Script(Record):
    """The marks are kept with the text, so that a stored script means the same however pictures are read later."""

    text: str
    marks: tuple[Mark, ...] = ()

    @cached_property
    def _content(self) -> tuple[object, ...]:
        return self.text, *(tuple(vars(mark).values()) for mark in self.marks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Script) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self.text)
