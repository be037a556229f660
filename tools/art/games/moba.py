"""Three lanes through a forest: its tiles, heroes, buildings, items and skills."""

from collections.abc import Iterator

from .. import palette as c
from ..people import animals, faces, hair, hats, outfits, props
from ..people.figure import ROBE, Look, figure
from ..picture import Picture
from ..svg import at, box, disc, discs, gleam, levels, oval, path, puff, shadow, sticker
from . import badge

TILE = box(0, 0, 32, 32)
TILES = {
    "grass": TILE.flat(c.LIME) + path("M8,12l-1,-4M11,12l1,-4M22,26l-1,-4M25,26l1,-4").line(c.GREEN),
    "forest": TILE.flat(c.dark(c.PINE))
    + puff(16, 16, 8, 8, 7, 6).solid(c.PINE, disc(12, 12, 6).flat(c.GREEN), edge=0.8),
    "road": TILE.flat(c.SAND) + discs(1.6, (7, 9), (22, 14), (13, 25)).flat(c.TAN),
    "river": TILE.flat(c.SKY) + path("M6,16q5,-5 10,0t10,0").line(c.ICE, 2),
}
BOW = path("M-2,-22V18").line(width=1) + path("M-2,-22Q16,-2 -2,18").tube(c.WOOD, 3)
UNITS = {
    "warden": Look(
        top=c.STEEL,
        skin=c.DEEP,
        back=outfits.cape(c.BLUE),
        outfit=outfits.belt(c.BROWN),
        hair=hair.short(c.BLACK, c.DEEP),
        hat=hats.helmet(c.GOLD),
        face=faces.BOLD,
        prop=props.sword(c.GOLD),
    ),
    "ranger": Look(
        top=c.GREEN,
        back=outfits.cape(c.PINE),
        outfit=outfits.belt(c.COCOA),
        behind=hair.long(c.ORANGE),
        hair=hair.parted(c.ORANGE),
        face=faces.SWEET,
        prop=BOW,
    ),
    "summoner": Look(
        top=c.NAVY,
        torso=ROBE,
        outfit=outfits.crossed(c.GOLD, c.ROSE),
        behind=hair.pigtails(c.LILAC, c.GOLD),
        hair=hair.bob(c.LILAC),
        prop=props.staff(c.GOLD, props.ORB),
    ),
    "footman": Look(
        top=c.WOOD,
        outfit=outfits.belt(c.COCOA),
        hair=hair.short(c.BROWN),
        hat=hats.helmet(c.STEEL),
        prop=props.AXE,
    ),
    "wolf": Look(
        top=c.SLATE,
        skin=c.SLATE,
        trousers=c.SLATE,
        shoes=c.MIST,
        back=outfits.tail(c.SLATE),
        outfit=outfits.belly(c.MIST),
        behind=animals.pointed_ears(c.SLATE, c.MIST, -40),
        markings=animals.MASK,
        face=faces.FURRY + faces.BROWS,
    ),
}
CRYSTAL = path("M0,-26L14,0L0,20L-14,0Z").solid(c.SKY, gleam("M-7,-2L-1,-14"), depth=6)
TOWER = (
    at(0, -58, CRYSTAL, size=0.8)
    + path("M-20,38L-15,-26H15L20,38Z").solid(
        c.STEEL, levels(-10, 30, 14, -20, 20).line(c.SLATE), box(-7, 18, 14, 28, 7).flat(c.COCOA)
    )
    + path("M-22,-22V-42H-13V-35H-5V-42H5V-35H13V-42H22V-22Z").solid(c.MIST)
)
BASE = oval(0, 24, 40, 16).solid(c.SLATE) + oval(0, 15, 32, 13).solid(c.MIST) + at(0, -22, CRYSTAL, size=1.8)
BOOT = path("M-11,-16H4V0Q17,3 16,14H-11Z").solid(c.BROWN, box(-12, -16, 18, 7).flat(c.SAND))
PAW = (oval(0, 7, 10, 8) | discs(4.4, (-13, -4), (-5, -11), (5, -11), (13, -4))).fill(c.WHITE)
ICONS = {
    "items/sword": (c.SLATE, at(-7, 9, props.sword(c.GOLD), turn=40, size=1.1)),
    "items/boots": (c.LIME, BOOT),
    "items/shield": (c.TAN, badge.SHIELD),
    "items/flame_blade": (c.WINE, at(5, -2, badge.FLAME) + at(-7, 9, props.sword(c.GOLD), turn=40, size=1.1)),
    "skills/fire": (c.RED, badge.FLAME),
    "skills/frost": (c.BLUE, badge.SNOWFLAKE),
    "skills/heal": (c.MINT, badge.HEART),
    "skills/haste": (c.TEAL, badge.BOLT),
    "skills/call": (c.PURPLE, PAW),
}


def pictures() -> Iterator[Picture]:
    yield from (Picture(f"terrain/{name}", 32, 32, tile) for name, tile in TILES.items())
    drawings = {name: figure(look, striding=False) for name, look in UNITS.items()}
    drawings |= {"tower": shadow(0, 38, 28, 6) + sticker(TOWER), "base": sticker(BASE)}
    yield from (Picture(f"units/{name}", 96, 128, at(48, 83, drawing)) for name, drawing in drawings.items())
    yield from (badge.badge(f"icons/{name}", *icon) for name, icon in ICONS.items())
