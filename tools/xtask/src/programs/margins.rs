//! How much room a game has left.

use std::fmt;

use anyhow::Result;
use fronts::engine::{FarParagraphs, far_paragraphs};
use fronts::games::{self, Listing};

use super::game::GameProgram;
use crate::link::Map;

/// DOS puts these before a program, and a paragraph before each of the few blocks that it asks for.
const PSP_BYTES: u32 = 256;
const BLOCK_HEADER_BYTES: u32 = 4 * 16;

pub struct Margins {
    pub free_data_bytes: u32,
    /// With none of those below.
    pub bare_kb: u32,
    /// With effects, music and the network.
    pub whole_kb: u32,
    pub whole_bytes: u32,
    pub ceiling_kb: u32,
}

impl Margins {
    pub fn of(game: &Listing, map: &Map) -> Result<Self> {
        let far = far_paragraphs_of(game.module);
        let bare_bytes = PSP_BYTES + map.program_bytes + BLOCK_HEADER_BYTES + far.bare * 16;
        let bytes = bare_bytes + map.optional_bytes() + far.optional * 16;
        Ok(Self {
            free_data_bytes: map.free_data_bytes(),
            bare_kb: bare_bytes.div_ceil(1024),
            whole_kb: bytes.div_ceil(1024),
            whole_bytes: bytes,
            ceiling_kb: GameProgram::read(game)?.ceiling_kb,
        })
    }

    /// Negative for a game that is over its ceiling.
    pub fn kb_under_ceiling(&self) -> i64 {
        i64::from(self.ceiling_kb) - i64::from(self.whole_kb)
    }
}

impl fmt::Display for Margins {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (whole, under) = (self.whole_kb, self.kb_under_ceiling());
        write!(
            out,
            "{:.1} KB free in the data segment; {} KB bare, {whole} KB in all, {under} KB under the ceiling of {}",
            f64::from(self.free_data_bytes) / 1024.0,
            self.bare_kb,
            self.ceiling_kb
        )
    }
}

macro_rules! declare {
    ($($module:ident: $game:ident, $about:literal;)*) => {
        fn far_paragraphs_of(module: &str) -> FarParagraphs {
            match module {
                $(stringify!($module) => far_paragraphs::<games::$module::$game>(),)*
                _ => unreachable!("{module} is not in the list of games"),
            }
        }
    };
}
fronts::with_every_game!(declare);
