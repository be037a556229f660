"""Synthesises the samples' sounds. From `tools/`: `python -m sounds`."""

from pathlib import Path

from . import basketball, restaurant, tanks

SAMPLES = Path(__file__).resolve().parents[2] / "samples"


def main() -> None:
    for sample, files in {"basketball": basketball.files(), "restaurant": restaurant.files(), "tanks": tanks.files()}.items():
        folder = SAMPLES / sample / "assets" / "sounds"
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
        print(f"{sample}: {len(files)} files, {sum(map(len, files.values())) // 1024} KB")


if __name__ == "__main__":
    main()
