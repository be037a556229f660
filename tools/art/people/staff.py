"""The staff whom the restaurant can hire. They stand still, so each has one picture."""

from .. import palette as c
from ..svg import at, box, disc, discs, oval, path, star
from . import faces, hair, hats, outfits, props
from .figure import ROBE, Look

ABACUS = box(-4, -20, 22, 20, 2).fill(
    c.CREAM,
    path("M-4,-14H18M-4,-6H18").line(c.BROWN, 1),
    discs(2.2, (1, -14), (5, -14), (13, -14), (1, -6), (9, -6), (13, -6)).flat(c.RED),
) + box(-4, -20, 22, 20, 2).tube(c.WOOD, 1.8, 1)
LADLE = props.handle(18, c.STEEL) + path("M-7,-26H10Q10,-15 1,-15T-7,-26Z").solid(c.MIST, depth=2)
BROOM = path("M0,10V-26").tube(c.WOOD, 2.6) + path("M-3,8H3L9,24H-8Z").solid(
    c.YELLOW, path("M-5,12H5").line(c.RED, 2.4), path("M-2,16l-1,8M2,16l2,8").line(c.CRUST, 1), depth=2
)
FAN = at(3, -2, path("M0,0L-10,-16Q2,-26 15,-14Z").solid(c.GOLD, disc(2, -14, 3.4).flat(c.RED), depth=2))
VISOR = path("M-27,-11Q0,-19 27,-14").tube(c.PINE, 4) + path("M0,-14Q26,-21 38,-8Q22,-3 0,-14Z").fill(c.GREEN)
BANDANA = path("M-27,-8l-10,-3l3,8ZM-27,-8l-6,11l7,-1Z").fill(c.BLUE) + hats.DOME.solid(
    c.BLUE, discs(1.8, (-16, -19), (-6, -26), (2, -18), (10, -26), (18, -18)).flat(c.WHITE)
)
BLOSSOM = star(-20, -19, 8, 5, 0.7).fill(c.PINK, oval(-20, -19, 2.4, 2.4).flat(c.GOLD), edge=1.2)

CAST = {
    "cashier": Look(
        top=c.PINE,
        sleeves=c.WHITE,
        trousers=c.BLACK,
        outfit=outfits.shirt_front(c.WHITE) + outfits.buttons(c.GOLD),
        collar=outfits.bow(c.WINE),
        hair=hair.parted(c.BLACK),
        hat=VISOR,
        face=faces.HAPPY + faces.glasses(c.COCOA),
        prop=ABACUS,
    ),
    "chef": Look(
        top=c.WHITE,
        skin=c.OLIVE,
        trousers=c.BLACK,
        outfit=outfits.apron(c.WINE),
        collar=outfits.kerchief(c.GOLD),
        hair=hair.short(c.STEEL, c.OLIVE),
        hat=hats.TOQUE + box(-21, -19, 42, 6, 2).fill(c.WINE, edge=1.2),
        face=faces.BLUSH + faces.SHUT + faces.moustache(c.WHITE),
        prop=LADLE,
    ),
    "greeter": Look(
        top=c.RED,
        torso=ROBE,
        trousers=c.FAIR,
        shoes=c.WINE,
        outfit=outfits.crossed(c.GOLD, c.GOLD),
        behind=hair.bun(c.COCOA, -6, -31),
        hair=hair.bob(c.COCOA),
        hat=BLOSSOM,
        face=faces.BLUSH + faces.SHUT + faces.GRIN,
        prop=FAN,
    ),
    "busser": Look(
        top=c.SKY,
        skin=c.DEEP,
        outfit=outfits.apron(c.WHITE),
        collar=outfits.kerchief(c.WINE),
        hair=hair.short(c.BLACK, c.DEEP),
        hat=BANDANA,
        face=faces.MERRY,
        prop=BROOM,
    ),
}
