"""Three lanes through a forest: its tiles, fighters, icons and effects."""

from collections.abc import Iterator

from ...picture import Picture
from . import effects, fighters, ground, icons


def pictures() -> Iterator[Picture]:
    for subject in (ground, fighters, icons, effects):
        yield from subject.pictures()
