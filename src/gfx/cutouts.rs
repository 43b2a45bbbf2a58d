//! Sprites that are drawn at their own size, and packed without their see-through margins.

use super::canvas::offset;
use super::{Canvas, Colours};
use crate::far::pixels::SHEET_STRIDE;
use crate::far::runs::{self, Runs};
use crate::far::{FarBlock, text};
use crate::hal::{Area, DataError, DataFault, Files};

/// A picture of frames, one below another. Each is placed by its middle.
pub struct Strip {
    pub file: &'static str,
    pub width: i32,
    pub frame_height: i32,
    pub frames: usize,
}

impl Strip {
    pub const fn size(&self) -> Area {
        Area::new(0, 0, self.width, self.frame_height * self.frames as i32)
    }

    pub const fn frame(&self, number: usize) -> Area {
        let top = self.frame_height * number as i32;
        Area::new(0, top, self.width, self.frame_height)
    }
}

/// One frame in a [`CutoutStore`].
#[derive(Clone, Copy, Default)]
pub struct Cutout {
    start: u16,
    rows: u8,
    /// From the frame's middle.
    top: i8,
    half_width: u8,
}

pub struct CutoutStore {
    block: FarBlock,
    used: usize,
}

impl CutoutStore {
    pub fn new(block: FarBlock) -> Self {
        Self { block, used: 0 }
    }

    /// Empties the store, whose block may then be used for anything until the next load.
    pub fn lend_block(&mut self) -> &mut FarBlock {
        self.used = 0;
        &mut self.block
    }

    pub fn is_empty(&self) -> bool {
        self.used == 0
    }

    /// Packs a strip that is in the shared colours, and fills in a cutout for each of its frames.
    #[inline(never)]
    pub fn load(
        &mut self,
        files: &mut dyn Files,
        canvas: &mut Canvas,
        strip: &Strip,
        cutouts: &mut [Cutout],
    ) -> Result<(), DataError> {
        cutouts.fill(Cutout::default());
        let mut fits = true;
        let mut take_row = |y: i32, row: &mut [u8]| {
            let cutout = &mut cutouts[(y / strip.frame_height) as usize];
            let from_middle = y % strip.frame_height - strip.frame_height / 2;
            fits = fits && cutout.add_row(&mut self.block, &mut self.used, from_middle, row);
        };
        let file = strip.file;
        canvas.read_picture(files, file, strip.size(), Colours::Shared, &mut take_row)?;
        let fault = DataFault::Content(text!("too much of it is painted; leave more of it black"));
        fits.then_some(()).ok_or(DataError { file, fault })
    }

    /// The most that [`cut`](Self::cut) can need for a frame of this size.
    pub const fn bytes_for(frame: Area) -> usize {
        ((frame.width + 2) * frame.height) as usize
    }

    /// Packs one frame of a sheet.
    ///
    /// # Panics
    /// If there is no room for it.
    pub fn cut(&mut self, sheet: &FarBlock, frame: Area) -> Cutout {
        let cutout = Cutout::cut(sheet, frame, &mut self.block, &mut self.used);
        cutout.expect("the store has room")
    }
}

/// An [`Inking`] draws from the block.
impl core::ops::Deref for CutoutStore {
    type Target = FarBlock;

    fn deref(&self) -> &FarBlock {
        &self.block
    }
}

impl Cutout {
    /// Packs one frame of a sheet into `store`, after the `used` bytes, unless there is no room.
    #[inline(never)]
    pub fn cut(
        sheet: &FarBlock,
        frame: Area,
        store: &mut FarBlock,
        used: &mut usize,
    ) -> Option<Self> {
        let mut cutout = Self::default();
        let row = &mut [0; SHEET_STRIDE][..frame.width as usize];
        for y in 0..frame.height {
            sheet.read(((frame.y + y) * SHEET_STRIDE as i32 + frame.x) as u16, row);
            if !cutout.add_row(store, used, y - frame.height / 2, row) {
                return None;
            }
        }
        Some(cutout)
    }

    /// Returns whether there was room.
    fn add_row(
        &mut self,
        store: &mut FarBlock,
        used: &mut usize,
        from_middle: i32,
        row: &[u8],
    ) -> bool {
        let Some(first) = row.iter().position(|&pixel| pixel != 0) else {
            return true;
        };
        let last = row.iter().rposition(|&pixel| pixel != 0).unwrap_or(first);
        if self.rows == 0 {
            self.start = *used as u16;
            self.top = from_middle as i8;
            self.half_width = (row.len() / 2) as u8;
        }
        let rows_above = (from_middle - i32::from(self.top)) as usize;
        let at = *used + 2 * (rows_above - usize::from(self.rows));
        let run = &row[first..=last];
        let fits = at + 2 + run.len() <= store.size();
        if fits {
            // Zeros are empty runs, for any clear rows within the frame.
            store.fill(*used as u16, at - *used, 0);
            store.write(at as u16, &[first as u8, run.len() as u8]);
            store.write(at as u16 + 2, run);
            *used = at + 2 + run.len();
            self.rows = rows_above as u8 + 1;
        }
        fits
    }
}

/// How cutouts are drawn.
pub struct Inking<'a> {
    pub store: &'a FarBlock,
    /// What each of their colours is drawn as. Zero is see-through.
    pub colours: &'a [u8; 256],
    pub is_mirrored: bool,
}

impl Canvas {
    pub(crate) fn cutout(&mut self, inking: &Inking, cutout: &Cutout, (x, y): (i32, i32)) {
        let clip = &self.clip;
        let half_width = i32::from(cutout.half_width);
        let frame_top = y + i32::from(cutout.top);
        let (left, top) = ((x - half_width).max(clip.x), frame_top.max(clip.y));
        let right = (x + half_width).min(clip.right());
        let bottom = (frame_top + i32::from(cutout.rows)).min(clip.bottom());
        if left >= right || top >= bottom {
            return;
        }
        let before_middle = match inking.is_mirrored {
            true => right - x,
            false => x - left,
        };
        let mut runs = Runs {
            colours: inking.colours,
            start: cutout.start,
            rows_skipped: (top - frame_top) as u16,
            rows: (bottom - top) as u16,
            first_column: (half_width - before_middle) as u16,
            columns: (right - left) as u16,
            offset: offset(left, top),
            is_mirrored: inking.is_mirrored,
        };
        runs::paint(&mut self.pixels, inking.store, &mut runs);
    }

    /// Draws every other pixel, as on a chessboard, so that the background shows through.
    #[inline(never)]
    pub(crate) fn stippled_cutout(&mut self, inking: &Inking, cutout: &Cutout, (x, y): (i32, i32)) {
        let (store, half_width) = (inking.store, i32::from(cutout.half_width));
        let (top, mut at) = (y + i32::from(cutout.top), cutout.start);
        for row in top..top + i32::from(cutout.rows) {
            let (first, length) = (i32::from(store.get(at)), u16::from(store.get(at + 1)));
            let mut index = ((first + row - top) & 1) as u16;
            while index < length {
                let colour = inking.colours[usize::from(store.get(at + 2 + index))];
                let from_middle = first + i32::from(index) - half_width;
                let column = match inking.is_mirrored {
                    true => x - 1 - from_middle,
                    false => x + from_middle,
                };
                if colour != 0 {
                    self.plot_inline(column, row, colour);
                }
                index += 2;
            }
            at += 2 + length;
        }
    }
}
