//! What each game's tests ask of it.

use anyhow::Result;
use fronts::engine::Game;
use headless::Headless;
use xtask::emulator::{Emulator, Summary};

use crate::support::{disk_of, map_of};

/// `world` and `screen`.
pub fn on_host<G: Game>(options: &str) -> (u32, u32) {
    let mut machine = Headless::for_game::<G>(options);
    assert_eq!(machine.run::<G>(), 0, "{}", machine.output);
    let field = |name| u32::from_str_radix(machine.summary(name), 16).unwrap();
    (field("world"), field("screen"))
}

pub fn in_emulator<G: Game>(emulator: Emulator, options: &str) -> Result<Summary> {
    let program = G::INFO.program;
    let outcome = emulator.run(&disk_of(program), &format!("{program} {options}"))?;
    outcome.summary()
}

/// The run gives the host's `world` and `screen`, within `most_kb` and the stack that the link
/// step worked out.
pub fn check_against_host<G: Game>(
    emulator: Emulator,
    options: &str,
    most_kb: u32,
) -> Result<Summary> {
    let summary = in_emulator::<G>(emulator, options)?;
    assert_eq!(
        (summary.world, summary.screen),
        on_host::<G>(options),
        "{options}"
    );

    let stack_needed = map_of(G::INFO.program).stack_needed;
    assert!(Some(summary.stack) <= stack_needed, "{summary:?}");
    assert!(summary.memory_kb <= most_kb, "{summary:?}");
    Ok(summary)
}
