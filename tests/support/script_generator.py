"""Random scripts for a 4x4, put together from patterns.

In a pattern, `$n` is any expression of the sort `n`, `@c` a new name for a cell, and `$n/c` an expression that may use
that name. `%N` is a variable that is there already, `=N` one to assign, and `...` a block.
"""

import re
from functools import cache
from random import Random

from plain_python import GRIDS, PLACES, Script

# Sorts: n number, b truth value, c cell, o cell or None, p pair of numbers, s string, f function of a number, C list of
# cells, N list of numbers, L list of such lists, S set of numbers, P set of cells, D dict of numbers, K dict by cells.
LEAVES = {
    "n": "$c.digit; $c.digit; $c.digit; $c.value; +$c; 0; 1; 2; 3; -1; -2; 5",
    "i": "0; 1; -1; 2; -2; $c; $c - 1; $c - 2; $c - 3; -$c",
    "b": "$c > 2; $c < $c; $c % 2 == 0; $c != 1; $c.digit == $c.digit; $c + $c >= 5",
    "c": "; ".join(f"r{row}c{col}" for row, col in PLACES),
    "o": "None; $c; ($c if $b else None)",
    "p": "($c.digit, $c.digit); (1, 2); ($c % 2, 1)",
    "s": "'a'; 'b'; '12'; ' A,b '; 'ab'[$c % 2]",
    "f": "abs; (lambda z: -z); (lambda z: z % 2)",
    "m": "'orthogonal'; 'king'; 'diagonal'; 'knight'",
    "C": "rows[0][:]; list(columns[1]); boxes[3][:3]; [$c, $c, $c]; [$c, $c]; cells[2:6]; houses[6][1:]",
    "N": "[$n, $n, $n]; [$n, $n]; [$n]; []; digits[:]; [1, 2, 2]",
    "L": "[$N, $N]; [[], [$n]]",
    "S": "{$n, $n}; {1, 3}; set()",
    "P": "{$c, $c}; set($C)",
    "D": "{1: $n, 2: $n, 3: 0}; {$n: $n}; {}",
    "K": "{$c: $n, $c: $n}; {@c: @c.digit for @c in cells[:8]}",
}
BRANCHES = {
    "n": """$n + $n; $n - $n; $n * $n; $c * $c; $n // $n; $n % $n; $n // 2; $n % 3; $n % -3; $n // -2;
        7 // ($c - 2); $n ** 2; 2 ** ($n % 3); ($c - 2) ** ($c - 2); -$n; abs($n); abs($c - $c); int($b); $b + $b;
        $n * $b; $c.row; $c.col; $c.box; $n if $b else $n; $n or $n; $n and $n; $b and $n or $n; $o.digit; $o + 1;
        $o.col if $o else 0; len($N); len($C); len($S); len($P); len($D); len($s); sum($N); sum($C); sum($S);
        sum($N, $n); prod($N[:3]); prod($C[:4]); sum($n/c for @c in $C); sum($b/n for @n in $N);
        sum($n/cn for @c in $C if $b/c for @n in $N); min($N); max($C); min($n, $n); max($c, $n, $n);
        max($N, default=$n); min($N, key=$f); max($N, key=$f, default=0);
        min(($n/c for @c in $C if $b/c), default=$n); max($S, default=0); $N[$i]; $N[$n]; $N[0]; $N[-1];
        $p[$n % 2]; $L[$i][$i]; $N.index($n); $C.index($c); $C.index($n); $N.count($n); $C.count($n); $p.count($n);
        $D[$n]; $K[$c]; $D.get($n, $n); $K.get($c, $n); $D.get($n) or 0; {$p: 1, $p: 2}.get($p, 0);
        {'a': $n, 'b': $n}[$s]; number($C[:3]); number($c, $c); divmod($n, $n)[$b];
        next($n/n for @n in $N if $b/n); $f($n); $f($n); next(($n/c for @c in $C if $b/c), $n);
        (lambda @n, @x=$n: $n/nx)($n); (lambda *z: len(z) + sum(z))(*$N, $n);
        (lambda @n, *, z=1: $n/n - z)(z=$n, @n=$n); int(str($c.digit) + str($c.digit));
        int(f"{r1c2.digit}{r3c1 + 1}"); int($s); $s.count('a'); len($s.split(','));
        sum(@n * @x for @n, @x in enumerate($N, $n)); len({$p, $p}); $f(*[z.digits[0] for z in [r1c1, r2c3] if z > 2]);
        sum($n/nx for @n, @x in zip($N, $N)); sum($n/nx for @n, @x in $D.items());
        len(list(product($N[:3], repeat=2))); [z() for z in [lambda: @n for @n in $N]][0]""",
    "i": "$n; $n % 2; $b; -1; 0",
    "b": """$n == $n; $n != $n; $n < $n; $n <= $n; $n > $n; $n >= $n; $c == $n; $n < $n <= $n; $n != $n != $n;
        0 < $n < 6 // $n; not $b; not $n; not $N; bool($S); bool($s); bool($o); $b and $b; $b or $b;
        $b or $b and $b; $b == $b; $b != $b; $b & $b; $b | $b; $b ^ $b; $b if $b else $b; $c is $c; $c is not $c;
        $o is None; $o is $c; $o is not None; $o == $n; $o < $n; $n in $N; $n not in $N; $n in $C; $c in $C;
        $c in $N; $o in $C; $n in $S; $c in $P; $n in $D; $c in $K; $p in [$p, $p]; $p in {$p, $p}; $N in $L;
        $n in ($n/n for @n in $N); $s in $s; $N == $N; $C == $N; $N < $N; $N >= $N; $p == $p; $p < $p; $L == $L;
        $L <= $L; $N is $N; $S == $S; $S <= $S; $S > $S; $P == $P; $D == $D; $s == $s; $s < $s; $s.isdigit();
        $s.startswith($s); $s.endswith('b'); any($N); all($N); any($b/c for @c in $C); all($b/n for @n in $N);
        all($b/c for @c in $C if $b/c); ($n, None) < ($n, None); any(6 // (@c - 1) == $n for @c in $C);
        all($N[@c] > 1 for @c in $C); any($b/cd for @c in $C for @d in $C);
        any(@n > 2 for @c in $C for @n in (4 // (@d - @c) for @d in $C)); all($b/cd for @c, @d in pairwise($C));
        any($b/nx for @n, @x in combinations($N[:4], 2)); any(@n - @x == 1 for @n, @x in permutations($N[:3], 2));
        any($b/nc for @n, @c in product($N[:2], $C[:3])); distinct($C); distinct($N); distinct($c, $c, $n);
        distinct($n/c for @c in $C if $b/c); distinct([$p, $p, $p]); connected($C); connected($P, $m);
        connected(@c for @c in cells if @c > $n); same_region($c, $c); prod($C[:4]) == prod($C[:3])""",
    "c": """$C[$i]; $C[0]; $C[-1]; cell($c, $c); cell($n, 2); cell($c.row, $c.col + 1); $c if $b else $c; $o or $c;
        rows[$i][$i]; max($C, key=lambda @c: $n/c); min($C, key=lambda @c: ($n/c, $n/c));
        next(@c for @c in $C if $b/c)""",
    "o": """$c if $b else None; $o if $b else $o; $o and $c; next((@c for @c in $C if $b/c), None);
        {1: $c, 2: $c}.get($n); min($C, key=lambda @c: $n/c, default=None); [$c, None, $o][$i];
        next((@c for @c in $C if 4 // (@c - 1) > 1), $o)""",
    "p": "($n, $n); divmod($n, 3); $p if $b else $p; $p[::-1]; max($p, $p); min([$p, $p, $p]); (*$N, 0, 0)[:2]",
    "s": """$s + $s; $s * ($n % 3); $s if $b else $s; str($c.digit); $s[$i]; $s[$i:]; $s.upper(); $s.lower();
        $s.strip(); $s.replace('a', $s); $s.join([$s, $s]); ''.join(str(@c.digit) for @c in $C[:2]); max($s, $s);
        $s or $s""",
    "f": "lambda @n: $n/n; lambda @n, @x=$n: $n/nx; $f if $b else $f; [$f, $f][$b]; (lambda @x: lambda @n: $n/nx)($n)",
    "C": """[@c for @c in $C if $b/c]; [@c for @c in $C if $b/c]; [$c/c for @c in $C]; $C[:$i]; $C[$i:]; $C[::-1];
        $C + $C; $C if $b else $C; list(reversed($C)); sorted($C, key=lambda @c: $n/c); neighbours($c); region($c);
        sorted($C, key=lambda @c: $n/c, reverse=True); neighbours($c, $m); ray($c, 0, 1); ray($c, (1, $n % 3 - 1));
        rows[$i][:]; blocks(2, 2)[$n]; group($c, [@c for @c in cells if @c != $n])[:4]; group($c, $C, $m);
        list($K)[:4]; reachable([$c], lambda @c, @d: @d > @c, $m)[-4:];
        reachable([$c], lambda @c, @d: @d.row == @c.col == @c)[:4];
        reachable([$c], lambda @c, @d: @d > 2 and 4 // (@c.col - 1) > @d, 'orthogonal')[:4]""",
    "N": """[$n/c for @c in $C]; [$n/c for @c in $C if $b/c]; [@n for @n in $N if $b/n]; [$n, *$N]; $N + $N;
        $N[:$i]; [$n/nx for @n in $N[:2] for @x in $N[:2] if $b/nx]; $N[$i:]; $N[$i:$i]; $N[::$i]; $N[$i::-1];
        $N[1::2]; $N[:-1]; $N[:2] * ($n % 3); $N if $b else $N; $N or $N; sorted($N); sorted($C); sorted($S);
        sorted($N, reverse=$b); sorted($N, key=$f); list(reversed($N)); list(range($n % 4)); list(range($c, $c));
        list(range(4, 0, $c - 3)); list(map($f, $N)); list(map(lambda @n, @x: $n/nx, $N, $N)); list($p);
        list(tuple($N)); list($D); $L[$i]; list($D.keys()); list($D.values()); list($K.values()); sum($L, []);
        [@x - @n for @n, @x in pairwise($N)]; max($L); min($L, key=len); [@n for @n, @c in enumerate($C) if $b/c]""",
    "L": """[$N, $N]; [$N] * 2; [$N/n for @n in $N[:3]]; [z for z in $L if z]; sorted($L); $L[::-1];
        [list(z) for z in zip(*$L)]; [list(z) for z in combinations($N[:3], $n % 3)]""",
    "S": """set($N); {$n/c for @c in $C if $b/c}; $S | $S; $S & $S; $S - $S; $S ^ $S; {$n, *$N}; $S if $b else $S;
        set($D)""",
    "P": "set($C); {@c for @c in $C if $b/c}; $P | $P; $P & $P; $P - $P",
    "D": """{$n: $n, $n: $n}; {$n/c: $n/c for @c in $C if $b/c}; dict(zip($N, $N)); dict($D); dict([$p, $p]);
        dict(enumerate($N)); $D if $b else $D""",
    "K": "{@c: $n/c for @c in $C}; {@c: $n/c for @c in $C if $b/c}",
}
SIMPLE = """=n = $n; =n = $n; =n = =n = $n; =b = $b; =c = $c; =o = $o; =p = $p; =s = $s; =f = $f; =C = $C; =N = $N;
    =N = $N; =L = $L; =S = $S; =P = $P; =D = $D; =K = $K; =N = %N; =n, =n = $n, $n; =n, =n = $p; =n, =n = $N;
    =n, *=N = $N; [*=C, =c] = $C; (=n, =n), =c = $p, $c; %n += $n; %n += $n; %n -= $c; %n *= $n; %n //= $n;
    %n %= 3; %b &= $b; %s += $s; assert $b; assert $b or $b; assert $b or $b, 'no';
    assert $b or $b, f'{r1c1} and {log}'; pass; log.append($n)"""
CHANGES = """%N.append($n); %N.append($n); %C.append($c); %N.extend($N); %N += $N; %N += ($n,); %N *= $n % 3;
    %N[$i] = $n; %N[$i] += $n; %N[0], %N[-1] = $n, $n; %L.append(%N); %L[$i].append($n); %L[$i][$i] = $n;
    %L[0] += [$n]; %S.add($n); %P.add($c); %S |= $S; %S -= $S; %S &= $S; %D[$n] = $n; %D[$n] += 1;
    %D[$c.digit] = $n; %K[$c] = $n; =n = %D.setdefault($n, $n); (%N if $b else %N).append($n);
    $b and %N.append($n); [%N.append(@c.digit) for @c in $C[:]]; any(log.append(@c.col) or $b/c for @c in $C)"""
COMPOUND = "if $b:...; if $b:...; if $b:...else:...; if $n:...elif $b:...else:...; if $o:...; with rule():..."
LOOPS = """for @c in list($C):.../c; for @n in list($N):.../n; for @c in $C[:]:.../celse:...;
    for =n in list($N):...; for @n, @c in enumerate($C):.../nc; for @n in range($n % 4):.../nelse:...;
    for =c in $C[:]:...else:...; for @n, @x in list($D.items()):.../nx;
    for @n in (6 // (@c - 1) for @c in $C[:]):.../n"""
UNKNOWNS = """=n = unknown(range(3)); =b = unknown([False, True]); =c = unknown($C[:3]); =n = unknown($N[:2]);
    =s = unknown('ab')"""
SHADOWS = """def abs(z): return z * z % 5; digits = [$n, 4]; rows = columns; any = all; max = min;
    def neighbours(z, move=0): return [z, r1c1]; r2c2 = $c"""
VALUES = """2 * c.digit if c.row == c.col else c.digit; c + r1c1; 5 - c; c.digit - 2; c % 2; c + 10; c * c;
    cell(c.col, c.row).digit; c + sum(z > c for z in neighbours(c)); c if c > 2 else 0"""
# Each is a number that changes with nearly any change to a variable.
DIGESTS = {
    **dict.fromkeys("nb", "#"),
    **dict.fromkeys("SP", "sum(#) + len(#)"),
    **dict.fromkeys("DK", "sum((z + 1) * (y + #[x]) for z, x in enumerate(#) for y in [x + 1])"),
    **dict.fromkeys("Np", "sum((z + 1) * (y + 1) for z, y in enumerate(#))"),
    "c": "#.row + 2 * #.col",
    "o": "(#.row + 2 * #.col if # else 0)",
    "s": "len(#) + (# < 'a')",
    "f": "#(2)",
    "C": "sum(z * y.col + y.row for z, y in enumerate(#))",
    "L": "sum(sum(z) + len(z) for z in #)",
}
_BUILT_IN_NAMES = ("lines", "path", "loop", "whisper", "cages", "arrow", "marks", "shading", "renban", "dots")
# What is fed back in a loop must not double on each turn.
_IN_LOOPS = {
    **{f"= ${sort}": f"= ${sort}[:3]" for sort in "NCLs"},
    **{f"(${sort})": f"(${sort}[:3])" for sort in "NC"},
    **{"*= $n % 3": "*= $b", "= $n": "= $n % 7", "($n)": "($n % 7)", "in $C[:]": "in $C[:4]"},
}
_SORT_OF_NAME = {"c": "c", "d": "c", "n": "n", "x": "n"}
_PART = re.compile(r"\$(\w)(?:/([cdnx]+))?|%([A-Za-z])|(?<![\w=])=([A-Za-z])\b|@(\w)|(\.\.\.)(?:/([cdnx]+))?")
_IS_WHOLE = re.compile(r"[\w.]+")


@cache
def patterns(text):
    return [pattern.strip() for pattern in text.split(";")]


class Generator:
    """`used` has each pattern that went into the script."""

    def __init__(self, seed):
        self._random = Random(seed)
        self._names = 0
        self._spare = list(_BUILT_IN_NAMES)
        self._variables = [("log", "-")]
        self._exits = []
        self._is_in_function = False
        self.used = set()

    def script(self):
        random, lines = self._random, ["log = []"]
        has_value = random.random() < 0.12
        valuing = [f"def value(c): return {self._pick(VALUES)}"] * has_value
        for _ in range(random.randint(2, 5)):
            extra = UNKNOWNS if random.random() < 0.03 else SHADOWS if random.random() < 0.04 and not has_value else ""
            self._add(lines, valuing, lambda: self._statement(2, 2, extra))  # noqa: B023
        self._add(lines, valuing, self._last_assert)
        return "\n".join(random.choice((valuing + lines, lines + valuing)))

    def _add(self, lines, valuing, make):
        """What fails on every grid hides all else, so it is mostly made again."""
        for _ in range(8):
            before = list(self._variables), set(self.used)
            new = make()
            script = Script("\n".join([*valuing, *lines, new]))
            passed = sum(script.outcome(grid) == "accepted" for grid in self._random.sample(GRIDS, 5))
            if passed > 1 or self._random.random() < 0.02:
                lines.append(new)
                return
            self._variables, self.used = before

    def _last_assert(self):
        random = self._random
        variables = [*self._variables[1:][-4:], ("log", "N")]
        total = " + ".join(DIGESTS[sort].replace("#", name) for name, sort in variables)
        return f"assert ({total} + {self._expression('n', 1)}) % {random.choice((2, 3, 3, 5))} != {random.randrange(2)}"

    def _pick(self, text):
        pattern = self._random.choice(patterns(text))
        self.used.add(pattern)
        return pattern

    def _new_name(self, is_sure=True):
        """A built-in name is only taken where it is sure to be assigned, since a wrong type is always a mistake."""
        self._names += 1
        return self._spare.pop() if is_sure and self._spare and self._random.random() < 0.05 else f"v{self._names}"

    def _variable(self, sort):
        names = [name for name, own in self._variables if own == sort]
        return self._random.choice(names + names[-1:] * 2) if names else None

    def _expression(self, sort, depth):
        random = self._random
        if random.random() < (0.3 if depth > 0 else 0.7) and (name := self._variable(sort)):
            return name
        is_branch = depth > 0 and sort in BRANCHES and random.random() < (0.35 if sort in "ci" else 0.8)
        text = self._filled(self._pick((BRANCHES if is_branch else LEAVES)[sort]), depth - 1)
        return text if _IS_WHOLE.fullmatch(text) and not text.isdigit() else f"({text})"

    def _filled(self, pattern, depth, levels=0):
        bound = {}

        def name_of(letter):
            return bound.get(letter) or bound.setdefault(letter, self._new_name())

        def with_names(letters, make):
            outer = self._variables
            self._variables = outer + [(name_of(letter), _SORT_OF_NAME[letter]) for letter in letters or ""]
            text = make()
            # A few names are used beyond their block, where they may have no value.
            self._variables = outer + [it for it in self._variables[len(outer) + len(letters or "") :] if leaks]
            return text

        def part(match):
            sort, letters, old, target, letter, _, block_letters = match.groups()
            if sort:
                return with_names(letters, lambda: self._expression(sort, depth))
            if target:
                name = (self._random.random() < 0.6 and self._variable(target)) or self._new_name(is_sure=False)
                assigned.append((name, target))
                return name
            if old or letter:
                return self._variable(old) if old else name_of(letter)
            is_loop = pattern.startswith("for") and match.start() == pattern.index("...")
            return with_names(block_letters, lambda: self._block(levels, is_loop))

        assigned, leaks = [], self._random.random() < 0.1
        text = _PART.sub(part, pattern)
        self._variables += [it for it in assigned if it not in self._variables]
        return text

    def _block(self, levels, is_loop=False):
        outer = self._exits
        self._exits = [*outer, "break", "continue"] if is_loop else outer
        lines = [self._statement(1, levels - 1) for _ in range(self._random.choice((1, 1, 2, 3)))]
        if self._exits and self._random.random() < 0.5:
            leaving = self._random.choice(self._exits)
            self.used.add(leaving)
            if is_loop or self._random.random() < 0.4:
                lines.insert(self._random.randrange(len(lines) + 1), self._filled(f"if $b: {leaving}", 1))
            else:
                lines.append(self._filled(leaving, 1))
        self._exits = outer
        return "".join(f"\n    {line}" for line in "\n".join(lines).split("\n")) + "\n"

    def _statement(self, depth, levels, among=""):
        random = self._random
        if not among and levels == 2 and random.random() < 0.15:
            return self._function()
        # A function that changed the list being gone through would never end.
        kinds = [SIMPLE] * 2 + [CHANGES] * 2 * (not self._is_in_function) + [COMPOUND, LOOPS] * max(levels, 0)
        among = among or random.choice(kinds)
        pattern = self._pick(among)
        for growing, bounded in _IN_LOOPS.items() if "break" in self._exits else ():
            pattern = pattern.replace(growing, bounded)
        missing = [sort for sort in dict.fromkeys(re.findall(r"%([A-Za-z])", pattern)) if not self._variable(sort)]
        first = [self._filled(f"={sort} = ${sort}", 1) for sort in missing]
        return "\n".join([*first, self._filled(pattern, 1 if "..." in pattern else depth, levels).rstrip()])

    def _function(self):
        name, one, other = self._new_name(), self._new_name(), self._new_name()
        head = self._pick("{0}, {1}=$n; {0}, *rest, {1}=$n; {0}, /, {1}=2")
        head, outer = self._filled(head.format(one, other), 0), self._variables
        self._variables, self._exits, self._is_in_function = [*outer, (one, "n"), (other, "n")], ["return $n"], True
        body = self._block(2) + "    " + self._filled(self._pick("return $n; return $n; if $b: return $n"), 1)
        self._variables, self._exits, self._is_in_function = [*outer, (name, "f")], [], False
        call = self._pick("{0}($n); {0}($n, {1}=$n); {0}(*$p); sum({0}(@c.digit) for @c in $C)")
        return f"def {name}({head}):{body}\n" + self._filled("=n = " + call.format(name, other), 1)


@cache
def _written(seed):
    generator = Generator(seed)
    return generator.script(), generator.used


def generated(seed):
    return _written(seed)[0]


def patterns_in(seed):
    return _written(seed)[1]
