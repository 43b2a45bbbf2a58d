//! The keyboard.

use super::KeyCaps;

/// A position on the keyboard, named as on a US one, by its set 1 make code (below 80h).
///
/// Keys that come in pairs share a code: a grey key and its keypad twin, and the left and right
/// Shift, Ctrl and Alt. So one binding serves both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u8);

impl Key {
    pub const ESCAPE: Self = Self(0x01);
    pub const DIGIT_1: Self = Self(0x02);
    pub const DIGIT_2: Self = Self(0x03);
    pub const DIGIT_3: Self = Self(0x04);
    pub const DIGIT_4: Self = Self(0x05);
    pub const DIGIT_5: Self = Self(0x06);
    pub const DIGIT_6: Self = Self(0x07);
    pub const DIGIT_7: Self = Self(0x08);
    pub const DIGIT_8: Self = Self(0x09);
    pub const DIGIT_9: Self = Self(0x0A);
    pub const DIGIT_0: Self = Self(0x0B);
    pub const MINUS: Self = Self(0x0C);
    pub const EQUALS: Self = Self(0x0D);
    pub const BACKSPACE: Self = Self(0x0E);
    pub const TAB: Self = Self(0x0F);
    pub const Q: Self = Self(0x10);
    pub const W: Self = Self(0x11);
    pub const E: Self = Self(0x12);
    pub const R: Self = Self(0x13);
    pub const T: Self = Self(0x14);
    pub const Y: Self = Self(0x15);
    pub const U: Self = Self(0x16);
    pub const I: Self = Self(0x17);
    pub const O: Self = Self(0x18);
    pub const P: Self = Self(0x19);
    pub const LEFT_BRACKET: Self = Self(0x1A);
    pub const RIGHT_BRACKET: Self = Self(0x1B);
    pub const ENTER: Self = Self(0x1C);
    pub const CTRL: Self = Self(0x1D);
    pub const A: Self = Self(0x1E);
    pub const S: Self = Self(0x1F);
    pub const D: Self = Self(0x20);
    pub const F: Self = Self(0x21);
    pub const G: Self = Self(0x22);
    pub const H: Self = Self(0x23);
    pub const J: Self = Self(0x24);
    pub const K: Self = Self(0x25);
    pub const L: Self = Self(0x26);
    pub const SHIFT: Self = Self(0x2A);
    pub const Z: Self = Self(0x2C);
    pub const X: Self = Self(0x2D);
    pub const C: Self = Self(0x2E);
    pub const V: Self = Self(0x2F);
    pub const B: Self = Self(0x30);
    pub const N: Self = Self(0x31);
    pub const M: Self = Self(0x32);
    pub const COMMA: Self = Self(0x33);
    pub const PERIOD: Self = Self(0x34);
    pub const ALT: Self = Self(0x38);
    pub const SPACE: Self = Self(0x39);
    pub const F1: Self = Self(0x3B);
    pub const F2: Self = Self(0x3C);
    pub const F3: Self = Self(0x3D);
    pub const F4: Self = Self(0x3E);
    pub const F5: Self = Self(0x3F);
    pub const F6: Self = Self(0x40);
    pub const F7: Self = Self(0x41);
    pub const F8: Self = Self(0x42);
    pub const F9: Self = Self(0x43);
    pub const F10: Self = Self(0x44);
    pub const HOME: Self = Self(0x47);
    pub const UP: Self = Self(0x48);
    pub const PAGE_UP: Self = Self(0x49);
    pub const KEYPAD_MINUS: Self = Self(0x4A);
    pub const LEFT: Self = Self(0x4B);
    pub const RIGHT: Self = Self(0x4D);
    pub const KEYPAD_PLUS: Self = Self(0x4E);
    pub const END: Self = Self(0x4F);
    pub const DOWN: Self = Self(0x50);
    pub const PAGE_DOWN: Self = Self(0x51);
    pub const INSERT: Self = Self(0x52);
    pub const DELETE: Self = Self(0x53);
    /// What [`KeyPress::marked`] gives for a key that has a letter on a US keyboard and none here.
    pub const UNMARKED: Self = Self(0);
    /// Ctrl-Break, with which a player asks to quit. Like Pause, it takes an unused code and is
    /// never held.
    pub const BREAK: Self = Self(0x7E);
    /// Pause has no make code of its own, so it takes an unused one. It is never held.
    pub const PAUSE: Self = Self(0x7F);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    /// The position, which is what controls go by.
    pub key: Key,
    /// The same, but a letter goes by its cap, as a shortcut should. The key marked Q on a French
    /// keyboard is [`Key::A`] by position, and [`Key::Q`] here.
    pub marked: Key,
    /// What it types in the layout that DOS has loaded, in ASCII.
    pub character: Option<u8>,
    /// Whether Shift was down at the time.
    pub shifted: bool,
    /// The keyboard's own repeat of a held key: menus want these, and controls do not.
    pub repeat: bool,
}

pub trait Keyboard {
    fn is_down(&self, key: Key) -> bool;

    /// The oldest press not yet taken, so a tap between two frames is still seen.
    fn next_press(&mut self) -> Option<KeyPress>;

    /// Known once the program has taken the keyboard.
    fn key_caps(&self) -> KeyCaps;
}
