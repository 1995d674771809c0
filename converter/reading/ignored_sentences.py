"""Which sentences the user declares to be flavour."""

from collections.abc import Iterable, Sequence

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.reading.words import words_of

IGNORED = "declared to be flavour"


def ignored_among(sentences: Sequence[str], requests: Iterable[str]) -> list[str]:
    """The sentences meant. A request is one or more whole sentences, or words that only one sentence has."""
    ignored: dict[str, None] = {}
    for request in requests:
        wanted = _plain(request)
        plain = {sentence: _plain(sentence) for sentence in sentences}
        found = [sentence for sentence, words in plain.items() if words == wanted]
        found = found or [sentence for sentence, words in plain.items() if wanted in words]
        if len(found) > 1:
            raise PuzzleError(
                f"{len(found)} sentences of the rules hold {quoted(request)}; quote more of the one meant"
            )
        found = found or [sentence for sentence, words in plain.items() if words.strip() and words in wanted]
        if not found:
            raise PuzzleError(f"no sentence of the rules holds {quoted(request)}; `padcheck explain` lists them")
        ignored |= dict.fromkeys(found)
    return list(ignored)


def _plain(text: str) -> str:
    """Only the words, so that curly quotes, case and a missing full stop do not matter."""
    pieces = [word.text.casefold() for word in words_of(text)]
    words = [piece.replace("'", " ").replace(".", " ").strip() for piece in pieces if piece[0].isalnum()]
    return f" {' '.join(words or pieces)} "
