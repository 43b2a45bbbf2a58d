//! What a player chooses before a war, and the world's set-up that follows from it.

use crate::engine::{MatchKind, MatchPlan};
use crate::far::text;
use crate::games::tanks::sim::{Economy, MAX_SEATS, Player, Rules, Setup, Skill};
use crate::settings::{Range, SWITCH, Setting};
use crate::ui::SetupPage;

/// The rows of [`TABLE`], after the seats.
#[derive(Clone, Copy)]
enum Row {
    Skill = 1,
    Rounds,
    Gravity,
    Wind,
    ChangingWind,
    Reload,
    FallDamage,
    Cash,
    Interest,
    Pay,
}

/// The skills in their own order, and then all three in turn.
const SKILLS: [&str; 4] = ["Recruits", "Veterans", "Aces", "Mixed"];

pub static TABLE: [Setting; 11] = [
    Setting {
        key: "tanks",
        label: text!("Tanks"),
        hint: text!("Yours and the computer's together."),
        range: Range::number(2, MAX_SEATS as u32, 1, ""),
        usual: 4,
    },
    Setting {
        key: "skill",
        label: text!("Enemies"),
        hint: text!("A Recruit needs many shots to find the range. An Ace needs two or three."),
        range: Range::Words(&SKILLS),
        usual: 3,
    },
    Setting {
        key: "rounds",
        label: text!("Rounds"),
        hint: text!("Whoever wins the most rounds wins the war."),
        range: Range::number(1, *Setup::ROUNDS.end() as u32, 1, ""),
        usual: 5,
    },
    Setting {
        key: "gravity",
        label: text!("Gravity"),
        hint: text!("Less of it makes shells fly farther and longer."),
        range: Range::number(50, 200, 10, "%"),
        usual: 100,
    },
    Setting {
        key: "wind",
        label: text!("Wind"),
        hint: text!("The strongest that it may blow."),
        range: Range::number(0, 50, 5, " m/s"),
        usual: 20,
    },
    Setting {
        key: "changing_wind",
        label: text!("Changing wind"),
        hint: text!("The wind shifts during a round, and spoils a range that you have found."),
        range: SWITCH,
        usual: 0,
    },
    Setting {
        key: "reload",
        label: text!("Reload time"),
        hint: text!("From one shot to the next."),
        range: Range::number(1, 30, 1, " s"),
        usual: 10,
    },
    Setting {
        key: "fall_damage",
        label: text!("Fall damage"),
        hint: text!("Whether a tank is hurt when the ground goes from under it."),
        range: SWITCH,
        usual: 1,
    },
    Setting {
        key: "cash",
        label: text!("Starting cash"),
        hint: text!("What everyone takes to the first shop."),
        range: Range::number(0, *Economy::STARTING_CASH.end(), 5000, ""),
        usual: 25_000,
    },
    Setting {
        key: "interest",
        label: text!("Interest"),
        hint: text!("Paid after each round on the cash that you kept."),
        range: Range::number(0, *Economy::INTEREST_PERCENT.end() as u32, 1, "%"),
        usual: 5,
    },
    Setting {
        key: "pay",
        label: text!("Pay"),
        hint: text!("Scales what damage, kills and wins earn."),
        range: Range::number(0, *Economy::PAY_PERCENT.end() as u32, 25, "%"),
        usual: 100,
    },
];

pub static PAGES: [SetupPage; 3] = [
    SetupPage {
        heading: text!("New war"),
        hint: text!("To the shop, and then to battle."),
        rows: 0..Row::Gravity as usize,
    },
    SetupPage {
        heading: text!("Physics"),
        hint: text!("Gravity, wind, reloading and falls."),
        rows: Row::Gravity as usize..Row::Cash as usize,
    },
    SetupPage {
        heading: text!("Economics"),
        hint: text!("Starting cash, interest and pay."),
        rows: Row::Cash as usize..TABLE.len(),
    },
];

pub fn setup_for(plan: &MatchPlan) -> Setup {
    let chosen = |row: Row| plan.choices[row as usize];
    let player = |seat: usize| {
        // In a mixture, the smallest match gets the gentlest opponent.
        let in_turn = Skill::ALL[(seat + 2) % Skill::ALL.len()];
        let skill = Skill::ALL.get(chosen(Row::Skill) as usize);
        match plan.people[seat] {
            Some(_) => Player::Person,
            None => Player::Computer(*skill.unwrap_or(&in_turn)),
        }
    };
    Setup {
        seed: plan.seed,
        seats: plan.seats(),
        unseated: 0,
        players: core::array::from_fn(player),
        rules: Rules {
            gravity_percent: chosen(Row::Gravity) as u8,
            strongest_wind: chosen(Row::Wind) as u8,
            changing_wind: chosen(Row::ChangingWind) != 0,
            reload_seconds: chosen(Row::Reload) as u8,
            fall_damage: chosen(Row::FallDamage) != 0,
        },
        rounds: chosen(Row::Rounds) as u8,
        economy: Economy {
            starting_cash: chosen(Row::Cash),
            interest_percent: chosen(Row::Interest) as u8,
            pay_percent: chosen(Row::Pay) as u8,
        },
        timed_menus: plan.is_networked,
        quick: plan.kind != MatchKind::Full,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::usual_choices;

    #[test]
    fn the_usual_choices_are_the_worlds_usual_rules() {
        let setup = setup_for(&MatchPlan {
            kind: MatchKind::Full,
            seed: 0,
            choices: usual_choices(&TABLE),
            people: [None; _],
            is_networked: false,
            local_seat: 0,
            autopilot: false,
        });
        let usual = Setup::default();
        assert_eq!(
            (setup.rules, setup.economy, setup.rounds),
            (usual.rules, usual.economy, usual.rounds)
        );
    }
}
