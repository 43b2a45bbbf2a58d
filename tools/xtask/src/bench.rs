//! The speed table, and the check that no game has become slower.

use std::{panic, thread};

use anyhow::{Context, Result, ensure};
use fronts::games::{self, Listing};

use crate::build::Package;
use crate::emulator::{CYCLES_386, CYCLES_486, Disk, Emulator, Summary};
use crate::programs::game::{Floors, GameProgram};

const DETAILS: [&str; 2] = ["HIGH", "LOW"];
const SPEEDS: [u32; 2] = [CYCLES_486, CYCLES_386];

/// Prints a Markdown table. `words` may start with a game's name; the rest go on every command line.
pub fn print_table(words: &[String]) -> Result<()> {
    let (games, options) = match words.first().and_then(|word| games::named(word)) {
        Some(game) => (std::slice::from_ref(game), &words[1..]),
        None => (games::ALL, words),
    };
    println!("| Game  | Run   | Detail | Cycles |   fps | worst_ms | stack | memory_kb |");
    println!("|-------|-------|--------|-------:|------:|---------:|------:|----------:|");
    for game in games {
        let (program, seats) = (game.info.program, game.info.most_seats());
        let package = Package::of_one(program)?;
        let play = format!("/QUICK /AUTO /PLAYERS {seats} /SEED 1 /TICKS 1820");
        for (run, command) in [("bench", "/BENCH"), ("play", &play)] {
            for detail in DETAILS {
                let line = format!("{program} {command} /DETAIL {detail} {}", options.join(" "));
                for (cycles, summary) in SPEEDS.iter().zip(at_each_speed(&package, &line)) {
                    let Summary {
                        fps,
                        worst_ms,
                        stack,
                        memory_kb,
                        ..
                    } = summary?;
                    println!(
                        "| {program:<5} | {run:<5} | {detail:<6} | {cycles:>6} | {fps:>5.1} \
                         | {worst_ms:>8} | {stack:>5} | {memory_kb:>9} |"
                    );
                }
            }
        }
    }
    Ok(())
}

/// Compares `/BENCH` with the floors in each game's `program.toml`, or in that of the one named.
pub fn check(only: Option<&str>) -> Result<()> {
    let games = match only {
        Some(name) => std::slice::from_ref(
            games::named(name).with_context(|| format!("there is no game called {name}"))?,
        ),
        None => games::ALL,
    };
    println!("| Game  | Detail | Cycles |   fps | floor |");
    println!("|-------|--------|-------:|------:|------:|");
    let mut shortfalls = Vec::new();
    for game in games {
        let (program, floors) = (game.info.program, GameProgram::read(game)?.least_bench_fps);
        let package = Package::of_one(program)?;
        for (detail, floors) in DETAILS.into_iter().zip(by_detail_and_speed(&floors)) {
            let summaries = at_each_speed(&package, &format!("{program} /BENCH /DETAIL {detail}"));
            for ((cycles, floor), summary) in SPEEDS.into_iter().zip(floors).zip(summaries) {
                let fps = summary?.fps;
                println!(
                    "| {program:<5} | {detail:<6} | {cycles:>6} | {fps:>5.1} | {floor:>5.1} |"
                );
                shortfalls.extend(shortfall(game, detail, cycles, fps, floor));
            }
        }
    }
    ensure!(
        shortfalls.is_empty(),
        "too slow:\n{}",
        shortfalls.join("\n")
    );
    Ok(())
}

/// In the order of [`DETAILS`], and then of [`SPEEDS`].
fn by_detail_and_speed(floors: &Floors) -> [[f64; SPEEDS.len()]; DETAILS.len()] {
    [
        [floors.high_486, floors.high_386],
        [floors.low_486, floors.low_386],
    ]
}

/// Emulated time repeats exactly, so there is no allowance for noise.
fn shortfall(game: &Listing, detail: &str, cycles: u32, fps: f64, floor: f64) -> Option<String> {
    let (title, file) = (game.info.title, GameProgram::path(game));
    (fps < floor).then(|| {
        format!(
            "{title} on {detail} at {cycles} cycles: {fps:.1} fps, and {file} asks for {floor:.1}"
        )
    })
}

/// The emulators run side by side. Their clocks count cycles, so neither disturbs the other.
fn at_each_speed(package: &Package, command_line: &str) -> [Result<Summary>; SPEEDS.len()] {
    let measure = |cycles| {
        let emulator = Emulator::dosbox_x().cycles(cycles);
        emulator.run(&Disk::with(package)?, command_line)?.summary()
    };
    thread::scope(|scope| {
        SPEEDS
            .map(|cycles| scope.spawn(move || measure(cycles)))
            .map(|run| {
                run.join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause))
            })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tenth_of_a_frame_under_the_floor_is_too_slow() {
        let game = games::named("tanks").unwrap();
        let at = |fps| shortfall(game, "LOW", CYCLES_386, fps, 20.4);
        assert_eq!((at(20.4), at(31.0)), (None, None));
        assert_eq!(
            at(20.3).unwrap(),
            "Craterfall on LOW at 6075 cycles: 20.3 fps, and src/games/tanks/program.toml asks for 20.4"
        );
    }
}
