"""SudokuPad's recorded actions, performed again. Sets of canvas cells are bit masks, so undoing one is cheap."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from padcheck.converter.limits import MAX_REPLAY_ACTIONS
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.messages.text import quoted

DIGIT, CORNER, CENTRE, COLOUR, PEN = "B", "C", "D", "E", "K"
"""A tool is known by the letter of its action."""

_CLEAR, _UNDO, _REDO, _SELECT, _DESELECT, _OPEN_GROUP, _CLOSE_GROUP = "FGHIJMN"
_LIGHT = "IJO"
_TOOL_NUMBERS = dict(zip("01234", (DIGIT, CORNER, CENTRE, COLOUR, PEN), strict=True))
_CLEAR_ORDER = (DIGIT, CENTRE, CORNER, COLOUR, PEN)
_OLD_LETTERS = dict(zip("FGHIJKLM", "KFGHIJMN", strict=True))
_SELECTION, _IN_GROUP = "selection", "in group"


class Action(NamedTuple):
    letter: str
    argument: str


class Start(NamedTuple):
    """The canvas before the first action: its size, where digits and marks cannot go, and the setter's own marks."""

    cells: int
    closed: int
    corner_marks: dict[str, int]
    centre_marks: dict[str, int]


_Change = tuple[str, str, int]
"""A tool, one of its marks, and the cells that held it before."""


def read_actions(text: str, version: str) -> Iterator[Action]:
    if text.count("_") > MAX_REPLAY_ACTIONS:
        raise AnswerError(f"the replay has more than {MAX_REPLAY_ACTIONS:,} actions; give the grid as text")
    numbers = tuple(int(number) for number in re.findall("[0-9]{1,6}", version[:30]))
    letters = {"A": _SELECT, **(_OLD_LETTERS if (0, 78, 0) <= numbers <= (0, 81, 2) else {})}
    action = re.compile(r"([A-P])([^A-Z_]*)_-?[0-9.]*")
    place = 0
    while place < len(text):
        match = action.match(text, place)
        if not match:
            raise _damaged(text[place : place + 20])
        yield Action(letters.get(match[1], match[1]), match[2])
        place = match.end()


class Player:
    """`marks[tool][mark]` is the set of cells that hold the mark. The pen's colours are not kept."""

    def __init__(self, start: Start) -> None:
        self.start = start
        self.marks = _blank() | {CORNER: dict(start.corner_marks), CENTRE: dict(start.centre_marks)}
        self._has_starting_marks = bool(start.corner_marks or start.centre_marks)
        self._done: list[tuple[Action, list[_Change]]] = []
        self._undone: list[Action] = []
        self._light_since_undo = 0
        self._steps = 0

    def play(self, action: Action) -> None:
        if action.letter == _UNDO:
            if self._done:
                self._undo()
        elif action.letter == _REDO:
            self._redo()
        elif (changes := self._perform(action)) or action.letter not in (_DESELECT, _CLEAR):
            self._done.append((action, changes))
            if action.letter in _LIGHT and self._undone:
                self._light_since_undo += 1
            else:
                self._undone.clear()
                self._light_since_undo = 0

    def _undo(self) -> None:
        in_group, is_first = bool(self._cells(_IN_GROUP)), True
        while self._done:
            action, changes = self._done.pop()
            for tool, mark, cells in reversed(changes):
                self.marks[tool][mark] = cells
            in_group = action.letter == _CLOSE_GROUP or (in_group and action.letter != _OPEN_GROUP)
            if not self._light_since_undo:
                self._undone.append(action)
            else:
                self._light_since_undo -= 1
                if not self._light_since_undo:
                    break
            if (is_first and action.letter == _DESELECT) or not (in_group or action.letter in _LIGHT):
                break
            is_first = False
        if self._has_starting_marks:
            # The app undoes by starting again from a blank board, and so loses the setter's marks.
            self.marks, self._has_starting_marks = _blank(), False
            self._done = [(action, self._perform(action)) for action, _ in self._done]

    def _redo(self) -> None:
        if self._undone and self._light_since_undo:
            self._undo()
        while self._undone:
            action = self._undone.pop()
            self._done.append((action, self._perform(action)))
            if not (self._cells(_IN_GROUP) or action.letter in _LIGHT):
                break

    def _perform(self, action: Action) -> list[_Change]:
        # Undoing and redoing one long group over and over would take quadratic time.
        self._steps += 1 + len(action.argument) // 64
        if self._steps > MAX_REPLAY_ACTIONS:
            raise AnswerError(f"the replay takes more than {MAX_REPLAY_ACTIONS:,} steps to play; give the grid as text")
        tool, wanted = self._outcome(action)
        marks = self.marks.get(tool, {})
        changes = [(tool, mark, marks.get(mark, 0)) for mark, cells in wanted.items() if cells != marks.get(mark, 0)]
        marks.update(wanted)
        return changes

    def _outcome(self, action: Action) -> tuple[str, dict[str, int]]:
        """The tool whose marks the action changes, and the cells that will hold each."""
        letter, argument = action
        selected = self._cells(_SELECTION)
        if letter == _SELECT:
            return _SELECTION, {"": selected | self._named(action)}
        if letter == _DESELECT:
            return _SELECTION, {"": selected & ~self._named(action) if argument else 0}
        if letter in (_OPEN_GROUP, _CLOSE_GROUP):
            return _IN_GROUP, {"": int(letter == _OPEN_GROUP)}
        if letter == _CLEAR:
            return self._cleared(_TOOL_NUMBERS.get(argument, DIGIT))
        if letter not in _CLEAR_ORDER:
            return "", {}
        if letter == PEN and len(argument) == 2:
            argument = argument[0]  # The other character is the mark's own colour.
        if len(argument) != 1 or not argument.isascii():
            raise _damaged(letter + argument)
        cells, held = self._open(letter), self.marks[letter].get(argument, 0)
        if letter == PEN or held & cells == cells:
            return letter, {argument: held ^ cells}
        others = {mark: had & ~cells for mark, had in self.marks[DIGIT].items() if letter == DIGIT and had & cells}
        return letter, others | {argument: held | cells}

    def _cleared(self, own: str) -> tuple[str, dict[str, int]]:
        for tool in (own, *_CLEAR_ORDER):
            cells = self._open(tool)
            if wiped := {mark: had & ~cells for mark, had in self.marks[tool].items() if had & cells}:
                return tool, wiped
        return "", {}

    def _open(self, tool: str) -> int:
        """The selected cells that the tool can change."""
        selected = self._cells(_SELECTION)
        if tool in (CORNER, CENTRE):
            return selected & ~self.start.closed & ~self._cells(DIGIT)
        return selected & ~self.start.closed if tool == DIGIT else selected

    def _cells(self, tool: str) -> int:
        cells = 0
        for held in self.marks[tool].values():
            cells |= held
        return cells

    def _named(self, action: Action) -> int:
        width = len(f"{self.start.cells - 1:x}")
        text = action.argument
        if len(text) % width or text.strip("0123456789abcdef"):
            raise _damaged(action.letter + text)
        indices = {int(text[place : place + width], 16) for place in range(0, len(text), width)}
        if max(indices, default=0) >= self.start.cells:
            raise _damaged(action.letter + text)
        return sum(1 << index for index in indices)


def _blank() -> dict[str, dict[str, int]]:
    return {tool: {} for tool in (*_CLEAR_ORDER, _SELECTION, _IN_GROUP)}


def _damaged(text: str) -> AnswerError:
    return AnswerError(f"the replay is damaged at {quoted(text, 20)}; download it again, or give the grid as text")
