import pytest
from prose_scenes import reasons
from wordings import ledger_of, wordings

CASES = [*wordings("wordings.txt"), *wordings("near_misses.txt"), *wordings("lenient.txt")]


@pytest.mark.parametrize(("sentence", "drawn", "expected"), CASES, ids=[sentence for sentence, _, _ in CASES])
def test_a_wording_gives_its_constraints(sentence, drawn, expected):
    ledger = ledger_of(sentence, drawn)
    if expected == ["unread"]:
        # It must be the words that are declined, and not a picture that lacks their marks.
        assert [reason for reason in reasons(ledger) if not reason.startswith("the picture has no")]
    else:
        assert reasons(ledger) == []
        ledger.accept_keys()
        assert (sorted(str(each) for each in ledger.constraints if each.kind != "region") or ["nothing"]) == expected
