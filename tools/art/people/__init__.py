"""The customers and waiters, each in two walking frames, and the staff."""

from collections.abc import Iterator

from .. import palette as c
from ..picture import Picture
from ..svg import at
from . import animals, hair, legends, oddities, outfits, staff, townsfolk
from .figure import Look, figure

GUEST = Look(top=c.TEAL, outfit=outfits.buttons(c.WHITE), hair=hair.tousled(c.BROWN))


def frames(name: str, look: Look) -> Iterator[Picture]:
    for file, striding in (("icon", False), ("icon2", True)):
        yield Picture(f"characters/{name}/{file}", 96, 128, at(47, 83, figure(look, striding)))


def pictures() -> Iterator[Picture]:
    for name, look in (townsfolk.CAST | legends.CAST | animals.CAST | oddities.CAST).items():
        yield from frames(name, look)
    for name, look in staff.CAST.items():
        yield Picture(f"characters/staff/{name}", 96, 128, at(47, 83, figure(look, striding=False)))
