//! The joystick's lines.

use super::*;
use crate::stick::{Calibration, StickInput};

static STICK_ACTIONS: [Action; 2] = [
    Action::new("fire", "Fire", Key::SPACE, None).on_stick(StickInput::Button1),
    Action::new("jump", "Jump", Key::J, None).on_stick(StickInput::Button2),
];

fn start(file: impl AsRef<[u8]>) -> Run {
    Run::of_game(Settings::usual("TEST", &STICK_ACTIONS, &SETUP), file)
}

fn inputs(run: &Run, action: usize) -> [Option<StickInput>; 2] {
    let keys = run.settings.stick_bindings.keys(action);
    keys.map(|key| StickInput::of_key(key?))
}

#[test]
fn choosing_an_actions_keys_leaves_its_buttons_alone() {
    let run = start("version = 1\r\ntest.key.fire = X, Y\r\n");
    assert_eq!(inputs(&run, FIRE), [Some(StickInput::Button1), None]);
}

#[test]
fn inputs_are_read_as_people_write_them() {
    for value in [
        "B3, B4+Up",
        "button 3,Button 4 + up ; mine",
        "\"b3, b4+up\"",
    ] {
        let run = start(std::format!("TEST.Stick.Fire = {value}"));
        let expected = [StickInput::Button3, StickInput::ShiftedUp].map(Some);
        assert_eq!(inputs(&run, FIRE), expected, "{value}");
        assert_eq!(run.complaints, [""; 0]);
    }
}

#[test]
fn a_chosen_button_is_taken_from_the_action_that_had_it_by_default() {
    let run = start("test.stick.fire = B2");
    assert_eq!(inputs(&run, JUMP), [None; 2]);
    assert!(run.complaints[0].ends_with("Jump"), "{:?}", run.complaints);
}

#[test]
fn a_bad_line_is_reported_and_changes_nothing() {
    let lines = [
        "test.stick.fire = B5",
        "test.stick.fire = Space",
        "test.stick.fire = B1, B2, B3",
        "joystick_axis_1 = 900, 800, 1600",
        "joystick_axis_1 = 800, 810, 820",
        "joystick_axis_1 = 30, 800",
        "joystick_axis_1 = 30, 800, 70000",
    ];
    for line in lines {
        let run = start(line);
        assert_eq!(run.complaints.len(), 1, "{line}");
        assert_eq!(inputs(&run, FIRE), [Some(StickInput::Button1), None]);
        assert_eq!(run.settings.calibrations, [None; 4]);
    }
}

#[test]
fn calibration_and_buttons_come_back_from_the_file() {
    let mut run = start("");
    let calibration = Calibration {
        low: 31,
        centre: 700,
        high: 1450,
    };
    run.settings.calibrations[2] = Some(calibration);
    let button = Some(StickInput::Button2.key());
    run.settings.stick_bindings.bind(FIRE, 0, button);
    let mut disk = disk("");
    run.save_to(&mut disk).unwrap();

    let again = start(disk.file.unwrap());
    assert_eq!(again.complaints, [""; 0]);
    assert_eq!(
        again.settings.calibrations,
        [None, None, Some(calibration), None]
    );
    assert_eq!(inputs(&again, FIRE), [Some(StickInput::Button2), None]);
    assert_eq!(inputs(&again, JUMP), [Some(StickInput::Button1), None]);
}
