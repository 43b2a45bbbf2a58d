//! Loads a set of effects into the machine's deck.
//!
//! Every effect that keeps to its own share of memory is loaded first, just as it is. The rest are
//! *long*: they divide what is left, or an extra block if the PC has memory to spare. So a player's
//! long file never changes an effect of ordinary length.
//!
//! A PC that is short of memory has a smaller main block. Every share then shrinks alike, and each
//! effect is kept at a lower rate to fit its own.

use super::clip::{Clip, record_offset};
use super::converter::{Converter, HIGHEST_KEPT_RATE};
use super::open_file::OpenFile;
use super::wav::{LARGEST_FRAME_BYTES, Wav};
use super::{Effect, EffectSet, EffectTable, Faults, spare_memory};
use crate::hal::{DataError, DataFault, Machine, SampleBlock};

/// A longer effect is faded out.
const LONGEST_SECONDS: u32 = 5;
/// A long effect that has too little room is kept at a lower rate, down to this. Then it is faded
/// out early.
const LOWEST_KEPT_RATE: u16 = 4000;
/// The fade takes this part of what is kept.
const FADE_DIVISOR: u16 = 8;

/// The smallest main block has this part of the room for samples. An effect of 8 kHz is then kept
/// at just over [`LOWEST_KEPT_RATE`], and so is not cut short.
const LEAST_ROOM: (u32, u32) = (33, 64);

const PIECE_BYTES: usize = 1024;
const _: () = assert!(LARGEST_FRAME_BYTES as usize <= PIECE_BYTES);

pub struct Bank {
    table: EffectTable,
    loaded: Option<EffectSet>,
    /// The sizes of the deck's two blocks.
    main_bytes: u16,
    extra_bytes: u16,
}

/// The free part of a block of samples.
struct Room {
    block: SampleBlock,
    next: u16,
    end: u16,
}

impl Room {
    fn bytes(&self) -> u16 {
        self.end - self.next
    }
}

impl Bank {
    /// The size of a main block that holds the effects just as they are.
    pub const fn bytes(table: &EffectTable) -> u16 {
        Clip::list_bytes(table) + table.sample_bytes
    }

    pub const fn least_bytes(table: &EffectTable) -> u16 {
        Clip::list_bytes(table) + (table.sample_bytes as u32 * LEAST_ROOM.0 / LEAST_ROOM.1) as u16
    }

    pub fn new(table: &EffectTable, main_bytes: u16) -> Self {
        Self {
            table: *table,
            loaded: None,
            main_bytes,
            extra_bytes: 0,
        }
    }

    pub fn table(&self) -> &EffectTable {
        &self.table
    }

    pub fn holds(&self, set: &EffectSet) -> bool {
        self.loaded.as_ref() == Some(set)
    }

    /// No voice may be playing. An effect that cannot be read is left silent.
    pub fn load(&mut self, machine: &mut dyn Machine, set: &EffectSet, faults: &mut Faults) {
        self.loaded = Some(*set);
        let mut room = Room {
            block: SampleBlock::Main,
            next: Clip::list_bytes(&self.table),
            end: self.main_bytes,
        };
        let (room_given, room_wanted) = (room.bytes(), self.table.sample_bytes);
        let if_longer = match room_given < room_wanted {
            true => IfLonger::Shorten,
            false => IfLonger::Leave,
        };
        let mut loader = Loader {
            machine,
            table: &self.table,
            faults,
        };

        // How many samples each long effect has. The others have a zero here.
        let mut long = [0; u8::MAX as usize];
        let long = &mut long[..usize::from(self.table.count())];
        for (index, length) in long.iter_mut().enumerate() {
            let effect = Effect(index as u8);
            list_clip(loader.machine, effect, &Clip::default());
            if set.contains(effect) {
                let samples = u32::from(self.table.file(effect).samples);
                let share = (samples * u32::from(room_given) / u32::from(room_wanted)) as u16;
                let share = share.min(room.bytes());
                *length = loader.load(effect, &mut room, share, if_longer);
            }
        }

        let wanted: u32 = long.iter().map(|&length| u32::from(length)).sum();
        if wanted > room.bytes().into() {
            grow_extra_block(loader.machine, &mut self.extra_bytes, wanted);
            if self.extra_bytes > room.bytes() {
                (room.block, room.next, room.end) = (SampleBlock::Extra, 0, self.extra_bytes);
            }
        }
        // The shortest goes first, so that what it leaves of its share goes to the others.
        let count = long.iter().filter(|&&length| length > 0).count() as u16;
        for still_to_load in (1..count + 1).rev() {
            let waiting = long.iter_mut().enumerate().filter(|it| *it.1 > 0);
            if let Some((index, length)) = waiting.min_by_key(|it| *it.1) {
                *length = 0;
                let share = room.bytes() / still_to_load;
                loader.load(Effect(index as u8), &mut room, share, IfLonger::Shorten);
            }
        }
    }
}

/// Gives the deck an extra block of as much of `wanted_bytes` as the PC can spare.
fn grow_extra_block(machine: &mut dyn Machine, extra_bytes: &mut u16, wanted_bytes: u32) {
    if let Some(block) = spare_memory::take(machine, (*extra_bytes).into(), wanted_bytes) {
        *extra_bytes = block.size() as u16;
        let mut block = Some(block);
        machine.with_deck(&mut |deck| deck.extra_samples = block.take());
    }
}

/// What to do with an effect that is longer than its share.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IfLonger {
    Leave,
    Shorten,
}

struct Loader<'a> {
    machine: &'a mut dyn Machine,
    table: &'a EffectTable,
    faults: &'a mut Faults,
}

impl Loader<'_> {
    /// Loads an effect into at most `share` bytes of `room`. Returns how many it needs if it was
    /// left for being longer, and otherwise zero.
    #[inline(never)]
    fn load(&mut self, effect: Effect, room: &mut Room, share: u16, if_longer: IfLonger) -> u16 {
        let name = self.table.file(effect).name;
        let outcome = OpenFile::open(self.machine, name).and_then(|file| {
            let outcome = Wav::read(self.machine, &file).and_then(|wav| {
                let needed = kept_length(&wav, HIGHEST_KEPT_RATE);
                if needed > share && if_longer == IfLonger::Leave {
                    return Ok(needed);
                }
                let clip = read_clip(self.machine, &file, &wav, room, share)?;
                list_clip(self.machine, effect, &clip);
                room.next = clip.end;
                Ok(0)
            });
            file.close(self.machine);
            outcome
        });
        outcome.unwrap_or_else(|fault| {
            self.faults.add(DataError { file: name, fault });
            0
        })
    }
}

/// How many samples are kept of an effect that has all the room that it wants.
#[inline(never)]
fn kept_length(wav: &Wav, highest_rate: u16) -> u16 {
    let converter = Converter::new(wav, highest_rate);
    let longest = LONGEST_SECONDS * u32::from(converter.kept_rate());
    converter.length().min(longest) as u16
}

/// The highest rate at which an effect fits `share` bytes, or else the lowest that is ever used.
fn rate_to_fit(wav: &Wav, share: u16) -> u16 {
    let rate = Converter::new(wav, HIGHEST_KEPT_RATE).kept_rate();
    let needed = kept_length(wav, rate);
    if needed <= share {
        return rate;
    }
    let fitting = u32::from(rate) * u32::from(share) / (u32::from(needed) + 1);
    LOWEST_KEPT_RATE.max(fitting as u16)
}

#[inline(never)]
fn read_clip(
    machine: &mut dyn Machine,
    file: &OpenFile,
    wav: &Wav,
    room: &Room,
    share: u16,
) -> Result<Clip, DataFault> {
    let rate = rate_to_fit(wav, share);
    let mut converter = Converter::new(wav, rate);
    let length = kept_length(wav, rate).min(share);
    let is_cut = converter.length() > length.into();

    let mut buffer = [0; PIECE_BYTES];
    let (mut written, mut frames_read) = (0, 0);
    while written < length {
        let bytes = wav.read_frames(machine, file, &mut frames_read, &mut buffer)?;
        let samples = converter.convert(bytes);
        let count = samples.len().min(usize::from(length - written));
        let samples = &mut samples[..count];
        if is_cut {
            fade_out(samples, length - written, length / FADE_DIVISOR);
        }
        write(machine, room.block, room.next + written, samples);
        written += count as u16;
    }
    Ok(Clip {
        block: room.block,
        start: room.next,
        end: room.next + length,
        rate: converter.kept_rate(),
    })
}

/// The first of `samples` is `from_end` before the end of the effect.
fn fade_out(samples: &mut [u8], mut from_end: u16, fade_length: u16) {
    for sample in samples {
        from_end -= 1;
        if from_end < fade_length {
            let level = i32::from(*sample as i8) * i32::from(from_end);
            *sample = (level / i32::from(fade_length)) as u8;
        }
    }
}

#[inline(never)]
pub(super) fn list_clip(machine: &mut dyn Machine, effect: Effect, clip: &Clip) {
    let (offset, record) = (record_offset(effect), clip.record());
    write(machine, SampleBlock::Main, offset, record.as_flattened());
}

#[inline(never)]
pub(super) fn write(machine: &mut dyn Machine, block: SampleBlock, offset: u16, bytes: &[u8]) {
    machine.with_deck(&mut |deck| match (block, &mut deck.extra_samples) {
        (SampleBlock::Extra, Some(extra)) => extra.write(offset, bytes),
        _ => deck.samples.write(offset, bytes),
    });
}
