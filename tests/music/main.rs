//! MIDI files, played on the headless machine.

mod big_tunes;
mod files;
mod fm;
mod midpak;
mod mpu;
mod rig;
mod tunes;
mod xmi;
