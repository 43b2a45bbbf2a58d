//! Unpacking a PCX file's rows, and finding its palette.

use super::header::{Header, LONGEST_ROW, WHITE};
use super::{HEADER_BYTES, LONGEST_RUN, PALETTE_MARK, RUN_MARK};
use crate::far::text;
use crate::hal::{Area, DataFault, DataFile, Palette, Rgb};

/// With its mark.
const PALETTE_BYTES: u32 = 769;
/// More than the worst coding of the largest picture needs.
const MOST_BYTES: u32 = 600 * 1024;

const NO_PALETTE: DataFault = DataFault::Content(text!("the picture has no palette"));
const TOO_BIG: DataFault = DataFault::Content(text!("the file is over 600 KB"));

/// Reading a picture is the deepest use of a game's stack. So one buffer serves a true-colour
/// picture for its long rows, and any other for its palette and its shorter rows.
pub type Buffer = [u8; LONGEST_ROW + LONGEST_RUN];

pub struct Decoder<'a, 'file> {
    bytes: &'a mut DataFile<'file>,
    pub header: &'a Header,
    pub width: usize,
    pub height: i32,
    /// Of all the planes, padding included.
    row_bytes: usize,
    /// A byte from this value up starts a run. In an uncompressed file none does.
    run_mark: u32,
    /// Of the whole file, in bytes.
    size: u32,
    /// Where in the file the next row starts.
    place: u32,
    /// Rows that reach past this place in the file have run into the palette.
    rows_limit: u32,
    /// The latest row. A run may carry on into the next, so this needs room for one past the end.
    row: &'a mut [u8],
    /// How much of `row` is filled.
    unpacked: usize,
    /// The file's palette, which is empty for a true-colour picture.
    pub painted: &'a mut [Rgb],
    /// What each byte of a row is unpacked as. At first that is itself.
    pub entries: [u8; 256],
}

impl<'a, 'file> Decoder<'a, 'file> {
    /// [`open`](Self::open) comes next. They are two steps so that this big value is never moved.
    #[inline(always)]
    pub fn new(
        bytes: &'a mut DataFile<'file>,
        header: &'a Header,
        size: Area,
        buffer: &'a mut Buffer,
    ) -> Self {
        let palette_bytes = match header.depth() {
            ..=8 => size_of::<Palette>(),
            _ => 0,
        };
        let (palette, row) = buffer.split_at_mut(palette_bytes);
        Self {
            bytes,
            header,
            width: size.width as usize,
            height: size.height,
            row_bytes: 0,
            run_mark: 0,
            size: 0,
            place: 0,
            rows_limit: 0,
            row,
            unpacked: 0,
            painted: palette.as_chunks_mut().0,
            entries: [0; _],
        }
    }

    /// Reads the palette, which is found soonest if it begins with the `expected`
    /// colours.
    #[inline(never)]
    pub fn open(&mut self, expected: &[Rgb]) -> Result<(), DataFault> {
        self.row_bytes = self.header.plane_bytes() * self.header.planes();
        self.run_mark = match self.header.is_compressed() {
            true => RUN_MARK.into(),
            false => 256,
        };
        self.size = self.bytes.size()?;
        self.rows_limit = self.size;
        for (byte, entry) in self.entries.iter_mut().enumerate() {
            *entry = byte as u8;
        }
        if self.size > MOST_BYTES {
            return Err(TOO_BIG);
        }
        match self.header.depth() {
            1 if self.end_of_rows()? + PALETTE_BYTES == self.size => self.make_corner_black()?,
            ..=4 => self.header.copy_palette(self.painted),
            5..=8 => self.find_palette(expected)?,
            _ => {}
        }
        Ok(())
    }

    /// ImageMagick ends a black-and-white picture with a palette that means nothing, and its
    /// versions disagree on which bit is black. Fonts, logos and sprites all have a black top left
    /// corner, so that decides.
    fn make_corner_black(&mut self) -> Result<(), DataFault> {
        self.rewind()?;
        let mut first_pixels = self.bytes.byte()?;
        if u32::from(first_pixels) >= self.run_mark {
            first_pixels = self.bytes.byte()?;
        }
        self.painted[usize::from(!first_pixels >> 7)] = WHITE;
        Ok(())
    }

    /// The palette follows the rows or, where something lies between, ends the file.
    ///
    /// The end is quicker to find, but in a padded file a colour can pass for the mark there. So
    /// it is believed at once only if it begins with the `expected` colours.
    fn find_palette(&mut self, expected: &[Rgb]) -> Result<(), DataFault> {
        let at_end = self.size.saturating_sub(PALETTE_BYTES);
        let has_mark_at_end = at_end > 0 && self.read_palette_at(at_end)?;
        if has_mark_at_end && self.painted.starts_with(expected) {
            self.rows_limit = at_end;
            return Ok(());
        }
        let after_rows = self.end_of_rows()?;
        if self.read_palette_at(after_rows)? || has_mark_at_end && after_rows < at_end {
            Ok(())
        } else if self.header.is_greyscale() && after_rows == self.size {
            for (brightness, colour) in self.painted.iter_mut().enumerate() {
                *colour = [brightness as u8 >> 2; 3];
            }
            Ok(())
        } else {
            Err(NO_PALETTE)
        }
    }

    /// Returns whether there is one. If not, `painted` stays as it is.
    #[inline(never)]
    fn read_palette_at(&mut self, place: u32) -> Result<bool, DataFault> {
        self.bytes.seek(place)?;
        if place >= self.size || self.bytes.byte()? != PALETTE_MARK {
            return Ok(false);
        }
        for level in self.painted.as_flattened_mut() {
            *level = self.bytes.byte()? >> 2;
        }
        Ok(true)
    }

    /// Finds a file that is cut short. A palette at the end has shown that already.
    pub fn check_length(&mut self) -> Result<(), DataFault> {
        if self.header.has_byte_pixels() || self.end_of_rows()? <= self.size {
            Ok(())
        } else {
            Err(DataFault::CutShort)
        }
    }

    /// Counts its way through the rows without unpacking them.
    #[inline(never)]
    fn end_of_rows(&mut self) -> Result<u32, DataFault> {
        let mut place = HEADER_BYTES as u32;
        self.bytes.seek(place)?;
        let (mut to_come, run_mark) = (self.row_bytes as i32 * self.height, self.run_mark);
        // One past the end of a piece, if a run's value lies in the next.
        let mut next = 0;
        loop {
            let piece = self.bytes.piece()?;
            while let Some(&byte) = piece.get(next) {
                next += 1;
                to_come -= 1;
                if u32::from(byte) >= run_mark {
                    next += 1;
                    to_come -= i32::from(byte - RUN_MARK) - 1;
                }
                if to_come <= 0 {
                    return Ok(place + next as u32);
                }
            }
            place += piece.len() as u32;
            next -= piece.len();
        }
    }

    /// Goes to the top row.
    #[inline(never)]
    pub fn rewind(&mut self) -> Result<(), DataFault> {
        (self.place, self.unpacked) = (HEADER_BYTES as u32, self.row_bytes);
        self.bytes.seek(self.place)
    }

    /// Unpacks the next row. The result is its pixels, if the picture has a byte for each.
    #[inline(never)]
    pub fn next_row(&mut self) -> Result<&mut [u8], DataFault> {
        let (row_bytes, run_mark) = (self.row_bytes, self.run_mark);
        let row = &mut *self.row;
        row.copy_within(row_bytes..self.unpacked, 0);
        let mut x = self.unpacked - row_bytes;
        // The count of a run whose value lies in the next piece.
        let mut split_run = None;
        while x < row_bytes {
            let piece = self.bytes.piece()?;
            let mut rest = piece.iter();
            if let Some(length) = split_run.take()
                && let Some(&value) = rest.next()
            {
                row[x..x + length].fill(self.entries[usize::from(value)]);
                x += length;
            }
            while x < row_bytes
                && let Some(&byte) = rest.next()
            {
                if u32::from(byte) < run_mark {
                    row[x] = self.entries[usize::from(byte)];
                    x += 1;
                } else if let Some(&value) = rest.next() {
                    let length = usize::from(byte - RUN_MARK);
                    row[x..x + length].fill(self.entries[usize::from(value)]);
                    x += length;
                } else {
                    split_run = Some(usize::from(byte - RUN_MARK));
                }
            }
            let unused = rest.len();
            self.place += (piece.len() - unused) as u32;
            self.bytes.put_back(unused);
        }
        self.unpacked = x;
        if self.place > self.rows_limit {
            return Err(DataFault::CutShort);
        }
        Ok(&mut row[..self.width])
    }

    /// The colour of a pixel of the latest row, in a picture of any depth. A pixel with alpha is
    /// laid over black, which is the see-through colour of a sprite.
    #[inline(never)]
    pub fn colour_at(&self, x: usize) -> Rgb {
        let (bits, plane_bytes) = (self.header.bits(), self.header.plane_bytes());
        if bits == 8 && self.header.planes() == 3 {
            // Most true-colour pictures are like this, so it has a quicker way of its own.
            let level = |plane: usize| self.row[plane * plane_bytes + x] >> 2;
            return [level(0), level(1), level(2)];
        }
        let depth = self.header.depth();
        if depth <= 8 {
            let mut number = 0;
            for plane in (0..self.header.planes()).rev() {
                // The leftmost pixel is in a byte's highest bits.
                let byte = self.row[plane * plane_bytes + x * bits / 8] << (x * bits % 8);
                number = number << bits | usize::from(byte) >> (8 - bits);
            }
            return self.painted[number];
        }
        let (red, step) = match bits {
            8 => (x, plane_bytes),
            _ => (x * bits / 8, 1),
        };
        let sample = |channel: usize| u32::from(self.row[red + channel * step]);
        let opacity = if depth == 32 { sample(3) + 1 } else { 256 };
        let level = |channel| ((sample(channel) * opacity) >> 10) as u8;
        [level(0), level(1), level(2)]
    }
}
