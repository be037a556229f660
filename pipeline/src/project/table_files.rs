//! Which files hold tables, and which table a file's name stands for.

use bistro_base::names::same_name;

use super::tidy_path;

/// Whether `path` is the `file` that a table's section names or, with none, is named after the table.
pub(crate) fn is_file_of(path: &str, table: &str, file: Option<&str>) -> bool {
    let Some(file) = file.map(tidy_path) else {
        return holds_tables(path) && same_name(table_name_of(path), table);
    };

    path == file || path.strip_prefix("tables/") == Some(&file)
}

/// Under `tables/`, and not a lock file or a dot file.
pub(crate) fn holds_tables(file: &str) -> bool {
    file.starts_with("tables/")
        && !file.split('/').any(|s| s.starts_with('.') || s.starts_with("~$"))
}

/// Under `tables/`, or where only the sheets that are named count: in the game or under `luban/`.
pub fn may_hold_tables(file: &str) -> bool {
    holds_tables(file) || is_read_if_named(file)
}

pub(super) fn is_read_if_named(file: &str) -> bool {
    file.starts_with("../") || file.starts_with("luban/")
}

/// The name of the table that a file holds alone. The path may be one typed on Windows.
pub(crate) fn table_name_of(file: &str) -> &str {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
