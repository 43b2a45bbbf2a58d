//! The games, as the launcher knows them.
//!
//! These tables are worked out by the compiler, so that nothing else of a game reaches the launcher.

use crate::campaign::Stop;
use crate::engine::{Game, stops};
use crate::games;

pub const GAMES: usize = games::ALL.len();

const _: () = assert!(GAMES <= 10, "a game is chosen and remembered by one digit");

pub struct Title {
    pub name: &'static str,
    pub program: &'static str,
    /// Its campaign's missions, if it has one.
    pub stops: &'static [Stop],
    pub picture_file: &'static str,
    pub tune_file: &'static str,
    pub about: &'static str,
}

const fn title<G: Game>(about: &'static str) -> Title {
    Title {
        name: G::INFO.title,
        program: G::INFO.program,
        stops: stops::<G>(),
        picture_file: G::INFO.front.title_file,
        tune_file: G::INFO.front.tune_file,
        about,
    }
}

const EXTENSION: &[u8] = b".EXE";

/// `LENGTH` is that of the result.
const fn with_extension<const LENGTH: usize>(program: &str) -> [u8; LENGTH] {
    let mut name = [0; LENGTH];
    let (start, end) = name.split_at_mut(program.len());
    start.copy_from_slice(program.as_bytes());
    end.copy_from_slice(EXTENSION);
    name
}

macro_rules! shelve {
    ($($module:ident: $game:ident, $about:literal;)*) => {
        pub static TITLES: [Title; GAMES] = [$(title::<games::$module::$game>($about)),*];

        /// Apart from [`TITLES`], so that the shell carries nothing else.
        pub static PROGRAMS: [&str; GAMES] = [$({
            const PROGRAM: &str = games::$module::$game::INFO.program;
            const FILE: [u8; PROGRAM.len() + EXTENSION.len()] = with_extension(PROGRAM);
            match str::from_utf8(&FILE) {
                Ok(file) => file,
                Err(_) => unreachable!(),
            }
        }),*];
    };
}
crate::with_every_game!(shelve);
