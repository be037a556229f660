//! The assets that only come with another: a skeleton's atlas, and the pictures of an atlas or a font.

use std::collections::{BTreeSet, HashMap};

use bistro_base::disk::Blob;

use crate::project::Sources;

/// How the name of a Spine or DragonBones skeleton ends, and how that of its atlas does.
const SKELETONS: [(&str, &str); 8] = [
    (".json", ".atlas"),
    (".json", ".atlas.txt"),
    (".skel", ".atlas"),
    (".skel", ".atlas.txt"),
    (".skel.bytes", ".atlas.txt"),
    ("_ske.json", "_tex.json"),
    ("_ske.dbbin", "_tex.json"),
    ("_ske.bin", "_tex.json"),
];
/// Files that name the pictures beside them.
const DESCRIPTIONS: [&str; 5] = [".atlas", ".atlas.txt", ".json", ".plist", ".fnt"];
const PICTURES: [&str; 4] = [".png", ".jpg", ".jpeg", ".webp"];

/// By their paths in lower case.
type Assets<'a> = HashMap<String, (&'a str, &'a Blob)>;

/// `withheld`, with the assets that they need and no other does, but for those that are `wanted`.
pub(super) fn with_companions<'a>(
    sources: &'a Sources,
    withheld: BTreeSet<&'a str>,
    is_wanted: impl Fn(&str) -> bool,
) -> BTreeSet<&'a str> {
    let assets: Assets = sources.assets().map(|it| (it.0.to_lowercase(), it)).collect();
    let mut all = with_needs(&assets, withheld.iter().copied());
    if all.len() > withheld.len() {
        let paths = sources.assets().map(|(path, _)| path);
        let needed = with_needs(&assets, paths.filter(|it| !all.contains(it) || is_wanted(it)));
        all.retain(|path| withheld.contains(path) || !needed.contains(path));
    }
    all
}

fn with_needs<'a>(assets: &Assets<'a>, paths: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
    let (mut all, mut left) = (BTreeSet::new(), Vec::from_iter(paths));
    while let Some(path) = left.pop() {
        if all.insert(path) {
            let needs = needs(assets, &path.to_lowercase());
            left.extend(needs.iter().filter_map(|path| Some(assets.get(path)?.0)));
        }
    }
    all
}

/// They need not exist.
fn needs(assets: &Assets, path: &str) -> Vec<String> {
    let atlas = |(own, atlas): &(&str, &str)| Some(format!("{}{atlas}", path.strip_suffix(own)?));
    let mut needs: Vec<_> = SKELETONS.iter().filter_map(atlas).collect();
    if DESCRIPTIONS.iter().any(|end| path.ends_with(end)) {
        let text = String::from_utf8_lossy(assets[path].1.bytes()).to_lowercase();
        let folder = path.rsplit_once('/').unwrap_or_default().0;
        let names = text.split(['"', '<', '>', '\n']).map(str::trim);
        let pictures = names.filter(|name| PICTURES.iter().any(|end| name.ends_with(end)));
        needs.extend(pictures.map(|name| format!("{folder}/{name}")));
    }
    needs
}
