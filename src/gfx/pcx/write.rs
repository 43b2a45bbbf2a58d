//! Saving the screen.

use super::{HEADER_BYTES, LONGEST_RUN, PALETTE_MARK, RUN_LENGTH_CODED, RUN_MARK, SIGNATURE};
use crate::far::overlaid;
use crate::gfx::Canvas;
use crate::gfx::canvas::offset;
use crate::hal::{Area, FileError, FilePath, Files, SCREEN_WIDTH};

impl Canvas {
    /// Saves the frame as the player sees it.
    pub(crate) fn save(&self, files: &mut dyn Files, path: FilePath) -> Result<(), FileError> {
        files.save(path, &mut |write| {
            overlaid(|| {
                write(&screen_header())?;
                let (mut row, mut coded) = ([0; SCREEN_WIDTH], [0; SCREEN_WIDTH * 2]);
                for y in 0..Area::SCREEN.height {
                    self.pixels.read(offset(0, y), &mut row);
                    write(encode_row(&row, &mut coded))?;
                }
                let mut palette = self.shown_palette();
                for level in palette.as_flattened_mut() {
                    *level = *level << 2 | *level >> 4;
                }
                write(&[PALETTE_MARK])?;
                write(palette.as_flattened())
            })
        })
    }
}

fn screen_header() -> [u8; HEADER_BYTES] {
    const VERSION: u8 = 5;
    let (width, height) = (Area::SCREEN.width as u16, Area::SCREEN.height as u16);
    let mut header = [0; HEADER_BYTES];
    header[..4].copy_from_slice(&[SIGNATURE, VERSION, RUN_LENGTH_CODED, 8]);
    header[65] = 1; // Planes.
    // The last column and row, the resolution, the row's length, and "in colour".
    for (at, word) in [
        (8, width - 1),
        (10, height - 1),
        (12, 72),
        (14, 72),
        (66, width),
        (68, 1),
    ] {
        header[at..at + 2].copy_from_slice(&word.to_le_bytes());
    }
    header
}

fn encode_row<'a>(row: &[u8], coded: &'a mut [u8]) -> &'a [u8] {
    let mut length = 0;
    for run in row.chunk_by(u8::eq).flat_map(|run| run.chunks(LONGEST_RUN)) {
        if run.len() > 1 || run[0] >= RUN_MARK {
            coded[length] = RUN_MARK | run.len() as u8;
            length += 1;
        }
        coded[length] = run[0];
        length += 1;
    }
    &coded[..length]
}
