//! The files that run a game's rules in a studio's client: `game.ts`, `rules.wasm` and the Cocos
//! Creator component.

use std::fs;
use std::path::{Path, PathBuf};

use bistro_base::disk;
use bistro_base::problems::{Place, Problem};

use super::{WRITTEN_BY, has_mark, places_in_game, typescript, write_all};
use crate::check::Snapshot;

/// A file's name, and words that only Bistro's own file of that name has.
type Marked = (&'static str, &'static str);

const GAME: [Marked; 2] = [("game.ts", WRITTEN_BY), ("rules.wasm", "bistro_call")];
const COMPONENT: [Marked; 3] = [
    ("BistroGame.ts", WRITTEN_BY),
    ("BistroAtlases.ts", WRITTEN_BY),
    ("BistroFiles.ts", WRITTEN_BY),
];
const COMPONENT_TEXTS: [&str; 3] = [
    include_str!("cocos/BistroGame.ts"),
    include_str!("cocos/BistroAtlases.ts"),
    include_str!("cocos/BistroFiles.ts"),
];

/// Why the files were not written.
pub enum LeftOut {
    NoGame,
    /// This game has no WebAssembly.
    NoRules(&'static str),
    Reshaped,
    /// The rules read a bundle, and this build writes none.
    InPlace,
    /// The studio has a file of its own here.
    NameTaken(PathBuf),
}

/// Writes the files, or else removes those that an earlier build wrote and says why. A component
/// that is there already is kept as new as `game.ts`, since scenes refer to it.
pub fn write_game(
    snapshot: &Snapshot,
    cocos: bool,
    folder: &Path,
) -> Result<Option<LeftOut>, Problem> {
    if snapshot.game.is_some() && places_in_game(snapshot).is_some() {
        // Any that are there serve a bundle, so they stay.
        return Ok(Some(LeftOut::InPlace));
    }
    let is_ours = |(name, mark): &Marked| has_mark(&folder.join(name), mark);
    let with_component = cocos || COMPONENT.iter().any(is_ours);
    let wanted = GAME.iter().chain(COMPONENT.iter().filter(|_| with_component));
    let mut others = wanted.clone().filter(|file| !is_ours(file)).map(|it| folder.join(it.0));
    let taken = others.find(|path| path.exists()).map(LeftOut::NameTaken);
    match game_and_rules(snapshot).and_then(|files| taken.map_or(Ok(files), Err)) {
        Ok((game, rules)) => {
            let contents = [game.as_bytes(), rules].into_iter();
            let contents = contents.chain(COMPONENT_TEXTS.map(str::as_bytes));
            write_all(folder, wanted.map(|file| file.0).zip(contents))?;
            Ok(None)
        }
        Err(why) => {
            for path in wanted.filter(|file| is_ours(file)).map(|file| folder.join(file.0)) {
                let failed = |error| disk::unwritable(&error).at(Place::path(&path));
                fs::remove_file(&path).map_err(failed)?;
            }
            Ok(Some(why))
        }
    }
}

fn game_and_rules(snapshot: &Snapshot) -> Result<(String, &'static [u8]), LeftOut> {
    let game = snapshot.game.ok_or(LeftOut::NoGame)?;
    let built = game.client_types().zip(bistro_web::rules(game.name()));
    let (types, rules) = built.ok_or(LeftOut::NoRules(game.name()))?;
    if snapshot.config.export.reshapes() {
        return Err(LeftOut::Reshaped);
    }
    Ok((typescript::game_file(game, types), rules))
}
