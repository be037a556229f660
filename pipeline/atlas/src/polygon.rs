//! The outline of a frame whose rectangle may hold parts of its neighbours.

use image::{Rgba, RgbaImage};

use crate::Frame;

type Point = [f64; 2];

#[derive(Clone, Debug)]
pub struct Polygon {
    /// From the top left of the untrimmed image.
    corners: Vec<Point>,
    on_page: Vec<Point>,
    /// Indices into the corners.
    triangles: Vec<[usize; 3]>,
}

impl Polygon {
    /// `None` unless the three lists are there and agree.
    pub(super) fn new(
        corners: Option<Vec<Point>>,
        on_page: Vec<Point>,
        triangles: Option<Vec<[usize; 3]>>,
    ) -> Option<Self> {
        let (corners, triangles) = (corners?, triangles.filter(|it| !it.is_empty())?);
        let agree = corners.len() == on_page.len()
            && triangles.as_flattened().iter().all(|index| *index < corners.len());
        agree.then_some(Self { corners, on_page, triangles })
    }

    /// Whether it draws its pixels where the frame's rectangle would, give or take rounding.
    pub(super) fn matches(&self, frame: &Frame) -> bool {
        let [at, offset, size] = [frame.at, frame.offset, frame.size].map(|it| it.map(f64::from));
        self.corners.iter().zip(&self.on_page).all(|(corner, [x, y])| {
            let (x, y) = (x - at[0], y - at[1]);
            let upright = if frame.rotated { [y, size[1] - x] } else { [x, y] };
            [0, 1].into_iter().all(|axis| {
                (-1.0..=size[axis] + 1.0).contains(&upright[axis])
                    && (upright[axis] + offset[axis] - corner[axis]).abs() <= 1.0
            })
        })
    }

    /// Clears each pixel whose centre is in no triangle. `part` is the page from `at` onwards.
    pub(super) fn clip(&self, part: &RgbaImage, at: [u32; 2]) -> RgbaImage {
        let mut clipped = RgbaImage::from_pixel(part.width(), part.height(), Rgba([0; 4]));
        let local =
            |index: usize| [0, 1].map(|axis| self.on_page[index][axis] - f64::from(at[axis]));
        for corners in self.triangles.iter().map(|triangle| triangle.map(local)) {
            let span = |axis: usize, end: u32| {
                let along = corners.map(|corner| corner[axis]);
                let [least, most] =
                    [f64::min, f64::max].map(|pick| pick(pick(along[0], along[1]), along[2]));
                least as u32..(most.ceil() as u32).min(end)
            };
            for (x, y) in
                span(1, part.height()).flat_map(|y| span(0, part.width()).map(move |x| (x, y)))
            {
                if holds(corners, [x, y].map(|it| f64::from(it) + 0.5)) {
                    clipped[(x, y)] = part[(x, y)];
                }
            }
        }
        clipped
    }
}

/// Whether the point is on one side of all three edges, or on an edge.
fn holds(corners: [Point; 3], [x, y]: Point) -> bool {
    let sides = [0, 1, 2].map(|edge| {
        let ([ax, ay], [bx, by]) = (corners[edge], corners[(edge + 1) % 3]);
        (bx - ax) * (y - ay) - (by - ay) * (x - ax)
    });
    sides.iter().any(|side| *side > 0.0) != sides.iter().any(|side| *side < 0.0)
}
