"""What ten times the lookups, doors, furniture or columns cost, and the memory for 400 backgrounds.

    cargo build --release -p bistro-pipeline
    python benches/growth.py
    python benches/growth.py doors furniture --bistro target/debug/bistro --shrink 10

A time is the processor time of a whole process, and each ratio comes from runs that alternate. The
exit status is 1 if a target is missed. Needs Linux or macOS, and 4 GB of disk for noisy backgrounds.
"""

import argparse
import json
import os
import random
import sys
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing import Process
from pathlib import Path

from convert import FIXED_PARTS, MAIN, Cost, measure, median
from scale import encode_png, png, write

MAX_RATIO = 20
MAX_MEGABYTES = 700
BACKGROUNDS, WIDTH, HEIGHT = 400, 720, 1280
CONFIG = 'format = 1\nname = "Growth"\n'


def lookups(root: Path, rows: int) -> None:
    """Every row looks itself up in whole columns, and the import changes one price."""
    names = "".join(f'<c r="{column}1" t="s"><v>{index}</v></c>' for index, column in enumerate("ABC"))
    cells = "".join(
        f'<row r="{r}"><c r="A{r}"><v>{r}</v></c><c r="B{r}"><v>1</v></c>'
        f'<c r="C{r}"><f>VLOOKUP(A{r},A:B,2,0)</f><v>1</v></c></row>'
        for r in range(2, rows + 2)
    )
    texts = "".join(f"<si><t>{name}</t></si>" for name in ("id", "price", "found"))
    parts = FIXED_PARTS | {
        "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{MAIN}"><sheetData><row r="1">{names}</row>{cells}</sheetData></worksheet>',
        "xl/sharedStrings.xml": f'<sst xmlns="{MAIN}">{texts}</sst>',
    }
    write(root, "bistro.toml", CONFIG)
    write(root, "new.csv", "id,price\n2,2\n" + "".join(f"{r},1\n" for r in range(3, rows + 2)))
    (root / "tables").mkdir()
    with zipfile.ZipFile(root / "tables/t.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


def columns(root: Path, count: int) -> None:
    table = "id," + ",".join(f"c{i}x" for i in range(count)) + "\n"
    table += "".join(f"{key}{',1' * count}\n" for key in range(1, 11))
    write(root, "bistro.toml", CONFIG)
    write(root, "tables/t.csv", table)
    write(root, "new.csv", table.replace("\n2,1", "\n2,2"))


def restaurant(root: Path, rooms: int, side: int, pieces: int, doors: int) -> None:
    """A row of square rooms with furniture in aisles, and further doors between random cells."""
    chance, across, each = random.Random(1), (side - 2) // 2, pieces // rooms
    for r in range(rooms):
        spots = [(1 + 2 * (i % across), 3 + 3 * (i // across)) for i in range(each)]
        placed = [{"group": f"g{r * each + i}", "at": [x, y - 1], "spot": [x, y]} for i, (x, y) in enumerate(spots)]
        room = {"page": [r, 0], "grid": ["." * side] * side, "furniture": placed}
        write(root, f"rooms/r{r}.json", json.dumps(room | ({} if r else {"routes": {"queue": [[0, 0], [5, 0]]}})))
    free = [(r, 2 * x, y) for r in range(rooms) for x in range(1, across) for y in range(2, side)]
    cells = [end for r in range(1, rooms) for end in ((r - 1, side - 1, 1), (r, 0, 1))] + chance.sample(free, 2 * doors)
    ends = [{"room": f"r{r}", "at": [x, y]} for r, x, y in cells]
    write(root, "doors.json", json.dumps([{"a": a, "b": b} for a, b in zip(ends[::2], ends[1::2])]))
    rows = [f"{i},Piece {i},{'decor' if i % 2 else 'table'},g{i},a/x,{i * 20},1,1" for i in range(pieces)]
    write(root, "tables/furniture.csv", "\n".join(["id,name,kind,group,icon,price,income,stay_seconds", *rows]))
    write(root, "tables/foods.csv", "id,name,icon,price,income\n1,Pie,a/x,0,20")
    write(root, "tables/skins.csv", "id,name,icon,icon2,price,food_list\n1,Guest,a/x,a/x,0,1")
    write(root, "art/a/x.png", png(8, 8, chance))
    write(root, "bistro.toml", CONFIG + 'game = "restaurant"\n')


def doors(root: Path, count: int) -> None:
    restaurant(root, rooms=10, side=100, pieces=40, doors=count)


def furniture(root: Path, count: int) -> None:
    restaurant(root, rooms=1, side=int((count * 6) ** 0.5) + 8, pieces=count, doors=0)


@dataclass
class Growth:
    make: Callable[[Path, int], None]
    smaller: int
    commands: list[str]


IMPORT = ["import new.csv --table t"]
PLAY = ["check", "simulate --for 1h", "simulate --for 1h --own all"]
GROWTHS = {
    "lookups": Growth(lookups, 1_000, IMPORT),
    "doors": Growth(doors, 1_000, PLAY),
    "furniture": Growth(furniture, 1_000, PLAY),
    "columns": Growth(columns, 160, IMPORT),
}


def run(bistro: str, command: str, root: Path) -> Cost:
    words = [str(root / word) if word.endswith(".csv") else word for word in command.split()]
    return measure([bistro, *words, "--project", str(root)], root.parent / "log")


def time_growth(bistro: str, name: str, shrink: int, runs: int) -> bool:
    growth, met = GROWTHS[name], True
    small = growth.smaller // shrink

    def fresh_run(command: str, size: int) -> Cost:
        with tempfile.TemporaryDirectory() as folder:
            growth.make(Path(folder) / "project", size)
            return run(bistro, command, Path(folder) / "project")

    print(f"{small:,} to {small * 10:,} {name} (target: at most {MAX_RATIO}x)")
    for command in growth.commands:
        rounds = [[fresh_run(command, size) for size in (small, small * 10)] for _ in range(runs)]
        before, after = (median(list(costs)).cpu_seconds for costs in zip(*rounds))
        print(f"  {command:30} {before:7.3f} s -> {after:7.3f} s  {after / before:5.1f}x", flush=True)
        met &= after <= MAX_RATIO * before
    return met


def backgrounds(root: Path, count: int, noisy: bool) -> None:
    chance = random.Random(1)
    for i in range(count):
        flat = bytes([i % 256, i // 256, 0]) * WIDTH
        rows = [chance.randbytes(3 * WIDTH) if noisy else flat for _ in range(HEIGHT)]
        write(root, f"art/bg/r{i}x.png", encode_png(WIDTH, rows, level=0 if noisy else 1))
    write(root, "bistro.toml", CONFIG + '[packages]\nmain_budget = "4GB"\ntotal_budget = "4GB"\n')


def weigh_backgrounds(bistro: str, shrink: int) -> bool:
    count, met = BACKGROUNDS // shrink, True
    print(f"{count} backgrounds of {WIDTH} x {HEIGHT} (target: under {MAX_MEGABYTES} MB)")
    for kind in ("flat", "noisy"):
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder) / "project"
            # In another process, since a child's peak memory counts what its parent once held.
            writer = Process(target=backgrounds, args=(root, count, kind == "noisy"))
            writer.start()
            writer.join()
            for command in ("check", "build --fast"):
                cost = run(bistro, command, root)
                print(f"  {f'{command}, {kind}':30} {cost.megabytes:7.0f} MB {cost.seconds:6.1f} s", flush=True)
                met &= cost.megabytes < MAX_MEGABYTES
    return met


def main() -> None:
    known = [*GROWTHS, "backgrounds"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(known)}; by default all")
    parser.add_argument("--bistro", default=os.environ.get("BISTRO", "target/release/bistro"))
    parser.add_argument("--shrink", type=int, default=1, metavar="N", help="divide every size by this")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    if not set(args.parts) <= set(known):
        parser.error(f"the parts are {', '.join(known)}")
    met = [
        time_growth(args.bistro, part, args.shrink, args.runs)
        if part in GROWTHS
        else weigh_backgrounds(args.bistro, args.shrink)
        for part in args.parts or known
    ]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
