//! Tunes that are too big for memory, and play from the disk.

use fronts::hal::MusicDevice;
use midly::MidiMessage;

use crate::rig::{DIVISION, NO_FRAMES, Rig, TUNE, assert_times, header, track};

const TRACKS: u8 = 8;
/// The tracks take turns, so that a note starts every 10 ms.
const NOTES: usize = 36_000;
/// The last note lasts for 40 ms, and its track ends 1.27 s later.
const SECONDS: f64 = (NOTES - 1) as f64 / 100.0 + 1.31;

fn key_of(note: usize) -> u8 {
    (30 + note * note % 61) as u8
}

fn big_tune() -> Vec<u8> {
    let mut file = header(1, TRACKS.into(), DIVISION);
    for channel in 0..TRACKS {
        let mut events = vec![channel, 0x90 | channel];
        for note in (channel.into()..NOTES).step_by(TRACKS.into()) {
            events.extend([key_of(note), 100, 4, key_of(note), 0, TRACKS - 4]);
        }
        // No note follows the last wait.
        events.pop();
        file.extend(track(&[&events]));
    }
    assert!(file.len() > 200 * 1024);
    file
}

/// The time and the key of each note that was sent.
fn struck(rig: &Rig) -> Vec<(f64, u8)> {
    let notes = rig.messages().into_iter().filter_map(|it| match it.2 {
        MidiMessage::NoteOn { key, vel } if vel > 0 => Some((it.0, key.as_int())),
        _ => None,
    });
    notes.collect()
}

#[track_caller]
fn assert_keys_from_the_start(notes: &[(f64, u8)]) {
    let mut numbered = notes.iter().enumerate();
    assert_eq!(numbered.find(|it| it.1.1 != key_of(it.0 % NOTES)), None);
}

#[test]
fn every_note_is_on_time_round_and_round_at_five_frames_a_second() {
    let mut rig = Rig::start(MusicDevice::Mpu401, &big_tune()).unwrap();
    rig.wait_with_frames(SECONDS + 30.0, 14).unwrap();
    let notes = struck(&rig);
    assert_keys_from_the_start(&notes);

    let round_starts = [notes[0].0, notes[NOTES].0];
    assert_times(round_starts, &[0.0, SECONDS]);
    let due = |note: usize| round_starts[note / NOTES] + (note % NOTES) as f64 / 100.0;
    let expected = Vec::from_iter((0..notes.len()).map(due));
    assert_times(notes.iter().map(|note| note.0), &expected);
}

#[test]
fn without_frames_it_pauses_and_then_goes_on_with_no_note_lost_or_rushed() {
    let mut rig = Rig::start(MusicDevice::Mpu401, &big_tune()).unwrap();
    rig.wait_with_frames(30.0, NO_FRAMES).unwrap();
    let before = struck(&rig).len();
    assert!((1000..2000).contains(&before), "{before}");
    rig.wait(5.0);
    let notes = struck(&rig);
    assert_keys_from_the_start(&notes);
    assert!((495..=505).contains(&(notes.len() - before)));
}

#[test]
fn it_starts_again_on_another_device_and_after_a_stop() {
    let mut rig = Rig::play(MusicDevice::Fm, &big_tune(), 20.0);
    rig.jukebox
        .set_device(&mut rig.machine, MusicDevice::Mpu401)
        .unwrap();
    for _ in 0..2 {
        rig.wait(20.0);
        let notes = struck(&rig);
        assert!(notes.len() > 1990);
        assert_keys_from_the_start(&notes);

        rig.jukebox.stop(&mut rig.machine);
        rig.machine.music.log.midi.clear();
        rig.jukebox.play(&mut rig.machine, TUNE).unwrap();
    }
}

#[test]
fn damage_far_in_stops_the_tune_when_it_is_reached() {
    let mut file = big_tune();
    file[4000..4020].fill(0xF4);
    let mut rig = Rig::start(MusicDevice::Mpu401, &file).unwrap();
    let error = rig.wait_with_frames(60.0, 1).unwrap_err();
    assert_eq!(error.to_string(), "TUNE.MID: a track is damaged");
    assert!(struck(&rig).len() > 3000);
    assert_eq!(rig.machine.music.playing_on(), MusicDevice::None);
    crate::mpu::assert_every_note_ends(&rig);
    assert_eq!(rig.wait_with_frames(1.0, 1), Ok(()));
}
