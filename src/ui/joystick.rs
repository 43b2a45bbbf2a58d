//! Brings the joysticks into each frame. In a menu they press keys, so every screen that works
//! from the arrows, Enter, Esc, Space and Tab also works from a pad.

use super::Ui;
use crate::audio::cues;
use crate::far::text;
use crate::hal::Key;
use crate::settings::unpadded;
use crate::stick::Arrangement;

/// What a stick can spell, in the order in which button 3 steps through it.
const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- ";

impl Ui<'_> {
    #[inline(never)]
    pub(super) fn read_sticks(&mut self, is_in_play: bool) {
        let mut setup = self.settings.stick_setup();
        if self.is_second_stick_in_use {
            setup.arrangement = Arrangement::Two;
        }
        let key = (self.sticks).update(self.machine, &setup, is_in_play, self.now);
        self.stick_key = key.or(self.stick_key);
        if is_in_play && self.is_using_stick && !self.has_told_how_to_pause {
            self.has_told_how_to_pause = true;
            let advice = match setup.arrangement {
                Arrangement::Two => text!("To pause, press both buttons together and hold them"),
                _ => text!("To pause, hold button 4 and press button 3"),
            };
            self.notify(format_args!("{advice}"));
        }
        for pad in self.sticks.pads() {
            for input in pad.plain_presses() {
                self.is_using_stick = true;
                // The fire button is Enter to the screen that follows the round.
                if is_in_play && let Some(key) = input.menu_key() {
                    self.in_use.note_in_play(key, self.now);
                }
            }
        }
    }

    /// For a match in which the second stick is a second person's, whatever the options say.
    pub(crate) fn set_second_stick_in_use(&mut self, is_in_use: bool) {
        if core::mem::replace(&mut self.is_second_stick_in_use, is_in_use) != is_in_use {
            self.sticks.reset();
        }
    }

    /// Whether hints and help should name the stick's inputs, and not keys.
    pub(crate) fn names_stick(&self) -> bool {
        self.is_using_stick && !self.settings.bindings.is_for_two
    }

    /// Whether a key is down, or whatever stands for it in a menu.
    pub(crate) fn is_down(&self, key: Key) -> bool {
        self.machine.is_down(key) || self.sticks.holds_menu_key(key)
    }

    /// Takes this frame's key if it edits `text` as on an arcade machine: right adds a letter, left
    /// rubs one out, and buttons 3 and 4 change the last. `text` is padded with zeros.
    #[inline(never)]
    pub(super) fn spell_into(&mut self, text: &mut [u8]) {
        let Some(press) = self.key else { return };
        let length = unpadded(text).len();
        let last = length.wrapping_sub(1);
        let letter = text.get(last).map(u8::to_ascii_uppercase);
        let number = ALPHABET.iter().position(|&known| Some(known) == letter);
        let stepped = |steps| ALPHABET[number.map_or(0, |it| (it + steps) % ALPHABET.len())];
        let (place, letter) = match press.key {
            Key::RIGHT => (length, ALPHABET[0]),
            Key::LEFT => (last, 0),
            Key::SPACE => (last, stepped(1)),
            Key::TAB => (last, stepped(ALPHABET.len() - 1)),
            _ => return,
        };
        self.key = None;
        let begins_word = place == 0 || text.get(place - 1) == Some(&b' ');
        match text.get_mut(place) {
            Some(place) if begins_word => *place = letter,
            Some(place) => *place = letter.to_ascii_lowercase(),
            None => return self.sound(cues::REFUSE),
        }
        self.sound(cues::MOVE);
    }
}
