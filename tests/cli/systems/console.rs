//! Output from a console whose code page is GBK, as on a Chinese Windows.

use std::os::windows::process::CommandExt;
use std::process::Command;

use crate::harness::{Folder, Run};

/// In a console of its own, so that the code page of the tests' own stays as it is.
fn in_chinese_console(folder: &Folder, line: &str) -> Run {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/c chcp 936 >NUL && \"%BISTRO%\" {line}"));
    shell.env("BISTRO", std::path::absolute(env!("CARGO_BIN_EXE_bistro")).unwrap());
    shell.env("BISTRO_LANG", "zh-CN").current_dir(folder.root()).creation_flags(CREATE_NO_WINDOW);
    shell.output().unwrap().into()
}

#[test]
fn a_pipe_and_a_redirect_get_utf_8_and_no_colours() {
    let folder = Folder::tiny();
    let piped = in_chinese_console(&folder, "convert tables\\foods.csv").succeeds();
    assert_eq!(piped.json()[0]["name"], "番茄炒蛋");

    folder.replace("tables/foods.csv", "foods/eggs", "菜品/炒蛋");
    in_chinese_console(&folder, "check >check.txt 2>&1").exits(1);
    let redirected = folder.read("check.txt");
    assert!(redirected.contains("错误") && redirected.contains("菜品/炒蛋"), "{redirected}");
    assert!(!redirected.contains('\u{1b}'));
}
