//! Standard MIDI and XMI files on an OPL2, an MPU-401 or MIDPAK. `docs/music.md` is the guide.
//!
//! The [`Jukebox`] turns a file into a score, and the machine's timer runs a [`Sequencer`] over it.

pub mod bank;
mod channel;
mod feed;
mod fm;
mod jukebox;
mod midi_file;
mod midi_out;
mod midpak;
mod pitch;
mod score;
mod sequencer;
mod tempo;
mod track_reader;
mod tracks;
mod voice;
mod xmi_file;
mod xmi_reader;
mod xmi_writer;

pub use channel::DRUM_CHANNEL;
pub use jukebox::Jukebox;
pub use sequencer::Sequencer;
pub use voice::VOICES;
