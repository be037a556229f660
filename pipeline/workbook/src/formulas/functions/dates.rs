//! Dates and times, which are days since the workbook's epoch.

use chrono::{Datelike, Days, Months, NaiveDate};

use crate::calendar::{DAY_ZERO, END_OF_DAYS, FIRST_SURE_DAY, SECONDS_A_DAY};
use crate::formulas::array::Operand;
use crate::formulas::call::Parameter::Value as One;
use crate::formulas::call::{Call, Function};
use crate::formulas::refusal::{DISPUTED, Outcome, UNSUPPORTED, require};

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("DATE", &[One, One, One], |call| {
        let year = i32::try_from(call.whole(0)?).ok().filter(|year| (1900..=9999).contains(year));
        let new_year = year.and_then(|year| NaiveDate::from_ymd_opt(year, 1, 1)).ok_or(DISPUTED)?;
        let (month, day) = (call.whole(1)?, call.whole(2)?);
        require(month.abs() < 32_768 && day.abs() < 32_768, DISPUTED)?;
        serial_of(call, months_later(new_year, month - 1)?, day - 1)
    }),
    Function::new("YEAR", &[One], |call| Ok(f64::from(date(call)?.year()).into())),
    Function::new("MONTH", &[One], |call| Ok(f64::from(date(call)?.month()).into())),
    Function::new("DAY", &[One], |call| Ok(f64::from(date(call)?.day()).into())),
    Function::new("WEEKDAY", &[One], |call| {
        let day = date(call)?.weekday();
        Ok(f64::from(match call.whole_or(1, 1)? {
            1 => day.number_from_sunday(),
            2 => day.number_from_monday(),
            3 => day.num_days_from_monday(),
            _ => return Err(UNSUPPORTED),
        })
        .into())
    })
    .optional(&[One]),
    Function::new("EDATE", &[One, One], |call| {
        serial_of(call, months_later(date(call)?, call.whole(1)?)?, 0)
    }),
    Function::new("EOMONTH", &[One, One], |call| {
        let first = date(call)?.with_day(1).ok_or(UNSUPPORTED)?;
        serial_of(call, months_later(first, call.whole(1)? + 1)?, -1)
    }),
    Function::new("DAYS", &[One, One], |call| {
        let days = [call.number(0)?, call.number(1)?];
        require(days.iter().all(|day| *day >= 0.0 && day.fract() == 0.0), DISPUTED)?;
        Ok((days[0] - days[1]).into())
    }),
    Function::new("TIME", &[One, One, One], |call| {
        let [hours, minutes, seconds] = [call.number(0)?, call.number(1)?, call.number(2)?];
        let is_plain = |part: &f64| part.fract() == 0.0 && (0.0..32_768.0).contains(part);
        require([hours, minutes, seconds].iter().all(is_plain), DISPUTED)?;
        Ok(((hours * 3600.0 + minutes * 60.0 + seconds) % SECONDS_A_DAY / SECONDS_A_DAY).into())
    }),
    Function::new("HOUR", &[One], |call| clock(call, 3600, 24)),
    Function::new("MINUTE", &[One], |call| clock(call, 60, 60)),
    Function::new("SECOND", &[One], |call| clock(call, 1, 60)),
];

/// From March 1900, before which Excel has a day too many, to the end of 9999.
const AGREED_DAYS: std::ops::Range<f64> = FIRST_SURE_DAY..END_OF_DAYS;

pub(super) fn date_of(call: &Call, serial: f64) -> Outcome<NaiveDate> {
    let days = serial + call.calculator.metadata.epoch.0;
    // The last half second of a day is the next day to Excel.
    require(
        serial >= 0.0
            && AGREED_DAYS.contains(&days)
            && days.fract() * SECONDS_A_DAY < SECONDS_A_DAY - 0.5,
        DISPUTED,
    )?;
    Ok(DAY_ZERO + Days::new(days as u64))
}

/// Excel rounds to the second, and LibreOffice cuts, so it must make no difference.
pub(super) fn seconds_of(serial: f64) -> Outcome<i64> {
    let seconds = serial * SECONDS_A_DAY;
    let is_agreed = (-1e-5..0.49).contains(&(seconds - seconds.round()));
    require(is_agreed && (0.0..AGREED_DAYS.end).contains(&serial), DISPUTED)
        .map(|()| seconds.round() as i64)
}

fn date(call: &Call) -> Outcome<NaiveDate> {
    date_of(call, call.number(0)?)
}

fn clock(call: &Call, unit: i64, count: i64) -> Outcome<Operand> {
    Ok(((seconds_of(call.number(0)?)? / unit % count) as f64).into())
}

fn months_later(date: NaiveDate, count: i64) -> Outcome<NaiveDate> {
    let months = Months::new(count.unsigned_abs() as u32);
    if count < 0 { date.checked_sub_months(months) } else { date.checked_add_months(months) }
        .ok_or(DISPUTED)
}

fn serial_of(call: &Call, date: NaiveDate, more_days: i64) -> Outcome<Operand> {
    let days = ((date - DAY_ZERO).num_days() + more_days) as f64;
    let serial = days - call.calculator.metadata.epoch.0;
    require(serial >= 0.0 && AGREED_DAYS.contains(&days), DISPUTED).map(|()| serial.into())
}
