"""Headwear, drawn round the middle of the head."""

from .. import palette as c
from ..svg import Svg, at, both, box, disc, discs, each, gleam, oval, path, puff, star, uprights

DOME = path("M-28,-9C-29,-40 28,-40 28,-9Q0,-15 -28,-9Z")


def cap(colour: str, *marks: Svg) -> Svg:
    peak = path("M2,-12Q26,-20 39,-8Q24,-3 2,-12Z").fill(c.dark(colour))
    return disc(0, -33, 2.5).fill(colour) + DOME.solid(colour, *marks) + peak


def uniform(colour: str, band: str) -> Svg:
    crown = path("M-25,-14L-31,-26Q2,-44 33,-29L26,-14Z").solid(colour)
    peak = path("M-8,-11Q18,-16 35,-7Q16,-2 -8,-11Z").fill(c.BLACK)
    badge = disc(9, -26, 4).fill(c.GOLD, edge=1)
    return crown + peak + path("M-26,-17Q0,-22 27,-18V-11Q0,-15 -26,-9Z").fill(band) + badge


def helmet(colour: str, *marks: Svg) -> Svg:
    brim = path("M-32,-9Q0,-16 34,-10").tube(colour, 4)
    return DOME.solid(colour, gleam("M-19,-19Q-16,-26 -9,-28"), *marks) + brim


def brimmed(colour: str, band: str, crown: str, brim: str) -> Svg:
    ribbon = path("M-24,-21Q0,-16 24,-21").line(band, 6)
    return path(brim).solid(colour) + path(crown).solid(colour, ribbon)


def crown(velvet: str) -> Svg:
    points = path("M-19,-18L-23,-38L-11,-29L0,-43L11,-29L23,-38L19,-18Q0,-22 -19,-18Z")
    pearls = discs(2.6, (-23, -39), (0, -44), (23, -39)).fill(c.WHITE, edge=1.2)
    jewel = oval(1, -27, 3, 3.6).fill(c.RED, edge=1)
    return oval(0, -29, 17, 10).fill(velvet) + points.solid(c.GOLD) + pearls + jewel


FLOPPY = "M-40,-12Q-34,-26 0,-26T40,-12Q30,-6 0,-10Q-30,-4 -40,-12Z"
STETSON = brimmed(
    c.WOOD,
    c.COCOA,
    "M-20,-18Q-20,-44 -9,-43Q0,-37 9,-43Q20,-44 20,-18Q0,-13 -20,-18Z",
    "M-41,-27Q-30,-17 0,-22Q30,-17 41,-27Q40,-7 0,-8T-41,-27Z",
)
STRAW = brimmed(c.YELLOW, c.RED, "M-20,-18C-21,-44 21,-44 20,-18Q0,-13 -20,-18Z", FLOPPY)
TOP_HAT = brimmed(
    c.BLACK,
    c.RED,
    "M-17,-18L-20,-49Q0,-55 20,-49L17,-18Q0,-14 -17,-18Z",
    "M-32,-17Q0,-30 32,-17Q0,-4 -32,-17Z",
)
WIZARD = brimmed(
    c.PURPLE,
    c.GOLD,
    "M-21,-18Q-12,-32 -11,-42Q-17,-45 -25,-41Q-16,-58 2,-52Q12,-42 21,-18Q0,-13 -21,-18Z",
    FLOPPY,
) + (star(3, -33, 5) | star(-3, -45, 3)).flat(c.YELLOW)
SCHOLAR = (
    both(path("M20,-18Q42,-28 42,-18T20,-15Z").fill(c.BLACK))
    + box(-15, -44, 28, 24, 9).solid(c.BLACK, gleam("M-9,-36q1,-3 5,-3"))
    + path("M-26,-9C-27,-37 27,-37 27,-10Q0,-17 -26,-9Z").solid(c.BLACK)
    + box(2, -23, 9, 7, 2).fill(c.MINT, edge=1)
)
TRICORN = (
    path("M-39,-12Q-36,-27 -24,-27Q0,-56 25,-28Q37,-28 39,-12Q0,-20 -39,-12Z").solid(
        c.BLACK, path("M-39,-14Q0,-22 39,-14").line(c.GOLD, 3.5)
    )
    + path("M-6,-23l16,-9M-6,-32l16,9").line(c.WHITE, 2)
    + disc(2, -31, 5).fill(c.WHITE, discs(1.3, (0, -31), (4, -31)).flat(c.INK), edge=0.8)
)
DEERSTALKER = (
    path("M-12,-13Q-28,-18 -38,-6Q-24,-4 -12,-13Z").fill(c.BROWN)
    + cap(c.WOOD, uprights(-20, 24, 10, -40, 0).line(c.BROWN), path("M-30,-18H30M-30,-26H30").line(c.BROWN))
    + both(path("M0,-35l7,-5v7Z").fill(c.BROWN))
)
TOQUE = (puff(0, -37, 17, 5, 7, 9) | box(-21, -32, 42, 19, 3)).solid(
    c.WHITE, path("M-21,-22Q0,-25 21,-22M-9,-26v-8M3,-27v-9M13,-26v-7").line(c.STEEL)
)
BERET = path("M-4,-33l-1,-6").tube(c.RED, 2) + at(-3, -22, oval(0, 0, 30, 12).solid(c.RED), turn=-10)
SAILOR = path("M-17,-24Q0,-44 18,-24Z").fill(c.WHITE) + path(
    "M-23,-13L-28,-27Q0,-32 28,-28L24,-14Q0,-19 -23,-13Z"
).solid(c.WHITE, path("M-28,-17Q0,-23 28,-18").line(c.BLUE, 3))
NURSE = path("M-15,-20L-19,-35Q2,-42 22,-35L18,-20Q2,-24 -15,-20Z").solid(
    c.WHITE, path("M2,-34v8M-2,-30h8").line(c.ROSE, 3)
)
MIRROR = path("M-28,-10Q0,-20 28,-12").tube(c.SLATE, 3) + disc(12, -18, 8).fill(
    c.STEEL, disc(12, -18, 5.5).flat(c.ICE), disc(12, -18, 1.6).flat(c.INK)
)
HORNED = both(path("M22,-14Q42,-16 36,-42Q32,-28 19,-26Z").solid(c.CREAM)) + helmet(
    c.STEEL, path("M4,-34V-10").line(c.GOLD, 6)
)
BEADED = (
    path("M-15,-19L-12,-37H14L17,-19Q0,-23 -15,-19Z").solid(c.BLACK, disc(1, -27, 3.5).flat(c.GOLD))
    + both(
        each(
            path("M0,0V19").line() + discs(1.9, (0, 6), (0, 12), (0, 18)).fill(c.RED, edge=0.8),
            (23, -38),
            (31, -38),
        )
    )
    + box(-34, -43, 68, 6, 2).fill(c.BLACK, path("M-34,-38H34").line(c.GOLD, 3))
)
NIGHTCAP = (
    path("M25,-15Q20,-44 -6,-41Q-30,-38 -36,-16L-25,-15Z").solid(c.RED)
    + path("M-24,-11Q0,-19 25,-13").tube(c.WHITE, 8)
    + disc(-36, -13, 5.5).solid(c.WHITE)
)
SNORKEL = (
    path("M-4,18Q-30,22 -31,0V-30").tube(c.ORANGE, 4)
    + path("M-27,2H27").line(c.ORANGE, 4)
    + box(-13, -4, 38, 17, 7).flat(c.ICE, 0.4)
    + box(-13, -4, 38, 17, 7).tube(c.YELLOW, 2.5, 1.1)
)
PLUMES = both(path("M3,-24Q8,-56 26,-50Q38,-46 39,-30").tube(c.RED, 2.4, 1.2)) + (
    path("M-26,-9Q-12,-16 0,-13q5,-2 2,-6M27,-10Q18,-15 10,-13q-5,-2 -2,-6").tube(c.GOLD, 3, 1.2)
)
