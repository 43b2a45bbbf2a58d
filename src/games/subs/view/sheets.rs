//! The sprites and the polygon models, in memory.
//!
//! One block holds the models, then the small sprites, and then the angler. The overlay holds the
//! match's other beast, which is the giant if it has one and otherwise the kraken.

use super::Scene;
use crate::far::{Arena, FarBlock, SharedBlock, paragraphs_for};
use crate::games::subs::art::models;
use crate::games::subs::art::panel::VIEW;
use crate::games::subs::art::sprites::{
    BEAST_FILES, BEAST_SIZE, BOAT_FILE, BOAT_SIZE, COIL, FILE, SIZE, beast, bow,
};
use crate::games::subs::sim::{Class, UnitKind, World};
use crate::gfx::{
    Canvas, Colours, Cutout, CutoutStore, Inking, Recolour, Sheet, Sprite, sheet_bytes,
};
use crate::hal::{Area, DataError, DataFault, FileError, Files};
use crate::settings::SavedFile;

/// Its header has a checksum, so the numbers in it can be trusted.
pub const MODELS_FILE: SavedFile = SavedFile {
    name: r"SUBS\MODELS.DAT",
    tag: *b"MESH",
    version: 1,
};

const SPRITES_ROW: i32 = (models::FILE_BYTES / 256) as i32;
const ANGLER_ROW: i32 = SPRITES_ROW + SIZE.height;
const _: () = assert!(sheet_bytes(ANGLER_ROW + BEAST_SIZE.height) == FarBlock::MAX_BYTES);

const BOW_BYTES: usize = CutoutStore::bytes_for(bow(0));

// Places in [`BEAST_FILES`].
pub const ANGLER: usize = 0;
pub const KRAKEN: usize = 1;
pub const GIANT: usize = 2;

pub struct Sheets {
    sprites: FarBlock,
    has_models: bool,
    has_sprites: bool,
    other: SharedBlock,
    other_beast: usize,
    /// The frames of the angler and of the other beast, less their margins.
    beasts: [[Sprite; COIL + 1]; 2],
    /// The bow is in every frame at its own size, so it is kept in the form that is quickest to draw.
    bow_store: CutoutStore,
    bow: Cutout,
    bow_class: Option<Class>,
}

/// Where a frame of the small sprites lies in memory.
pub const fn in_memory(frame: Area) -> Area {
    Area {
        y: frame.y + SPRITES_ROW,
        ..frame
    }
}

fn has_giant(world: &World) -> bool {
    let mut kinds = world
        .units()
        .filter_map(|unit| world.unit_of(unit).map(UnitKind::of));
    kinds.any(|kind| kind == UnitKind::Boat(Class::Giant))
}

impl Sheets {
    pub const PARAGRAPHS: u16 = paragraphs_for(FarBlock::MAX_BYTES) + paragraphs_for(BOW_BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            sprites: arena.take(FarBlock::MAX_BYTES),
            has_models: false,
            has_sprites: false,
            other: SharedBlock::new(sheet_bytes(BEAST_SIZE.height)),
            other_beast: KRAKEN,
            beasts: Default::default(),
            bow_store: CutoutStore::new(arena.take(BOW_BYTES)),
            bow: Cutout::default(),
            bow_class: None,
        }
    }

    pub fn lend(&mut self) -> &mut FarBlock {
        (self.has_models, self.has_sprites) = (false, false);
        &mut self.sprites
    }

    /// This is overlaid work, so it has to come before [`load`](Self::load).
    #[inline(never)]
    pub fn load_models(&mut self, files: &mut dyn Files) -> Result<(), DataError> {
        if !self.has_models {
            let missing = DataError {
                file: MODELS_FILE.name,
                fault: DataFault::File(FileError::NotFound),
            };
            MODELS_FILE
                .read_bytes(files, &mut self.sprites)?
                .ok_or(missing)?;
            self.has_models = true;
        }
        Ok(())
    }

    pub fn is_ready(&self, scene: &Scene) -> bool {
        self.has_sprites && self.other.is_filled() && self.bow_class == Some(scene.boat.class)
    }

    /// Loads whichever pictures it lacks.
    #[inline(never)]
    pub fn load(
        &mut self,
        scene: &Scene,
        files: &mut dyn Files,
        canvas: &mut Canvas,
    ) -> Result<(), DataError> {
        if !self.has_sprites {
            for (file, size, top) in [
                (FILE, SIZE, SPRITES_ROW),
                (BEAST_FILES[ANGLER], BEAST_SIZE, ANGLER_ROW),
            ] {
                let mut take_row =
                    |y: i32, row: &mut [u8]| self.sprites.write_pixels(0, top + y, row);
                canvas.read_picture(files, file, size, Colours::Shared, &mut take_row)?;
            }
            cut_beast(&self.sprites, ANGLER_ROW, &mut self.beasts[0]);
            self.has_sprites = true;
        }
        let class = scene.boat.class;
        self.other_beast = if has_giant(scene.world) {
            GIANT
        } else {
            KRAKEN
        };
        self.other.fill(|sheet| {
            if self.bow_class != Some(class) {
                sheet.load_picture(files, canvas, BOAT_FILE, BOAT_SIZE.height)?;
                self.bow_store.lend_block();
                self.bow = self
                    .bow_store
                    .cut(sheet, bow(class as usize % Class::SUBMARINES.len()));
                self.bow_class = Some(class);
            }
            sheet.load_picture(
                files,
                canvas,
                BEAST_FILES[self.other_beast],
                BEAST_SIZE.height,
            )?;
            cut_beast(sheet, 0, &mut self.beasts[1]);
            Ok(())
        })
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
            VIEW.bottom() - BOAT_SIZE.height / 2,
        );
        canvas.cutout(&inking, &self.bow, middle);
    }

    /// The beast that is drawn for `wanted`. Beside the giant, a kraken has to look like an angler.
    pub fn stand_in(&self, wanted: usize) -> usize {
        if wanted == self.other_beast {
            wanted
        } else {
            ANGLER
        }
    }

    pub fn beast(&self, beast: usize, frame: usize) -> Sprite {
        self.beasts[usize::from(beast != ANGLER)][frame]
    }

    pub fn sheet_of(&self, beast: usize) -> &FarBlock {
        if beast == ANGLER {
            &self.sprites
        } else {
            &self.other
        }
    }
}

#[inline(never)]
fn cut_beast(sheet: &FarBlock, top: i32, sprites: &mut [Sprite; COIL + 1]) {
    for (number, sprite) in sprites.iter_mut().enumerate() {
        let frame = beast(number);
        *sprite = Sprite::cut(
            sheet,
            Area {
                y: top + frame.y,
                ..frame
            },
            frame.height / 2,
        );
    }
}
