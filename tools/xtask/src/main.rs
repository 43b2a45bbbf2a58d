//! `cargo xtask`: the one entry point for building, running and testing.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser, value_parser};
use xtask::build::{self, Flavour, Package};
use xtask::emulator::{CYCLES_386, CYCLES_486, Disk, Emulator, Script};
use xtask::play::{Address, Link, USUAL_PORT};
use xtask::programs::margins::Margins;
use xtask::shots::{self, Scene};
use xtask::{bench, checks, gallery, look, network_bench, play, profile};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, runs and tests Five Fronts")]
enum Task {
    /// Set up, build, and open the launcher in DOSBox-X, or the game that is named
    Play {
        #[command(flatten)]
        network: Network,
        #[command(flatten)]
        launch: Launch,
    },
    /// Set up, and run rustfmt, clippy, the host tests and the emulator tests
    Test {
        /// Also run the slow tests, the long seeded batches whole, and `bench --check`
        #[arg(long)]
        full: bool,
        /// Instead, run all the programs on this FreeDOS boot floppy, in Bochs and QEMU
        #[arg(long, value_name = "IMAGE", conflicts_with = "full")]
        real_dos: Option<PathBuf>,
    },
    /// Compile and link the DOS programs into target/dos, with their map files
    Build {
        /// Build this program alone
        program: Option<String>,
    },
    /// Write the playable folder, target/dist/FRONTS, and FRONTS.ZIP beside it
    Dist,
    /// Run the game in DOSBox-X with no window, and print its output [default: /BENCH]
    Run(Launch),
    /// Print the tables of speed and size
    Bench {
        /// Measure the delay and the cost of network play instead
        #[arg(long, conflicts_with = "options")]
        network: bool,
        /// Instead, fail if this game, or any, misses its targets or its recorded floors
        #[arg(long, value_name = "GAME", conflicts_with_all = ["network", "options"])]
        check: Option<Option<String>>,
        /// Also make the figures the floors of this game, or of all
        #[arg(long, value_name = "GAME", conflicts_with_all = ["network", "check", "options"])]
        record: Option<Option<String>>,
        /// The seeds of real-time play, with commas between them
        #[arg(long, value_delimiter = ',', conflicts_with = "network")]
        #[arg(default_values_t = bench::DEFAULT_SEEDS)]
        seeds: Vec<u32>,
        /// A game's name, for that one alone, and options to add to every run, such as /TICKS 400
        options: Vec<String>,
    },
    /// Show where a run spends its time [default: /BENCH]
    Profile(Launch),
    /// Write PNG captures from the emulator into target/shots
    Shots {
        #[arg(long, help = format!("Play these steps instead of the usual scenes: {}", Script::STEPS))]
        script: Option<String>,
        #[command(flatten)]
        launch: Launch,
    },
    /// Play some steps with no emulator and no waiting, and put the shots on one sheet
    Look {
        #[arg(long, help = Script::STEPS)]
        script: String,
        #[command(flatten)]
        launch: Launch,
    },
    /// Fire every Craterfall weapon with no emulator, and put the shots on one sheet
    Gallery {
        /// More options for the game, such as /DETAIL LOW
        options: Vec<String>,
    },
}

#[derive(Args)]
struct Network {
    /// Link this PC to others, which join it
    #[arg(long, group = "link")]
    host: bool,
    /// The UDP port to host on
    #[arg(long, requires = "host", conflicts_with_all = ["join", "local"])]
    #[arg(default_value_t = USUAL_PORT, value_parser = value_parser!(u16).range(1..))]
    port: u16,
    /// Link this PC to a host, given as NAME or NAME:PORT
    #[arg(long, group = "link", value_name = "ADDRESS")]
    join: Option<Address>,
    /// Open this many linked windows here
    #[arg(long, group = "link", value_name = "N", value_parser = value_parser!(u8).range(1..=16))]
    local: Option<u8>,
}

impl Network {
    fn link(self) -> Link {
        match (self.host, self.join, self.local) {
            (true, ..) => Link::Host(self.port),
            (_, Some(address), _) => Link::Join(address),
            (.., Some(count)) => Link::Local(count),
            _ => Link::None,
        }
    }
}

#[derive(Args)]
struct Launch {
    /// Emulated instructions in a millisecond: 6075 is a 386DX-33, 23880 a 486DX2-66
    #[arg(long)]
    cycles: Option<u32>,
    /// A program's name, unless it is TANKS, and its options
    command_line: Vec<String>,
}

impl Launch {
    /// The program and its options, which are `usual` if none were given.
    fn split(&self, usual: &str) -> (&str, String) {
        let (program, options) = match self.command_line.split_first() {
            Some((first, rest)) if !first.starts_with(['/', '-']) => (first.as_str(), rest),
            _ => ("TANKS", &self.command_line[..]),
        };
        (
            program,
            if options.is_empty() {
                usual.to_owned()
            } else {
                options.join(" ")
            },
        )
    }

    fn joined(&self, usual: &str) -> String {
        let (program, options) = self.split(usual);
        format!("{program} {options}")
    }

    fn cycles(&self) -> u32 {
        self.cycles.unwrap_or(CYCLES_486)
    }
}

fn main() -> ExitCode {
    perform(Task::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn perform(task: Task) -> Result<ExitCode> {
    match task {
        Task::Play { network, launch } => {
            let command_line = if launch.command_line.is_empty() {
                "FRONTS".to_owned()
            } else {
                launch.joined("")
            };
            play::play(&command_line, launch.cycles(), &network.link())?;
        }
        Task::Test {
            real_dos: Some(image),
            ..
        } => checks::run_on_real_dos(&image)?,
        Task::Test { full, .. } => checks::run_all(full)?,
        Task::Build { program } => {
            let programs = match program {
                Some(name) => build::program(Flavour::Shipped, &name)?,
                None => build::programs(Flavour::Shipped)?,
            };
            for built in programs {
                println!(
                    "{}: {}",
                    built.program.file_name(),
                    built.linked.map.totals()
                );
                if let Some(game) = fronts::games::named(built.program.name) {
                    println!("    {}", Margins::of(game, &built.linked.map)?);
                }
            }
        }
        Task::Dist => {
            for path in build::dist()? {
                println!("{}", path.display());
            }
        }
        Task::Run(launch) => {
            let disk = Disk::with(&Package::of_one(launch.split("").0)?)?;
            let emulator = Emulator::dosbox_x().cycles(launch.cycles());
            let outcome = emulator.run(&disk, &launch.joined("/BENCH"))?;
            print!("{}", outcome.stdout);
            return Ok(outcome.exit_code.into());
        }
        Task::Bench { network: true, .. } => network_bench::print_figures()?,
        Task::Bench {
            check: Some(game),
            seeds,
            ..
        } => bench::check(game.as_deref(), &seeds)?,
        Task::Bench {
            record: Some(game),
            seeds,
            ..
        } => bench::record(game.as_deref(), &seeds)?,
        Task::Bench { options, seeds, .. } => bench::print_tables(&options, &seeds)?,
        Task::Profile(launch) => {
            let (program, options) = launch.split("/BENCH");
            // A slower PC does the same work under more timer interrupts, so it gives more samples.
            profile::print_report(program, &options, launch.cycles.unwrap_or(CYCLES_386))?;
        }
        Task::Gallery { options } => println!("{}", gallery::sheet(&options.join(" "))?.display()),
        Task::Look { script, launch } => {
            let (program, options) = launch.split("");
            println!(
                "{}",
                look::sheet(program, &options, &script.parse()?)?.display()
            );
        }
        Task::Shots {
            script: None,
            launch,
        } if launch.command_line.is_empty() => {
            shots::capture(&shots::usual_scenes()?, launch.cycles())?;
        }
        Task::Shots { script, launch } => {
            let scene = Scene {
                command_line: launch.joined("/QUICK"),
                script: script.unwrap_or_else(|| "wait 4; shot screen".to_owned()),
            };
            shots::capture(&[scene], launch.cycles())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
