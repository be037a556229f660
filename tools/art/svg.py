"""Shapes, and the few ways to paint them that give every picture the same style.

A part is a string of SVG. Parts are joined with `+`, back to front, and placed with `at`.
"""

import math
import random
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

from . import palette as c

Svg = str
Point = tuple[float, float]

EDGE = 1.5


@dataclass(frozen=True)
class Shape:
    """Geometry without paint. `a | b` is one shape with one outline."""

    elements: str

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(self.elements + other.elements)

    def flat(self, colour: str, opacity: float = 1) -> Svg:
        return f'<g fill="{colour}" opacity="{opacity}">{self.elements}</g>'

    def line(self, colour: str = c.INK, width: float = EDGE, opacity: float = 1) -> Svg:
        paint = f'fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"'
        return f"<g {paint}>{self.elements}</g>"

    def tube(self, colour: str, width: float, edge: float = EDGE) -> Svg:
        """A thick line with an outline."""
        return self.line(c.INK, width + 2 * edge) + self.line(colour, width)

    def fill(self, colour: str, *marks: Svg, edge: float = EDGE, ink: str = c.INK) -> Svg:
        """Outlined and filled, with `marks` kept inside it."""
        return self.line(ink, 2 * edge) + self.flat(colour) + self.clip(*marks)

    def solid(self, colour: str, *marks: Svg, edge: float = EDGE, depth: float = 3) -> Svg:
        """As `fill`, and shaded along the side away from a light at the top left."""
        name = self._name(f"shade{depth}")
        lit = at(-depth * 0.6, -depth, self.flat("black"))
        mask = f'<mask id="{name}">{self.flat("white")}{lit}</mask>'
        shade = f'<g mask="url(#{name})">{self.flat(c.SHADOW, 0.17)}</g>'
        return self.fill(colour, *marks, edge=edge) + mask + shade

    def clip(self, *marks: Svg) -> Svg:
        if not any(marks):
            return ""
        name = self._name("clip")
        inside = f'<g clip-path="url(#{name})">{"".join(marks)}</g>'
        return f'<clipPath id="{name}">{self.elements}</clipPath>{inside}'

    def _name(self, use: str) -> str:
        return f"{use}-{zlib.crc32(self.elements.encode()):x}"


def path(steps: str) -> Shape:
    return Shape(f'<path d="{steps}"/>')


def oval(x: float, y: float, rx: float, ry: float) -> Shape:
    return Shape(f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"/>')


def disc(x: float, y: float, radius: float) -> Shape:
    return oval(x, y, radius, radius)


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> Shape:
    return Shape(f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}"/>')


def union(shapes: Iterable[Shape]) -> Shape:
    return Shape("".join(shape.elements for shape in shapes))


def discs(radius: float, *centres: Point) -> Shape:
    return union(disc(x, y, radius) for x, y in centres)


def ring(count: int, rx: float, ry: float, x: float = 0, y: float = 0) -> list[Point]:
    """Points spaced evenly round an oval, clockwise from the top."""
    angles = (math.tau * index / count for index in range(count))
    return [(round(x + rx * math.sin(angle), 2), round(y - ry * math.cos(angle), 2)) for angle in angles]


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.5) -> Shape:
    tips = ring(2 * points, radius, radius, x, y)
    dips = ring(2 * points, radius * waist, radius * waist, x, y)
    corners = ((dips if index % 2 else tips)[index] for index in range(2 * points))
    return path("M" + " ".join(f"{px},{py}" for px, py in corners) + "Z")


def puff(x: float, y: float, rx: float, ry: float, lobes: int, radius: float) -> Shape:
    """An oval with a scalloped edge: a bush, a curly wig, a heap of rice."""
    return oval(x, y, rx, ry) | discs(radius, *ring(lobes, rx, ry, x, y))


def uprights(left: int, right: int, step: int, top: float, bottom: float) -> Shape:
    return path("".join(f"M{x},{top}V{bottom}" for x in range(left, right + 1, step)))


def levels(top: int, bottom: int, step: int, left: float, right: float) -> Shape:
    return path("".join(f"M{left},{y}H{right}" for y in range(top, bottom + 1, step)))


def at(x: float, y: float, *parts: Svg, turn: float = 0, size: float = 1, squash: float = 1) -> Svg:
    move = f"translate({x} {y}) scale({size} {size * squash}) rotate({turn})"
    return f'<g transform="{move}">{"".join(parts)}</g>'


def flipped(*parts: Svg) -> Svg:
    return f'<g transform="scale(-1 1)">{"".join(parts)}</g>'


def both(*parts: Svg) -> Svg:
    """The parts and their mirror image."""
    return "".join(parts) + flipped(*parts)


def each(part: Svg, *places: tuple[float, ...], size: float = 1) -> Svg:
    """A copy at each `(x, y)` or `(x, y, turn)`."""
    return "".join(at(x, y, part, turn=sum(turn), size=size) for x, y, *turn in places)


def strewn(part: Svg, count: int, rx: float, ry: float, seed: int = 0) -> Svg:
    """Copies spread evenly over an oval, as sunflower seeds are, each turned a little differently."""
    places = []
    for index in range(count):
        reach, angle = math.sqrt((index + 0.5) / count), (index + seed) * 2.4 + seed
        x, y = rx * reach * math.cos(angle), ry * reach * math.sin(angle)
        places.append((round(x, 1), round(y, 1), (index * 47 + seed * 13) % 80 - 40))
    return each(part, *sorted(places, key=lambda place: place[1]))


def scattered(part: Svg, count: int, area: tuple[int, int, int, int], seed: int) -> Svg:
    """Upright copies at chance places within left, top, width and height."""
    left, top, width, height = area
    chance = random.Random(seed).random
    places = [(left + int(chance() * width), top + int(chance() * height)) for _ in range(count)]
    return each(part, *sorted(places, key=lambda place: place[1]))


def gleam(steps: str, width: float = 2.2) -> Svg:
    return path(steps).line(c.WHITE, width, 0.6)


def shadow(x: float, y: float, rx: float, ry: float) -> Svg:
    return oval(x, y, rx, ry).flat(c.SHADOW, 0.18)


def sticker(*parts: Svg) -> Svg:
    """Thickens the outermost outline by a pixel, so that a sprite stands out from any floor."""
    sides = {"e": (1, 0), "w": (-1, 0), "s": (0, 1), "n": (0, -1)}
    copies = "".join(f'<feOffset in="ink" dx="{x}" dy="{y}" result="{n}"/>' for n, (x, y) in sides.items())
    layers = "".join(f'<feMergeNode in="{name}"/>' for name in [*sides, "SourceGraphic"])
    ink = f'<feFlood flood-color="{c.INK}"/><feComposite operator="in" in2="SourceAlpha" result="ink"/>'
    area = 'x="-25%" y="-25%" width="150%" height="150%" color-interpolation-filters="sRGB"'
    contour = f'<filter id="sticker" {area}>{ink}{copies}<feMerge>{layers}</feMerge></filter>'
    return f'{contour}<g filter="url(#sticker)">{"".join(parts)}</g>'
