//! Tells a mistyped name from one that is honestly different. This is stricter than a suggestion,
//! since an error rests on it.

use crate::names::half_width;

/// Characters that set the members of a series apart, as in 春季活动 and 秋季活动.
const SERIES: &str = "〇零一二三四五六七八九十甲乙丙丁春夏秋冬东南西北上中下左右前后内外大小高低\
    初新旧老男女红蓝绿黄黑白金银铜日周月年非不";

/// In lower case and half width, without spaces or punctuation.
pub fn folded(name: &str) -> String {
    words(name).concat()
}

/// Whether `typed` is `meant` but for its case, its width, its punctuation or a mistyped letter.
/// `wave2` is not `wave1`, nor `team_b` `team_a`, nor `light` `night`.
pub fn is_typo(typed: &str, meant: &str) -> bool {
    let (typed, meant) = (words(typed), words(meant));
    let (whole_typed, whole_meant) = (typed.concat(), meant.concat());
    if whole_typed.is_empty() || whole_meant.is_empty() {
        return false;
    }
    if numbers(&typed) != numbers(&meant) {
        let as_letters = |name: &str| name.replace('0', "o").replace(['1', 'i'], "l");
        let has_numbers = [&typed, &meant].map(|words| !numbers(words).is_empty());
        return has_numbers[0] != has_numbers[1]
            && as_letters(&whole_typed) == as_letters(&whole_meant);
    }
    if whole_typed == whole_meant {
        return true;
    }
    if typed.len() != meant.len() {
        let adds_a_word = typed.iter().all(|word| meant.contains(word))
            || meant.iter().all(|word| typed.contains(word));
        return !adds_a_word && is_mistyped(&whole_typed, &whole_meant);
    }
    typed.iter().zip(&meant).all(|(typed, meant)| {
        typed.trim_start_matches('0') == meant.trim_start_matches('0') || is_mistyped(typed, meant)
    })
}

/// `eventA_2` has the words `event`, `a` and `2`.
fn words(name: &str) -> Vec<String> {
    let is_kept = |c: char| c.is_alphanumeric() || c == '+';
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for c in name.chars().map(half_width) {
        let goes_on = is_kept(last)
            && last.is_ascii_digit() == c.is_ascii_digit()
            && (last == '+') == (c == '+')
            && !(last.is_lowercase() && c.is_uppercase());
        match words.last_mut() {
            _ if !is_kept(c) => {}
            Some(word) if goes_on => word.extend(c.to_lowercase()),
            _ => words.push(c.to_lowercase().collect()),
        }
        last = c;
    }
    words
}

fn numbers(words: &[String]) -> Vec<&str> {
    let numbers = words.iter().filter(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    numbers.map(|number| number.trim_start_matches('0')).collect()
}

/// The shorter two words are, the likelier it is that both were meant.
fn is_mistyped(one: &str, other: &str) -> bool {
    let typos = strsim::osa_distance(one, other);
    let mut both = [one, other].map(|word| word.chars().collect::<Vec<_>>());
    both.sort_by_key(Vec::len);
    let [short, long] = &both;
    let is_roman = both.iter().flatten().all(|c| "ivx".contains(*c));
    let at = short.iter().zip(long).take_while(|(a, b)| a == b).count();
    match typos {
        _ if is_roman => false,
        1 if short.len() < long.len() => {
            let is_doubled = at > 0 && long[at - 1] == long[at];
            match long[at] {
                added if SERIES.contains(added) => false,
                added if !added.is_ascii() => is_doubled || short.len() >= 3,
                's' if at == short.len() => short.len() >= 3,
                _ if is_doubled => short.len() >= 3,
                _ => long.len() >= if at == 0 { 6 } else { 4 },
            }
        }
        // Two neighbours have changed places.
        1 if short[at + 1..] != long[at + 1..] => short.len() >= 3,
        1 if SERIES.contains(short[at]) && SERIES.contains(long[at]) => false,
        1 => short.len() >= if at == 0 && short[at].is_ascii() { 6 } else { 4 },
        // Two letters at the end may be a suffix, such as a country's.
        2 => {
            short.len() >= 7 && long.len() >= 8 && at > 0 && at + 2 < short.len() && one.is_ascii()
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(list: &str) -> impl Iterator<Item = (&str, &str)> {
        list.split(", ").map(|pair| pair.split_once('/').unwrap())
    }

    #[test]
    fn case_width_punctuation_and_mistyped_letters_are_typos() {
        let typos = "FESTIVAL/festival, ｆｅｓｔｉｖａｌ/festival, festivl/festival, \
            fesitval/festival, festivals/festival, estival/festival, festiva1/festival, \
            festevel/festival, #festival/festival, new-year/new_year, newyaer/new_year, \
            Wave１/wave1, wave01/wave1, wvae1/wave1, vpi/vip, vipp/vip, bta/beta, CN/cn, \
            halowen/halloween, 春节活功/春节活动, 春节动/春节活动, 节节庆/节庆";
        for (one, other) in pairs(typos) {
            assert!(is_typo(one, other) && is_typo(other, one), "{one} {other}");
        }
    }

    #[test]
    fn members_of_a_series_and_short_words_are_different() {
        let different = "wave1/wave2, wave/wave1, wave1/wave10, wave12/wave21, v1.1/v11, \
            team_a/team_b, eventA/eventB, event/event_b, cn/en, ios/os, night/light, east/west, \
            region_cn/region_us, regioncn/regionus, act_ii/act_iii, released/unreleased, S/S+, \
            summer/winter, \
            春节/中秋, 春季活动/秋季活动, 情人节/愚人节, 第一章节/第二章节, 会员专属/非会员专属, 🎃/🎄";
        for (one, other) in pairs(different) {
            assert!(!is_typo(one, other) && !is_typo(other, one), "{one} {other}");
        }
    }
}
