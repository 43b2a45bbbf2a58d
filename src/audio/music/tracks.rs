//! Merges the tracks of a MIDI file into one run of events, though the file is not in memory.
//!
//! Everything about the tracks is kept in one far block:
//!
//! | Part | For each track |
//! |---|---|
//! | Times | The tick of its next event |
//! | Places | A [`Place`] |
//! | Buffers | An equal share of the rest, so that a change of track is seldom a seek |
//!
//! An XMI sequence counts as one track, and keeps its sounding notes in the room that this leaves.

use super::track_reader::{Event, LARGEST_BUFFER, Place, TrackReader};
use super::xmi_reader::XmiReader;
use crate::audio::open_file::OpenFile;
use crate::far::FarBlock;
use crate::hal::{DataFault, Files};

pub const MOST_TRACKS: u16 = 64;
pub const BYTES: u16 = 2048;

const TIME_BYTES: u16 = 4;
const RECORD_BYTES: u16 = TIME_BYTES + Place::BYTES;
const _: () = assert!(MOST_TRACKS * RECORD_BYTES < BYTES - MOST_TRACKS);

/// The time of a track that has ended, or whose turn has not come.
const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Together,
    /// Each track is a whole piece, as in format 2.
    OneAfterAnother,
    /// The only track is an XMI sequence.
    Xmi,
}

pub struct Tracks {
    block: FarBlock,
    count: u16,
    order: Order,
    /// The tick of the last event.
    now: u32,
    /// The track of the last event, if it has another at the same tick.
    unfinished: Option<u16>,
    xmi: XmiReader,
}

impl Tracks {
    /// The block has [`BYTES`].
    pub fn new(block: FarBlock) -> Self {
        Self {
            block,
            count: 0,
            order: Order::Together,
            now: 0,
            unfinished: None,
            xmi: XmiReader::default(),
        }
    }

    /// Starts on a new file. Each track then has to be [`place`](Self::place)d.
    pub fn lay_out(&mut self, count: u16, order: Order) {
        (self.count, self.order) = (count, order);
    }

    /// Starts on the XMI sequence whose events lie between these places in a file.
    pub fn lay_out_xmi(&mut self, start: u32, end: u32) {
        self.lay_out(1, Order::Xmi);
        self.place(0, start, end);
    }

    pub fn ignore_loops(&mut self, ignores: bool) {
        self.xmi.ignores_loops = ignores;
    }

    pub fn place(&mut self, track: u16, start: u32, end: u32) {
        let offset = self.place_offset(track);
        Place::covering(start, end).store(&mut self.block, offset);
    }

    /// Goes to the start of the tune. It reads nothing.
    #[inline(never)]
    pub fn rewind(&mut self) {
        (self.now, self.unfinished) = (0, None);
        self.xmi.rewind();
        for track in 0..self.count {
            let offset = self.place_offset(track);
            let mut place = Place::load(&self.block, offset);
            place.rewind();
            place.store(&mut self.block, offset);
            let starts_at_once = track == 0 || self.order == Order::Together;
            self.set_time(track, if starts_at_once { 0 } else { NEVER });
        }
    }

    /// Returns the ticks since the last event, and the next one.
    #[inline(never)]
    pub fn next_event(
        &mut self,
        files: &mut dyn Files,
        file: &OpenFile,
    ) -> Result<(u32, Event), DataFault> {
        let before = self.now;
        // Notes that outlast an XMI sequence end with it. A MIDI file never has a release waiting.
        let first_track_time = self.block.get_u32(0);
        if first_track_time != NEVER
            && let Some((tick, release)) = self.xmi.take_release(&self.block, first_track_time)
        {
            self.now = tick.max(before);
            return Ok((self.now - before, release));
        }
        let Some(track) = self.unfinished.take().or_else(|| self.go_to_soonest()) else {
            return Ok((0, Event::EndOfTune));
        };

        let offset = self.place_offset(track);
        let buffers_at = self.count * RECORD_BYTES;
        let buffer_bytes = ((BYTES - buffers_at) / self.count).min(LARGEST_BUFFER);
        let mut reader = TrackReader {
            files,
            file,
            place: Place::load(&self.block, offset),
            block: &mut self.block,
            buffer_at: buffers_at + track * buffer_bytes,
            buffer_bytes,
            fault: None,
        };
        let (event, wait) = match self.order {
            Order::Xmi => self.xmi.read(&mut reader, self.now),
            _ => (reader.read_event(), reader.read_wait()),
        };
        if let Some(fault) = reader.fault {
            return Err(fault);
        }
        reader.place.store(reader.block, offset);

        match wait {
            Some(0) => self.unfinished = Some(track),
            Some(ticks) => self.set_time(track, self.now.saturating_add(ticks)),
            None => {
                self.set_time(track, NEVER);
                if self.order == Order::OneAfterAnother && track + 1 < self.count {
                    self.set_time(track + 1, self.now);
                }
            }
        }
        Ok((self.now - before, event))
    }

    /// Moves on to the next tick at which anything happens, and returns the first track there.
    #[inline(never)]
    fn go_to_soonest(&mut self) -> Option<u16> {
        let mut times = [[0; TIME_BYTES as usize]; MOST_TRACKS as usize];
        let times = &mut times[..usize::from(self.count)];
        self.block.read(0, times.as_flattened_mut());
        let (mut soonest, mut soonest_time) = (None, NEVER);
        for (track, &time) in (0..).zip(&*times) {
            let time = u32::from_le_bytes(time);
            if time < soonest_time {
                (soonest, soonest_time) = (Some(track), time);
            }
        }
        self.now = soonest_time;
        soonest
    }

    #[inline(never)]
    fn set_time(&mut self, track: u16, time: u32) {
        self.block.write(track * TIME_BYTES, &time.to_le_bytes());
    }

    fn place_offset(&self, track: u16) -> u16 {
        self.count * TIME_BYTES + track * Place::BYTES
    }
}
