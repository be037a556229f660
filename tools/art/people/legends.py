"""People out of history and story books."""

from .. import palette as c
from ..svg import at, both, box, disc, discs, gleam, levels, oval, path, star, uprights
from . import faces, hair, hats, outfits, props
from .figure import ROBE, Look

PALE = "#ece4f2"
VISOR = (
    path("M-2,-27Q-6,-50 -28,-42Q-36,-36 -35,-24Q-22,-38 -10,-25Z").solid(c.RED)
    + path("M-28,20C-38,-12 -22,-29 0,-29S33,-16 29,0L24,-6H-13Q-17,10 -12,22Z").solid(c.STEEL)
    + path("M-22,-8Q0,-28 31,-21L33,-7Q4,-9 -22,-2Z").solid(
        c.MIST, uprights(4, 26, 7, -18, -12).line(width=2)
    )
    + disc(-22, -4, 3.5).fill(c.GOLD)
)
NEMES = path("M-20,30L-37,16Q-33,-31 0,-31T37,16L22,30Z").solid(
    c.GOLD, levels(-24, 28, 9, -40, 40).line(c.BLUE, 4)
)

CAST = {
    "wizard": Look(
        top=c.PURPLE,
        torso=ROBE,
        outfit=outfits.belt(c.GOLD),
        hair=hair.bob(c.WHITE),
        hat=hats.WIZARD,
        face=faces.EYES + faces.beard(c.WHITE, 41),
        prop=props.staff(c.BROWN, props.ORB),
    ),
    "pirate": Look(
        top=c.RED,
        skin=c.OLIVE,
        trousers=c.BLACK,
        outfit=outfits.shirt_front(c.WHITE) + outfits.belt(c.BLACK),
        hair=hair.short(c.COCOA, c.OLIVE) + disc(-26, 16, 3).line(c.GOLD, 2),
        hat=hats.TRICORN,
        face=faces.MERRY + faces.PATCH,
        prop=props.sword(c.GOLD),
    ),
    "count": Look(
        top=c.BLACK,
        skin=PALE,
        trousers=c.BLACK,
        back=outfits.cape(c.WINE) + both(path("M8,4L36,-22L28,2Z").fill(c.RED)),
        outfit=outfits.shirt_front(c.WHITE),
        collar=outfits.bow(c.WINE),
        hair=hair.peaked(c.BLACK, PALE),
        face=faces.EYES + faces.BROWS + faces.FANGS,
        prop=props.GOBLET,
    ),
    "ninja": Look(
        top=c.NAVY,
        skin=c.NAVY,
        hands=c.FAIR,
        shoes=c.BLACK,
        outfit=outfits.crossed(c.SLATE, c.RED),
        behind=path("M-24,-10Q-34,-20 -41,-14M-24,-9Q-34,-6 -38,3").tube(c.RED, 4),
        markings=box(-14, -4, 44, 17, 8).fill(c.FAIR) + path("M-30,-9Q0,-16 30,-10").tube(c.RED, 5, 1),
        face=faces.EYES + faces.BROWS,
        prop=star(5, -8, 11, 4, 0.35).fill(c.STEEL, disc(5, -8, 1.8).flat(c.INK)),
    ),
    "knight": Look(
        top=c.STEEL,
        trousers=c.STEEL,
        shoes=c.SLATE,
        hands=c.SLATE,
        outfit=outfits.apron(c.BLUE),
        hat=VISOR,
        prop=props.sword(c.BLUE),
        collar=path("M-26,9H-7V20Q-9,28 -16,31Q-25,28 -26,20Z").solid(
            c.BLUE, star(-16.5, 19, 6).flat(c.GOLD)
        ),
    ),
    "viking": Look(
        top=c.PINE,
        sleeves=c.FAIR,
        trousers=c.BROWN,
        back=outfits.cape(c.TAN),
        outfit=outfits.belt(c.COCOA),
        hair=hair.bob(c.ORANGE),
        hat=hats.HORNED,
        face=faces.EYES + faces.beard(c.ORANGE, 35),
        prop=props.AXE,
    ),
    "princess": Look(
        top=c.PINK,
        torso=ROBE | oval(0, 27, 24, 9),
        shoes=c.ROSE,
        outfit=path("M-25,26q6,8 12,1q6,9 13,1q7,8 13,-1q6,7 12,-1").line(c.WHITE, 3) + outfits.belt(c.ROSE),
        behind=hair.long(c.YELLOW),
        hair=hair.parted(c.YELLOW),
        hat=at(2, -11, hats.crown(c.PINK), size=0.7),
        face=faces.SWEET,
        prop=props.FLOWER,
    ),
    "king": Look(
        top=c.BLUE,
        skin=c.DEEP,
        torso=ROBE,
        back=outfits.cape(c.RED),
        outfit=outfits.shirt_front(c.WHITE) + outfits.buttons(c.INK),
        collar=outfits.ruff(c.WHITE),
        hair=hair.short(c.MIST, c.DEEP),
        hat=hats.crown(c.RED),
        face=faces.EYES + faces.beard(c.MIST, 29),
        prop=props.staff(c.GOLD, disc(0, 0, 5).solid(c.RED)),
    ),
    "emperor": Look(
        top=c.GOLD,
        torso=ROBE,
        shoes=c.BLACK,
        outfit=outfits.crossed(c.RED, c.RED) + path("M-22,30q4,-5 8,0t8,0t8,0t8,0t8,0t8,0").line(c.TEAL, 4),
        hair=hair.parted(c.BLACK),
        hat=hats.BEADED,
        face=faces.BLUSH + faces.SHUT + faces.moustache(c.BLACK),
        prop=props.INGOT,
    ),
    "pharaoh": Look(
        top=c.WHITE,
        skin=c.DEEP,
        sleeves=c.DEEP,
        trousers=c.DEEP,
        shoes=c.GOLD,
        torso=ROBE,
        outfit=disc(2, 0, 11).tube(c.TEAL, 5, 1) + outfits.belt(c.GOLD, c.TEAL),
        behind=NEMES,
        hat=hats.DOME.fill(c.GOLD, uprights(-21, 28, 9, -40, -15).line(c.BLUE, 4))
        + oval(6, -18, 3.5, 6).fill(c.TEAL, edge=1.2),
        face=faces.SWEET,
        prop=path("M0,10V-20Q0,-27 6,-26Q11,-24 9,-18").tube(c.GOLD, 3),
    ),
    "santa": Look(
        top=c.RED,
        trousers=c.RED,
        shoes=c.BLACK,
        hands=c.WHITE,
        back=oval(-22, 12, 14, 16).solid(c.TAN),
        outfit=outfits.belt(c.BLACK),
        hair=hair.short(c.WHITE),
        hat=hats.NIGHTCAP,
        face=faces.BLUSH + faces.SHUT + faces.beard(c.WHITE, 34),
        prop=props.GIFT,
    ),
    "fairy": Look(
        top=c.LIME,
        sleeves=c.FAIR,
        trousers=c.FAIR,
        shoes=c.GREEN,
        torso=path("M-11,-3L-20,29L-10,25L-5,32L2,26L9,32L13,25L20,28L11,-3Z"),
        back=outfits.wings(c.ICE),
        outfit=outfits.belt(c.GREEN, c.PINK),
        behind=hair.bun(c.MINT, -8, -31),
        hair=hair.bob(c.MINT),
        hat=discs(3.8, (-21, -13), (-11, -20), (1, -22), (13, -21), (23, -15)).fill(c.PINK, edge=1),
        face=faces.SWEET,
        prop=props.wand(c.YELLOW),
    ),
    "astronaut": Look(
        top=c.WHITE,
        skin=c.DEEP,
        trousers=c.WHITE,
        shoes=c.ORANGE,
        hands=c.ORANGE,
        back=box(-26, 0, 16, 24, 4).solid(c.STEEL),
        outfit=box(-3, 11, 14, 9, 2).fill(
            c.SLATE, disc(1, 15, 2).flat(c.RED), disc(7, 15, 2).flat(c.LIME), edge=1
        ),
        behind=path("M-28,-8l-5,-26").line(width=2)
        + disc(-33, -35, 3).fill(c.RED)
        + oval(0, -3, 33, 30).fill(c.SKY),
        hair=hair.short(c.BLACK, c.DEEP),
        hat=oval(0, -3, 31, 28).tube(c.WHITE, 6)
        + box(-37, -9, 11, 18, 4).solid(c.ORANGE)
        + gleam("M10,-21Q19,-18 22,-10", 3),
        prop=props.FLAG,
    ),
}
