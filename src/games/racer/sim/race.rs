//! One tick of a race, and its end.

use super::contact::CAR_SPAN;
use super::{Car, Input, MOST_CARS, Mode, Phase, Spot, World, are_within, seconds};
use crate::math::Fixed;

/// How long the flag stays out after the winner, and after the last person.
const TICKS_TO_FINISH: u32 = seconds(45) as u32;
pub(super) const COOLING_TICKS: u32 = seconds(4) as u32;
/// In practice the nitros come back after this many laps.
const LAPS_FOR_NITROS: u8 = 3;
/// A gentler knock does no damage.
pub(super) const HARMLESS_SPEED: Fixed = Fixed::ratio(3, 2);

impl World {
    /// The ticks that the cars which are still racing have left, once the winner has finished.
    pub fn ticks_to_finish(&self) -> Option<u32> {
        let winner = self.car(self.order[0]).progress.finish?;
        Some((winner + TICKS_TO_FINISH).saturating_sub(self.phase_ticks))
    }

    /// Whether a car is passing beneath a bridge, or is on the road that leads there.
    pub fn is_on_underpass(&self, car: &Car) -> bool {
        let crossing = self.course.crossing_at(Spot::nearest(car.place));
        crossing.is_some_and(|it| it.is_underpass(car.progress.checkpoint.to_go))
    }

    pub(super) fn run_race(&mut self, inputs: &[Input; MOST_CARS], people: [bool; MOST_CARS]) {
        let count = usize::from(self.setup.cars);
        for (number, &input) in inputs[..count].iter().enumerate() {
            let car = &mut self.cars[number];
            let fires = input.weapon_serial != car.input.weapon_serial && car.charges > 0;
            if car.progress.knocked_out.is_some() || self.event.is_held(number) {
                car.park(input, &self.track);
                continue;
            }
            car.drive(input, &self.track);
            if fires {
                self.weapons.fire(&mut self.cars[..count], number);
            }
        }
        self.weapons
            .step(&mut self.cars[..count], &self.track, self.setup.has_damage);
        self.let_cars_meet();
        for number in 0..count {
            self.finish_move(number);
        }
        self.put_in_order();
        if self.setup.is_knock_out {
            self.knock_out_last();
        }
        match self.setup.mode {
            Mode::Event => self.follow_event(),
            _ => self.watch_flag(people),
        }
        if self.closes_at.is_some_and(|tick| self.phase_ticks >= tick) {
            self.is_scored = true;
            self.enter(match self.setup.mode {
                Mode::Unbroken => Phase::Over,
                _ => Phase::Standings,
            });
        }
    }

    fn let_cars_meet(&mut self) {
        for second in 1..usize::from(self.setup.cars) {
            for first in 0..second {
                if are_within(self.cars[first].place, self.cars[second].place, CAR_SPAN) {
                    self.let_pair_meet(first, second);
                }
            }
        }
    }

    #[inline(never)]
    fn let_pair_meet(&mut self, first: usize, second: usize) {
        let (one, other) = (&self.cars[first], &self.cars[second]);
        let are_level = self.is_on_underpass(one) == self.is_on_underpass(other)
            // At the rim of a crossing, one of two cars that follow each other is outside it.
            || (one.progress.checkpoint.to_go - other.progress.checkpoint.to_go).abs() < 30;
        if one.is_tangible() && other.is_tangible() && are_level {
            let (before, after) = self.cars.split_at_mut(second);
            before[first].meet(&mut after[0]);
        }
    }

    fn finish_move(&mut self, number: usize) {
        let (car, setup, tick) = (&mut self.cars[number], &self.setup, self.phase_ticks);
        for hazard in self.course.hazards() {
            car.meet_hazard(hazard, self.track.place.hazard(), tick);
        }
        for crossing in self.course.crossings() {
            if crossing.upper.is_some() && are_within(car.place, crossing.centre.place(), 128) {
                car.meet_bridge(crossing);
            }
        }
        car.meet_walls(&self.track);
        if let Some((speed, _)) = car.events.impact
            && setup.has_damage
            && speed > HARMLESS_SPEED
        {
            car.harm((speed * 2).round());
        }
        // No car crosses a pick-up in under two ticks, so the cars can take turns.
        if (tick as usize + number).is_multiple_of(2) && car.progress.ended_at().is_none() {
            car.pick_up(
                self.pickups.as_mut_slice(),
                tick,
                setup.entrants[number].is_friendly,
            );
        }

        let best_lap = car.progress.best_lap;
        car.keep_count(&self.track, &self.course);
        let progress = &mut car.progress;
        if progress.ended_at().is_some() {
            // The computer drives the lap of honour, which sets no time.
            progress.best_lap = best_lap;
        } else if car.events.lapped && setup.mode == Mode::Practice {
            if progress.lap % LAPS_FOR_NITROS == 1 {
                car.nitros = setup.nitros;
            }
        } else if car.events.lapped && progress.lap > setup.laps {
            progress.finish = Some(tick);
        }
    }

    /// Places change seldom, so one pass of a bubble sort on each tick keeps up with them.
    fn put_in_order(&mut self) {
        let merit_at = |world: &Self, place: usize| world.car(world.order[place]).progress.merit();
        let mut behind = merit_at(self, usize::from(self.setup.cars) - 1);
        for place in (1..usize::from(self.setup.cars)).rev() {
            let ahead = merit_at(self, place - 1);
            if behind > ahead {
                self.order.swap(place, place - 1);
            } else {
                behind = ahead;
            }
        }
    }

    /// The last car is out as soon as all the others have ended the lap.
    #[inline(never)]
    fn knock_out_last(&mut self) {
        let out = self
            .cars()
            .iter()
            .filter(|car| car.progress.knocked_out.is_some())
            .count();
        let Some(&[ref ahead @ .., last]) = self.order().get(..self.cars().len() - out) else {
            return;
        };
        let has_ended_lap =
            |&unit: &super::CarId| usize::from(self.car(unit).progress.lap) > out + 1;
        if !ahead.is_empty() && ahead.iter().all(has_ended_lap) {
            let progress = &mut self.cars[last.index()].progress;
            if progress.finish.is_none() {
                progress.knocked_out = Some(self.phase_ticks);
            }
        }
    }

    fn watch_flag(&mut self, people: [bool; MOST_CARS]) {
        let Some(ticks_left) = self.ticks_to_finish() else {
            return;
        };
        let has_people = people.contains(&true);
        let is_awaited = |(car, is_person): (&Car, bool)| {
            car.progress.ended_at().is_none() && (is_person || !has_people)
        };
        let wait = match self.cars().iter().zip(people).any(is_awaited) {
            true => ticks_left,
            false => ticks_left.min(COOLING_TICKS),
        };
        self.close_within(wait);
    }

    pub(super) fn close_within(&mut self, ticks: u32) {
        let tick = self.phase_ticks + ticks;
        self.closes_at = Some(self.closes_at.unwrap_or(tick).min(tick));
    }
}

impl Car {
    /// For a car that is out of the race, or not yet in it. It rolls to a stop, and is in nobody's way.
    #[inline(never)]
    fn park(&mut self, input: Input, track: &super::Track) {
        let at_rest = Input {
            steer: 0,
            pedal: 0,
            horn: false,
            ..input
        };
        self.hear(at_rest);
        self.drive(at_rest, track);
        self.progress.phantom = 2;
    }
}
