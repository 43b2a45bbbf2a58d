//! Where a shell will come down, for warning those it is coming for. The rules never use it.

use super::{Aid, Course, Delivery, Effect, Shell, Terrain, Weapon, World};
use crate::math::{Fixed, Vec3};

/// A forecast goes this many ticks at a time, which is under five cells.
const STRIDE_TICKS: i32 = 4;
/// Longer than any flight, under the least gravity.
const MOST_TICKS: u16 = 600;
/// A beam is taken to end after this long, at about half its range.
const BEAM_TICKS: u16 = 20;
/// How far from where it first lands a shell's pieces, fire or rolling may take it, in cells.
const SPREAD_CELLS: i32 = 11;
/// How far a seeker or a pilot may bend a shot.
const STEERING_CELLS: i32 = 16;

impl Weapon {
    /// False for those that go off at the tank itself.
    pub fn leaves_the_gun(self) -> bool {
        self.spec().delivery != Delivery::AroundTank
    }
}

impl Shell {
    /// Whether a pilot or an aid may take it off the arc that it is on.
    pub fn is_guided(&self) -> bool {
        !self.aids.is_empty() || self.weapon.spec().delivery == Delivery::Glider
    }

    /// How far from where it comes down it may harm or bury a tank, in cells, if it can at all.
    pub fn reach_cells(&self) -> Option<i32> {
        let spec = self.weapon.spec();
        let spread = match (spec.warhead.effect, spec.delivery) {
            (Effect::Smoke | Effect::RemoveEarth, _) => return None,
            (_, Delivery::Burrower { reach_cells, .. }) => reach_cells.into(),
            (_, Delivery::Glider) => STEERING_CELLS,
            _ if self.aids.has(Aid::HeatSeeker) => STEERING_CELLS,
            (Effect::Fire, _) => SPREAD_CELLS,
            (_, Delivery::Shell | Delivery::Quake | Delivery::Beam) => 0,
            _ => SPREAD_CELLS,
        };
        Some(i32::from(spec.warhead.radius_cells) + spread)
    }
}

impl World {
    /// The way from a shell to where it will meet the ground, and the ticks that will take, if
    /// nothing steers or stops it.
    #[inline(never)]
    pub fn forecast(&self, shell: &Shell) -> (Vec3, u16) {
        let start = shell.flight.position;
        if shell.course == Course::Beam {
            let ticks = Fixed::from_int(BEAM_TICKS.into());
            return (shell.flight.velocity * ticks, BEAM_TICKS);
        }
        let is_blown = shell.course != Course::Dropping && !shell.aids.has(Aid::WindVane);
        let push = if is_blown {
            self.wind.push()
        } else {
            Default::default()
        };
        // What each stride adds to the next, and the first stride.
        let stride = Fixed::from_int(STRIDE_TICKS);
        let gain = push.at_height(-self.rules().gravity()) * (stride * stride);
        let mut step = shell.flight.velocity * stride + gain * Fixed::HALF;

        let (mut place, mut ticks, mut last_clearance) = (start, 0, Fixed::ZERO);
        while ticks < MOST_TICKS {
            place += step;
            ticks += STRIDE_TICKS as u16;
            if place.z < Terrain::CEILING + stride * 2 {
                let clearance = place.z - self.terrain.height_at(place.flat());
                if clearance <= Fixed::ZERO {
                    let descent = (last_clearance - clearance).max(Fixed::ratio(1, 16));
                    place += step * (clearance / descent);
                    break;
                }
                last_clearance = clearance;
            }
            step += gain;
        }
        (place - start, ticks)
    }
}
