"""Animals who dine out."""

from .. import palette as c
from ..svg import Svg, at, both, disc, discs, oval, path
from . import faces, hats, outfits, props
from .figure import ROBE, Look


def round_ears(colour: str, inside: str) -> Svg:
    return both(disc(20, -20, 9).solid(colour, disc(20, -20, 4.5).flat(inside), depth=1))


def pointed_ears(colour: str, inside: str, tip: int) -> Svg:
    ear = path(f"M7,-21Q16,{tip + 2} 25,{tip}Q29,-20 25,-8Z")
    return both(ear.fill(colour, path(f"M13,-20L23,{tip + 6}L23,-14Z").flat(inside)))


def snout(colour: str) -> Svg:
    return oval(6, 14, 10, 7.5).flat(colour)


LONG_EAR = oval(0, -15, 7, 16).solid(c.WHITE, oval(0, -14, 3, 11).flat(c.PINK), depth=2)
EYE_PATCH = at(11, 4, oval(0, 0, 6.5, 8.5).flat(c.BLACK), turn=-25) + disc(10, 4, 3.4).flat(c.WHITE)
TIGER_STRIPES = path("M-2,-18H14M0,-13H12M-3,-8H15M6,-18V-8M-28,-2l9,2M-28,6l8,0M-26,13l7,-2M29,-2l-5,1")
ANTLERS = both(path("M11,-20Q13,-34 20,-43M14,-31L24,-32").tube(c.GOLD, 4))
MASK = faces.paired(oval(9, 4, 11, 12).flat(c.WHITE)) + oval(6, 15, 19, 10).flat(c.WHITE)

CAST = {
    "panda": Look(
        top=c.WHITE,
        skin=c.WHITE,
        sleeves=c.BLACK,
        hands=c.BLACK,
        trousers=c.BLACK,
        shoes=c.BLACK,
        outfit=oval(0, 0, 22, 10).flat(c.BLACK),
        behind=round_ears(c.BLACK, c.SLATE),
        face=faces.BLUSH + faces.paired(EYE_PATCH, disc(9.6, 4, 2.2).flat(c.INK)) + faces.MUZZLE,
        prop=props.BAMBOO,
    ),
    "cat": Look(
        top=c.WHITE,
        skin=c.WHITE,
        trousers=c.WHITE,
        shoes=c.WHITE,
        back=outfits.tail(c.ORANGE),
        outfit=disc(-12, 24, 9).flat(c.ORANGE),
        collar=path("M-11,2Q2,7 13,2").tube(c.RED, 3) + disc(4, 8, 3.6).fill(c.GOLD, edge=1.2),
        behind=pointed_ears(c.ORANGE, c.PINK, -34),
        markings=disc(-18, -16, 18).flat(c.ORANGE) + disc(24, -20, 14).flat(c.SLATE),
        face=faces.BLUSH + faces.SHUT + faces.MUZZLE + faces.WHISKERS,
        prop=props.FISH,
    ),
    "rabbit": Look(
        top=c.SKY,
        skin=c.WHITE,
        torso=ROBE,
        trousers=c.WHITE,
        shoes=c.WHITE,
        back=disc(-21, 25, 6).fill(c.WHITE),
        outfit=outfits.apron(c.WHITE),
        collar=outfits.bow(c.ROSE),
        behind=at(-9, -19, LONG_EAR, turn=-16) + at(10, -19, LONG_EAR, turn=10),
        face=path("M4,15h4v4h-4Z").fill(c.WHITE, edge=1) + faces.FURRY,
        prop=props.CARROT,
    ),
    "fox": Look(
        top=c.PINE,
        skin=c.ORANGE,
        trousers=c.ORANGE,
        hands=c.COCOA,
        outfit=outfits.shirt_front(c.CREAM),
        collar=outfits.bow(c.GOLD),
        back=path("M-12,26Q-44,32 -38,-2Q-20,2 -12,18Z").solid(c.ORANGE, disc(-39, -1, 12).flat(c.WHITE)),
        head=path("M-33,10L-26,0C-26,-32 26,-32 27,0L34,10Q22,23 4,23T-33,10Z"),
        behind=pointed_ears(c.ORANGE, c.COCOA, -41),
        markings=path("M-34,9Q-10,2 6,12Q18,2 35,9V26H-34Z").flat(c.WHITE),
        face=faces.FURRY,
    ),
    "frog": Look(
        top=c.YELLOW,
        skin=c.GREEN,
        torso=ROBE,
        trousers=c.GREEN,
        shoes=c.RED,
        outfit=outfits.buttons(c.BROWN),
        head=oval(0, 4, 30, 20) | discs(11, (-11, -15), (16, -15)),
        markings=oval(4, 24, 26, 12).flat(c.LIME),
        prop=props.LOTUS_LEAF,
        face=discs(7, (-11, -15), (16, -15)).flat(c.WHITE)
        + at(-9, -15, faces.EYE)
        + at(18, -15, faces.EYE)
        + at(0, -6, faces.BLUSH)
        + path("M-6,4Q5,15 16,4").line(width=2),
    ),
    "penguin": Look(
        top=c.NAVY,
        skin=c.NAVY,
        shoes=c.ORANGE,
        torso=oval(0, 15, 19, 19),
        outfit=outfits.belly(c.WHITE),
        collar=outfits.scarf(c.RED),
        markings=MASK,
        face=faces.BLUSH + faces.EYES + path("M1,11Q7,7 15,12Q7,19 1,11Z").fill(c.ORANGE, edge=1.1),
        hat=path("M-2,-24q-5,-6 -1,-9M2,-24q1,-7 6,-7").line(width=2.4),
    ),
    "tiger": Look(
        top=c.RED,
        skin=c.GOLD,
        trousers=c.GOLD,
        shoes=c.WHITE,
        back=outfits.tail(c.GOLD) + path("M-21,21v5M-26,18l-4,2M-26,12h-4").line(width=2),
        outfit=path("M4,0V30M0,9h8M0,15h8M0,21h8").line(c.GOLD, 1.8),
        behind=round_ears(c.GOLD, c.WHITE),
        markings=snout(c.WHITE) + TIGER_STRIPES.line(width=2.4),
        face=faces.FURRY,
    ),
    "pig": Look(
        top=c.WHITE,
        skin=c.PINK,
        trousers=c.BROWN,
        outfit=outfits.overalls(c.BROWN),
        back=path("M-15,22q-9,2 -9,-4q3,-4 4,1q-2,6 -9,3").tube(c.PINK, 2, 1.2),
        hat=both(
            path("M11,-23Q24,-33 33,-22Q31,-12 25,-10Q17,-14 11,-23Z").solid(c.mix(c.PINK, c.ROSE, 0.5))
        ),
        face=faces.BLUSH
        + at(0, -2, faces.EYES)
        + oval(7, 13, 8, 5.5).fill(
            c.mix(c.PINK, c.ROSE, 0.5), discs(1.5, (4, 13), (10, 13)).flat(c.INK), edge=1.2
        ),
        prop=props.LOLLIPOP,
    ),
    "bear": Look(
        top=c.TEAL,
        skin=c.BROWN,
        trousers=c.BROWN,
        outfit=outfits.stripes(c.CREAM),
        behind=round_ears(c.BROWN, c.TAN),
        markings=snout(c.SAND),
        face=faces.FURRY,
        prop=props.HONEY,
    ),
    "monkey_king": Look(
        top=c.YELLOW,
        skin=c.WOOD,
        trousers=c.RED,
        shoes=c.BLACK,
        back=outfits.tail(c.WOOD),
        outfit=outfits.belt(c.ORANGE),
        collar=outfits.scarf(c.RED),
        behind=both(disc(28, 5, 7.5).fill(c.WOOD, disc(29, 5, 4).flat(c.FAIR))),
        markings=(discs(11, (-3, 3), (15, 3)) | oval(6, 14, 17, 9)).flat(c.FAIR),
        face=faces.MERRY + faces.BROWS,
        hat=hats.PLUMES,
        prop=props.staff(c.RED, path("M0,-5V4").tube(c.GOLD, 4)),
    ),
    "dinosaur": Look(
        top=c.GREEN,
        skin=c.GREEN,
        trousers=c.GREEN,
        shoes=c.GREEN,
        back=outfits.spiked_tail(c.GREEN, c.ORANGE),
        outfit=outfits.belly(c.YELLOW),
        head=oval(-2, -1, 25, 24) | oval(15, 8, 21, 14),
        behind=path("M8,-22L2,-35L-6,-24L-17,-33L-18,-19L-32,-21L-26,-8L-37,-2L-25,6Z").fill(c.ORANGE),
        markings=discs(2.6, (-16, -9), (-9, -16), (-18, 0)).flat(c.PINE),
        face=at(-3, -7, faces.EYES)
        + oval(-9, 8, 4.5, 3).flat(c.CORAL, 0.7)
        + path("M9,14l3,5l3,-4l4,4l3,-5").fill(c.WHITE, edge=0.8)
        + path("M1,10Q14,18 33,12").line()
        + discs(1.2, (23, 2), (29, 2)).flat(c.INK),
    ),
    "dragon": Look(
        top=c.RED,
        skin=c.RED,
        trousers=c.RED,
        shoes=c.GOLD,
        back=outfits.spiked_tail(c.RED, c.GOLD),
        outfit=oval(4, 17, 10, 12).clip(outfits.belly(c.YELLOW), outfits.stripes(c.CRUST, 1.6)),
        behind=ANTLERS + both(path("M22,-14L36,-14L31,-5L38,1L30,7L34,16L20,16Z").fill(c.TEAL)),
        markings=oval(7, 16, 17, 9).flat(c.CREAM),
        face=at(0, -3, faces.EYES)
        + faces.paired(
            oval(11, -7, 5, 2).flat(c.GOLD),
            disc(3, 11, 1.2).flat(c.INK),
            path("M14,13q8,-3 10,3t7,3").tube(c.GOLD, 1.5, 0.9),
        )
        + at(0, 2, faces.FANGS),
        prop=at(5, -7, props.ORB),
    ),
    "bee": Look(
        top=c.GOLD,
        skin=c.YELLOW,
        sleeves=c.BLACK,
        trousers=c.BLACK,
        shoes=c.BLACK,
        torso=oval(-1, 14, 18, 17),
        back=outfits.wings(c.ICE),
        outfit=outfits.stripes(c.BLACK, 4.5),
        collar=outfits.ruff(c.CREAM),
        behind=both(path("M8,-22Q9,-36 17,-39").line(width=2.2), disc(18, -39, 4).fill(c.GOLD)),
        markings=path("M-30,8Q-16,-22 6,-9Q20,-20 30,-2V-26H-30Z").flat(c.BLACK),
        face=faces.MERRY,
        prop=props.FLOWER,
    ),
}
