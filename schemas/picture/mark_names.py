"""A drawing in a solver's words. It goes by the mark's label, since a stored puzzle keeps no more of it than that."""

import re

# Colours are single words, and a mark with a note has that in the place of its shape.
_LABEL = (
    r"(?s)(?P<colour>\w+ )??(?P<shape>{})(?P<text> \".*\")?(?P<way> (?:up|down|left|right)\S*)?"
    r"(?: at (?P<cells>r\d.*)|(?P<margin> off the board.*))?"
)
_LONGEST_LABEL = 400
# For each shape whose name a solver would not know: what it is, and how it lies to its cells.
_SHAPES = {
    "fill": ("cell", "at"),
    "pointer": ("small arrow", "at"),
    "chevron": ("arrowhead", "between"),
    "border": ("bar", "between"),
    "edge text": ("label", "between"),
    "edge square": ("small square", "between"),
    "edge diamond": ("small diamond", "between"),
    "corner": ("circle", "on the corner of"),
    "corner square": ("square", "on the corner of"),
    "corner diamond": ("diamond", "on the corner of"),
    "text off centre": ("off-centre text", "at"),
    "outside": ("outside clue", "along"),
    "other": ("shape", "at"),
}


def drawing_in_words(label: str) -> str:
    """'grey cell at r1c1' for 'grey fill at r1c1'. Most labels are plain as they are."""
    found = re.fullmatch(_LABEL.format("|".join(_SHAPES)), label[:_LONGEST_LABEL])
    if not found or len(label) > _LONGEST_LABEL:
        return label
    noun, where = _SHAPES[found["shape"]]
    size, _, noun = noun.rpartition(" ") if noun.startswith("small ") else ("", "", noun)
    way = f" pointing{found['way']}" if found["way"] and where != "along" else ""
    place = f" {where} {found['cells']}" if found["cells"] else found["margin"] or ""
    return f"{size} {found['colour'] or ''}{noun}{found['text'] or ''}{way}{place}".lstrip()


def key_in_words(key: str) -> str:
    """An entry of an editor's file that was not read. The name that the file gives it stays, in quotes."""
    sort, quote, name = key.partition('"')
    if quote:
        return f"editor's {'custom rule' if sort.startswith('custom') else 'rule'} {quote}{name}"
    if key in ("rows", "columns") or key.startswith(("region at ", "layer ")):
        return key.removeprefix("layer ").replace("_", " ")
    return f'editor\'s entry "{key}"'
