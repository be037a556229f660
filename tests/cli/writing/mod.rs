//! Writing back into workbooks, and `bistro import` and `bistro template`.

mod book;
mod csv;
mod formulas;
mod import;
mod import_exactly;
mod office;
mod properties;
mod read_back;
mod reordering;
mod rows;
mod template;
mod xlsx;
