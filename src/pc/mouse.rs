//! The mouse, polled through its driver on INT 33h.

use super::bios::{Registers, Vector, interrupt};
use super::{Pc, cleanup, faults};
use crate::hal::{Button, Pointer, PointerState, SCREEN_HEIGHT, SCREEN_WIDTH};

const VECTOR: u8 = 0x33;

const RESET: u16 = 0x00;
const READ_POSITION: u16 = 0x03;
const READ_PRESSES: u16 = 0x05;
const SET_X_RANGE: u16 = 0x07;
const SET_Y_RANGE: u16 = 0x08;
const READ_MOTION: u16 = 0x0B;

/// In mode 13h the driver counts two units across for each pixel.
const LAST_X: i16 = 2 * SCREEN_WIDTH as i16 - 1;
const LAST_Y: i16 = SCREEN_HEIGHT as i16 - 1;

/// Returns whether there is a mouse.
pub fn take() -> bool {
    if !Vector(VECTOR).has_handler() {
        return false;
    }
    // SAFETY: there is a driver.
    unsafe {
        if !reset() {
            return false;
        }
        call(SET_X_RANGE, 0, LAST_X as u16);
        call(SET_Y_RANGE, 0, LAST_Y as u16);
        cleanup::register(release);
    }
    true
}

unsafe fn release() {
    // SAFETY: `take` found a driver.
    unsafe { reset() };
}

/// Returns whether the driver has a mouse.
///
/// # Safety
/// There is a driver.
#[inline(never)]
unsafe fn reset() -> bool {
    // SAFETY: passed on to the caller.
    faults::without_catching(|| unsafe { call(RESET, 0, 0) }.ax == 0xFFFF)
}

/// # Safety
/// There is a driver, and the function takes no pointer.
#[inline(never)]
unsafe fn call(function: u16, bx: u16, dx: u16) -> Registers {
    let mut registers = Registers::function(function);
    registers.bx = bx;
    registers.dx = dx;
    // SAFETY: passed on to the caller.
    unsafe { interrupt::<VECTOR>(&mut registers) };
    registers
}

impl Pointer for Pc {
    fn poll_pointer(&mut self) -> Option<PointerState> {
        if !self.has_mouse {
            return None;
        }
        // SAFETY: `take` found a driver.
        let ask = |function, button| unsafe { call(function, button, 0) };
        let (position, motion) = (ask(READ_POSITION, 0), ask(READ_MOTION, 0));
        let button = |number: u16| Button {
            held: position.bx & 1 << number != 0,
            clicked: ask(READ_PRESSES, number).bx != 0,
        };
        let (x, y) = (
            (position.cx as i16).clamp(0, LAST_X),
            (position.dx as i16).clamp(0, LAST_Y),
        );
        // An emulator that has not captured the mouse moves the position but counts no mickeys.
        let (last_x, last_y) = self.mouse_place.replace((x, y)).unwrap_or((x, y));
        let (moved_x, moved_y) = match (motion.cx as i16, motion.dx as i16) {
            (0, 0) => (x - last_x, (y - last_y) * 2),
            mickeys => mickeys,
        };
        Some(PointerState {
            x: x / 2,
            y,
            moved_x,
            moved_y,
            left: button(0),
            right: button(1),
        })
    }
}
