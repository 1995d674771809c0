"""Truth, comparisons and arithmetic, where a cell is now a place and now a number."""

import ast
import math
import operator
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.verifier.script.fractional import Fractional, is_fraction, written
from padcheck.verifier.script.limits import MAX_NUMBER, Mistake, check_number, check_size, check_text
from padcheck.verifier.script.lists import length, listed, packed, places
from padcheck.verifier.script.run import NOTHING, Run
from padcheck.verifier.script.terms import Guarded, Number, Term, high_of, is_truth, low_of
from padcheck.verifier.script.values import (
    NUMBERS,
    Drawing,
    Either,
    Entry,
    Items,
    Keyed,
    Option,
    Value,
    Wording,
    items_of,
    sort_of,
)

_TWO_CELLS = "two cells cannot be compared with == or !=; write `a.digit == b.digit` for digits or `a is b` for places"
_ABSENT = Entry(None, False)
_PLAIN: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}


def as_cell(run: Run, value: Value) -> Value:
    """A mark in one cell is that cell. All else is itself."""
    if type(value) is Drawing and value.cell:
        run.world.claim(run, value.mark)
        return value.cell
    return value


def number(run: Run, value: Value, *, by_digit: bool = False) -> Number:
    found: Number
    if type(value) in NUMBERS:
        found = value
    elif type(cell := as_cell(run, value)) is Cell:
        found = run.world.digit(run, cell) if by_digit else run.world.value(run, cell)
    elif type(value) is Either:
        found = run.each_way(value.options, lambda option: number(run, option, by_digit=by_digit))
    else:
        run.wrong(value, "a number")
    return found


def whole(run: Run, value: Value) -> Number:
    """For an index, a count and the like. Any other number is an error."""
    found, terms = number(run, value), run.terms
    if not is_fraction(found):
        return found
    run.error_if(terms.truth(terms.remainder(found, 1)), "a whole number is needed here, not a fraction")
    return terms.quotient(found, 1)


def numbers(run: Run, source: Value, *, by_digit: bool = False) -> list[Guarded]:
    def read(value: Value) -> Number:
        return number(run, value, by_digit=by_digit)

    items = listed(run, source)
    run.terms.spend(4 + 2 * len(items.values))
    found = ((guard, value if type(value) in NUMBERS else run.under(guard, read, value)) for guard, value in items)
    return [(guard, value) for guard, value in found if value is not NOTHING]


def without_cells(run: Run, value: Value, *, by_digit: bool = False) -> Value:
    """A cell's number, and all else as it is."""
    run.terms.spend(2)
    if type(value) is Either:
        return run.each_way(value.options, lambda option: without_cells(run, option, by_digit=by_digit))
    return number(run, value, by_digit=by_digit) if is_numeric(value) else value


def is_numeric(value: Value) -> bool:
    if type(value) is Either:
        return all(is_numeric(option) for _, option in value.options)
    return type(value) in NUMBERS or type(value) is Cell or (type(value) is Drawing and value.cell is not None)


def truth(run: Run, value: Value) -> Number:
    sort = type(value)
    if sort is bool or sort is Term:
        return run.terms.truth(value)
    if sort is Items:
        return bool(value.values) if value.guards is None else run.terms.any(listed(run, value).guards or ())
    if sort is Keyed:
        run.terms.spend(len(value.entries))
        return run.terms.any(entry.present for entry in value.entries.values())
    if sort is Either:
        run.terms.spend(2 * len(value.options))
        return run.terms.cases((guard, truth(run, option)) for guard, option in value.options)
    return bool(value) if sort in (int, str) else value is not None


def _each_pair(run: Run, first: Value, second: Value, work: Callable[..., Value]) -> Value:
    if type(first) is Either:
        return run.each_way(first.options, lambda option: work(run, option, second))
    return run.each_way(second.options, lambda option: work(run, first, option))


# Comparisons


def identical(run: Run, first: Value, second: Value) -> Number:
    if type(first) is Cell and type(second) is Cell:
        return first == second
    first, second = as_cell(run, first), as_cell(run, second)
    result: Number
    if type(first) is Either or type(second) is Either:
        result = _each_pair(run, first, second, identical)
    elif type(first) in NUMBERS and type(second) in NUMBERS:
        result = run.terms.equal(first, second)
    else:
        result = first is second or (type(first) is type(second) and type(first) in (Cell, str) and first == second)
    return result


def equal(run: Run, first: Value, second: Value, *, by_place: bool = False) -> Number:
    """`by_place` says that two cells are equal if they are the same one, as in a search through a list."""
    if type(first) in NUMBERS and type(second) in NUMBERS:
        return run.terms.equal(first, second)
    first, second = as_cell(run, first), as_cell(run, second)
    sorts, terms = {type(first), type(second)}, run.terms
    terms.spend(6)
    if sorts == {Cell}:
        if not by_place:
            raise Mistake(_TWO_CELLS)
        return bool(first == second)
    if (type(first) in NUMBERS and is_numeric(second)) or (type(second) in NUMBERS and is_numeric(first)):
        return terms.equal(number(run, first), number(run, second))
    if Either in sorts:
        result: Number = _each_pair(run, first, second, partial(equal, by_place=by_place))
        return result
    if sorts == {Drawing}:
        return bool(first.cells == second.cells and first.mark is second.mark)
    if Drawing in sorts and not sorts.isdisjoint(NUMBERS):
        raise Mistake("a mark of several cells is no number; write `number(...)` or `sum(...)`, or use its `.number`")
    if sorts <= {Items, Drawing}:
        return _equal_lists(run, listed(run, first), listed(run, second), partial(equal, by_place=by_place))
    if sorts == {Keyed} and first.is_set == second.is_set:
        return terms.all(
            terms.both(
                terms.equal(one.present, other.present), _equal_if(run, one, other, partial(equal, by_place=by_place))
            )
            for one, other in _side_by_side(run, first, second)
        )
    if Wording in sorts:
        raise Mistake("an f-string that depends on the answer can only be an assert's message")
    return identical(run, first, second)


def _equal_if(run: Run, one: Entry, other: Entry, is_equal: Callable[..., Number]) -> Number:
    run.terms.spend(10)
    both = run.terms.both(one.present, other.present)
    same = run.under(both, is_equal, run, one.value, other.value)
    return same is NOTHING or run.terms.any((run.terms.negated(both), same))


def _equal_lists(run: Run, first: Items, second: Items, is_equal: Callable[..., Number]) -> Number:
    run.terms.spend(12)
    same_length = run.terms.equal(length(run, first), length(run, second))
    if first.is_tuple != second.is_tuple or same_length is False:
        return False
    pairs: Iterable[tuple[Option, Option]]
    if (first.guards is None) == (second.guards is None):
        pairs = zip(packed(run, first), packed(run, second), strict=False)
    elif first.guards is None:
        pairs = ((fixed, placed) for placed, fixed in _at_each_place(run, second, first))
    else:
        pairs = _at_each_place(run, first, second)
    alike = [_equal_if(run, Entry(None, *one), Entry(None, *other), is_equal) for one, other in pairs]
    return run.terms.all([same_length, *alike])


def _at_each_place(run: Run, filtered: Items, fixed: Items) -> Iterator[tuple[Option, Option]]:
    """Each item beside each of the fixed list that it could face, which keeps an item that is a sum a plain sum."""
    for before, (guard, item) in zip(places(run, filtered), filtered, strict=False):
        for place in range(low_of(before), min(high_of(before) + 1, len(fixed.values))):
            yield (run.terms.both(guard, run.terms.equal(before, place)), item), (True, fixed.values[place])


def _side_by_side(run: Run, first: Keyed, second: Keyed) -> list[tuple[Entry, Entry]]:
    if first.is_set and {frozenset(first.sorts), frozenset(second.sorts)} == {frozenset([int]), frozenset([Cell])}:
        raise Mistake("a set of cells holds places, not numbers; make it of their `.digit`")
    run.terms.spend(20 + 6 * (len(first.entries) + len(second.entries)))
    return [
        (first.entries.get(key, _ABSENT), second.entries.get(key, _ABSENT)) for key in first.entries | second.entries
    ]


def less(run: Run, first: Value, second: Value, by: int = 1) -> Number:
    """With `by` 0, less or equal."""
    terms = run.terms
    if is_numeric(first) and is_numeric(second):
        return terms.less(number(run, first), number(run, second), by)
    sorts = {type(first), type(second)}
    terms.spend(4)
    if Either in sorts:
        result: Number = _each_pair(run, first, second, lambda run, a, b: less(run, a, b, by))
        return result
    if sorts == {str}:
        return bool(first < second if by else first <= second)
    if sorts == {Keyed} and first.is_set and second.is_set:
        pairs = [(one.present, other.present) for one, other in _side_by_side(run, first, second)]
        is_smaller = not by or terms.any(terms.both(other, terms.negated(one)) for one, other in pairs)
        return terms.all([is_smaller, *(terms.any((terms.negated(one), other)) for one, other in pairs)])
    if _are_alike_lists(first, second):
        return _lists_in_order(run, listed(run, first), listed(run, second), by)
    if first is None or second is None:
        run.wrong(None, "a number")
    raise Mistake(f"{sort_of(first)} and {sort_of(second)} cannot be put in order")


def _are_alike_lists(first: Value, second: Value) -> bool:
    return {type(first), type(second)} <= {Items, Drawing} and _sort_of_lists(first) == _sort_of_lists(second)


def _lists_in_order(run: Run, first: Items, second: Items, by: int) -> Number:
    """Only the first items that differ are put in order, so the others may be of any sort."""
    terms, outer, rows = run.terms, run.guard, []
    try:
        for (here, a), (there, b) in zip(packed(run, first), packed(run, second), strict=False):
            terms.spend(12)
            both = terms.both(here, there)
            same = run.under(both, _same_by_value, run, a, b)
            differs = same is not NOTHING and terms.both(both, terms.negated(same))
            below = run.under(differs, less, run, a, b)
            rows.append((differs, below is not NOTHING and below, both))
            if differs is True:
                break
            run.narrow(terms.negated(differs))
    finally:
        run.guard = outer
    result = terms.less(length(run, first), length(run, second), by)
    for differs, below, both in reversed(rows):
        result = terms.any((terms.both(both, below), terms.both(terms.negated(differs), result)))
    return result


def _same_by_value(run: Run, first: Value, second: Value) -> Value:
    run.terms.spend(6)
    if is_numeric(first) and is_numeric(second):
        return run.terms.equal(number(run, first), number(run, second))
    if type(first) is Either or type(second) is Either:
        return _each_pair(run, first, second, _same_by_value)
    if _are_alike_lists(first, second):
        return _equal_lists(run, listed(run, first), listed(run, second), _same_by_value)
    return equal(run, first, second)


# Arithmetic


def arithmetic(run: Run, sign: type[ast.AST], first: Value, second: Value) -> Value:
    if type(first) is int and type(second) is int and sign in _PLAIN and second:
        check_number(result := _PLAIN[sign](first, second))
        return result
    run.terms.spend(6)
    if is_numeric(first) and is_numeric(second):
        return _of_numbers(run, sign, number(run, first), number(run, second))
    if sign is ast.Add and (sort := _sort_of_lists(first)) and sort == _sort_of_lists(second):
        return items_of([*listed(run, first), *listed(run, second)], run.guard, is_tuple=sort == "a tuple")
    if type(first) is Either or type(second) is Either:
        return _each_pair(run, first, second, lambda run, a, b: arithmetic(run, sign, a, b))
    if sign is ast.Add and type(first) in (str, Wording) and type(second) in (str, Wording):
        return joined(run, [(first, ""), (second, "")])
    if sign is ast.Mult and is_numeric(first) and type(second) in (Items, str):
        first, second = second, first
    if sign is ast.Mult and type(first) in (Items, str) and is_numeric(second):
        return run.settled([whole(run, second)], lambda times: _repeated(run, first, max(times, 0)))
    if sign in _OF_SETS and type(first) is type(second) is Keyed and first.is_set and second.is_set:
        return _of_sets(run, sign, first, second)
    if first is None or second is None:
        run.wrong(None, "a number")
    raise Mistake(f"this sign cannot join {sort_of(first)} and {sort_of(second)}")


def _sort_of_lists(value: Value) -> str:
    """Whether it is sure to be a list, or sure to be a tuple."""
    options = [option for _, option in value.options] if type(value) is Either else [value]
    sorts = {"a list" if type(each) is Drawing else sort_of(each) if type(each) is Items else "" for each in options}
    return sorts.pop() if len(sorts) == 1 else ""


def joined(run: Run, parts: list[tuple[Value, str]]) -> str | Wording:
    """Values with their formats, as one string if the answer has no say in it."""
    flat = [each for part in parts for each in (part[0].parts if type(part[0]) is Wording else [part])]
    check_text(size := sum(len(value) if type(value) is str else 1 for value, _ in flat))
    run.terms.spend(8 + 3 * len(flat) + size // 4)
    if all(type(value) in (str, int, bool, Fraction, Cell, type(None)) and not form for value, form in flat):
        text = "".join(written(value) if type(value) is Fraction else str(value) for value, _ in flat)
        check_text(len(text))
        return text
    return Wording(tuple(flat))


def _repeated(run: Run, value: Items | str, times: int) -> Value:
    size = len(value) if isinstance(value, str) else len(value.values)
    (check_text if isinstance(value, str) else check_size)(size * times)
    run.terms.spend(6 + size * times)
    times = times if size else 0
    if isinstance(value, str):
        return value * times
    return Items(value.values * times, (value.guards or []) * times or None, run.guard, is_tuple=value.is_tuple)


_OF_SETS = (ast.BitOr, ast.BitAnd, ast.BitXor, ast.Sub)


def _of_sets(run: Run, sign: type[ast.AST], first: Keyed, second: Keyed) -> Keyed:
    result = Keyed(run.guard, is_set=True)
    result.sorts = first.sorts | second.sorts
    for key, (one, other) in zip(first.entries | second.entries, _side_by_side(run, first, second), strict=True):
        if (present := _of_truths(run, sign, one.present, other.present)) is not False:
            result.entries[key] = Entry(other.key if one is _ABSENT else one.key, present)
    check_size(len(result.entries))
    return result


def _of_truths(run: Run, sign: type[ast.AST], first: Number, second: Number) -> Number:
    terms = run.terms
    if sign is ast.BitXor:
        return terms.negated(terms.equal(first, second))
    if sign is ast.BitOr:
        return terms.any((first, second))
    return terms.both(first, second if sign is ast.BitAnd else terms.negated(second))


def _of_numbers(run: Run, sign: type[ast.AST], first: Number, second: Number) -> Number:
    terms = run.terms
    if sign is ast.Add:
        return terms.plus(first, second)
    if sign is ast.Sub:
        return terms.minus(first, second)
    if sign is ast.Mult:
        return terms.product((first, second))
    if sign is ast.Pow:
        return _power(run, first, whole(run, second))
    if sign is ast.Div and isinstance(terms, Fractional):
        if isinstance(second, Term):
            raise Mistake("`/` divides only by a number that is fixed; write `//`, or multiply the other side")
        run.error_if(second == 0, "it divides by zero")
        quotient: Number = terms.divided(first, second)
        return quotient
    if sign in (ast.FloorDiv, ast.Mod):
        terms.spend(6)
        run.error_if(terms.equal(second, 0), "it divides by zero")
        return terms.quotient(first, second) if sign is ast.FloorDiv else terms.remainder(first, second)
    if not (is_truth(first) and is_truth(second)):
        raise Mistake("the signs &, | and ^ join sets or truth values, not numbers; a power is written **")
    return _of_truths(run, sign, first, second)


def _power(run: Run, base: Number, exponent: Number) -> Number:
    run.error_if(run.terms.less(exponent, 0), "a negative power is no whole number")
    run.terms.spend(8)
    if is_fraction(base):
        power: Number = run.settled([exponent], lambda times: _fraction_to_power(run, base, max(times, 0)))
        return power
    largest = max(high_of(base), -low_of(base))
    if largest > 1 and high_of(exponent) > math.log(MAX_NUMBER, largest) + 1:
        check_number(MAX_NUMBER + 1)
    result = run.terms.apply(_raised, base, exponent)
    check_number(high_of(result))
    return result


def _fraction_to_power(run: Run, base: Number, exponent: int) -> Number:
    # The denominator at least doubles each time.
    check_number(2 ** min(exponent, MAX_NUMBER.bit_length()))
    run.terms.spend(4 * exponent)
    return run.terms.product([base] * exponent)


def _raised(base: int, exponent: int) -> int:
    power: int = base ** max(exponent, 0)
    return power
