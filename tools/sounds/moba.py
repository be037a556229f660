"""The lane battle: bells and swishes, over a tune in D minor with hand drums."""

from .synth import BASS, BELL, KEYS, MARIMBA, Track, glide, noise

STEP = 60 / 104 / 2

MELODY = """
    D5 -  .  A4 D5 E5 F5 .  | E5 -  C5 .  G4 -  .  .  | Bb4 - D5 .  F5 -  E5 D5 | E5 -  -  .  A4 -  .  .  |
    D5 -  .  A4 D5 F5 A5 .  | G5 -  E5 .  C5 -  E5 .  | F5 .  D5 .  E5 .  C#5 . | D5 -  -  .  .  .  .  .
"""
ROOTS = ("D2", "C2", "Bb1", "A1", "D2", "C2", "A1")


def music() -> bytes:
    bass = " | ".join(f"{root} - . {root} . . {root} ." for root in ROOTS) + " | D2 - - . . . . ."
    track = Track().play(KEYS, MELODY, STEP, 0.55, ring=0.1).play(BASS, bass, STEP, 0.7)
    low, high = glide(130, 60, 0.16, 0.08), glide(260, 170, 0.08, 0.03)
    for step in range(62):
        if step % 8 in (0, 3, 4, 6):
            track.add(low if step % 8 in (0, 3) else high, step * STEP, 0.4)
    return track.mp3_loop(64 * STEP, 0.22)


def files() -> dict[str, bytes]:
    """Blows and coins come every second, so they are short and quiet."""
    strike = Track().add(noise(5000, 900, 0.1, 0.035)).add(glide(320, 140, 0.07, 0.03), 0.02, 0.5)
    cast = Track().add(glide(300, 1100, 0.22, 0.16), level=0.5).add(noise(900, 5000, 0.25, 0.12))
    tower = Track().add(noise(1600, 150, 0.9, 0.3)).add(glide(110, 38, 0.6, 0.22), level=0.6)
    return {
        "music.mp3": music(),
        "strike.wav": strike.wav(0.18),
        "cast.wav": cast.wav(0.3),
        "coin.wav": Track().play(BELL, "A5 D6 -", 0.05, ring=0.05).wav(0.2),
        "level.wav": Track().play(BELL, "D5 F#5 A5 D6 - -", 0.07, ring=0.08).wav(0.35),
        "buy.wav": Track().play(MARIMBA, "A4 D5 A5 -", 0.06, ring=0.05).wav(0.35),
        "kill.wav": Track().play(KEYS, "A4+D5 . A4+D5 D5+A5 - - -", 0.075).wav(0.4),
        "death.wav": Track().play(KEYS, "A4 F4 D4 A3 - - -", 0.1).wav(0.35),
        "tower.wav": tower.wav(0.5),
        "win.wav": Track().play(KEYS, "A4 D5 F#5 A5 - F#5 D5+F#5+A5 - - - -", 0.11).wav(0.4),
        "lose.wav": Track().play(KEYS, "F5 - E5 - C#5 - D4+D5 - - - -", 0.12).wav(0.35),
    }
