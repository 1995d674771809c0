"""CSS colours, and what setters call them."""

import colorsys
import math
from functools import cache, lru_cache
from itertools import repeat
from typing import NamedTuple

Lab = tuple[float, float, float]
Rgba = tuple[float, float, float, float]


class Colour(NamedTuple):
    """A colour as it looks on white paper. `lab` is its place in Oklab, where distance is perceived difference."""

    name: str
    names: frozenset[str]
    shade: str
    lab: Lab

    @property
    def white(self) -> bool:
        return self.name == "white"

    @property
    def neutral(self) -> bool:
        return self.name in ("grey", "black")

    def resembles(self, other: "Colour") -> bool:
        """SudokuPad draws most fills at half strength, so a bulb is often stated darker than its line."""
        if self.neutral or other.neutral:
            return self.name == other.name and abs(self.lab[0] - other.lab[0]) < 0.2
        return self.name == other.name or math.dist(_hue_first(self.lab)[2:], _hue_first(other.lab)[2:]) < 0.08


# The first name is the usual one. A colour takes the names of its nearest swatch.
_SWATCHES = {
    "ff0000 e6261f cc2222": "red",
    "8b0000 800020": "red maroon crimson burgundy brown",
    "ff6666 f08080": "red pink coral salmon",
    "ffaaaa ffd0d0": "red pink salmon rose peach",
    "ff5a1f": "orange red coral",
    "ff8000 ffa040": "orange",
    "eb7532": "orange brown",
    "ffa600 ffc060": "orange gold amber yellow",
    "ffccaa ffe0c8 f5b183": "peach orange beige tan salmon apricot",
    "ffdfa0 f5deb3": "orange peach beige yellow gold tan cream",
    "8b4513 654321 996633": "brown",
    "c87533 b5651d": "brown orange bronze copper",
    "d2b48c c4a484 c8a090": "brown beige tan gold peach",
    "daa520 b8960b": "gold yellow orange brown mustard",
    "ffd700 f7d038 ffe680": "yellow gold orange",
    "ffff00 ffff99 ffffcc e0e040": "yellow gold",
    "c9c883": "yellow gold beige olive khaki tan green brown",
    "808000": "olive green yellow brown gold",
    "a3e048 b5e61d d1efa3": "green lime",
    "00ff00 67f067 b3ffb3 d8f5d8": "green lime",
    "008000 208020 3cb371 00b050 88bb88 004d00": "green",
    "50e0b0 aaf0d1": "green turquoise teal mint aqua cyan",
    "008080 33bbbb 99d5d5": "teal turquoise cyan aqua blue green mint",
    "00ffff 40e0d0 b0ffff": "turquoise cyan teal aqua blue",
    "2ecbff 34bbe6 87ceeb add8e6 d0f0ff": "blue cyan turquoise aqua teal",
    "0000ff 187bcd 0080ff 4169e1 6495ed aaccff d0e0ff": "blue",
    "000080 203060": "blue navy indigo",
    "543af8 8080ff": "blue purple violet indigo",
    "aabeef bbbbff": "blue lavender purple violet periwinkle",
    "cdb1ec e0d0f8 b39ddb": "purple lavender lilac violet mauve",
    "800080 aa00ff 663399 9955dd 4b0082": "purple violet indigo",
    "f067f0 c060c0 d900f1 ff00ff d23be7": "purple pink violet magenta fuchsia lavender",
    "f8b3f8 dda0dd fadcfa": "pink purple violet magenta lavender lilac",
    "ff69b4 ff1493 c54b8b": "pink magenta purple fuchsia rose",
    "ffc0cb ffb0d8 ffe0ec": "pink rose red",
}
_KEYWORDS = (
    "aqua 0ff beige f5f5dc black 000 blue 00f brown a52a2a coral ff7f50 crimson dc143c cyan 0ff darkblue 00008b "
    "darkgray a9a9a9 darkgreen 006400 darkorange ff8c00 darkred 8b0000 deepskyblue 00bfff dimgray 696969 "
    "dodgerblue 1e90ff fuchsia f0f gainsboro dcdcdc gold ffd700 gray 808080 green 008000 hotpink ff69b4 indigo 4b0082 "
    "khaki f0e68c lavender e6e6fa lightblue add8e6 lightgray d3d3d3 lightgreen 90ee90 lightpink ffb6c1 lime 0f0 "
    "limegreen 32cd32 magenta f0f maroon 800000 navy 000080 olive 808000 orange ffa500 orchid da70d6 peachpuff ffdab9 "
    "pink ffc0cb plum dda0dd purple 800080 red f00 royalblue 4169e1 salmon fa8072 silver c0c0c0 skyblue 87ceeb "
    "tan d2b48c teal 008080 tomato ff6347 turquoise 40e0d0 violet ee82ee white fff yellow ff0 none 0000 "
    "transparent 0000"
)
_FAINTEST = 0.02
_GREY_CHROMA = 0.018


@lru_cache(maxsize=512)
def colour_of(css: str, opacity: float = 1.0) -> Colour | None:
    """None for a colour that does not show. One that cannot be read counts as black, so that its drawing is kept."""
    css = css.strip().lower()
    if not css:
        return None
    try:
        *channels, alpha = _rgba(css)
    except (ValueError, OverflowError):
        channels, alpha = [0, 0, 0], 1
    alpha = _clamped(alpha * opacity)
    if alpha < _FAINTEST:
        return None
    red, green, blue = (1 - alpha * (1 - _clamped(channel)) for channel in channels)
    lab = _oklab(red, green, blue)
    names = _names(lab)
    shade = f"#{round(red * 255):02x}{round(green * 255):02x}{round(blue * 255):02x}"
    return Colour(names[0], frozenset(names), shade, lab)


def _clamped(share: float) -> float:
    return min(share, 1.0) if share > 0 else 0.0


def _rgba(css: str) -> Rgba:
    if css.startswith(("rgb", "hsl")):
        return _functional(css)
    if css.startswith("okl"):
        return _from_oklab(css)
    digits = css[1:] if css[0] == "#" else _keywords().get(css.replace("grey", "gray"), css)
    if len(digits) in (3, 4):
        digits = "".join(digit * 2 for digit in digits)
    red, green, blue, alpha = bytes.fromhex(digits + "ff" if len(digits) == 6 else digits)
    return red / 255, green / 255, blue / 255, alpha / 255


def _arguments(css: str, *scales: float) -> Rgba:
    """The three numbers in the brackets, each as a share of its scale, and the alpha."""
    words = css.partition("(")[2].rstrip(")").replace(",", " ").replace("/", " ").replace("deg", "").split()
    first, second, third, alpha = (
        float(word[:-1]) / 100 if word.endswith("%") else float(word) / scale
        for word, scale in zip([*words, "1"], (*scales, 1), strict=False)
    )
    return first, second, third, alpha


def _functional(css: str) -> Rgba:
    if css.startswith("rgb"):
        return _arguments(css, 255, 255, 255)
    hue, saturation, lightness, alpha = _arguments(css, 360, 100, 100)
    return *colorsys.hls_to_rgb(hue % 1, _clamped(lightness), _clamped(saturation)), alpha


def _from_oklab(css: str) -> Rgba:
    polar = css.startswith("oklch")
    lightness, a, b, alpha = _arguments(css, 1, 0.4, 360 if polar else 0.4)
    a, b = (0.4 * a * math.cos(b * math.tau), 0.4 * a * math.sin(b * math.tau)) if polar else (0.4 * a, 0.4 * b)
    long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3
    medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3
    short = (lightness - 0.0894841775 * a - 1.2914855480 * b) ** 3
    red, green, blue = (
        12.92 * linear if linear <= 0.0031308 else 1.055 * math.pow(linear, 1 / 2.4) - 0.055
        for linear in (
            4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
            -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
            -0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short,
        )
    )
    return red, green, blue, alpha


@cache
def _keywords() -> dict[str, str]:
    words = _KEYWORDS.split()
    return dict(zip(words[::2], words[1::2], strict=True))


def _oklab(*channels: float) -> Lab:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    long = math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue)
    medium = math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue)
    short = math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue)
    return (
        0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short,
        1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short,
        0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short,
    )


def _names(lab: Lab) -> list[str]:
    lightness, chroma = lab[0], math.hypot(lab[1], lab[2])
    if chroma < _GREY_CHROMA:
        return _grey_names(lightness)
    distances = list(map(math.dist, _swatches(), repeat(_hue_first(lab))))
    names = list(_swatches().values())[distances.index(min(distances))].split()
    if lightness < (0.33 if chroma < 0.035 else 0.22):
        # The eye sees no hue in so dark a colour, though the setter who picked it may name one.
        return ["black", *names, "dark"]
    if chroma < 0.035:
        names.append("grey")
    return names + ["light"] * (lightness > 0.7) + ["dark"] * (lightness < 0.62)


def _grey_names(lightness: float) -> list[str]:
    if lightness > 0.985:
        return ["white"]
    if lightness < 0.3:
        return ["black", "dark"]
    if lightness < 0.38:
        return ["black", "grey", "dark"]
    if lightness < 0.55:
        return ["grey", "black", "dark"]
    return ["grey", "dark"] if lightness < 0.72 else ["grey", "silver", "light"]


def _hue_first(lab: Lab) -> tuple[float, ...]:
    """Names follow hue more than strength: a pale green is still green, so hue counts in full however pale."""
    lightness, a, b = lab
    chroma = math.hypot(a, b)
    return lightness, chroma, 0.4 * a / (chroma or 1), 0.4 * b / (chroma or 1)


@cache
def _swatches() -> dict[tuple[float, ...], str]:
    return {
        _hue_first(_oklab(*(channel / 255 for channel in bytes.fromhex(code)))): names
        for codes, names in _SWATCHES.items()
        for code in codes.split()
    }
