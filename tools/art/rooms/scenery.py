"""Plants, paving and fittings that several rooms share. What stands is drawn round its foot."""

from .. import palette as c
from ..svg import Svg, at, box, disc, discs, each, gleam, oval, path, puff, ring, shadow, strewn
from .grid import WIDTH


def courses(colour: str, upper: int, lower: int, length: int, depth: int, corner: float = 0) -> Svg:
    """Boards or flagstones across the screen, in staggered rows of slightly uneven colour."""
    tones = (colour, c.light(colour, 0.1), colour, c.dark(colour, 0.03), c.light(colour, 0.05))
    pieces = [box(0, upper, WIDTH, lower - upper).flat(c.dark(colour, 0.14))]
    for row, y in enumerate(range(upper, lower, depth)):
        for n, x in enumerate(range(-(row * length * 2 // 5 % length), WIDTH, length)):
            piece = box(x + 1, y + 1, length - 2, min(depth, lower - y) - 2, corner)
            pieces.append(piece.flat(tones[(row * 3 + n * 2 + row * n) % 5]))
    return "".join(pieces)


def flower(colour: str) -> Svg:
    return discs(3, *ring(5, 3.6, 3.6)).flat(colour) + disc(0, 0, 2).flat(c.GOLD)


def bush(colour: str, bloom: str = "") -> Svg:
    leaves = puff(-5, -32, 14, 9, 7, 8).flat(c.light(colour, 0.18))
    flowers = at(0, -24, strewn(flower(bloom), 5, 24, 17)) if bloom else ""
    return puff(0, -22, 20, 13, 9, 11).solid(colour, leaves, flowers, depth=5)


def rock(colour: str) -> Svg:
    return path("M-26,0Q-28,-20 -12,-30Q4,-38 16,-26Q28,-16 26,0Q0,7 -26,0Z").solid(
        colour, gleam("M-17,-16q3,-8 11,-10"), depth=6
    )


def potted(pot: str) -> Svg:
    leaf = path("M0,0Q-14,-24 0,-46Q14,-24 0,0Z")
    fan = ((-52, c.PINE), (52, c.PINE), (-26, c.GREEN), (26, c.GREEN), (0, c.light(c.GREEN, 0.15)))
    leaves = (
        at(0, -24, leaf.solid(colour, path("M0,0V-36").line(c.LIME, 1.2)), turn=turn) for turn, colour in fan
    )
    return (
        shadow(0, 0, 20, 6)
        + "".join(leaves)
        + path("M-16,-24H16L12,0H-12Z").solid(pot)
        + box(-18, -29, 36, 8, 3).fill(c.light(pot, 0.2))
    )


def doorway(mat: str, emblem: Svg) -> Svg:
    """A mat in a gap in the left wall, with a hint of where it leads."""
    arrow = path("M-12,-8L-21,0L-12,8").line(c.WHITE, 4)
    return (
        box(-40, -23, 84, 46, 10).fill(mat, box(-40, -18, 79, 36, 6).line(c.WHITE, 1.5, 0.6))
        + arrow
        + at(14, 0, emblem)
    )


LANTERN = (
    disc(0, 0, 40).flat(c.YELLOW, 0.18)
    + path("M0,-200V-20").line(width=2)
    + path("M0,22V40").tube(c.GOLD, 4)
    + box(-10, -25, 20, 50, 3).fill(c.GOLD)
    + oval(0, 0, 26, 20).solid(
        c.RED,
        (oval(0, 0, 8, 21) | oval(0, 0, 18, 21)).line(c.GOLD, 1.2),
        gleam("M-19,-4q2,-7 8,-10"),
        depth=4,
    )
)
CLOUD = (box(-50, -12, 100, 24, 12) | disc(-16, -14, 19) | disc(14, -12, 15)).flat(c.WHITE)
TUFT = path("M-6,0l-3,-7M0,0v-10M6,0l3,-7").line(c.dark(c.GREEN, 0.05), 2.2)
BOWL_EMBLEM = path("M-13,-2Q-12,12 0,12T13,-2Z").flat(c.WHITE) + each(
    path("M0,-6q-3,-3 0,-7").line(c.WHITE, 2), (-5, 0), (1, 0), (7, 0)
)
STONE_LAMP = (
    shadow(0, 0, 22, 6)
    + box(-16, -8, 32, 9, 3).solid(c.STEEL)
    + box(-7, -30, 14, 22).solid(c.STEEL)
    + box(-14, -54, 28, 25, 3).solid(c.MIST, box(-7, -49, 14, 14, 2).fill(c.YELLOW, edge=1))
    + disc(0, -73, 4).fill(c.STEEL)
    + path("M0,-70Q10,-58 25,-58Q22,-51 0,-52T-25,-58Q-10,-58 0,-70Z").solid(c.SLATE)
)
