//! Skidlap.

use anyhow::Result;
use xtask::emulator::{CYCLES_386, Emulator};

use crate::party::{Party, finish_alike};

const PLAY: &str = "/AUTO /SEED 2 /DETAIL LOW /NOSOUND /TICKS 700";

/// Only the host has anything but the original in slot 1, so a guest that used its own track would
/// have another world from the first tick.
#[test]
fn three_pcs_end_with_the_same_world_on_the_hosts_track() -> Result<()> {
    let eight = include_bytes!("../../../../tests/fixtures/racer/EIGHT.TRK");
    let edited = (r"RACER\MINE01.TRK", &eight[..]);

    let mut party = Party::with(&["RACER"])?;
    let host = format!("RACER /HOST gp /HUMANS 3 {PLAY}");
    let join = format!("RACER /JOIN gp {PLAY}");
    let stations = [
        party.start_with(Emulator::dosbox_x().cycles(CYCLES_386), &host, &[edited])?,
        party.start_at(CYCLES_386, &join)?,
        party.start_at(CYCLES_386, &join)?,
    ];
    finish_alike(stations).map(drop)
}
