//! Brings an existing Cocos game's tables, rooms, doors and atlases into a project.
