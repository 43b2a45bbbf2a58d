//! The back buffer, and what has to reach the screen from it.

use super::symbols;
use super::text::Fonts;
use crate::far::pixels::{self, Patch};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::hal::{Area, Palette, Rgb, SCREEN_BYTES, SCREEN_WIDTH, Screen};
use crate::math::Checksum;

/// Past this many changed areas, the whole screen is shown.
const MOST_CHANGES: usize = 16;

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
    changes: [Area; MOST_CHANGES],
    change_count: usize,
    pub(super) palette: Palette,
    wash: Wash,
    pub(super) palette_changed: bool,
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
            changes: [Area::SCREEN; MOST_CHANGES],
            change_count: 0,
            palette: [[0; 3]; 256],
            wash: Wash::NONE,
            palette_changed: false,
        }
    }

    /// Confines drawing to `area`, and notes that the area has to be shown.
    pub(crate) fn begin(&mut self, area: Area) {
        self.clip = area.overlap(&Area::SCREEN).unwrap_or_default();
        let covered = |earlier: &Area| earlier.overlap(&self.clip) == Some(self.clip);
        if self.clip.width == 0 || self.changes[..self.change_count].iter().any(covered) {
            return;
        }
        if self.change_count == MOST_CHANGES || self.clip == Area::SCREEN {
            self.changes[0] = Area::SCREEN;
            self.change_count = 1;
        } else {
            self.changes[self.change_count] = self.clip;
            self.change_count += 1;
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
        self.palette_changed |= wash != self.wash;
        self.wash = wash;
    }

    /// The palette as the player sees it, wash included.
    pub(super) fn shown_palette(&self) -> Palette {
        let mut shown = self.palette;
        let (amount, full) = (u32::from(self.wash.amount), u32::from(Wash::FULL));
        for (channel, &toward) in self.wash.colour.iter().enumerate() {
            let pull = u32::from(toward) * amount;
            for colour in &mut shown {
                let kept = u32::from(colour[channel]) * (full - amount);
                colour[channel] = ((kept + pull) / full) as u8;
            }
        }
        shown
    }

    /// Sends what changed to the screen.
    pub(crate) fn present(&mut self, screen: &mut dyn Screen, retrace: Retrace) {
        if self.palette_changed {
            let palette = self.shown_palette();
            if retrace != Retrace::Never {
                screen.wait_for_retrace();
            }
            screen.set_palette(&palette);
            self.palette_changed = false;
        } else if retrace == Retrace::Always {
            screen.wait_for_retrace();
        }
        for &area in &self.changes[..self.change_count] {
            screen.show(&self.pixels, area);
        }
        self.change_count = 0;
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
    ForPalette,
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
