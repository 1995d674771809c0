"""The grammar's rules, matched against tokens. `grammar/sentences.txt` opens with the key to their notation."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from padcheck.verifier.codes.plan import Setting
from padcheck.verifier.codes.words.tokens import (
    MEANINGS,
    Fact,
    Meant,
    Said,
    Token,
    Unclear,
    among,
    fact_of,
    fits,
    values,
)
from padcheck.verifier.codes.words.vocabulary import entries_of

Matches = dict[int, Said]
"""For each place where a match can end, what the first such match says."""

Alternative = tuple[list[str], str, str]
"""Its steps, its meaning, and any value that its result must have."""

_FILES = ("sentences", "places", "choices", "separators", "writing", "asides")


@cache
def rules() -> dict[str, str]:
    return {name: text for file in _FILES for name, text in entries_of(f"grammar/{file}.txt")}


def split(text: str, sign: str) -> list[str]:
    """The text, cut at each sign outside brackets."""
    if "(" not in text:
        return text.split(sign)
    pieces: list[str] = []
    for piece in text.split(sign):
        if pieces and pieces[-1].count("(") > pieces[-1].count(")"):
            piece = pieces.pop() + sign + piece
        pieces.append(piece)
    return pieces


@cache
def _options_of(choice: str) -> list[str | Alternative]:
    options: list[str | Alternative] = []
    for atom in split(choice, "|"):
        name, _, label = atom.partition(":")
        if atom[0].isupper():
            options.append(atom)
            continue
        for text in [atom[1:-1]] if atom[0] == "(" else [name] if label else rules()[name].split(" | "):
            pattern, *meaning = split(text, " -> ")
            options.append((split(pattern, " "), "".join(meaning), "" if atom[0] == "(" else label))
    return options


class Matcher:
    """The first and the last token are BEGIN and FINISH. `options` are those that earlier stages have set aside."""

    def __init__(self, tokens: Sequence[Token], setting: Setting, options: Said = ()) -> None:
        self.tokens, self.setting, self.options = tokens, setting, options
        self._known: dict[tuple[str, int], Matches] = {}
        self._live: dict[str, list[Any]] = {}
        self._anywhere: dict[str, bool] = {}
        self._kinds = {"ANY"}.union(*(token.kinds for token in tokens))

    def rewritten(self, rule: str) -> "Matcher":
        """From left to right, the longest match gives way to what it says, which may be a refusal."""
        tokens, options, place = [self.tokens[0]], list(self.options), 1
        while place < len(self.tokens):
            matches = self._choice(rule, place)
            end = max(matches, default=place + 1)
            tokens += [] if matches else [self.tokens[place]]
            for fact in matches.get(end, ()):
                if fact.kind == "REFUSAL":
                    raise Unclear([fact], fact.value)
                if fact.kind.endswith("="):
                    options.append(fact)
                else:
                    tokens.append(Token({fact.kind: fact.value}, fact.start, fact.end))
            place = end
        return Matcher(tokens, self.setting, options)

    def _choice(self, text: str, place: int) -> Matches:
        if (matches := self._known.get((text, place))) is None:
            matches = self._known[text, place] = {}  # for a rule that looks round for itself
            for option in self._possible(text):
                matches = (self._terminal if isinstance(option, str) else self._alternative)(option, place) | matches
            self._known[text, place] = matches
        return matches

    def _possible(self, text: str) -> list[Any]:
        """The terminals and alternatives of a choice, but for those that need a token which is not there."""
        if (live := self._live.get(text)) is None:
            self._live[text] = ["ANY"]  # likewise
            live = self._live[text] = [option for option in _options_of(text) if self._is_possible(option)]
        return live

    def _is_possible(self, option: str | Alternative) -> bool:
        if isinstance(option, str):
            kind, _, label = option.partition(":")
            return kind in self._kinds and (
                not label or any(self._terminal(option, at) for at in range(len(self.tokens)))
            )
        return all(self._possible(step.strip("&<@>+")) for step in option[0] if step[0] != "!" and step[-1] not in "?*")

    def _terminal(self, terminal: str, place: int) -> Matches:
        kind = terminal.partition(":")[0]
        for end in range(place, len(self.tokens)):
            kinds, *span = self.tokens[end]
            kind = next(iter(kinds)) if terminal == "ANY" and not {"NOISE", "FINISH"} & set(kinds) else kind
            if kind in kinds and fits(kinds[kind], terminal):
                return {end + 1: (Fact(kind, kinds[kind], *span),)}
            if "NOISE" not in kinds:
                break
        return {}

    def _alternative(self, alternative: Alternative, start: int) -> Matches:
        steps, meaning, label = alternative
        matches: Matches = {start: ()}
        for step in steps:
            if not (matches := self._step(step, matches)):
                return {}
        if meaning:
            meant = {end: self._meant(meaning, said, start, end) for end, said in matches.items()}
            matches = {end: said for end, said in meant.items() if said is not None}
        if not label:
            return matches
        return {end: said for end, said in matches.items() if fits(said[0].value, f"{said[0].kind}:{label}")}

    def _step(self, step: str, before: Matches) -> Matches:
        if step[0] in "!&<@":
            return {place: said for place, said in before.items() if self._holds(step, place)}
        if step[0] == ">":
            ahead = {place: self._step(step[1:], {place: said}) for place, said in before.items()}
            return {place: found[max(found)] for place, found in ahead.items() if found}
        after: Matches = {}
        waiting = list(before.items())
        for place, said in waiting:
            for end, more in self._choice(step.rstrip("?*+"), place).items():
                if end not in after:
                    after[end] = (*said, *more)
                    waiting += [(end, after[end])] if step[-1] in "*+" else []
        return before | after if step[-1] in "?*" else after

    def _holds(self, test: str, place: int) -> bool:
        if test[0] == "!":
            return not self._holds(test[1:] if test[1] in "<@" else f"&{test[1:]}", place)
        if test[0] == "@":
            if test not in self._anywhere:
                self._anywhere[test] = any(self._choice(test[1:], start) for start in range(len(self.tokens)))
            return self._anywhere[test]
        if test[0] == "&":
            return bool(self._choice(test[1:], place))
        last = place - 1
        while "NOISE" in self.tokens[last].kinds:
            last -= 1
        starts = range(0 if "(" in test else last, place)
        return any(last < end <= place for start in starts for end in self._choice(test[1:], start))

    def _meant(self, meaning: str, said: Said, start: int, end: int) -> Meant:
        items, _, why = meaning.rstrip('"').partition('"')
        made: list[Fact] = []
        if refusals := among(said, "REFUSAL"):
            return refusals
        try:
            for item in items.split():
                if (facts := self._item(item, said)) is None:
                    return None
                made += facts
        except Unclear as unclear:
            why = unclear.why
        if not why and all(item[0] in "+-" for item in items.split()):
            return said
        made = [Fact("REFUSAL", why)] if why else made
        words = [token for token in self.tokens[start:end] if "NOISE" not in token.kinds] or [self.tokens[start]]
        span = words[0].start, max(words[-1].end, said[-1].end if said else 0)
        return [fact if fact.end else Fact(fact.kind, fact.value, *span) for fact in made]

    def _item(self, item: str, said: Said) -> Meant:
        if item == "nothing":
            return ()
        if item in MEANINGS:
            return MEANINGS[item](said, self.setting)
        if item[0] in "+-":
            wanted = item[1:].split("|")
            has = any(fact.kind == fact_of(one).kind and fits(fact.value, one) for fact in said for one in wanted)
            has = MEANINGS[item[1:]](said, self.setting) is not None if item[1:] in MEANINGS else has
            return () if has == (item[0] == "+") else None
        kind, is_copy, sources = item.partition("<")
        if sources == "*":
            return [Fact(kind, tuple(said))]
        if not is_copy:
            return [fact_of(item)]
        return [Fact(kind, value) for value in dict.fromkeys(values(said, sources))] if kind else among(said, sources)
