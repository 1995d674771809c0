"""The meanings of the grammar's choices of cells, of what is written for them, and of the remarks that it checks."""

from itertools import product

from padcheck.schemas.puzzle.model import REGIONS, SCHRODINGER
from padcheck.verifier.codes.plan import MARK_FILTERS, Filter, Setting, Signs
from padcheck.verifier.codes.words.tokens import Fact, Meant, Said, Unclear, meaning, values

_NEGATIONS = "NOT|NO|OFF|OUTSIDE|MISSES|WITHOUT|IGNORING|SKIPPED|LEAVE"
_SHADES = {Filter("shading"): "black", Filter("shading", on=False): "white"}


@meaning
def kept(said: Said, setting: Setting) -> Meant:
    """The filter, turned round by each word that negates it."""
    (layer,) = values(said, "LAYER|THING")
    return [Fact("FILTER", layer._replace(on=layer.on == (len(values(said, _NEGATIONS)) % 2 == 0)))]


@meaning
def coloured(said: Said, setting: Setting) -> Meant:
    """A drawing of one colour; or the cells that are filled with it."""
    colour, thing = said[0].value, said[-1].value if said[1:] else Filter("@fill")
    colour = colour if isinstance(colour, str) else _SHADES.get(colour, colour.value)
    is_drawn = colour and thing.name in MARK_FILTERS
    return [Fact("THING" if said[1:] else "LAYER", thing._replace(value=colour.lower()))] if is_drawn else None


@meaning
def opposites(said: Said, setting: Setting) -> Meant:
    """Nothing, if two layers are one and its opposite."""
    first, second = values(said, "LAYER")
    return () if first == second._replace(on=not second.on) else None


@meaning
def signs(said: Said, setting: Setting) -> Meant:
    (first, *second), (on, off) = values(said, "FILTER"), [*values(said, "LETTER"), ""][:2]
    if first.value or (first.name.startswith("@") and first.name != "@empty"):
        raise Unclear([], "is no shading or line that signs can be written for")
    if on == off or second not in ([], [first._replace(on=not first.on)]) or not (first.on or off) or len(on + off) > 2:
        raise Unclear([], "does not give the shaded or drawn cells one sign, and the others another")
    return [
        Fact("signs=", Signs(first.name, *((on, off) if first.on else (off, on)))),
        Fact("signed=", Filter(first.name)),
    ]


@meaning
def inside(said: Said, setting: Setting) -> Meant:
    return kept([Fact("LAYER", Filter("@inside")), *(fact for fact in said if fact.kind != "THING")], setting)


@meaning
def twice(said: Said, setting: Setting) -> Meant:
    (layer,) = values(said, "LAYER|THING")
    is_layer = layer == Filter(layer.name) and layer.name != SCHRODINGER and not layer.name.startswith("@")
    return [Fact("twice=", layer.name)] if is_layer else None


@meaning
def by_layer(said: Said, setting: Setting) -> Meant:
    """The one layer of the answer that is spoken of, or the regions."""
    layers = values(said, "LAYER|THING")
    names = {*(layer.name for layer in layers), *values(said, "CHANGE_OF"), *(REGIONS for _ in values(said, "REGION"))}
    return [Fact("by=", min(names))] if len(names) == 1 and not min(names).startswith("@") else None


@meaning
def both_ways(said: Said, setting: Setting) -> Meant:
    """ "Where you enter the loop" leaves out the places where you leave it."""
    verbs = values(said, "CHANGE|LEAVE")
    return None if len(verbs) == 1 and verbs[0] is not None and not values(said, "OR|NEIGHBOURING|BETWEEN") else ()


@meaning
def both_sides(said: Said, setting: Setting) -> Meant:
    """Nothing, if the words name the cells on a layer and those off it."""
    layers = values(said, "LAYER|THING")
    is_both = len(set(layers)) > 1 or values(said, "OFF") or (values(said, "NOT") and len(layers) > 1)
    return () if is_both else None


@meaning
def doubled_example(said: Said, setting: Setting) -> Meant:
    digit, written = values(said, "NUMBER")
    option = {2 * digit: Fact("write=", "values"), 11 * digit: Fact("twice=", "doublers")}.get(written)
    return [option] if option and digit else None


@meaning
def total(said: Said, setting: Setting) -> Meant:
    return [Fact("LENGTH", sum(values(said, "NUMBER")) + sum(rows * cols for rows, cols in values(said, "SIZE")))]


@meaning
def all_digits(said: Said, setting: Setting) -> Meant:
    """Nothing, if a range of digits leaves none out."""
    return () if tuple(values(said, "NUMBER")) == setting.digit_range else None


@meaning
def run_together(said: Said, setting: Setting) -> Meant:
    """The end of a worked example, if it does no more than run its digits together."""
    *shown, last = map(str, values(said, "NUMBER|FIGURES|SAMPLE"))
    return [Fact("sample=", last)] if "".join(shown) == last else None


@meaning
def crossed_twice(said: Said, setting: Setting) -> Meant:
    """Nothing, if the cell that is said to come twice is one where a row and a column of the code cross."""
    lines = [area for areas in values(said, "AREAS") for area in areas]
    said = values(said, "TWICE_AT")[0]
    meant = set(product(*([line.number for line in lines if line.kind == kind] for kind in ("row", "column"))))
    if values(said, "CORNER"):
        meant &= set(product((1, setting.rows), (1, setting.cols)))
    if values(said, "MIDDLE"):
        meant &= {((setting.rows + 1) / 2, (setting.cols + 1) / 2)}
    return () if meant and meant >= set(values(said, "CELL")) else None
