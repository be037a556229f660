"""Where the cells of a standard 13×21 room fall on the screen."""

from ..svg import Shape, Svg, at, box

WIDTH, HEIGHT = 720, 1280
CELL = WIDTH / 13


def left(column: float) -> int:
    return round(column * CELL)


def top(row: float) -> int:
    return round((HEIGHT - 21 * CELL) / 2 + row * CELL)


def cells(column: float, row: float, across: float, down: float, corner: float = 0) -> Shape:
    x, y = left(column), top(row)
    return box(x, y, left(column + across) - x, top(row + down) - y, corner)


def band(upper: float, lower: float) -> Shape:
    """A strip across the whole screen, whose outline shows only above and below."""
    return box(-10, upper, WIDTH + 20, lower - upper)


def on(column: float, row: float, *parts: Svg, size: float = 1) -> Svg:
    """Stands something on a cell."""
    return at(left(column + 0.5), top(row + 1) - 8, *parts, size=size)


def mirrored(*parts: Svg) -> Svg:
    """The parts, and the same on the other side of the screen."""
    half = "".join(parts)
    return f'{half}<g transform="translate({WIDTH} 0) scale(-1 1)">{half}</g>'
