//! The DOS programs that the project builds.

pub mod game;
pub mod margins;

use anyhow::{Context, Result};
use fronts::games;

use game::GameProgram;

#[derive(Clone, Copy)]
pub enum Format {
    /// Any number of code segments and one data segment, made by [`crate::link`], which also
    /// works out the size of the stack.
    Exe,
    /// The same, with an overlay over which its `SharedBlock`s lie.
    OverlaidExe { shared_bytes: u32 },
    /// One segment for everything, laid out by `link.x`.
    Com { stack_bytes: u32 },
}

#[derive(Clone, Copy)]
pub struct Program {
    /// The Cargo target. The DOS name is the same in capitals.
    pub name: &'static str,
    pub format: Format,
}

/// The binaries in `src/bin` that are not games.
const OTHERS: &[Program] = &[
    Program {
        name: "fronts",
        format: Format::Com { stack_bytes: 1744 },
    },
    Program {
        name: "menu",
        format: Format::Exe,
    },
    Program {
        name: "server",
        format: Format::Exe,
    },
    Program {
        name: "nbipx",
        format: Format::Com { stack_bytes: 2048 },
    },
];

/// What only the emulator tests run: the examples in `tools/probes`.
pub const PROBES: &[Program] = &[
    probe("bigcode", Format::Exe),
    probe("devices", Format::Exe),
    probe("exits", Format::Exe),
    probe("files", Format::Exe),
    probe("kernels", Format::Exe),
    probe("midpak", Format::Com { stack_bytes: 3072 }),
    probe("music", Format::Exe),
    probe("ncbs", Format::Exe),
    probe("peer", Format::Exe),
    probe("sound", Format::Exe),
    probe("speaker", Format::Exe),
    probe("state", Format::Com { stack_bytes: 8192 }),
];

/// What players get: the games, and the programs around them.
pub fn shipped() -> Result<Vec<Program>> {
    let games = games::ALL.iter().map(|game| {
        let settings = GameProgram::read(game)?;
        Ok(Program {
            name: game.module,
            format: Format::OverlaidExe {
                shared_bytes: settings.shared_bytes,
            },
        })
    });
    games.chain(OTHERS.iter().copied().map(Ok)).collect()
}

/// A shipped program, by its name in either case.
pub fn named(name: &str) -> Result<Program> {
    let is_it = |program: &Program| program.name.eq_ignore_ascii_case(name);
    let program = shipped()?.into_iter().find(is_it);
    program.with_context(|| format!("there is no program called {name}"))
}

const fn probe(name: &'static str, format: Format) -> Program {
    Program { name, format }
}

impl Program {
    pub fn overlay_bytes(&self) -> Option<u32> {
        match self.format {
            Format::OverlaidExe { shared_bytes } => Some(shared_bytes),
            _ => None,
        }
    }

    pub fn file_name(&self) -> String {
        let extension = match self.format {
            Format::Exe | Format::OverlaidExe { .. } => "EXE",
            Format::Com { .. } => "COM",
        };
        format!("{}.{extension}", self.name.to_uppercase())
    }
}
