//! Reading XMI files.

use fronts::hal::MusicDevice;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::files::refuse_or_play;
use crate::rig::{Rig, TUNE, assert_times, chunk, file, notes_of};

const END: &[u8] = &[0xFF, 0x2F, 0];
/// Two notes of a quarter of a second, half a second apart, in a tune of one second.
pub const TWO_NOTES: &[u8] = &[0x90, 60, 100, 30, 60, 0x90, 64, 100, 30, 60];

/// An XMI file with these events in each of its sequences.
pub fn xmi(sequences: &[&[u8]]) -> Vec<u8> {
    let group = |kind, contents: &[u8; 4], bytes: &[u8]| chunk(kind, &[contents, bytes].concat());
    let forms = sequences.iter().flat_map(|events| {
        let mut events = [events, END].concat();
        events.resize(events.len().next_multiple_of(2), 0);
        let chunks = [chunk(b"TIMB", &[1, 0, 0, 0]), chunk(b"EVNT", &events)];
        group(b"FORM", b"XMID", &chunks.concat())
    });
    let directory = chunk(b"INFO", &[sequences.len() as u8, 0]);
    let catalogue = group(b"CAT ", b"XMID", &Vec::from_iter(forms));
    [group(b"FORM", b"XDIR", &directory), catalogue].concat()
}

fn keys_of(events: &[&[u8]], seconds: f64) -> Vec<u8> {
    let notes = notes_of(&xmi(&[&events.concat()]), seconds);
    notes.iter().map(|note| note.key()).collect()
}

#[test]
fn time_is_120_ticks_a_second_whatever_the_tempo_and_notes_end_by_their_lengths() {
    let events: [&[u8]; _] = [
        &[0xFF, 0x51, 3, 0x01, 0x00, 0x00],
        // A long note, and a short one inside it.
        &[0x90, 60, 100, 0x81, 0x70],
        &[60, 0x91, 64, 100, 30],
        &[127, 53, 0x90, 67, 100, 12, 120],
    ];
    let notes = notes_of(&xmi(&[&events.concat()]), 3.2);
    assert_times(notes.iter().map(|note| note.start), &[0.0, 0.5, 2.0, 3.0]);
    assert_times(notes.iter().filter_map(|note| note.end), &[2.0, 0.75, 2.1]);
}

#[test]
fn loops_are_counted_nested_or_endless() {
    let note = |key| [0x90, key, 100, 6, 12];
    let (start, end) = (|times| [0xB0, 116, times], [0xB0, 117, 127]);
    let nested: [&[u8]; _] = [
        &start(2),
        &note(60),
        &start(3),
        &note(62),
        &end,
        &end,
        &note(64),
    ];
    assert_eq!(keys_of(&nested, 0.85), [60, 62, 62, 62, 60, 62, 62, 62, 64]);

    let endless = keys_of(&[&note(60), &start(0), &note(62), &end, &note(64)], 299.95);
    assert_eq!(endless, [&[60][..], &[62; 2999]].concat());

    // A loop that takes no time is played once.
    assert_eq!(keys_of(&[&start(0), &end, &note(60)], 0.05), [60]);
}

#[test]
fn orders_to_the_driver_do_not_reach_a_synthesiser() {
    // In MIDI, controller 120 would end the note.
    let tune = xmi(&[&[
        0x90, 60, 100, 60, 6, 0xB0, 120, 1, 0xB0, 114, 1, 0xB0, 1, 9, 120,
    ]]);
    assert_times(notes_of(&tune, 0.9)[0].end, &[0.5]);
    let sent = Rig::play(MusicDevice::Mpu401, &tune, 0.9)
        .machine
        .music
        .log
        .midi;
    let was_sent = |byte| sent.iter().any(|it| it.1 == byte);
    assert!(was_sent(9) && !was_sent(114) && !was_sent(120));
}

#[test]
fn the_first_sequence_that_has_notes_is_played() {
    let tune = xmi(&[&[0xC0, 5, 100], TWO_NOTES, &[0x90, 72, 100, 30, 60]]);
    assert!(
        notes_of(&tune, 1.2)
            .iter()
            .map(|it| it.key())
            .eq([60, 64, 60])
    );
}

/// Plays the MIDI tune's name with an XMI file beside it.
fn play_beside_midi(stand_in: Vec<u8>) -> Result<Rig, String> {
    let mut rig = Rig::start(MusicDevice::Fm, &file(&[])).unwrap();
    let midi = file(&[&[0, 0x90, 40, 100]]);
    rig.machine.files.insert(r"GAME\B.MID".into(), midi);
    rig.machine.files.insert(r"GAME\B.XMI".into(), stand_in);
    let played = rig.jukebox.play(&mut rig.machine, r"GAME\B.MID");
    rig.wait(0.2);
    played.map(|()| rig).map_err(|error| error.to_string())
}

#[test]
fn an_xmi_file_stands_in_for_the_midi_file_of_its_name() {
    let first_key = |stand_in| play_beside_midi(stand_in).unwrap().notes()[0].key();
    assert_eq!(first_key(xmi(&[TWO_NOTES])), 60);
    // The contents tell the format, and not the name.
    assert_eq!(first_key(file(&[&[0, 0x90, 50, 100]])), 50);
}

#[test]
fn a_damaged_file_is_named_with_the_cause() {
    let good = xmi(&[TWO_NOTES]);
    for (tune, cause) in [
        (good[..good.len() - 3].to_vec(), "the file is cut short"),
        (good[..22].to_vec(), "the file is cut short"),
        (chunk(b"FORM", b"AIFFCOMM"), "not a MIDI or XMI file"),
        (xmi(&[&[0xC0, 5], &[100]]), "it has no notes"),
        (xmi(&[&[0x90, 60, 100, 5, 0xF4]]), "a track is damaged"),
        (xmi(&[&[0xFF, 1, 100]]), "a track is damaged"),
    ] {
        let error = Rig::start(MusicDevice::Fm, &tune).err().expect(cause);
        assert_eq!(error.to_string(), format!("{TUNE}: {cause}"));
        let message = play_beside_midi(tune).err().expect(cause);
        assert_eq!(message, format!(r"GAME\B.XMI: {cause}"));
    }
}

/// Well-formed events with any values, and many loops.
fn events() -> impl Strategy<Value = Vec<u8>> {
    let data = || 0..128u8;
    let event = prop_oneof![
        4 => data().prop_map(|wait| vec![wait / 16]),
        8 => (0x90..0xA0u8, data(), data(), data(), data()).prop_map(
            |(first, key, velocity, high, low)| vec![first, key, velocity, 0x80 | (high / 32), low]
        ),
        2 => (0xB0..0xC0u8, data(), data()).prop_map(|message| <[u8; 3]>::from(message).to_vec()),
        1 => (0..4u8).prop_map(|times| vec![0xB0, 116, times]),
        1 => Just(vec![0xB0, 117, 127]),
    ];
    vec(event, 0..400).prop_map(|events| events.concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1993),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_events_or_damage_make_the_player_panic(
        sequences in vec(events(), 1..3),
        damage in vec((any::<Index>(), any::<u8>()), 1..4),
    ) {
        let mut tune = xmi(&Vec::from_iter(sequences.iter().map(Vec::as_slice)));
        refuse_or_play(&tune);
        for (place, byte) in damage {
            *place.get_mut(&mut tune) = byte;
        }
        refuse_or_play(&tune);
    }

    #[test]
    fn every_note_starts_and_ends_on_time(notes in vec((0..40u8, 2..120u8), 1..9)) {
        // Each note has a key of its own, and there are voices for all of them.
        let (mut events, mut tick) = (Vec::new(), 0.0);
        let (mut starts, mut ends) = (Vec::new(), Vec::new());
        for (key, (wait, length)) in (50..).zip(notes) {
            events.extend([wait, 0x90, key, 100, length]);
            tick += f64::from(wait);
            starts.push(tick / 120.0);
            ends.push((tick + f64::from(length)) / 120.0);
        }
        events.extend([127, 127]);
        let heard = notes_of(&xmi(&[&events]), tick / 120.0 + 1.5);
        assert_times(heard.iter().map(|note| note.start), &starts);
        assert_times(heard.iter().filter_map(|note| note.end), &ends);
    }
}
