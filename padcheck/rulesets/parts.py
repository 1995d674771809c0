"""The parts of one ruleset's text, as far as a puzzle states them."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set

from padcheck.rulesets.wording import Vocabulary, Wording
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import Role
from padcheck.schemas.reading.ledger import Ledger, Sentence

# No wording of a rule has these, so they stay unread even where the user names the ruleset.
_DECEIT = frozenset({"liar", "liars", "lies", "lying", "fake", "false", "wrogn"})


class Parts:
    """Which open sentences state which part. When the user names the ruleset, missing parts can be assumed."""

    def __init__(
        self, ledger: Ledger, ruleset: str, vocabulary: Vocabulary, wordings: Mapping[str, Iterable[Wording]]
    ) -> None:
        self._ledger = ledger
        self._ruleset = ruleset
        self._vocabulary = vocabulary
        self._found = vocabulary.find(ledger.open_sentences(), wordings)
        self._missing: set[str] = set()
        self.assumed: list[Sentence] = []

    def has(self, *parts: str) -> bool:
        return all(part in self._found or part in self._missing for part in parts)

    def sentences(self, part: str) -> list[Sentence]:
        return [sentence for sentence, _ in self._found.get(part, ())]

    def matches(self, part: str) -> list[re.Match[str]]:
        return [match for _, match in self._found.get(part, ())]

    def assume_missing(self, parts: Iterable[str], topic: Set[str]) -> None:
        """If the user named the ruleset, let the parts hold that no sentence states.

        Sentences on the topic are then taken for their wording. With no part missing they can only be further
        rules, and stay open.
        """
        missing = {part for part in parts if part not in self._found}
        if missing and self._ledger.insisted == self._ruleset:
            self._missing |= missing
            self.assumed = [
                sentence
                for sentence in self._mentioning(topic)
                if _DECEIT.isdisjoint(self._vocabulary.words(sentence.text))
            ]
            for sentence in self.assumed:
                self._ledger.claim(sentence, role="assumed", note=f"taken for a wording of {self._ruleset}")

    def assume_unless_mentioned(self, part: str, topic: Set[str]) -> None:
        """If the user named the ruleset, let a part hold of which the text does not speak at all."""
        if self._ledger.insisted == self._ruleset and part not in self._found and not self._mentioning(topic):
            self._missing.add(part)

    def requires(self, part: str, needed: Iterable[str], what: str) -> bool:
        """Whether the parts are there that this one builds on. If not, its sentences are declined."""
        if self.has(*needed):
            return True
        for sentence in self.sentences(part):
            self._ledger.decline(sentence, f"it depends on {what}, which was not wholly understood")
        return False

    def claim(
        self,
        part: str,
        *,
        role: Role = "rule",
        marks: Sequence[Mark] | None = None,
        constraints: Sequence[Constraint] = (),
    ) -> None:
        """Claim each sentence that states the part. Does nothing if the part is neither stated nor assumed."""
        for sentence in self.sentences(part):
            if marks is None or marks:
                self._ledger.claim(sentence, role=role, marks=marks or (), constraints=constraints)
            else:
                self._ledger.decline(sentence, "the picture shows no such clue")
        if part in self._missing and (marks or constraints):
            note = f"by the ruleset {self._ruleset}"
            self._ledger.claim(None, role="assumed", marks=marks or (), constraints=constraints, note=note)

    def _mentioning(self, topic: Set[str]) -> list[Sentence]:
        stated = {sentence for found in self._found.values() for sentence, _ in found}
        return [
            sentence
            for sentence in self._ledger.open_sentences()
            if sentence not in stated and not topic.isdisjoint(self._vocabulary.words(sentence.body))
        ]
