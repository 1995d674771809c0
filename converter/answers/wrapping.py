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
_REASONING = r"(?i)[<\[](/?)(?:think|thinking|thought|reasoning|scratchpad)(?:>|(?<=THINK)\])"
_FINAL_CHANNEL = "<|channel|>final<|message|>"
_LINE_TAGS = r"(?i)</?(?:br|tr|thead|tbody|table|pre|solution)\b[^<>]{0,200}>|<\|\w{1,30}\|>|</s>|<end_of_turn>"
_ASSIGNMENT = (
    r"(?m)^[ \t]{0,8}(?:(?:const|let|var|int\[\]\[\]) )?([A-Za-z]\w{0,40})(?:: [\w\[\]]{1,30})? ?:?= ?"
    r"(?:[\w.]{1,20}\()?(?=\[|\(\s{0,40}\(|[\"'][0-9])"
)
_BRACKETED = r"""\[[0-9\s,.\[\]"']*+"""


def in_plain_signs(text: str) -> str:
    return text.replace("\r\n", "\n").translate(_PLAIN)


def unwrap(text: str) -> str:
    text = in_plain_signs(text)
    if not _is_json(text):
        text = _without_tags(_after_reasoning(text.rpartition(_FINAL_CHANNEL)[2]))
    text = _last_block(text)
    if "```" in text or "~~~" in text:
        text = re.sub(r"(?m)^[ \t]{0,8}(?:```|~~~)[`~]{0,3}[a-z]{0,12}[ \t]*$", "", text).replace("```", "")
    if _is_json(text):
        return text
    text = re.sub(r"(\*\*|`)(\w[\w :./]{0,700})\1", r"\2", text)
    return re.sub(r"(?m)^> |^#{1,4} (?=[0-9]{16})", "", text)


def _without_tags(text: str) -> str:
    """An HTML table's rows become lines, in which an empty cell keeps its place. A chat's own tokens go."""
    if "<" not in text:
        return text
    text = re.sub(r"(?i)\s{0,40}</t[dh]>\s{0,40}<t[dh]\b[^<>]{0,200}>\s{0,40}", ",", text)
    return re.sub(_LINE_TAGS, "\n", re.sub(r"(?i)</?(?:t[dh]|b|strong)\b[^<>]{0,200}>", "", text))


def without_code(text: str) -> str:
    """A list of rows comes on lines of its own, without the `solution = ` of a program or the sentence around it."""
    text = re.sub(r"(?m)(?<=[][,;])[ \t]{1,40}(?:#|//) ?[A-Za-z][^\n]{0,80}$", "", text)
    text = re.sub(_BRACKETED, _set_apart, re.sub(_ASSIGNMENT, r"\1:\n", text))
    return re.sub(r"(?<=\]\n)\)?[.;]?(?=\s|$)", "", text)


def _set_apart(run: re.Match[str]) -> str:
    rows, bracket, rest = run[0].rpartition("]")
    is_nested = len(rows) > 8 and re.match(r"""\[\s*[\["']""", rows) and rows.rstrip(" \t\n,").endswith(("]", '"', "'"))
    return f"\n{rows}{bracket}\n{rest}" if is_nested else run[0]


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def _after_reasoning(text: str) -> str:
    """Servers often leave out the tag that opens a model's reasoning, but never the one that closes it."""
    tags = list(re.finditer(_REASONING, text))
    if not tags:
        return text
    if not tags[-1][1]:
        raise AnswerError(f"the reply ends inside its {tags[-1][0]} block, so it was cut off before its answer")
    after = text[tags[-1].end() :]
    # A few models give the answer first.
    rest = after if re.search("[0-9]", after) or tags[0][1] else text[: tags[0].start()] + after
    if not re.search("[0-9]", rest):
        raise AnswerError(f"the reply has no grid outside its reasoning; give the grid after {tags[-1][0]}")
    return rest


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
