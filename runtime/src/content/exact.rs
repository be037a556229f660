//! Multiplies and divides by any number of factors, and rounds down once.

/// `⌊amount × Π times ÷ Π over⌋`, or `u64::MAX` if that is more. No factor of `over` is 0.
pub(crate) fn scale(
    amount: u64,
    times: impl IntoIterator<Item = u64> + Clone,
    over: impl IntoIterator<Item = u64>,
) -> u64 {
    // Dividing by one factor after another rounds down just as dividing by their product does.
    let widen = |product: u128, factor: u64| product.checked_mul(factor.into());
    if let Some(product) = times.clone().into_iter().try_fold(amount.into(), widen) {
        let divide = |rest: u128, factor: u64| match u64::try_from(rest) {
            Ok(narrow) => (narrow / factor).into(),
            Err(_) => rest / u128::from(factor),
        };
        let quotient = over.into_iter().fold(product, divide);
        return quotient.try_into().unwrap_or(u64::MAX);
    }
    // Base 2⁶⁴, lowest digit first.
    let mut digits = vec![amount];
    for factor in times {
        let mut carry = 0;
        for digit in &mut digits {
            let product = u128::from(*digit) * u128::from(factor) + carry;
            (*digit, carry) = (product as u64, product >> 64);
        }
        digits.extend((carry > 0).then_some(carry as u64));
    }
    for factor in over.into_iter().map(u128::from) {
        let mut rest = 0;
        for digit in digits.iter_mut().rev() {
            let part = rest << 64 | u128::from(*digit);
            (*digit, rest) = ((part / factor) as u64, part % factor);
        }
    }
    if digits[1..].iter().all(|digit| *digit == 0) { digits[0] } else { u64::MAX }
}
