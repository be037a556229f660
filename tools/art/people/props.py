"""Things to carry, drawn upright round the hand that holds them."""

from .. import palette as c
from ..svg import Svg, at, box, disc, discs, gleam, oval, path, star


def handle(length: int, colour: str = c.WOOD) -> Svg:
    return path(f"M0,6V{-length}").tube(colour, 2.6)


def sword(hilt: str) -> Svg:
    blade = path("M-3,-5V-24L0,-30L3,-24V-5Z").fill(c.MIST, box(0, -30, 4, 26).flat(c.STEEL))
    return handle(4, c.COCOA) + blade + path("M-6,-5H6").tube(hilt, 2.4)


def wand(tip: str) -> Svg:
    return handle(14, c.WHITE) + star(0, -19, 8).fill(tip)


def staff(colour: str, top: Svg) -> Svg:
    return path("M0,22V-22").tube(colour, 3) + at(0, -26, top)


def book(colour: str) -> Svg:
    return box(-2, -15, 15, 19, 2).solid(colour, box(4, -12, 5, 10).flat(c.CREAM), depth=2)


ORB = disc(0, 0, 6).solid(c.SKY, gleam("M-3,-1q0,-2 2,-2"))
PLUNGER = handle(16) + path("M-8,-25H8Q8,-15 0,-15T-8,-25Z").solid(c.RED)
LENS = (
    handle(8, c.COCOA)
    + disc(1, -15, 7).fill(c.ICE, gleam("M-3,-15q0,-4 4,-4"))
    + disc(1, -15, 7).tube(c.GOLD, 1.6, 1)
)
TOOTHBRUSH = box(1, -26, 8, 11, 2).fill(c.WHITE, path("M3,-22h6M3,-19h6").line(c.SKY, 1)) + handle(25, c.ROSE)
CARROT = path("M0,-15l-4,-7M1,-15v-9M2,-15l5,-6").tube(c.GREEN, 2.4, 1.2) + path(
    "M-4,-14Q1,-18 6,-14Q5,0 0,9Q-4,0 -4,-14Z"
).solid(c.ORANGE, depth=2)
PITCHFORK = staff(c.WOOD, path("M-6,-8V0Q0,6 6,0V-8M0,4V-9").tube(c.STEEL, 2, 1.2))
LOLLIPOP = handle(10, c.WHITE) + disc(1, -16, 8).fill(
    c.WHITE, path("M1,-16q3,-2 3,1q-2,5 -6,1q-3,-7 4,-7q8,2 5,10").line(c.ROSE, 2.2)
)
CANE = path("M1,23V-3Q1,-9 6,-8Q9,-7 9,-3").tube(c.BROWN, 2.6)
PAN = handle(8, c.COCOA) + disc(2, -17, 10).fill(
    c.SLATE, oval(2, -17, 6.5, 6).flat(c.WHITE), disc(2, -17, 3).flat(c.GOLD)
)
AXE = handle(22) + path("M-3,-22H4L11,-26Q15,-18 11,-10L4,-14H-3Z").solid(c.STEEL, depth=2)
HAMMER = handle(14) + box(-7, -21, 17, 8, 2).solid(c.SLATE, depth=2)
EXTINGUISHER = path("M4,-9v-5h6").tube(c.BLACK, 2) + box(-1, -9, 11, 23, 5).solid(
    c.RED, box(-1, 0, 11, 6).flat(c.WHITE)
)
PALETTE = oval(6, -5, 11, 9).fill(
    c.SAND, disc(2, -9, 2.4).flat(c.RED), disc(9, -9, 2.4).flat(c.BLUE), disc(12, -3, 2.4).flat(c.GREEN)
)
LIFEBUOY = disc(6, 5, 8).tube(c.WHITE, 5.5) + path("M3,-2.5h6M3,12.5h6M13.5,2v6").line(c.RED, 4.5)
SYRINGE = path("M1,-18v-9M1,0v7M-3,7h8").line() + box(-3, -19, 8, 19, 2).fill(
    c.WHITE, box(-3, -19, 8, 10).flat(c.SKY)
)
LETTER = box(-2, -13, 19, 13, 1).fill(
    c.WHITE, path("M-2,-13l9.5,7l9.5,-7").line(width=1), disc(7.5, -6, 2).flat(c.RED)
)
BAMBOO = path("M0,-16Q6,-27 14,-24Q9,-16 0,-16ZM0,-9Q9,-15 15,-10Q8,-5 0,-9Z").fill(c.GREEN, edge=1.2) + (
    path("M0,12V-22").tube(c.LIME, 4) + path("M-2,-8h4M-2,-16h4M-2,7h4").line(c.PINE)
)
FISH = path("M2,0l-4,-6h9L3,0Q12,9 3,19Q-6,9 2,0Z").solid(c.SKY, disc(3, 13, 1.2).flat(c.INK), depth=2)
HONEY = box(-1, -9, 17, 17, 6).solid(
    c.CORAL, path("M-2,-10H18V-4Q14,-2 12,-4Q10,4 7,-3Q2,-1 -2,-4Z").flat(c.GOLD)
)
LOTUS_LEAF = handle(22, c.GREEN) + path("M-9,-21Q1,-36 13,-21Q8,-18 2,-21Q-4,-18 -9,-21Z").solid(c.PINE)
BALLOON = path("M0,0Q6,-14 2,-28").line() + oval(2, -37, 7.5, 9).solid(c.RED, gleam("M-2,-38q0,-3 2,-4"))
FLOWER = (
    handle(12, c.GREEN)
    + discs(3.4, (0, -21), (5, -17), (3, -12), (-3, -12), (-5, -17)).fill(c.PINK)
    + (disc(0, -16, 2.6).flat(c.GOLD))
)
GIFT = box(-1, -12, 17, 16, 2).solid(c.GREEN, path("M7.5,-12V4M-1,-4H16").line(c.GOLD, 3)) + (
    discs(2.4, (5, -15), (10, -15)).fill(c.GOLD, edge=1)
)
GUITAR = at(
    -8,
    3,
    path("M0,0V-26").tube(c.SAND, 3),
    box(-3, -31, 6, 7, 2).fill(c.BLACK),
    (disc(0, 9, 8.5) | disc(0, -1, 6)).solid(c.RED, disc(0, 3, 3).flat(c.WHITE)),
    turn=50,
)
FLAG = handle(26, c.MIST) + path("M1,-27H14V-16H1Z").fill(c.BLUE, star(8, -21.5, 3.6).flat(c.YELLOW))
INGOT = oval(6, -9, 5, 5).fill(c.YELLOW) + path("M-5,-10Q6,-3 17,-10Q15,2 6,2T-5,-10Z").solid(c.GOLD, depth=2)
GOBLET = path("M2,4V-6M-1,5h6").tube(c.MIST, 1.4, 1.1) + path("M-3,-17H8Q9,-6 2,-6T-3,-17Z").fill(
    c.ICE, box(-5, -13, 15, 9).flat(c.WINE)
)
CLOCHE = (
    disc(5, -19, 2).fill(c.STEEL)
    + path("M-6,-6C-6,-22 16,-22 16,-6Z").solid(c.MIST)
    + path("M-8,-5H17").tube(c.STEEL, 2)
)
TEAPOT = path("M11,-4l5,-6").tube(c.WHITE, 2.5) + (oval(5, -5, 8, 7) | disc(5, -13, 2)).solid(
    c.WHITE, path("M-4,-5H14").line(c.BLUE, 3), depth=2
)
