"""Lets the rules choose among the things that an answer's colours, pen strokes or marks may mean."""

from padcheck.schemas.messages.plain_words import layer_in_words
from padcheck.schemas.puzzle.answer import Answer, Sketch
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace
from padcheck.verifier.verdict.breaks import breaks_of
from padcheck.verifier.verdict.layers import layers_to_find
from padcheck.verifier.verdict.proving import TimeLimit


def with_sketched_layers(puzzle: Puzzle, answer: Answer, limit: TimeLimit) -> Answer:
    """With a layer for each sketch that fits, or that is plainly meant. Scratch work never makes an answer wrong."""
    sketches: dict[str, list[Sketch]] = {}
    for sketch in answer.sketches:
        sketches.setdefault(sketch.layer, []).append(sketch)
    answer = replace(answer, sketches=())
    for own in sketches.values():
        answer = _with_layer(puzzle, answer, own, limit)
    return answer


def _with_layer(puzzle: Puzzle, answer: Answer, sketches: list[Sketch], limit: TimeLimit) -> Answer:
    name = sketches[0].layer

    def drawn(sketch: Sketch, *notes: str) -> Answer:
        return replace(answer, layers={**answer.layers, name: sketch.marks}, notes=(*answer.notes, *notes))

    if meant := [sketch for sketch in sketches if sketch.is_meant]:
        breaks = [len(breaks_of(puzzle, drawn(sketch), 0)) for sketch in meant]
        best = meant[breaks.index(min(breaks))]
        is_plain = not meant[1:] or breaks.count(0) == 1
        return drawn(best) if is_plain else drawn(best, f"{best.source} was taken for the {layer_in_words(name)}")
    if None in puzzle.board.flat(answer.digits) or breaks_of(puzzle, answer, 0):
        return answer
    if fitting := next((sketch for sketch in sketches if _fits(puzzle, drawn(sketch), limit)), None):
        return drawn(fitting)
    note = f"nothing in the replay fits the rules as the {layer_in_words(name)}, so it was all taken for scratch work"
    return replace(answer, notes=(*answer.notes, note))


def _fits(puzzle: Puzzle, answer: Answer, limit: TimeLimit) -> bool:
    try:
        if limit.left <= 0 or breaks_of(puzzle, answer, limit.left):
            return False
    except TimeoutError:
        return False
    if not (puzzle.understood and layers_to_find(puzzle, answer)):
        return True
    from padcheck.verifier.solver.regions import can_be_finished

    return can_be_finished(puzzle, answer, time_limit=limit.left)
