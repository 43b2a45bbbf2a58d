//! The back buffer, and what has to reach the screen from it.

use super::changes::Changes;
use super::symbols;
use super::text::Fonts;
use crate::far::pixels::{self, Patch};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::hal::{Area, Palette, Rgb, SCREEN_BYTES, SCREEN_WIDTH, Screen};
use crate::math::Checksum;

/// How many levels the VGA has of each primary colour.
const LEVELS: usize = 64;

/// Pulls the whole palette toward one colour: a fade, or a flash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wash {
    pub colour: Rgb,
    /// From 0, no effect, to [`Wash::FULL`].
    pub amount: u8,
}

impl Wash {
    pub const FULL: u8 = 32;
    pub const NONE: Self = Self {
        colour: [0; 3],
        amount: 0,
    };

    pub const fn black(amount: u8) -> Self {
        Self {
            amount,
            ..Self::NONE
        }
    }
}

/// A frame in the making. All drawing is in screen coordinates, and is clipped to the area last
/// given to [`begin`](Self::begin). Only those areas are copied to the card, which is slow.
pub struct Canvas {
    pub(super) pixels: FarBlock,
    pub(super) clip: Area,
    pub(super) fonts: Fonts,
    pub(super) symbols: FarBlock,
    changes: Changes,
    pub(super) palette: Palette,
    wash: Wash,
    pub(super) palette_changed: bool,
    /// The wash that the card has.
    shown_wash: Wash,
    /// How many frames have gone by without a change of wash that was due.
    frames_behind: u8,
}

impl Canvas {
    pub(crate) const PIXEL_PARAGRAPHS: u16 = paragraphs_for(SCREEN_BYTES);
    pub(crate) const PARAGRAPHS: u16 =
        Self::PIXEL_PARAGRAPHS + Fonts::PARAGRAPHS + symbols::PARAGRAPHS;

    pub(crate) fn new(arena: &mut Arena) -> Self {
        Self::in_two_arenas(&mut arena.split_off(Self::PIXEL_PARAGRAPHS), arena)
    }

    /// The back buffer comes from the first arena, and the rest from the second.
    pub(crate) fn in_two_arenas(pixels: &mut Arena, arena: &mut Arena) -> Self {
        Self {
            pixels: pixels.take(SCREEN_BYTES),
            clip: Area::SCREEN,
            fonts: Fonts::new(arena),
            symbols: symbols::masks(arena),
            changes: Changes::new(),
            palette: [[0; 3]; 256],
            wash: Wash::NONE,
            palette_changed: false,
            shown_wash: Wash::NONE,
            frames_behind: 0,
        }
    }

    /// Confines drawing to `area`, and notes that the area has to be shown.
    pub(crate) fn begin(&mut self, area: Area) {
        self.clip = area.overlap(&Area::SCREEN).unwrap_or_default();
        if self.clip.width > 0 {
            self.changes.add(&self.clip);
        }
    }

    pub(crate) fn fill(&mut self, area: Area, colour: u8) {
        if let Some(area) = area.overlap_inline(&self.clip) {
            pixels::fill(&mut self.pixels, patch(area), colour);
        }
    }

    pub(crate) fn plot(&mut self, x: i32, y: i32, colour: u8) {
        self.plot_inline(x, y, colour);
    }

    /// For loops, where the call would cost as much as the pixel.
    #[inline(always)]
    pub(super) fn plot_inline(&mut self, x: i32, y: i32, colour: u8) {
        if self.clip.contains(x, y) {
            self.pixels.set(offset(x, y), colour);
        }
    }

    /// Fills each column of the clip area from its entry in `tops` downward.
    pub(crate) fn silhouette(&mut self, tops: &[u8], edge: u8, body: u8) {
        pixels::silhouette(&mut self.pixels, patch(self.clip), tops, edge, body);
    }

    /// Begins `area`, and copies what is there into `kept`, so that something can be drawn over it
    /// for one frame. Returns the part of the area that is on the screen.
    #[inline(never)]
    pub(crate) fn keep_area(&mut self, area: Area, kept: &mut [u8]) -> Area {
        self.begin(area);
        let area = self.clip;
        let width = area.width as usize;
        for row in 0..area.height {
            let bytes = &mut kept[row as usize * width..][..width];
            self.pixels.read(offset(area.x, area.y + row), bytes);
        }
        area
    }

    /// Puts back what [`keep_area`](Self::keep_area) kept, to be shown with the next frame.
    #[inline(never)]
    pub(crate) fn restore_area(&mut self, area: Area, kept: &[u8]) {
        self.begin(area);
        let width = area.width as usize;
        for row in 0..area.height {
            let bytes = &kept[row as usize * width..][..width];
            self.pixels.write(offset(area.x, area.y + row), bytes);
        }
    }

    /// Writes a run of pixels, which has to lie within the area that was begun.
    pub(crate) fn write_row(&mut self, x: i32, y: i32, pixels: &[u8]) {
        self.pixels.write(offset(x, y), pixels);
    }

    /// The back buffer as plain memory, for a job that needs a lot of it for a moment. The whole
    /// screen has to be drawn again afterwards.
    pub(crate) fn lend_pixels(&mut self) -> &mut FarBlock {
        &mut self.pixels
    }

    /// Moves the whole screen up by `rows`, and fills the gap from a screenful in `below`, starting
    /// at its row `first`.
    pub(crate) fn scroll_up(&mut self, rows: i32, below: &FarBlock, first: i32) {
        self.begin(Area::SCREEN);
        let mut row = [0; SCREEN_WIDTH];
        for y in 0..Area::SCREEN.height {
            match y + rows - Area::SCREEN.height {
                ..0 => self.pixels.read(offset(0, y + rows), &mut row),
                past => below.read(offset(0, first + past), &mut row),
            }
            self.pixels.write(offset(0, y), &row);
        }
    }

    /// For colours that a game works out itself. They are shown with the next frame.
    pub(crate) fn palette_mut(&mut self) -> &mut Palette {
        self.palette_changed = true;
        &mut self.palette
    }

    pub(crate) fn set_wash(&mut self, wash: Wash) {
        self.wash = wash;
    }

    /// The palette as the player sees it, wash included.
    pub(super) fn shown_palette(&self) -> Palette {
        let mut shown = self.palette;
        self.wash_palette(&mut shown);
        shown
    }

    #[inline(never)]
    fn wash_palette(&self, shown: &mut Palette) {
        let (amount, full) = (u32::from(self.wash.amount), u32::from(Wash::FULL));
        if amount == 0 {
            return;
        }
        for (channel, &toward) in self.wash.colour.iter().enumerate() {
            // Each level's result is found by addition, because a 386 multiplies slowly.
            let mut washed = [0; LEVELS];
            let mut mixture = u32::from(toward) * amount;
            for level in &mut washed {
                *level = (mixture / full) as u8;
                mixture += full - amount;
            }
            for colour in &mut *shown {
                colour[channel] = washed[usize::from(colour[channel]) % LEVELS];
            }
        }
    }

    /// The wash is applied in place, because a frame is presented deep in the stack.
    #[inline(never)]
    fn send_palette(&self, screen: &mut dyn Screen, retrace: Retrace) {
        let mut shown = self.palette;
        self.wash_palette(&mut shown);
        if retrace != Retrace::Never {
            screen.wait_for_retrace();
        }
        screen.set_palette(&shown);
    }

    /// Sends what changed to the screen.
    pub(crate) fn present(&mut self, screen: &mut dyn Screen, retrace: Retrace) {
        // A slow frame would wait for the retrace only for the palette's sake, so its wash may lag.
        // The longer the wait, the more frames it is worth putting off in the hope of a shorter one.
        let is_stronger = self.wash.amount > self.shown_wash.amount;
        let most_frames_behind = match retrace {
            Retrace::ForPalette { wait_millis } if is_stronger => wait_millis / 5,
            Retrace::ForPalette { wait_millis } => wait_millis / 2,
            // A flash may be missed, but a tint must not stay on.
            Retrace::Reluctantly { .. } if self.shown_wash.amount == 0 => 8,
            Retrace::Reluctantly { wait_millis } => wait_millis / 2,
            Retrace::Always | Retrace::Never => 0,
        };
        let has_new_wash = self.wash != self.shown_wash;
        if self.palette_changed || (has_new_wash && self.frames_behind >= most_frames_behind) {
            self.send_palette(screen, retrace);
            (self.palette_changed, self.shown_wash, self.frames_behind) = (false, self.wash, 0);
        } else {
            self.frames_behind = if has_new_wash {
                self.frames_behind + 1
            } else {
                0
            };
            if retrace == Retrace::Always {
                screen.wait_for_retrace();
            }
        }
        self.changes.drain(|area| screen.show(&self.pixels, area));
    }

    /// Covers the pixels and the palette.
    pub(crate) fn checksum(&self) -> u32 {
        let mut checksum = Checksum::default();
        let mut row = [0; SCREEN_WIDTH];
        for y in 0..Area::SCREEN.height {
            self.pixels.read(offset(0, y), &mut row);
            checksum.add_bytes(&row);
        }
        checksum.add_bytes(self.shown_palette().as_flattened());
        checksum.value()
    }
}

/// When [`Canvas::present`] waits for the vertical retrace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retrace {
    Always,
    /// Only to change the palette, which shows as snow on slow cards at any other time.
    /// `wait_millis` is how far off the retrace is expected to be.
    ForPalette {
        wait_millis: u8,
    },
    /// The same, in a frame that is much slower than usual, where a change of wash can wait.
    Reluctantly {
        wait_millis: u8,
    },
    Never,
}

pub(super) fn offset(x: i32, y: i32) -> u16 {
    (y * Area::SCREEN.width + x) as u16
}

/// For an area that lies on the screen.
pub(super) fn patch(area: Area) -> Patch {
    Patch {
        offset: offset(area.x, area.y),
        width: area.width as u16,
        height: area.height as u16,
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::hal::Instant;

    /// Keeps the first colour of each palette that it is given.
    #[derive(Default)]
    struct Card(Vec<Rgb>);

    impl Screen for Card {
        fn show(&mut self, _: &FarBlock, _: Area) {}

        fn set_palette(&mut self, palette: &Palette) {
            self.0.push(palette[0]);
        }

        fn wait_for_retrace(&mut self) {}

        fn last_retrace(&self) -> Instant {
            Instant(0)
        }
    }

    /// The levels of red that the card is given, over a colour whose own is 16.
    fn reds_of_a_flash(retrace: Retrace) -> Vec<u8> {
        let mut canvas = Canvas::new(&mut Arena::on_host(Canvas::PARAGRAPHS));
        canvas.palette[0] = [16, 0, 0];
        let mut card = Card::default();
        for amount in [20, 16, 12, 8, 4, 0, 0, 0] {
            let colour = [48, 0, 0];
            canvas.set_wash(Wash { colour, amount });
            canvas.present(&mut card, retrace);
        }
        card.0.iter().map(|colour| colour[0]).collect()
    }

    #[test]
    fn slow_frames_show_fewer_steps_of_a_flash_the_longer_they_would_wait() {
        let slow = |wait_millis| reds_of_a_flash(Retrace::ForPalette { wait_millis });
        assert_eq!(reds_of_a_flash(Retrace::Always), [36, 32, 28, 24, 20, 16]);
        assert_eq!(slow(1), [36, 32, 28, 24, 20, 16]);
        assert_eq!(slow(3), [36, 28, 20, 16]);
        assert_eq!(slow(9), [32, 16]);
        assert_eq!(reds_of_a_flash(Retrace::Reluctantly { wait_millis: 2 }), []);
    }
}
