//! What a player chooses before a campaign, and the world's set-up that follows from it.

use crate::engine::{MatchKind, MatchPlan};
use crate::far::text;
use crate::games::naval::ai::Skill;
use crate::games::naval::sim::{Class, MOST_BATTLES, MOST_SEATS, Scenario, Setup};
use crate::math::Random;
use crate::settings::{Range, Setting};
use crate::ui::SetupPage;

/// The rows of [`TABLE`], after the seats.
#[derive(Clone, Copy)]
enum Row {
    Skill = 1,
    Scenario,
    Battles,
}

/// These two lists are in their types' order, and end with all of them in turn.
const SKILLS: [&str; 4] = ["Cadets", "Commanders", "Admirals", "Mixed"];
const SCENARIOS: [&str; 4] = [
    "Last afloat",
    "Two against two",
    "Hold the strait",
    "Each in turn",
];

pub static TABLE: [Setting; 4] = [
    Setting {
        key: "ships",
        label: text!("Ships"),
        hint: text!("Yours and the computer's together. Two against two always has four."),
        range: Range::number(2, MOST_SEATS as u32, 1, ""),
        usual: 4,
    },
    Setting {
        key: "skill",
        label: text!("Captains"),
        hint: text!("A Cadet shoots where you were. An Admiral shoots where you will be."),
        range: Range::Words(&SKILLS),
        usual: 3,
    },
    Setting {
        key: "scenario",
        label: text!("Scenario"),
        hint: text!("Each has its own waters and its own aim."),
        range: Range::Words(&SCENARIOS),
        usual: 3,
    },
    Setting {
        key: "battles",
        label: text!("Battles"),
        hint: text!("Whoever wins the most battles wins the campaign."),
        range: Range::number(1, MOST_BATTLES as u32, 1, ""),
        usual: 3,
    },
];

pub static PAGES: [SetupPage; 1] = [SetupPage {
    heading: text!("New campaign"),
    hint: text!("To the briefing, where you choose your ship."),
    rows: 0..TABLE.len(),
}];

pub fn setup_for(plan: &MatchPlan) -> Setup {
    let chosen = |row: Row| plan.choices[row as usize] as usize;
    // With no briefing to choose at, people get cruisers and the computer takes the rest in turn.
    let first = Random::new(plan.seed).below(3) as usize;
    let class = |seat: usize| match plan.people[seat] {
        Some(_) => Class::Cruiser,
        None => Class::ALL[(first + seat) % Class::ALL.len()],
    };
    Setup {
        seed: plan.seed,
        seats: plan.seats(),
        unseated: 0,
        scenario: Scenario::ALL.get(chosen(Row::Scenario)).copied(),
        battles: chosen(Row::Battles) as u8,
        classes: core::array::from_fn(class),
        is_quick: plan.kind != MatchKind::Full,
        has_timed_menus: plan.is_networked,
    }
}

pub fn skills_for(plan: &MatchPlan) -> [Skill; MOST_SEATS] {
    let chosen = Skill::ALL.get(plan.choices[Row::Skill as usize] as usize);
    chosen.map_or(Skill::MIXED, |&skill| [skill; _])
}
