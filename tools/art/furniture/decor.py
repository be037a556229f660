"""The pieces that customers go to look at, with the size of each picture."""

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
    oval,
    path,
    puff,
    ring,
    shadow,
    sticker,
    strewn,
    uprights,
)
from .tables import COCONUT


def bottle(colour: str) -> Svg:
    glass = path("M-5,0V-17Q-5,-21 -2,-23V-30H2V-23Q5,-21 5,-17V0Z")
    return glass.fill(colour, box(-5, -13, 10, 7).flat(c.CREAM), box(-3, -31, 6, 4).flat(c.GOLD), edge=1)


def shelf(y: int, *colours: str) -> Svg:
    bottles = "".join(at(-32 + 16 * n, y, bottle(colour)) for n, colour in enumerate(colours))
    return box(-42, y - 35, 84, 35, 2).fill(c.dark(c.COCOA), edge=1) + bottles


WINE_CABINET = (
    both(box(32, -14, 12, 9, 2).fill(c.COCOA))
    + box(-49, -138, 98, 127, 3).solid(c.BROWN)
    + path("M-53,-134V-143H-28Q0,-162 28,-143H53V-134Z").solid(c.WOOD)
    + disc(0, -144, 4).fill(c.GOLD, edge=1)
    + shelf(-95, c.WINE, c.PINE, c.GOLD, c.WINE, c.TEAL)
    + shelf(-54, c.GREEN, c.ROSE, c.WINE, c.SKY, c.ORANGE)
    + box(-53, -52, 106, 7, 2).fill(c.WOOD)
    + both(box(3, -40, 38, 24, 3).fill(c.WOOD, edge=1), disc(9, -28, 2.4).fill(c.GOLD, edge=1))
)

BLOOM = discs(3, *ring(5, 3.4, 3.4)).fill(c.PINK, disc(0, 0, 1.8).flat(c.ROSE), edge=1)
PORCELAIN = path(
    "M-13,-98H13Q5,-86 12,-80C34,-68 20,-44 12,-34H-12C-20,-44 -34,-68 -12,-80Q-5,-86 -13,-98Z"
).solid(
    c.WHITE,
    path("M-20,-95H20M-22,-79Q0,-73 22,-79M-20,-40Q0,-35 20,-40").line(c.BLUE, 3.5),
    discs(3.6, *ring(6, 6.5, 6.5, 0, -58)).flat(c.BLUE),
    both(path("M12,-54q9,2 8,-7q-4,-5 -6,0").line(c.BLUE, 2)),
    depth=4,
)
VASE = (
    both(path("M15,-28Q23,-18 16,-9").tube(c.WINE, 5))
    + oval(0, -31, 24, 8).solid(c.WINE)
    + path("M0,-96Q-2,-116 -18,-130M0,-106Q10,-112 14,-134").tube(c.BROWN, 2, 1)
    + each(BLOOM, (-19, -130), (-9, -116), (14, -136), (13, -116))
    + PORCELAIN
)

CANOPY = path(
    "M-68,-112Q-50,-160 0,-162T68,-112Q56,-104 42,-108Q28,-98 14,-104Q0,-96 -14,-104Q-28,-98 -42,-108Q-56,-104 -68,-112Z"
)
MELON = path("M-13,-6H13Q11,8 0,8T-13,-6Z").fill(
    c.GREEN, oval(0, -7, 11, 11).flat(c.RED), discs(1, (-5, -2), (0, 0), (5, -2)).flat(c.INK)
)
BEACH_TABLE = (
    path("M-24,-10L22,-42M24,-10L-22,-42").tube(c.WOOD, 5)
    + oval(0, -42, 44, 19).fill(c.WOOD)
    + oval(0, -48, 44, 18).fill(c.SAND)
    + path("M0,-50V-166").tube(c.WHITE, 4)
    + at(-23, -48, COCONUT)
    + at(22, -50, MELON)
    + CANOPY.solid(
        c.CORAL, both(path("M0,-163Q12,-140 14,-100L42,-104Q34,-148 0,-163Z").flat(c.WHITE)), depth=5
    )
)

GRAMOPHONE = (
    both(path("M17,-30L20,-9").tube(c.COCOA, 4))
    + box(-24, -54, 48, 28, 3).solid(c.WOOD, box(-17, -46, 34, 13, 2).line(c.GOLD))
    + oval(0, -56, 22, 7).fill(c.BLACK, oval(0, -56, 6, 2.4).flat(c.RED))
    + path("M18,-58Q28,-72 14,-84").tube(c.GOLD, 5)
    + path("M18,-80Q10,-104 -4,-126L-28,-84Q0,-80 18,-80Z").solid(c.GOLD)
    + at(
        -14,
        -105,
        puff(0, 0, 11, 21, 10, 6).fill(
            c.YELLOW, oval(2, 0, 8, 15).flat(c.CRUST), oval(4, 0, 4, 7).flat(c.COCOA)
        ),
        turn=28,
    )
    + path("M26,-116V-134l10,3").line(c.INK, 2)
    + oval(23, -115, 4, 3).fill(c.ROSE, edge=1)
)

KERNEL = puff(0, 0, 2, 2, 4, 3).fill(c.CREAM, edge=0.9)
WHEEL = (
    disc(0, 0, 13).tube(c.GOLD, 3)
    + path("M-12,0H12M0,-12V12M-8,-8L8,8M8,-8L-8,8").line(c.GOLD, 2)
    + disc(0, 0, 3).fill(c.RED, edge=1)
)
POPCORN_CART = (
    path("M40,-56h12").tube(c.GOLD, 3)
    + box(-36, -114, 72, 54).fill(
        c.ICE,
        at(0, -66, oval(0, 0, 40, 20).flat(c.YELLOW), strewn(KERNEL, 30, 38, 21)),
        gleam("M-27,-92l10,-14", 3),
    )
    + both(path("M36,-114V-60").tube(c.GOLD, 3))
    + box(-42, -62, 84, 40, 4).solid(c.RED, uprights(-30, 30, 20, -62, -20).line(c.WHITE, 9))
    + disc(0, -146, 4).fill(c.GOLD)
    + (
        path("M-46,-114Q-34,-142 0,-143T46,-114Z") | discs(7.6, *((x, -114) for x in range(-38, 39, 15)))
    ).solid(c.RED, uprights(-23, 40, 30, -150, -100).line(c.WHITE, 14))
    + each(WHEEL, (-25, -21), (25, -21))
)

FOUNTAIN = (
    path("M-58,-52V-34C-54,2 54,2 58,-34V-52Z").solid(c.STEEL, uprights(-42, 42, 21, -40, 0).line(c.SLATE))
    + oval(0, -52, 58, 31).fill(c.MIST)
    + oval(0, -52, 48, 23).fill(
        c.SKY, oval(0, -50, 30, 13).line(c.ICE, 2), discs(2.6, (-28, -40), (22, -38), (34, -56)).flat(c.GOLD)
    )
    + path("M-7,-90L-11,-52Q0,-45 11,-52L7,-90Z").solid(c.MIST)
    + path("M-28,-100Q-24,-78 0,-78T28,-100Z").solid(c.STEEL)
    + oval(0, -100, 28, 11).fill(c.MIST, oval(0, -100, 22, 7.5).flat(c.SKY))
    + both(
        path("M26,-98Q38,-90 36,-56").tube(c.ICE, 3.5, 0.7),
        path("M0,-102C0,-150 22,-144 20,-112").tube(c.ICE, 4.5, 0.9),
        disc(28, -132, 2.4).fill(c.ICE, edge=0.7),
    )
)

DECOR = {
    "wine_cabinet": ((116, 160), shadow(0, -10, 56, 9) + sticker(WINE_CABINET)),
    "antique_vase": ((64, 148), shadow(0, -10, 27, 8) + sticker(VASE)),
    "beach_table": ((144, 172), shadow(0, -16, 60, 15) + sticker(BEACH_TABLE)),
    "gramophone": ((84, 140), shadow(0, -10, 29, 8) + sticker(GRAMOPHONE)),
    "popcorn_cart": ((116, 156), shadow(0, -10, 50, 9) + sticker(POPCORN_CART)),
    "fountain": ((128, 144), shadow(0, -26, 63, 24) + sticker(FOUNTAIN)),
}
