//! The line below the view: what has just happened, or else what to do next.

mod hints;
mod news;

use super::Scene;
use super::scene::Danger;
use crate::far::swap;
use crate::games::subs::art::panel::MESSAGE;
use crate::games::subs::sim::{Contact, MAX_SEATS, seconds};
use crate::gfx::Canvas;
use crate::settings::Bindings;
use crate::ui::{Lessons, MessageLine};

const GREETING_TICKS: u8 = seconds(5) as u8;

/// What the line remarks on when it changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct State {
    danger: Danger,
    is_below_layer: bool,
    /// A bit for each seat that has a person in it, and for each boat that has been given its name.
    people: u8,
    named: u16,
}

#[derive(Default)]
pub struct Log {
    line: MessageLine,
    /// By [`Control`](crate::games::subs::controls::Control).
    lessons: Lessons,
    /// It stops at the end of the greeting.
    age: u8,
    state: Option<State>,
    hint: hints::Hint,
}

impl Log {
    /// For a new hunt. What the player has learned stays learned.
    pub fn start(&mut self) {
        *self = Self {
            lessons: self.lessons,
            ..Self::default()
        };
    }

    pub fn forget_screen(&mut self) {
        self.line.invalidate();
    }

    #[inline(never)]
    pub fn step(&mut self, scene: &Scene, danger: Danger) {
        if let Some(control) = scene.bridge.lit {
            self.lessons.note(control as usize, true);
        }
        self.line.step();
        self.age = (self.age + 1).min(GREETING_TICKS);
        if !scene.clock().is_multiple_of(4) {
            return;
        }
        let world = scene.world;
        let mut state = State {
            danger,
            is_below_layer: world.is_below_layer(&scene.hull.place),
            people: 0,
            named: self.state.map_or(0, |state| state.named),
        };
        for unit in world.units() {
            state.people |= u8::from(world.boat(unit).has_person) << (unit.index() % MAX_SEATS);
            state.named |= u16::from(scene.boat.contact(unit) == Contact::Named) << unit.number();
        }
        if let Some(before) = self.state.replace(state).filter(|&before| before != state) {
            swap::messages(|| self.note_changes(scene, &before, &state));
        }
        self.hint = self.choose_hint(scene);
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, bindings: &Bindings) {
        let wording = self.hint as u8 * 2 + u8::from(bindings.is_for_stick());
        if self.line.begin_redraw(canvas, MESSAGE, wording) {
            swap::messages(|| self.write(canvas, scene, bindings));
        }
    }
}

#[cfg(test)]
mod tests;
