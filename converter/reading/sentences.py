"""A rules text as sentences, each with the heading of its paragraph."""

import re
import unicodedata
from collections.abc import Iterator

from padcheck.schemas.reading.ledger import Sentence

_BULLET = re.compile(
    r"(?:[-–—*•·●○◦▪■►▶→>+#=~_]+\s*(?=[^\d\s])|[-–—*•·●○◦▪■►▶→>#]+\s+|\(?(?:\d{1,2}[.):]|[a-hA-H]\))\s+(?=\D))"
)
_HEADING = re.compile(
    r"([^.!?:;]{2,48}?|[XV]|[^\x00-\u2500])(?::(?!\d|//|\))|(?<!\d)\s[-–—]\s|\s[-–—]\s(?!\d)|\s=\s(?![^.:=]{2,24}(?::|\s[-–—])\s))[\s*_]*"
)
_EMOJI_HEADING = re.compile(r"([\u2600-\u2bff\U0001f300-\U0001faff\ufe0f]{1,4}) ?(?=[A-Z])")
_RUN_IN_HEADING = re.compile(r"(?<=[a-z\d) ]{3}[.!] )([A-Z][^.!?:;,]{0,47}:)(?= [A-Za-z])")
_BOUNDARY = re.compile(r"[()\[\]]|[.!?]+[\"'”’*]*")
_LAST_WORD = re.compile(r"[A-Za-z.]{1,8}$")
_ABBREVIATIONS = frozenset({"e.g", "eg", "i.e", "ie", "ex", "vs", "cf", "resp", "approx", "incl", "a.k.a", "aka", "mr"})
_QUOTES = frozenset("\"'‘’“”„`")
_MAX_HEADING_WORDS = 6
# With one of these, what stands before a colon is the start of a sentence and no label.
_CLAUSE_WORDS = frozenset(
    {"apply", "applies", "are", "is", "must", "may", "can", "cannot", "contain", "contains", "have", "has", "example"}
    | {"eg", "ie", "follows", "if", "indicates", "indicate", "show", "shows"}
)
_NOTES = frozenset({"note", "nb", "hint", "clarification", "reminder", "important", "also", "remember"})
_EXAMPLE_LABELS = frozenset({"example:", "for example:", "e.g.", "e.g.:", "eg:"})
_DANGLING = frozenset({"a", "an", "the", "of", "in", "on", "by", "to", "and", "or", "with", "that", "must", "be"})


def split_sentences(text: str) -> list[Sentence]:
    """A line is a paragraph unless it is hard-wrapped. A heading alone on its line belongs to the next one.

    An empty line takes a number too, so that paragraphs with none between them have numbers in a row.
    """
    sentences: list[Sentence] = []
    for paragraph, line in enumerate(part for whole in _paragraphs(text) for part in _at_headings(whole)):
        if not line:
            continue
        heading, body = _cut_heading(line)
        label = line[: len(line) - len(body)]
        for part in _split(body) if body else [""]:
            sentences.append(Sentence((label + part).strip(), part, heading, paragraph))
            label = ""
    return sentences


def _paragraphs(text: str) -> Iterator[str]:
    lines: list[str] = []
    for raw in text.splitlines():
        line = " ".join(raw.split())
        bullet = _BULLET.match(line)
        line = line[bullet.end() :] if bullet else line
        if not _has_words(line):
            line = ""
        if lines and line and (_is_label_of(lines, line) or (not bullet and _is_wrapped(lines[-1], line))):
            lines.append(line)
            continue
        if lines:
            yield " ".join(lines)
        if lines and not line:
            yield ""
        lines = [line] if line else []
    if lines:
        yield " ".join(lines)


def _has_words(text: str) -> bool:
    """An emoji is a word, but a row of dashes or a drawn frame is not."""
    return any(char.isalnum() or (unicodedata.category(char) == "So" and not "─" <= char <= "◿") for char in text)


def _at_headings(line: str) -> Iterator[str]:
    """A heading starts a paragraph even where the line break before it has been lost."""
    start = 0
    for match in _RUN_IN_HEADING.finditer(line):
        heading = _cut_heading(match[1] + " ")[0]
        if heading and _NOTES.isdisjoint(heading.lower().split()):
            yield line[start : match.start(1)].rstrip()
            start = match.start(1)
    yield line[start:]


def _is_label_of(lines: list[str], line: str) -> bool:
    if len(lines) == 1 and lines[0].lower() in _EXAMPLE_LABELS:
        return True
    return len(lines) == 1 and not _cut_heading(lines[0])[1] and not _cut_heading(line)[0]


def _is_wrapped(before: str, line: str) -> bool:
    if before[-1] in ".!?:" or _cut_heading(line)[0]:
        return False
    return line[0].islower() or before[-1] == "," or before.rpartition(" ")[2] in _DANGLING


def _cut_heading(line: str) -> tuple[str, str]:
    match = _HEADING.match(line) or _EMOJI_HEADING.match(line)
    if not match:
        return "", line
    heading = match[1].strip(" *_")
    words = heading.lower().split()
    balanced = heading.count("(") == heading.count(")") and heading.count("[") == heading.count("]")
    if not words or len(words) > _MAX_HEADING_WORDS or not balanced or not _CLAUSE_WORDS.isdisjoint(words):
        return "", line
    return heading, line[match.end() :]


def _split(body: str) -> Iterator[str]:
    marks = list(_BOUNDARY.finditer(body))
    closers = _closers(marks)
    start = index = 0
    while index < len(marks):
        mark = marks[closers.get(index, index)]
        end = mark.end()
        if index in closers:
            # A bracket that is a sentence of its own ends with its closer; any other is part of a sentence.
            whole = marks[index].start() - start <= 1 or body[end - 2] in ".!?"
            ends = whole and body[end : end + 1] == " " and (body[end + 1].isupper() or body[end + 1] == "(")
        else:
            ends = mark[0][0] in ".!?" and _ends_sentence(body, mark.start(), end)
        if ends:
            if _has_words(body[start:end]):
                yield body[start:end].strip()
            start = end
        index = closers.get(index, index) + 1
    if _has_words(body[start:]):
        yield body[start:].strip()


def _closers(marks: list[re.Match[str]]) -> dict[int, int]:
    """Where each bracket closes. One that never does protects nothing."""
    closers, opened = {}, []
    for index, mark in enumerate(marks):
        if mark[0] in ("(", "["):
            opened.append(index)
        elif mark[0] in (")", "]") and opened:
            closers[opened.pop()] = index
    return closers


def _ends_sentence(body: str, start: int, end: int) -> bool:
    word = _LAST_WORD.search(body[max(start - 8, 0) : start])
    if word and word[0].lower() in _ABBREVIATIONS:
        return False
    if body[start - 1 : start] in _QUOTES and body[start + 1 : start + 2] in _QUOTES and end < len(body) and start:
        # A sign in quotes is a word: "a '?' is any digit".
        return False
    after = body[end : end + 2]
    if not after.startswith(" "):
        # "apply.Digits" lacks its space; "3.5" and "example.org" do not.
        return (bool(word) or body[start - 1 : start] in "0123456789)") and after.istitle() and after[1:].islower()
    if body[start:end] in ("?", "...") or (word and word[0] == "etc"):
        return after[1:].isupper()
    return True
