//! The things on a stick that an action can be bound to.

use crate::hal::{Key, nth_name};
use crate::math::list_variants;

/// A direction or a button.
///
/// Four buttons are too few for most of the games, so button 4 is also a shift: while it is held,
/// the first six inputs become the last six, and button 3 pauses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StickInput {
    Left,
    Right,
    Up,
    Down,
    Button1,
    Button2,
    Button3,
    /// It counts when it is let go, if the press was brief and shifted nothing.
    Button4,
    Axis3Less,
    Axis3More,
    Axis4Less,
    Axis4More,
    ShiftedLeft,
    ShiftedRight,
    ShiftedUp,
    ShiftedDown,
    ShiftedButton1,
    ShiftedButton2,
}

list_variants!(StickInput {
    Left,
    Right,
    Up,
    Down,
    Button1,
    Button2,
    Button3,
    Button4,
    Axis3Less,
    Axis3More,
    Axis4Less,
    Axis4More,
    ShiftedLeft,
    ShiftedRight,
    ShiftedUp,
    ShiftedDown,
    ShiftedButton1,
    ShiftedButton2
});

/// In the order of the variants. The settings file has these names, so they must never change.
const NAMES: &str = "Left Right Up Down B1 B2 B3 B4 Axis3- Axis3+ Axis4- Axis4+ \
    B4+Left B4+Right B4+Up B4+Down B4+B1 B4+B2";

/// The keys that the directions and the buttons stand for in a menu.
const MENU_KEYS: [Key; 8] = [
    Key::LEFT,
    Key::RIGHT,
    Key::UP,
    Key::DOWN,
    Key::ENTER,
    Key::ESCAPE,
    Key::SPACE,
    Key::TAB,
];

/// The inputs have key codes from here on, above those of the keyboard and the mouse.
const FIRST_CODE: u8 = 0xA0;

impl StickInput {
    /// The code by which bindings hold it, as they do a key.
    pub const fn key(self) -> Key {
        Key(FIRST_CODE + self as u8)
    }

    pub fn of_key(key: Key) -> Option<Self> {
        let place = usize::from(key.0.wrapping_sub(FIRST_CODE));
        Self::ALL.get(place).copied()
    }

    pub fn name(self) -> &'static str {
        nth_name(NAMES, self as usize).unwrap_or_default()
    }

    pub fn menu_key(self) -> Option<Key> {
        MENU_KEYS.get(self as usize).copied()
    }
}

/// A set of inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StickInputs(pub(super) u32);

impl StickInputs {
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for StickInputs {
    type Item = StickInput;

    /// Takes the first input out of the set.
    #[inline(never)]
    fn next(&mut self) -> Option<StickInput> {
        let input = *StickInput::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(input)
    }
}
