//! Git for Windows checks text out with Windows' line ends.

use super::build;
use crate::harness::{Folder, Run};

#[test]
#[ignore = "needs git"]
fn a_checkout_with_windows_line_ends_gives_the_same_bundle() {
    let folder = Folder::sample("blank");
    folder.write("assets/credits.txt", "one\ntwo\n");
    folder.write("tables/tips.csv", "id,text\n1,\"one\ntwo\"\n");
    let git = |args: &[&str]| {
        Run::from(folder.git(&[&["-c", "core.autocrlf=true"], args].concat())).succeeds();
    };
    git(&["init"]);
    git(&["add", "--all"]);
    git(&["checkout-index", "--all", "--prefix=copy/"]);
    assert!(folder.read("copy/tables/tips.csv").contains("one\r\ntwo"));
    build(&folder, &[]).succeeds();
    build(&folder, &["--project", "copy"]).succeeds();
    assert_eq!(folder.read("copy/build/manifest.json"), folder.read("build/manifest.json"));
}
