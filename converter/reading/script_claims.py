"""Takes a script's claims into a puzzle's accounting: they replace what the grammar and the editor's keys made."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from padcheck.converter.reading.grammar.meanings import CONSECUTIVE
from padcheck.converter.reading.grammar.parse import parse_text
from padcheck.converter.reading.sentences import split_sentences
from padcheck.schemas.messages.plain_words import clue_in_words
from padcheck.schemas.picture.mark_names import key_in_words
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import REGIONS, Layer, Puzzle, Reading, Role, Unrecognized
from padcheck.schemas.puzzle.script import BY_SCRIPT, FORMULA, SCRIPT, UNWORDED, Script, has_unworded
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE, HOUSE_KINDS

SUPPLIED = "the script"
SUPPLIED_DRAFT = "the script, which a language model drafted"
DIGITS = "digits"
"""Among the kinds that a script overrules, this stands for the digit set."""
_KEPT = "kept, as a script drops it only by `overrule`"
_FREED = "the script has replaced what explained it, and does not select it"
_LET_GO = "an earlier script accounted for it, and this one does not"


class Claim(NamedTuple):
    """`items` are sentences, or the texts of other things that were not understood, such as an editor's keys."""

    role: Role
    line: int
    items: Sequence[str] = ()
    marks: Sequence[Mark] = ()
    constraints: Sequence[Constraint] = ()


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
    own = [reading for reading in puzzle.readings if _is_scripts(reading)]
    labels = {label for reading in own for label in reading.marks}
    left = [Unrecognized("sentence", reading.sentence, _LET_GO) for reading in own if reading.sentence]
    left += [Unrecognized("key", reading.key, _LET_GO) for reading in own if reading.key]
    readings = tuple(reading for reading in puzzle.readings if not _is_scripts(reading))
    gone = _labels(own) - _labels(readings)
    constraints = tuple(clue for clue in puzzle.constraints if clue.kind != SCRIPT.name and str(clue) not in gone)
    return replace(
        puzzle,
        script=None,
        marks=puzzle.script.marks,
        constraints=constraints,
        layers=tuple(_layers_in_use(puzzle, constraints)),
        readings=readings,
        unrecognized=(
            *puzzle.unrecognized,
            *dict.fromkeys(left),
            *_reopened(puzzle, puzzle.script.marks, labels, _LET_GO),
        ),
    )


def without_formulas(puzzle: Puzzle, formulas: Sequence[Constraint], reason: str) -> Puzzle:
    """The sentences that gave them are no longer understood, but their other constraints stay."""
    labels = set(map(str, formulas))
    own = [reading for reading in puzzle.readings if not labels.isdisjoint(reading.constraints)]
    left = [Unrecognized("sentence", reading.sentence, reason) for reading in own if reading.sentence]
    said = _labels(reading for reading in own if reading.sentence)
    unsaid = (clue for clue in formulas if str(clue) not in said)
    left += [
        Unrecognized("constraint", words, reason) for words in sorted({clue_in_words(puzzle, it) for it in unsaid})
    ]
    readings = (
        replace(it, sentence="", constraints=tuple(each for each in it.constraints if each not in labels))
        if it in own
        else it
        for it in puzzle.readings
    )
    return replace(
        puzzle,
        constraints=tuple(clue for clue in puzzle.constraints if clue not in formulas),
        layers=tuple(layer for layer in puzzle.layers if not formulas or layer.derived or layer.name == REGIONS),
        readings=tuple(it for it in readings if it.sentence or it.key or it.constraints or it.note or it.marks),
        unrecognized=(*puzzle.unrecognized, *left),
    )


def _is_scripts(reading: Reading) -> bool:
    return reading.note.startswith(BY_SCRIPT) or reading.sentence == UNWORDED


def with_claims(
    puzzle: Puzzle, script: Script, claims: Sequence[Claim], layers: Iterable[Layer], overruled: Iterable[str]
) -> Puzzle:
    sentences, others = claimable(puzzle)
    clues = {str(clue): clue for clue in puzzle.constraints}
    own = _readings(claims, set(others))
    for kind in overruled:
        if kind == DIGITS or puzzle.constraints_of(kind) or _overruling(kind) in others:
            own.append(Reading("assumed", key=_overruling(kind), note=BY_SCRIPT))
    if UNWORDED in sentences and has_unworded(own):
        own.append(Reading("rule", UNWORDED, note=BY_SCRIPT))
    items = {reading.sentence or reading.key for reading in own} - {""}
    standing = _standing(puzzle, script, claims, items, clues)

    # What no reading gave was written by hand, and stays.
    dropped = _labels(puzzle.readings) - _labels(standing)
    dropped |= {label for label, clue in clues.items() if _overruling(clue.kind) in items}
    standing = [
        replace(it, constraints=tuple(each for each in it.constraints if each not in dropped)) for it in standing
    ]
    standing = [reading for reading in standing if reading.sentence or reading.marks or reading.constraints]
    kept = [clue for label, clue in clues.items() if label not in dropped]
    constraints = tuple(dict.fromkeys((*kept, *(clue for claim in claims for clue in claim.constraints))))

    freed = {label for it in puzzle.readings for label in it.marks} - {label for it in standing for label in it.marks}
    left = [
        it for it in (*puzzle.unrecognized, *_reopened(puzzle, script.marks, freed, _FREED)) if it.text not in items
    ]
    left = _still_open(left, script.marks, {mark for claim in claims for mark in claim.marks})
    unread = {item.text for item in left}
    keys = {it.key for it in puzzle.readings if it.key and not dropped.isdisjoint(it.constraints) and it.marks}
    warnings = (
        f"the script replaces what the {key_in_words(key)} says of the clues that it selects" for key in sorted(keys)
    )
    order = {sentence: place for place, sentence in enumerate(sentences)}
    return replace(
        puzzle,
        script=script,
        marks=script.marks,
        constraints=constraints,
        layers=tuple({layer.name: layer for layer in (*_layers_in_use(puzzle, constraints), *layers)}.values()),
        readings=tuple(sorted([*standing, *own], key=lambda reading: order.get(reading.sentence, len(order)))),
        unrecognized=tuple(left),
        passed_over=tuple(item for item in puzzle.passed_over if item.sentence not in items),
        guesses=tuple(guess for guess in puzzle.guesses if guess.sentence in unread) if left else (),
        by_convention=puzzle.by_convention and any(reading.role == "convention" for reading in standing),
        warnings=tuple(dict.fromkeys((*puzzle.warnings, *warnings))),
        supplied=(
            SUPPLIED_DRAFT if script.is_drafted else SUPPLIED,
            *(line for line in dict.fromkeys(puzzle.supplied) if line not in (SUPPLIED, SUPPLIED_DRAFT)),
        ),
    )


def _overruling(kind: str) -> str:
    return f"{kind} (overruled)"


def _labels(readings: Iterable[Reading]) -> set[str]:
    return {label for reading in readings for label in reading.constraints}


def _standing(
    puzzle: Puzzle, script: Script, claims: Sequence[Claim], items: set[str], clues: dict[str, Constraint]
) -> list[Reading]:
    """What is left of the readings. `clues` gains the constraints that come of cutting one in two."""
    taken = {mark for claim in claims for mark in claim.marks}
    decoration = {mark for claim in claims if claim.role == "decoration" for mark in claim.marks}
    withdrawn = [reading for reading in puzzle.readings if reading.sentence in items]
    standing = [_unmerged(it, withdrawn, clues) for it in puzzle.readings if it.sentence not in items]
    standing = [_less(it, decoration if it.sentence else taken, script.marks, clues, puzzle) for it in standing]
    lost = _labels(withdrawn) - _labels(standing)
    houses = tuple(label for label, clue in clues.items() if label in lost and clue.kind in HOUSE_KINDS)
    return [*standing, Reading("rule", constraints=houses, note=_KEPT)]


def _layers_in_use(puzzle: Puzzle, constraints: Sequence[Constraint]) -> list[Layer]:
    """A ruleset's layers go with the last of its constraints."""
    kinds = {clue.kind for clue in constraints}
    regions = [Layer(REGIONS, "regions")] if "drawn_regions" in kinds else []
    has_ruleset = any(kind not in CATALOGUE and kind not in (SCRIPT.name, FORMULA.name) for kind in kinds)
    return regions + [layer for layer in puzzle.layers if has_ruleset and layer.name != REGIONS and not layer.move]


def _readings(claims: Sequence[Claim], others: set[str]) -> list[Reading]:
    readings = []
    for claim in claims:
        marks, constraints = tuple(map(str, claim.marks)), tuple(map(str, claim.constraints))
        note = f"{BY_SCRIPT}, line {claim.line}" if claim.line else BY_SCRIPT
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
