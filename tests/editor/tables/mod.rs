//! The tables panel, and importing a workbook.
