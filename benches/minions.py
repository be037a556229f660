"""What ten times the minions cost the lane battle, at the same density.

    cargo build --release -p bistro-pipeline
    python3 benches/minions.py [--bistro target/release/bistro]

The sample's waves march every four seconds along a lane of 100 cells, and then along one that winds for
1,000. Only the time after the lane has filled is counted. It runs on Linux and macOS.
"""

import argparse
import json
import tempfile
from pathlib import Path

from games import timed

STRETCH = 88
GAP = 12
# A base kills whatever comes to it at once, so that no crowd gathers at the end of either lane.
UNITS = """id,name,kind,stats.health,stats.attack,stats.speed,stats.range,stats.attack_seconds,missile_speed
1,Onlooker,hero,1000000,0,0.01,,,
2,Footman,minion,300,17,2.3,0.3,1,
3,Archer,minion,200,21,2.3,2.4,1.2,12
4,Base,building,1000000,1000,,3,0.1,
"""


def wind_lane(project: Path, stretches: int) -> None:
    lane = []
    for stretch in range(stretches):
        ends = [[4, 4 + GAP * stretch], [4 + STRETCH, 4 + GAP * stretch]]
        lane += ends[::-1] if stretch % 2 else ends
    lane.append([lane[-1][0], 4 + GAP * stretches])
    room = {
        "grid": ["." * (STRETCH + 8)] * (GAP * stretches + 8),
        "markers": {"blue_base": [lane[0]], "red_base": [lane[-1]]},
        "routes": {"lane": lane},
    }
    (project / "rooms" / "field.json").write_text(json.dumps(room))


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the lane battle with few minions and with many.")
    parser.add_argument("--bistro", type=Path, default=Path("target/release/bistro"))
    bistro = parser.parse_args().bistro.resolve()
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        for name in ("rooms", "tables"):
            (project / name).mkdir()
        (project / "bistro.toml").write_text('format = 2\nname = "Minions"\ngame = "moba"\n')
        (project / "tables" / "units.csv").write_text(UNITS)
        match = "id,room,blue,red,base,tower,wave,wave_seconds\n1,field,1,1,4,4,2|2|2|3|3,4\n"
        (project / "tables" / "matches.csv").write_text(match)
        costs = []
        for stretches, runs in ((1, 10), (10, 1)):
            wind_lane(project, stretches)
            filling, whole = (timed([bistro], project, f"--runs {runs}", it)[0][0] for it in ("5m", "15m"))
            costs.append((whole - filling) / runs)
            print(f"a lane of {stretches * (STRETCH + GAP):,} cells: {600 / costs[-1]:,.0f}× real time")
    print(f"ten times the minions: {costs[1] / costs[0]:.1f}× the time (target 13×)")


if __name__ == "__main__":
    main()
