//! The engine and games of Five Fronts.
//!
//! The modules are listed from the top of the stack down, and each imports only those after it.
//! `docs/architecture.md` explains the whole.

#![no_std]

#[cfg(not(target_os = "none"))]
extern crate std;

mod game_program;

#[cfg(target_os = "none")]
#[allow(unsafe_code)]
pub mod pc;

/// The parts of the drivers that touch no hardware are tested on the host.
#[cfg(test)]
mod pc {
    mod blaster_variable;
    mod dma_page;
    mod file_names;
    mod scancodes;
}

pub mod launcher;

pub mod games;

pub mod server;

pub mod engine;

pub mod campaign;

mod ui;

mod settings;
#[cfg(not(target_os = "none"))]
#[doc(hidden)]
pub use settings::{key_named, list_settings};

mod stick;

pub mod net;

pub mod gfx;

pub mod audio;

pub mod hal;

pub mod mission;

pub mod math;

#[allow(unsafe_code)]
pub mod far;
