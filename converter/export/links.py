"""What both writers share: the puzzle as it is to be shown, and the payload of a link."""

import json
from typing import Any
from urllib.parse import quote

from padcheck.converter.export.rules_text import rules_text_of
from padcheck.converter.limits import MAX_DECOMPRESSED_LENGTH, MAX_LINK_LENGTH, MAX_VALUES, check_limit
from padcheck.converter.link import lz
from padcheck.converter.picture.missing_drawings import picture_of, written_by_hand
from padcheck.converter.reading.sentences import split_sentences
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.model import Puzzle, Reading
from padcheck.schemas.record import replace

_ADDED = "added on export"
# The puzzle's own fields state these, so a copy left in a picture that was edited by hand must not get out.
_NOT_PICTURE = ("title", "author", "rules", "msgcorrect", "solution", "padcheck")


def drawn_and_worded(puzzle: Puzzle) -> tuple[Puzzle, Picture]:
    """The puzzle with every constraint drawn and worded. Its readings say so, and a second export adds nothing."""
    picture = picture_of(puzzle)
    drawing = {key: value for key, value in picture.drawing.items() if key != "solution"}
    drawing["metadata"] = {key: value for key, value in drawing.get("metadata", {}).items() if key not in _NOT_PICTURE}
    picture = replace(picture, drawing=drawing)
    text = rules_text_of(puzzle, picture)
    sentences = split_sentences(text.removeprefix(puzzle.rules_text))
    added = [Reading("rule", sentence.text, note=_ADDED) for sentence in sentences]
    if labels := tuple(map(str, written_by_hand(puzzle))):
        added.append(Reading("rule", constraints=labels, note=_ADDED))
    return replace(puzzle, picture=picture, rules_text=text, readings=(*puzzle.readings, *added)), picture


def payload(document: dict[str, Any]) -> str:
    """With `/` and `+` escaped, since chat programs and servers damage both."""
    text = json.dumps(document, separators=(",", ":"), ensure_ascii=False)
    # A link past the limits could not be opened again.
    check_limit(len(text), MAX_DECOMPRESSED_LENGTH, "characters as a link's JSON")
    check_limit(sum(map(text.count, ",[{")), MAX_VALUES, "values as a link's JSON")
    link = quote(lz.compress(text).rstrip("="), safe="")
    check_limit(len(link), MAX_LINK_LENGTH, "characters as a link")
    return link
