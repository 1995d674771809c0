"""The only place where SVG tags are written: text is escaped, and a puzzle's attributes pass an allow-list."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from padcheck.schemas.messages.text import printable

Attributes = dict[str, str | float | None]

_LARGEST = 100_000
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\ufffe": "\ufffd", "\uffff": "\ufffd"}
)
_HEX = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_OTHER_COLOUR = re.compile(r"[a-z]{3,20}|(?:rgb|hsl)a?\([0-9.,%/ ]{5,60}\)")


def escaped(text: str) -> str:
    """Text that is safe in XML and HTML, between tags or in a quoted attribute."""
    return printable(text).translate(_ESCAPES)


def figure(value: float) -> str:
    """A number in as few characters as a picture needs."""
    return f"{round(value, 2) + 0.0:g}"


def tag(name: str, attributes: Mapping[str, str | float | None], content: str = "") -> str:
    """An element. Attributes that are None are left out; `content` is markup, so text must be `escaped` first."""
    written = "".join(
        f' {key}="{escaped(value) if isinstance(value, str) else figure(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def number(value: Any, default: float = 0) -> float:
    """The value as a finite number of a size that can be drawn."""
    try:
        result = float(value.removesuffix("px") if isinstance(value, str) else value)
    except (TypeError, ValueError, OverflowError):
        return default
    return result if abs(result) <= _LARGEST else default


def colour(value: Any) -> str | None:
    """The value as a plain CSS colour, with hex digits spelled out in pairs. `url(...)` and the like are None."""
    if not isinstance(value, str):
        return None
    text = value.strip().lower()
    if _HEX.fullmatch(text):
        return text if len(text) > 5 else "#" + "".join(digit * 2 for digit in text[1:])
    if text == "transparent":
        return "none"
    if _HEX.fullmatch("#" + text):
        return colour("#" + text)
    return text if _OTHER_COLOUR.fullmatch(text) else None


def paint(role: str, value: str | None) -> Attributes:
    """A `colour` as fill or stroke. Its alpha is split off, since many SVG programs know only six hex digits."""
    if value and value.startswith("#") and len(value) == 9:
        return {role: value[:7], f"{role}-opacity": None if value[7:] == "ff" else int(value[7:], 16) / 255}
    return {role: value or "none", f"{role}-opacity": None}


def _matching(pattern: str) -> Callable[[Any], str | None]:
    whole = re.compile(pattern).fullmatch
    return lambda value: str(value) if isinstance(value, str | int | float) and whole(str(value)) else None


_amount = _matching(r"-?[0-9.]{1,24}(?:px|%)?")
path_data = _matching(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZzEe0-9.,+\s-]*")

_SHAPE_ATTRIBUTES = {
    "opacity": _amount,
    "fill-opacity": _amount,
    "fill-rule": _matching("nonzero|evenodd"),
    "stroke-opacity": _amount,
    "stroke-width": _amount,
    "stroke-dasharray": _matching(r"[0-9., ]{1,200}"),
    "stroke-dashoffset": _amount,
    "stroke-linecap": _matching("butt|round|square"),
    "stroke-linejoin": _matching("miter|round|bevel"),
    "vector-effect": _matching("non-scaling-stroke"),
    "pathLength": _amount,
    "rx": _amount,
    "ry": _amount,
    "transform": _matching(r"(?:(?:matrix|translate|scale|rotate|skew[XY])\([0-9eE., +-]{1,200}\)[ ,]?){1,8}"),
}
_TEXT_ATTRIBUTES = {
    "opacity": _amount,
    "font-family": _matching(r"[A-Za-z0-9 ,'-]{1,100}"),
    "font-style": _matching("normal|italic"),
    "font-weight": _matching("normal|bold|[1-9]00"),
    "text-anchor": _matching("start|middle|end"),
    "dominant-baseline": _matching("auto|alphabetic|middle|central|hanging|text-(?:before|after)-edge"),
}


def shape_attributes(part: Mapping[str, Any]) -> Attributes:
    """The raw SVG attributes of a line or shape that are known and hold a known kind of value."""
    attributes: Attributes = {}
    for role in ("fill", "stroke"):
        if value := colour(part.get(role)):
            attributes |= paint(role, value)
    return attributes | _allowed(part, _SHAPE_ATTRIBUTES)


def text_attributes(part: Mapping[str, Any]) -> Attributes:
    return _allowed(part, _TEXT_ATTRIBUTES)


def _allowed(part: Mapping[str, Any], known: Mapping[str, Callable[[Any], str | None]]) -> Attributes:
    return {name: value for name, check in known.items() if name in part and (value := check(part[name]))}
