"""Tables, three cells wide. The top reaches into the cell behind, so whoever stands there seems seated."""

from .. import palette as c
from ..svg import (
    Svg,
    at,
    both,
    box,
    disc,
    discs,
    each,
    gleam,
    levels,
    oval,
    path,
    puff,
    ring,
    shadow,
    star,
    sticker,
    strewn,
    uprights,
)

TOP = oval(0, -51, 50, 25)


def setting(seat: Svg, table: Svg, *things: Svg) -> Svg:
    floor = shadow(0, -14, 52, 13) + both(shadow(66, -14, 19, 7))
    return floor + sticker(both(at(66, -14, seat)), table, at(0, -51, *things))


def stool(wood: str, seat: str) -> Svg:
    legs = both(path("M8,-16L10,0").tube(wood, 4))
    return (
        legs
        + oval(0, -18, 15, 9).fill(c.dark(seat))
        + oval(0, -22, 15, 8).fill(seat, gleam("M-9,-23q3,-3 8,-3"))
    )


def chair(wood: str, cushion: str) -> Svg:
    back = box(7, -54, 9, 40, 4.5).solid(wood, box(4, -49, 7, 26, 3).flat(cushion))
    return stool(wood, cushion) + back


def drum(colour: str, studs: str) -> Svg:
    marks = discs(1.3, (-9, -16), (-3, -14), (3, -14), (9, -16)).flat(studs)
    return path("M-12,-24Q-20,-10 -11,0Q0,5 11,0Q20,-10 12,-24Z").solid(colour, marks) + oval(
        0, -24, 12, 6
    ).fill(c.light(colour))


def slab(colour: str, base: Svg, *marks: Svg) -> Svg:
    return base + at(0, 8, TOP.fill(c.dark(colour))) + TOP.fill(colour, *marks)


def clothed(colour: str, skirt: Svg, *marks: Svg) -> Svg:
    hem = path(
        "M-50,-51L-52,-24Q-44,-12 -32,-15Q-22,-6 -11,-10Q0,-4 11,-10Q22,-6 32,-15Q44,-12 52,-24L50,-51Z"
    )
    folds = both(path("M11,-10V-22M32,-15L31,-27").line(c.SHADOW, 1.5, 0.3))
    return hem.solid(c.dark(colour, 0.08), skirt, folds, depth=4) + TOP.fill(colour, *marks, edge=1.1)


def checks(colour: str) -> Svg:
    return uprights(-54, 54, 18, -80, 0).line(colour, 9, 0.5) + levels(-72, 0, 14, -60, 60).line(
        colour, 7, 0.5
    )


LEGS = both(path("M30,-36L34,-12").tube(c.WOOD, 8))
GRAIN = levels(-64, -38, 13, -50, 50).line(c.WOOD)
PLATE = oval(0, -8, 15, 8).fill(c.WHITE, oval(0, -8, 9.5, 4.6).line(c.SKY), edge=1.2)
CUP = path("M-5,-5Q-5,5 0,5T5,-5Z").fill(c.WHITE, edge=1.2) + oval(0, -5, 5, 2.4).fill(c.LIME, edge=1.2)
STICKS = path("M-2,-10L-5,-22M1,-10L1,-24M3,-10L6,-21").tube(c.RED, 1.4, 0.9) + box(-6, -12, 12, 15, 2).solid(
    c.GREEN, depth=2
)
POSY = (
    path("M0,-10V-20M0,-10L-6,-18").line(c.PINE, 2)
    + each(
        discs(2.8, *ring(5, 3.4, 3.4)).fill(c.YELLOW, disc(0, 0, 2).flat(c.ORANGE), edge=1),
        (2, -25),
        (-8, -19),
    )
    + ((oval(0, -2, 6.5, 6) | box(-3, -13, 6, 8)).solid(c.SKY, depth=2))
)
TEAPOT = (
    path("M7,-3l7,-8").tube(c.WHITE, 3)
    + disc(-10, -6, 4).tube(c.GOLD, 1.6, 1)
    + (oval(0, -5, 10, 8.5) | disc(0, -15, 2.4)).solid(
        c.WHITE, path("M-10,-6q10,4 20,0").line(c.BLUE, 3), depth=2
    )
)
CANDLE = (
    oval(0, 2, 8, 3.5).fill(c.GOLD)
    + box(-3, -16, 6, 18, 1).solid(c.WHITE, depth=2)
    + path("M0,-29Q8,-18 0,-17Q-7,-18 0,-29Z").fill(c.GOLD, edge=1)
)
COCONUT = path("M2,-10L7,-24H13").tube(c.ROSE, 2, 1) + disc(0, -4, 9.5).solid(
    c.GREEN, oval(0, -11, 7, 3.5).fill(c.WHITE, edge=1)
)
BARREL = path("M-25,-40Q-31,-24 -24,-10Q0,-2 24,-10Q31,-24 25,-40Z").solid(
    c.WOOD, uprights(-16, 16, 11, -40, 0).line(c.BROWN), path("M-30,-18Q0,-8 30,-18").line(c.SLATE, 4)
)
PLINTH = path("M-16,-40L-22,-10Q0,-2 22,-10L16,-40Z").solid(c.STEEL) + puff(-20, -9, 6, 2, 5, 4).fill(
    c.GREEN, edge=1.2
)
GOLD_HEM = path("M-54,-29Q0,6 54,-29").line(c.GOLD, 4)

TABLES = {
    "pine_table": setting(
        stool(c.WOOD, c.TAN),
        slab(c.light(c.TAN, 0.25), LEGS, GRAIN),
        PLATE,
        at(30, 4, STICKS),
        at(-26, 6, CUP),
    ),
    "gingham_table": setting(
        chair(c.BROWN, c.TEAL),
        clothed(c.WHITE, checks(c.TEAL), checks(c.TEAL)),
        PLATE,
        at(31, 5, POSY),
        at(-26, 6, CUP),
    ),
    "banquet_table": setting(
        chair(c.GOLD, c.WINE),
        clothed(c.RED, GOLD_HEM, oval(0, -51, 44, 20.5).line(c.GOLD, 2), oval(0, -50, 30, 13).flat(c.GOLD)),
        PLATE,
        at(30, 6, TEAPOT),
        each(CUP, (-30, 1), (-19, 11)),
    ),
    "driftwood_table": setting(
        drum(c.SKY, c.WHITE),
        slab(c.WHITE, BARREL, levels(-70, -30, 13, -50, 50).line(c.SKY, 6.5)),
        PLATE,
        at(30, 4, COCONUT),
        star(-27, 5, 8).fill(c.CORAL, edge=1.2),
    ),
    "velvet_table": setting(
        chair(c.GOLD, c.RED),
        clothed(
            c.CREAM, box(-60, -60, 120, 60).flat(c.WINE) + GOLD_HEM, oval(0, -51, 44, 20.5).line(c.GOLD, 2)
        ),
        PLATE,
        at(31, 4, CANDLE),
        at(-27, 6, CUP),
    ),
    "stone_table": setting(
        drum(c.STEEL, c.SLATE),
        slab(
            c.MIST,
            PLINTH,
            oval(0, -51, 42, 19).line(c.STEEL, 2),
            at(0, -48, strewn(oval(0, 0, 3, 1.8).flat(c.PINK), 6, 42, 18)),
        ),
        PLATE,
        at(29, 6, TEAPOT),
        at(-27, 6, CUP),
    ),
}
