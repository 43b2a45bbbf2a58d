//! Reading Standard MIDI files.

use fronts::hal::MusicDevice;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::rig::{DIVISION, Rig, assert_times, chunk, file, header, notes_of, track};

const TWO_NOTES: [&[u8]; 4] = [
    &[0, 0x90, 60, 100],
    &[20, 0x80, 60, 64],
    &[10, 0x90, 64, 100],
    &[20, 0x80, 64, 64],
];

#[test]
fn every_way_of_saving_the_same_notes_sounds_the_same() {
    let expected = notes_of(&file(&TWO_NOTES), 1.0);
    assert_times(expected.iter().map(|note| note.start), &[0.0, 0.3]);
    assert_times(expected.iter().flat_map(|note| note.end), &[0.2, 0.5]);

    let running_status = file(&[
        &[0, 0x90, 60, 100],
        &[20, 60, 0],
        &[10, 64, 100],
        &[20, 64, 0],
    ]);
    let with_extras = file(&[
        &[0, 0xF0, 5, 0x7E, 0x7F, 0x09, 0x01, 0xF7],
        &[0, 0xFF, 0x7F, 0x81, 0x48],
        &[0x90; 200],
        &[0, 0xD0, 5, 0, 0xA0, 60, 5, 0, 0xB0, 91, 40],
        &[0, 0x90, 60, 100],
        &[5, 0xFF, 0x05, 2, b'l', b'a'],
        &[0x80, 15, 60, 0],
        &[0, 0xF7, 1, 0xF8],
        &[10, 64, 100],
        &[20, 64, 0],
    ]);
    let in_tracks = [
        chunk(b"MThd", &[0, 1, 0, 4, 0, DIVISION as u8, 9, 9]),
        track(&[&[0, 0xFF, 0x58, 4, 4, 2, 24, 8]]),
        chunk(b"XFIH", b"odd"),
        track(&[&[30, 0x90, 64, 100], TWO_NOTES[3]]),
        chunk(b"MTrk", &[]),
        // With no end of track.
        chunk(b"MTrk", &TWO_NOTES[..2].concat()),
        vec![0x1A; 40],
    ];
    // 25 frames a second and 4 ticks a frame, whatever the tempo.
    let in_frames = [
        header(0, 1, 0xE704),
        track(&[&[0, 0xFF, 0x51, 3, 1, 0, 0], &TWO_NOTES.concat()]),
    ];
    let data = chunk(b"data", &file(&TWO_NOTES));
    let mut wrapped = [&b"RIFF\0\0\0\0RMID"[..], &data].concat();
    wrapped[16..20].reverse();
    for (name, file) in [
        ("running status", running_status),
        ("extras", with_extras),
        ("tracks", in_tracks.concat()),
        ("frames", in_frames.concat()),
        ("RIFF", wrapped),
    ] {
        assert_eq!(notes_of(&file, 1.0), expected, "{name}");
    }
}

#[test]
fn a_tempo_in_one_track_governs_the_others() {
    let tempos = track(&[
        &[50, 0xFF, 0x51, 3, 0x03, 0xD0, 0x90],
        &[75, 0xFF, 0x51, 3, 0x0F, 0x42, 0x40],
    ]);
    let beats = track(&[&[0, 0x90, 60, 100], &[50, 62, 100].repeat(4)]);
    let notes = notes_of(&[header(1, 2, DIVISION), tempos, beats].concat(), 3.0);
    let starts = notes.iter().map(|note| note.start);
    assert_times(starts, &[0.0, 0.5, 0.75, 1.375, 2.375]);
}

#[test]
fn an_awkward_tempo_does_not_drift() {
    let tempo = [0, 0xFF, 0x51, 3, 0x07, 0x0A, 0xE3, 0, 0x99, 42, 100];
    let hits = track(&[&tempo, &[113, 42, 100].repeat(2000)]);
    let notes = notes_of(&[header(0, 1, 384), hits].concat(), 271.7);
    let step = 113.0 / 384.0 * 0.461_539;
    let expected: Vec<f64> = (0..=2000).map(|hit| f64::from(hit) * step).collect();
    assert_times(notes[..=2000].iter().map(|note| note.start), &expected);
}

#[test]
fn sixty_four_tracks_are_merged() {
    let mut file = header(1, 64, DIVISION);
    for index in 0..64 {
        let text = [&[0, 0xFF, 1, 45][..], &[b'x'; 45]].concat();
        file.extend(track(&[&text, &[63 - index, 0x90, 93 - index, 100]]));
    }
    let keys: Vec<u8> = notes_of(&file, 1.0).iter().map(|note| note.key()).collect();
    assert_eq!(keys, Vec::from_iter(30..94));
}

#[test]
fn the_tracks_of_format_2_follow_one_another() {
    let file = [
        header(2, 3, DIVISION),
        track(&TWO_NOTES[..2]),
        chunk(b"MTrk", &[]),
        track(&TWO_NOTES[2..]),
    ];
    let notes = notes_of(&file.concat(), 3.5);
    assert!(notes.iter().map(|note| note.key()).eq([60, 64, 60]));
    assert_times(notes.iter().map(|note| note.start), &[0.0, 1.57, 3.04]);
}

#[test]
fn the_slips_of_period_sequencers_are_forgiven() {
    let plain =
        b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x0C\0\x90\x3C\x7F\x60\x80\x3C\0\0\xFF\x2F\0";
    let expected = notes_of(plain, 0.9);
    assert_times(expected.iter().map(|note| note.start), &[0.0, 0.5]);

    for (slip, events) in [
        (
            "a value above 127",
            &b"\0\xB0\x6D\x80\0\x90\x3C\x7F\x60\x80\x3C\0\0\xFF\x2F\0"[..],
        ),
        ("a velocity above 127", b"\0\x90\x3C\xC8\x60\x80\x3C\xFF"),
        ("a key above 127", b"\0\x90\xFF\x40\0\x3C\x7F\x60\x3C\0"),
        (
            "a wait below zero",
            b"\x8F\xFF\xFF\xFF\x7E\x90\x3C\x7F\x60\x3C\0",
        ),
        (
            "a last event cut off",
            b"\0\x90\x3C\x7F\x60\x3C\0\0\x90\x40",
        ),
    ] {
        let file = [header(0, 1, 96), chunk(b"MTrk", events)].concat();
        assert_eq!(notes_of(&file, 0.9), expected, "{slip}");
    }
}

#[test]
fn a_tune_ends_before_anything_that_comes_after_its_first_hour() {
    let file = file(&[
        TWO_NOTES[0],
        &[50, 62, 100],
        &[0xFF, 0xFF, 0xFF, 0x7F, 64, 100],
    ]);
    let keys = notes_of(&file, 0.7).into_iter().map(|note| note.key());
    assert!(keys.eq([60, 62, 60]));
}

#[test]
fn a_file_that_cannot_be_played_is_named_with_the_cause() {
    let good = file(&TWO_NOTES);
    let of = |format, tracks, division| [header(format, tracks, division), track(&[])].concat();
    let refusals = [
        (Vec::new(), "the file is cut short"),
        (good[..good.len() - 1].to_vec(), "the file is cut short"),
        (of(1, 2, 96), "the file is cut short"),
        (
            b"RIFF\x24\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x11\x2B\0\0".to_vec(),
            "not a MIDI or XMI file",
        ),
        (b"Not music at all".to_vec(), "not a MIDI or XMI file"),
        (of(3, 1, 96), "not MIDI format 0, 1 or 2"),
        (of(1, 0, 96), "it must have 1 to 64 tracks"),
        (of(1, 65, 96), "it must have 1 to 64 tracks"),
        (of(0, 1, 0), "it gives no unit of time"),
        (file(&[&[0, 60, 100]]), "a track is damaged"),
        (file(&[&[0, 0xFF, 1, 100]]), "a track is damaged"),
        (file(&[&[0xFF; 5]]), "a track is damaged"),
    ];
    for (file, cause) in refusals {
        let error = Rig::start(MusicDevice::Fm, &file).err().expect(cause);
        assert_eq!(error.to_string(), format!("TUNE.MID: {cause}"));
    }
}

/// Either the file is refused, or it plays and leaves no key down.
pub fn refuse_or_play(file: &[u8]) {
    for device in [MusicDevice::Fm, MusicDevice::Mpu401, MusicDevice::Midpak] {
        let Ok(mut rig) = Rig::start(device, file) else {
            return;
        };
        // Damage far into a big tune shows only when it is reached.
        let _ = rig.wait_with_frames(3.0, 1);
        rig.jukebox.stop(&mut rig.machine);
        crate::mpu::assert_every_note_ends(&rig);
    }
}

/// Well-formed events with any values, most of them at once or nearly.
fn events() -> impl Strategy<Value = Vec<u8>> {
    let data = || prop_oneof![0..128u8, Just(0), Just(127), Just(6), 100..102u8];
    let message =
        (0..3u8, 0x80..0xF0u8, data(), data()).prop_map(|(wait, first, second, third)| {
            let length = if matches!(first, 0xC0..0xE0) { 3 } else { 4 };
            [wait, first, second, third][..length].to_vec()
        });
    let tempo = any::<[u8; 3]>().prop_map(|tempo| [&[0, 0xFF, 0x51, 3][..], &tempo].concat());
    vec(prop_oneof![60 => message, 1 => tempo], 0..300).prop_map(|events| events.concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(1993),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in vec(any::<u8>(), 0..100), division: u16) {
        refuse_or_play(&bytes);
        refuse_or_play(&[header(1, 1, division), chunk(b"MTrk", &bytes)].concat());
    }

    #[test]
    fn no_events_or_damage_make_the_player_panic(
        tracks in vec(events(), 1..4),
        division in prop_oneof![Just(DIVISION), any::<u16>()],
        damage in vec((any::<Index>(), any::<u8>()), 1..4),
    ) {
        let mut file = header(1, tracks.len() as u16, division);
        file.extend(tracks.iter().flat_map(|events| track(&[events])));
        refuse_or_play(&file);
        for (place, byte) in damage {
            *place.get_mut(&mut file) = byte;
        }
        refuse_or_play(&file);
    }
}
