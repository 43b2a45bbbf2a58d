//! Shells, from the gun to their last explosion.
//!
//! All tanks share one pool of them, in which every warhead has a flight of its own. Nothing in
//! the air is ever dropped to make room. Instead:
//!
//! - a cluster opens only when its pieces would leave a free place for each tank's gun, and flies
//!   on whole until then;
//! - a gun that still finds the pool full is refused, and keeps its round and its load.

use super::{
    Delivery, Event, Events, Flight, Tank, TankId, Terrain, Weapon, World, within, wrapped,
};
use crate::math::{Fixed, Vec3, carry_enum, carry_struct};

/// Enough for four Heavy Clusters to be open at once in a battle of ten tanks.
pub const MAX_SHELLS: usize = 48;

/// A shell this far above the ground below it is clear of every tank that stands on the ground.
const CLEAR_OF_TANKS: Fixed = Fixed::from_int(8);

/// The way that each piece of a cluster leaves the middle one, in tenths of the spread.
static SCATTER: [(i8, i8); 8] = [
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

const _: () = {
    let mut index = 0;
    while index < Weapon::COUNT {
        if let Delivery::Cluster { pieces } = Weapon::ALL[index].spec().delivery {
            assert!(
                pieces > 1 && pieces as usize <= 1 + SCATTER.len(),
                "each piece of a cluster needs a way to scatter"
            );
        }
        index += 1;
    }
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Course {
    /// On its arc from the gun.
    #[default]
    Lobbed,
    /// A piece of a cluster that has opened.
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

/// A shell that is due to explode stays where it is until its turn comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Fuse {
    #[default]
    Waiting,
    /// It has met the ground or a tank.
    Struck,
    /// Its owner has burst it.
    Burst,
}

carry_enum!(Fuse {
    Waiting,
    Struck,
    Burst
});

/// One warhead on its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shell {
    pub owner: TankId,
    pub weapon: Weapon,
    pub flight: Flight,
    pub course: Course,
    /// On this course.
    pub ticks: u16,
    /// It left the gun, and was not thrown off by another shell. Where it comes down is where the
    /// shot went.
    pub(super) is_aimed: bool,
    pub(super) fuse: Fuse,
}

carry_struct!(Shell {
    owner,
    weapon,
    flight,
    course,
    ticks,
    is_aimed,
    fuse
});

impl Shell {
    pub(super) fn fired(tank: &Tank, weapon: Weapon) -> Self {
        Self {
            owner: tank.id,
            weapon,
            flight: Flight::launched(tank.pivot(), tank.aim),
            course: Course::Lobbed,
            ticks: 0,
            is_aimed: true,
            fuse: if tank.buried {
                Fuse::Struck
            } else {
                Fuse::Waiting
            },
        }
    }

    pub(super) fn take_course(&mut self, course: Course) {
        self.course = course;
        self.ticks = 0;
        self.fuse = Fuse::Waiting;
    }

    fn fly(&mut self, acceleration: Vec3, terrain: &Terrain, tanks: &[Tank]) {
        let before = self.flight.position;
        self.flight.advance(acceleration);
        if self.flight.position.z > Terrain::CEILING + CLEAR_OF_TANKS {
            return;
        }
        // A bouncer must first get clear of the tank that it has just hit.
        let is_armed = self.course == Course::Lobbed || self.flight.velocity.z < Fixed::ZERO;
        let place = self.flight.position;
        let clearance = place.z - terrain.height_at(place.flat());
        if clearance <= Fixed::ZERO {
            self.fuse = Fuse::Struck;
            self.return_to_ground(before, clearance, terrain);
        } else if is_armed && clearance < CLEAR_OF_TANKS && self.touches(place, tanks) {
            self.fuse = Fuse::Struck;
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
                && tank.id != self.owner
                && within(place, tank.centre(), Tank::RADIUS).is_some()
        })
    }
}

impl World {
    /// Oldest first.
    pub fn shells(&self) -> &[Shell] {
        self.shells.as_slice()
    }

    /// The oldest shell that a tank has in the air. Of a cluster, that is the middle piece for as
    /// long as it lasts.
    #[inline(never)]
    pub fn shell_of(&self, unit: TankId) -> Option<&Shell> {
        self.shells().iter().find(|shell| shell.owner == unit)
    }

    /// Sets off every shell that a tank has in the air.
    pub(super) fn burst_shells(&mut self, unit: TankId) {
        for shell in self.shells.as_mut_slice() {
            if shell.owner == unit && shell.fuse == Fuse::Waiting {
                shell.fuse = Fuse::Burst;
            }
        }
    }

    pub(super) fn fly_shells(&mut self, events: &mut Events) {
        let gravity = self.setup.rules.gravity();
        let acceleration = self.wind.push().at_height(-gravity);
        let tanks = usize::from(self.setup.tanks());
        // Pieces that are added on this tick first move on the next.
        for index in 0..self.shells().len() {
            let shell = &mut self.shells.as_mut_slice()[index];
            if shell.fuse != Fuse::Waiting {
                continue;
            }
            shell.ticks += 1;
            if shell.course == Course::Rolling {
                shell.roll(gravity, &self.terrain, &self.tanks[..tanks]);
                continue;
            }
            shell.fly(acceleration, &self.terrain, &self.tanks[..tanks]);

            let (place, has_struck) = (shell.flight.position, shell.fuse == Fuse::Struck);
            let is_past_top =
                shell.course == Course::Lobbed && shell.flight.velocity.z <= Fixed::ZERO;
            match shell.weapon.spec().delivery {
                Delivery::Cluster { pieces } if is_past_top && !has_struck => {
                    self.open_cluster(index, pieces.into(), events);
                }
                Delivery::Roller if has_struck => {
                    self.tanks[shell.owner.index()].last_impact = Some(place);
                    if !shell.touches(place, &self.tanks[..tanks]) {
                        shell.start_rolling();
                    }
                }
                _ => {}
            }
        }
    }

    /// The shell at `index` becomes the middle piece, if the pool has room for the others.
    #[inline(never)]
    fn open_cluster(&mut self, index: usize, pieces: usize, events: &mut Events) {
        let ways = &SCATTER[..pieces - 1];
        if self.shells.room() < ways.len() + self.tanks().len() {
            return;
        }
        let middle = &mut self.shells.as_mut_slice()[index];
        middle.take_course(Course::Split);
        let middle = *middle;
        for &(east, south) in ways {
            let mut piece = middle;
            piece.is_aimed = false;
            piece.flight.velocity.x += SCATTER_SPEED * i32::from(east);
            piece.flight.velocity.y += SCATTER_SPEED * i32::from(south);
            self.shells.push(piece);
        }
        events.push(Event::Split {
            place: middle.flight.position,
            owner: middle.owner,
        });
    }
}
