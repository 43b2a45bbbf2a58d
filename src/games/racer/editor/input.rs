//! What the mouse and the keys do in the editor.

use super::tools::{COMMANDS, Command, TOOLS};
use super::{Editor, OVERVIEW, Workshop, drawing};
use crate::audio::cues;
use crate::games::racer::art::panel::VIEW;
use crate::games::racer::art::place::{TILE_HEIGHT, TILE_WIDTH};
use crate::games::racer::sim::{Spot, Way};
use crate::games::racer::view::Point;
use crate::hal::{Area, Duration, Key};

/// Enter is also a joystick's first button.
const PAINT_KEYS: [Key; 2] = [Key::SPACE, Key::ENTER];
const ERASE_KEYS: [Key; 2] = [Key::DELETE, Key::BACKSPACE];
/// The view moves while the pointer is this near its edge, by a pixel for each `SCROLL_TIME`.
const EDGE: i32 = 5;
const SCROLL_TIME: Duration = Duration::from_millis(4);
const LONG_FRAME: Duration = Duration::from_millis(200);
/// The keyboard's cursor keeps this far from the edges.
const CURSOR_ROOM: Area = VIEW.inset(40);

impl Editor {
    #[inline(never)]
    pub(super) fn follow_pointer(&mut self, shop: &mut Workshop, elapsed: Duration) {
        let pointer = shop.ui.pointer;
        let (x, y) = (i32::from(pointer.x), i32::from(pointer.y));
        let (left, right) = (pointer.left, pointer.right);
        // After a long frame, a click that is over may have been made somewhere else.
        let is_fresh = elapsed < LONG_FRAME || !shop.ui.pointer_moved();
        let is_pressed = left.held || right.held || is_fresh && (left.clicked || right.clicked);
        if shop.ui.pointer_moved() || is_pressed {
            self.is_mouse_in_use = true;
        }
        if !self.is_mouse_in_use {
            return;
        }
        if VIEW.contains(x, y) {
            if self.is_zoomed_out {
                self.move_cursor(OVERVIEW.spot_at(x, y));
            } else {
                let pixels = (elapsed.0 / SCROLL_TIME.0).min(16) as i32;
                let push = |at, size| i32::from(at < EDGE) - i32::from(at >= size - EDGE);
                self.scroll(push(x, VIEW.width) * pixels, push(y, VIEW.height) * pixels);
                self.move_cursor(Spot::new(
                    (x - self.origin.x + TILE_WIDTH / 2) / TILE_WIDTH,
                    (y - self.origin.y + TILE_HEIGHT / 2) / TILE_HEIGHT,
                ));
            }
            // Two quick clicks can fall in two frames in a row, with no release seen between.
            if left.clicked || right.clicked {
                self.stroke = None;
            }
            return self.apply(shop, is_pressed, right.held || right.clicked);
        }
        self.stroke = None;
        if left.held && drawing::MAP.0.contains(x, y) {
            self.is_zoomed_out = false;
            self.look_at(drawing::MAP.spot_at(x, y));
        } else if left.clicked {
            if let Some(tool) = (0..TOOLS.len()).find(|&it| drawing::well(it).contains(x, y)) {
                self.take_tool(shop, tool);
            }
            let pressed = (0..COMMANDS.len()).find(|&it| drawing::button(it).contains(x, y));
            self.pending = self.pending.or(pressed.map(|button| COMMANDS[button].2));
        }
    }

    #[inline(never)]
    pub(super) fn follow_keys(&mut self, shop: &mut Workshop) {
        let (mut is_tapped, mut erases) = (false, false);
        if let Some(press) = shop.ui.key.take() {
            let arrow = [Key::UP, Key::RIGHT, Key::DOWN, Key::LEFT]
                .iter()
                .position(|&it| it == press.key);
            if let Some(quarters) = arrow {
                self.is_mouse_in_use = false;
                let steps = if press.shifted { 5 } else { 1 };
                self.move_cursor(self.cursor.steps(Way::new(2 * quarters as u8), steps));
                self.keep_cursor_in_view();
            } else if press.key == Key::TAB {
                let step = if press.shifted { TOOLS.len() - 1 } else { 1 };
                self.take_tool(shop, (self.tool + step) % TOOLS.len());
            } else if press.key == Key::ESCAPE && self.anchors[0].is_some() {
                self.anchors = [None; _];
            } else if !press.repeat {
                erases = ERASE_KEYS.contains(&press.key);
                is_tapped = erases || PAINT_KEYS.contains(&press.key);
                if is_tapped {
                    (self.is_mouse_in_use, self.stroke) = (false, None);
                }
                self.pending = Command::for_key(press.marked).or(self.pending);
            }
        }
        if !self.is_mouse_in_use {
            let is_held =
                self.stroke.is_some() && PAINT_KEYS.iter().any(|&key| shop.ui.is_down(key));
            self.apply(shop, is_tapped || is_held, erases);
        }
    }

    fn take_tool(&mut self, shop: &mut Workshop, tool: usize) {
        (self.tool, self.stroke, self.anchors) = (tool, None, [None; _]);
        shop.ui.sound(cues::MOVE);
    }

    fn scroll(&mut self, across: i32, down: i32) {
        let centre = Point {
            x: VIEW.width / 2 - self.origin.x - across,
            y: VIEW.height / 2 - self.origin.y - down,
        };
        self.origin = centre.origin_when_centred();
    }

    fn keep_cursor_in_view(&mut self) {
        let Point { x, y } = Point::of(self.cursor.place()) + self.origin;
        self.scroll(
            x.clamp(CURSOR_ROOM.x, CURSOR_ROOM.right()) - x,
            y.clamp(CURSOR_ROOM.y, CURSOR_ROOM.bottom()) - y,
        );
    }
}
