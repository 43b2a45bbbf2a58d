//! Ion charges, flares and mines, from their launch to their end.

use super::damage::Blow;
use super::{Cause, Event, Events, ShipId, World, seconds};
use crate::math::{Fixed, Vec3, carry_enum, carry_struct};

pub const ION_SPEED: Fixed = Fixed::ratio(9, 4);
/// The most that an ion charge turns in a tick, in radians.
const ION_TURN: Fixed = Fixed::ratio(1, 52);
const ION_FUSE_RANGE: i32 = 10;
const ION_POINTS: i32 = 50;

const LURE_RANGE: i32 = 110;
const DAZZLE_RANGE: i32 = 60;
/// The cosine of the angle within which a pilot is looking at a flare.
const DAZZLE_CONE: Fixed = Fixed::ratio(4, 5);
const DAZZLE_TICKS: u8 = 50;
/// A flare dazzles only while it flashes up.
const FLASH_TICKS: i32 = 30;

const ARMING_TICKS: i32 = 40;
const MINE_FUSE_RANGE: i32 = 20;
const BLAST_RANGE: i32 = 40;
/// At the very middle of the blast.
const BLAST_POINTS: i32 = 150;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Munition {
    #[default]
    Ion,
    Flare,
    Mine,
}

carry_enum!(Munition { Ion, Flare, Mine });

impl Munition {
    pub const fn life_ticks(self) -> i32 {
        match self {
            Self::Ion => seconds(4),
            Self::Flare => seconds(3),
            Self::Mine => seconds(40),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ordnance {
    pub munition: Munition,
    pub owner: ShipId,
    /// The ship that an ion charge is after.
    pub quarry: Option<ShipId>,
    pub age: i32,
    pub position: Vec3,
    pub velocity: Vec3,
}

carry_struct!(Ordnance {
    munition,
    owner,
    quarry,
    age,
    position,
    velocity,
});

impl Ordnance {
    pub fn is_armed(&self) -> bool {
        self.age >= ARMING_TICKS
    }

    fn home_on(&mut self, place: &Vec3) {
        let (heading, wanted) = (self.velocity.unit(), self.position.to(place).unit());
        let swerve = heading.to(&wanted);
        let share = (ION_TURN / swerve.length()).min(Fixed::ONE);
        self.velocity = Vec3::ZERO;
        self.velocity.advance(&heading, ION_SPEED);
        self.velocity.advance(&swerve, ION_SPEED * share);
    }
}

impl World {
    /// If space is full, the oldest thing in it makes room.
    pub(super) fn launch(&mut self, unit: ShipId, munition: Munition) {
        let ship = self.ship(unit);
        let is_locked = munition == Munition::Ion && ship.target != unit && ship.dazzled_ticks == 0;
        let mut new = Ordnance {
            munition,
            owner: unit,
            quarry: is_locked.then_some(ship.target),
            age: 0,
            position: ship.position,
            velocity: Vec3::ZERO,
        };
        let (ahead, speed, carried) = match munition {
            Munition::Ion => (4, ION_SPEED, Fixed::ZERO),
            Munition::Flare => (-5, -Fixed::HALF, Fixed::HALF),
            Munition::Mine => (-7, Fixed::ratio(-1, 4), Fixed::HALF),
        };
        new.position
            .advance(&ship.axes.forward, Fixed::from_int(ahead));
        new.velocity.advance(&ship.axes.forward, speed);
        new.velocity.advance(&ship.velocity, carried);
        let age = |slot: &&mut Option<Ordnance>| slot.map_or(i32::MAX, |old| old.age);
        if let Some(slot) = self.ordnance.iter_mut().max_by_key(age) {
            *slot = Some(new);
        }
    }

    #[inline(never)]
    pub(super) fn move_ordnance(&mut self, events: &mut Events) {
        for slot in 0..self.ordnance.len() {
            let Some(mut thing) = self.ordnance[slot] else {
                continue;
            };
            thing.age += 1;
            thing.position += thing.velocity;
            let mut bursts = match thing.munition {
                Munition::Ion => self.fly_ion(&mut thing, events),
                Munition::Flare => {
                    self.burn_flare(&thing);
                    false
                }
                Munition::Mine => self.lie_in_wait(&mut thing, events),
            };
            bursts |= self.sector().body_near(&thing.position, 0).is_some();
            if bursts {
                events.push(Event::Burst {
                    munition: thing.munition,
                    at: thing.position,
                });
            }
            let is_spent = bursts || thing.age >= thing.munition.life_ticks();
            self.ordnance[slot] = (!is_spent).then_some(thing);
        }
    }

    /// Returns whether it burst.
    #[inline(never)]
    fn fly_ion(&mut self, ion: &mut Ordnance, events: &mut Events) -> bool {
        let is_lure = |flare: &&Ordnance| {
            flare.munition == Munition::Flare
                && flare.owner != ion.owner
                && flare.position.is_within(&ion.position, LURE_RANGE)
        };
        if let Some(flare) = self.ordnance().find(is_lure) {
            ion.quarry = None;
            ion.home_on(&flare.position);
            return flare.position.is_within(&ion.position, ION_FUSE_RANGE);
        }
        match ion.quarry.map(|quarry| self.ship(quarry)) {
            Some(quarry) if quarry.is_flying() => ion.home_on(&quarry.position),
            _ => ion.quarry = None,
        }
        let Some(victim) = self.intruder(ion, ION_FUSE_RANGE) else {
            return false;
        };
        let blow = Blow {
            by: ion.owner,
            cause: Cause::Ion,
            points: ION_POINTS,
            from: ion.position,
        };
        self.strike(victim, &blow, events);
        true
    }

    #[inline(never)]
    fn burn_flare(&mut self, flare: &Ordnance) {
        if flare.age > FLASH_TICKS {
            return;
        }
        for (unit, ship) in self.ids().zip(&mut self.ships) {
            if unit != flare.owner
                && ship.position.is_within(&flare.position, DAZZLE_RANGE)
                && (ship.position.to(&flare.position).unit()).dot(ship.axes.forward) > DAZZLE_CONE
            {
                ship.dazzled_ticks = DAZZLE_TICKS;
            }
        }
    }

    /// Returns whether it burst. Its owner does not set it off, but is not spared by it.
    #[inline(never)]
    fn lie_in_wait(&mut self, mine: &mut Ordnance, events: &mut Events) -> bool {
        if !mine.is_armed() {
            mine.velocity = mine.velocity * Fixed::ratio(15, 16);
            return false;
        }
        mine.velocity = Vec3::ZERO;
        // No ship can cross the fuse's reach between two looks.
        if mine.age % 4 != 0 || self.intruder(mine, MINE_FUSE_RANGE).is_none() {
            return false;
        }
        for unit in self.ids() {
            let distance = self.ship(unit).position.to(&mine.position).length().floor();
            let blow = Blow {
                by: mine.owner,
                cause: Cause::Mine,
                points: BLAST_POINTS * (BLAST_RANGE - distance) / BLAST_RANGE,
                from: mine.position,
            };
            if blow.points > 0 {
                self.strike(unit, &blow, events);
            }
        }
        true
    }

    /// A ship within `reach` of `thing`, other than its owner's.
    #[inline(never)]
    fn intruder(&self, thing: &Ordnance, reach: i32) -> Option<ShipId> {
        self.ids().find(|&unit| {
            let ship = self.ship(unit);
            unit != thing.owner
                && ship.is_flying()
                && ship.position.is_within(&thing.position, reach)
        })
    }
}
