"""The verdict. `docs/verdicts.md` has the table that `Judgement` follows."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from padcheck.schemas.messages.plain_words import how_to_add, layer_in_words, layers_in_words
from padcheck.schemas.messages.text import counted, listed
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint, Violation
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import REGIONS, Puzzle, Unrecognized
from padcheck.schemas.results.report import Report, Verdict
from padcheck.verifier.verdict.breaks import (
    DIGIT_RANGE,
    Break,
    blank_cells,
    breaks_of,
    by_clue,
    differences,
    firm_clues,
    has_full_solution,
    set_aside,
    stored_answer,
)
from padcheck.verifier.verdict.layers import (
    DIVISION,
    check_shape,
    contradicted_layers,
    layers_to_find,
    misnamed_layers,
    unchecked_layers,
    undecided_cells,
    way_of,
    with_derived_layers,
)
from padcheck.verifier.verdict.proving import ProofRemarks, TimeLimit, proof_of, remarks_on, solution_or_not

if TYPE_CHECKING:
    from padcheck.schemas.results.solving import Proof, SolveResult

RULES = "rules"
SCRIPT = "script"
STORED = "stored solution"
_MOST_REVEALED = 8
ALL_CLUES = Constraint("all clues")
"""What digits break together if no division into regions fits them."""


class Findings(NamedTuple):
    """What a report is worded from. Leaving some of it out changes the words, and never the verdict.

    `suspected` has the breaks of the clues that were `set_aside` too. A report leaves those out.
    """

    certain: list[Break]
    suspected: list[Break]
    set_aside: list[Constraint]
    blanks: list[Cell]
    proof: Proof | None


class Judgement:
    """One answer weighed against one puzzle. `division` is the search for its regions, where one was needed."""

    def __init__(self, puzzle: Puzzle, answer: Answer, *, limit: TimeLimit, prove: bool) -> None:
        check_shape(puzzle, answer)
        self.puzzle = puzzle
        self.given = self.answer = answer
        self.limit = limit
        self._prove = prove
        self._remarks = ProofRemarks()
        self.division: SolveResult | None = None
        self._has_own_layers = answer != answer.digits_alone()
        self._doubts: list[Unrecognized] = []
        self._set_aside: dict[Constraint, None] = {}
        self._breaks = self._every_break = self._breaks_of(answer)
        self._firm = firm_clues(puzzle, self._breaks)
        self._differences = differences(puzzle, answer)
        self._blanks = blank_cells(puzzle, answer)
        self._undecided = undecided_cells(puzzle, answer)

        self._set_aside_clues()
        if puzzle.by_convention and self.understood:
            self._test_convention()
        if (
            self._undecided
            and self.understood
            and not (self._blanks or self._breaks)
            and layers_to_find(puzzle, answer)
        ):
            self._find_regions()
        self._remarks = self._remarks_on(self._proof)
        if not self.understood:
            # Only rules that were not understood can leave a cell empty on purpose.
            self._blanks = sorted(set(self._blanks) - set(puzzle.empty_cells))

    @property
    def understood(self) -> bool:
        return self._is_read_whole and not self._remarks.doubts

    @property
    def _is_read_whole(self) -> bool:
        return self.puzzle.understood and not self._doubts and not self._set_aside

    @property
    def regions_fit(self) -> bool:
        """Whether the search found regions that obey the rules and keep what the answer has drawn."""
        return self.division is not None and bool(self.division.answers)

    def findings(self) -> Findings:
        certain, suspected = list[Break](), list[Break]()
        for clue, own in by_clue(self._all_breaks()):
            (certain if self._is_certain(clue) else suspected).extend(own)
        return Findings(certain, suspected, list(self._set_aside), self._blanks, self._proof)

    @cached_property
    def verdict(self) -> Verdict:
        return self._decide(self.findings())[0]

    def report(self, findings: Findings, *, reveal: bool) -> Report:
        verdict, reason, rests_on = self._decide(findings)
        doubts = [*(set_aside(self.puzzle, clue) for clue in findings.set_aside), *self._doubts]
        remarks = self._remarks_on(findings.proof)
        if self.puzzle.script and RULES in rests_on:
            rests_on = (RULES, SCRIPT, *rests_on[1:])
        violations = [violation for _, violation in findings.certain]
        if self._differences and verdict == Verdict.INCORRECT and (reveal or not violations):
            violations += self._difference_violations(reveal)
        elif self._differences and reveal:
            reason += f"; the stored solution has {self._stored_digits()}"
        answer = with_derived_layers(self.puzzle, self.answer)
        return Report(
            puzzle=self.puzzle,
            answer=answer,
            verdict=verdict,
            digits_verdict=self.digits_verdict,
            reason=reason,
            rests_on=rests_on,
            proof=self._proof.read.status if self._proof else None,
            violations=tuple(violations),
            suspected=tuple(_suspected(findings)),
            open_cells=tuple(self._open_cells(findings.blanks)) if verdict == Verdict.INCOMPLETE else (),
            unchecked=(*self.puzzle.unrecognized, *doubts, *remarks.doubts),
            unchecked_layers=tuple(self._unchecked_layers()),
            warnings=(
                *self.puzzle.warnings,
                *(f"{doubt.named()}: {doubt.reason}" for doubt in doubts if doubt.type == "constraint"),
                *remarks.warnings,
                *self.given.notes,
                *misnamed_layers(self.puzzle, self.given),
                *(
                    f"the answer's {layer_in_words(name)} is not what its digits give, so it was replaced"
                    for name in contradicted_layers(self.answer, answer)
                ),
            ),
            completion_message=self.puzzle.completion_message if verdict == Verdict.CORRECT else "",
        )

    def _decide(self, findings: Findings) -> tuple[Verdict, str, tuple[str, ...]]:
        if certain := findings.certain:
            return Verdict.INCORRECT, f"the answer has {counted(len(certain), 'violation')}", (RULES,)
        if self._differences and not self.understood:
            return Verdict.INCORRECT, "the digits differ from the stored solution", (STORED,)
        if self._blanks:
            blank = f"{counted(len(findings.blanks), 'cell is', 'cells are')} still blank"
            return Verdict.INCOMPLETE, ", and ".join(filter(None, (blank, self._remarks.trouble))), (RULES,)
        if self.understood and self._undecided:
            return Verdict.INCOMPLETE, self._what_is_undecided(), (RULES,)
        if self.understood and not self._differences:
            found = f" in the one {way_of(self.puzzle)} that the digits allow" if self.division else ""
            if self._equals_stored:
                return Verdict.CORRECT, f"every rule holds{found}, and the stored solution agrees", (RULES, STORED)
            only = ", and this is the only solution" if self._proof and self._proof.read.status == "unique" else ""
            return Verdict.CORRECT, f"every rule holds{found}{only}", (RULES,)
        if self._equals_stored and not self._unchecked_layers():
            return Verdict.CORRECT, "the digits equal the stored solution", (STORED,)
        return Verdict.UNVERIFIED, self._why_unverified(findings), ()

    @cached_property
    def digits_verdict(self) -> Verdict:
        verdict = self.verdict
        if self._has_own_layers and not self.regions_fit and verdict != Verdict.CORRECT:
            alone = Judgement(self.puzzle, self.answer.digits_alone(), limit=self.limit, prove=self._prove)
            return alone.digits_verdict
        if verdict != Verdict.INCOMPLETE or self._blanks:
            return verdict
        confirmed = (self.regions_fit and not self._differences) or self._equals_stored
        return Verdict.CORRECT if confirmed else Verdict.UNVERIFIED

    def _breaks_of(self, answer: Answer) -> list[Break]:
        try:
            return breaks_of(self.puzzle, answer, self.limit.left / 2)
        except TimeoutError as error:
            self._doubts = [Unrecognized("constraint", "the script's unknowns", str(error))]
            return breaks_of(self.puzzle, answer, search_seconds=0)

    def _set_aside_clues(self) -> None:
        puzzle = self.puzzle
        if puzzle.solution is None or (puzzle.has_second_digits and not self._has_full_solution):
            return
        stored = stored_answer(puzzle)
        stored_breaks = self._breaks if stored == self.answer else self._breaks_of(stored)
        self._set_aside = dict.fromkeys(clue for clue, _ in by_clue(stored_breaks))
        self._breaks = [found for clue, own in by_clue(self._breaks) if clue not in self._set_aside for found in own]
        if self._breaks and self.understood and self._equals_stored and self._has_found_layers():
            # The digits are the setter's, so either these regions are wrong or our reading admits none at all.
            self._doubt_unless_divisible(self._search_regions(stored))

    def _has_found_layers(self) -> bool:
        """Whether the answer has a layer that the solver could have worked out."""
        drawn = layers_to_find(self.puzzle, self.answer.digits_alone())
        return not self.answer.layers.keys().isdisjoint([REGIONS, *drawn])

    def _test_convention(self) -> None:
        """A picture without rules is trusted only if its usual meaning has exactly one solution."""
        if self._equals_stored or self._differences:
            doubt = "the link has no rules text, so the stored solution decided"
        elif self._blanks and all(clue in self._firm for clue, _ in by_clue(self._breaks)):
            return
        elif self._breaks and any(clue in self._firm for clue, _ in by_clue(self._breaks)):
            doubt = "the link has no rules text, so its clues' meaning is not certain"
        elif self._proof is None:
            doubt = "the link has no rules text, and its usual meaning was not proved"
        elif self._proof.read.status == "unique":
            return
        else:
            outcomes = {"multiple": "has several solutions", "none": "has no solution"}
            outcome = outcomes.get(self._proof.read.status, "was too hard to prove")
            doubt = f"the link has no rules text, and its usual meaning {outcome}"
        self._doubts.append(Unrecognized("drawing", "the picture, read by convention", doubt))

    @cached_property
    def _proof(self) -> Proof | None:
        if not self._prove or self._has_full_solution or self._differences:
            return None
        # Where the regions are open, the code may need a search of its own afterwards.
        return proof_of(self.puzzle, self.limit, share=1 / 2 if self.division and self._undecided else 1)

    def _find_regions(self) -> None:
        division = self._search_regions(self.answer)
        if division.status == "none" and self._equals_stored:
            digits_alone = self.answer.digits_alone()
            self._doubt_unless_divisible(
                division if digits_alone == self.answer else self._search_regions(digits_alone)
            )
        if self.understood:
            self.division = division
            if division.status == "unique":
                self.answer = Answer(self.answer.digits, {**self.answer.layers, **division.answers[0].layers})
                self._undecided = undecided_cells(self.puzzle, self.answer)

    def _search_regions(self, answer: Answer) -> SolveResult:
        from padcheck.verifier.solver.regions import find_regions

        return find_regions(self.puzzle, answer, time_limit=self.limit.left)

    def _doubt_unless_divisible(self, stored_division: SolveResult) -> None:
        if stored_division.status == "none":
            what = layers_in_words(layers_to_find(self.puzzle, self.answer.digits_alone()))
            reason = f"the stored solution allows no {way_of(self.puzzle)} that obeys them, so they were set aside"
            self._doubts.append(Unrecognized("constraint", f"the rules for {what}", reason))

    def _is_certain(self, clue: Constraint) -> bool:
        if clue in self._set_aside:
            return False
        if self.understood or clue in self._firm:
            return True
        if not self._is_read_whole or self.puzzle.by_convention:
            return False
        # Only the proof casts doubt, and it falls on what was taken from prose or picture.
        inferred = self.puzzle.inferred
        return not inferred if clue.kind == DIGIT_RANGE or clue == ALL_CLUES else clue not in inferred

    def _all_breaks(self) -> list[Break]:
        if not (self.division and self.division.status == "none"):
            return self._every_break
        reason = self.division.reason
        rule, code = ("drawn_regions", "no_division") if way_of(self.puzzle) == DIVISION else (SCRIPT, "no_layers")
        violation = Violation(rule, code, (), reason[:1].upper() + reason[1:])
        return [*self._every_break, Break(ALL_CLUES, violation)]

    def _remarks_on(self, proof: Proof | None) -> ProofRemarks:
        return remarks_on(proof, self.puzzle, understood=self._is_read_whole) if proof else ProofRemarks()

    @cached_property
    def _has_full_solution(self) -> bool:
        return has_full_solution(self.puzzle)

    @property
    def _equals_stored(self) -> bool:
        return self._has_full_solution and self.answer.digits_alone() == stored_answer(self.puzzle)

    def _unchecked_layers(self) -> list[str]:
        return unchecked_layers(self.puzzle, self.answer, understood=self.understood)

    def _open_cells(self, blanks: list[Cell]) -> list[Cell]:
        if self.division and self.division.status == "multiple":
            return list(self.division.differing)
        return blanks or sorted({cell for cells in self._undecided.values() for cell in cells})

    def _difference_violations(self, reveal: bool) -> list[Violation]:
        if not reveal:
            return [Violation("solution", "differs", (), "At least one digit differs from the stored solution")]
        return [
            Violation("solution", "differs", (cell,), f"{cell} holds {digit}, but the stored solution has {stored}")
            for cell, digit, stored in self._differences
        ]

    def _stored_digits(self) -> str:
        named = [f"{stored} in {cell}" for cell, _, stored in self._differences[:_MOST_REVEALED]]
        more = len(self._differences) - len(named)
        return listed([*named, counted(more, "more difference")] if more else named)

    def _what_is_undecided(self) -> str:
        if self.division is None or self.division.status == "unique":
            return f"the digits are not all that is asked for; {how_to_add([*self._undecided])}"
        if (way := way_of(self.puzzle)) != DIVISION:
            is_open = self.division.status == "multiple"
            cause = (
                f"the digits allow more than one {way}" if is_open else f"no {way} was proved ({self.division.reason})"
            )
            return f"{cause}; {how_to_add([*self._undecided])}"
        if self.division.status == "multiple":
            return f"the digits allow several divisions into regions; {how_to_add([REGIONS])}"
        return f"the regions could not be worked out ({self.division.reason}); {how_to_add([REGIONS])}"

    def _why_unverified(self, findings: Findings) -> str:
        if self.understood:
            return "every rule holds, but the stored solution differs, so the rules as read allow several solutions"
        if self._equals_stored:
            layers = layers_in_words(self._unchecked_layers())
            return f"the digits equal the stored solution, but nothing could check {layers}"
        suspected, remarks = _suspected(findings), self._remarks_on(findings.proof)
        found = "nothing checked is broken"
        if suspected:
            found = f"{counted(len(suspected), 'break is', 'breaks are')} suspected"
        if remarks.doubts:
            return f"{found}, but {remarks.trouble}{remarks.details}"
        if findings.proof and (outcome := solution_or_not(findings.proof, self.puzzle, self.answer)):
            return f"{outcome}; the puzzle is not wholly understood"
        return f"{found}, but the puzzle is not wholly understood and no stored solution confirms the digits"


def _suspected(findings: Findings) -> list[Violation]:
    excused = set(findings.set_aside)
    return [violation for clue, violation in findings.suspected if clue not in excused]
