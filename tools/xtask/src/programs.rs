//! The DOS programs that the project builds.

#[derive(Clone, Copy)]
pub enum Format {
    /// Any number of code segments and one data segment, made by [`crate::link`].
    Exe,
    /// The same, with an overlay over which its `SharedBlock`s lie.
    OverlaidExe { shared_bytes: u32 },
    /// One segment for everything, laid out by `link.x`.
    Com,
}

pub struct Program {
    /// The Cargo target. The DOS name is the same in capitals.
    pub name: &'static str,
    pub format: Format,
    /// The link fails unless this much fits in the data segment beside the statics.
    pub stack_bytes: u32,
}

/// What players get: the binaries in `src/bin`.
pub const SHIPPED: &[Program] = &[
    Program {
        name: "fronts",
        format: Format::Com,
        stack_bytes: 2048,
    },
    Program {
        name: "menu",
        format: Format::Exe,
        stack_bytes: 16 * 1024,
    },
    Program {
        name: "tanks",
        // The sprites and the scenery.
        format: Format::OverlaidExe {
            shared_bytes: 56 * 1024,
        },
        stack_bytes: 31 * 1024,
    },
    Program {
        name: "subs",
        // The boats' sprites.
        format: Format::OverlaidExe {
            shared_bytes: 33 * 1024,
        },
        stack_bytes: 30 * 1024,
    },
    Program {
        name: "racer",
        format: Format::OverlaidExe { shared_bytes: 0 },
        stack_bytes: 26 * 1024,
    },
    Program {
        name: "space",
        format: Format::OverlaidExe { shared_bytes: 0 },
        stack_bytes: 30 * 1024,
    },
    Program {
        name: "server",
        format: Format::Exe,
        stack_bytes: 20 * 1024,
    },
    Program {
        name: "naval",
        // The sea's tiles and its chart.
        format: Format::OverlaidExe {
            shared_bytes: 64_000,
        },
        stack_bytes: 28 * 1024,
    },
    Program {
        name: "nbipx",
        format: Format::Com,
        stack_bytes: 2 * 1024,
    },
];

/// What only the emulator tests run: the examples in `tools/probes`.
pub const PROBES: &[Program] = &[
    probe("bigcode", Format::Exe),
    probe("devices", Format::Exe),
    probe("exits", Format::Exe),
    probe("files", Format::Exe),
    probe("kernels", Format::Exe),
    probe("music", Format::Exe),
    probe("ncbs", Format::Exe),
    probe("peer", Format::Exe),
    probe("sound", Format::Exe),
    probe("state", Format::Com),
];

const fn probe(name: &'static str, format: Format) -> Program {
    Program {
        name,
        format,
        stack_bytes: 8 * 1024,
    }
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
            Format::Com => "COM",
        };
        format!("{}.{extension}", self.name.to_uppercase())
    }
}
