//! The editor, worked by keys and mouse from the title on.

use fronts::games::racer::Racer;
use fronts::games::racer::sim::{Ground, Spot, Track, Way};
use fronts::hal::Key;
use headless::{Act, Headless, Script};

use crate::rig::{edited, from_file, machine, oblong, original, skip_intro, taps, to_file};

/// With track 1 open, and the cursor on its start.
fn in_editor() -> Headless {
    let mut machine = machine("");
    taps(skip_intro(&mut machine.script), &[Key::E, Key::ENTER]).wait(0.5);
    machine
}

fn paint_oil(script: &mut Script) -> &mut Script {
    taps(script, &[Key::TAB; 4]);
    taps(script, &[Key::RIGHT, Key::RIGHT, Key::SPACE])
}

/// From the editor, when nothing is unsaved.
fn finish(machine: &mut Headless) {
    taps(&mut machine.script, &[Key::ESCAPE, Key::END, Key::ENTER]).leave();
    assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
}

fn saved(machine: &Headless, slot: usize) -> Track {
    from_file(&machine.files[&edited(slot)])
}

fn has_oil(track: &Track) -> bool {
    track.ground(Spot::new(track.start.x + 2, track.start.y)) == Ground::Oil
}

#[test]
fn an_edit_survives_a_test_drive_and_is_saved_beside_the_original() {
    let mut machine = in_editor();
    let before = machine.files.clone();
    paint_oil(&mut machine.script)
        .tap(Key::D)
        .hold(Key::UP, 6.0);
    taps(&mut machine.script, &[Key::ESCAPE, Key::L, Key::S]);
    finish(&mut machine);
    assert!(has_oil(&saved(&machine, 0)));
    assert!(
        before
            .iter()
            .all(|(name, bytes)| machine.files[name] == *bytes)
    );
}

#[test]
fn undo_takes_back_a_mouse_stroke_a_fill_and_a_turn_of_the_start() {
    for undos in [0, 3] {
        let mut machine = in_editor();
        let script = &mut machine.script;
        script.click_at(210, 178).click_at(160, 84);
        script.click_at(137, 178).tap(Key::F).click_at(160, 20);
        script
            .click_at(10, 178)
            .point_at(60, 30)
            .act(Act::LeftButton(true));
        script
            .wait(0.2)
            .point_at(200, 30)
            .act(Act::LeftButton(false))
            .wait(0.2);
        taps(script, &[Key::U; 3][..undos]).tap(Key::S);
        finish(&mut machine);
        let track = saved(&machine, 0);
        assert_eq!(
            track.direction,
            if undos == 0 { Way::SOUTH } else { Way::EAST }
        );
        assert_eq!(track.fingerprint() == original(0).fingerprint(), undos == 3);
    }
}

#[test]
fn leaving_or_quitting_with_unsaved_work_asks_first() {
    let leave = [Key::ESCAPE, Key::END, Key::ENTER];
    let from_the_menu = [Key::M, Key::DOWN, Key::BREAK];
    for keys in [leave, [Key::D, Key::ESCAPE, Key::Q], from_the_menu] {
        let mut machine = in_editor();
        taps(paint_oil(&mut machine.script), &keys).wait(0.5);
        machine.script.tap(Key::S).leave();
        assert_eq!(machine.run::<Racer>(), 0);
        assert!(has_oil(&saved(&machine, 0)));
    }
}

#[test]
fn a_track_goes_to_another_slot_and_an_original_comes_back() {
    let mut machine = in_editor();
    let script = paint_oil(&mut machine.script);
    taps(
        script,
        &[
            Key::S,
            Key::M,
            Key::DOWN,
            Key::DOWN,
            Key::DOWN,
            Key::RIGHT,
            Key::S,
        ],
    );
    taps(
        script,
        &[Key::M, Key::DOWN, Key::DOWN, Key::DOWN, Key::LEFT, Key::R],
    );
    taps(script, &[Key::S, Key::R]);
    finish(&mut machine);
    assert!(has_oil(&saved(&machine, 1)));
    assert_eq!(saved(&machine, 0).fingerprint(), original(0).fingerprint());
}

#[test]
fn a_read_only_disk_keeps_the_old_file_and_the_work_on_screen() {
    let mut machine = in_editor();
    machine.read_only = true;
    let script = paint_oil(&mut machine.script).wait(4.0).act(Act::Capture);
    taps(script, &[Key::ESCAPE, Key::END, Key::ENTER, Key::S]).wait(4.0);
    script.act(Act::Capture);
    taps(script, &[Key::ESCAPE, Key::END, Key::ENTER, Key::T]).leave();
    assert_eq!(machine.run::<Racer>(), 0);
    assert!(machine.captures[0] == machine.captures[1]);
    assert!(!machine.files.contains_key(&edited(0)));
}

#[test]
fn a_damaged_file_is_replaced_only_on_request() {
    for (answer, is_kept) in [(Key::ESCAPE, true), (Key::R, false)] {
        let mut machine = in_editor();
        machine
            .files
            .insert(edited(0), b"SKID\x09\0 from the future".to_vec());
        taps(&mut machine.script, &[Key::S, answer]);
        finish(&mut machine);
        assert_eq!(machine.files[&edited(0)].ends_with(b"future"), is_kept);
    }
}

#[test]
fn a_name_may_have_the_first_letter_of_any_button() {
    let mut machine = in_editor();
    let keys = [
        Key::M,
        Key::DOWN,
        Key::BACKSPACE,
        Key::BACKSPACE,
        Key::G,
        Key::S,
        Key::C,
    ];
    taps(taps(&mut machine.script, &keys), &[Key::DOWN, Key::S]);
    finish(&mut machine);
    assert_eq!(&saved(&machine, 0).name, b"Village Gregsc");
}

#[test]
fn the_slot_chosen_in_the_menu_is_the_one_that_save_writes() {
    let mut machine = in_editor();
    let first = to_file(&original(0));
    machine.files.insert(edited(0), first.clone());
    let script = taps(
        &mut machine.script,
        &[Key::M, Key::DOWN, Key::DOWN, Key::DOWN],
    );
    taps(script, &[Key::RIGHT; 4]).tap(Key::ESCAPE);
    paint_oil(script).tap(Key::S);
    finish(&mut machine);
    assert_eq!(machine.files[&edited(0)], first);
    assert!(has_oil(&saved(&machine, 4)));
}

#[test]
fn a_track_that_another_pc_has_saved_is_replaced_only_on_request() {
    let theirs = to_file(&oblong());
    for had_a_file in [false, true] {
        for (answer, is_kept) in [(Key::ESCAPE, true), (Key::R, false)] {
            let mut machine = in_editor();
            if had_a_file {
                machine.files.insert(edited(0), to_file(&original(0)));
            }
            let script = paint_oil(&mut machine.script).save_from_elsewhere(&edited(0), &theirs);
            taps(script, &[Key::S, answer, Key::BREAK, Key::T]);
            assert_eq!(machine.run::<Racer>(), 0);
            assert_eq!(machine.files[&edited(0)] == theirs, is_kept);
        }
    }
}

/// Which of three spots of oil are there after `keys`. They are painted one after another.
fn oil_after(keys: &[Key]) -> [bool; 3] {
    let mut machine = in_editor();
    let script = taps(
        paint_oil(&mut machine.script),
        &[Key::RIGHT, Key::SPACE].repeat(2),
    );
    taps(script, keys).tap(Key::S);
    finish(&mut machine);
    let track = saved(&machine, 0);
    [2, 3, 4]
        .map(|ahead| track.ground(Spot::new(track.start.x + ahead, track.start.y)) == Ground::Oil)
}

#[test]
fn redo_brings_back_what_undo_took_until_the_next_change() {
    let (undo, redo) = (Key::U, Key::R);
    assert_eq!(oil_after(&[undo, undo]), [true, false, false]);
    assert_eq!(oil_after(&[undo, undo, redo]), [true, true, false]);
    assert_eq!(oil_after(&[[undo; 5], [redo; 5]].concat()), [true; 3]);
    assert_eq!(
        oil_after(&[undo, undo, Key::SPACE, redo]),
        [true, false, true]
    );
    assert_eq!(oil_after(&[undo, undo, Key::SPACE, undo, undo]), [false; 3]);
    let test_drive = [Key::D, Key::ESCAPE, Key::L];
    assert_eq!(
        oil_after(&[&[undo; 2], &test_drive[..], &[redo; 2]].concat()),
        [true; 3]
    );
}

#[test]
fn redo_reaches_the_newest_step_even_from_a_full_history() {
    let strokes = [Key::LEFT, Key::SPACE].repeat(25);
    let test_drive = [Key::D, Key::ESCAPE, Key::L];
    let after = |keys: &[Key]| {
        let mut machine = in_editor();
        taps(taps(paint_oil(&mut machine.script), &strokes), keys).tap(Key::S);
        finish(&mut machine);
        saved(&machine, 0).fingerprint()
    };
    let there_and_back = [&[Key::U; 40], &test_drive[..], &[Key::R; 40]].concat();
    assert_eq!(after(&there_and_back), after(&[]));
}

#[test]
fn a_new_name_is_a_step_of_its_own() {
    let mut machine = in_editor();
    let rename = [Key::M, Key::DOWN, Key::BACKSPACE, Key::ESCAPE];
    taps(
        taps(paint_oil(&mut machine.script), &rename),
        &[Key::U, Key::S],
    );
    finish(&mut machine);
    let track = saved(&machine, 0);
    assert!(has_oil(&track) && track.name == original(0).name);
}

#[test]
fn quitting_from_a_test_drive_or_by_ctrl_break_ends_the_program_once_answered() {
    for request in [
        &[Key::D, Key::ESCAPE, Key::Q][..],
        &[Key::D, Key::BREAK],
        &[Key::BREAK],
    ] {
        for (answer, quits, saves) in [
            (Key::T, true, false),
            (Key::S, true, true),
            (Key::ESCAPE, false, false),
        ] {
            let mut machine = in_editor();
            let script = taps(paint_oil(&mut machine.script), request).wait(1.0);
            script.tap(answer).wait(1.0).act(Act::Capture);
            taps(script, &[Key::BREAK, Key::T]);
            assert_eq!(machine.run::<Racer>(), 0);
            assert_eq!(machine.captures.is_empty(), quits, "{request:?} {answer:?}");
            assert_eq!(machine.files.contains_key(&edited(0)), saves);
        }
    }
}
