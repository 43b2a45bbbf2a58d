//! What a player chooses before a cup, and the world's set-up that follows from it.

use crate::engine::{MatchKind, MatchPlan};
use crate::far::text;
use crate::games::racer::ai::{RIVALS, Skill};
use crate::games::racer::cups::Begun;
use crate::games::racer::library::FIRST_TEN;
use crate::games::racer::sim::{
    Build, Entrant, MOST_LAPS, MOST_SEATS, Mode, Model, NITROS, Round, Seat, Setup,
};
use crate::games::racer::view::MOST_PEOPLE;
use crate::net::Outfit;
use crate::settings::{
    Choices, LocalPlay, LocalStyle, Name, Range, SEATS_ROW, SWITCH, Setting, device_setting,
    people_setting,
};
use crate::ui::{OwnPage, SetupPage};

const SKILL_ROW: usize = 1;
const LAPS_ROW: usize = 2;
const PICKUPS_ROW: usize = 3;
/// The rows from here on are chosen on the game's own pages, or the engine's.
const LINEUP_ROW: usize = 4;
pub const FIRST_CAR_ROW: usize = 5;
const PEOPLE_ROW: usize = FIRST_CAR_ROW + MOST_PEOPLE;

pub static LOCAL_PLAY: LocalPlay = LocalPlay {
    people_row: PEOPLE_ROW,
    style: LocalStyle::Together {
        first_device_row: PEOPLE_ROW + 1,
    },
    adapt: |_| {},
};

const fn car_setting(key: &'static str, label: crate::far::Text) -> Setting {
    Setting {
        key,
        label,
        hint: text!("The computer's drivers get the same model as the first person."),
        range: Range::Words(&Model::NAMES),
        usual: 0,
    }
}

pub static TABLE: [Setting; 10] = [
    Setting {
        key: "cars",
        label: text!("Cars"),
        hint: text!("Yours and the computer's together."),
        range: Range::number(1, MOST_SEATS as u32, 1, ""),
        usual: MOST_SEATS as u32,
    },
    Setting {
        key: "skill",
        label: text!("Rivals"),
        hint: text!("They all have the same car as you. A Champion just drives it harder."),
        range: Range::Words(&["Novices", "Rookies", "Pros", "Champions"]),
        usual: 0,
    },
    Setting {
        key: "laps",
        label: text!("Laps"),
        hint: text!("In each race."),
        range: Range::number(1, MOST_LAPS as u32, 1, ""),
        usual: 3,
    },
    Setting {
        key: "pickups",
        label: text!("Pick-ups"),
        hint: text!("Rockets, oil and nitros lie on the road."),
        range: SWITCH,
        usual: 1,
    },
    // No screen shows these words. The first release saved them, and took them as options.
    Setting {
        key: "event",
        label: text!("Tracks"),
        hint: text!("Which tracks are raced."),
        range: Range::Words(&[
            "Championship",
            "Track 1",
            "Track 2",
            "Track 3",
            "Track 4",
            "Track 5",
            "Track 6",
            "Track 7",
            "Track 8",
            "Track 9",
            "Track 10",
            "Grand tour",
            "My cup",
            "One track",
            "Saved cup",
        ]),
        usual: 0,
    },
    car_setting("car", text!("Your car")),
    car_setting("car_2", text!("Player 2")),
    people_setting(
        MOST_PEOPLE as u32,
        text!("Two can race at this PC, on a split screen."),
    ),
    device_setting("device_1", false),
    device_setting("device_2", false),
];

pub static PAGES: [SetupPage; 1] = [SetupPage {
    heading: text!("Race meeting"),
    hint: text!("To the grid."),
    rows: 0..LINEUP_ROW,
}];

/// Places in [`OWN_PAGES`].
pub const TRACKS_PAGE: usize = 0;
pub const CARS_PAGE: usize = 1;

pub const OWN_PAGES: [OwnPage; 3] = [
    OwnPage {
        label: text!("Tracks"),
        hint: text!("A championship, a cup of your own, or a single race."),
    },
    OwnPage {
        label: text!("Garage"),
        hint: text!("Choose your car. Outside the career they are all free."),
    },
    OwnPage {
        label: text!("Resume cup"),
        hint: text!("A cup is saved after each of its races."),
    },
];

/// Which tracks are raced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lineup {
    Championship,
    /// One of the first ten, counting from 0.
    Original(u8),
    GrandTour,
    OwnCup,
    OneTrack,
    SavedCup,
}

/// The words that follow those of the first ten.
const LATER_LINEUPS: [Lineup; 4] = [
    Lineup::GrandTour,
    Lineup::OwnCup,
    Lineup::OneTrack,
    Lineup::SavedCup,
];

pub fn lineup(choices: &Choices) -> Lineup {
    match choices[LINEUP_ROW] as usize {
        0 => Lineup::Championship,
        track @ ..=FIRST_TEN => Lineup::Original(track as u8 - 1),
        later => LATER_LINEUPS[later - FIRST_TEN - 1],
    }
}

pub fn choose_lineup(choices: &mut Choices, lineup: Lineup) {
    let later = LATER_LINEUPS.iter().position(|&it| it == lineup);
    choices[LINEUP_ROW] = later.map_or(0, |later| later + FIRST_TEN + 1) as u32;
}

pub fn model(choices: &Choices, person: usize) -> Model {
    Model::numbered(choices[FIRST_CAR_ROW + person])
}

pub fn people(choices: &Choices) -> usize {
    choices[PEOPLE_ROW] as usize
}

/// The models of both people at a PC.
pub fn outfit(choices: &Choices) -> Outfit {
    [model(choices, 0) as u8, model(choices, 1) as u8, 0, 0]
}

pub fn setup_for(plan: &MatchPlan, cup_seed: u32) -> Setup {
    let (mode, cars) = match plan.kind {
        MatchKind::Full | MatchKind::Mission => (Mode::Races, plan.seats()),
        MatchKind::Quick => (Mode::Unbroken, plan.seats()),
        MatchKind::Trial => (Mode::Practice, 1),
    };
    let model_of = |seat: usize| {
        let person = if plan.is_networked { 0 } else { seat };
        plan.people[seat].map(|it| Model::numbered(it.outfit[person].into()))
    };
    let usual_model = (0..MOST_SEATS).find_map(model_of).unwrap_or_default();
    let mut setup = Setup {
        mode,
        cars,
        laps: plan.choices[LAPS_ROW] as u8,
        nitros: NITROS,
        has_pickups: plan.choices[PICKUPS_ROW] != 0 && mode != Mode::Practice,
        seed: plan.seed,
        is_networked: plan.is_networked,
        ..Setup::default()
    };
    for seat in Seat::all(cars) {
        // Steps of three go through the whole cast before they come to anybody twice.
        let rival = (cup_seed % RIVALS as u32 + 3 * u32::from(seat.0)) % RIVALS as u32;
        setup.entrants[seat.index()] = Entrant {
            seat: Some(seat),
            character: (!plan.has_person(seat)).then_some(rival as u8),
            pace: Skill::ALL[plan.choices[SKILL_ROW] as usize].pace(),
            colour: seat.0,
            build: Build::plain(model_of(seat.index()).unwrap_or(usual_model)),
            ..Entrant::default()
        };
    }
    setup
}

/// The choices that a cup keeps from its first race to its last.
#[derive(Clone, Copy, Default)]
pub struct Terms([u8; PEOPLE_ROW + 1]);

impl Terms {
    pub fn of(choices: &Choices) -> Self {
        Self(core::array::from_fn(|row| choices[row] as u8))
    }

    pub fn for_saving(&self, round: Round) -> Begun {
        let word = |row: usize| match TABLE[row].range {
            Range::Words(words) => {
                Name::new(words[usize::from(self.0[row])].as_bytes()).unwrap_or_default()
            }
            Range::Number { .. } => Name::default(),
        };
        Begun {
            round,
            cars: self.0[SEATS_ROW],
            people: self.0[PEOPLE_ROW],
            laps: self.0[LAPS_ROW],
            has_pickups: self.0[PICKUPS_ROW] != 0,
            skill: word(SKILL_ROW),
            models: [word(FIRST_CAR_ROW), word(FIRST_CAR_ROW + 1)],
        }
    }
}

/// Makes the choices those of a saved cup.
pub fn choose_as_saved(choices: &mut Choices, begun: &Begun) {
    let numbers = [
        (SEATS_ROW, begun.cars.max(begun.people)),
        (PEOPLE_ROW, begun.people),
        (LAPS_ROW, begun.laps),
        (PICKUPS_ROW, begun.has_pickups.into()),
    ];
    for (row, number) in numbers {
        let range = &TABLE[row].range;
        choices[row] = u32::from(number).clamp(range.least(), range.most());
    }
    let [first, second] = begun.models;
    for (row, word) in [
        (SKILL_ROW, begun.skill),
        (FIRST_CAR_ROW, first),
        (FIRST_CAR_ROW + 1, second),
    ] {
        choices[row] = TABLE[row]
            .range
            .parse(word.as_bytes())
            .unwrap_or(TABLE[row].usual);
    }
    choose_lineup(choices, Lineup::SavedCup);
}
