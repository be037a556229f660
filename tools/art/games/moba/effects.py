"""Missiles, which fly to the right, and bursts, which fill their square."""

from collections.abc import Iterator

from ... import palette as c
from ...picture import Picture
from ...svg import Svg, at, disc, discs, each, oval, path, puff, ring, star
from .. import badge

ARROW = (
    path("M-18,0H14").tube(c.WOOD, 2, 1)
    + path("M12,-5L23,0L12,5Z").fill(c.MIST, edge=1)
    + path("M-23,-5H-16L-12,0L-16,5H-23L-20,0Z").fill(c.WHITE, edge=1)
)
TAIL = path("M12,-13Q-14,-16 -34,-8Q-22,-5 -38,1Q-22,4 -32,10Q-12,15 12,13Z").flat(c.ORANGE, 0.85)
FIREBALL = TAIL + disc(12, 0, 14).fill(c.ORANGE, disc(14, 0, 9).flat(c.YELLOW), ink=c.RED)
METEOR = TAIL + puff(12, 0, 9, 9, 7, 5).solid(c.COCOA, discs(2.5, (9, -4), (16, 4)).flat(c.ORANGE))
DART = path("M-14,0L-2,-5L18,0L-2,5Z").solid(c.LIME, edge=1, depth=2) + path("M-20,-5L-12,0L-20,5").tube(
    c.PURPLE, 2, 1
)
MISSILES = {
    "arrow": ARROW,
    "fire_arrow": at(6, 0, TAIL, size=0.9, squash=0.7) + at(0, 0, ARROW, size=1.5),
    "volley": each(ARROW, (-12, -18), (16, -8), (-20, 2), (8, 10), (-10, 20), size=1.2),
    "icicle": path("M-26,0L-8,-9L28,0L-8,9Z").fill(c.ICE, path("M-26,0H28L-8,9Z").flat(c.SKY), ink=c.BLUE),
    "fireball": FIREBALL,
    "meteor": at(0, 0, METEOR, size=1.55),
    "dart": DART,
}


def around(part: Svg, count: int, radius: float, size: float = 1) -> Svg:
    """Copies on a circle, each pointing outwards."""
    places = [(x, y, 360 * index / count) for index, (x, y) in enumerate(ring(count, radius, radius))]
    return each(part, *places, size=size)


def wave(colour: str, opacity: float = 0.25) -> Svg:
    return disc(0, 0, 88).flat(colour, opacity) + disc(0, 0, 88).line(c.light(colour, 0.5), 6, 0.9)


SHARD = path("M0,-20L8,0L0,12L-8,0Z").fill(c.ICE, edge=1, ink=c.BLUE)
LEAF = path("M0,-12Q10,0 0,12Q-10,0 0,-12Z").fill(c.LIME, edge=0.8, ink=c.PINE)
CROSS = path("M-7,0H7M0,-7V7").line(c.WHITE, 5)
SLASH = path("M-52,6Q0,-26 56,14Q4,-8 -52,6Z").fill(c.WHITE, edge=1, ink=c.LILAC)
BURSTS = {
    "flames": puff(0, 0, 64, 64, 11, 26).flat(c.RED, 0.7)
    + puff(0, 0, 48, 48, 9, 22).flat(c.ORANGE, 0.9)
    + star(0, 0, 48, 8, 0.6).flat(c.YELLOW),
    "embers": around(badge.FLAME, 7, 74, 0.6),
    "frost": wave(c.SKY, 0.35) + around(SHARD, 12, 72) + at(0, 0, around(SHARD, 6, 38), turn=30),
    "leaves": wave(c.GREEN) + around(LEAF, 10, 72) + around(CROSS, 5, 40),
    "shock": wave(c.GOLD) + around(path("M0,14l-5,-10l7,-8l-3,-12").line(c.CREAM, 4), 9, 62),
    "hit": star(0, 0, 90, 9, 0.45).flat(c.GOLD, 0.6) + star(0, 0, 58, 9, 0.45).flat(c.WHITE, 0.9),
    "magic": puff(0, 0, 50, 50, 8, 28).flat(c.PURPLE, 0.55)
    + around(star(0, 0, 14, 4, 0.35).flat(c.WHITE), 6, 62),
    "fumes": around(oval(0, 0, 20, 20).flat(c.LIME, 0.8), 5, 44)
    + around(disc(0, 0, 9).flat(c.PURPLE), 4, 20),
    "whirl": disc(0, 0, 88).flat(c.LILAC, 0.2) + around(SLASH, 3, 74),
}


def pictures() -> Iterator[Picture]:
    yield from (Picture(f"effects/{name}", 128, 64, at(64, 32, it)) for name, it in MISSILES.items())
    yield from (Picture(f"effects/{name}", 192, 192, at(96, 96, it)) for name, it in BURSTS.items())
