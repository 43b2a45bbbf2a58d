//! Thrust and inertia.

use super::{ARENA_RADIUS, Circuit, Input, Ship};
use crate::math::{Fixed, Vec3};

/// No ship goes faster, with assist or without.
pub const SPEED_LIMIT: Fixed = Fixed::from_int(2);
const SPIN_LIMIT: Fixed = Fixed::ratio(1, 10);

/// With even power, the ticks that it takes to reach cruising speed, and the full rate of turn.
const MAIN_TICKS: i32 = 36;
const THRUSTER_TICKS: i32 = 44;
const SPIN_TICKS: i32 = 6;
/// Without assist the thrusters are gentler, since nothing stops a spin but the pilot.
const FREE_SPIN_TICKS: i32 = 24;
/// What the arena's edge takes from a speed each tick, for each unit beyond it.
const TETHER: Fixed = Fixed::ratio(1, 500);

impl Ship {
    /// What assist holds the ship to at full thrust.
    pub fn cruising_speed(&self) -> Fixed {
        self.hull().cruising_speed * eased(self.strength(Circuit::Main))
    }

    /// What assist holds it to at full stick.
    pub fn turn_rate(&self) -> Fixed {
        self.hull().turn_rate * eased(self.strength(Circuit::Manoeuvre))
    }

    /// With assist the controls ask for a speed and a rate of turn, and the thrusters work toward
    /// them. Without it, each control simply fires a thruster.
    #[inline(never)]
    pub(super) fn steer(&mut self, input: &Input) {
        let (rate, full) = (self.turn_rate(), i32::from(Input::FULL_LEVER));
        let wanted = Vec3::new(
            rate * (3 * i32::from(input.roll)) / (2 * full),
            rate * i32::from(input.pitch) / Input::FULL_STICK,
            rate * i32::from(input.yaw) / Input::FULL_STICK,
        );
        let usual = self.hull().cruising_speed;
        let main = usual * self.strength(Circuit::Main) / MAIN_TICKS;
        let thruster = usual * self.strength(Circuit::Manoeuvre) / THRUSTER_TICKS;
        let (forward, [left, up]) = (i32::from(input.throttle), input.slide.map(i32::from));

        let push = if input.is_unassisted {
            let spun = |spin, wanted| bounded(spin + wanted / FREE_SPIN_TICKS, SPIN_LIMIT);
            self.spin.x = spun(self.spin.x, wanted.x);
            self.spin.y = spun(self.spin.y, wanted.y);
            self.spin.z = spun(self.spin.z, wanted.z);
            Vec3::new(main * forward / full, thruster * left, thruster * up)
        } else {
            let torque = rate / SPIN_TICKS;
            self.spin.x += bounded(wanted.x - self.spin.x, torque);
            self.spin.y += bounded(wanted.y - self.spin.y, torque);
            self.spin.z += bounded(wanted.z - self.spin.z, torque);
            let (drift, speed) = (self.axes.to_local(&self.velocity), self.cruising_speed());
            let ahead = speed * forward / if forward < 0 { 2 * full } else { full };
            let aside = usual * eased(self.strength(Circuit::Manoeuvre)) * Fixed::ratio(3, 5);
            Vec3::new(
                bounded(ahead - drift.x, main),
                bounded(aside * left - drift.y, thruster),
                bounded(aside * up - drift.z, thruster),
            )
        };
        self.is_burning = forward > 0;
        self.velocity += self.axes.to_world(&push);
    }

    #[inline(never)]
    pub(super) fn coast(&mut self) {
        if self.is_straying() {
            let beyond = self.position.length() - Fixed::from_int(ARENA_RADIUS);
            self.velocity
                .advance(&self.position.unit(), -beyond * TETHER);
        }
        if self.velocity.dot(self.velocity) > SPEED_LIMIT * SPEED_LIMIT {
            let excess = Fixed::ONE - SPEED_LIMIT / self.velocity.length();
            let velocity = self.velocity;
            self.velocity.advance(&velocity, -excess);
        }
        self.position += self.velocity;
        self.axes.turn(&self.spin);
    }

    /// Whether it is past the arena's edge.
    pub fn is_straying(&self) -> bool {
        !self.position.is_within(&Vec3::ZERO, ARENA_RADIUS)
    }
}

/// Top speeds gain and lose only half as much as thrust does.
fn eased(strength: Fixed) -> Fixed {
    (strength + Fixed::ONE) / 2
}

#[inline(never)]
fn bounded(value: Fixed, limit: Fixed) -> Fixed {
    value.max(-limit).min(limit)
}
