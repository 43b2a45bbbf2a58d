//! What the tracker is told about the world, and the counting that goes into it.

use super::terms::{Counter, UnitKind, Verb};
use super::{Body, Roll};
use crate::games::tanks::sim::{
    Aim, Crate, Drive, Event, Events, Orders, Structure, Tank, TankId, Weapon, World,
};
use crate::math::Angle;
use crate::mission::{Facts, Mission, Point, Status, UnitNumber};

/// Turning and tilting are counted in steps of an angle.
const STEPS_PER_DEGREE: u32 = Angle::from_degrees(1).steps() as u32;
/// Driving is counted in ticks, in each of which a tank at full pace goes about this far.
const CENTIMETRES_A_TICK: u32 = 109;

/// The parts of the world that a mission's units can be in.
pub(super) struct Field<'a> {
    pub roll: &'a Roll,
    pub tanks: &'a [Tank],
    pub structures: &'a [Structure],
    pub crates: &'a [Crate],
    /// Nothing is flying, falling or burning.
    pub is_quiet: bool,
}

impl Roll {
    /// Notes what sort of thing each unit is, so that [`Field`] has no need of the mission.
    pub(super) fn sort_units(&mut self, mission: &Mission) {
        for (kind, unit) in self.kinds.iter_mut().zip(mission.units.as_slice()) {
            *kind = unit.kind;
        }
    }

    /// `None` for a landform, and for a building or a crate that is not on the field.
    #[inline(never)]
    pub(super) fn body_of(&self, number: UnitNumber, crates: &[Crate]) -> Option<Body> {
        let slot = self.slots[number.index()];
        match self.kind_of(number) {
            UnitKind::Vehicle(_) => Some(Body::Vehicle(TankId::new(slot?))),
            UnitKind::Building(_) => Some(Body::Building(slot?)),
            UnitKind::Crate => {
                let index = crates.iter().position(|it| it.mission_unit == Some(number));
                Some(Body::Crate(index? as u8))
            }
            UnitKind::Landform(_) => None,
        }
    }

    fn kind_of(&self, number: UnitNumber) -> UnitKind {
        UnitKind::ALL[usize::from(self.kinds[number.index()])]
    }

    #[inline(never)]
    fn count(&mut self, counter: Counter, amount: u32) {
        self.counters[counter as usize] += amount;
    }
}

impl Facts for Field<'_> {
    fn status(&self, unit: UnitNumber) -> Status {
        let (place, is_whole) = match self.roll.body_of(unit, self.crates) {
            Some(Body::Vehicle(unit)) => {
                let tank = &self.tanks[unit.index()];
                (tank.position.flat(), tank.is_alive())
            }
            Some(Body::Building(index)) => {
                let structure = &self.structures[usize::from(index)];
                (structure.place(), !structure.is_ruined())
            }
            Some(Body::Crate(index)) => (self.crates[usize::from(index)].position.flat(), true),
            None if self.roll.collected.contains(unit) => return Status::Collected,
            None if self.roll.kind_of(unit) == UnitKind::Crate => return Status::Lost,
            // A landform is never lost, and is in no zone.
            None => {
                return Status::At(Point {
                    z: u16::MAX,
                    ..Point::default()
                });
            }
        };
        if !is_whole {
            return Status::Lost;
        }
        Status::At(Point {
            x: place.x.round() as u16,
            y: place.y.round() as u16,
            z: 0,
        })
    }

    fn counter(&self, counter: u8) -> u32 {
        let total = self.roll.counters[usize::from(counter)];
        match Counter::ALL[usize::from(counter)] {
            Counter::Turning | Counter::Tilting => total / STEPS_PER_DEGREE,
            Counter::Driving => total * CENTIMETRES_A_TICK / 100,
            _ => total,
        }
    }

    fn is_done(&self, verb: u8, unit: UnitNumber) -> bool {
        let is_buried = matches!(self.roll.body_of(unit, self.crates),
            Some(Body::Vehicle(unit)) if self.tanks[unit.index()].buried);
        is_buried == (verb == Verb::Bury as u8)
    }

    fn is_spent(&self, counter: u8) -> bool {
        counter == Counter::Shots as u8 && self.is_quiet
    }
}

impl World {
    /// Counts what a person's orders do to their gun. It has to come before they are carried out.
    #[inline(never)]
    pub(in crate::games::tanks::sim) fn count_orders(&mut self, unit: TankId, orders: &Orders) {
        let tank = self.tank(unit);
        let Some(wanted) = orders.aim.filter(|_| self.is_person(unit)) else {
            return;
        };
        if !tank.is_alive() || !self.may_aim(unit) {
            return;
        }
        let (before, is_moving) = (tank.aim, tank.moving != Drive::Stop);
        let after = before.turned_toward(wanted.limited(), Aim::MAX_TURN);
        let steps = |from: Angle, to: Angle| (to - from).signed_steps().unsigned_abs();
        let roll = &mut self.roll;
        roll.count(Counter::Turning, steps(before.heading, after.heading));
        roll.count(Counter::Tilting, steps(before.elevation, after.elevation));
        roll.count(Counter::Power, before.power.abs_diff(after.power).into());
        roll.count(Counter::Driving, is_moving.into());
    }

    pub(super) fn count_events(&mut self, events: &Events) {
        for event in events.as_slice() {
            match *event {
                Event::Fired { unit, weapon }
                    if self.is_person(unit) && weapon != Weapon::SmokeTracer =>
                {
                    let is_special = weapon != Weapon::BabyMissile;
                    self.roll.count(Counter::Shots, 1);
                    self.roll.count(Counter::SpecialShots, is_special.into());
                }
                Event::Hurt {
                    victim,
                    shield,
                    hull,
                    ..
                } if self.is_person(victim) => {
                    let points = u32::from(shield) + u32::from(hull);
                    self.roll.count(Counter::Damage, points);
                }
                Event::Hurt {
                    victim,
                    by: Some(by),
                    ..
                } if self.is_person(by) && self.are_enemies(by, victim) => {
                    self.roll.count(Counter::Hits, 1);
                }
                Event::ShieldRaised { unit, .. } if self.is_person(unit) => {
                    self.roll.count(Counter::Shields, 1);
                }
                _ => {}
            }
        }
    }
}
