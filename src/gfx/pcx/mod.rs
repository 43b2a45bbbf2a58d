//! Reading PCX pictures of any depth, and writing 256-colour ones.
//!
//! Paint programs reorder and rebuild palettes as they please, so a pixel stands for its colour
//! and never for its number.

mod decode;
mod header;
mod median_cut;
mod nearest;
mod own_palette;
mod request;
#[cfg(test)]
mod tests;
mod write;

use super::Canvas;
use super::colours::{self, FIRST_FREE};
use crate::far::{FarBlock, swap};
use crate::hal::{Area, DataError, DataFile, Files, Palette};
use decode::Decoder;
use header::Header;
use request::Request;

const HEADER_BYTES: usize = 128;
const SIGNATURE: u8 = 0x0A;
const RUN_LENGTH_CODED: u8 = 1;
/// A byte with both of these bits set holds, in its others, a count for the byte after it.
const RUN_MARK: u8 = 0xC0;
const LONGEST_RUN: usize = 0x3F;
const PALETTE_MARK: u8 = 0x0C;

const SHARED: usize = FIRST_FREE as usize;

/// Which entries of the screen's palette a picture is shown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// The shared entries. The palette stays as it is.
    Shared,
    /// The whole palette as it is, for a picture that shares the screen with the one that set it.
    Current,
    /// The shared entries, and the picture's own colours in place of the scene's. Choosing them
    /// writes over the back buffer.
    Own,
    /// The picture's top row sets the palette from this entry on, each pixel the entry that has
    /// its column's number. This is for entries whose order means something.
    Swatch(u8),
}

type TakeRow<'a> = dyn FnMut(i32, &mut [u8]) + 'a;

/// Reads a picture of exactly `size`, at most a screen wide, as entries of `palette`. Its rows go
/// to `take_row` one at a time or, if there is none, into `back_buffer`.
pub(super) fn read(
    files: &mut dyn Files,
    file: &'static str,
    size: Area,
    colours: Colours,
    palette: &mut Palette,
    back_buffer: &mut FarBlock,
    take_row: Option<&mut TakeRow>,
) -> Result<(), DataError> {
    let mut request = Request {
        size,
        colours,
        palette,
        back_buffer,
        take_row,
    };
    DataFile::read(files, file, &mut |bytes| {
        swap::pictures(|| request.read(bytes))
    })
}

/// Finds most faults without unpacking the picture. Of a 256-colour one it reads only the ends.
#[inline(never)]
pub fn check_picture(
    files: &mut dyn Files,
    file: &'static str,
    size: Area,
) -> Result<(), DataError> {
    DataFile::read(files, file, &mut |bytes| {
        swap::pictures(|| {
            let mut header = Header::EMPTY;
            header.read(bytes, size)?;
            let mut buffer = [0; _];
            let mut decoder = Decoder::new(bytes, &header, size, &mut buffer);
            decoder.open(&[])?;
            decoder.check_length()
        })
    })
}

impl Canvas {
    /// Comes before any other picture, since they are all fitted to these colours.
    pub(super) fn load_shared_colours(&mut self, files: &mut dyn Files) -> Result<(), DataError> {
        let (file, size) = (colours::FILE, colours::SWATCH);
        self.read_picture(files, file, size, Colours::Swatch(0), &mut |_, _| {})
    }

    /// Hands over each row of a picture of exactly `size`, with its number, and draws nothing.
    pub(crate) fn read_picture(
        &mut self,
        files: &mut dyn Files,
        file: &'static str,
        size: Area,
        colours: Colours,
        take_row: &mut TakeRow,
    ) -> Result<(), DataError> {
        self.palette_changed |= colours != Colours::Shared;
        let (palette, pixels) = (&mut self.palette, &mut self.pixels);
        read(files, file, size, colours, palette, pixels, Some(take_row))
    }

    /// Fills the whole screen from a picture.
    pub(crate) fn load_screen(
        &mut self,
        files: &mut dyn Files,
        file: &'static str,
        colours: Colours,
    ) -> Result<(), DataError> {
        self.begin(Area::SCREEN);
        self.palette_changed |= colours != Colours::Shared;
        let (palette, pixels) = (&mut self.palette, &mut self.pixels);
        read(files, file, Area::SCREEN, colours, palette, pixels, None)
    }
}
