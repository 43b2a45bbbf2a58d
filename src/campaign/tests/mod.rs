//! The reader and the tracker together, in a made-up game of boats that has no rules of its own.

mod events;
mod folder;
mod mistakes;
mod objectives;
mod random_files;
mod reading;
mod rig;
