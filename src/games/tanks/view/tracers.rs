//! The smoke that tracers leave hanging in the air.

use crate::games::tanks::sim::{Effect, Flight, MAX_TANKS, TankId, World, seconds};
use crate::math::{Fixed, Vec3};

const LASTING_TICKS: u16 = seconds(60);
/// A long flight spaces its puffs more widely.
const MOST_PUFFS: u16 = 32;
const LEAST_TICKS_PER_PUFF: u16 = 6;

/// A parabola, which takes less memory than its points would.
#[derive(Clone, Copy, Default)]
struct Trail {
    start: Flight,
    /// The mean over the flight, wind included.
    acceleration: Vec3,
    ticks_flown: u16,
    ticks_left: u16,
}

/// Each tank's latest.
#[derive(Default)]
pub struct Tracers([Trail; MAX_TANKS]);

impl Tracers {
    pub fn clear(&mut self) {
        for trail in &mut self.0 {
            trail.ticks_left = 0;
        }
    }

    pub fn step(&mut self, world: &World) {
        for trail in &mut self.0 {
            trail.ticks_left = trail.ticks_left.saturating_sub(1);
        }
        for shell in world.shells() {
            if shell.weapon.spec().warhead.effect != Effect::Smoke {
                continue;
            }
            let trail = &mut self.0[shell.owner.index()];
            trail.ticks_left = LASTING_TICKS;
            trail.ticks_flown = shell.ticks.saturating_sub(1);
            if trail.ticks_flown == 0 {
                trail.start = shell.flight;
            } else {
                let gained = shell.flight.velocity - trail.start.velocity;
                let mean = |part: Fixed| part / i32::from(trail.ticks_flown);
                trail.acceleration = Vec3::new(mean(gained.x), mean(gained.y), mean(gained.z));
            }
        }
    }

    /// Gives the place of each puff of a tank's trail, from the gun on. A sparse one has half as many.
    #[inline(never)]
    pub fn trace(&self, unit: TankId, is_sparse: bool, visit: &mut dyn FnMut(Vec3)) {
        let trail = &self.0[unit.index()];
        if trail.ticks_left == 0 {
            return;
        }
        let stride =
            (trail.ticks_flown / MOST_PUFFS).max(LEAST_TICKS_PER_PUFF) << u8::from(is_sparse);
        let span = Fixed::from_int(stride.into());
        let bend = trail.acceleration * span * span;
        let mut step = trail.start.velocity * span + bend * Fixed::HALF;
        let mut place = trail.start.position;
        for _ in 0..trail.ticks_flown / stride {
            place += step;
            step += bend;
            visit(place);
        }
    }
}
