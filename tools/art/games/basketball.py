"""Players in layers of one size, which the build stacks: a body, a face, then the parts of an outfit.

Their arms, legs and shoes are sprites of their own, which the game turns about the body's joints.
"""

import random
from collections.abc import Iterator

from .. import palette as c
from ..people import faces, hair, hats
from ..people.figure import HEAD
from ..picture import Picture
from ..svg import Svg, at, both, box, disc, gleam, levels, oval, path, puff, star, sticker, union, uprights

TONES = {"light": c.FAIR, "tan": c.OLIVE, "dark": c.DEEP}
FACES = {"calm": faces.HAPPY, "keen": faces.BOLD, "merry": faces.MERRY}
BAND = path("M-27,-6Q0,-14 28,-8").tube(c.WHITE, 5)
HAIR = {
    "bob": hair.bob(c.COCOA),
    "quiff": at(0, 1, hair.quiff(c.BLACK), size=0.96),
    "cap": hats.cap(c.TEAL),
    "mop": hair.tousled(c.GOLD, c.OLIVE),
    "curls": (puff(-2, -22, 23, 9, 11, 8) | disc(-26, -6, 8)).solid(c.BLACK) + BAND,
    "bun": hair.bun(c.RED, -17, -29) + hair.bob(c.RED),
}
KITS = {"red": c.RED, "blue": c.BLUE, "gold": c.GOLD, "green": c.PINE, "purple": c.PURPLE, "black": c.BLACK}
SHOES = {"white": c.WHITE, "black": c.BLACK}
SEAMS = path("M-28,0H28M0,-28V28").line(width=2) + both(path("M21,-21Q6,0 21,21").line(width=2))
BALL = disc(0, 0, 28).solid(c.ORANGE, SEAMS, gleam("M-20,-9Q-17,-17 -9,-21", 3), edge=2.2, depth=6)
NIGHT = "#1d2242"


def head(*parts: Svg) -> Svg:
    return at(2, -182, *parts, size=1.55)


def body(skin: str) -> Svg:
    """Round the point between the feet, as every layer is."""
    trunk = path("M-9,-152V-142Q-25,-140 -25,-126L-21,-76H21L25,-126Q25,-140 9,-142V-152Z")
    return sticker(trunk.solid(skin, edge=2.2), head(HEAD.solid(skin, depth=2.5), hair.EAR.fill(skin)))


def kit(colour: str, marks: str = c.WHITE) -> Svg:
    shorts = path("M-24,-88L-30,-52H-3L0,-62L3,-52H30L24,-88Z")
    vest = path(
        "M-18,-141Q-15,-122 -26,-116L-24,-82Q0,-77 24,-82L26,-116Q17,-122 18,-141L11,-142Q2,-124 -11,-142Z"
    )
    trim = path("M-11,-142Q2,-124 11,-142").line(marks, 8) + star(5, -106, 13).flat(marks)
    hem = path("M-30,-57H30").line(marks, 4)
    return shorts.solid(c.dark(colour, 0.12), hem, edge=2.2) + vest.solid(colour, trim, edge=2.2, depth=5)


def arm(skin: str) -> Svg:
    return (box(6.5, 6, 13, 70, 6.5) | disc(13, 75, 10)).solid(
        skin, box(0, 57, 26, 7).flat(c.WHITE), edge=2.4
    )


def leg(skin: str) -> Svg:
    sock = box(0, 52, 22, 30).flat(c.WHITE) + path("M0,57H22").line(c.RED, 2.5)
    return box(3, 3, 16, 72, 8).solid(skin, sock, edge=2.4)


def shoe(colour: str) -> Svg:
    marks = path("M0,23H52").line(c.RED, 5) + path("M30,8l-3,5M36,11l-3,5").line(c.STEEL, 2)
    return path("M14,3H31Q33,10 42,12Q50,14 49,24H13Q11,12 14,3Z").solid(colour, marks, edge=2.4)


def hoop() -> Svg:
    """At 100 pixels a metre, round the foot of its post."""
    post = path("M-14,-20V-300Q-14,-345 30,-362").tube(c.STEEL, 13, 2.2)
    stay = path("M-14,-250L32,-326").tube(c.SLATE, 7, 2.2)
    pad = box(-32, -150, 36, 140, 9).solid(c.BLUE, star(-14, -112, 11).flat(c.WHITE), edge=2.2, depth=6)
    base = box(-52, -24, 80, 21, 7).solid(c.NAVY, edge=2.2)
    glass = path("M24,-452L58,-432V-302L24,-314Z").solid(
        c.ICE, path("M33,-382L51,-374V-330L33,-336Z").line(c.RED, 4), gleam("M31,-405L50,-422", 4), edge=2.6
    )
    rim = path("M44,-330H56").tube(c.RED, 7, 2) + path("M54,-330Q96,-344 134,-330").tube(c.WINE, 5, 2)
    return sticker(stay, post, pad, base, glass, rim)


def net() -> Svg:
    """With the near half of the rim, round the rim's middle."""
    cords = path(
        "M-38,3L-21,36L-24,62M38,3L21,36L24,62M-38,3L-6,36L-24,62M38,3L6,36L24,62M-19,6L-27,24"
        "M19,6L27,24M-19,6L21,36L8,62M19,6L-21,36L-8,62M-6,36L8,62M6,36L-8,62"
    )
    return cords.line(c.INK, 4, 0.5) + cords.line(c.WHITE, 2.4) + path("M-40,0Q0,14 40,0").tube(c.RED, 6, 2)


def fans(y: int, size: float, seed: int) -> Svg:
    chance, row = random.Random(seed), ""
    for x in range(-20 + seed * 17 % 40, 1320, round(50 * size)):
        skin, shirt = chance.choice(list(TONES.values())), chance.choice(list(KITS.values()))
        arms = path("M-13,20L-22,-8M13,20L22,-8").line(skin, 7) if chance.random() < 0.3 else ""
        cap = box(-14, -14, 28, 9).flat(chance.choice((c.BLACK, c.COCOA, c.GOLD, c.WINE)))
        face = disc(0, 0, 13).flat(skin) + disc(0, 0, 13).clip(cap)
        face += (disc(-4, 2, 1.6) | disc(4, 2, 1.6)).flat(c.INK)
        row += at(x, y + chance.randint(-4, 4), arms, box(-17, 12, 34, 44, 14).flat(shirt), face, size=size)
    return row


def lines(half: int) -> Svg:
    """The floor's markings, round the centre spot. The game draws the arcs."""
    edge = path(f"M{-half + 14},-76H{half - 14}L{half + 18},76H{-half - 18}Z")
    key = path(f"M{half - 6},-28H{half - 250}L{half - 244},28H{half + 6}Z")
    centre = oval(0, 0, 96, 34)
    marks = edge | centre | path("M0,-76V76")
    paint = both(key.flat(c.WHITE, 0.22), key.line(c.WHITE, 3)) + centre.flat(c.WHITE, 0.22)
    return at(
        640, 580, paint, marks.line(c.WHITE, 3.5, 0.9), at(0, 0, star(0, 0, 70).flat(c.GOLD), squash=0.36)
    )


def arena() -> Svg:
    stands = ""
    for row, y in enumerate((150, 205, 265, 330, 398)):
        stands += fans(y, 0.8 + row * 0.08, row) + box(0, y + 34, 1280, 60).flat(c.NAVY)
        stands += box(0, 0, 1280, 480).flat(NIGHT, 0.2)
    beams = both(*(path(f"M{x},-10h26l{130 - x // 3},500h-230Z").flat(c.CREAM, 0.05) for x in (330, 580)))
    logo = (star(0, 0, 15) | star(-44, 0, 9) | star(44, 0, 9)).flat(c.WHITE, 0.3)
    colours = (c.BLUE, c.PURPLE, c.TEAL, c.PURPLE, c.BLUE)
    boards = "".join(
        at(128 + 256 * index, 456, box(-128, -24, 256, 48).fill(c.mix(colour, NIGHT, 0.5), logo, ink=NIGHT))
        for index, colour in enumerate(colours)
    )
    joints = union(
        path(f"M{x + row * 67 % 190},{482 + row * 20}v20") for row in range(12) for x in range(0, 1280, 190)
    )
    boards_of_floor = (levels(482, 720, 20, 0, 1280) | joints).line(c.WOOD, 1.2, 0.6)
    floor = box(0, 482, 1280, 240).flat(c.TAN) + boards_of_floor + box(0, 482, 1280, 10).flat(c.SHADOW, 0.2)
    veil = box(0, 0, 1280, 480).flat(NIGHT, 0.3)
    return box(0, 0, 1280, 720).flat(NIGHT) + stands + veil + at(640, 0, beams) + boards + floor + lines(580)


def street() -> Svg:
    chance, town = random.Random(4), ""
    dusk = "".join(
        box(0, band * 40, 1280, 480).flat(c.mix(c.PURPLE, c.CORAL, band / 11)) for band in range(12)
    )
    for shade, lowest, tallest in ((0.2, 150, 300), (0.45, 70, 210)):
        for x in range(-30 - lowest // 3, 1280, 96):
            height = chance.randint(lowest, tallest)
            spots = [(x + 16 + 26 * n, y) for n in range(3) for y in range(498 - height, 440, 30)]
            lit = union(box(*spot, 12, 15) for spot in spots if chance.random() < 0.3)
            town += box(x, 480 - height, 96, height).flat(c.mix(c.ROSE, NIGHT, shade))
            town += lit.flat(c.YELLOW, shade)
    mesh = path("".join(f"M{x},330l150,150M{x},330l-150,150" for x in range(-160, 1440, 26)))
    fence = mesh.line(c.MIST, 1, 0.25) + (uprights(0, 1280, 160, 326, 480) | path("M0,330H1280")).line(
        NIGHT, 5
    )
    ground = box(0, 470, 1280, 250).flat(c.SLATE) + box(0, 466, 1280, 16).flat(c.BLACK)
    paint = path("M154,504H1126L1158,656H122Z").flat(c.mix(c.TEAL, c.SLATE, 0.4))
    return dusk + disc(900, 250, 76).flat(c.YELLOW, 0.9) + town + fence + ground + paint + lines(500)


def layer(name: str, part: Svg) -> Picture:
    return Picture(f"parts/{name}", 192, 256, at(96, 256, part))


def pictures() -> Iterator[Picture]:
    for name, skin in TONES.items():
        yield layer(f"body/{name}", body(skin))
        yield Picture(f"limbs/arm_{name}", 26, 88, arm(skin))
        yield Picture(f"limbs/leg_{name}", 22, 78, leg(skin))
    yield from (layer(f"face/{name}", head(face)) for name, face in FACES.items())
    yield from (layer(f"hair/{name}", sticker(head(style))) for name, style in HAIR.items())
    yield from (layer(f"kit/{name}", kit(colour)) for name, colour in KITS.items())
    yield from (Picture(f"limbs/shoe_{name}", 52, 27, shoe(colour)) for name, colour in SHOES.items())
    yield Picture("props/team_kit", 192, 256, at(96, 256, kit(c.WHITE, c.INK)))
    yield Picture("props/ball", 64, 64, at(32, 32, BALL))
    yield Picture("props/hoop", 280, 460, at(140, 460, hoop()))
    yield Picture("props/net", 95, 76, at(47.5, 8, net()))
    yield Picture("court/arena", 1280, 720, arena())
    yield Picture("court/street", 1280, 720, street())
