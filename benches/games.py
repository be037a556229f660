"""How much faster than real time one core plays each game, and the restaurant beside a release.

    cargo build --release -p bistro-pipeline
    python3 benches/games.py [--bistro target/release/bistro] [--released OLD_BISTRO]

A time is the least processor time of several `bistro simulate` commands, less that of the same command
with no time to play. With `--released`, both programs play that release's own restaurant sample in
turn, and must end on the same hashes. It runs on Linux and macOS.
"""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

REPEATS = 5
MATCHES = {
    "tanks": ["stage1", "stage2", "stage3", "arena"],
    "basketball": ["court", "street"],
    "moba": ["valley", "bridge"],
}
RESTAURANT = {
    "idle, owning everything": ("--player idle --own all --runs 8", "10d"),
    "active, from a new game": ("--player active --runs 8", "3d"),
}


def simulate(bistro: Path, project: Path, flags: str) -> tuple[float, list[dict[str, Any]]]:
    command = [str(bistro), "simulate", *flags.split(), "--format", "json"]
    environment = {**os.environ, "RAYON_NUM_THREADS": "1"}
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(command, cwd=project, env=environment, stdout=output)
        usage = os.wait4(child.pid, 0)[2]
        output.seek(0)
        return usage.ru_utime + usage.ru_stime, json.load(output)["runs"]


def timed(
    programs: list[Path], project: Path, flags: str, length: str
) -> list[tuple[float, list[dict[str, Any]]]]:
    """For each program, the seconds that playing takes, and its runs."""

    def least(length: str) -> list[tuple[float, list[dict[str, Any]]]]:
        asked = f"{flags} --for {length}"
        rounds = [[simulate(it, project, asked) for it in programs] for _ in range(REPEATS)]
        return [min(tries, key=lambda it: it[0]) for tries in zip(*rounds)]

    return [(whole - start, runs) for (whole, runs), (start, _) in zip(least(length), least("0s"))]


def new_project(bistro: Path, folder: Path, sample: str) -> Path:
    command = [str(bistro), "new", str(folder / sample), "--sample", sample]
    subprocess.run(command, check=True, capture_output=True)
    return folder / sample


def main() -> None:
    parser = argparse.ArgumentParser(description="Times each game on one core.")
    parser.add_argument("--bistro", type=Path, default=Path("target/release/bistro"))
    parser.add_argument("--released", type=Path, help="an earlier release's program")
    args = parser.parse_args()
    bistro = args.bistro.resolve()
    with tempfile.TemporaryDirectory() as folder:
        for sample, scenarios in MATCHES.items():
            project = new_project(bistro, Path(folder), sample)
            for scenario in scenarios:
                [(seconds, runs)] = timed([bistro], project, f"--scenario {scenario} --runs 20", "1h")
                speed = sum(run["seconds"] for run in runs) / seconds
                print(f"{sample} {scenario}: {speed:,.0f}× real time (target 1,000×)")
        if args.released:
            programs = [args.released.resolve(), bistro]
            project = new_project(programs[0], Path(folder), "restaurant")
            for name, (flags, length) in RESTAURANT.items():
                (old, old_runs), (new, new_runs) = timed(programs, project, flags, length)
                if [run["hash"] for run in old_runs] != [run["hash"] for run in new_runs]:
                    raise SystemExit(f"{name}: the hashes differ")
                print(f"restaurant, {name}: {new / old:.2f}× the release's time (target 1.1×)")


if __name__ == "__main__":
    main()
