//! Craterfall's part in a mission: what its units become, and how the world follows the tracker.
//!
//! A mission is one round on a map of its own. It has no sudden death, and only the tracker ends it.

mod arrivals;
mod facts;
mod landforms;
mod savings;
mod start;
mod survey;
mod tasks;
mod terms;

pub(super) use landforms::shape_row;
pub use start::Muster;
pub use tasks::{Duty, Task};
pub use terms::{Counter, Landform, Setting, Tactic, UnitKind, UnitSetting, Verb};

use super::{Events, Player, TankId, Team, World};
use crate::far::swap;
use crate::math::{Fixed, Vec2, Vec3, carry_struct};
use crate::mission::{Changes, MOST_UNITS, Outcome, Point, Tracker, Unit, UnitNumber, UnitSet};
use facts::Field;

/// What one of a mission's units has become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Vehicle(TankId),
    /// By its place in [`Terrain::structures`](super::Terrain::structures).
    Building(u8),
    /// By its place in [`World::crates`], which changes as others are taken.
    Crate(u8),
}

/// What the world has to remember of a mission, besides its tracker.
#[derive(Default)]
pub(super) struct Roll {
    /// For each unit, its place in [`UnitKind::ALL`].
    kinds: [u8; MOST_UNITS],
    /// For each vehicle its tank's number, and for each building its structure's.
    slots: [Option<u8>; MOST_UNITS],
    /// The crates that the players' side has opened.
    collected: UnitSet,
    counters: [u32; Counter::ALL.len()],
    /// [`Setting::WindFrom`], as it was when the wind last changed.
    wind_from: u8,
    /// The points for medals that the career's player has been paid for.
    medal_points: u32,
}

carry_struct!(Roll {
    kinds,
    slots,
    collected,
    counters,
    wind_from,
    medal_points
});

/// A mission's place, on the map.
#[inline(never)]
pub fn place_at(point: Point) -> Vec2 {
    Vec2::new(
        Fixed::from_int(point.x.into()),
        Fixed::from_int(point.y.into()),
    )
}

impl World {
    pub fn is_mission(&self) -> bool {
        self.setup.is_mission
    }

    /// It is idle in a skirmish.
    pub fn tracker(&self) -> &Tracker {
        &self.tracker
    }

    /// For reading a mission into it, and starting it.
    pub fn tracker_mut(&mut self) -> &mut Tracker {
        &mut self.tracker
    }

    pub fn setting(&self, setting: Setting) -> u32 {
        self.tracker.setting(setting as usize)
    }

    /// Without a shop, a mission is played with only what its file issues.
    pub fn has_shop(&self) -> bool {
        self.setting(Setting::Shop) > 0
    }

    /// What the mission's file says of a vehicle. There is none in a skirmish.
    #[inline(never)]
    pub fn unit_of(&self, unit: TankId) -> Option<&Unit> {
        Some(self.tracker.mission.unit(self.tank(unit).mission_unit?))
    }

    /// `None` for a landform, and for a building or a crate that is not on the field.
    pub fn body_of(&self, number: UnitNumber) -> Option<Body> {
        self.roll.body_of(number, self.crates())
    }

    /// The foot of a unit, whole or not.
    pub fn place_of(&self, number: UnitNumber) -> Option<Vec3> {
        Some(self.place_of_body(self.body_of(number)?))
    }

    #[inline(never)]
    fn place_of_body(&self, body: Body) -> Vec3 {
        match body {
            Body::Vehicle(unit) => self.tank(unit).position,
            Body::Building(index) => self.terrain.structures()[usize::from(index)].foot(),
            Body::Crate(index) => self.crates()[usize::from(index)].position,
        }
    }

    /// Whether a vehicle is on the players' side of a mission.
    pub fn is_friendly(&self, unit: TankId) -> bool {
        self.team_of(unit) == Some(Team::Blue)
    }

    fn is_person(&self, unit: TankId) -> bool {
        self.player_of(unit) == Player::Person
    }

    /// The mission's part of a tick, after everything else has moved.
    #[inline(never)]
    pub(super) fn follow_mission(&mut self, events: &mut Events) {
        self.count_events(events);
        let field = Field {
            roll: &self.roll,
            tanks: &self.tanks,
            structures: self.terrain.structures(),
            crates: self.crates.as_slice(),
            is_quiet: self.is_quiet(),
        };
        let changes = self.tracker.step(&field);
        if changes != Changes::default() {
            swap::missions(|| self.apply_changes(changes, events));
        }
        self.is_decided = self.tracker.outcome().is_some();
    }

    /// Pays the people for a win. Returns a tank of the side that has won, if it has one left.
    pub(super) fn settle_mission(&mut self) -> Option<TankId> {
        let is_won = self.tracker.outcome() == Some(Outcome::Won);
        let reward = u32::from(is_won) * self.setting(Setting::Reward);
        for unit in self.ids() {
            if self.is_person(unit) {
                let tank = self.tank_mut(unit);
                tank.record.pay = reward;
                tank.receive(reward);
            }
        }
        let first_seat = TankId::new(0);
        match is_won {
            true => Some(first_seat),
            false => self.enemies_of(first_seat).next().map(|tank| tank.id),
        }
    }
}
