//! Auto detail and the speed test, at real speeds.

use anyhow::Result;
use xtask::emulator::{CYCLES_386, Emulator};

use crate::support::disk_of;

#[test]
fn a_first_run_on_a_slow_pc_does_not_hold_the_detail_down() -> Result<()> {
    let disk = disk_of("SUBS");
    // Pingdeep's low detail is so much quicker that the rate shows which was drawn.
    let fps = |cycles, detail| -> Result<f64> {
        let line = format!("SUBS /QUICK /AUTO /SEED 1 /TICKS 60 /NOSOUND {detail}");
        let outcome = Emulator::dosbox_x().cycles(cycles).run(&disk, &line)?;
        Ok(outcome.summary()?.fps)
    };
    let slow = fps(CYCLES_386, "")?;
    assert!(slow > 1.2 * fps(CYCLES_386, "/DETAIL HIGH")?);
    let quick = fps(15_000, "")?;
    assert!(1.2 * quick < fps(15_000, "/DETAIL LOW")?);
    Ok(())
}

#[test]
fn the_speed_test_puts_the_notice_for_a_slow_pc_near_4500_cycles() -> Result<()> {
    for (cycles, is_slow) in [(4000, true), (5000, false)] {
        let disk = disk_of("RACER");
        let mut window = Emulator::dosbox_x()
            .cycles(cycles)
            .open(&disk, "RACER /NOSOUND")?;
        window.wait_until(|_| disk.path("FRONTS.CFG").exists())?;
        // Any key leaves the intro, the notice and the credits, and Q leaves the main menu.
        while !window.has_ended()? {
            window.tap("q")?;
        }
        let settings = String::from_utf8(disk.read("FRONTS.CFG")?)?;
        assert_eq!(
            settings.contains("slow_pc_notice = Off"),
            is_slow,
            "{cycles}"
        );
    }
    Ok(())
}
