import pytest

from padcheck.converter.picture.colours import colour_of


@pytest.mark.parametrize(
    ("css", "name", "also"),
    [
        ("#CFCFCF", "grey", "light"),
        ("#0003", "grey", "light"),
        ("dimgrey", "grey", "dark"),
        ("#111", "black", "dark"),
        ("#1f0000", "black", "red"),
        ("#302020", "black", "dark"),
        ("#800000", "red", "maroon"),
        ("#000080", "blue", "navy"),
        ("#F067F0", "purple", "pink"),
        ("#bf00ff", "purple", "violet"),
        ("#2ecbffff", "blue", "cyan"),
        ("#3baf", "teal", "turquoise"),
        ("#fca", "peach", "orange"),
        ("#f7d038", "yellow", "gold"),
        ("rgba(0, 200, 0, 0.3)", "green", "light"),
        ("hsl(240deg 100% 30%)", "blue", "dark"),
        ("oklch(75% 0.15 145)", "green", "light"),
        ("#f9000055", "red", "pink"),
    ],
)
def test_a_colour_has_its_usual_name_and_others(css, name, also):
    colour = colour_of(css)
    assert colour.name == name
    assert also in colour.names


@pytest.mark.parametrize(
    ("css", "never"), [("#67f067", "blue"), ("#2ecbff", "green"), ("#f00", "orange"), ("#ccc", "white")]
)
def test_distant_names_are_not_given(css, never):
    assert never not in colour_of(css).names


@pytest.mark.parametrize("css", ["", "none", "transparent", "#ff000000", "rgba(1,2,3,0)"])
def test_a_colour_that_does_not_show_is_none(css):
    assert colour_of(css) is None


@pytest.mark.parametrize("css", ["#12", "rgb(", "rgb(nan,inf,x)", "oklch(1e300 1 inf)", "url(#a)", "#"])
def test_an_unreadable_colour_still_shows(css):
    assert colour_of(css).name == "black"


@pytest.mark.parametrize(
    "css", ["rgb(100% 0 0)", "hsl(0, 100%, 50%)", "oklch(62.8% 0.2577 29.23)", "oklab(0.628 0.2249 0.1258)"]
)
def test_every_notation_gives_the_same_shade(css):
    assert colour_of(css).shade == "#ff0000"
