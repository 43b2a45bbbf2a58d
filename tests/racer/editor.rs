//! The editor, worked by keys and mouse from the title on.

use fronts::games::racer::Racer;
use fronts::games::racer::sim::{FixtureKind, Ground, Spot, Track};
use fronts::hal::Key;
use headless::{Act, Headless, Script};

use crate::rig::{from_file, machine, oblong, own, race_on, run_race, skip_intro, taps, to_file};

/// With a copy of track 1 open, and the cursor on its start.
fn in_editor() -> Headless {
    let mut machine = machine("");
    taps(
        skip_intro(&mut machine.script),
        &[Key::E, Key::DOWN, Key::ENTER, Key::ENTER],
    )
    .wait(0.5);
    machine
}

fn paint_oil(script: &mut Script) -> &mut Script {
    taps(script, &[Key::TAB; 4]);
    taps(script, &[Key::RIGHT, Key::RIGHT, Key::SPACE])
}

/// From the editor, when nothing is unsaved.
fn finish(machine: &mut Headless) {
    machine.script.tap(Key::BREAK);
    assert_eq!(machine.run::<Racer>(), 0, "{}", machine.output);
}

fn saved(machine: &Headless, number: usize) -> Track {
    from_file(&machine.files[&own(number)])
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
    assert!(has_oil(&saved(&machine, 1)));
    assert!(
        before
            .iter()
            .all(|(name, bytes)| machine.files[name] == *bytes)
    );
}

/// Where the whole track is in view, on the screen.
fn click_spot(script: &mut Script, (x, y): (i16, i16)) -> &mut Script {
    script.click_at(4 * x + 2, y * 14 / 5 + 2).wait(0.2)
}

#[test]
fn a_figure_of_eight_with_a_bridge_is_drawn_in_lines_and_can_be_raced() {
    let mut machine = machine("");
    let script = taps(skip_intro(&mut machine.script), &[Key::E, Key::ENTER]).wait(0.5);
    taps(script, &[Key::L]);
    for corner in [
        (30, 50),
        (54, 50),
        (54, 8),
        (72, 8),
        (72, 28),
        (12, 28),
        (12, 50),
        (30, 50),
    ] {
        click_spot(script, corner);
    }
    click_spot(taps(script, &[Key::TAB; 17]), (54, 28))
        .tap(Key::S)
        .wait(0.5);
    finish(&mut machine);
    let track = saved(&machine, 1);
    assert!(track.fixtures().any(|it| it.kind == FixtureKind::Bridge));
    let mut world = race_on(&track, 4, 0);
    assert!(matches!(world.course.crossings(), [only] if only.deck().is_some()));
    run_race(&mut world, |_| {});
    assert!(world.cars().iter().all(|car| car.progress.finish.is_some()));
}

#[test]
fn leaving_or_quitting_with_unsaved_work_asks_first() {
    let leave = [Key::ESCAPE, Key::END, Key::ENTER];
    let from_the_menu = [Key::M, Key::DOWN, Key::BREAK];
    for keys in [leave, [Key::D, Key::ESCAPE, Key::Q], from_the_menu] {
        let mut machine = in_editor();
        taps(paint_oil(&mut machine.script), &keys).wait(0.5);
        taps(&mut machine.script, &[Key::S, Key::BREAK]);
        assert_eq!(machine.run::<Racer>(), 0);
        assert!(has_oil(&saved(&machine, 1)));
    }
}

#[test]
fn a_read_only_disk_keeps_the_old_file_and_the_work_on_screen() {
    let mut machine = in_editor();
    machine.read_only = true;
    let script = paint_oil(&mut machine.script).wait(4.0).act(Act::Capture);
    taps(script, &[Key::ESCAPE, Key::END, Key::ENTER, Key::S]).wait(4.0);
    script.act(Act::Capture);
    taps(
        script,
        &[Key::ESCAPE, Key::END, Key::ENTER, Key::T, Key::BREAK],
    );
    assert_eq!(machine.run::<Racer>(), 0);
    assert!(machine.captures[0] == machine.captures[1]);
    assert!(!machine.files.contains_key(&own(1)));
}

#[test]
fn a_name_may_have_the_first_letter_of_any_button() {
    let mut machine = in_editor();
    let keys = [
        Key::M,
        Key::DOWN,
        Key::BACKSPACE,
        Key::BACKSPACE,
        Key::BACKSPACE,
        Key::G,
        Key::S,
        Key::C,
    ];
    taps(taps(&mut machine.script, &keys), &[Key::DOWN, Key::S]);
    finish(&mut machine);
    assert_eq!(&saved(&machine, 1).name, b"Village Gregsc");
}

#[test]
fn a_track_that_another_pc_has_saved_is_replaced_only_on_request() {
    let theirs = to_file(&oblong());
    for (answer, is_kept, is_copied) in [
        (Key::ESCAPE, true, false),
        (Key::K, true, true),
        (Key::R, false, false),
    ] {
        let mut machine = in_editor();
        let script =
            paint_oil(taps(&mut machine.script, &[Key::S])).save_from_elsewhere(&own(1), &theirs);
        taps(script, &[Key::S, answer, Key::BREAK, Key::T]);
        assert_eq!(machine.run::<Racer>(), 0);
        assert_eq!(machine.files[&own(1)] == theirs, is_kept);
        assert_eq!(machine.files.contains_key(&own(2)), is_copied);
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
    let track = saved(&machine, 1);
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
        saved(&machine, 1).fingerprint()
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
    let track = saved(&machine, 1);
    assert!(has_oil(&track) && track.name.ends_with(b" 2"));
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
            assert_eq!(machine.files.contains_key(&own(1)), saves);
        }
    }
}
