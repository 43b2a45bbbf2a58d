//! Shells, from the gun to their last explosion.

use super::{
    Delivery, Event, Events, Flight, MAX_SEATS, Seat, Tank, Terrain, Weapon, World, within, wrapped,
};
use crate::math::{Fixed, Vec2, Vec3, carry_enum, carry_struct};

/// One for each seat, in the slot of that number.
pub const MAX_SHELLS: usize = MAX_SEATS;

/// A shell this far above the ground below it is clear of every tank that stands on the ground.
const CLEAR_OF_TANKS: Fixed = Fixed::from_int(8);

/// The way that each piece of a cluster leaves its middle, in tenths of the spread.
static SCATTER: [(i8, i8); 9] = [
    (0, 0),
    (6, 3),
    (-3, 6),
    (-6, -3),
    (3, -6),
    (3, 10),
    (-10, 3),
    (-3, -10),
    (10, -3),
];
/// In cells a tick, for each tenth.
const SCATTER_SPEED: Fixed = Fixed::ratio(1, 56);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Course {
    /// On its arc from the gun.
    #[default]
    Lobbed,
    /// A cluster that has opened.
    Split,
    FirstHop,
    LastHop,
    Rolling,
}

carry_enum!(Course {
    Lobbed,
    Split,
    FirstHop,
    LastHop,
    Rolling
});

/// Gravity and wind act alike on all the pieces of a cluster, so one flight serves for them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shell {
    pub owner: Seat,
    pub weapon: Weapon,
    /// Of piece 0, even after that has exploded.
    pub flight: Flight,
    pub course: Course,
    /// On this course.
    pub ticks: u16,
    /// A bit for each piece that has not exploded.
    pub(super) pieces: u16,
    /// A bit for each piece that waits its turn to explode. The others wait with it.
    pub(super) struck: u16,
    /// Its owner has burst it.
    pub(super) air_burst: bool,
}

carry_struct!(Shell {
    owner,
    weapon,
    flight,
    course,
    ticks,
    pieces,
    struck,
    air_burst
});

impl Shell {
    pub(super) fn fired(tank: &Tank, weapon: Weapon) -> Self {
        Self {
            owner: tank.seat,
            weapon,
            flight: Flight::launched(tank.pivot(), tank.aim),
            course: Course::Lobbed,
            ticks: 0,
            pieces: 1,
            struck: tank.buried.into(),
            air_burst: false,
        }
    }

    /// The pieces that have not exploded: just piece 0, unless it has split.
    pub fn pieces(&self) -> impl Iterator<Item = usize> + use<> {
        let mut left = self.pieces;
        core::iter::from_fn(move || {
            let piece = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(piece)
        })
    }

    #[inline(never)]
    pub fn flight_of(&self, piece: usize) -> Flight {
        let (east, south) = SCATTER[piece];
        let drift = |tenths: i8, ticks: u16| SCATTER_SPEED * (i32::from(tenths) * i32::from(ticks));
        let mut flight = self.flight;
        let place =
            flight.position.flat() + Vec2::new(drift(east, self.ticks), drift(south, self.ticks));
        flight.position = wrapped(place).at_height(flight.position.z);
        flight.velocity.x += drift(east, 1);
        flight.velocity.y += drift(south, 1);
        flight
    }

    pub(super) fn burst(&mut self) {
        if self.struck != self.pieces {
            self.struck = self.pieces;
            self.air_burst = true;
        }
    }

    pub(super) fn take_course(&mut self, course: Course) {
        self.course = course;
        self.ticks = 0;
        self.struck = 0;
    }

    fn fly(&mut self, acceleration: Vec3, terrain: &Terrain, tanks: &[Tank]) {
        let before = self.flight.position;
        self.flight.advance(acceleration);
        if self.flight.position.z > Terrain::CEILING + CLEAR_OF_TANKS {
            return;
        }
        // A bouncer must first get clear of the tank that it has just hit.
        let is_armed = self.course == Course::Lobbed || self.flight.velocity.z < Fixed::ZERO;
        for piece in self.pieces() {
            let place = self.flight_of(piece).position;
            let clearance = place.z - terrain.height_at(place.flat());
            if clearance <= Fixed::ZERO {
                self.struck |= 1 << piece;
                if self.course != Course::Split {
                    self.return_to_ground(before, clearance, terrain);
                }
            } else if is_armed && clearance < CLEAR_OF_TANKS && self.touches(place, tanks) {
                self.struck |= 1 << piece;
            }
        }
    }

    /// Goes back along this tick's path to where it met the ground.
    fn return_to_ground(&mut self, before: Vec3, clearance: Fixed, terrain: &Terrain) {
        let descent = before.z - terrain.height_at(before.flat()) - clearance;
        let overshoot = (clearance / descent).max(-Fixed::ONE).min(Fixed::ZERO);
        let impact = self.flight.position + self.flight.velocity * overshoot;
        self.flight.position = wrapped(impact.flat()).at_height(impact.z);
    }

    /// It starts inside its owner, so it passes through that tank.
    #[inline(never)]
    pub(super) fn touches(&self, place: Vec3, tanks: &[Tank]) -> bool {
        tanks.iter().any(|tank| {
            tank.is_alive()
                && tank.seat != self.owner
                && within(place, tank.centre(), Tank::RADIUS).is_some()
        })
    }
}

impl World {
    pub(super) fn fly_shells(&mut self, events: &mut Events) {
        let gravity = self.setup.rules.gravity();
        let acceleration = self.wind.push().at_height(-gravity);
        for shell in self.shells.iter_mut().flatten() {
            if shell.struck != 0 {
                continue;
            }
            shell.ticks += 1;
            if shell.course == Course::Rolling {
                shell.roll(gravity, &self.terrain, &self.tanks);
                continue;
            }
            shell.fly(acceleration, &self.terrain, &self.tanks);

            let (place, owner) = (shell.flight.position, shell.owner);
            let is_lobbed = shell.course == Course::Lobbed;
            let is_past_top = shell.flight.velocity.z <= Fixed::ZERO;
            match shell.weapon.spec().delivery {
                Delivery::Cluster { pieces } if is_lobbed && is_past_top && shell.struck == 0 => {
                    shell.take_course(Course::Split);
                    shell.pieces = (1 << pieces) - 1;
                    events.push(Event::Split { place, owner });
                }
                Delivery::Roller if shell.struck != 0 => {
                    self.tanks[owner.index()].last_impact = Some(place);
                    if !shell.touches(place, &self.tanks) {
                        shell.start_rolling();
                    }
                }
                _ => {}
            }
        }
    }
}
