"""Square icons for power-ups, items and skills."""

from .. import palette as c
from ..picture import Picture
from ..svg import Svg, at, both, box, disc, gleam, path, star, sticker

SHIELD = path("M0,-17Q8,-12 15,-13Q17,10 0,18Q-17,10 -15,-13Q-8,-12 0,-17Z").solid(
    c.MIST, star(0, 0, 8).flat(c.BLUE)
)
BOLT = path("M5,-19L-12,3H-2L-6,19L12,-5H2Z").solid(c.YELLOW, depth=2)
HEART = path("M0,15C-28,-2 -12,-23 0,-9C12,-23 28,-2 0,15Z").solid(c.RED, gleam("M-11,-4q0,-5 5,-5"))
FLAME = path("M2,-19Q4,-8 11,-3C20,20 -20,22 -12,-2Q-8,2 -6,0Q-8,-12 2,-19Z").solid(
    c.ORANGE, path("M0,0Q12,15 0,15T0,0Z").flat(c.YELLOW)
)
SNOWFLAKE = (path("M0,-16V16") | path("M-14,-8L14,8M14,-8L-14,8M-4,-15l4,4l4,-4M-4,15l4,-4l4,4")).tube(
    c.WHITE, 2.6
)
BOMB = (
    path("M5,-8Q8,-16 14,-14").tube(c.SAND, 2)
    + disc(-2, 4, 13).solid(c.BLACK, gleam("M-10,2q1,-6 6,-7"))
    + star(15, -14, 6).fill(c.YELLOW, edge=1)
)
CLOCK = both(disc(10, -12, 5).fill(c.GOLD)) + disc(0, 2, 15).solid(
    c.WHITE, path("M0,-7V2L7,6").line(width=2.4)
)
STAR = star(0, 1, 19).solid(c.GOLD)


def badge(sprite: str, colour: str, emblem: Svg) -> Picture:
    tile = box(-28, -28, 56, 56, 13).solid(colour, disc(0, 0, 22).flat(c.WHITE, 0.25), depth=4)
    return Picture(sprite, 64, 64, at(32, 32, sticker(tile), emblem))
