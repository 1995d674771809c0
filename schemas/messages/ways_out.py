"""A message ends with its way out, which names a flag or a command. The web page has controls in their place."""

import re

CONTROLS = {
    "--last-grid": "Use the last grid",
    "--rules-text": "Use another rules text",
    "--script": "Write a script",
    "--ignore-sentence": "It is no rule",
    "--lift-fog": "Lift the fog",
    "--hint 3": "In which cells?",
    "--code": "The setter’s instruction",
    "`padcheck count`": "Count solutions",
    "`padcheck candidates`": "Show candidates",
    "`padcheck solve`": "Prove",
    "`padcheck lint`": "Look for mistakes",
}
# Where only a part of a clause is of no use on the page.
_PHRASES = {
    " (last_grid in Python and the API)": "",
    "run without --offline, or ": "",
    ", or --allow-host": "",
    ", which --reveal shows": "",
    " or --reveal shows": " shows",
    "verify --lift-fog": "--lift-fog",
    ", and `padcheck explain` lists them": "",
}
_FLAG = r"(?<![^\s(])--(?:hint \d|[a-z][a-z-]+)|`padcheck [^`]+`"
_ADVICE = r'; [^;"]*--(?:script|rules-text|ignore-sentence)[^;"]*$'


def for_the_page(message: str) -> str:
    """The message with a control for each flag, and without the clauses whose flag the page has no control for.

    Other people's words are in quotes, and may hold quotes themselves, so nothing changes from the first to the last.
    Do not pass it what is wholly theirs, such as a title, a sentence of the rules or a completion message.
    """
    if "--" not in message and "`padcheck " not in message:
        return message
    start, end = message.find('"'), message.rfind('"') + 1
    if start < 0:
        return _reworded(message)
    # The clause in which the first quote opens cannot be left out.
    head, joint, opening = message[:start].rpartition("; ")
    return _reworded(head) + joint + _reworded(opening) + message[start:end] + _reworded(message[end:])


def without_advice(reason: str) -> str:
    """Why a sentence was not understood, without the last clause, which is the same for every such sentence."""
    return re.sub(_ADVICE, "", reason)


def _reworded(words: str) -> str:
    for phrase, instead in _PHRASES.items():
        words = words.replace(phrase, instead)
    cause, *clauses = words.split("; ")
    usable = [clause for clause in clauses if CONTROLS.keys() >= set(re.findall(_FLAG, clause))]
    return re.sub(_FLAG, _control, "; ".join([cause, *usable]))


def _control(flag: re.Match[str]) -> str:
    return f"“{CONTROLS[flag[0]]}”" if flag[0] in CONTROLS else flag[0]
