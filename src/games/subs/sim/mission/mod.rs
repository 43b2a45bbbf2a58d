//! Pingdeep's part in a mission: what its units become, and how the world follows the tracker.

mod facts;
mod start;
mod terms;
mod waypoints;

pub use terms::{Counter, Duty, Setting, UnitKind, UnitSetting, Verb};
pub use waypoints::{Errand, Waypoint};

use super::{
    Blow, BoatId, BodyId, Cause, Contact, Event, Fit, Kind, MAX_BOATS, Miss, Orders, World, seconds,
};
use crate::far::swap;
use crate::math::{Vec3, carry_struct};
use crate::mission::{Changes, MOST_UNITS, Point, Unit, UnitNumber, UnitSet};
use facts::Field;

/// The most mines, monsters and salvage in a mission. The rest of the pool is for what boats drop.
pub const MOST_OBJECTS: u8 = 20;
/// A boat is being trailed while it is this near, and has not noticed.
const TRAILING_RANGE: i32 = 4500;

/// What the world has to remember of a mission, besides its tracker.
#[derive(Default)]
pub(super) struct Roll {
    /// What each of the mission's units has become.
    bodies: [Option<BodyId>; MOST_UNITS],
    /// The same the other way round, for the boats.
    units: [Option<UnitNumber>; MAX_BOATS],
    /// The first so many places in the pool are the mission's, and are never used again.
    pub objects: u8,
    /// The salvage that the players' sonar has shown.
    found: UnitSet,
    counters: [u32; Counter::ALL.len()],
    /// What the first seat's player has earned in their career, if that is more than the mission gives.
    earned_points: u8,
}

carry_struct!(Roll { bodies, units, objects < MOST_OBJECTS as usize + 1, found, counters, earned_points });

impl Roll {
    pub fn count(&mut self, counter: Counter, amount: u32) {
        self.counters[counter as usize] += amount;
    }
}

/// A mission's place, at no height.
#[inline(never)]
pub fn place_at(point: Point) -> Vec3 {
    Vec3::from_ints(point.x.into(), point.y.into(), 0)
}

impl World {
    pub fn setting(&self, setting: Setting) -> u32 {
        self.tracker.setting(setting as usize)
    }

    pub(super) fn monster_seconds(&self) -> u16 {
        match self.setup.is_mission {
            true => self.setting(Setting::Monsters) as u16,
            false => self.setup.monster_seconds,
        }
    }

    /// What the mission's file says of a boat. There is none in a hunt.
    #[inline(never)]
    pub fn unit_of(&self, unit: BoatId) -> Option<&Unit> {
        let number = self.roll.units[unit.index()]?;
        self.tracker.mission.units.as_slice().get(number.index())
    }

    /// Whether a boat is one of `units`.
    pub fn is_among(&self, unit: BoatId, units: UnitSet) -> bool {
        self.roll.units[unit.index()].is_some_and(|number| units.contains(number))
    }

    /// `None` for a landform.
    pub fn body_of(&self, number: UnitNumber) -> Option<BodyId> {
        self.roll.bodies[number.index()]
    }

    /// What each player may spend in the dock.
    pub fn refit_points(&self) -> u8 {
        self.roll
            .earned_points
            .max(self.setting(Setting::RefitPoints) as u8)
    }

    /// Without a dock, a mission is played in the boat that its file issues.
    pub fn has_dock(&self) -> bool {
        self.setting(Setting::Dock) != 0
    }

    /// Gives the dock the points that a player's medals have earned, and their last fit to start from.
    pub fn bring_refit(&mut self, unit: BoatId, points: u32, fit: Fit) {
        self.roll.earned_points = points.min(99) as u8;
        if self.has_dock() && fit.cost() <= self.refit_points() {
            self.boat_mut(unit).fit = fit;
        }
    }

    /// How long a boat has to be trailed for.
    pub fn trail_ticks(&self) -> u16 {
        seconds(self.setting(Setting::TrailTime) as u16)
    }

    /// Counts what the people do with their controls, for events that teach by doing.
    #[inline(never)]
    pub fn count_orders(&mut self, unit: BoatId, orders: &Orders) {
        let (boat, hull) = (self.boat(unit), self.hull(unit));
        let counts = [
            (Counter::Turning, boat.swing.unsigned_abs().into()),
            (
                Counter::Diving,
                u32::from(orders.planes != 0) * (hull.forward.z.abs() * 7).round() as u32,
            ),
            (Counter::Throttle, (orders.throttle != boat.throttle).into()),
            (Counter::Deep, self.is_below_layer(&hull.place).into()),
        ];
        for (counter, amount) in counts {
            self.roll.count(counter, amount);
        }
    }

    /// The mission's part of a tick, after everything has moved.
    #[inline(never)]
    pub(super) fn follow_mission(&mut self) {
        for index in 0..self.events.as_slice().len() {
            self.count_event(self.events.as_slice()[index]);
        }
        if self.hunt_ticks % 16 == 3 {
            self.note_what_is_heard(16);
        }
        let field = Field {
            roll: &self.roll,
            boats: &self.boats,
            bodies: &self.bodies,
            trail_ticks: self.trail_ticks(),
        };
        let changes = self.tracker.step(&field);
        if changes != Changes::default() {
            swap::missions(|| self.apply_changes(changes));
        }
    }

    #[inline(never)]
    fn count_event(&mut self, event: Event) {
        let (unit, counter, amount) = match event {
            Event::Appeared(id) => match (self[id].owner, self[id].kind) {
                (None, _) | (_, Kind::Boat) => return,
                (Some(unit), Kind::Decoy) => (unit, Counter::Decoys, 1),
                (Some(unit), Kind::Mine) => (unit, Counter::Mines, 1),
                (Some(unit), _) => (unit, Counter::Shots, 1),
            },
            Event::Pinged(unit) => (unit, Counter::Pings, 1),
            Event::Fooled(unit, _) => (unit, Counter::Fooled, 1),
            Event::Missed(unit, miss) if miss != Miss::Aborted => (unit, Counter::Misses, 1),
            Event::Hurt { victim, damage, .. } if self.boat(victim).has_person => {
                (victim, Counter::Damage, damage)
            }
            Event::Hurt {
                cause: Cause::Struck(_, Some(unit)),
                blow: Blow::Ambush,
                ..
            } => (unit, Counter::Ambushes, 1),
            _ => return,
        };
        if self.boat(unit).has_person {
            self.roll.count(counter, amount.into());
        }
    }

    /// Notes the salvage that has been found, and the time for which each boat has been trailed.
    #[inline(never)]
    fn note_what_is_heard(&mut self, ticks: u16) {
        let mut trailed = 0_u16;
        for seat in BoatId::all(self.setup.seats) {
            for number in self.tracker.on_field() {
                let Some(id) = self
                    .body_of(number)
                    .filter(|&id| self.boat(seat).contacts.contains(id))
                else {
                    continue;
                };
                self.roll.found.insert(number);
                if let Some(unit) = id.as_boat()
                    && self.boat(unit).contact(seat) < Contact::Fix
                    && self.hull(seat).is_within(TRAILING_RANGE, &self[id].place)
                {
                    trailed |= 1 << unit.number();
                }
            }
        }
        for (number, boat) in self.boats.iter_mut().enumerate() {
            boat.trailed_ticks = boat
                .trailed_ticks
                .saturating_add(ticks * (trailed >> number & 1));
        }
    }
}
