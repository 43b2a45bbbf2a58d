//! The two sheets of sprites.

use crate::far::{Arena, FarBlock, SharedBlock, paragraphs_for};
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::art::sprites::{
    BOAT_FILE, BOAT_SIZE, BOATS, BOW, BOW_FRAME, FILE, PLANTS, SIZE, frame,
};
use crate::gfx::{Canvas, Cutout, CutoutStore, Inking, Recolour, Sheet, Sprite, sheet_bytes};
use crate::hal::{DataError, Files};

pub struct Sheets {
    boats: SharedBlock,
    sprites: FarBlock,
    /// Something else has been using `sprites`.
    is_lent: bool,
    cut: [Sprite; BOW as usize],
    is_cut: bool,
    /// The bow is in every frame at its own size, so it is kept in the form that is quickest to draw.
    bow_store: CutoutStore,
    bow: Cutout,
}

const BOW_BYTES: usize = CutoutStore::bytes_for(BOW_FRAME);

impl Sheets {
    pub const PARAGRAPHS: u16 =
        paragraphs_for(sheet_bytes(SIZE.height)) + paragraphs_for(BOW_BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            boats: SharedBlock::new(sheet_bytes(BOAT_SIZE.height)),
            sprites: arena.take(sheet_bytes(SIZE.height)),
            is_lent: false,
            cut: [Sprite::default(); _],
            is_cut: false,
            bow_store: CutoutStore::new(arena.take(BOW_BYTES)),
            bow: Cutout::default(),
        }
    }

    /// Finds the frames' margins, with each sheet in turn in the block that is always there.
    /// Only the first hunt of a run has to.
    pub fn cut(&mut self, files: &mut dyn Files, canvas: &mut Canvas) -> Result<(), DataError> {
        if self.is_cut {
            return Ok(());
        }
        for (file, size, numbers) in [(BOAT_FILE, BOAT_SIZE, BOATS), (FILE, SIZE, BOATS.end..BOW)] {
            self.sprites
                .load_picture(files, canvas, file, size.height)?;
            for number in numbers {
                let area = frame(number);
                let stands = PLANTS.contains(&number);
                let anchor_row = if stands { area.height } else { area.height / 2 };
                self.cut[usize::from(number)] = Sprite::cut(&self.sprites, area, anchor_row);
            }
        }
        self.bow = self.bow_store.cut(&self.sprites, BOW_FRAME);
        (self.is_cut, self.is_lent) = (true, false);
        Ok(())
    }

    pub fn lend(&mut self) -> &mut FarBlock {
        self.is_lent = true;
        &mut self.sprites
    }

    /// Loads whichever it lacks.
    #[inline(never)]
    pub fn load(&mut self, files: &mut dyn Files, canvas: &mut Canvas) -> Result<(), DataError> {
        if !self.boats.is_filled() {
            (self.boats)
                .fill(|sheet| sheet.load_picture(files, canvas, BOAT_FILE, BOAT_SIZE.height))?;
        }
        if core::mem::take(&mut self.is_lent) {
            (self.sprites).load_picture(files, canvas, FILE, SIZE.height)?;
        }
        Ok(())
    }

    pub fn sprites(&self) -> &FarBlock {
        &self.sprites
    }

    /// Draws the player's own foredeck at the foot of the view.
    pub fn draw_bow(&self, canvas: &mut Canvas, recolour: &Recolour) {
        let inking = Inking {
            store: &self.bow_store,
            colours: recolour.colours(),
            is_mirrored: false,
        };
        let middle = (
            VIEW.x + VIEW.width / 2,
            VIEW.bottom() - BOW_FRAME.height / 2,
        );
        canvas.cutout(&inking, &self.bow, middle);
    }

    /// A frame, and the sheet that it is on.
    pub fn get(&self, number: u8) -> (&FarBlock, Sprite) {
        let sheet = if number < BOATS.end {
            &*self.boats
        } else {
            &self.sprites
        };
        (sheet, self.cut[usize::from(number)])
    }
}
