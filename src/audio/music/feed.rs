//! Carries a tune from its file into the score: all at once if it fits, and else as it plays.

use super::score::{self, BACK_TO_START, END_OF_TUNE, LONGEST_WAIT, Packed, Packer, RING};
use super::tempo::TempoClock;
use super::track_reader::Event;
use super::tracks::Tracks;
use super::{midi_file, midpak};
use crate::audio::open_file::OpenFile;
use crate::far::{FarBlock, swap};
use crate::hal::{Companion, DataFault, Files, Machine};

/// In interrupts. A shorter tune is followed by silence, or looping would keep the CPU busy.
const SHORTEST_TUNE: u32 = 36;

/// A batch has at most this many events and waits. Events that are never played count too, so
/// that no file can hold a frame up.
const BATCH_STEPS: usize = 24;
const BATCH_BYTES: usize = 3 * BATCH_STEPS;
/// Enough for 1,000 events a second at 8 frames a second.
const MOST_BATCHES_A_FRAME: u8 = 6;
/// Several times what it takes to fill the ring from an ordinary file.
const MOST_BATCHES_AT_FIRST: u16 = 1500;

struct Batch {
    bytes: [u8; BATCH_BYTES],
    length: usize,
}

impl Batch {
    const EMPTY: Self = Self {
        bytes: [0; _],
        length: 0,
    };

    fn events(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}

pub struct Feed {
    /// Open for as long as the tune is played from the disk.
    file: Option<OpenFile>,
    /// Whether the file is the `.XMI` that stands in for the one that was asked for.
    is_stand_in: bool,
    tracks: Tracks,
    clock: TempoClock,
    packer: Packer,
    /// An event that has been read, and whose waits have to be written first.
    next: Packed,
    /// In interrupts from the tune's start: when that event is due, and how far the waits reach.
    due: u32,
    waited: u32,
    /// Where in the ring the next event goes.
    end: u16,
}

impl Feed {
    pub fn new(tracks: Tracks) -> Self {
        Self {
            file: None,
            is_stand_in: false,
            tracks,
            clock: TempoClock::default(),
            packer: Packer::START,
            next: Packed::default(),
            due: 0,
            waited: 0,
            end: RING,
        }
    }

    pub fn is_streaming(&self) -> bool {
        self.file.is_some()
    }

    /// Puts as much of a tune in the score as fits. After an error, [`close`](Self::close) it.
    pub fn open(
        &mut self,
        files: &mut dyn Files,
        name: &str,
        score: &mut FarBlock,
    ) -> Result<(), DataFault> {
        let file = self.open_file(files, name)?;
        let file = self.file.insert(file);
        self.clock = midi_file::read_header(files, file, &mut self.tracks)?.clock;
        self.start_over(score);

        let mut batch = Batch::EMPTY;
        for _ in 0..MOST_BATCHES_AT_FIRST {
            if usize::from(score::room(score, self.end, RING)) < BATCH_BYTES {
                break;
            }
            let is_whole = self.read_batch(files, &mut batch)?;
            self.end = score::append(score, self.end, batch.events());
            if is_whole {
                score.set(self.end, BACK_TO_START);
                self.close(files);
                break;
            }
        }
        Ok(())
    }

    /// Hands the whole of a tune to MIDPAK, in `memory`.
    pub fn play_on_midpak(
        &mut self,
        machine: &mut dyn Machine,
        name: &str,
        memory: &mut Option<FarBlock>,
    ) -> Result<(), DataFault> {
        let file = self.open_file(machine, name)?;
        let outcome = midi_file::read_header(machine, &file, &mut self.tracks).and_then(|header| {
            let mut source = midpak::Source {
                file: &file,
                header,
                tracks: &mut self.tracks,
            };
            source.play(machine, memory)
        });
        file.close(machine);
        outcome
    }

    /// An `.XMI` comes first, because the `.MID` that the game came with is likely to be there too.
    #[inline(never)]
    fn open_file(&mut self, files: &mut dyn Files, name: &str) -> Result<OpenFile, DataFault> {
        let stand_in = OpenFile::open_companion(files, name, Companion::Xmi);
        self.is_stand_in = stand_in.is_ok();
        stand_in.or_else(|_| OpenFile::open(files, name))
    }

    /// Makes a fault name the file that was really read.
    pub fn attribute(&self, fault: DataFault) -> DataFault {
        match self.is_stand_in {
            true => fault.in_companion(Companion::Xmi),
            false => fault,
        }
    }

    #[inline(never)]
    pub fn close(&mut self, files: &mut dyn Files) {
        if let Some(file) = self.file.take() {
            file.close(files);
        }
    }

    /// Empties the ring of a tune that is streaming, so that it is read again from its start.
    #[inline(never)]
    pub fn start_over(&mut self, score: &mut FarBlock) {
        self.rewind();
        self.end = score::append(score, RING, &[]);
    }

    /// Tops up the ring of the score that the machine is playing.
    #[inline(never)]
    pub fn refill(&mut self, machine: &mut dyn Machine) -> Result<(), DataFault> {
        let mut batch = Batch::EMPTY;
        // Each visit to the score delivers the last batch, and measures the room for another.
        for batches_left in (0..MOST_BATCHES_A_FRAME + 1).rev() {
            let mut room = 0;
            machine.with_score(&mut |score, playing| {
                self.end = score::append(score, self.end, batch.events());
                room = score::room(score, self.end, playing);
            });
            if usize::from(room) < BATCH_BYTES || batches_left == 0 {
                break;
            }
            swap::tunes(|| self.read_batch(machine, &mut batch))?;
        }
        Ok(())
    }

    #[inline(never)]
    fn rewind(&mut self) {
        self.tracks.rewind();
        self.clock.rewind();
        self.packer = Packer::START;
        (self.next, self.due, self.waited) = (Packed::default(), 0, 0);
    }

    /// Returns whether the batch ends the tune. The next one then starts it again.
    #[inline(never)]
    fn read_batch(&mut self, files: &mut dyn Files, batch: &mut Batch) -> Result<bool, DataFault> {
        batch.length = 0;
        for _ in 0..BATCH_STEPS {
            if self.next.length == 0 {
                self.read_next(files)?;
            }
            let packed = self.take_wait_or_next();
            batch.bytes[batch.length..][..packed.bytes.len()].copy_from_slice(&packed.bytes);
            batch.length += usize::from(packed.length);
            if packed.length > 0 && packed.bytes[0] == END_OF_TUNE {
                self.rewind();
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn read_next(&mut self, files: &mut dyn Files) -> Result<(), DataFault> {
        let (ticks, mut event) = match &self.file {
            Some(file) => self.tracks.next_event(files, file)?,
            None => (0, Event::EndOfTune),
        };
        if ticks > 0 {
            match self.clock.advance(ticks) {
                Some(time) => self.due = time,
                None => event = Event::EndOfTune,
            }
        }
        match event {
            Event::Message(message) => self.next = self.packer.pack(message),
            Event::Tempo(micros_a_beat) => self.clock.set_tempo(micros_a_beat),
            Event::Other => {}
            Event::EndOfTune => {
                self.due = self.due.max(SHORTEST_TUNE);
                self.next = Packed::of_one_byte(END_OF_TUNE);
            }
        }
        Ok(())
    }

    fn take_wait_or_next(&mut self) -> Packed {
        if self.next.length == 0 || self.waited == self.due {
            return core::mem::take(&mut self.next);
        }
        let wait = (self.due - self.waited).min(LONGEST_WAIT.into());
        self.waited += wait;
        Packed::of_one_byte(wait as u8)
    }
}
