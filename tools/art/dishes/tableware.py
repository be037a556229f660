"""What food is served in. Each takes the food, and draws what lies behind and in front of it."""

from .. import palette as c
from ..svg import Svg, at, both, box, gleam, oval, path, uprights

STEAM = path("M-12,-30q-5,-5 0,-9t0,-8M2,-32q-5,-5 0,-9t0,-6").tube(c.WHITE, 2.5, 0.3)
CHOPSTICKS = path("M6,-8L38,-38M12,-6L42,-31").tube(c.RED, 2.6, 1.2)
SPOON = path("M16,-10L36,-32").tube(c.WHITE, 6)


def plate(rim: str, *food: Svg, colour: str = c.WHITE) -> Svg:
    well = oval(0, 9, 38, 22).line(rim, 2.4) + oval(0, 10, 31, 17).flat(c.SHADOW, 0.07)
    return oval(0, 13, 40, 24).fill(c.dark(colour)) + oval(0, 9, 43, 25).fill(colour, well) + "".join(food)


def bowl(colour: str, trim: str, soup: str, *food: Svg) -> Svg:
    band = path("M-39,8Q0,34 39,8").line(trim, 3) + path("M-27,21Q0,35 27,21").line(trim, 1.5)
    side = path("M-41,-8C-40,44 40,44 41,-8Z").solid(colour, band, depth=4)
    inside = oval(0, -8, 41, 20).fill(c.CREAM) + oval(0, -7, 36, 16).fill(soup, edge=0.8)
    return box(-16, 24, 32, 12, 4).fill(c.dark(colour)) + side + inside + at(0, -8, *food)


def steamer(*food: Svg) -> Svg:
    slats = path("M-41,10C-36,34 36,34 41,10").line(c.BROWN) + uprights(-4, 4, 4, 22, 33).line(c.BROWN)
    side = path("M-41,0V16C-38,43 38,43 41,16V0Z").solid(c.TAN, slats)
    inside = oval(0, 0, 41, 21).fill(c.SAND) + oval(0, 0, 35, 17).fill(
        c.BROWN, oval(0, 5, 33, 15).flat(c.LIME), edge=1
    )
    return side + inside + "".join(food)


def board(*food: Svg) -> Svg:
    top = path("M-36,-6H36L43,23H-43Z").fill(c.SAND, path("M-36,17H-8M14,19H36").line(c.TAN))
    return (
        both(box(22, 26, 10, 9, 1).fill(c.BROWN)) + box(-43, 22, 86, 7, 2).fill(c.WOOD) + top + "".join(food)
    )


def pan(colour: str, inside: str, *food: Svg) -> Svg:
    handles = both(oval(36, 3, 7, 7).tube(colour, 2.5))
    side = path("M-38,2V11C-34,42 34,42 38,11V2Z").solid(colour, gleam("M-31,21q4,4 9,6"))
    top = oval(0, 2, 38, 23).fill(c.light(colour, 0.2)) + oval(0, 2, 33, 19).fill(inside, edge=1)
    return handles + side + top + "".join(food)
