"""The money, the speech bubble, and what appears in it."""

from collections.abc import Iterator

from . import palette as c
from .picture import Picture
from .svg import at, box, disc, gleam, path, star, sticker

COIN = disc(0, 0, 17).solid(c.GOLD, disc(0, 0, 12.5).line(c.CRUST, 2), gleam("M-12,-6q3,-6 9,-7")) + box(
    -4, -4, 8, 8, 1
).fill(c.BROWN, edge=1)
DIAMOND = path("M-10,-13H10L17,-4L0,16L-17,-4Z").fill(
    c.SKY,
    path("M-6,-4H6L0,16ZM-10,-13L-6,-4L0,-13L6,-4L10,-13Z").flat(c.ICE),
    path("M6,-4H17L0,16Z").flat(c.BLUE),
) + star(-9, -9, 5, 4, 0.3).flat(c.WHITE)
BUBBLE = (box(-44, -48, 88, 80, 28) | path("M-11,28L0,47L11,28Z")).solid(c.WHITE)
REFUSE = path("M-20,-2Q-19,19 0,19T20,-2Z").solid(c.MIST, path("M-20,5H20").line(c.BLUE, 3)) + (
    disc(0, 0, 29) | path("M-20,-20L20,20")
).tube(c.RED, 6)
GREET = path("M0,26C-46,-2 -22,-40 0,-16C22,-40 46,-2 0,26Z").solid(
    c.ROSE, gleam("M-20,-8q1,-8 8,-9", 4), depth=4
) + star(26, -22, 9, 4, 0.4).fill(c.YELLOW)


def pictures() -> Iterator[Picture]:
    for name, width, height, drawing in (
        ("coin", 40, 40, COIN),
        ("diamond", 40, 40, DIAMOND),
        ("bubble", 96, 104, BUBBLE),
        ("refuse", 76, 76, REFUSE),
        ("greet", 76, 76, GREET),
    ):
        yield Picture(f"ui/{name}", width, height, at(width / 2, height / 2, sticker(drawing)))
