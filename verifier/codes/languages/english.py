"""The words of English instructions."""

from padcheck.verifier.codes.languages import DOWN, LEFT, RIGHT, UP, Language
from padcheck.verifier.codes.plan import Filter

LANGUAGE = Language(
    fillers="the a an directly immediately very simply normally exactly really actually please kindly",
    list_words="and then to through thru down finally lastly next also as well plus",
    endings=("", "s"),
    numbers="one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty",
    ordinals="first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth",
    phrases={
        ("NOISE", None): (
            "after finishing, after solving, after you finish, all i need is, all i want is, "
            "all that is needed, all you need, all you need is, all you need to enter, answer code, answer key, "
            "answer~, appear, appearing, appears, are, as always, as answer, as code, as ever, as expected, "
            "as follows, as is, as it appears, as it reads, as normal, as one would, as printed, as proof, "
            "as proof of solving, as shown, as solution, as solution code, as they appear, as they are, as they occur, "
            "as they stand, as usual, as written, as you read it, as you would, as your answer, as your code, "
            "as your solution code, ask, ask for, asked for, asking for, at all, at end of game, attention, basically, "
            "be, be careful, be sure to, been, being, below here, built from, can, careful, carefully, caution, "
            "choose, code~, collect, combine, come, comes, coming, complete grid and, complete puzzle and, completed, "
            "composed of, comprises, concatenate, consider, considering, consist of, consisting of, consists of, "
            "constitute, constitutes, content, contents, continuing, copied, copy, copy out, copying, correct, "
            "could you, created by, credit, desired, direction, do, does, earn, end up, ends up, enter, enter them, "
            "entering, essentially, eventually, everyone, expected, extract, fill grid and, fill in, fill in grid and, "
            "final answer, final code, find, finished, folks, for code, for lmd, for solution code, for this one, "
            "for this puzzle, for verification, for your solve, form, formed by, formed from, formed of, forms, "
            "friend, friends, gather, generally, get, get read, gets, give, give me, given as, given by, gives, "
            "giving, giving me, go, goes, going, good old, got, grab, guess, hand, has been, has to, have been, "
            "have to, he, heading, here, hint, how, humble, i, i d like, i would like, if you solved it, important, "
            "in answer box, in answer box below, in answer field, in box below, in code field, in field below, "
            "in form of, in portal, in solution box, in solution code field, in solution field, in text box, "
            "inclusive, input, inputting, into answer box, into answer field, into box below, into field below, "
            "into solution box, into solution field, is, is all i need, is all you need, is enough, is fine, it, it s, "
            "its, itself, jot down, keep, keeping, kept, key in, let me have, let s have, like it appears, "
            "like it is, like they appear, list, list them, listed, listing, literally, lmd code, look at, looking, "
            "looking for, lovely, made of, made up of, make sure to, make up, makes, makes up, making, making up, may, "
            "me, merely, might, mind you, must, my, naturally, nb, necessary, need, need to, needed, needs, "
            "note, note down, now, obtained by, obtained from, obviously, of any kind, of any sort, of course, oh, ok, "
            "okay, on lmd, on portal, once complete, once done, once finished, once solved, once you are done, "
            "once you done, once you done that, once you finish, once you have finished, once you have solved it, "
            "ones, order, oriented, our, paste, pick, plain old, pls, portal, precisely, "
            "presented, proceed, proceeding, progressing, proof, prove it, provide, providing, pull, punch in, "
            "put down, put in answer box, quickly, read, read from grid, read off, read out, read them, read through, "
            "reader, reading, reading them, reads, record, remember, reminder, report, requested, required, resp, "
            "respectively, resulting, reveal, reveals, runs, scan, scanned, scanning, select, send, send in, sequence, "
            "shall, she, should, sit, sits, so, solution code~, solution is, solution key, solutioncode, "
            "solve grid and, solve it and, solve puzzle and, solve sudoku and, solved, solver, solvers, sought, "
            "specifically, spell out, spelled out, still, string, submit, submitted, submitting, suffices, sufficient, "
            "supply, sure, sweep, sweeping, take, taken, taking, taking them, tell, tell me, that, that make up, "
            "their, themselves, there, these, they, think, this, this time, those, to be, to check, "
            "to check your answer, to check your solution, to claim your solve, to confirm, to confirm your solve, "
            "to finish, to form code, to get code, to get credit, to get solution code, to log your solve, "
            "to mark it solved, to obtain code, to obtain solution code, to prove you solved it, to record your solve, "
            "to register your solve, to submit, to verify, today, trace, transcribe, transcribed, traveling, "
            "travelling, traverse, type, type in, type out, type them, typed, typed in, typing, ultimately, unlock, "
            "upon completion, us, verbatim, walk, walking, want, want to see, wanted, was, way, we, website, well, "
            "were, what, what is, what s, whatsoever, when complete, when done, when finished, when solved, "
            "when you are done, when you done, when you done that, whether, which, whose, will, will do, working, "
            "would, would you, write, write down, write out, write them, writing, written, written down, written in, "
            "written out, yes, you, you find, you get, you have, you ll, you see, your"
        ),
        ("ASIDE", None): (
            "all done, all together, and nothing else, and nothing more, and that s it, and you done, appended, "
            "appreciated, as continuous sequence, as continuous string, as listed, as number, as one, as one block, "
            "as one code, as one continuous number, as one continuous string, as one long number, as one long string, "
            "as one number, as one run, as one sequence, as one string, as one unbroken string, as one word, "
            "as ordered, as plain digits, as simple as that, as single block, as single code, as single entry, "
            "as single long number, as single number, as single sequence, as single string, as string, "
            "as string of digits, as unbroken string, back to back, bravo, bye, chained, chained together, cheers, "
            "combined, comments welcome, concatenated, concatenation of, congrats, congratulations, consecutively, "
            "contiguous, continuously, done, easy, easy as that, end to end, enjoy, enjoy it, enjoy puzzle, "
            "enjoy solve, feedback appreciated, feedback is welcome, feedback welcome, for playing, "
            "for playing my puzzle, for solving, for solving my puzzle, for trying, for trying my puzzle, "
            "glued together, good job, good luck, great job, happy puzzling, happy solving, have fun, have great day, "
            "have nice day, hello, hey, hi, hooray, hope it was fun, hope you enjoy, hope you enjoyed, "
            "hope you enjoyed it, hope you enjoyed puzzle, hope you had fun, hope you like it, hope you liked it, "
            "hope you liked puzzle, in given order, in listed order, in listed sequence, in one go, in one line, "
            "in one piece, in one sequence, in one string, in order, in order above, in order given, in order listed, "
            "in order named, in order shown, in order stated, in order written, in sequence, in single line, "
            "in single string, in stated order, in succession, in that exact order, in that order, "
            "in this exact order, in this order, in turn, into one code, into one number, into one string, "
            "into single number, into single string, job done, joined together, leave comment, many thanks, "
            "much appreciated, nice work, no more, no trick, no tricks, not actual answer, not actual solution, "
            "not real answer, not real solution, nothing else, nothing fancy, "
            "nothing more, nothing special, nothing to it, on one line, on single line, one after another, "
            "one after next, one after other, one at time, one by one, one continuous string, one long number, "
            "one long string, one right after other, one straight after other, one string, order matters, "
            "put together, run together, same as always, same as usual, side by side, simple, simple as that, "
            "single number, single string, sorry, strung together, stuck together, ta, thank you, thanks, "
            "thanks again, thanks for playing, thanks for playing my puzzle, thanks for solving, "
            "thanks for solving my puzzle, thanks for trying, thanks for trying my puzzle, thanks in advance, "
            "thanks lot, thanks so much, that is all, that s all, that s code, that s it, this is not answer, "
            "this is not solution, thx, together, unbroken, uninterrupted, unseparated, voila, we done, well done, "
            "written together, you done"
        ),
        ("CHAT", None): (
            "after completing, after you, always appreciated, always welcome, appreciate, as in my other puzzles, "
            "comment~, completing, curious, enjoyable, enjoyed, enjoying, feedback, feel free, finish, finishing, "
            "first puzzle, first sudoku, forget, fun, glad, happy, hear, help, hint in comments, "
            "hints are in comments, hints in comments, hope, hopefully, in my other puzzles, know, let, liked, love, "
            "luck, much, need help, no fancy, once grid, once puzzle, once sudoku, once you, playing, proud, rate, "
            "rating~, share, solve, solving, stuck, testers, testing, thought~, trying, walkthrough, welcome, "
            "you are finished, you completed, you finished, you have completed, you have finished, you have solved, "
            "you solved puzzle"
        ),
        ("AGAIN", None): "again",
        ("SECRET", None): "keyword, name, passcode, password, prize",
        ("TWICE", None): "double, both times, duplicated, repeated, twice, two times",
        ("SHARED", None): (
            "common, intersect, intersecting, intersection, overlap, overlapping, shared, they have in common, "
            "they share"
        ),
        ("QUALITY", None): (
            "collected, contained, continuous, default, displayed, entered, extracted, found, key, located, moving, "
            "natural, normal, ordinary, picked, placed, plain, printed, regular, running, shown, side, situated, "
            "standard, straight, unaltered, unchanged, usual"
        ),
        ("SAME", None): "same for, same with, same again for, do same for, likewise, similarly, ditto",
        ("SAME", "HEADING"): "same direction, same way, same order",
        ("THAT", None): "same, same as",
        ("BUT", None): "but",
        ("ALSO", None): "also, too, as well",
        ("ONLY", None): (
            "but only, consider only, considering only, counting only, exclusively, filtered for, filtered to, "
            "include only, including only, just, nothing but, only, only consider, only counting, only include, "
            "only including, only use, only using, solely, use only, using only, with just, with only"
        ),
        ("AXIS", "row"): "horizontal line, horizontal row, r, row, row no, row nr, row number",
        ("AXES", "row"): "following rows, horizontal lines, horizontal rows, row numbers, rows",
        ("AXIS", "column"): (
            "c, col, col no, collumn, coloumn, colum, column, column no, column nr, column number, vertical column, "
            "vertical line"
        ),
        ("AXES", "column"): (
            "collumns, cols, column numbers, columns, colums, following columns, vertical columns, vertical lines"
        ),
        ("BOX", None): "box, boxes, block~, box number, box no, nonet~",
        ("REGION", None): (
            "area~, irregular region~, jigsaw piece~, jigsaw region~, region around, region~, sudoku region~, zone~"
        ),
        ("DIAGONAL", 0): "diagonal, long diagonal, diagonally",
        ("DIAGONAL", 1): (
            "descending diagonal, downward diagonal, falling diagonal, leading diagonal, main diagonal, "
            "major diagonal, negative one, negative diagonal, primary diagonal, principal diagonal"
        ),
        ("DIAGONAL", -1): (
            "anti diagonal, antidiagonal, ascending diagonal, counter diagonal, minor diagonal, positive diagonal, "
            "positive one, rising diagonal, secondary diagonal, upward diagonal"
        ),
        ("CORNER", None): "corner~",
        ("GRID", None): (
            "board, filled grid, filled in grid, final board, final grid, final solution, grid, grid above, inner, "
            "inner board, inner grid, inner sudoku, main grid, playing area, puzzle, puzzle above, solution, "
            "solution below, sudoku, sudoku above, sudoku grid"
        ),
        ("DIGIT", "digit"): "digit, entry",
        ("DIGIT", "value"): "value, cell value, effective value, modified value",
        ("DIGIT", "cell"): "cell, square, field",
        ("DIGITS", "digit"): "character~, chars, digits, entries, figures, following digits, numerals",
        ("DIGIT", "number"): "number",
        ("DIGITS", "number"): "numbers",
        ("DIGITS", "value"): "values, cell values, effective values, modified values",
        ("HOW_MANY", None): "how many, how many of, count of, counts of, amount of, tally of, count how many",
        ("LETTERS", None): "letter, of letters, letter~ per cell, pattern of, as letters, using letters",
        ("OTHERWISE", None): "otherwise, else, other, others, other ones, rest, remaining, remainder",
        ("INSTEAD", None): (
            "instead, instead of, in place of, rather than, as opposed to, replace, replaced, replacing, become~, "
            "mean, means"
        ),
        ("REPEAT", None): "repeat, repeating, duplicate, duplicating",
        ("BULB", None): "bulb",
        ("RIM", None): (
            "rim, perimeter, periphery, outer ring, outermost ring, outermost cells, outermost digits, outer border"
        ),
        ("ABOVE", UP): "above, over, on top of",
        ("ABOVE", DOWN): "below, beneath, underneath",
        ("DOUBLING", None): "doubling, doubler effect~",
        ("DIAGONAL_PAIR", None): "diagonals, main diagonals",
        ("QUESTION_MARKS", None): "question marks",
        ("SEEN", None): "seen, as seen, viewed, as viewed",
        (
            "MISSING",
            None,
        ): "missing, solver finds, hidden, unknown, deduced, deduce, discover, discovered, determine, work out",
        ("FILTER", Filter("@empty", on=False)): ", ".join(
            f"{verb} blanks" for verb in ("skip", "skipping", "ignore", "ignoring", "omit", "omitting", "leaving out")
        ),
        ("LAYER", Filter("@empty")): "empty, unfilled, vacant, left empty, stay empty, remain empty, left blank",
        ("LAYER", Filter("@empty", on=False)): "filled, nonempty",
        ("CELLS_OF", Filter("@empty")): (
            "blank cell~, blank square~, empties, holes, cell~ without digit~, cell~ with no digit~, "
            "cells that have no digit"
        ),
        (
            "CELLS_OF",
            Filter("@empty", on=False),
        ): "cells with digit~, cells containing digit~, cells that contain digit~",
        ("MEETS", "encloses"): "enclosed, enclosed by, encloses, surrounded by, surrounds, encircled by, encircles",
        (
            "HEADING",
            "boxes",
        ): "box by box, block by block, box order, order of boxes, in order of boxes, "
        "boxwise, box wise, by box, one box at time",
        ("CHANGE", "border"): "border, boundary",
        ("TO", "toward"): "toward~",
        ("AMOUNT", None): "number of, numbers of",
        ("LENGTH_OF", None): "length, length of, total length, code length",
        ("TOTAL", None): "altogether, for total of, in length, in total, long, overall, total, total of",
        ("COUNT", None): "count, counts, matter",
        ("PLAYER", None): "player, team",
        ("PLAYER", "agent"): "agent",
        ("UNKNOWN", None): (
            "change direction, change of direction, changes direction, direction change~, direction of, order digits, "
            "order numbers, order of, order them, order row~, order column~, each direction, each way, "
            "odd numbered digit~, even numbered digit~, hint digit~, digits printed, digits as printed, i give you, "
            "digits you entered, digits you fill in, digits you filled in, digits you placed, "
            "any of, its reverse, and reverse, and reversed, and backward~, plus reverse, also reversed, "
            "also backward~, reversed too, backward~ too"
        ),
        ("DIGITS", "cell"): "anything, cells, everything, fields, following cells, spots, squares, territory, whatever",
        ("PLACE", None): "position~, place of, places",
        ("ORDINAL", 1): "opening, initial, leading",
        ("NUMBER", 24): "twenty four",
        ("NUMBER", 27): "twenty seven",
        ("NUMBER", 36): "thirty six",
        ("ORDINAL", -1): "last, final",
        ("ORDINAL", -2): "penultimate, next to last, last but one",
        ("ORDINAL", -3): "antepenultimate, last but two",
        ("EDGE", None): "edges, edge",
        ("END", None): "end, tip, other end, far end, to other end",
        ("SIDE", UP): "northern, top, upper, uppermost, topmost, top most, upper most, north, northernmost",
        ("SIDE", DOWN): "southern, lower, bottom, lowermost, bottommost, bottom most, south, southernmost",
        ("SIDE", LEFT): (
            "far left, farthest left, furthest left, furthest to left, left, left hand most, left most, lefthand, "
            "leftmost, west, westernmost"
        ),
        ("SIDE", RIGHT): (
            "east, easternmost, far right, farthest right, furthest right, furthest to right, right, right most, "
            "righthand, rightmost"
        ),
        ("EXTREME", UP): "highest",
        ("EXTREME", DOWN): "lowest",
        ("SPOT", (-1, -1)): "nw, northwest, tl",
        ("SPOT", (-1, 1)): "ne, northeast, tr",
        ("SPOT", (1, -1)): "sw, southwest, bl",
        ("SPOT", (1, 1)): "se, southeast, br",
        ("MIDDLE", None): "middle, central, centre~, center~, mid, centermost, centremost, middlemost",
        ("HEADING", RIGHT): "l to r, l r, ltr, lr, l2r, rightward~, across, horizontally",
        ("HEADING", LEFT): "r to l, r l, rtl, rl, r2l, leftward~",
        ("HEADING", DOWN): (
            "down, downward~, from above, going south, t b, t to b, tb, top down, top downward~, top to down, ttb, "
            "up to down"
        ),
        ("UPRIGHT", None): "vertically",
        ("HEADING", UP): "up, upward~, bottom up, bottom upward~, b to t, b t, btt, down to up, from below",
        ("HEADING", "reading"): (
            "as in book, as you would read book, book order, by row~, english reading order, forward~, like book, "
            "like page, like text, line by line, linewise, line wise, one row at time, reading direction, "
            "reading order, reading wise, "
            "row after row, row at time, row by row, row major, row order, row wise, rowwise, western reading order"
        ),
        ("HEADING", "columns"): (
            "by column~, column after column, column by column, column major, column wise, columnwise, "
            "one column at time"
        ),
        ("HEADING", "reverse"): (
            "back to front, back to start, backward~, end to start, flipped, from end to start, from last to first, "
            "inverted order, last digit first, last to first, mirrored, reverse, reversed, upside down"
        ),
        ("OPPOSITE", None): "in opposite order, opposite direction, other direction, other way around, other way round",
        ("HEADING", "clockwise"): "clockwise",
        ("HEADING", "anticlockwise"): "anticlockwise, anti clockwise, counterclockwise, counter clockwise",
        ("IN", None): "upon, in, on, at, for, along, onto",
        ("IN", "of"): "of",
        ("INSIDE", None): "inside, within, inside of, interior of, in interior of",
        ("INSIDE", "only"): "restricted to, limited to",
        ("FROM", None): "from",
        ("COUNTING", None): "counting, counted, numbered",
        ("ORDERED", None): "arranged, ordered",
        ("START", None): (
            "begin at, begin with, beginning at, beginning from, beginning in, beginning on, beginning with, "
            "start at, start from, start in, start on, start with, starting, starting at, starting from, starting in, "
            "starting on, starting with, starts at, starts in, that starts at, that starts in"
        ),
        ("TO", None): (
            "across to, all way to, and ending, and ending at, and ending in, and ending with, and ends at, "
            "and ends in, and finishing, and finishing at, down to, ending, ending at, ending in, ending with, "
            "ends at, ends in, finishing at, into, over to, through, through to, thru, till, to, until, up to"
        ),
        ("AND", None): "and, as well as, together with, along with",
        ("AND", "plus"): "plus",
        ("OR", None): "or, nor",
        ("THEN", None): (
            "after doing that, after it, after that, after them, after this, after those, after which, afterward~, "
            "and add, and at end, append to it, appended with, before, concatenated with, continue with, continued by, "
            "continuing with, end with, finally, finish with, follow by, follow it with, follow that with, "
            "follow with, followed at once by, followed by, followed up by, following it, following that, "
            "following this, having done that, joined to, last of all, lastly, next, right after it, right after that, "
            "secondly, subsequently, succeeded by, then, then add, then finally, then tack on, thereafter, thirdly, "
            "to finish with"
        ),
        ("PRECEDED", None): "before it, before that, before them, before this, preceded by",
        ("APPEND", None): "append, appending",
        ("FIRSTLY", None): "firstly, first of all, comes first, goes first, at first",
        ("THAT_IS", None): "i e, ie, namely, that is to say, in other words, meaning, aka",
        ("EXAMPLE", None): (
            "answer format, as, as in, code format, e g, eg, ex, example, example answer, example code, "
            "example format, example solution, for example, for instance, format, format example, formatted as, "
            "formatted like, in form, in format, in style, like, like so, like this, look like, looks like, of form, "
            "pattern, sample, sample answer, sample code, say, something like, such as"
        ),
        ("ALL", None): "all",
        ("ALL", "whole"): "whole, entire, complete, full, in full, completely, entirety, in its entirety",
        ("EACH", None): "per, apiece, each, every, always, in each case, each one, in both cases",
        ("EACH", "any"): "any",
        ("BOTH", 2): "both",
        ("THEM", None): (
            "both parts, column and next, each other, half, halves, part~, row and next, sequences, strings, them, "
            "two of them, two parts"
        ),
        ("HOLDING", None): (
            "comprising, containing, contains, covering, encompassing, holding, holds, includes, to which"
        ),
        ("WITH", None): "through which, on which, in which, with, using, use, by, having, has, have, via",
        ("INCLUDING", None): (
            "incl, include, including, inclusive of, irrespective of, not just, not merely, not only, regardless of"
        ),
        ("INCLUDED", None): "included",
        ("NOT", None): "not, non, never, don t, doesn t, isn t, aren t, no need for, no need to",
        ("NO", None): "nothing, no, none",
        ("OFF", None): "free of, off, away from",
        ("OUTSIDE", None): (
            "around grid, around outside, around puzzle, around sudoku, exterior, external, outside, outside of, "
            "surrounding"
        ),
        ("WITHOUT", None): (
            "all but, but not, discard, discarding, do not enter, do not include, do not type, do not use, "
            "do not write, don t enter, don t include, don t type, don t use, don t write, drop, dropping, "
            "everything but, exclude, excluding, leave out, leaving out, minus, not counting, not including, omit, "
            "omitting, passing over, remove, removing, skip, skip over, skipping, skipping over, w o, without"
        ),
        ("OUTSIDE", "outer"): "outer",
        ("WITHOUT", "except"): "except, except for, apart from, other than, aside from, save for",
        ("IGNORING", None): "ignore, ignoring, disregard, disregarding",
        ("IRRELEVANT", None): (
            "do not matter, does not matter, doesn t matter, don t matter, irrelevant, not important, not relevant, "
            "plays no role"
        ),
        ("SKIPPED", None): (
            "are not allowed, are not counted, are not entered, are not included, are not necessary, are not needed, "
            "are not required, are unnecessary, discarded, disregarded, dropped, excluded, ignored, left out, "
            "not allowed, not counted, not entered, not included, not necessary, not needed, not required, not typed, "
            "omitted, removed, skipped, unnecessary"
        ),
        ("LEAVE", None): "leave",
        ("OUT", None): "out",
        ("CLUES", None): "clue~, frame, hints, margin~, ring",
        ("CLUES", "little_killer"): "little killer clue~",
        ("CLUES", "sandwich"): "sandwich clue~, sandwich sum~, sandwich total~, sandwich number~",
        ("CLUES", "skyscraper"): "skyscraper clue~, skyscraper number~, skyscraper count~",
        ("CLUES", "x_sum"): "x sum clue~, x sums clue~, x sum~",
        ("CLUES", "numbered_room"): "numbered room~ clue~",
        ("HIGHLIGHTED", None): (
            "highlighted, indicated by arrow, indicated by arrows, marked by arrow, marked by arrows, "
            "marked with arrow, marked with arrows"
        ),
        ("MEETS", None): (
            "captured, captures, claimed, claims, conquered, conquers, contain, contain part of, containing part of, "
            "contains part of, controlled, controlling, control~, covered, cover~, has captured, has claimed, "
            "has conquered, has control, has control of, has control over, has won, held, hold, holds control of, "
            "in control, in control of, in possession of, marked, member of, members of, owned, own~, piece of, "
            "possesses, possession of, ruled, rules over, segment of, takes, takes control of, under control of, used, "
            "uses, wins, won"
        ),
        ("MEETS", "moves"): (
            "crossed, go through, goes through, has visited, occupied, occupies, occupy, pass through, passed, "
            "passed through, passes through, passing through, run through, runs through, sit on, sits on, sitting on, "
            "travel through, travelled, travels through, traversed, traverses, visited, visit~"
        ),
        ("MEETS", "under"): "under",
        ("MEETS", "lies"): (
            "belong, belong to, belonging, belonging to, belongs, belongs to, fall~, lie~, lying, part of"
        ),
        ("MISSES", None): "miss, misses, missed, avoid~, avoided, unvisited, unused, skips",
        ("LAYER", Filter("shading")): "shaded, shaded in, coloured, colored, black, blackened, dark",
        ("LAYER", Filter("shading", on=False)): (
            "left unshaded, nonshaded, remain unshaded, un shaded, uncolored, uncoloured, unshaded, white"
        ),
        ("THING", Filter("shading")): "shading, shading pattern, shade, colouring, coloring, colour~, color~",
        ("THING", Filter("loop")): "loop, loop path, loop segment, around loop, follow loop, following loop",
        ("THING", Filter("snake")): "snake, snake body, snake segment, follow snake, following snake",
        ("THING", Filter("path")): "path, follow path, following path",
        ("LAYER", Filter("schrodinger")): "schrodinger, schroedinger, schrodinger's, schroedinger's",
        ("CELLS_OF", Filter("schrodinger")): "s cell, s cells",
        ("LAYER", Filter("doublers")): "doubler, doubled",
        ("LAYER", Filter("doublers", on=False)): "undoubled, nondoubler",
        ("LAYER", Filter("negators")): "negator, negated",
        ("LAYER", Filter("halvers")): "halver, halved",
        ("LAYER", Filter("nullifiers")): "nullifier, nullified",
        **{("CELLS_OF", Filter(name)): name for name in ("doublers", "negators", "halvers", "nullifiers")},
        ("LAYER", Filter("control", on=False)): (
            "controlled by neither player, controlled by no one, controlled by nobody, neither player controls, "
            "neutral, no one controls, no player controls, nobody controls, unclaimed, uncontrolled"
        ),
        ("LAYER", Filter("@circle")): "circled, encircled, ringed",
        ("LAYER", Filter("@circle", on=False)): "uncircled",
        ("THING", Filter("@circle")): "circle around them, circle around it, circles around them, circle~",
        ("LAYER", Filter("@cage")): "caged",
        ("LAYER", Filter("@cage", on=False)): "uncaged",
        ("THING", Filter("@cage")): "dashed cage~, dotted cage~, cage~, killer cage~",
        ("THING", Filter("@line")): "line~",
        ("THING", Filter("@thermometer")): "thermometer~, thermo~",
        ("THING", Filter("@diamond")): "diamond~",
        ("LAYER", Filter("@given")): "given~, pre filled, prefilled",
        ("PARITY", 1): "odd, odd numbered",
        ("PARITY", 0): "even, even numbered",
        **{("COLOUR", name): name for name in "red orange yellow green blue purple pink brown".split()},  # noqa: SIM905
        ("COLOUR", "grey"): "grey, gray",
        ("SIGN", "/"): "slash, forward slash",
        ("SIGNS", "/"): "slashes, forward slashes",
        ("SIGN", "\\"): "backslash",
        ("SIGN", "-"): "dash, hyphen, minus sign",
        ("SIGNS", "-"): "dashes, hyphens, minus signs",
        ("SIGN", ","): "comma",
        ("SIGNS", ","): "commas",
        ("SIGN", ";"): "semicolon, semi colon",
        ("SIGNS", ";"): "semicolons, semi colons",
        ("SIGN", ":"): "colon",
        ("SIGNS", ":"): "colons",
        ("SIGN", "."): "dot, period, full stop, point",
        ("SIGNS", "."): "dots, periods, full stops",
        ("SIGN", " "): "space, blank",
        ("SIGNS", " "): "spaces, blanks, whitespace, white space, spacing",
        ("SIGN", "_"): "underscore~",
        ("SIGN", "+"): "plus sign~",
        ("SIGN", "|"): "pipe~, vertical bar~",
        ("SIGN", "*"): "asterisk~",
        ("SIGN", "#"): "hash, hash sign",
        ("SEPARATOR", None): (
            "additional character~, additional symbol~, anything between, anything in between, as delimiter~, "
            "as divider, as separator~, brackets, break~, delimiter~, divider~, extra character~, extras, formatting, "
            "gap~, letters, line break~, punctuation, punctuation mark~, quotes, separating character~, "
            "separating mark~, separating symbol~, separation, separator~, seperator~, sign~, special character~, "
            "symbol~"
        ),
        ("SEPARATOR", "other"): "anything else, other character~, other punctuation, other separator~, other symbol~",
        ("PUT", None): (
            "add, added, adding, denote, denoted, denotes, denoting, indicate, indicated, indicates, indicating, "
            "insert, inserted, inserting, interspersed, mark, marking, marks, place, placing, put, putting, represent, "
            "represented, representing, represents, show, showing, signalling, standing for, stands for, to denote, "
            "to indicate, to mark, to represent, to show, to signal"
        ),
        ("PUT", "single"): "single",
        ("PARTED", None): (
            "break up, breaking, breaking up, broken, broken up, chopped, connected, cut, cutting, delimited, divide, "
            "divided, dividing, grouped, join, joined, joining, linked, partitioned, punctuated, separated, "
            "separate~, separating, seperate, seperated, set apart, set off, split, split up, splitting, to separate"
        ),
        ("BETWEEN", None): "between, in between, inbetween",
        ("AFTER", None): "after",
        ("WHEN", None): (
            "any time, anytime, as soon as, at each point where, at every point where, each time, every time, "
            "everywhere, if, when, whenever, where, wherever"
        ),
        ("CHANGE", None): (
            "alternate~, another, are not in same, borders, boundaries, change~, changing, crossing~, "
            "different, differently, differing, differ~, distinct, do not share, don t share, ends and another begins, "
            "ends and next begins, ends and next one begins, ends and next starts, enter or leave, entered or left, "
            "enters or leaves, flip~, from one to other, move~, new, not in same, one region to next, pass, step~, "
            "switch, switches, switching, to next, to other, toggle~, transition~"
        ),
        ("CHANGE", "one way"): "begins, cross, crosses, ends, enters, leaves, leaving, meet~, starts, you enter",
        ("CHANGE", "passes"): "passes",
        ("CHANGE_OF", "regions"): "thick border~, thick line~, bold border~, bold line~, region wall~",
        ("CHANGE_OF", "control"): (
            "change in control, change of control, control changes, control changes hands, control switches"
        ),
        ("NEIGHBOURING", None): (
            "adjacent, and back, and vice versa, consecutive, either way, in either direction, individual, "
            "neighboring, neighbors, neighbouring, neighbours, next to each other, or back, or back again, "
            "or other way around, or other way round, or reverse, or vice versa, pair of, state, status, successive"
        ),
        ("GROUP", None): "group~, run~, segment~, section~, stretches, chunk~",
    },
)
