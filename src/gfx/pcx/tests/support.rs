//! A disk with one file on it, and the many ways of saving a picture there.

use std::io::{Cursor, Read};
use std::ops::Range;
use std::prelude::rust_2024::*;

use super::super::{Colours, check_picture, read};
use crate::far::Arena;
use crate::hal::{
    Area, Contents, DataError, FileError, FileHandle, FilePath, Files, Palette, Rgb, SCREEN_BYTES,
};

struct OneFile<'a> {
    bytes: Cursor<&'a [u8]>,
    reads_left: usize,
}

impl Files for OneFile<'_> {
    fn open(&mut self, _: FilePath) -> Result<FileHandle, FileError> {
        Ok(FileHandle(0))
    }

    fn read(&mut self, _: &FileHandle, buffer: &mut [u8]) -> Result<usize, FileError> {
        self.reads_left = self.reads_left.checked_sub(1).expect("the reader hangs");
        Ok(self.bytes.read(buffer).unwrap())
    }

    fn seek(&mut self, _: &FileHandle, position: u32) -> Result<(), FileError> {
        self.bytes.set_position(position.into());
        Ok(())
    }

    fn seek_to_end(&mut self, file: &FileHandle) -> Result<u32, FileError> {
        let size = self.bytes.get_ref().len() as u32;
        self.seek(file, size).map(|()| size)
    }

    fn close(&mut self, _: FileHandle) {}

    fn save(&mut self, _: FilePath, _: &mut Contents) -> Result<(), FileError> {
        Err(FileError::Denied)
    }
}

/// The screen's palette before a picture is read. No two entries are alike.
pub fn screen_palette() -> Palette {
    core::array::from_fn(|entry| {
        [entry % 8 * 9, entry / 8 % 8 * 9, entry / 64 * 21].map(|level| level as u8)
    })
}

fn disk_with(bytes: &[u8]) -> OneFile<'_> {
    OneFile {
        bytes: Cursor::new(bytes),
        // Three passes over the rows, and a few reads for the rest.
        reads_left: 3 * bytes.len() / 512 + 12,
    }
}

/// What a game finds when it starts, before it has shown the picture.
pub fn checked(bytes: &[u8], size: Area) -> Result<(), DataError> {
    check_picture(&mut disk_with(bytes), "A.PCX", size)
}

/// The colour that the screen would show for each pixel.
pub fn shown(bytes: &[u8], size: Area, colours: Colours) -> Result<Vec<Rgb>, DataError> {
    let (mut palette, mut pixels) = (screen_palette(), Vec::new());
    read(
        &mut disk_with(bytes),
        "A.PCX",
        size,
        colours,
        &mut palette,
        &mut Arena::on_host(4000).take(SCREEN_BYTES),
        Some(&mut |y, row| {
            assert_eq!(
                (pixels.len() as i32, row.len() as i32),
                (y * size.width, size.width)
            );
            pixels.extend_from_slice(row);
        }),
    )?;
    assert_eq!(pixels.len() as i32, size.width * size.height);
    assert!(palette.as_flattened().iter().all(|&level| level < 64));
    Ok(pixels
        .into_iter()
        .map(|entry| palette[usize::from(entry)])
        .collect())
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coding {
    #[default]
    RunsInRows,
    RunsAcrossRows,
    /// Every pixel is a run of one, after a run of none.
    Wasteful,
    Uncompressed,
}

/// What differs from one paint program to the next.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    pub coding: Coding,
    pub row_padding: usize,
    /// The picture's place on the screen that it was cut from.
    pub origin: u16,
    /// What each palette entry's number is exclusive-ored with.
    pub reordering: u8,
    /// The two bits of each level that a VGA drops.
    pub low_bits: u8,
    pub before_palette: usize,
    pub after_palette: Vec<u8>,
}

/// How many bits a pixel has in each plane, and how many planes there are.
pub type Depth = (usize, usize);

/// Where the header has the palette of a picture of up to 16 colours.
pub const SIXTEEN_COLOURS: Range<usize> = 16..64;

impl Habits {
    /// The usual 256-colour file.
    pub fn save(&self, size: Area, pixels: &[u8], palette: &Palette) -> Vec<u8> {
        self.save_indexed((8, 1), size, pixels, palette)
    }

    /// Every pixel has to be a number that `depth` can hold.
    pub fn save_indexed(
        &self,
        (bits, planes): Depth,
        size: Area,
        pixels: &[u8],
        palette: &Palette,
    ) -> Vec<u8> {
        let reordering = self.reordering >> (8 - bits * planes);
        let mut plane_rows = Vec::new();
        for row in pixels.chunks(size.width as usize) {
            for plane in 0..planes {
                let mut bytes = std::vec![0; (row.len() * bits).div_ceil(8)];
                for (x, pixel) in row.iter().enumerate() {
                    let part =
                        usize::from(pixel ^ reordering) >> (plane * bits) & ((1 << bits) - 1);
                    bytes[x * bits / 8] |= (part << (8 - bits - x * bits % 8)) as u8;
                }
                plane_rows.push(bytes);
            }
        }
        let mut file = self.header_and_rows((bits, planes), size, plane_rows);

        let colours = (0..=u8::MAX).map(|entry| palette[usize::from(entry ^ reordering)]);
        let levels: Vec<u8> = colours.flat_map(|colour| self.widen(colour)).collect();
        if bits * planes <= 4 {
            file[SIXTEEN_COLOURS].copy_from_slice(&levels[..SIXTEEN_COLOURS.len()]);
        } else {
            file.resize(file.len() + self.before_palette, 0);
            file.push(12);
            file.extend(levels);
            file.extend(&self.after_palette);
        }
        file
    }

    /// Each pixel comes with its alpha, which a depth of 24 bits leaves out.
    pub fn save_true_colour(
        &self,
        (bits, planes): Depth,
        size: Area,
        pixels: &[(Rgb, u8)],
    ) -> Vec<u8> {
        let channels = bits / 8;
        let mut plane_rows = Vec::new();
        for row in pixels.chunks(size.width as usize) {
            for plane in 0..planes {
                let samples = row.iter().flat_map(|&(colour, alpha)| {
                    let samples = self.widen(colour).into_iter().chain([alpha]);
                    samples.skip(plane).take(channels)
                });
                plane_rows.push(samples.collect());
            }
        }
        let mut file = self.header_and_rows((bits, planes), size, plane_rows);
        file.extend(&self.after_palette);
        file
    }

    fn widen(&self, colour: Rgb) -> [u8; 3] {
        colour.map(|level| level << 2 | self.low_bits)
    }

    fn header_and_rows(
        &self,
        (bits, planes): Depth,
        size: Area,
        mut plane_rows: Vec<Vec<u8>>,
    ) -> Vec<u8> {
        let plane_bytes = plane_rows[0].len() + self.row_padding;
        let is_compressed = self.coding != Coding::Uncompressed;
        let mut file = std::vec![10, 5, is_compressed.into(), bits as u8];
        for corner in [0, 0, size.width - 1, size.height - 1] {
            file.extend((self.origin + corner as u16).to_le_bytes());
        }
        file.resize(65, 0);
        file.push(planes as u8);
        file.extend((plane_bytes as u16).to_le_bytes());
        file.resize(128, 0);

        for row in &mut plane_rows {
            row.resize(plane_bytes, row[0]);
        }
        let rows = plane_rows.concat();
        match self.coding {
            Coding::RunsInRows => file.extend(rows.chunks(plane_bytes).flat_map(runs)),
            Coding::RunsAcrossRows => file.extend(runs(&rows)),
            Coding::Wasteful => file.extend(rows.iter().flat_map(|&byte| [0xC0, 7, 0xC1, byte])),
            Coding::Uncompressed => file.extend(rows),
        }
        file
    }
}

fn runs(pixels: &[u8]) -> Vec<u8> {
    let runs = pixels.chunk_by(u8::eq).flat_map(|run| run.chunks(63));
    runs.flat_map(|run| match *run {
        [pixel @ ..0xC0] => std::vec![pixel],
        _ => std::vec![0xC0 | run.len() as u8, run[0]],
    })
    .collect()
}
