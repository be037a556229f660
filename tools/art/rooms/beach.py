"""The beach: the sea at the top, and a boardwalk from the hall on the right."""

from .. import palette as c
from ..dishes.chinese import CRAB
from ..furniture.decor import MELON
from ..furniture.tables import COCONUT
from ..svg import (
    Shape,
    Svg,
    at,
    both,
    box,
    disc,
    discs,
    each,
    flipped,
    gleam,
    levels,
    oval,
    path,
    scattered,
    shadow,
    star,
    uprights,
)
from . import scenery
from .grid import band, cells, left, on, top

SAND = "#fae6b4"
FROND = path("M0,0Q34,-40 78,6L62,0L60,8L46,-3L42,6L30,-4L24,4Z")
PALM = (
    shadow(10, 0, 44, 10)
    + path("M-12,0Q-12,-70 14,-132L28,-128Q10,-66 12,0Q0,5 -12,0Z").solid(
        c.WOOD, levels(-118, -10, 16, -20, 30).line(c.BROWN, 2), depth=5
    )
    + at(
        21,
        -132,
        both(
            at(0, 0, FROND.solid(c.PINE), turn=28),
            at(0, 0, FROND.solid(c.GREEN), turn=-48, size=0.8),
            at(0, 0, FROND.solid(c.GREEN), turn=-8),
        ),
        each(disc(0, 0, 8).solid(c.BROWN), (-8, 6), (8, 7), (0, 14)),
    )
)
SAILBOAT = path("M2,-8V-70Q36,-40 38,-8ZM-4,-8V-56L-30,-8Z").fill(
    c.WHITE, path("M2,-26H40").line(c.CORAL, 8)
) + path("M-36,-3H42Q34,14 22,14H-20Q-32,12 -36,-3Z").solid(c.RED)
LIGHTHOUSE = (
    oval(0, 4, 60, 13).fill(c.GREEN)
    + path("M-15,0L-10,-56H10L15,0Z").solid(c.WHITE, levels(-44, -10, 26, -20, 20).line(c.RED, 12))
    + box(-8, -70, 16, 14).fill(c.YELLOW)
    + path("M-13,-70L0,-83L13,-70Z").fill(c.RED)
)
WHALE = (
    path("M-44,0C-44,-44 18,-44 26,-12Q36,-10 38,-24L30,-34L42,-31L52,-38Q54,-6 36,0Z").solid(
        c.NAVY, disc(-26, -14, 2.6).flat(c.WHITE), oval(-16, -8, 5, 3).flat(c.PINK)
    )
    + at(-14, -36, both(path("M0,0Q2,-22 14,-14").line(c.WHITE, 4)))
    + path("M-52,1q8,-5 16,0t16,0t16,0t16,0t16,0t16,0").line(c.WHITE, 4)
)
TOWER = path("M-13,0V-40H-7V-34H-3V-40H3V-34H7V-40H13V0Z").solid(c.GOLD)
SANDCASTLE = (
    shadow(0, 0, 52, 9)
    + path("M0,-60V-84").line(width=2)
    + path("M1,-84l18,6l-18,6Z").fill(c.RED)
    + at(0, -22, TOWER)
    + box(-30, -26, 60, 26).solid(c.GOLD, box(-8, -17, 16, 26, 8).flat(c.BROWN))
    + both(at(34, 2, TOWER))
)
BOAT = (
    shadow(0, -4, 86, 16)
    + path("M-80,-48Q-72,0 -40,0H46Q76,-8 84,-56Z").solid(
        c.WHITE, path("M-80,-26Q0,-2 84,-32").line(c.BLUE, 10), depth=6
    )
    + path("M-80,-48Q0,-82 84,-56Q30,-14 -80,-48Z").fill(
        c.WOOD, uprights(-30, 30, 56, -80, -20).tube(c.TAN, 13)
    )
    + path("M-10,-56L-62,-4").tube(c.TAN, 4)
    + at(-66, 0, oval(0, 0, 6, 14).fill(c.RED), turn=45)
)
JUICE_BAR = (
    shadow(0, -2, 96, 14)
    + box(-70, -124, 140, 70).fill(
        c.BROWN, each(MELON, (-40, -88), (0, -88), (40, -88)), path("M-70,-78H70").line(c.WOOD, 4)
    )
    + both(path("M72,-126V-10").tube(c.TAN, 8))
    + box(-76, -52, 152, 52, 3).solid(c.LIME, uprights(-64, 64, 13, -52, 0).line(c.GREEN, 2), depth=5)
    + box(-83, -62, 166, 15, 4).solid(c.SAND)
    + each(COCONUT, (-50, -64), (-24, -64), (48, -64))
    + path(
        "M-50,-166H50L94,-114l-14,4l-8,-6l-12,9l-12,-8l-12,9l-12,-8l-12,9l-12,-8l-12,8l-12,-9l-12,8l-12,-9l-12,8l-12,-9l-8,6L-94,-114Z"
    ).solid(c.GOLD, both(path("M12,-156l4,26M34,-156l14,28M52,-150l20,24").line(c.CRUST, 2)), depth=5)
)
SURFBOARD = path("M-12,0Q-24,-60 0,-98Q24,-60 12,0Z")
SHELL = path("M0,7L-10,-2Q-8,-11 0,-10Q8,-11 10,-2Z").fill(
    c.PINK, path("M0,7L-5,-9M0,7L5,-9").line(c.ROSE, 1), edge=1, ink=c.BROWN
)
DUNE_GRASS = each(
    path("M-3,0Q-4,-18 2,-34Q5,-16 3,0Z").fill(c.LIME, edge=1.2),
    *((0, 0, turn) for turn in (-50, 46, -24, 20, -2)),
)
POST = shadow(0, 0, 12, 4) + box(-7, -38, 14, 38, 4).solid(
    c.WOOD, path("M-8,-26h16M-8,-21h16").line(c.CREAM, 3)
)


def background() -> Svg:
    return _sand() + _sea() + _boardwalk() + _edges() + _props()


def _tide(y: int) -> Shape:
    return path(f"M-20,170V{y}q50,26 110,4t130,2t140,-4t130,2t130,-4t120,0V170Z")


def _sea() -> Svg:
    sky = (
        band(0, 172).flat(c.light(c.SKY, 0.35))
        + band(120, 172).flat(c.ICE)
        + disc(470, 136, 46).flat(c.CREAM, 0.6)
        + disc(470, 136, 33).flat(c.YELLOW)
    )
    clouds = each(scenery.CLOUD, (300, 118), (620, 84), (60, 60)) + each(
        path("M-10,0q5,-7 10,0q5,-7 10,0").line(c.SLATE, 2), (385, 112), (560, 128), (585, 142)
    )
    water = (
        _tide(380).flat(c.dark(SAND, 0.07))
        + _tide(362).flat(c.WHITE)
        + _tide(350).flat("#93e0dc")
        + _tide(304).flat("#5fc8d8")
        + _tide(226).flat("#48aed8")
    )
    ripple = path("M-14,0q7,6 14,0q7,6 14,0").line(c.WHITE, 2.4, 0.7)
    ripples = each(
        ripple, (60, 240), (210, 208), (420, 200), (450, 326), (690, 300), (660, 206), (300, 338), (440, 262)
    )
    buoy = oval(0, 0, 18, 10).tube(c.WHITE, 9) + path("M-4,-10h8M-4,10h8M-18,-1v2M18,-1v2").line(c.RED, 8)
    return (
        sky
        + clouds
        + water
        + ripples
        + at(130, 178, LIGHTHOUSE)
        + at(310, 256, SAILBOAT)
        + at(556, 272, WHALE)
        + at(170, 286, buoy)
    )


def _sand() -> Svg:
    area = (40, 410, 640, 860)
    dunes = scattered(path("M-22,0q11,-7 22,0t22,0").line(c.dark(SAND, 0.08), 2.4), 26, area, 4)
    grains = scattered(discs(1.5, (0, 0), (8, 4), (3, 9)).flat(c.TAN, 0.7), 60, area, 2)
    finds = each(SHELL, (330, 430, 20), (110, 760, -20), (400, 930), (620, 880, 30)) + each(
        star(0, 0, 12).fill(c.CORAL, edge=1, ink=c.BROWN), (480, 424, 15), (350, 1090, -10), (95, 930, 30)
    )
    towel = at(
        350,
        1000,
        box(-28, -48, 56, 96, 4).fill(c.WHITE, levels(-40, 40, 20, -30, 30).line(c.TEAL, 10), edge=1),
        turn=14,
    )
    return band(0, 1280).flat(SAND) + dunes + grains + finds + towel


def _boardwalk() -> Svg:
    planks = (
        at(
            x,
            top(11.5),
            box(-12, -30, 24, 60, 3).solid(c.TAN, discs(1.2, (0, -22), (0, 22)).flat(c.BROWN), edge=1.1),
            turn=x % 5 - 2,
        )
        for x in range(left(6), 740, 28)
    )
    return (
        cells(5.8, 11.1, 8, 1.05).flat(c.SHADOW, 0.12)
        + "".join(planks)
        + at(692, top(11.5), flipped(scenery.doorway(c.RED, scenery.BOWL_EMBLEM)))
    )


def _edges() -> Svg:
    def fence(rows: range) -> Svg:
        rope = "".join(on(12, row, path("M0,-24Q12,10 0,32").tube(c.CREAM, 3, 1)) for row in rows[:-1])
        return rope + "".join(on(12, row, POST) for row in rows)

    def verge(n: int) -> Svg:
        growth = scenery.bush(c.GREEN, c.CORAL) if n % 5 == 0 else DUNE_GRASS
        rock = at(n % 3 * 5 - 12, -6, scenery.rock(c.light(c.TAN, n % 2 * 0.3)), size=1.1 + n % 4 * 0.12)
        return rock + at(n * 7 % 22 - 4, 6, growth, size=0.8)

    west = "".join(on(-0.2, row, verge(row)) for row in range(6, 20))
    south = "".join(on(n, 20.1, verge(n + 1)) for n in range(13))
    return fence(range(6, 11)) + fence(range(12, 20)) + west + south


def _props() -> Svg:
    boards = at(-12, 0, SURFBOARD.solid(c.CORAL, path("M0,0V-98").line(c.WHITE, 6)), turn=-8) + at(
        14, 2, SURFBOARD.solid(c.TEAL, gleam("M-20,-40H20M-20,-54H20", 6)), turn=8, size=0.85
    )
    return (
        on(3.5, 6, SANDCASTLE)
        + at(400, 392, CRAB, size=0.5)
        + on(0.6, 7, PALM)
        + on(11, 6, flipped(PALM))
        + on(11, 16, boards)
        + on(3, 18.4, BOAT)
        + on(9, 19, JUICE_BAR)
        + on(0.3, 17, PALM, size=0.9)
    )
