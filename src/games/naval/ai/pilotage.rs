//! Finding open water.

use crate::games::naval::sim::{Sea, Ship, World, are_within, onward};
use crate::math::{Angle, Vec2};

const SOUNDINGS: i32 = 6;
const SOUNDING_STEP: i32 = 16;
/// How far from another ship's middle to keep.
const SEA_ROOM: i32 = 36;
/// At speed. It is much the same for every class.
const TURNING_RADIUS: i32 = 44;
const ALTERATION: i32 = 26;

/// The course nearest to `wanted` that runs into nothing.
#[inline(never)]
pub fn safe_course(world: &World, ship: &Ship, wanted: Angle) -> Angle {
    // Trying her present side first keeps her from dithering in front of an island.
    let side = if (ship.heading - wanted).signed_steps() < 0 {
        -1
    } else {
        1
    };
    let mut best = (i32::MAX, wanted);
    for alterations in [0, 1, 2, -1, 3, -2, 4, -3, 5, -4, 7] {
        let course = wanted + Angle::from_degrees(alterations * side * ALTERATION);
        let danger = danger_along(world, ship, course);
        if danger == 0 {
            return course;
        }
        if danger < best.0 {
            best = (danger, course);
        }
    }
    best.1
}

/// Whether she is about to run ashore as she now heads.
pub fn is_standing_into_danger(world: &World, ship: &Ship) -> bool {
    let bow = ship.design().length / 2;
    let is_shore = |ahead| world.sea.rough_level(ship.point(bow + ahead, 0)) >= Sea::SHORE;
    [6, 20, 34, 48].into_iter().any(is_shore)
}

/// Whether a torpedo has open water from one place to another.
pub fn is_open_between(sea: &Sea, from: Vec2, to: Vec2) -> bool {
    const STEPS: i32 = 8;
    let step = Vec2::new((to.x - from.x) / STEPS, (to.y - from.y) / STEPS);
    (1..STEPS).all(|steps| sea.rough_level(onward(from, step, steps)) < Sea::SHORE)
}

/// Zero for open water. What is nearer counts for more.
fn danger_along(world: &World, ship: &Ship, course: Angle) -> i32 {
    let way = Vec2::from_bearing(course);
    // She runs on while she turns, so the new course begins some way ahead.
    let quarter = Angle::QUARTER_TURN.signed_steps();
    let turn = (course - ship.heading).signed_steps().abs().min(quarter);
    let radius = (ship.speed * TURNING_RADIUS).to_bits() / ship.design().top_speed.to_bits();
    let advance = radius * turn / quarter;
    let start = onward(ship.position, ship.forward, advance);
    let mut danger = 0;
    for sounding in 1..=SOUNDINGS {
        let nearness = SOUNDINGS + 1 - sounding;
        let place = onward(start, way, sounding * SOUNDING_STEP);
        match world.sea.rough_level(place) {
            0 => {}
            Sea::SHALLOWS => danger += 1,
            _ => return danger + 8 * nearness,
        }
    }
    let ahead = onward(ship.position, way, SEA_ROOM + 12);
    for other in world.ships() {
        if other.id != ship.id && other.is_afloat() && are_within(ahead, other.position, SEA_ROOM) {
            danger += 12;
        }
    }
    danger
}
