//! What the game's client is given: JSON in its own shape, types, a loader and schemas.
