"""Looks for hidden numbers that make the rules hold. They are no part of an answer, so the check must find them."""

from collections.abc import Sequence

from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.record import replace
from padcheck.verifier.script.encoder import Encoder
from padcheck.verifier.script.terms import Term, Terms
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.model import FALSE, Model
from padcheck.verifier.solver.search import Search


def first_unavoidable(grid: Grid, terms: Terms, failures: Sequence[Term]) -> int | None:
    """The place of the first failure that no choice avoids together with those before it. Raises TimeoutError."""
    bare = replace(grid.puzzle, rows=1, cols=1, givens=((None,),), layers=(), script=None)
    try:
        model = Model(bare, budget=Budget(grid.search_seconds))
        encoder, search = Encoder(model, terms, lambda leaf: FALSE), Search(model)
        flags = list(model.formula.flags(len(failures)))
        for flag, failure in zip(flags, failures, strict=True):
            encoder.require(terms.negated(failure), flag)
        if search.find(flags):
            return None
        avoidable, too_many = 0, len(flags)
        while too_many - avoidable > 1:
            middle = (avoidable + too_many) // 2
            avoidable, too_many = (middle, too_many) if search.find(flags[:middle]) else (avoidable, middle)
    except Undecided as error:
        raise TimeoutError(f"they were neither found nor ruled out: {error}") from None
    return avoidable
