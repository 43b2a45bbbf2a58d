//! Mode 13h: 320x200 bytes at A000:0000, and a palette of 256 colours.

use core::arch::asm;

use super::cpu::{Port, Shared};
use super::video_mode::{self, video_bios};
use super::{Pc, timer};
use crate::far::{FarBlock, bank};
use crate::hal::{
    Area, COPY_WIDTH, Duration, Instant, Palette, SCREEN_BYTES, SCREEN_HEIGHT, SCREEN_WIDTH, Screen,
};

const GAME_MODE: u16 = 0x13;
const VIDEO_SEGMENT: u16 = 0xA000;

const PALETTE_INDEX: Port = Port(0x3C8);
const PALETTE_DATA: Port = Port(0x3C9);
const STATUS: Port = Port(0x3DA);
const IN_RETRACE: u8 = 0x08;

/// The signal lasts two lines, or 64 microseconds.
const RETRACE: Duration = Duration(76);
/// Each comes with a reading of the clock, which takes any PC three microseconds. So this is
/// several frames.
const RETRACE_READS_MAX: u32 = 30_000;

/// Big enough that an interrupt makes little difference to its time.
const TIMED_AREA: Area = Area::new(0, 0, SCREEN_WIDTH as i32, 100);
/// A card is slow if writing to it takes this many times as long as comparing with a mirror.
const SLOW_CARD_RATIO: u32 = 3;
const NO_MIRROR: u16 = 0;

/// The segment of a copy of what is on the screen.
static MIRROR: Shared<u16> = Shared::new(NO_MIRROR);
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

/// An area of the screen, as the loops that copy it want it.
#[derive(Clone, Copy)]
struct Rows {
    offset: usize,
    doublewords: usize,
    /// From the end of one row to the start of the next.
    gap: usize,
    count: usize,
}

impl Rows {
    #[inline(always)]
    fn of(area: Area) -> Self {
        let (x, y) = (area.x as usize, area.y as usize);
        let (mut width, mut count) = (area.width as usize, area.height as usize);
        assert!(x < SCREEN_WIDTH && width >= COPY_WIDTH as usize && width <= SCREEN_WIDTH - x);
        assert!(y < SCREEN_HEIGHT && count > 0 && count <= SCREEN_HEIGHT - y);
        let gap = SCREEN_WIDTH - width;
        if gap == 0 {
            // Whole rows follow one another, so they make one run.
            (width, count) = (width * count, 1);
        }
        Self {
            offset: y * SCREEN_WIDTH + x,
            doublewords: width / COPY_WIDTH as usize,
            gap,
            count,
        }
    }

    /// # Safety
    /// `source` is the segment of a screenful.
    #[inline(always)]
    unsafe fn copy(self, source: u16) {
        // SAFETY: the rows lie in both buffers. DS, ES, and SI, which the compiler keeps for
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
                in("eax") self.doublewords,
                in("ebx") self.gap,
                inout("cx") source => _,
                inout("edx") self.count => _,
                inout("edi") self.offset => _,
            );
        }
    }

    /// Copies to the card and to the mirror each doubleword in which the mirror differs.
    ///
    /// # Safety
    /// Both are the segments of screenfuls, and nothing else uses the mirror.
    #[inline(always)]
    unsafe fn copy_differences(self, source: u16, mirror: u16) {
        // SAFETY: the rows lie in all three buffers. One doubleword past a row may be read, which
        // is still well inside its segment. DS, ES, and the registers that the compiler keeps for
        // itself are put back.
        unsafe {
            asm!(
                "push ds",
                "push si",
                "push bp",
                "mov bp, ax",
                "push {video}",
                "pop fs",
                "mov ds, cx",
                "shr ecx, 16",
                "mov es, cx",
                "2:",
                "mov cx, bp",
                // Skip what is the same.
                "3:",
                "mov si, di",
                "repe cmpsd",
                "je 5f",
                "mov eax, dword ptr [si - 4]",
                "inc cx",
                // Write until the row ends, or the next doubleword is the same again.
                "4:",
                "mov dword ptr es:[si - 4], eax",
                "mov dword ptr fs:[si - 4], eax",
                "lodsd",
                "cmp eax, dword ptr es:[si - 4]",
                "loopne 4b",
                "lea di, [si - 4]",
                "test cx, cx",
                "jnz 3b",
                "5:",
                "add di, bx",
                "dec dx",
                "jnz 2b",
                "pop bp",
                "pop si",
                "pop ds",
                "push ds",
                "pop es",
                video = const VIDEO_SEGMENT,
                inout("eax") self.doublewords => _,
                in("ebx") self.gap,
                inout("ecx") u32::from(mirror) << 16 | u32::from(source) => _,
                inout("edx") self.count => _,
                inout("edi") self.offset => _,
            );
        }
    }
}

impl Screen for Pc {
    fn show(&mut self, back_buffer: &FarBlock, area: Area) {
        assert!(back_buffer.size() >= SCREEN_BYTES);
        let (rows, source) = (Rows::of(area), back_buffer.segment());
        // SAFETY: the back buffer is big enough, and so was the mirror when it was handed over.
        unsafe {
            match MIRROR.get() {
                NO_MIRROR => rows.copy(source),
                mirror => rows.copy_differences(source, mirror),
            }
        }
    }

    fn is_card_slow(&mut self, back_buffer: &FarBlock) -> bool {
        bank::start_up(|| {
            // As its own mirror the back buffer never differs, so it is only compared.
            let [comparing, copying] = [back_buffer.segment(), NO_MIRROR].map(|mirror| {
                MIRROR.set(mirror);
                let start = timer::now();
                self.show(back_buffer, TIMED_AREA);
                timer::now() - start
            });
            copying.0 > SLOW_CARD_RATIO * comparing.0
        })
    }

    fn use_mirror(&mut self, mirror: FarBlock) {
        assert!(mirror.size() >= SCREEN_BYTES);
        MIRROR.set(mirror.segment());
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
        let mut looked = timer::now();
        let since_last = (looked - LAST_RETRACE.get()).0 % Duration::REFRESH.0;
        let expected = looked + Duration(Duration::REFRESH.0 - since_last);
        // A retrace already under way may be nearly over, so let it end first.
        let mut was_in_retrace = true;
        for _ in 0..RETRACE_READS_MAX {
            // SAFETY: reading the status changes nothing that we use.
            let is_in_retrace = unsafe { STATUS.read() } & IN_RETRACE != 0;
            let before = core::mem::replace(&mut looked, timer::now());
            if is_in_retrace && !was_in_retrace {
                break;
            }
            was_in_retrace = is_in_retrace;
            // The sound's interrupt lasts longer than a retrace does. If it has hidden this one,
            // waiting for the next would cost a whole frame.
            let gap = looked - before;
            if gap > RETRACE && expected - before <= gap {
                looked = expected;
                break;
            }
        }
        LAST_RETRACE.set(looked);
    }

    fn last_retrace(&self) -> Instant {
        LAST_RETRACE.get()
    }
}
