"""Chinese dishes and snacks."""

from .. import palette as c
from ..svg import at, both, box, disc, each, gleam, levels, oval, path, puff, strewn, uprights
from . import ingredients as i
from .tableware import CHOPSTICKS, SPOON, STEAM, board, bowl, pan, plate, steamer

GLAZE = "#b9552e"
CURD = puff(0, 0, 6, 3, 5, 4.5).solid(c.YELLOW, edge=1.1, depth=2)
DUMPLING = path("M-19,5Q-16,-8 -9,-10Q-5,-16 0,-13Q6,-16 10,-10Q17,-8 19,5Q0,16 -19,5Z").solid(
    c.CREAM, path("M-9,-10l3,7M0,-13v9M10,-10l-3,7").line(c.WOOD)
)
BUN = path("M-3,-14Q0,-18 3,-14C24,-6 20,11 0,11S-24,-6 -3,-14Z").solid(
    c.WHITE, path("M-2,-13Q-8,-8 -10,-3M0,-12L-2,-2M2,-13Q6,-8 6,-3M4,-13Q11,-10 13,-5").line(c.TAN, 1.3)
)
PEACH = path("M0,-19C24,-6 20,11 0,11S-24,-6 0,-19Z").solid(
    c.WHITE,
    disc(0, -17, 18).flat(c.PINK),
    disc(0, -19, 10).flat(c.ROSE),
    path("M0,-18Q-7,-6 -3,5").line(c.ROSE, 1.2),
) + each(i.leaf(), (-6, 8, 20), (6, 8, -20), size=0.75)
SHUMAI = path("M-12,-8L-14,8Q0,16 14,8L12,-8Z").solid(
    c.YELLOW, uprights(-8, 8, 5, -4, 9).line(c.CRUST, 1.2)
) + (
    puff(0, -9, 10, 4, 9, 3.4).fill(
        c.YELLOW, oval(0, -9, 9, 5).flat(c.CORAL), disc(0, -10, 2.6).flat(c.RED), edge=1.2
    )
)
ROLL = box(-25, -7, 50, 15, 7).solid(c.CRUST, gleam("M-18,-3H2"), path("M8,-7l7,15").line(c.BROWN, 1.2))
WONTON = path("M-6,-2L-13,-9L-4,-9L1,-15L5,-8L13,-8L7,-1C14,10 -14,11 -6,-2Z").solid(
    c.CREAM, oval(0, 3, 5, 3).flat(c.PINK), edge=1.2, depth=2
)
PANCAKE = oval(0, 0, 29, 16).solid(
    c.light(c.CRUST),
    path("M0,0q8,-3 9,2q-10,8 -22,-1q2,-11 24,-8q18,8 0,16").line(c.CRUST, 2.4),
    i.chives(11, 25, 12),
)
ZONGZI = path("M-4,-26Q0,-31 4,-26L25,12Q26,18 19,18H-19Q-26,18 -25,12Z")
PORK = box(-14, -14, 28, 27, 5).solid(
    GLAZE, path("M-15,0H15").line(c.SAND, 4), path("M-15,7H15").line(c.TAN, 2), gleam("M-9,-9h5")
) + (path("M0,-14V13M-14,-7H14").tube(c.LIME, 1.4, 0.7))
FISH = (
    path("M20,2L38,-11Q33,3 39,15ZM-8,-12Q6,-25 17,-7Z").fill(c.SLATE)
    + path("M-36,4Q-12,-26 26,2Q-8,28 -36,4Z").solid(
        c.STEEL,
        oval(-6, 17, 28, 9).flat(c.MIST),
        path("M-19,-8Q-13,3 -19,13").line(),
        disc(-26, 1, 3).flat(c.WHITE),
        disc(-26, 1, 1.6).flat(c.INK),
    )
    + path("M-9,-7l15,14M8,-8l-13,15").tube(c.LIME, 1.8, 0.7)
    + path("M0,-9l1,17M6,-4l9,7").tube(c.RED, 1.6, 0.7)
)
DUCK = (
    path("M-18,0Q-33,-12 -24,-26").tube(GLAZE, 8)
    + path("M-18,-31l13,6l-13,2Z").fill(c.CRUST)
    + disc(-22, -27, 7).solid(GLAZE, path("M-23,-28q2,2 4,0").line())
    + (
        path("M-26,4C-24,-20 14,-20 24,-8L35,-14Q36,18 0,19Q-24,19 -26,4Z").solid(
            GLAZE, gleam("M-16,-5Q-8,-12 4,-11", 3), path("M-8,1Q6,-6 20,1Q8,15 -5,8").line()
        )
    )
)
CRAB = both(
    path("M14,8L30,6L38,14M14,12L28,14L33,23M12,15L22,21L24,29").tube(c.ORANGE, 3.5),
    path("M14,0L24,-10").tube(c.ORANGE, 4),
    path("M22,-8C8,-14 14,-30 20,-31L23,-20L29,-30C38,-22 34,-8 22,-8Z").solid(c.ORANGE),
    disc(6, -9, 3).fill(c.BLACK, edge=1),
) + oval(0, 7, 22, 15).solid(c.ORANGE, gleam("M-14,2q3,-5 8,-6"), path("M-6,8q6,5 12,0").line(c.RED, 2))
CRAYFISH = both(
    path("M2,-14Q4,-28 9,-34").line(c.WINE, 1.2),
    path("M5,0l9,2M5,4l8,5M4,-5L14,-11").tube(c.RED, 2, 1.1),
    path("M14,-9C5,-14 9,-25 13,-27L15,-18L20,-25C25,-18 22,-9 14,-9Z").solid(c.RED, depth=2),
    oval(4, 25, 5, 3.5).fill(c.RED),
) + path("M0,-17Q12,-6 7,8L5,23H-5L-7,8Q-12,-6 0,-17Z").solid(
    c.RED, levels(7, 20, 5, -8, 8).line(width=1), both(disc(3, -9, 1.4).flat(c.INK)), gleam("M-4,-3v5")
)
SKEWER = path("M0,40V-42").tube(c.SAND, 2) + "".join(
    at(0, y, box(-8, -6, 16, 12, 5).solid(colour, i.seeds(c.RED, 4, 6, 4), depth=2), turn=y % 20 - 10)
    for y, colour in ((-28, c.BROWN), (-15, GLAZE), (-2, c.SAND), (11, c.BROWN))
)
HAWS = path("M0,42V-42").tube(c.SAND, 2.4) + each(
    disc(0, 0, 9.5).solid(c.RED, gleam("M-5,-1q0,-4 4,-4", 2.6)), (0, 18), (0, 2), (0, -14), (0, -30)
)
BOK_CHOY = puff(12, 0, 10, 6, 6, 6).solid(c.PINE, path("M2,0H22M10,0l7,-6M10,0l7,6").line(c.LIME)) + path(
    "M6,-3Q-26,-15 -26,0T6,3Z"
).solid(c.light(c.LIME, 0.6), path("M-22,0H4").line(c.LIME))
CHIMNEY = path("M-11,2L-7,-30H7L11,2Q0,9 -11,2Z").solid(c.CRUST, gleam("M-5,-22l-2,18")) + oval(
    0, -30, 7, 3
).fill(c.COCOA)

MENU = {
    "tomato_eggs": plate(
        c.BLUE,
        oval(0, 9, 30, 16).flat(c.CORAL),
        each(CURD, (-4, -11), (-20, 4), (16, -3)),
        each(i.TOMATO, (-15, -6, -30), (9, -10, 30), (23, 8, -20)),
        each(CURD, (0, 1), (10, 15), (-14, 15)),
        each(i.TOMATO, (-5, 9, 15), (-24, 10, 50)),
        i.chives(6, 20, 11),
    ),
    "fried_rice": plate(
        c.RED,
        i.heap(c.YELLOW, c.WHITE, 29, 22),
        strewn(i.PEA, 7, 24, 16),
        strewn(i.cube(c.ORANGE, 4), 6, 24, 16, 4),
        at(0, -17, i.PRAWN),
    ),
    "beef_noodles": bowl(
        c.WHITE,
        c.BLUE,
        c.CRUST,
        at(0, 4, CHOPSTICKS),
        at(-5, -3, i.noodles(c.CREAM)),
        each(i.BEEF, (20, -1, 20), (16, 5, 10), (7, 8)),
        at(-16, 3, i.chives(6, 11, 6)),
    ),
    "dumplings": plate(
        c.BLUE, each(DUMPLING, (-12, -6, -12), (15, -4, 14), (-18, 11, -6), (14, 15, 4), size=0.95)
    ),
    "xiaolongbao": steamer(STEAM, each(BUN, (0, -11), (-17, 3), (17, 3))),
    "spring_rolls": plate(
        c.GREEN, at(-20, 0, i.LETTUCE), each(ROLL, (2, 2, -15), (4, 16, -15), (0, -5, -24))
    ),
    "mapo_tofu": bowl(
        c.BLACK,
        c.RED,
        c.RED,
        strewn(i.cube(c.CREAM), 10, 29, 11),
        i.seeds(c.WINE, 16, 28, 11),
        i.chives(5, 20, 8),
    ),
    "kung_pao_chicken": plate(
        c.TEAL,
        oval(0, 9, 30, 16).flat(GLAZE),
        at(
            0,
            3,
            strewn(i.cube(GLAZE, 12), 15, 26, 17),
            strewn(oval(0, 0, 4, 2.6).fill(c.SAND, edge=0.9), 7, 24, 15, 2),
            i.chives(5, 22, 14),
        ),
        each(i.CHILLI, (-12, -6, -20), (14, 10, 20)),
    ),
    "wonton_soup": bowl(
        c.SKY,
        c.WHITE,
        c.SAND,
        at(0, 6, SPOON),
        each(WONTON, (-6, -6), (-22, 2, -20), (19, 1, 20), (-1, 7)),
        i.chives(6, 28, 11),
    ),
    "scallion_pancake": plate(c.RED, each(PANCAKE, (-3, 11), (3, 4), (-1, -3))),
    "zongzi": plate(
        c.GREEN,
        at(
            15,
            -3,
            ZONGZI.solid(c.WHITE, disc(0, -12, 5).flat(c.WINE), path("M-26,20L26,-6V20Z").fill(c.PINE)),
            size=0.85,
            turn=10,
        ),
        at(
            -10,
            3,
            ZONGZI.solid(
                c.GREEN,
                path("M-4,-28L12,20M-10,-16L2,20M2,-28L20,18").line(c.PINE),
                path("M-24,2H24").tube(c.CREAM, 2.4, 1),
            ),
            both(oval(5, 0, 4, 2.4).tube(c.CREAM, 1.4, 0.9)),
        ),
    ),
    "tangyuan": bowl(
        c.RED,
        c.GOLD,
        c.SAND,
        at(0, 6, SPOON),
        *(
            at(x, y, oval(0, 0, 11, 10).solid(colour))
            for x, y, colour in ((-8, -8, c.PINK), (13, -5, c.WHITE), (-20, 1, c.WHITE), (2, 4, c.MINT))
        ),
    ),
    "tanghulu": each(HAWS, (-13, -4, -12), (14, -4, 20)),
    "mooncake": plate(
        c.GOLD,
        puff(0, 11, 25, 11, 14, 6).fill(c.dark(c.CRUST)),
        puff(0, 5, 25, 11, 14, 6).flat(c.dark(c.CRUST)),
        puff(0, -2, 25, 12, 14, 6).solid(c.CRUST, oval(0, -2, 21, 12).line(GLAZE, 2), depth=2),
        at(
            0,
            -2,
            *(at(0, 0, oval(0, -9, 4.5, 7).line(GLAZE, 2), turn=turn) for turn in range(0, 360, 60)),
            squash=0.58,
        ),
        colour=c.RED,
    ),
    "shumai": steamer(each(SHUMAI, (0, -12), (-17, 2), (17, 2))),
    "dongpo_pork": plate(
        c.TEAL,
        oval(0, 12, 29, 14).flat(c.COCOA),
        at(-24, 6, i.LETTUCE),
        each(PORK, (14, -2, 4), (-8, 7, -4), size=1.1),
    ),
    "steamed_fish": plate(c.BLUE, oval(0, 11, 31, 15).flat(c.WOOD), at(0, 3, FISH), at(20, 21, i.LEMON)),
    "peking_duck": plate(
        c.RED,
        each(i.LETTUCE, (-20, 16), (22, 14)),
        at(0, 2, DUCK),
        each(i.CUCUMBER, (-8, 24), (2, 25), (12, 24)),
    ),
    "hot_pot": pan(
        c.CRUST,
        c.CREAM,
        oval(0, 2, 33, 19).clip(box(-34, -20, 34, 44).fill(c.RED)),
        at(0, -1, CHIMNEY),
        each(i.CHILLI, (-21, -1, -30), (-13, 12, 10)),
        at(21, -2, i.MUSHROOM),
        at(10, 13, i.cube(c.WHITE, 9)),
        at(22, 9, i.leaf(), turn=-40),
    ),
    "hairy_crab": plate(c.BLUE, CRAB),
    "spicy_crayfish": plate(
        c.GOLD,
        at(-24, 10, i.LETTUCE),
        at(0, 0, CRAYFISH, turn=35, size=1.15),
        at(24, 19, i.LEMON),
        colour=c.SLATE,
    ),
    "lamb_skewers": plate(c.GREEN, each(SKEWER, (-15, -3, 32), (1, 0, 32), (16, 5, 32), size=0.92)),
    "bok_choy": plate(
        c.RED, each(BOK_CHOY, (-2, -4, -22), (2, 7, -12), (3, 18, -2)), each(i.MUSHROOM, (-24, 16), (-14, 22))
    ),
    "peach_buns": steamer(each(PEACH, (0, -12), (-17, 3), (17, 3))),
    "tea_eggs": bowl(
        c.TEAL,
        c.CREAM,
        c.COCOA,
        each(
            oval(0, 0, 13, 16).solid(
                c.TAN,
                path("M-13,-4l8,2l4,-7l7,4l6,-3M-5,-2l1,8l-7,4M-4,6l9,-2l1,-9M5,4l5,7M-1,-9l-2,-7").line(
                    c.BROWN, 1.3
                ),
            ),
            (0, -11),
            (-17, -2, -30),
            (16, -1, 35),
        ),
    ),
    "youtiao": board(
        at(22, -12, path("M-16,-8Q-15,16 0,16T16,-8Z").solid(c.SKY), oval(0, -8, 16, 7).fill(c.WHITE)),
        each(
            each(box(-33, -5, 66, 10, 5).solid(c.CRUST, gleam("M-24,-2h10M-6,-2h14", 1.6)), (0, -4), (0, 4)),
            (-6, -4, -28),
            (0, 10, -10),
        ),
    ),
}
