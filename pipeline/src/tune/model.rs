//! A linear guess at how each goal's reading moves with each group of numbers.

use super::reading::Reading;

/// What a move costs by its square, so that the least of several good moves is taken.
const DAMPING: f64 = 0.002;
const ITERATIONS: usize = 500;

/// A goal's position, with its reading. A goal may be read on several sets of seeds.
pub(super) type Readings = [(usize, Reading)];

pub(super) struct Model {
    /// By goal, then by group.
    pub slopes: Vec<Vec<f64>>,
}

impl Model {
    pub fn loss_after(&self, readings: &Readings, step: &[f64]) -> f64 {
        readings.iter().map(|(goal, it)| it.loss(dot(&self.slopes[*goal], step))).sum()
    }

    /// The step with the least loss, each part of it within its room. That is a convex problem, and
    /// this is Nesterov's projected gradient method.
    pub fn best_step(&self, readings: &Readings, room: &[[f64; 2]]) -> Vec<f64> {
        let rows = || readings.iter().map(|(goal, reading)| (&self.slopes[*goal], reading));
        let curvature = DAMPING + 1.2 * rows().map(|(row, _)| dot(row, row)).sum::<f64>();
        let (mut step, mut ahead) = (vec![0.0; room.len()], vec![0.0; room.len()]);
        for iteration in 0..ITERATIONS {
            let pulls: Vec<_> = rows().map(|(row, it)| (row, it.pull(dot(row, &ahead)))).collect();
            let momentum = iteration as f64 / (iteration as f64 + 3.0);
            for (group, [low, high]) in room.iter().enumerate() {
                let slope: f64 = pulls.iter().map(|(row, pull)| row[group] * pull).sum();
                let next = ahead[group] - (slope + DAMPING * ahead[group]) / curvature;
                let next = next.clamp(*low, *high);
                (ahead[group], step[group]) = (next + momentum * (next - step[group]), next);
            }
        }
        step
    }

    /// Broyden's update, weighted so that a goal learns most about the groups that are known to move
    /// it. After a very short step, most of what was seen is luck.
    pub fn learn(&mut self, step: &[f64], before: &Readings, after: &Readings) {
        for (row, (old, new)) in self.slopes.iter_mut().zip(before.iter().zip(after)) {
            let surprise = new.1.value - old.1.value - dot(row, step);
            let steepest = row.iter().fold(0.01, |most, it| it.abs().max(most));
            let weighted = row.iter().zip(step).map(|(it, by)| (0.1 + it.abs() / steepest) * by);
            let weighted: Vec<_> = weighted.collect();
            let length = dot(&weighted, step) + 0.02;
            row.iter_mut().zip(weighted).for_each(|(slope, by)| *slope += surprise * by / length);
        }
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
