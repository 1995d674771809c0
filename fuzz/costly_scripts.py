"""Scripts that try to burn time or memory. Each must be refused quickly, as it is done over and over."""

import ast

_SAME_HASH = 2**61 - 1
_NAMES = [f"v{number}" for number in range(1500)]
_SETUPS = {
    "big": "big = list(range(50_000))",
    "few": "few = [c for c in cells[:16] if c > 2]",
    "some": "some = [c for c in cells if c > 2]",
    "total": "total = sum(cells)",
    "words": "words = '😀a' * 999",
    "table": "table = {n: n for n in range(999)}",
    "members": "members = set(range(999))",
    "either": "either = [[n] for n in range(200)][number(r1c1, r1c2) % 200]",
    "nest": "nest = [[[[0] * 99] * 99] * 99] * 99",
    "kept": "kept = []",
    "acc": "acc = r1c1.digit",
    "own": "def own(a, b=1):\n    if a > b:\n        return a\n    return b",
    "wide": f"def wide({'=0,'.join(_NAMES)}=0): pass",
    "crowded": f"crowded = {'='.join(_NAMES)} = 0",
    "deep": f"deep = {'lambda: ' * 80}[i {', i' * 99}]\nfor _ in range(79): deep = deep()",
    "shaded": "shaded = shading('shaded')",
    "areas": "areas = division('areas')",
    "way": "way = path('way')",
}

AT_ONCE = {
    "a tower of powers": "9**9**9**9",
    "a huge list": "[0] * 10**10",
    "all permutations": "permutations(cells)",
    "a list that doubles": "x = [1]\nfor i in range(99): x = x + x",
    "brackets": "(" * 5000 + "1" + ")" * 5000,
    "brackets in an f-string": "f'{" + "(" * 5000 + "1" + ")" * 5000 + "}'",
    "signs": "-" * 19_000 + "1",
    "a long sum": "1" + "+1" * 9000,
    "open quotes": '"' + '\\"' * 9000,
    "a long text": "#" * 20_001,
    "a string that doubles": "x = 'a'\nfor i in range(99): x = f'{x}{x}'",
    "a message that doubles": "x = f'{r1c1.digit}'\nfor i in range(99): x += x",
    "a number that squares": "x = r1c1\nfor i in range(99): x = x * x",
    "a power by the answer": "r1c1 ** (r1c2 * 1000)",
    "a huge range": "range(10**99)",
    "a huge product": "product(cells, repeat=10**4)",
    "half of a huge list": "combinations(range(99_999), 50_000)",
    "a key of many digits": "{tuple(c.digit for c in cells)}",
    "a long number as a key": "{number(cells[:9])}",
    "a list in itself": "x = []\nx.append(x)\nassert x == x",
    "a tower of generators": "x = cells\nfor i in range(9999): x = (c for c in x)\nlist(x)",
    "a tower of tuples": "x = ()\nfor i in range(9999): x = (x, x)\n{x}",
    "a tower of closures": "f = abs\nfor i in range(9999): f = lambda x, f=f: f(x)\nf(1)",
    "many clauses": "[0" + " for a in [1]" * 1400 + "]",
    "all pairs of a huge list": "distinct(n * 99 for n in range(40_000) if r1c1 > 1)",
    "a huge sorting": "sorted(range(9999), key=lambda n: n * r1c1)",
    "recursion": "def f(n): return f(n + 1)\nf(0)",
    "many layers": "for n in range(99): shading('a' + str(n))",
}

_REPEATED = f"""pass; x = i * j + 1; x = -i; x = i < j; x = i < j < 5; x = i and j or 3; x = i if j else 2
x = j ** 3; x = r1c1.row; x = [i, j]; x = {{i: j}}; x = {{i, j}}; a, b = i, j; a, *b = i, j; x = lambda: 0
x = f'{{i}}{{j}}'; abs(j); assert j >= 0; assert r1c1 != 2; assert r1c1 * i != r1c2 + j, f'{{r1c1}} {{i}}'
if r1c1 * i == r1c2 + j: x = j; if r1c1 * j > r1c2 + i: continue; if r1c1 * j == r1c2 * 9999 + i: break
for c in []: pass; for c in some: x = c; with rule(): pass; def f(): pass; own(i, j); own(r1c1, b=j); wide()
if r1c1 > 2: crowded = j; deep(); x = rows; x = houses; acc = (acc + r1c2) % 7; acc = max(acc, r1c2) - j % 2
acc = acc if r1c1 > j % 3 else r1c2 + j; acc += r1c1 * j > i + r1c2; total - total; total == j; total * total
total % (j + 2); total // r1c1; r1c1 ** (r1c2 % 3); r1c1 + (i * 999 + j) * {_SAME_HASH}
(r1c1 * 99 + r1c2 + j) // (r1c3 * 99 + r1c4); prod(cells[:16]) == prod(cells[1:16]) * j; number(cells[:16]) + j
[0 for n in big]; [n for n in big if n < 0]; [c for c in cells if c > 2]; [0 for n in []]; any(big)
all(n for n in [1]); [0 for n in big[:999] {"for m in [1] " * 90}]; next(n for n in big)
next(c for c in cells if c > 2); list(big); big[::-1]; big + big; kept.append(list(range(10**99, 10**99 + 9999)))
kept.append(list(words)); kept.append(words + str(j % 9)); kept.append([0] * 99_999); kept.append(enumerate(big))
kept.append(set(big)); kept.append(zip(big)); kept.append(words.split('a')); kept.append(lambda: 0); sum(big)
sum(cells); sum(some); sum([[j]] * 999, []); prod([1] * 999); min(big); max(some, default=0); max(i, j)
max(r1c1, j); sorted(big); sorted(cells[:16]); sorted(few, key=lambda c: c.digit)
sorted([words, words[::-1]] * 999); sorted([nest, nest]); distinct(big); distinct(cells); distinct(some)
distinct(range(0, 9999 * {_SAME_HASH}, {_SAME_HASH})); set(product([-1, -2], repeat=12))
set(range(0, 9999 * {_SAME_HASH}, {_SAME_HASH})); {{c.digit for c in cells}}; dict(zip(big, big)); table[j % 999]
table[r1c1]; table[j] = i; table[r1c1 + j] = i; table.items(); table.get(j); table == table; members | members
members <= members; list(members); len(table); members.add(r1c1.digit); members -= {{j}}; r1c1 in members
-1 in big; 'a' in big; r1c1 in big; j in cells; big.count(j); big.index(9999); big[j] = i; big[r1c1]
big[r1c1] = j; some[j % 3]; some[1:3]; some[::2]; few == [1, 2]; big == big; big < big; nest == nest; nest < nest
either[0]; either + either; list(either); either == either; bool(either); f'{{nest}}'; assert r1c1 == j, nest
assert [r1c1, big] != [j, big]; pairwise(big); pairwise(some); combinations(cells, 2); product(few, few)
product([], big, repeat=9999); map(abs, big); reversed(big); range(j % 9); range(r1c1); divmod(i, 7); int('12')
str(r1c1.digit); int(f'{{r1c1.digit}}{{r1c2.digit}}'); words[j]; words[1:]; words.upper(); words.replace('a', 'b')
words.strip(words); words.count(words[:99] + 'b'); ''.join(words); words < words; 'b' in words; 'a'.lower()
cell(1, 1); cell(r1c1, r1c2); neighbours(r2c2, 'king'); ray(r1c1, 1, 1); blocks(2, 2); region(r1c1)
same_region(r1c1, r1c2); connected(some, 'king'); connected([]); group(r1c1, some, 'king'); group(r1c1, [])
reachable([r1c1], lambda a, b: a < b); reachable([], abs); unknown(range(999)); unknown(cells); shading('a')
shaded[r1c1]; len(shaded); areas[r1c1]; way.place(r1c1); way.steps(r1c1, r1c2); renban(rows[0])
killer_cage(cells, j); anti_knight(); difference(r1c1, r1c2); use_digits(digits); overrule('rows')"""

REPEATED = [statement for line in _REPEATED.splitlines() for statement in line.split("; ")]


# These stay within the limits, and try to make the later stages costly.
ACCEPTED = {
    "many asserts": ("for i in range(count): assert r1c2 * i + r1c3 == r1c4 + 2 * i", 10_000),
    "a long chain": ("x = r1c1\nfor i in range(count): x = (x * 3 + r1c2) % 7\nassert x == 1", 15_000),
    "asserts along a chain": ("x = r1c1\nfor i in range(count):\n  x = (x * 3 + r1c2) % 7\n  assert x == 1", 10_000),
    "many ways out": ("for i in range(count):\n  if r1c1 * i == r1c2 + 999: break\n  assert r2c2 * i == r3c3", 1_000),
    "many terms that differ": ("assert not distinct(r1c1 * i + r1c2 for i in range(count))", 20_000),
    "a message of messages": ("m = f'{[r1c1] * count}'\nm = f'{[m] * count}'\nassert r1c1 == 0, [m] * count", 700),
    "a message for each assert": ("m = f'{[r1c1] * 700}'\nfor i in range(count): assert r1c1 == -i, [m] * 99", 1_000),
    "many blocks on one chain": (
        "x = r1c1\nfor i in range(count): x = (x * 3 + r1c2) % 7" + "\nassert x == 1\nassert x == 2" * 500,
        15_000,
    ),
    "many unknowns": ("assert sum(unknown(range(9)) * i for i in range(count)) == r1c1", 10_000),
}


def with_count(script: str, count: int) -> str:
    return f"count = {count}\n{script}"


def setup_for(statement: str) -> str:
    """The lines that give a value to the names which it uses."""
    return "".join(f"{setup}\n" for name, setup in _SETUPS.items() if name in statement)


def repeated(statement: str, count: int) -> str:
    if isinstance(ast.parse(statement).body[0], ast.Expr):
        # A condition that stands alone would be refused at once.
        statement = f"_ = {statement}"
    return f"{setup_for(statement)}for i in range({count} // 999 + 1):\n  for j in range(999):\n    {statement}"
