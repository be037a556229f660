"""The rooms' backgrounds. What is drawn as solid must be blocked in `rooms/<id>.json`."""

from collections.abc import Iterator

from ..picture import Picture
from . import beach, garden, hall, theatre
from .grid import HEIGHT, WIDTH


def pictures() -> Iterator[Picture]:
    for name, room in (("hall", hall), ("beach", beach), ("theatre", theatre), ("garden", garden)):
        yield Picture(f"rooms/{name}", WIDTH, HEIGHT, room.background())
