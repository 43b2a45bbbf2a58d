//! Prepares a tune for MIDPAK, which plays only XMI and needs the whole of it in memory.

use core::ops::Range;

use super::midi_file::Header;
use super::track_reader::Event;
use super::tracks::Tracks;
use super::xmi_file::{self, Until};
use super::xmi_reader::TICKS_A_SECOND;
use super::xmi_writer::{CONTENTS_AT, Overflow, XmiWriter};
use crate::audio::open_file::OpenFile;
use crate::audio::spare_memory;
use crate::far::{FarBlock, text};
use crate::hal::{DataFault, Files, Machine};

/// A shorter tune is followed by silence.
const SHORTEST_TICKS: u32 = TICKS_A_SECOND as u32 / 4;
const PIECE_BYTES: usize = 256;

const TOO_BIG: DataFault = DataFault::Content(text!("too big to keep in memory for MIDPAK"));

impl From<Overflow> for DataFault {
    fn from(_: Overflow) -> Self {
        TOO_BIG
    }
}

/// A tune whose header has been read.
pub struct Source<'a> {
    pub file: &'a OpenFile,
    pub header: Header,
    pub tracks: &'a mut Tracks,
}

impl Source<'_> {
    /// Has the machine play the tune from `memory`, which is replaced if it is too small and the
    /// PC has more to spare. MIDPAK must not be playing.
    pub fn play(
        &mut self,
        machine: &mut dyn Machine,
        memory: &mut Option<FarBlock>,
    ) -> Result<(), DataFault> {
        loop {
            if let Some(block) = memory {
                match self.write_xmi(machine, block) {
                    Ok(bytes) if machine.start_midpak(block, bytes.clone()) => return Ok(()),
                    Ok(_) => return Err(DataFault::Content(text!("MIDPAK refuses it"))),
                    Err(fault) if fault == TOO_BIG => {}
                    Err(fault) => return Err(fault),
                }
            }
            let old_bytes = memory.as_ref().map_or(0, FarBlock::size) as u32;
            let wanted_bytes = self.file.size.saturating_add(CONTENTS_AT.into());
            let bigger = spare_memory::take(machine, old_bytes, wanted_bytes.max(old_bytes + 1));
            *memory = Some(bigger.ok_or(TOO_BIG)?);
        }
    }

    fn write_xmi(
        &mut self,
        files: &mut dyn Files,
        block: &mut FarBlock,
    ) -> Result<Range<u16>, DataFault> {
        let writer = XmiWriter::new(block);
        match self.header.xmi_sequence.clone() {
            Some(chunks) => self.copy_sequence(files, chunks, writer),
            None => self.convert_midi(files, writer),
        }
    }

    /// The chunks go as they are, so that the driver can use all that they hold.
    fn copy_sequence(
        &mut self,
        files: &mut dyn Files,
        chunks: Range<u32>,
        mut writer: XmiWriter,
    ) -> Result<Range<u16>, DataFault> {
        let mut position = chunks.start;
        while position < chunks.end {
            let mut buffer = [0; PIECE_BYTES];
            let piece = &mut buffer[..(chunks.end - position).min(PIECE_BYTES as u32) as usize];
            self.file.read_at(files, position, piece)?;
            writer.append(piece)?;
            position += piece.len() as u32;
        }
        // The driver checks nothing, so damage has to be found here.
        xmi_file::scan(files, self.file, self.tracks, Until::End)?;
        Ok(writer.finish_chunks()?)
    }

    fn convert_midi(
        &mut self,
        files: &mut dyn Files,
        mut writer: XmiWriter,
    ) -> Result<Range<u16>, DataFault> {
        let clock = &mut self.header.clock;
        clock.rewind();
        self.tracks.rewind();
        let mut tick = 0;
        loop {
            let (wait, event) = self.tracks.next_event(files, self.file)?;
            if wait > 0 {
                if clock.advance(wait).is_none() {
                    break;
                }
                tick = clock.xmi_tick();
            }
            match event {
                Event::Message(message) => writer.add_message(tick, message)?,
                Event::Tempo(micros_a_beat) => clock.set_tempo(micros_a_beat),
                Event::Other => {}
                Event::EndOfTune => break,
            }
        }
        Ok(writer.finish_messages(tick.max(SHORTEST_TICKS))?)
    }
}
