"""Eyes, mouths, whiskers and spectacles. The line of the nose is at x = 6."""

from .. import palette as c
from ..svg import Svg, at, both, box, disc, oval, path


def paired(*parts: Svg) -> Svg:
    """Parts on both sides of the nose."""
    return at(6, 0, both(*parts))


EYE = oval(0, 0, 3.2, 4.3).flat(c.INK) + disc(1, -1.6, 1.4).flat(c.WHITE)
EYES = at(-4, 5, EYE) + at(16, 5, EYE)
SHUT = paired(path("M6.5,6Q10,1 13.5,6").line(width=2.2))
LASHES = EYES + paired(path("M12,5l3.4,-0.6M11.6,2.8l2.6,-1.8").line(width=1.1))
BROWS = paired(path("M6,-1l8,-3").line(width=2.2))
BLUSH = (oval(-11, 12, 4.5, 2.8) | oval(21.5, 12, 3.5, 2.6)).flat(c.CORAL, 0.55)
SMILE = path("M3,13Q6.5,17 10,13").line(width=1.7)
GRIN = path("M2.5,12.5H10.5Q10,18.5 6.5,18.5T2.5,12.5Z").fill(c.WINE, disc(6.5, 19, 3).flat(c.PINK), edge=1)
MUZZLE = paired(path("M0,11V13Q2.5,17 5.5,13.5").line()) + oval(6, 10.5, 2.8, 1.9).flat(c.INK)
WHISKERS = path("M-15,10l-9,-2M-15,14l-9,1M24,10l8,-2M24,14l8,1").line(width=1.2)
FANGS = paired(path("M2,14l1.6,4.5l1.8,-5Z").fill(c.WHITE, edge=0.8)) + path("M-1,13Q6,16 13,13").line()
PATCH = path("M-25,-4L26,-5").line(width=2) + path("M10,-3H23Q24,11 16,11T10,-3Z").flat(c.BLACK)
SUNGLASSES = path("M-25,0H25").line(width=2) + paired(
    path("M2,0H19Q19,11 10,11T2,0Z").fill(c.BLACK, path("M8,8l5,-6").line(c.SKY, 2), edge=1)
)

HAPPY = BLUSH + EYES + SMILE
MERRY = BLUSH + EYES + GRIN
SWEET = BLUSH + LASHES + SMILE
SERENE = BLUSH + SHUT + SMILE
BOLD = BLUSH + EYES + BROWS + SMILE
FURRY = BLUSH + EYES + MUZZLE


def glasses(colour: str) -> Svg:
    lens = disc(10, 5, 7.5)
    return paired(lens.flat(c.WHITE, 0.3), lens.line(colour, 1.8), path("M0,4H2.5").line(colour, 1.8))


def moustache(colour: str) -> Svg:
    return paired(path("M0,11Q4,8 8,12Q11,14 13,11Q12,18 5,16Q1,15 0,13Z").fill(colour, edge=1))


def beard(colour: str, length: int) -> Svg:
    chin = f"M-22,9Q-12,17 6,11Q20,16 27,9Q28,{length - 8} 6,{length}Q-22,{length - 8} -22,9Z"
    return path(chin).solid(colour) + oval(6, 18, 2.6, 2).flat(c.WINE) + moustache(colour)


def mask(colour: str) -> Svg:
    pleats = path("M-3,14H16M-2,18H15").line(c.dark(colour), 1)
    return path("M-25,6L-8,12M27,7L19,12").line(c.WHITE) + box(-8, 10.5, 28, 12, 5).fill(colour, pleats)
