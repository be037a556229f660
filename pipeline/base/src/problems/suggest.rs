//! Finds what a misspelt name was probably meant to be.

use crate::names::letters;

/// The candidate most like `name`, if one is close enough to be a likely typo.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name: String = letters(name).collect();
    let length = name.chars().count();
    let max_typos = (length / 3).min(4);
    candidates
        .into_iter()
        .map(|candidate| (String::from_iter(letters(candidate)), candidate))
        .filter(|(loose, _)| loose.chars().count().abs_diff(length) <= max_typos)
        .map(|(loose, candidate)| (strsim::osa_distance(&name, &loose), candidate))
        .filter(|(typos, _)| *typos <= max_typos)
        .min()
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_likely_typo_is_suggested() {
        let columns = ["award_gold", "award_diamond", "id"];
        assert_eq!(nearest("awarddiamand", columns), Some("award_diamond"));
        assert_eq!(nearest("hp", columns), None);
    }
}
