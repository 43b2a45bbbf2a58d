//! Lap records, ghosts and saved cups.

use std::collections::BTreeMap;

use fronts::games::racer::Racer;
use fronts::games::racer::records::{Records, key_for};
use fronts::games::racer::sim::Model;
use fronts::hal::{Duration, Key};
use headless::{Act, Headless, Script};

use crate::rig::{RECORDS, block, edited, machine, skip_intro, small_circuit, taps, to_file};

const CUPS: &str = r"RACER\CUPS.DAT";
const RELEASED: &[u8] = include_bytes!("../fixtures/first-release/RACER/RECORDS.DAT");

type Files = BTreeMap<String, Vec<u8>>;

/// The first two tracks are so small that holding the throttle and being put back gets a car round.
fn run(options: &str, files: &Files, play: impl FnOnce(&mut Script)) -> Headless {
    let mut machine = machine(&format!("/NOSOUND /SEED 1 {options}"));
    machine.frame_time = Duration::from_millis(80);
    machine.files.extend(files.clone());
    machine
        .files
        .extend([0, 1].map(|slot| (edited(slot), to_file(&small_circuit()))));
    play(skip_intro(&mut machine.script));
    machine.script.tap(Key::BREAK).leave();
    assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
    machine
}

fn saved_by(machine: Headless) -> Files {
    let is_saved = |name: &String| name == RECORDS || name == CUPS || name.ends_with(".GST");
    machine
        .files
        .into_iter()
        .filter(|(name, _)| is_saved(name))
        .collect()
}

fn practise(files: &Files, meanwhile: impl FnOnce(&mut Script)) -> Files {
    saved_by(run("", files, |script| {
        meanwhile(taps(script, &[Key::P, Key::ENTER]).wait(1.0));
        script.hold(Key::UP, 150.0);
    }))
}

fn record_in(files: &Files, key: u32) -> Option<(u16, Vec<u8>)> {
    let (mut machine, mut block) = (machine(""), block());
    machine.files.extend(files.clone());
    let record = Records::read(&mut machine, &mut block).unwrap().of(key)?;
    Some((record.ticks, record.name.0.into()))
}

#[test]
fn a_record_and_a_ghost_are_saved_stay_for_an_equal_lap_and_spare_damaged_files() {
    let saved = practise(&Files::new(), |_| {});
    let key = key_for(small_circuit().fingerprint(), Model::Comet);
    assert_eq!(record_in(&saved, key).unwrap().1, b"Player\0\0\0\0");
    assert_eq!(saved.len(), 2);
    assert_eq!(practise(&saved, |_| {}), saved);
    let damaged = Files::from_iter(
        saved
            .into_iter()
            .map(|(name, bytes)| (name, bytes[..20].to_vec())),
    );
    assert_eq!(practise(&damaged, |_| {}), damaged);
}

#[test]
fn a_saved_ghost_drives_beside_the_player_in_a_later_run() {
    let view_with = |files: &Files| {
        let mut machine = run("", files, |script| {
            taps(script, &[Key::P, Key::ENTER])
                .hold(Key::UP, 4.4)
                .wait(0.6)
                .act(Act::Capture);
        });
        machine.captures.remove(0)[320 * 40..320 * 130].to_vec()
    };
    let mut files = practise(&Files::new(), |_| {});
    let haunted = view_with(&files);
    files.retain(|name, _| name == RECORDS);
    assert!(haunted != view_with(&files));
}

#[test]
fn the_first_releases_records_are_kept_whether_they_were_there_or_came_meanwhile() {
    let old = Files::from([(RECORDS.into(), RELEASED.into())]);
    let entries = RELEASED[12..]
        .chunks(16)
        .filter(|entry| entry[4..6] != [0, 0]);
    let keys =
        Vec::from_iter(entries.map(|entry| u32::from_le_bytes(entry[..4].try_into().unwrap())));
    assert!(!keys.is_empty());
    let from_elsewhere = |script: &mut Script| _ = script.save_from_elsewhere(RECORDS, RELEASED);
    for files in [
        practise(&old, |_| {}),
        practise(&Files::new(), from_elsewhere),
    ] {
        assert!(record_in(&files, small_circuit().fingerprint()).is_some());
        for &key in &keys {
            assert!(
                record_in(&old, key).is_some() && record_in(&files, key) == record_in(&old, key)
            );
        }
    }
}

/// One lap against one rival, which the player sits out.
const SHORT_CUP: &str = "/CARS 2 /LAPS 1 /TICKS 99999";
const RACE_SECONDS: f64 = 70.0;

#[test]
fn a_cup_that_is_left_after_a_race_is_resumed_at_the_next() {
    let standings = |script: &mut Script| _ = script.wait(RACE_SECONDS);
    let unbroken = run(SHORT_CUP, &Files::new(), |script| {
        standings(taps(script, &[Key::R, Key::S]));
        standings(script.tap(Key::ENTER));
    });
    let left = saved_by(run(SHORT_CUP, &Files::new(), |script| {
        standings(taps(script, &[Key::R, Key::S]))
    }));
    assert!(left.contains_key(CUPS));
    let resumed = run("/TICKS 99999", &left, |script| {
        standings(taps(script, &[Key::R, Key::R, Key::ENTER, Key::ENTER]))
    });
    assert_ne!(resumed.files[CUPS], left[CUPS]);
    assert_eq!(resumed.files[CUPS], unbroken.files[CUPS]);
}

#[test]
fn a_damaged_or_newer_file_of_cups_is_never_replaced() {
    for bytes in [&b"CUPS\x01\0 damaged"[..], b"CUPS\x09\0 from the future"] {
        let files = Files::from([(CUPS.into(), bytes.into())]);
        let machine = run(SHORT_CUP, &files, |script| {
            _ = taps(script, &[Key::R, Key::S]).wait(RACE_SECONDS)
        });
        assert_eq!(machine.files[CUPS], bytes);
    }
}
