//! Text in the suite's three fonts.

use crate::hal::DataError;
use core::fmt::{self, Write};

use super::canvas::patch;
use super::font_sheet::{self, Cells};
use super::pcx::{self, Colours};
use super::{Canvas, colours};
use crate::far::{Arena, FarBlock, Text, ascii_text, overlaid, paragraphs_for, pixels};
use crate::hal::{Area, Files};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Tiny,
    Text,
    Display,
}

const TALLEST: usize = font_sheet::DISPLAY.height;

/// Where a font's glyphs lie in the picture, and in [`Fonts`].
struct Face {
    cells: Cells,
    first_glyph: usize,
    /// Each glyph is one 16-bit mask for each row.
    first_byte: usize,
    space_width: u8,
}

impl Face {
    const fn after(&self, cells: Cells, space_width: u8) -> Self {
        Self {
            cells,
            first_glyph: self.end_glyph(),
            first_byte: self.end_byte(),
            space_width,
        }
    }

    const fn end_glyph(&self) -> usize {
        self.first_glyph + self.cells.count
    }

    const fn end_byte(&self) -> usize {
        self.row_offset(self.cells.count, 0)
    }

    const fn row_offset(&self, glyph: usize, row: usize) -> usize {
        self.first_byte + (glyph * self.cells.height + row) * 2
    }

    const fn width_offset(&self, glyph: usize) -> u16 {
        (DISPLAY.end_byte() + self.first_glyph + glyph) as u16
    }

    /// A character that the font lacks shows as its capital, or else as a question mark.
    fn glyph(&self, character: u8) -> usize {
        let has = |character: u8| usize::from(character.wrapping_sub(b' ')) < self.cells.count;
        let capital = character.to_ascii_uppercase();
        let shown = if has(character) {
            character
        } else if has(capital) {
            capital
        } else {
            b'?'
        };
        usize::from(shown - b' ')
    }
}

const TINY: Face = Face {
    cells: font_sheet::TINY,
    first_glyph: 0,
    first_byte: 0,
    space_width: 2,
};
const TEXT: Face = TINY.after(font_sheet::TEXT, 2);
const DISPLAY: Face = TEXT.after(font_sheet::DISPLAY, 5);
static FACES: [Face; 3] = [TINY, TEXT, DISPLAY];

impl Font {
    fn face(self) -> &'static Face {
        &FACES[self as usize]
    }
}

/// The glyphs of all three fonts.
pub(super) struct Fonts {
    /// Every mask, and then every width.
    glyphs: FarBlock,
}

const BYTES: usize = DISPLAY.end_byte() + DISPLAY.end_glyph();

impl Fonts {
    pub const PARAGRAPHS: u16 = paragraphs_for(BYTES);

    pub fn new(arena: &mut Arena) -> Self {
        Self {
            glyphs: arena.take(BYTES),
        }
    }

    fn take_row(&mut self, y: usize, pixels: &[u8]) {
        let Some(face) = FACES.iter().find(|face| y < face.cells.bottom()) else {
            return;
        };
        let cells = face.cells;
        let (line, row) = (
            (y - cells.top) / cells.height,
            (y - cells.top) % cells.height,
        );
        for (place, cell) in pixels.chunks(cells.width).enumerate() {
            let glyph = line * cells.across() + place;
            let mut width = self.glyphs.get(face.width_offset(glyph));
            let mut mask = 0_u16;
            for (x, _) in cell
                .iter()
                .enumerate()
                .filter(|&(_, &pixel)| pixel != colours::BLACK)
            {
                mask |= 0x8000 >> x;
                width = width.max(x as u8 + 1);
            }
            self.glyphs.set(face.width_offset(glyph), width);
            self.glyphs
                .write(face.row_offset(glyph, row) as u16, &mask.to_le_bytes());
        }
        self.glyphs.set(face.width_offset(0), face.space_width);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    font: Font,
    colour: u8,
    fade: u8,
    shadow: bool,
    align: Align,
}

impl TextStyle {
    pub const fn new(font: Font, colour: u8) -> Self {
        Self {
            font,
            colour,
            fade: 0,
            shadow: false,
            align: Align::Left,
        }
    }

    pub const fn coloured(self, colour: u8) -> Self {
        Self { colour, ..self }
    }

    /// Darker by `shades` of its ramp at the bottom than at the top.
    pub const fn faded(self, shades: u8) -> Self {
        Self {
            fade: shades,
            ..self
        }
    }

    pub const fn shadowed(self) -> Self {
        Self {
            shadow: true,
            ..self
        }
    }

    /// With its middle, not its left end, at the `x` given.
    pub const fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    /// With its right end at the `x` given.
    pub const fn right_aligned(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }
}

/// A line of text, formatted without a heap. What does not fit is left off.
#[derive(Clone, PartialEq, Eq)]
pub struct Typed {
    bytes: [u8; 80],
    length: usize,
}

impl Typed {
    pub const EMPTY: Self = Self {
        bytes: [0; _],
        length: 0,
    };

    pub fn new(text: fmt::Arguments) -> Self {
        let mut typed = Self::EMPTY;
        // Writing here cannot fail.
        let _ = typed.write_fmt(text);
        typed
    }

    /// As much of `text` as fits on a line.
    #[inline(never)]
    pub fn of(text: Text) -> Self {
        let mut typed = Self::EMPTY;
        typed.length = text.read(&mut typed.bytes).len();
        typed
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    /// Empty, if bytes that are not ASCII were pushed.
    pub fn as_str(&self) -> &str {
        ascii_text(self.as_bytes()).unwrap_or_default()
    }

    #[inline(never)]
    pub fn push(&mut self, text: &[u8]) {
        for (place, &byte) in self.bytes[self.length..].iter_mut().zip(text) {
            *place = byte;
            self.length += 1;
        }
    }

    /// Adds spaces until the line is `length` long.
    pub fn pad_to(&mut self, length: usize) {
        for _ in self.length..length {
            self.push(b" ");
        }
    }
}

impl Write for Typed {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text.as_bytes());
        Ok(())
    }
}

impl Canvas {
    /// Loads the fonts, and before them the shared colours that every picture needs.
    pub(crate) fn load_fonts(&mut self, files: &mut dyn Files) -> Result<(), DataError> {
        self.load_shared_colours(files)?;
        let size = Area::new(0, 0, font_sheet::WIDTH as i32, font_sheet::HEIGHT as i32);
        let mut take_row =
            |y, pixels: &mut [u8]| overlaid(|| self.fonts.take_row(y as usize, pixels));
        pcx::read(
            files,
            font_sheet::FILE,
            size,
            Colours::Shared,
            &mut self.palette,
            &mut self.pixels,
            Some(&mut take_row),
        )
    }

    pub(crate) fn text_width(&self, font: Font, text: &[u8]) -> i32 {
        let face = font.face();
        let advance = |&character| {
            self.fonts
                .glyphs
                .get(face.width_offset(face.glyph(character)))
                + 1
        };
        text.iter().map(advance).map(i32::from).sum::<i32>() - 1
    }

    /// Formats and draws a line whose top row is `y`.
    pub(crate) fn print(&mut self, style: TextStyle, x: i32, y: i32, text: fmt::Arguments) {
        self.text(style, x, y, Typed::new(text).as_bytes());
    }

    /// Draws a line whose top row is `y`.
    pub(crate) fn text(&mut self, style: TextStyle, x: i32, y: i32, text: &[u8]) {
        let left = match style.align {
            Align::Left => x,
            Align::Centre => x - self.text_width(style.font, text) / 2,
            Align::Right => x - self.text_width(style.font, text),
        };
        let face = style.font.face();
        if style.shadow {
            self.glyphs(face, left + 1, y + 1, text, &[colours::BLACK; TALLEST]);
        }
        let mut row_colours = [style.colour; TALLEST];
        if style.fade > 0 {
            for (row, colour) in row_colours.iter_mut().enumerate().take(face.cells.height) {
                *colour -= (row * usize::from(style.fade + 1) / face.cells.height) as u8;
            }
        }
        self.glyphs(face, left, y, text, &row_colours);
    }

    /// A glyph that starts left of the clip area is left out whole.
    fn glyphs(&mut self, face: &Face, mut x: i32, y: i32, text: &[u8], row_colours: &[u8]) {
        let band = Area {
            y,
            height: face.cells.height as i32,
            ..self.clip
        };
        let Some(band) = band.overlap(&self.clip) else {
            return;
        };
        let rows_cut = (band.y - y) as usize;
        let row_colours = &row_colours[rows_cut..];

        for &character in text {
            let glyph = face.glyph(character);
            let width = i32::from(self.fonts.glyphs.get(face.width_offset(glyph)));
            let shown = Area {
                x,
                width: width.min(band.right() - x),
                ..band
            };
            if glyph != 0 && x >= band.x && shown.width > 0 {
                let from = face.row_offset(glyph, rows_cut) as u16;
                pixels::stamp(
                    &mut self.pixels,
                    patch(shown),
                    &self.fonts.glyphs,
                    from,
                    row_colours,
                );
            }
            x += width + 1;
        }
    }
}
