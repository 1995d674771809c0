"""The solution-code instruction that a rules text holds."""

import re
from itertools import takewhile

from padcheck.schemas.reading.words import words_of

_LABEL = r"(?i)\b(?:solution[ -]?code|l(?:ö|oe|o)sungs-?code)[*_ ]{0,4}(?:\(LMD\))?(?::|[-–] |(?=\n))[*_\s]{0,9}"
_LONGEST_REMARK = 1000
_ENTERING = (
    "code enter type write read submit append then followed space spaces comma commas slash slashes dash dashes "
    "hyphen separator separators example e.g. e.g eg format total backwards reverse reversed upwards downwards "
    "bottom right skip omit ignore include lösungscode eingeben eingabe dann danach gefolgt leerzeichen komma kommas "
    "kommata trennzeichen beispiel insgesamt rückwärts unten rechts"
)
_NEUTRAL = (
    "a an the this that it them of in on to from by for with without and or no not do don't is be should please only "
    "just any all each both as one two nine six eighteen first second last order top left up down long length digit "
    "digits number numbers string row rows column columns between separated other use put solution answer i.e. "
    "der die das den von nach ohne mit und oder keine kein bitte ziffern ziffer zeile zeilen spalte spalten links "
    "oben jeweils durch getrennt z b zum"
)


def find_instruction(rules_text: str) -> str:
    """What follows "Solution code:" or "Lösungscode:" to the end of its paragraph, or nothing.

    The whole paragraph is taken because a second line may change the code, and is better refused than dropped.
    So are the next ones, while they speak only of the code.
    """
    if "code" not in rules_text.lower():
        return ""
    parts = re.split(_LABEL, rules_text.replace("\r\n", "\n"), maxsplit=2)
    if len(parts) < 2:
        return ""
    first, *later = re.split(r"\n[ \t]{0,9}\n", parts[1])
    return "\n".join([first, *takewhile(is_only_about_code, later)]).strip().strip("*_")


def is_only_about_code(text: str) -> bool:
    """Whether it says how to enter the code, in words that could not state a rule as well."""
    if len(text) > _LONGEST_REMARK:
        return False
    words = {word.text for word in words_of(text) if word.text[0].isalpha()}
    entering = words.intersection(_ENTERING.split())
    return bool(entering) and (words - entering).issubset(_NEUTRAL.split())
