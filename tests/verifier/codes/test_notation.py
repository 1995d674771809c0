"""Every plan survives being printed and parsed."""

from hypothesis import given, settings
from hypothesis import strategies as st

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.verifier.codes.notation import read_plan, write_plan
from padcheck.verifier.codes.plan import DIGIT_FILTERS, MARK_FILTERS, Area, Filter, Part, Plan

NUMBERS = st.integers(1, 25)
CELLS = st.builds(Cell, NUMBERS, NUMBERS)
AREAS = st.one_of(
    st.tuples(st.sampled_from(["row", "column", "box"]), NUMBERS).map(lambda fields: Area(*fields)),
    st.builds(lambda kind, cell: Area(kind, cells=(cell,)), st.sampled_from(["cell", "region", "cage"]), CELLS),
    st.builds(lambda kind, *ends: Area(kind, cells=ends), st.sampled_from(["run", "block"]), CELLS, CELLS),
    st.builds(lambda name, *ends: Area("route", 0, ends, name), st.sampled_from(["my path", "@line"]), CELLS, CELLS),
    st.builds(lambda cell: Area("route", 0, (cell,), "loop", "clockwise"), CELLS),
    st.sampled_from([Area("grid"), Area("cage"), Area("route", name="@thermometer")]),
)
SIGNS = st.text("/-,;:.+=% |_\\2A", min_size=1, max_size=3)
LAYERS = st.sampled_from(["shading", "regions", "my path", "owner:kind", "färbung"])
FILTERS = st.one_of(
    st.builds(Filter, LAYERS | st.sampled_from(MARK_FILTERS), st.just("") | SIGNS | st.just("Blue"), st.booleans()),
    st.builds(Filter, st.sampled_from(DIGIT_FILTERS), st.just(""), st.booleans()),
)
TAKES = st.lists(st.integers(-9, 9).filter(bool), max_size=4).map(tuple) | st.sampled_from([(1, 2, 3), (-3, -2, -1)])
FLAGS = st.booleans()
PARTS = st.builds(Part, AREAS, FLAGS, FLAGS, st.lists(FILTERS, max_size=2).map(tuple), TAKES, st.just("") | SIGNS)


@st.composite
def plans(draw):
    first, *rest = draw(st.lists(PARTS, min_size=1, max_size=4))
    separator = draw(st.just(("", "")) | st.tuples(SIGNS, LAYERS | NUMBERS))
    return Plan((first._replace(lead=""), *rest), *separator)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(plans())
def test_a_plan_reads_back(plan):
    assert read_plan(write_plan(plan)) == plan


def test_short_forms():
    assert write_plan(read_plan("R1,c2 on=loop join=,")) == "r1 on=loop + c2 on=loop join=,"


def test_words_are_not_notation():
    assert read_plan("r1 then r2") is None
