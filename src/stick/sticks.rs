//! Reads the game port once a frame, and shares what it finds between one or two sticks.

use super::axis::AxisReader;
use super::pad::Reading;
use super::{Calibration, Pad};
use crate::hal::{Duration, GamePort, Instant, Key, KeyPress, Pulse, STICK_AXES};

pub const MOST_STICKS: usize = 2;

/// The axes are timed about once a tick, since the wait is a millisecond that a frame could use.
const TIMING_PERIOD: Duration = Duration::from_millis(20);
/// A port that outlasts the longest pulse is not waited for again until this has passed.
const REST_AFTER_ENDLESS: Duration = Duration::from_millis(2000);
/// A stick that is off centre for this long, with no motion and no button, counts as stuck.
const STUCK_AFTER: Duration = Duration::from_millis(15_000);

/// What is plugged in. The port cannot tell one stick with four axes from two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Off,
    One,
    Two,
}

/// What the player has chosen in the options.
pub struct StickSetup<'a> {
    pub arrangement: Arrangement,
    /// In percent of the way from the centre to an end.
    pub dead_zone: i32,
    /// A bit for each axis.
    pub inverted: u8,
    pub calibrations: &'a [Option<Calibration>; STICK_AXES],
}

#[derive(Default)]
pub struct Sticks {
    axes: [AxisReader; STICK_AXES],
    pads: [Pad; MOST_STICKS],
    /// Each `u8` has a bit for each axis or button.
    plugged_in: u8,
    /// A button counts only once it has been seen up, since it may be stuck, or still held from
    /// the program before.
    trusted_buttons: u8,
    endless_axes: u8,
    last_endless: Instant,
    last_timed: Instant,
    last_worked: Instant,
}

impl Sticks {
    /// Whether [`update`](Self::update) has anything to do. With no stick, a frame costs only this.
    pub fn needs_update(&self, port: &mut dyn GamePort) -> bool {
        self.plugged_in | port.read_game_port().idle_axes() != 0
    }

    /// Call it once a frame. Returns the key that a stick has pressed, if any.
    #[inline(never)]
    pub fn update(
        &mut self,
        port: &mut dyn GamePort,
        setup: &StickSetup,
        is_in_play: bool,
        now: Instant,
    ) -> Option<KeyPress> {
        let lines = port.read_game_port();
        if setup.arrangement == Arrangement::Off {
            self.reset();
            return None;
        }
        if now - self.last_timed >= TIMING_PERIOD {
            self.read_axes(port, lines.idle_axes(), setup, now);
        }
        self.trusted_buttons |= !lines.buttons();
        let buttons = lines.buttons() & self.trusted_buttons;
        if buttons != 0 {
            self.last_worked = now;
        }

        let mut first = Reading {
            buttons,
            inverted: setup.inverted,
            ..Reading::default()
        };
        let is_stuck = now - self.last_worked > STUCK_AFTER;
        for (axis, position) in self.axes.iter_mut().zip(&mut first.positions) {
            *position = axis.position(setup.dead_zone) as i16;
            if is_stuck && *position != 0 {
                axis.distrust();
            }
        }
        if self.plugged_in == 0 {
            // This is the last update until a stick is plugged in, so nothing may stay pressed.
            self.reset();
            return None;
        }

        let [first_pad, second_pad] = &mut self.pads;
        let mut second_key = None;
        if setup.arrangement == Arrangement::Two {
            second_pad.update(&split_off_second(&mut first), now);
            second_key = second_pad.key_press(is_in_play, now);
        }
        first_pad.update(&first, now);
        let key = first_pad.key_press(is_in_play, now).or(second_key);
        // After a missed pulse the stick may have been let go unseen, as while a picture loaded.
        let is_fresh = now - self.last_timed < TIMING_PERIOD;
        key.filter(|press| is_fresh || !press.repeat)
    }

    #[inline(never)]
    fn read_axes(&mut self, port: &mut dyn GamePort, idle: u8, setup: &StickSetup, now: Instant) {
        if now - self.last_endless > REST_AFTER_ENDLESS {
            self.endless_axes = 0;
        }
        self.plugged_in = idle & !self.endless_axes;
        let mut pulses = [Pulse::Endless; STICK_AXES];
        if self.plugged_in != 0 {
            pulses = port.time_axes(self.plugged_in);
        }
        // After a miss, the next frame tries again.
        if !pulses.contains(&Pulse::Missed) {
            self.last_timed = now;
        }
        for (index, axis) in self.axes.iter_mut().enumerate() {
            if pulses[index] == Pulse::Endless && self.plugged_in & 1 << index != 0 {
                self.endless_axes |= 1 << index;
                self.last_endless = now;
            }
            let may_be_lever = index >= 2 && setup.arrangement == Arrangement::One;
            if axis.follow(pulses[index], &setup.calibrations[index], may_be_lever) {
                self.last_worked = now;
            }
        }
    }

    /// Starts again as if the sticks had just been plugged in. Call it when their set-up changes.
    #[inline(never)]
    pub fn reset(&mut self) {
        (self.axes, self.pads) = Default::default();
        (self.plugged_in, self.trusted_buttons) = (0, 0);
    }

    /// The first stick is 0. With only one stick, the second is always at rest.
    pub fn pad(&self, stick: usize) -> &Pad {
        &self.pads[stick]
    }

    pub fn pads(&self) -> &[Pad] {
        &self.pads
    }

    /// Whether something is held that stands for `key` in a menu.
    #[inline(never)]
    pub fn holds_menu_key(&self, key: Key) -> bool {
        let holds = |pad: &Pad| pad.plain_holds().any(|input| input.menu_key() == Some(key));
        self.pads.iter().any(holds)
    }

    /// The length of an axis's last pulse, or `None` if it is not plugged in.
    pub fn pulse(&self, axis: usize) -> Option<u16> {
        self.axes[axis].pulse
    }

    /// Where an axis is, or `None` while it is absent or has yet to be seen at its centre.
    pub fn position(&self, axis: usize, dead_zone: i32) -> Option<i32> {
        let axis = &self.axes[axis];
        axis.is_live().then(|| axis.position(dead_zone))
    }
}

/// Takes the last two axes and the last two buttons from `first`, as a stick of their own.
fn split_off_second(first: &mut Reading) -> Reading {
    let [x, y, second_x, second_y] = first.positions;
    let second = Reading {
        positions: [second_x, second_y, 0, 0],
        buttons: first.buttons >> 2,
        inverted: first.inverted >> 2,
        has_two_buttons: true,
    };
    first.positions = [x, y, 0, 0];
    first.buttons &= 0b11;
    first.has_two_buttons = true;
    second
}
