//! Sticks as people use them, and as they fail.

use std::vec::Vec;

use super::StickInput::*;
use super::*;
use crate::hal::{Duration, GamePort, Instant, Key, PortLines, Pulse, Pulses, STICK_AXES};

/// DOSBox's pulses.
const LOW: u16 = 29;
const CENTRE: u16 = 816;
const HIGH: u16 = 1604;
const FRAME: Duration = Duration::from_millis(28);

struct Port {
    /// `None` for an axis that is not plugged in.
    pulses: [Option<u16>; STICK_AXES],
    buttons: u8,
    timings: u32,
    is_interrupted: bool,
}

impl GamePort for Port {
    fn read_game_port(&mut self) -> PortLines {
        let idle = (0..STICK_AXES).map(|axis| u8::from(self.pulses[axis].is_some()) << axis);
        PortLines(!(idle.sum::<u8>() | self.buttons << 4))
    }

    fn time_axes(&mut self, _: u8) -> Pulses {
        self.timings += 1;
        self.pulses.map(|pulse| match pulse {
            Some(_) if self.is_interrupted => Pulse::Missed,
            Some(counts) if counts <= Pulse::LONGEST => Pulse::Lasted(counts),
            _ => Pulse::Endless,
        })
    }
}

struct Rig {
    port: Port,
    sticks: Sticks,
    arrangement: Arrangement,
    inverted: u8,
    calibrations: [Option<Calibration>; STICK_AXES],
    is_in_play: bool,
    now: Instant,
    presses: Vec<StickInput>,
    keys: Vec<Key>,
}

impl Rig {
    fn with(pulses: [Option<u16>; STICK_AXES]) -> Self {
        Self {
            port: Port {
                pulses,
                buttons: 0,
                timings: 0,
                is_interrupted: false,
            },
            sticks: Sticks::default(),
            arrangement: Arrangement::One,
            inverted: 0,
            calibrations: [None; _],
            is_in_play: true,
            now: Instant(0),
            presses: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// A pad that has rested at its centre.
    fn new() -> Self {
        let mut rig = Self::with([Some(CENTRE); _]);
        rig.wait(300);
        rig
    }

    fn wait(&mut self, millis: u32) -> &mut Self {
        for _ in 0..Duration::from_millis(millis).0.div_ceil(FRAME.0) {
            self.now = self.now + FRAME;
            let setup = StickSetup {
                arrangement: self.arrangement,
                dead_zone: 15,
                inverted: self.inverted,
                calibrations: &self.calibrations,
            };
            if self.sticks.needs_update(&mut self.port) {
                let key = (self.sticks).update(&mut self.port, &setup, self.is_in_play, self.now);
                self.keys.extend(key.map(|press| press.key));
            }
            self.presses.extend(self.sticks.pad(0).presses());
        }
        self
    }

    fn push(&mut self, axis: usize, pulse: u16) -> &mut Self {
        self.port.pulses[axis] = Some(pulse);
        self.wait(50)
    }

    fn buttons(&mut self, buttons: u8) -> &mut Self {
        self.port.buttons = buttons;
        self.wait(50)
    }

    fn pushes_of(&self, stick: usize) -> Vec<(StickInput, i32)> {
        let mut pushes = Vec::new();
        let pad = self.sticks.pad(stick);
        pad.for_each_push(&mut |input, push, _| pushes.push((input, push)));
        pushes
    }

    fn pushes(&self) -> Vec<(StickInput, i32)> {
        self.pushes_of(0)
    }
}

#[test]
fn a_stick_with_no_calibration_has_a_dead_zone_a_slope_and_both_ends() {
    let mut rig = Rig::new();
    assert_eq!(rig.push(0, CENTRE + 110).pushes(), []);
    assert_eq!(rig.push(0, CENTRE + 413).pushes(), [(Right, FULL / 2)]);
    assert_eq!(rig.push(0, HIGH).pushes(), [(Right, FULL)]);
    assert_eq!(rig.push(0, LOW).pushes(), [(Left, FULL)]);
    assert_eq!(rig.presses, [Right, Left]);
}

#[test]
fn calibration_gives_each_side_its_own_travel() {
    let mut rig = Rig::with([Some(1400), Some(LOW), None, None]);
    let calibration = |low, centre, high| Some(Calibration { low, centre, high });
    // The second is a pedal, which rests at one end.
    rig.calibrations[..2]
        .copy_from_slice(&[calibration(1000, 1380, 2600), calibration(LOW, LOW, HIGH)]);
    assert_eq!(rig.wait(300).pushes(), []);
    assert_eq!(rig.push(0, 1000).pushes(), [(Left, FULL)]);
    assert_eq!(rig.push(0, 2030).pushes(), [(Right, FULL / 2)]);
    assert_eq!(rig.push(0, 1400).push(1, 0).pushes(), []);
    assert_eq!(rig.push(1, HIGH).pushes(), [(Down, FULL)]);
}

#[test]
fn with_no_stick_or_with_it_switched_off_nothing_is_timed() {
    let mut absent = Rig::with([None; _]);
    let mut off = Rig::with([Some(CENTRE); _]);
    off.arrangement = Arrangement::Off;
    for rig in [&mut absent, &mut off] {
        rig.wait(1000).buttons(1);
        assert_eq!((rig.port.timings, rig.presses.len()), (0, 0));
    }
}

#[test]
fn a_port_whose_pulses_are_too_long_is_seldom_waited_for() {
    let mut rig = Rig::with([Some(9000); _]);
    assert_eq!(rig.wait(10_000).pushes(), []);
    assert!(rig.port.timings <= 6, "{}", rig.port.timings);
}

#[test]
fn a_stick_that_is_pulled_out_lets_go_and_works_when_it_is_back() {
    let mut rig = Rig::new();
    rig.push(0, HIGH).buttons(1);
    (rig.port.pulses, rig.port.buttons) = ([None; _], 0);
    assert_eq!(rig.wait(50).pushes(), []);

    rig.port.pulses = [Some(HIGH), Some(CENTRE), None, None];
    assert_eq!(rig.wait(1000).pushes(), []);
    rig.push(0, CENTRE).wait(200);
    assert_eq!(rig.push(0, LOW).pushes(), [(Left, FULL)]);
}

#[test]
fn what_is_stuck_from_the_start_moves_nothing_and_the_rest_works() {
    let mut rig = Rig::with([Some(HIGH), Some(CENTRE), Some(LOW), Some(500)]);
    rig.port.buttons = 0b0010;
    assert_eq!(rig.wait(20_000).pushes(), []);
    // The third axis is a trigger. Half pulled and let go, it must not seem to be pushed.
    assert_eq!(rig.push(2, CENTRE).wait(500).push(2, LOW).pushes(), []);
    rig.push(1, LOW).buttons(0b0011);
    assert_eq!(rig.presses, [Up, Button1]);
}

#[test]
fn a_stick_that_jams_in_play_is_given_up_unless_somebody_is_working_it() {
    let mut rig = Rig::new();
    rig.push(0, HIGH).buttons(1).wait(20_000).buttons(0);
    assert_eq!(rig.pushes(), [(Right, FULL)]);
    assert_eq!(rig.wait(16_000).pushes(), []);
    rig.push(0, CENTRE).wait(200);
    assert_eq!(rig.push(0, HIGH).pushes(), [(Right, FULL)]);
}

#[test]
fn button_4_shifts_only_what_is_pushed_after_it() {
    let mut rig = Rig::new();
    rig.push(0, LOW)
        .buttons(0b1000)
        .push(1, LOW)
        .buttons(0b1001);
    let expected = [(Left, FULL), (ShiftedUp, FULL), (ShiftedButton1, FULL)];
    assert_eq!(rig.pushes(), expected);
    assert_eq!(rig.buttons(0b0001).pushes(), expected);
    assert_eq!(rig.presses, [Left, ShiftedUp, ShiftedButton1]);
}

#[test]
fn button_4_alone_counts_only_as_a_tap_and_with_button_3_it_pauses() {
    let mut rig = Rig::new();
    rig.buttons(0b1000).buttons(0);
    rig.buttons(0b1000).wait(600).buttons(0);
    rig.buttons(0b1000).buttons(0b1100).buttons(0);
    assert_eq!(
        (rig.presses, rig.keys),
        ([Button4].into(), [Key::PAUSE].into())
    );
}

#[test]
fn two_sticks_are_separate_and_each_pauses_by_holding_both_its_buttons() {
    let mut rig = Rig::new();
    rig.arrangement = Arrangement::Two;
    rig.push(0, LOW).push(3, HIGH).buttons(0b1000);
    assert_eq!(rig.pushes_of(0), [(Left, FULL)]);
    assert_eq!(rig.pushes_of(1), [(Down, FULL), (Button2, FULL)]);
    // One button after the other is how a game is played.
    rig.push(3, CENTRE).wait(300).buttons(0b1100).wait(3000);
    rig.buttons(0).buttons(0b0100).buttons(0b1100).wait(800);
    assert_eq!(rig.keys, []);
    assert_eq!(rig.wait(3000).keys, [Key::PAUSE]);
}

#[test]
fn inversion_turns_an_axis_round_in_play_but_not_in_menus() {
    let mut rig = Rig::new();
    (rig.inverted, rig.is_in_play) = (0b0010, false);
    assert_eq!(rig.push(1, LOW).pushes(), [(Down, FULL)]);
    assert_eq!(rig.keys, [Key::UP]);
}

#[test]
fn a_menu_gets_repeats_but_no_diagonals_and_nothing_that_was_held_in_play() {
    let mut rig = Rig::new();
    rig.push(0, LOW).is_in_play = false;
    rig.wait(1000).push(0, CENTRE);
    assert_eq!(rig.keys, []);

    rig.push(1, HIGH).push(0, HIGH).push(0, CENTRE);
    assert_eq!(rig.keys, [Key::DOWN]);
    rig.wait(600).push(1, CENTRE).buttons(1).buttons(2);
    assert_eq!(rig.keys[..4], [Key::DOWN; 4]);
    assert!(rig.keys.ends_with(&[Key::DOWN, Key::ENTER, Key::ESCAPE]));
}

#[test]
fn a_missed_pulse_after_a_long_frame_does_not_repeat_a_push_that_is_over() {
    let mut rig = Rig::new();
    rig.is_in_play = false;
    rig.push(0, HIGH);
    rig.now = rig.now + Duration::SECOND;
    rig.port.is_interrupted = true;
    rig.push(0, CENTRE).port.is_interrupted = false;
    assert_eq!(rig.wait(500).keys, [Key::RIGHT]);
}

#[test]
fn every_input_has_a_name_and_a_key_code_of_its_own() {
    assert_eq!(
        [Left, Button4, ShiftedButton2].map(StickInput::name),
        ["Left", "B4", "B4+B2"]
    );
    for input in StickInput::ALL {
        assert_eq!(StickInput::of_key(input.key()), Some(input));
    }
    assert_eq!(StickInput::of_key(Key::PAUSE), None);
}
