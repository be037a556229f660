"""Hair. A style sits over the head; `long`, `bun` and `pigtails` go behind it."""

from .. import palette as c
from ..svg import Svg, both, disc, gleam, oval, path, puff

EAR = oval(-25, 8, 4, 5)
SHINE = gleam("M-18,-15Q-14,-21 -7,-22", 2)
CROWN = "M-26,11C-36,-14 -20,-28 0,-28S33,-17 28,3"


def _style(colour: str, fringe: str, skin: str) -> Svg:
    return path(CROWN + fringe + "Z").solid(colour, SHINE, depth=2) + EAR.fill(skin)


def short(colour: str, skin: str = c.FAIR) -> Svg:
    return _style(colour, "Q24,-4 20,-11Q6,-2 -15,-7Q-16,2 -20,8", skin)


def tousled(colour: str, skin: str = c.FAIR) -> Svg:
    tuft = path("M-4,-26Q-6,-35 2,-35Q0,-31 3,-29Q7,-34 12,-31L6,-25Z").fill(colour)
    return tuft + _style(colour, "L22,-8L18,-3L12,-10L5,-3L0,-10L-9,-2L-12,-8L-20,7", skin)


def parted(colour: str, skin: str = c.FAIR) -> Svg:
    return _style(colour, "Q14,-2 7,-15Q-2,-1 -20,3", skin)


def peaked(colour: str, skin: str) -> Svg:
    return _style(colour, "Q25,-14 17,-15Q10,-14 6,-6Q1,-15 -8,-15Q-18,-13 -20,6", skin)


def bob(colour: str) -> Svg:
    fringe = "M-19,21Q-33,22 -31,0C-31,-20 -18,-28 0,-28S32,-18 31,2Q32,16 26,18Q28,4 23,-5Q4,-2 -16,-4"
    return path(fringe + "Q-20,8 -19,21Z").solid(colour, SHINE, depth=2)


def long(colour: str) -> Svg:
    return path("M-28,-6Q-36,20 -33,34Q-22,41 -10,34H18Q33,36 31,22L27,-6Z").solid(colour)


def bun(colour: str, x: float, y: float) -> Svg:
    return disc(x, y, 10).solid(colour, path(f"M{x - 5},{y}q3,-7 10,-4").line(c.light(colour)))


def pigtails(colour: str, ribbon: str) -> Svg:
    tail = path("M25,-12Q40,-14 40,4Q40,16 33,22Q34,10 26,4Z").solid(colour)
    return both(tail, disc(29, -11, 4).fill(ribbon))


def curls(colour: str) -> Svg:
    return puff(0, -8, 27, 20, 11, 8).solid(colour)


def quiff(colour: str) -> Svg:
    spikes = "M-27,10L-36,-4L-29,-7L-36,-22L-24,-21L-25,-38L-12,-29L-5,-45L4,-31L17,-42L19,-27L33,-29L28,-15"
    return path(spikes + "L34,-8L26,-4L18,-12L10,-5L2,-12L-8,-4L-14,-9L-20,6Z").solid(colour, SHINE)
