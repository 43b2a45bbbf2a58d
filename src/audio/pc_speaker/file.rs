//! Reads `SPEAKER.SFX`, which has the steps of all the effects in its folder.
//!
//! The file is [`SIGNATURE`], a byte that counts the effects, and then each effect in the order of
//! its table: a 16-bit count of steps, and the steps. Low bytes come first.

use super::STEP_BYTES;
use crate::audio::bank::{list_clip, write};
use crate::audio::clip::Clip;
use crate::audio::cues::COMMON_FILES;
use crate::audio::open_file::OpenFile;
use crate::audio::{Effect, EffectFile, EffectTable, Faults};
use crate::far::text;
use crate::hal::{Companion, DataError, DataFault, Machine, SampleBlock};

/// Its last character is the version of the format.
pub const SIGNATURE: [u8; 4] = *b"SFX1";

const PIECE_BYTES: usize = 128;

/// How many steps these effects may have between them: for each, a sixth of a second more than
/// 1.7 times the length of its WAV at 8 kHz.
pub fn most_steps(files: &[EffectFile]) -> u16 {
    let steps = |file: &EffectFile| file.samples / 32 + 24;
    files.iter().map(steps).fold(0, u16::saturating_add)
}

/// The size of a block that holds the whole of a table.
pub fn block_bytes(table: &EffectTable) -> u16 {
    let steps = most_steps(&COMMON_FILES).saturating_add(most_steps(table.files));
    Clip::list_bytes(table).saturating_add(steps.saturating_mul(STEP_BYTES))
}

/// Replaces whatever the deck's main block held. No voice may be playing. An effect that cannot
/// be read is left silent.
pub(in crate::audio) fn load(machine: &mut dyn Machine, table: &EffectTable, faults: &mut Faults) {
    for index in 0..table.count() {
        list_clip(machine, Effect(index), &Clip::default());
    }
    let mut block_end = 0;
    machine.with_deck(&mut |deck| block_end = deck.samples.size() as u16);
    let mut loader = Loader {
        machine,
        next: Clip::list_bytes(table),
        block_end,
    };

    let folders = [
        (Effect(0), &COMMON_FILES[..]),
        (Effect::of_game(0), table.files),
    ];
    for (first, files) in folders {
        if let Some(wav) = files.first()
            && let Err(fault) = loader.load_folder(wav.name, first, files.len() as u8)
        {
            faults.add(DataError {
                file: wav.name,
                fault: fault.in_companion(Companion::SpeakerEffects),
            });
        }
    }
}

struct Loader<'a> {
    machine: &'a mut dyn Machine,
    /// Where in the block the next effect goes.
    next: u16,
    block_end: u16,
}

impl Loader<'_> {
    fn load_folder(&mut self, wav: &str, first: Effect, count: u8) -> Result<(), DataFault> {
        let file = OpenFile::open_companion(self.machine, wav, Companion::SpeakerEffects)?;
        let outcome = self.read_effects(&file, first, count);
        file.close(self.machine);
        outcome
    }

    fn read_effects(&mut self, file: &OpenFile, first: Effect, count: u8) -> Result<(), DataFault> {
        let mut header = [0; SIGNATURE.len() + 1];
        file.read_at(self.machine, 0, &mut header)?;
        let [signature @ .., stated_count] = header;
        if signature != SIGNATURE || stated_count != count {
            return Err(DataFault::Content(text!("it is not from this version")));
        }

        let mut position = header.len() as u32;
        for index in first.0..first.0 + count {
            let mut steps = [0; 2];
            file.read_at(self.machine, position, &mut steps)?;
            position += steps.len() as u32;
            let bytes = u16::from_le_bytes(steps).saturating_mul(STEP_BYTES);
            if bytes > self.block_end - self.next {
                return Err(DataFault::Content(text!("its effects are too long")));
            }
            let clip = Clip {
                start: self.next,
                end: self.next + bytes,
                ..Clip::default()
            };
            while self.next < clip.end {
                let mut buffer = [0; PIECE_BYTES];
                let piece = &mut buffer[..usize::from(clip.end - self.next).min(PIECE_BYTES)];
                file.read_at(self.machine, position, piece)?;
                write(self.machine, SampleBlock::Main, self.next, piece);
                position += piece.len() as u32;
                self.next += piece.len() as u16;
            }
            list_clip(self.machine, Effect(index), &clip);
        }
        Ok(())
    }
}
