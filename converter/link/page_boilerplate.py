"""The lines that a puzzle site sets around the setter's own text, in English or German."""

import re

_TIME = r"\d{1,2}:\d\d(?: ?(?:Uhr|[ap]m))?"
_DAY = (
    r"(?:today|yesterday|heute|gestern|\d{1,2}(?:\.|st|nd|rd|th)? ?[^\W\d]{3,9}\.?,? \d{4}"
    r"|[^\W\d]{3,9}\.? \d{1,2}(?:st|nd|rd|th)?,? \d{4}|\d{1,4}[-./]\d{1,2}[-./]\d{2,4})"
)
_DATED_COMMENT = re.compile(
    rf"[#*_> ]{{0,9}}(?:(?:on|am) )?{_DAY}(?:,? (?:at |um )?{_TIME})?,? "
    r"(?:by|von) \S{1,40}(?: \S{1,40}){0,2}(?:$|:)",
    re.I,
)
_COMMENTS = re.compile(r"[#* ]{0,9}(?:Comments|Kommentare)\W{0,4}\d{0,4}\W?$")
_HISTORY = re.compile(r"[*_ ]{0,9}(?:(?:Last changed|Zuletzt geändert)\b|(?:Solved by|Gelöst von)\b(?!.*[a-z ]{30}))")
_PANEL = re.compile(
    r"[#*|_ ]{0,9}(?:(?:Difficulty|Rating|Solved|Observed|ID|Schwierigkeit|Bewertung|Gelöst|Beobachtet)"
    r"[*_]{0,2}:.{0,30}"
    r"|Enter solution|Lösung (?:abgeben|eingeben)|Full list|Komplette Liste|Log ?in|Anmelden|Impressum"
    r"|(?:This puzzle has )?[Nn]ot (?:yet )?(?:been )?solved(?: yet)?|No comments(?: yet)?)\W{0,4}$"
)
_LANGUAGE = re.compile(r"\b(?:german|english|deutsch|englisch|language|sprach|translat|übersetz)", re.I)
_NOTICE = re.compile(
    r"version|available|exists?\b|text|description|language|translat|switch|shown|displayed|page|puzzle"
    r"|verfügbar|vorhanden|gibt es|es gibt|liegt|beschreibung|fassung|sprache|übersetz|seite|rätsel",
    re.I,
)
_PUZZLE_WORDS = re.compile(
    r"\b(?:whisper|digits?|cells?|lines?|rows?|columns?|cages?|clues?|lies|lying|letters?|words?|spell|appl[yi]"
    r"|ziffer|zelle|feld|linie|zeile|spalte|käfig|buchstabe|wort|wörter)",
    re.I,
)


def opens_footer(line: str) -> bool:
    return bool(_HISTORY.match(line) or is_comments_heading(line) or _DATED_COMMENT.match(line))


def is_comments_heading(line: str) -> bool:
    return bool(_COMMENTS.match(line))


def is_panel(line: str) -> bool:
    """Whether it is the site's figures or a button, as follow the code where nobody has solved or commented yet."""
    return bool(_PANEL.match(line))


def is_language_notice(text: str) -> bool:
    return len(text) < 400 and bool(_LANGUAGE.search(text) and _NOTICE.search(text) and not _PUZZLE_WORDS.search(text))
