//! Standard MIDI files on an OPL2 or an MPU-401. `docs/music.md` is the guide.
//!
//! The [`Jukebox`] turns a file into a score, and the machine's timer runs a [`Sequencer`] over it.

pub mod bank;
mod channel;
mod feed;
mod fm;
mod jukebox;
mod midi_file;
mod midi_out;
mod pitch;
mod score;
mod sequencer;
mod tempo;
mod track_reader;
mod tracks;
mod voice;

pub use channel::DRUM_CHANNEL;
pub use jukebox::Jukebox;
pub use sequencer::Sequencer;
pub use voice::VOICES;
