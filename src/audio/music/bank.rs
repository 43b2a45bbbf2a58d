//! The file of FM patches, which `tools/assets` writes.
//!
//! It holds [`SIGNATURE`], [`VERSION`], a patch for each General MIDI program, and one for each
//! drum key.

use core::ops::RangeInclusive;

use crate::audio::open_file::OpenFile;
use crate::far::{FarBlock, text};
use crate::hal::{DataFault, Files};

pub const FILE: &str = "PATCHES.FM";
pub const SIGNATURE: [u8; 7] = *b"FRONTFM";
pub const VERSION: u8 = 1;

pub const PROGRAMS: u8 = 128;
pub const DRUM_KEYS: RangeInclusive<u8> = 35..=81;

const PATCHES: u16 = PROGRAMS as u16 + (*DRUM_KEYS.end() - *DRUM_KEYS.start() + 1) as u16;
/// What the patches take at the start of a score.
pub(super) const BYTES: u16 = PATCHES * Patch::BYTES;

/// The fields of a patch, in the file's order.
#[derive(Clone, Copy)]
pub(super) enum Field {
    /// The level registers, with the key scaling in their top two bits.
    ModulatorLevel = 0,
    CarrierLevel = 1,
    /// Feedback, and in bit 0 whether both operators are heard.
    Connection = 2,
    /// Signed semitones to add for a program, and the key to play for a drum.
    Pitch = 3,
    /// For how many timer interrupts a drum keeps its voice.
    Ring = 4,
}

/// After the fields come these registers, each for the modulator and then the carrier: flags and
/// multiplier, attack and decay, sustain and release, waveform.
pub(super) const OPERATOR_REGISTERS: [u8; 4] = [0x20, 0x60, 0x80, 0xE0];

/// A place in the bank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Patch(u8);

impl Patch {
    const FIELDS: u16 = 5;
    const BYTES: u16 = Self::FIELDS + 2 * OPERATOR_REGISTERS.len() as u16;

    pub const fn of_program(program: u8) -> Self {
        Self(program)
    }

    pub fn of_drum(key: u8) -> Option<Self> {
        (DRUM_KEYS.contains(&key)).then(|| Self(PROGRAMS + key - DRUM_KEYS.start()))
    }

    pub fn field(self, score: &FarBlock, field: Field) -> u8 {
        score.get(self.start() + field as u16)
    }

    pub fn operators(self, score: &FarBlock) -> [[u8; 2]; OPERATOR_REGISTERS.len()] {
        let mut values = [[0; 2]; _];
        score.read(self.start() + Self::FIELDS, values.as_flattened_mut());
        values
    }

    fn start(self) -> u16 {
        u16::from(self.0) * Self::BYTES
    }
}

/// Patches that could not be read are left as zeroes, which make no sound.
pub(super) fn load(files: &mut dyn Files, score: &mut FarBlock) -> Result<(), DataFault> {
    let file = OpenFile::open(files, FILE)?;
    let outcome = read(files, &file, score);
    file.close(files);
    outcome
}

fn read(files: &mut dyn Files, file: &OpenFile, score: &mut FarBlock) -> Result<(), DataFault> {
    const PIECE_BYTES: u16 = 256;

    let mut header = [0; SIGNATURE.len() + 1];
    file.read_at(files, 0, &mut header)?;
    let [signature @ .., version] = header;
    if signature != SIGNATURE {
        return Err(DataFault::Content(text!("not a bank of FM patches")));
    }
    if version != VERSION {
        return Err(DataFault::Content(text!(
            "made for another version of the game"
        )));
    }
    let mut piece = [0; PIECE_BYTES as usize];
    for offset in (0..BYTES).step_by(PIECE_BYTES.into()) {
        let piece = &mut piece[..usize::from(PIECE_BYTES.min(BYTES - offset))];
        file.read_at(files, header.len() as u32 + u32::from(offset), piece)?;
        score.write(offset, piece);
    }
    Ok(())
}
