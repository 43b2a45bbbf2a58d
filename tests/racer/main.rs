//! Skidlap on the host.

mod career;
mod drivers;
mod driving;
mod editor;
mod events;
mod laps;
mod library;
mod places;
mod program;
mod restarting;
mod rig;
mod saving;
mod tracks;
mod two_people;
