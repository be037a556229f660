"""Synthesises the samples' sounds. From `tools/`: `python -m sounds`."""

from pathlib import Path

from . import basketball, fishing, moba, restaurant, tanks

SAMPLES = Path(__file__).resolve().parents[2] / "samples"


def main() -> None:
    games = (basketball, fishing, moba, restaurant, tanks)
    for game in games:
        sample, files = game.__name__.rpartition(".")[2], game.files()
        folder = SAMPLES / sample / "assets" / "sounds"
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
        print(f"{sample}: {len(files)} files, {sum(map(len, files.values())) // 1024} KB")


if __name__ == "__main__":
    main()
