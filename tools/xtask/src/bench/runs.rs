//! What is measured, on which PCs, and the running of it.

use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result};
use fronts::games::Listing;
use serde::{Deserialize, Serialize};

use crate::build::Package;
use crate::emulator::{CYCLES_386, CYCLES_486, Disk, Emulator, Summary};

const PLAY_TICKS: u32 = 1820;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// In real time, once for each seed.
    Play,
    Scene,
    Bench,
}

/// A level of detail on a PC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Column {
    #[serde(rename = "high_486")]
    High486,
    #[serde(rename = "low_486")]
    Low486,
    #[serde(rename = "high_386")]
    High386,
    #[serde(rename = "low_386")]
    Low386,
    #[serde(rename = "high_486_isa")]
    High486Isa,
    #[serde(rename = "low_386_isa")]
    Low386Isa,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Play, Self::Scene, Self::Bench];

    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "Real-time play",
            Self::Scene => "`/SCENE`",
            Self::Bench => "`/BENCH`",
        }
    }

    pub fn columns(self) -> [Column; 4] {
        use Column::*;
        match self {
            Self::Play | Self::Scene => [High486, Low386, High486Isa, Low386Isa],
            Self::Bench => [High486, Low486, High386, Low386],
        }
    }
}

impl Column {
    fn detail(self) -> &'static str {
        match self {
            Self::High486 | Self::High386 | Self::High486Isa => "HIGH",
            Self::Low486 | Self::Low386 | Self::Low386Isa => "LOW",
        }
    }

    fn cycles(self) -> u32 {
        match self {
            Self::High486 | Self::Low486 | Self::High486Isa => CYCLES_486,
            Self::High386 | Self::Low386 | Self::Low386Isa => CYCLES_386,
        }
    }

    fn has_isa_card(self) -> bool {
        matches!(self, Self::High486Isa | Self::Low386Isa)
    }

    pub fn heading(self) -> String {
        let card = if self.has_isa_card() { ", ISA" } else { "" };
        format!("{}, {}{card}", self.detail(), self.cycles())
    }

    fn emulator(self) -> Emulator {
        let emulator = Emulator::dosbox_x().cycles(self.cycles());
        if self.has_isa_card() {
            emulator.isa_video()
        } else {
            emulator
        }
    }
}

/// One cell of a game's row in the tables.
pub type Cell = (Kind, Column);

/// What a cell's runs came to: their mean rate, and the greatest of each other figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub fps: f64,
    pub worst_ms: u32,
    pub start_ms: u32,
    pub stack: u32,
}

impl Figures {
    fn of(runs: &[Summary]) -> Self {
        let greatest = |field: fn(&Summary) -> u32| runs.iter().map(field).max().unwrap_or(0);
        // In whole tenths, rounded down as each run's rate is.
        let tenths: f64 = runs.iter().map(|run| (run.fps * 10.0).round()).sum();
        Self {
            fps: (tenths / runs.len() as f64).floor() / 10.0,
            worst_ms: greatest(|run| run.worst_ms),
            start_ms: greatest(|run| run.start_ms),
            stack: greatest(|run| run.stack),
        }
    }
}

/// What all the runs have in common.
pub struct Conditions<'a> {
    /// For real-time play.
    pub seeds: &'a [u32],
    /// Added to every command line.
    pub options: &'a [String],
}

impl Conditions<'_> {
    fn command_lines(&self, game: &Listing, (kind, column): Cell) -> Vec<String> {
        let (program, seats) = (game.info.program, game.info.most_seats());
        let commands = match kind {
            Kind::Play => (self.seeds.iter())
                .map(|seed| {
                    format!("/QUICK /AUTO /PLAYERS {seats} /SEED {seed} /TICKS {PLAY_TICKS}")
                })
                .collect(),
            Kind::Scene => vec!["/SCENE".to_owned()],
            Kind::Bench => vec!["/BENCH".to_owned()],
        };
        let (detail, options) = (column.detail(), self.options.join(" "));
        (commands.iter())
            .map(|command| format!("{program} {command} /DETAIL {detail} {options}"))
            .collect()
    }

    /// Runs an emulator on each of the host's cores. Their clocks count cycles, so none disturbs
    /// another.
    pub fn measure(
        &self,
        game: &Listing,
        package: &Package,
        cells: &[Cell],
    ) -> Result<Vec<(Cell, Figures)>> {
        let runs = cells.iter().flat_map(|&cell| {
            let lines = self.command_lines(game, cell);
            lines.into_iter().map(move |line| (cell, line))
        });
        let (waiting, done) = (Mutex::new(runs), Mutex::new(Vec::new()));
        let next_run = || waiting.lock().unwrap().next();
        let cores = thread::available_parallelism()?.get();
        thread::scope(|scope| {
            for _ in 0..cores {
                scope.spawn(|| {
                    while let Some((cell, line)) = next_run() {
                        let summary = run(package, cell.1, &line);
                        done.lock()
                            .unwrap()
                            .push(summary.map(|summary| (cell, summary)));
                    }
                });
            }
        });

        let done: Vec<_> = done.into_inner()?.into_iter().collect::<Result<_>>()?;
        let figures_of = |&cell: &Cell| {
            let own = done.iter().filter(|(other, _)| *other == cell);
            let summaries: Vec<_> = own.map(|&(_, summary)| summary).collect();
            (cell, Figures::of(&summaries))
        };
        Ok(cells.iter().map(figures_of).collect())
    }
}

fn run(package: &Package, column: Column, command_line: &str) -> Result<Summary> {
    let outcome = column.emulator().run(&Disk::with(package)?, command_line)?;
    (outcome.summary()).with_context(|| format!("`{}` failed", command_line.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_has_the_mean_rate_and_the_worst_of_the_rest() {
        let run = |fps, worst_ms, start_ms| Summary {
            fps,
            worst_ms,
            start_ms,
            ..Summary::default()
        };
        let figures = Figures::of(&[run(65.9, 20, 900), run(66.0, 44, 700), run(66.0, 30, 800)]);
        assert_eq!(
            (figures.fps, figures.worst_ms, figures.start_ms),
            (65.9, 44, 900)
        );
    }
}
