"""Taking off what surrounds an answer: a language model's reply, code fences, and the traces of other programs."""

import re

from padcheck.schemas.errors import AnswerError

_PLAIN = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), ord(" ")),
    **dict.fromkeys(map(ord, "\r\x0b\x0c\x85\u2028\u2029"), ord("\n")),
    **dict.fromkeys(map(ord, "“”„"), ord('"')),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\x1a"), None),
    ord("、"): ord(","),
}


def unwrap(text: str) -> str:
    text = _last_block(text.replace("\r\n", "\n").translate(_PLAIN))
    if "```" in text or "~~~" in text:
        text = re.sub(r"(?m)^[ \t]{0,8}(?:```|~~~)[`~]{0,3}[a-z]{0,12}[ \t]*$", "", text).replace("```", "")
    if text.lstrip().startswith("{"):
        return text
    text = re.sub(r"(\*\*|`)(\w[\w :./]{0,700})\1", r"\2", text)
    return re.sub(r"(?m)^> ", "", text)


def _last_block(text: str) -> str:
    """What the last <ANSWER>...</ANSWER> holds, or the whole text if it has no such tags."""
    block, start = text, None
    for tag in re.finditer(r"(?i)<(/?)answer>", text):
        if not tag[1]:
            start = tag.end()
        elif start is not None:
            block, start = text[start : tag.start()], None
    # A reply that was cut off must not be judged by an earlier attempt.
    if start is not None and (block is text or re.match(r"[\W_]*[0-9]", text[start:])):
        raise AnswerError("the last <ANSWER> is never closed; end the grid with </ANSWER>")
    return block
