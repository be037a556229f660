"""How much faster than real time one core plays each mode of the fishing game, and how that scales.

    cargo build --release -p bistro-pipeline
    python3 benches/fishing.py [--bistro target/release/bistro]

The large project has the sample's reef ten times over, with ten times the fish and the rivals.
"""

import argparse
import csv
import json
import tempfile
from pathlib import Path

from games import new_project, timed

TARGETS = {"endless": 1000, "challenge": 1000, "snake": 1000, "crowd": 200}
ACROSS, DOWN = 5, 2


def enlarge(project: Path) -> None:
    file = project / "rooms/reef.json"
    room = json.loads(file.read_text("utf-8"))
    width, height = len(room["grid"][0]), len(room["grid"])
    # The sea bed of the upper reefs would cut them off from the lower.
    upper = [row.replace("s", ".") for row in room["grid"]]
    room["grid"] = [row * ACROSS for row in upper * (DOWN - 1) + room["grid"]]
    corners = [(width * x, height * y) for x in range(ACROSS) for y in range(DOWN)]
    starts = room["markers"]["rival_start"]
    room["markers"]["rival_start"] = [[left + x, top + y] for x, y in starts for left, top in corners]
    file.write_text(json.dumps(room), "utf-8")

    file = project / "tables/modes.csv"
    modes = list(csv.DictReader(file.read_text("utf-8").splitlines()))
    for mode in modes:
        mode["fish"] = str(int(mode["fish"]) * len(corners))
        mode["rivals"] = "|".join([mode["rivals"]] * len(corners))
        mode["join_seconds"] = ""
    with file.open("w", encoding="utf-8", newline="") as output:
        writer = csv.DictWriter(output, list(modes[0]))
        writer.writeheader()
        writer.writerows(modes)


def speed(bistro: Path, project: Path, scenario: str, runs: int) -> float:
    [(seconds, played)] = timed([bistro], project, f"--scenario {scenario} --runs {runs}", "2m")
    return float(sum(run["seconds"] for run in played) / seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the fishing game on one core.")
    parser.add_argument("--bistro", type=Path, default=Path("target/release/bistro"))
    bistro = parser.parse_args().bistro.resolve()
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        sample, larger = (new_project(bistro, Path(folder), "fishing") for folder in (small, large))
        enlarge(larger)
        for scenario, target in TARGETS.items():
            runs = target // 200
            usual = speed(bistro, sample, scenario, runs * 4)
            print(f"fishing {scenario}: {usual:,.0f}× real time (target {target:,}×)")
            # Where nobody comes back, the two would not keep the same density.
            if scenario in ("endless", "crowd"):
                cost = usual / speed(bistro, larger, scenario, runs)
                print(f"fishing {scenario}, ten times the fish: {cost:.1f}× the time (target 13×)")


if __name__ == "__main__":
    main()
