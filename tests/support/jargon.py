"""What a solver should never have to read."""

import re

_INTERNAL = (
    r"[a-z]_[a-z]|[a-z]=\S|\b(?:time-war|shields):|#[0-9a-f]{3,8}\b|[`{}\[\]]|(?i:schrodinger)"
    r"|\b(?:constraints?|formulas?|keys?|layers?|(?:un)?claim(?:s|ed)?|unrecognized|encoding|asserts?|None|True|False)\b"
)


def jargon_in(message):
    """The puzzle's own words are in quotes, and may be any."""
    return re.findall(_INTERNAL, re.sub(r'"[^"]*"', "", message))
