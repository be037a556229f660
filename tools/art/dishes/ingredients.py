"""Small things that turn up in many dishes."""

from .. import palette as c
from ..svg import Svg, at, box, disc, each, gleam, oval, path, puff, strewn


def cube(colour: str, side: float = 11) -> Svg:
    top = box(-side, -side, 2 * side, side * 0.95).flat(c.light(colour))
    return box(-side / 2, -side / 2, side, side, 2.5).fill(colour, top, edge=1.1)


def heap(colour: str, grains: str, rx: float, ry: float) -> Svg:
    marks = strewn(path("M-1.5,0h3").line(grains, 1.6), int(rx * ry / 20), rx, ry)
    return puff(0, 0, rx - 4, ry - 4, int(rx * 0.7), 5).solid(colour, marks)


def noodles(colour: str) -> Svg:
    loops = (f"M{-r},8C{-r},{6 - r * 1.25} {r},{6 - r * 1.25} {r},8" for r in (24, 19, 14, 9, 4))
    coil = "".join(path(loop).tube(colour, 3.8, 0.8) for loop in loops)
    return coil + path("M-25,8Q-8,16 4,9M-4,13Q12,17 25,7").tube(colour, 3.8, 0.8)


def leaf(colour: str = c.GREEN) -> Svg:
    return path("M-8,0Q0,-9 9,0Q0,8 -8,0Z").fill(colour, path("M-7,0H5").line(c.light(colour), 1), edge=1.1)


def seeds(colour: str, count: int, rx: float, ry: float) -> Svg:
    return strewn(oval(0, 0, 1.6, 0.9).flat(colour), count, rx, ry)


def chives(count: int, rx: float, ry: float) -> Svg:
    return strewn(box(-2, -1.4, 4, 2.8, 1).fill(c.GREEN, edge=0.6, ink=c.PINE), count, rx, ry, 3)


LETTUCE = puff(0, 0, 11, 6, 8, 5).solid(c.GREEN, path("M-8,2Q0,-2 8,-3M0,-1l-3,-5").line(c.LIME), edge=1.2)
CHILLI = path("M-8,-3Q2,0 10,-5Q6,6 -8,3Z").fill(c.RED, edge=1.1) + path("M-8,0h-3").tube(c.GREEN, 2, 1)
TOMATO = path("M-10,-3H10Q9,8 0,8T-10,-3Z").fill(c.RED, oval(0, -2, 6.5, 6).flat(c.CORAL), edge=1.1)
LEMON = disc(0, 0, 7.5).fill(
    c.GOLD, disc(0, 0, 5.5).flat(c.YELLOW), path("M-5,0H5M-3,-4L3,4M3,-4L-3,4").line(c.WHITE, 1), edge=1.1
)
CUCUMBER = oval(0, 0, 7, 5.5).fill(c.PINE, oval(0, -0.5, 5.4, 4).flat(c.light(c.LIME)), edge=1)
BOILED_EGG = oval(0, 0, 10, 8).fill(c.WHITE, oval(1, 0, 5, 4.4).flat(c.ORANGE), edge=1.2)
FRIED_EGG = puff(0, 0, 8, 4, 5, 6).fill(c.WHITE, edge=1.1) + oval(0, -2, 6.5, 5.5).fill(
    c.GOLD, gleam("M-3,-3l2,-1.5"), edge=1
)
PRAWN = (
    path("M7,5l5,4l-8,2Z").fill(c.RED, edge=1)
    + path("M-6,4C-12,-9 12,-9 6,4").tube(c.CORAL, 6, 1.1)
    + (path("M-9,-4l4,2M0,-8v4M9,-4l-4,2").line(c.WHITE, 1.2))
)
BEEF = oval(0, 0, 11, 6.5).fill(c.BROWN, path("M-7,0q4,-3 7,0t7,-1").line(c.TAN, 1.2), edge=1.1)
MUSHROOM = oval(0, 0, 7.5, 6).fill(c.COCOA, path("M-3,-2l6,4M3,-2l-6,4").line(c.CREAM), edge=1.1)
PEA = disc(0, 0, 2).fill(c.GREEN, edge=0.6)
CHERRY = path("M0,-3Q0,-9 5,-11").line() + disc(0, 0, 5).solid(c.RED, gleam("M-2,-2h0.5"), depth=1.5)
STRAWBERRY = path("M0,-10Q10,-3 8,4Q0,9 -8,4Q-10,-3 0,-10Z").solid(c.RED, seeds(c.YELLOW, 6, 6, 6), depth=2)
CREAM = path("M-9,3Q-13,-3 -5,-5Q-2,-7 0,-12Q3,-7 6,-5Q13,-3 9,3Q0,7 -9,3Z").solid(c.WHITE, edge=1.2, depth=2)
BLUEBERRIES = each(
    disc(0, 0, 3.6).fill(c.NAVY, disc(-1, -1, 1).flat(c.SKY), edge=1), (0, -3), (-4, 2), (4, 2)
)
BUTTER = at(0, 0, cube(c.YELLOW, 14), squash=0.75)
