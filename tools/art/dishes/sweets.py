"""Pastries, puddings and drinks."""

from .. import palette as c
from ..svg import Svg, at, both, box, disc, discs, each, gleam, oval, path, puff, ring, uprights
from . import ingredients as i
from .tableware import plate

SYRUP = "#b8642c"


def macaron(colour: str) -> Svg:
    shell = path("M-17,-3C-18,-15 18,-15 17,-3Z").solid(colour, gleam("M-9,-8l4,-1", 1.6), depth=1.5)
    return box(-15, -3, 30, 6, 3).fill(c.CREAM) + shell + box(-17, 3, 34, 8, 4).solid(colour)


def scoop(colour: str) -> Svg:
    return (disc(0, 0, 13) | discs(4.5, (-11, 8), (-4, 10), (4, 10), (11, 8))).solid(
        colour, gleam("M-7,-3q1,-4 5,-5")
    )


TART = (
    path("M-21,0L-15,15Q0,21 15,15L21,0Z").solid(c.STEEL, uprights(-15, 15, 5, 4, 20).line(c.SLATE, 1))
    + puff(0, -1, 19, 10, 14, 3.6).fill(c.CRUST)
    + (oval(0, -1, 15, 8).fill(c.YELLOW, (oval(-5, -2, 4, 2) | oval(6, 1, 3, 1.6)).flat(SYRUP), edge=0.8))
)
CROISSANT = both(
    at(29, 12, oval(0, 0, 7, 11).solid(c.CRUST), turn=10),
    at(22, 1, oval(0, 0, 9, 14).solid(c.CRUST), turn=40),
    at(12, -4, oval(0, 0, 10, 18).solid(c.CRUST), turn=20),
) + (path("M-12,-22Q0,-29 12,-22Q12,2 5,13H-5Q-12,2 -12,-22Z").solid(c.CRUST, gleam("M-6,-19l1,10", 3)))
PANCAKE = oval(0, 5, 29, 14).fill(c.SAND) + oval(0, 0, 29, 13).fill(c.CRUST, edge=1)
POUR = path(
    "M-19,-14C-16,-25 20,-25 20,-13Q20,-8 15,-6V4Q12,9 9,4V-3Q0,-1 -6,-3V10Q-10,15 -13,10V-6Q-19,-8 -19,-14Z"
)
SPRINKLES = "".join(
    at(x, y, path("M-2,0h4").line((c.WHITE, c.YELLOW, c.SKY)[n % 3], 2.4), turn=n * 67)
    for n, (x, y) in enumerate(ring(13, 24, 18, 0, -5))
)
DOUGHNUT = (
    oval(0, 2, 39, 32).solid(c.CRUST)
    + puff(0, -4, 28, 19, 11, 9).solid(c.PINK, SPRINKLES)
    + oval(0, -5, 11, 8).fill(c.CRUST, oval(0, 1, 9, 6).flat(c.COCOA))
)
CAKE = path("M-30,-4L28,-12V16L-30,23Z").solid(
    c.YELLOW, path("M-30,10L28,2").line(c.WHITE, 8), discs(3.4, (-18, 8), (-2, 6), (15, 4)).flat(c.RED)
) + path("M-30,-4L10,-27Q26,-24 28,-12V-8L-30,0Z").fill(c.WHITE)
GLASS = (
    oval(0, 36, 16, 4).fill(c.ICE)
    + box(-3, 20, 6, 16).fill(c.ICE)
    + path("M-28,-4H28Q24,25 0,25T-28,-4Z").solid(
        c.ICE, path("M-24,8q6,5 12,0t12,0t12,0t12,0").line(c.ROSE, 5), gleam("M-19,2q2,9 8,14")
    )
)
WAFFLE = box(-25, -25, 50, 50, 7).solid(
    c.CRUST, *(box(x, y, 10, 10, 2).flat(SYRUP) for x in (-19, -5, 9) for y in (-19, -5, 9))
)
PEARLS = discs(
    3.4, (-11, 31), (-3, 32), (5, 31), (12, 32), (-8, 24), (1, 24), (10, 23), (-13, 18), (4, 16)
).flat(c.COCOA)

MENU = {
    "egg_tarts": plate(c.PINK, each(TART, (12, -8), (-12, 7), size=1.1)),
    "bubble_tea": path("M3,-20L9,-46").tube(c.ROSE, 6)
    + path("M-23,-20L-18,34Q0,40 18,34L23,-20Z").solid(
        c.TAN, box(-24, -20, 48, 12).flat(c.CREAM), PEARLS, gleam("M-15,-4l1,14", 3)
    )
    + box(-26, -25, 52, 7, 3).fill(c.WHITE),
    "croissant": plate(c.SKY, at(0, 4, CROISSANT)),
    "pancakes": plate(
        c.SKY,
        each(PANCAKE, (0, 7), (1, -3), (0, -13)),
        POUR.fill(SYRUP, edge=1),
        at(0, -18, i.BUTTER),
        at(24, 21, i.BLUEBERRIES),
    ),
    "doughnut": DOUGHNUT,
    "strawberry_cake": plate(c.PINK, CAKE, at(10, -18, i.CREAM), at(10, -29, i.STRAWBERRY)),
    "sundae": path("M14,-16L28,-42").tube(c.TAN, 5)
    + at(0, -24, scoop(c.CREAM))
    + at(-13, -10, scoop(c.PINK))
    + at(13, -10, scoop(c.BROWN))
    + GLASS
    + at(-1, -37, i.CHERRY),
    "creme_caramel": plate(
        c.TEAL,
        oval(0, 14, 30, 13).flat(SYRUP),
        path("M-17,-16L-25,13Q0,29 25,13L17,-16Z").solid(
            c.YELLOW, path("M-24,-18H24V-8q-6,8 -11,2q-5,9 -12,2q-8,5 -12,-2q-8,2 -12,-6Z").flat(SYRUP)
        ),
        oval(0, -16, 17, 7).fill(SYRUP),
        at(0, -19, i.CREAM),
        at(0, -31, i.CHERRY),
    ),
    "macarons": plate(
        c.GOLD,
        at(-17, 9, macaron(c.MINT)),
        at(18, 10, macaron(c.LILAC)),
        at(0, -11, macaron(c.PINK), turn=-6),
    ),
    "waffle": plate(
        c.LILAC,
        *(at(0, y, WAFFLE, turn=25, squash=0.65, size=1.1) for y in (9, 3)),
        at(0, -5, i.CREAM, size=1.3),
        at(17, -2, i.STRAWBERRY, turn=20),
        at(-15, 3, i.BLUEBERRIES),
    ),
}
