//! Each game on PCs with and without EMS and upper memory.

use anyhow::Result;
use fronts::engine::Game;
use fronts::games;
use xtask::build::Package;
use xtask::emulator::{Emulator, Lan};
use xtask::programs::margins::Margins;

use crate::any_game::on_host;
use crate::support::{add_state_probe, disk_of, map_of, with_free_memory};
use crate::ways_out::{assert_machine_restored, watching};

const OPTIONS: &str = "/BENCH /TICKS 40";

fn pc_with(has_ems: bool, has_upper_memory: bool) -> Emulator {
    Emulator::dosbox_x()
        .set("dos", "ems", has_ems)
        .set("dos", "umb", has_upper_memory)
}

fn plays_the_same_in_any_memory<G: Game>(enough_kb: u32) -> Result<()> {
    let program = G::INFO.program;
    let disk = disk_of(program);
    add_state_probe(&disk);
    let (world, _) = on_host::<G>(OPTIONS);
    for (has_ems, has_upper_memory) in [(false, false), (true, false), (false, true)] {
        let emulator = with_free_memory(pc_with(has_ems, has_upper_memory), enough_kb)?;
        let outcome = watching(emulator, "").run(&disk, &format!("{program} {OPTIONS}"))?;
        let summary = outcome.summary()?;
        assert_eq!(summary.world, world);
        assert!(summary.memory_kb <= enough_kb, "{summary:?}");
        match has_ems || has_upper_memory {
            true => assert!(summary.upper_kb >= 48, "{summary:?}"),
            false => assert_eq!(summary.upper_kb, 0),
        }
        assert_machine_restored(&disk)?;
    }
    Ok(())
}

#[test]
fn craterfall_plays_in_540_kb() -> Result<()> {
    plays_the_same_in_any_memory::<games::tanks::Tanks>(540)
}

#[test]
fn the_other_games_play_in_480_kb() -> Result<()> {
    plays_the_same_in_any_memory::<games::subs::Subs>(480)?;
    plays_the_same_in_any_memory::<games::racer::Racer>(480)?;
    plays_the_same_in_any_memory::<games::space::Space>(480)?;
    plays_the_same_in_any_memory::<games::naval::Naval>(480)
}

/// The figure that `cargo xtask build` prints is what a linked game really takes.
#[test]
fn every_game_is_under_its_ceiling() -> Result<()> {
    for game in games::ALL {
        let margins = Margins::of(game, map_of(game.module))?;
        assert!(
            margins.kb_under_ceiling() >= 0,
            "{}: {margins}",
            game.module
        );
    }

    let (disk, lan) = (disk_of("TANKS"), Lan::new()?);
    Package::of_one("NBIPX")?.write_to(disk.root())?;
    let whole_kb = Margins::of(&games::ALL[0], map_of("TANKS"))?.whole_kb;
    // The back buffer goes in the EMS frame. The game takes whatever NBIPX leaves of the rest.
    let pc = with_free_memory(pc_with(true, false), whole_kb - 62 + 27)?;
    let options = "TANKS /HOST attic /HUMANS 1 /QUICK /AUTO /TICKS 5";
    let summary = lan.station(pc).run(&disk, options)?.summary()?;
    let taken_kb = summary.memory_kb + summary.upper_kb;
    assert!(
        (whole_kb - 1..=whole_kb + 4).contains(&taken_kb),
        "{taken_kb}"
    );
    Ok(())
}

/// The frame holds only the back buffer, which leaves 1.5 KB of it unused.
#[test]
fn an_ems_frame_makes_up_for_64_kb_of_the_ceiling() -> Result<()> {
    const BACK_BUFFER_BYTES: u32 = 320 * 200;

    for game in games::ALL {
        let margins = Margins::of(game, map_of(game.module))?;
        let conventional_bytes = (margins.ceiling_kb - 64) * 1024;
        assert!(
            margins.whole_bytes <= conventional_bytes + BACK_BUFFER_BYTES,
            "{} takes {} bytes",
            game.module,
            margins.whole_bytes
        );
    }
    Ok(())
}

#[test]
fn stock_dosbox_has_upper_memory_to_use() -> Result<()> {
    for emulator in [Emulator::dosbox_x(), Emulator::dosbox_074()] {
        let outcome = emulator.run(&disk_of("RACER"), "RACER /BENCH /TICKS 5")?;
        assert!(outcome.summary()?.upper_kb >= 48, "{}", outcome.stdout);
    }
    Ok(())
}
