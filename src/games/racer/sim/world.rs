//! One race, from the grid to the standings.

use super::event::Event;
use super::pickups::{self, Pickups};
use super::{
    Car, CarId, Course, Entrant, Garage, Input, MOST_CARS, Mode, Pickup, Progress, Round, Seat,
    Setup, Track, Weapons, scene, seconds,
};
use crate::far::Arena;
use crate::math::{Angle, MENU_TICKS, Vec2, blank_units, carry_enum, carry_struct, rank};
use crate::mission::Tracker;

/// The start lights come on this far apart, and the fourth is green.
pub const LIGHT_TICKS: u32 = 30;
pub const COUNTDOWN_TICKS: u32 = 4 * LIGHT_TICKS;
/// On a network the clock runs while a slow PC is still reading the track's pictures.
const GATHERING_TICKS: u32 = seconds(2) as u32;
/// For first place, second, and so on.
const POINTS: [u8; MOST_CARS] = [10, 6, 3, 1, 0, 0, 0, 0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// Before an event of the career, which is never on a network.
    Garage,
    /// On the grid, until every station has had time to load.
    Gathering,
    Countdown,
    Racing,
    Standings,
    /// Who has won the cup.
    Verdict,
    #[default]
    Over,
}

carry_enum!(Phase {
    Garage,
    Gathering,
    Countdown,
    Racing,
    Standings,
    Verdict,
    Over
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Shared,
    Lost,
}

pub struct World {
    /// These two are loaded before the race is started.
    pub track: Track,
    pub round: Round,
    pub course: Course,
    pub tracker: Tracker,
    /// The first seat's, in an event of the career.
    pub garage: Option<Garage>,
    pub(super) setup: Setup,
    pub(super) phase: Phase,
    pub(super) phase_ticks: u32,
    fingerprint: u32,
    pub(super) cars: [Car; MOST_CARS],
    /// The leader of the race comes first.
    pub(super) order: [CarId; MOST_CARS],
    /// The tick at which the race will be stopped, once that is known.
    pub(super) closes_at: Option<u32>,
    pub(super) is_scored: bool,
    pub(super) pickups: Pickups,
    pub weapons: Weapons,
    pub(super) event: Event,
}

carry_struct!(World {
    round,
    tracker,
    garage,
    setup,
    phase,
    phase_ticks,
    fingerprint,
    cars,
    order,
    closes_at,
    is_scored,
    pickups,
    weapons,
    event,
} skip {
    // It travels as set-up data, and the fingerprint stands for it.
    track,
    // It follows from the track.
    course,
});

impl World {
    pub const PARAGRAPHS: u16 = Track::PARAGRAPHS + Course::PARAGRAPHS;

    #[inline(always)]
    pub fn new(arena: &mut Arena) -> Self {
        Self {
            track: Track::new(arena),
            round: Round::first_of(1),
            course: Course::new(arena),
            tracker: Tracker::default(),
            garage: None,
            setup: Setup::default(),
            phase: Phase::Over,
            phase_ticks: 0,
            fingerprint: 0,
            cars: blank_units(Car::default),
            order: Default::default(),
            closes_at: None,
            is_scored: false,
            pickups: Pickups::default(),
            weapons: Weapons::default(),
            event: Event::default(),
        }
    }

    #[inline(never)]
    pub fn start(&mut self, setup: &Setup) {
        (self.setup, self.garage) = (*setup, None);
        self.fingerprint = self.track.fingerprint();
        if setup.mode != Mode::Event {
            self.event = Event::default();
        }
        let can_be_raced = self.course.survey(&self.track).is_ok();
        self.form_grid();
        if !can_be_raced {
            // Only another program could have sent such a track.
            self.enter(Phase::Over);
        }
    }

    /// Also puts a race that is under way back on the same grid. The leader of a cup starts last.
    #[inline(never)]
    pub fn form_grid(&mut self) {
        let count = usize::from(self.setup.cars);
        (self.closes_at, self.is_scored) = (None, false);
        self.order = self.round.last_result;
        rank(&mut self.order, &|unit| unit.index() < count);
        self.order = self.ranking();
        self.order[..count].reverse();
        self.cars.fill(Car::default());
        for (place, unit) in self.order[..count].iter().enumerate() {
            let (car, entrant) = (
                &mut self.cars[unit.index()],
                &self.setup.entrants[unit.index()],
            );
            *car = Car::new(self.course.grid(place), self.track.direction.bearing());
            car.progress = Progress::at(car.place, &self.course);
            (car.handling, car.damage) = (entrant.build.handling(), entrant.damage);
            (car.weapon, car.charges) = (entrant.weapon, entrant.charges);
            car.nitros = self.setup.nitros;
        }
        self.weapons.clear();
        self.pickups.clear();
        if self.setup.mode == Mode::Event {
            self.lay_crates();
        }
        if self.setup.has_pickups {
            pickups::lay_rows(
                &mut self.pickups,
                &self.track,
                &self.course,
                self.setup.has_damage,
            );
        }
        self.enter(match self.setup.is_networked {
            true => Phase::Gathering,
            false => Phase::Countdown,
        });
    }

    /// Replaces a race that has just been started by the benchmark's fixed scene.
    pub fn arrange_scene(&mut self) {
        scene::lay_track(&mut self.track);
        assert!(self.course.survey(&self.track).is_ok());
        self.cars.fill(Car::new(Vec2::ZERO, Angle::ZERO));
        self.pickups.clear();
        self.enter(Phase::Racing);
        self.pose_scene(0);
    }

    /// Puts the cars where they are in this frame of the scene.
    #[inline(never)]
    pub fn pose_scene(&mut self, frame: u32) {
        self.phase_ticks = frame;
        for (number, car) in (0..self.setup.cars.into()).zip(&mut self.cars) {
            scene::pose_car(car, number, frame);
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn phase_ticks(&self) -> u32 {
        self.phase_ticks
    }

    /// The ticks since the green light, which hazards and pick-ups go by.
    pub fn race_ticks(&self) -> u32 {
        if self.phase == Phase::Racing {
            self.phase_ticks
        } else {
            0
        }
    }

    /// The [`Track::fingerprint`] of this race's track.
    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    pub fn ids(&self) -> impl Iterator<Item = CarId> + use<> {
        CarId::all(self.setup.cars)
    }

    /// In the order of their [`ids`](Self::ids).
    pub fn cars(&self) -> &[Car] {
        &self.cars[..self.setup.cars.into()]
    }

    pub fn car(&self, unit: CarId) -> &Car {
        &self.cars[unit.index()]
    }

    pub fn entrant(&self, unit: CarId) -> &Entrant {
        &self.setup.entrants[unit.index()]
    }

    /// The car that a seat drives. An event leaves out the seats that nobody has taken.
    #[inline(never)]
    pub fn car_of(&self, seat: Seat) -> CarId {
        let is_theirs = |&unit: &CarId| self.entrant(unit).seat == Some(seat);
        self.ids().find(is_theirs).unwrap_or_default()
    }

    pub fn pickups(&self) -> &[Pickup] {
        self.pickups.as_slice()
    }

    /// The cars by their places in this race.
    pub fn order(&self) -> &[CarId] {
        &self.order[..self.setup.cars.into()]
    }

    /// In this race, counting from 0.
    #[inline(never)]
    pub fn place_of(&self, unit: CarId) -> usize {
        let place = self.order.iter().position(|&other| other == unit);
        place.unwrap_or(0)
    }

    /// In the cup, with this race's once it has ended.
    #[inline(never)]
    pub fn points(&self, unit: CarId) -> u16 {
        let won = if self.is_scored { self.prize(unit) } else { 0 };
        self.round.points[unit.index()].saturating_add(won.into())
    }

    /// What a car's place in this race is worth.
    pub fn prize(&self, unit: CarId) -> u8 {
        match unit.number() < self.setup.cars {
            true => POINTS[self.place_of(unit)],
            false => 0,
        }
    }

    /// The cars by their points, and then by this race. Those past the last car come last.
    #[inline(never)]
    pub fn ranking(&self) -> [CarId; MOST_CARS] {
        let mut ranking = self.order;
        let count = self.cars().len();
        rank(&mut ranking[..count], &|unit| i32::from(self.points(unit)));
        ranking
    }

    /// How the cup has gone for a car so far.
    pub fn verdict(&self, unit: CarId) -> Verdict {
        let [first, second, ..] = self.ranking().map(|unit| self.points(unit));
        if self.points(unit) < first {
            Verdict::Lost
        } else if second == first {
            Verdict::Shared
        } else {
            Verdict::Won
        }
    }

    /// How the cup stands for its next race, once this one has ended and if there is one.
    #[inline(never)]
    pub fn next_round(&self) -> Option<Round> {
        (self.is_scored && !self.round.is_last()).then(|| Round {
            race: self.round.race + 1,
            points: core::array::from_fn(|number| self.points(CarId::new(number as u8))),
            last_result: self.order,
            ..self.round
        })
    }

    pub fn go_to_next_round(&mut self) {
        self.round = self.next_round().unwrap_or(self.round);
        self.is_scored = false;
    }

    /// Different for each screen after a race, and never zero.
    pub fn menu_number(&self) -> u8 {
        1 + u8::from(self.phase == Phase::Verdict)
    }

    /// `people` says which cars have a person in them, who is waited for.
    pub fn step(&mut self, inputs: &[Input; MOST_CARS], people: [bool; MOST_CARS]) {
        self.phase_ticks += 1;
        if self.phase == Phase::Racing {
            self.run_race(inputs, people);
        } else {
            self.wait(inputs, people);
        }
    }

    #[inline(never)]
    fn wait(&mut self, inputs: &[Input; MOST_CARS], people: [bool; MOST_CARS]) {
        for (car, &input) in self.cars.iter_mut().zip(inputs) {
            car.hear(input);
        }
        let is_reading =
            |(car, is_person): (&Car, bool)| is_person && car.input.menu_read != self.menu_number();
        let is_read = !self.cars().iter().zip(people).any(is_reading)
            || self.setup.is_networked && self.phase_ticks >= MENU_TICKS.into();
        let has_verdict = self.setup.mode == Mode::Races && self.round.is_last();
        match self.phase {
            Phase::Gathering if self.phase_ticks >= GATHERING_TICKS => self.enter(Phase::Countdown),
            Phase::Countdown if self.phase_ticks >= COUNTDOWN_TICKS => self.enter(Phase::Racing),
            Phase::Standings if is_read && has_verdict => self.enter(Phase::Verdict),
            Phase::Standings | Phase::Verdict if is_read => self.enter(Phase::Over),
            _ => {}
        }
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }
}
