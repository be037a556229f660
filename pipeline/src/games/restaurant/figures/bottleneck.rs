//! What most holds the restaurant's income back.

use bistro_base::tr;

use super::measures::{LOST_ARRIVALS, QUEUE_TIME, REFUSALS, TABLE_USE};
use crate::balance::{Figure, Finding, Unit};

/// Judged by the median run.
pub(super) fn finding(figures: &[Figure]) -> Finding {
    let [refused, lost, used, wait] = [REFUSALS, LOST_ARRIVALS, TABLE_USE, QUEUE_TIME].map(|key| {
        let figure = figures.iter().find(|figure| figure.measure.key == key);
        figure.and_then(|figure| figure.spread.p50).unwrap_or(0.0)
    });
    let kind = if refused >= 0.2 && refused >= lost {
        "menu"
    } else if used >= 0.8 && wait >= 1.0 {
        "tables"
    } else if lost >= 0.05 {
        "cap"
    } else {
        "arrivals"
    };
    let [refused, lost, used] = [refused, lost, used].map(|share| Unit::Share.show(Some(share)));
    let (id, wait) = (format!("restaurant-bottleneck.{kind}"), Unit::Seconds.show(Some(wait)));
    let message = tr!(&id, refused = refused, lost = lost, used = used, wait = wait);
    Finding { key: "bottleneck", kind, message }
}
