//! The NetBIOS client, through INT 5Ch, NBIPX and IPX.

use std::time::Duration;

use anyhow::Result;
use xtask::emulator::{CYCLES_386, Disk, Emulator, Lan, Process};

use crate::support::{network_disk, only_complaint};
use crate::ways_out::{assert_machine_restored, watching};

const TIME_LIMIT: Duration = Duration::from_secs(40);

/// Returns once the echo holds its name.
fn start_echo(lan: &Lan, pc: Emulator, disk: &Disk) -> Result<Process> {
    let pc = lan.station(pc).time_limit(TIME_LIMIT);
    let mut echo = pc.start(disk, "PEER ECHO")?;
    echo.wait_until(|| disk.path("READY.TXT").exists())?;
    Ok(echo)
}

fn converse(echo: Emulator, asker: Emulator) -> Result<()> {
    let (lan, disk) = (Lan::new()?, network_disk());
    let echo = start_echo(&lan, echo, &disk)?;
    let asker = lan.station(asker).time_limit(TIME_LIMIT);
    let asked = asker.run(&network_disk(), "PEER ASK")?;
    assert_eq!(asked.stdout, "taken=true held=true\nechoes=10 burst=10\n");

    let echoed = echo.finish()?;
    assert!(echoed.field::<bool>("sums_agree")?);
    let (pumps, interrupts): (u32, u32) = (echoed.field("pumps")?, echoed.field("interrupts")?);
    // Only a pump that outlasts an interrupt misses one.
    assert!(
        (interrupts * 95 / 100..=interrupts + 1).contains(&pumps),
        "{}",
        echoed.stdout
    );
    // Once a name has been heard from, datagrams to it bother no other station.
    assert!(lan.unicasts() >= 2 * 10 + 10 + 4, "{}", lan.unicasts());
    Ok(())
}

#[test]
fn a_busy_386_defends_its_name_and_answers_from_its_pump() -> Result<()> {
    converse(
        Emulator::dosbox_x().cycles(CYCLES_386),
        Emulator::dosbox_x(),
    )
}

#[test]
fn dosbox_074_talks_to_dosbox_x() -> Result<()> {
    let slow = |emulator: Emulator| emulator.cycles(CYCLES_386);
    converse(slow(Emulator::dosbox_074()), slow(Emulator::dosbox_x()))
}

#[test]
fn the_name_of_a_killed_station_is_free_again() -> Result<()> {
    let (lan, pc) = (Lan::new()?, Emulator::dosbox_x().cycles(CYCLES_386));
    start_echo(&lan, pc.clone(), &network_disk())?.kill();
    let outcome = (lan.station(pc).time_limit(TIME_LIMIT)).run(&network_disk(), "PEER SUCCEED")?;
    assert_eq!(outcome.stdout, "Held\n");
    Ok(())
}

#[test]
fn without_netbios_it_does_not_open() -> Result<()> {
    for emulator in [Emulator::dosbox_x(), Emulator::dosbox_074()] {
        let outcome = emulator.run(&network_disk(), "PEER QUIT")?;
        assert_eq!(only_complaint(&outcome), "no NetBIOS");
    }
    Ok(())
}

/// Returns what the program printed.
fn leave_by(way: &str, first: &str) -> Result<String> {
    let (lan, disk) = (Lan::new()?, network_disk());
    // Alone on its network, so it need not keep real time.
    let pc = (lan.station(Emulator::dosbox_x().cycles(CYCLES_386))).turbo(true);
    let pc = watching(pc.before(first), "").after("NCBS STATUS > STATUS.TXT");
    let outcome = pc
        .time_limit(TIME_LIMIT)
        .run(&disk, &format!("PEER {way}"))?;
    // Closing has a limit of 20 s, which it must not have needed.
    assert!(assert_machine_restored(&disk)? < 5 * 18, "{way}");
    assert_eq!(disk.read("STATUS.TXT")?, b"names=0 pending=0\r\n", "{way}");
    Ok(outcome.stdout)
}

#[test]
fn no_way_out_leaves_a_name_or_a_command() -> Result<()> {
    for (way, words) in [
        ("QUIT", "held\n"),
        ("ERROR", "held\n"),
        ("PANIC", "held\nStopped by an internal error"),
        ("PUMP-PANIC", "held\nStopped by an internal error"),
        ("DIVIDE", "held\nStopped by a divide fault"),
        ("CTRL-C", "held\nStopped by Ctrl-C"),
        ("DISK-ABORT", "held\nStopped by a disk error"),
        ("CLAIMING", ""),
        ("OPEN-TWICE", "Stopped by an internal error"),
    ] {
        let printed = leave_by(way, "")?;
        assert!(printed.starts_with(words), "{way}: {printed}");
    }
    Ok(())
}

#[test]
fn a_name_left_by_a_crash_is_claimed_afresh() -> Result<()> {
    assert_eq!(leave_by("QUIT", "NCBS NAME")?, "held\n");
    Ok(())
}
