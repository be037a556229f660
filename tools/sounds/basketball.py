"""Basketball: thuds, rustles and a whistle, over a slow beat in D minor."""

from .synth import BASS, BELL, KEYS, SQUARE, Track, glide, noise

STEP = 60 / 100 / 4

BASS_LINE = """
    D2 - - D2 . . F2 . A2 - . G2 . F2 D2 . | Bb1 - - Bb1 . . D2 . F2 - . F2 . D2 C2 . |
    G2 - - G2 . . Bb2 . D3 - . C3 . Bb2 G2 . | A2 - - A2 . . E2 . G2 - A2 - . . . .
"""
CHORDS = ("D4+F4+A4+C5", "D4+F4+A4+Bb4", "D4+F4+G4+Bb4", "C#4+E4+G4+A4")


def music() -> bytes:
    stabs = " | ".join(f". . {chord} - . . {chord} . . . {chord} - . . . ." for chord in CHORDS)
    track = Track().play(BASS, BASS_LINE, STEP, 0.9).play(KEYS, stabs, STEP, 0.16)
    kick, snare, hat = (
        glide(130, 48, 0.14, 0.07),
        noise(5000, 2200, 0.12, 0.04),
        noise(9000, 8000, 0.03, 0.01),
    )
    for sound, level, steps in ((kick, 0.8, (0, 7, 10)), (snare, 0.4, (4, 12)), (hat, 0.12, (2, 6, 8, 14))):
        for step in (bar * 16 + step for bar in range(4) for step in steps):
            track.add(sound, step * STEP, level)
    return track.mp3_loop(64 * STEP, 0.25)


def cheer() -> Track:
    return Track().add(noise(7000, 2500, 0.22, 0.08)).add(noise(900, 1800, 0.9, 0.45), 0.12, 0.7)


def files() -> dict[str, bytes]:
    """The ball bounces twice a second, so that is short and quiet."""
    whistle = Track().add(glide(2500, 2560, 0.3, 0.5)).add(glide(2540, 2600, 0.3, 0.5))
    rim = Track().play(BELL, "F#3+C4+G4", 0.25).add(noise(3000, 900, 0.05, 0.02))
    return {
        "music.mp3": music(),
        "whistle.wav": whistle.wav(0.18),
        "bounce.wav": Track().add(glide(190, 85, 0.1, 0.035)).wav(0.28),
        "drive.wav": Track().add(noise(900, 5000, 0.2, 0.12)).wav(0.22),
        "swish.wav": cheer().play(BELL, "A5 D6 -", 0.07, 0.3).wav(0.4),
        "dunk.wav": cheer()
        .add(glide(170, 40, 0.35, 0.14), level=1.6)
        .play(BELL, "D3+A3", 0.3, 0.5)
        .wav(0.55),
        "rim.wav": rim.wav(0.3),
        "block.wav": Track().add(noise(5000, 900, 0.1, 0.025)).add(glide(260, 110, 0.12, 0.05)).wav(0.45),
        "steal.wav": Track().add(glide(500, 1500, 0.13, 0.1)).wav(0.25),
        "skill.wav": Track().play(SQUARE, "D4 A4 D5 F5 A5 D6 -", 0.045, ring=0.03).wav(0.3),
        "win.wav": Track().play(SQUARE, ". . A4 D5 F#5 A5 - F#5 D5+F#5+A5 - - - -", 0.1).wav(0.4),
        "lose.wav": Track().play(SQUARE, ". . F5 - E5 - C#5 - D4+D5 - - - -", 0.11).wav(0.35),
    }
