//! The WAV reader, the mixer and the stream, heard through the headless machine's card.

mod rig;

mod craterfall;
mod damaged_files;
mod doing_without;
mod long_effects;
mod mixing;
mod pc_speaker;
mod sets;
mod streaming;
mod wav_files;
