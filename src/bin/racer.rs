//! RACER.EXE: Skidlap.

#![cfg_attr(target_os = "none", no_std, no_main)]

fronts::game_program!(fronts::games::racer::Racer);

// A macro declares the game's modules, and rustfmt does not look inside macros. These lead it there.
#[cfg(false)]
#[path = "../../tools/assets/src/racer/mod.rs"]
mod assets;
#[cfg(false)]
#[path = "../games/racer/mod.rs"]
mod game;
