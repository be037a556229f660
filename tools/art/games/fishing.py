"""An arena under the sea: the swimmers, what they eat or avoid, and the reef's rock and plants."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from .. import palette as c
from ..picture import Picture
from ..svg import Svg, at, both, disc, discs, each, gleam, oval, path, ring, star, sticker, uprights
from ..terrain import ALL_ROUND, Tile, tile_set
from . import badge


def eye(x: float, y: float) -> Svg:
    return disc(x, y, 3).flat(c.INK) + disc(x + 1, y - 1, 1.1).flat(c.WHITE)


@dataclass(frozen=True)
class Species:
    colour: str
    fins: str
    depth: int
    """Half the height of its body, which is 60 long."""
    marks: Svg
    is_fierce: bool = False


def belly(colour: str) -> Svg:
    return oval(8, 21, 32, 15).flat(colour)


FACE = eye(-7, 0) + eye(7, 0) + path("M-3,5q3,3 6,0").line()
SCOWL = eye(-6, 1) + eye(6, 1) + path("M-10,-5l7,3M10,-5l-7,3M-3,8q3,-3 6,0").line(width=1.8)
SWIMMERS = {
    "clownfish": Species(c.ORANGE, c.ORANGE, 22, uprights(-17, 5, 20, -30, 30).tube(c.WHITE, 7, 1)),
    "blue_tang": Species(c.PURPLE, c.YELLOW, 23, path("M-30,-2Q-10,-24 12,-14Q-2,4 -30,-2Z").flat(c.NAVY)),
    "angelfish": Species(c.PINK, c.ROSE, 25, uprights(-20, 8, 9, -30, 30).line(c.PURPLE, 3.5)),
    "puffer": Species(
        c.YELLOW, c.CRUST, 27, belly(c.CREAM) + discs(2.4, *ring(7, 13, 9, -8, -10)).flat(c.WOOD)
    ),
    "koi": Species(c.WHITE, c.MIST, 19, discs(11, (-15, -7), (8, -17), (-1, 18)).flat(c.RED)),
    "shark": Species(c.STEEL, c.SLATE, 20, belly(c.WHITE) + uprights(-4, 4, 4, -8, 0).line(width=1.2), True),
    "piranha": Species(c.GREEN, c.PINE, 24, belly(c.CORAL), True),
}
MINNOW = Species(c.MINT, c.TEAL, 16, belly(c.WHITE))
GOLD_FISH = Species(c.GOLD, c.YELLOW, 21, belly(c.YELLOW) + star(-10, -5, 9, 4, 0.35).flat(c.WHITE))
CREATURES = {
    "shrimp": path("M16,-8Q26,-22 6,-24M16,-8Q30,-14 26,-24").line()
    + path("M-8,14l10,-4v12Z").fill(c.ROSE)
    + path("M12,-4C-18,-20 -26,12 -8,15").tube(c.PINK, 12)
    + path("M-4,-14v11M-19,-6l9,6M-20,10l10,-3").line(c.WHITE)
    + eye(12, -5),
    "crab": both(
        path("M12,10l11,4M10,14l9,7M12,0l7,-8").tube(c.CORAL, 3),
        path("M19,-6C8,-10 13,-22 16,-22L19,-15L23,-21C30,-14 26,-6 19,-6Z").fill(c.CORAL),
    )
    + oval(0, 7, 18, 12).solid(c.CORAL)
    + at(0, 4, FACE),
    "jellyfish": each(path("M0,0q-5,6 0,11t0,10").tube(c.PINK, 3), (-12, 3), (-4, 4), (4, 4), (12, 3))
    + path("M-21,4C-24,-32 24,-32 21,4Q0,10 -21,4Z").solid(c.LILAC)
    + at(0, -7, FACE),
    "starfish": star(0, 2, 27, 5, 0.55).solid(c.LIME) + at(0, 1, FACE),
    "turtle": each(oval(0, 0, 9, 5).fill(c.LIME), (-16, 12, -40), (6, 13, 40))
    + disc(19, 0, 9).solid(c.LIME)
    + eye(21, -1)
    + path("M-26,7C-24,-24 14,-24 14,7Z").solid(
        c.PINE, path("M-26,2H14M-14,2L-11,-8H0L3,2M-11,-8l-4,-8M0,-8l4,-8").line(c.LIME)
    ),
    "dolphin": path("M-6,-12L-10,-23L6,-15Z").fill(c.ICE)
    + path("M-20,8C-14,-22 18,-20 21,-3L28,1Q26,7 14,6Q-6,4 -15,13L-12,22L-20,16L-28,17Z").solid(
        c.ICE, oval(8, 9, 20, 7).flat(c.WHITE)
    )
    + eye(13, -5),
    "snake": path("M22,-10h6").line(c.RED, 2)
    + path("M-24,8Q-16,-10 -8,8T8,8T14,-10").tube(c.BLACK, 8)
    + path("M-17,-5v8M-1,13v8M6,4l7,3").line(c.RED, 3.5)
    + oval(15, -12, 9, 7).solid(c.RED)
    + eye(17, -12)
    + path("M12,-18l9,4").line(width=1.8),
    "urchin": star(0, 0, 28, 14, 0.55).solid(c.BLACK) + disc(0, 0, 14).flat(c.RED) + at(0, -1, SCOWL),
}
PLANTS = {
    "weed": path("M-8,0q-14,-22 0,-44t0,-44t0,-34").tube(c.PINE, 8)
    + path("M10,0q12,-16 0,-32t0,-32t2,-22").tube(c.GREEN, 8),
    "coral": path("M0,0V-58M0,-20Q-19,-22 -19,-46M0,-28Q18,-30 18,-52").tube(c.ROSE, 10)
    + discs(1.6, (0, -50), (-18, -38), (17, -44), (1, -30)).flat(c.PINK),
    "sponge": "".join(
        path(f"M{x},0V{top}").tube(colour, 13) + oval(x, top - 1, 4, 2.4).flat(c.dark(colour, 0.5))
        for x, top, colour in ((0, -54, c.PURPLE), (-15, -36, c.LILAC), (15, -28, c.LILAC))
    ),
}
STONE = c.mix(c.SLATE, c.NAVY, 0.3)


def fish(species: Species, flick: int = 0, is_biting: bool = False) -> Svg:
    """`flick` is the turn of its tail, in degrees."""
    depth, fins = species.depth, species.fins
    ribs = path("M-2,0L-14,-8M-2,0L-14,8").line(c.dark(fins, 0.3), 1.1)
    tail = at(-25, 0, path("M5,0Q-6,-17 -19,-17Q-11,0 -19,17Q-6,17 5,0Z").solid(fins, ribs), turn=flick)
    crest = path(f"M-17,{7 - depth}L{-13 - flick / 8},{-9 - depth}Q4,{-8 - depth} 13,{4 - depth}Z")
    pelvic = path(f"M-12,{depth - 6}L{-13 + flick / 6},{depth + 6}Q-2,{depth + 6} 3,{depth - 2}Z").fill(fins)
    fin = at(0, 6, path("M0,0Q-14,-4 -13,7Q-4,9 0,0Z").fill(c.light(fins), edge=1.2), turn=-flick)
    face = disc(16, -6, 6).fill(c.WHITE, edge=1) + eye(17.5, -6)
    if species.is_fierce:
        face += path("M9,-14l14,5").line(width=2.4)
    if is_biting:
        teeth = path("M19,3l3,5l2,-6l3,5l2,-7ZM19,11l3,-3l2,6l3,-3l1,6Z").flat(c.WHITE)
        mouth = path("M13,7Q20,1 34,-1V20Q20,16 13,7Z").fill(c.WINE, teeth, edge=1)
    else:
        mouth = path("M19,7q5,3 10,-1").line()
        mouth += path("M21,8l2,4l2,-4l2,3l1,-5Z").fill(c.WHITE, edge=0.5) if species.is_fierce else ""
    body = oval(0, 0, 30, depth).solid(species.colour, species.marks, mouth)
    shine = gleam(f"M-12,{7 - depth}Q-4,{3 - depth} 4,{5 - depth}")
    return tail + crest.fill(fins) + pelvic + body + shine + fin + face


def rock(tile: Tile) -> Svg:
    lumps = [(x, y) for x, y in product((-18, 18, 38, 74), repeat=2) if tile.reaches(x, y)]
    joints = [(x, y) for x, y in product((0, 28, 56), repeat=2) if tile.reaches(x, y)]
    body = discs(16, *lumps) | discs(21, *joints) | tile.area(10, 14)
    moss = body.flat(c.TEAL) + at(0, 9, body.flat(STONE))
    cracks = path("M10,27q8,7 18,2M32,45q7,5 14,0").line(c.dark(STONE, 0.25), 2)
    glints = path("M34,22q5,-4 10,0M12,44q3,-3 7,-1").line(c.light(STONE, 0.18), 2)
    return body.solid(STONE, moss, cracks, glints, depth=6)


def sand(tile: Tile) -> Svg:
    body = tile.area(3, 24)
    top = body.flat(c.CREAM) + at(0, 7, body.flat(c.SAND))
    return body.fill(c.SAND, top, discs(1.6, (14, 24), (41, 19), (30, 38), (10, 46), (47, 45)).flat(c.TAN))


def pictures() -> Iterator[Picture]:
    for name, species in SWIMMERS.items():
        poses = {"swim1": fish(species, -16), "swim2": fish(species), "swim3": fish(species, 16)}
        for pose, drawing in (poses | {"bite": fish(species, 0, True)}).items():
            yield Picture(f"swimmers/{name}/{pose}", 144, 120, sticker(at(72, 60, drawing, size=1.45)))
        yield Picture(f"swimmers/{name}/follower", 48, 40, sticker(at(25, 20, fish(species), size=0.48)))
    small = {"fish": at(5, 0, fish(MINNOW), size=0.72), "gold": at(5, 0, fish(GOLD_FISH), size=0.72)}
    for name, creature in (CREATURES | small).items():
        yield Picture(f"spawns/{name}", 64, 64, at(32, 32, sticker(creature)))
    for name, colour, emblem in (("speed", c.ORANGE, badge.BOLT), ("shield", c.BLUE, badge.SHIELD)):
        bubble = disc(0, 0, 27).fill(colour, disc(0, 0, 22).flat(c.WHITE, 0.25), edge=3, ink=c.WHITE)
        yield Picture(f"spawns/{name}", 64, 64, at(32, 32, bubble, emblem))
    for name, plant in PLANTS.items():
        height = 136 if name == "weed" else 72
        yield Picture(f"plants/{name}", 56, height, at(28, height, plant))
    yield from tile_set("rock", ALL_ROUND, rock)
    yield from tile_set("sand", ALL_ROUND, sand)
