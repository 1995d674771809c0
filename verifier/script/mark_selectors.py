"""The functions by which a script selects marks, and accounts for what is no rule."""

from functools import partial
from typing import get_args

from padcheck.schemas.messages.text import listed as in_words
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.picture.marks import MarkShape
from padcheck.schemas.picture.selectors import SHORT_FORMS, select
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.script.containers import place
from padcheck.verifier.script.containers import text as as_text
from padcheck.verifier.script.functions import offered
from padcheck.verifier.script.limits import Mistake, near
from padcheck.verifier.script.lists import listed
from padcheck.verifier.script.run import Run
from padcheck.verifier.script.values import Builtin, Drawing, Items, Value

DRAWING: dict[str, Builtin] = {}

_SHAPES = get_args(MarkShape)
_MOST_DIGITS = 36
_LARGEST_DIGIT = 99


@offered("marks(shape, colour=None, text=None, at=None, size=None)", among=DRAWING)
def _marks(
    run: Run, shape: Value = None, colour: Value = None, text: Value = None, at: Value = None, size: Value = None
) -> Items:
    marks = run.world.script.marks
    run.terms.spend(10 + 4 * len(marks))
    if shape is not None and as_text(run, shape) not in _SHAPES:
        raise Mistake(f"no mark has the shape {quoted(shape)}{near(shape, _SHAPES)}")
    found = select(
        marks,
        shape,
        colour=None if colour is None else as_text(run, colour),
        text=None if text is None else str(text) if type(text) is int else as_text(run, text),
        at=None if at is None else place(run, at),
        size=size if size is None or type(size) is int else as_text(run, size),
    )
    if not found:
        alike = {mark.colour for mark in marks if shape in (None, mark.shape)}
        there = f"those of that shape are {in_words(sorted(filter(None, alike))) or 'without colour'}"
        shapes = f"the shapes in the picture are {in_words(sorted({mark.shape for mark in marks})) or 'none'}"
        raise Mistake(f"this selector finds nothing; {there if alike else shapes}, and `padcheck explain` lists them")
    for mark in found:
        run.world.claim(run, mark)
    return Items([Drawing(mark, mark.cells) for mark in found], None, run.guard)


def _of_shape(
    shape: str, run: Run, /, colour: Value = None, text: Value = None, at: Value = None, size: Value = None
) -> Value:
    return _marks(run, shape, colour, text, at, size)


DRAWING |= {
    name: Builtin(f"{name}(colour=None, text=None, at=None, size=None)", partial(_of_shape, shape))
    for name, shape in SHORT_FORMS.items()
}


@offered('flavour("words of a sentence")', among=DRAWING)
def _flavour(run: Run, words: Value, /, *more: Value) -> None:
    run.world.declare(run, "`flavour` holds")
    run.world.claim_sentences(run, [words, *more], run.world.site, "flavour")


@offered("decoration(marks)", among=DRAWING)
def _decoration(run: Run, first: Value, /, *more: Value) -> None:
    for given in (first, *more):
        for guard, drawing in [(True, given)] if type(given) is Drawing else listed(run, given):
            run.under(guard, run.world.declare, run, "`decoration` holds")
            if type(drawing) is not Drawing:
                run.wrong(drawing, "a mark")
            run.world.decoration[drawing.mark] = None


@offered('overrule("kind")', among=DRAWING)
def _overrule(run: Run, first: Value, /, *more: Value) -> None:
    world = run.world
    world.declare(run, "`overrule` holds")
    for kind in (first, *more):
        if as_text(run, kind) not in CATALOGUE:
            raise Mistake(f"there is no kind of rule named {quoted(kind)}{near(kind, CATALOGUE)}")
        world.overruled[kind] = None
        if kind == "region":
            world.require(world.setting._replace(boxes=()))


@offered("use_digits(numbers)", among=DRAWING)
def _use_digits(run: Run, source: Value, /) -> None:
    items = listed(run, source)
    are_digits = items.guards is None and all(type(it) is int and 0 <= it <= _LARGEST_DIGIT for it in items.values)
    if not are_digits or not 1 <= len(set(items.values)) <= _MOST_DIGITS:
        raise Mistake(f"a puzzle has 1 to {_MOST_DIGITS} digits, each a number from 0 to {_LARGEST_DIGIT}")
    run.world.declare(run, "`use_digits` holds")
    run.world.states_digits = True
    run.world.require(run.world.setting._replace(digits=tuple(sorted(set(items.values)))))
