"""The theatre: a lit stage, a floor for tables, and rows of seats at the back."""

from .. import palette as c
from ..people import faces, hair, outfits, props
from ..people.figure import ROBE, Look, figure
from ..svg import (
    Svg,
    at,
    both,
    box,
    disc,
    discs,
    each,
    gleam,
    oval,
    path,
    ring,
    scattered,
    shadow,
    star,
    union,
    uprights,
)
from . import scenery
from .grid import band, cells, mirrored, on, top

CARPET = "#7a64a8"
VELVET = "#cf3f48"
SINGER = Look(
    top=c.TEAL,
    skin=c.DEEP,
    sleeves=c.DEEP,
    torso=ROBE,
    shoes=c.GOLD,
    outfit=outfits.belt(c.GOLD),
    behind=hair.curls(c.BLACK),
    hair=hair.parted(c.BLACK, c.DEEP),
    hat=at(-18, -16, scenery.flower(c.WHITE), size=1.4),
    face=faces.BLUSH + faces.SHUT + faces.GRIN,
    prop=props.staff(c.SLATE, oval(0, 6, 5, 7).solid(c.MIST)),
)
PIANO = (
    shadow(0, 0, 58, 8)
    + both(box(38, -30, 8, 30).fill(c.BLACK))
    + box(-46, -84, 92, 68, 4).solid(c.BLACK, gleam("M-38,-76h20"))
    + box(-14, -76, 28, 22, 1).fill(c.CREAM, path("M-9,-69H9M-9,-62H9").line(width=1))
    + box(-50, -48, 100, 16, 2).fill(c.WHITE, uprights(-42, 42, 8, -48, -41).line(c.BLACK, 3.5))
)
DRUMS = (
    shadow(0, 0, 52, 8)
    + both(
        path("M42,0V-68").tube(c.STEEL, 2),
        at(42, -70, oval(0, 0, 18, 4).fill(c.GOLD), turn=10),
        box(3, -72, 25, 18, 3).solid(c.RED),
        oval(15.5, -72, 12.5, 4).fill(c.WHITE),
    )
    + disc(0, -28, 28).solid(c.RED, disc(0, -28, 22).flat(c.CREAM), star(0, -28, 13).flat(c.GOLD))
)
SEAT = (
    shadow(0, 2, 28, 6)
    + box(-27, -30, 54, 26, 5).fill(c.COCOA)
    + path("M-22,0V-36Q-22,-52 0,-52T22,-36V0Z").solid(VELVET, gleam("M-15,-34q1,-10 10,-11"), depth=5)
    + oval(0, -26, 6, 4).fill(c.GOLD, edge=1)
)
NOTE = path("M4,0V-18l9,4").line(c.YELLOW, 2.5) + oval(0, 0, 5, 4).flat(c.YELLOW)
SCONCE = (
    disc(0, -10, 30).flat(c.YELLOW, 0.2)
    + path("M-14,12Q0,18 0,0").tube(c.GOLD, 3)
    + path("M-7,-20H7L12,0H-12Z").solid(c.YELLOW)
)


def background() -> Svg:
    seats = "".join(on(column, row, SEAT) for row in (17, 19) for column in range(1, 12) if column != 6)
    return _carpet() + _side_walls() + _stage() + _curtains() + seats + _back_rail()


def _carpet() -> Svg:
    motif = star(0, 0, 9, 4, 0.35).flat(c.GOLD, 0.45) + path("M0,-40L40,0L0,40L-40,0Z").line(
        c.LILAC, 1.5, 0.3
    )
    pattern = each(motif, *((x, y) for x in range(40, 720, 80) for y in range(440, 1280, 80)))
    pool = oval(0, 0, 116, 66).flat(c.YELLOW, 0.13) + oval(0, 0, 96, 52).flat(c.YELLOW, 0.13)
    aisle = cells(6.05, 15.6, 0.9, 7, 6).fill(c.WINE, cells(6.15, 15.7, 0.7, 7, 3).line(c.GOLD, 2))
    return (
        band(0, 1280).flat(CARPET)
        + pattern
        + each(pool, (249, top(9.4)), (526, top(9.4)), (360, top(13.4)))
        + aisle
    )


def _stage() -> Svg:
    moon = disc(360, 200, 62).flat(c.YELLOW, 0.15) + disc(360, 200, 48).fill(
        c.YELLOW, discs(8, (342, 184), (380, 196)).flat(c.GOLD, 0.6)
    )
    stars = scattered(star(0, 0, 6, 4, 0.4).flat(c.CREAM), 34, (100, 110, 520, 150), 5)
    hills = mirrored(oval(170, 310, 150, 62).fill(c.BLUE), at(230, 186, scenery.CLOUD, size=0.7)) + oval(
        360, 318, 170, 44
    ).fill(c.TEAL)
    boards = band(300, 402).fill(c.TAN, scenery.courses(c.TAN, 300, 402, 150, 17))
    beams = mirrored(path("M150,90L290,372H430L180,90Z").flat(c.CREAM, 0.16)) + oval(360, 372, 76, 20).flat(
        c.CREAM, 0.55
    )
    bulbs = each(
        disc(0, 0, 12).flat(c.YELLOW, 0.3) + disc(0, 0, 6).fill(c.YELLOW, edge=1.2),
        *((x, 426) for x in range(30, 720, 55)),
    )
    apron = (
        band(446, 460).flat(c.SHADOW, 0.25)
        + band(402, top(7)).fill(c.COCOA, bulbs)
        + band(398, 407).fill(c.GOLD)
    )
    players = (
        at(206, 372, PIANO)
        + at(514, 372, DRUMS)
        + at(356, 330, figure(SINGER, striding=False), size=1.1)
        + each(NOTE, (424, 280, 10), (448, 250, -10), (290, 268, -12))
    )
    return band(0, 302).flat(c.NAVY) + stars + moon + hills + boards + beams + players + apron


def _curtains() -> Svg:
    folds = path("M40,60Q44,220 22,290L20,400M80,60Q78,220 36,290L48,400M120,60Q108,220 50,290L74,400").line(
        c.WINE, 5
    )
    drape = path("M-10,40H160Q148,230 66,292Q92,340 98,396Q50,406 -10,398Z").solid(VELVET, folds, depth=6)
    tie = path("M-4,284Q34,302 68,290").tube(c.GOLD, 6) + path("M66,292l-6,34h14Z").fill(c.GOLD)
    swags = union(oval(x, 70, 66, 48) for x in range(0, 721, 120))
    pleats = union(oval(x, 62, 50, 36) for x in range(0, 721, 120)).line(c.WINE, 4)
    valance = at(0, 7, swags.fill(c.GOLD)) + swags.solid(VELVET, pleats)
    frieze = band(-10, 58).fill(
        c.WINE, each(star(0, 0, 10).flat(c.GOLD), *((x, 28) for x in range(0, 721, 60)))
    ) + band(54, 64).fill(c.GOLD)
    return mirrored(drape, tie) + valance + frieze


def _side_walls() -> Svg:
    def wall(upper: int, lower: int) -> Svg:
        panels = uprights(14, 28, 14, upper, lower).line(c.dark(c.WINE), 2) + box(
            44, upper, 8, lower - upper
        ).fill(c.GOLD, edge=1)
        return box(52, upper, 9, lower - upper).flat(c.SHADOW, 0.2) + box(-10, upper, 62, lower - upper).fill(
            c.WINE, panels
        )

    poster = box(-15, -24, 30, 48, 2).fill(
        c.GOLD,
        box(-12, -21, 24, 42).flat(c.NAVY),
        discs(1.2, *ring(8, 9, 16)).flat(c.CREAM),
        star(0, 0, 7).flat(c.YELLOW),
    )
    fittings = each(SCONCE, (26, 520), (26, 800), (26, 1000)) + each(poster, (22, 600), (22, 890), (22, 1090))
    gap = cells(-1, 11, 2.2, 1)
    doorway = gap.clip(band(0, 1280).flat(CARPET)) + at(
        28, top(11.5), scenery.doorway(c.RED, scenery.BOWL_EMBLEM)
    )
    jambs = each(box(-10, -6, 66, 12, 3).solid(c.GOLD), (0, top(11) - 6), (0, top(12) + 6))
    return mirrored(wall(top(7), 1290), fittings) + doorway + jambs


def _back_rail() -> Svg:
    return band(top(20) + 10, 1290).fill(
        c.WINE, uprights(20, 720, 40, top(20), 1280).line(c.dark(c.WINE), 3)
    ) + band(top(20) + 4, top(20) + 16).fill(c.GOLD)
