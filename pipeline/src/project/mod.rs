//! The project folder: loading it, editing it, checking it and saving it.
