//! The 320x200 screen of 256 colours.

use super::Instant;
use crate::far::FarBlock;

pub const SCREEN_WIDTH: usize = 320;
pub const SCREEN_HEIGHT: usize = 200;
pub const SCREEN_BYTES: usize = SCREEN_WIDTH * SCREEN_HEIGHT;
/// Pixels go to the card in aligned groups of this many. A narrower or misaligned write would
/// take extra cycles of the bus.
pub const COPY_WIDTH: i32 = 4;

/// Red, green and blue, each from 0 to 63 as the VGA takes them.
pub type Rgb = [u8; 3];
pub type Palette = [Rgb; 256];

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const SCREEN: Self = Self::new(0, 0, SCREEN_WIDTH as i32, SCREEN_HEIGHT as i32);

    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The first column past the area.
    pub const fn right(&self) -> i32 {
        self.x + self.width
    }

    /// The first row past the area.
    pub const fn bottom(&self) -> i32 {
        self.y + self.height
    }

    pub const fn contains(&self, x: i32, y: i32) -> bool {
        // As unsigned numbers, places before the area are beyond it.
        ((x - self.x) as u32) < self.width as u32 && ((y - self.y) as u32) < self.height as u32
    }

    /// Smaller by `margin` on every side.
    pub const fn inset(&self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.width - 2 * margin,
            self.height - 2 * margin,
        )
    }

    /// The pixels that are in both areas, if there are any.
    pub fn overlap(&self, other: &Self) -> Option<Self> {
        self.overlap_inline(other)
    }

    /// For where handing the result back through memory would cost as much as finding it.
    #[inline(always)]
    pub(crate) fn overlap_inline(&self, other: &Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        (width > 0 && height > 0).then_some(Self::new(x, y, width, height))
    }
}

pub trait Screen {
    /// Copies `area`, which lies on the screen, from a back buffer of [`SCREEN_BYTES`]. It is not
    /// empty, and its `x` and `width` are multiples of [`COPY_WIDTH`].
    fn show(&mut self, back_buffer: &FarBlock, area: Area);

    /// Whether the card is so slow that [`use_mirror`](Self::use_mirror) would pay. The screen and
    /// `back_buffer` both have to be all zeros.
    fn is_card_slow(&mut self, _back_buffer: &FarBlock) -> bool {
        false
    }

    /// Takes a block that holds what is on the screen. From now on [`show`](Self::show) keeps it
    /// so, and sends the card only the pixels that differ from it.
    fn use_mirror(&mut self, _mirror: FarBlock) {}

    /// Slow cards show snow unless this directly follows [`Self::wait_for_retrace`].
    fn set_palette(&mut self, palette: &Palette);

    /// Waits for the next vertical retrace to begin, about 14 ms at most.
    fn wait_for_retrace(&mut self);

    /// When the last such wait ended.
    fn last_retrace(&self) -> Instant;
}
