//! A mission as a value, and the tracker that follows it through a match.
//!
//! Nothing here knows any game. The numbers in a [`Mission`] are places in the tables of a game's
//! vocabulary, and the [`Tracker`] learns about the world only through [`Facts`].
//! `docs/missions.md` describes the file that a mission is read from.

mod event;
mod facts;
mod objective;
mod plan;
mod tracker;
mod unit;

pub use event::{Action, Event, Trigger};
pub use facts::{Facts, Status};
pub use objective::{Allowance, Goal, Objective, ObjectiveProgress, ObjectiveState};
pub use plan::{
    Difficulty, LONGEST_SECONDS, MOST_ACTIONS, MOST_EVENTS, MOST_OBJECTIVES, MOST_SETTINGS,
    MOST_SUPPLIES, MOST_ZONES, Mission, Phrase, Supply, Zone,
};
pub use tracker::{Changes, Defeat, Medal, Outcome, Tracker};
pub use unit::{
    MOST_STOPS, MOST_UNIT_SETTINGS, MOST_UNITS, Point, Route, Side, Unit, UnitNumber, UnitSet,
};
