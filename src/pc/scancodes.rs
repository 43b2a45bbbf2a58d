//! Turns the keyboard's bytes into held keys and presses. It touches no hardware.

use crate::hal::{Key, Level, Stroke};

pub const RELEASED: u8 = 0x80;
/// Comes before the code of a grey key, or of the right Ctrl or Alt.
pub const EXTENDED_PREFIX: u8 = 0xE0;
/// Pause sends E1 1D 45 E1 9D C5, and nothing when it is let go.
const PAUSE_PREFIX: u8 = 0xE1;
const PAUSE_PRESSED: u8 = 0x45;
const RIGHT_SHIFT: u8 = 0x36;
/// Scroll Lock, which with Ctrl was Break on the first keyboards. Later ones add the prefix.
const BREAK: u8 = 0x46;
const GREY_SLASH: u8 = 0x35;
/// Anything higher is a reply from the keyboard, or a key that we have no use for.
const LAST_KEY: u8 = 0x58;

/// Presses beyond this many are dropped until some are taken.
const QUEUE_LENGTH: usize = 16;

// The two keys that may share a code.
const FIRST_TWIN: u8 = 1;
const SECOND_TWIN: u8 = 2;

#[derive(Clone, Copy)]
enum Expecting {
    Code,
    ExtendedCode,
    PauseFirstByte,
    PauseSecondByte,
}

/// Ctrl-Alt-Del was pressed.
#[derive(Debug, PartialEq, Eq)]
pub struct Restart;

pub struct Decoder {
    expecting: Expecting,
    /// For each code, which of its twins are down.
    down: [u8; 128],
    presses: [Stroke; QUEUE_LENGTH],
    oldest: u8,
    waiting: u8,
}

impl Decoder {
    pub const fn new() -> Self {
        let blank = Stroke {
            key: Key(0),
            level: Level::Plain,
            repeat: false,
        };
        Self {
            expecting: Expecting::Code,
            down: [0; 128],
            presses: [blank; QUEUE_LENGTH],
            oldest: 0,
            waiting: 0,
        }
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.down
            .get(usize::from(key.0))
            .is_some_and(|&twins| twins != 0)
    }

    pub fn next_stroke(&mut self) -> Option<Stroke> {
        self.waiting = self.waiting.checked_sub(1)?;
        let press = self.presses[usize::from(self.oldest) % QUEUE_LENGTH];
        self.oldest = self.oldest.wrapping_add(1);
        Some(press)
    }

    pub fn feed(&mut self, byte: u8) -> Option<Restart> {
        let expecting = core::mem::replace(&mut self.expecting, Expecting::Code);
        match (expecting, byte) {
            (Expecting::PauseFirstByte, _) => self.expecting = Expecting::PauseSecondByte,
            // A keyboard sends Break in place of this while Ctrl is down, but DOSBox 0.74 does not.
            (Expecting::PauseSecondByte, PAUSE_PRESSED) if self.is_down(Key::CTRL) => {
                self.queue(Key::BREAK, false);
            }
            (Expecting::PauseSecondByte, PAUSE_PRESSED) => self.queue(Key::PAUSE, false),
            (Expecting::PauseSecondByte, _) => {}
            (_, PAUSE_PREFIX) => self.expecting = Expecting::PauseFirstByte,
            (_, EXTENDED_PREFIX) => self.expecting = Expecting::ExtendedCode,
            (Expecting::Code, _) => return self.key_moved(byte, false),
            (Expecting::ExtendedCode, _) => return self.key_moved(byte, true),
        }
        None
    }

    fn key_moved(&mut self, byte: u8, extended: bool) -> Option<Restart> {
        let (key, twin) = identify(byte & !RELEASED, extended)?;
        let twins = &mut self.down[usize::from(key.0)];
        if byte & RELEASED != 0 {
            *twins &= !twin;
            return None;
        }
        let repeat = *twins & twin != 0;
        *twins |= twin;

        let has_ctrl = self.is_down(Key::CTRL);
        if key == Key::DELETE && has_ctrl && self.is_down(Key::ALT) {
            return (!repeat).then_some(Restart);
        }
        let is_break = key == Key(BREAK) && (extended || has_ctrl);
        self.queue(if is_break { Key::BREAK } else { key }, repeat);
        None
    }

    fn level(&self) -> Level {
        let alt = self.down[usize::from(Key::ALT.0)];
        // A keyboard with one Alt has Ctrl and Alt together in place of AltGr.
        if alt & SECOND_TWIN != 0 || (alt != 0 && self.is_down(Key::CTRL)) {
            Level::AltGr
        } else if self.is_down(Key::SHIFT) {
            Level::Shift
        } else {
            Level::Plain
        }
    }

    fn queue(&mut self, key: Key, repeat: bool) {
        // Repeats may fill only half the queue, so that a held key cannot crowd out a new one.
        let room = if repeat {
            QUEUE_LENGTH / 2
        } else {
            QUEUE_LENGTH
        };
        if usize::from(self.waiting) < room {
            let slot = usize::from(self.oldest.wrapping_add(self.waiting)) % QUEUE_LENGTH;
            self.presses[slot] = Stroke {
                key,
                level: self.level(),
                repeat,
            };
            self.waiting += 1;
        }
    }
}

/// The key that a make code stands for, and which twin of it.
fn identify(code: u8, extended: bool) -> Option<(Key, u8)> {
    let key = Key(code);
    if extended {
        // This leaves out the fake shifts that surround grey keys, Print Screen, and the media
        // keys, which reuse the codes of letters.
        let has_twin = matches!(key, Key::ENTER | Key::CTRL | Key::ALT | Key(GREY_SLASH))
            || (BREAK..=Key::DELETE.0).contains(&code);
        has_twin.then_some((key, SECOND_TWIN))
    } else if code == RIGHT_SHIFT {
        Some((Key::SHIFT, SECOND_TWIN))
    } else {
        (1..=LAST_KEY).contains(&code).then_some((key, FIRST_TWIN))
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    fn after(bytes: &[u8]) -> Decoder {
        let mut decoder = Decoder::new();
        for &byte in bytes {
            assert_eq!(decoder.feed(byte), None);
        }
        decoder
    }

    fn presses(bytes: &[u8]) -> Vec<Stroke> {
        let mut decoder = after(bytes);
        core::iter::from_fn(|| decoder.next_stroke()).collect()
    }

    fn keys_pressed(bytes: &[u8]) -> Vec<Key> {
        presses(bytes).iter().map(|press| press.key).collect()
    }

    fn keys_down(bytes: &[u8]) -> Vec<Key> {
        let decoder = after(bytes);
        (0..=255)
            .map(Key)
            .filter(|&key| decoder.is_down(key))
            .collect()
    }

    #[test]
    fn a_tap_is_kept_after_the_key_is_up() {
        assert_eq!(keys_pressed(&[0x39, 0xB9]), [Key::SPACE]);
        assert_eq!(keys_down(&[0x39, 0xB9]), []);
    }

    #[test]
    fn only_the_first_make_code_of_a_held_key_is_new() {
        let presses = presses(&[0x1E, 0x1E, 0x1E, 0x9E, 0x1E]);
        let repeats: Vec<_> = presses.iter().map(|press| press.repeat).collect();
        assert_eq!(repeats, [false, true, true, false]);
    }

    #[test]
    fn a_key_is_down_while_either_twin_is() {
        assert_eq!(keys_down(&[0x48, 0xE0, 0x48, 0xC8]), [Key::UP]);
        assert_eq!(keys_down(&[0x48, 0xE0, 0x48, 0xC8, 0xE0, 0xC8]), []);
        assert_eq!(keys_down(&[0x2A, 0x36, 0xAA]), [Key::SHIFT]);
        assert_eq!(keys_down(&[0xE0, 0x1D, 0x1D, 0x9D]), [Key::CTRL]);
    }

    #[test]
    fn fake_shifts_neither_press_nor_release_shift() {
        let with_num_lock = [0xE0, 0x2A, 0xE0, 0x4B];
        assert_eq!(keys_down(&with_num_lock), [Key::LEFT]);
        assert_eq!(presses(&with_num_lock)[0].level, Level::Plain);

        for with_shift in [
            [0x2A, 0xE0, 0xAA, 0xE0, 0x4B],
            [0x36, 0xE0, 0xB6, 0xE0, 0x4B],
        ] {
            assert_eq!(keys_down(&with_shift), [Key::SHIFT, Key::LEFT]);
            assert_eq!(presses(&with_shift)[1].level, Level::Shift);
        }
    }

    #[test]
    fn the_right_alt_is_alt_gr_and_so_are_ctrl_and_alt_together() {
        let level = |bytes: &[u8]| presses(bytes).last().unwrap().level;
        assert_eq!(level(&[0xE0, 0x38, 0x10]), Level::AltGr);
        assert_eq!(level(&[0x1D, 0x38, 0x10]), Level::AltGr);
        assert_eq!(level(&[0x38, 0x10]), Level::Plain);
    }

    #[test]
    fn pause_is_one_press_and_leaves_ctrl_alone() {
        let pause = [0xE1, 0x1D, 0x45, 0xE1, 0x9D, 0xC5];
        assert_eq!(keys_pressed(&pause), [Key::PAUSE]);
        assert_eq!(keys_down(&pause), []);
        assert_eq!(keys_down(&[&[0x1D], &pause[..]].concat()), [Key::CTRL]);
    }

    #[test]
    fn replies_print_screen_and_media_keys_are_not_keys() {
        let bytes = [0xFA, 0xFE, 0x00, 0xFF, 0xE0, 0x2A, 0xE0, 0x37, 0xE0, 0x2E];
        assert_eq!(keys_pressed(&bytes), []);
        assert_eq!(keys_down(&bytes), []);
    }

    #[test]
    fn ctrl_c_is_two_ordinary_keys() {
        assert_eq!(keys_pressed(&[0x1D, 0x2E]), [Key::CTRL, Key::C]);
        assert_eq!(keys_down(&[0x1D, 0x2E]), [Key::CTRL, Key::C]);
    }

    #[test]
    fn ctrl_break_is_one_press_on_every_kind_of_keyboard() {
        for bytes in [
            &[0x1D, 0xE0, 0x46, 0xE0, 0xC6][..],
            &[0x1D, 0x46, 0xC6],
            &[0x1D, 0xE1, 0x1D, 0x45, 0xE1, 0x9D, 0xC5],
        ] {
            assert_eq!(keys_pressed(bytes), [Key::CTRL, Key::BREAK]);
            assert_eq!(keys_down(bytes), [Key::CTRL]);
        }
        assert_eq!(keys_pressed(&[0x46]), [Key(BREAK)]);
    }

    #[test]
    fn ctrl_alt_del_asks_for_a_restart_once_for_each_press() {
        let mut decoder = after(&[0x1D, 0x38]);
        let outcomes = [0x53, 0x53, 0xD3, 0xE0, 0x53].map(|byte| decoder.feed(byte).is_some());
        assert_eq!(outcomes, [true, false, false, false, true]);
        assert_eq!(keys_pressed(&[0x1D, 0x53]), [Key::CTRL, Key::DELETE]);
    }

    #[test]
    fn a_held_key_cannot_crowd_out_a_new_one() {
        let bytes = [&[0x1E; 100][..], &[0x01]].concat();
        assert_eq!(keys_pressed(&bytes).last(), Some(&Key::ESCAPE));
    }

    #[test]
    fn presses_keep_their_order_as_the_queue_wraps() {
        let mut decoder = Decoder::new();
        for _ in 0..100 {
            for byte in [0x10, 0x90, 0x11, 0x91, 0x12, 0x92] {
                decoder.feed(byte);
            }
            let keys = [(); 4].map(|()| decoder.next_stroke().map(|press| press.key));
            assert_eq!(keys, [Some(Key::Q), Some(Key::W), Some(Key::E), None]);
        }
    }
}
