"""Characters that are drawings: arrows, inequality signs and crosses."""

from padcheck.converter.picture.places import compass
from padcheck.converter.picture.visible_parts import Label
from padcheck.schemas.puzzle.geometry import Direction

CROSSES = frozenset("xX×✕✖✗✘⨯╳❌☓")

# By heading: degrees clockwise from rightward.
_ARROWS = {
    0: "→⇒⇨⇾⟶⟹⭢⮕➔➙➛➜➝➞➟➠➡➢➣➤➧➨➩➪➭➮➯➱➲➳➵➸➺➻➼➽➾↠↣↦⇢⇥⇛⮞⮚▶►▷▸▹▻⯈⏵🠂🠆🠊🠒🠖🡂🡆🠚🠞🠢🠦🠪🠮🠲🠶🠺🠾🢒🢖🢚🡒🡢🡪🡲🡺🢂👉￫",
    45: "↘⇘⬂⬊⭨➘➴➷⇲◢🡖🡦🡮🡶🡾🢆",
    90: "↓⇓⇩⬇⭣↡↧⇣⤓⮟⮛▼▽▾▿⯆⏷🔻🔽🠃🠇🠋🠓🠗🡃🡇🠛🠟🠣🠧🠫🠯🠳🠷🠻🠿🢓🢗🢛🡓🡣🡫🡳🡻🢃👇￬",
    135: "↙⇙⬃⬋⭩◣🡗🡧🡯🡷🡿🢇",
    180: "←⇐⇦⇽⟵⟸⬅⭠↞↢↤⇠⇤⇚⮜⮘◀◄◁◂◃◅⯇⏴🠀🠄🠈🠐🠔🡀🡄🠘🠜🠠🠤🠨🠬🠰🠴🠸🠼🢐🢔🢘🡐🡠🡨🡰🡸🢀👈￩",
    225: "↖⇖⬁⬉⭦⇱◤🡔🡤🡬🡴🡼🢄",
    270: "↑⇑⇧⬆⭡↟↥⇡⤒⮝⮙▲△▴▵⯅⏶🔺🔼🠁🠅🠉🠑🠕🡁🡅🠙🠝🠡🠥🠩🠭🠱🠵🠹🠽🢑🢕🢙🡑🡡🡩🡱🡹🢁👆￪",
    315: "↗⇗⬀⬈⭧➚➶➹◥🡕🡥🡭🡵🡽🢅",
}
_DOUBLE_ARROWS = {0: "↔⇔⬄⬌⟷⟺⭤⇄⇆🡘", 45: "⤡", 90: "↕⇕⇳⬍⭥⇅⇵🡙", 135: "⤢"}
_SIGNS = {0: ">＞›❯˃ᐳ﹥⟩〉\u232a", 90: "∨˅⌄ᐯ⋁﹀", 180: "<＜‹❮˂ᐸ﹤⟨〈\u2329", 270: "^∧˄⌃ᐱ⋀ΛɅʌ︿＾"}
_UNSEEN = dict.fromkeys((0xFE0E, 0xFE0F, 0x200B, 0x200D, 0x2060, 0x2800, 0x3164))
_LONGEST = 24


def bare(text: str) -> str:
    """Without variation selectors and the blanks that setters pad a text with."""
    return text if text.isascii() else text.translate(_UNSEEN).strip()


def arrows_in(label: Label) -> tuple[list[Direction], str]:
    """Where the label's arrows point, and the rest of its text."""
    if label.text.isascii() or len(label.text) > _LONGEST:
        return [], label.text
    headings, rest = [], []
    for character in bare(label.text):
        found = [degrees for degrees, glyphs in _ARROWS.items() if character in glyphs]
        found += [
            degrees + way for degrees, glyphs in _DOUBLE_ARROWS.items() if character in glyphs for way in (0, 180)
        ]
        headings += found
        if not found:
            rest.append(character)
    directions = [direction for degrees in headings if (direction := compass(degrees + label.angle))]
    if not directions or len(directions) < len(headings):
        return [], label.text
    return list(dict.fromkeys(directions)), "".join(rest).strip(" ,")


def sign_of(label: Label) -> Direction | None:
    """Where an inequality sign points. The letter V is one only if it has been turned."""
    text = bare(label.text)
    text = "∨" if text in ("v", "V") and label.angle else text
    for degrees, glyphs in _SIGNS.items():
        if len(text) == 1 and text in glyphs:
            return compass(degrees + label.angle)
    return None
