//! The list of tracks before the editor.

use fronts::games::racer::Racer;
use fronts::games::racer::library::{MOST_OWN, TrackKey};
use fronts::hal::Key;
use headless::Headless;

use crate::rig::{edited, from_file, machine, oblong, original, own, skip_intro, taps, to_file};

const RELEASED: &[u8] = include_bytes!("../fixtures/first-release/RACER/MINE01.TRK");
const FIRST_TRACK: [Key; 2] = [Key::DOWN, Key::ENTER];
const LAST_TRACK: [Key; 3] = [Key::END, Key::UP, Key::ENTER];

fn after(files: Vec<(String, Vec<u8>)>, keys: &[&[Key]]) -> Headless {
    let mut machine = machine("/NOSOUND");
    machine.files.extend(files);
    let script = taps(skip_intro(&mut machine.script), &[Key::E]);
    taps(script, &keys.concat()).tap(Key::BREAK);
    assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
    machine
}

fn one_of_our_own() -> Vec<(String, Vec<u8>)> {
    vec![(own(1), to_file(&oblong()))]
}

#[test]
fn a_copy_takes_the_first_free_file_and_leaves_the_rest_alone() {
    let machine = after(one_of_our_own(), &[&FIRST_TRACK, &[Key::C]]);
    assert_eq!(machine.files[&own(1)], to_file(&oblong()));
    assert_eq!(
        from_file(&machine.files[&own(2)]).fingerprint(),
        original(0).fingerprint()
    );
}

#[test]
fn a_track_is_renamed_in_its_own_file() {
    let machine = after(
        one_of_our_own(),
        &[
            &LAST_TRACK,
            &[Key::R, Key::O, Key::K, Key::ENTER, Key::ENTER],
        ],
    );
    let track = from_file(&machine.files[&own(1)]);
    assert!(track.name.starts_with(b"ok\0") && track.fingerprint() == oblong().fingerprint());
}

#[test]
fn a_track_is_deleted_only_when_that_is_confirmed_and_an_original_never() {
    for (answer, is_kept) in [(Key::ENTER, true), (Key::ESCAPE, true), (Key::Y, false)] {
        let machine = after(one_of_our_own(), &[&LAST_TRACK, &[Key::D, answer]]);
        assert_eq!(machine.files.contains_key(&own(1)), is_kept, "{answer:?}");
    }
    let machine = after(Vec::new(), &[&FIRST_TRACK, &[Key::D, Key::Y]]);
    assert!(machine.files.contains_key(&TrackKey::original(0).path()));
}

#[test]
fn a_first_release_track_is_left_as_it_is_until_it_is_moved_whole() {
    let files = || vec![(edited(0), RELEASED.to_vec())];
    assert_eq!(
        after(files(), &[&FIRST_TRACK, &[Key::ENTER]]).files[&edited(0)],
        RELEASED
    );
    let machine = after(files(), &[&FIRST_TRACK, &[Key::M]]);
    let (old, new) = (from_file(RELEASED), from_file(&machine.files[&own(1)]));
    assert_eq!(
        (new.name, new.place, new.fingerprint()),
        (old.name, old.place, old.fingerprint())
    );
    assert!(!machine.files.contains_key(&edited(0)));
}

#[test]
fn a_full_library_refuses_another_track() {
    let file = to_file(&oblong());
    let files = Vec::from_iter((1..=MOST_OWN).map(|number| (own(number), file.clone())));
    let machine = after(files, &[&FIRST_TRACK, &[Key::C]]);
    assert!(!machine.files.contains_key(&own(MOST_OWN + 1)));
    assert!((1..=MOST_OWN).all(|number| machine.files[&own(number)] == file));
}
