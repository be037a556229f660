"""Savoury dishes from the rest of the world."""

from .. import palette as c
from ..svg import at, box, disc, discs, each, gleam, oval, path, puff, ring, strewn, uprights
from . import ingredients as i
from .tableware import CHOPSTICKS, board, bowl, pan, plate

NORI = "#33473f"
ROAST = "#d47f35"
NIGIRI = at(0, 5, i.heap(c.WHITE, c.MIST, 17, 9)) + path("M-20,3Q-18,-11 0,-11T21,3Q0,-3 -20,3Z").solid(
    c.CORAL, path("M-12,0l6,-11M-2,-1l6,-11M8,0l6,-10").line(c.CREAM), depth=1.5
)
MAKI = path("M-12,-6V8Q0,17 12,8V-6Z").fill(NORI) + oval(0, -6, 12, 8).fill(
    NORI, oval(0, -6, 10, 6.4).flat(c.WHITE), disc(-2, -6, 3.4).flat(c.RED), disc(3, -6, 2.6).flat(c.GREEN)
)
ONIGIRI = path("M-8,-24Q0,-33 8,-24Q22,-6 25,8Q26,19 14,19H-14Q-26,19 -25,8Q-22,-6 -8,-24Z").solid(
    c.WHITE, box(-10, 0, 20, 22, 2).flat(NORI), at(0, -12, i.seeds(c.INK, 5, 8, 6))
)
FISHCAKE = puff(0, 0, 6, 5, 9, 2.4).fill(
    c.WHITE, path("M0,0q3,-1 2,2q-6,3 -6,-3q4,-6 9,0").line(c.ROSE), edge=1
)
TEMPURA = path("M0,-20L-8,-35L0,-31L7,-36Z").fill(c.RED) + discs(
    7, (0, -17), (-1, -10), (1, -3), (-2, 3), (2, 8), (-1, 14)
).solid(c.GOLD, i.seeds(c.CRUST, 10, 6, 18))
SALAMI = oval(0, 0, 6, 4.4).fill(c.RED, i.seeds(c.CORAL, 3, 4, 3), edge=0.8)
PIZZA = (
    oval(0, 0, 41, 29).solid(c.CRUST)
    + oval(0, -1, 34, 23).fill(
        c.RED,
        puff(0, -1, 27, 16, 12, 5.5).flat(c.YELLOW),
        path("M0,-26V24M-34,-13L34,11M34,-13L-34,11").line(c.WOOD, 1.2),
        edge=0.8,
    )
    + (
        each(SALAMI, (11, -13), (-11, -13), (22, -1), (-22, -1), (11, 11), (-11, 11))
        + each(i.leaf(), (-3, -2, 30), (5, 0, -40), size=0.65)
    )
)
BURGER = (
    box(-32, 18, 64, 16, 8).solid(c.CRUST)
    + box(-35, 8, 70, 14, 7).solid(c.COCOA)
    + path("M-33,6H33L20,12L10,20L-4,11L-24,16Z").fill(c.GOLD)
    + box(-31, 0, 62, 8, 4).fill(c.RED)
    + discs(6, *((x, -3) for x in range(-30, 31, 10))).fill(c.GREEN)
    + path("M-34,-9C-34,-46 34,-46 34,-9Q0,-1 -34,-9Z").solid(
        c.CRUST, at(0, -22, i.seeds(c.CREAM, 11, 22, 9)), depth=4
    )
)
FRIES = each(
    box(-3.5, -22, 7, 44, 1).solid(c.YELLOW, depth=2),
    (-20, -12, -14),
    (20, -12, 14),
    (-10, -21, -6),
    (9, -22, 8),
    (0, -18),
    (-14, -7, -8),
    (14, -8, 6),
    (-4, -5, -3),
    (5, -7, 4),
) + (
    path("M-28,-10Q0,12 28,-10L21,35H-21Z").solid(
        c.RED, uprights(-18, 18, 12, -12, 36).line(c.WHITE, 5), depth=4
    )
)
HOT_DOG = (
    box(-35, -19, 70, 22, 11).solid(c.CRUST)
    + box(-42, -10, 84, 17, 8.5).solid(c.RED)
    + path("M-31,-3q5,-8 10,0t10,0t10,0t10,0t10,0t10,0").tube(c.YELLOW, 2.6, 0.8)
    + box(-36, 2, 72, 20, 10).solid(c.CRUST, gleam("M-27,8h18"))
)
TACO = (
    path("M-40,18C-44,-40 30,-42 34,10Z").fill(c.CRUST)
    + each(i.LETTUCE, (-25, 0, -60), (-12, -16, -30), (10, -19, 10), (26, -7, 50))
    + discs(6, (-29, 14), (-21, -2), (-4, -13), (16, -13)).fill(c.BROWN)
    + (
        each(i.cube(c.RED, 8), (-26, 4, 20), (-13, -13, 40), (7, -19, 10), (25, -11, 30))
        + path("M-30,27C-28,-24 40,-26 42,17Z").solid(c.GOLD, at(6, 8, i.seeds(c.CRUST, 12, 26, 12)))
    )
)
CUT = path("M-30,0C-28,-18 0,-12 12,-16C36,-18 34,10 12,12C0,12 -4,18 -16,16Q-31,14 -30,0Z")
DRUMSTICK = (
    path("M8,0H24").tube(c.WHITE, 4)
    + discs(3.4, (26, -2.5), (26, 2.5)).fill(c.WHITE)
    + path("M14,-3C-16,-24 -22,22 14,4Z").solid(ROAST, gleam("M-4,-5l5,-1"))
)
LAYERS = path("M-24,20L0,-22L24,20Z").solid(
    c.CREAM,
    path("M-30,12H30").tube(c.PINK, 3.5, 0.7),
    path("M-30,7H30").tube(c.GOLD, 2.5, 0.7),
    path("M-30,-3H30").tube(c.RED, 3, 0.7),
    path("M-30,-7q4,-4 8,0t8,0t8,0t8,0t8,0t8,0").tube(c.GREEN, 3, 0.7),
    path("M-24,20L0,-22L24,20Z").line(c.CRUST, 4),
)
SANDWICH = path("M0,-20V-33").line(width=2) + oval(0, -31, 4, 3.4).fill(c.GREEN) + LAYERS
MUSSEL = path("M-9,0Q4,-10 9,0Q4,8 -9,0Z").fill(c.BLACK, oval(2, 0, 4, 2.4).flat(c.ORANGE), edge=1)
TOPPINGS = (c.GREEN, c.ORANGE, c.BROWN, c.RED, c.PINE, c.YELLOW)

MENU = {
    "sushi": board(each(NIGIRI, (-14, -9), (-18, 9)), each(MAKI, (19, -9), (23, 8))),
    "onigiri": plate(c.CREAM, each(ONIGIRI, (14, -2, 8), (-12, 5, -5), size=0.92), colour=c.PINE),
    "ramen": bowl(
        c.RED,
        c.WHITE,
        c.SAND,
        at(-20, -14, box(-9, -12, 18, 24, 1).fill(NORI), turn=-15),
        at(0, 4, CHOPSTICKS),
        at(0, -4, i.noodles(c.YELLOW)),
        at(-19, 3, i.BOILED_EGG),
        at(19, 2, oval(0, 0, 12, 8).fill(c.WOOD, oval(0, 0, 9, 5.5).flat(c.PINK))),
        at(0, 7, FISHCAKE),
        at(0, -7, i.chives(4, 8, 4)),
    ),
    "tempura": plate(
        c.GOLD,
        path("M-32,8L2,-12L32,10L-2,28Z").fill(c.WHITE, edge=1),
        each(TEMPURA, (-14, -1, 12), (1, 0, 26), (13, 7, 44)),
        at(-22, 18, i.LEMON),
        colour=c.NAVY,
    ),
    "bibimbap": bowl(
        c.BLACK,
        c.SLATE,
        c.WHITE,
        *(
            at(x, y, i.heap(colour, c.light(colour), 12, 8))
            for (x, y), colour in zip(ring(6, 25, 9), TOPPINGS)
        ),
        at(0, -1, i.FRIED_EGG),
    ),
    "curry_rice": plate(
        c.GOLD,
        at(-11, 0, i.heap(c.WHITE, c.STEEL, 23, 18)),
        path("M6,-8C40,-10 42,26 2,27Q-20,26 -14,18Q6,14 6,-8Z").solid(c.WOOD),
        each(i.cube(c.ORANGE, 8), (16, 0, 20), (2, 19, -10)),
        each(i.cube(c.YELLOW, 9), (14, 14, 30), (26, 8, -20)),
    ),
    "pizza": at(0, 1, oval(0, 6, 43, 30).fill(c.BROWN), PIZZA),
    "spaghetti": plate(
        c.GREEN,
        at(0, 5, i.noodles(c.YELLOW), size=1.25),
        puff(0, -8, 11, 5, 7, 5).solid(c.RED),
        each(disc(0, 0, 6.5).solid(c.BROWN), (-10, -10), (10, -8), (0, -17)),
        at(5, -24, i.leaf(), turn=-30),
    ),
    "burger": BURGER,
    "fries": FRIES,
    "hot_dog": at(0, -2, HOT_DOG, turn=-20),
    "taco": at(0, 2, TACO),
    "steak": plate(
        c.SLATE,
        at(-2, 9, CUT.fill(c.COCOA)),
        at(
            -2,
            2,
            CUT.fill(
                c.BROWN,
                path("M-26,8l14,-20M-15,14l18,-26M-1,12l18,-26M12,10l14,-20").line(c.COCOA, 2.4),
                CUT.line(c.TAN, 4),
            ),
        ),
        at(0, -4, i.BUTTER, size=0.8),
        at(24, 17, i.LETTUCE, size=0.7),
        each(disc(0, 0, 5).solid(c.RED, depth=1.5), (9, 24), (18, 23)),
    ),
    "roast_chicken": plate(
        c.RED,
        each(i.LETTUCE, (-24, 13), (24, 13), (0, 22)),
        at(10, -14, DRUMSTICK, turn=-45),
        path("M-30,10C-34,-30 22,-28 24,10Q0,25 -30,10Z").solid(ROAST, gleam("M-21,-4q3,-9 13,-11", 3)),
        at(8, 5, DRUMSTICK, turn=-28, size=1.1),
    ),
    "greek_salad": bowl(
        c.WOOD,
        c.TAN,
        c.PINE,
        each(i.LETTUCE, (-20, -6, -20), (2, -13), (21, -5, 20), (-12, 5), (13, 5)),
        each(i.TOMATO, (-17, -3, -30), (13, -11, 20)),
        each(i.CUCUMBER, (22, 2), (-6, -13), (-4, 7)),
        each(i.cube(c.WHITE, 8), (1, -4, 20), (10, 6, -10), (-23, 4, 30)),
        each(oval(0, 0, 4, 3).fill(c.PURPLE, edge=1), (12, -2), (-13, 5), (-16, -12)),
    ),
    "club_sandwich": plate(c.SKY, each(SANDWICH, (14, -5, 6), (-11, 3, -4))),
    "omurice": plate(
        c.PINK,
        at(22, -6, i.LETTUCE),
        path("M-34,12C-28,-26 28,-22 34,10Q0,30 -34,12Z").solid(c.YELLOW),
        path("M-19,4L-11,-7L-6,8L3,-8L8,8L16,-4L20,6").tube(c.RED, 3.4, 0.8),
        path("M-2,-12V-38").line(width=2),
        path("M-1,-38l17,5l-17,6Z").fill(c.SKY),
    ),
    "paella": pan(
        c.SLATE,
        c.GOLD,
        i.seeds(c.YELLOW, 30, 30, 17),
        at(0, 2, strewn(i.PEA, 9, 28, 15)),
        each(MUSSEL, (-20, -4, 20), (20, 8, 200), (-4, 14, -20)),
        each(i.PRAWN, (-2, -8), (18, -5, 30), (-19, 9, -20)),
        at(2, 3, i.LEMON, squash=0.8),
    ),
}
