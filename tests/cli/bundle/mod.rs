mod building;
mod caching;
mod faults;
mod packages;
mod verifying;
mod versions;

use crate::desk::{Desk, Run};

fn build(desk: &Desk, flags: &[&str]) -> Run {
    desk.run(&[&["build", "--fast"], flags].concat())
}

fn built_tiny() -> Desk {
    let desk = Desk::tiny();
    build(&desk, &[]).succeeds();
    desk
}
