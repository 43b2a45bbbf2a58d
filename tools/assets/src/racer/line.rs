//! The middle of a track's road, from the corners of its route.

use glam::Vec2;

/// From one point of an arc to the next, in spots.
const STEP: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Point {
    pub place: Vec2,
    /// Counted from 0.
    pub leg: usize,
    pub is_on_bend: bool,
}

/// Neighbouring spots. Square corners are cut off at 45 degrees by `rounding` spots.
pub fn with_cut_corners(route: &[Vec2], rounding: f32) -> Vec<Point> {
    let corner = |index: usize| route[index % route.len()];
    let step = |from: Vec2, to: Vec2| (to - from).clamp(Vec2::NEG_ONE, Vec2::ONE);
    let (mut line, mut place) = (Vec::new(), corner(0));
    for leg in 0..route.len() {
        let [from, to, beyond] = [leg, leg + 1, leg + 2].map(corner);
        let (back, onward) = (step(to, from), step(to, beyond));
        let is_square = back.dot(onward) == 0.0;
        let cut = if is_square {
            (rounding / back.length_squared()).round()
        } else {
            0.0
        };
        for (goal, is_on_bend) in [(to + back * cut, false), (to + onward * cut, true)] {
            while place != goal {
                place += step(place, goal);
                line.push(Point {
                    place,
                    leg,
                    is_on_bend,
                });
            }
        }
    }
    line
}

/// Each corner is an arc of `radius`, or the widest that half of each leg has room for.
pub fn with_arcs(route: &[Vec2], radius: f32) -> Vec<Point> {
    let corner = |index: usize| route[index % route.len()];
    let (mut line, mut place) = (Vec::new(), corner(0));
    for leg in 0..route.len() {
        let [from, to, beyond] = [leg, leg + 1, leg + 2].map(corner);
        let (inward, onward) = ((to - from).normalize(), (beyond - to).normalize());
        let turn = inward.angle_to(onward);
        let (room, spread) = (
            to.distance(from).min(to.distance(beyond)) / 2.0,
            (turn / 2.0).tan().abs(),
        );
        let cut = (radius * spread).min(room);
        let entry = to - inward * cut;
        while place != entry {
            place = place.move_towards(entry, STEP);
            line.push(Point {
                place,
                leg,
                is_on_bend: false,
            });
        }
        if spread > 0.01 {
            let centre = entry + inward.perp() * turn.signum() * cut / spread;
            let steps = (cut / spread * turn.abs() / STEP).ceil();
            for step in 1..=steps as usize {
                place =
                    centre + Vec2::from_angle(turn * step as f32 / steps).rotate(entry - centre);
                line.push(Point {
                    place,
                    leg,
                    is_on_bend: true,
                });
            }
        }
    }
    line
}
