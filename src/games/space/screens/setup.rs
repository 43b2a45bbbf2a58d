//! What a player chooses before a match, and the world's set-up that follows from it.

use crate::engine::MatchPlan;
use crate::far::text;
use crate::games::space::ai::Skill;
use crate::games::space::sim::{Hull, Loadout, MOST_SEATS, Outfit, Sector, Setup, seconds};
use crate::settings::{Choices, Range, SWITCH, Setting};
use crate::ui::SetupPage;

/// The rows of [`TABLE`], after the seats. From `Hull` on they are each player's own.
#[derive(Clone, Copy)]
pub enum Row {
    Skill = 1,
    Sector,
    Score,
    Minutes,
    Hull,
    Colour,
    Loadout,
    Outlines,
    Pitch,
}

/// The names in a table, by their places.
macro_rules! names {
    ($table:expr; $($place:literal)*) => {
        Range::Words(&[$($table[$place].name),*])
    };
}

pub static TABLE: [Setting; 10] = [
    Setting {
        key: "ships",
        label: text!("Ships"),
        hint: text!("Yours and the computer's together."),
        range: Range::number(2, MOST_SEATS as u32, 1, ""),
        usual: 5,
    },
    Setting {
        key: "skill",
        label: text!("Enemies"),
        hint: text!("A Cadet flies straight and shoots wide. An Ace does neither."),
        range: Range::Words(&["Cadets", "Veterans", "Aces", "Mixed"]),
        usual: 3,
    },
    Setting {
        key: "sector",
        label: text!("Sector"),
        hint: text!("Each has a planet, and two moons to hide behind."),
        range: names!(Sector::ALL; 0 1 2),
        usual: 0,
    },
    Setting {
        key: "score",
        label: text!("Score to win"),
        hint: text!("A kill scores a point, and a crash costs one."),
        range: Range::number(1, 50, 1, ""),
        usual: 10,
    },
    Setting {
        key: "minutes",
        label: text!("Time limit"),
        hint: text!("Then the best score wins."),
        range: Range::number(1, 30, 1, " min"),
        usual: 6,
    },
    Setting {
        key: "hull",
        label: text!("Hull"),
        hint: text!("The quicker it is, the less it can take."),
        range: names!(Hull::ALL; 0 1 2),
        usual: 1,
    },
    Setting {
        key: "colour",
        label: text!("Colour"),
        hint: text!("If another person has it, you get your seat's."),
        range: Range::Words(&[
            "By seat", "Blue", "Red", "Yellow", "Green", "Orange", "Purple", "Cyan", "Pink",
        ]),
        usual: 0,
    },
    Setting {
        key: "loadout",
        label: text!("Load-out"),
        hint: text!("Ion charges grow back. Flares and mines do not."),
        range: names!(Loadout::ALL; 0 1 2 3),
        usual: 0,
    },
    Setting {
        key: "outlines",
        label: text!("Outlines"),
        hint: text!("Draws the edges of nearby ships."),
        range: SWITCH,
        usual: 0,
    },
    Setting {
        key: "invert_pitch",
        label: text!("Invert"),
        hint: text!("Up dives, as with an aircraft's stick."),
        range: SWITCH,
        usual: 0,
    },
];

pub static PAGES: [SetupPage; 1] = [SetupPage {
    heading: text!("New battle"),
    hint: text!("In the ship that you chose under Your ship."),
    rows: 0..Row::Hull as usize,
}];

#[inline(never)]
pub fn outfit(choices: &Choices) -> Outfit {
    let chosen = |row: Row| choices[row as usize] as u8;
    let colour = chosen(Row::Colour).checked_sub(1);
    Outfit::new(chosen(Row::Hull), chosen(Row::Loadout), colour)
}

pub fn setup_for(plan: &MatchPlan) -> Setup {
    let chosen = |row: Row| plan.choices[row as usize] as i32;
    let outfit = |seat: usize| plan.people[seat].map(|person| Outfit(person.outfit[0]));
    Setup {
        seed: plan.seed,
        seats: plan.seats(),
        unseated: 0,
        people: core::array::from_fn(outfit),
        sector: chosen(Row::Sector) as u8,
        winning_score: chosen(Row::Score),
        battle_ticks: seconds(60 * chosen(Row::Minutes)),
        has_timed_standings: plan.is_networked,
    }
}

pub fn skills(plan: &MatchPlan) -> [Skill; MOST_SEATS] {
    use Skill::{Ace, Cadet, Veteran};
    match Skill::ALL.get(plan.choices[Row::Skill as usize] as usize) {
        Some(&skill) => [skill; _],
        // The smallest match gets the gentlest opponent, and the usual one has no Ace.
        None => [Veteran, Cadet, Veteran, Cadet, Veteran, Ace, Cadet, Ace],
    }
}
