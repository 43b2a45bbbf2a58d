//! Sound and music.

mod bank;
mod clip;
mod converter;
mod cue;
pub mod cues;
mod effects;
mod encoding;
mod faults;
mod mixer;
pub mod music;
mod open_file;
pub mod pc_speaker;
mod spare_memory;
mod speakers;
mod stream;
mod tunes;
mod wav;

pub use cue::Cue;
pub use effects::{Effect, EffectFile, EffectSet, EffectTable};
pub use faults::Faults;
pub use mixer::Mixer;
pub use music::{Jukebox, Sequencer};
pub use speakers::Speakers;
pub use stream::{Stream, Streaming};
pub use tunes::{Tunes, any_is_streamed};
