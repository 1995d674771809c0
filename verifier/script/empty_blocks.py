"""Finds the blocks of a script that claim a sentence and then say nothing."""

import ast
from collections.abc import Iterator

from padcheck.verifier.script.trace import Trace


def idle_blocks(trace: Trace) -> Iterator[int]:
    """The lines of those that can never fail, and have no part in any name that the rest of the script reads."""
    tree, world = ast.parse(trace.script.text), trace.world
    stating = {*trace.failures, *world.declaring_blocks, *world.region_blocks}
    nodes = list(ast.walk(tree))
    bound = {_name(node) for node in nodes if not _is_read(node)}
    for block in sorted((node for node in nodes if isinstance(node, ast.With)), key=lambda node: node.lineno):
        inside = set(ast.walk(block))
        if stating.isdisjoint(node.lineno for node in inside if isinstance(node, ast.With)):
            targets = (node.target for node in inside if isinstance(node, ast.For | ast.comprehension))
            loop_variables = {_name(node) for target in targets for node in ast.walk(target)}
            # A name that it only reads counts too, since that may be a list that it fills.
            shared = (set(map(_name, inside)) & bound) - loop_variables
            if shared.isdisjoint(_name(node) for node in nodes if node not in inside and _is_read(node)):
                yield block.lineno


def _name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.name if isinstance(node, ast.FunctionDef) else ""


def _is_read(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
