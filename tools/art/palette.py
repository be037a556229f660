"""The colours that all the art shares. Parts say `c.RED`, so that one change retints everything."""

INK = "#4a2c24"
SHADOW = "#5e2238"
WHITE = "#fffdf7"
CREAM = "#fdf0d5"
SAND = "#f6dca6"
TAN = "#e3b27a"
CRUST = "#e9a244"
WOOD = "#c98a52"
BROWN = "#9a5f3a"
COCOA = "#6b4130"
BLACK = "#413a48"
SLATE = "#6d7488"
STEEL = "#b4bfcc"
MIST = "#e2e8ec"
RED = "#e2523f"
WINE = "#a8323e"
CORAL = "#f58a6b"
PINK = "#f7a8b8"
ROSE = "#e8688c"
ORANGE = "#f58f34"
GOLD = "#f7be3e"
YELLOW = "#fcdf6c"
LIME = "#b5d96a"
GREEN = "#6db656"
PINE = "#3c8556"
MINT = "#a5e0c3"
TEAL = "#3aa6a0"
ICE = "#cdeef6"
SKY = "#7cc6e8"
BLUE = "#4a86cf"
NAVY = "#37477c"
LILAC = "#c3a6e6"
PURPLE = "#7d57b0"
FAIR = "#ffdfc2"
OLIVE = "#eebb8e"
DEEP = "#b9794f"


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def dark(colour: str, share: float = 0.2) -> str:
    return mix(colour, SHADOW, share)


def light(colour: str, share: float = 0.35) -> str:
    return mix(colour, WHITE, share)
