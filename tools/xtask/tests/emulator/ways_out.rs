//! However a program ends, the machine is as it was, and the DOS clock has lost no time.

use anyhow::{Context, Result};
use xtask::emulator::{CYCLES_386, Disk, Emulator, Outcome};

use crate::support::{add_state_probe, game_disk, map_of_probe, only_complaint, probe_disk};

/// EXITS.EXE holds the machine for 350 retraces, at 70.09 a second, which is 90.9 BIOS ticks.
const TICKS_HELD: u32 = 91;

/// What STATE.COM printed.
struct State {
    entered_at: u32,
    items: Vec<String>,
    left_at: u32,
}

impl State {
    fn read(disk: &Disk, name: &str) -> Result<Self> {
        let text = String::from_utf8(disk.read(name)?)?;
        let mut items: Vec<String> = text.lines().map(Into::into).collect();
        let ticks = |line: Option<String>| -> Result<u32> {
            Ok(line
                .as_ref()
                .and_then(|line| line.split_once("_at="))
                .context("no time")?
                .1
                .parse()?)
        };
        let left_at = ticks(items.pop())?;
        Ok(Self {
            entered_at: ticks(Some(items.remove(0)))?,
            items,
            left_at,
        })
    }
}

/// Has STATE.COM run before and after the program.
pub fn watching(emulator: Emulator, state_arguments: &str) -> Emulator {
    emulator
        // From noon, so that the clock cannot pass midnight.
        .before("TIME 12:00:00")
        .set("dosbox", "unmask keyboard on int 16 read", false)
        .before(&format!("STATE {state_arguments} > BEFORE.TXT"))
        .after("STATE > AFTER.TXT")
}

/// Returns how many BIOS ticks went by.
pub fn assert_machine_restored(disk: &Disk) -> Result<u32> {
    let (before, after) = (
        State::read(disk, "BEFORE.TXT")?,
        State::read(disk, "AFTER.TXT")?,
    );
    assert!(before.items.iter().any(|item| item == "timer_period=65536"));
    for quiet in [
        "card_playing=false",
        "card_dma_open=false",
        "pc_speaker=false",
    ] {
        assert!(after.items.iter().any(|item| item == quiet), "{quiet}");
    }
    assert_eq!(before.items.len(), after.items.len());
    for (before, after) in before.items.iter().zip(&after.items) {
        assert_eq!(before, after);
    }
    Ok(after.entered_at - before.left_at)
}

fn leave_in(emulator: Emulator, way: &str) -> Result<Outcome> {
    let disk = probe_disk();
    let emulator = watching(emulator.cycles(CYCLES_386), "UNUSUAL");
    let outcome = emulator.run(&disk, &format!("EXITS {way}"))?;
    let ticks = assert_machine_restored(&disk)?;
    // Loading, and the batch file, take a little time as well.
    assert!(
        (TICKS_HELD - 1..=TICKS_HELD + 3).contains(&ticks),
        "{ticks} BIOS ticks"
    );
    Ok(outcome)
}

fn leave_by(way: &str) -> Result<Outcome> {
    leave_in(Emulator::dosbox_x(), way)
}

/// Looks up the address that ends a fault's message, and gives the name that is there.
pub fn function_blamed(probe: &str, outcome: &Outcome, message: &str) -> Result<&'static str> {
    let line = only_complaint(outcome);
    let digits = line
        .strip_prefix(&format!("{message} at map address "))
        .with_context(|| line.to_owned())?;
    let address = u32::from_str_radix(digits.trim_end_matches('.'), 16)?;
    Ok(&map_of_probe(probe)
        .symbol_at(address)
        .context("not in the map")?
        .name)
}

#[test]
fn quitting() -> Result<()> {
    assert_eq!(leave_by("QUIT")?.exit_code, 0);
    Ok(())
}

/// Unlike an SB16, these have a speaker switch.
#[test]
fn a_panic_with_an_older_sound_card() -> Result<()> {
    for card in ["sb1", "sbpro2"] {
        let emulator = Emulator::dosbox_x().set("sblaster", "sbtype", card);
        let outcome = leave_in(emulator, "PANIC")?;
        let function = function_blamed("exits", &outcome, "Stopped by an internal error")?;
        assert_eq!(function, "exits::look_past_the_end");
    }
    Ok(())
}

#[test]
fn an_error_with_the_machine_still_held() -> Result<()> {
    assert_eq!(leave_by("ERROR")?.exit_code, 1);
    Ok(())
}

#[test]
fn a_panic() -> Result<()> {
    for emulator in [Emulator::dosbox_x(), Emulator::dosbox_074()] {
        let outcome = leave_in(emulator, "PANIC")?;
        let function = function_blamed("exits", &outcome, "Stopped by an internal error")?;
        assert_eq!(function, "exits::look_past_the_end");
    }
    Ok(())
}

#[test]
fn a_divide_fault() -> Result<()> {
    let outcome = leave_by("DIVIDE")?;
    let function = function_blamed("exits", &outcome, "Stopped by a divide fault")?;
    assert_eq!(function, "fronts::pc::probe::divide_by_zero");
    Ok(())
}

#[test]
fn the_other_faults_of_the_processor() -> Result<()> {
    for (way, culprit) in [
        ("OPCODE", "run_an_invalid_opcode"),
        ("STACK-FAULT", "raise_fault"),
        ("SEGMENT-FAULT", "raise_fault"),
    ] {
        let outcome = leave_by(way)?;
        let function = function_blamed("exits", &outcome, "Stopped by an internal error")?;
        assert!(function.contains(culprit), "{way}: {function}");
    }
    Ok(())
}

#[test]
fn an_overflow_of_the_main_stack() -> Result<()> {
    let outcome = leave_by("MAIN-STACK")?;
    assert!(only_complaint(&outcome).starts_with("Stopped by a stack overflow at map address "));
    Ok(())
}

#[test]
fn ctrl_c_seen_by_dos() -> Result<()> {
    assert_eq!(only_complaint(&leave_by("CTRL-C")?), "Stopped by Ctrl-C.");
    Ok(())
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn ctrl_c_and_ctrl_break_on_the_keyboard_are_only_keys() -> Result<()> {
    let disk = probe_disk();
    let mut window = Emulator::dosbox_x().open(&disk, "DEVICES WINDOW")?;
    for key in ["ctrl+c", "ctrl+Pause", "Escape"] {
        window.tap(key)?;
    }
    let outcome = window.finish()?;
    let codes: Vec<_> = outcome.stdout.lines().map(|line| &line[4..6]).collect();
    assert_eq!(codes, ["1d", "2e", "1d", "7e"]);
    assert_eq!(outcome.exit_code, 0);
    Ok(())
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn ctrl_alt_del_restarts_the_pc_and_a_second_press_does_so_even_if_it_has_hung() -> Result<()> {
    for (program, presses) in [("DEVICES WINDOW", 1), ("DEVICES HANG", 2)] {
        let disk = probe_disk();
        // The batch file runs again after a restart, and then skips the program.
        let emulator = Emulator::dosbox_x()
            .before("IF EXIST FIRST.TXT ECHO again > SECOND.TXT")
            .before("IF EXIST FIRST.TXT GOTO RESTARTED")
            .before("ECHO once > FIRST.TXT")
            .before(program)
            .before(":RESTARTED");
        let mut window = emulator.open(&disk, "VER")?;
        for _ in 0..presses {
            window.tap("ctrl+alt+Delete")?;
        }
        window.finish()?;
        assert!(disk.path("SECOND.TXT").exists(), "{program}");
    }
    Ok(())
}

#[test]
fn a_disk_error() -> Result<()> {
    assert_eq!(only_complaint(&leave_by("DISK")?), "disk error");
    Ok(())
}

#[test]
fn a_disk_error_that_dos_will_not_let_fail() -> Result<()> {
    assert_eq!(
        only_complaint(&leave_by("DISK-ABORT")?),
        "Stopped by a disk error."
    );
    Ok(())
}

#[test]
fn the_game_ending_by_itself() -> Result<()> {
    let disk = game_disk();
    add_state_probe(&disk);
    let emulator = watching(Emulator::dosbox_x().cycles(CYCLES_386), "UNUSUAL");
    emulator
        .run(&disk, "TANKS /QUICK /AUTO /TICKS 200")?
        .summary()?;
    // A BIOS tick is two of the game's, and making the map comes on top.
    assert!(assert_machine_restored(&disk)? >= 100);
    Ok(())
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn ctrl_c_does_not_stop_a_game() -> Result<()> {
    let disk = game_disk();
    let mut window = Emulator::dosbox_x().open(&disk, "TANKS /QUICK /TICKS 150")?;
    window.tap("ctrl+c")?;
    assert_eq!(window.finish()?.summary()?.ticks, 150);
    Ok(())
}

#[test]
fn notes_on_every_interrupt_cost_the_dos_clock_nothing() -> Result<()> {
    let roll = "tempo 400\ndrum d 42\nsection s\nd | (xxxxxx)(xxxxxx)(xxxxxx)(xxxxxx)\nplay s";
    let disk = crate::music::disk_with(&assets::compile_tune(roll)?)?;
    watching(Emulator::dosbox_x().cycles(CYCLES_386), "").run(&disk, "MUSIC FM 5 10")?;
    let ticks = assert_machine_restored(&disk)?;
    assert!((TICKS_HELD..=TICKS_HELD + 4).contains(&ticks), "{ticks}");
    Ok(())
}
