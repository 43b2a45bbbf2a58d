//! Cars against rails, trees, the edge of the map, and each other.

use super::{COLUMNS, Car, ROWS, SPACING, Spot, Track, Way};
use crate::math::{Angle, Fixed, Vec2};

/// How near a car's middle comes to a solid spot.
const CLEARANCE: Fixed = Fixed::from_int(13);
const MAP_MARGIN: Fixed = Fixed::from_int(8);
/// Between the middles of two cars that touch.
pub(super) const CAR_SPAN: i32 = 17;
/// One plus the share of the closing speed that comes back.
const WALL_REBOUND: Fixed = Fixed::ratio(13, 10);
const CAR_REBOUND: Fixed = Fixed::ratio(16, 10);
const SPEED_KEPT_IN_A_SCRAPE: Fixed = Fixed::ratio(94, 100);
/// A wall that is met at less than this angle turns the car along it, a little on each tick.
const GLANCING: i32 = Angle::from_degrees(50).signed_steps();
const NUDGE: Angle = Angle::from_degrees(3);
const ROOT_HALF: Fixed = Fixed::ratio(7071, 10_000);

impl Car {
    /// Within one tile a wall is a straight line, square or diagonal, that depends only on which
    /// of the tile's corners are solid. So a car slides smoothly along any rail.
    pub fn meet_walls(&mut self, track: &Track) {
        self.keep_on_map();
        let corner = Spot::of_tile(self.place);
        if track.is_tile_clear(corner) {
            return;
        }
        let below = corner.step(Way::SOUTH);
        let corners = [corner, corner.step(Way::EAST), below, below.step(Way::EAST)];
        let mut solid = [0; 4];
        for (solid, spot) in solid.iter_mut().zip(corners) {
            *solid = i32::from(track.is_solid(spot));
        }
        let half = Fixed::from_int(SPACING / 2);
        let from_middle = self.place - corner.place() - Vec2::new(half, half);
        // A diagonal rail is a wall on the side that the car is not.
        match solid {
            [0, 0, 0, 0] | [1, 1, 1, 1] => return,
            [1, 0, 0, 1] => solid[if from_middle.x > from_middle.y { 2 } else { 1 }] = 1,
            [0, 1, 1, 0] => solid[if from_middle.x > -from_middle.y { 0 } else { 3 }] = 1,
            _ => {}
        }
        let [north_west, north_east, south_west, south_east] = solid;
        let x = (north_west + south_west - north_east - south_east).signum();
        let y = (north_west + north_east - south_west - south_east).signum();
        let count: i32 = solid.iter().sum();
        let gap = half * (3 - count) + from_middle.x * x + from_middle.y * y;
        if gap < CLEARANCE {
            let unit = if count == 2 { Fixed::ONE } else { ROOT_HALF };
            let normal = Vec2::new(unit * x, unit * y);
            self.place += normal * ((CLEARANCE - gap) * unit);
            self.bounce(normal);
        }
    }

    fn keep_on_map(&mut self) {
        let is_inside = |units: Fixed, spots: i32| {
            (MAP_MARGIN..Fixed::from_int((spots - 1) * SPACING)).contains(&units)
        };
        if is_inside(self.place.x, COLUMNS) && is_inside(self.place.y, ROWS) {
            return;
        }
        let kept = |units: Fixed, spots: i32| {
            units.clamp(MAP_MARGIN, Fixed::from_int((spots - 1) * SPACING))
        };
        let inside = Vec2::new(kept(self.place.x, COLUMNS), kept(self.place.y, ROWS));
        if inside != self.place {
            self.bounce(Vec2::from_bearing((inside - self.place).bearing()));
            self.place = inside;
        }
    }

    #[inline(never)]
    pub(super) fn bounce(&mut self, normal: Vec2) {
        let closing = -self.velocity.dot(normal);
        if closing > Fixed::ZERO {
            self.velocity += normal * (closing * WALL_REBOUND);
            self.velocity = self.velocity * SPEED_KEPT_IN_A_SCRAPE;
            self.events.impact = Some((closing, Vec2::ZERO - normal));
            let (along, into) = (
                Angle::QUARTER_TURN.signed_steps(),
                self.heading - normal.bearing(),
            );
            if (along..along + GLANCING).contains(&into.signed_steps().abs()) {
                self.heading = self.heading.turned_toward(normal.bearing(), NUDGE);
            }
        }
    }

    /// The lighter car takes more of a shove.
    #[inline(never)]
    pub fn meet(&mut self, other: &mut Self) {
        let apart = other.place - self.place;
        let normal = Vec2::from_bearing(apart.bearing());
        let overlap = Fixed::from_int(CAR_SPAN) - apart.dot(normal);
        if overlap <= Fixed::ZERO {
            return;
        }
        let closing = (self.velocity - other.velocity).dot(normal);
        let both_weights = i32::from(self.handling.weight) + i32::from(other.handling.weight);
        for (car, away) in [(self, Vec2::ZERO - normal), (other, normal)] {
            // A little at a time, so that nobody is pushed through a rail.
            car.place += away * (overlap / 2).min(Fixed::ONE);
            if closing > Fixed::ZERO {
                let their_weight = both_weights - i32::from(car.handling.weight);
                car.velocity += away * (closing * CAR_REBOUND * their_weight / both_weights);
                car.events.impact = Some((closing, Vec2::ZERO - away));
            }
        }
    }
}
