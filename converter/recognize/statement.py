"""What the grammar makes of a sentence, before any mark is looked at."""

from typing import Any, NamedTuple

CENTRAL, EVERY = -1, -2
"""In place of a number, for "the central box" and "each row"."""


class Token(NamedTuple):
    """A word or phrase. `word` is its spelling, or the name of its meaning; `text` is what the setter wrote."""

    concept: str
    value: Any = None
    word: str = ""
    text: str = ""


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
        words = [*self.styles, " or ".join(self.colours), *(name.replace("_", " ") for name in self.names)]
        return " ".join(filter(None, [*words, noun.get(self.noun, self.noun.lower())]))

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
    """One clause: a predicate of clauses.txt, whom it is about, and its other tokens, which hold the parameters."""

    predicate: str
    subjects: tuple[Subject, ...] = ()
    tokens: tuple[Token, ...] = ()

    def has(self, *concepts: str) -> bool:
        return any(token.concept in concepts for token in self.tokens)

    def says(self, *words: str) -> bool:
        return any(token.word in words for token in self.tokens)

    def values(self, *concepts: str) -> list[Any]:
        return [token.value for token in self.tokens if token.concept in concepts]

    def value(self, *concepts: str) -> Any:
        """The first value of these concepts, or None."""
        return next(iter(self.values(*concepts)), None)


class NotUnderstood(Exception):
    """Why a sentence cannot be read, or cannot be tied to the marks. It never leaves the reading."""
