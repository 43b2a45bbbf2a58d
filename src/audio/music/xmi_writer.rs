//! Makes an XMI file of one sequence in a far block, for MIDPAK.

use core::ops::Range;

use super::channel::{CHANNELS, Channel, DRUM_CHANNEL, controller, status};
use super::xmi_file::{CATALOGUE, DIRECTORY, EVENTS, FORM, SEQUENCE};
use super::xmi_reader::is_driver_controller;
use crate::far::FarBlock;

const INFO: [u8; 4] = *b"INFO";
/// Lists the instruments that the driver has to load before it plays.
const TIMBRES: [u8; 4] = *b"TIMB";
const DRUM_BANK: u8 = 127;
const END_OF_TRACK: [u8; 3] = [0xFF, 0x2F, 0];

/// The headers depend on the contents, so they are written last, backwards from this offset. It
/// leaves room for them and for a list of all 256 timbres.
pub const CONTENTS_AT: u16 = 576;

/// The driver keeps track of 32 notes, and would leave any more sounding for ever.
const MOST_NOTES: usize = 31;
/// A note's length always takes two bytes, so that it can be filled in when the note ends.
const LONGEST_NOTE: u32 = (1 << 14) - 1;
const LONGEST_WAIT: u32 = 0x7F;

/// The drivers for FM chips and the MT-32 play tunes only on the channels from 2 to 9.
const PLAYED_CHANNELS: Range<u8> = 1..DRUM_CHANNEL;

/// The block is too small for the tune.
pub struct Overflow;

#[derive(Clone, Copy)]
struct Note {
    channel: u8,
    key: u8,
    start_tick: u32,
    /// Where in the block its length goes.
    length_at: u16,
}

pub struct XmiWriter<'a> {
    block: &'a mut FarBlock,
    /// What has been written so far.
    bytes: Range<u16>,
    tick: u32,
    sounding: [Option<Note>; MOST_NOTES],
    /// A bit for each program, and then for each drum.
    timbres: [u8; 32],
    /// A bit for each channel that has had any message, and for each that has had a note.
    started_channels: u16,
    playing_channels: u16,
}

impl<'a> XmiWriter<'a> {
    pub fn new(block: &'a mut FarBlock) -> Self {
        Self {
            block,
            bytes: CONTENTS_AT..CONTENTS_AT,
            tick: 0,
            sounding: [None; _],
            timbres: [0; _],
            started_channels: 0,
            playing_channels: 0,
        }
    }

    /// Adds bytes as they are.
    #[inline(never)]
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), Overflow> {
        if usize::from(self.bytes.end) + bytes.len() > self.block.size() {
            return Err(Overflow);
        }
        self.block.write(self.bytes.end, bytes);
        self.bytes.end += bytes.len() as u16;
        Ok(())
    }

    /// Adds a MIDI message. The ticks must not go back.
    pub fn add_message(&mut self, tick: u32, message: [u8; 3]) -> Result<(), Overflow> {
        let [first, number, value] = message;
        let (kind, channel) = (first & 0xF0, first & 0x0F);
        match kind {
            status::NOTE_ON | status::NOTE_OFF => {
                self.end_notes(tick, &|note| (note.channel, note.key) == (channel, number));
                if kind == status::NOTE_ON && value > 0 {
                    self.start_note(tick, message)?;
                }
            }
            status::CONTROL
                if number == controller::ALL_SOUND_OFF || number >= controller::ALL_NOTES_OFF =>
            {
                self.end_notes(tick, &|note| note.channel == channel);
            }
            status::CONTROL if is_driver_controller(number) => {}
            status::CONTROL | status::BEND => self.add_event(tick, &message)?,
            status::PROGRAM if channel != DRUM_CHANNEL => {
                self.use_timbre(number);
                self.add_event(tick, &[first, number])?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Ends a tune that was made of messages, and returns where in the block the file lies.
    pub fn finish_messages(mut self, tick: u32) -> Result<Range<u16>, Overflow> {
        self.end_notes(tick, &|_| true);
        self.wait_until(tick)?;
        self.move_to_played_channels();
        self.end_track()?;
        self.prepend_header(EVENTS, self.bytes.end);

        let list_end = self.bytes.start;
        for timbre in (0..=u8::MAX).rev() {
            if self.timbres[usize::from(timbre / 8)] & 1 << (timbre % 8) != 0 {
                let bank = if timbre < 0x80 { 0 } else { DRUM_BANK };
                self.prepend(&[timbre & 0x7F, bank]);
            }
        }
        self.prepend(&((list_end - self.bytes.start) / 2).to_le_bytes());
        self.prepend_header(TIMBRES, list_end);
        Ok(self.wrap_sequence())
    }

    /// The same after the chunks of another file's sequence have been appended. The driver goes by
    /// the event that ends a track, and not by any length, so one more is put after the chunks.
    pub fn finish_chunks(mut self) -> Result<Range<u16>, Overflow> {
        self.end_track()?;
        Ok(self.wrap_sequence())
    }

    fn start_note(&mut self, tick: u32, [first, key, velocity]: [u8; 3]) -> Result<(), Overflow> {
        if self.sounding.iter().all(Option::is_some) {
            let oldest = self.sounding.iter().flatten().map(|it| it.length_at).min();
            self.end_notes(tick, &|note| Some(note.length_at) == oldest);
        }
        self.add_event(tick, &[first, key, velocity, 0, 0])?;
        let channel = first & 0x0F;
        self.playing_channels |= 1 << channel;
        if channel == DRUM_CHANNEL {
            self.use_timbre(0x80 | key);
        }
        if let Some(free) = self.sounding.iter_mut().find(|note| note.is_none()) {
            *free = Some(Note {
                channel,
                key,
                start_tick: tick,
                length_at: self.bytes.end - 2,
            });
        }
        Ok(())
    }

    #[inline(never)]
    fn end_notes(&mut self, tick: u32, is_ended: &dyn Fn(&Note) -> bool) {
        for place in &mut self.sounding {
            if let Some(note) = place.take_if(|note| is_ended(note)) {
                let length = (tick - note.start_tick).min(LONGEST_NOTE);
                let bytes = [0x80 | (length >> 7) as u8, length as u8 & 0x7F];
                self.block.write(note.length_at, &bytes);
            }
        }
    }

    /// A channel's first event is preceded by General MIDI's settings, which the driver lacks.
    #[inline(never)]
    fn add_event(&mut self, tick: u32, event: &[u8]) -> Result<(), Overflow> {
        self.wait_until(tick)?;
        let channel = event[0] & 0x0F;
        if self.started_channels & 1 << channel == 0 {
            self.started_channels |= 1 << channel;
            let Channel {
                volume, program, ..
            } = Channel::START;
            self.append(&[status::CONTROL | channel, controller::VOLUME, volume])?;
            if channel != DRUM_CHANNEL {
                self.use_timbre(program);
                self.append(&[status::PROGRAM | channel, program])?;
            }
        }
        self.append(event)
    }

    fn wait_until(&mut self, tick: u32) -> Result<(), Overflow> {
        while self.tick < tick {
            let wait = (tick - self.tick).min(LONGEST_WAIT);
            self.append(&[wait as u8])?;
            self.tick += wait;
        }
        Ok(())
    }

    fn use_timbre(&mut self, timbre: u8) {
        self.timbres[usize::from(timbre / 8)] |= 1 << (timbre % 8);
    }

    /// Swaps each channel that some drivers ignore with one of theirs that has no notes.
    fn move_to_played_channels(&mut self) {
        let is_playing = |channel: &u8| self.playing_channels & 1 << channel != 0;
        let ignored = (0..CHANNELS as u8)
            .filter(|channel| *channel != DRUM_CHANNEL && !PLAYED_CHANNELS.contains(channel));
        let free = PLAYED_CHANNELS.filter(|channel| !is_playing(channel));
        let mut new_channels: [u8; CHANNELS] = core::array::from_fn(|channel| channel as u8);
        for (from, to) in ignored.filter(is_playing).zip(free) {
            new_channels.swap(from.into(), to.into());
        }

        let mut offset = self.bytes.start;
        while offset < self.bytes.end {
            let first = self.block.get(offset);
            if first >= status::NOTE_OFF {
                let channel = new_channels[usize::from(first & 0x0F)];
                self.block.set(offset, first & 0xF0 | channel);
            }
            offset += match first & 0xF0 {
                status::NOTE_ON => 5,
                status::CONTROL | status::BEND => 3,
                status::PROGRAM => 2,
                _ => 1,
            };
        }
    }

    /// A chunk has an even length.
    fn end_track(&mut self) -> Result<(), Overflow> {
        self.append(&END_OF_TRACK)?;
        self.append(&[0][..usize::from(self.bytes.end % 2)])
    }

    fn wrap_sequence(mut self) -> Range<u16> {
        for kind in [FORM, CATALOGUE] {
            self.prepend(&SEQUENCE);
            self.prepend_header(kind, self.bytes.end);
        }
        let directory_end = self.bytes.start;
        let sequence_count: u16 = 1;
        self.prepend(&sequence_count.to_le_bytes());
        self.prepend_header(INFO, directory_end);
        self.prepend(&DIRECTORY);
        self.prepend_header(FORM, directory_end);
        self.bytes
    }

    /// Makes a chunk of all that comes before the offset `end`.
    #[inline(never)]
    fn prepend_header(&mut self, kind: [u8; 4], end: u16) {
        let [low, high] = (end - self.bytes.start).to_le_bytes();
        self.prepend(&[0, 0, high, low]);
        self.prepend(&kind);
    }

    #[inline(never)]
    fn prepend(&mut self, bytes: &[u8]) {
        self.bytes.start -= bytes.len() as u16;
        self.block.write(self.bytes.start, bytes);
    }
}
