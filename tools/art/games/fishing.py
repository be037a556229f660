"""An arena under the sea: the players' fish, and what they eat or avoid."""

from collections.abc import Iterator

from .. import palette as c
from ..picture import Picture
from ..svg import (
    Svg,
    at,
    both,
    box,
    disc,
    discs,
    each,
    oval,
    path,
    puff,
    ring,
    scattered,
    star,
    sticker,
    uprights,
)
from . import badge


def eye(x: float, y: float) -> Svg:
    return disc(x, y, 3).flat(c.INK) + disc(x + 1, y - 1, 1.1).flat(c.WHITE)


FACE = eye(-7, 0) + eye(7, 0) + path("M-3,5q3,3 6,0").line()
SKINS = {
    "clownfish": (c.ORANGE, 21, uprights(-16, 6, 22, -30, 30).tube(c.WHITE, 7, 1)),
    "blue_tang": (c.BLUE, 23, path("M-28,-4Q-8,-20 12,-12Q-4,2 -28,-4Z").flat(c.NAVY)),
    "puffer": (c.YELLOW, 26, discs(2.4, *ring(7, 15, 14, -6, -6)).flat(c.WOOD)),
    "koi": (c.WHITE, 17, discs(11, (-14, -8), (10, -15)).flat(c.RED)),
    "shark": (c.SLATE, 18, oval(8, 18, 30, 12).flat(c.WHITE) + uprights(-2, 6, 4, -6, 2).line(width=1.2)),
    "angelfish": (c.PINK, 25, uprights(-20, 8, 9, -30, 30).line(c.PURPLE, 3.5)),
}
CREATURES = {
    "shrimp": path("M16,-8Q26,-22 6,-24M16,-8Q30,-14 26,-24").line()
    + path("M-8,14l10,-4v12Z").fill(c.RED)
    + path("M12,-4C-18,-20 -26,12 -8,15").tube(c.CORAL, 12)
    + path("M-4,-14v11M-19,-6l9,6M-20,10l10,-3").line(c.WHITE)
    + eye(12, -5),
    "crab": both(
        path("M12,10l11,4M10,14l9,7M12,0l7,-8").tube(c.RED, 3),
        path("M19,-6C8,-10 13,-22 16,-22L19,-15L23,-21C30,-14 26,-6 19,-6Z").fill(c.RED),
    )
    + oval(0, 7, 18, 12).solid(c.RED)
    + at(0, 4, FACE),
    "jellyfish": each(path("M0,0q-5,6 0,11t0,10").tube(c.PINK, 3), (-12, 3), (-4, 4), (4, 4), (12, 3))
    + path("M-21,4C-24,-32 24,-32 21,4Q0,10 -21,4Z").solid(c.LILAC)
    + at(0, -7, FACE),
    "starfish": star(0, 2, 27, 5, 0.55).solid(c.GOLD) + at(0, 1, FACE),
    "turtle": each(oval(0, 0, 9, 5).fill(c.LIME), (-16, 12, -40), (6, 13, 40))
    + disc(19, 0, 9).solid(c.LIME)
    + eye(21, -1)
    + path("M-26,7C-24,-24 14,-24 14,7Z").solid(
        c.PINE, path("M-26,2H14M-14,2L-11,-8H0L3,2M-11,-8l-4,-8M0,-8l4,-8").line(c.LIME)
    ),
    "dolphin": path("M-6,-12L-10,-23L6,-15Z").fill(c.SKY)
    + path("M-20,8C-14,-22 18,-20 21,-3L28,1Q26,7 14,6Q-6,4 -15,13L-12,22L-20,16L-28,17Z").solid(
        c.SKY, oval(8, 9, 20, 7).flat(c.WHITE)
    )
    + eye(13, -5),
    "snake": path("M22,-10h6").line(c.RED, 2)
    + path("M-24,8Q-16,-10 -8,8T8,8T14,-10").tube(c.YELLOW, 8)
    + path("M-17,-5v8M-1,13v8M6,4l7,3").line(c.BLACK, 3)
    + oval(15, -12, 9, 7).solid(c.YELLOW)
    + eye(17, -13),
    "urchin": star(0, 0, 28, 14, 0.55).solid(c.PURPLE) + disc(0, 0, 14).flat(c.LILAC) + at(0, -1, FACE),
}
WEED = path("M0,0q-14,-20 0,-40t0,-40M16,0q12,-14 0,-28t0,-28").tube(c.GREEN, 8)
CORAL = path("M0,0V-52M0,-16Q-22,-18 -22,-42M0,-24Q20,-26 20,-46").tube(c.ROSE, 11)


def fish(colour: str, depth: int, marks: Svg, flick: int) -> Svg:
    tail = at(-24, 0, path("M4,0L-18,-16Q-11,0 -18,16Z").solid(c.dark(colour, 0.1)), turn=flick)
    dorsal = path(f"M-16,{6 - depth}L-12,{-9 - depth}Q4,{-8 - depth} 12,{4 - depth}Z").fill(
        c.dark(colour, 0.1)
    )
    fin = at(0, 6, path("M0,0Q-14,-4 -13,7Q-4,9 0,0Z").fill(c.light(colour), edge=1.2), turn=-flick)
    face = disc(18, -4, 5.5).fill(c.WHITE, edge=1) + eye(19, -4) + path("M20,7q4,2 7,-1").line()
    return tail + dorsal + oval(0, 0, 30, depth).solid(colour, marks) + fin + face


def reef() -> Svg:
    water = "".join(box(0, y, 1280, 720).flat(c.mix(c.SKY, c.BLUE, y / 640)) for y in range(0, 720, 120))
    rays = each(path("M0,0h70L-60,640h-150Z").flat(c.WHITE, 0.08), (300, 0), (700, 0), (1100, 0))
    bubbles = scattered(disc(0, 0, 7).line(c.ICE, 2, 0.6), 36, (0, 20, 1280, 560), 1)
    bed = box(-10, 640, 1300, 90).fill(
        c.SAND, scattered(disc(0, 0, 2).flat(c.TAN), 80, (0, 650, 1280, 70), 2)
    )
    rocks = each(puff(0, 0, 56, 36, 8, 24).solid(c.SLATE, depth=8), (320, 620), (960, 620))
    return (
        water
        + rays
        + bubbles
        + bed
        + each(WEED, (90, 660), (440, 670), (820, 660), (1190, 670))
        + rocks
        + each(CORAL, (190, 676), (640, 672), (1100, 680))
    )


def pictures() -> Iterator[Picture]:
    for name, skin in SKINS.items():
        for frame, flick in ((1, -14), (2, 14)):
            yield Picture(f"swimmers/{name}/swim{frame}", 96, 80, at(54, 44, sticker(fish(*skin, flick))))
    minnow = at(5, 2, fish(c.MINT, 18, "", 0), size=0.7)
    for name, creature in (CREATURES | {"fish": minnow}).items():
        yield Picture(f"spawns/{name}", 64, 64, at(32, 32, sticker(creature)))
    yield badge.badge("spawns/speed", c.ORANGE, badge.BOLT)
    yield badge.badge("spawns/shield", c.BLUE, badge.SHIELD)
    yield Picture("arena/reef", 1280, 720, reef())
