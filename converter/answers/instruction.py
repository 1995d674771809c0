"""The solution-code instruction that a rules text holds."""

import re

_LABEL = r"(?i)\b(?:solution[ -]?code|l(?:ö|oe|o)sungs-?code)[*_ ]{0,4}(?:\(LMD\))?(?::|[-–] |(?=\n))[*_\s]{0,9}"


def find_instruction(rules_text: str) -> str:
    """What follows "Solution code:" or "Lösungscode:" to the end of its paragraph, or nothing.

    The whole paragraph is taken because a second line may change the code, and is better refused than dropped.
    """
    if "code" not in rules_text.lower():
        return ""
    text = rules_text.replace("\r\n", "\n")
    label = re.search(_LABEL, text)
    if not label:
        return ""
    return re.split(rf"{_LABEL}|\n[ \t]{{0,9}}\n", text[label.end() :], maxsplit=1)[0].strip().strip("*_")
