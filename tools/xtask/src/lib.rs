//! The project's tasks, as a library so that the emulator tests can use them too.
//! `docs/building.md` is the guide.

pub mod archive;
pub mod bench;
pub mod build;
pub mod checks;
pub mod emulator;
pub mod gallery;
pub mod link;
mod linker_messages;
pub mod look;
pub mod network_bench;
pub mod play;
pub mod profile;
pub mod programs;
pub mod real_dos;
pub mod setup;
pub mod shots;
pub mod workspace;
