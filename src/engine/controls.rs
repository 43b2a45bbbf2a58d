//! What the player did since the last tick.

use crate::hal::{Key, PointerState};
use crate::settings::{Action, ActionSet, Axis, Common, USUAL_MOUSE_SPEED};
use crate::stick::{self, MOST_STICKS, StickInput, StickInputs};
use crate::ui::Ui;

#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    /// Includes everything in `pressed`, so that the briefest tap counts for one tick.
    pub held: ActionSet,
    pub pressed: ActionSet,
    pub axes: Axes,
    /// The last key pressed that no action has.
    pub unbound: Option<Key>,
    /// At rest where there is no mouse. Its motion is scaled to the player's mouse speed.
    pub pointer: PointerState,
}

/// Where each analogue control stands, from `-FULL` through 0 at rest to `FULL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Axes([i16; Axis::COUNT]);

impl Axes {
    pub const FULL: i32 = stick::FULL;

    /// A key pushes its action's axis all the way, and two opposite keys cancel out.
    #[inline(never)]
    pub fn from_keys(actions: &[Action], held: &ActionSet) -> Self {
        let mut axes = Self::default();
        for (index, action) in actions.iter().enumerate() {
            if let Some((axis, direction)) = action.axis
                && held.contains(index)
            {
                axes.push(axis, i32::from(direction) * Self::FULL);
            }
        }
        axes
    }

    /// Adds one device's deflection to whatever the others have given.
    pub fn push(&mut self, axis: Axis, deflection: i32) {
        let position = &mut self.0[axis as usize];
        *position = (i32::from(*position) + deflection).clamp(-Self::FULL, Self::FULL) as i16;
    }

    /// The position on a scale from `-full` to `full`, to the nearest whole number. So a control
    /// that is only on or off asks for a `full` of 1, and comes on at half way.
    #[inline(never)]
    pub fn scaled(&self, axis: Axis, full: i32) -> i32 {
        let product = i32::from(self.0[axis as usize]) * full;
        (product + product.signum() * (Self::FULL / 2)) / Self::FULL
    }
}

/// Collects what happens in the frames between two ticks.
#[derive(Default)]
pub struct Gatherer {
    controls: Controls,
    /// Motion across and down, in mickeys times the mouse speed.
    motion: [i32; 2],
    stick_presses: [StickInputs; MOST_STICKS],
}

impl Gatherer {
    /// Takes this frame's key.
    pub fn add_key(&mut self, ui: &mut Ui) {
        if let Some(press) = ui.key.filter(|press| !press.repeat) {
            let actions = ui.settings.bindings.bound_to(press.key);
            self.controls.pressed = self.controls.pressed.union(actions);
            if actions.is_empty() {
                self.controls.unbound = Some(press.key);
            }
        }
    }

    /// Takes this frame's mouse and sticks.
    pub fn add_devices(&mut self, ui: &Ui) {
        for (presses, pad) in self.stick_presses.iter_mut().zip(ui.sticks.pads()) {
            *presses = presses.union(pad.presses());
        }
        let (earlier, mut pointer) = (self.controls.pointer, ui.pointer);
        pointer.left.clicked |= earlier.left.clicked;
        pointer.right.clicked |= earlier.right.clicked;
        self.controls.pointer = pointer;
        let speed = ui.settings.get(Common::MouseSpeed) as i32;
        self.motion[0] += i32::from(pointer.moved_x) * speed;
        self.motion[1] += i32::from(pointer.moved_y) * speed;
    }

    /// Whether a key or a button has gone down since the last tick.
    pub fn has_press(&self) -> bool {
        let Controls {
            pressed, pointer, ..
        } = self.controls;
        let has_stick_press = self.stick_presses.iter().any(|presses| !presses.is_empty());
        !pressed.is_empty() || has_stick_press || pointer.left.clicked || pointer.right.clicked
    }

    pub fn take(&mut self, ui: &Ui) -> Controls {
        let mut controls = self.controls;
        let bindings = &ui.settings.bindings;
        controls.held = bindings.held(ui.machine).union(controls.pressed);
        controls.axes = Axes::from_keys(bindings.actions(), &controls.held);
        // What is left over waits, so that the slowest motion still counts.
        let whole_mickeys = |motion: &mut i32| {
            let mickeys = *motion / USUAL_MOUSE_SPEED as i32;
            *motion %= USUAL_MOUSE_SPEED as i32;
            mickeys.clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        controls.pointer.moved_x = whole_mickeys(&mut self.motion[0]);
        controls.pointer.moved_y = whole_mickeys(&mut self.motion[1]);

        if !bindings.is_for_two {
            for stick in 0..MOST_STICKS {
                self.take_stick(ui, stick, &mut controls);
            }
        }

        self.controls.pressed = ActionSet::default();
        self.controls.unbound = None;
        self.controls.pointer.left.clicked = false;
        self.controls.pointer.right.clicked = false;
        controls
    }

    /// Adds what has been done with one stick to `controls`. The first stick is 0.
    #[inline(never)]
    pub fn take_stick(&mut self, ui: &Ui, stick: usize, controls: &mut Controls) {
        let bindings = &ui.settings.stick_bindings;
        for input in core::mem::take(&mut self.stick_presses[stick]) {
            let actions = bindings.bound_to(input.key());
            controls.pressed = controls.pressed.union(actions);
            controls.held = controls.held.union(actions);
        }
        let mut add_push = |input: StickInput, push: i32, is_held: bool| {
            for (index, action) in bindings.actions().iter().enumerate() {
                if !bindings.keys(index).contains(&Some(input.key())) {
                    continue;
                }
                if is_held {
                    controls.held.insert(index);
                }
                if let Some((axis, direction)) = action.axis {
                    controls.axes.push(axis, i32::from(direction) * push);
                }
            }
        };
        ui.sticks.pad(stick).for_each_push(&mut add_push);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_push_their_own_axis_all_the_way_and_opposites_cancel() {
        let actions = [
            Action::new("", "", Key::LEFT, None).decreasing(Axis::X),
            Action::new("", "", Key::RIGHT, None).increasing(Axis::X),
            Action::new("", "", Key::UP, None).increasing(Axis::Y),
            Action::new("", "", Key::SPACE, None),
        ];
        let positions = |down: &[usize]| {
            let mut held = ActionSet::default();
            down.iter().for_each(|&action| held.insert(action));
            let axes = Axes::from_keys(&actions, &held);
            [Axis::X, Axis::Y, Axis::Twist].map(|axis| axes.scaled(axis, 100))
        };
        assert_eq!(positions(&[0, 3]), [-100, 0, 0]);
        assert_eq!(positions(&[0, 1, 2]), [0, 100, 0]);
    }

    #[test]
    fn a_partial_deflection_scales_alike_in_both_directions_and_stops_at_the_end() {
        for sign in [1, -1] {
            let mut axes = Axes::default();
            let mut pushed_by = |deflection: i32| {
                axes.push(Axis::X, sign * deflection);
                [1, 100].map(|full| sign * axes.scaled(Axis::X, full))
            };
            assert_eq!(pushed_by(Axes::FULL / 4), [0, 25]);
            assert_eq!(pushed_by(Axes::FULL / 4), [1, 50]);
            assert_eq!(pushed_by(Axes::FULL), [1, 100]);
        }
    }
}
