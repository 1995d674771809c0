"""Finding Shields in a puzzle's text and picture."""

from padcheck.extend import DIRECTIONS, Ledger
from padcheck.rulesets.parts import Parts
from padcheck.rulesets.shields.kinds import ARROW, CAGE, NAME
from padcheck.rulesets.shields.wordings import SYNONYMS, TITLES, TOPIC, WORDINGS
from padcheck.rulesets.wording import StrictVocabulary

_ARROW_PARTS = ("shielded", "target", "differ", "greater", "less", "marked")
_HAS_REGIONS = f"the board has regions, but in Shields the solver draws them; --ruleset {NAME} drops the board's"


def recognize(ledger: Ledger) -> None:
    insisted = ledger.insisted == NAME
    if not insisted and not any("shield" in sentence.body.lower() for sentence in ledger.sentences):
        return
    parts = Parts(ledger, NAME, StrictVocabulary(SYNONYMS, titles=TITLES), WORDINGS)
    parts.assume_missing((*_ARROW_PARTS, "cage") if ledger.open_marks("cage") else _ARROW_PARTS, TOPIC)
    if not parts.has("shielded") and not parts.has("target"):
        return
    board = ledger.board

    if parts.requires("target", _ARROW_PARTS, "the whole rule for arrows"):
        pointers = [mark for mark in ledger.open_marks("pointer") if board.holds(mark.cells)]
        arrows = [
            ledger.constraint(ARROW.name, mark.cells, direction=name)
            for mark in pointers
            for name, step in DIRECTIONS.items()
            if step == mark.direction
        ]
        parts.claim("target", marks=pointers, constraints=arrows)
    for part in ("shielded", "has target", "differ", "greater", "less", "marked"):
        parts.claim(part, role="definition")
    _claim_examples(ledger, parts)

    # These cages have no sum, so one with a label means something else.
    cages = [mark for mark in ledger.open_marks("cage") if not mark.text and board.holds(mark.cells)]
    parts.claim("cage", marks=cages, constraints=[ledger.constraint(CAGE.name, cage.cells) for cage in cages])
    if insisted:
        _assume_standard_rules(ledger, parts)
    elif any(clue.kind == "region" for keyed in ledger.keyed for clue in keyed.constraints):
        # Boxes that an editor left in would make a right answer incorrect, and dropping real ones a wrong one correct.
        ledger.overrule("region")
        for sentence in parts.sentences("shielded"):
            ledger.decline(sentence, _HAS_REGIONS)


def _claim_examples(ledger: Ledger, parts: Parts) -> None:
    """Every word of these is foreseen and their numbers are checked, so nothing is passed over."""
    for sentence, match in zip(parts.sentences("example"), parts.matches("example"), strict=True):
        if match.groupdict() and int(match["high"]) - int(match["low"]) != int(match["gap"]):
            ledger.decline(sentence, "the numbers of this example do not fit the rule as it was read")
        else:
            ledger.claim(sentence, role="example")


def _assume_standard_rules(ledger: Ledger, parts: Parts) -> None:
    """The general grammar reads these where the text has them; a link without text needs them from here."""
    ledger.overrule("region")
    regions = [ledger.constraint(kind) for kind in ("rows", "columns", "drawn_regions")]
    ledger.claim(None, role="assumed", constraints=regions, note=f"by the ruleset {NAME}")

    on_board = [mark for mark in ledger.open_marks("dot", "edge_text") if ledger.board.holds(mark.cells)]
    dots = [mark for mark in on_board if mark.shape == "dot" and mark.colour == "white" and not mark.text]
    parts.assume_unless_mentioned("dot", {"dot"})
    parts.claim("dot", marks=dots, constraints=[ledger.constraint("difference", dot.cells) for dot in dots])

    vs = [mark for mark in on_board if mark.text.upper() == "V"]
    parts.assume_unless_mentioned("v", {"v"})
    parts.claim("v", marks=vs, constraints=[ledger.constraint("pair_sum", v.cells, sum=5) for v in vs])
