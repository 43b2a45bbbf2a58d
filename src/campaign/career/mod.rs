//! Careers: each named player's medals, best times, possessions and totals, in every game.
//!
//! `docs/careers.md` is the players' manual, and `docs/settings.md` has the format of the files.

mod entries;
mod hooks;
mod progress;
mod record;
mod roster;
mod store;
mod summary;
#[cfg(test)]
mod tests;

pub use hooks::{Campaign, Career, Counter, MOST_COUNTERS, MOST_STOPS, Scenery, Stop, Tally};
pub use progress::{Progress, stop_of};
pub use record::{Changes, PossessionList, Possessions, Record, Results, totals};
pub use roster::{CareerError, MOST_PLAYERS, Slot, add_player, read_player};
pub use store::Careers;
pub use summary::Summary;
