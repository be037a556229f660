//! Changes to workbooks: made, recalculated and patched into their own files.
