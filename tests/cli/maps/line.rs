//! The cells that a route passes through between two of its points.

use bistro_engine::world::Cell;
use bistro_pipeline::maps::line;

#[test]
fn a_line_has_no_gaps_and_is_the_same_from_either_end() {
    let from = Cell::new(1, -2);
    for to in (-6..=6).flat_map(|x| (-6..=6).map(move |y| Cell::new(x, y))) {
        let cells: Vec<_> = line(from, to).collect();
        assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
        let apart =
            |pair: &[Cell]| pair[0].x.abs_diff(pair[1].x).max(pair[0].y.abs_diff(pair[1].y));
        assert!(cells.windows(2).all(|pair| apart(pair) == 1), "{cells:?}");
        assert!(line(to, from).eq(cells.into_iter().rev()));
    }
}
