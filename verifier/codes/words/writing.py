"""What an instruction says of how a cell is written: by its value, or where it holds two digits, by which of them."""

import re

from padcheck.verifier.codes.plan import Writing
from padcheck.verifier.codes.words.pieces import fold

_CELL = r"schr(oe|o)e?dinger\w*|s ?cells?|s zellen?|s feld\w*|(two|2|both|beide|zwei) (digits?|numbers|ziffern?|zahlen)"
_LOW = r"(small|low)(er|est)?|lesser|least|(klein|niedrig)\w*"
_HIGH = r"(larg|high|bigg|great)(er|est)|large|high|big|(groe|gross|hoe)\w*"
_FIRST = "first|before|then|followed|to|zuerst|vor|vorne?|dann|erst"
_RISING = r"numerical(?= order)(?<!descending numerical)(?<!decreasing numerical)|(ascending|increasing|aufsteigend)\w*"
_FALLING = r"(descending|decreasing|absteigend)\w*"
_SUM, _VALUE = "sum|sums|total|summe", "values?|werte?s?"
_GLUE = (
    "a|an|any|the|each|every|its|their|of|in|for|with|from|as|if|where|when|that|is|are|has|have|there|it|and|by|be|s|"
    "enter|entered|write|written|list|listed|put|use|using|give|given|include|including|included|type|should|must|"
    "please|note|only|just|cells?|digits?|numbers?|one|both|two|order|numerical|sorted|contains?|containing|holds?|"
    "wobei|bei|fuer|mit|einer|eine|die|der|den|ihre|ihrer|zellen?|ziffern?|zahl|beiden?|reihenfolge|eingeben|angeben|nur|"
    "entering|writing|listing|putting|typing|appears?|comes?|goes|go|will|then|them|they|always|to|on|at|which|having|"
    "contributes?|gives|giving|count|counts|way|so|case|pair|second|all|"
    "in|im|von|das|des|ein|einem|jeder?|zwei|wird|werden|steht|stehen|kommt|enthaelt|wenn|falls|geschrieben|eingegeben|"
    "eingetragen|angegeben|notiert|schreiben|schreibe|gib|sortiert|jeweils|immer|feld(?:e[sr]n?)?|bitte|enthalten|ist"
)
_KNOWN = "|".join((_CELL, _LOW, _HIGH, _FIRST, _RISING, _FALLING, _SUM, _VALUE, _GLUE))
_CLAUSE_ENDS = r"[.,;:()\n]|\s[-–—]\s|\s(?=(?:with|where|including|using|entering|writing|listing|mit|wobei)\s)"


def without_writing(text: str) -> tuple[str, Writing]:
    """The instruction without a remark such as "(for S-cells, the smaller digit first)", and what that says."""
    cuts = [0, *(end for match in re.finditer(_CLAUSE_ENDS, text) for end in match.span()), len(text)]
    clauses = [span for span in zip(cuts[::2], cuts[1::2], strict=True) if _words(text[slice(*span)])]
    fits = [not re.sub(rf"\b({_KNOWN})\b", "", _words(text[slice(*span)])).strip() for span in clauses]
    if all(fits) or not any(fits):
        return text, ""
    first = last = len(fits) - 1 - fits[::-1].index(True)
    while first and fits[first - 1]:
        first -= 1
    start, end = clauses[first][0], clauses[last][1]
    if not (writing := _writing(_words(text[start:end]))):
        return text, ""
    # Brackets that open or close within the remark go with it.
    before, after, depth = text[:start], text[end:], text[start:end].count("(") - text[start:end].count(")")
    before = before.rstrip().removesuffix("(") if depth < 0 else before
    after = after.lstrip().removeprefix(")") if depth > 0 else after
    return re.sub(r"\(\s*\.?\s*\)", "", before + after).strip(" .,;:-–—\n"), writing


def _words(text: str) -> str:
    return " ".join(fold(word) or word for word in re.findall(r"\w+|[^\w\s'’\"-]", text))


def _has(pattern: str, words: str) -> bool:
    return re.search(rf"\b({pattern})\b", words) is not None


def _writing(words: str) -> Writing:
    sizes = ["low" if _has(_LOW, word) else "high" for word in words.split() if _has(f"{_LOW}|{_HIGH}", word)]
    is_ordered, said = _has(_FIRST, words), set[Writing]()
    if sizes and is_ordered:
        said.add("ascending" if sizes[0] == "low" else "descending")
    elif len(sizes) == 1 and not _has("both|beide|beiden", words):
        said.add("lower" if sizes[0] == "low" else "higher")
    elif sizes or is_ordered:
        return ""
    ways: dict[Writing, str] = {"ascending": _RISING, "descending": _FALLING, "sum": _SUM}
    said |= {way for way, pattern in ways.items() if _has(pattern, words)}
    if not said:
        said = {"values"} if _has(_VALUE, words) else {"ascending"} if _has("both|beide", words) else set()
    # Without the cells' name, "in ascending order" could be said of the whole code.
    is_named = _has(_CELL, words) or (is_ordered and _has("digit|number|ziffer", words))
    return said.pop() if len(said) == 1 and is_named and not words.startswith(("then", "and", "followed")) else ""
