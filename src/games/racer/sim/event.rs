//! An event, which is a race that a mission sets up and that its tracker decides.
//!
//! The enums here are in the order of the words in `missions.rs`.

mod facts;

use super::race::{COOLING_TICKS, HARMLESS_SPEED};
use super::{
    Build, CarId, Entrant, Garage, Goods, MOST_CARS, Mode, Model, Phase, Pickup, Round, Seat,
    Setup, Spot, Weapon, World, are_within,
};
use crate::math::carry_struct;
use crate::mission::{Difficulty, Outcome, Side, Tracker, Unit, UnitNumber, UnitSet};
use facts::RaceFacts;

/// The most pick-ups that a mission can place itself.
pub const MOST_CRATES: usize = 12;
/// The percentage of an event's prize that each place wins.
const PRIZE_SHARES: [u32; MOST_CARS] = [100, 70, 50, 35, 25, 20, 15, 10];
/// In units.
const TOUCHING: i32 = 22;
const CASH_IN_A_BAG: u32 = 100;

#[derive(Clone, Copy)]
pub enum EventSetting {
    Track,
    OwnTrack,
    Laps,
    KnockOut,
    PickUps,
    Nitros,
    Damage,
    Garage,
    Prize,
}

/// A unit's settings are its pace, and then a grade for each part.
const PACE: usize = 0;

/// Laps, crashes, nitros, hits, rescues, jumps and spins.
const COUNTERS: usize = 7;

#[derive(Clone, Copy, Default)]
pub(super) struct Event {
    /// Which of the mission's units are cars and which are crates. Each kind is in the world in the
    /// order of its units, except that the seats' cars come first.
    units_of_cars: [UnitNumber; MOST_CARS],
    crates: UnitSet,
    /// A bit for each car that waits on the grid until the mission brings it on.
    held: u8,
    counts: [u16; COUNTERS],
    /// What the first seat has won, once the event is decided.
    winnings: Option<u32>,
}

carry_struct!(Event {
    units_of_cars,
    crates,
    held,
    counts,
    winnings
});

impl Event {
    pub fn is_held(&self, car: usize) -> bool {
        self.held >> car & 1 != 0
    }
}

fn goods_of(unit: &Unit) -> Option<Goods> {
    let number = usize::from(unit.kind).checked_sub(Model::ALL.len())?;
    Goods::ALL.get(number).copied()
}

impl World {
    pub fn event_setting(&self, setting: EventSetting) -> u32 {
        self.tracker.mission.settings[setting as usize]
    }

    /// What the first seat has won in the event that has just been decided.
    pub fn winnings(&self) -> u32 {
        self.event.winnings.unwrap_or(0)
    }

    /// What a car's place in an event is worth.
    pub fn prize_money(&self, unit: CarId) -> u32 {
        self.event_setting(EventSetting::Prize) * PRIZE_SHARES[self.place_of(unit)] / 100
    }

    /// The mission's unit that a car is.
    pub fn unit_of(&self, car: CarId) -> UnitNumber {
        self.event.units_of_cars[car.index()]
    }

    /// The tracker has been started, and the mission's track loaded.
    #[inline(never)]
    pub fn start_event(&mut self, seed: u32, is_networked: bool) {
        let is_on = |setting| self.event_setting(setting) != 0;
        let mut setup = Setup {
            mode: Mode::Event,
            laps: self.event_setting(EventSetting::Laps) as u8,
            nitros: self.event_setting(EventSetting::Nitros) as u8,
            has_pickups: is_on(EventSetting::PickUps),
            has_damage: is_on(EventSetting::Damage),
            is_knock_out: is_on(EventSetting::KnockOut),
            seed,
            is_networked,
            ..Setup::default()
        };
        let (tracker, mission) = (&self.tracker, &self.tracker.mission);
        let taking_part = tracker.on_field() | tracker.waiting();
        let crates = mission.units_where(&|unit| goods_of(unit).is_some()) & taking_part;
        self.event = Event {
            crates,
            ..Event::default()
        };
        // The grid is in the reverse order of the cars, so the players start at the back, and the
        // file's last rival in front.
        let (cars, mut colours_taken) = (taking_part - crates, 0_u16);
        for number in (cars & mission.seats()).chain(cars - mission.seats()) {
            let mut entrant = entrant_for(tracker, number);
            // Each character has a colour, unless somebody else has taken it.
            let own = entrant
                .seat
                .map(|seat| seat.0)
                .or(entrant.character.map(|it| it + 1));
            let is_free = |colour: &u8| colours_taken >> colour & 1 == 0;
            let spare = (0..Seat::MOST as u8).rfind(is_free);
            entrant.colour = own.filter(is_free).or(spare).unwrap_or(0);
            colours_taken |= 1 << entrant.colour;

            let car = usize::from(setup.cars);
            (setup.entrants[car], self.event.units_of_cars[car]) = (entrant, number);
            self.event.held |= u8::from(tracker.waiting().contains(number)) << car;
            setup.cars += 1;
        }
        if setup.is_knock_out {
            setup.laps = setup.laps.min(setup.cars - 1).max(1);
        }
        self.round = Round::first_of(1);
        self.start(&setup);
    }

    /// For the career, just after the start. Unless the event supplies the car, the garage opens.
    pub fn bring_garage(&mut self, garage: Garage) {
        self.garage = Some(garage);
        if self.uses_own_car() && self.phase != Phase::Over {
            self.enter(Phase::Garage);
        }
    }

    fn uses_own_car(&self) -> bool {
        self.event_setting(EventSetting::Garage) != 0
    }

    pub fn leave_garage(&mut self) {
        if let Some(garage) = self.garage {
            let entrant = &mut self.setup.entrants[0];
            (entrant.build, entrant.damage) = (garage.build, garage.damage);
        }
        self.form_grid();
    }

    /// They come first among the pick-ups.
    pub(super) fn lay_crates(&mut self) {
        for number in self.event.crates {
            let unit = self.tracker.mission.unit(number);
            let spot = Spot::new(unit.place.x.into(), unit.place.y.into());
            let mut pickup = Pickup::new(spot.place(), goods_of(unit).unwrap_or_default());
            if self.tracker.waiting().contains(number) {
                pickup.appears_at = Pickup::NEVER;
            }
            self.pickups.push(pickup);
        }
    }

    pub(super) fn follow_event(&mut self) {
        let seated = self
            .cars
            .iter()
            .zip(&self.setup.entrants)
            .take(self.setup.cars.into());
        for (car, _) in seated.filter(|(_, entrant)| entrant.seat.is_some()) {
            let (events, counts) = (&car.events, &mut self.event.counts);
            counts[0] = counts[0].max(car.progress.lap.saturating_sub(1).into());
            // A bump from another car is not the driver's crash.
            let is_touching = |other: &&super::Car| are_within(other.place, car.place, TOUCHING);
            let crashed = events
                .impact
                .is_some_and(|(speed, _)| speed > HARMLESS_SPEED)
                && self.cars.iter().filter(is_touching).count() == 1;
            let happenings = [
                crashed,
                events.fired_nitro,
                events.scored,
                events.put_back,
                events.jumped,
                events.spun,
            ];
            for (count, has_happened) in counts[1..].iter_mut().zip(happenings) {
                *count = count.saturating_add(has_happened.into());
            }
        }
        let facts = RaceFacts {
            cars: &self.cars[..self.setup.cars.into()],
            entrants: &self.setup.entrants,
            order: &self.order,
            pickups: self.pickups.as_slice(),
            hit_by: &self.weapons.hit_by,
            event: &self.event,
            tick: self.phase_ticks,
            is_flag_in: self.ticks_to_finish() == Some(0),
        };
        let changes = self.tracker.step(&facts);
        if !(changes.arrivals | changes.departures).is_empty() {
            self.change_field(changes.arrivals, changes.departures);
        }
        if self.tracker.outcome().is_some() && self.event.winnings.is_none() {
            self.pay_out();
        }
    }

    #[inline(never)]
    fn change_field(&mut self, arrivals: UnitSet, departures: UnitSet) {
        for car in 0..usize::from(self.setup.cars) {
            let unit = self.event.units_of_cars[car];
            if arrivals.contains(unit) {
                self.event.held &= !(1 << car);
            } else if departures.contains(unit) && self.cars[car].progress.ended_at().is_none() {
                self.cars[car].progress.knocked_out = Some(self.phase_ticks);
            }
        }
        for (unit, pickup) in self.event.crates.zip(self.pickups.as_mut_slice()) {
            if arrivals.contains(unit) {
                pickup.appears_at = 0;
            } else if departures.contains(unit) {
                pickup.appears_at = Pickup::NEVER;
            }
        }
    }

    #[inline(never)]
    fn pay_out(&mut self) {
        let is_cash_taken = |it: &Pickup| it.goods == Goods::Cash && it.is_collected;
        let winnings = match self.tracker.outcome() {
            Some(Outcome::Won) => {
                self.prize_money(CarId::new(0)) + self.pickups.count(is_cash_taken) * CASH_IN_A_BAG
            }
            _ => 0,
        };
        self.event.winnings = Some(winnings);
        let uses_own_car = self.uses_own_car();
        if let Some(garage) = &mut self.garage {
            garage.cash = garage.cash.saturating_add(winnings);
            if uses_own_car {
                garage.damage = self.cars[0].damage;
            }
        }
        self.close_within(COOLING_TICKS);
    }
}

fn entrant_for(tracker: &Tracker, number: UnitNumber) -> Entrant {
    let (mission, unit) = (&tracker.mission, tracker.mission.unit(number));
    let seat = mission.seats().position(|it| it == number);
    let handicap = match mission.difficulty {
        _ if unit.side.is_friendly() => 0,
        Difficulty::Easy => -9,
        Difficulty::Normal => 0,
        Difficulty::Hard => 9,
    };
    let supply = mission.supplies_of(number).last();
    Entrant {
        seat: seat.map(|seat| Seat(seat as u8)),
        is_friendly: matches!(unit.side, Side::Player | Side::Ally),
        character: unit.character,
        pace: (unit.settings[PACE] as u8).saturating_add_signed(handicap),
        colour: 0,
        build: Build {
            model: Model::numbered(unit.kind.into()),
            grades: core::array::from_fn(|part| unit.settings[PACE + 1 + part] as u8),
        },
        damage: 0,
        weapon: supply.map_or(Weapon::Rocket, |it| Weapon::ALL[usize::from(it.item)]),
        charges: supply.map_or(0, |it| it.count.min(9)),
    }
}
