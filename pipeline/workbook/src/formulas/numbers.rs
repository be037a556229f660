//! A spreadsheet's arithmetic, which hides the last bits of a float so that `100*1.15` is 115.

/// Whether two numbers are the same to about 15 digits.
pub(super) fn is_close(one: f64, other: f64) -> bool {
    const TOLERANCE: f64 = 1.0 / (1u64 << 48) as f64;
    let is_exact = |number: f64| number.fract() == 0.0 && number.abs() < (1u64 << 53) as f64;
    one == other
        || !(is_exact(one) && is_exact(other))
            && (one - other).abs() < one.abs().min(other.abs()) * TOLERANCE
}

/// What cancels out leaves nothing behind: `0.1+0.2-0.3` is 0.
pub(super) fn add(one: f64, other: f64) -> f64 {
    if is_close(one, -other) { 0.0 } else { one + other }
}

/// Neumaier's sum, whose error does not grow with the count.
pub(super) fn sum(numbers: impl IntoIterator<Item = f64>) -> f64 {
    let (mut total, mut lost, mut last) = (0.0_f64, 0.0, 0.0_f64);
    let mut take = |total: &mut f64, number: f64| {
        let next = *total + number;
        lost += match total.abs() >= number.abs() {
            true => (*total - next) + number,
            false => (number - next) + *total,
        };
        *total = next;
        lost
    };
    let mut correction = 0.0;
    for number in numbers.into_iter().filter(|number| *number != 0.0) {
        correction = take(&mut total, std::mem::replace(&mut last, number));
    }
    if is_close(total + correction, -last) {
        return 0.0;
    }
    let correction = take(&mut total, last);
    total + correction
}

/// `number` × 10 ^ `power`. Dividing keeps it exact where multiplying by 0.1 would not.
pub(super) fn scaled(number: f64, power: i32) -> f64 {
    let factor = 10f64.powf(power.abs().into());
    if power < 0 { number / factor } else { number * factor }
}

pub(super) fn to_digits(number: f64, digits: i32) -> f64 {
    let power = digits - 1 - number.abs().log10().floor().max(-400.0) as i32;
    let rounded = scaled(scaled(number, power).round(), -power);
    if rounded.is_finite() { rounded } else { number }
}

/// The number without the noise beyond its 15th digit.
pub(super) fn tidy(number: f64) -> f64 {
    let is_exact = (number * 2048.0).fract() == 0.0;
    if is_exact { number } else { to_digits(number, 15) }
}

pub(super) fn floor(number: f64) -> f64 {
    tidy(number).floor()
}

pub(super) fn ceil(number: f64) -> f64 {
    tidy(number).ceil()
}

/// The shortest digits that name the number, and the power of ten of the first.
fn digits(number: f64) -> (String, i32) {
    let text = format!("{:e}", number.abs()).replace('.', "");
    let (digits, exponent) = text.split_once('e').unwrap_or_default();
    (digits.to_owned(), exponent.parse().unwrap_or(0))
}

/// The digits before and after the point, rounded half up to `places`. The sign is left out, and
/// so is a 0 before the point.
pub(super) fn decimal(number: f64, places: usize) -> (String, String) {
    let (digits, exponent) = digits(number);
    let spare = digits.len() as i32 - 1 - exponent - places as i32;
    let units = match spare {
        18.. => String::new(),
        1.. => ((digits.parse().unwrap_or(0) / 10u64.pow(spare as u32 - 1) + 5) / 10).to_string(),
        _ => digits + &"0".repeat(spare.unsigned_abs() as usize),
    };
    let all = format!("{:0>places$}", units.trim_start_matches('0'));
    let (whole, fraction) = all.split_at(all.len() - places);
    (whole.to_owned(), fraction.to_owned())
}

/// The number as `&` joins it, in 15 digits. Programs disagree on where an exponent starts, so far
/// from 1 there is none.
pub(super) fn text(number: f64) -> Option<String> {
    (number == 0.0 || (1e-9..1e15 - 1.0).contains(&number.abs())).then_some(())?;
    let (whole, fraction) = decimal(number, (14 - digits(number).1) as usize);
    let text = format!("{}{whole:0>1}.{fraction}", if number < 0.0 { "-" } else { "" });
    let text = text.trim_end_matches('0').trim_end_matches('.');
    (text.len() <= 20 && (number.abs() >= 1e-4 || fraction.trim_matches('0').len() < 10))
        .then(|| text.to_owned())
}

/// Text that is a number in every locale with a decimal point: `12`, ` -1.5`, `2e3`, `5%`.
pub(super) fn parse(text: &str) -> Option<f64> {
    let text = text.trim_matches(' ');
    let (digits, divisor) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    let count = digits.bytes().filter(u8::is_ascii_digit).count();
    let number = digits.parse::<f64>().ok().filter(|number| number.is_finite() && count <= 17)?;
    Some(number / divisor)
}
