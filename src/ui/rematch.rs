//! The Rematch button, which stands beside the one that leaves a match's final results.

use super::Ui;
use crate::audio::cues;
use crate::hal::{Area, Key};

const BUTTON_WIDTH: i32 = 76;
const GAP: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rematch {
    #[default]
    NotOffered,
    Offered {
        has_focus: bool,
    },
    Chosen,
}

impl Ui<'_> {
    /// Until the match ends, its [`ready_button`](Self::ready_button) has Rematch beside it.
    pub(crate) fn offer_rematch(&mut self) {
        if self.rematch == Rematch::NotOffered {
            self.rematch = Rematch::Offered { has_focus: false };
        }
    }

    /// Ends the offer, and returns whether the player took it.
    pub(crate) fn take_rematch(&mut self) -> bool {
        core::mem::take(&mut self.rematch) == Rematch::Chosen
    }

    /// Shows the two buttons, centred on `area`. Returns whether either was pressed, since a
    /// rematch too begins with the end of this match.
    #[inline(never)]
    pub(super) fn leave_or_rematch(&mut self, area: Area, label: &[u8], is_ready: bool) -> bool {
        let left = area.x + (area.width - GAP) / 2 - BUTTON_WIDTH;
        let button_at = |x, width| Area { x, width, ..area };
        let (Rematch::Offered { has_focus }, false) = (self.rematch, is_ready) else {
            return self.lone_button(button_at(left, 2 * BUTTON_WIDTH + GAP), label, false);
        };
        let leave = button_at(left, BUTTON_WIDTH);
        let rematch = button_at(leave.right() + GAP, BUTTON_WIDTH);

        let is_typed = self
            .key
            .take_if(|press| matches!(press.character, Some(b'r' | b'R')) && !press.repeat)
            .is_some();
        let is_pointing = self.pointer_moved() || self.pointer.left.clicked;
        let (x, y) = (self.pointer.x.into(), self.pointer.y.into());
        let wants_focus = if self.take_key(Key::RIGHT) || is_pointing && rematch.contains(x, y) {
            true
        } else if self.take_key(Key::LEFT) || is_pointing && leave.contains(x, y) {
            false
        } else {
            has_focus != self.take_key(Key::TAB)
        };
        if is_typed {
            self.sound(cues::CHOOSE);
        } else if wants_focus != has_focus {
            self.sound(cues::MOVE);
        }

        let leaves = self.lone_button(leave, label, !wants_focus);
        let plays_again = self.lone_button(rematch, b"Rematch", wants_focus) || is_typed;
        self.rematch = if plays_again {
            Rematch::Chosen
        } else {
            Rematch::Offered {
                has_focus: wants_focus,
            }
        };
        leaves || plays_again
    }
}
