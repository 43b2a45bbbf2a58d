//! Reading one player's career in one game, and noting changes to it.

use core::fmt;

use super::entries::{DIFFICULTY, Entries, MEDAL, OWN, REVISION, TIME, TOTAL};
use super::{Counter, Stop};
use crate::campaign::MissionName;
use crate::far::{Text, text};
use crate::gfx::Typed;
use crate::mission::{Difficulty, Medal};

/// The keys of the totals that every game has.
pub mod totals {
    use super::{Text, text};

    /// Those that were played to their end, on a network or not. Missions are counted apart.
    pub const MATCHES: Text = text!("matches");
    pub const MATCHES_WON: Text = text!("matches_won");
    pub const MISSIONS: Text = text!("missions");
    pub const MISSIONS_WON: Text = text!("missions_won");
    /// How many of the matches and missions were played on a network.
    pub const ON_NETWORK: Text = text!("on_network");
    /// Of action, in unfinished matches too.
    pub const SECONDS: Text = text!("seconds");
}

/// A player's best results in one mission, at each difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub medals: [Option<Medal>; 3],
    pub best_millis: [Option<u32>; 3],
}

impl Results {
    pub fn best_medal(&self) -> Option<Medal> {
        self.medals.into_iter().flatten().max()
    }
}

/// One player's career in one game, with whatever has yet to be saved.
pub struct Record<'a>(pub(super) Entries<'a>);

impl Record<'_> {
    #[inline(never)]
    pub fn total(&self, key: Text) -> u32 {
        let key = Typed::new(format_args!("{TOTAL}{key}"));
        self.0.get(key.as_bytes()).unwrap_or(0)
    }

    pub fn difficulty(&self) -> Difficulty {
        let chosen = self.0.get(DIFFICULTY.as_bytes());
        let known =
            chosen.and_then(|number| Difficulty::ALL.get((number as usize).wrapping_sub(1)));
        known.copied().unwrap_or_default()
    }

    #[inline(never)]
    pub fn results(&self, mission: &MissionName) -> Results {
        let mut results = Results::default();
        self.0.for_each(|key, value| {
            if !key.ends_with(mission.as_bytes()) {
                return;
            }
            for difficulty in Difficulty::ALL {
                if key == mission_key(MEDAL, difficulty, mission).as_bytes() {
                    let medal = Medal::ALL.into_iter().take(value as usize).next_back();
                    results.medals[difficulty as usize] = medal;
                } else if key == mission_key(TIME, difficulty, mission).as_bytes() {
                    results.best_millis[difficulty as usize] = Some(value);
                }
            }
        });
        results
    }

    pub fn medal_at(&self, stop: &Stop) -> Option<Medal> {
        self.results(&stop.name()).best_medal()
    }

    /// How often the possessions have been saved.
    pub fn revision(&self) -> u32 {
        self.0.get(REVISION.as_bytes()).unwrap_or(0)
    }
}

#[inline(never)]
fn mission_key(kind: &str, difficulty: Difficulty, mission: &MissionName) -> Typed {
    let difficulty = match difficulty {
        Difficulty::Easy => text!("easy"),
        Difficulty::Normal => text!("normal"),
        Difficulty::Hard => text!("hard"),
    };
    let mut key = Typed::new(format_args!("{kind}{difficulty}."));
    key.push(mission.as_bytes());
    key
}

/// What a player has bought, earned or unlocked in a campaign: a number for each of the game's keys.
pub struct Possessions<'a> {
    record: &'a Record<'a>,
    stops: &'a [Stop],
}

impl<'a> Possessions<'a> {
    pub(crate) fn new(record: &'a Record<'a>, stops: &'a [Stop]) -> Self {
        Self { record, stops }
    }

    /// Whether none have been saved yet, so that the player needs the game's starting kit.
    pub fn is_new(&self) -> bool {
        self.record.revision() == 0
    }

    /// A key that is not visited counts as zero. Ignore any that the game does not know.
    pub fn for_each(&self, mut visit: impl FnMut(&[u8], u32)) {
        self.record.0.for_each(|key, count| {
            if let Some(key) = key.strip_prefix(OWN.as_bytes()) {
                visit(key, count);
            }
        });
    }

    /// One for each bronze in the campaign, two for a silver and three for a gold. A game that pays
    /// for medals keeps the points that it has paid for among the possessions.
    pub fn medal_points(&self) -> u32 {
        let medals = (self.stops.iter()).filter_map(|stop| self.record.medal_at(stop));
        medals.map(|medal| medal as u32 + 1).sum()
    }
}

/// Takes down what a player owns after a mission.
pub struct PossessionList<'a, 'changes> {
    changes: &'a mut Entries<'changes>,
}

impl PossessionList<'_, '_> {
    /// Call it for every key that the game knows, even if the count is zero. A key that is left out
    /// keeps its count. Keys are short, and must never change their meaning.
    #[inline(never)]
    pub fn set(&mut self, key: fmt::Arguments, count: u32) {
        self.changes.merge_named(format_args!("{OWN}{key}"), count);
    }
}

/// What is waiting to be saved in one player's career.
pub struct Changes<'a>(pub(super) Entries<'a>);

impl<'a> Changes<'a> {
    #[inline(never)]
    pub fn add_to_total(&mut self, key: Text, amount: u32) {
        if amount > 0 {
            self.0.merge_named(format_args!("{TOTAL}{key}"), amount);
        }
    }

    pub fn add_counts(&mut self, counters: &[Counter], counts: &[u32]) {
        for (counter, &count) in counters.iter().zip(counts) {
            self.add_to_total(counter.key, count);
        }
    }

    /// The file counts both difficulties and medals from 1.
    pub fn choose_difficulty(&mut self, difficulty: Difficulty) {
        self.0.merge(DIFFICULTY.as_bytes(), difficulty as u32 + 1);
    }

    /// The medal and the time each stand only if they are the best so far.
    pub fn add_win(
        &mut self,
        mission: &MissionName,
        difficulty: Difficulty,
        medal: Medal,
        millis: u32,
    ) {
        for (kind, value) in [(MEDAL, medal as u32 + 1), (TIME, millis)] {
            let key = mission_key(kind, difficulty, mission);
            self.0.merge(key.as_bytes(), value);
        }
    }

    /// Begins a list that takes the place of the possessions of this [revision](Record::revision).
    pub fn replace_possessions(&mut self, revision: u32) -> PossessionList<'_, 'a> {
        self.0
            .merge(REVISION.as_bytes(), revision.saturating_add(1));
        let changes = &mut self.0;
        PossessionList { changes }
    }
}
