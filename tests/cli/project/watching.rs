//! Changes that `build --watch` must see, though the folder's listing or its events hide them.

use std::fs::{self, File};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant, SystemTime};

use crate::harness::Folder;

struct Watching(Folder, Child);

impl Watching {
    fn start(folder: &Folder) -> Self {
        folder.write("bistro.toml", "format = 1\nname = \"t\"\n");
        let mut command = folder.command(&["build", "--fast", "--watch"]);
        Self(folder.clone(), command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    #[track_caller]
    fn ships(&self, file: &str, text: &str) {
        let (start, file) = (Instant::now(), self.0.path("build").join(file));
        while !fs::read_to_string(&file).is_ok_and(|built| built.contains(text)) {
            assert!(start.elapsed() < Duration::from_secs(60), "{text} was never built");
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.1.kill().and_then(|()| self.1.wait()).unwrap();
    }
}

#[test]
fn a_file_with_the_size_and_time_of_the_last_is_built() {
    let folder = Folder::empty();
    let put = |file: &str, text: &str| {
        let fresh = File::options().write(true).open(folder.write("fresh", text).path("fresh"));
        fresh.unwrap().set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30)).unwrap();
        fs::create_dir_all(folder.path(file).parent().unwrap()).unwrap();
        fs::rename(folder.path("fresh"), folder.path(file)).unwrap();
    };
    put("tables/t.csv", "id\n777\n");
    put("assets/a.txt", "old");
    let watching = Watching::start(&folder);
    watching.ships("config/t.json", "777");
    put("tables/t.csv", "id\n888\n");
    watching.ships("config/t.json", "888");
    put("assets/a.txt", "new");
    watching.ships("assets/a.txt", "new");
}

#[test]
fn a_workbook_of_the_game_around_the_project_is_built_when_it_changes() {
    let folder = Folder::empty();
    let watching = Watching::start(folder.write("../excel/t.csv", "id\n111\n"));
    folder.append("bistro.toml", "[tables.t]\nfile = \"../excel/t.csv\"\n");
    watching.ships("config/t.json", "111");
    folder.write("../excel/t.csv", "id\n222\n");
    watching.ships("config/t.json", "222");
}

#[cfg(unix)]
#[test]
fn a_linked_file_is_built_when_its_target_changes_or_is_swapped() {
    use std::os::unix::fs::symlink;
    let (folder, shared) = (Folder::empty(), Folder::empty());
    shared.write("v1/t.csv", "id\n111\n").write("v2/t.csv", "id\n333\n");
    symlink("v1", shared.path("current")).unwrap();
    let watching = Watching::start(folder.write("tables/own.csv", "id\n1\n"));
    watching.ships("config/own.json", "1");
    symlink(shared.path("current/t.csv"), folder.path("tables/t.csv")).unwrap();
    watching.ships("config/t.json", "111");
    shared.write("v1/t.csv", "id\n222\n");
    watching.ships("config/t.json", "222");
    symlink("v2", shared.remove("current").path("current")).unwrap();
    watching.ships("config/t.json", "333");
}
