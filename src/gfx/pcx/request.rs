//! The steps from an open file to rows of palette entries.
//!
//! Loading a picture is the deepest use of a game's stack. So the steps that need buffers are
//! functions of their own, whose frames are never there together.

use super::decode::Decoder;
use super::header::Header;
use super::nearest::{Cache, Nearest};
use super::{Colours, SHARED, TakeRow, own_palette};
use crate::far::FarBlock;
use crate::gfx::canvas::offset;
use crate::hal::{Area, DataFault, DataFile, Palette, SCREEN_WIDTH};

/// The arguments of [`read`](super::read).
pub struct Request<'a, 'rows, 'taker> {
    pub size: Area,
    pub colours: Colours,
    pub palette: &'a mut Palette,
    pub back_buffer: &'a mut FarBlock,
    pub take_row: Option<&'rows mut TakeRow<'taker>>,
}

impl Request<'_, '_, '_> {
    pub fn read(&mut self, bytes: &mut DataFile) -> Result<(), DataFault> {
        let mut header = Header::EMPTY;
        header.read(bytes, self.size)?;
        let mut buffer = [0; _];
        let decoder = &mut Decoder::new(bytes, &header, self.size, &mut buffer);
        decoder.open(&self.palette[..SHARED])?;
        match self.colours {
            Colours::Shared | Colours::Current => {}
            Colours::Own => own_palette::choose(decoder, self.palette, self.back_buffer)?,
            Colours::Swatch(first) => self.read_swatch(decoder, first.into())?,
        }
        decoder.rewind()?;
        if header.has_byte_pixels() {
            self.match_palette(decoder);
            for y in 0..decoder.height {
                hand_over(self.back_buffer, &mut self.take_row, y, decoder.next_row()?);
            }
            Ok(())
        } else {
            self.match_each_pixel(decoder)
        }
    }

    fn read_swatch(&mut self, decoder: &mut Decoder, first: usize) -> Result<(), DataFault> {
        decoder.rewind()?;
        decoder.next_row()?;
        for entry in first..decoder.width.min(self.palette.len()) {
            self.palette[entry] = decoder.colour_at(entry);
        }
        Ok(())
    }

    /// How many of the palette's entries the picture may be shown in.
    fn allowed_entries(&self) -> usize {
        match self.colours {
            Colours::Shared => SHARED,
            _ => self.palette.len(),
        }
    }

    /// Has the decoder unpack each byte as the nearest entry. A colour that is already in its
    /// place keeps it.
    #[inline(never)]
    fn match_palette(&self, decoder: &mut Decoder) {
        let allowed = &self.palette[..self.allowed_entries()];
        let mut nearest = Nearest::new();
        nearest.allow(allowed);
        for (number, colour) in decoder.painted.iter().enumerate() {
            if allowed.get(number) != Some(colour) {
                decoder.entries[number] = nearest.entry(colour);
            }
        }
    }

    #[inline(never)]
    fn match_each_pixel(&mut self, decoder: &mut Decoder) -> Result<(), DataFault> {
        let mut nearest = Nearest::new();
        let mut cache = Cache::new();
        nearest.allow(&self.palette[..self.allowed_entries()]);
        let mut matched = [0; SCREEN_WIDTH];
        let matched = &mut matched[..decoder.width];
        for y in 0..decoder.height {
            decoder.next_row()?;
            for (x, entry) in matched.iter_mut().enumerate() {
                *entry = cache.entry(&nearest, decoder.colour_at(x));
            }
            hand_over(self.back_buffer, &mut self.take_row, y, matched);
        }
        Ok(())
    }
}

#[inline(never)]
fn hand_over(
    back_buffer: &mut FarBlock,
    take_row: &mut Option<&mut TakeRow>,
    y: i32,
    row: &mut [u8],
) {
    match take_row {
        Some(take_row) => take_row(y, row),
        None => back_buffer.write(offset(0, y), row),
    }
}
