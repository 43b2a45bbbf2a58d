//! Missions as a player meets them: their files, their words and their display, and careers.

pub mod career;
mod display;
mod list;
mod name;
mod reader;
pub(crate) mod screens;
mod spelling;
#[cfg(test)]
mod tests;
mod transfer;
mod vocabulary;
mod words;

pub use career::{Campaign, Career, Counter, PossessionList, Possessions, Scenery, Stop, Tally};
pub(crate) use display::{DisplayCache, MissionDisplay, draw_objectives_page};
pub use list::MissionList;
pub use name::MissionName;
pub use reader::{DIFFICULTIES, Mistake, read_mission};
pub use screens::Chart;
pub use transfer::{MISSION_BYTES, receive_mission, write_mission};
pub use vocabulary::{Class, Kind, Missions, Placing, Term, Values, Vocabulary, WordList};
pub use words::{
    LONGEST_BRIEFING, LONGEST_DEBRIEFING, LONGEST_LABEL, LONGEST_MESSAGE, LONGEST_OBJECTIVE,
    LONGEST_TITLE, MissionWords,
};

use crate::gfx::faces::SmallFaces;
use crate::mission::Tracker;

/// What a game keeps for its missions, and lends to the engine.
pub struct MissionParts<'a> {
    /// It is part of the game's simulation.
    pub tracker: &'a mut Tracker,
    pub words: &'a mut MissionWords,
    /// The portraits for radio messages.
    pub faces: &'a SmallFaces,
}
