//! The notation for tunes, and the tunes that the games come with.

use fronts::engine::Game;
use fronts::games::tanks::sounds::{LOST_TUNE, WON_TUNE};
use fronts::games::{naval::Naval, racer::Racer, space::Space, subs::Subs, tanks::Tanks};
use fronts::hal::MusicDevice;
use headless::Headless;
use midly::MidiMessage;

use crate::rig::{NO_FRAMES, Rig, assert_times, notes_of};

const PARTS: &str = "part a 1 gate 100\npart b 1 transpose 12\ndrum d 36\nchord C c4 e4 g4\n";

fn compile(text: &str) -> Result<Vec<u8>, String> {
    assets::compile_tune(&format!("{PARTS}{text}")).map_err(|error| format!("{error:#}"))
}

#[test]
fn a_bar_is_shared_evenly_among_its_steps() {
    let tune = compile("tempo 60\nbeats 2\nsection s\na | c4 (d#4 . bb3) | - . | ; hm\nplay s");
    let notes = notes_of(&tune.unwrap(), 4.1);
    let keys = Vec::from_iter(notes.iter().map(|note| note.key()));
    assert_eq!(keys, [60, 63, 58, 60]);
    let starts = notes.iter().map(|note| note.start);
    assert_times(starts, &[0.0, 1.0, 5.0 / 3.0, 4.0]);
    let ends = notes.iter().flat_map(|note| note.end);
    assert_times(ends, &[1.0, 4.0 / 3.0, 3.0]);
}

#[test]
fn each_shorthand_means_what_it_stands_for() {
    let played = |text| Rig::play(MusicDevice::Mpu401, &compile(text).unwrap(), 9.0).messages();
    let short = "section s\na | C | %\nd | x(.o)\nsection t like s\nb = a\nd | X\nplay s t+2";
    let long = "section s\na | c4+e4+g4 | c4+e4+g4\nd | x(.o) | x(.o)\n".to_owned()
        + "a | d4+f#4+a4 | d4+f#4+a4\nb | . | . | d4+f#4+a4 | d4+f#4+a4\nd | X | X\nplay s";
    assert_eq!(played(short), played(&long));
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (text, complaint) in [
        (
            "section s\na | h4",
            "on line 6: `h4` is neither a note nor a chord",
        ),
        ("section s\nz | c4", "on line 6: no part is called `z`"),
        ("section s\na | (c4", "on line 6: a `(` has no `)`"),
        (
            "section s\nd | x-\nplay s",
            "in bar 1 of `d`: `-` has no note",
        ),
        ("section s\na | c4", "no `play` line"),
        ("play s", "on line 5: no section is called `s`"),
        ("part e 0", "the program must be from 1 to 128, not `0`"),
        (
            "section s\na | C | C\nb | C | C | C\nplay s",
            "`a` has 2 bars",
        ),
        ("section s\nb | c9\nplay s", "outside MIDI's range"),
        (
            "section s\na | c2+d2+e2+f2+g2+a2 | -\nb | . | C\nd | x\nplay s",
            "in section `s`: in bar 2: 10 notes sound at once",
        ),
    ] {
        let error = compile(text).expect_err(complaint);
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn the_games_tunes_last_over_a_minute_and_lose_no_note_on_fm() {
    let mut tunes = Headless::new("").files;
    tunes.retain(|name, _| name.ends_with(".MID"));
    assert!(tunes.len() >= 2);
    for (name, file) in &tunes {
        let seconds = length_in_seconds(file);
        // A debriefing is soon left.
        let is_short = [WON_TUNE, LOST_TUNE].contains(&name.as_str());
        let least_seconds = if is_short { 20.0 } else { 60.0 };
        assert!(seconds > least_seconds, "{name} lasts {seconds} s");

        // A synthesiser has voices to spare, so it shows how long each note should be.
        let sent = Rig::play(MusicDevice::Mpu401, file, seconds + 2.0).messages();
        let notes = notes_of(file, seconds + 2.0);
        let strikes = sent
            .iter()
            .enumerate()
            .filter_map(|(index, it)| match it.2 {
                MidiMessage::NoteOn { key, vel } if vel > 0 => Some((index, it.1, key)),
                _ => None,
            });
        assert_eq!(strikes.clone().count(), notes.len(), "{name}");
        for ((index, channel, key), note) in strikes.zip(&notes) {
            let release = MidiMessage::NoteOn { key, vel: 0.into() };
            let end = (sent[index..].iter()).find(|it| (it.1, it.2) == (channel, release));
            let due = match (channel, end) {
                (9, _) | (_, None) => note.start + 0.03,
                (_, Some(end)) => end.0 - 0.01,
            };
            assert!(note.end.is_none_or(|end| end >= due), "{name}: {note:?}");
        }
    }
}

#[test]
fn no_game_plays_its_own_tunes_from_the_disk() {
    fn check<G: Game>() {
        let mut tunes = Headless::for_game::<G>("").files;
        tunes.retain(|name, _| name.ends_with(".MID"));
        assert!(tunes.len() >= 2);
        for (name, file) in &tunes {
            // With no frames nothing more is read, so only a tune that fits goes on for ever.
            let mut rig = Rig::start_with_room(MusicDevice::Fm, file, G::TUNE_BYTES).unwrap();
            let seconds = length_in_seconds(file);
            rig.wait_with_frames(seconds + 10.0, NO_FRAMES).unwrap();
            assert!(rig.notes().last().unwrap().start > seconds, "{name}");
        }
    }
    check::<Tanks>();
    check::<Subs>();
    check::<Racer>();
    check::<Space>();
    check::<Naval>();
}

fn length_in_seconds(file: &[u8]) -> f64 {
    let (mut seconds, mut micros_a_beat) = (0.0, 0);
    for event in &midly::Smf::parse(file).unwrap().tracks[0] {
        seconds += f64::from(event.delta.as_int()) / 480.0 * f64::from(micros_a_beat) / 1e6;
        if let midly::TrackEventKind::Meta(midly::MetaMessage::Tempo(tempo)) = event.kind {
            micros_a_beat = tempo.as_int();
        }
    }
    seconds
}
