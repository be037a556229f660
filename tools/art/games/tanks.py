"""A tank battle seen from above. A cell is 32 pixels, and a tank covers four."""

from collections.abc import Iterator

from .. import palette as c
from ..picture import Picture
from ..svg import Svg, at, both, box, disc, discs, each, gleam, levels, path, puff, ring, star, sticker
from . import badge

TILE = box(0, 0, 32, 32)
BRICKS = each(
    box(1, 1, 14, 6, 1).flat(c.CORAL), *((x - y % 16, y) for y in range(0, 32, 8) for x in (0, 16, 32))
)
TILES = {
    "ground/brick": TILE.flat(c.dark(c.BROWN)) + BRICKS,
    "ground/steel": TILE.flat(c.SLATE)
    + box(3, 3, 26, 26, 3).solid(c.STEEL, box(9, 9, 14, 14, 2).flat(c.MIST), edge=0.8),
    "ground/water": TILE.flat(c.BLUE) + path("M3,10q4,-5 8,0t8,0M13,24q4,-5 8,0t8,0").line(c.ICE, 2),
    "ground/ice": TILE.flat(c.ICE) + path("M5,17L17,5M13,27L27,13").line(c.WHITE, 2.5),
    "canopy/grass": TILE.flat(c.PINE)
    + each(puff(0, 0, 3, 3, 5, 4).flat(c.GREEN), (8, 8), (24, 9), (9, 24), (24, 24)),
}
BASE = box(-28, -28, 56, 56, 8).solid(c.SLATE) + disc(0, 0, 22).solid(c.RED) + badge.STAR
SHELL = path("M-4,8V-2Q-4,-8 0,-10Q4,-8 4,-2V8Z").solid(c.GOLD, depth=2)
MODELS = {
    "player": (c.GOLD, 19, 5),
    "scout": (c.SKY, 14, 4),
    "gunner": (c.GREEN, 17, 6),
    "heavy": (c.RED, 22, 9),
}


def tank(colour: str, girth: int, bore: int, tread: int) -> Svg:
    track = box(girth - 5, -22, 12, 49, 4).fill(c.BLACK, levels(-24 + tread, 28, 8, 0, 32).line(c.SLATE, 3))
    hull = box(-girth + 2, -17, 2 * girth - 4, 40, 7).solid(colour, path("M-7,17H7").line(c.INK, 2))
    gun = box(-bore / 2, -28, bore, 28, 1).fill(c.STEEL)
    turret = disc(0, 2, girth * 0.6).solid(c.light(colour, 0.25), gleam("M-6,0q1,-4 5,-5")) + disc(
        1, 3, 3.5
    ).fill(colour, edge=1)
    return both(track) + hull + gun + turret


def pictures() -> Iterator[Picture]:
    yield from (Picture(name, 32, 32, tile) for name, tile in TILES.items())
    for name, model in MODELS.items():
        for frame in (1, 2):
            yield Picture(
                f"actors/{name}/roll{frame}", 64, 64, at(32, 32, sticker(tank(*model, tread=4 * frame)))
            )
    yield Picture("actors/base", 64, 64, at(32, 32, sticker(BASE)))
    yield Picture("actors/shell", 16, 24, at(8, 13, SHELL))
    for name, colour, emblem in (
        ("star", c.PURPLE, badge.STAR),
        ("shield", c.BLUE, badge.SHIELD),
        ("bomb", c.ORANGE, badge.BOMB),
        ("clock", c.TEAL, badge.CLOCK),
        ("life", c.PINK, badge.HEART),
    ):
        yield badge.badge(f"actors/powerups/{name}", colour, emblem)
    yield from _effects()


def _effects() -> Iterator[Picture]:
    for frame, reach in enumerate((20, 36, 50), start=1):
        fire = star(0, 0, reach, 9, 0.65).fill(c.ORANGE, star(0, 0, reach * 0.6, 7, 0.6).flat(c.YELLOW))
        smoke = discs(reach / 5, *ring(7, reach * 0.9, reach * 0.9)).fill(c.MIST)
        yield Picture(f"effects/blast{frame}", 128, 128, at(64, 64, smoke, fire))
        glint = star(0, 0, reach * 0.58, 4, 0.3).fill(c.ICE, disc(0, 0, reach / 8).flat(c.WHITE))
        yield Picture(f"effects/spawn{frame}", 64, 64, at(32, 32, glint))
