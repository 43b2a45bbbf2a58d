//! What the link step does to each game, and what it works out about it.

use anyhow::Result;
use fronts::games;
use xtask::build::{self, Flavour, Package};
use xtask::emulator::{Disk, Emulator, Summary};

use crate::support::disk_of;

fn summary(disk: &Disk, program: &str, seed: u32) -> Result<Summary> {
    let line = format!("{program} /BENCH /TICKS 60 /SEED {seed}");
    Emulator::dosbox_x().run(disk, &line)?.summary()
}

#[test]
fn each_game_plays_the_same_unshrunk_and_within_the_stack_that_was_worked_out() -> Result<()> {
    let seeds = if std::env::var_os("FRONTS_FULL").is_some() {
        10
    } else {
        1
    };
    for game in games::ALL {
        let program = game.info.program;
        let built = build::program(Flavour::Unshrunk, program)?;
        let stack_needed = built[0].linked.map.stack_needed.unwrap();
        let (shrunk_disk, plain_disk) = (disk_of(program), disk_of(program));
        Package::of_programs(&built).write_to(plain_disk.root())?;

        for seed in 1..=seeds {
            let shrunk = summary(&shrunk_disk, program, seed)?;
            let plain = summary(&plain_disk, program, seed)?;
            assert_eq!(
                (shrunk.world, shrunk.screen),
                (plain.world, plain.screen),
                "{program} with seed {seed}"
            );
            assert!(
                shrunk.stack.max(plain.stack) <= stack_needed,
                "{stack_needed} was worked out for {program}: {shrunk:?}, {plain:?}"
            );
        }
    }
    Ok(())
}
