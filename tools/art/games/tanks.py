"""A tank battle seen from above. A cell is 32 pixels, and a tank covers four."""

from collections.abc import Iterator
from dataclasses import dataclass

from .. import palette as c
from ..picture import Picture
from ..svg import (
    Shape,
    Svg,
    at,
    both,
    box,
    disc,
    discs,
    each,
    gleam,
    levels,
    path,
    puff,
    ring,
    scattered,
    star,
    sticker,
    union,
)
from . import badge

GROUND = "#3a3f47"
BRICK = "#d96f4a"
IRON = "#23242c"
TILE = box(0, 0, 32, 32)


def brick(x: int, y: int, colour: str) -> Svg:
    """As tall as the strip that a shell takes."""
    lit, shaded = box(x, y, 32, 3.5).flat(c.CREAM, 0.3), box(x, y + 12, 32, 4).flat(c.SHADOW, 0.25)
    face = box(x + 1, y + 1, 30, 14, 2.5)
    return face.flat(colour) + face.clip(lit, shaded)


def leaves(x: int, y: int, colour: str) -> Svg:
    """A clump, with copies that carry it across the tile's edges."""
    clump = puff(0.8, 1.6, 4, 4, 6, 4).flat(c.dark(c.PINE, 0.5)) + puff(0, 0, 4, 4, 6, 3.6).flat(colour)
    clump += discs(1.8, (-3, -3), (1.5, -4)).flat(c.LIME, 0.5)
    return each(clump, *((x + across, y + down) for across in (-32, 0, 32) for down in (-32, 0, 32)))


TILES = {
    "ground/brick": TILE.flat(c.dark(c.COCOA, 0.3))
    + brick(0, 0, BRICK)
    + each(brick(0, 16, c.mix(BRICK, c.WINE, 0.2)), (-16, 0), (16, 0)),
    "ground/steel": TILE.flat(c.dark(c.SLATE, 0.3))
    + path("M0,0H32L0,32Z").flat(c.MIST)
    + box(3, 3, 26, 26).flat(c.STEEL)
    + box(10, 10, 13, 13, 2).flat(c.SLATE)
    + box(9, 9, 13, 13, 2).flat(c.MIST),
    "ground/water": TILE.flat("#3676c4") + path("M0,8q8,-5 16,0t16,0M0,24q8,5 16,0t16,0").line(c.SKY, 2, 0.3),
    "ground/ice": TILE.flat("#8fb9d0")
    + box(0.5, 0.5, 31, 31, 2).flat("#9cc5da")
    + path("M6,15L15,6M17,26L26,17M9,20L12,17").line(c.WHITE, 2, 0.45),
    "canopy/grass": TILE.flat(c.dark(c.PINE, 0.25))
    + leaves(24, 4, c.PINE)
    + leaves(6, 24, c.PINE)
    + leaves(8, 8, c.mix(c.PINE, c.GREEN, 0.6))
    + leaves(23, 21, c.mix(c.PINE, c.GREEN, 0.8)),
}
EARTH = (
    box(0, 0, 64, 64).flat(GROUND)
    + box(0.5, 0.5, 63, 63, 3).flat(c.light(GROUND, 0.025))
    + scattered(disc(0, 0, 1).flat(c.light(GROUND, 0.1)), 7, (4, 4, 56, 56), seed=3)
    + scattered(box(0, 0, 4, 1.5, 1).flat(IRON, 0.25), 5, (4, 4, 54, 56), seed=8)
)

# The game shows a side's colour round the edge of its base.
WING = path("M5,-4L21,-15Q24,-2 17,1Q18,8 10,9L4,10Z").solid(
    c.MIST, path("M9,0L18,-7M9,5L15,1").line(c.SLATE)
)
BASE = box(-25, -25, 50, 50, 7).solid(c.NAVY) + both(WING) + star(0, 2, 16).solid(c.GOLD, depth=2)
RUIN = (
    puff(0, 2, 19, 17, 9, 9).flat(IRON)
    + path("M-24,-20L-8,-24L-11,-12L-3,-4L-13,5L-25,2Z").solid(c.dark(c.NAVY, 0.3))
    + path("M24,22L2,25L7,14L3,8L14,2L25,6Z").solid(c.dark(c.NAVY, 0.3))
    + at(6, -9, path("M0,-14L4,-4L14,-3L6,4L1,0L-2,3L-4,-4Z").solid(c.dark(c.GOLD, 0.45)), turn=25)
    + each(box(-4, -3, 8, 6, 1).fill(c.SLATE, edge=1), (-16, 17, 20), (-6, 22, -35), (21, -17, 50))
    + discs(1.6, (-4, 8), (0, -1), (-9, 12), (14, -3)).flat(c.ORANGE)
)
SHELL = path("M-4,8V-2Q-4,-8 0,-10Q4,-8 4,-2V8Z").fill(c.YELLOW, box(-4, 4, 8, 4).flat(c.ORANGE), edge=1)
SPADE = path("M0,-17V-2M-5,-17H5").tube(c.WOOD, 3.5) + path("M-10,-2H10V8Q8,16 0,20Q-8,16 -10,8Z").solid(
    c.MIST
)


@dataclass(frozen=True)
class Model:
    colour: str
    girth: int
    """From its middle to the inner part of a track."""
    turret: Shape
    barrels: tuple[int, ...] = (0,)
    bore: int = 6
    has_muzzle_brake: bool = False
    has_skirts: bool = False
    nose: int = 0
    """How far its hull comes to a point."""

    def tracks(self, tread: int) -> Svg:
        links = levels(-30 + tread, 30, 9, 0, 32).line(c.mix(c.SLATE, c.STEEL, 0.4), 3.4)
        return both(box(self.girth - 4, -21, 12, 49, 4).fill(IRON, links, ink=IRON))

    def body(self) -> Svg:
        side, front = self.girth - 2, -13 + self.nose // 2
        outline = f"M{-side},{front}L{-side / 2},{-16 - self.nose // 2}H{side / 2}L{side},{front}V24H{-side}Z"
        vents = levels(21, 21, 4, -side / 2, side / 2).line(IRON, 1.8, 0.6)
        lamps = both(box(side / 2, -12, 4, 3, 1).flat(c.WHITE, 0.8))
        hull = path(outline).solid(c.mix(self.colour, IRON, 0.22), vents, lamps, depth=4)
        skirts = both(box(self.girth - 3, -8, 11, 26, 3).solid(self.colour)) if self.has_skirts else ""
        gun = box(-self.bore / 2, -29, self.bore, 28, 1).solid(c.light(self.colour, 0.45), depth=2)
        if self.has_muzzle_brake:
            gun += box(-self.bore / 2 - 1.5, -29.5, self.bore + 3, 6, 1.5).fill(c.dark(self.colour, 0.3))
        hatch = disc(1, 4, 4).fill(c.dark(self.colour, 0.25), edge=1)
        turret = self.turret.solid(c.light(self.colour, 0.15), gleam("M-7,0q1,-4 5,-5"), hatch)
        shadow = at(2, 6, self.turret.flat(IRON, 0.3))
        return hull + skirts + shadow + each(gun, *((x, 0) for x in self.barrels)) + at(0, 3, turret)


ROUND = disc(0, 2, 11)
SQUARE = box(-12, -9, 24, 22, 6)
WEDGE = path("M-7,-11H7L14,-3V10L9,15H-9L-14,10V-3Z")

# Seats' tanks are white, and the game tints them. Each star makes the next.
DEFENDERS = {
    "player": Model(c.WHITE, 19, ROUND),
    "player2": Model(c.WHITE, 19, SQUARE, has_muzzle_brake=True, nose=4),
    "player3": Model(c.WHITE, 20, SQUARE, barrels=(-5, 5), bore=5, nose=4),
    "player4": Model(c.WHITE, 21, WEDGE, barrels=(-6, 6), has_muzzle_brake=True, has_skirts=True),
}
ENEMIES = {
    "raider": Model(c.mix(c.MIST, c.ICE, 0.5), 18, ROUND, bore=5),
    "scout": Model(c.SKY, 14, disc(0, 4, 8.5), bore=4, nose=10),
    "gunner": Model(c.mix(c.LILAC, c.PURPLE, 0.35), 18, SQUARE, bore=7, has_muzzle_brake=True),
    "heavy": Model(c.ROSE, 21, WEDGE, bore=9, has_muzzle_brake=True, has_skirts=True),
}


def pictures() -> Iterator[Picture]:
    yield from (Picture(name, 32, 32, tile) for name, tile in TILES.items())
    yield Picture("ground/earth", 64, 64, EARTH)
    for name, model in (DEFENDERS | ENEMIES).items():
        for frame in (1, 2, 3):
            tank = model.tracks(tread=3 * frame) + model.body()
            yield Picture(f"actors/{name}/roll{frame}", 64, 64, at(32, 32, tank))
    for name, model in DEFENDERS.items():
        yield Picture(f"actors/{name}/paint", 64, 64, at(32, 32, model.body()))
    yield Picture("actors/base", 64, 64, at(32, 32, sticker(BASE)))
    yield Picture("actors/ruin", 64, 64, at(32, 32, RUIN))
    yield Picture("actors/shell", 16, 24, at(8, 13, SHELL))
    for name, colour, emblem in (
        ("star", c.PURPLE, badge.STAR),
        ("shield", c.BLUE, badge.SHIELD),
        ("bomb", c.ORANGE, badge.BOMB),
        ("clock", c.TEAL, badge.CLOCK),
        ("life", c.PINK, badge.HEART),
        ("spade", c.GREEN, at(0, 0, SPADE, turn=40)),
    ):
        yield badge.badge(f"actors/powerups/{name}", colour, emblem)
    yield from _effects()


def _fireball(reach: float, *colours: str) -> Svg:
    """Clouds inside each other, the first the largest."""
    sizes = (reach * (1 - index / len(colours)) for index in range(len(colours)))
    clouds = (puff(0, 0, size * 0.68, size * 0.68, 7, size * 0.32) for size in sizes)
    layers = enumerate(zip(clouds, colours, strict=True))
    return "".join(
        at(0, 0, cloud.flat(colour), turn=reach * 3 + 25 * index) for index, (cloud, colour) in layers
    )


def _smoke(reach: float, size: float) -> Svg:
    places = list(enumerate(ring(7, reach, reach)))
    shade = union(disc(x, y, size * (1 - index % 3 / 5)) for index, (x, y) in places)
    light = union(disc(x - size / 6, y - size / 5, size * (0.7 - index % 3 / 7)) for index, (x, y) in places)
    return shade.flat(c.dark(c.SLATE, 0.15)) + light.flat(c.mix(c.SLATE, c.STEEL, 0.4))


def _effects() -> Iterator[Picture]:
    blasts = (
        star(0, 0, 44, 8, 0.35).flat(c.YELLOW) + disc(0, 0, 19).flat(c.WHITE),
        star(0, 0, 58, 10, 0.5).flat(c.ORANGE) + _fireball(38, c.GOLD, c.YELLOW, c.WHITE),
        _fireball(52, c.RED, c.ORANGE, c.GOLD, c.CREAM),
        _smoke(38, 19) + _fireball(44, c.WINE, c.RED, c.ORANGE, c.YELLOW),
        _smoke(42, 17) + _fireball(22, c.WINE, c.ORANGE),
        _smoke(48, 11),
    )
    for frame, blast in enumerate(blasts, start=1):
        yield Picture(f"effects/blast{frame}", 128, 128, at(64, 64, blast))
    for frame, reach in enumerate((12, 21, 30), start=1):
        rays = at(0, 0, star(0, 0, reach * 0.65, 4, 0.3).flat(c.SKY), turn=45) + star(
            0, 0, reach, 4, 0.25
        ).flat(c.ICE)
        yield Picture(f"effects/spawn{frame}", 64, 64, at(32, 32, rays, disc(0, 0, reach / 5).flat(c.WHITE)))
