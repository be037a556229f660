"""Measures atlas packing beside free-tex-packer-core, and palettes beside pngquant.

    cargo build --release -p bistro-pipeline
    (cd tests/clients && npm ci --ignore-scripts)
    pip install numpy pillow pyoxipng          # and put pngquant on PATH
    python benches/atlas.py [FOLDER_OF_PNGS ...]

With no folder it takes the restaurant sample's sprites, and the sets under
$BISTRO_PUBLIC_DATA/sprites if that is set. CPU times need a Unix system.
"""

import argparse
import json
import math
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import oxipng
from PIL import Image

REPOSITORY = Path(__file__).resolve().parent.parent
GAP = 2
TIGHT = ["--trim", "each", "--padding", str(GAP), "--rotate"]


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float


def run(*command: str | Path) -> Cost:
    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    cpu_before, started = cpu(), time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return Cost(cpu() - cpu_before, time.perf_counter() - started)


def median_of(runs: int, measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(runs))


def frame_sizes(out: Path) -> list[tuple[int, int]]:
    """The size of each distinct frame in a folder of JSON atlases."""
    places = {
        (sheet, frame["x"], frame["y"], frame["w"], frame["h"])
        for sheet in out.glob("*.json")
        for frame in (entry["frame"] for entry in json.loads(sheet.read_bytes())["frames"].values())
    }
    return [(width, height) for *_, width, height in places]


def occupancy(out: Path) -> float:
    pages = sum(math.prod(Image.open(page).size) for page in out.glob("*.png"))
    return 100 * sum(map(math.prod, frame_sizes(out))) / pages


def no_waste(out: Path) -> float:
    sizes = frame_sizes(out)
    return 100 * sum(map(math.prod, sizes)) / sum((w + GAP) * (h + GAP) for w, h in sizes)


def psnr(original: Path, reduced: Path) -> float:
    """Over visible pixels, composited on black and on white."""
    before, after = (
        np.asarray(Image.open(path).convert("RGBA"), dtype=np.float64) / 255
        for path in (original, reduced)
    )
    visible = (before[..., 3] > 0) | (after[..., 3] > 0)
    before, after = before[visible], after[visible]
    on_black = before[:, :3] * before[:, 3:] - after[:, :3] * after[:, 3:]
    on_white = on_black - (before[:, 3:] - after[:, 3:])
    error = float(np.mean(on_black**2) + np.mean(on_white**2)) / 2
    return -10 * math.log10(error) if error else math.inf


def compare_packing(bistro: Path, sprites: Path, scratch: Path, runs: int) -> str:
    ours, theirs = scratch / "ours", scratch / "theirs"
    peer = REPOSITORY / "tests/clients/peer-pack.js"
    our_cpu = median_of(
        runs, lambda: run(bistro, "pack", sprites, "--out", ours, "--fast", *TIGHT).cpu
    )
    their_cpu = median_of(runs, lambda: run("node", peer, sprites, theirs).cpu)
    return (
        f"occupancy {occupancy(ours):.1f}% against {occupancy(theirs):.1f}%"
        f" (no waste: {no_waste(ours):.1f}%);"
        f" CPU {our_cpu:.2f} s against {their_cpu:.2f} s (1/{their_cpu / our_cpu:.0f})"
    )


def compare_palettes(bistro: Path, sprites: Path, scratch: Path) -> str:
    for out, flags in [("lossless", ["--fast"]), ("palette", ["--colors", "256"])]:
        run(bistro, "pack", sprites, "--out", scratch / out, "--name", "page", *TIGHT, *flags)
    original, ours = scratch / "lossless/page-0.png", scratch / "palette/page-0.png"
    theirs = scratch / "pngquant.png"
    run("pngquant", "--nofs", "--output", theirs, "256", original)
    oxipng.optimize(theirs)
    return "256 colours " + " against ".join(
        f"{psnr(original, page):.1f} dB in {page.stat().st_size / 1000:.1f} kB"
        for page in (ours, theirs)
    )


def compare_rebuilds(bistro: Path, project: Path, runs: int) -> str:
    def build() -> float:
        return run(bistro, "build", "--project", project).wall

    def cold_build() -> float:
        for derived in ("build", ".bistro"):
            shutil.rmtree(project / derived, ignore_errors=True)
        return build()

    cold, warm = median_of(runs, cold_build), median_of(runs, build)
    return f"rebuild {warm:.3f} s against {cold:.2f} s cold ({cold / warm:.0f} times quicker)"


def project_of(sprites: Path, project: Path) -> Path:
    shutil.copytree(sprites, project / "art/sprites")
    (project / "bistro.toml").write_text(
        'format = 1\n[art.packing]\ntrim = "each"\nrotate = true\n'
    )
    return project


def default_sets() -> list[Path]:
    public = os.environ.get("BISTRO_PUBLIC_DATA")
    sets = sorted((Path(public) / "sprites").glob("*/")) if public else []
    art = REPOSITORY / "samples/restaurant/art"
    return sets + [art / name for name in ("characters", "foods", "furniture")]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("sets", nargs="*", type=Path, metavar="FOLDER_OF_PNGS")
    parser.add_argument("--bistro", type=Path, default=REPOSITORY / "target/release/bistro")
    parser.add_argument("--runs", type=int, default=3, help="times are the median of this many")
    args = parser.parse_args()
    for sprites in args.sets or default_sets():
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder)
            print(sprites.name)
            print(" ", compare_packing(args.bistro, sprites, scratch, args.runs))
            print(" ", compare_palettes(args.bistro, sprites, scratch))
            print(
                " ",
                compare_rebuilds(args.bistro, project_of(sprites, scratch / "project"), args.runs),
            )
    if not args.sets:
        with tempfile.TemporaryDirectory() as folder:
            run(args.bistro, "new", folder)
            print(
                "the restaurant sample\n ", compare_rebuilds(args.bistro, Path(folder), args.runs)
            )


if __name__ == "__main__":
    main()
