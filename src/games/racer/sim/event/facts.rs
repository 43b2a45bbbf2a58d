//! Answers the questions that a mission's tracker asks about a race.

use super::Event;
use crate::games::racer::sim::{Car, CarId, Entrant, MOST_CARS, Pickup, Spot};
use crate::mission::{Facts, Point, Status, UnitNumber};

/// A car whose race has ended stays on the tracker's field for two of its checks, so that what it
/// has done is seen.
const LINGERING_TICKS: u32 = 8;

#[derive(Clone, Copy)]
enum Verb {
    Finish,
    Podium,
    Win,
    Lead,
    Beat,
    Hit,
}

const VERBS: [Verb; 6] = [
    Verb::Finish,
    Verb::Podium,
    Verb::Win,
    Verb::Lead,
    Verb::Beat,
    Verb::Hit,
];

/// The parts of the world that the tracker asks about.
pub(super) struct RaceFacts<'a> {
    pub cars: &'a [Car],
    pub entrants: &'a [Entrant; MOST_CARS],
    pub order: &'a [CarId; MOST_CARS],
    pub pickups: &'a [Pickup],
    pub hit_by: &'a [u8; MOST_CARS],
    pub event: &'a Event,
    pub tick: u32,
    /// The time that the winner left for the others has run out.
    pub is_flag_in: bool,
}

impl RaceFacts<'_> {
    fn car_number(&self, unit: UnitNumber) -> Option<usize> {
        self.event.units_of_cars[..self.cars.len()]
            .iter()
            .position(|&it| it == unit)
    }

    fn has_left(&self, car: usize) -> bool {
        let ended_at = self.cars[car].progress.ended_at();
        self.is_flag_in || ended_at.is_some_and(|tick| self.tick > tick + LINGERING_TICKS)
    }

    fn seated_cars(&self) -> impl Iterator<Item = usize> {
        (0..self.cars.len()).filter(|&car| self.entrants[car].seat.is_some())
    }

    #[inline(never)]
    fn place_of(&self, car: usize) -> usize {
        self.order
            .iter()
            .position(|it| it.index() == car)
            .unwrap_or(0)
    }

    #[inline(never)]
    fn status_of_crate(&self, unit: UnitNumber) -> Status {
        let (mut crates, mut seated) = (self.event.crates, self.seated_cars());
        match crates
            .position(|it| it == unit)
            .and_then(|number| self.pickups.get(number))
        {
            Some(pickup) if pickup.is_collected => Status::Collected,
            Some(pickup) if !seated.all(|car| self.has_left(car)) => {
                Status::At(point_of(pickup.place))
            }
            _ => Status::Lost,
        }
    }
}

fn point_of(place: crate::math::Vec2) -> Point {
    let Spot { x, y } = Spot::nearest(place);
    Point {
        x: x as u16,
        y: y as u16,
        z: 0,
    }
}

impl Facts for RaceFacts<'_> {
    /// A car whose race has ended is not lost. It counts as collected, which takes it off the
    /// tracker's field, so that whatever it has not done by then fails.
    fn status(&self, unit: UnitNumber) -> Status {
        match self.car_number(unit) {
            Some(car) if self.has_left(car) => Status::Collected,
            Some(car) => Status::At(point_of(self.cars[car].place)),
            None => self.status_of_crate(unit),
        }
    }

    fn counter(&self, counter: u8) -> u32 {
        self.event.counts[usize::from(counter)].into()
    }

    fn is_done(&self, verb: u8, unit: UnitNumber) -> bool {
        let Some(car) = self.car_number(unit) else {
            return false;
        };
        let (progress, place) = (&self.cars[car].progress, self.place_of(car));
        match VERBS[usize::from(verb)] {
            Verb::Finish => progress.finish.is_some(),
            Verb::Podium => progress.finish.is_some() && place < 3,
            Verb::Win => progress.finish.is_some() && place == 0,
            Verb::Lead => place == 0 && progress.lap > 0,
            Verb::Beat => self.seated_cars().any(|own| {
                let is_settled = self.cars[own]
                    .progress
                    .finish
                    .or(progress.knocked_out)
                    .is_some();
                is_settled && self.place_of(own) < place
            }),
            Verb::Hit => self
                .seated_cars()
                .any(|own| self.hit_by[car] >> own & 1 != 0),
        }
    }

    fn is_spent(&self, _: u8) -> bool {
        false
    }
}
