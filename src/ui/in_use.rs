//! Keeps the keys and buttons that a player is still working from answering the next screen.
//!
//! A round can end at any moment, and the player goes on tapping the fire key for a while. So a
//! control counts as in use until it has been left alone for a moment, and until then the screen
//! that follows does not see it. Every other control works at once.

use super::Ui;
use crate::far::text;
use crate::hal::{Duration, Instant, Key};

/// How long a control has to be left alone, unless it was being tapped slowly.
const USUAL_REST: Duration = Duration::from_millis(700);
/// Presses that are further apart than this are not tapping.
const SLOWEST_TAPPING: Duration = Duration::from_millis(1300);
/// The rest after a key has closed a screen, so that a double tap does not close the next as well.
const DOUBLE_TAP: Duration = Duration::from_millis(250);
/// A player whose presses have been ignored this often is told why.
const PRESSES_BEFORE_NOTICE: u8 = 8;

/// The mouse's buttons go by codes that no key has.
const LEFT_BUTTON: Key = Key(0x80);
const RIGHT_BUTTON: Key = Key(0x81);

#[derive(Clone, Copy)]
struct Control {
    key: Key,
    is_in_use: bool,
    last_used: Instant,
    /// How long it has to be left alone.
    rest: Duration,
}

/// The last few controls to have been used, the latest first.
#[derive(Default)]
pub struct InUse {
    controls: [Option<Control>; 6],
    ignored_presses: u8,
}

impl InUse {
    /// Puts `key` first. Returns when it was last used, if it was in the list.
    #[inline(never)]
    fn put_first(&mut self, key: Key, now: Instant, rest: Duration) -> Option<Instant> {
        self.ignored_presses = 0;
        let mut moving = Some(Control {
            key,
            is_in_use: true,
            last_used: now,
            rest,
        });
        // The others move down, as far as this control's old place.
        self.controls.iter_mut().find_map(|place| {
            moving = core::mem::replace(place, moving);
            moving.filter(|old| old.key == key).map(|old| old.last_used)
        })
    }

    #[inline(never)]
    pub(super) fn note_in_play(&mut self, key: Key, now: Instant) {
        if let Some(last_used) = self.put_first(key, now, USUAL_REST)
            && let pause = now - last_used
            && pause < SLOWEST_TAPPING
            && let Some(control) = &mut self.controls[0]
        {
            // The rest has to outlast the player's own pause between two taps.
            control.rest = USUAL_REST.max(Duration(pause.0 + pause.0 / 2));
        }
    }

    /// Returns whether `key` is in use. If so, its rest begins again.
    #[inline(never)]
    fn renew(&mut self, key: Key, now: Instant) -> bool {
        let mut controls = self.controls.iter_mut().flatten();
        let found = controls.find(|control| control.is_in_use && control.key == key);
        found.map(|control| control.last_used = now).is_some()
    }
}

impl Ui<'_> {
    /// Says that this frame's key has gone to the game.
    pub(crate) fn note_key_in_play(&mut self) {
        if let Some(press) = self.key {
            self.in_use.note_in_play(press.key, self.now);
        }
    }

    /// Ends the input of a frame of play, once all its keys have been noted. Its clicks have gone
    /// to the game, so a screen that opens later in the frame does not get them.
    #[inline(never)]
    pub(crate) fn note_clicks_in_play(&mut self) {
        let pointer = &mut self.pointer;
        for (button, key) in [
            (&mut pointer.left, LEFT_BUTTON),
            (&mut pointer.right, RIGHT_BUTTON),
        ] {
            if core::mem::take(&mut button.clicked) {
                self.in_use.note_in_play(key, self.now);
            }
        }
        self.release_rested_controls();
    }

    /// Says that `key` has just closed a screen which another may follow.
    pub(super) fn note_closing_key(&mut self, key: Key) {
        self.in_use.put_first(key, self.now, DOUBLE_TAP);
    }

    /// For a menu that the player has asked for, and so means to steer at once.
    pub(super) fn release_steering_controls(&mut self) {
        for control in self.in_use.controls.iter_mut().flatten() {
            control.is_in_use &= !matches!(control.key, Key::UP | Key::DOWN | LEFT_BUTTON);
        }
    }

    /// Takes the controls that are still in use out of this frame's input.
    #[inline(never)]
    pub(crate) fn ignore_controls_in_use(&mut self) {
        let mut ignored = 0;
        while let Some(press) = self
            .key
            .filter(|press| self.in_use.renew(press.key, self.now))
        {
            ignored += u32::from(!press.repeat);
            self.next_key();
        }
        let pointer = &mut self.pointer;
        for (button, key) in [
            (&mut pointer.left, LEFT_BUTTON),
            (&mut pointer.right, RIGHT_BUTTON),
        ] {
            if button.clicked && self.in_use.renew(key, self.now) {
                button.clicked = false;
                ignored += 1;
            }
        }
        if ignored > 0 {
            self.in_use.ignored_presses = self.in_use.ignored_presses.saturating_add(1);
            if self.in_use.ignored_presses >= PRESSES_BEFORE_NOTICE {
                self.notify(format_args!(
                    "{}",
                    text!("Stop tapping for a moment, and then press once")
                ));
            }
        }
        // Presses wait in a queue while a picture loads. Only when it is empty is it certain that
        // a key has been left alone.
        if self.key.is_none() {
            self.release_rested_controls();
        }
    }

    #[inline(never)]
    fn release_rested_controls(&mut self) {
        let controls = self.in_use.controls.iter_mut().flatten();
        for control in controls.filter(|control| control.is_in_use) {
            let is_held = match control.key {
                LEFT_BUTTON => self.pointer.left.held,
                RIGHT_BUTTON => self.pointer.right.held,
                key => self.machine.is_down(key) || self.sticks.holds_menu_key(key),
            };
            if is_held {
                control.last_used = self.now;
            }
            control.is_in_use = self.now - control.last_used < control.rest;
        }
    }
}
