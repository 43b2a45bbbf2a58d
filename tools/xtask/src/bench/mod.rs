//! The speed tables, and the check that no game has become too slow.

mod limits;
mod runs;
mod tables;

use anyhow::{Context, Result, ensure};
use fronts::games::{self, Listing};

use crate::build::{self, Flavour, Package};
use crate::programs::margins::Margins;
pub use limits::Limit;
pub use runs::Column;
use runs::{Conditions, Kind};
use tables::Row;

pub const DEFAULT_SEEDS: [u32; 3] = [1, 2, 3];

/// `words` may start with a game's name; the rest go on every command line.
pub fn print_tables(words: &[String], seeds: &[u32]) -> Result<()> {
    let (games, options) = match words.first().and_then(|word| games::named(word)) {
        Some(game) => (std::slice::from_ref(game), &words[1..]),
        None => (games::ALL, words),
    };
    tables::print(&measure_all(games, &Conditions { seeds, options })?);
    Ok(())
}

/// Prints the tables, and makes their figures the floors of each game, or of the one named.
pub fn record(only: Option<&str>, seeds: &[u32]) -> Result<()> {
    let options = &[];
    let rows = measure_all(chosen_games(only)?, &Conditions { seeds, options })?;
    tables::print(&rows);
    rows.iter()
        .try_for_each(|row| limits::record_floors(row.game, &row.measured))
}

/// Holds each game, or the one named, to its targets and its floors.
pub fn check(only: Option<&str>, seeds: &[u32]) -> Result<()> {
    let options = &[];
    let conditions = Conditions { seeds, options };
    let mut failures = Vec::new();
    for game in chosen_games(only)? {
        let limits = limits::read(game)?;
        let cells: Vec<_> = limits.keys().copied().collect();
        let package = Package::of_one(game.info.program)?;
        for (cell @ (kind, column), figures) in conditions.measure(game, &package, &cells)? {
            let name = format!("{}, {}, {}", game.info.title, kind.name(), column.heading());
            println!(
                "{name}: fps={:.1} worst_ms={} start_ms={}",
                figures.fps, figures.worst_ms, figures.start_ms
            );
            let misses = limits[&cell].misses(&figures);
            failures.extend(misses.iter().map(|miss| format!("{name}: {miss}")));
        }
    }
    ensure!(failures.is_empty(), "too slow:\n{}", failures.join("\n"));
    Ok(())
}

fn chosen_games(only: Option<&str>) -> Result<&'static [Listing]> {
    let Some(name) = only else {
        return Ok(games::ALL);
    };
    let game = games::named(name).with_context(|| format!("there is no game called {name}"))?;
    Ok(std::slice::from_ref(game))
}

fn measure_all(games: &'static [Listing], conditions: &Conditions) -> Result<Vec<Row>> {
    let cells: Vec<_> = (Kind::ALL.into_iter())
        .flat_map(|kind| kind.columns().map(|column| (kind, column)))
        .collect();
    let measure = |game: &'static Listing| {
        eprintln!("Measuring {}", game.info.title);
        let mut programs = build::program(Flavour::Shipped, game.info.program)?;
        let measured = conditions.measure(game, &Package::with_data(&programs)?, &cells)?;
        let linked = programs.remove(0).linked;
        Ok(Row {
            game,
            margins: Margins::of(game, &linked.map)?,
            linked,
            measured,
        })
    };
    games.iter().map(measure).collect()
}
