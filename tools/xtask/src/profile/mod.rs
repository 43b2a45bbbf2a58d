//! A sampling profile. `src/pc/sampler.rs` reports where each timer interrupt lands.

mod estimate;
mod timings;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use iced_x86::{Decoder, DecoderOptions};

use crate::build::{self, Flavour, Package};
use crate::emulator::{Disk, Emulator};
use crate::link::{Linked, Map, Symbol};
use crate::workspace::{self, output_folder};
use timings::Clocks;

/// How DOSBox-X logs a line written to its debug port.
const SAMPLE_PREFIX: &str = "Bochs port E9h: ";
/// Functions with a smaller share are left out of the table.
const SMALLEST_PERCENT: f64 = 0.15;
const SAMPLES_A_SECOND: f64 = 145.65;
/// Their time is not work, and would shrink on a slower processor. The wait keeps reading the clock.
const WAITING_FUNCTIONS: [&str; 2] = ["wait_for_retrace", "pc::timer::"];

/// How many samples fell on each address.
type Samples = BTreeMap<u32, u32>;

/// Prints each function's share of a run, and writes their code with each instruction's share.
pub fn print_report(program: &str, options: &str, cycles: u32) -> Result<()> {
    let programs = build::program(Flavour::Profiled, program)?;
    let built = programs
        .iter()
        .find(|built| built.program.name.eq_ignore_ascii_case(program));
    let linked = &built
        .with_context(|| format!("there is no program called {program}"))?
        .linked;

    let outcome = Emulator::dosbox_x()
        .cycles(cycles)
        .set("dosbox", "bochs debug port e9", true)
        .run(
            &Disk::with(&Package::with_data(&programs)?)?,
            &format!("{program} {options}"),
        )?;
    print!("{}", outcome.stdout);
    let samples = samples_in(&outcome.log);
    let total: u32 = samples.values().sum();
    ensure!(total > 0, "the program never started its timer");
    let percent = |count: u32| 100.0 * f64::from(count) / f64::from(total);

    // A run that was ended by other means than `/TICKS` counts as one frame.
    let frames = outcome.field::<f64>("frames").unwrap_or(1.0).max(1.0);
    let cycles_a_sample = f64::from(cycles) * 1000.0 / SAMPLES_A_SECOND;
    let thousands_a_frame = |symbol: &Symbol| {
        estimate::clocks_of(linked.bytes_of(symbol), symbol.address, &samples)
            * (cycles_a_sample / frames / 1000.0)
    };

    println!("{total} samples at {cycles} cycles, loading included");
    println!("386 and 486: estimated real clocks in a frame, in thousands\n");
    println!(" share     386     486  bytes  function");
    let mut listing = String::new();
    let mut unlisted = total;
    let functions = busiest_first(&samples, &linked.map);
    for &(symbol, count) in &functions {
        if percent(count) < SMALLEST_PERCENT {
            break;
        }
        unlisted -= count;
        let Clocks { i386, i486 } = thousands_a_frame(symbol);
        println!(
            "{:>5.1}% {i386:>7.1} {i486:>7.1} {:>6}  {}",
            percent(count),
            symbol.size,
            symbol.name
        );
        writeln!(listing, "\n{:.1}% {}", percent(count), symbol.name)?;
        list_code(&mut listing, linked, symbol, |address| {
            samples.get(&address).copied().map(percent)
        })?;
    }
    println!(
        "{:>5.1}% {:>22}  the rest, with DOS and the BIOS",
        percent(unlisted),
        ""
    );

    let Clocks { i386, i486 } = (functions.iter())
        .filter(|(symbol, count)| *count > 0 && is_work_of_a_frame(symbol, &linked.map))
        .map(|(symbol, _)| thousands_a_frame(symbol))
        .sum();
    println!(
        "\nThe action's code, without waiting: {i386:.0} thousand clocks a frame on a 386 \
         ({:.1} ms at 33 MHz), and {i486:.0} on a 486 ({:.1} ms at 66 MHz)",
        i386 / 33.3,
        i486 / 66.7
    );

    let path = output_folder("profile")?.join(format!("{}.LST", program.to_uppercase()));
    workspace::write(&path, listing)?;
    println!("\nBy instruction: {}", path.display());
    Ok(())
}

fn is_work_of_a_frame(symbol: &Symbol, map: &Map) -> bool {
    map.may_run_in_action(symbol.address)
        && !WAITING_FUNCTIONS
            .iter()
            .any(|name| symbol.name.contains(name))
}

fn samples_in(log: &str) -> Samples {
    let mut samples = Samples::new();
    for (_, digits) in log
        .lines()
        .filter_map(|line| line.split_once(SAMPLE_PREFIX))
    {
        if let Ok(address) = u32::from_str_radix(digits.trim(), 16) {
            *samples.entry(address).or_default() += 1;
        }
    }
    samples
}

fn busiest_first<'a>(samples: &Samples, map: &'a Map) -> Vec<(&'a Symbol, u32)> {
    let count = |symbol: &Symbol| {
        let inside = samples.range(symbol.address..symbol.address + symbol.size);
        inside.map(|(_, count)| count).sum()
    };
    let code = map.symbols.iter().filter(|symbol| symbol.is_code);
    let mut counts: Vec<_> = code.map(|symbol| (symbol, count(symbol))).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

fn list_code(
    listing: &mut String,
    linked: &Linked,
    symbol: &Symbol,
    percent_at: impl Fn(u32) -> Option<f64>,
) -> Result<()> {
    let code = linked.bytes_of(symbol);
    for instruction in Decoder::with_ip(16, code, symbol.address.into(), DecoderOptions::NONE) {
        let address = instruction.ip32();
        let share = percent_at(address).map(|percent| format!("{percent:.2}%"));
        writeln!(
            listing,
            "{:>7} {address:05X}  {instruction}",
            share.unwrap_or_default()
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_are_counted_against_the_function_that_holds_them() {
        let function = |address, name: &str| Symbol {
            address,
            size: 0x10,
            is_code: true,
            name: name.into(),
        };
        let map = Map {
            symbols: vec![function(0x1_0000, "cold"), function(0x1_0010, "hot")],
            ..Map::default()
        };
        let log = ["1000F", "10010", "1001F", "10010", "F0000"]
            .map(|digits| format!("LOG: {SAMPLE_PREFIX}{digits}\nLOG: something else\n"))
            .concat();

        let counts = busiest_first(&samples_in(&log), &map);
        let counts: Vec<_> = counts
            .iter()
            .map(|(symbol, count)| (&*symbol.name, *count))
            .collect();
        assert_eq!(counts, [("hot", 3), ("cold", 1)]);
    }
}
