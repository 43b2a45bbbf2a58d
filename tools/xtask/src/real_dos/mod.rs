//! Runs DOS programs on FreeDOS, in emulators of a whole PC.
//!
//! DOSBox has a DOS of its own, and lets an operand run past the end of a segment. Here a real DOS
//! boots from a floppy, with or without a memory manager, and Bochs faults as a 386 would.

mod free_dos;
mod images;
mod pc;
mod residents;

pub use free_dos::{FreeDos, IMAGE_VARIABLE, JEMM, KEYB};
pub use pc::{RealPc, Simulator};
pub use residents::{Keys, lone_netbios};
