//! The tracker's questions, and the world's answers.

use super::{Counter, Roll, Verb};
use crate::games::subs::sim::{Boat, Body, BodyId, Contact, Kind, MAX_BOATS, seconds};
use crate::mission::{Facts, Point, Status, UnitNumber};

/// The parts of a world that the tracker, which is another part, may look at.
pub(super) struct Field<'a> {
    pub roll: &'a Roll,
    pub boats: &'a [Boat; MAX_BOATS],
    pub bodies: &'a [Body; BodyId::COUNT],
    pub trail_ticks: u16,
}

impl Facts for Field<'_> {
    fn status(&self, unit: UnitNumber) -> Status {
        let Some(id) = self.roll.bodies[unit.index()] else {
            return Status::At(Point::default());
        };
        let body = &self.bodies[usize::from(id.0)];
        if body.is_there() {
            let (x, y) = (body.place.x.floor() as u16, body.place.y.floor() as u16);
            Status::At(Point { x, y, z: 0 })
        } else if body.kind == Kind::Salvage {
            Status::Collected
        } else {
            Status::Lost
        }
    }

    fn counter(&self, counter: u8) -> u32 {
        let count = self.roll.counters[usize::from(counter)];
        match Counter::ALL[usize::from(counter)] {
            Counter::Turning => count / 182,
            Counter::Deep => count / u32::from(seconds(1)),
            _ => count,
        }
    }

    fn is_done(&self, verb: u8, unit: UnitNumber) -> bool {
        let Some(unit) = self.roll.bodies[unit.index()].and_then(BodyId::as_boat) else {
            return false;
        };
        match Verb::ALL[usize::from(verb)] {
            Verb::Identify => (self.boats.iter())
                .any(|boat| boat.has_person && boat.contact(unit) == Contact::Named),
            Verb::Trail => self.boats[unit.index()].trailed_ticks >= self.trail_ticks,
        }
    }

    fn is_spent(&self, counter: u8) -> bool {
        let torpedoes = &self.bodies[MAX_BOATS..];
        let is_shooting = |(boat, torpedo): (&Boat, &Body)| boat.has_person && torpedo.is_there();
        counter == Counter::Shots as u8 && !self.boats.iter().zip(torpedoes).any(is_shooting)
    }
}
