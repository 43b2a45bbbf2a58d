//! From source to DOS programs, and from programs to the playable folder.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use fronts::games::{self, Listing};

use crate::link::{self, Linked, Shrinking};
use crate::linker_messages;
use crate::programs::{self, Format, PROBES, Program};
use crate::setup;
use crate::workspace::{self, cargo, output_folder};

const RUSTC_FLAGS: &[&str] = &[
    // A panic is one instruction, with no message or location to fill the data segment.
    "-Zunstable-options",
    "-Cpanic=immediate-abort",
    // No indirect call or jump is left in compiled code, so the link step can make them all far.
    "-Cjump-tables=no",
    "-Zretpoline-external-thunk",
    // Locals are then found through BP, which the link step can give a 16-bit address.
    "-Cforce-frame-pointers=yes",
    // LLVM's limits suit its usual code, which is about a third shorter than this for its work.
    "-Cllvm-args=-inline-threshold=10 -inlinehint-threshold=40",
    // The output is one relocatable ELF with a section for each function.
    "-Clink-args=-r -e_start --no-gc-sections",
    // The linker goes on after an error, and rustc passes on what it said: see `linker_messages`.
    "-Clink-args=--noinhibit-exec",
    "-Wlinker-messages",
];

/// While this variable is set, every program is linked as [`Flavour::Unshrunk`] is.
const NO_SHRINK_VARIABLE: &str = "FRONTS_NO_SHRINK";

/// Which programs to build, and how.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flavour {
    Shipped,
    /// The shipped programs with the sampler in their timer handler.
    Profiled,
    /// The shipped programs with their code as the compiler wrote it.
    Unshrunk,
    Probes,
}

impl Flavour {
    fn feature(self) -> &'static str {
        match self {
            Self::Shipped | Self::Unshrunk => "dos",
            Self::Profiled => "profile",
            Self::Probes => "probes",
        }
    }

    /// Under `target`.
    fn folder(self) -> &'static str {
        match self {
            Self::Unshrunk => "unshrunk",
            _ => self.feature(),
        }
    }

    fn shrinking(self) -> Shrinking {
        if self == Self::Unshrunk || env::var_os(NO_SHRINK_VARIABLE).is_some() {
            Shrinking::Off
        } else {
            Shrinking::On
        }
    }
}

pub struct Built {
    pub program: Program,
    pub linked: Linked,
}

/// A cargo subcommand, such as `build` or `clippy`, aimed at DOS.
pub fn cargo_for_dos(subcommand: &str) -> Result<Command> {
    setup::rust_source()?;
    let mut command = cargo();
    command
        .args([subcommand, "--package=fronts", "--profile=dos"])
        .args(["--target=i386-dos.json", "-Zjson-target-spec"])
        .args(["-Zbuild-std=core", "-Zbuild-std-features=optimize_for_size"])
        // A folder of its own has its own lock, so a running `cargo test` can build for DOS.
        .arg("--target-dir")
        .arg(output_folder("cross")?)
        // Lets the pinned stable compiler take the unstable options above.
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_ENCODED_RUSTFLAGS", RUSTC_FLAGS.join("\x1f"));
    Ok(command)
}

/// Compiles and links. Each program is also left in its flavour's folder, with its map and ELF.
pub fn programs(flavour: Flavour) -> Result<Vec<Built>> {
    match flavour {
        Flavour::Probes => compile(flavour, PROBES),
        _ => compile(flavour, &programs::shipped()?),
    }
}

/// The same for one shipped program.
pub fn program(flavour: Flavour, name: &str) -> Result<Vec<Built>> {
    compile(flavour, &[programs::named(name)?])
}

fn compile(flavour: Flavour, programs: &[Program]) -> Result<Vec<Built>> {
    let cross = output_folder("cross")?;
    // Cargo writes every flavour to the same place, so builds take turns until they have linked.
    let turn = fs::File::create(cross.join("xtask.lock"))?;
    turn.lock()?;

    let (kind, folder) = match flavour {
        Flavour::Probes => ("--example", "i386-dos/dos/examples"),
        _ => ("--bin", "i386-dos/dos"),
    };
    linker_messages::run_build(
        cargo_for_dos("build")?
            .args(["--quiet", "--features", flavour.feature()])
            .args(programs.iter().flat_map(|program| [kind, program.name])),
    )?;

    let output = output_folder(flavour.folder())?;
    programs
        .iter()
        .map(|&program| {
            let elf = cross.join(folder).join(program.name);
            let linked = link_program(&program, &elf, &output, flavour.shrinking())
                .with_context(|| format!("cannot link {}", program.file_name()))?;
            Ok(Built { program, linked })
        })
        .collect()
}

fn link_program(
    program: &Program,
    elf: &Path,
    output: &Path,
    shrinking: Shrinking,
) -> Result<Linked> {
    let path = output.join(program.file_name());
    let linked = match program.format {
        Format::Exe | Format::OverlaidExe { .. } => {
            let elf = workspace::read(elf)?;
            workspace::write(&path.with_extension("ELF"), &elf)?;
            link::exe(&elf, program.overlay_bytes(), shrinking)?
        }
        Format::Com { stack_bytes } => link::com(elf, &path.with_extension("ELF"), stack_bytes)?,
    };
    workspace::write(&path, &linked.file)?;
    workspace::write(&path.with_extension("STK"), &linked.map.deepest_calls)?;
    workspace::write(&path.with_extension("MAP"), linked.map.to_string())?;
    Ok(linked)
}

/// The files of a playable folder, each with its DOS path.
#[derive(Clone, Default)]
pub struct Package(Vec<(String, Vec<u8>)>);

impl Package {
    /// The programs alone.
    pub fn of_programs(programs: &[Built]) -> Self {
        let file = |built: &Built| (built.program.file_name(), built.linked.file.clone());
        Self(programs.iter().map(file).collect())
    }

    /// One shipped program and all that it needs.
    pub fn of_one(name: &str) -> Result<Self> {
        if name.eq_ignore_ascii_case("FRONTS") {
            return Self::whole();
        }
        Self::with_data(&program(Flavour::Shipped, name)?)
    }

    /// Some shipped programs with their data, and NBIPX.
    pub fn for_network(names: &[&str]) -> Result<Self> {
        let mut package = Self::of_one("NBIPX")?;
        for name in names {
            package.0.extend(Self::of_one(name)?.0);
        }
        Ok(package)
    }

    /// The programs and their data.
    pub fn with_data(programs: &[Built]) -> Result<Self> {
        let mut package = Self::of_programs(programs);
        let data = match programs {
            [only] => assets::build_for(only.program.name)?,
            _ => assets::build()?,
        };
        let data = data.into_iter();
        package.0.extend(data.map(|file| (file.path, file.bytes)));
        Ok(package)
    }

    /// All that players get.
    pub fn whole() -> Result<Self> {
        let mut package = Self::with_data(&programs(Flavour::Shipped)?)?;
        for name in ["README.TXT", "DOSBOX.CNF"] {
            let text = fs::read_to_string(workspace::root().join("assets/package").join(name))?;
            let text = text.replace("{games}", &table_of_games());
            let lines: String = text.lines().flat_map(|line| [line, "\r\n"]).collect();
            package.0.push((name.to_owned(), lines.into_bytes()));
        }
        Ok(package)
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0
            .iter()
            .map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// Other files in the folder, such as a player's settings, are left alone.
    pub fn write_to(&self, folder: &Path) -> Result<()> {
        self.0.iter().try_for_each(|(dos_path, bytes)| {
            workspace::write(&folder.join(dos_path.replace('\\', "/")), bytes)
        })
    }
}

/// What stands in `README.TXT` where its source says `{games}`.
fn table_of_games() -> String {
    let row = |game: &Listing| {
        let (program, title) = (game.info.program, game.info.title);
        format!("  {program:<6} {title:<11} {}", game.about)
    };
    let rows: Vec<_> = games::ALL.iter().map(row).collect();
    rows.join("\n")
}

/// Writes the playable folder, and returns its path.
pub fn playable_folder(package: &Package) -> Result<PathBuf> {
    let folder = output_folder("dist/FRONTS")?;
    package.write_to(&folder)?;
    Ok(folder)
}

/// Writes the playable folder and its archive, and returns both paths.
pub fn dist() -> Result<[PathBuf; 2]> {
    let package = Package::whole()?;
    let folder = playable_folder(&package)?;
    let archive = folder.with_extension("ZIP");
    workspace::write(&archive, crate::archive::zip(&package)?)?;
    Ok([folder, archive])
}
