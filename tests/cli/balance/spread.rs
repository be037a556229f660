//! Percentiles across runs.

use bistro_pipeline::balance::{Ranked, Spread};

#[test]
fn percentiles_are_nearest_ranks_and_never_is_the_slowest() {
    let values = (1..=10).rev().map(|value| (value < 9).then_some(f64::from(value)));
    assert_eq!(Spread::of(values.clone()).values(), [Some(1.0), Some(5.0), None]);
    assert_eq!(Ranked::new(values).not_before(90.0), Some(2.0));
    assert_eq!(Spread::of([0.0; 0]), Spread::default());
}
