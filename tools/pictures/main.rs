//! Takes the manual's pictures from the real programs. `tools/pictures/run` runs it.
//!
//! Each picture is a test function of the same name, so that cargo's runner picks them by name and
//! goes on past one that fails. Cargo knows this program as a benchmark: clippy reads those, and
//! `cargo test` does not build them.

mod browser;
mod capture;
mod dialogs;
#[allow(dead_code)]
#[path = "../../tests/folder.rs"]
mod folder;
mod games;
#[allow(dead_code)]
#[path = "../../tests/editor/harness.rs"]
mod harness;
mod map;
#[allow(dead_code)]
#[path = "../../editor/examples/moles/main.rs"]
mod moles;
mod panels;
