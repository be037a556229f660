"""The dining hall: the kitchen at the back, a door on each side, and the porch where people queue."""

from .. import palette as c
from ..dishes import MENU
from ..people import faces, hats, outfits, props
from ..people.animals import CAST
from ..people.figure import Look, figure
from ..svg import Svg, at, both, box, disc, discs, each, levels, oval, path, ring, shadow, star, uprights
from . import scenery
from .grid import band, cells, left, mirrored, on, top

PLASTER = "#fbe8c6"
FLOOR = "#edc592"
CARPET = "#d9614c"
COOK = Look(
    top=c.WHITE,
    skin=c.TAN,
    collar=outfits.kerchief(c.TEAL),
    markings=oval(6, 14, 11, 8).flat(c.CREAM),
    face=faces.BLUSH + faces.SHUT + faces.MUZZLE,
    hair=both(oval(27, 0, 7, 15).solid(c.BROWN)),
    hat=hats.TOQUE,
    prop=props.PAN,
)
JAR = (oval(0, -14, 15, 14) | box(-7, -32, 14, 8)).solid(
    c.BROWN, path("M0,-22l8,8l-8,8l-8,-8Z").flat(c.RED)
) + box(-9, -36, 18, 7, 3).fill(c.RED)
SUN = star(0, 0, 14, 8, 0.65).flat(c.YELLOW) + disc(0, 0, 7).flat(c.ORANGE)
MENU_BOARD = (
    shadow(0, 0, 26, 6)
    + both(path("M16,-60L22,0").tube(c.WOOD, 4))
    + box(-23, -66, 46, 54, 4).fill(c.WOOD)
    + box(-18, -61, 36, 44, 2).fill(
        c.dark(c.PINE, 0.3),
        at(0, -45, scenery.BOWL_EMBLEM, size=0.85),
        path("M-11,-28H11M-11,-22H4").line(c.YELLOW, 2),
        edge=1,
    )
)


def background() -> Svg:
    return (
        _floor()
        + _porch()
        + _back_wall()
        + _kitchen()
        + _side_walls()
        + _front_wall()
        + on(11, 17, MENU_BOARD)
    )


def _floor() -> Svg:
    lozenge = path("M0,-26L26,0L0,26L-26,0Z").line(c.GOLD, 2, 0.7) + discs(5, *ring(4, 7, 7)).flat(
        c.GOLD, 0.7
    )
    pattern = each(lozenge, *((360, top(row)) for row in (7, 9, 11, 13, 15)))
    carpet = cells(5.3, 5.5, 2.4, 11.5, 8).fill(
        CARPET, cells(5.48, 5.68, 2.04, 12, 4).line(c.GOLD, 3), pattern, ink=c.WINE
    )
    mat = (
        oval(0, 0, 94, 48).flat(c.CREAM, 0.55)
        + oval(0, 0, 88, 42).line(c.TAN, 2)
        + oval(0, 0, 80, 36).line(c.TAN, 1, 0.6)
    )
    mats = each(mat, *((left(3.5), top(row + 0.5)) for row in (7, 10, 13)))
    return (
        scenery.courses(FLOOR, top(4), top(17), 190, 28)
        + mirrored(mats)
        + carpet
        + band(top(4), top(4) + 16).flat(c.SHADOW, 0.14)
    )


def _back_wall() -> Svg:
    view = (
        at(-14, -8, scenery.CLOUD, size=0.4)
        + oval(20, 52, 60, 32).flat(c.LIME)
        + oval(-36, 52, 40, 26).flat(c.GREEN)
    )
    lattice = (uprights(-26, 26, 52, -50, 50) | levels(-26, 26, 52, -50, 50)).line(c.BROWN, 3)
    window = disc(0, 0, 47).fill(c.ICE, view, lattice) + disc(0, 0, 47).tube(c.BROWN, 7)
    panels = each(box(0, 0, 44, 30, 4).line(c.dark(c.TEAL), 2), *((x, 238) for x in range(8, 720, 60)))
    wainscot = band(226, top(4)).fill(c.TEAL, panels) + band(220, 228).fill(c.WOOD)
    beam = band(-10, 62).fill(c.BROWN, uprights(0, 720, 40, 0, 62).line(c.COCOA, 3)) + band(58, 76).fill(
        c.WINE, band(65, 68).flat(c.GOLD)
    )
    pillar = box(200, 76, 22, 206).solid(c.RED, depth=7) + box(196, 268, 30, 14, 3).fill(c.STEEL)
    return (
        band(0, top(4)).flat(PLASTER)
        + wainscot
        + mirrored(at(112, 152, window), pillar)
        + beam
        + mirrored(at(196, 132, scenery.LANTERN))
    )


def _kitchen() -> Svg:
    tiles = (uprights(222, 498, 23, 76, 290) | levels(76, 290, 23, 222, 498)).line(c.WHITE, 1.5)
    shelf = box(226, 196, 78, 6, 2).fill(c.WOOD) + each(JAR, (246, 195), (282, 195), size=0.8)
    pans = each(props.PAN, (428, 160, 180), (464, 164, 180), size=1.3)
    flap = box(0, 0, 52, 62, 4).solid(c.NAVY, box(0, 52, 52, 4).flat(c.WHITE), depth=2)
    curtain = each(flap, *((x, 78) for x in range(224, 490, 55))) + at(
        360, 108, scenery.BOWL_EMBLEM, size=1.3
    )
    front = box(224, 284, 272, 50, 3).solid(c.WOOD, uprights(241, 490, 17, 284, 334).line(c.BROWN), depth=5)
    counter = shadow(360, 335, 146, 9) + front + box(218, 258, 284, 30, 5).solid(c.light(c.SAND), depth=5)
    cat = at(466, 243, figure(CAST["cat"], striding=False), size=0.62)
    food = (
        at(258, 254, MENU["xiaolongbao"], size=0.68)
        + at(314, 264, MENU["peking_duck"], size=0.56)
        + at(416, 262, MENU["ramen"], size=0.5)
    )
    return (
        box(222, 76, 276, 210).fill(c.light(c.MINT), tiles)
        + shelf
        + pans
        + curtain
        + at(362, 236, figure(COOK, striding=False), size=1.15)
        + counter
        + food
        + cat
    )


def _side_walls() -> Svg:
    def ledge(upper: int, lower: int) -> Svg:
        face = box(-10, lower - 22, 62, 22).fill(c.dark(c.TEAL, 0.1))
        return (
            box(52, upper, 9, lower - upper).flat(c.SHADOW, 0.14)
            + box(-10, upper, 62, lower - upper - 20).fill(c.WOOD, box(0, upper, 12, 900).fill(c.BROWN))
            + face
        )

    small = at(0, 0, scenery.potted(c.CORAL), size=0.62)
    things = each(small, (31, 346), (31, 510), (31, 900)) + each(
        JAR, (31, 420), (31, 590), (31, 820), size=0.9
    )
    posts = each(
        box(-11, -34, 22, 36, 3).solid(c.RED, depth=6) + box(-14, -41, 28, 10, 3).fill(c.GOLD),
        (42, top(11) - 4),
        (42, top(12) + 44),
    )
    walls = mirrored(ledge(top(4) - 6, top(11)), ledge(top(12) + 4, top(17)), things, posts)
    west = at(28, top(11.5), scenery.doorway(c.SKY, SUN))
    east = at(692, top(11.5), scenery.doorway(c.PURPLE, star(0, 0, 13).flat(c.YELLOW)), turn=180)
    return west + east + walls + on(1, 15, scenery.potted(c.BLUE)) + on(11, 15, scenery.potted(c.BLUE))


def _front_wall() -> Svg:
    y = top(16)
    bricks = box(-10, y + 14, 280, 42).fill(c.CORAL, scenery.courses("#dd8a68", y + 14, y + 56, 36, 14))
    coping = box(-10, y, 280, 16, 3).solid(c.CREAM)
    planter = each(scenery.bush(c.GREEN, c.PINK), (-22, -4), (22, -4), size=0.62) + box(
        -44, -8, 88, 18, 3
    ).solid(c.WOOD)
    post = box(250, y + 6, 27, 52, 3).solid(c.RED, depth=7) + box(246, y + 1, 35, 13, 3).fill(c.GOLD)
    return mirrored(
        box(0, y + 56, 277, 9).flat(c.SHADOW, 0.14),
        bricks,
        coping,
        each(planter, (76, y + 34), (186, y + 34)),
        post,
    )


def _porch() -> Svg:
    paving = scenery.courses("#e6d9c6", top(17) - 6, 1280, 62, 37, 7)
    step = cells(5, 16.75, 3, 0.4, 3).solid(c.MIST)
    mat = cells(5.4, 17.25, 2.2, 0.8, 10).fill(
        c.TEAL, at(360, top(17.65), scenery.BOWL_EMBLEM), cells(5.5, 17.35, 2, 0.6, 6).line(c.MINT)
    )
    lawn = (
        box(-10, top(20) + 10, left(10) + 6, 200, 12) | box(left(11) + 4, top(20) + 10, 200, 200, 12)
    ).fill(c.LIME)
    sides = mirrored(
        *(on(-0.1, row, scenery.bush(c.GREEN, bloom)) for row, bloom in ((17, ""), (18, c.WHITE), (19, "")))
    )
    hedge = "".join(
        on(n, 20, scenery.bush(c.PINE if n % 2 else c.GREEN, "" if n % 3 else c.PINK))
        for n in range(13)
        if n != 10
    )
    to_garden = at(
        left(10.5), top(19.9), scenery.doorway(c.GREEN, at(0, 0, scenery.flower(c.WHITE), size=1.8)), turn=-90
    )
    return paving + step + mat + lawn + sides + to_garden + hedge
