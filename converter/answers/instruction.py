"""The solution-code instruction that a rules text holds."""

import re

_CODE_LINE = re.compile(r"(?:solution code|l(?:ö|oe)sungscode)[*_ ]{0,4}:[*_\s]{0,9}(.*)", re.IGNORECASE)


def find_instruction(rules_text: str) -> str:
    match = _CODE_LINE.search(rules_text)
    return match[1].strip() if match else ""
