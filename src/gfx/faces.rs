//! Characters' portraits, in two sizes. The game and the tool that paints them both read their
//! layout from here.

use super::canvas::offset;
use super::colours::FIRST_FREE;
use super::{Canvas, Sheet};
use crate::far::{Arena, FarBlock, paragraphs_for};
use crate::hal::{Area, DataError, Files};

/// A game may have this many characters.
pub const MOST: usize = 10;

/// The big portraits, for menus. The top row is a swatch of the colours that they use.
pub const BIG_SHEET: Area = Area::new(0, 0, 256, 217);

pub const fn big(character: usize) -> Area {
    let (column, row) = (character as i32 % 4, character as i32 / 4);
    Area::new(column * 64, 1 + row * 72, 64, 72)
}

/// The small portraits, for the action. Each uses up to [`SMALL_COLOURS`] of the shared colours.
pub const SMALL_SHEET: Area = Area::new(0, 0, 256, SMALL.height);
pub const SMALL_COLOURS: usize = 16;
pub const SMALL: Area = Area::new(0, 0, 24, 20);

pub const fn small(character: usize) -> Area {
    Area {
        x: character as i32 * SMALL.width,
        ..SMALL
    }
}

const ROW_BYTES: usize = SMALL.width as usize / 2;
const PACKED_BYTES: usize = SMALL_COLOURS + ROW_BYTES * SMALL.height as usize;

/// The small portraits in memory. Each is a table of its colours, and then two pixels to a byte.
pub struct SmallFaces(FarBlock);

impl SmallFaces {
    pub const PARAGRAPHS: u16 = paragraphs_for(MOST * PACKED_BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self(arena.take(MOST * PACKED_BYTES))
    }

    /// The picture is unpacked in `spare`. A portrait with too many colours keeps its commonest.
    pub fn load(
        &mut self,
        files: &mut dyn Files,
        canvas: &mut Canvas,
        file: &'static str,
        spare: &mut FarBlock,
    ) -> Result<(), DataError> {
        spare.load_picture(files, canvas, file, SMALL_SHEET.height)?;
        for character in 0..MOST {
            let mut pixels = [0; (SMALL.width * SMALL.height) as usize];
            for (y, row) in (0..).zip(pixels.chunks_mut(SMALL.width as usize)) {
                spare.read_pixels(small(character).x, y, row);
            }
            let colours = commonest_colours(&pixels);
            let distance = |one: u8, other: u8| -> u32 {
                let [one, other] = [one, other].map(|index| canvas.palette[usize::from(index)]);
                (0..3)
                    .map(|part| u32::from(one[part].abs_diff(other[part])))
                    .sum()
            };
            let place_of = |pixel: u8| {
                let nearest =
                    || (0..SMALL_COLOURS).min_by_key(|&place| distance(colours[place], pixel));
                let exact = colours.iter().position(|&colour| colour == pixel);
                exact.or_else(nearest).unwrap_or(0) as u8
            };
            let start = character * PACKED_BYTES;
            self.0.write(start as u16, &colours);
            for (at, pair) in (start + SMALL_COLOURS..).zip(pixels.chunks(2)) {
                self.0
                    .set(at as u16, place_of(pair[0]) << 4 | place_of(pair[1]));
            }
        }
        Ok(())
    }

    /// Draws a portrait at `place`, which has to be on the screen and within the area that was
    /// begun. If that is too low for all of it, it shows a strip across the eyes.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, character: usize, place: Area) {
        let mut colours = [0; SMALL_COLOURS];
        self.0.read((character * PACKED_BYTES) as u16, &mut colours);
        let first_row = (SMALL.height - place.height) as usize / 2;
        let mut from = character * PACKED_BYTES + SMALL_COLOURS + first_row * ROW_BYTES;
        for y in place.y..place.bottom() {
            let (mut packed, mut row) = ([0; ROW_BYTES], [[0; 2]; ROW_BYTES]);
            self.0.read(from as u16, &mut packed);
            for (pair, byte) in row.iter_mut().zip(packed) {
                *pair = [
                    colours[usize::from(byte >> 4)],
                    colours[usize::from(byte & 15)],
                ];
            }
            canvas.pixels.write(offset(place.x, y), row.as_flattened());
            from += ROW_BYTES;
        }
    }
}

fn commonest_colours(pixels: &[u8]) -> [u8; SMALL_COLOURS] {
    let mut counts = [0_u16; FIRST_FREE as usize];
    for &pixel in pixels {
        counts[usize::from(pixel)] += 1;
    }
    let mut colours = [0; SMALL_COLOURS];
    for colour in &mut colours {
        *colour = (0..FIRST_FREE)
            .max_by_key(|&index| counts[usize::from(index)])
            .unwrap_or(0);
        counts[usize::from(*colour)] = 0;
    }
    colours
}
