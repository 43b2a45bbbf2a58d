//! Puts the player's own keys into a mission's words, in place of `{action}`.

use crate::campaign::{LONGEST_MESSAGE, MissionWords};
use crate::mission::Phrase;
use crate::ui::Ui;

impl MissionWords {
    /// The same as [`read`](Self::read), for a message or an objective. Braces round anything but
    /// the name of an action are ordinary text.
    #[inline(never)]
    pub fn read_with_keys<'a>(&self, phrase: Phrase, ui: &Ui, buffer: &'a mut [u8]) -> &'a [u8] {
        let mut original = [0; LONGEST_MESSAGE];
        let mut rest = self.read(phrase, &mut original);
        let mut length = 0;
        while let [first, after @ ..] = rest {
            let piece;
            (piece, rest) = key_at_start(rest, ui).unwrap_or((core::slice::from_ref(first), after));
            for (place, &byte) in buffer[length..].iter_mut().zip(piece) {
                *place = byte;
                length += 1;
            }
        }
        &buffer[..length]
    }
}

/// If `text` starts with an action in braces: the name of its key or button, and what follows.
fn key_at_start<'a>(text: &'a [u8], ui: &Ui) -> Option<(&'a [u8], &'a [u8])> {
    let inside = text.strip_prefix(b"{")?;
    let (name, rest) = inside.split_at(inside.iter().position(|&byte| byte == b'}')?);
    let keyboard = ui.settings.bindings_of(false);
    let mut actions = keyboard.actions().iter();
    let action = actions.position(|it| it.key.as_bytes().eq_ignore_ascii_case(name))?;
    let in_hand = ui.settings.bindings_of(ui.names_stick());
    let cap = in_hand.first_cap(action).or(keyboard.first_cap(action));
    Some((cap.unwrap_or("(no key)").as_bytes(), &rest[1..]))
}
