//! Bringing a mission's units onto the field, and taking them off it.

use super::landforms::depth_of_mounds;
use super::terms::{UnitKind, UnitSetting};
use super::{Body, place_at};
use crate::games::tanks::sim::{Chassis, Crate, Event, Events, Item, Tank, TankId, World, wrapped};
use crate::math::{Fixed, Vec2};
use crate::mission::{Changes, UnitNumber, UnitSet};

/// A vehicle that would arrive on top of another is moved east by this much, as often as it takes.
const ELBOW_ROOM: Fixed = Fixed::from_int(4);

impl World {
    pub(super) fn apply_changes(&mut self, changes: Changes, events: &mut Events) {
        for number in changes.departures {
            self.take_off(number, events);
        }
        self.bring_on(changes.arrivals, events);
        for number in changes.arrivals {
            if let Some(Body::Vehicle(unit)) = self.body_of(number) {
                self.face_business(unit);
            }
        }
        if changes.has_new_settings {
            self.apply_settings();
        }
    }

    /// A landform has shaped the map already or never will, so bringing one on does nothing.
    #[inline(never)]
    pub(super) fn bring_on(&mut self, units: UnitSet, events: &mut Events) {
        for number in units {
            let unit = self.tracker.mission.unit(number);
            let place = unit.place;
            match UnitKind::of(unit) {
                UnitKind::Vehicle(chassis) => self.bring_vehicle(number, chassis, events),
                UnitKind::Building(kind) => {
                    let index = self.terrain.structures().len() as u8;
                    self.terrain.erect(kind, place.x as u8, place.y as u8);
                    self.roll.slots[number.index()] = Some(index);
                    events.push(Event::StructureBuilt { index });
                }
                UnitKind::Crate => self.bring_crate(number, place_at(place), events),
                UnitKind::Landform(_) => {}
            }
        }
    }

    fn bring_vehicle(&mut self, number: UnitNumber, chassis: Chassis, events: &mut Events) {
        let Some(id) = self.roll.slots[number.index()].map(TankId::new) else {
            return;
        };
        let unit = self.tracker.mission.unit(number);
        let mut place = place_at(unit.place);
        // There are too few vehicles to fill a row of the map, so this ends.
        while self.survivors().any(|tank| tank.is_over(place, ELBOW_ROOM)) {
            place = wrapped(place + Vec2::new(ELBOW_ROOM, Fixed::ZERO));
        }
        let depth = depth_of_mounds(&self.tracker, place);
        let height = (self.terrain.height_at(place) - depth).max(Fixed::ZERO);
        let tank = &mut self.tanks[id.index()];
        tank.take_the_field(place.at_height(height), &self.setup.rules);
        tank.chassis = chassis;
        tank.is_absent = false;
        tank.buried = depth > Tank::PIVOT_HEIGHT;
        tank.health = UnitSetting::Health.of(unit) as u8;
        tank.slowness_percent = 100 - UnitSetting::Pace.of(unit) as u8;
        tank.reload_ticks = (i32::from(tank.reload_ticks) * 100 / tank.pace_percent()) as u16;
        if !chassis.can_drive() {
            tank.fuel = 0;
        }
        events.push(Event::Arrived { unit: id });
    }

    /// One that is there from the start lies on the ground, and a later one comes by parachute.
    fn bring_crate(&mut self, number: UnitNumber, place: Vec2, events: &mut Events) {
        let is_chance_drop = |supplies: &Crate| supplies.mission_unit.is_none();
        if self.crates.room() == 0
            && let Some(index) = self.crates().iter().position(is_chance_drop)
        {
            self.lose_crate(index, events);
        }
        let first = self.tracker.mission.supplies_of(number).next();
        let (item, count) = first.map_or((Item::FUEL, 1), |supply| {
            (Item::ALL[usize::from(supply.item)], supply.count)
        });
        let index = self.crates().len();
        self.drop_crate(place, item, count, events);
        if let Some(supplies) = self.crates.as_mut_slice().get_mut(index) {
            supplies.mission_unit = Some(number);
            if self.tracker.ticks() == 0 {
                supplies.position = place.at_height(self.terrain.height_at(place));
                supplies.is_falling = false;
            }
        }
    }

    /// A crate shows only its first item, and this hands over the others.
    pub(in crate::games::tanks::sim) fn open_mission_crate(
        &mut self,
        number: UnitNumber,
        unit: TankId,
    ) {
        let stock = &mut self.tanks[unit.index()].stock;
        for supply in self.tracker.mission.supplies_of(number).skip(1) {
            stock.add(Item::ALL[usize::from(supply.item)], supply.count);
        }
        if self.is_friendly(unit) {
            self.roll.collected.insert(number);
        }
    }

    fn take_off(&mut self, number: UnitNumber, events: &mut Events) {
        match self.body_of(number) {
            Some(Body::Vehicle(unit)) => {
                let tank = self.tank_mut(unit);
                (tank.health, tank.shield, tank.is_absent) = (0, 0, true);
                events.push(Event::Left { unit });
            }
            Some(Body::Building(index)) => {
                self.terrain.demolish(index.into());
                events.push(Event::StructureFell { index });
            }
            Some(Body::Crate(index)) => self.crates.remove(index.into()),
            None => {}
        }
    }
}
