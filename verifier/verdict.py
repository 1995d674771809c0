"""The verdict. `docs/verdicts.md` has the table that `Judgement` follows."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from padcheck.schemas.answer import Answer
from padcheck.schemas.constraint import Constraint, Violation
from padcheck.schemas.geometry import Cell
from padcheck.schemas.puzzle import REGIONS, Puzzle, Unrecognized
from padcheck.schemas.report import Report, Verdict
from padcheck.schemas.text import counted, listed
from padcheck.verifier.breaks import (
    DIGIT_RANGE,
    Break,
    blank_cells,
    breaks_of,
    differences,
    firm_clues,
    has_full_solution,
    set_aside,
    stored_answer,
)
from padcheck.verifier.layers import (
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
from padcheck.verifier.proving import Bearing, TimeLimit, bearing_of, proof_of, solution_or_not

if TYPE_CHECKING:
    from padcheck.schemas.solving import Proof, SolveResult

RULES = "rules"
SCRIPT = "script"
STORED = "stored solution"
_MOST_REVEALED = 8
_ALL_CLUES = Constraint("all clues")
"""What digits break together if no division into regions fits them."""


class Judgement:
    """One answer weighed against one puzzle. `division` is the search for its regions, where one was needed."""

    def __init__(self, puzzle: Puzzle, answer: Answer, *, limit: TimeLimit, prove: bool) -> None:
        check_shape(puzzle, answer)
        self.puzzle = puzzle
        self.given = self.answer = answer
        self.limit = limit
        self._prove = prove
        self._bearing = Bearing()
        self.division: SolveResult | None = None
        self._has_own_layers = answer != answer.digits_alone()
        self._doubts: list[Unrecognized] = []
        self._breaks = self._breaks_of(answer)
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
        if self._proof:
            self._bearing = bearing_of(self._proof, puzzle, understood=self.understood)
        if not self.understood:
            # Only rules that were not understood can leave a cell empty on purpose.
            self._blanks = sorted(set(self._blanks) - set(puzzle.empty_cells))

    @property
    def understood(self) -> bool:
        return self.puzzle.understood and not self._doubts and not self._bearing.doubts

    @property
    def regions_fit(self) -> bool:
        """Whether the search found regions that obey the rules and keep what the answer has drawn."""
        return self.division is not None and bool(self.division.answers)

    def report(self, *, reveal: bool) -> Report:
        verdict, reason, rests_on = self._decide()
        if self.puzzle.script and RULES in rests_on:
            rests_on = (RULES, SCRIPT, *rests_on[1:])
        violations = self._certain()
        if self._differences and verdict == Verdict.INCORRECT and (reveal or not violations):
            violations += self._difference_violations(reveal)
        elif self._differences and reveal:
            reason += f"; the stored solution has {self._stored_digits()}"
        answer = with_derived_layers(self.puzzle, self.answer)
        return Report(
            puzzle=self.puzzle,
            answer=answer,
            verdict=verdict,
            digits_verdict=self._digits_verdict(verdict),
            reason=reason,
            rests_on=rests_on,
            proof=self._proof.read.status if self._proof else None,
            violations=tuple(violations),
            suspected=tuple(self._suspected()),
            open_cells=tuple(self._open_cells()) if verdict == Verdict.INCOMPLETE else (),
            unchecked=(*self.puzzle.unrecognized, *self._doubts, *self._bearing.doubts),
            unchecked_layers=tuple(self._unchecked_layers()),
            warnings=(
                *self.puzzle.warnings,
                *(f"{doubt.text}: {doubt.reason}" for doubt in self._doubts if doubt.type == "constraint"),
                *self._bearing.warnings,
                *self.given.notes,
                *misnamed_layers(self.puzzle, self.given),
                *(
                    f"the answer's layer {name} is not what its digits give, so it was replaced"
                    for name in contradicted_layers(self.answer, answer)
                ),
            ),
            completion_message=self.puzzle.completion_message if verdict == Verdict.CORRECT else "",
        )

    def _decide(self) -> tuple[Verdict, str, tuple[str, ...]]:
        if certain := self._certain():
            return Verdict.INCORRECT, f"the answer has {counted(len(certain), 'violation')}", (RULES,)
        if self._differences and not self.understood:
            return Verdict.INCORRECT, "the digits differ from the stored solution", (STORED,)
        if self._blanks:
            blank = f"{counted(len(self._blanks), 'cell is', 'cells are')} still blank"
            return Verdict.INCOMPLETE, ", and ".join(filter(None, (blank, self._bearing.trouble))), (RULES,)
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
        return Verdict.UNVERIFIED, self._why_unverified(), ()

    def _digits_verdict(self, verdict: Verdict) -> Verdict:
        if self._has_own_layers and not self.regions_fit and verdict != Verdict.CORRECT:
            alone = Judgement(self.puzzle, self.answer.digits_alone(), limit=self.limit, prove=self._prove)
            return alone._digits_verdict(alone._decide()[0])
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
        aside = dict.fromkeys(clue for clue, _ in stored_breaks)
        self._doubts += map(set_aside, aside)
        self._breaks = [found for found in self._breaks if found.clue not in aside]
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
        elif self._blanks and all(clue in self._firm for clue, _ in self._breaks):
            return
        elif self._breaks and any(clue in self._firm for clue, _ in self._breaks):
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
            what = "regions" if way_of(self.puzzle) == DIVISION else "layers"
            reason = f"the stored solution allows no {what} that obey them, so they were set aside"
            self._doubts.append(Unrecognized("constraint", f"the rules for {what}", reason))

    def _is_certain(self, clue: Constraint) -> bool:
        if self.understood or clue in self._firm:
            return True
        if self._doubts or not self.puzzle.understood or self.puzzle.by_convention:
            return False
        # Only the proof casts doubt, and it falls on what was taken from prose or picture.
        inferred = self.puzzle.inferred
        return not inferred if clue.kind == DIGIT_RANGE or clue == _ALL_CLUES else clue not in inferred

    def _all_breaks(self) -> list[Break]:
        if not (self.division and self.division.status == "none"):
            return self._breaks
        reason = self.division.reason
        rule, code = ("drawn_regions", "no_division") if way_of(self.puzzle) == DIVISION else (SCRIPT, "no_layers")
        violation = Violation(rule, code, (), reason[:1].upper() + reason[1:])
        return [*self._breaks, Break(_ALL_CLUES, violation)]

    def _certain(self) -> list[Violation]:
        return [violation for clue, violation in self._all_breaks() if self._is_certain(clue)]

    def _suspected(self) -> list[Violation]:
        return [violation for clue, violation in self._all_breaks() if not self._is_certain(clue)]

    @cached_property
    def _has_full_solution(self) -> bool:
        return has_full_solution(self.puzzle)

    @property
    def _equals_stored(self) -> bool:
        return self._has_full_solution and self.answer.digits_alone() == stored_answer(self.puzzle)

    def _unchecked_layers(self) -> list[str]:
        return unchecked_layers(self.puzzle, self.answer, understood=self.understood)

    def _open_cells(self) -> list[Cell]:
        if self.division and self.division.status == "multiple":
            return list(self.division.differing)
        return self._blanks or sorted({cell for cells in self._undecided.values() for cell in cells})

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
            return f"the answer still needs its {listed(f'{name}:' for name in self._undecided)} layer"
        if (way := way_of(self.puzzle)) != DIVISION:
            is_open = self.division.status == "multiple"
            cause = (
                f"the digits allow more than one {way}" if is_open else f"no {way} was proved ({self.division.reason})"
            )
            return f"{cause}; add the {listed(f'{name}:' for name in self._undecided)} layer to the answer"
        if self.division.status == "multiple":
            return "the digits allow several divisions into regions; add a regions: layer to the answer"
        return f"the regions could not be worked out ({self.division.reason}); add a regions: layer to the answer"

    def _why_unverified(self) -> str:
        if self.understood:
            return "every rule holds, but the stored solution differs, so the rules as read allow several solutions"
        if self._equals_stored:
            layers = listed(self._unchecked_layers())
            return f"the digits equal the stored solution, but nothing could check the layer {layers}"
        suspected = self._suspected()
        found = "nothing checked is broken"
        if suspected:
            found = f"{counted(len(suspected), 'break is', 'breaks are')} suspected"
        if self._bearing.doubts:
            return f"{found}, but {self._bearing.trouble}{self._bearing.details}"
        if self._proof and (outcome := solution_or_not(self._proof, self.puzzle, self.answer)):
            return f"{outcome}; the puzzle is not wholly understood"
        return f"{found}, but the puzzle is not wholly understood and no stored solution confirms the digits"
