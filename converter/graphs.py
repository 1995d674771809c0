"""Connected parts of a graph, such as the rooms within walls or the pieces of one line."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def links_of(nodes: Iterable[Node], steps: Iterable[tuple[Node, Node]]) -> dict[Node, dict[Node, None]]:
    """Each node's neighbours, in the order of the steps."""
    links: dict[Node, dict[Node, None]] = {node: {} for node in nodes}
    for first, second in steps:
        if first != second:
            links[first][second] = links[second][first] = None
    return links


def joined_by(nodes: Iterable[Node], steps: Iterable[tuple[Node, Node]]) -> list[list[Node]]:
    links = links_of(nodes, steps)
    return connected(links, links.__getitem__)


def connected(nodes: Iterable[Node], neighbours: Callable[[Node], Iterable[Node]]) -> list[list[Node]]:
    """The parts in the order of their first nodes, each from that node outward. Other neighbours are ignored."""
    order = list(nodes)
    left, parts = set(order), []
    for start in filter(left.__contains__, order):
        left.remove(start)
        parts.append(part := [start])
        for node in part:
            part += (reached := [other for other in neighbours(node) if other in left])
            left.difference_update(reached)
    return parts
