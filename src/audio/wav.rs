//! Reads the header of a WAV file, and then its frames as they are.

use super::encoding::Encoding;
use super::open_file::OpenFile;
use crate::far::{Text, text};
use crate::hal::{DataFault, Files};

pub const MOST_CHANNELS: u16 = 32;
pub const LARGEST_FRAME_BYTES: u16 = MOST_CHANNELS * 8;

/// The true format is then the first word of a GUID further on.
const EXTENSIBLE: u16 = 0xFFFE;
/// A tool that writes to a pipe cannot go back for the length, and puts about 2 or 4 GB.
const UNKNOWN_LENGTH: u32 = 0x7FF0_0000;
const MOST_CHUNKS: usize = 100;

/// What a file's header says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wav {
    /// Frames a second.
    pub rate: u32,
    pub channels: u8,
    pub encoding: Encoding,
    pub sample_bytes: u8,
    /// Where in the file the first frame is.
    data_at: u32,
    /// At least one.
    pub frames: u32,
}

impl Wav {
    #[inline(never)]
    pub fn read(files: &mut dyn Files, file: &OpenFile) -> Result<Self, DataFault> {
        let mut riff = [0; 12];
        file.read_at(files, 0, &mut riff)?;
        if !matches!(riff, [b'R', b'I', b'F', b'F', .., b'W', b'A', b'V', b'E']) {
            return Err(DataFault::Content(text!("not a WAV file")));
        }

        let mut wav = Self::default();
        let mut data_bytes = 0;
        let mut chunk_at = riff.len() as u32;
        for _ in 0..MOST_CHUNKS {
            let mut chunk_start = [[0; 4]; 2];
            file.read_at(files, chunk_at, chunk_start.as_flattened_mut())?;
            let [name, stated] = chunk_start;
            let body_at = chunk_at + 8;
            let rest = file.size.saturating_sub(body_at);
            let length = match u32::from_le_bytes(stated) {
                UNKNOWN_LENGTH.. => rest,
                stated if stated > rest => return Err(DataFault::CutShort),
                stated => stated,
            };
            match &name {
                b"fmt " => {
                    let mut format = [0; 26];
                    file.read_at(files, body_at, &mut format[..length.min(26) as usize])?;
                    wav.take_format(&format).map_err(DataFault::Content)?;
                }
                b"data" => (wav.data_at, data_bytes) = (body_at, length),
                _ => {}
            }
            if wav.rate != 0 && wav.data_at != 0 {
                wav.frames = data_bytes / wav.frame_bytes();
                if wav.frames == 0 {
                    return Err(DataFault::Content(text!("it holds no sound")));
                }
                return Ok(wav);
            }
            // Chunks start on even bytes.
            chunk_at = body_at + length + length % 2;
        }
        Err(DataFault::Content(text!("it has over 100 chunks")))
    }

    /// The error is the cause, in words.
    fn take_format(&mut self, bytes: &[u8; 26]) -> Result<(), Text> {
        let word = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
        let format = word(if word(0) == EXTENSIBLE { 24 } else { 0 });
        let rate = u32::from(word(4)) | u32::from(word(6)) << 16;
        // A sample of 12 or 20 bits fills the top of whole bytes.
        let (channels, sample_bytes) = (word(2), word(14).div_ceil(8));

        self.encoding =
            Encoding::of(format, sample_bytes).ok_or(text!("compressed: save it as PCM"))?;
        if !(1..=MOST_CHANNELS).contains(&channels) {
            return Err(text!("it must have 1 to 32 channels"));
        }
        if !(1000..=768_000).contains(&rate) {
            return Err(text!("the rate must be 1 to 768 kHz"));
        }
        (self.rate, self.channels, self.sample_bytes) = (rate, channels as u8, sample_bytes as u8);
        Ok(())
    }

    pub fn frame_bytes(&self) -> u32 {
        u32::from(self.channels) * u32::from(self.sample_bytes)
    }

    /// Reads as many whole frames from `next_frame` on as fit `buffer`, and moves it past them.
    #[inline(never)]
    pub fn read_frames<'a>(
        &self,
        files: &mut dyn Files,
        file: &OpenFile,
        next_frame: &mut u32,
        buffer: &'a mut [u8],
    ) -> Result<&'a mut [u8], DataFault> {
        let frame_bytes = self.frame_bytes();
        let frames = (self.frames - *next_frame).min(buffer.len() as u32 / frame_bytes);
        let bytes = &mut buffer[..(frames * frame_bytes) as usize];
        file.read_at(files, self.data_at + *next_frame * frame_bytes, bytes)?;
        *next_frame += frames;
        Ok(bytes)
    }
}
