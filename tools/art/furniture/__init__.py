"""Tables and decor, each drawn round the bottom centre of its footprint."""

from collections.abc import Iterator

from ..picture import Picture
from ..svg import at
from .decor import DECOR
from .tables import TABLES

TABLE_SIZE = (176, 116)


def picture(name: str) -> Picture:
    (width, height), drawing = DECOR.get(name) or (TABLE_SIZE, TABLES[name])
    return Picture(f"furniture/{name}", width, height, at(width / 2, height, drawing))


def pictures() -> Iterator[Picture]:
    return map(picture, [*TABLES, *DECOR])
