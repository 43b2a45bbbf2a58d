//! What a game tells the career system about its matches and its campaign.

use super::{PossessionList, Possessions};
use crate::campaign::MissionName;
use crate::far::Text;
use crate::gfx::Typed;
use crate::math::Seat;

pub const MOST_COUNTERS: usize = 3;
pub const MOST_STOPS: usize = 32;

/// Every game's simulation implements this. All its methods run in overlay banks.
pub trait Career {
    const CAMPAIGN: Option<&'static Campaign> = None;

    /// The game's own totals, beside those that every game has. At most [`MOST_COUNTERS`].
    const COUNTERS: &'static [Counter];

    /// How a seat has done in the match or mission that has just been decided.
    fn tally(&self, seat: Seat) -> Tally;

    /// Gives a seat what its player owns. It is called just after a mission of the campaign has
    /// been started, before its first tick, but never on a network or for the pilot.
    fn restore_possessions(&mut self, _seat: Seat, _owned: &Possessions) {}

    /// Lists what a seat has at the end of a mission that its player has won for the first time.
    /// After a defeat or a replay it is not called, so those neither cost nor earn anything.
    fn list_possessions(&self, _seat: Seat, _list: &mut PossessionList) {}
}

/// Something that a game counts over a whole career, such as kills.
pub struct Counter {
    /// Its name in the saved file, which must never change.
    pub key: Text,
    pub label: Text,
}

/// What one match adds to a player's totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// It is ignored for a mission, whose tracker decides that.
    pub has_won: bool,
    /// In the order of [`Career::COUNTERS`].
    pub counts: [u32; MOST_COUNTERS],
}

/// A game's own missions, and the pictures, tunes and words that go with them.
pub struct Campaign {
    pub title: Text,
    /// In the order in which they are played. At most [`MOST_STOPS`].
    pub stops: &'static [Stop],
    /// Behind the route. Its tune also plays during briefings.
    pub map: Scenery,
    /// Behind the debriefing.
    pub won: Scenery,
    pub lost: Scenery,
    /// Shown when the last mission has been won.
    pub ending: Scenery,
    /// Each has up to four lines.
    pub ending_pages: &'static [Text],
}

/// A picture that fills the screen in colours of its own, and the tune that plays with it.
pub struct Scenery {
    pub picture_file: &'static str,
    pub tune_file: &'static str,
}

/// A mission's place on the campaign's route.
pub struct Stop {
    /// The name of the mission's file, without `.MIS`.
    pub file: Text,
    /// The middle of its marker on the map, in pixels.
    pub at: (i16, i16),
    /// The missions after it can be played without winning it.
    pub is_optional: bool,
}

impl Stop {
    #[inline(never)]
    pub fn name(&self) -> MissionName {
        MissionName::new(Typed::of(self.file).as_bytes()).unwrap_or_default()
    }
}
