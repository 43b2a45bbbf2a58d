//! The keyboard's layout: what each key types, and what is printed on its cap.
//!
//! A [`Key`] is a position, which is what controls go by. Text and letter shortcuts go by the
//! layout. The fonts and the network carry only ASCII, so an accented letter types its plain letter.

use super::{Key, KeyPress};
use crate::far::ascii_text;

/// The codes up to Space's, which take in all the keys that type, but for [`EXTRA_KEY`].
const SLOTS: usize = 0x3A;
/// The keypad's star and Space, which come after these, are the same in every layout.
const VARYING_SLOTS: usize = 0x36;
/// European keyboards have this key beside the left Shift. It takes the unused slot 0.
const EXTRA_KEY: Key = Key(0x56);

const US_PLAIN: &[u8; SLOTS] =
    b"\\\x001234567890-=\0\0qwertyuiop[]\0\0asdfghjkl;'`\0\\zxcvbnm,./\0*\0 ";
const US_SHIFTED: &[u8; SLOTS] =
    b"|\0!@#$%^&*()_+\0\0QWERTYUIOP{}\0\0ASDFGHJKL:\"~\0|ZXCVBNM<>?\0*\0 ";

/// The plain letters for the characters from 80h, which the Western code pages share.
const UNACCENTED: &[u8] = b"CueaaaaceeeiiiAAEaAooouuyOUo\0O\0\0aiounN";
const SHARP_S: u8 = 0xE1;
const ACUTE_ACCENT: u8 = 0xEF;

/// The accented letters that have a key of their own somewhere, and how their caps are written.
const ACCENTED_CAPS: &[u8] = b"\x81\x82\x84\x85\x86\x87\x8A\x8D\x91\x94\x95\x97\x9B\xA4\xE1";
const ACCENTED_CAP_NAMES: &str = "UeE'AeA`AaC,E`I`AeOeO`U`OeN~Ss";
/// Every other cap is one of these.
const CAP_NAMES: &str = "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`{|}~";

/// Which of a key's characters is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Plain,
    Shift,
    /// With the right Alt, or with Ctrl and Alt together.
    AltGr,
}

/// A press as the keyboard reports it, before the layout has given it a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    pub level: Level,
    pub repeat: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// By level and slot, in the PC's code page. A zero types nothing.
    characters: [[u8; SLOTS]; 3],
    /// By slot, a bit for each level at which the key is a dead key: an accent that waits for the
    /// letter that follows it.
    dead_levels: [u8; SLOTS],
    /// The dead key that was pressed last, if its letter has yet to come.
    accent: Option<KeyPress>,
    /// A press that has been held back for one call, behind an accent that does not go on it.
    held_back: Option<KeyPress>,
}

impl Layout {
    pub const US: Self = Self {
        characters: [*US_PLAIN, *US_SHIFTED, [0; SLOTS]],
        dead_levels: [0; SLOTS],
        accent: None,
        held_back: None,
    };

    /// The keys that differ from one layout to another.
    pub fn keys() -> impl Iterator<Item = Key> {
        let codes = (0..VARYING_SLOTS as u8).filter(|&code| US_PLAIN[usize::from(code)] != 0);
        codes.map(|code| if code == 0 { EXTRA_KEY } else { Key(code) })
    }

    /// What a key types on a US keyboard, which has no AltGr.
    pub fn us_character(key: Key, level: Level) -> Option<u8> {
        let characters = match level {
            Level::Plain => US_PLAIN,
            Level::Shift => US_SHIFTED,
            Level::AltGr => return None,
        };
        Some(characters[slot_of(key)?]).filter(|&character| character != 0)
    }

    /// Says what a key types, in the PC's code page, or with zero that it types nothing.
    pub fn set(&mut self, key: Key, level: Level, character: u8, is_dead: bool) {
        if let Some(slot) = slot_of(key) {
            self.characters[level as usize][slot] = character;
            self.dead_levels[slot] &= !(1 << level as u8);
            self.dead_levels[slot] |= u8::from(is_dead) << level as u8;
        }
    }

    /// Whether the main keys do just what a US keyboard's do, without and with Shift.
    pub fn is_us(&self) -> bool {
        let [plain, shifted, _] = &self.characters;
        plain[1..] == US_PLAIN[1..] && shifted[1..] == US_SHIFTED[1..] && self.dead_levels == [0; _]
    }

    /// The next press, with what it types. `next_stroke` is asked only if none is held back.
    pub fn next_press(&mut self, next_stroke: impl FnOnce() -> Option<Stroke>) -> Option<KeyPress> {
        if let Some(press) = self.held_back.take() {
            return Some(press);
        }
        let (mut press, is_dead) = self.interpret(next_stroke()?);
        if matches!(press.key, Key::SHIFT | Key::CTRL | Key::ALT) {
            return Some(press);
        }
        let accent = self.accent.take();
        if is_dead {
            self.accent = Some(press);
            press.character = None;
        }
        match (accent, press.character) {
            (Some(accent), Some(b' ')) => press.character = accent.character,
            (Some(accent), Some(next)) if !takes_an_accent(next) => {
                // Both are typed, as in "it's". The accent goes as a repeat, which controls ignore.
                self.held_back = Some(press);
                press = KeyPress {
                    repeat: true,
                    ..accent
                };
            }
            _ => {}
        }
        Some(press)
    }

    /// Also returns whether it is a dead key.
    fn interpret(&self, Stroke { key, level, repeat }: Stroke) -> (KeyPress, bool) {
        let mut press = KeyPress {
            key,
            marked: key,
            character: None,
            shifted: level == Level::Shift,
            repeat,
        };
        let Some(slot) = slot_of(key) else {
            return (press, false);
        };
        let plain = self.characters[Level::Plain as usize][slot];
        if plain.is_ascii_lowercase() {
            let us_code = US_PLAIN.iter().position(|&letter| letter == plain);
            press.marked = Key(us_code.unwrap_or(0) as u8);
        } else if US_PLAIN[slot].is_ascii_lowercase() {
            press.marked = Key::UNMARKED;
        }

        let level = match level {
            Level::AltGr if self.characters[level as usize][slot] == 0 => Level::Plain,
            level => level,
        };
        press.character = as_ascii(self.characters[level as usize][slot]);
        (press, self.dead_levels[slot] & 1 << level as u8 != 0)
    }

    pub fn caps(&self) -> KeyCaps {
        let [plain, shifted, _] = &self.characters;
        let mut caps = KeyCaps::US;
        for slot in 0..VARYING_SLOTS {
            // A French keyboard's digits need Shift, but those keys are still known by them.
            let has_plain_name = !shifted[slot].is_ascii_digit() && cap_name(plain[slot]).is_some();
            caps.0[slot] = if has_plain_name { plain } else { shifted }[slot];
        }
        caps
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::US
    }
}

/// The character that each key is known by, or zero if it goes by its name on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCaps([u8; SLOTS]);

impl KeyCaps {
    pub const US: Self = Self([0; SLOTS]);

    /// What is printed on a key that types. An accented letter is spelt in ASCII, such as `Oe`.
    pub fn name(&self, key: Key) -> Option<&'static str> {
        cap_name(self.0[slot_of(key)?])
    }
}

fn slot_of(key: Key) -> Option<usize> {
    match key {
        EXTRA_KEY => Some(0),
        Key(code) => (1..SLOTS).contains(&code.into()).then_some(code.into()),
    }
}

fn as_ascii(character: u8) -> Option<u8> {
    let ascii = match character {
        ..0x80 => character,
        SHARP_S => b's',
        ACUTE_ACCENT => b'\'',
        _ => *UNACCENTED.get(usize::from(character - 0x80))?,
    };
    matches!(ascii, b' '..=b'~').then_some(ascii)
}

fn takes_an_accent(character: u8) -> bool {
    b"aeiouync"
        .iter()
        .any(|letter| character.eq_ignore_ascii_case(letter))
}

/// One of a list of keys' names that have spaces between them. It works on bytes, because
/// `str::split` would add 600 bytes to the resident code.
#[inline(never)]
pub fn nth_name(names: &str, index: usize) -> Option<&str> {
    let name = names.as_bytes().split(|&byte| byte == b' ').nth(index)?;
    ascii_text(name)
}

#[inline(never)]
fn cap_name(character: u8) -> Option<&'static str> {
    // These two are hard to make out when they stand alone.
    match character {
        b',' => return Some("Comma"),
        b';' => return Some("Semicolon"),
        _ => {}
    }
    let capital = character.to_ascii_uppercase();
    if let Some(place) = CAP_NAMES.bytes().position(|name| name == capital) {
        return CAP_NAMES.get(place..place + 1);
    }
    let place = 2 * ACCENTED_CAPS.iter().position(|&cap| cap == character)?;
    ACCENTED_CAP_NAMES.get(place..place + 2)
}

#[cfg(test)]
mod tests {
    use std::string::String;
    use std::vec::Vec;

    use super::Level::{AltGr, Plain, Shift};
    use super::*;

    const SEMICOLON: Key = Key(0x27);
    const QUOTE: Key = Key(0x28);

    /// Enough of a French keyboard, in code page 850.
    fn french() -> Layout {
        let mut layout = Layout::US;
        for (key, plain, shifted) in [
            (Key::Q, b'a', b'A'),
            (Key::A, b'q', b'Q'),
            (SEMICOLON, b'm', b'M'),
            (Key::M, b',', b'?'),
            (Key::DIGIT_2, 0x82, b'2'),
            (QUOTE, 0x97, b'%'),
            (Key::MINUS, 0xF5, b'!'),
            (EXTRA_KEY, b'<', b'>'),
        ] {
            layout.set(key, Plain, plain, false);
            layout.set(key, Shift, shifted, false);
        }
        layout.set(Key::DIGIT_0, AltGr, b'@', false);
        layout.set(Key::LEFT_BRACKET, Plain, b'^', true);
        layout
    }

    fn presses(mut layout: Layout, strokes: &[(Key, Level)]) -> Vec<KeyPress> {
        let repeat = false;
        let mut strokes = (strokes.iter()).map(|&(key, level)| Stroke { key, level, repeat });
        core::iter::from_fn(|| layout.next_press(|| strokes.next())).collect()
    }

    fn typed(layout: Layout, strokes: &[(Key, Level)]) -> String {
        let presses = presses(layout, strokes).into_iter();
        presses
            .filter_map(|press| press.character.map(char::from))
            .collect()
    }

    #[test]
    fn keys_type_what_is_on_their_caps() {
        let strokes = [
            (Key::Q, Shift),
            (Key::A, Plain),
            (SEMICOLON, Plain),
            (Key::SPACE, Shift),
            (Key::DIGIT_2, Shift),
            (Key::DIGIT_0, AltGr),
            (EXTRA_KEY, Plain),
            (Key::ENTER, Plain),
            (Key::UP, Plain),
        ];
        assert_eq!(typed(Layout::US, &strokes), "Qa; @0\\");
        assert_eq!(typed(french(), &strokes), "Aqm 2@<");
        assert!(Layout::US.is_us() && !french().is_us());
    }

    #[test]
    fn an_accented_letter_types_its_plain_letter_and_another_sign_nothing() {
        let strokes = [Key::DIGIT_2, Key::MINUS, QUOTE].map(|key| (key, Plain));
        assert_eq!(typed(french(), &strokes), "eu");
        let german = [0x84, 0x94, 0x81, 0x8E, 0x99, 0x9A, SHARP_S, 0xA5].map(as_ascii);
        assert_eq!(german, b"aouAOUsN".map(Some));
    }

    #[test]
    fn a_dead_key_waits_for_what_follows() {
        let after_accent = |strokes: &[(Key, Level)]| {
            typed(french(), &[&[(Key::LEFT_BRACKET, Plain)], strokes].concat())
        };
        assert_eq!(after_accent(&[(Key::SHIFT, Shift), (Key::E, Shift)]), "E");
        assert_eq!(after_accent(&[(Key::SPACE, Plain), (Key::S, Plain)]), "^s");
        assert_eq!(after_accent(&[(Key::S, Plain), (Key::S, Plain)]), "^ss");
        assert_eq!(after_accent(&[(Key::ENTER, Plain), (Key::S, Plain)]), "s");
    }

    #[test]
    fn a_dead_key_is_still_one_press_of_a_control() {
        let strokes = [Key::LEFT_BRACKET, Key::S].map(|key| (key, Plain));
        let new = presses(french(), &strokes)
            .into_iter()
            .filter(|press| !press.repeat);
        let keys: Vec<_> = new.map(|press| press.key).collect();
        assert_eq!(keys, [Key::LEFT_BRACKET, Key::S]);
    }

    #[test]
    fn shortcuts_go_by_the_cap() {
        let strokes = [Key::A, SEMICOLON, Key::M, Key::DIGIT_2, Key::F1].map(|key| (key, Plain));
        let marked: Vec<_> = presses(french(), &strokes)
            .iter()
            .map(|it| it.marked)
            .collect();
        assert_eq!(
            marked,
            [Key::Q, Key::M, Key::UNMARKED, Key::DIGIT_2, Key::F1]
        );
    }

    #[test]
    fn caps_are_named_in_ascii() {
        let caps = french().caps();
        for (key, name) in [
            (Key::Q, Some("A")),
            (Key::M, Some("Comma")),
            (Key::DIGIT_2, Some("2")),
            (QUOTE, Some("U`")),
            (Key::MINUS, Some("!")),
            (Key::LEFT_BRACKET, Some("^")),
            (Key::SPACE, None),
            (Key(0x37), None),
            (Key::F1, None),
        ] {
            assert_eq!(caps.name(key), name, "{key:?}");
        }
        assert_eq!(ACCENTED_CAP_NAMES.len(), 2 * ACCENTED_CAPS.len());
    }
}
