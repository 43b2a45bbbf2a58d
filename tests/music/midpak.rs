//! The XMI files that MIDPAK is given.

use std::collections::BTreeSet;

use fronts::audio::Jukebox;
use fronts::games::{naval::Naval, racer::Racer, space::Space, subs::Subs, tanks::Tanks};
use fronts::hal::MusicDevice;
use headless::Headless;
use midly::MidiMessage;

use crate::rig::{Rig, chunk, file};
use crate::xmi::{TWO_NOTES, xmi};

fn as_given_to_midpak(tune: &[u8]) -> Vec<u8> {
    let rig = Rig::start(MusicDevice::Midpak, tune).unwrap();
    rig.machine.music.midpak_tune.unwrap()
}

/// The time, channel, key and velocity of each note that a synthesiser is sent.
fn strikes(tune: &[u8], seconds: f64) -> Vec<(f64, u8, u8, u8)> {
    let messages = Rig::play(MusicDevice::Mpu401, tune, seconds).messages();
    let strike = |(time, channel, message)| match message {
        MidiMessage::NoteOn { key, vel } if vel > 0 => {
            Some((time, channel, key.as_int(), vel.as_int()))
        }
        _ => None,
    };
    messages.into_iter().filter_map(strike).collect()
}

#[test]
fn a_midi_file_becomes_exactly_this_xmi_file() {
    let midi = file(&[
        &[0, 0xC0, 40],
        &[0, 0x90, 60, 90],
        &[50, 0x99, 38, 80],
        &[10, 0x89, 38, 0],
        &[90, 0x80, 60, 0],
    ]);
    // Channel 1 has moved to channel 2, and the ticks of 10 ms have become 120ths of a second.
    let events: [&[u8]; _] = [
        &[0xB1, 7, 100, 0xC1, 0, 0xC1, 40],
        &[0x91, 60, 90, 0x81, 52],
        &[60, 0xB9, 7, 100, 0x99, 38, 80, 0x80, 12],
        &[127, 127, 18, 0xFF, 0x2F, 0, 0],
    ];
    let timbres = chunk(b"TIMB", &[3, 0, 0, 0, 40, 0, 38, 127]);
    let sequence = [&b"XMID"[..], &timbres, &chunk(b"EVNT", &events.concat())].concat();
    let catalogue = [&b"XMID"[..], &chunk(b"FORM", &sequence)].concat();
    let directory = [&b"XDIR"[..], &chunk(b"INFO", &[1, 0])].concat();
    let expected = [chunk(b"FORM", &directory), chunk(b"CAT ", &catalogue)].concat();
    assert_eq!(as_given_to_midpak(&midi), expected);
}

#[test]
fn the_games_tunes_fit_and_keep_their_notes_on_channels_that_every_driver_plays() {
    let disks = [
        Headless::for_game::<Tanks>(""),
        Headless::for_game::<Subs>(""),
        Headless::for_game::<Racer>(""),
        Headless::for_game::<Space>(""),
        Headless::for_game::<Naval>(""),
    ];
    let files = disks.iter().flat_map(|machine| &machine.files);
    for (name, midi) in files.filter(|file| file.0.ends_with(".MID")) {
        let converted = as_given_to_midpak(midi);
        // The rest is the writer's room for headers.
        let bytes = converted.len();
        assert!(bytes + 576 <= Jukebox::MIDPAK_BYTES, "{name}: {bytes}");

        let (before, after) = (strikes(midi, 58.0), strikes(&converted, 59.0));
        let mut moves = BTreeSet::new();
        assert!(after.len() >= before.len());
        for (before, after) in before.iter().zip(&after) {
            assert!((before.0 - after.0).abs() < 0.015, "{name}: {before:?}");
            assert_eq!((before.2, before.3), (after.2, after.3), "{name}");
            assert!((1..=9).contains(&after.1), "{name}: {after:?}");
            moves.insert((before.1, after.1));
        }
        let channels = BTreeSet::from_iter(moves.iter().map(|it| it.1));
        assert_eq!(channels.len(), moves.len(), "{name}: {moves:?}");
    }
}

#[test]
fn an_xmi_file_gives_its_sequence_unchanged() {
    let own = xmi(&[TWO_NOTES]);
    let chunks = &own[own.windows(4).position(|it| it == b"TIMB").unwrap()..];
    let given = as_given_to_midpak(&xmi(&[&[0xC0, 1], TWO_NOTES]));
    assert!(given.ends_with(&[chunks, &[0xFF, 0x2F, 0, 0]].concat()));
    assert_eq!(strikes(&given, 2.0), strikes(&own, 2.0));
}

#[test]
fn a_big_tune_takes_spare_memory_and_one_that_is_too_big_or_damaged_is_refused() {
    assert!(as_given_to_midpak(&xmi(&[&TWO_NOTES.repeat(6000)])).len() > 60_000);
    for (events, cause) in [
        (
            TWO_NOTES.repeat(7000),
            "too big to keep in memory for MIDPAK",
        ),
        (
            [&TWO_NOTES.repeat(3000)[..], &[0xF4]].concat(),
            "a track is damaged",
        ),
    ] {
        let error = Rig::start(MusicDevice::Midpak, &xmi(&[&events])).err();
        assert_eq!(error.unwrap().to_string(), format!("TUNE.MID: {cause}"));
    }
}

#[test]
fn a_tune_follows_a_change_of_device() {
    let mut rig = Rig::start(MusicDevice::Midpak, &xmi(&[TWO_NOTES])).unwrap();
    for device in [
        MusicDevice::Fm,
        MusicDevice::Midpak,
        MusicDevice::None,
        MusicDevice::Midpak,
    ] {
        rig.jukebox.set_device(&mut rig.machine, device).unwrap();
        assert_eq!(rig.machine.music.playing_on(), device);
    }
    rig.jukebox.stop(&mut rig.machine);
    rig.jukebox
        .set_device(&mut rig.machine, MusicDevice::Fm)
        .unwrap();
    assert_eq!(rig.machine.music.playing_on(), MusicDevice::None);
}

#[test]
fn without_the_driver_there_is_silence_until_another_device_is_chosen() {
    let mut rig = Rig::start(MusicDevice::Fm, &xmi(&[TWO_NOTES])).unwrap();
    for (chosen, playing) in [
        (MusicDevice::Midpak, MusicDevice::None),
        (MusicDevice::Fm, MusicDevice::Fm),
    ] {
        rig.jukebox.set_device(&mut rig.machine, chosen).unwrap();
        assert_eq!(rig.machine.music.playing_on(), playing);
    }
}
