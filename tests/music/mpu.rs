//! What goes out of the MPU-401.

use std::collections::BTreeSet;

use fronts::hal::MusicDevice;
use midly::MidiMessage;

use crate::rig::{Rig, assert_times, file};

/// Each key that goes down comes up exactly once.
#[track_caller]
pub fn assert_every_note_ends(rig: &Rig) {
    let mut down = BTreeSet::new();
    for (_, channel, message) in rig.messages() {
        match message {
            MidiMessage::NoteOn { key, vel } if vel > 0 => assert!(down.insert((channel, key))),
            MidiMessage::NoteOn { key, .. } => assert!(down.remove(&(channel, key))),
            _ => {}
        }
    }
    assert!(down.is_empty(), "{down:?} are still down");
}

fn control(controller: u8, value: u8) -> MidiMessage {
    let (controller, value) = (controller.into(), value.into());
    MidiMessage::Controller { controller, value }
}

fn note(key: u8, velocity: u8) -> MidiMessage {
    let (key, vel) = (key.into(), velocity.into());
    MidiMessage::NoteOn { key, vel }
}

#[test]
fn a_note_comes_after_its_channels_settings_and_on_time() {
    let events: [&[u8]; 3] = [
        &[0, 0xC2, 56, 0, 0xB2, 10, 20, 0, 91, 40],
        &[10, 0x92, 60, 90],
        &[10, 0xE2, 0, 0x60, 10, 0x82, 60, 0],
    ];
    let messages = Rig::play(MusicDevice::Mpu401, &file(&events), 1.0).messages();
    assert!(messages.iter().all(|&(_, channel, _)| channel == 2));

    let (times, sent): (Vec<_>, Vec<_>) = messages.iter().map(|it| (it.0, it.2)).unzip();
    let (settings, played) = sent.split_at(sent.len() - 3);
    let program = MidiMessage::ProgramChange { program: 56.into() };
    for setting in [program, control(7, 100), control(10, 20), control(91, 40)] {
        assert!(settings.contains(&setting), "{setting:?}");
    }
    let bend = midly::PitchBend::from_int(0x1000);
    let bend = MidiMessage::PitchBend { bend };
    assert_eq!(played, [note(60, 90), bend, note(60, 0)]);
    assert_times(times[settings.len()..].to_vec(), &[0.1, 0.2, 0.3]);
}

#[test]
fn the_volume_scales_each_channels_own() {
    let tune = file(&[&[0, 0xB0, 7, 80, 0, 0x90, 60, 90]]);
    let mut rig = Rig::play(MusicDevice::Mpu401, &tune, 0.1);
    for (volume, sent) in [(0, 0), (10, 80)] {
        rig.jukebox.set_volume(&mut rig.machine, volume);
        rig.wait(0.1);
        assert_eq!(rig.messages().last().unwrap().2, control(7, sent));
    }
}

#[test]
fn changing_the_device_ends_every_note_and_starts_the_tune_there() {
    let tune = file(&[&[0, 0x90, 60, 90, 0, 60, 90, 0, 0x99, 36, 90]]);
    let mut rig = Rig::play(MusicDevice::Mpu401, &tune, 0.5);
    assert!(rig.notes().is_empty());
    rig.jukebox
        .set_device(&mut rig.machine, MusicDevice::Fm)
        .unwrap();
    rig.wait(0.1);
    assert_every_note_ends(&rig);
    assert_eq!(rig.notes().len(), 3);
}
