//! What is settled before a match begins.

use core::ops::RangeInclusive;

use super::{Landscape, Team, seconds};
use crate::math::{MENU_TICKS, Seat, UnitId, carry_enum, carry_struct};

pub const MAX_SEATS: usize = 10;
pub const MAX_TANKS: usize = 16;
const _: () = assert!(MAX_SEATS <= Seat::MOST && MAX_SEATS <= MAX_TANKS);

pub type TankId = UnitId<MAX_TANKS>;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Recruit,
    #[default]
    Veteran,
    Ace,
}

carry_enum!(Skill {
    Recruit,
    Veteran,
    Ace
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Person,
    Computer(Skill),
}

carry_enum!(Player { Person, Computer(skill) });

/// When tanks may act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Each fires whenever its gun is loaded.
    #[default]
    RealTime,
    /// One at a time.
    Turns,
    /// All aim, and then all fire.
    Volleys,
}

carry_enum!(Mode {
    RealTime,
    Turns,
    Volleys
});

/// The physics of a match. A value out of range counts as the nearest one in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// From 50 to 200.
    pub gravity_percent: u8,
    /// The most that the wind may blow, up to 50 metres a second.
    pub strongest_wind: u8,
    pub changing_wind: bool,
    /// From 1 to 30.
    pub reload_seconds: u8,
    pub fall_damage: bool,
    /// From one supply drop to the next. Zero is none.
    pub supply_seconds: u8,
    /// From one rise of the water or lava to the next. Zero is none.
    pub rise_seconds: u8,
}

carry_struct!(Rules {
    gravity_percent,
    strongest_wind,
    changing_wind,
    reload_seconds,
    fall_damage,
    supply_seconds,
    rise_seconds,
});

impl Default for Rules {
    fn default() -> Self {
        Self {
            gravity_percent: 100,
            strongest_wind: 20,
            changing_wind: false,
            reload_seconds: 10,
            fall_damage: true,
            supply_seconds: 30,
            rise_seconds: 0,
        }
    }
}

impl Rules {
    pub fn reload_ticks(&self) -> u16 {
        seconds(self.reload_seconds.into())
    }
}

/// The money of a war. A value out of range counts as the nearest one in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Economy {
    pub starting_cash: u32,
    /// Paid after each round, on the cash that was not spent before it.
    pub interest_percent: u8,
    /// Scales all pay.
    pub pay_percent: u8,
}

carry_struct!(Economy {
    starting_cash,
    interest_percent,
    pay_percent
});

impl Economy {
    pub const STARTING_CASH: RangeInclusive<u32> = 0..=200_000;
    pub const INTEREST_PERCENT: RangeInclusive<u8> = 0..=30;
    pub const PAY_PERCENT: RangeInclusive<u8> = 0..=250;
}

impl Default for Economy {
    fn default() -> Self {
        Self {
            starting_cash: 25_000,
            interest_percent: 5,
            pay_percent: 100,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u32,
    /// From 2 to [`MAX_SEATS`]. A mission has a seat for a guest, even if nobody takes it.
    pub seats: u8,
    pub players: [Player; MAX_SEATS],
    /// The character in each of the computer's tanks, by its place in their table. With `None`, the
    /// computer drives that tank with no particular habits.
    pub rivals: [Option<u8>; MAX_TANKS],
    /// Tanks that no seat drives, up to [`MAX_TANKS`] in all. They have no shop and no place in the
    /// standings, and are issued a few of everything for each round.
    pub unseated: u8,
    /// A tank with no team is everybody's enemy.
    pub teams: [Option<Team>; MAX_TANKS],
    /// Whether a tank can hurt its allies. It can always hurt itself.
    pub friendly_fire: bool,
    pub mode: Mode,
    /// The longest that a turn may last, up to [`Setup::LONGEST_TURN_SECONDS`]. Zero is no limit.
    pub turn_seconds: u8,
    /// The people share one keyboard, so they cannot aim at the same time.
    pub hot_seat: bool,
    /// Within [`Setup::ARMS_LEVELS`]. The shop sells only the items of this level and below.
    pub arms_level: u8,
    /// The landscape of every round, or `None` for a rotation.
    pub landscape: Option<Landscape>,
    pub rules: Rules,
    /// Within [`Setup::ROUNDS`].
    pub rounds: u8,
    pub economy: Economy,
    /// Menus close after [`MENU_TICKS`], and so does a turn, so that nobody holds the others up.
    pub timed_menus: bool,
    /// One round and no menus, with a few of everything issued.
    pub quick: bool,
    /// [`World::start_mission`](super::World::start_mission) has made this set-up.
    pub is_mission: bool,
}

carry_struct!(Setup {
    seed,
    seats,
    players,
    rivals,
    unseated,
    teams,
    friendly_fire,
    mode,
    turn_seconds,
    hot_seat,
    arms_level,
    landscape,
    rules,
    rounds,
    economy,
    timed_menus,
    quick,
    is_mission
});

impl Default for Setup {
    fn default() -> Self {
        Self {
            seed: 0,
            seats: 2,
            players: [Player::Person; MAX_SEATS],
            rivals: [None; MAX_TANKS],
            unseated: 0,
            teams: [None; MAX_TANKS],
            friendly_fire: true,
            mode: Mode::RealTime,
            turn_seconds: 30,
            hot_seat: false,
            arms_level: *Self::ARMS_LEVELS.end(),
            landscape: None,
            rules: Rules::default(),
            rounds: 5,
            economy: Economy::default(),
            timed_menus: false,
            quick: false,
            is_mission: false,
        }
    }
}

impl Setup {
    pub const ROUNDS: RangeInclusive<u8> = 1..=20;
    pub const ARMS_LEVELS: RangeInclusive<u8> = 1..=4;
    pub const LONGEST_TURN_SECONDS: u8 = 60;

    /// How many tanks there are, with a seat or without.
    pub fn tanks(&self) -> u8 {
        self.seats + self.unseated
    }

    pub fn has_teams(&self) -> bool {
        self.teams[0].is_some()
    }

    #[inline(never)]
    pub fn are_enemies(&self, one: TankId, other: TankId) -> bool {
        let teams = [self.teams[one.index()], self.teams[other.index()]];
        let is_either_neutral = self.is_mission && teams.contains(&Some(Team::NEUTRAL));
        one != other && (teams[0].is_none() || teams[0] != teams[1]) && !is_either_neutral
    }

    /// The ticks that a turn may last, if there is a limit.
    #[inline(never)]
    pub fn turn_limit(&self) -> Option<u16> {
        match self.turn_seconds {
            0 => self.timed_menus.then_some(MENU_TICKS),
            limit => Some(seconds(limit.into())),
        }
    }

    pub(super) fn bring_into_range(&mut self) {
        self.seats = self.seats.clamp(2, MAX_SEATS as u8);
        self.unseated = self.unseated.min(MAX_TANKS as u8 - self.seats);
        let most_rounds = if self.quick { 1 } else { *Self::ROUNDS.end() };
        self.rounds = self.rounds.clamp(1, most_rounds);
        self.turn_seconds = self.turn_seconds.min(Self::LONGEST_TURN_SECONDS);
        self.arms_level = self.arms_level.clamp(1, *Self::ARMS_LEVELS.end());
        let economy = &mut self.economy;
        economy.starting_cash = economy.starting_cash.min(*Economy::STARTING_CASH.end());
        economy.interest_percent = economy
            .interest_percent
            .min(*Economy::INTEREST_PERCENT.end());
        economy.pay_percent = economy.pay_percent.min(*Economy::PAY_PERCENT.end());
        let rules = &mut self.rules;
        rules.gravity_percent = rules.gravity_percent.clamp(50, 200);
        rules.strongest_wind = rules.strongest_wind.min(50);
        rules.reload_seconds = rules.reload_seconds.clamp(1, 30);
    }
}
