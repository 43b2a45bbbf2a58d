//! MIDI files on the emulated FM chip and MPU-401, through MUSIC.EXE.

use anyhow::Result;
use fronts::audio::music::bank;
use xtask::emulator::{CYCLES_386, Disk, Emulator, Recording};

use crate::support::{only_complaint, probe_disk};

/// Eight notes a quarter of a second apart, then four more at half the speed.
const SCALE: &str = "
    part pipe 80 gate 60
    section up
    pipe | c5 d5 e5 f5 g5 a5 b5 c6
    section down
    tempo 60
    pipe | g5 e5 c5 g4 . . . .
    play up down";
const SCALE_KEYS: [u8; 12] = [72, 74, 76, 77, 79, 81, 83, 84, 79, 76, 72, 67];
const SCALE_STARTS: [f64; 12] = [
    0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 3.5,
];

/// An organ chord, which would sound for ever.
const DRONE: &str = "part organ 17\nsection s\norgan | c4+e4+g4 | - | -\nplay s";

const SILENCE: f64 = 0.0005;

/// The probes, the patches, and TUNE.MID.
pub fn disk_with(tune: &[u8]) -> Result<Disk> {
    let disk = probe_disk();
    disk.write(bank::FILE, assets::build_patches()?.bytes)?;
    disk.write("TUNE.MID", tune)?;
    Ok(disk)
}

fn card(kind: &str) -> Emulator {
    (Emulator::dosbox_x().cycles(CYCLES_386)).set("sblaster", "sbtype", kind)
}

fn assert_plays_the_scale(emulator: Emulator) -> Result<()> {
    assert_sounds_like_the_scale(emulator, &assets::compile_tune(SCALE)?)
}

fn assert_sounds_like_the_scale(emulator: Emulator, tune: &[u8]) -> Result<()> {
    let disk = disk_with(tune)?;
    let (outcome, recording) = emulator.record(&disk, "MUSIC FM 4 10")?;
    assert_eq!(outcome.exit_code, 0);
    let notes = recording.notes(loudest(&recording) / 2.0);
    assert_eq!(notes.len(), SCALE_KEYS.len(), "{notes:?}");
    for ((note, key), start) in notes.iter().zip(SCALE_KEYS).zip(SCALE_STARTS) {
        let heard = 69.0 + 12.0 * (note.hertz / 440.0).log2();
        assert!((heard - f64::from(key)).abs() < 0.1, "{note:?}");
        let late = note.time.start - notes[0].time.start - start;
        assert!(late.abs() < 0.012, "{note:?} is {late} s late");
    }
    Ok(())
}

fn loudest(recording: &Recording) -> f64 {
    recording.envelope(0.05).into_iter().fold(0.0, f64::max)
}

#[test]
fn a_scale_has_its_notes_and_tempo_on_every_card() -> Result<()> {
    for kind in ["sb1", "sb2", "sbpro2", "sb16"] {
        assert_plays_the_scale(card(kind))?;
    }
    Ok(())
}

#[test]
fn the_tempo_is_the_same_on_a_slow_pc_and_a_fast_one() -> Result<()> {
    assert_plays_the_scale(card("sb16").cycles(1500))?;
    assert_plays_the_scale(card("sb16").cycles(30_000))
}

#[test]
fn a_tune_of_200_kb_keeps_time_from_the_disk() -> Result<()> {
    // One more track, which moves an unused channel's controller at every tick. That is 960 events
    // a second, which use up what was read at first after about two seconds.
    let events = [&[0, 0xBF, 1, 0][..], &[1, 1, 64].repeat(70_000)].concat();
    let mut tune = assets::compile_tune(SCALE)?;
    let track_count = &mut tune[11];
    *track_count += 1;
    tune.extend([b"MTrk", &(events.len() as u32).to_be_bytes(), &events[..]].concat());
    assert_sounds_like_the_scale(card("sb16"), &tune)
}

#[test]
fn the_chip_is_silent_after_a_quit_and_after_a_panic() -> Result<()> {
    let disk = disk_with(&assets::compile_tune(DRONE)?)?;
    for command in ["MUSIC FM 1 10", "MUSIC FM 1 10 PANIC"] {
        // The recording goes on for a while after the program has ended.
        let (_, recording) = card("sb16").record(&disk, command)?;
        let levels = recording.envelope(0.05);
        let sounding = levels.iter().filter(|&&level| level > SILENCE).count();
        assert!((20..=23).contains(&sounding), "{levels:?}");
        assert!(levels.iter().rev().take(10).all(|&level| level < SILENCE));
    }
    Ok(())
}

#[test]
fn a_missing_device_is_noticed_and_holds_nothing_up() -> Result<()> {
    let disk = disk_with(&assets::compile_tune(SCALE)?)?;
    let bare = (card("none").set("sblaster", "oplmode", "none")).set("midi", "mpu401", "none");
    for device in ["FM", "MPU"] {
        let outcome = bare.run(&disk, &format!("MUSIC {device} 1 10"))?;
        assert!(!outcome.field::<bool>("detected")?);
        assert!(outcome.field::<u32>("stall_ms")? <= 2, "{}", outcome.stdout);
    }
    Ok(())
}

#[test]
fn a_file_that_is_not_midi_is_refused_by_name() -> Result<()> {
    let outcome = card("sb16").run(&disk_with(SCALE.as_bytes())?, "MUSIC FM 1 10")?;
    assert_eq!(only_complaint(&outcome), "TUNE.MID: not a MIDI or XMI file");
    Ok(())
}

/// The emulator's OSS output writes to any file: four bytes to a record, of which the second is
/// MIDI. It puts back every status byte.
#[test]
fn the_mpu_401_that_blaster_names_gets_every_note_and_then_silence() -> Result<()> {
    for (port, way) in [("330", ""), ("300", "PANIC")] {
        let disk = disk_with(&assets::compile_tune(SCALE)?)?;
        disk.write("CABLE", [])?;
        (card("sb16").set("midi", "mididevice", "oss"))
            .set("midi", "midiconfig", disk.path("CABLE").display())
            .set("midi", "mpubase", port)
            .before(&format!("SET BLASTER=A220 I7 D1 P{port}"))
            .run(&disk, &format!("MUSIC MPU 4 10 {way}"))?;

        let cable = Vec::from_iter(disk.read("CABLE")?.chunks(4).map(|record| record[1]));
        let messages = Vec::from_iter(cable.chunk_by(|_, next| *next < 0x80));
        assert!(messages.contains(&&[0xC0, 79][..]), "{messages:x?}");
        let notes = messages.iter().filter(|message| message[0] == 0x90);
        let expected = SCALE_KEYS.map(|key| [[0x90, key, 108], [0x90, key, 0]]);
        assert!(notes.eq(expected.as_flattened()), "{messages:x?}");
        let last_note = messages.iter().rposition(|message| message[0] == 0x90);
        for channel in 0..16 {
            let all_notes_off = [0xB0 | channel, 123, 0];
            assert!(messages[last_note.unwrap()..].contains(&&all_notes_off[..]));
        }
    }
    Ok(())
}
