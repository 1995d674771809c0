"""Finding Time War in a puzzle's text and picture."""

import re
from itertools import pairwise

from padcheck.extend import Constraint, Layer, Ledger, Mark, PuzzleError, Sentence, Vocabulary
from padcheck.rulesets.parts import Parts
from padcheck.rulesets.time_war.kinds import AGENT, CLUE, CONTROL, NAME, TRUCE
from padcheck.rulesets.time_war.wordings import SYNONYMS, TITLES, TOPIC, WORDINGS
from padcheck.rulesets.wording import StrictVocabulary
from padcheck.schemas.puzzle.model import Role

_USUAL_JUMP = 2
_CONTROL_PARTS = ("agents", "timeline", "control", "takeover")
_AGENT_LABEL = re.compile(r"\b([^\W\d_]{1,30}) ?\((\d{1,2})\)")
_NOT_CONSECUTIVE = ("!=", ("difference", "a", "b"), 1)


def recognize(ledger: Ledger) -> None:
    insisted = ledger.insisted == NAME
    agents = _agents_in_text(ledger) or (_agents_in_picture(ledger) if insisted else {})
    timelines = {name: _timeline(ledger, name, digit) for name, digit in agents.items()}
    if not agents or not all(timelines.values()):
        if insisted:
            raise PuzzleError('the ruleset time-war needs two whole columns caged and labelled like "Blue (2)"')
        return
    vocabulary = _vocabulary(*(name.lower() for name in agents))
    parts = Parts(ledger, NAME, vocabulary, WORDINGS)
    parts.assume_missing((*_CONTROL_PARTS, "jump", "winning", "clue", "war", "truce"), TOPIC)
    if not parts.has("agents", "timeline"):
        return

    jump = _jump_limit(ledger, parts, vocabulary)
    cages = [cage for cage in timelines.values() if cage]
    constraints = [
        ledger.constraint(AGENT.name, cage.cells, name=name, digit=digit, jump=jump)
        for (name, digit), cage in zip(agents.items(), cages, strict=True)
    ]
    parts.claim("agents", constraints=constraints)
    parts.claim("timeline", marks=cages, constraints=constraints)
    if jump is not None:
        parts.claim("jump", constraints=constraints)
    _claim_control(ledger, parts, tuple(agents))
    _claim_crossed_dots(ledger, parts)
    for part in ("time", "space", "notes", "control", "takeover", "winning", "war"):
        parts.claim(part, role="definition")
    _claim_examples(ledger, parts)
    for sentence in parts.sentences("further reading"):
        _pass_over(ledger, sentence, "flavour")
    if decoration := _decoration(ledger, agents):
        ledger.claim(None, role="decoration", marks=decoration, note="the rows for notes, and the axes")


def _vocabulary(first: str, second: str) -> Vocabulary:
    """The two names together mean any agent. One alone would make a rule that agent's own."""
    both = ", ".join(f"{a} {word} {b}" for a, b in ((first, second), (second, first)) for word in ("and", "or"))
    own = {"name": f"{first}, {second}", "agent": f"{SYNONYMS['agent']}, {both}"}
    return StrictVocabulary(SYNONYMS | own, titles=TITLES)


def _agents_in_text(ledger: Ledger) -> dict[str, int]:
    for sentence in ledger.open_sentences():
        if "(" in sentence.body and len(agents := _labels(sentence.body)) == 2:
            return agents
    return {}


def _agents_in_picture(ledger: Ledger) -> dict[str, int]:
    agents = _labels(" ".join(cage.text for cage in ledger.open_marks("cage") if ledger.board.holds(cage.cells)))
    return agents if len(agents) == 2 else {}


def _labels(text: str) -> dict[str, int]:
    """Each name with its digit, from labels such as 'Blue (2)'; nothing if two of them share either."""
    labels = [(name.capitalize(), int(digit)) for name, digit in _AGENT_LABEL.findall(text)]
    return dict(labels) if len(set(dict(labels).values())) == len(labels) else {}


def _is_agents(cage: Mark, name: str, digit: int) -> bool:
    if cage.text:
        return _labels(cage.text) == {name: digit} or cage.text.capitalize() == name
    return name.lower() in cage.colours


def _timeline(ledger: Ledger, name: str, digit: int) -> Mark | None:
    board = ledger.board
    cages = [
        cage
        for cage in ledger.open_marks("cage")
        if _is_agents(cage, name, digit) and tuple(sorted(cage.cells)) == board.column(cage.cells[0].col)
    ]
    return cages[0] if len(cages) == 1 and board.rows == board.cols else None


def _jump_limit(ledger: Ledger, parts: Parts, vocabulary: Vocabulary) -> int | None:
    limits = {int(match["limit"]) for match in parts.matches("jump")}
    if not limits and parts.has("jump"):
        # The ruleset was asked for by name, but a reworded sentence may still give its own limit.
        for sentence in parts.assumed:
            gist = " ".join(vocabulary.words(sentence.body))
            for at_most, distance in re.findall(r"(at_most )?\b(\d{1,2}) (?:column|location|cell)", gist):
                if at_most:
                    limits.add(int(distance))
                elif int(distance) != _USUAL_JUMP and "jump" in gist and "example" not in gist:
                    ledger.decline(sentence, f"it may set another limit on jumps than {_USUAL_JUMP} columns")
                    return None
        limits = limits or {_USUAL_JUMP}
    return limits.pop() if len(limits) == 1 else None


def _claim_control(ledger: Ledger, parts: Parts, names: tuple[str, ...]) -> None:
    if parts.has(*_CONTROL_PARTS):
        ledger.add_layer(Layer(CONTROL, derived=True, marks=names))
    if parts.requires("clue", (*_CONTROL_PARTS, "winning"), "who wins a column"):
        marks = [mark for mark in ledger.open_marks("outside") if _is_clue(ledger, mark)]
        marks.sort(key=lambda mark: mark.cells)
        parts.claim("clue", marks=marks, constraints=[_clue(ledger, mark) for mark in marks])
    if parts.requires("truce", (*_CONTROL_PARTS, "winning", "war"), "who wins the war"):
        parts.claim("truce", constraints=[ledger.constraint(TRUCE.name)])


def _claim_examples(ledger: Ledger, parts: Parts) -> None:
    """An example goes on for as long as its paragraph stays hypothetical."""
    for sentence in parts.sentences("example"):
        _pass_over(ledger, sentence, "example")
    examples, continuations = set(parts.sentences("example")), set(parts.sentences("example continued"))
    for before, sentence in pairwise(ledger.sentences):
        follows = before in examples and before.paragraph == sentence.paragraph
        if follows and sentence in continuations and "would" in sentence.body:
            _pass_over(ledger, sentence, "example")
            examples.add(sentence)


def _pass_over(ledger: Ledger, sentence: Sentence, role: Role) -> None:
    """Its words are the ruleset's own, but what it says with them is not checked."""
    ledger.claim(sentence, role=role)
    ledger.pass_over(sentence, sentence.body)


def _is_clue(ledger: Ledger, mark: Mark) -> bool:
    below = mark.direction == (-1, 0) and len(mark.cells) == ledger.board.rows
    return below and mark.text.isascii() and mark.text.isdigit() and len(mark.text) < 5


def _clue(ledger: Ledger, mark: Mark) -> Constraint:
    return ledger.constraint(CLUE.name, mark.cells, sum=int(mark.text))


def _claim_crossed_dots(ledger: Ledger, parts: Parts) -> None:
    dots = [dot for dot in ledger.open_marks("crossed_dot") if ledger.board.holds(dot.cells)]
    if dots:
        parts.assume_unless_mentioned("crossed dot", {"dot", "cross"})
        pairs = [ledger.constraint("pair", sorted(dot.cells), relation=_NOT_CONSECUTIVE) for dot in dots]
        parts.claim("crossed dot", marks=dots, constraints=pairs)
        parts.claim("not all dots", role="permission")


def _decoration(ledger: Ledger, agents: dict[str, int]) -> list[Mark]:
    """The agents' rows for notes with their dividers, and the arrows and words that label the two axes."""
    rows, cols = ledger.board.rows, ledger.board.cols
    found = []
    for mark in ledger.open_marks():
        top, left, bottom, right = mark.bounds
        below = top >= rows
        if not (below or bottom <= 0 or left >= cols or right <= 0):
            continue
        if mark.shape == "cage":
            is_decoration = below and any(_is_agents(mark, name, digit) for name, digit in agents.items())
        elif mark.text:
            is_decoration = mark.text.lower() in ("space", "time")
        else:
            is_axis = max(bottom - top, right - left) > 1.5 and min(bottom - top, right - left) < 0.5
            is_decoration = is_axis or (top >= rows + 1 and right - left < 0.1)
        if is_decoration:
            found.append(mark)
    return found
