from prose_scenes import letter, read, reasons, rules

SIGNS = (letter("r1c1 r1c2", "XI"), letter("r2c1 r2c2", "VI"), letter("r3c1 r3c2", "X"))
RULES = "Digits joined by XI total 11. Digits joined by VI total 6. Digits joined by X total 10."


def test_each_numeral_takes_its_own_signs():
    assert sorted(rules(read(RULES, *SIGNS))) == [
        "pair_sum r1c1 r1c2 sum=11",
        "pair_sum r2c1 r2c2 sum=6",
        "pair_sum r3c1 r3c2 sum=10",
    ]


def test_a_negative_constraint_among_other_numerals_is_declined():
    assert "unclear which signs" in str(reasons(read(RULES + " All are given.", *SIGNS)))
