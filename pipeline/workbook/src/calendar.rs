//! Dates: a spreadsheet's day numbers, and the ways that people type them.

use chrono::{NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};

pub(crate) const DAY_ZERO: NaiveDate = NaiveDate::from_ymd_opt(1899, 12, 30).expect("a real day");
const EPOCH: NaiveDateTime = DAY_ZERO.and_time(NaiveTime::MIN);
pub(crate) const SECONDS_A_DAY: f64 = 86_400.0;
/// Spreadsheets disagree about the days before March 1900. Such a number is a length of time, or a
/// plain number in a cell formatted by mistake.
const DOUBTFUL_DAYS: std::ops::Range<f64> = 1.0..FIRST_SURE_DAY;
pub const FIRST_SURE_DAY: f64 = 61.0;
/// The day after 31 December 9999, the last that a spreadsheet shows.
pub(crate) const END_OF_DAYS: f64 = 2_958_466.0;

/// `YYYY-MM-DD`, with the time only if there is one. Less than a day is a time alone.
pub fn from_days(days: f64) -> Option<String> {
    if !(0.0..END_OF_DAYS).contains(&days) || DOUBTFUL_DAYS.contains(&days) {
        return None;
    }
    if days < 1.0 {
        return duration(days);
    }
    Some(written(EPOCH + TimeDelta::seconds((days * SECONDS_A_DAY).round() as i64)))
}

/// `36:00:00`. Thousandths of a second are kept if they are all there is, as when they were typed.
pub fn duration(days: f64) -> Option<String> {
    let exact = Some(days.abs()).filter(|days| *days < END_OF_DAYS)? * SECONDS_A_DAY * 1000.0;
    let is_typed = (exact - exact.round()).abs() < 0.01;
    let millis = if is_typed { exact.round() } else { (exact / 1000.0).round() * 1000.0 } as u64;
    let (sign, seconds) = (if days < 0.0 && millis > 0 { "-" } else { "" }, millis / 1000);
    let whole = format!("{sign}{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    Some(if millis.is_multiple_of(1000) { whole } else { format!("{whole}.{:03}", millis % 1000) })
}

/// Reads `36:00`, `-1:30:00` or `0:00:01.5`, as a spreadsheet does: the hours come first.
pub fn duration_from_text(text: &str) -> Option<String> {
    let (sign, text) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (hours, rest) = text.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':').unwrap_or((rest, "0"));
    let hours = f64::from(hours.parse::<u32>().ok()?);
    let minutes = f64::from(minutes.parse::<u8>().ok().filter(|minutes| *minutes < 60)?);
    let seconds = seconds.parse::<f64>().ok().filter(|seconds| (0.0..60.0).contains(seconds))?;
    duration(sign * (3600.0 * hours + 60.0 * minutes + seconds) / SECONDS_A_DAY)
}

/// Reads a date that starts with its year: `2026-03-04`, `2026/3/4 9:30`, `2026年3月4日`. Any other
/// order means different days in different countries.
pub fn from_text(text: &str) -> Option<String> {
    moment(text).map(written).or_else(|| Some(time_of_day(text)?.to_string()))
}

/// The day number of such a date.
pub fn days_of(text: &str) -> Option<f64> {
    Some((moment(text)? - EPOCH).num_seconds() as f64 / SECONDS_A_DAY)
}

/// Like [`days_of`], for a date as a workbook stores it. A cell shows `09:30:00.5Z` as 9:30.
pub(crate) fn days_of_stored(text: &str) -> Option<f64> {
    days_of(text.trim_end_matches('Z').split('.').next()?)
}

fn time_of_day(text: &str) -> Option<NaiveTime> {
    ["%H:%M:%S", "%H:%M"].iter().find_map(|form| NaiveTime::parse_from_str(text, form).ok())
}

fn moment(text: &str) -> Option<NaiveDateTime> {
    let (day, time) = text.split_once([' ', 'T']).unwrap_or((text, ""));
    let mut parts = day.trim_end_matches('日').split(['-', '/', '.', '年', '月']);
    let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let (month, day) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    let date = NaiveDate::from_ymd_opt(year, month, day).filter(|_| parts.next().is_none())?;
    let time = match time.trim() {
        "" => NaiveTime::MIN,
        time => time_of_day(time)?,
    };
    Some(date.and_time(time))
}

fn written(moment: NaiveDateTime) -> String {
    match moment.time() {
        NaiveTime::MIN => moment.date().to_string(),
        _ => moment.to_string(),
    }
}
