//! The WAV reader, the mixer and the stream, heard through the headless machine's card.

mod rig;

mod craterfall;
mod doing_without;
mod mixing;
mod streaming;
mod wav_files;
