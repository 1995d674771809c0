"""The text of an HTML page, with its links written as in Markdown. One pass, whatever the markup."""

import re
from html import unescape

_TAG = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9]*+)([^<>]*+)>|<!--|<[!?][^<>]*+>")
_TARGET = re.compile(r"""\s(?:href|src)\s{0,9}=\s{0,9}(?:"([^"]*+)"|'([^']*+)'|([^\s"']++))""", re.IGNORECASE)
_UNSEEN = frozenset(("script", "style", "title", "nav", "footer", "template", "select", "button", "svg", "noscript"))
_BLOCKS = frozenset(
    ("p", "div", "ul", "ol", "dl", "table", "section", "article", "header", "main", "blockquote", "pre", "form", "hr")
) | {f"h{level}" for level in range(1, 7)}
_BREAKS = {"br": "\n", "li": "\n", "tr": "\n", "dt": "\n", "dd": "\n", "td": " ", "th": " "}


def is_html(text: str) -> bool:
    pattern = r"<(?:!doctype html|html|body|/p|/div|/a|/li|/h[1-6]|br ?/?)[\s>]"
    return "<" in text and re.search(pattern, text, re.IGNORECASE) is not None


def text_of(html: str) -> str:
    """Blocks become paragraphs, and scripts, styles and menus are left out."""
    parts = []
    target = ""
    unclosed: set[str] = set()
    position = 0
    while tag := _TAG.search(html, position):
        parts.append(_words(html[position : tag.start()]))
        position = tag.end()
        closing, name = bool(tag[1]), (tag[2] or tag[0]).lower()
        if (name == "<!--" or name in _UNSEEN) and not closing and name not in unclosed:
            end = re.compile("-->" if name == "<!--" else rf"</{name}\s{{0,9}}>", re.IGNORECASE).search(html, position)
            if end:
                position = end.end()
            else:
                unclosed.add(name)
        elif name == "a":
            parts.append(f"]({target})" if target else "")
            target = "" if closing else _target(tag[3])
            parts.append("[" if target else "")
        elif name == "iframe" and not closing:
            parts.append(f"\n[]({_target(tag[3])})\n")
        elif name in _BLOCKS:
            parts.append("\n\n")
        elif name in _BREAKS and not closing:
            parts.append(_BREAKS[name])
    parts += [_words(html[position:]), f"]({target})" if target else ""]
    lines = (" ".join(line.split()) for line in "".join(parts).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _words(text: str) -> str:
    """A newline in markup is only a space. An absurdly long character number would make `unescape` raise."""
    text = text.replace("\n", " ").replace("\r", " ")
    return unescape(re.sub(r"&#[0-9]{9,}", "", text)) if "&" in text else text


def _target(attributes: str) -> str:
    match = _TARGET.search(attributes)
    address = match[match.lastindex or 0] if match else ""
    return _words(re.sub(r"[\r\n\t]", "", address)).strip().replace(" ", "%20").replace(")", "%29")
