"""Rules and rulesets: the interface that Time War, Shields and users' plug-ins share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from padcheck.schemas.errors import SystemFault
from padcheck.schemas.puzzle.constraint import Constraint, Violation
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.script import FORMULA, SCRIPT
from padcheck.schemas.record import Record
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.kind import Kind

if TYPE_CHECKING:
    from padcheck.schemas.puzzle.grid import Grid
    from padcheck.schemas.reading.ledger import Ledger

_IN_SCRIPT = {kind.name: kind for kind in (SCRIPT, FORMULA)}


class Rule(Record):
    """A kind with two independent statements of its meaning: `check` for answers, `encode` for the solver's model."""

    kind: Kind
    check: Callable[[Grid, Constraint], Iterable[Violation]]
    encode: Callable[[Any, Constraint], None] | None = None


class Ruleset(Record):
    """Rules that belong together, whose kinds are named `name:kind`.

    `recognize` claims the sentences and marks that are the ruleset's, before the general grammar sees them.
    `derive` gives the marks of each derived layer that `recognize` declared, by layer name; cells left out are off.
    """

    name: str
    rules: tuple[Rule, ...] = ()
    recognize: Callable[[Ledger], None] | None = None
    derive: Callable[[Grid], Mapping[str, Mapping[Cell, str]]] | None = None


class Registry:
    """The kinds and rulesets that one puzzle was loaded with. The puzzle carries it, so that workers have it too.

    `show` renders a puzzle or report for a notebook. `rebuild` makes the registry again in another process, where a
    plug-in file's functions cannot be found by name.
    """

    def __init__(
        self,
        rulesets: Iterable[Ruleset] = (),
        *,
        show: Callable[[Any], str] | None = None,
        rebuild: Callable[[], Registry] | None = None,
    ) -> None:
        self.rulesets = tuple(rulesets)
        self.show = show
        self._rebuild = rebuild
        self._rules: dict[str, Rule] = {}
        for ruleset in self.rulesets:
            for rule in ruleset.rules:
                name = rule.kind.name
                if not name.startswith(f"{ruleset.name}:"):
                    raise SystemFault(f"the kind {name} must be named after its ruleset, as {ruleset.name}:KIND")
                if self._rules.setdefault(name, rule) is not rule:
                    raise SystemFault(f"the kind {name} is defined twice; load its plug-in once")

    def __reduce__(self) -> tuple[Any, ...]:
        return (self._rebuild, ()) if self._rebuild else (Registry, (self.rulesets,))

    def kind(self, name: str) -> Kind | None:
        rule = self._rules.get(name)
        return rule.kind if rule else _IN_SCRIPT.get(name) or CATALOGUE.get(name)

    def rule(self, name: str) -> Rule | None:
        """The rule of a ruleset's kind. Those of the catalogue are the verifier's own."""
        return self._rules.get(name)
