//! Skidlap on the host.

mod drivers;
mod driving;
mod editor;
mod laps;
mod program;
mod restarting;
mod rig;
mod tracks;
mod two_people;
