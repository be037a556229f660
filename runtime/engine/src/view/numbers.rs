//! Numbers as players read them.

use super::Language;

/// A number in full, with its thousands marked.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `4:05` or `2:04:05`.
pub fn clock(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// From a million up, three or four figures and a unit. Chinese counts in ten thousands. It rounds
/// down, so a counter never shows gold that is not there.
pub fn amount(number: u64, language: Language) -> String {
    if number < 1_000_000 {
        return grouped(number);
    }
    let units =
        language.pick([(12, "T"), (9, "B"), (6, "M")], [(12, "万亿"), (8, "亿"), (4, "万")]);
    let (power, unit) =
        units.into_iter().find(|unit| unit.0 <= number.ilog10()).unwrap_or(units[2]);
    let whole = number / 10_u64.pow(power);
    let decimals = 2_u32.saturating_sub(whole.ilog10());
    let figures = match number / 10_u64.pow(power - decimals) % 10_u64.pow(decimals) {
        0 => grouped(whole),
        fraction => {
            format!("{whole}.{fraction:00$}", decimals as usize).trim_end_matches('0').to_owned()
        }
    };
    figures + unit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_amounts_are_cut_short_in_each_language_s_own_units() {
        let numbers = [999_999, 1_059_999, 12_000_000, 340_500_000, 2_500_000_000_000_000];
        let amounts = |language| numbers.map(|number| amount(number, language));
        assert_eq!(amounts(Language::English), ["999,999", "1.05M", "12M", "340M", "2,500T"]);
        assert_eq!(
            amounts(Language::Chinese),
            ["999,999", "105万", "1,200万", "3.4亿", "2,500万亿"]
        );
    }
}
