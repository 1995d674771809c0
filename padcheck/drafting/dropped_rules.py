"""Finds the rules and clues that a script is rid of without stating them."""

from collections.abc import Iterator

from padcheck.drafting.review import line_of
from padcheck.drafting.wording import sounds_like_a_rule
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.rules.catalogue import HOUSE_KINDS
from padcheck.verifier.script.empty_blocks import idle_blocks
from padcheck.verifier.script.trace import trace_of


def shirked(puzzle: Puzzle, unscripted: Puzzle) -> Iterator[str]:
    """`unscripted` is the same puzzle as padcheck reads it alone."""
    traced = trace_of(puzzle)
    idle = set(idle_blocks(traced))
    own = [reading for reading in puzzle.readings if line_of(reading)]
    stated = {it.sentence or it.key for it in own if it.role != "flavour" and line_of(it) not in idle}
    read = [it for it in unscripted.readings if it.sentence and it.constraints]
    # Rows, columns and boxes stay whatever becomes of their sentence.
    rules = {it.sentence for it in read if any(label.split()[0] not in HOUSE_KINDS for label in it.constraints)}
    harmless = {it.sentence for it in unscripted.readings} - rules
    for reading in own:
        sentence = reading.sentence
        if sentence in stated or not (sentence in rules or (sentence not in harmless and sounds_like_a_rule(sentence))):
            continue
        how = "calls it flavour" if reading.role == "flavour" else "starts a block for it that can never fail"
        yield (
            f"{quoted(sentence, 120)} {'is' if sentence in rules else 'sounds like'} a rule, but line"
            f" {line_of(reading)} {how}; state it, or name it in the block of the rule that it explains"
        )
    restated = {reading.sentence for reading in own}
    dropped = set(map(str, traced.world.decoration))
    for reading in read:
        if reading.sentence not in restated and (label := next(filter(dropped.__contains__, reading.marks), None)):
            yield (
                f"the {label} is called decoration, but it is a clue by {quoted(reading.sentence, 120)};"
                " if that was misread, state the sentence in a block"
            )
    for kind in traced.world.overruled:
        for reading in read:
            is_dropped = kind not in HOUSE_KINDS and any(label.split()[0] == kind for label in reading.constraints)
            if is_dropped and reading.sentence not in restated:
                yield f"`overrule` drops the rule {quoted(reading.sentence, 120)}; state that sentence in a block"
