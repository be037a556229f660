//! Commands that write one file at the same time, or write through a link.

use std::process::{Child, Stdio};

use crate::harness::Folder;

const TABLE: &str = "tables/t.csv";
const WRITERS: usize = 4;

/// A table in which only this row's price has been raised.
fn prices(raised: Option<usize>) -> String {
    let row = |id| format!("{id},{}\n", if Some(id) == raised { 77 } else { 1 });
    "id,price\n".to_owned() + &(1..=WRITERS).map(row).collect::<String>()
}

fn project() -> Folder {
    let folder = Folder::empty();
    folder.write("bistro.toml", "format = 1\nname = \"t\"\n").write(TABLE, prices(None));
    folder.write("base.csv", prices(None)).write("theirs.csv", prices(Some(1)));
    folder.write("map.json", "[[0,7]]").write("rooms/r.json", r#"{"grid": [".."]}"#);
    folder
}

fn start(folder: &Folder, args: &[&str]) -> Child {
    folder.command(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn names_in(folder: &Folder) -> Vec<std::path::PathBuf> {
    let entries = walkdir::WalkDir::new(folder.root()).sort_by_file_name().into_iter();
    entries.map(|entry| entry.unwrap().into_path()).collect()
}

#[test]
fn each_of_several_merges_at_once_keeps_its_edit_or_fails() {
    let folder = project();
    let files: Vec<_> = (1..=WRITERS).map(|id| format!("{id}.csv")).collect();
    (1..).zip(&files).for_each(|(id, file)| _ = folder.write(file, prices(Some(id))));
    let before = names_in(&folder);
    let merges: Vec<_> =
        files.iter().map(|file| start(&folder, &["merge", "base.csv", TABLE, file])).collect();
    let succeeded: Vec<_> =
        merges.into_iter().map(|it| it.wait_with_output().unwrap().status.success()).collect();
    let kept: Vec<_> = folder.read(TABLE).lines().skip(1).map(|row| row.ends_with(",77")).collect();
    assert!(kept == succeeded && kept.contains(&true), "{kept:?} {succeeded:?}");
    assert_eq!(names_in(&folder), before);
}

/// Waits until the system lists the process as blocked on a lock.
#[cfg(target_os = "linux")]
fn wait_until_blocked(command: &mut Child) {
    let id = command.id().to_string();
    let is_its_wait = |line: &str| line.contains("->") && line.split(' ').any(|word| word == id);
    while !std::fs::read_to_string("/proc/locks").unwrap().lines().any(is_its_wait) {
        assert!(command.try_wait().unwrap().is_none(), "it did not wait for the lock");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_command_waits_for_another_writer_and_then_leaves_that_ones_edit_alone() {
    let room = ["import", "map.json", "--room", "r", "--keep-values"];
    let cases: [(&[&str], &str); 5] = [
        (&["merge", "base.csv", TABLE, "theirs.csv"], TABLE),
        (&["import", "theirs.csv", "--table", "t"], TABLE),
        (&room, "rooms/r.json"),
        (&room, "bistro.toml"),
        (&["import", "map.json", "--room", "new"], "rooms/new.json"),
    ];
    for (args, file) in cases {
        let folder = project();
        let lock = bistro_base::disk::WriteLock::on([folder.path(file)]);
        let mut command = start(&folder, args);
        wait_until_blocked(&mut command);
        folder.write(file, "the other writer's");
        let contents = || names_in(&folder).into_iter().map(|it| std::fs::read(it).ok());
        let before: Vec<_> = contents().collect();
        drop(lock);
        let run = crate::harness::Run::from(command.wait_with_output().unwrap());
        run.exits(2).says("changed-on-disk").says(file);
        assert!(contents().eq(before), "{args:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_write_goes_to_the_end_of_a_chain_of_links() {
    use std::os::unix::fs::symlink;
    for args in
        [["merge", "base.csv", TABLE, "theirs.csv"], ["import", "theirs.csv", "--table", "t"]]
    {
        let folder = project();
        folder.write("shared/real.csv", prices(None)).remove(TABLE);
        symlink("shared/real.csv", folder.path("link.csv")).unwrap();
        symlink("../link.csv", folder.path(TABLE)).unwrap();
        folder.write("shared/~$real.csv", "").run(&args).exits(2).says("open-elsewhere");
        folder.remove("shared/~$real.csv").run(&args).succeeds();
        assert!(folder.path(TABLE).is_symlink() && folder.path("link.csv").is_symlink());
        assert_eq!(folder.read("shared/real.csv"), prices(Some(1)));
    }
}

#[cfg(unix)]
#[test]
fn an_output_that_links_to_no_file_yet_makes_that_file() {
    let folder = project();
    std::os::unix::fs::symlink("out/real.tmx", folder.path("link.tmx")).unwrap();
    folder.run(&["export", "r", "link.tmx"]).succeeds();
    assert!(folder.read("out/real.tmx").contains("<map"));
}
