//! Git for Windows checks text out with Windows' line ends.

use super::build;
use crate::desk::{Desk, Run};

#[test]
#[ignore = "needs git"]
fn a_checkout_with_windows_line_ends_gives_the_same_bundle() {
    let desk = Desk::sample("blank");
    desk.write("assets/credits.txt", "one\ntwo\n");
    desk.write("tables/tips.csv", "id,text\n1,\"one\ntwo\"\n");
    let git = |args: &[&str]| {
        Run::from(desk.git(&[&["-c", "core.autocrlf=true"], args].concat())).succeeds();
    };
    git(&["init"]);
    git(&["add", "--all"]);
    git(&["checkout-index", "--all", "--prefix=copy/"]);
    assert!(desk.read("copy/tables/tips.csv").contains("one\r\ntwo"));
    build(&desk, &[]).succeeds();
    build(&desk, &["--project", "copy"]).succeeds();
    assert_eq!(desk.read("copy/build/manifest.json"), desk.read("build/manifest.json"));
}
