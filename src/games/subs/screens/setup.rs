//! What a player chooses before a hunt, and the world's set-up that follows from it.

use crate::engine::{MatchKind, MatchPlan};
use crate::far::{Text, text};
use crate::games::subs::ai::{Character, Skill};
use crate::games::subs::sim::{Class, Crew, Loadout, MAX_SEATS, Sea, Seat, Setup, Team, seconds};
use crate::math::Random;
use crate::net::Outfit;
use crate::settings::{Choices, Range, Setting};
use crate::ui::SetupPage;

/// The rows of [`TABLE`], after the seats.
#[derive(Clone, Copy)]
enum Row {
    Waters = 1,
    Boat,
    Loadout,
    Sea,
    Teams,
    Skill,
    Score,
    Minutes,
    Monsters,
    Ships,
}

/// From here on there is a pair of rows for each seat but the first: its captain, and their boat.
pub const FIRST_CAPTAIN_ROW: usize = Row::Ships as usize + 1;

/// By seat. The smallest hunt gets the gentlest opponent, and only a big one the best.
const MIXTURE: [Skill; MAX_SEATS] = [
    Skill::Skipper,
    Skill::Cadet,
    Skill::Skipper,
    Skill::Cadet,
    Skill::SeaWolf,
    Skill::Skipper,
];
/// The skills in their own order, and then the mixture. The best scores keep a place in this list.
const SKILLS: [&str; 4] = ["Cadets", "Skippers", "Sea wolves", "Mixed"];
const MONSTERS: [&str; 3] = ["None", "Few", "Many"];
/// In the arena. The ocean has half as many.
const MONSTER_SECONDS: [u16; MONSTERS.len()] = [0, 60, 15];
const SEAS: [&str; 5] = ["Any", "Reef", "Ice", "Trench", "Graveyard"];
const BOATS: [&str; 4] = ["Their own", "Marlin", "Lamprey", "Walrus"];
const CAPTAINS: [&str; Character::ALL.len() + 1] = {
    let mut names = ["Anyone"; _];
    let mut place = 1;
    while place < names.len() {
        names[place] = Character::NAMES[place - 1];
        place += 1;
    }
    names
};

const fn row(key: &'static str, label: Text, hint: Text, range: Range, usual: u32) -> Setting {
    Setting {
        key,
        label,
        hint,
        range,
        usual,
    }
}

const fn captain(key: &'static str, label: Text) -> Setting {
    row(
        key,
        label,
        text!("Who commands this boat, unless a person does."),
        Range::Words(&CAPTAINS),
        0,
    )
}

const fn their_boat(key: &'static str) -> Setting {
    row(
        key,
        text!("   in a"),
        text!("Each captain has a favourite class."),
        Range::Words(&BOATS),
        0,
    )
}

pub static TABLE: [Setting; FIRST_CAPTAIN_ROW + 2 * (MAX_SEATS - 1)] = [
    row(
        "boats",
        text!("Boats"),
        text!("Yours and the computer's together."),
        Range::number(2, MAX_SEATS as u32, 1, ""),
        4,
    ),
    row(
        "waters",
        text!("Waters"),
        text!("The ocean has room to hide in. The arena is a quick brawl."),
        Range::Words(&["Ocean", "Arena"]),
        0,
    ),
    row(
        "boat",
        text!("Your boat"),
        text!("Marlin: fast. Lamprey: quiet, with good ears. Walrus: strong, and dives deep."),
        Range::Words(BOATS.split_at(1).1),
        0,
    ),
    row(
        "loadout",
        text!("Load-out"),
        text!("Beside homing torpedoes. Traps are mines and stern shots."),
        Range::Words(&["Mixed", "Runners", "Wires", "Traps"]),
        0,
    ),
    row(
        "sea",
        text!("Sea"),
        text!("Sound carries far under ice, and least on the reef. The trench can crush you."),
        Range::Words(&SEAS),
        0,
    ),
    row(
        "teams",
        text!("Teams"),
        text!("Two teams take the boats in turn. Together puts all the people on one."),
        Range::Words(&["None", "Two", "Together"]),
        0,
    ),
    row(
        "skill",
        text!("Captains"),
        text!("A Cadet is slow to fire and to dodge. A Sea wolf shoots your torpedoes down."),
        Range::Words(&SKILLS),
        3,
    ),
    row(
        "score",
        text!("Winning score"),
        text!("A sinking is worth 100. A team adds its scores up."),
        Range::number(100, 2000, 100, ""),
        500,
    ),
    row(
        "minutes",
        text!("Time limit"),
        text!("Then the highest score wins."),
        Range::number(1, 20, 1, " min"),
        6,
    ),
    row(
        "monsters",
        text!("Monsters"),
        text!("They go for whatever is in front of them."),
        Range::Words(&MONSTERS),
        1,
    ),
    row(
        "ships",
        text!("Ships"),
        text!("Worth 50 each, but a destroyer fights back. None sail in the arena, or on ice."),
        Range::Words(&["None", "Freighters", "Escorted"]),
        2,
    ),
    captain("captain2", text!("Boat 2")),
    their_boat("class2"),
    captain("captain3", text!("Boat 3")),
    their_boat("class3"),
    captain("captain4", text!("Boat 4")),
    their_boat("class4"),
    captain("captain5", text!("Boat 5")),
    their_boat("class5"),
    captain("captain6", text!("Boat 6")),
    their_boat("class6"),
];

pub static PAGES: [SetupPage; 3] = [
    SetupPage {
        heading: text!("New hunt"),
        hint: text!("Dive, dive, dive!"),
        rows: 0..Row::Sea as usize,
    },
    SetupPage {
        heading: text!("Rules"),
        hint: text!(
            "The sea, teams, the captains' skill, the score and the time, monsters and ships."
        ),
        rows: Row::Sea as usize..FIRST_CAPTAIN_ROW,
    },
    SetupPage {
        heading: text!("Captains"),
        hint: text!("Meet them, and choose whom to hunt."),
        rows: FIRST_CAPTAIN_ROW..TABLE.len(),
    },
];

/// Each person brings their own boat and load-out.
pub fn outfit(choices: &Choices) -> Outfit {
    [
        choices[Row::Boat as usize] as u8,
        choices[Row::Loadout as usize] as u8,
        0,
        0,
    ]
}

pub fn setup_for(plan: &MatchPlan) -> Setup {
    let chosen = |row: Row| plan.choices[row as usize] as u16;
    let is_arena = chosen(Row::Waters) == 1 || plan.kind == MatchKind::Quick;
    let sea = match chosen(Row::Sea) {
        0 => Sea::ALL[plan.seed.wrapping_sub(1) as usize % Sea::ALL.len()],
        number => Sea::ALL[usize::from(number) - 1],
    };
    let crews = crews_for(plan);
    Setup {
        seed: plan.seed,
        seats: plan.seats(),
        unseated: if is_arena || sea == Sea::Ice {
            0
        } else {
            [0, 2, 3][usize::from(chosen(Row::Ships))]
        },
        crews,
        sea,
        is_arena,
        is_mission: false,
        has_teams: chosen(Row::Teams) != 0,
        winning_score: chosen(Row::Score),
        time_limit_ticks: seconds(chosen(Row::Minutes) * 60),
        monster_seconds: MONSTER_SECONDS[usize::from(chosen(Row::Monsters))] << u8::from(!is_arena),
        has_timed_menus: plan.is_networked,
    }
}

/// Captains that were not chosen are drawn by lot, and no two of those are the same.
#[inline(never)]
fn crews_for(plan: &MatchPlan) -> [Crew; MAX_SEATS] {
    let choice = |seat: Seat, row: usize| match seat.index().checked_sub(1) {
        Some(pair) => plan.choices[FIRST_CAPTAIN_ROW + 2 * pair + row] as u8,
        None => 0,
    };
    let seats = || Seat::all(plan.seats());
    let mut taken = seats().fold(0_u16, |taken, seat| taken | (1 << choice(seat, 0)) >> 1);
    let (mut crews, mut random) = ([Crew::default(); MAX_SEATS], Random::new(plan.seed));
    // With nobody for the people to be together against, they take sides in turn.
    let are_together =
        plan.choices[Row::Teams as usize] == 2 && seats().any(|seat| !plan.has_person(seat));
    for (seat, crew) in seats().zip(&mut crews) {
        let captain = choice(seat, 0).checked_sub(1).unwrap_or_else(|| {
            loop {
                let drawn = random.below(Character::ALL.len() as u32) as u8;
                if taken >> drawn & 1 == 0 {
                    taken |= 1 << drawn;
                    break drawn;
                }
            }
        });
        let (mut class, mut loadout) = Character::at(Some(captain)).choice();
        if let Some(person) = plan.people[seat.index()] {
            class = Class::SUBMARINES[usize::from(person.outfit[0]) % Class::SUBMARINES.len()];
            loadout = Loadout::ALL[usize::from(person.outfit[1]) % Loadout::ALL.len()];
        } else if let Some(chosen) = choice(seat, 1).checked_sub(1) {
            class = Class::SUBMARINES[usize::from(chosen)];
        }
        let team = match plan.choices[Row::Teams as usize] {
            0 => seat.0,
            _ if are_together => (!plan.has_person(seat)).into(),
            _ => seat.0 % 2,
        };
        *crew = Crew {
            class,
            loadout,
            team: Team(1 + team),
            captain: Some(captain),
        };
    }
    crews
}

/// A place in the list of skills.
pub fn chosen_skill(plan: &MatchPlan) -> u8 {
    plan.choices[Row::Skill as usize] as u8
}

/// A person's seat has one too, for when they leave it.
pub fn skills_for(plan: &MatchPlan) -> [Skill; MAX_SEATS] {
    let chosen = Skill::ALL.get(usize::from(chosen_skill(plan)));
    chosen.map_or(MIXTURE, |&skill| [skill; _])
}
