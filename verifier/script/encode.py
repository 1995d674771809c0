"""A puzzle's script, and the catalogue's kinds that scripts define, in the solver's model."""

from collections.abc import Iterable

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import REGIONS, SCHRODINGER, Puzzle
from padcheck.verifier.rules import by_hand, goes_by_definitions, minds_values
from padcheck.verifier.script.encoder import Encoder
from padcheck.verifier.script.fractional import is_fraction
from padcheck.verifier.script.run import Failure
from padcheck.verifier.script.schrodinger import houses_of
from padcheck.verifier.script.terms import Number, Term
from padcheck.verifier.script.trace import Filled, trace_of
from padcheck.verifier.script.world import Leaf
from padcheck.verifier.solver.budget import WORK_OF_PIECE, WORK_OF_STEP, Budget
from padcheck.verifier.solver.drawn_layers import Areas, Route
from padcheck.verifier.solver.model import CannotEncode, Lit, Model, Var
from padcheck.verifier.solver.second_digits import SecondDigits


class ScriptedModel(Model):
    """It has the layers and the values of the puzzle's script, whichever of its blocks are among the constraints."""

    def __init__(self, puzzle: Puzzle, constraints: Iterable[Constraint], budget: Budget | None = None) -> None:
        super().__init__(puzzle, budget=budget)
        world = trace_of(puzzle).world
        for layer, _ in world.layers.values():
            if layer.name == REGIONS and puzzle.constraints_of("drawn_regions"):
                self.draw_regions()
            elif layer.type == "digits":
                self.drawn[layer.name] = SecondDigits(self, houses_of(world).values())
            elif layer.type == "marks":
                for cell in self.board.cells:
                    is_marked = self.marked(layer.name, cell)
                    self.require(
                        -is_marked if not world.covers(layer, cell) else is_marked if layer.marks else self.TRUE
                    )
                if layer.name in world.swappable:
                    covered = (cell for cell in self.board.cells if world.covers(layer, cell))
                    self.swappable[layer.name] = [self.marked(layer.name, cell) for cell in covered]
            else:
                self.drawn[layer.name] = Areas(self) if layer.type == "regions" else Route(self, layer)
                self.is_divided |= layer.name == REGIONS
        self._state_distinct_areas(constraints)

    def _state_distinct_areas(self, constraints: Iterable[Constraint]) -> None:
        """Which areas repeat no digit is stated before all else, as that makes their sums far smaller."""
        encoding = self.shared(_ScriptEncoding)
        for when in (failure.when for clue in constraints for failure in encoding.filled.failures(clue)):
            required = when.args[0] if isinstance(when, Term) and when.op == "not" else True
            for part in required.args if isinstance(required, Term) and required.op == "all" else [required]:
                if isinstance(part, Term) and part.op == "distinct_if":
                    encoding.encoder.require(encoding.filled.filling.of(part))

    @property
    def has_values(self) -> bool:
        return self.shared(_ScriptEncoding).filled.has_values

    def value(self, cell: Cell) -> Var:
        encoding = self.shared(_ScriptEncoding)
        if not encoding.filled.has_values:
            return self.digit(cell)
        if is_fraction(value := encoding.filled.value(cell)):
            raise CannotEncode(f"it takes values to be whole numbers, and that of {cell} may be a fraction")
        return encoding.encoder.variable(value)


def _asserted_rule(failure: Failure) -> Constraint | None:
    when = failure.when
    return when.args[0].data if isinstance(when, Term) and when.op == "not" and when.args[0].op == "named" else None


class _ScriptEncoding:
    """What all scripts of one model share."""

    def __init__(self, model: Model) -> None:
        self._model = model
        is_own = type(model).value not in (Model.value, ScriptedModel.value)
        self.filled = Filled(model.puzzle, self._given, self._own_value if is_own else None)
        self._values: dict[Cell, Var] = {}
        self.filled.terms.watch(lambda steps: model.formula.spend(round(steps * WORK_OF_STEP / WORK_OF_PIECE)))
        self.encoder = Encoder(model, self.filled.terms, self._answer_part, self.state_by_hand)

    def _given(self, leaf: Leaf) -> int | None:
        domain = self._model.digit(leaf[1]).domain if leaf[0] == "digit" else ()
        return domain[0] if len(domain) == 1 and domain[0] in self._model.digit_set else None

    def _own_value(self, cell: Cell) -> Number:
        if cell not in self._values:
            self._values[cell] = self._model.value(cell)
        return self.filled.terms.leaf(("value", cell), self._values[cell].domain)

    def _answer_part(self, leaf: Term) -> Var | Lit:
        model, (part, *names) = self._model, leaf.data
        if part == "digit":
            return model.digit(*names)
        if part == "value":
            return self._values[names[0]]
        if part == "second" and isinstance(seconds := model.drawn[SCHRODINGER], SecondDigits):
            return seconds.digits[names[0]]
        name, *cells = names
        layer = model.drawn.get(name)
        if isinstance(layer, Route):
            return (
                layer.joins[cells[0]][cells[1]]
                if part == "joins"
                else (layer.on if part == "mark" else layer.ends)[cells[0]]
            )
        if part == "same":
            return layer.same(*cells) if isinstance(layer, Areas) else model.same_region(*cells)
        if leaf.is_truth:
            return model.marked(name, *cells)
        return model.apply(lambda mark: max(mark - 1, 0), model.layers[name][cells[0]])

    def state_by_hand(self, clue: Constraint) -> bool:
        model, encode = self._model, by_hand(clue.kind)[1]
        if (
            encode is None
            or model.has_drawn_regions
            or goes_by_definitions(model.puzzle)
            or minds_values(clue.kind, model)
        ):
            return False
        encode(model, clue)
        return True


def encode_block(model: Model, clue: Constraint) -> None:
    encoding = model.shared(_ScriptEncoding)
    for failure in encoding.filled.failures(clue):
        # This spares a plain `assert renban(line)` the filling in of its definition.
        if not ((named := _asserted_rule(failure)) and encoding.state_by_hand(named)):
            encoding.encoder.require(encoding.filled.terms.negated(encoding.filled.filling.of(failure.when)))


def has_asserts(puzzle: Puzzle, block: Constraint) -> bool:
    return any(failure.test is not None for failure in trace_of(puzzle).failures.get(block["line"], ()))


def require_broken(model: Model, clue: Constraint) -> None:
    """That one of the block's asserts fails."""
    encoding = model.shared(_ScriptEncoding)
    encoding.encoder.require(encoding.filled.terms.any(encoding.filled.block(clue)))


def encode_by_definition(model: Model, clue: Constraint) -> None:
    encoding = model.shared(_ScriptEncoding)
    for failure in encoding.filled.failures_of(clue):
        encoding.encoder.require(encoding.filled.terms.negated(failure.when))
