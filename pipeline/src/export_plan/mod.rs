//! What `[export]`, `[into]` and `[packages]` ask of a build, worked out before anything is exported. The
//! checker reports its mistakes, and `client` and `bundle` carry it out.

mod door_row;
mod into_check;
mod packages;
mod profile_check;
mod table_file;
mod text_file;

pub(crate) use door_row::{DOOR_FACTS, name_and_rest, names_in};
pub(crate) use into_check::{check_into, shipped_names};
pub use packages::Share;
pub(crate) use packages::{Budget, PackagePlan, Pattern, REMOTE, check_packages};
pub(crate) use profile_check::check_profile;
pub(crate) use table_file::{TableFile, bracketed_lines, empty_value};
pub(crate) use text_file::TextFile;
