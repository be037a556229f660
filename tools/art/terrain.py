"""The restaurant's auto-tiled terrains, and the objects that can stand in its rooms.

A tile's number says which neighbours it joins: see docs/designers/layers.md. Each is drawn a little way into those
neighbours, so that outlines and shading run on from one tile to the next.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

from . import palette as c
from .picture import Picture
from .svg import Shape, Svg, at, box, disc, discs, each, levels, oval, path, puff, ring, shadow, union

SIDE = 56
BEYOND = 28
SIDES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
ALL_ROUND = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


@dataclass(frozen=True)
class Tile:
    number: int
    joined: frozenset[tuple[int, int]]

    def area(self, inset: float, corner: float, lower: float | None = None) -> Shape:
        """What the terrain covers, `inset` from each side that is not joined, or `lower` from the bottom."""
        right, bottom = SIDE - inset, SIDE - (inset if lower is None else lower)
        parts = [box(inset, inset, right - inset, bottom - inset, corner)]
        for x, y in sorted(self.joined):
            (left, far), (top, low) = _span(x, inset, right), _span(y, inset, bottom)
            parts.append(box(left, top, far - left, low - top))
        return union(parts)

    def reaches(self, x: float, y: float) -> bool:
        """Whether a point is inside the tile, or on the way to a neighbour that it joins."""
        step = ((x >= SIDE) - (x <= 0), (y >= SIDE) - (y <= 0))
        return step == (0, 0) or step in self.joined


def _span(step: int, start: float, end: float) -> tuple[float, float]:
    middle = (start + end) / 2
    return {-1: (-BEYOND, middle), 0: (start, end), 1: (middle, SIDE + BEYOND)}[step]


def tiles(neighbours: list[tuple[int, int]]) -> Iterator[Tile]:
    """A corner counts only if both sides next to it are joined."""
    for number in range(1 << len(neighbours)):
        joined = frozenset(step for bit, step in enumerate(neighbours) if number >> bit & 1)
        if all({(x, 0), (0, y)} <= joined for x, y in joined if x and y):
            yield Tile(number, joined)


def _cast_shadow(shape: Shape) -> Svg:
    return at(1, 3, shape.flat(c.SHADOW, 0.2))


def wall(tile: Tile) -> Svg:
    joints = path(
        "".join(
            f"M{x + 7 * (row % 2)},{33 + 7 * row}v7" for row in range(3) for x in range(-14, SIDE + 14, 14)
        )
    )
    bricks = (levels(40, 47, 7, -BEYOND, SIDE + BEYOND) | joints).line(c.dark(c.CORAL, 0.35), 1.1)
    body, top = tile.area(4, 5), tile.area(4, 5, lower=22)
    face = body.fill(c.mix(c.CORAL, c.RED, 0.35), bricks, at(0, 3, top.flat(c.SHADOW, 0.2)))
    inlay = tile.area(10, 3, lower=28)
    return _cast_shadow(body) + face + top.fill(c.CREAM) + inlay.fill(c.SAND, edge=0.8, ink=c.TAN)


def hedge(tile: Tile, blossom: str = "") -> Svg:
    points = [(x, y) for x, y in product(range(-14, SIDE + 15, 14), repeat=2) if tile.reaches(x, y)]
    body = discs(10.5, *points) | tile.area(12, 4)
    leaf = path("M-4,0q4,4.5 8,0").line(c.PINE, 1.5, 0.75)
    glint = path("M-3,0q3,-3.5 6,0").line(c.LIME, 1.6, 0.9)
    flower = discs(2.3, *ring(5, 2.9, 2.9)).flat(blossom) + disc(0, 0, 1.7).flat(c.YELLOW)
    marks = each(leaf, (16, 27), (39, 20), (30, 41)) + each(glint, (20, 14), (41, 32), (15, 38))
    between = [
        (x, y) for x, y in [(0, 16), (56, 16), (0, 36), (56, 36), (27, 0), (27, 56)] if tile.reaches(x, y)
    ]
    flowers = each(flower, (17, 18), (39, 27, 20), (24, 38, 40)) if blossom else ""
    return _cast_shadow(body) + body.solid(c.GREEN, marks, each(leaf, *between), flowers, depth=8)


def carpet(tile: Tile) -> Svg:
    diamond = path("M0,-6L6,0L0,6L-6,0Z")
    pattern = at(28, 28, diamond.flat(c.GOLD, 0.8)) + each(
        diamond.flat(c.WINE, 0.55), *product((0, SIDE), repeat=2), size=1.2
    )
    return (
        tile.area(3, 6).fill(c.WINE, edge=1.1)
        + tile.area(7, 4).flat(c.GOLD)
        + tile.area(9.5, 2).fill(c.RED, pattern, edge=0)
    )


def footpath(tile: Tile, turn: int = 0) -> Svg:
    stones = box(-11, -11, 12, 9, 4) | box(3, -9, 9, 10, 4) | box(-9, 2, 10, 9, 4) | oval(7, 7.5, 4, 3.4)
    links = [box(28 + 28 * x - 7, 28 + 28 * y - 7, 14, 14, 5) for x, y in sorted(tile.joined)]
    paving = at(28, 28, stones.fill(c.CREAM, edge=0.6, ink=c.TAN), turn=turn)
    edge = c.dark(c.TAN, 0.12)
    return (
        tile.area(9, 14).fill(c.SAND, edge=1.4, ink=edge)
        + paving
        + union(links).fill(c.CREAM, edge=0.6, ink=c.TAN)
    )


def potted_plant() -> Svg:
    pot = path("M15,58H41L38,80Q28,83 18,80Z").solid(c.BLUE, path("M14,68q7,-5 14,0t14,0").line(c.WHITE, 2))
    crown = puff(28, 27, 15, 15, 9, 8).solid(
        c.GREEN, discs(3, (19, 22), (33, 16), (38, 31), (24, 36)).fill(c.ORANGE, edge=0.6), depth=6
    )
    trunk = path("M28,56V40").tube(c.BROWN, 4)
    return shadow(28, 79, 20, 4.5) + pot + trunk + box(12, 53, 32, 7, 3).solid(c.SKY) + crown


def menu_board() -> Svg:
    legs = path("M15,14L9,73M41,14L47,73").tube(c.BROWN, 3.5)
    bowl = path("M18,27H38Q37,37 28,37T18,27M24,22q-2,-2 0,-5M32,22q-2,-2 0,-5").line(c.WHITE, 1.7)
    words = path("M18,44H38M21,50H35").line(c.YELLOW, 2)
    board = box(8, 7, 40, 53, 5).solid(c.WOOD) + box(12.5, 11.5, 31, 44, 2).fill(
        c.BLACK, bowl, words, edge=0.6
    )
    return shadow(28, 74, 24, 4.5) + legs + board


def tile_set(name: str, around: list[tuple[int, int]], draw: Callable[[Tile], Svg]) -> Iterator[Picture]:
    for tile in tiles(around):
        yield Picture(f"terrain/{name}_{tile.number}", SIDE, SIDE, draw(tile))


def pictures() -> Iterator[Picture]:
    yield from tile_set("wall", ALL_ROUND, wall)
    yield from tile_set("hedge", ALL_ROUND, hedge)
    yield from tile_set("carpet", ALL_ROUND, carpet)
    yield from tile_set("path", SIDES, footpath)
    # Only the shapes that come in long runs need variants.
    for tile in tiles(ALL_ROUND):
        if tile.number in (17, 68, 31, 124, 199, 241, 255):
            for variant, blossom in ((2, c.PINK), (3, c.WHITE)):
                yield Picture(f"terrain/hedge_{tile.number}_v{variant}", SIDE, SIDE, hedge(tile, blossom))
    for tile in tiles(SIDES):
        if tile.number in (5, 10):
            for variant, turn in ((2, 90), (3, 180)):
                yield Picture(f"terrain/path_{tile.number}_v{variant}", SIDE, SIDE, footpath(tile, turn))
    yield Picture("objects/potted_plant", SIDE, 85, potted_plant())
    yield Picture("objects/menu_board", SIDE, 80, menu_board())
