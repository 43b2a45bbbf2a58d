//! Reads the events of one track of a MIDI file.

use super::channel::status;
use crate::audio::open_file::OpenFile;
use crate::far::{FarBlock, text};
use crate::hal::{DataFault, Files};

pub const LARGEST_BUFFER: u16 = 256;

const SYSTEM_EXCLUSIVE: u8 = 0xF0;
const ESCAPE: u8 = 0xF7;
const META: u8 = 0xFF;
const END_OF_TRACK: u8 = 0x2F;
const SET_TEMPO: u8 = 0x51;
pub const LARGEST_DATA_BYTE: u8 = 0x7F;

pub enum Event {
    Message([u8; 3]),
    /// Microseconds to a beat.
    Tempo(u32),
    Other,
    EndOfTune,
}

/// Where a track lies in the file, and how far it has been read.
pub struct Place {
    start: u32,
    /// The first byte that is not the track's.
    end: u32,
    pub position: u32,
    /// Where in the file the track's buffer starts.
    buffered_from: u32,
    running_status: u8,
}

impl Place {
    const FIELDS: usize = 5;
    pub const BYTES: u16 = 4 * Self::FIELDS as u16;

    pub fn covering(start: u32, end: u32) -> Self {
        Self {
            start,
            end,
            position: start,
            // So that the buffer holds none of the track.
            buffered_from: end,
            running_status: 0,
        }
    }

    pub fn rewind(&mut self) {
        (self.position, self.running_status) = (self.start, 0);
    }

    #[inline(never)]
    pub fn load(block: &FarBlock, offset: u16) -> Self {
        let mut fields = [[0; 4]; Self::FIELDS];
        block.read(offset, fields.as_flattened_mut());
        let [start, end, position, buffered_from, running_status] = fields;
        Self {
            start: u32::from_le_bytes(start),
            end: u32::from_le_bytes(end),
            position: u32::from_le_bytes(position),
            buffered_from: u32::from_le_bytes(buffered_from),
            running_status: running_status[0],
        }
    }

    #[inline(never)]
    pub fn store(&self, block: &mut FarBlock, offset: u16) {
        let fields: [_; Self::FIELDS] = [
            self.start.to_le_bytes(),
            self.end.to_le_bytes(),
            self.position.to_le_bytes(),
            self.buffered_from.to_le_bytes(),
            u32::from(self.running_status).to_le_bytes(),
        ];
        block.write(offset, fields.as_flattened());
    }
}

pub struct TrackReader<'a> {
    pub files: &'a mut dyn Files,
    pub file: &'a OpenFile,
    pub place: Place,
    /// The track's buffer is a part of this.
    pub block: &'a mut FarBlock,
    pub buffer_at: u16,
    pub buffer_bytes: u16,
    /// Once this is set, what is read means nothing. Checking it once for each event, and not
    /// for each byte, keeps this code small, and it has to stay in memory during a match.
    pub fault: Option<DataFault>,
}

impl TrackReader<'_> {
    /// Reads the ticks before the next event, if there is one. A track may stop without saying so.
    pub fn read_wait(&mut self) -> Option<u32> {
        (!self.is_at_end()).then(|| self.number())
    }

    pub fn is_at_end(&self) -> bool {
        self.place.position >= self.place.end
    }

    /// The next byte, which is left to be read.
    #[inline(never)]
    pub fn peek(&mut self) -> u8 {
        let byte = self.byte();
        self.place.position -= 1;
        byte
    }

    /// A track begins with a wait, so the first call reads nothing.
    pub fn read_event(&mut self) -> Event {
        if self.place.position == self.place.start {
            return Event::Other;
        }
        self.read_bare_event()
    }

    /// Reads the event that starts at the next byte.
    #[inline(never)]
    pub fn read_bare_event(&mut self) -> Event {
        let event = match self.byte() {
            META => self.meta_event(),
            SYSTEM_EXCLUSIVE | ESCAPE => {
                let length = self.number();
                self.skip(length)
            }
            0xF1.. => self.note_damage(),
            first => self.message(first),
        };
        // Some sequencers wrote a track's length a byte or two short, which cuts its last event.
        if self.has_overrun() {
            return Event::Other;
        }
        event
    }

    fn message(&mut self, mut byte: u8) -> Event {
        if byte > LARGEST_DATA_BYTE {
            self.place.running_status = byte;
            byte = self.byte();
        }
        let first = self.place.running_status;
        let value = match first & 0xF0 {
            0 => return self.note_damage(),
            status::PROGRAM | status::CHANNEL_PRESSURE => 0,
            _ => self.byte(),
        };
        // Many period files have a few data bytes above 127. There is no such key, controller or
        // program, but such a velocity or value plainly means the highest.
        if byte > LARGEST_DATA_BYTE {
            return Event::Other;
        }
        Event::Message([first, byte, value.min(LARGEST_DATA_BYTE)])
    }

    fn meta_event(&mut self) -> Event {
        match (self.byte(), self.number()) {
            (SET_TEMPO, 3) => {
                let mut micros = 0;
                for _ in 0..3 {
                    micros = micros << 8 | u32::from(self.byte());
                }
                Event::Tempo(micros)
            }
            (END_OF_TRACK, _) => {
                self.place.position = self.place.end;
                Event::Other
            }
            (_, length) => self.skip(length),
        }
    }

    #[inline(never)]
    fn skip(&mut self, length: u32) -> Event {
        if length > self.place.end.saturating_sub(self.place.position) {
            return self.note_damage();
        }
        self.place.position += length;
        Event::Other
    }

    #[inline(never)]
    fn note_damage(&mut self) -> Event {
        if self.fault.is_none() && !self.has_overrun() {
            self.fault = Some(DataFault::Content(text!("a track is damaged")));
        }
        Event::Other
    }

    fn has_overrun(&self) -> bool {
        self.place.position > self.place.end
    }

    /// Seven bits to a byte, of which all but the last have bit 7 set.
    #[inline(never)]
    pub fn number(&mut self) -> u32 {
        const LARGEST: u32 = (1 << 28) - 1;

        let mut number = 0;
        for _ in 0..5 {
            let byte = self.byte();
            number = number << 7 | u32::from(byte & 0x7F);
            if byte < 0x80 {
                // Four bytes is the limit. Some converters wrote a wait below zero in five.
                return if number > LARGEST { 0 } else { number };
            }
        }
        self.note_damage();
        0
    }

    /// Past the end of the track there are zeroes.
    #[inline(never)]
    pub fn byte(&mut self) -> u8 {
        let position = self.place.position;
        self.place.position += 1;
        if self.has_overrun() {
            return 0;
        }
        if position.wrapping_sub(self.place.buffered_from) >= self.buffer_bytes.into() {
            self.fill_buffer(position);
        }
        let offset = (position - self.place.buffered_from) as u16;
        self.block.get(self.buffer_at + offset)
    }

    #[inline(never)]
    fn fill_buffer(&mut self, position: u32) {
        let mut bytes = [0; LARGEST_BUFFER as usize];
        let count = (self.place.end - position).min(self.buffer_bytes.into());
        let bytes = &mut bytes[..count as usize];
        if let Err(fault) = self.file.read_at(self.files, position, bytes) {
            self.fault = Some(fault);
        }
        self.block.write(self.buffer_at, bytes);
        self.place.buffered_from = position;
    }
}
