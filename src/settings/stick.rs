//! The joystick's settings, and how its inputs and its calibration are written in the file.

use super::complaints::LineFault;
use super::key_list::NO_KEY;
use super::{Bindings, Common, KeyPair, Range, SWITCH, Setting, Settings};
use crate::far::{Text, text};
use crate::gfx::Typed;
use crate::hal::{Key, Pulse, STICK_AXES};
use crate::stick::{Arrangement, Calibration, StickInput, StickSetup};

/// The words are in the order of [`Arrangement`].
pub const JOYSTICK: Setting = Setting {
    key: "joystick",
    label: text!("Sticks"),
    hint: text!("One has four buttons. Choose Two for two sticks, or for one with two buttons."),
    range: Range::Words(&["Off", "One", "Two"]),
    usual: Arrangement::One as u32,
};

pub const DEAD_ZONE: Setting = Setting {
    key: "joystick_dead_zone",
    label: text!("Dead zone"),
    hint: text!("How far the stick can move from its centre and do nothing."),
    range: Range::number(0, 50, 5, "%"),
    usual: 15,
};

pub const fn inversion(key: &'static str, label: Text) -> Setting {
    Setting {
        key,
        label,
        hint: text!("Turns this axis round in play. Menus are not affected."),
        range: SWITCH,
        usual: 0,
    }
}

impl Settings {
    pub(crate) fn bindings_of(&self, is_stick: bool) -> &Bindings {
        if is_stick {
            &self.stick_bindings
        } else {
            &self.bindings
        }
    }

    #[inline(never)]
    pub(crate) fn stick_setup(&self) -> StickSetup<'_> {
        let mut inverted = 0;
        for axis in 0..STICK_AXES {
            inverted |= (self.common[Common::InvertAxis1 as usize + axis] as u8) << axis;
        }
        StickSetup {
            arrangement: match self.get(Common::Joystick) {
                0 => Arrangement::Off,
                1 => Arrangement::One,
                _ => Arrangement::Two,
            },
            dead_zone: self.get(Common::DeadZone) as i32,
            inverted,
            calibrations: &self.calibrations,
        }
    }
}

/// Reads one or two inputs, such as `B1, B4+Up`. `text` has no comment.
#[inline(never)]
pub fn parse_inputs(text: &[u8]) -> Result<KeyPair, LineFault> {
    let mut keys = [None; 2];
    let mut slots = keys.iter_mut();
    for item in text.split(|&byte| byte == b',') {
        *slots.next().ok_or(LineFault::StickInputs)? = input_named(item)?;
    }
    Ok(keys)
}

/// `None` for [`NO_KEY`]. Spaces make no difference, and `Button` may stand for `B`.
fn input_named(mut words: &[u8]) -> Result<Option<Key>, LineFault> {
    const BUTTON: &[u8] = b"button";

    let mut name = Typed::EMPTY;
    while let [first, rest @ ..] = words {
        if !first.is_ascii_whitespace() {
            name.push(&[*first]);
        }
        words = match words.split_at_checked(BUTTON.len()) {
            Some((start, after)) if start.eq_ignore_ascii_case(BUTTON) => after,
            _ => rest,
        };
    }
    let is_called = |known: &str| name.as_bytes().eq_ignore_ascii_case(known.as_bytes());
    match StickInput::ALL.iter().find(|input| is_called(input.name())) {
        Some(input) => Ok(Some(input.key())),
        None if is_called(NO_KEY) => Ok(None),
        None => Err(LineFault::StickInputs),
    }
}

/// Reads the pulses of an axis's low end, centre and high end. `text` has no comment.
#[inline(never)]
pub fn parse_calibration(text: &[u8]) -> Option<Calibration> {
    let pulses = Range::number(0, Pulse::LONGEST.into(), 1, "");
    let is_separator = |byte: &u8| *byte == b',' || byte.is_ascii_whitespace();
    let mut numbers = text.split(is_separator).filter(|item| !item.is_empty());
    let mut next = || Some(pulses.parse(numbers.next()?)? as u16);
    let calibration = Calibration {
        low: next()?,
        centre: next()?,
        high: next()?,
    };
    (calibration.is_usable() && numbers.next().is_none()).then_some(calibration)
}
