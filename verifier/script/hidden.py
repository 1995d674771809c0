"""Looks for hidden numbers that make the rules hold. They are no part of an answer, so the check must find them."""

from collections.abc import Sequence

from padcheck.schemas.errors import SystemFault
from padcheck.schemas.puzzle import Puzzle
from padcheck.schemas.record import replace
from padcheck.verifier.script.encoder import Encoder
from padcheck.verifier.script.terms import Term, Terms
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.model import FALSE, Model
from padcheck.verifier.solver.search import Search

_WORK = 20_000_000
"""About twenty seconds."""


class NotFound(Undecided, SystemFault):
    """To the solver this is one more way of not knowing. To a check it is an error, since no verdict would be true."""


def first_unavoidable(puzzle: Puzzle, terms: Terms, failures: Sequence[Term]) -> int | None:
    """The place of the first failure that no choice avoids together with those before it."""
    bare = replace(puzzle, rows=1, cols=1, givens=((None,),), layers=(), script=None)
    try:
        model = Model(bare, budget=Budget(work=_WORK))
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
        raise NotFound(f"the script's unknowns could not be worked out: {error}; give them fewer values") from None
    return avoidable
