//! A meeting: one race after another, and the points that they bring.

use super::{Car, CarId, Course, Input, MOST_CARS, NITROS, Progress, Shelf, Track, scene, seconds};
use crate::far::Arena;
use crate::math::{Angle, MENU_TICKS, Vec2, blank_units, carry_enum, carry_struct, rank};

pub const LAPS: u8 = 3;
/// The start lights come on this far apart, and the fourth is green.
pub const LIGHT_TICKS: u32 = 30;
pub const COUNTDOWN_TICKS: u32 = 4 * LIGHT_TICKS;
/// For first place, second, and so on.
const POINTS: [u8; MOST_CARS] = [10, 6, 3, 1, 0, 0, 0, 0];
/// How long the flag stays out after the winner, and after the last person.
const TICKS_TO_FINISH: u32 = seconds(45) as u32;
const COOLING_TICKS: u32 = seconds(4) as u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Every track on the shelf, with the standings after each.
    #[default]
    Races,
    /// The same, with nothing to read in between.
    Unbroken,
    /// Laps without end, on the last track of the shelf.
    Practice,
}

carry_enum!(Mode {
    Races,
    Unbroken,
    Practice
});

#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub mode: Mode,
    pub seats: u8,
    /// Cars that no seat drives, up to [`MOST_CARS`] in all. They race for points like any other.
    pub unseated: u8,
    pub seed: u32,
    /// Whether the standings close by themselves.
    pub timed_menus: bool,
}

carry_struct!(Setup {
    mode,
    seats,
    unseated,
    seed,
    timed_menus
});

impl Setup {
    /// How many cars there are, with a seat or without.
    pub fn cars(&self) -> u8 {
        self.seats + self.unseated
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Loading,
    Countdown,
    Racing,
    Standings,
    /// Who has won the meeting.
    Verdict,
    Over,
}

carry_enum!(Phase {
    Loading,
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
    pub shelf: Shelf,
    pub track: Track,
    pub course: Course,
    setup: Setup,
    phase: Phase,
    phase_ticks: u32,
    /// Its track's place on the shelf.
    race: u8,
    fingerprint: u32,
    cars: [Car; MOST_CARS],
    /// The leader of the race comes first.
    order: [CarId; MOST_CARS],
    /// The order in which the last race ended, which settles ties on this one's grid.
    last_result: [CarId; MOST_CARS],
    points: [u8; MOST_CARS],
    /// The tick at which the race will be stopped.
    closes_at: u32,
}

carry_struct!(World {
    setup,
    phase,
    phase_ticks,
    race,
    fingerprint,
    cars,
    order,
    last_result,
    points,
    closes_at,
} skip {
    // The tracks travel as set-up data, and the fingerprint stands for the one being raced.
    shelf,
    track,
    // It follows from the track.
    course,
});

impl World {
    pub const PARAGRAPHS: u16 = Shelf::PARAGRAPHS + Track::PARAGRAPHS + Course::PARAGRAPHS;

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            shelf: Shelf::new(arena),
            track: Track::new(arena),
            course: Course::new(arena),
            setup: Setup::default(),
            phase: Phase::Over,
            phase_ticks: 0,
            race: 0,
            fingerprint: 0,
            cars: blank_units(Car::default),
            order: Default::default(),
            last_result: Default::default(),
            points: [0; _],
            closes_at: 0,
        }
    }

    /// The tracks are on the shelf, and there is at least one.
    pub fn start(&mut self, setup: Setup) {
        self.setup = setup;
        self.setup.unseated = setup.unseated.min(MOST_CARS as u8 - setup.seats);
        self.race = match setup.mode {
            Mode::Practice => self.shelf.count() as u8 - 1,
            _ => 0,
        };
        self.cars.fill(Car::default());
        self.order = core::array::from_fn(|index| CarId::new(index as u8));
        self.last_result = self.order;
        self.points = [0; _];
        (self.fingerprint, self.closes_at) = (0, 0);
        self.enter(Phase::Loading);
    }

    /// Puts the race that is under way back on the same grid. Earlier races keep their points.
    pub fn restart_race(&mut self) {
        self.order = self.last_result;
        self.enter(Phase::Loading);
    }

    /// Replaces a meeting that has just been started by the benchmark's fixed scene.
    pub fn arrange_scene(&mut self) {
        scene::lay_track(&mut self.track);
        assert!(self.course.survey(&self.track).is_ok());
        self.cars.fill(Car::new(Vec2::ZERO, Angle::ZERO));
        self.closes_at = u32::MAX;
        self.enter(Phase::Racing);
        self.pose_scene(0);
    }

    /// Puts the cars where they are in this frame of the scene.
    #[inline(never)]
    pub fn pose_scene(&mut self, frame: u32) {
        self.phase_ticks = frame;
        for (number, car) in (0..self.setup.cars().into()).zip(&mut self.cars) {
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

    /// Counting from 0.
    pub fn race(&self) -> u8 {
        self.race
    }

    /// The [`Track::fingerprint`] of this race's track.
    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    pub fn ids(&self) -> impl Iterator<Item = CarId> + use<> {
        CarId::all(self.setup.cars())
    }

    /// In the order of their [`ids`](Self::ids).
    pub fn cars(&self) -> &[Car] {
        &self.cars[..self.setup.cars().into()]
    }

    pub fn car(&self, unit: CarId) -> &Car {
        &self.cars[unit.index()]
    }

    /// In this race, counting from 0.
    pub fn place_of(&self, unit: CarId) -> usize {
        let place = self.order.iter().position(|&other| other == unit);
        place.unwrap_or(0)
    }

    pub fn points(&self, unit: CarId) -> u8 {
        self.points[unit.index()]
    }

    /// What a car's place in this race is worth.
    pub fn prize(&self, unit: CarId) -> u8 {
        POINTS[self.place_of(unit)]
    }

    /// The cars by their points, and then by this race. Those past the last car come last.
    pub fn ranking(&self) -> [CarId; MOST_CARS] {
        let mut ranking = self.order;
        let count = self.cars().len();
        rank(&mut ranking[..count], &|unit| i32::from(self.points(unit)));
        ranking
    }

    /// How the meeting has gone for a car so far.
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

    /// Different for each screen of a meeting, and never zero.
    pub fn menu_number(&self) -> u8 {
        self.race + 1 + u8::from(self.phase == Phase::Verdict)
    }

    /// `people` says which cars have a person in them, who is waited for.
    pub fn step(&mut self, inputs: &[Input; MOST_CARS], people: [bool; MOST_CARS]) {
        self.phase_ticks += 1;
        if self.phase == Phase::Racing {
            self.run_race(inputs);
            return self.watch_flag(people);
        }
        for (car, &input) in self.cars.iter_mut().zip(inputs) {
            car.hear(input);
        }
        let is_reading =
            |(car, is_person): (&Car, bool)| is_person && car.input.menu_read != self.menu_number();
        let is_read = !self.cars().iter().zip(people).any(is_reading)
            || self.setup.timed_menus && self.phase_ticks >= MENU_TICKS.into();
        match self.phase {
            Phase::Loading => self.form_grid(),
            Phase::Countdown if self.phase_ticks >= COUNTDOWN_TICKS => self.enter(Phase::Racing),
            Phase::Standings if is_read => self.leave_track(),
            Phase::Verdict if is_read => self.enter(Phase::Over),
            _ => {}
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    /// The leader of the meeting starts last.
    #[inline(never)]
    fn form_grid(&mut self) {
        self.shelf.unpack(self.race.into(), &mut self.track);
        self.fingerprint = self.track.fingerprint();
        if self.course.survey(&self.track).is_err() {
            // Only another program could have sent such a track.
            return self.leave_track();
        }
        let count = self.cars().len();
        self.last_result = self.order;
        self.order = self.ranking();
        self.order[..count].reverse();
        for place in 0..count {
            let car = &mut self.cars[self.order[place].index()];
            let input = car.input;
            *car = Car::new(self.course.grid(place), self.track.direction.bearing());
            car.progress = Progress::at(car.place, &self.course);
            car.input = input;
        }
        self.closes_at = u32::MAX;
        self.enter(Phase::Countdown);
    }

    fn leave_track(&mut self) {
        if usize::from(self.race) + 1 < self.shelf.count() {
            self.race += 1;
            self.enter(Phase::Loading);
        } else if self.setup.mode == Mode::Races {
            self.enter(Phase::Verdict);
        } else {
            self.enter(Phase::Over);
        }
    }

    fn run_race(&mut self, inputs: &[Input; MOST_CARS]) {
        let cars = &mut self.cars[..self.setup.cars().into()];
        for (car, &input) in cars.iter_mut().zip(inputs) {
            car.drive(input, &self.track);
        }
        let mut rest = &mut *cars;
        while let [car, others @ ..] = rest {
            for other in &mut *others {
                if car.progress.phantom == 0 && other.progress.phantom == 0 {
                    car.meet(other);
                }
            }
            rest = others;
        }
        for car in &mut *cars {
            car.meet_walls(&self.track);
            let best_lap = car.progress.best_lap;
            car.keep_count(&self.course);
            if car.progress.finish.is_some() {
                // The computer drives the lap of honour, which sets no time.
                car.progress.best_lap = best_lap;
            } else if car.events.lapped && car.progress.lap % LAPS == 1 && car.progress.lap > 1 {
                match self.setup.mode {
                    Mode::Practice => car.nitros = NITROS,
                    _ => car.progress.finish = Some(self.phase_ticks),
                }
            }
        }
        rank(&mut self.order[..cars.len()], &|unit| {
            let progress = &cars[unit.index()].progress;
            match progress.finish {
                Some(tick) => i32::MAX - tick as i32,
                None => (i32::from(progress.lap) << 16) - progress.to_go,
            }
        });
    }

    fn watch_flag(&mut self, people: [bool; MOST_CARS]) {
        if self.car(self.order[0]).progress.finish.is_none() {
            return;
        }
        let has_people = people.contains(&true);
        let is_awaited = |(car, is_person): (&Car, bool)| {
            car.progress.finish.is_none() && (is_person || !has_people)
        };
        let wait = if self.cars().iter().zip(people).any(is_awaited) {
            TICKS_TO_FINISH
        } else {
            COOLING_TICKS
        };
        self.closes_at = self.closes_at.min(self.phase_ticks + wait);
        if self.phase_ticks >= self.closes_at {
            for unit in self.ids() {
                self.points[unit.index()] = self.points(unit).saturating_add(self.prize(unit));
            }
            match self.setup.mode {
                Mode::Races => self.enter(Phase::Standings),
                _ => self.leave_track(),
            }
        }
    }
}
