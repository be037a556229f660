"""Heroes, minions, monsters and buildings. Each side wears its own colour."""

from collections.abc import Iterator
from dataclasses import replace

from ... import palette as c
from ...people import animals, faces, hair, hats, outfits, props
from ...people.figure import ROBE, Look, figure
from ...picture import Picture
from ...svg import Svg, at, both, box, disc, discs, each, gleam, levels, oval, path, shadow, star, sticker
from .. import badge

SIDES = {"blue": "#3f8fe8", "red": "#e84a3c"}
BOW = path("M-2,-22V18").line(width=1) + path("M-2,-22Q16,-2 -2,18").tube(c.WOOD, 3)
DAGGER = at(0, 0, props.sword(c.PURPLE), size=0.8)
CLUB = path("M-2,5L-5,-18Q1,-29 7,-18L2,5Z").solid(c.WOOD, depth=2)
STONE = c.mix(c.STEEL, c.SLATE, 0.3)


def hood(colour: str) -> Svg:
    outside = "M-28,14C-38,-12 -24,-31 -6,-33Q8,-40 12,-30C28,-26 33,-10 29,4"
    return path(outside + "Q22,-13 4,-14Q-16,-12 -20,17Z").solid(colour)


def pointed_hat(colour: str) -> Svg:
    cone = path("M-20,-18Q-12,-38 -18,-54Q10,-50 20,-18Q0,-12 -20,-18Z")
    band = path("M-22,-22Q0,-14 22,-22").line(c.GOLD, 5)
    return path(hats.FLOPPY).solid(c.dark(colour)) + cone.solid(colour, band, star(0, -34, 5).flat(c.YELLOW))


def heroes(side: str) -> dict[str, Look]:
    return {
        "warden": Look(
            top=c.STEEL,
            skin=c.DEEP,
            trousers=c.dark(side),
            back=outfits.cape(side),
            outfit=outfits.belt(c.BROWN),
            collar=at(
                -12,
                15,
                path("M0,-14Q7,-10 13,-11Q14,8 0,15Q-14,8 -13,-11Q-7,-10 0,-14Z").solid(
                    side, star(0, 0, 6).flat(c.GOLD)
                ),
            ),
            hair=hair.short(c.BLACK, c.DEEP),
            hat=path("M2,-30Q-4,-52 -24,-42Q-12,-40 -8,-28Z").solid(side) + hats.helmet(c.GOLD),
            face=faces.BOLD,
            prop=props.sword(c.GOLD),
        ),
        "ranger": Look(
            top=side,
            trousers=c.COCOA,
            back=outfits.cape(c.PINE),
            outfit=outfits.belt(c.COCOA),
            behind=hair.long(c.ORANGE),
            hair=hair.parted(c.ORANGE),
            hat=path("M-8,-28Q-16,-46 -28,-44Q-24,-32 -12,-24Z").solid(c.WHITE, depth=2)
            + path("M-28,-14Q-16,-38 4,-35Q14,-26 32,-16Q2,-22 -28,-14Z").solid(side),
            face=faces.SWEET,
            prop=BOW,
        ),
        "summoner": Look(
            top=side,
            torso=ROBE,
            outfit=outfits.crossed(c.WHITE, c.GOLD),
            behind=hair.pigtails(c.LILAC, side),
            hair=hair.bob(c.LILAC),
            hat=both(path("M12,-24L17,-40M15,-33l9,-5").tube(c.CREAM, 3)),
            prop=props.staff(c.GOLD, props.ORB),
        ),
        "witch": Look(
            top=c.dark(side),
            torso=ROBE,
            outfit=outfits.belt(c.BLACK),
            behind=hair.long(c.BLACK),
            hair=hair.parted(c.BLACK),
            hat=pointed_hat(side),
            face=faces.SWEET,
            prop=props.staff(c.COCOA, at(0, -3, badge.FLAME, size=0.55)),
        ),
        "rogue": Look(
            top=c.BLACK,
            skin=c.OLIVE,
            trousers=c.BLACK,
            outfit=outfits.belt(side),
            collar=outfits.scarf(side),
            hair=hair.tousled(c.WHITE, c.OLIVE),
            hat=hood(c.dark(side, 0.3)),
            face=faces.EYES + faces.BROWS + faces.SMILE,
            prop=DAGGER,
        ),
    }


def troops(side: str) -> dict[str, Look]:
    soldier = Look(top=side, outfit=outfits.belt(c.COCOA), face=faces.EYES, hair=hair.short(c.BROWN))
    visor = box(-14, -4, 44, 14, 5).fill(c.BLACK, discs(2.6, (-2, 3), (16, 3)).flat(c.YELLOW))
    horns = both(path("M22,-14Q42,-16 36,-42Q32,-28 19,-26Z").solid(c.CREAM))
    return {
        "footman": replace(soldier, hat=hats.helmet(side), prop=props.AXE),
        "archer": replace(soldier, hat=hood(c.light(side, 0.15)), prop=BOW),
        "champion": replace(
            soldier,
            skin=c.SLATE,
            sleeves=c.SLATE,
            back=outfits.cape(c.dark(side)),
            face=visor,
            hair="",
            hat=horns + hats.helmet(side),
            prop=at(0, 0, props.HAMMER, size=1.6),
        ),
    }


MONSTERS = {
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
    "goblin": Look(
        top=c.BROWN,
        skin=c.LIME,
        trousers=c.LIME,
        outfit=outfits.belt(c.COCOA),
        behind=both(path("M22,-6L46,-14Q42,6 24,10Z").solid(c.LIME)),
        hair=path("M-8,-22l2,-12l6,8l5,-10l4,14Z").solid(c.ORANGE, depth=2),
        face=faces.EYES + faces.BROWS + faces.FANGS,
        prop=CLUB,
    ),
}


def golem(pose: int) -> Svg:
    lift, stride = (0, 0, -34)[pose], (0, 5, 0)[pose]
    moss = path("M-40,-52Q-20,-36 -6,-46Q10,-34 40,-50V-70H-40Z").flat(c.GREEN)
    rune = path("M4,-16l8,9l-8,9l-8,-9Z").fill(c.GOLD, edge=1)
    cracks = path("M-22,-10l7,6l-2,9M22,4l-6,6").line(c.SLATE, 1.6)
    body = path("M-30,-40Q0,-58 32,-40L27,14Q0,26 -25,14Z").solid(STONE, moss, cracks, rune, depth=7)
    eyes = path("M1,-48l7,3M23,-48l-7,3").line(c.YELLOW, 4)
    head = box(-10, -64, 39, 31, 10).solid(c.STEEL, eyes, path("M5,-38H19").line())
    arm = box(-9, -12, 18, 30, 8).solid(STONE) + box(-13, 10, 26, 25, 9).solid(c.STEEL, depth=5)
    legs = each(box(-11, 0, 22, 25, 7).solid(STONE), (14 + stride, 14 - stride), (-14 - stride, 14))
    far, near = at(36, -26, arm, turn=-8 + 2 * lift), at(-34, -26, arm, turn=10 + 3 * stride + 2.6 * lift)
    return shadow(0, 39, 42, 7) + sticker(far, legs, body, head, near)


def crystal(side: str) -> Svg:
    facet = path("M0,-26L14,0L0,20L4,0Z").flat(c.SHADOW, 0.2)
    gem = path("M0,-26L14,0L0,20L-14,0Z").fill(c.light(side, 0.2), facet, gleam("M-8,-2L-2,-14"), edge=1.1)
    return disc(0, -2, 24).flat(c.light(side, 0.6), 0.35) + gem


def bricks(top: int, bottom: int) -> Svg:
    joints = "".join(f"M{x + 9 * (y // 14 % 2)},{y}v14" for y in range(top, bottom, 14) for x in (-27, -9, 9))
    return (levels(top, bottom, 14, -40, 40) | path(joints)).line(c.SLATE, 1.2, 0.6)


def plinth(rx: float, ry: float) -> Svg:
    return (oval(0, 8, rx, ry) | box(-rx, 0, 2 * rx, 8)).solid(c.SLATE) + oval(0, 0, rx, ry).fill(c.STEEL)


def banner(side: str) -> Svg:
    return path("M-11,0H11V34L0,27L-11,34Z").solid(side, star(0, 13, 6).flat(c.GOLD))


def tower(side: str) -> Svg:
    shaft = path("M-29,0L-22,-84H22L29,0Q0,14 -29,0Z").solid(c.MIST, bricks(-84, 14), depth=9)
    crown = path("M-32,-80V-108H-19V-99H-7V-108H7V-99H19V-108H32V-80Q0,-70 -32,-80Z")
    top = crown.solid(c.STEEL, path("M-34,-86Q0,-76 34,-86").line(side, 6), depth=5)
    door = path("M-8,6V-12Q0,-22 8,-12V6Z").fill(c.COCOA)
    stone = sticker(plinth(42, 17), shaft, door, at(0, -74, banner(side)), top)
    return shadow(4, 12, 50, 18) + stone + at(0, -130, crystal(side), size=1.05)


def base(side: str) -> Svg:
    roof = path("M-17,-44L0,-72L17,-44Q0,-38 -17,-44Z").solid(side)
    turret = path("M-13,0V-44H13V0Q0,6 -13,0Z").solid(c.MIST, box(-3, -32, 6, 12, 3).flat(c.COCOA)) + roof
    rim = oval(0, -14, 38, 14).line(side, 5)
    steps = plinth(88, 28) + at(0, -14, plinth(56, 19)) + rim
    back, front = each(turret, (-52, -16), (52, -16)), each(turret, (-74, 12), (74, 12), size=0.85)
    return shadow(4, 12, 100, 28) + sticker(steps, back, front) + at(0, -82, crystal(side), size=2.9)


def ruin(rx: float, ry: float) -> Svg:
    stump = path("M-27,0L-25,-26L-14,-18L-6,-32L6,-16L16,-24L26,-12L27,0Q0,12 -27,0Z")
    rock = path("M-8,3L-5,-5L4,-6L9,2L1,6Z").solid(STONE, depth=2)
    rubble = each(rock, (-rx * 0.75, 4, 10), (rx * 0.7, 7, 60), (rx * 0.2, ry * 0.8, 130))
    return shadow(4, 12, rx + 8, ry) + sticker(plinth(rx, ry), stump.solid(STONE, bricks(-28, 14)), rubble)


def _frames(name: str, look: Look) -> Iterator[Picture]:
    """Standing, striding and striking. A bow is drawn, and anything else is swung."""
    swung = at(6, -4, look.prop, turn=-12) if look.prop == BOW else at(0, 0, look.prop, turn=62)
    striking = replace(look, prop=swung if look.prop else "")
    poses = (figure(look, False), figure(look, True), at(0, 0, figure(striking, True), turn=4))
    for number, pose in enumerate(poses, 1):
        yield Picture(f"units/{name}{number}", 136, 140, at(68, 90, pose))


def _portrait(look: Look) -> Svg:
    return disc(48, 48, 47).clip(at(47, 83, figure(replace(look, prop=""), False), size=1.2))


def pictures() -> Iterator[Picture]:
    for name, side in SIDES.items():
        for unit, look in (heroes(side) | troops(side)).items():
            yield from _frames(f"{unit}_{name}", look)
        yield Picture(f"units/tower_{name}", 168, 288, at(84, 242, tower(side), size=1.5))
        yield Picture(f"units/base_{name}", 330, 330, at(165, 270, base(side), size=1.5))
    yield Picture("units/tower_ruin", 168, 288, at(84, 242, ruin(42, 17), size=1.5))
    yield Picture("units/base_ruin", 330, 330, at(165, 270, ruin(88, 28), size=1.5))
    for unit, look in MONSTERS.items():
        yield from _frames(unit, look)
    for pose in range(3):
        yield Picture(f"units/golem{pose + 1}", 264, 216, at(132, 132, golem(pose), size=1.7))
    for unit, look in heroes(c.TEAL).items():
        yield Picture(f"icons/heroes/{unit}", 96, 96, _portrait(look))
