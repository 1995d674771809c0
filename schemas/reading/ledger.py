"""The accounting behind every reading: each sentence and mark is claimed for something, or ends up unrecognized."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.plain_words import drawn_clue, kind_in_words
from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Board, Cell
from padcheck.schemas.puzzle.model import Guess, Layer, PassedOver, Reading, Role, Unrecognized
from padcheck.schemas.record import Record
from padcheck.schemas.rules.ruleset import Registry


class Sentence(Record, eq=False):
    """`text` is as written. `heading` is the label that opens its paragraph, and `body` the text without that."""

    text: str
    body: str
    heading: str = ""
    paragraph: int = 0


class Keyed(Record, eq=False):
    """A clue that the editor names. It is evidence: it stands unless a sentence claims its marks or overrules it."""

    key: str
    constraints: tuple[Constraint, ...]
    marks: tuple[Mark, ...] = ()


class Ledger:
    """One puzzle while it is being read. It never holds the stored solution.

    `digit_set` is None until the format or a sentence states it. `insisted` is the ruleset that the user named,
    which applies whatever the wording. With `has_values`, cells may count as more or less than their digits.
    """

    def __init__(
        self,
        board: Board,
        registry: Registry,
        *,
        sentences: Iterable[Sentence] = (),
        marks: Iterable[Mark] = (),
        keyed: Iterable[Keyed] = (),
        givens: Mapping[Cell, int] | None = None,
        digit_set: tuple[int, ...] | None = None,
        insisted: str | None = None,
    ) -> None:
        self.board = board
        self.registry = registry
        self.sentences = tuple(sentences)
        self.keyed = list(keyed)
        self.marks = (*marks, *(mark for clue in self.keyed for mark in clue.marks))
        self.givens = givens or {}
        self.digit_set = digit_set
        self.insisted = insisted
        self.has_second_digits = False
        """Whether the text is being read as one whose cells may hold two digits."""
        self.has_values = False
        self.layers: dict[str, Layer] = {}
        self.constraints: dict[Constraint, None] = {}
        self.passed_over: list[PassedOver] = []
        self.guesses: Sequence[Guess] = ()
        self._readings: list[tuple[Sentence | None, Reading]] = []
        self._claimed: set[Sentence | Mark] = set()
        self._reasons: dict[Sentence | Mark, str] = {}

    def copy(self) -> "Ledger":
        """Later claims on one leave the other as it is."""
        other = object.__new__(Ledger)
        vars(other).update(
            {name: it.copy() if type(it) in (list, dict, set) else it for name, it in vars(self).items()}
        )
        return other

    def is_open(self, item: Sentence | Mark) -> bool:
        return item not in self._claimed

    def open_sentences(self) -> list[Sentence]:
        """Those that nobody has claimed or declined."""
        return [item for item in self.sentences if item not in self._claimed and item not in self._reasons]

    def open_marks(self, *shapes: MarkShape) -> list[Mark]:
        """Those that nobody has claimed, of these shapes or of any."""
        return [mark for mark in self.marks if mark not in self._claimed and (not shapes or mark.shape in shapes)]

    def constraint(self, kind: str, cells: Iterable[Cell] = (), /, **params: Any) -> Constraint:
        """A constraint that fits this board. Raises PuzzleError."""
        entry = self.registry.kind(kind)
        if entry is None:
            raise PuzzleError(f"there is no kind of constraint named {kind}")
        constraint = drawn_clue(entry, cells, params)
        if not self.board.holds(entry.cells_of(constraint)):
            raise PuzzleError(f"a cell of the {kind_in_words(entry)} lies off the board")
        return constraint

    def claim(
        self,
        sentence: Sentence | None,
        *,
        role: Role = "rule",
        marks: Iterable[Mark] = (),
        constraints: Iterable[Constraint] = (),
        key: str = "",
        note: str = "",
    ) -> None:
        """Record what a sentence, or marks alone, amount to. Several sentences may claim one mark."""
        marks, constraints = tuple(marks), tuple(constraints)
        self._claimed.update(marks)
        if sentence:
            self._claimed.add(sentence)
        self.constraints.update(dict.fromkeys(constraints))
        labels = tuple(map(str, marks)), tuple(map(str, constraints))
        self._readings.append((sentence, Reading(role, sentence.text if sentence else "", key, *labels, note)))

    def decline(self, item: Sentence | Mark, reason: str) -> None:
        """Say why something is not understood. Later readers leave a declined sentence alone."""
        self._claimed.discard(item)
        self._reasons[item] = reason

    def pass_over(self, sentence: Sentence, words: str) -> None:
        """Record that these words of a claimed sentence were taken for no part of a rule."""
        self.passed_over.append(PassedOver(words, sentence.text))

    def overrule(self, *kinds: str) -> None:
        """Drop what the editor's keys say of these kinds, because the text says otherwise."""
        self.keyed = [clue for clue in self.keyed if not any(c.kind in kinds for c in clue.constraints)]

    def add_layer(self, layer: Layer) -> None:
        self.layers[layer.name] = layer

    def accept_keys(self) -> None:
        """Let each keyed clue stand that the text has neither claimed nor overruled."""
        by_key: dict[str, list[Keyed]] = {}
        for clue in self.keyed:
            if all(map(self.is_open, clue.marks)):
                by_key.setdefault(clue.key, []).append(clue)
        for key, clues in by_key.items():
            marks = [mark for clue in clues for mark in clue.marks]
            new = [c for clue in clues for c in clue.constraints if c not in self.constraints]
            if marks or new:
                self.claim(None, key=key, marks=marks, constraints=new)

    def readings(self) -> list[Reading]:
        """In the order of the text, then those without a sentence."""
        place: dict[Sentence | None, int] = {sentence: index for index, sentence in enumerate(self.sentences)}
        ordered = sorted(self._readings, key=lambda entry: place.get(entry[0], len(place)))
        return [reading for _, reading in ordered]

    def unrecognized(self) -> list[Unrecognized]:
        sentences = [
            Unrecognized("sentence", sentence.text, self._reasons.get(sentence, "not read as any known rule"))
            for sentence in self.sentences
            if self.is_open(sentence)
        ]
        return sentences + [
            Unrecognized(
                "drawing",
                str(mark),
                self._reasons.get(mark, "no rule that was understood explains it"),
                tuple(cell for cell in mark.cells if cell in self.board),
            )
            for mark in self.open_marks()
        ]
