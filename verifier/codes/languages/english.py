"""The words of English instructions."""

from padcheck.verifier.codes.languages import DOWN, LEFT, RIGHT, UP, Language
from padcheck.verifier.codes.plan import Filter

LANGUAGE = Language(
    articles="the a an",
    endings=("", "s"),
    numbers="one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty",
    ordinals="first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth",
    phrases={
        ("NOISE", None): "please, pls, kindly, simply, enter, entered, entering, type, type in, type out, typed, "
        "typed in, input, submit, submitted, give, give me, given as, provide, send, send in, copy, copy out, copied, "
        "write, write down, write out, written, written down, written out, writing, note down, put down, key in, list, "
        "listed, listing, take, taken, taking, read, reads, reading, read off, read out, record, report, keep, keeping, "
        "kept, is, are, be, it s, will, would, should, must, shall, do, does, can, you, your, i, we, me, my, "
        "need, needs, need to, needed, have to, has to, to be, want, required, requested, that, which, whose, it, its, "
        "their, these, those, ones, this, there, here, solution code~, code~, answer~, answer key, answer code, key, "
        "password, final answer, final code, consists of, consist of, consisting of, made of, made up of, composed of, "
        "comprises, formed by, formed from, found, appear, appears, appearing, located, situated, sit, sits, contained, "
        "placed, filled in, going, moving, running, runs, go, goes, heading, working, scanning, so, very, exactly, "
        "also, again, now, still, as usual, as always, as normal, usual, normal, normally, standard, natural, regular, "
        "respectively, resp, contents, content, sequence, string, order, direction, directly, immediately, straight, "
        "to get code, to get solution code, to obtain code, to obtain solution code, to form code, for code, "
        "for solution code, as code, as solution code, as answer, as your answer, as your solution code, as solution, "
        "as your code, as they appear, as it appears, as shown, as written, finished, completed, solved, filled, "
        "resulting, correct, as follows, concatenate, append, combine, hand, side, "
        "expected, giving, gives, making, makes, "
        "yes, ok, okay, note, hint, nb, remember, make sure to, be sure to, way, "
        "when done, when you are done, once solved, once done, after solving, when finished, once finished, "
        "could you, would you, looking for, asked for, solution is, tell me, all i need is, all you need is, all i want is",
        ("ASIDE", None): "thanks, thank you, thx, many thanks, thanks for solving, thanks for playing, for solving, "
        "for playing, cheers, enjoy, enjoy puzzle, have fun, good luck, happy solving, well done, congratulations, "
        "congrats, hope you enjoyed, hope you enjoyed it, hope you enjoy, hope you liked it, that s it, that s all, "
        "that is all, nothing else, nothing more, no more, "
        "in that order, in this order, in order, in given order, in order given, in order listed, in listed order, "
        "in stated order, in order stated, in order shown, in same order, in exactly that order, in that exact order, "
        "in this exact order, in exactly this order, in sequence, in turn, in succession, as listed, consecutively, "
        "one after other, one after another, back to back, end to end, side by side, concatenated, concatenation of, "
        "run together, strung together, joined together, together, combined, all together, in one go, in one line, "
        "on one line, on single line, in single line, in one string, in single string, into one string, "
        "into one number, into single string, into single number, as one, as one number, as one long number, "
        "as one string, as one long string, as single number, as single string, as number, as string, as one block, "
        "as one continuous string, as continuous string, as single long number, as one word, one long number, "
        "one long string, one string, single string, single number, as string of digits, as plain digits, unseparated",
        ("ONLY", None): "only, just, solely, exclusively, but only, nothing but, restricted to, limited to, "
        "counting only, only counting, using only, only using, use only, only use, including only, include only, "
        "only include, only including, considering only, consider only, only consider, with only, with just",
        ("AXIS", "row"): "row~, r, horizontal row~, row number~, row no, row nr, rown",
        ("AXIS", "column"): "column~, col~, c, colum~, collumn~, coloumn~, vertical column~, column number~, "
        "column no, col no, column nr",
        ("BOX", None): "box, boxes, block~, box number, box no, nonet~",
        ("REGION", None): "region~, area~, jigsaw region~, irregular region~, jigsaw piece~, sudoku region~, zone~",
        ("DIAGONAL", 0): "diagonal, long diagonal, diagonally",
        ("DIAGONAL", 1): "main diagonal, leading diagonal, principal diagonal, negative diagonal, major diagonal, "
        "primary diagonal, falling diagonal, descending diagonal, downward diagonal",
        ("DIAGONAL", -1): "anti diagonal, antidiagonal, positive diagonal, secondary diagonal, minor diagonal, "
        "counter diagonal, rising diagonal, ascending diagonal, upward diagonal",
        ("CORNER", None): "corner~",
        ("GRID", None): "grid, puzzle, sudoku, board, solution, sudoku grid, main grid, inner grid, final grid, "
        "final solution, playing area, inner",
        ("DIGIT", "digit"): "digit, entry, value",
        ("DIGIT", "cell"): "cell, square, field",
        ("DIGITS", "digit"): "digits, entries, numerals, figures, character~, chars",
        ("DIGITS", "number"): "number~, values",
        ("AMOUNT", None): "number of, numbers of",
        ("TOTAL", None): "total, in total, in all, altogether, overall, total of, for total of, long, in length",
        ("COUNT", None): "count, counts, matter",
        ("UNKNOWN", None): "direction of, order of",
        ("DIGITS", "cell"): "cells, squares, fields, anything, everything, whatever",
        ("PLACE", None): "position~, place of, places",
        ("ORDINAL", -1): "last, final",
        ("ORDINAL", -2): "penultimate, next to last, last but one",
        ("ORDINAL", -3): "antepenultimate, last but two",
        ("END", None): "end",
        ("SIDE", UP): "top, upper, uppermost, topmost, top most, upper most, highest, north, northernmost",
        ("SIDE", DOWN): "bottom, lower, lowest, lowermost, bottommost, bottom most, south, southernmost",
        ("SIDE", LEFT): "left, leftmost, left most, far left, lefthand, furthest left, west, westernmost",
        ("SIDE", RIGHT): "right, rightmost, right most, far right, righthand, furthest right, east, easternmost",
        ("MIDDLE", None): "middle, central, centre, center, mid, centermost, centremost, middlemost",
        ("HEADING", RIGHT): "l to r, l r, ltr, lr, l2r, rightward~, across, horizontally",
        ("HEADING", LEFT): "r to l, r l, rtl, rl, r2l, leftward~",
        ("HEADING", DOWN): "down, downward~, top down, top downward~, t to b, t b, ttb, tb, up to down, vertically, "
        "from above",
        ("HEADING", UP): "up, upward~, bottom up, bottom upward~, b to t, b t, btt, down to up, from below",
        ("HEADING", "reading"): "reading order, row by row, line by line, row wise, rowwise, by row~, row major, "
        "row after row, one row at time, reading direction, like book, forward~",
        ("HEADING", "columns"): "column by column, column wise, columnwise, by column~, column major, "
        "column after column, one column at time",
        ("HEADING", "reverse"): "reverse, reversed, backward~, back to front, last to first, opposite direction",
        ("HEADING", "clockwise"): "clockwise",
        ("HEADING", "anticlockwise"): "anticlockwise, anti clockwise, counterclockwise, counter clockwise",
        ("IN", None): "in, of, on, at, for, along, onto",
        ("INSIDE", None): "inside, within, inside of",
        ("FROM", None): "from",
        ("COUNTING", None): "counting, counted, numbered",
        ("START", None): "starting, starting at, starting from, starting with, starting on, starting in, start at, "
        "start from, start with, start in, start on, beginning at, beginning with, beginning from, beginning in, "
        "beginning on, begin with, begin at, that starts at, that starts in, starts at, starts in",
        ("TO", None): "to, through, thru, until, till, toward~, into, through to, down to, up to, across to, "
        "ending at, ending in, ending with, and ending at, and ending in",
        ("AND", None): "and, plus, as well as, together with, along with",
        ("OR", None): "or, nor",
        ("THEN", None): "then, followed by, follow by, follow with, follow it with, after it, after that, after this, "
        "after which, afterward~, next, finally, lastly, last of all, subsequently, before, concatenated with, "
        "thereafter, right after it, right after that, then same for, same for, likewise, continue with, finish with",
        ("FIRSTLY", None): "firstly, first of all, comes first, goes first, at first",
        ("THAT_IS", None): "i e, ie, namely, that is to say, in other words, meaning, aka",
        ("EXAMPLE", None): "e g, eg, for example, for instance, example, ex, like, such as, as in, format, "
        "in format, in form, of form, formatted as, formatted like, example format, format example, like this, "
        "like so, looks like, look like, something like, say, pattern, sample, in style",
        ("ALL", None): "all, whole, entire, complete, full, in full, completely, entirety, in its entirety",
        ("EACH", None): "each, every, always, in each case, each one, in both cases, any",
        ("BOTH", 2): "both",
        ("THEM", None): "them, part~, two parts, both parts, each other, half, halves, strings, sequences",
        ("HOLDING", None): "containing, contains, contain, holding, holds, includes, to which",
        ("WITH", None): "with, using, use, by, having, has, have, via",
        ("INCLUDING", None): "including, incl, include, inclusive of, regardless of, irrespective of",
        ("INCLUDED", None): "included, inclusive",
        ("NOT", None): "not, non, never, don t, doesn t, isn t, aren t, no need for, no need to",
        ("NO", None): "no, none",
        ("OFF", None): "off, away from",
        ("OUTSIDE", None): "outside, outside of, outer, external, exterior, surrounding",
        ("WITHOUT", None): "without, w o, except, except for, excluding, exclude, skip, skipping, skip over, omit, "
        "omitting, leave out, leaving out, minus, drop, dropping, remove, removing, apart from, other than, but not, "
        "not counting, not including, do not include, don t include, do not count, don t count, do not enter, "
        "don t enter, do not use, don t use",
        ("IGNORING", None): "ignore, ignoring, disregard, disregarding",
        ("SKIPPED", None): "skipped, omitted, ignored, excluded, left out, removed, dropped, not included, "
        "not counted, are not included, are not counted, not entered, are not entered, disregarded",
        ("CLUES", None): "clue~, ring, frame, margin~",
        ("MEETS", None): "visit~, visited, pass through, passes through, passing through, passed through, "
        "goes through, go through, runs through, run through, travels through, traversed, traverses, crossed, "
        "cover~, covered, occupy, occupies, occupied, used, uses, belong, belongs, belonging, belong to, belongs to, "
        "belonging to, part of, lie~, lying, fall~, control~, controlled, own~, owned, held, claimed, marked",
        ("MISSES", None): "miss, misses, missed, avoid~, avoided, unvisited, unused, skips",
        ("LAYER", Filter("shading")): "shaded, shaded in, coloured, colored, black, blackened, dark",
        ("LAYER", Filter("shading", on=False)): "unshaded, un shaded, nonshaded, uncoloured, uncolored, white, "
        "left unshaded, remain unshaded",
        ("THING", Filter("shading")): "shading, shade, colouring, coloring, colour~, color~",
        ("THING", Filter("loop")): "loop",
        ("THING", Filter("snake")): "snake, snake body",
        ("THING", Filter("path")): "path",
        ("LAYER", Filter("@circle")): "circled, encircled, ringed",
        ("LAYER", Filter("@circle", on=False)): "uncircled",
        ("THING", Filter("@circle")): "circle~",
        ("LAYER", Filter("@cage")): "caged",
        ("LAYER", Filter("@cage", on=False)): "uncaged",
        ("THING", Filter("@cage")): "cage~, killer cage~",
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
        ("SEPARATOR", None): "separator~, seperator~, delimiter~, divider~, gap~, break~, punctuation, separation, "
        "as separator~, as delimiter~, as divider, sign~, symbol~, other character~, extra character~, "
        "special character~, other separator~, other symbol~, other punctuation, anything else, line break~",
        ("PUT", None): "put, putting, insert, inserting, inserted, add, adding, added, place, placing, mark, marking, "
        "to mark, indicate, indicating, to indicate, denote, denoting, single",
        ("PARTED", None): "separate~, separated, separating, seperated, seperate, to separate, split, splitting, "
        "divide, divided, dividing, delimited, join, joined, joining, linked, broken, broken up, split up, grouped",
        ("BETWEEN", None): "between, in between, inbetween",
        ("WHEN", None): "when, whenever, where, wherever, each time, every time, any time, anytime, if, everywhere, "
        "as soon as, at each point where, at every point where",
        ("CHANGE", None): "change~, changing, switch, switches, switching, flip~, alternate~, transition~, toggle~, "
        "border~, boundary, boundaries, edge~, cross, crosses, crossing~, different, differ~, differing, differently, "
        "new, another, distinct, leave~, leaving, enters, move~, step~, pass, passes, meet~, one region to next",
        ("NEIGHBOURING", None): "adjacent, neighbouring, neighboring, consecutive, successive, individual, pair of, "
        "neighbours, neighbors, status, state, or vice versa, and vice versa",
        ("GROUP", None): "group~, run~, segment~, section~, stretches, chunk~",
    },
)
