"""A code that is no digits, but the word that SudokuPad shows once the grid is right."""

import re

from padcheck.schemas.errors import InstructionError
from padcheck.schemas.messages.text import quoted

_WORD = r"(?:pass|code|key)?word|(?:pass|code|kenn|loesungs|schluessel)?wort|(?:pass|loesungs)?code|(?:pass)?phrase"
_SHOWN = (
    r"show[ns]?|display(?:s|ed)?|appears?|appearing|reveal(?:s|ed)?|pops?|popup|given|gives|gets?|sees?|receive|tells"
    r"|messages?|dialog|window|screen|(?:an)?(?:ge)?zeigt|erscheint|erscheinende|angezeigte|\w*(?:meldung|nachricht)"
    r"|fenster|erhaeltst|erhaelt|bekommst|eingeblendet"
)
_AT_THE_END = (
    r"complet\w+|solv\w+|finish\w*|done|correct(?:ly)?|success\w*|congrat\w+|victory|end|filled|loesen|geloest\w*"
    r"|abschluss\w*|fertig\w*|ende|richtig\w*|korrekt\w*|erfolg\w+|glueckwunsch\w*|loesung"
)
_GLUE = (
    "the|a|an|that|which|is|are|be|will|on|upon|in|at|after|when|once|by|of|from|to|with|for|you|your|ve|have|has|been|it|"
    "s|up|enter|type|submit|use|copy|solution|secret|hidden|puzzle|grid|sudoku|sudokupad|pad|sven|app|ctc|please|box|text|"
    "das|der|die|den|dem|des|ein|eingeben|gib|nach|beim|bei|am|in|im|aus|von|wird|ist|du|man|hast|wenn|sobald|raetsels?|"
    "gitters?|bitte|dir|als|as|exactly|just"
)
_QUOTED = r"""["“„«'‘]([^"“”„«»'‘’\n]{1,60})["”“»'’](?!\w)"""
_NAMED = rf"(?i)\b(?:{_WORD}|lösungs\w+|answer)\b(?: is| ist| lautet|(?= ?[:=]))[\s:=]*([^\W_]+)[\s.!]*$"
_CHEERS = r"(?i)congrat\w*|correct|done|solved|bravo|yay|wow|nice|great|thanks|glückwunsch|richtig|geschafft|lmd|ctc"


def asks_for_message(folded: str) -> bool:
    """Whether these words, all of which must be known, ask for it."""
    if not any(stem in folded for stem in ("word", "wort", "code", "phrase")):
        return False  # The patterns are slow to compile.
    words = folded.replace(" and enter ", " enter ").split()
    parts = (_WORD, _SHOWN, f"{_AT_THE_END}|sudokupad")
    is_known = all(re.fullmatch("|".join((*parts, _GLUE)), word) for word in words)
    return is_known and all(any(re.fullmatch(part, word) for word in words) for part in parts)


def word_in(message: str) -> str:
    """The word that the message names as the code, or quotes, or has in capitals, or that is all of it."""
    if not message.strip():
        raise InstructionError("the puzzle has no message for a finished grid; check that the link is the setter's own")
    named = [match[1] for line in message.splitlines() if (match := re.search(_NAMED, line))]
    capitals = [word for word in re.findall(r"[^\W_]{3,}", message) if word.isupper()]
    alone = re.findall(r"^\W*([^\W_]+)\W*$", message)
    is_announced = re.search(rf"(?i)\b(?:{_WORD}|lösungs\w+|enter|submit)\b", message)
    for words in (named, *((re.findall(_QUOTED, message), capitals) if is_announced else ()), alone):
        if len(found := {word for word in words if not re.fullmatch(_CHEERS, word)}) == 1:
            return found.pop()
    raise InstructionError(f"it is unclear which word of the message is the code; it says {quoted(message, 300)}")
