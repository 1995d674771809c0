"""Finds the script in a chat's reply, among its prose and code fences."""

import re
from collections.abc import Iterator
from textwrap import dedent

from padcheck.verifier.script.attributes import ATTRIBUTES
from padcheck.verifier.script.limits import Mistake
from padcheck.verifier.script.names import NAMES
from padcheck.verifier.script.syntax import parse, tidied

_FENCE = re.compile(r"[ \t]*+(`{3,}+|~{3,}+)([^`]*+)")
_CLAIM = re.compile(r"^[ \t]*+(?:with rule|flavour|decoration|assert)\b", re.MULTILINE)


def script_in(reply: str) -> str:
    """A text that is a script as it stands, or has no fence, comes back whole."""
    if not any(sign in reply for sign in ("```", "~~~", "</think>")) or _is_script(reply):
        return reply
    # Some servers leave a model's thoughts, with their first tries, in front of its answer.
    answer = tidied(reply.rpartition("</think>")[2])
    fenced = list(_fenced(answer))
    # The whole script says more than a line that is quoted from it. Of equals, the later is the corrected one.
    whole = max((len(_CLAIM.findall(text)) for text in fenced), default=0)
    return next((text for text in reversed(fenced) if 2 * len(_CLAIM.findall(text)) > whole), [answer, *fenced][-1])


def _is_script(text: str) -> bool:
    try:
        parse(tidied(text), NAMES, ATTRIBUTES)
    except Mistake:
        return False
    return True


def _fenced(text: str) -> Iterator[str]:
    """The last fence may be left open."""
    opening, lines = "", list[str]()
    for line in text.split("\n"):
        fence = _FENCE.fullmatch(line)
        if not opening:
            opening, lines = fence[1] if fence else "", []
        elif fence and fence[1].startswith(opening) and not fence[2].strip():
            opening = ""
            yield dedent("\n".join(lines)) + "\n"
        else:
            lines.append(line)
    if opening and any(lines):
        yield dedent("\n".join(lines)) + "\n"
