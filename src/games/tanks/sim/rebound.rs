//! Shells that go on after they meet the ground: the bouncer and the rollers.

use super::shell::Fuse;
use super::{Course, Delivery, Shell, Tank, Terrain, World, seconds, wrapped};
use crate::math::{Fixed, Vec3};

/// A bouncer's own blast throws it up at this speed, in cells a tick.
const HOP_SPEED: Fixed = Fixed::ratio(1, 4);
/// The speed that a slope of 45 degrees adds to a hop, downhill.
const HOP_DEFLECTION: Fixed = Fixed::ratio(1, 6);
/// A shell keeps one part in this many of its forward speed when it first lands.
const LANDING_LOSS: i32 = 6;

/// The share of its speed that a roller keeps on each tick.
const ROLLING_EASE: Fixed = Fixed::ratio(31, 32);
/// The same for a skimmer, which also loses nothing as it lands.
const SKIMMING_EASE: Fixed = Fixed::ratio(63, 64);
/// It has come to rest once it is this slow, in cells a tick, on a slope gentler than the next.
const RESTING_SPEED: Fixed = Fixed::ratio(1, 40);
const RESTING_SLOPE: Fixed = Fixed::ratio(1, 16);
const LONGEST_ROLL_TICKS: u16 = seconds(6);
/// How far its middle is above the ground.
const ROLLER_RADIUS: Fixed = Fixed::HALF;

impl Shell {
    /// Sends a bouncer on from where it has just exploded, if it has a hop left.
    pub(super) fn hop(&mut self, terrain: &Terrain) -> bool {
        let mut onward = self.flight.velocity.flat();
        if self.course == Course::Lobbed {
            onward = onward * Fixed::ratio(1, LANDING_LOSS);
            // Only now: the next slope that it meets may be its own crater's.
            onward += terrain.downhill(self.flight.position.flat()) * HOP_DEFLECTION;
            self.take_course(Course::FirstHop);
        } else if self.course == Course::FirstHop {
            self.take_course(Course::LastHop);
        } else {
            return false;
        }
        self.flight.velocity = onward.at_height(HOP_SPEED);
        true
    }

    fn is_skimmer(&self) -> bool {
        self.weapon.spec().delivery == Delivery::Skimmer
    }

    /// Leaves it on the ground below where it is.
    pub(super) fn come_to_rest(&mut self, course: Course, terrain: &Terrain) {
        self.flight.position.z = terrain.height_at(self.flight.position.flat());
        self.flight.velocity = Vec3::ZERO;
        self.take_course(course);
    }

    pub(super) fn start_rolling(&mut self) {
        let mut onward = self.flight.velocity.flat();
        if !self.is_skimmer() {
            onward = onward * Fixed::ratio(1, LANDING_LOSS);
        }
        self.flight.velocity = onward.at_height(Fixed::ZERO);
        self.take_course(Course::Rolling);
    }

    /// One tick. It goes off on meeting a tank, a structure or a pool, on coming to rest, or when
    /// its time is up.
    fn roll(&mut self, gravity: Fixed, terrain: &Terrain, tanks: &[Tank]) {
        let from = self.flight.position;
        let downhill = terrain.downhill(from.flat());
        // A roller feels twice the true pull, which nobody has the patience for. A skimmer feels
        // little of it, and so keeps to its line.
        let (pull, ease) = if self.is_skimmer() {
            (gravity / 2, SKIMMING_EASE)
        } else {
            (gravity * 2, ROLLING_EASE)
        };
        let velocity = (self.flight.velocity.flat() + downhill * pull) * ease;
        let place = wrapped(from.flat() + velocity);
        let to = place.at_height(terrain.height_at(place) + ROLLER_RADIUS);
        self.flight.position = to;
        self.flight.velocity = velocity.at_height(to.z - from.z);

        let is_at_rest = velocity.length() < RESTING_SPEED && downhill.length() < RESTING_SLOPE;
        let is_stopped =
            terrain.footing(place).is_harmful() || terrain.obstacle(to, ROLLER_RADIUS).is_some();
        if is_at_rest || is_stopped || self.ticks >= LONGEST_ROLL_TICKS || self.touches(to, tanks) {
            self.fuse = Fuse::Struck;
        }
    }
}

impl World {
    /// One tick of a roller. A skimmer is too fast to be stopped by a tank that it only grazes, so
    /// it also goes off as it passes one.
    pub(super) fn roll(&mut self, index: usize, gravity: Fixed) {
        let shell = &mut self.shells.as_mut_slice()[index];
        shell.roll(
            gravity,
            &self.terrain,
            &self.tanks[..self.setup.tanks().into()],
        );
        let shell = &self.shells()[index];
        let radius = shell.weapon.spec().warhead.radius();
        if shell.is_skimmer() && self.enemy_passed(shell, radius).is_some() {
            self.shell_mut(index).fuse = Fuse::Struck;
        }
    }
}
