//! What a player chooses before a meeting, and the world's set-up that follows from it.

use crate::engine::{MatchKind, MatchPlan};
use crate::far::text;
use crate::games::racer::ai::Skill;
use crate::games::racer::sim::{MOST_SEATS, Mode, Setup};
use crate::games::racer::slots::SLOTS;
use crate::games::racer::view::MOST_PEOPLE;
use crate::settings::{
    Choices, LocalPlay, LocalStyle, Range, Setting, device_setting, people_setting,
};
use crate::ui::SetupPage;

const SKILL_ROW: usize = 1;
const EVENT_ROW: usize = 2;
const PEOPLE_ROW: usize = 3;

pub static LOCAL_PLAY: LocalPlay = LocalPlay {
    people_row: PEOPLE_ROW,
    style: LocalStyle::Together {
        first_device_row: PEOPLE_ROW + 1,
    },
    adapt: |_| {},
};

pub static TABLE: [Setting; 6] = [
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
        range: Range::Words(&["Rookies", "Pros", "Champions"]),
        usual: 1,
    },
    Setting {
        key: "event",
        label: text!("Event"),
        hint: text!(
            "All ten tracks, or a single race. An edited track stands in for its original."
        ),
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
        ]),
        usual: 0,
    },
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
    rows: 0..PEOPLE_ROW,
}];

pub fn slots(choices: &Choices) -> core::ops::Range<usize> {
    match choices[EVENT_ROW] as usize {
        0 => 0..SLOTS,
        track => track - 1..track,
    }
}

pub fn skill(choices: &Choices) -> Skill {
    Skill::ALL[choices[SKILL_ROW] as usize]
}

pub fn setup_for(plan: &MatchPlan) -> Setup {
    let (mode, seats) = match plan.kind {
        MatchKind::Full | MatchKind::Mission => (Mode::Races, plan.seats()),
        MatchKind::Quick => (Mode::Unbroken, plan.seats()),
        MatchKind::Trial => (Mode::Practice, 1),
    };
    Setup {
        mode,
        seats,
        unseated: 0,
        seed: plan.seed,
        timed_menus: plan.is_networked,
    }
}
