//! Images in, packed atlas pages out.
