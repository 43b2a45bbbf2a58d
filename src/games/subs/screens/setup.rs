//! What a player chooses before a hunt, and the world's set-up that follows from it.

use crate::engine::MatchPlan;
use crate::far::text;
use crate::games::subs::ai::Skill;
use crate::games::subs::sim::{MAX_SEATS, Setup, seconds};
use crate::settings::{Range, Setting};
use crate::ui::SetupPage;

/// The rows of [`TABLE`], after the seats.
#[derive(Clone, Copy)]
enum Row {
    Skill = 1,
    Score,
    Minutes,
    Monsters,
}

/// By seat. The smallest hunt gets the gentlest opponent, and only a big one the best.
const MIXTURE: [Skill; MAX_SEATS] = [
    Skill::Skipper,
    Skill::Cadet,
    Skill::Skipper,
    Skill::Cadet,
    Skill::SeaWolf,
    Skill::Skipper,
];
/// The skills in their own order, and then the mixture.
const SKILLS: [&str; 4] = ["Cadets", "Skippers", "Sea wolves", "Mixed"];
const MONSTERS: [&str; 3] = ["None", "Few", "Many"];
const MONSTER_SECONDS: [u16; MONSTERS.len()] = [0, 60, 15];

pub static TABLE: [Setting; 5] = [
    Setting {
        key: "boats",
        label: text!("Boats"),
        hint: text!("Yours and the computer's together."),
        range: Range::number(2, MAX_SEATS as u32, 1, ""),
        usual: 4,
    },
    Setting {
        key: "skill",
        label: text!("Captains"),
        hint: text!("A Cadet is slow to fire and to dodge. A Sea wolf shoots your torpedoes down."),
        range: Range::Words(&SKILLS),
        usual: 3,
    },
    Setting {
        key: "score",
        label: text!("Winning score"),
        hint: text!("A sinking is worth 100."),
        range: Range::number(100, 2000, 100, ""),
        usual: 500,
    },
    Setting {
        key: "minutes",
        label: text!("Time limit"),
        hint: text!("Then the highest score wins."),
        range: Range::number(1, 20, 1, " min"),
        usual: 6,
    },
    Setting {
        key: "monsters",
        label: text!("Monsters"),
        hint: text!("They go for whatever is in front of them."),
        range: Range::Words(&MONSTERS),
        usual: 1,
    },
];

pub static PAGES: [SetupPage; 1] = [SetupPage {
    heading: text!("New hunt"),
    hint: text!("Dive, dive, dive!"),
    rows: 0..TABLE.len(),
}];

pub fn setup_for(plan: &MatchPlan) -> Setup {
    let chosen = |row: Row| plan.choices[row as usize] as u16;
    Setup {
        seed: plan.seed,
        seats: plan.seats(),
        unseated: 0,
        winning_score: chosen(Row::Score),
        time_limit_ticks: seconds(chosen(Row::Minutes) * 60),
        monster_seconds: MONSTER_SECONDS[usize::from(chosen(Row::Monsters))],
        timed_standings: plan.is_networked,
    }
}

/// A person's seat has one too, for when they leave it.
pub fn skills_for(plan: &MatchPlan) -> [Skill; MAX_SEATS] {
    let chosen = Skill::ALL.get(plan.choices[Row::Skill as usize] as usize);
    chosen.map_or(MIXTURE, |&skill| [skill; _])
}
