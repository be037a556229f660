//! `bistro rename` and `bistro uses`, and the saves that outlive a rename.

mod following;
mod refusals;
mod saves;

use crate::harness::{Folder, Run};

impl Folder {
    /// The words are split at spaces.
    fn rename(&self, words: &str) -> Run {
        self.run(&Vec::from_iter(["rename"].into_iter().chain(words.split(' '))))
    }

    /// Renames, and leaves no errors.
    #[track_caller]
    fn renamed(&self, words: &str) -> &Self {
        self.rename(words).succeeds();
        self.run(&["check"]).succeeds();
        self
    }

    #[track_caller]
    fn refuses(&self, words: &str) -> Run {
        let before = self.files_in("");
        let run = self.rename(words).exits(2);
        assert!(before == self.files_in(""), "a refused rename changed a file");
        run
    }

    #[track_caller]
    fn has(&self, file: &str, text: &str) -> &Self {
        assert!(self.read(file).contains(text), "no {text:?} in:\n{}", self.read(file));
        self
    }

    /// With a chest in the hall that names a dish, a room and a sprite, and has a tag.
    fn with_chest() -> Self {
        let folder = Self::idle();
        let chest = r#""objects": [{"type": "chest", "at": [1, 1], "tags": ["fair"],
            "fields": {"dishes": [1, 2], "to": "left1", "look": "foods/eggs", "gold": 2}}], "markers""#;
        folder.replace("rooms/mid.json", "\"markers\"", chest).append(
            "bistro.toml",
            "[objects.chest]\nsprite = \"foods/eggs\"\n[objects.chest.fields]\n\
             dishes = \"ref(foods)[]\"\nto = \"room#default=left1\"\nlook = \"sprite\"\ngold = \"int\"\n",
        );
        folder
    }
}
