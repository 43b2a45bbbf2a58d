//! What keys are called in the settings file, where they go by their places on a US keyboard.

use crate::hal::{Key, nth_name};
use crate::stick::StickInput;

pub const UNNAMED: &str = "?";

/// In the order of their make codes, from 1, as on a US keyboard. Commas and semicolons mean
/// something in the settings file, so those two are spelt out.
const NAMES: &str = "Esc 1 2 3 4 5 6 7 8 9 0 - = Backspace Tab Q W E R T Y U I O P [ ] Enter Ctrl \
    A S D F G H J K L Semicolon ' ` Shift \\ Z X C V B N M Comma . / ? Pad* Alt Space CapsLock \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock \
    Home Up PgUp Pad- Left Pad5 Right Pad+ End Down PgDn Ins Del ? ? < F11 F12";

pub fn key_name(key: Key) -> &'static str {
    if let Some(input) = StickInput::of_key(key) {
        return input.name();
    }
    nth_name(NAMES, key.0.wrapping_sub(1).into()).unwrap_or(UNNAMED)
}

pub fn key_named(name: &[u8]) -> Option<Key> {
    let is_it = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
    let place = NAMES.split(' ').position(is_it)?;
    Some(Key(place as u8 + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_line_up_with_codes() {
        let keys = [
            Key::ESCAPE,
            Key::A,
            Key::SPACE,
            Key::F10,
            Key::UP,
            Key::DELETE,
            Key(0x58),
        ];
        assert_eq!(
            keys.map(key_name),
            ["Esc", "A", "Space", "F10", "Up", "Del", "F12"]
        );
    }
}
