//! Which sprites are the frames of one animation.

use std::collections::{BTreeMap, BTreeSet};

/// The frames of each animation, as indices into the sprites, in playing order.
pub(super) type Animations = BTreeMap<String, Vec<usize>>;

/// Animations among these names and sizes: those that are `declared`, or else those that are
/// numbered alike; then the `pairs`.
pub(super) fn find(
    sprites: &[(&str, [u32; 2])],
    declared: Option<&BTreeMap<String, Vec<String>>>,
    pairs: &[[String; 2]],
) -> Animations {
    let numbered = if declared.is_some() { Vec::new() } else { numbered_alike(sprites) };
    let by_name: BTreeMap<&str, usize> = sprites.iter().map(|(name, _)| *name).zip(0..).collect();
    let paired = pairs.iter().filter(|[first, second]| first != second).filter_map(|pair| {
        pair.iter().map(|name| by_name.get(name.as_str()).copied()).collect::<Option<Vec<_>>>()
    });

    let (mut animations, mut seen) = (Animations::new(), BTreeSet::new());
    for (name, frames) in declared.into_iter().flatten() {
        let frames = Vec::from_iter(frames.iter().filter_map(|it| by_name.get(&**it).copied()));
        if !frames.is_empty() {
            seen.insert(frames.clone());
            animations.insert(name.clone(), frames);
        }
    }
    for frames in numbered.into_iter().chain(paired) {
        if frames.len() > 1 && seen.insert(frames.clone()) {
            let [first, second] = [0, 1].map(|frame| sprites[frames[frame]].0);
            animations.insert(free_name(first, second, &animations), frames);
        }
    }
    animations
}

fn numbered_alike(sprites: &[(&str, [u32; 2])]) -> Vec<Vec<usize>> {
    let mut alike = BTreeMap::<_, Vec<usize>>::new();
    for (index, (name, size)) in sprites.iter().enumerate() {
        alike.entry((split_number(name).0, *size)).or_default().push(index);
    }
    for frames in alike.values_mut() {
        frames.sort_by_key(|index| {
            let (_, digits) = split_number(sprites[*index].0);
            let number = digits.trim_start_matches('0');
            (number.len(), number, digits.len())
        });
    }
    alike.into_values().collect()
}

/// What the frames' names share (`hero/walk` for `hero/walk_1`), else the first frame's name.
fn free_name(first: &str, second: &str, taken: &Animations) -> String {
    let (stem, _) = split_number(first);
    let shared = if stem == split_number(second).0 { stem } else { "" };
    let names = [shared.trim_end_matches(['_', '-', ' ', '.', '/']), first].map(str::to_owned);
    let mut names = names.into_iter().chain((2..).map(|count| format!("{first}#{count}")));
    names.find(|name| !name.is_empty() && !taken.contains_key(name)).unwrap_or_default()
}

fn split_number(name: &str) -> (&str, &str) {
    name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// Joins the numbers below `count` that `links` connect. Each set is in rising order, as are the sets.
pub(super) fn connected<Link: IntoIterator<Item = usize>>(
    count: usize,
    links: impl IntoIterator<Item = Link>,
) -> Vec<Vec<usize>> {
    fn root(parents: &mut [usize], mut member: usize) -> usize {
        while parents[member] != member {
            parents[member] = parents[parents[member]];
            member = parents[member];
        }
        member
    }
    let mut parents: Vec<usize> = (0..count).collect();
    for link in links {
        link.into_iter().reduce(|one, other| {
            let (one, other) = (root(&mut parents, one), root(&mut parents, other));
            parents[one.max(other)] = one.min(other);
            one
        });
    }
    let mut sets = vec![Vec::new(); count];
    for member in 0..count {
        sets[root(&mut parents, member)].push(member);
    }
    sets.retain(|set| !set.is_empty());
    sets
}
