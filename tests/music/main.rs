//! MIDI files, played on the headless machine.

mod big_tunes;
mod files;
mod fm;
mod mpu;
mod rig;
mod tunes;
