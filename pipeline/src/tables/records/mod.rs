//! Tables whose rows are values of a named structure, in any of the layouts that Luban reads.
//!
//! `sheet` and `headings` find what lies where, without types. `plan` gives the table its schema,
//! and `read` its values: `spans` follows the headings down to cells, where `stream` or `literal`
//! takes over, and `words` gives each word its value.

mod cell_view;
mod constraints;
mod doubts;
mod header_fields;
mod headings;
mod literal;
mod literal_syntax;
mod mentions;
mod named_files;
mod plan;
mod read;
mod reader;
mod sheet;
mod spans;
mod stream;
mod words;

pub(super) use cell_view::{as_cell_column, cell_value};
pub(super) use header_fields::declare_types;
pub use headings::Heading;
pub use mentions::Mention;
pub use named_files::NamedFile;
pub(super) use plan::Plan;
pub(super) use reader::Reader;
pub use sheet::RecordSheet;
pub(super) use sheet::is_marked;
