//! SPACE.EXE: Voidrage.

#![cfg_attr(target_os = "none", no_std, no_main)]

fronts::game_program!(fronts::games::space::Space);

// A macro declares the game's modules, and rustfmt does not look inside macros. These lead it there.
#[cfg(false)]
#[path = "../../tools/assets/src/space/mod.rs"]
mod assets;
#[cfg(false)]
#[path = "../games/space/mod.rs"]
mod game;
