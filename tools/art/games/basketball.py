"""Players in layers of one size, which the build stacks: a body, a face, then the parts of an outfit."""

from collections.abc import Iterator

from .. import palette as c
from ..people import faces, hair, hats
from ..people.figure import HEAD, SHIRT
from ..picture import Picture
from ..svg import Svg, at, both, box, disc, each, oval, path, shadow, star, sticker, uprights

TONES = {"light": c.FAIR, "tan": c.OLIVE, "dark": c.DEEP}
FACES = {"calm": faces.HAPPY, "keen": faces.BOLD, "merry": faces.BLUSH + faces.SHUT + faces.GRIN}
HAIR = {"bob": hair.bob(c.COCOA), "quiff": hair.quiff(c.BLACK), "cap": hats.cap(c.TEAL)}
KITS = {"red": c.RED, "blue": c.BLUE, "gold": c.GOLD}
SHOES = {"white": c.WHITE, "black": c.BLACK}
BALL = disc(0, 0, 13).solid(
    c.ORANGE, path("M-13,0H13M0,-13V13").line(width=1.2), both(path("M10,-10Q3,0 10,10").line(width=1.2))
)
HOOP = (
    box(-34, 100, 44, 12, 3).solid(c.NAVY)
    + path("M-20,100V-50L-4,-70").tube(c.SLATE, 7)
    + box(-6, -112, 8, 64, 2).solid(c.WHITE)
    + path("M6,-60L14,-30H32L40,-60M15,-60L20,-30M31,-60L26,-30M10,-45H36").tube(c.WHITE, 1.5, 0.8)
    + path("M2,-61H42").tube(c.RED, 4)
)


def body(skin: str) -> Svg:
    limbs = (path("M-6,24L-8,36M6,24L8,36M-11,4L-18,17") | path("M10,5Q30,4 36,-16")).tube(skin, 7.5)
    head = at(0, -22, HEAD.solid(skin), hair.EAR.fill(skin))
    return shadow(0, 39, 22, 5) + sticker(limbs, disc(37, -19, 5).fill(skin), SHIRT.solid(skin), head)


def kit(colour: str) -> Svg:
    shorts = path("M-16,21L-17,31H-2L0,27L2,31H17L16,21Z").solid(c.dark(colour, 0.1))
    vest = path("M-10,2Q-10,10 -15,12V23H15V12Q10,10 10,2Q0,9 -10,2Z")
    return shorts + vest.solid(colour, star(2, 15, 6).flat(c.WHITE))


def shoes(colour: str) -> Svg:
    return each(path("M-4,0H4Q10,2 9,6H-4Z").fill(colour, path("M-4,5H10").line(c.RED, 2)), (-8, 34), (8, 34))


def court() -> Svg:
    crowd = "".join(
        at(
            x + y % 40,
            y,
            oval(0, 26, 17, 16).flat((c.RED, c.GOLD, c.TEAL)[(x + y) % 3]),
            disc(0, 0, 13).flat(list(TONES.values())[(x // 50 + y) % 3]),
        )
        for y in (190, 254, 318)
        for x in range(0, 1280, 50)
    )
    lines = at(
        640,
        560,
        both(path("M0,-130H600V130H0M600,-44H420V44H600M600,-112C200,-112 200,112 600,112").line(c.WHITE, 4)),
        (oval(0, 0, 90, 44) | path("M0,-130V130")).line(c.WHITE, 4),
    )
    floor = box(-10, 400, 1300, 330).fill(c.TAN, uprights(0, 1280, 40, 400, 720).line(c.WOOD, 1), lines)
    board = box(540, 40, 200, 84, 10).fill(
        c.BLACK, at(640, 82, BALL, both(star(60, 0, 18).flat(c.GOLD)), size=1.1)
    )
    return box(0, 0, 1280, 400).flat(c.NAVY) + board + crowd + box(-10, 350, 1300, 50).fill(c.BLUE) + floor


def layer(name: str, part: Svg) -> Picture:
    return Picture(f"parts/{name}", 96, 128, at(44, 83, part))


def pictures() -> Iterator[Picture]:
    yield from (layer(f"body/{name}", body(skin)) for name, skin in TONES.items())
    yield from (layer(f"face/{name}", at(0, -22, face)) for name, face in FACES.items())
    yield from (layer(f"hair/{name}", sticker(at(0, -22, style))) for name, style in HAIR.items())
    yield from (layer(f"kit/{name}", kit(colour)) for name, colour in KITS.items())
    yield from (layer(f"shoes/{name}", shoes(colour)) for name, colour in SHOES.items())
    yield Picture("props/ball", 32, 32, at(16, 16, sticker(BALL)))
    yield Picture("props/hoop", 96, 232, at(44, 116, sticker(HOOP)))
    yield Picture("court/arena", 1280, 720, court())
