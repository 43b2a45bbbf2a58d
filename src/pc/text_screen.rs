//! Mode 3 with the 8x8 font: 80x50 cells at B800:0000.

use super::cpu::FarPointer;
use super::video_mode::{self, video_bios};
use super::{Pc, cleanup, keyboard, timer};
use crate::hal::{NoVga, TEXT_ROWS, TextRow, TextScreen};

const TEXT_MODE: u16 = 0x03;
const TEXT_SEGMENT: u16 = 0xB800;

/// An MCGA will not do, as it cannot show 50 rows.
fn has_vga() -> bool {
    let answer = video_bios(0x1A00, 0, 0);
    answer.ax as u8 == 0x1A && matches!(answer.bx as u8, 0x07 | 0x08)
}

fn take() {
    const SET_CURSOR_SHAPE: u16 = 0x0100;
    const HIDDEN: u16 = 0x2000;

    video_mode::remember();
    video_mode::select_scan_lines(400);
    video_bios(TEXT_MODE, 0, 0);
    video_mode::load_font(8);
    video_bios(SET_CURSOR_SHAPE, 0, HIDDEN);
}

impl TextScreen for Pc {
    fn take_over_as_text(&mut self) -> Result<(), NoVga> {
        if self.held_from.is_some() {
            return Ok(());
        }
        if !has_vga() {
            return Err(NoVga);
        }
        self.held_from = Some(cleanup::mark());
        take();
        timer::take();
        keyboard::take();
        Ok(())
    }

    fn show_row(&mut self, y: usize, row: &TextRow) {
        assert!(y < TEXT_ROWS);
        let start = FarPointer::new(TEXT_SEGMENT, (y * size_of::<TextRow>()) as u16);
        for (offset, &byte) in row.as_flattened().iter().enumerate() {
            // SAFETY: the row lies in the card's text memory.
            unsafe { start.plus(offset as u16).set_byte(byte) };
        }
    }
}
