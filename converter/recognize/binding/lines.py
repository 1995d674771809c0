"""Rules that follow a line from cell to cell."""

from collections.abc import Callable, Iterator
from itertools import combinations, pairwise

from padcheck.converter.recognize.binding.relations import along_path, on_pair, relation_of
from padcheck.converter.recognize.binding.scene import Binder, Binding, Scene, paths_of
from padcheck.converter.recognize.statement import NotUnderstood, Statement
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import ORTHOGONAL, Cell
from padcheck.schemas.picture import Mark

Build = Callable[[Binding, Scene], Iterator[Constraint]]
Path = tuple[Cell, ...]


def _whole_paths(binding: Binding) -> Iterator[Path]:
    for mark in binding.marks:
        if len(mark.paths) > 1:
            raise NotUnderstood(f"the {mark} branches, so it is unclear how it runs")
        yield from paths_of([mark])


def _on_each_path(kind: str) -> Build:
    return lambda binding, scene: (scene.make(kind, path) for path in _whole_paths(binding))


def _neighbours(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    relation = relation_of(binding.statement)
    for mark in binding.marks:
        if mark.shape == "cage":
            for first, second in combinations(sorted(mark.cells), 2):
                if (second.row - first.row, second.col - first.col) in ORTHOGONAL:
                    yield on_pair(scene, (first, second), relation)
        else:
            yield from (along_path(scene, path, relation) for path in paths_of([mark]) if len(path) > 1)


def _increase(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    kind = "slow_thermometer" if binding.statement.has("OR", "NOT") else "thermometer"
    return (scene.make(kind, path) for path in paths_of(binding.marks))


def _arrow(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    for mark in binding.marks:
        yield from (scene.make("arrow", path, bulb=sorted(mark.bulb)) for path in mark.paths)


def _ends(scene: Scene) -> dict[Cell, Mark]:
    return {mark.cells[0]: mark for mark in scene.marks_of("circle", "diamond", "square") if len(mark.cells) == 1}


def _has_ends(mark: Mark, scene: Scene) -> bool:
    ends = _ends(scene)
    return all(sum(cell in ends for cell in path) > 1 for path in mark.paths)


def _stretches(binding: Binding, scene: Scene) -> Iterator[Path]:
    """The lines, cut at every circle or diamond."""
    ends = _ends(scene)
    for path in paths_of(binding.marks):
        stops = [at for at, cell in enumerate(path) if cell in ends]
        if path[0] == path[-1] and stops[0]:
            path = path[stops[0] : -1] + path[: stops[0] + 1]
            stops = [at for at, cell in enumerate(path) if cell in ends]
        if stops[0] or stops[-1] != len(path) - 1:
            raise NotUnderstood(f"the line from {path[0]} to {path[-1]} has an end without a circle")
        binding.parts += [ends[path[stop]] for stop in stops]
        yield from (path[start : stop + 1] for start, stop in pairwise(stops))


def _on_each_stretch(kind: str) -> Build:
    return lambda binding, scene: (scene.make(kind, path) for path in _stretches(binding, scene))


def _region_sum(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    return (scene.make("region_sum", path) for path in _whole_paths(binding))


def _sum_segments(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    match binding.statement.value("MEASURE"):
        case ("sum", ("=", "a", int(total))):
            return (scene.make("sum_segments", path, sum=total) for path in _whole_paths(binding))
    raise NotUnderstood("its segments have no single sum")


def _index_line(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    ends = _ends(scene)
    for path in _whole_paths(binding):
        if (path[0] in ends) == (path[-1] in ends):
            raise NotUnderstood(f"the line from {path[0]} to {path[-1]} has no clear start")
        path = path if path[0] in ends else path[::-1]
        binding.parts.append(ends[path[0]])
        yield scene.make("index_line", path)


def _classes(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    """Entropic and modular lines, and any other split of the digits into as many classes as cells are looked at."""
    statement, digits = binding.statement, scene.digits
    groups = _listed_groups(statement)
    width = len(groups) or 3
    counts = {number for number in statement.values("NUMBER") if number < 10}
    if counts - {1} != {width} or (groups and sorted(digit for group in groups for digit in group) != list(digits)):
        raise NotUnderstood("its groups of digits do not fit the number of cells or the digits in play")
    by_remainder = all(len({digit % width for digit in group}) == 1 for group in groups)
    in_thirds = sorted(digit for group in groups for digit in group) == [d for group in sorted(groups) for d in group]
    for path in paths_of(binding.marks):
        if by_remainder and (groups or statement.has("REMAINDER")):
            yield scene.make("modular", path, modulus=width)
        else:
            usual = in_thirds and width == 3 and len(set(map(len, groups))) <= 1
            yield scene.make("entropic", path, groups=None if usual else groups)


def _listed_groups(statement: Statement) -> list[tuple[int, ...]]:
    """Written as (1,2,3), 1-3 or 123."""
    groups = []
    for token in statement.tokens:
        if token.concept in ("DIGITS", "RANGE"):
            groups.append(tuple(sorted(token.value)))
        elif token.concept == "NUMBER" and token.value > 9:
            groups.append(tuple(sorted(map(int, str(token.value)))))
    return list(dict.fromkeys(groups))


BINDERS = {
    "neighbours": Binder(_neighbours),
    "increase": Binder(_increase, {"LINE": ("thermometer",)}, lambda mark, _: mark.shape == "thermometer"),
    "arrow": Binder(_arrow, fits=lambda mark, _: bool(mark.bulb)),
    "between": Binder(_on_each_stretch("between"), fits=_has_ends),
    "double_arrow": Binder(_on_each_stretch("double_arrow"), fits=_has_ends),
    "lockout": Binder(_on_each_stretch("lockout"), fits=_has_ends),
    "split_pea": Binder(_on_each_stretch("split_pea"), fits=_has_ends),
    "palindrome": Binder(_on_each_path("palindrome")),
    "zipper": Binder(_on_each_path("zipper")),
    "same_difference": Binder(_on_each_path("same_difference")),
    "region_sum": Binder(_region_sum),
    "sum_segments": Binder(_sum_segments),
    "index_line": Binder(_index_line),
    "classes": Binder(_classes),
}
