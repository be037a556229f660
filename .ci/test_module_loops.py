"""Plants loops in a small crate, in each way that Rust can write one."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CRATE = {
    "Cargo.toml": '[package]\nname = "planted"\nedition = "2024"\n[workspace]\n',
    "src/lib.rs": "mod high;\nmod low;\npub use high::{Top, Other as Renamed};\n",
    "src/high.rs": "use crate::low::Bottom;\n#[macro_export]\nmacro_rules! shout { () => {} }\n",
    "src/low/mod.rs": "mod inner;\n",
    "src/low/inner.rs": "\n",
}


def check(file: str, added: str) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (CRATE | {file: CRATE[file] + added}).items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        command = [sys.executable, str(Path(__file__).resolve().with_name("module_loops.py"))]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


class ModuleLoops(unittest.TestCase):
    def test_a_loop_is_named_with_the_line_of_each_arrow(self) -> None:
        for file, added in [
            ("src/low/mod.rs", "fn f() { crate::high::g(); }"),
            ("src/low/mod.rs", "use crate::{low::inner::{self, A}, high};"),
            ("src/low/mod.rs", "use super::high::Top;"),
            ("src/low/mod.rs", "use crate::Top;"),
            ("src/low/mod.rs", "use super::Renamed;"),
            ("src/low/mod.rs", "fn f() { crate::shout!(); }"),
            ("src/low/mod.rs", "const QUOTE: char = '\"'; use crate::high; const S: &str = \"\";"),
            ("src/low/inner.rs", "use super::super::high;"),
        ]:
            with self.subTest(added):
                run = check(file, added)
                self.assertEqual(run.returncode, 1)
                self.assertIn("src/high.rs:1: high imports low", run.stdout)
                self.assertIn(f"{file}:2: low imports high", run.stdout)

    def test_what_only_looks_like_an_import_is_no_arrow(self) -> None:
        for file, added in [
            ("src/low/mod.rs", "// crate::high\n/* crate::high */ /// [`crate::Top`]"),
            ("src/low/mod.rs", 'const A: &str = r#"" crate::high"#;'),
            ("src/low/mod.rs", "mod tests { use super::high; }"),
            ("src/low/inner.rs", "use super::high;"),
        ]:
            with self.subTest(added):
                run = check(file, added)
                self.assertEqual((run.returncode, run.stdout), (0, ""))


if __name__ == "__main__":
    unittest.main()
