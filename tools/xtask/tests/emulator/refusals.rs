//! PCs and installations that the game cannot run on: each gets one line and exit code 1.

use anyhow::Result;
use xtask::emulator::{CYCLES_386, Emulator};

use crate::support::{game_disk, only_complaint, probe_disk};

#[test]
fn a_cpu_older_than_the_386() -> Result<()> {
    for cpu in ["8086", "80186", "286"] {
        for (disk, program) in [(game_disk(), "TANKS"), (probe_disk(), "STATE")] {
            let outcome = Emulator::dosbox_x().cpu(cpu).run(&disk, program)?;
            assert_eq!(
                only_complaint(&outcome),
                "This program needs a 386 or a later processor."
            );
        }
    }
    Ok(())
}

#[test]
fn no_vga() -> Result<()> {
    for machine in ["ega", "cga", "hercules"] {
        let outcome = Emulator::dosbox_x()
            .machine(machine)
            .run(&game_disk(), "TANKS /QUICK")?;
        assert_eq!(only_complaint(&outcome), "TANKS: a VGA card is needed");
    }
    Ok(())
}

#[test]
fn too_little_memory() -> Result<()> {
    let with_less = |kb: u32| {
        let emulator = Emulator::dosbox_x().before(&format!("LOADFIX -{kb}"));
        emulator.run(&game_disk(), "TANKS /BENCH /TICKS 1 /NOSOUND")
    };
    let outcome = with_less(270)?;
    let line = only_complaint(&outcome);
    let figures: Vec<u32> = line
        .split(' ')
        .filter_map(|word| word.parse().ok())
        .collect();
    let [needed, free] = figures[..] else {
        panic!("{line}")
    };
    assert_eq!(
        line,
        format!("TANKS: not enough memory: {needed} KB needed, {free} KB free")
    );

    // The figures are true: freeing the difference is enough, and a little less is not.
    let missing = needed - free;
    assert_eq!(with_less(270 - missing)?.summary()?.memory_kb, needed);
    assert_eq!(with_less(270 - missing + 2)?.exit_code, 1);
    Ok(())
}

#[test]
fn a_program_whose_own_file_changes_stops_before_running_what_it_reads() -> Result<()> {
    let disk = game_disk();
    let emulator = Emulator::dosbox_x().cycles(CYCLES_386).turbo(false);
    let mut game = emulator.start(&disk, "TANKS /QUICK /AUTO /TICKS 20")?;
    game.wait_until(|| disk.path("FRONTS.CFG").exists())?;
    disk.write("TANKS.EXE", vec![0xCC; disk.read("TANKS.EXE")?.len()])?;
    assert_eq!(
        only_complaint(&game.finish()?),
        "Stopped because the program's file has gone or changed."
    );
    Ok(())
}
