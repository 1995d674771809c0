"""The parts of a saved puzzle page, from its HTML or its text. The layout followed is that of Logic Masters Germany."""

import re
from typing import NamedTuple

from padcheck.converter.limits import MAX_INPUT_LENGTH, MAX_PAGE_LINES, check_limit
from padcheck.converter.markup import is_html, text_of

_PUBLISHED = re.compile(r"\((?:Published|Eingestellt|Veröffentlicht)\b.{0,80}?(?: (?:by|von) (.{1,80}))?\)$")
_RULES_HEADING = re.compile(r"[#*_ ]{0,9}(?:(?:the|die) )?(?:rules|ruleset|regeln)[*_ ]{0,4}(?::[*_ ]{0,4}|$)", re.I)
_CODE_LABEL = re.compile(r"[#*_ ]{0,9}(?:solution code|l(?:ö|oe)sungscode)[*_ ]{0,4}(?::[*_ ]{0,4}|$)", re.I)
_FOOTER = re.compile(
    r"(?:Last changed|Zuletzt geändert|Solved by|Gelöst von)\b|[#* ]{0,9}(?:Comments|Kommentare)\W{0,4}\d{0,4}\W?$"
)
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
    """`body` is the text above the comments, links included. `is_page` is false for text with no sign of a page."""

    text: str
    body: str
    title: str
    author: str
    rules: str
    instruction: str
    is_page: bool


def rules_of(text: str) -> str:
    """The rules on a puzzle's page, without all that surrounds them. Plain rules come back as they are."""
    page = read_page(text)
    return page.rules if page.is_page else text.strip()


def instruction_of(text: str) -> str:
    """What a page says after 'Solution code:', or nothing. A plain instruction comes back as it is."""
    page = read_page(text)
    return page.instruction if page.is_page else text.strip()


def read_page(source: str) -> Page:
    check_limit(len(source), MAX_INPUT_LENGTH, "characters")
    check_limit(source.count("<") + source.count("\n"), MAX_PAGE_LINES, "lines and tags on its page")
    marked_up = is_html(source)
    text = text_of(source) if marked_up else source
    lines = [line.strip() for line in text.replace("\r\n", "\n").split("\n")]
    shown = [_MARKDOWN_LINK.sub(r"\1", line) if "](" in line else line for line in lines]

    published = _first(_PUBLISHED, shown, search=True)
    start = 0 if published is None else published + 1
    footer = _first(_FOOTER, shown, start)
    end = len(lines) if footer is None else footer
    code = _code_lines(shown[:end], lines, start, to_the_end=footer is not None)
    instruction = "\n".join(_CODE_LABEL.sub("", shown[i], 1) if i == code.start else shown[i] for i in code).strip()
    rules = _rules([(lines[i], shown[i]) for i in range(start, end) if i not in code])

    title = author = ""
    if published is not None and (match := _PUBLISHED.search(shown[published][-200:])):
        above = [line for line in (*shown[:published], shown[published][: -len(match[0])].strip()) if line]
        title, author = above[-1] if above else "", match[1] or ""
    is_page = marked_up or published is not None or footer is not None or bool(code) or bool(_ADDRESS.search(text))
    return Page(text, "\n".join(lines[start:end]), title, author, rules, instruction, is_page)


def _first(pattern: re.Pattern[str], lines: list[str], start: int = 0, *, search: bool = False) -> int | None:
    for index in range(start, len(lines)):
        if lines[index] and (pattern.search(lines[index][-200:]) if search else pattern.match(lines[index])):
            return index
    return None


def _code_lines(shown: list[str], lines: list[str], start: int, *, to_the_end: bool) -> range:
    """From the label to the page's footer or, where it has none, to the end of the paragraph."""
    first = _first(_CODE_LABEL, shown, start)
    if first is None:
        return range(0)
    begun = bool(_CODE_LABEL.sub("", shown[first], 1))
    for index in range(first + 1, len(shown)):
        line = shown[index]
        if _CODE_LABEL.match(line) or _RULES_HEADING.match(line) or _is_link(lines[index]):
            return range(first, index)
        if begun and not line and not to_the_end:
            return range(first, index)
        begun |= bool(line)
    return range(first, len(shown))


def _rules(lines: list[tuple[str, str]]) -> str:
    """Each line comes as written and as shown. Where a heading announces the rules, what is above it is an intro."""
    kept = []
    after_link = False
    for written, shown in lines:
        continues_link = after_link and _is_payload(shown)
        after_link = continues_link or bool(_ADDRESS.search(shown[-200:]))
        if not continues_link and not _is_link(written) and not _CODE_LABEL.match(shown):
            kept.append(_ADDRESS.sub("", shown).strip())
    heading = _first(_RULES_HEADING, kept)
    if heading is not None and not any("rules apply" in line for line in kept[:heading]):
        kept = [_RULES_HEADING.sub("", kept[heading], 1), *kept[heading + 1 :]]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


def _is_payload(line: str) -> bool:
    """Whether a line may be the rest of a wrapped link. What could be a word is not, for it may be a rule."""
    return bool(re.fullmatch(r"[\w+/=%?&#-]+", line) and (len(line) > 25 or re.search(r"[\d=]|[a-z][A-Z]", line)))


def _is_link(line: str) -> bool:
    """Whether a line is only links and their captions, which is all that a page's text keeps of them."""
    rest = _ADDRESS.sub("", _MARKDOWN_LINK.sub("", line))
    words = [word for word in re.findall(r"\w+", rest[:300].lower()) if not re.fullmatch(r"\d+x\d+", word)]
    return _CAPTION_WORDS.issuperset(words) and (rest != line or not _CAPTION_NOUNS.isdisjoint(words))
