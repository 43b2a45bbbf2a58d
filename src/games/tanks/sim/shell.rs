//! Shells, from the gun to their last explosion.
//!
//! All tanks share one pool of them, in which every warhead has a flight of its own. Nothing in
//! the air is ever dropped to make room. Instead:
//!
//! - a cluster opens only when its pieces would leave a free place for each tank's gun, and flies
//!   on whole until then;
//! - a gun that still finds the pool full is refused, and keeps its round and its load.

use super::{
    Aid, Aids, Delivery, Events, Flight, Tank, TankId, Terrain, Weapon, World, within, wrapped,
};
use crate::far::swap;
use crate::math::{Angle, Fixed, Vec3, carry_enum, carry_struct};

/// Enough for four Heavy Clusters to be open at once in a battle of ten tanks.
pub const MAX_SHELLS: usize = 48;

/// A shell this far above the ground below it is clear of every tank that stands on the ground.
const CLEAR_OF_TANKS: Fixed = Fixed::from_int(8);
/// The same for structures, with something over for a tower on a slope.
const CLEAR_OF_STRUCTURES: Fixed = Fixed::from_int(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Course {
    /// On its arc from the gun.
    #[default]
    Lobbed,
    /// A piece of a shell that has come apart, or a shell that a shield has thrown back.
    Split,
    FirstHop,
    LastHop,
    Rolling,
    /// Digging a trench along the line of fire.
    Tunnelling,
    /// Underground, on its way to a tank. Its position is on the surface above it.
    Burrowing,
    /// In the ground, and shaking it.
    Quaking,
    /// The far end of a beam from its owner's gun.
    Beam,
    /// On the ground, waiting for the bombs.
    Marking,
    /// Falling straight down, whatever the wind.
    Dropping,
}

carry_enum!(Course {
    Lobbed,
    Split,
    FirstHop,
    LastHop,
    Rolling,
    Tunnelling,
    Burrowing,
    Quaking,
    Beam,
    Marking,
    Dropping
});

impl Course {
    /// Whether a shell on this course flies freely, with gravity pulling on it.
    pub fn is_airborne(self) -> bool {
        matches!(
            self,
            Self::Lobbed | Self::Split | Self::FirstHop | Self::LastHop | Self::Dropping
        )
    }
}

/// A shell that is due to explode stays where it is until its turn comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Fuse {
    #[default]
    Waiting,
    /// It has met the ground or a tank.
    Struck,
    /// Its owner has burst it.
    Burst,
    /// It has ended without an explosion, and is about to be removed.
    Spent,
}

carry_enum!(Fuse {
    Waiting,
    Struck,
    Burst,
    Spent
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
    /// Tells apart the pieces of one shot, from 0. Of a beam, the pulses that are still to follow.
    pub piece: u8,
    pub aids: Aids,
    /// The tank that it is making for.
    pub(super) quarry: Option<TankId>,
    /// The gun's elevation when it was fired, in 256ths of a turn. A glider steers by the change.
    pub(super) trim: u8,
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
    piece,
    aids,
    quarry,
    trim,
    is_aimed,
    fuse
});

impl Shell {
    pub(super) fn fired(tank: &Tank, weapon: Weapon) -> Self {
        Self {
            owner: tank.id,
            weapon,
            flight: Flight::launched(tank.pivot(), tank.aim),
            trim: (tank.aim.elevation.steps() >> 8) as u8,
            is_aimed: true,
            fuse: if tank.buried {
                Fuse::Struck
            } else {
                Fuse::Waiting
            },
            ..Self::default()
        }
    }

    /// The gun's elevation when it was fired, to within a degree and a half.
    pub fn launch_elevation(&self) -> Angle {
        Angle::from_steps(u16::from(self.trim) << 8)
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
        } else if is_armed
            && (clearance < CLEAR_OF_TANKS && self.touches(place, tanks)
                || clearance < CLEAR_OF_STRUCTURES
                    && terrain.obstacle(place, Fixed::ZERO).is_some())
        {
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

    /// Sets off every shell that a tank has on its way.
    pub(super) fn burst_shells(&mut self, unit: TankId) {
        for shell in self.shells.as_mut_slice() {
            let can_burst = !matches!(
                shell.course,
                Course::Quaking | Course::Beam | Course::Marking
            );
            if shell.owner == unit && shell.fuse == Fuse::Waiting && can_burst {
                shell.fuse = Fuse::Burst;
            }
        }
    }

    pub(super) fn shell_mut(&mut self, index: usize) -> &mut Shell {
        &mut self.shells.as_mut_slice()[index]
    }

    /// Whether so many more shells would still leave a free place for each tank's gun.
    pub(super) fn has_room_for_pieces(&self, pieces: u8) -> bool {
        self.shells.room() >= usize::from(pieces) + self.tanks().len()
    }

    /// Records where the shot went, unless that is already known.
    pub(super) fn note_impact(&mut self, index: usize) {
        let shell = &self.shells.as_slice()[index];
        if shell.is_aimed {
            let impact = &mut self.tanks[shell.owner.index()].last_impact;
            impact.get_or_insert(shell.flight.position);
        }
    }

    pub(super) fn fly_shells(&mut self, events: &mut Events) {
        if self.shells().is_empty() {
            return;
        }
        let gravity = self.setup.rules.gravity();
        let has_defences = self.tanks().iter().any(Tank::fends_off_shells);
        // Pieces that are added on this tick first move on the next.
        for index in (0..self.shells().len()).rev() {
            let shell = &mut self.shells.as_mut_slice()[index];
            if shell.fuse != Fuse::Waiting {
                continue;
            }
            shell.ticks += 1;
            match shell.course {
                Course::Rolling => self.roll(index, gravity),
                Course::Marking if shell.ticks < Shell::MARKING_TICKS => {}
                // These last a few seconds at most, and only a few shots come to them.
                course if !course.is_airborne() => swap::arms(|| match course {
                    Course::Tunnelling => self.tunnel(index),
                    Course::Burrowing => self.burrow(index),
                    Course::Quaking => self.quake(index, events),
                    Course::Beam => self.extend_beam(index),
                    _ => self.call_bombs(index),
                }),
                _ => {
                    self.fly_shell(index, gravity, events);
                    if has_defences {
                        self.meet_defences(index, events);
                    }
                }
            }
            if self.shells()[index].fuse == Fuse::Spent {
                self.shells.remove(index);
            }
        }
    }

    fn fly_shell(&mut self, index: usize, gravity: Fixed, events: &mut Events) {
        let shell = &self.shells()[index];
        let delivery = shell.weapon.spec().delivery;
        let mut acceleration = self.wind.push().at_height(-gravity);
        if shell.course == Course::Dropping || shell.aids.has(Aid::WindVane) {
            acceleration = Vec3::new(Fixed::ZERO, Fixed::ZERO, -gravity);
        }
        let is_lobbed = shell.course == Course::Lobbed;
        if is_lobbed && (!shell.aids.is_empty() || delivery == Delivery::Glider) {
            swap::arms(|| self.guide(index));
        }
        let shell = &mut self.shells.as_mut_slice()[index];
        let tanks = &self.tanks[..self.setup.tanks().into()];
        shell.fly(acceleration, &self.terrain, tanks);
        if is_lobbed
            && shell.flight.velocity.z <= Fixed::ZERO
            && shell.fuse == Fuse::Waiting
            && let Some(pieces) = delivery.pieces_in_the_air()
            && self.has_room_for_pieces(pieces - 1)
        {
            swap::rules(|| self.split(index, pieces, events));
        }
    }

    /// Lets a shell that is due carry on in another way, if its weapon does that. Returns false
    /// if it is to explode now.
    pub(super) fn carry_on(&mut self, index: usize, events: &mut Events) -> bool {
        let shell = &mut self.shells.as_mut_slice()[index];
        let tanks = &self.tanks[..self.setup.tanks().into()];
        let place = shell.flight.position;
        // A shell from a buried gun has not moved, and has no speed to carry on with.
        let has_landed = shell.fuse == Fuse::Struck
            && shell.course.is_airborne()
            && shell.ticks > 0
            && !shell.touches(place, tanks);
        match shell.weapon.spec().delivery {
            Delivery::Roller | Delivery::Skimmer if has_landed => shell.start_rolling(),
            Delivery::Tunneller if has_landed => shell.start_tunnelling(),
            Delivery::Mines { .. } if has_landed => return self.lay_mine(index, events),
            Delivery::Burrower {
                pieces,
                reach_cells,
            } if shell.course.is_airborne() => self.start_burrowing(index, pieces, reach_cells),
            Delivery::Marker { .. } if shell.is_aimed => self.mark_target(index, events),
            _ => return false,
        }
        true
    }
}
