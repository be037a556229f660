"""Customers who are neither people nor animals."""

from .. import palette as c
from ..svg import at, both, box, disc, discs, oval, path, star
from . import faces, outfits, props
from .figure import Look

BANDAGES = path("M-30,-14L30,-20M-30,-4L30,-14M-20,-26L30,-5M-30,8L30,17M-30,20L30,12M-30,-6L-8,24")
BIG_EYE = at(11, 2, oval(0, 0, 6, 9).flat(c.BLACK), turn=35) + disc(12, -1, 2.2).flat(c.WHITE)
CARVING = faces.paired(path("M5,4L10,-5L16,4Z").fill(c.YELLOW, edge=1.2)) + path(
    "M-9,10L-2,12L1,9L6,13L11,9L14,12L21,9Q17,20 6,20T-9,10Z"
).fill(c.YELLOW, edge=1.2)

CAST = {
    "alien": Look(
        top=c.LILAC,
        skin=c.LIME,
        trousers=c.LILAC,
        shoes=c.PURPLE,
        outfit=star(4, 13, 5).flat(c.YELLOW) + outfits.belt(c.PURPLE),
        collar=path("M-12,1Q1,7 13,1").tube(c.MIST, 4),
        head=path("M-30,-6C-30,-34 31,-34 31,-6Q29,20 4,23Q-27,20 -30,-6Z"),
        behind=both(path("M11,-24L18,-39").tube(c.LIME, 2.4), disc(19, -41, 4.5).solid(c.ROSE, depth=2)),
        face=faces.paired(BIG_EYE) + at(0, 2, faces.SMILE),
    ),
    "robot": Look(
        top=c.STEEL,
        skin=c.STEEL,
        sleeves=c.SLATE,
        trousers=c.SLATE,
        shoes=c.RED,
        hands=c.RED,
        torso=box(-15, 0, 31, 27, 5),
        head=box(-26, -22, 53, 44, 10),
        outfit=box(-4, 8, 16, 13, 2).fill(c.CREAM, path("M-2,15h3l2,-4l3,7l2,-3h3").line(c.RED, 1.3), edge=1),
        back=path("M-14,14h-10").tube(c.GOLD, 2.5) + discs(4, (-27, 10), (-27, 18)).fill(c.GOLD),
        behind=path("M0,-22V-34").tube(c.SLATE, 2)
        + disc(0, -38, 4.5).solid(c.RED, depth=2)
        + box(-32, -7, 65, 16, 4).fill(c.RED),
        face=box(-15, -13, 38, 28, 7).fill(c.NAVY)
        + (box(-7, -6, 6, 10, 3) | box(10, -6, 6, 10, 3)).flat(c.MINT)
        + path("M0,8q4.5,4 9,0").line(c.MINT, 2),
    ),
    "mummy": Look(
        top=c.CREAM,
        skin=c.CREAM,
        trousers=c.CREAM,
        shoes=c.CREAM,
        outfit=path("M-20,4L20,12M-20,18L20,10M-20,16L20,25").line(c.WOOD, 1.3),
        behind=path("M-24,-10Q-38,-8 -34,4T-39,18").tube(c.CREAM, 4),
        markings=BANDAGES.line(c.WOOD, 1.3) + path("M-14,0L30,-4V11L-14,9Z").fill(c.COCOA, edge=1),
        face=disc(-3, 4, 4.2).flat(c.YELLOW)
        + disc(16, 4, 5).flat(c.YELLOW)
        + discs(2, (-2, 4), (17, 4)).flat(c.INK),
    ),
    "snowman": Look(
        top=c.WHITE,
        skin=c.WHITE,
        trousers=c.WHITE,
        shoes=c.ICE,
        hands=c.RED,
        torso=oval(0, 16, 20, 18),
        outfit=at(0, 6, outfits.buttons(c.INK)),
        collar=outfits.scarf(c.GREEN),
        face=faces.BLUSH
        + faces.EYES
        + discs(1.1, (-1, 16), (3, 18), (8, 18.5), (12, 17)).flat(c.INK)
        + path("M6,7.5L26,12L6,13.5Q3,10.5 6,7.5Z").fill(c.ORANGE, edge=1.1),
        hat=at(
            -4,
            -19,
            path("M-17,0L-13,-23H13L17,0Q0,4 -17,0Z").solid(
                c.BLUE, path("M-18,-5Q0,-1 18,-5").line(c.SKY, 2.5)
            ),
            turn=-12,
        ),
    ),
    "pumpkin": Look(
        top=c.PURPLE,
        skin=c.ORANGE,
        hands=c.GREEN,
        trousers=c.BLACK,
        back=outfits.cape(c.BLACK),
        outfit=outfits.buttons(c.GOLD),
        collar=outfits.ruff(c.GREEN),
        head=oval(-12, 0, 19, 22) | oval(13, 0, 19, 22) | oval(0, 0, 16, 24),
        markings=(oval(2, 0, 9, 25) | oval(1, 0, 22, 25)).line(c.dark(c.ORANGE), 1.3),
        behind=path("M0,-22Q-1,-31 6,-34").tube(c.PINE, 5)
        + path("M-2,-25Q-10,-38 -20,-29Q-12,-21 -2,-25Z").fill(c.GREEN),
        face=CARVING,
        prop=props.LOLLIPOP,
    ),
}
