//! Remembers the screen that DOS was using, and puts it back.
//!
//! A mode's number is not enough. 80x25, 80x43 and 80x50 are all mode 3, with different fonts and
//! numbers of scan lines, and a VESA mode has a number that only the VESA functions know.

use super::bios::{Registers, interrupt};
use super::cleanup;
use super::cpu::{FarPointer, Shared};

const COLOUR_TEXT: u8 = 0x03;
const MONOCHROME_TEXT: u8 = 0x07;
const FIRST_VESA_MODE: u16 = 0x100;
const VESA_SUCCESS: u16 = 0x004F;

// What the BIOS notes about the screen.
const COLUMNS: FarPointer = FarPointer::new(0x40, 0x4A);
const LAST_ROW: FarPointer = FarPointer::new(0x40, 0x84);
const FONT_HEIGHT: FarPointer = FarPointer::new(0x40, 0x85);

#[derive(Clone, Copy)]
struct Mode {
    number: u8,
    /// Below [`FIRST_VESA_MODE`] unless the mode is one of VESA's.
    vesa_number: u16,
    columns: u8,
    last_row: u8,
    font_height: u8,
}

static BEFORE: Shared<Option<Mode>> = Shared::new(None);

/// Calls a function of the video BIOS that takes no pointer.
#[inline(never)]
pub fn video_bios(ax: u16, bx: u16, cx: u16) -> Registers {
    let mut registers = Registers::function(ax);
    (registers.bx, registers.cx) = (bx, cx);
    // SAFETY: with no pointer, it can change nothing but the screen.
    unsafe { interrupt::<0x10>(&mut registers) };
    registers
}

/// Every way out will come back to the present mode.
pub fn remember() {
    const GET_VESA_MODE: u16 = 0x4F03;
    /// The other bits say how the mode was set.
    const VESA_NUMBER_BITS: u16 = 0x3FFF;

    let vesa = video_bios(GET_VESA_MODE, 0, 0);
    let has_vesa = vesa.ax == VESA_SUCCESS;
    BEFORE.set(Some(Mode {
        number: mode_number(),
        vesa_number: if has_vesa {
            vesa.bx & VESA_NUMBER_BITS
        } else {
            0
        },
        columns: COLUMNS.byte(),
        last_row: LAST_ROW.byte(),
        font_height: FONT_HEIGHT.byte(),
    }));
    // SAFETY: `restore` may be called at any time.
    unsafe { cleanup::register(restore) };
}

/// Chooses the height of the text modes that are set from now on: 200, 350 or 400.
pub fn select_scan_lines(lines: u16) {
    let function = match lines {
        ..=200 => 0x1200,
        201..=350 => 0x1201,
        _ => 0x1202,
    };
    video_bios(function, 0x30, 0);
}

/// Loads the BIOS's font that is 8, 14 or 16 pixels high, which also sets the number of rows.
pub fn load_font(height: u8) {
    let function = match height {
        8 => 0x1112,
        14 => 0x1111,
        _ => 0x1114,
    };
    video_bios(function, 0, 0);
}

fn mode_number() -> u8 {
    // Bit 7 only says that the last mode set kept the screen's contents.
    video_bios(0x0F00, 0, 0).ax as u8 & 0x7F
}

fn restore() {
    const SET_VESA_MODE: u16 = 0x4F02;

    let Some(mode) = BEFORE.get() else { return };
    // Some cards go on reporting a VESA mode after it has been left, so the result is checked.
    if mode.vesa_number >= FIRST_VESA_MODE
        && video_bios(SET_VESA_MODE, mode.vesa_number, 0).ax == VESA_SUCCESS
        && COLUMNS.byte() == mode.columns
    {
        return;
    }

    let is_text = matches!(mode.number, 0..=COLOUR_TEXT | MONOCHROME_TEXT);
    if is_text {
        select_scan_lines((u16::from(mode.last_row) + 1) * u16::from(mode.font_height));
    }
    video_bios(mode.number.into(), 0, 0);
    if mode_number() != mode.number {
        // The BIOS cannot set the mode that it reported, and the prompt has to be readable.
        video_bios(COLOUR_TEXT.into(), 0, 0);
    } else if is_text && FONT_HEIGHT.byte() != mode.font_height {
        load_font(mode.font_height);
    }
}
