//! SUBS.EXE: Pingdeep.

#![cfg_attr(target_os = "none", no_std, no_main)]

fronts::game_program!(fronts::games::subs::Subs);

// A macro declares the game's modules, and rustfmt does not look inside macros. These lead it there.
#[cfg(false)]
#[path = "../../tools/assets/src/subs/mod.rs"]
mod assets;
#[cfg(false)]
#[path = "../games/subs/mod.rs"]
mod game;
