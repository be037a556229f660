"""Grass, and the auto-tiled forest, road and river that lie on it."""

from collections.abc import Callable, Iterator

from ... import palette as c
from ...picture import Picture
from ...svg import Svg, at, box, disc, discs, each, oval, path, puff, ring, scattered, shadow
from ...terrain import ALL_ROUND, SIDE, Tile, tiles

PIXELS = 72
MEADOW = "#8fc45e"
DIRT = "#e6cd96"
SHADE = "#2a5c44"
LAWN = box(-4, -4, SIDE + 8, SIDE + 8).flat(MEADOW)
TUFT = path("M-3,0l-2,-5M0,0v-7M3,0l2,-5").line(c.mix(MEADOW, c.PINE, 0.45), 1.5)
INSIDE = (10, 12, 36, 36)


def flower(colour: str) -> Svg:
    return discs(1.8, *ring(5, 2.3, 2.3)).flat(colour) + disc(0, 0, 1.4).flat(c.GOLD)


def grass(variant: int) -> Svg:
    patch = oval(20 + variant * 7 % 16, 20 + variant * 11 % 16, 16, 10).flat(c.LIME, 0.3 * (variant % 2))
    extra = {6: scattered(flower(c.WHITE), 2, INSIDE, 4), 7: scattered(flower(c.PINK), 1, INSIDE, 9)}
    return LAWN + patch + scattered(TUFT, variant % 3, INSIDE, variant) + extra.get(variant, "")


def oak(colour: str) -> Svg:
    leaves = each(path("M-4,0q4,4 8,0").line(c.dark(colour, 0.25), 1.4), (-8, 1), (8, -4), (3, 7))
    crown = puff(0, -4, 15, 12, 8, 8.5).solid(
        colour, oval(-5, -13, 12, 7).flat(c.LIME, 0.3), leaves, edge=1.1, depth=7
    )
    return shadow(1, 22, 19, 5) + box(-4, 10, 8, 13, 2).solid(c.BROWN, edge=1.1) + crown


def fir(colour: str) -> Svg:
    tier = path("M0,-15Q8,-2 19,7Q0,15 -19,7Q-8,-2 0,-15Z").solid(colour, edge=1.1, depth=4)
    tiers = at(0, 7, tier, size=1.1) + at(0, -4, tier, size=0.85) + at(0, -15, tier, size=0.6)
    return shadow(1, 22, 17, 5) + box(-3, 14, 6, 10, 2).solid(c.BROWN, edge=1.1) + tiers


TREES = (
    oak(c.mix(c.PINE, c.GREEN, 0.45)),
    fir(c.mix(c.PINE, c.TEAL, 0.3)),
    oak(c.mix(c.PINE, c.GREEN, 0.75)),
)


def forest(tile: Tile, variant: int) -> Svg:
    """A tree stands on each cell, and another wherever four cells meet."""

    def corners(y: int) -> Svg:
        places = [((x + 1) * SIDE / 2, (y + 1) * SIDE / 2) for x in (-1, 1) if (x, y) in tile.joined]
        return each(oak(c.PINE), *places)

    floor = tile.area(1, 20).flat(c.mix(MEADOW, SHADE, 0.3)) + tile.area(8, 16).flat(SHADE)
    return LAWN + floor + corners(-1) + at(28, 28, TREES[variant], size=1.02) + corners(1)


def road(tile: Tile, variant: int) -> Svg:
    pebble = oval(0, 0, 3, 2).flat(c.dark(DIRT, 0.12))
    slab = box(-7, -4, 14, 9, 3).fill(c.light(DIRT, 0.35), edge=0.5, ink=c.dark(DIRT, 0.14))
    marks = (scattered(pebble, 2, INSIDE, 2), each(slab, (22, 22, -6), (35, 35, 8)), "")[variant]
    return LAWN + tile.area(4, 22).fill(DIRT, marks, edge=2.2, ink=c.mix(DIRT, c.BROWN, 0.3))


def river(tile: Tile, variant: int) -> Svg:
    ripple = path("M-9,0q4.5,-4 9,0t9,0").line(c.ICE, 2, 0.8)
    lily = oval(0, 0, 7, 5).fill(c.GREEN, edge=0.6, ink=c.PINE) + at(1, -2, flower(c.PINK))
    marks = (at(26, 22, ripple), at(31, 38, ripple), at(34, 24, lily) + at(22, 42, ripple))[variant]
    return LAWN + tile.area(3, 22).flat(DIRT) + tile.area(8, 18).fill(c.SKY, marks, edge=1.6, ink=c.ICE)


def _picture(name: str, variant: int, drawing: Svg) -> Picture:
    sprite = f"terrain/{name}" + (f"_v{variant + 1}" if variant else "")
    return Picture(sprite, PIXELS, PIXELS, at(0, 0, drawing, size=PIXELS / SIDE))


def pictures() -> Iterator[Picture]:
    yield from (_picture("grass", variant, grass(variant)) for variant in range(8))
    terrains: dict[str, Callable[[Tile, int], Svg]] = {"forest": forest, "road": road, "river": river}
    for name, draw in terrains.items():
        for tile in tiles(ALL_ROUND):
            # Only the shapes that come in long runs need variants.
            for variant in range(3 if tile.number in (31, 124, 199, 241, 255) else 1):
                yield _picture(f"{name}_{tile.number}", variant, draw(tile, variant))
