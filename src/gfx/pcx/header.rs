//! A PCX file's header: how the rows are laid out, and the palette of a picture of few colours.

use super::{RUN_LENGTH_CODED, SIGNATURE};
use crate::far::text;
use crate::hal::{Area, DataFault, DataFile, Rgb, SCREEN_WIDTH};

/// Each plane of a row is padded to a word or a few; more than this is damage.
const MOST_PADDING: usize = 64;
/// Red, green, blue and alpha.
const MOST_PLANES: usize = 4;
const LONGEST_PLANE: usize = SCREEN_WIDTH + MOST_PADDING;
pub const LONGEST_ROW: usize = MOST_PLANES * LONGEST_PLANE;

const VERSION: usize = 1;
const CODING: usize = 2;
const BITS: usize = 3;
const LEFT: usize = 4;
const TOP: usize = 6;
const RIGHT: usize = 8;
const BOTTOM: usize = 10;
const SIXTEEN_COLOURS: usize = 16;
const PLANES: usize = 65;
const PLANE_BYTES: usize = 66;
const PALETTE_KIND: usize = 68;

pub const WHITE: Rgb = [63; 3];

const NOT_PCX: DataFault = DataFault::Content(text!("not a PCX picture"));
const ODD_DEPTH: DataFault =
    DataFault::Content(text!("the picture must have 1, 2, 4, 8, 24 or 32 bits"));
const DAMAGED: DataFault = DataFault::Content(text!("the picture is damaged"));

/// The rest of a header is unused.
pub struct Header([u8; PALETTE_KIND + 1]);

impl Header {
    pub const EMPTY: Self = Self([0; _]);

    /// Reads the header of a picture that has to be of exactly `size`.
    #[inline(never)]
    pub fn read(&mut self, bytes: &mut DataFile, size: Area) -> Result<(), DataFault> {
        if bytes.byte()? != SIGNATURE {
            return Err(NOT_PCX);
        }
        bytes.fill(&mut self.0[VERSION..])?;
        let span = |first, last| (self.word(last).wrapping_sub(self.word(first))).wrapping_add(1);
        let (width, height) = (size.width as u16, size.height as u16);
        let unpadded_bytes = (usize::from(width) * self.bits()).div_ceil(8);
        let is_known_depth = matches!(
            (self.bits(), self.planes()),
            (1 | 2, 1..=4) | (4, 1 | 2) | (8, 1 | 3 | 4) | (24 | 32, 1)
        );

        if self.0[CODING] > RUN_LENGTH_CODED {
            Err(NOT_PCX)
        } else if !is_known_depth {
            Err(ODD_DEPTH)
        } else if (span(LEFT, RIGHT), span(TOP, BOTTOM)) != (width, height) {
            Err(DataFault::WrongSize { width, height })
        } else if !(unpadded_bytes..=unpadded_bytes + MOST_PADDING).contains(&self.plane_bytes()) {
            Err(DAMAGED)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn word(&self, place: usize) -> u16 {
        u16::from_le_bytes([self.0[place], self.0[place + 1]])
    }

    pub fn is_compressed(&self) -> bool {
        self.0[CODING] == RUN_LENGTH_CODED
    }

    /// How many bits a pixel has in each plane.
    pub fn bits(&self) -> usize {
        self.0[BITS].into()
    }

    pub fn planes(&self) -> usize {
        self.0[PLANES].into()
    }

    /// How many bits a pixel has in all the planes together.
    pub fn depth(&self) -> usize {
        self.bits() * self.planes()
    }

    /// Whether each byte of a row is a pixel, as in the usual 256-colour picture.
    pub fn has_byte_pixels(&self) -> bool {
        (self.bits(), self.planes()) == (8, 1)
    }

    /// The length of one plane of one row, with its padding.
    pub fn plane_bytes(&self) -> usize {
        self.word(PLANE_BYTES).into()
    }

    /// Whether a pixel's value may be its brightness, with no palette in the file.
    pub fn is_greyscale(&self) -> bool {
        self.0[PALETTE_KIND] == 2
    }

    /// Gives the colours of a picture that has at most 16.
    #[inline(never)]
    pub fn copy_palette(&self, palette: &mut [Rgb]) {
        let stated = &self.0[SIXTEEN_COLOURS..][..48];
        // These two versions date from before palettes could be changed.
        let has_no_palette = matches!(self.0[VERSION], 0 | 3);
        for (number, colour) in palette[..16].iter_mut().enumerate() {
            *colour = standard_colour(number as u8);
        }
        if self.depth() == 1 && (has_no_palette || stated[..3] == stated[3..6]) {
            // Pillow leaves both colours black.
            palette[1] = WHITE;
        } else if let [background, 0, 0, settings, 0, 0, 0, 0, 0, 0, 0, 0, ..] = *stated
            && self.bits() == 2
        {
            // A CGA picture has the card's settings in place of the first two reds.
            let (has_blue, is_bright) = (settings >> 6 & 1, settings >> 5 & 1);
            for number in 1..4 {
                palette[usize::from(number)] =
                    standard_colour(is_bright << 3 | number << 1 | has_blue);
            }
            palette[0] = standard_colour(background >> 4);
        } else if !has_no_palette {
            for (level, stated) in palette.as_flattened_mut().iter_mut().zip(stated) {
                *level = stated >> 2;
            }
        }
    }
}

/// One of the 16 colours of the CGA and the EGA, whose bits are intensity, red, green and blue.
#[inline(never)]
fn standard_colour(number: u8) -> Rgb {
    const BROWN: u8 = 6;
    let level = |bit: u8| (number >> bit & 1) * 42 + (number >> 3) * 21;
    let green = if number == BROWN { 21 } else { level(1) };
    [level(2), green, level(0)]
}
