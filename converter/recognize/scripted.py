"""Takes a script's claims into a puzzle's accounting: they replace what the grammar and the editor's keys made."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from padcheck.converter.recognize.grammar.meanings import CONSECUTIVE
from padcheck.converter.recognize.grammar.parse import parse_text
from padcheck.converter.recognize.sentences import split_sentences
from padcheck.schemas.catalogue import CATALOGUE
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.picture import Mark
from padcheck.schemas.puzzle import REGIONS, Layer, Puzzle, Reading, Role, Unrecognized
from padcheck.schemas.record import replace
from padcheck.schemas.script import SCRIPT, Script

SUPPLIED = "the script"
_NOTE = "by the script"
_HOUSES = ("rows", "columns", "region")
_KEPT = "kept, as a script drops it only by `overrule`"
_FREED = "the script has replaced what explained it, and does not select it"
_LET_GO = "an earlier script accounted for it, and this one does not"


class Claim(NamedTuple):
    """`items` are sentences, or the texts of other things that were not understood, such as an editor's keys."""

    role: Role
    line: int
    items: Sequence[str] = ()
    marks: Sequence[Mark] = ()
    constraint: Constraint | None = None


def claimable(puzzle: Puzzle) -> tuple[list[str], list[str]]:
    """What a script can name by its words: the sentences, and the other things that no selector finds."""
    labels = set(map(str, puzzle.marks or ()))
    sentences = [sentence.text for sentence in split_sentences(puzzle.rules_text)]
    sentences += [item.text for item in puzzle.unrecognized if item.type == "sentence"]
    others = [item.text for item in puzzle.unrecognized if item.type != "sentence" and item.text not in labels]
    return list(dict.fromkeys(sentences)), others


def without_script(puzzle: Puzzle) -> Puzzle:
    """What its script has replaced is lost, so all that it claimed is no longer understood."""
    if puzzle.script is None:
        return puzzle
    own = [reading for reading in puzzle.readings if reading.note.startswith(_NOTE)]
    labels = {label for reading in own for label in reading.marks}
    left = [Unrecognized("sentence", reading.sentence, _LET_GO) for reading in own if reading.sentence]
    left += [Unrecognized("key", reading.key, _LET_GO) for reading in own if reading.key]
    constraints = tuple(clue for clue in puzzle.constraints if clue.kind != SCRIPT.name)
    has_plugin = any(clue.kind not in CATALOGUE for clue in constraints)
    return replace(
        puzzle,
        script=None,
        marks=puzzle.script.marks,
        constraints=constraints,
        layers=tuple(layer for layer in puzzle.layers if layer.name == REGIONS or (has_plugin and not layer.move)),
        readings=tuple(reading for reading in puzzle.readings if reading not in own),
        unrecognized=(
            *puzzle.unrecognized,
            *dict.fromkeys(left),
            *_reopened(puzzle, puzzle.script.marks, labels, _LET_GO),
        ),
    )


def with_claims(
    puzzle: Puzzle, script: Script, claims: Sequence[Claim], layers: Iterable[Layer], overruled: Iterable[str]
) -> Puzzle:
    items = {item for claim in claims for item in claim.items}
    taken = {mark for claim in claims for mark in claim.marks}
    decoration = {mark for claim in claims if claim.role == "decoration" for mark in claim.marks}
    by_label = {str(clue): clue for clue in puzzle.constraints}

    withdrawn = [reading for reading in puzzle.readings if reading.sentence in items]
    standing = [_unmerged(it, withdrawn, by_label) for it in puzzle.readings if it.sentence not in items]
    standing = [_less(it, decoration if it.sentence else taken, script.marks, by_label, puzzle) for it in standing]
    stated = {label for reading in standing for label in reading.constraints}
    houses = [
        label for it in withdrawn for label in it.constraints if label.startswith(_HOUSES) and label not in stated
    ]
    if houses := [label for label in dict.fromkeys(houses) if label in by_label and by_label[label].kind in _HOUSES]:
        standing.append(Reading("rule", constraints=tuple(houses), note=_KEPT))

    # What no reading gave was written by hand, and stays.
    dropped = {label for reading in puzzle.readings for label in reading.constraints} - stated.union(houses)
    own = _readings(claims, set(claimable(puzzle)[1]))
    for kind in overruled:
        labels, key = {label for label, clue in by_label.items() if clue.kind == kind}, f"{kind} (overruled)"
        if labels or any(item.text == key for item in puzzle.unrecognized):
            dropped |= labels
            items.add(key)
            own.append(Reading("assumed", key=key, note=_NOTE))
    standing = [
        replace(it, constraints=tuple(each for each in it.constraints if each not in dropped)) for it in standing
    ]
    standing = [reading for reading in standing if reading.sentence or reading.marks or reading.constraints]
    kept = [clue for label, clue in by_label.items() if label not in dropped]

    freed = {label for it in withdrawn for label in it.marks} - {label for it in standing for label in it.marks}
    left = [
        item
        for item in (*puzzle.unrecognized, *_reopened(puzzle, script.marks, freed, _FREED))
        if item.text not in items
    ]
    left = _still_open(left, script.marks, taken)
    has_regions = any(clue.kind == "drawn_regions" for clue in kept)
    # A ruleset's layers go with the last of its constraints.
    has_plugin = any(clue.kind not in CATALOGUE for clue in kept)
    by_name = {it.name: it for it in puzzle.layers if (has_regions if it.name == REGIONS else has_plugin)}
    order = {sentence: place for place, sentence in enumerate(claimable(puzzle)[0])}
    unread = {item.text for item in left}
    return replace(
        puzzle,
        script=script,
        marks=script.marks,
        constraints=(*kept, *(claim.constraint for claim in claims if claim.constraint)),
        layers=tuple((by_name | {layer.name: layer for layer in layers}).values()),
        readings=tuple(sorted([*standing, *own], key=lambda reading: order.get(reading.sentence, len(order)))),
        unrecognized=tuple(left),
        passed_over=tuple(item for item in puzzle.passed_over if item.sentence not in items),
        guesses=tuple(guess for guess in puzzle.guesses if guess.sentence in unread) if left else (),
        by_convention=puzzle.by_convention and any(reading.role == "convention" for reading in standing),
        supplied=tuple(dict.fromkeys((SUPPLIED, *puzzle.supplied))),
    )


def _readings(claims: Sequence[Claim], others: set[str]) -> list[Reading]:
    readings = []
    for claim in claims:
        marks, constraints = tuple(map(str, claim.marks)), (str(claim.constraint),) if claim.constraint else ()
        note = f"{_NOTE}, line {claim.line}" if claim.line else _NOTE
        for item in claim.items or [""]:
            sentence, key = ("", item) if item in others else (item, "")
            readings.append(Reading(claim.role, sentence, key, marks, constraints, note))
    return readings


def _reopened(puzzle: Puzzle, marks: Sequence[Mark], labels: set[str], reason: str) -> list[Unrecognized]:
    labels = labels - {item.text for item in puzzle.unrecognized}
    return [
        Unrecognized("drawing", str(mark), reason, tuple(cell for cell in mark.cells if cell in puzzle.board))
        for mark in (marks if labels else ())
        if str(mark) in labels
    ]


def _still_open(left: list[Unrecognized], marks: Sequence[Mark], taken: set[Mark]) -> list[Unrecognized]:
    """Two marks can have one label, and then it stays as often as marks of that label are not taken."""
    claimed = set(map(str, taken))
    spare = Counter(str(mark) for mark in marks if mark not in taken)
    kept = []
    for item in left:
        spare[item.text] -= 1
        if item.type != "drawing" or item.text not in claimed or spare[item.text] >= 0:
            kept.append(item)
    return kept


def _less(
    reading: Reading, taken: set[Mark], marks: Sequence[Mark], by_label: Mapping[str, Constraint], puzzle: Puzzle
) -> Reading:
    """The reading without these marks, and without the constraints that lie on them alone."""
    labels = set(reading.marks).intersection(map(str, taken))
    if not labels:
        return reading
    own = [mark for mark in marks if str(mark) in reading.marks]
    covered = {cell for mark in own if mark in taken for cell in mark.cells}
    others = [set(mark.cells) for mark in own if mark not in taken]

    def stays(label: str) -> bool:
        kind = puzzle.registry.kind(by_label[label].kind) if label in by_label else None
        cells = set(kind.cells_of(by_label[label])) if kind else set()
        return bool(others) and (not cells or not cells <= covered or any(cells <= other for other in others))

    left = {str(mark) for mark in own if mark not in taken}
    kept = tuple(label for label in reading.marks if label in left or label not in labels)
    return replace(reading, marks=kept, constraints=tuple(filter(stays, reading.constraints)))


def _unmerged(reading: Reading, withdrawn: Sequence[Reading], by_label: dict[str, Constraint]) -> Reading:
    """ "No repeats" and another sentence's rule on the same cells are one constraint, of which half may be replaced."""
    rivals = {label: other.sentence for other in withdrawn for label in other.constraints}
    if not reading.sentence or rivals.keys().isdisjoint(reading.constraints):
        return reading
    said = {each.predicate for parsed in parse_text(split_sentences(reading.sentence)) for each in parsed.statements}

    def own_half(label: str) -> str:
        clue = by_label.get(label)
        if label not in rivals or clue is None or not said:
            return label
        if said == {"distinct"} and clue.kind in ("killer_cage", "nabner", "renban"):
            half = CATALOGUE["no_repeats"].make(clue.cells)
        elif "distinct" not in said and "named" not in said and clue.kind == "killer_cage":
            half = CATALOGUE["sum_cage"].make(clue.cells, sum=clue["sum"])
        elif said == {"any_two"} and clue.kind == "nabner":
            half = CATALOGUE["group_pairs"].make(clue.cells, relation=("not", CONSECUTIVE))
        else:
            return label
        by_label[str(half)] = half
        return str(half)

    return replace(reading, constraints=tuple(map(own_half, reading.constraints)))
