"""The fishing game: bubbles and bells, over a calypso in F major."""

from .synth import BASS, BELL, MARIMBA, Track, glide, noise

STEP = 60 / 112 / 2

MELODY = """
    A4 .  C5 A4 .  F5 .  C5 | D5 .  F5 D5 .  A#4 .  .  | G4 .  C5 E5 .  G5 .  E5 | F5 .  C5 A4 .  .  C5 .  |
    A5 .  G5 F5 .  C5 .  F5 | D5 .  A#4 D5 . F5  .  D5 | C5 .  E5 G5 .  E5 .  C5 | F5 -  .  .  .  .  .  .
"""
BARS = (("F2", "C3"), ("A#2", "F3"), ("C3", "G2"), ("F2", "C3"), ("F2", "A2"), ("A#2", "D3"), ("C3", "G2"))


def music() -> bytes:
    roots = " | ".join(f"{root} - . {other} . . {root} ." for root, other in BARS)
    track = Track().play(MARIMBA, MELODY, STEP, 0.7, ring=0.15).play(BASS, roots + " | F2 - - .", STEP, 0.5)
    for beat in range(31):
        track.add(noise(7000, 5000, 0.05, 0.015), (2 * beat + 1) * STEP, 0.1)
    return track.mp3_loop(64 * STEP, 0.22)


def files() -> dict[str, bytes]:
    """Bites come several a second, so they are short and quiet."""
    gulp = Track().add(glide(420, 110, 0.16, 0.1)).add(glide(160, 520, 0.18, 0.08), 0.14)
    hurt = Track().add(glide(300, 120, 0.22, 0.1)).add(noise(1500, 400, 0.12, 0.04), level=0.5)
    return {
        "music.mp3": music(),
        "eat.wav": Track().add(glide(380, 900, 0.08, 0.04)).wav(0.2),
        "gold.wav": Track().play(BELL, "C6 F6", 0.05, ring=0.1).wav(0.2),
        "hurt.wav": hurt.wav(0.35),
        "powerup.wav": Track().play(BELL, "F5 A5 C6 F6", 0.055, ring=0.12).wav(0.3),
        "gulp.wav": gulp.wav(0.45),
        "tick.wav": Track().play(MARIMBA, "C6", 0.12).wav(0.25),
        "win.wav": Track().play(MARIMBA, "F4 A4 C5 F5 - C5 F5+A5+C6 - - -", 0.1).wav(0.4),
        "lose.wav": Track().play(MARIMBA, "C5 - A4 - G4 - D4+D3 - - -", 0.1).wav(0.35),
    }
