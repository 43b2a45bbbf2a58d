//! MIDPAK as a music device. MIDPAK.COM here is a stand-in, and not the real driver.

use anyhow::Result;
use xtask::emulator::{CYCLES_386, Disk, Emulator, Outcome};

use crate::music::disk_with;
use crate::support::{game_disk, probe_disk};

fn tune_disk() -> Result<Disk> {
    disk_with(&assets::compile_tune(
        "part a 1\nsection s\na | c4 e4 g4 c5\nplay s",
    )?)
}

/// Runs a program under the stand-in, and checks that it left the driver as it found it.
fn run_under(version: &str, disk: &Disk, program: &str) -> Result<Outcome> {
    let emulator = Emulator::dosbox_x()
        .cycles(CYCLES_386)
        .before("TIME 12:00:00");
    let outcome = emulator.run(disk, &format!("MIDPAK {version} {program}"))?;
    // The period is rounded up to a power of two.
    let period = if version == "TIMER" { 16_384 } else { 65_536 };
    for (name, value) in [
        ("status", 0),
        ("volume", 90),
        ("mistakes", 0),
        ("timer_period", period),
    ] {
        assert_eq!(outcome.field::<u32>(name)?, value, "{}", outcome.stdout);
    }
    Ok(outcome)
}

#[track_caller]
fn assert_within(outcome: &Outcome, name: &str, range: std::ops::RangeInclusive<u32>) {
    let value: u32 = outcome.field(name).unwrap();
    assert!(range.contains(&value), "{name} in {}", outcome.stdout);
}

#[test]
fn a_tune_repeats_in_time_and_the_dos_clock_keeps_going() -> Result<()> {
    for (version, polls) in [("TIMER", 0..=0), ("POLLED", 595..=610)] {
        let outcome = run_under(version, &tune_disk()?, "MUSIC.EXE MIDPAK 5 8")?;
        assert!(outcome.stdout.starts_with("detected=true"));
        assert_within(&outcome, "tunes", 1..=1);
        assert_within(&outcome, "starts", 5..=5);
        assert_within(&outcome, "played_volume", 71..=71);
        assert_within(&outcome, "tune_heartbeats", 595..=610);
        assert_within(&outcome, "polls", polls);
        assert_within(&outcome, "bios_ticks", 91..=96);
    }
    Ok(())
}

#[test]
fn a_panic_stops_it() -> Result<()> {
    let outcome = run_under("TIMER", &tune_disk()?, "MUSIC.EXE MIDPAK 1 8 PANIC")?;
    assert!(outcome.stdout.starts_with("Stopped by an internal error"));
    assert_within(&outcome, "tunes", 1..=1);
    Ok(())
}

#[test]
fn playing_on_another_device_leaves_its_timer_running() -> Result<()> {
    let outcome = run_under("TIMER", &tune_disk()?, "MUSIC.EXE FM 5 8")?;
    assert_within(&outcome, "tunes", 0..=0);
    assert_within(&outcome, "bios_ticks", 91..=96);
    Ok(())
}

/// The emulator points INT 66h at a handler that does nothing.
#[test]
fn without_the_signature_it_is_not_found() -> Result<()> {
    let outcome = Emulator::dosbox_x().run(&tune_disk()?, "MUSIC MIDPAK 1 8")?;
    assert!(outcome.stdout.starts_with("detected=false"));
    Ok(())
}

#[test]
fn a_game_plays_its_own_tune_on_it() -> Result<()> {
    let disk = game_disk();
    disk.write("MIDPAK.COM", probe_disk().read("MIDPAK.COM")?)?;
    disk.write("FRONTS.CFG", "music = MIDPAK\r\n")?;
    let outcome = run_under(
        "TIMER",
        &disk,
        "TANKS.EXE /QUICK /AUTO /TICKS 110 /DETAIL LOW",
    )?;
    println!("{}", outcome.stdout);
    assert_eq!(outcome.exit_code, 0);
    assert_within(&outcome, "tunes", 1..=2);
    assert_within(&outcome, "starts", 3..=8);
    Ok(())
}
