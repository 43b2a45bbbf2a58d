//! A text file of things that characters say, which players may edit.
//!
//! ```text
//! [Grubb]
//! fire = Mind your floor!
//! ```
//!
//! Only the places of the lines are kept in memory, and a line is read when it is spoken.

mod lines;

use core::fmt;

use crate::far::{Arena, FarBlock, paragraphs_for, swap, text};
use crate::hal::{DataError, DataFault, DataFile, FileError, Files};
use crate::settings::text_lines::Encoding;
use lines::{Line, Reader, parse};

const LONGEST_WORDS: usize = 44;
const MOST_BYTES: u32 = 60_000;
const SLOT_BYTES: usize = 8;

/// A game's file, and the names that may appear in it.
pub struct Script {
    pub file: &'static str,
    /// At most 32.
    pub speakers: &'static [&'static str],
    pub occasions: &'static [&'static str],
}

impl Script {
    pub const fn paragraphs(&self) -> u16 {
        paragraphs_for(self.index_bytes())
    }

    const fn index_bytes(&self) -> usize {
        self.speakers.len() * self.occasions.len() * SLOT_BYTES
    }

    fn slot(&self, speaker: usize, occasion: usize) -> u16 {
        ((speaker * self.occasions.len() + occasion) * SLOT_BYTES) as u16
    }
}

/// One thing that is said, in printable ASCII.
pub struct Words {
    bytes: [u8; LONGEST_WORDS],
    length: u8,
}

impl Default for Words {
    fn default() -> Self {
        Self {
            bytes: [0; _],
            length: 0,
        }
    }
}

impl Words {
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length.into()]
    }
}

#[derive(Clone, Copy)]
enum Fault {
    Unreadable,
    FileTooLong,
    NotText,
    NoEqualsSign,
    UnknownSpeaker,
    RepeatedSpeaker,
    NoSpeaker,
    UnknownOccasion,
    NoWords,
    TooLong,
    StrangeCharacter,
}

/// The first thing that is wrong with a file, and how many more there are.
#[derive(Clone, Copy)]
pub struct Mistake {
    /// Zero for the file as a whole.
    line: u16,
    fault: Fault,
    others: u16,
}

impl Mistake {
    /// One short line, with the file's name.
    #[inline(never)]
    pub fn describe(&self, script: &Script, out: &mut dyn fmt::Write) -> fmt::Result {
        let cause = match self.fault {
            Fault::Unreadable => text!("the file cannot be read"),
            Fault::FileTooLong => text!("the file is over 60,000 bytes long"),
            Fault::NotText => text!("not plain text; save it as UTF-8"),
            Fault::NoEqualsSign => text!("there is no equals sign"),
            Fault::UnknownSpeaker => text!("nobody has that name"),
            Fault::RepeatedSpeaker => text!("that name has come before"),
            Fault::NoSpeaker => text!("a [name] has to come first"),
            Fault::UnknownOccasion => text!("no such occasion before the ="),
            Fault::NoWords => text!("there are no words after the ="),
            Fault::TooLong => text!("the words are over 44 characters"),
            Fault::StrangeCharacter => text!("use Latin letters, saved as UTF-8"),
        };
        out.write_str(script.file)?;
        if self.line > 0 {
            write!(out, " line {}", self.line)?;
        }
        write!(out, ": {cause}")?;
        if self.others > 0 {
            write!(out, " (+{} more)", self.others)?;
        }
        Ok(())
    }
}

/// Where one speaker's lines for one occasion lie in the file.
struct Slot {
    first: u16,
    /// Just past the last of them.
    end: u16,
    count: u16,
    /// Where to look for the next. Zero until one has been spoken.
    next: u16,
}

impl Slot {
    #[inline(never)]
    fn get(index: &FarBlock, at: u16) -> Self {
        let (low, high) = (index.get_u32(at), index.get_u32(at + 4));
        Self {
            first: low as u16,
            end: (low >> 16) as u16,
            count: high as u16,
            next: (high >> 16) as u16,
        }
    }

    #[inline(never)]
    fn put(&self, index: &mut FarBlock, at: u16) {
        index.set_u32(at, u32::from(self.first) | u32::from(self.end) << 16);
        index.set_u32(at + 4, u32::from(self.count) | u32::from(self.next) << 16);
    }
}

pub struct Talk {
    script: &'static Script,
    index: FarBlock,
    encoding: Encoding,
    pub mistake: Option<Mistake>,
}

#[inline(never)]
fn place_of(name: &[u8], names: &[&str]) -> Option<usize> {
    (names.iter()).position(|known| known.as_bytes().eq_ignore_ascii_case(name))
}

impl Talk {
    pub fn new(script: &'static Script, arena: &mut Arena) -> Self {
        Self {
            script,
            index: arena.take(script.index_bytes()),
            encoding: Encoding::default(),
            mistake: None,
        }
    }

    /// Finds the lines, and leaves out those that have a [`mistake`](Self::mistake). With no file,
    /// nobody talks.
    pub fn load(&mut self, files: &mut dyn Files) {
        self.index.fill(0, self.script.index_bytes(), 0);
        self.mistake = None;
        let read = DataFile::read(files, self.script.file, &mut |file| {
            swap::talk(|| self.find_lines(file))
        });
        let is_missing = |error: &DataError| error.fault == DataFault::File(FileError::NotFound);
        if read.is_err_and(|error| !is_missing(&error)) {
            self.note(0, Fault::Unreadable);
        }
    }

    fn find_lines(&mut self, file: &mut DataFile) -> Result<(), DataFault> {
        let size = file.size()?;
        if size > MOST_BYTES {
            self.note(0, Fault::FileTooLong);
            return Ok(());
        }
        self.encoding = Encoding::of(file, size)?;

        let mut reader = Reader::new(file, self.encoding, 0, size as u16)?;
        let (mut number, mut speaker, mut seen) = (0, None, 0_u32);
        let mut has_heading = false;
        while u32::from(reader.position) < size {
            number += 1;
            let first = reader.position;
            let fault = match parse(reader.next_line()?) {
                Ok(Line::Blank) => continue,
                Ok(Line::Heading(name)) => {
                    (speaker, has_heading) = (None, true);
                    match place_of(name, self.script.speakers) {
                        None => Fault::UnknownSpeaker,
                        Some(place) if seen & 1 << place != 0 => Fault::RepeatedSpeaker,
                        Some(place) => {
                            (speaker, seen) = (Some(place), seen | 1 << place);
                            continue;
                        }
                    }
                }
                Ok(Line::Talk { occasion, .. }) => {
                    match (speaker, place_of(occasion, self.script.occasions)) {
                        (_, None) => Fault::UnknownOccasion,
                        // Its heading has been reported.
                        (None, _) if has_heading => continue,
                        (None, _) => Fault::NoSpeaker,
                        (Some(speaker), Some(occasion)) => {
                            self.add(self.script.slot(speaker, occasion), first, reader.position);
                            continue;
                        }
                    }
                }
                Err(fault) => fault,
            };
            self.note(number, fault);
        }
        Ok(())
    }

    fn add(&mut self, at: u16, first: u16, end: u16) {
        let mut slot = Slot::get(&self.index, at);
        if slot.count == 0 {
            slot.first = first;
        }
        (slot.end, slot.count) = (end, slot.count + 1);
        slot.put(&mut self.index, at);
    }

    #[inline(never)]
    fn note(&mut self, line: u16, fault: Fault) {
        match &mut self.mistake {
            Some(first) => first.others += 1,
            None => {
                self.mistake = Some(Mistake {
                    line,
                    fault,
                    others: 0,
                })
            }
        }
    }

    /// How many lines the speaker has for the occasion.
    pub fn count(&self, speaker: usize, occasion: usize) -> u16 {
        Slot::get(&self.index, self.script.slot(speaker, occasion)).count
    }

    /// Reads one of those lines. `lot` picks the first to be spoken, and the rest follow in order, so
    /// none comes again until all have been heard.
    pub fn next_words(
        &mut self,
        files: &mut dyn Files,
        speaker: usize,
        occasion: usize,
        lot: u16,
    ) -> Option<Words> {
        let mut words = None;
        if self.count(speaker, occasion) > 0 {
            let read = DataFile::read(files, self.script.file, &mut |file| {
                swap::talk(|| self.read_words(file, speaker, occasion, lot, &mut words))
            });
            read.ok()?;
        }
        words
    }

    fn read_words(
        &mut self,
        file: &mut DataFile,
        speaker: usize,
        wanted: usize,
        lot: u16,
        found: &mut Option<Words>,
    ) -> Result<(), DataFault> {
        let at = self.script.slot(speaker, wanted);
        let mut slot = Slot::get(&self.index, at);
        let (start, mut to_skip) = match slot.next {
            0 => (slot.first, lot % slot.count),
            next if next == slot.end => (slot.first, 0),
            next => (next, 0),
        };
        let mut reader = Reader::new(file, self.encoding, start, slot.end)?;
        while found.is_none() && reader.position < slot.end {
            if let Ok(Line::Talk { occasion, words }) = parse(reader.next_line()?)
                && place_of(occasion, self.script.occasions) == Some(wanted)
            {
                match to_skip {
                    0 => *found = Some(words),
                    _ => to_skip -= 1,
                }
            }
        }
        slot.next = reader.position;
        slot.put(&mut self.index, at);
        Ok(())
    }
}
