//! What a player chooses before a war, and the world's set-up that follows from it.

use crate::engine::{MatchKind, MatchPlan};
use crate::far::text;
use crate::games::tanks::ai::Rival;
use crate::games::tanks::sim::{
    Economy, Landscape, MAX_SEATS, MAX_TANKS, Mode, Player, Rules, Setup, Skill, Team,
};
use crate::math::list_variants;
use crate::settings::{Choices, LocalPlay, LocalStyle, Range, SWITCH, Setting, people_setting};
use crate::ui::SetupPage;

/// The rows of [`TABLE`], after the seats.
#[derive(Clone, Copy)]
enum Row {
    Skill = 1,
    Rounds,
    Mode,
    Clock,
    Teams,
    Sides,
    FriendlyFire,
    Landscape,
    Supplies,
    Rise,
    Gravity,
    Wind,
    ChangingWind,
    Reload,
    FallDamage,
    Cash,
    Interest,
    Pay,
    Arms,
    People,
    /// From here on, each seat but the first has a row for its rival and then one for its skill.
    FirstRival,
}

/// How the seats are dealt into teams.
#[derive(Clone, Copy)]
enum Sides {
    Alternate,
    /// Neighbouring seats are allies.
    Blocks,
    /// The people are one team, and the computer's tanks make up the others.
    CoOp,
}

list_variants!(Sides {
    Alternate,
    Blocks,
    CoOp
});

/// The skills in their own order, and then all three in turn.
const SKILLS: [&str; 4] = ["Recruits", "Veterans", "Aces", "Mixed"];
/// Whatever the row for all enemies says, and then the skills in their own order.
const OWN_SKILLS: [&str; 4] = ["Usual", "Recruit", "Veteran", "Ace"];
/// The game's own choice, and then the characters in their own order.
static RIVALS: [&str; 1 + Rival::COUNT] = {
    let mut words = ["Any"; _];
    words.split_at_mut(1).1.copy_from_slice(&Rival::NAMES);
    words
};
pub const RIVAL_NAMES: &[&str] = RIVALS.split_at(1).1;
/// A rotation, and then the landscapes in their own order.
const LANDSCAPES: [&str; 1 + Landscape::COUNT] = {
    let mut words = ["Rotation"; _];
    words.split_at_mut(1).1.copy_from_slice(&Landscape::KEYS);
    words
};
pub const MODES: [&str; Mode::ALL.len()] = ["Real-time", "Turns", "Volleys"];
const TEAMS: [&str; Team::ALL.len()] = ["None", "2", "3", "4"];
const SIDES: [&str; Sides::ALL.len()] = ["Alternate", "Blocks", "Co-op"];
const ARMS: [&str; *Setup::ARMS_LEVELS.end() as usize] = ["Basic", "Standard", "Heavy", "All"];

macro_rules! rival_row {
    ($tank:literal) => {
        Setting {
            key: concat!("rival", $tank),
            label: text!(concat!("Tank ", $tank)),
            hint: text!("Who drives this tank, unless a person does."),
            range: Range::Words(&RIVALS),
            usual: 0,
        }
    };
}

macro_rules! skill_row {
    ($tank:literal) => {
        Setting {
            key: concat!("skill", $tank),
            label: text!(concat!("Tank ", $tank, "'s skill")),
            hint: text!("Usual follows the Enemies row of the first page."),
            range: Range::Words(&OWN_SKILLS),
            usual: 0,
        }
    };
}

pub static TABLE: [Setting; Row::FirstRival as usize + 2 * (MAX_SEATS - 1)] = [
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
        key: "mode",
        label: text!("Mode"),
        hint: text!(
            "Real-time: fire whenever loaded. Turns: one at a time. Volleys: all aim, then all fire."
        ),
        range: Range::Words(&MODES),
        usual: 0,
    },
    Setting {
        key: "clock",
        label: text!("Turn clock"),
        hint: text!("A turn that runs out is lost. On a network, Off still allows only a minute."),
        range: Range::number(0, Setup::LONGEST_TURN_SECONDS as u32, 10, " s"),
        usual: 30,
    },
    Setting {
        key: "teams",
        label: text!("Teams"),
        hint: text!("A team shares a colour, and wins or loses together."),
        range: Range::Words(&TEAMS),
        usual: 0,
    },
    Setting {
        key: "sides",
        label: text!("Sides"),
        hint: text!(
            "Alternate: tanks 1 and 2 are enemies. Blocks: they are allies. Co-op: people against the computer."
        ),
        range: Range::Words(&SIDES),
        usual: 0,
    },
    Setting {
        key: "friendly_fire",
        label: text!("Friendly fire"),
        hint: text!("Whether a tank can hurt its allies. Doing so costs pay."),
        range: SWITCH,
        usual: 1,
    },
    Setting {
        key: "landscape",
        label: text!("Landscape"),
        hint: text!("The same kind of ground in every round, or each kind in turn."),
        range: Range::Words(&LANDSCAPES),
        usual: 0,
    },
    Setting {
        key: "supplies",
        label: text!("Supply drops"),
        hint: text!("The time from one crate to the next."),
        range: Range::number(0, 120, 10, " s"),
        usual: 30,
    },
    Setting {
        key: "rise",
        label: text!("Rising level"),
        hint: text!("Water and lava rise by 5 m this often."),
        range: Range::number(0, 60, 10, " s"),
        usual: 0,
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
    Setting {
        key: "arms",
        label: text!("Arms level"),
        hint: text!("How much of its stock the shop will sell."),
        range: Range::Words(&ARMS),
        usual: ARMS.len() as u32 - 1,
    },
    people_setting(
        MAX_SEATS as u32,
        text!("How many play at this PC. Two or more take turns at the controls."),
    ),
    rival_row!(2),
    skill_row!(2),
    rival_row!(3),
    skill_row!(3),
    rival_row!(4),
    skill_row!(4),
    rival_row!(5),
    skill_row!(5),
    rival_row!(6),
    skill_row!(6),
    rival_row!(7),
    skill_row!(7),
    rival_row!(8),
    skill_row!(8),
    rival_row!(9),
    skill_row!(9),
    rival_row!(10),
    skill_row!(10),
];

pub const ROUNDS_ROW: usize = Row::Rounds as usize;
pub const FIRST_RIVAL_ROW: usize = Row::FirstRival as usize;
pub const MODE_ROW: usize = Row::Mode as usize;

pub const LOCAL_PLAY: LocalPlay = LocalPlay {
    people_row: Row::People as usize,
    style: LocalStyle::InTurn,
    adapt: require_turns,
};

/// People who share the controls cannot play in real time.
fn require_turns(choices: &mut Choices) {
    if choices[MODE_ROW] == Mode::RealTime as u32 {
        choices[MODE_ROW] = Mode::Turns as u32;
    }
}

pub static PAGES: [SetupPage; 6] = [
    SetupPage {
        heading: text!("New war"),
        hint: text!("To the shop, and then to battle."),
        rows: 0..Row::Clock as usize,
    },
    SetupPage {
        heading: text!("Turns and teams"),
        hint: text!("The turn clock, teams and friendly fire."),
        rows: Row::Clock as usize..Row::Landscape as usize,
    },
    SetupPage {
        heading: text!("Battlefield"),
        hint: text!("The landscape, supply drops, and water or lava that rises."),
        rows: Row::Landscape as usize..Row::Gravity as usize,
    },
    SetupPage {
        heading: text!("Physics"),
        hint: text!("Gravity, wind, reloading and falls."),
        rows: Row::Gravity as usize..Row::Cash as usize,
    },
    SetupPage {
        heading: text!("Economics"),
        hint: text!("Starting cash, interest, pay and the arms level."),
        rows: Row::Cash as usize..Row::People as usize,
    },
    SetupPage {
        heading: text!("Rivals"),
        hint: text!("Who drives each of the computer's tanks, and how well."),
        rows: Row::FirstRival as usize..TABLE.len(),
    },
];

/// The row that chooses a seat's rival. The next one chooses its skill. The first seat has neither,
/// since it is nearly always a person's.
fn rival_row(seat: usize) -> Option<usize> {
    Some(Row::FirstRival as usize + 2 * seat.checked_sub(1)?)
}

/// Deals the seats into teams. No team is left empty, so there may be fewer than were asked for.
fn teams_for(plan: &MatchPlan) -> [Option<Team>; MAX_TANKS] {
    let mut teams = [None; MAX_TANKS];
    let seats = usize::from(plan.seats());
    let count = (plan.choices[Row::Teams as usize] as usize + 1).min(seats);
    if count < 2 {
        return teams;
    }
    let people = plan.people[..seats].iter().flatten().count();
    let mut computers = 0;
    for (seat, team) in teams[..seats].iter_mut().enumerate() {
        let number = match Sides::ALL[plan.choices[Row::Sides as usize] as usize] {
            Sides::Blocks => seat * count / seats,
            // With no computer to be against, the people play each other.
            Sides::CoOp if people < seats && plan.people[seat].is_some() => 0,
            Sides::CoOp if people < seats && people > 0 => {
                computers += 1;
                1 + (computers - 1) % (count - 1)
            }
            _ => seat % count,
        };
        *team = Some(Team::ALL[number]);
    }
    teams
}

pub fn setup_for(plan: &MatchPlan) -> Setup {
    let chosen = |row: Row| plan.choices[row as usize];
    // For a row whose first word leaves the choice open.
    let named = |row: usize| (plan.choices[row] as usize).checked_sub(1);
    let player = |seat: usize| {
        // In a mixture, the smallest match gets the gentlest opponent.
        let in_turn = Skill::ALL[(seat + 2) % Skill::ALL.len()];
        let own = rival_row(seat).and_then(|row| named(row + 1));
        let skill = Skill::ALL.get(own.unwrap_or(chosen(Row::Skill) as usize));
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
        rivals: Rival::cast(
            plan.seed,
            |seat| seat < plan.seats().into() && plan.people[seat].is_none(),
            |seat| Some(named(rival_row(seat)?)? as u8),
        ),
        teams: teams_for(plan),
        friendly_fire: chosen(Row::FriendlyFire) != 0,
        mode: Mode::ALL[chosen(Row::Mode) as usize],
        turn_seconds: chosen(Row::Clock) as u8,
        hot_seat: plan.local_people() > 1,
        arms_level: chosen(Row::Arms) as u8 + 1,
        landscape: named(Row::Landscape as usize).map(|place| Landscape::ALL[place]),
        rules: Rules {
            gravity_percent: chosen(Row::Gravity) as u8,
            strongest_wind: chosen(Row::Wind) as u8,
            changing_wind: chosen(Row::ChangingWind) != 0,
            reload_seconds: chosen(Row::Reload) as u8,
            fall_damage: chosen(Row::FallDamage) != 0,
            supply_seconds: chosen(Row::Supplies) as u8,
            rise_seconds: chosen(Row::Rise) as u8,
        },
        rounds: chosen(Row::Rounds) as u8,
        economy: Economy {
            starting_cash: chosen(Row::Cash),
            interest_percent: chosen(Row::Interest) as u8,
            pay_percent: chosen(Row::Pay) as u8,
        },
        timed_menus: plan.is_networked,
        quick: plan.kind != MatchKind::Full,
        is_mission: false,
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
