//! Mode 13h: 320x200 bytes at A000:0000, and a palette of 256 colours.

use core::arch::asm;

use super::cpu::{Port, Shared};
use super::video_mode::{self, video_bios};
use super::{Pc, timer};
use crate::far::FarBlock;
use crate::hal::{
    Area, COPY_WIDTH, Instant, Palette, SCREEN_BYTES, SCREEN_HEIGHT, SCREEN_WIDTH, Screen,
};

const GAME_MODE: u16 = 0x13;
const VIDEO_SEGMENT: u16 = 0xA000;

const PALETTE_INDEX: Port = Port(0x3C8);
const PALETTE_DATA: Port = Port(0x3C9);
const STATUS: Port = Port(0x3DA);
const IN_RETRACE: u8 = 0x08;

/// At a microsecond a read on the ISA bus this is several frames, and on the quickest bus over one.
const RETRACE_READS_MAX: u32 = 200_000;

static LAST_RETRACE: Shared<Instant> = Shared::new(Instant(0));

/// An MCGA counts, as it has mode 13h too. Older BIOSes do not know the question.
pub fn is_present() -> bool {
    let answer = video_bios(0x1A00, 0, 0);
    answer.ax as u8 == 0x1A && matches!(answer.bx as u8, 0x07 | 0x08 | 0x0A..=0x0C)
}

pub fn take() {
    video_mode::remember();
    video_bios(GAME_MODE, 0, 0);
}

impl Screen for Pc {
    fn show(&mut self, back_buffer: &FarBlock, area: Area) {
        let (x, y) = (area.x as usize, area.y as usize);
        let (mut width, mut rows) = (area.width as usize, area.height as usize);
        assert!(x < SCREEN_WIDTH && width <= SCREEN_WIDTH - x);
        assert!(y < SCREEN_HEIGHT && rows > 0 && rows <= SCREEN_HEIGHT - y);
        assert!(back_buffer.size() >= SCREEN_BYTES);

        let gap = SCREEN_WIDTH - width;
        if gap == 0 {
            // Whole rows follow one another, so they make one run.
            (width, rows) = (width * rows, 1);
        }
        // SAFETY: the area lies in both buffers. DS, ES, and SI, which the compiler keeps for
        // itself, are put back.
        unsafe {
            asm!(
                "push ds",
                "push si",
                "push {video}",
                "pop es",
                "mov ds, cx",
                "2:",
                "mov si, di",
                "mov cx, ax",
                "rep movsd",
                "add di, bx",
                "dec dx",
                "jnz 2b",
                "pop si",
                "pop ds",
                "push ds",
                "pop es",
                video = const VIDEO_SEGMENT,
                in("eax") width / COPY_WIDTH as usize,
                in("ebx") gap,
                inout("cx") back_buffer.segment() => _,
                inout("edx") rows => _,
                inout("edi") y * SCREEN_WIDTH + x => _,
            );
        }
    }

    fn set_palette(&mut self, palette: &Palette) {
        // SAFETY: this only changes colours. The writes are single, because REP OUTSB is too
        // quick for some cards.
        unsafe {
            PALETTE_INDEX.write(0);
            for &[red, green, blue] in palette {
                PALETTE_DATA.write(red);
                PALETTE_DATA.write(green);
                PALETTE_DATA.write(blue);
            }
        }
    }

    fn wait_for_retrace(&mut self) {
        // A retrace already under way may be nearly over, so let it end first.
        for awaited in [0, IN_RETRACE] {
            for _ in 0..RETRACE_READS_MAX {
                // SAFETY: reading the status changes nothing that we use.
                if unsafe { STATUS.read() } & IN_RETRACE == awaited {
                    break;
                }
            }
        }
        LAST_RETRACE.set(timer::now());
    }

    fn last_retrace(&self) -> Instant {
        LAST_RETRACE.get()
    }
}
