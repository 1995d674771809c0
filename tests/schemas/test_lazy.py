import pickle

from padcheck.schemas.lazy import LazyTuple


def test_it_is_made_once_and_only_when_looked_at():
    calls = []
    lazy = LazyTuple(lambda: calls.append(1) or "ab")
    assert calls == []
    assert (len(lazy), lazy[1], list(lazy)) == (2, "b", ["a", "b"])
    assert calls == [1]


def test_it_passes_for_its_tuple():
    lazy = LazyTuple(lambda: [1, 2])
    assert lazy == (1, 2) == LazyTuple(lambda: (1, 2))
    assert lazy != (1,)
    assert (hash(lazy), repr(lazy)) == (hash((1, 2)), "(1, 2)")
    assert pickle.loads(pickle.dumps(lazy)) == (1, 2)
