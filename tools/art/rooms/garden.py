"""The garden: a moon gate from the hall, a cherry tree, bamboo, and a koi pond with a bridge."""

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
    scattered,
    shadow,
    strewn,
    uprights,
)
from . import scenery
from .grid import band, cells, left, mirrored, on, top

GRASS = "#b4dc82"
POND = path(
    "M130,880C170,820 300,846 360,842S560,816 596,890C626,960 610,1060 540,1086S400,1094 360,1096S170,1116 128,1050C104,1000 108,920 130,880Z"
)
BLOSSOM = puff(0, 0, 44, 26, 10, 19).solid(
    c.PINK,
    puff(-10, -12, 26, 12, 8, 13).flat(c.light(c.PINK)),
    strewn(scenery.flower(c.WHITE), 8, 54, 36),
    depth=8,
)
CHERRY_TREE = (
    shadow(0, -4, 86, 20)
    + path(
        "M-22,0Q-6,-30 -14,-66L-50,-104L-38,-112L-2,-82L30,-118L42,-108L12,-62Q8,-26 24,0Q0,8 -22,0Z"
    ).solid(c.BROWN, depth=6)
    + each(BLOSSOM, (0, -170), (-58, -126), (60, -128))
)
BAMBOO_LEAVES = each(
    path("M0,0Q12,-9 28,0Q12,6 0,0Z").fill(c.GREEN, edge=1.1), (0, 0, -40), (0, 0, 5), (0, 8, 200)
)
CANE = box(-4.5, -120, 9, 120, 4).solid(c.LIME, levels(-100, -10, 26, -5, 5).line(c.PINE, 2), edge=1.2) + at(
    0, -98, BAMBOO_LEAVES
)
BAMBOO = each(CANE, (-16, -6, -4), (14, -10, 4), (0, 0, 0))
KOI = path("M-16,0L-30,-9Q-26,0 -30,9ZM2,-6l-7,-8l-3,8M2,6l-7,8l-3,-8").flat(c.light(c.CORAL)) + path(
    "M-20,0Q4,-15 18,-3Q20,0 18,3Q4,15 -20,0Z"
).fill(
    c.WHITE,
    (disc(9, -2, 6) | disc(-6, 3, 6)).flat(c.ORANGE),
    discs(1.1, (14, -3), (14, 3)).flat(c.INK),
    edge=1,
    ink=c.TEAL,
)
LILY_PAD = path("M0,0L18,-6A20,13 0 1 0 19,4Z").fill(c.GREEN, edge=1.2, ink=c.PINE)
LOTUS = each(
    path("M0,0Q-9,-10 0,-21Q9,-10 0,0Z").fill(c.PINK, edge=1.1),
    (0, 0, -64),
    (0, 0, 64),
    (0, 0, -32),
    (0, 0, 32),
    (0, 0),
)
DUCKLING = (
    oval(0, 8, 20, 5).line(c.WHITE, 2)
    + path("M14,-12l8,3l-8,3Z").fill(c.ORANGE, edge=1)
    + (path("M-16,-6Q0,0 12,-4Q16,10 0,10T-16,-6Z") | disc(8, -10, 8)).solid(
        c.YELLOW, disc(10, -12, 1.4).flat(c.INK)
    )
)
BUTTERFLY = both((oval(5, -3, 5, 5) | oval(4, 4, 3.5, 3.5)).fill(c.YELLOW, edge=1)) + path("M0,-6V6").line(
    width=2
)


def background() -> Svg:
    return _lawn() + _wall() + _pond() + _bridge() + _planting()


def _lawn() -> Svg:
    area = (50, 240, 620, 960)
    patches = scattered((oval(0, 0, 64, 24) | oval(34, 18, 44, 18)).flat(c.light(GRASS, 0.16)), 16, area, 8)
    daisies = scattered(scenery.flower(c.WHITE), 22, area, 3) + scattered(
        oval(0, 0, 4, 2.4).flat(c.PINK), 36, (60, 290, 260, 150), 6
    )
    trail = (
        (10, 3),
        (10.1, 3.9),
        (9.2, 4.2),
        (8.2, 4.2),
        (7.2, 4.4),
        (6.3, 4.9),
        *((6 + row % 2 * 0.16 - 0.1, row * 0.9 + 0.4) for row in range(6, 15)),
    )
    stone = oval(0, 3, 23, 15).flat(c.dark(GRASS)) + oval(0, 0, 23, 15).fill(
        "#efe6d4", edge=1, ink=c.dark(c.TAN)
    )
    stones = each(stone, *((left(x + 0.5), top(y + 0.5), x * 37 % 20 - 10) for x, y in trail))
    return band(0, 1280).flat(GRASS) + patches + scattered(scenery.TUFT, 56, area, 1) + daisies + stones


def _wall() -> Svg:
    foot, gate = top(3), left(10.5)
    tiles = uprights(6, 720, 18, 56, 98).tube(c.SLATE, 11, 1.2) + discs(
        6, *((x, 100) for x in range(6, 720, 18))
    ).fill(c.STEEL, edge=1.2)
    roof = (
        band(0, 56).flat(c.ICE)
        + band(100, 118).flat(c.SHADOW, 0.14)
        + band(54, 100).fill(c.dark(c.SLATE))
        + tiles
        + band(46, 58).fill(c.SLATE)
    )
    window = puff(0, 0, 14, 14, 4, 17).fill(
        c.PINE,
        at(0, 0, (uprights(-36, 36, 12, -40, 40) | levels(-36, 36, 12, -40, 40)).line(c.CREAM, 2.5), turn=45),
        edge=4,
        ink=c.SLATE,
    )
    beyond = scenery.courses("#e6d9c6", 110, 240, 40, 22, 4) + at(
        gate, 186, scenery.doorway(c.RED, at(0, 0, scenery.BOWL_EMBLEM, turn=-90)), turn=90
    )
    moon_gate = band(0, foot + 2).clip(
        disc(gate, 176, 54).fill(c.CREAM, beyond), disc(gate, 176, 56).tube(c.STEEL, 9)
    )
    plaster = band(foot, foot + 12).flat(c.SHADOW, 0.14) + band(90, foot).fill(
        c.WHITE, band(foot - 24, foot).fill(c.STEEL, uprights(0, 720, 48, foot - 24, foot).line(c.SLATE))
    )
    return (
        plaster
        + each(window, (320, 158), (420, 158))
        + moon_gate
        + each(scenery.LANTERN, (492, 146), (672, 146), size=0.62)
        + roof
    )


def _pond() -> Svg:
    life = each(KOI, (230, 960, -30), (270, 1030, 200), (470, 1020, 30), (520, 930, 150)) + each(
        LILY_PAD, (170, 930), (200, 1050), (560, 1000), (440, 900), (530, 1050)
    )
    water = (
        POND.line(c.dark(GRASS), 30)
        + POND.tube(c.MIST, 18)
        + POND.fill(
            "#74cfd6", at(0, 14, POND.line("#5bb8cc", 26)), oval(360, 980, 170, 70).flat(c.ICE, 0.25), life
        )
    )
    rocks = each(scenery.rock(c.STEEL), (136, 890), (584, 884), (140, 1076), (574, 1084), size=0.8)
    return (
        water
        + each(LOTUS, (170, 930), (560, 1000), (202, 1050))
        + at(262, 904, DUCKLING)
        + at(226, 896, DUCKLING, size=0.65)
        + rocks
    )


def _bridge() -> Svg:
    deck = cells(5.85, 13.8, 1.3, 5.3, 4)
    post = box(-5, -24, 10, 26, 2).solid(c.RED) + disc(0, -27, 6).fill(c.GOLD, gleam("M-2,-29h1"))
    rail = path(f"M322,{top(13.9) - 14}Q306,{top(16.3)} 322,{top(19) - 14}").tube(c.RED, 6)
    posts = each(post, (322, top(14)), (316, top(15.3)), (314, top(16.5)), (316, top(17.8)), (322, top(19.1)))
    return (
        at(10, 4, deck.flat(c.SHADOW, 0.18))
        + deck.fill(c.TAN, levels(top(14), top(19), 16, 300, 420).line(c.WOOD, 2))
        + mirrored(rail, posts)
    )


def _planting() -> Svg:
    blooms = (c.PINK, "", c.WHITE, "", c.LILAC)
    sides = (
        on(
            -0.1,
            row,
            BAMBOO if row % 6 == 1 else "",
            scenery.bush(c.GREEN if row % 2 else c.PINE, blooms[row % 5]),
        )
        for row in range(3, 20)
    )
    hedge = (on(n, 20, scenery.bush(c.PINE if n % 2 else c.GREEN, blooms[n % 5])) for n in range(13))
    tulip = path("M0,0V-14").line(c.PINE, 2.4) + discs(4, *ring(5, 4.5, 4.5, 0, -18)).fill(
        c.CORAL, disc(0, -18, 3).flat(c.YELLOW), edge=1
    )
    bed = cells(5, 3.15, 4, 0.7, 16).fill(c.BROWN, edge=3, ink=c.MIST) + each(
        tulip, *((x, 262 - x % 2 * 9) for x in range(296, 490, 21))
    )
    lamps = on(4, 13, scenery.STONE_LAMP) + on(8, 13, scenery.STONE_LAMP)
    return (
        bed
        + mirrored(*sides)
        + on(2, 4, CHERRY_TREE)
        + lamps
        + "".join(hedge)
        + each(BUTTERFLY, (600, 480, 20), (120, 770, -20))
    )
