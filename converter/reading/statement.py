"""What the grammar makes of a sentence, before any mark is looked at."""

from typing import Any, NamedTuple

CENTRAL, EVERY = -1, -2
"""In place of a number, for "the central box" and "each row"."""


class Token(NamedTuple):
    """A word, with its entry in the vocabulary and its place in the text; or a fact that the grammar made of words."""

    concept: str
    value: Any = None
    word: str = ""
    start: int = 0
    end: int = 0


class FormulaToken(Token):
    """A word of a sentence on which the wordings of formulas are tried too."""

    __slots__ = ()


class FormulaFirstToken(FormulaToken):
    """The same, where the ordinary reading has failed on the marks, and so gives way."""

    __slots__ = ()


class Subject(NamedTuple):
    """Which marks are meant: "the thin green whisper lines". Several colours mean any of them."""

    noun: str
    colours: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    styles: tuple[str, ...] = ()
    places: tuple[tuple[str, int], ...] = ()
    """Rows, columns or boxes by their number, for the noun PART."""

    def __str__(self) -> str:
        if self.places:
            wordings = {CENTRAL: "central {}", EVERY: "{}"}
            return " and ".join(wordings.get(at, "{} {}").format(house, at) for house, at in self.places)
        noun = {"FILL": "coloured cell", "OUTSIDE": "clue outside the grid", "THERMO": "thermometer"}
        noun |= {"X": "X", "V": "V", "XV": "X or V"}
        styles = [style for style in self.styles if style != "all" and not style.endswith("-in-all")]
        total = [f"({style.replace('-', ' ')})" for style in self.styles if style.endswith("-in-all")]
        words = [*styles, " or ".join(self.colours), *(name.replace("_", " ") for name in self.names)]
        return " ".join(filter(None, [*words, noun.get(self.noun, self.noun.lower()), *total]))

    def with_details_of(self, other: "Subject") -> "Subject":
        """The same marks, described by both."""
        return Subject(
            self.noun,
            tuple(dict.fromkeys(self.colours + other.colours)),
            tuple(dict.fromkeys(self.names + other.names)),
            tuple(dict.fromkeys(self.styles + other.styles)),
            tuple(dict.fromkeys(self.places + other.places)),
        )


class Statement(NamedTuple):
    """One clause: a predicate of the wordings, whom it is about, and the facts that its wording gave."""

    predicate: str
    subjects: tuple[Subject, ...] = ()
    facts: tuple[Token, ...] = ()

    def has(self, *concepts: str) -> bool:
        return bool(self.facts and self.values(*concepts))

    def values(self, *concepts: str) -> list[Any]:
        return [fact.value for fact in self.facts if fact.concept in concepts]

    def value(self, *concepts: str) -> Any:
        """The first value of these concepts, or None."""
        for fact in self.facts:
            if fact.concept in concepts:
                return fact.value
        return None


class NotUnderstood(Exception):
    """Why a sentence cannot be read, or cannot be tied to the marks. It never leaves the reading."""
