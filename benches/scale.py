"""How the time and memory of `bistro build` grow with ten times the rooms, rows and sprites.

    cargo build --release -p bistro-pipeline
    python benches/scale.py
"""

import argparse
import json
import random
import shutil
import struct
import tempfile
import zlib
from pathlib import Path

from convert import measure, median

ROOMS, ROWS, SPRITES = 100, 5_000, 300
SPRITES_AN_ATLAS = 100


def encode_png(width: int, rows: list[bytes], level: int = 6) -> bytes:
    """The rows are RGB or RGBA."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = struct.pack(">IIBBBBB", width, len(rows), 8, 6 if len(rows[0]) == 4 * width else 2, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), level)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def png(width: int, height: int, chance: random.Random) -> bytes:
    return encode_png(width, [(chance.randbytes(3) + b"\xff") * width for _ in range(height)])


def write(root: Path, name: str, content: str | bytes) -> None:
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_bytes(content.encode() if isinstance(content, str) else content)


def make_project(root: Path, times: int, one_atlas: bool) -> None:
    """A row of rooms, each with a table and a door to the next, and a customer for every ten dishes."""
    rooms, rows, chance = ROOMS * times, ROWS * times, random.Random(1)
    sprites = [f"a{0 if one_atlas else i // SPRITES_AN_ATLAS}/s{i}x" for i in range(SPRITES * times)]
    for sprite in sprites:
        write(root, f"art/{sprite}.png", png(chance.randint(24, 96), chance.randint(24, 96), chance))
    for i in range(rooms):
        table = {"group": f"t{i}", "at": [6, 4], "spot": [6, 5]}
        room = {"page": [i, 0], "grid": ["." * 13] * 21, "furniture": [table]}
        write(root, f"rooms/r{i}.json", json.dumps(room | ({} if i else {"routes": {"queue": [[6, 20]]}})))
    ends = [({"room": f"r{i - 1}", "at": [12, 9]}, {"room": f"r{i}", "at": [0, 9]}) for i in range(1, rooms)]
    write(root, "doors.json", json.dumps([{"a": a, "b": b} for a, b in ends]))

    foods = [f"{i},Pie {i},{sprites[i % len(sprites)]},100,20" for i in range(rows)]
    menus = ["|".join(map(str, range(i, i + 10))) for i in range(0, rows, 10)]
    skins = [f"{i},Guest {i},{sprites[0]},{sprites[0]},0,{menu}" for i, menu in enumerate(menus)]
    furniture = [f"{i},Table {i},table,t{i},{sprites[1]},10" for i in range(rooms)]
    write(root, "tables/foods.csv", "\n".join(["id,name,icon,price,income", *foods]))
    write(root, "tables/skins.csv", "\n".join(["id,name,icon,icon2,price,food_list", *skins]))
    write(root, "tables/furniture.csv", "\n".join(["id,name,kind,group,icon,price", *furniture]))
    budgets = '[packages]\nmain_budget = "1GB"\ntotal_budget = "1GB"\n'
    write(root, "bistro.toml", f'format = 1\nname = "Scale"\ngame = "restaurant"\n{budgets}')


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bistro", default="target/release/bistro")
    bistro = parser.parse_args().bistro
    for one_atlas in (False, True):
        costs = []
        for times in (1, 10):
            with tempfile.TemporaryDirectory() as folder:
                root = Path(folder) / "project"
                make_project(root, times, one_atlas)
                runs = []
                for _ in range(3):
                    shutil.rmtree(root / ".bistro", ignore_errors=True)
                    shutil.rmtree(root / "build", ignore_errors=True)
                    runs.append(measure([bistro, "build", "--fast", "--project", str(root)], Path(folder) / "log"))
                costs.append(median(runs))
        small, large = costs
        print("All sprites in one atlas:" if one_atlas else f"{SPRITES_AN_ATLAS} sprites an atlas:")
        print(f"  time    {small.seconds:6.2f} s  -> {large.seconds:6.2f} s   x{large.seconds / small.seconds:.1f}")
        print(f"  memory  {small.megabytes:6.0f} MB -> {large.megabytes:6.0f} MB  x{large.megabytes / small.megabytes:.1f}")


if __name__ == "__main__":
    main()
