"""The one body that every character shares, seen a little from the left so that it faces right.

Head parts are drawn round the middle of the head, body parts round the neck, and a prop round the hand.
"""

from dataclasses import dataclass

from .. import palette as c
from ..svg import Shape, Svg, at, disc, gleam, path, shadow, sticker
from . import faces

HEAD = path("M-27,1C-27,-16 -16,-24 0,-24S27,-16 27,1C29,17 17,23 1,23S-27,17 -27,1Z")
SHIRT = path("M-11,-3Q-17,8 -16,25Q0,30 16,25Q17,8 11,-3Z")
ROBE = path("M-11,-3Q-16,12 -20,31Q0,37 20,31Q16,12 11,-3Z")


@dataclass(frozen=True)
class Look:
    top: str
    skin: str = c.FAIR
    trousers: str = c.NAVY
    shoes: str = c.COCOA
    sleeves: str = ""
    hands: str = ""
    torso: Shape = SHIRT
    outfit: Svg = ""
    """Marks on the torso."""
    collar: Svg = ""
    """Worn over the torso and arms."""
    back: Svg = ""
    """A cape, a tail or wings."""
    head: Shape = HEAD
    markings: Svg = ""
    """Marks on the head, under the face."""
    behind: Svg = ""
    """Long hair or ears, behind the head."""
    face: Svg = faces.HAPPY
    hair: Svg = ""
    hat: Svg = ""
    prop: Svg = ""


def figure(look: Look, striding: bool) -> Svg:
    swing, bob, nod = (26, -2, 3) if striding else (-4, 0, -1)
    legs = at(6, 24, _leg(look), turn=-swing) + at(-6, 24, _leg(look), turn=swing)
    far_arm = at(11, 4, _arm(look), turn=-52)
    near_arm = at(-11, 4, _arm(look), turn=42 if striding else 16)
    body = far_arm + look.torso.solid(look.top, look.outfit, shadow(0, 0, 16, 5)) + near_arm + look.collar
    head = look.head.solid(look.skin, look.markings, depth=2.5) + look.face + look.hair + look.hat
    hand = disc(0, 0, 3.8).fill(look.hands or look.skin)
    held = at(24, 14, look.prop, hand, turn=16 if striding else 10) if look.prop else ""
    behind = at(0, bob, look.back, at(0, -22, look.behind, turn=nod))
    front = at(0, bob, body, at(0, -22, head, turn=nod), held)
    return shadow(0, 39, 22, 5) + sticker(behind, legs, front)


def _leg(look: Look) -> Svg:
    shoe = path("M-4,10Q0,8 4,10Q9,11 8,15H-4Z").fill(look.shoes, gleam("M3,11.5h2", 1.4))
    return path("M0,0V9").tube(look.trousers, 8) + shoe


def _arm(look: Look) -> Svg:
    hand = disc(0, 15, 3.8).fill(look.hands or look.skin)
    return hand + path("M0,1V9").tube(look.sleeves or look.top, 7.5)
