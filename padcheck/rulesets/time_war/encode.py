"""Time War, stated to the solver."""

from __future__ import annotations

from typing import TYPE_CHECKING

from padcheck.rulesets.time_war.kinds import agents_of

if TYPE_CHECKING:
    from padcheck.extend import Constraint, Lit, Model, Var


def jumps(model: Model, agent: Constraint) -> None:
    agents_of(model.puzzle)
    if agent["jump"] is None:
        return
    ages = model.shared(_ages, agent)
    for col, here in ages.items():
        within_reach = [there for other, there in ages.items() if abs(other - col) <= agent["jump"]]
        for age in model.digit_set:
            for adjacent in {age - 1, age + 1}.intersection(model.digit_set):
                model.require(*(there.eq(adjacent) for there in within_reach), when=here.eq(age))


def clue(model: Model, clue: Constraint) -> None:
    sums = model.shared(_controlled_sums, clue.cells[0].col)
    model.require(*(total.eq(clue["sum"]) for total in sums))
    for total in sums:
        model.require(total.le(clue["sum"]))


def truce(model: Model, truce: Constraint) -> None:
    leads = []
    for col in range(1, model.board.cols + 1):
        first, second = model.shared(_controlled_sums, col)
        leads += [(1, model.bit(_exceeds(model, first, second))), (-1, model.bit(_exceeds(model, second, first)))]
    model.linear(leads, "=", 0)


def _ages(model: Model, agent: Constraint) -> dict[int, Var]:
    """How old the agent is when it stands in each column."""
    ages = {col: model.variable(model.digit_set) for col in range(1, model.board.cols + 1)}
    for cell in model.board.cells:
        age, timeline = ages[cell.col], model.digit(agent.cells[cell.row - 1])
        stands = model.digit(cell).eq(agent["digit"])
        model.equal(age, timeline, when=stands)
        # Implied, since no age repeats, but the solver is slow to see it.
        for digit in model.digit_set:
            model.require(stands, -age.eq(digit), -timeline.eq(digit))
    model.distinct(ages.values())
    return ages


def _controlled_sums(model: Model, col: int) -> list[Var]:
    column, agents = model.board.column(col), agents_of(model.puzzle)
    stands = [[model.digit(cell).eq(agent["digit"]) for cell in column] for agent in agents]
    arrived = [[model.any_of(places[:row]) for row in range(1, len(column) + 1)] for places in stands]
    first_age, second_age = (model.shared(_ages, agent)[col] for agent in agents)

    # Where both have arrived the older one rules, and of two equals the upper one.
    first_is_upper = model.any_of(model.all_of([here, -other]) for here, other in zip(*arrived, strict=True))
    first_rules = model.flag()
    model.linear([first_age], ">=", second_age, when=first_rules)
    model.linear([first_age], "<=", second_age, when=-first_rules)
    model.linear([first_age], ">", second_age, when=model.all_of([first_rules, -first_is_upper]))
    model.linear([first_age], "<", second_age, when=model.all_of([-first_rules, first_is_upper]))

    def controlled(own: list[Lit], rival: list[Lit], rules: Lit) -> Var:
        controls = (model.all_of([here, model.any_of([-other, rules])]) for here, other in zip(own, rival, strict=True))
        return model.total(map(model.masked, model.values(column), controls))

    return [controlled(arrived[0], arrived[1], first_rules), controlled(arrived[1], arrived[0], -first_rules)]


def _exceeds(model: Model, first: Var, second: Var) -> Lit:
    exceeds = model.flag()
    model.linear([first], ">", second, when=exceeds)
    model.linear([first], "<=", second, when=-exceeds)
    return exceeds
