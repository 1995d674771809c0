"""One sentence and its marks for each predicate, with the constraints that must come of them."""

import pytest
from prose_scenes import arrow, cage, circles, dot, fills, letter, line, mark, outside, read, reasons, rules, thermo

ROW = "r1c1 r1c2 r1c3"
FOUR = "r1c2 r1c3 r1c4 r1c5"
PAIR = "r1c1 r1c2"
SQUARE = "r1c1 r1c2 r2c1 r2c2"
BOX = "r4c4 r4c5 r4c6 r5c4 r5c5 r5c6 r6c4 r6c5 r6c6"
COLUMN = " ".join(f"r{row}c1" for row in range(1, 10))
SLOPE = " ".join(f"r{n}c{n}" for n in range(1, 10))
ENDS = circles("r1c1 r1c3", "white")
CAGES = [cage(PAIR), cage("r2c1 r2c2")]

GRID = [
    ("Equal digits are never a knight's or king's move apart.", [], ["anti_king", "anti_knight"]),
    ("Orthogonal neighbours are never consecutive.", [], ["nonconsecutive"]),
    ("No domino adds up to 7 or 9.", [], ["negative_sum sum=7 marked=[]", "negative_sum sum=9 marked=[]"]),
    (
        "Cells a knight's move apart differ by 2 or more.",
        [],
        ["grid_pairs move=knight relation=[>=,[difference,a,b],2] marked=[]"],
    ),
    ("No digit takes the same position in two boxes.", [], ["disjoint_groups"]),
    ("Each 4 has a 2 below it or an 8 above it.", [], ["flatmates digit=4 above=8 below=2"]),
    ("Anti-XV rules apply.", [], ["negative_sum sum=10 marked=[]", "negative_sum sum=5 marked=[]"]),
    ("Anti-queen: no two 8s lie on the same diagonal.", [], ["anti_queen digits=[8]"]),
    ("No two 7s share a diagonal.", [], ["anti_queen digits=[7]"]),
    ("Each 2x2 square holds a low, a middle and a high digit.", [], ["global_entropy"]),
    ("Each 2x2 area has a digit from each of (1,4,7), (2,5,8), (3,6,9).", [], ["global_modularity modulus=3"]),
]
EDGES = [
    ("White dots link digits that differ by two.", [dot(PAIR, "white")], [f"difference {PAIR} difference=2"]),
    ("At a black dot, one digit is thrice the other.", [dot(PAIR, "black")], [f"ratio {PAIR} ratio=3"]),
    ("Red dots link digits of the same parity.", [dot(PAIR, "red")], [f"pair {PAIR} relation=[=,[mod,a,2],[mod,b,2]]"]),
    (
        "Digits linked by a V or an X total 5 or 10.",
        [letter(PAIR, "V"), letter("r2c1 r2c2", "X")],
        [f"pair_sum {PAIR} sum=5", "pair_sum r2c1 r2c2 sum=10"],
    ),
    (
        "A white dot shows the difference of its digits. Digits on an empty white dot are consecutive.",
        [dot(PAIR, "white", "3"), dot("r2c1 r2c2", "white")],
        [f"difference {PAIR} difference=3", "difference r2c1 r2c2 difference=1"],
    ),
    (
        "Diagonal neighbours joined by a black dot are in a 1:2 ratio.",
        [mark("corner", SQUARE, "black")],
        ["ratio r1c1 r2c2 ratio=2", "ratio r1c2 r2c1 ratio=2"],
    ),
    ("Dots mean a ratio of 1:2 or 1:3, as marked.", [dot(PAIR, "grey", "3")], [f"ratio {PAIR} ratio=3"]),
    ("Chevrons point to the larger digit.", [mark("chevron", PAIR)], ["inequality r1c2 r1c1"]),
    ("Inequality signs point to the lesser digit.", [letter("r1c1 r2c1", "v")], ["inequality r2c1 r1c1"]),
    (
        "A V links digits that total 5. Every possible V is shown.",
        [letter(PAIR, "V")],
        ["negative_sum sum=5 marked=[[r1c1,r1c2]]", f"pair_sum {PAIR} sum=5"],
    ),
    (
        "All consecutive neighbours are marked with a white dot.",
        [dot(PAIR, "white")],
        [f"difference {PAIR} difference=1", "negative_difference difference=1 marked=[[r1c1,r1c2]]"],
    ),
    ("An X links digits that total 10. All Xs are shown.", [], ["negative_sum sum=10 marked=[]"]),
]
LINES = [
    ("Thermos rise.", [thermo("r1c3 r1c2 r1c1")], ["thermometer r1c3 r1c2 r1c1"]),
    ("Thermos rise.", [line(ROW), *circles("r1c3", "red")], ["thermometer r1c3 r1c2 r1c1"]),
    ("Thermos rise or stay the same.", [thermo(ROW)], [f"slow_thermometer {ROW}"]),
    ("Arrows add up to their pills.", [arrow("r3c1 r2c1", ROW)], [f"arrow {ROW} bulb=[r2c1,r3c1]"]),
    (
        "A circle is the average of its arrow.",
        [arrow("r2c1", ROW)],
        [f"weighted_sum r2c1 {ROW} weights=[-3,1,1,1] comparison== total=0"],
    ),
    ("Arrows multiply to their circles.", [arrow("r2c1", PAIR)], ["equal_products groups=[[r1c1,r1c2],[r2c1]]"]),
    (
        "Arrows add up to their circles, and rise from the tip.",
        [arrow("r2c1", PAIR)],
        [f"arrow {PAIR} bulb=[r2c1]", "thermometer r1c2 r1c1"],
    ),
    ("Neighbours on a line differ by more than 2.", [line(ROW)], [f"whisper {ROW} difference=3"]),
    (
        "Neighbours differ by 5 or more on a red line, and by 3 or more on a blue line.",
        [line(ROW, "red"), line("r2c1 r2c2", "blue")],
        [f"whisper {ROW} difference=5", "whisper r2c1 r2c2 difference=3"],
    ),
    ("Neighbours on a line total 9 or less.", [line(ROW)], [f"line_pairs {ROW} relation=[<=,[+,a,b],9]"]),
    (
        "Lines alternate odd and even digits.",
        [line(f"{SQUARE[:9]} r2c2 r2c1 r1c1")],
        [f"parity {PAIR} r2c2 r2c1 closed=true"],
    ),
    ("Neighbours on a line have a constant difference.", [line(ROW)], [f"same_difference {ROW}"]),
    ("Lines form an arithmetic progression.", [line(ROW)], [f"sequence {ROW}"]),
    ("Lines read the same either way.", [line(ROW)], [f"palindrome {ROW}"]),
    ("Lines rise from one end to the other.", [line(ROW)], [f"between {ROW}", f"no_repeats {ROW}"]),
    (
        "A line's digits lie between those in its circles.",
        [line(f"{ROW} r1c4 r1c5"), *circles("r1c1 r1c3 r1c5")],
        [f"between {ROW}", "between r1c3 r1c4 r1c5"],
    ),
    ("A line has the same total as its two circles.", [line(ROW), *ENDS], [f"double_arrow {ROW}"]),
    ("A line totals the product of its circles.", [line(ROW), *ENDS], [f"product_sum {ROW}"]),
    ("A line totals a concatenation of its circles.", [line(ROW), *ENDS], [f"split_pea {ROW}"]),
    ("Digits equally far from a line's middle total 11.", [line(ROW)], ["pair_sum r1c1 r1c3 sum=11"]),
    ("The ends of a line total 11.", [line(ROW)], ["pair_sum r1c1 r1c3 sum=11"]),
    (
        "The circles at the ends of a line differ by 3 or more. Digits on the line are not between its ends.",
        [line(ROW), *ENDS],
        [f"lockout {ROW} difference=3", "pair r1c1 r1c3 relation=[>=,[difference,a,b],3]"],
    ),
    ("A line has the same total in each box.", [line(FOUR)], [f"region_sum {FOUR}"]),
    (
        "A line has the same total in each box.",
        [line("r1c2 r1c3 r1c4/r1c3 r2c3")],
        ["equal_sums groups=[[r1c2,r1c3,r2c3],[r1c4]]"],
    ),
    ("A line totals 9 in each box.", [line(FOUR)], ["sum_cage r1c2 r1c3 sum=9", "sum_cage r1c4 r1c5 sum=9"]),
    (
        "Box edges cut lines into parts. The totals of the parts rise by 2 from one end to the other.",
        [line(FOUR)],
        [f"rising_segments {FOUR} step=2 either_end=true"],
    ),
    ("A line splits into pieces that total 12.", [line(ROW)], [f"sum_segments {ROW} sum=12"]),
    (
        "Digits equally far from a red line's middle add up to the middle digit.",
        [line(ROW, "red"), *circles("r1c2", "red")],
        [f"zipper {ROW}"],
    ),
    (
        "The Nth digit of a line gives the position of N.",
        [line(ROW), mark("diamond", "r1c3")],
        ["index_line r1c3 r1c2 r1c1"],
    ),
    ("Any run of 3 cells on a line has one of 123, one of 456, and one of 789.", [line(ROW)], [f"entropic {ROW}"]),
    (
        "Any run of 3 cells on a line has one of 147, one of 258 and one of 369.",
        [line(ROW)],
        [f"modular {ROW} modulus=3"],
    ),
    (
        "Any run of 3 cells on a line has one of 12, one of 3456 and one of 789.",
        [line(ROW)],
        [f"entropic {ROW} groups=[[1,2],[3,4,5,6],[7,8,9]]"],
    ),
]
GROUPS = [
    ("Cages display their totals.", [cage(PAIR, "9"), cage(FOUR)], [f"killer_cage {PAIR} sum=9", f"no_repeats {FOUR}"]),
    ("Cages display their totals, and may hold repeats.", [cage(PAIR, "9")], [f"sum_cage {PAIR} sum=9"]),
    (
        "Cages display their totals.",
        [cage(PAIR, "<9")],
        [f"group_measure {PAIR} measure=sum test=[<,a,9]", f"no_repeats {PAIR}"],
    ),
    ("Cages display their products.", [cage(PAIR, "12")], [f"product_cage {PAIR} product=12"]),
    ("Each cage totals 13 without repeats.", [cage(PAIR, "13")], [f"killer_cage {PAIR} sum=13"]),
    ("Each cage has a prime total.", [cage(PAIR)], [f"group_measure {PAIR} measure=sum test=[prime,a]"]),
    (
        "Each cage holds exactly two odd digits.",
        [cage(ROW)],
        [f"group_measure {ROW} measure=count test=[=,a,2] only=[=,[mod,a,2],1]"],
    ),
    ("Digits in a cage's clue appear in that cage.", [cage(ROW, "25")], [f"quadruple {ROW} digits=[2,5]"]),
    (
        "A cage's clue is the sum of the even digits in the cage.",
        [cage(ROW, "6")],
        [f"group_measure {ROW} measure=sum test=[=,a,6] only=[=,[mod,a,2],0]"],
    ),
    ("A cage's clue is its largest digit.", [cage(ROW, "6")], [f"group_measure {ROW} measure=largest test=[=,a,6]"]),
    (
        "A cage's digits do not appear in cells orthogonally adjacent to it.",
        [cage("r1c1")],
        [f"no_repeats {PAIR}", "no_repeats r1c1 r2c1"],
    ),
    (
        "No three adjacent cells on a line are all odd or all even.",
        [line(ROW)],
        [f"group_measure {ROW} measure=count test=[in,a,1,2] only=[=,[mod,a,2],1]"],
    ),
    ("Look-and-say rules apply.", [cage(ROW, "1527")], [f"look_and_say {ROW} counts=[1,2] digits=[5,7]"]),
    ("In a cage, one digit is the sum of the others.", [cage(ROW)], [f"sum_of_others {ROW}"]),
    ("Lines hold a run of consecutive digits.", [line(ROW)], [f"renban {ROW}"]),
    (
        "Lines hold a run of consecutive digits.",
        [line("r2c1 r2c2 r2c3"), line("r1c2 r2c2 r3c2")],
        ["renban r1c2 r2c1 r2c2 r2c3 r3c2"],
    ),
    (
        "Any 3 adjacent cells on a line are distinct, and consecutive.",
        [line(FOUR)],
        ["renban r1c2 r1c3 r1c4", "renban r1c3 r1c4 r1c5"],
    ),
    (
        "Lines hold consecutive digits. No two lines hold the same set.",
        [line(PAIR), line("r2c1 r2c2")],
        ["different_sums groups=[[r1c1,r1c2],[r2c1,r2c2]]", f"renban {PAIR}", "renban r2c1 r2c2"],
    ),
    ("Lines have no repeats. No two digits on a line are consecutive.", [line(ROW)], [f"nabner {ROW}"]),
    ("No two digits in a cage total 10.", [cage(ROW)], [f"group_pairs {ROW} relation=[not,[=,[+,a,b],10]]"]),
    ("The diagonal has no duplicates.", [line(SLOPE, shape="diagonal")], [f"diagonal {SLOPE}"]),
    ("The diagonal holds only 3 different digits.", [line(SLOPE)], [f"anti_diagonal {SLOPE} count=3"]),
    ("The shaded cells hold 1-9 once each.", fills(SLOPE), [f"extra_region {SLOPE}"]),
    ("The shaded areas are clones.", fills(f"{PAIR} r5c5 r5c6"), [f"clone {PAIR} copy=[r5c5,r5c6]"]),
    ("All cages hold the same digits.", CAGES, ["same_digits groups=[[r1c1,r1c2],[r2c1,r2c2]]"]),
    ("The central box is a magic square.", fills(BOX, "red"), [f"magic_square {BOX}"]),
    ("All cages have the same total.", CAGES, ["equal_sums groups=[[r1c1,r1c2],[r2c1,r2c2]]"]),
    ("No two cages have the same total.", CAGES, ["different_sums groups=[[r1c1,r1c2],[r2c1,r2c2]]"]),
    ("All cages have the same product.", CAGES, ["equal_products groups=[[r1c1,r1c2],[r2c1,r2c2]]"]),
    (
        "The cage totals are consecutive.",
        CAGES,
        [
            "different_sums groups=[[r1c1,r1c2],[r2c1,r2c2]]",
            f"weighted_sum {SQUARE} weights=[1,1,-1,-1] comparison=< total=2",
            "weighted_sum r2c1 r2c2 r1c1 r1c2 weights=[1,1,-1,-1] comparison=< total=2",
        ],
    ),
    (
        "An inequality sign between cages points to the lower total.",
        [*CAGES, mark("chevron", "r1c1 r2c1")],
        [f"weighted_sum {SQUARE} weights=[1,1,-1,-1] comparison=< total=0"],
    ),
]
CELLS = [
    (
        "Circles hold odd digits, and squares even ones.",
        [*circles("r1c1"), mark("square", "r2c2")],
        ["even r2c2", "odd r1c1"],
    ),
    (
        "Circles and squares hold even and odd digits, respectively.",
        [*circles("r1c1"), mark("square", "r2c2")],
        ["even r1c1", "odd r2c2"],
    ),
    ("Red cells hold primes.", fills("r1c1", "red"), ["allowed_digits r1c1 digits=[2,3,5,7]"]),
    ("Digits on a line are greater than 6.", [line(PAIR)], [f"allowed_digits {PAIR} digits=[7,8,9]"]),
    ("A circled digit is its row, column or box number.", circles("r2c7"), ["allowed_digits r2c7 digits=[2,3,7]"]),
    (
        "A circle's digits appear in the cells around it.",
        [mark("corner", SQUARE, text="8 ? 2")],
        [f"quadruple {SQUARE} digits=[2,8]"],
    ),
    (
        "A circle's digits do not appear in the cells around it.",
        [mark("corner", SQUARE, text="1234")],
        [f"allowed_digits {SQUARE} digits=[5,6,7,8,9]"],
    ),
    (
        "Digits in a circle are listed in increasing order, left to right.",
        [mark("corner", SQUARE, text="? 4 ? ?")],
        [
            f"group_measure {SQUARE} measure=count test=[<=,a,1] only=[<,a,4]",
            f"group_measure {SQUARE} measure=count test=[<=,a,2] only=[>,a,4]",
        ],
    ),
    ("A circled digit tells how many circles hold it.", circles(PAIR), [f"counting_circles {PAIR}"]),
    ("Shaded cells are lower than their unshaded neighbours.", fills(PAIR), [f"minimum {PAIR}"]),
    (
        "Shaded cells are greater than or less than their neighbours, as the signs show.",
        [*fills("r1c1", chevrons="inward"), *fills("r5c5", chevrons="outward")],
        ["maximum r5c5", "minimum r1c1"],
    ),
    ("A shaded cell is surrounded by lower digits.", fills("r1c1"), ["maximum r1c1"]),
    (
        "Pencil marks are a cell's only candidates.",
        [mark("pencil_marks", "r1c1", text="4 5")],
        ["allowed_digits r1c1 digits=[4,5]"],
    ),
    ("A digit in column 1 names the column where its row has a 1.", [], [f"column_indexer {COLUMN}"]),
    ("A red cell names the row in which its column has its row number.", fills("r2c3", "red"), ["row_indexer r2c3"]),
    (
        "A circle tells how many of the surrounding cells are even.",
        circles("r1c1"),
        ["sweeper r1c2 r2c1 r2c2 counter=[r1c1] relation=[=,[mod,a,2],0]"],
    ),
    (
        "A circle tells how many odd digits are on its line.",
        [line(ROW), *circles("r1c1")],
        [f"sweeper {ROW} counter=[r1c1] relation=[=,[mod,a,2],1]"],
    ),
    ("A circle is the sum of its orthogonal neighbours.", circles("r1c1"), ["arrow r1c2 r2c1 bulb=[r1c1]"]),
]
DOWN = [outside("r1c1", "down", "7")]
OUTSIDE = [
    ("Outside clues total their diagonals.", [outside("r8c1", "down-right", "7")], ["little_killer r8c1 r9c2 sum=7"]),
    ("Outside clues total the digits between the 1 and the 9.", DOWN, [f"sandwich {COLUMN} sum=7"]),
    ("Outside clues total the digits between 6 and 4.", DOWN, [f"sandwich {COLUMN} sum=7 crusts=[4,6]"]),
    ("Outside clues total the first N digits, N being the first.", DOWN, [f"x_sum {COLUMN} sum=7"]),
    ("Outside clues tell how many buildings are visible.", DOWN, [f"skyscraper {COLUMN} count=7"]),
    ("An outside clue is the Nth digit, N being the first.", DOWN, [f"numbered_room {COLUMN} digit=7"]),
    ("Numbered rooms: the first digit tells which cell holds the clue.", DOWN, [f"numbered_room {COLUMN} digit=7"]),
    ("Outside clues total the first two cells.", DOWN, ["sum_cage r1c1 r2c1 sum=7"]),
    ("Outside digits appear in the first two cells.", DOWN, ["quadruple r1c1 r2c1 digits=[7]"]),
]


@pytest.mark.parametrize(("text", "marks", "expected"), GRID + EDGES + LINES + GROUPS + CELLS + OUTSIDE)
def test_a_sentence_and_its_marks_give_constraints(text, marks, expected):
    assert rules(read(text, *marks)) == expected


@pytest.mark.parametrize(
    ("text", "marks", "reason"),
    [
        ("Thermos rise.", [], "the picture has no thermometer"),
        ("Green lines read the same either way.", [line(ROW, "red")], "no green line"),
        ("Lines read the same either way.", [line("r1c1 r1c2 r1c3/r1c2 r2c2")], "branches"),
        ("Cages display their totals.", [cage(PAIR, "A")], "has no number"),
        ("A cage totals the digit in its top left cell.", [cage(PAIR)], "no cage shows a total"),
        ("Two digits on each line are consecutive.", [line(ROW)], "which two digits"),
        ("Each cage holds a pair of digits that total 10.", [cage(ROW)], "which two digits"),
        ("Orthogonal neighbours are consecutive.", [], "every two such cells"),
        ("Any run of 3 cells on a line has one of 12, one of 45 and one of 78.", [line(ROW)], "groups of digits"),
        ("The shaded areas are clones.", fills(f"{PAIR} r5c5 r6c5"), "no copy of its shape"),
        ("Each line holds 4 consecutive digits.", [line(ROW)], "count of digits"),
        (
            "Digits in a circle are listed in increasing order, left to right.",
            [mark("corner", SQUARE, text="1?")],
            "not shown",
        ),
        ("Thermos rise.", [thermo(f"{COLUMN} r9c2")], "no digits could satisfy"),
        ("Outside clues total their diagonals.", [outside("r8c1", "down-right", "19")], "no digits could satisfy"),
        ("Thermos rise, and digits may repeat on them.", [thermo(ROW)], "another rule forbids"),
        ("Neighbours that total 5 are marked with a V.", [letter(PAIR, "V")], "whether all such pairs"),
        ("Lines read the same either way.", [line(f"{PAIR} r2c2 r2c1 r1c1")], "no ends to count from"),
        ("Both diagonals have no duplicates.", [line(SLOPE, shape="diagonal")], "the picture has no"),
        ("Thermos do not overlap.", [], "the picture has no thermometer"),
        ("Each cage holds 1-9.", [cage(ROW)], "has 9 cells"),
        ("A digit in column 1 names the column where its row has a 5.", [], "not the numbers of its rows"),
        ("A circle tells how many of its neighbours are even.", circles("r5c5"), "which neighbours"),
        ("Thermos rise.", [thermo("r0c1 r1c1")], "off the board"),
    ],
)
def test_a_sentence_that_does_not_fit_its_marks_is_declined(text, marks, reason):
    ledger = read(text, *marks)
    (given,) = reasons(ledger)
    assert reason in given
    assert not ledger.constraints


def test_each_row_can_be_a_line():
    ledger = read("Adjacent digits in each row differ by 2 or more.", size=4)
    assert [str(each) for each in ledger.constraints][-1] == "whisper r4c1 r4c2 r4c3 r4c4 difference=2"
    assert len(ledger.constraints) == 4


def test_marked_digits_are_nowhere_else():
    ledger = read("The digits 1, 2 and 3 are marked with circles.", *circles(ROW))
    assert [(len(each.cells), each["digits"]) for each in ledger.constraints] == [
        (3, (1, 2, 3)),
        (78, (4, 5, 6, 7, 8, 9)),
    ]


def test_a_rule_can_be_said_to_hold_for_further_columns():
    ledger = read("A digit in column 1 names the column where its row has a 1. Likewise for columns 5 and 9.")
    assert [{cell.col for cell in each.cells} for each in ledger.constraints] == [{1}, {5, 9}]
