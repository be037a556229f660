"""The menu's icons. Each dish is drawn round the middle of its plate."""

from collections.abc import Iterator

from ..picture import Picture
from ..svg import at, sticker
from . import chinese, sweets, world

MENU = chinese.MENU | world.MENU | sweets.MENU


def picture(name: str) -> Picture:
    return Picture(f"foods/{name}", 96, 96, at(48, 52, sticker(MENU[name])))


def pictures() -> Iterator[Picture]:
    return map(picture, MENU)
