"""The parts of a saved puzzle page, from its HTML or its text. The layout followed is that of Logic Masters Germany."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from padcheck.converter.limits import MAX_INPUT_LENGTH, MAX_PAGE_LINES, check_limit
from padcheck.converter.link.html_text import is_html, text_of
from padcheck.converter.link.page_boilerplate import is_comments_heading, is_language_notice, is_panel, opens_footer
from padcheck.converter.reading.code_instruction import is_only_about_code

_PUBLISHED = re.compile(r"\((?:Published|Eingestellt|Veröffentlicht)\b.{0,80}?(?: (?:by|von) (.{1,80}))?\)$")
_RULES_HEADING = re.compile(r"[#*_ ]{0,9}(?:(?:the|die) )?(?:rules|ruleset|regeln)[*_ ]{0,4}(?::[*_ ]{0,4}|$)", re.I)
_CODE_LABEL = re.compile(r"[#*_ ]{0,9}(?:solution code|l(?:ö|oe)sungscode)[*_ ]{0,4}(?::[*_ ]{0,4}|$)", re.I)
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{3}[.!?;])\s+|(?<=[\d)][.!?;])\s+(?!Zeile|Spalte)")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*+)\]\([^()\[\]\s]*+\)")
_ADDRESS = re.compile(r"(?<!\S)[<(]?(?:https?://|(?:[\w-]{1,30}\.){1,3}(?:app|com)/)\S*+")
_CAPTION_NOUNS = frozenset(
    "play solve link links puzzle sudokupad ctc penpa fpuzzles puzzles online here spielen lösen rätsel hier".split()  # noqa: SIM905
)
_CAPTION_WORDS = _CAPTION_NOUNS.union(
    "a the this it to on in at via with or and you can try click open f app example main full sudoku pad maker "  # noqa: SIM905
    "cracking cryptic version auf mit bei das zum beispiel".split()
)


class Page(NamedTuple):
    """`body` is the text above the comments, links included. `is_page` is false for text with no sign of a page.

    A code line or a link is such a sign, but a rules text may have those too. `is_from_site` needs more.
    """

    text: str
    body: str
    title: str
    author: str
    rules: str
    instruction: str
    is_page: bool
    is_from_site: bool


def rules_of(text: str) -> str:
    """The rules on a puzzle's page, without all that surrounds them. Plain rules lose only their links."""
    page = read_page(text)
    if page.is_from_site:
        return page.rules
    if not _ADDRESS.search(text):
        return text.strip()
    lines = _lines(text)
    return _joined(_without_links(zip(lines, _shown(lines), strict=True)))


def instruction_of(text: str) -> str:
    """What a page says after 'Solution code:', or nothing. A plain instruction comes back as it is."""
    page = read_page(text)
    return page.instruction if page.is_page else text.strip()


def read_page(source: str) -> Page:
    check_limit(len(source), MAX_INPUT_LENGTH, "characters")
    check_limit(source.count("<") + source.count("\n"), MAX_PAGE_LINES, "lines and tags on its page")
    marked_up = is_html(source)
    text = text_of(source) if marked_up else source
    lines = _lines(text)
    shown = _shown(lines)

    published = _first(lambda line: _PUBLISHED.search(line[-200:]), shown)
    start = 0 if published is None else published + 1
    footer = _first(opens_footer, shown, start)
    label = _first(_CODE_LABEL.match, shown[:footer], start)
    is_from_site = marked_up or published is not None or (footer is not None and _is_sites(shown[footer:], label))
    if is_from_site and label is not None:
        footer = _first(is_panel, shown[:footer], label) or footer
    end = len(lines) if footer is None else footer
    codes = _code_paragraphs(shown[:end], lines, start, to_the_end=footer is not None)
    instructions = [_sentences(shown[code.start : code.stop]) for code in codes]
    # What goes on after the instruction may be a rule. It stays under its label, for the grammar to judge.
    settled = {
        index
        for code, instruction in zip(codes, instructions, strict=True)
        if all(map(is_only_about_code, [sentence for line in instruction for sentence in line][1:]))
        for index in code
    }
    rules = _rules([(lines[index], shown[index]) for index in range(start, end) if index not in settled])
    instruction = "\n".join(map(" ".join, instructions[0])).strip() if instructions else ""

    title = author = ""
    if published is not None and (match := _PUBLISHED.search(shown[published][-200:])):
        above = [line for line in (*shown[:published], shown[published][: -len(match[0])].strip()) if line]
        title, author = above[-1] if above else "", match[1] or ""
    is_page = is_from_site or label is not None or footer is not None or bool(_ADDRESS.search(text))
    return Page(text, "\n".join(lines[start:end]), title, author, rules, instruction, is_page, is_from_site)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.replace("\r\n", "\n").split("\n")]


def _shown(lines: list[str]) -> list[str]:
    return [_MARKDOWN_LINK.sub(r"\1", line) if "](" in line else line for line in lines]


def _first(test: Callable[[str], object], lines: list[str], start: int = 0) -> int | None:
    return next((index for index in range(start, len(lines)) if lines[index] and test(lines[index])), None)


def _is_sites(footer: list[str], label: int | None) -> bool:
    """A setter may head remarks of their own with "Comments"."""
    return label is not None or not is_comments_heading(footer[0]) or any(map(opens_footer, footer[1:]))


def _code_paragraphs(shown: list[str], lines: list[str], start: int, *, to_the_end: bool) -> list[range]:
    """Each from its label to the page's footer or, where there is none, as far as it speaks of the code."""
    paragraphs = []
    while (first := _first(_CODE_LABEL.match, shown, start)) is not None:
        begun, start = bool(_CODE_LABEL.sub("", shown[first], 1)), len(shown)
        for index in range(first + 1, len(shown)):
            line = shown[index]
            is_new_topic = line and begun and not shown[index - 1] and not to_the_end and not is_only_about_code(line)
            if is_new_topic or _CODE_LABEL.match(line) or _RULES_HEADING.match(line) or _is_link(lines[index]):
                start = index
                break
            begun |= bool(line)
        paragraphs.append(range(first, start))
    return paragraphs


def _sentences(paragraph: list[str]) -> list[list[str]]:
    """For each line of a code paragraph, the setter's sentences."""
    first, *later = paragraph
    lines = [_CODE_LABEL.sub("", first, 1), *(line for line in later if not is_language_notice(line))]
    return [[part for part in _SENTENCE_END.split(line) if part and not is_language_notice(part)] for line in lines]


def _rules(lines: list[tuple[str, str]]) -> str:
    """Each line comes as written and as shown. Where a heading announces the rules, what is above it is an intro."""
    kept = [line for line in _without_links(lines) if not is_language_notice(line) or _CODE_LABEL.match(line)]
    heading = _first(_RULES_HEADING.match, kept)
    if heading is not None and not any("rules apply" in line or _CODE_LABEL.match(line) for line in kept[:heading]):
        kept = [_RULES_HEADING.sub("", kept[heading], 1), *kept[heading + 1 :]]
    return _joined(kept)


def _without_links(lines: Iterable[tuple[str, str]]) -> list[str]:
    kept = []
    after_link = False
    for written, shown in lines:
        continues_link = after_link and _is_payload(shown)
        after_link = continues_link or bool(_ADDRESS.search(shown[-200:]))
        if not continues_link and not _is_link(written):
            kept.append(_ADDRESS.sub("", shown).strip())
    return kept


def _joined(lines: list[str]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _is_payload(line: str) -> bool:
    """Whether a line may be the rest of a wrapped link. What could be a word is not, for it may be a rule."""
    return bool(re.fullmatch(r"[\w+/=%?&#-]+", line) and (len(line) > 25 or re.search(r"[\d=]|[a-z][A-Z]", line)))


def _is_link(line: str) -> bool:
    """Whether a line is only links and their captions, which is all that a page's text keeps of them."""
    rest = _ADDRESS.sub("", _MARKDOWN_LINK.sub("", line))
    words = [word for word in re.findall(r"\w+", rest[:300].lower()) if not re.fullmatch(r"\d+x\d+", word)]
    return _CAPTION_WORDS.issuperset(words) and (rest != line or not _CAPTION_NOUNS.isdisjoint(words))
