"""A finished drawing, and its rendering to PNG."""

from dataclasses import dataclass

import oxipng
import resvg_py

from .svg import Svg


@dataclass(frozen=True)
class Picture:
    sprite: str
    """Its path under a project's `art/`, without the extension."""
    width: int
    height: int
    drawing: Svg

    def png(self) -> bytes:
        size = f'width="{self.width}" height="{self.height}"'
        pen = 'stroke-linecap="round" stroke-linejoin="round"'
        document = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {pen}>{self.drawing}</svg>'
        rendered = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
        return oxipng.optimize_from_memory(rendered, level=2)
