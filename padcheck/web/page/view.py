"""A puzzle as the page shows it: its board, and its rules sentence by sentence."""

import hashlib
import json
from collections.abc import Iterable, Iterator

from padcheck.converter.reading.ignored_sentences import IGNORED
from padcheck.converter.render.mark_groups import inventory_of
from padcheck.converter.render.svg import render_svg
from padcheck.examples import EXAMPLES
from padcheck.schemas.messages.plain_words import clue_in_words, layer_in_words
from padcheck.schemas.messages.text import counted, listed
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Puzzle, Reading, gathered
from padcheck.schemas.puzzle.script import BY_SCRIPT
from padcheck.spoilers import as_shown, fogged
from padcheck.verifier.verdict.hints import has_boxes
from padcheck.web.page import glosses
from padcheck.web.page.items import Reply, as_sentence, capitalised, item, numbers, unread_items
from padcheck.web.page.request import Request

_MOST_SPOKEN = 12
_ROLES = {"example": "an example", "flavour": "no rule", "assumed": "no rule, on the word of whoever made the link"}


def view(request: Request) -> Reply:
    """Nothing that is hidden leaves here, so no fault of the page's can show it."""
    puzzle = request.puzzle
    shown = as_shown(puzzle, lift_fog=request.lift_fog)
    dark = () if request.lift_fog else sorted(fogged(puzzle))
    example = next((it for it in EXAMPLES if it.source == request.source), None)
    return {
        "id": _identity(puzzle),
        "title": shown.title,
        "author": shown.author,
        "rows": shown.rows,
        "cols": shown.cols,
        "holes": [(row - 1) * shown.cols + col - 1 for row, col in shown.holes],
        "digits": shown.digit_set,
        "has_boxes": has_boxes(shown),
        "givens": [given for row in shown.givens for given in row],
        "layers": [{"move": "", **layer.to_json(), "label": layer_in_words(layer.name)} for layer in shown.layers],
        "svg": render_svg(puzzle, lift_fog=request.lift_fog),
        "fogged": numbers(shown, dark),
        "has_fog": bool(dark),
        "instruction": example.instruction if example else shown.code_instruction,
        "script": shown.script.text if shown.script and not dark else "",
        "badge": badge(shown),
        "sentences": _sentences(shown, request.no_rules),
        "clues": list(_other_clues(shown)),
        "warnings": [item(as_sentence(warning)) for warning in shown.warnings],
        "spoken": _spoken(shown),
        "selectors": [] if dark else list(_selectors(puzzle)),
    }


def badge(shown: Puzzle) -> Reply:
    if not shown.understood:
        return {"tone": "warn", "text": f"{len(gathered(shown.unrecognized))} not understood"}
    return {"tone": "good", "text": "Read from the drawing alone" if shown.by_convention else "All understood"}


def _identity(puzzle: Puzzle) -> str:
    """The same however the link was pasted. It leaves out how the rules were read, which a release may change."""
    document = puzzle.to_json()
    parts = [document.get(field) for field in ("rows", "cols", "holes", "givens", "script")]
    drawn = puzzle.picture.drawing if puzzle.picture else document["constraints"]
    return hashlib.sha256(json.dumps([*parts, puzzle.rules_text.split(), drawn], sort_keys=True).encode()).hexdigest()[
        :24
    ]


def _sentences(puzzle: Puzzle, waived: list[str]) -> list[Reply]:
    readings: dict[str, list[Reading]] = {}
    for reading in puzzle.readings:
        readings.setdefault(reading.sentence, []).append(reading)
    clues = {str(clue): clue for clue in puzzle.constraints}
    entries = {text: _read(puzzle, text, own, clues, waived) for text, own in readings.items() if text}
    for unread in unread_items(puzzle, (it for it in puzzle.unrecognized if it.type == "sentence")):
        entries[unread["text"]] = unread | {"state": "unread"}
    idle = {text for text, own in readings.items() if all(it.role in _ROLES and not it.constraints for it in own)}
    for text, note in _notes(puzzle, idle):
        entries.setdefault(text, item(text) | {"state": "read"})["notes"].append(note)
    whole = " ".join(puzzle.rules_text.split())

    def place(text: str) -> int:
        return next((at for part in (text, text[-24:]) if (at := whole.find(part)) >= 0), len(whole))

    return [entries[text] for text in sorted(entries, key=place)]


def _read(puzzle: Puzzle, text: str, readings: list[Reading], clues: dict[str, Constraint], waived: list[str]) -> Reply:
    if text in waived and any(reading.note == IGNORED for reading in readings):
        return item(text, notes=["no rule, on your word"]) | {"state": "waived"}
    own = [
        clues[label] for label in dict.fromkeys(label for it in readings for label in it.constraints) if label in clues
    ]
    scripted = [reading.note for reading in readings if reading.note.startswith(BY_SCRIPT)]
    notes = scripted or [glosses.gloss(puzzle, own) or _ROLES.get(readings[0].role, "")]
    return item(text, _cells(puzzle, own), notes) | {"state": "read"}


def _notes(puzzle: Puzzle, idle: set[str]) -> Iterator[tuple[str, str]]:
    """Of the `idle` sentences, which are said to be no rule, it goes without saying that they were passed over."""
    passed: dict[str, list[str]] = {}
    for each in puzzle.passed_over:
        if each.sentence not in idle:
            passed.setdefault(each.sentence, []).append(each.words)
    for sentence, words in passed.items():
        yield sentence, "Passed over" + ("" if sentence in words else f": {listed(f'“{it}”' for it in words)}")
    unread = {it.text for it in puzzle.unrecognized if it.type == "sentence"}
    for guess in puzzle.guesses:
        if guess.sentence in unread and (note := glosses.guess(puzzle, guess.readings)):
            yield guess.sentence, note


def _other_clues(puzzle: Puzzle) -> Iterator[Reply]:
    """Those that no sentence speaks of."""
    by_name: dict[str, list[Constraint]] = {}
    for clue in puzzle.constraints:
        if str(clue) not in puzzle.sentences_by_label:
            by_name.setdefault(glosses.name_of(puzzle, clue), []).append(clue)
    for clues in by_name.values():
        yield item(capitalised(glosses.gloss(puzzle, clues)), _cells(puzzle, clues)) | {"state": "read"}
    for unread in unread_items(puzzle, (it for it in puzzle.unrecognized if it.type != "sentence")):
        yield unread | {"state": "unread"}


def _cells_of(puzzle: Puzzle, clue: Constraint) -> Iterable[Cell]:
    """Boxes are left out, since they would light up every cell."""
    kind = puzzle.registry.kind(clue.kind)
    return () if clue.kind == "region" else kind.cells_of(clue) if kind else clue.cells


def _cells(puzzle: Puzzle, clues: Iterable[Constraint]) -> list[int]:
    return numbers(puzzle, (cell for clue in clues for cell in _cells_of(puzzle, clue)))


def _spoken(puzzle: Puzzle) -> list[str]:
    """For those who cannot see the picture."""
    words: list[list[str]] = [[] for _ in range(puzzle.rows * puzzle.cols)]
    for clue in puzzle.constraints:
        wanted = [cell for cell in set(_cells(puzzle, [clue])) if len(words[cell]) < _MOST_SPOKEN]
        said = clue_in_words(puzzle, clue) if wanted else ""
        for cell in wanted:
            words[cell].append(said)
    return ["; ".join(own) for own in words]


def _selectors(puzzle: Puzzle) -> Iterator[Reply]:
    for group in inventory_of(puzzle, lift_fog=True).groups:
        left = sum(not entry.claimed for entry in group)
        note = counted(len(group), "drawing") + (f", {left} not understood" if left else "")
        yield item(group[0].selector, numbers(puzzle, (cell for entry in group for cell in entry.mark.cells)), [note])
