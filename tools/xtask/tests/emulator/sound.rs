//! What comes out of each Sound Blaster, judged from the emulator's recording.

use std::f64::consts::TAU;

use anyhow::Result;
use xtask::emulator::{CYCLES_386, CYCLES_486, Disk, Emulator, Note, Recording};

use crate::support::{game_disk, only_complaint, sound_disk};

/// TONE.WAV's pitch.
const TONE: f64 = 440.0;
/// Well under the tone's level, on the quietest card.
const AUDIBLE: f64 = 0.02;

fn with_card(card: &str) -> Emulator {
    let emulator = Emulator::dosbox_x().cycles(CYCLES_386);
    emulator.set("sblaster", "sbtype", card)
}

/// Sine waves, each a pitch and its length in seconds.
fn write_wav(disk: &Disk, name: &str, rate: u32, tones: &[(f64, f64)]) -> Result<()> {
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::create(disk.path(name), format)?;
    for &(hertz, seconds) in tones {
        for frame in 0..(seconds * f64::from(rate)) as u32 {
            let level = 24_000.0 * (TAU * hertz * f64::from(frame) / f64::from(rate)).sin();
            writer.write_sample(level as i16)?;
            writer.write_sample(level as i16)?;
        }
    }
    Ok(writer.finalize()?)
}

fn tone_disk() -> Result<Disk> {
    let disk = sound_disk();
    write_wav(&disk, "TONE.WAV", 44_100, &[(TONE, 0.2)])?;
    Ok(disk)
}

/// What SOUND.EXE says of the card, and what it played.
fn perform(emulator: &Emulator, what: &str) -> Result<(String, Recording)> {
    let (outcome, recording) = emulator.record(&tone_disk()?, &format!("SOUND {what}"))?;
    Ok((outcome.stdout.trim().to_owned(), recording))
}

/// A block that is late, repeated or missed shows as a dip, and as power at other pitches.
#[track_caller]
fn assert_steady(sound: &Recording, hertz: f64) {
    let found = sound.hertz();
    assert!((found / hertz - 1.0).abs() < 0.003, "{found} Hz");
    let level = sound.levels()[0];
    let mut windows = sound.envelope(2.0 / hertz);
    windows.pop();
    let weakest = windows.into_iter().fold(level, f64::min);
    assert!(weakest > 0.9 * level, "a gap: {weakest} beside {level}");
    let purity = sound.share_within(hertz - 8.0..hertz + 8.0);
    assert!(purity > 0.98, "only {purity} of the power is the tone's");
}

fn middle(recording: &Recording, note: &Note) -> Recording {
    recording.during(note.time.start + 0.01..note.time.end - 0.01)
}

#[track_caller]
fn assert_one_tone(recording: &Recording, expected_seconds: f64) {
    let notes = recording.notes(AUDIBLE);
    let [note] = &notes[..] else {
        panic!("{notes:?}")
    };
    let seconds = note.time.end - note.time.start;
    assert!((seconds - expected_seconds).abs() < 0.04, "{seconds} s");
    assert_steady(&middle(recording, note), TONE);
}

#[test]
fn a_tone_has_its_pitch_and_no_gaps_on_every_card() -> Result<()> {
    for (card, name) in [
        ("sb1", "Sound Blaster"),
        ("sb2", "Sound Blaster 2.0"),
        ("sbpro2", "Sound Blaster Pro"),
        ("sb16", "Sound Blaster 16"),
    ] {
        let (found, recording) = perform(&with_card(card), "TONE")?;
        assert_eq!(found, name);
        assert_one_tone(&recording, 1.0);
    }
    Ok(())
}

#[test]
fn every_irq_and_dma_channel_works() -> Result<()> {
    for (card, base, irq, dma) in [
        ("sb2", 240, 5, 1),
        ("sbpro2", 220, 10, 0),
        ("sb16", 280, 9, 3),
        ("sb2", 220, 2, 3),
        ("sbpro2", 220, 11, 1),
        ("sbpro2", 220, 12, 1),
    ] {
        // On an AT, a card that is set to 2 raises 9.
        let emulator = with_card(card)
            .set("sblaster", "sbbase", base)
            .set("sblaster", "irq", if irq == 2 { 9 } else { irq })
            .set("sblaster", "dma", dma)
            .before(&format!("SET BLASTER=A{base} I{irq} D{dma}"));
        let (found, recording) = perform(&emulator, "TONE")?;
        assert!(found.starts_with("Sound"), "I{irq} D{dma}: {found}");
        assert_one_tone(&recording, 1.0);
    }
    Ok(())
}

#[test]
fn dosbox_074_has_a_card_that_answers() -> Result<()> {
    let outcome = Emulator::dosbox_074().run(&tone_disk()?, "SOUND TONE")?;
    assert_eq!(outcome.stdout, "Sound Blaster 16\n");
    Ok(())
}

#[test]
fn only_an_sb16_has_sides() -> Result<()> {
    for (card, expected) in [("sb16", [4.0, 1.0, 0.25]), ("sbpro2", [1.0; 3])] {
        let recording = perform(&with_card(card), "SIDES")?.1;
        let notes = recording.notes(AUDIBLE);
        assert_eq!(notes.len(), 3);
        for (note, expected) in notes.iter().zip(expected) {
            let [left, right] = middle(&recording, note).levels();
            assert!(
                (left / right / expected - 1.0).abs() < 0.05,
                "{left} {right}"
            );
        }
    }
    Ok(())
}

#[test]
fn the_card_can_be_switched_off_and_on_again() -> Result<()> {
    for card in ["sb1", "sb16"] {
        let notes = perform(&with_card(card), "SWITCH")?.1.notes(AUDIBLE);
        let tens = notes.iter().map(|note| (note.hertz / 10.0).round());
        assert_eq!(tens.collect::<Vec<_>>(), [44.0, 88.0], "{card}");
    }
    Ok(())
}

#[test]
fn a_sound_starts_within_60_ms() -> Result<()> {
    const WINDOW: f64 = 0.001;

    for card in ["sb1", "sb16"] {
        let recording = perform(&with_card(card), "DELAY")?.1;
        let tones = recording.notes(AUDIBLE);
        let tones = tones.iter().filter(|note| (note.hertz - TONE).abs() < 10.0);
        let delays: Vec<f64> = tones
            .map(|tone| {
                let before = recording.during(tone.time.start - 0.1..tone.time.start);
                let levels = before.envelope(WINDOW);
                let beep = levels.iter().position(|&level| level > AUDIBLE).unwrap();
                (levels.len() - beep) as f64 * WINDOW
            })
            .collect();
        println!("{card}: {delays:.3?}");
        assert_eq!(delays.len(), 12);
        assert!(delays.iter().all(|delay| (0.015..0.06).contains(delay)));
    }
    Ok(())
}

#[test]
fn a_long_effect_in_floating_point_at_96_khz_plays_whole() -> Result<()> {
    let disk = sound_disk();
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: 96_000,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut writer = hound::WavWriter::create(disk.path("TONE.WAV"), format)?;
    for frame in 0..336_000 {
        let level = 0.7 * (TAU * TONE * f64::from(frame) / 96_000.0).sin();
        writer.write_sample(level as f32)?;
    }
    writer.finalize()?;

    let emulator = with_card("sb16").cycles(CYCLES_486);
    let recording = emulator.record(&disk, "SOUND ONCE")?.1;
    assert_one_tone(&recording, 3.5);
    Ok(())
}

#[test]
fn a_stream_longer_than_its_ring_plays_round_and_round() -> Result<()> {
    let disk = tone_disk()?;
    write_wav(&disk, "LONG.WAV", 22_050, &[(500.0, 1.0), (750.0, 1.2)])?;
    let recording = with_card("sb16").record(&disk, "SOUND STREAM")?.1;
    let notes = recording.notes(AUDIBLE);
    assert_eq!(notes.len(), 1);
    let start = notes[0].time.start;
    for (at, hertz) in [(0.0, 500.0), (1.0, 750.0), (2.2, 500.0), (3.2, 750.0)] {
        let end = at + if hertz == 500.0 { 1.0 } else { 1.2 };
        assert_steady(
            &recording.during(start + at + 0.02..start + end - 0.02),
            hertz,
        );
    }
    Ok(())
}

/// On an SB 1.x a false interrupt that was believed would also restart the block.
#[test]
fn a_spurious_irq_7_is_ignored() -> Result<()> {
    let emulator = with_card("sb1").set("sblaster", "irq", 7);
    assert_one_tone(&perform(&emulator, "SPURIOUS")?.1, 1.0);
    Ok(())
}

/// An acknowledgement that was taken for a played block would make the tone jump.
#[test]
fn an_mpu_401_on_the_same_irq_does_not_disturb_an_sb16() -> Result<()> {
    let emulator = with_card("sb16")
        .set("sblaster", "irq", 5)
        .set("midi", "mpuirq", 5)
        .before("SET BLASTER=A220 I5 D1 P330");
    let (found, recording) = perform(&emulator, "MPU")?;
    assert_eq!(found, "Sound Blaster 16");
    let notes = recording.notes(AUDIBLE);
    let [note] = &notes[..] else {
        panic!("{notes:?}")
    };
    assert_steady(&middle(&recording, note), TONE);
    Ok(())
}

#[test]
fn a_cpu_fault_is_not_taken_for_irq_5() -> Result<()> {
    let emulator = with_card("sb16").set("sblaster", "irq", 5);
    let outcome = emulator.run(&tone_disk()?, "SOUND FAULT")?;
    assert!(only_complaint(&outcome).starts_with("Stopped by an internal error"));
    Ok(())
}

#[test]
fn a_wrong_blaster_means_silence_with_a_reason() -> Result<()> {
    for (blaster, reason) in [
        ("", "BLASTER is not set"),
        ("A220 I7", "Bad A, I or D in BLASTER"),
        ("A260 I7 D1", "No card at BLASTER's port"),
        ("A220 I5 D1", "Wrong IRQ or DMA in BLASTER"),
        ("A220 I7 D3", "Wrong IRQ or DMA in BLASTER"),
    ] {
        let emulator = with_card("sb16").before(&format!("SET BLASTER={blaster}"));
        let (found, recording) = perform(&emulator, "TONE")?;
        assert_eq!(found, reason);
        assert!(recording.notes(AUDIBLE).is_empty(), "{blaster}");
    }
    Ok(())
}

#[test]
fn the_game_is_the_same_with_a_card_with_none_and_with_a_wrong_irq() -> Result<()> {
    const BATTLE: &str = "TANKS /BENCH /TICKS 150 /DETAIL LOW";

    let disk = game_disk();
    // Without the FM chip, all that is heard is the effects.
    let card = with_card("sb16").set("sblaster", "oplmode", "none");
    let (outcome, recording) = card.record(&disk, BATTLE)?;
    assert!(recording.notes(AUDIBLE).len() >= 2);
    let heard = outcome.summary()?;

    for emulator in [
        with_card("none").before("SET BLASTER=A220 I7 D1"),
        card.before("SET BLASTER=A220 I10 D1"),
    ] {
        let silent = emulator.run(&disk, BATTLE)?.summary()?;
        assert_eq!((silent.world, silent.screen), (heard.world, heard.screen));
    }
    Ok(())
}
