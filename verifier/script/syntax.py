"""Parses a script, and refuses all of Python that is not part of the language."""

import ast
import re
import warnings
from collections.abc import Collection
from types import SimpleNamespace

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import printable
from padcheck.schemas.puzzle.geometry import parse_cell
from padcheck.verifier.script.limits import (
    MAX_BRACKETS,
    MAX_LENGTH,
    MAX_NESTING,
    Mistake,
    check_number,
    check_text,
    near,
)

_ALLOWED = {
    *(ast.Module, ast.Assign, ast.AugAssign, ast.Assert, ast.For, ast.If, ast.Break, ast.Continue, ast.Pass, ast.Expr),
    *(ast.FunctionDef, ast.Return, ast.With, ast.withitem, ast.arguments, ast.arg, ast.keyword, ast.Lambda),
    *(ast.Constant, ast.Name, ast.List, ast.Tuple, ast.Set, ast.Dict, ast.Starred, ast.JoinedStr, ast.FormattedValue),
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.comprehension),
    *(ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Call, ast.Attribute, ast.Subscript, ast.Slice),
}
_REFUSED_SIGNS: dict[type, str] = {
    ast.Invert: "scripts have no `~`; write `not`",
    **dict.fromkeys((ast.LShift, ast.RShift, ast.MatMult), "scripts have no `<<`, `>>` or `@`"),
}
_REFUSED: dict[type, str] = {
    ast.While: "`while`; loop with `for` over a list or a range",
    ast.NamedExpr: "`:=`; assign on a line of its own",
    ast.AnnAssign: "annotated assignments",
    ast.ClassDef: "`class`",
    ast.Delete: "`del`",
    ast.Raise: "`raise`; write `assert False`",
    **dict.fromkeys((ast.Import, ast.ImportFrom), "`import`; all that they may use is there already"),
    **dict.fromkeys((ast.Try, ast.TryStar), "`try`; test first, with `if` or `and`"),
    **dict.fromkeys((ast.Global, ast.Nonlocal), "`global` or `nonlocal`; return the value, or keep it in a list"),
    **dict.fromkeys((ast.Yield, ast.YieldFrom), "`yield`; return a list"),
}
_BRACKETS = re.compile(r"""#.*|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?|([(\[{])|([)\]}])""")


def tidied(text: str) -> str:
    """As an editor or a web page may leave it: with a byte order mark, Windows line ends, hard spaces, or indented."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    if text.lstrip("\n")[:1] in (" ", "\t"):
        from textwrap import dedent

        return dedent(text)
    return text


def parse(text: str, names: Collection[str], attributes: Collection[str]) -> ast.Module:
    """Raises Mistake. `names` and `attributes` are those that padcheck gives every script."""
    if len(text) > MAX_LENGTH:
        raise Mistake(f"it is longer than {MAX_LENGTH:,} characters, which is the limit")
    _check_brackets(text)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except SyntaxError as error:
        line = error.lineno or 1
        before = "".join(text.split("\n")[line - 1 : line])[: max((error.offset or 1) - 1, 0)]
        raise Mistake(error.msg[:200], _place(line, before)) from None
    except ValueError:
        raise Mistake("it holds a character that is no text") from None
    except (RecursionError, MemoryError):
        raise Mistake(f"it is nested more than {MAX_NESTING} deep, which is the limit") from None
    nodes = _vetted_nodes(tree)
    known = {*names, *filter(None, map(_bound_name, nodes))}
    for node in nodes:
        if isinstance(node, ast.Name) and node.id not in known and not parse_cell(node.id):
            raise Mistake(f"there is nothing named `{node.id[:40]}`{near(node.id, known)}", node)
        if isinstance(node, ast.Attribute) and node.attr not in attributes:
            raise Mistake(f"nothing has a `.{node.attr[:40]}`{near(node.attr, attributes)}", node)
    return tree


def is_value_function(node: ast.FunctionDef) -> bool:
    """Outside any other function, this one says what a cell counts as."""
    return node.name == "value" and len(node.args.posonlyargs + node.args.args) - len(node.args.defaults) == 1


def refusal(text: str, mistake: Mistake) -> PuzzleError:
    """The mistake as one line."""
    if mistake.node is None:
        return PuzzleError(printable(f"the script cannot be used: {mistake}"))
    line = mistake.node.lineno
    before = "".join(text.split("\n")[line - 1 : line]).encode(errors="replace")[: mistake.node.col_offset]
    column = len(before.decode(errors="ignore")) + 1
    return PuzzleError(
        printable(" ".join(f"the script has a mistake at line {line}, column {column}: {mistake}".split()))
    )


def parameters(args: ast.arguments) -> list[ast.arg]:
    return [*args.posonlyargs, *args.args, *filter(None, [args.vararg]), *args.kwonlyargs]


def local_names(function: ast.FunctionDef | ast.Lambda) -> frozenset[str]:
    """Those that the function's own statements assign. They are kept with the node, as each call needs them."""
    notes = vars(function)
    if "local_names" not in notes:
        names = set()
        stack: list[ast.AST] = list(function.body) if isinstance(function, ast.FunctionDef) else []
        while stack:
            names.add(_bound_name(node := stack.pop()))
            if isinstance(node, ast.Tuple | ast.List | ast.Starred | ast.stmt) and type(node) is not ast.FunctionDef:
                stack += ast.iter_child_nodes(node)
        notes["local_names"] = frozenset(filter(None, names))
    found: frozenset[str] = notes["local_names"]
    return found


def _place(line: int, before: str) -> SimpleNamespace:
    return SimpleNamespace(lineno=line, col_offset=len(before.encode(errors="replace")))


def _check_brackets(text: str) -> None:
    """Before Python's parser, whose own stack is not deep enough everywhere."""
    depth = 0
    for match in _BRACKETS.finditer(text):
        depth += bool(match[1]) - bool(match[2])
        if depth > MAX_BRACKETS:
            place = _place(text.count("\n", 0, match.start()) + 1, text[: match.start()].rpartition("\n")[2])
            raise Mistake(f"brackets are nested more than {MAX_BRACKETS} deep, which is the limit", place)


def _bound_name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    return node.name if isinstance(node, ast.FunctionDef) else node.arg if isinstance(node, ast.arg) else None


def _vetted_nodes(tree: ast.Module) -> list[ast.AST]:
    """In the order of the text."""
    nodes = []
    stack: list[tuple[ast.AST, ast.AST | None, int, set[type]]] = [(tree, None, 0, set())]
    while stack:
        node, placed, depth, exits = stack.pop()
        placed = node if hasattr(node, "lineno") else placed
        try:
            _vet(node, depth, exits)
        except Mistake as mistake:
            raise Mistake(str(mistake), placed) from None
        nodes.append(node)
        looped = set(node.body) if isinstance(node, ast.For) else ()
        for child in reversed(_children(node)):
            inner: set[type] = {ast.Return} if isinstance(node, ast.FunctionDef) else exits
            if child in looped:
                inner = exits | {ast.Break, ast.Continue}
            stack.append((child, placed, depth + 1, inner))
    return nodes


def _children(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, ast.withitem) and isinstance(node.context_expr, ast.Call):
        return list(node.context_expr.args)
    notes = getattr(node, "annotation", None), getattr(node, "returns", None)
    signs = ast.expr_context | ast.operator | ast.unaryop | ast.boolop | ast.cmpop
    return [child for child in ast.iter_child_nodes(node) if child not in notes and not isinstance(child, signs)]


def _vet(node: ast.AST, depth: int, exits: set[type]) -> None:
    if depth > MAX_NESTING:
        raise Mistake(f"it is nested more than {MAX_NESTING} deep, which is the limit")
    if type(node) not in _ALLOWED:
        raise Mistake(f"scripts have no {_REFUSED.get(type(node), f'`{type(node).__name__.lower()}`')}")
    if (sign := type(getattr(node, "op", None))) in _REFUSED_SIGNS:
        raise Mistake(_REFUSED_SIGNS[sign])
    match node:
        case ast.Break() | ast.Continue() | ast.Return() if type(node) not in exits:
            where = "a function" if isinstance(node, ast.Return) else "a loop"
            raise Mistake(f"`{type(node).__name__.lower()}` can only stand in {where}")
        case ast.Constant(value=int(number)):
            check_number(number)
        case ast.Constant(value=str(words)):
            check_text(len(words))
        case ast.Constant(value=float()):
            raise Mistake("scripts have no decimals; write a fraction, such as `7 / 2`")
        case ast.Constant(value=value) if value is not None:
            raise Mistake("scripts have whole numbers, strings, True, False and None, and no other constants")
        case ast.With(items=[ast.withitem(ast.Call(ast.Name("rule"), _, []), None)]):
            pass
        case ast.With():
            raise Mistake('`with` is only for `with rule("words of a sentence"):`')
        case ast.Attribute(ctx=ast.Store()):
            raise Mistake("an attribute cannot be assigned; to say what a cell holds, write an `assert`")
        case ast.Subscript(slice=ast.Slice(), ctx=ast.Store()):
            raise Mistake("a slice cannot be assigned")
        case ast.keyword(arg=None) | ast.arguments(kwarg=ast.arg()):
            raise Mistake("scripts have no `**` for arguments")
        case ast.Call(keywords=keywords) if len({keyword.arg for keyword in keywords}) < len(keywords):
            raise Mistake("an argument is named twice")
        case ast.arguments() if len({arg.arg for arg in parameters(node)}) < len(parameters(node)):
            raise Mistake("two parameters have the same name")
        case ast.Tuple(parts, ast.Store()) | ast.List(parts, ast.Store()) if [*map(type, parts)].count(ast.Starred) > 1:
            raise Mistake("only one of the names can have a star")
        case ast.Dict(keys=keys) if None in keys:
            raise Mistake("scripts have no `**` in a dict")
        case ast.FunctionDef(decorator_list=[_, *_]) | ast.comprehension(is_async=1):
            raise Mistake("scripts have no decorators and no `async`")
