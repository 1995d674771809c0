"""An instruction in words, read as a plan. The grammar rewrites it in stages, and any word that is left refuses it."""

import re

from padcheck.schemas.errors import InstructionError
from padcheck.schemas.messages.text import quoted
from padcheck.verifier.codes.plan import Length, Plan, Setting
from padcheck.verifier.codes.words import areas, layers, repeats  # noqa: F401  The grammar names their meanings.
from padcheck.verifier.codes.words.lexing import tokenize
from padcheck.verifier.codes.words.matching import Matcher
from padcheck.verifier.codes.words.options import with_options
from padcheck.verifier.codes.words.scope import items_of, lengths_of, parts_of
from padcheck.verifier.codes.words.tallies import tallied
from padcheck.verifier.codes.words.tokens import Fact, Token, Unclear, among, values
from padcheck.verifier.codes.words.vocabulary import LANGUAGES

STAGES = ("idle", "phrase", "repeated", "implied", "checked")
_MOST_CUTS = 12


def read_words(text: str, setting: Setting) -> tuple[Plan, list[Length]]:
    attempts = []
    for language in LANGUAGES:
        tokens = tokenize(text, language, setting)
        try:
            return _plan(tokens, text, setting)
        except Unclear as unclear:
            attempts.append((len(_unknown(tokens)), unclear))
    unknown, problem = min(attempts, key=lambda attempt: attempt[0])
    if unknown and (both := _in_two_languages(text, setting)):
        return both
    raise InstructionError(
        f"in the code's instruction, {quoted(text[problem.start : problem.end] or text)} {problem.why}; "
        'reword it, or give the exact notation, such as "r3 + c5 order=reverse" or "c3 sep=/ by=regions"'
    )


def _in_two_languages(text: str, setting: Setting) -> tuple[Plan, list[Length]] | None:
    """The plan of an instruction that says the same twice, once in each language."""
    for cut in list(re.finditer(r"[.!;|(\n]|/ ", text))[:_MOST_CUTS]:
        halves = text[: cut.start()], text[cut.end() :].removesuffix(")" if cut[0] == "(" else "")
        for order in (LANGUAGES, LANGUAGES[::-1]):
            read = [(tokenize(half, language, setting), half) for half, language in zip(halves, order, strict=True)]
            if any(_unknown(tokens) for tokens, _ in read):
                continue
            try:
                first, second = (_plan(tokens, half, setting) for tokens, half in read)
            except Unclear:
                continue
            if first[0] == second[0]:
                return first[0], first[1] + second[1]
    return None


def _unknown(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if "UNKNOWN" in token.kinds]


def _plan(tokens: list[Token], text: str, setting: Setting) -> tuple[Plan, list[Length]]:
    if unknown := _unknown(tokens):
        raise Unclear(unknown)
    read = Matcher(tokens, setting)
    for stage in STAGES:
        read = read.rewritten(stage)
    said = [Fact(*token.kinds.popitem(), token.start, token.end) for token in read.tokens[1:-1]]
    if steps := values(said, "STEP"):
        stated = among((fact for step in steps for fact in step), "LENGTH")
        lengths = [Length(fact.value, text[fact.start : fact.end], ((),)) for fact in stated]
        return tallied(steps, read.options, setting), lengths
    items = items_of(said)
    parts = [part for item in items for part in parts_of(item, setting)]
    return with_options(parts, read.options), lengths_of(items, text)
