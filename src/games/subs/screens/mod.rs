//! The screens before and after a hunt.

mod best_scores;
mod dock;
mod front;
pub mod setup;
pub mod standings;

pub use best_scores::{BestScores, ScoreEntry, Verdict};
pub use dock::Dock;
pub use front::{CAST, FRONTAGE};
