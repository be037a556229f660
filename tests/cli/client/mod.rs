//! What the client is given: the export profile, TypeScript and JSON Schemas.

mod profile;
mod typescript;
