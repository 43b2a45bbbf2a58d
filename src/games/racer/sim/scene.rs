//! The benchmark's fixed scene: four cars jostle round a ring. No rule moves them.

use super::{Car, Events, Ground, Place, SPACING, Spot, Track, Way};
use crate::math::{Angle, Fixed, Vec2};

const MIDDLE: Spot = Spot::new(40, 30);
/// To the middle of the road, in spots.
const RADIUS: i32 = 20;
/// In units a frame, and the same in angle steps round the ring.
const SPEED: Fixed = Fixed::from_int(4);
const STEPS_A_FRAME: u32 = 128;
/// From each car to the next, in angle steps.
const GAP: u32 = 850;
/// Each car slides, boosts and is knocked once in this many frames.
const CYCLE: u32 = 96;

/// A ring of road with a beach and a lake inside it, and a rail and woods outside.
pub(super) fn lay_track(track: &mut Track) {
    track.clear();
    Spot::each(&mut |spot| {
        let (across, down) = (spot.x - MIDDLE.x, spot.y - MIDDLE.y);
        let from_road = (across * across + down * down).isqrt() - RADIUS;
        let ground = match from_road {
            ..-6 => Ground::Water,
            -6..=-4 => Ground::Sand,
            -3 | 3 => Ground::Kerb,
            -2..=2 => Ground::Road,
            5 => Ground::Rail,
            7.. if (spot.x / 2 + spot.y / 2) % 3 == 0 => Ground::Tree,
            _ => Ground::Grass,
        };
        track.set(spot, ground);
    });
    track.start = Spot::new(MIDDLE.x, MIDDLE.y - RADIUS);
    (track.direction, track.place) = (Way::EAST, Place::Country);
}

/// The camera follows car 0, which has two cars ahead of it and one behind.
pub(super) fn pose_car(car: &mut Car, number: u32, frame: u32) {
    let round = (frame.wrapping_mul(STEPS_A_FRAME)).wrapping_add((number + 1) % 4 * GAP);
    let bearing = Angle::from_steps(round as u16);
    let turn = frame % CYCLE + number * (CYCLE / 4);
    let weave = Angle::from_steps((turn * 0x1_0000 / CYCLE) as u16).sin();
    let outward = Vec2::from_bearing(bearing);
    car.place = MIDDLE.place() + outward * (Fixed::from_int(RADIUS * SPACING) + weave * 24);
    (car.velocity, car.speed) = (outward.right() * SPEED, SPEED + weave / 2);

    let moment = turn % CYCLE;
    car.is_sliding = moment < CYCLE / 2;
    let drift = if car.is_sliding { 20 } else { 0 };
    car.heading = bearing + Angle::from_degrees(90 + drift);
    car.boost = (CYCLE - moment) as u8 * u8::from(moment > CYCLE * 3 / 4);
    car.events = Events {
        impact: (moment == CYCLE / 2).then_some((Fixed::ONE, outward)),
        ..Events::default()
    };
    (car.progress.lap, car.progress.lap_ticks) = (1, frame as u16);
}
