"""Times a frame of the restaurant beside the same frame of the released runtime, which drew
straight into egui.

    cargo build -p bistro-pipeline
    python3 benches/frame.py [--bistro target/debug/bistro]

A frame is the view, its painting and egui's tessellation, with no window and no AccessKit. This
builds `frame/main.rs` against both runtimes, and runs it on the released sample. It needs a git
checkout. `CARGO` and `CARGO_TARGET_DIR` are honoured.
"""

import argparse
import io
import json
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "faecf14"

MANIFEST = """
[package]
name = "frame"
version = "0.0.0"
edition = "2024"

[[bin]]
name = "frame"
path = {main}

[dependencies]
egui.workspace = true
engine = {{ package = "bistro-engine", path = {engine} }}
released = {{ package = "bistro-runtime", path = "../runtime", features = ["view"] }}
serde_json.workspace = true
today = {{ package = "bistro-runtime", path = {runtime}, features = ["view"] }}
"""


def extract_release(folder: Path) -> None:
    command = ["git", "archive", RELEASE, "Cargo.toml", "runtime", "samples/restaurant"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command, cwd=ROOT))) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)


def write_manifests(folder: Path) -> None:
    workspace = (folder / "Cargo.toml").read_text(encoding="utf-8")
    workspace = re.sub(r"(?m)^members = .*", 'members = ["runtime", "frame"]', workspace)
    # A lock file cannot hold two local packages with one name and version.
    workspace = re.sub(r"(?m)^version = .*", 'version = "0.0.0"', workspace)
    workspace = re.sub(r"(?ms)^\[profile\.dev\.package\].*?\n\n", "", workspace)
    (folder / "Cargo.toml").write_text(workspace, encoding="utf-8")
    shutil.copy(ROOT / "Cargo.lock", folder)

    paths = {"main": "benches/frame/main.rs", "engine": "runtime/engine", "runtime": "runtime"}
    quoted = {name: json.dumps(str(ROOT / path), ensure_ascii=False) for name, path in paths.items()}
    (folder / "frame").mkdir()
    (folder / "frame/Cargo.toml").write_text(MANIFEST.format(**quoted), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Times a frame beside the released runtime's.")
    parser.add_argument("--bistro", type=Path, default=Path("target/debug/bistro"))
    bistro = parser.parse_args().bistro.resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        extract_release(folder)
        write_manifests(folder)
        project = folder / "samples/restaurant"
        subprocess.run([bistro, "build"], cwd=project, check=True, stdout=subprocess.DEVNULL)
        cargo = [os.environ.get("CARGO", "cargo"), "run", "--quiet", "--release"]
        manifest = ["--manifest-path", str(folder / "frame/Cargo.toml")]
        environment = {"CARGO_TARGET_DIR": str(ROOT / "target/frame"), **os.environ}
        subprocess.run([*cargo, *manifest, project / "build"], cwd=ROOT, env=environment, check=True)


if __name__ == "__main__":
    main()
