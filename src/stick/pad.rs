//! One player's stick: from positions and buttons to presses, for a game or for a menu.

use super::{FULL, StickInput, StickInputs};
use crate::hal::{Duration, Instant, Key, KeyPress, STICK_AXES};

/// The inputs that the stick really has come first, and the shifted ones after them.
const PLAIN_INPUTS: usize = StickInput::ShiftedLeft as usize;
const DIRECTIONS: u32 = 0b1111;
const SHIFTABLE: u32 = (1 << (StickInput::ALL.len() - PLAIN_INPUTS)) - 1;
const IN_MENUS: u32 = (1 << StickInput::Axis3Less as u32) - 1;
const FIRST_TWO_BUTTONS: u32 = bit(StickInput::Button1) | bit(StickInput::Button2);
const SHIFT: u32 = bit(StickInput::Button4);
const PAUSE: u32 = bit(StickInput::Button3);

/// A direction goes down at the first of these and up at the second, so that it does not chatter.
const PRESS_AT: i32 = FULL * 9 / 16;
const RELEASE_AT: i32 = FULL * 6 / 16;

const LONGEST_TAP: Duration = Duration::from_millis(400);
/// How long both buttons of a stick that has only two are held, to pause.
const PAUSE_HOLD: Duration = Duration::from_millis(1000);
const TOGETHER: Duration = Duration::from_millis(120);
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_PERIOD: Duration = Duration::from_millis(90);

const fn bit(input: StickInput) -> u32 {
    1 << input as u32
}

/// What one stick is doing at one moment.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
    /// Right and down are positive.
    pub positions: [i16; STICK_AXES],
    pub buttons: u8,
    /// A bit for each axis that the player wants the other way round in play.
    pub inverted: u8,
    pub has_two_buttons: bool,
}

/// Each `u32` has a bit for each plain input.
#[derive(Default)]
pub struct Pad {
    /// How far each input is pushed, as the stick has it.
    pushes: [i16; PLAIN_INPUTS],
    inverted: u8,
    /// Away from rest, however slightly.
    active: u32,
    down: u32,
    /// Left rest while button 4 was held. Each stays shifted until it is back at rest, so that
    /// working button 4 neither interrupts the steering nor starts any.
    shifted: u32,
    /// Went down in this frame.
    fresh: u32,
    /// When an input last went down.
    last_press: Instant,
    /// When button 4 went down, for as long as letting it go would be a tap.
    tap_start: Option<Instant>,
    was_tapped: bool,
    /// When the last of the first two buttons went down, while holding them may still pause.
    hold_start: Option<Instant>,
    wants_pause: bool,
    /// The input that a menu has been given, while that is held.
    repeating: Option<StickInput>,
}

impl Pad {
    /// Call it once a frame.
    #[inline(never)]
    pub(super) fn update(&mut self, reading: &Reading, now: Instant) {
        let (was_active, was_down) = (self.active, self.down);
        (self.active, self.down, self.inverted) = (0, 0, reading.inverted);
        for input in 0..PLAIN_INPUTS {
            let push = match axis_of(input) {
                Some(axis) if input % 2 == 0 => -i32::from(reading.positions[axis]),
                Some(axis) => reading.positions[axis].into(),
                None => {
                    i32::from(reading.buttons >> (input - StickInput::Button1 as usize) & 1) * FULL
                }
            };
            self.pushes[input] = push.max(0) as i16;
            let is_held = was_down & 1 << input != 0;
            self.active |= u32::from(push > 0) << input;
            self.down |= u32::from(push >= if is_held { RELEASE_AT } else { PRESS_AT }) << input;
        }
        self.fresh = self.down & !was_down;
        let since_last_press = now - self.last_press;
        if self.fresh != 0 {
            self.last_press = now;
        }

        self.shifted &= self.active;
        if self.down & SHIFT != 0 {
            self.shifted |= self.active & !was_active & (SHIFTABLE | PAUSE);
        }
        self.wants_pause = self.fresh & self.shifted & PAUSE != 0;
        self.follow_tap(now);
        if reading.has_two_buttons {
            self.follow_pause_hold(since_last_press, now);
        }
    }

    fn follow_tap(&mut self, now: Instant) {
        if self.fresh & SHIFT != 0 {
            self.tap_start = Some(now);
        }
        let has_shifted = self.fresh & self.shifted != 0;
        self.tap_start
            .take_if(|start| has_shifted || now - *start > LONGEST_TAP);
        self.was_tapped = self.tap_start.take_if(|_| self.down & SHIFT == 0).is_some();
    }

    /// Games use both buttons at once too, so they have to go down together, with the stick at rest.
    fn follow_pause_hold(&mut self, since_last_press: Duration, now: Instant) {
        if self.active != FIRST_TWO_BUTTONS {
            self.hold_start = None;
        } else if self.fresh == FIRST_TWO_BUTTONS || self.fresh != 0 && since_last_press < TOGETHER
        {
            self.hold_start = Some(now);
        }
        let is_long = |start: &mut Instant| now - *start > PAUSE_HOLD;
        self.wants_pause |= self.hold_start.take_if(is_long).is_some();
    }

    /// What a plain input means in play, after inversion and the shift.
    #[inline(never)]
    fn meaning(&self, plain: StickInput) -> Option<StickInput> {
        let mut input = plain as usize;
        if axis_of(input).is_some_and(|axis| self.inverted & 1 << axis != 0) {
            input ^= 1;
        }
        if self.shifted & bit(plain) != 0 {
            input += PLAIN_INPUTS;
        }
        let meaning = StickInput::ALL.get(input).copied();
        meaning.filter(|_| plain != StickInput::Button4)
    }

    /// What has been pressed for the game in this frame.
    #[inline(never)]
    pub fn presses(&self) -> StickInputs {
        let mut presses = if self.was_tapped { SHIFT } else { 0 };
        for plain in StickInputs(self.fresh) {
            presses |= self.meaning(plain).map_or(0, bit);
        }
        StickInputs(presses)
    }

    /// Hands over each input that is away from rest, how far it is pushed, up to [`FULL`], and
    /// whether that is far enough to count as held.
    #[inline(never)]
    pub fn for_each_push(&self, take: &mut dyn FnMut(StickInput, i32, bool)) {
        for plain in StickInputs(self.active) {
            if let Some(input) = self.meaning(plain) {
                let push = self.pushes[plain as usize].into();
                take(input, push, self.down & bit(plain) != 0);
            }
        }
    }

    /// What has gone down in this frame, with no inversion or shift.
    pub fn plain_presses(&self) -> StickInputs {
        StickInputs(self.fresh)
    }

    /// The same for what is held.
    pub(super) fn plain_holds(&self) -> StickInputs {
        StickInputs(self.down)
    }

    /// Whether the player has just given the sign for pausing.
    pub fn wants_pause(&self) -> bool {
        self.wants_pause
    }

    /// This frame's key, if there is one. In play the only key is Pause.
    #[inline(never)]
    pub(super) fn key_press(&mut self, is_in_play: bool, now: Instant) -> Option<KeyPress> {
        self.repeating
            .take_if(|input| is_in_play || self.down & bit(*input) == 0);
        let (key, repeat) = if is_in_play {
            (self.wants_pause.then_some(Key::PAUSE)?, false)
        } else {
            self.menu_key(now)?
        };
        Some(KeyPress {
            key,
            marked: key,
            character: None,
            shifted: false,
            repeat,
        })
    }

    /// Returns the key, and whether it is a repeat.
    fn menu_key(&mut self, now: Instant) -> Option<(Key, bool)> {
        let mut fresh = self.fresh & IN_MENUS;
        // A push that strays toward a corner must not both move to a row and change it.
        if self.down & !self.fresh & DIRECTIONS != 0 {
            fresh &= !DIRECTIONS;
        }
        // Of two at once, a button beats a direction, and up or down beats left or right.
        if let Some(input) = StickInputs(fresh).last() {
            self.repeating = Some(input);
            return Some((input.menu_key()?, false));
        }
        let input = self.repeating?;
        if now - self.last_press < REPEAT_DELAY {
            return None;
        }
        self.last_press = Instant(now.0.wrapping_sub(REPEAT_DELAY.0 - REPEAT_PERIOD.0));
        Some((input.menu_key()?, true))
    }
}

/// `None` for a button.
fn axis_of(input: usize) -> Option<usize> {
    match input / 2 {
        axis @ (0 | 1) => Some(axis),
        2 | 3 => None,
        pair => Some(pair - 2),
    }
}
