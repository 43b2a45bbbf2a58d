//! The games, none of which imports another, and the one list that names them.

use crate::engine::{Game, GameInfo};

/// Calls the macro `$then` with a row for each game, in the launcher's order: its module, the type
/// there that implements [`Game`], and a line about it of up to 58 characters.
///
/// The launcher, the build, the asset tool and the tests that every game takes all go by this list.
#[macro_export]
macro_rules! with_every_game {
    ($then:ident) => {
        $then! {
            tanks: Tanks, "3D artillery on ground that blows apart, for 2 to 10 tanks";
            subs: Subs, "Listen, hide and take one good shot, for 2 to 6 submarines";
            racer: Racer, "Ten slippery tracks and an editor, for 1 to 4 cars";
            space: Space, "Dogfights on all six axes round a planet, for 2 to 8 ships";
            naval: Naval, "Broadsides, torpedoes and damage control, for 2 to 4 ships";
        }
    };
}

/// A game, for code that needs its facts but not its type.
pub struct Listing {
    /// The name of its folders and of its Cargo target: the program's, in small letters.
    pub module: &'static str,
    pub info: &'static GameInfo,
    pub about: &'static str,
}

macro_rules! declare {
    ($($module:ident: $game:ident, $about:literal;)*) => {
        $(pub mod $module;)*

        pub const ALL: &[Listing] = &[$(Listing {
            module: stringify!($module),
            info: <$module::$game as Game>::INFO,
            about: $about,
        }),*];
    };
}
with_every_game!(declare);

/// The game whose program has this name, in either case.
pub fn named(program: &str) -> Option<&'static Listing> {
    ALL.iter()
        .find(|game| game.module.eq_ignore_ascii_case(program))
}
