"""What is worn on the torso, round the neck and on the back."""

from .. import palette as c
from ..svg import Svg, at, both, box, disc, discs, levels, oval, path


def buttons(colour: str) -> Svg:
    return discs(1.6, (4, 8), (4, 14), (4, 20)).flat(colour)


def belt(colour: str, buckle: str = c.GOLD) -> Svg:
    return path("M-20,19Q0,23 20,19").line(colour, 5) + box(1, 18, 6, 5.5, 1).fill(buckle, edge=0.8)


def stripes(colour: str, width: float = 3) -> Svg:
    return levels(6, 30, round(width * 2.2), -20, 20).line(colour, width)


def overalls(colour: str) -> Svg:
    bib = path("M-20,19H-6V10H11V19H20V32H-20Z").fill(colour, edge=1)
    return path("M-5,10L-7,-2M10,10V-2").line(colour, 3) + bib + discs(1.4, (-3, 13), (8, 13)).flat(c.GOLD)


def shirt_front(colour: str) -> Svg:
    return path("M-5,-2H11L8,32H-1Z").fill(colour, edge=1)


def crossed(trim: str, sash: str) -> Svg:
    return path("M-7,-1L4,10M12,-1L-3,17").tube(trim, 3, 0.8) + path("M-20,18Q0,21 20,18").tube(sash, 4, 0.8)


def apron(colour: str) -> Svg:
    return path("M-4,8H11V17L15,29Q3,33 -9,29L-4,17Z").fill(colour, edge=1)


def belly(colour: str) -> Svg:
    return oval(4, 17, 10, 12).flat(colour)


def bow(colour: str) -> Svg:
    return at(3, 5, both(path("M0,0L7,-3.5V3.5Z").fill(colour, edge=1)), disc(0, 0, 1.6).fill(colour, edge=1))


def kerchief(colour: str) -> Svg:
    return path("M-11,0H14L4,12Z").fill(colour, edge=1.2)


def scarf(colour: str) -> Svg:
    return path("M-5,4L-7,16").tube(colour, 5.5) + path("M-12,1Q1,7 13,1").tube(colour, 6)


def ruff(colour: str) -> Svg:
    return discs(4, (-11, 2), (-4, 4), (3, 5), (10, 3)).fill(colour, edge=1.2)


def cape(colour: str) -> Svg:
    return path("M-12,-2Q-26,12 -30,33Q-4,38 22,32L12,-2Z").solid(colour)


def tail(colour: str) -> Svg:
    return path("M-12,23Q-30,26 -28,13Q-27,8 -32,6").tube(colour, 5)


def spiked_tail(colour: str, spikes: str) -> Svg:
    ridge = path("M-16,14L-21,9L-23,18L-29,13L-30,22Z").fill(spikes)
    return ridge + path("M-12,12Q-22,22 -37,17Q-30,33 -10,28Z").solid(colour)


def wings(colour: str) -> Svg:
    pair = path("M-8,8Q-24,-14 -39,-6Q-40,8 -22,12Q-36,18 -30,26Q-18,28 -8,12Z")
    return pair.fill(colour, path("M-12,9L-32,-2M-12,12L-27,22").line(c.WHITE))
