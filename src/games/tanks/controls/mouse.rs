//! The mouse: it aims, its left button fires, and its right sets the power or opens the inventory.

use super::{Buttons, Commander, Control};
use crate::far::swap;
use crate::games::tanks::sim::Stock;
use crate::hal::PointerState;

const ANGLE_PER_MICKEY: i32 = 24;
/// The right button counts as clicked, not dragged, if the mouse moved less than this.
const CLICK_MICKEYS: i32 = 6;

impl Commander {
    /// Aims by the mouse's motion, and adds what its buttons stand for to the keys.
    pub(super) fn use_mouse(&mut self, mouse: &PointerState, buttons: &mut Buttons, stock: &Stock) {
        let (across, down) = (i32::from(mouse.moved_x), i32::from(mouse.moved_y));
        let gain = if buttons.held.has(Control::Fast) {
            3
        } else {
            1
        };
        if mouse.right.clicked {
            self.right_drag = Some(0);
        }

        if let Some(dragged) = self.right_drag {
            let dragged = dragged.saturating_add(across.abs() + down.abs());
            self.right_drag = mouse.right.held.then_some(dragged);
            if dragged >= CLICK_MICKEYS {
                self.nudge_aim(0, 0, -down * gain);
            } else if !mouse.right.held {
                buttons.pressed.insert(Control::Inventory);
            }
        } else if let Some(cursor) = &mut self.cursor {
            swap::inventory(|| cursor.slide(across, down, stock));
        } else if (across, down) != (0, 0) {
            let per_mickey = gain * ANGLE_PER_MICKEY;
            // The view has much further to travel than the gun, and a driver only steers.
            let raise = match (self.look, self.pedal) {
                (Some(_), _) => -down * per_mickey * 2,
                (_, Some(_)) => 0,
                _ => -down * per_mickey / 2,
            };
            self.nudge_aim(across * per_mickey, raise, 0);
        }

        if mouse.left.clicked {
            buttons.pressed.insert(Control::Fire);
        }
        if mouse.left.clicked || mouse.left.held {
            buttons.held.insert(Control::Fire);
        }
    }
}
