//! The PC speaker, judged from the emulator's recording and from its port.

use anyhow::Result;
use xtask::emulator::{CYCLES_386, Emulator};

use crate::support::{game_disk, sound_disk};
use crate::ways_out::{assert_machine_restored, watching};

const AUDIBLE: f64 = 0.02;

fn without_card() -> Emulator {
    let emulator = Emulator::dosbox_x().cycles(CYCLES_386);
    (emulator.set("sblaster", "sbtype", "none")).set("sblaster", "oplmode", "none")
}

#[test]
fn effects_have_their_designed_pitches() -> Result<()> {
    let (outcome, recording) = without_card().record(&sound_disk(), "SPEAKER")?;
    assert_eq!(outcome.exit_code, 0);
    let notes = recording.notes(AUDIBLE);
    let chime = notes.last().unwrap();
    assert!((chime.hertz - 1047.0).abs() < 5.0, "{chime:?}");

    // The blip comes three effects before the chime, and has two notes.
    let blip = chime.time.start - 3.0 * 0.75;
    for (time, hertz) in [(0.008..0.028, 659.0), (0.045..0.075, 880.0)] {
        let heard = recording.during(blip + time.start..blip + time.end).hertz();
        assert!((heard - hertz).abs() < 10.0, "{heard} Hz");
    }
    Ok(())
}

#[test]
fn a_game_sounds_unless_it_is_started_with_nosound() -> Result<()> {
    const BATTLE: &str = "TANKS /BENCH /TICKS 150 /DETAIL LOW";

    let disk = game_disk();
    let (_, recording) = without_card().record(&disk, BATTLE)?;
    assert!(recording.notes(AUDIBLE).len() >= 2);
    let (_, silent) = without_card().record(&disk, &format!("{BATTLE} /NOSOUND"))?;
    assert!(silent.envelope(0.01).iter().all(|&level| level < 0.001));
    Ok(())
}

/// EXITS.EXE checks that the speaker is sounding just before it leaves.
#[test]
fn every_way_out_silences_it() -> Result<()> {
    for (way, message) in [
        ("QUIT", ""),
        ("ERROR", ""),
        ("PANIC", "Stopped by an internal error"),
        ("DIVIDE", "Stopped by a divide fault"),
        ("CTRL-C", "Stopped by Ctrl-C"),
        ("DISK-ABORT", "Stopped by a disk error"),
    ] {
        let disk = sound_disk();
        let emulator = Emulator::dosbox_x().cycles(CYCLES_386);
        let emulator = watching(emulator.before("SET BLASTER="), "");
        let outcome = emulator.run(&disk, &format!("EXITS {way}"))?;
        assert_eq!(outcome.stdout.is_empty(), message.is_empty(), "{way}");
        assert!(outcome.stdout.starts_with(message), "{}", outcome.stdout);
        assert_machine_restored(&disk)?;
    }
    Ok(())
}
