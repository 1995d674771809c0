"""Instructions that take a layer in place of the digits: how many cells are on it, or a sign for each cell."""

import re
from contextlib import suppress

from padcheck.schemas.errors import InstructionError
from padcheck.verifier.codes.plan import Filter, Length, Part, Plan, Setting, Signs
from padcheck.verifier.codes.words import read_words

_HOW_MANY = r"(?i)\s*((enter|give|type|write) )?((the |die )?(number of|count of|anzahl( der| an)?)|how many) "
# "The number of the shaded cell" is its digit.
_SEVERAL = r"(?i)(?!the ).*?\b(cells|squares|digits|\w+[eo]rs|\w*felder\w*|ziffern|zellen|verdoppler)\b"
_EACH = r"(?i)\b(each|every|per|jede\w*|pro|je)\b"
_THEN = r"(?i)\b(then|followed|dann|danach|gefolgt)\b"
_SIGN = r"""(?:an? |ein )?["'“„]?([^\W_])["'”“]? (?:for|für) ([^,;:.()]{3,40}?)"""
_SIGNS = (
    rf"(?i)[,;:.(\s]+(?:(?:with|using|use|writing|write|enter|as|mit) )?{_SIGN}(?:,? (?:and|und) |, ){_SIGN}[).\s]*$"
)
_THE_REST = r"(?i)(the |all |any |alle |die )*(others?|rest|anderen?|übrigen)( cells?| ones?| felder)?"


def read_tally(text: str, setting: Setting) -> tuple[Plan, list[Length]] | None:
    """None unless the instruction has one of these forms, and is certain."""
    with suppress(InstructionError):
        if (match := re.match(_HOW_MANY, text)) and re.match(_SEVERAL, text[match.end() :]):
            plan, lengths = read_words(text[match.end() :], setting)
            # "In rows 1 and 2" could ask for two counts, or for one.
            is_alike = len({(part.area.kind, part.filters) for part in plan.parts}) == 1
            is_certain = len(plan.parts) == 1 or (is_alike and re.search(_EACH, text) and not re.search(_THEN, text))
            if is_certain and not plan.separator and all(part.filters and not part.take for part in plan.parts):
                return plan._replace(write="count"), lengths
        elif (match := re.search(_SIGNS, text)) and (kept := _filter(match[2], setting)):
            is_rest = re.fullmatch(_THE_REST, match[4]) or _filter(match[4], setting) == kept._replace(on=not kept.on)
            # After "then", the signs may be meant for the last part alone.
            if is_rest and match[1] != match[3] and not re.search(_THEN, text):
                plan, lengths = read_words(text[: match.start()], setting)
                on, off = (match[1], match[3]) if kept.on else (match[3], match[1])
                return plan._replace(signs=Signs(kept.name, on, off)), lengths
    return None


def _filter(words: str, setting: Setting) -> Filter | None:
    """The layer that "an unshaded one" or "cells on the loop" speaks of."""
    words = re.sub(r"(?i)\b(ones?|cell)\b", "cells", re.sub(r"(?i)^(an?|each|every|ein|jedes) ", "", words))
    for wording in (
        f"{words} in row 1",
        f"{words} cells in row 1",
        f"{words} in Zeile 1",
        f"{words} Felder in Zeile 1",
    ):
        with suppress(InstructionError):
            match read_words(wording, setting)[0].parts:
                case (Part(filters=(kept,), take=()),) if not kept.value and not kept.name.startswith("@"):
                    return kept
    return None
