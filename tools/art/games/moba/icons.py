"""The icons of items, skills and states."""

from collections.abc import Iterator

from ... import palette as c
from ...people import props
from ...picture import Picture
from ...svg import Svg, at, both, box, disc, discs, each, gleam, oval, path, star
from .. import badge
from .effects import ARROW, DART, METEOR, SHARD, SLASH, TAIL, around
from .fighters import BOW, DAGGER

PIXELS = 96


def slanted(prop: Svg, size: float = 1.2) -> Svg:
    return at(-8, 10, prop, turn=40, size=size)


SWORD = slanted(props.sword(c.GOLD))
BOOT = path("M-11,-16H4V0Q17,3 16,14H-11Z").solid(c.BROWN, box(-12, -16, 18, 7).flat(c.SAND))
WING = path("M0,4Q-16,4 -19,-14Q-10,-10 -8,-12Q-2,-6 0,4Z").fill(c.WHITE)
GLOVE = (box(-10, -17, 21, 26, 7) | oval(-12, 1, 5, 7)).solid(
    c.TAN, path("M-3,-17v10M4,-17v10").line(width=1.2)
) + box(-11, 8, 23, 9, 2).solid(c.COCOA)
AMULET = path("M-13,-17Q0,10 13,-17").tube(c.GOLD, 1.6) + disc(0, 7, 10).solid(
    c.RED, gleam("M-5,6q0,-4 4,-4")
)
FANG = path("M-12,-15Q2,-21 11,-13Q13,8 -8,20Q0,2 -12,-15Z").solid(
    c.CREAM, box(-14, -22, 30, 11).flat(c.GOLD)
)
CROWN = path("M-16,13L-19,-10L-8,0L0,-16L8,0L19,-10L16,13Z").solid(c.GOLD, disc(0, 6, 3.5).flat(c.RED))
PAW = (oval(0, 7, 10, 8) | discs(4.4, (-13, -4), (-5, -11), (5, -11), (13, -4))).fill(c.WHITE)
HORN = path("M-18,8Q-4,8 6,-10L12,10Q-2,18 -18,13Z").solid(c.CREAM) + path(
    "M13,-10l5,-5M16,-2l6,-2M17,6l5,2"
).line(c.WHITE, 2.4)
QUAKE = path("M-20,16L-16,2L-6,6L-2,-4L5,8L15,0L20,16Z").solid(c.BROWN) + each(
    box(-4, -4, 8, 8, 2).solid(c.TAN, depth=2), (-12, -9, 20), (3, -15, 50), (14, -10, 10)
)
ICONS = {
    "items/sword": (c.SLATE, SWORD),
    "items/boots": (c.SLATE, BOOT),
    "items/shield": (c.SLATE, badge.SHIELD),
    "items/wand": (c.SLATE, slanted(props.wand(c.YELLOW))),
    "items/gloves": (c.SLATE, GLOVE),
    "items/amulet": (c.SLATE, AMULET),
    "items/winged_boots": (c.TEAL, at(3, 1, BOOT) + at(-3, 2, WING)),
    "items/bow": (c.GREEN, at(0, 0, at(0, 2, BOW), at(0, 0, ARROW, size=0.8), turn=-40, size=1.05)),
    "items/flame_blade": (c.WINE, at(5, -2, badge.FLAME) + SWORD),
    "items/bulwark": (c.BLUE, box(-15, -19, 30, 38, 8).solid(c.GOLD) + at(0, 0, badge.SHIELD, size=0.72)),
    "items/staff": (
        c.PURPLE,
        at(-5, 6, props.staff(c.WHITE, star(0, 0, 14).solid(c.GOLD)), turn=40, size=0.75),
    ),
    "items/heart": (c.PINE, badge.HEART),
    "items/fang": (c.RED, FANG),
    "items/crown": (c.ORANGE, CROWN),
    "skills/fire": (c.RED, badge.FLAME),
    "skills/fire_arrow": (c.RED, at(0, 0, at(6, 0, TAIL, size=0.7), ARROW, turn=-45)),
    "skills/frost": (c.BLUE, badge.SNOWFLAKE),
    "skills/ring": (c.BLUE, around(SHARD, 6, 12, 0.55)),
    "skills/heal": (c.MINT, badge.HEART),
    "skills/haste": (c.TEAL, badge.BOLT),
    "skills/call": (c.PURPLE, PAW),
    "skills/cry": (c.ORANGE, HORN),
    "skills/bash": (c.NAVY, star(6, -5, 18, 7).flat(c.YELLOW) + at(-3, 2, badge.SHIELD, size=0.9, turn=-12)),
    "skills/quake": (c.GOLD, QUAKE),
    "skills/storm": (c.PINE, each(ARROW, (-12, -1, 75), (0, 1, 75), (12, -1, 75), size=0.8)),
    "skills/meteor": (c.WINE, at(0, 0, METEOR, turn=50, size=0.75)),
    "skills/dart": (c.PINE, at(0, 0, DART, turn=-45, size=1.25)),
    "skills/step": (
        c.NAVY,
        path("M-20,-4h10M-21,4h8M-14,-12h10").line(c.LILAC, 2.6) + at(3, 0, slanted(DAGGER, 1.4)),
    ),
    "skills/dance": (
        c.PURPLE,
        at(0, 0, around(SLASH, 3, 60), size=0.32) + both(at(-4, 7, DAGGER, turn=35, size=0.8)),
    ),
    "skills/stun": (c.NAVY, badge.STAR),
}


def pictures() -> Iterator[Picture]:
    for name, icon in ICONS.items():
        small = badge.badge(f"icons/{name}", *icon)
        yield Picture(small.sprite, PIXELS, PIXELS, at(0, 0, small.drawing, size=PIXELS / small.width))
