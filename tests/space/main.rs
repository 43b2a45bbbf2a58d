//! Voidrage on the host: its rules, its pilots, and the whole program.

mod combat;
mod flight;
mod pilots;
mod power;
mod program;
mod rig;
mod scene;
