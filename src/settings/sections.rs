//! A [`SavedFile`] that holds several saved games, each as a section of `key=value` lines.
//! `docs/settings.md` has the format.
//!
//! Keys are words, so they keep their meaning when a game's tables change. A game rewrites only the
//! lines that it understands, and only in its own section, so nothing else in the file is lost.

use core::fmt;
use core::ops::Range;

use super::SavedFile;
use crate::far::{FarBlock, text};
use crate::gfx::Typed;
use crate::hal::{DataError, DataFault, Files, while_locked};
use crate::math::Checksum;

/// It ends each line. An empty line ends each section.
const LINE_END: u8 = b'\n';
/// A longer line can only be a later release's. It is kept, but not read.
const LONGEST_LINE: usize = 79;

/// Finds a section again, for as long as nobody changes it. If two PCs carry on from one saved game,
/// the second to save finds no match and adds a section, so both games are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark(u32);

/// Room for a line that is being read.
pub type LineBuffer = [u8; LONGEST_LINE];

/// What a game does to save itself.
pub trait SavedGame {
    /// Whether [`write`](Self::write) replaces this line. Any other line is kept.
    fn understands(&self, key: &[u8], value: &[u8]) -> bool;

    fn write(&self, section: &mut Sections);
}

/// The contents of the file, at the start of a block.
pub struct Sections<'a> {
    block: &'a mut FarBlock,
    length: u16,
    has_overflowed: bool,
}

impl SavedFile {
    /// With no file, there are no sections.
    #[inline(never)]
    pub fn read_sections<'a>(
        &self,
        files: &mut dyn Files,
        block: &'a mut FarBlock,
    ) -> Result<Sections<'a>, DataError> {
        let length = self.read_bytes(files, block)?.unwrap_or(0);
        Ok(Sections::in_block(block, length))
    }

    /// Saves `game` in place of the section at `bookmark`, or as a new one. It becomes the last in
    /// the file. Returns its new bookmark.
    pub fn save_section(
        &self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        bookmark: Option<Bookmark>,
        game: &impl SavedGame,
    ) -> Result<Option<Bookmark>, DataError> {
        let mut saved = None;
        self.change_sections(files, scratch, |sections| {
            let old = bookmark.and_then(|bookmark| sections.find(bookmark));
            let start = sections.length;
            if let Some(old) = &old {
                sections.copy_unknown_lines(old.clone(), game);
            }
            game.write(sections);
            sections.push(&[LINE_END]);
            saved = Some(sections.bookmark_of(start..sections.length));
            sections.cut(old.unwrap_or_default());
        })?;
        Ok(saved)
    }

    /// Does nothing to a section that another PC has changed since.
    pub fn remove_section(
        &self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        bookmark: Bookmark,
    ) -> Result<(), DataError> {
        self.change_sections(files, scratch, |sections| {
            sections.cut(sections.find(bookmark).unwrap_or_default());
        })
    }

    /// Reads the file as it is now, since another PC may have saved to it. A file that cannot be
    /// read is left alone.
    fn change_sections(
        &self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        change: impl FnOnce(&mut Sections),
    ) -> Result<(), DataError> {
        while_locked(files, self.name, |files| {
            let mut sections = self.read_sections(files, scratch)?;
            change(&mut sections);
            self.write_sections(files, &sections)
        })
    }

    /// For a caller that has held the lock since it read the file.
    #[inline(never)]
    pub fn write_sections(
        &self,
        files: &mut dyn Files,
        sections: &Sections,
    ) -> Result<(), DataError> {
        if sections.has_overflowed {
            return Err(DataError {
                file: self.name,
                fault: DataFault::Content(text!("the file is full")),
            });
        }
        self.write_bytes(files, sections.block, sections.length)
    }
}

impl<'a> Sections<'a> {
    /// Takes up contents that were read earlier, and are `length` bytes long.
    pub fn in_block(block: &'a mut FarBlock, length: u16) -> Self {
        Self {
            block,
            length,
            has_overflowed: false,
        }
    }

    pub fn length(&self) -> u16 {
        self.length
    }

    /// Whether something that was added did not fit.
    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    /// The places of the sections, from the one that was saved longest ago.
    pub fn places(&self) -> impl Iterator<Item = Range<u16>> {
        let mut end = 0;
        core::iter::from_fn(move || {
            let start = end;
            end = self.end_of_section(start);
            (start < end).then_some(start..end)
        })
    }

    #[inline(never)]
    pub fn bookmark_of(&self, section: Range<u16>) -> Bookmark {
        let mut checksum = Checksum::default();
        for at in section {
            checksum.add(self.block.get(at).into());
        }
        Bookmark(checksum.value())
    }

    #[inline(never)]
    pub fn find(&self, bookmark: Bookmark) -> Option<Range<u16>> {
        self.places()
            .find(|section| self.bookmark_of(section.clone()) == bookmark)
    }

    /// Takes the first line off `rest`, which starts as the place of a section, and returns its key
    /// and its value. Both are empty for a line that is not of that form.
    #[inline(never)]
    pub fn take_line<'b>(
        &self,
        rest: &mut Range<u16>,
        buffer: &'b mut LineBuffer,
    ) -> (&'b [u8], &'b [u8]) {
        let start = rest.start;
        rest.start = self.end_of_line(start);
        let length = usize::from(rest.start - start).saturating_sub(1);
        let bytes = buffer.get_mut(..length).unwrap_or_default();
        self.block.read(start, bytes);
        match bytes.iter().position(|&byte| byte == b'=') {
            Some(sign) => (&bytes[..sign], &bytes[sign + 1..]),
            None => (b"", b""),
        }
    }

    /// Adds a line to the section that is being written. It is cut short at [`LONGEST_LINE`].
    #[inline(never)]
    pub fn add(&mut self, key: fmt::Arguments, value: &dyn fmt::Display) {
        let line = Typed::new(format_args!("{key}={value}"));
        let bytes = line.as_bytes();
        self.push(&bytes[..bytes.len().min(LONGEST_LINE)]);
        self.push(&[LINE_END]);
    }

    /// Just past the line that begins at `start`.
    #[inline(never)]
    fn end_of_line(&self, start: u16) -> u16 {
        let (mut at, mut buffer) = (start, [0; 32]);
        while at < self.length {
            // Far memory is much quicker to read in pieces than a byte at a time.
            let piece = &mut buffer[..usize::from(self.length - at).min(32)];
            self.block.read(at, piece);
            if let Some(place) = piece.iter().position(|&byte| byte == LINE_END) {
                return at + place as u16 + 1;
            }
            at += piece.len() as u16;
        }
        self.length
    }

    #[inline(never)]
    fn end_of_section(&self, start: u16) -> u16 {
        let mut end = start;
        loop {
            let line_start = end;
            end = self.end_of_line(line_start);
            if end - line_start <= 1 {
                return end;
            }
        }
    }

    fn copy_unknown_lines(&mut self, mut rest: Range<u16>, game: &impl SavedGame) {
        let mut buffer = [0; _];
        while !rest.is_empty() {
            let start = rest.start;
            let (key, value) = self.take_line(&mut rest, &mut buffer);
            let ends_section = rest.start - start == 1;
            if !ends_section && !game.understands(key, value) {
                for at in start..rest.start {
                    self.push(&[self.block.get(at)]);
                }
            }
        }
    }

    fn push(&mut self, bytes: &[u8]) {
        self.replace(self.length..self.length, bytes);
    }

    fn cut(&mut self, bytes: Range<u16>) {
        self.replace(bytes, b"");
    }

    /// Puts `new` in place of the bytes at `old`, and moves whatever follows them. Once something
    /// has not fitted, nothing more changes.
    #[inline(never)]
    pub fn replace(&mut self, old: Range<u16>, new: &[u8]) {
        let length = usize::from(self.length) - old.len() + new.len();
        self.has_overflowed |= length > self.block.size().min(u16::MAX.into());
        if !self.has_overflowed {
            self.move_tail(old.end, old.start + new.len() as u16);
            self.block.write(old.start, new);
            self.length = length as u16;
        }
    }

    /// Moves all the bytes from `from` on, so that they begin at `to`.
    fn move_tail(&mut self, from: u16, to: u16) {
        const PIECE: u16 = 64;
        let (count, mut buffer) = (self.length - from, [0; PIECE as usize]);
        let pieces = count.div_ceil(PIECE);
        for number in 0..pieces {
            // Each piece has to be read before another is written over it.
            let offset = PIECE
                * if to < from {
                    number
                } else {
                    pieces - 1 - number
                };
            let piece = &mut buffer[..usize::from(PIECE.min(count - offset))];
            self.block.read(from + offset, piece);
            self.block.write(to + offset, piece);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::string::{String, ToString};

    use super::*;
    use crate::far::Arena;
    use crate::settings::test_disk::Disk;

    const CAREERS: SavedFile = SavedFile {
        name: "CAREERS.DAT",
        tag: *b"TEST",
        version: 1,
    };
    const ROOM: usize = 320;

    struct Career {
        rank: u32,
    }

    impl SavedGame for Career {
        fn understands(&self, key: &[u8], _: &[u8]) -> bool {
            key == b"rank"
        }

        fn write(&self, section: &mut Sections) {
            section.add(format_args!("rank"), &self.rank);
        }
    }

    fn scratch() -> FarBlock {
        Arena::on_host(20).take(ROOM)
    }

    /// Returns the bookmark of the first section too.
    fn disk_with(contents: &str) -> (Disk, Option<Bookmark>) {
        let (mut disk, mut block) = (Disk::default(), scratch());
        block.write(0, contents.as_bytes());
        let length = contents.len() as u16;
        CAREERS.write_bytes(&mut disk, &block, length).unwrap();
        let sections = CAREERS.read_sections(&mut disk, &mut block).unwrap();
        let first = sections.places().next();
        (disk, first.map(|place| sections.bookmark_of(place)))
    }

    fn save(
        disk: &mut Disk,
        bookmark: Option<Bookmark>,
        rank: u32,
    ) -> Result<Option<Bookmark>, String> {
        let saved = CAREERS.save_section(disk, &mut scratch(), bookmark, &Career { rank });
        saved.map_err(|error| error.to_string())
    }

    fn contents(disk: &Disk) -> &str {
        str::from_utf8(&disk.file.as_ref().unwrap()[12..]).unwrap()
    }

    #[test]
    fn a_save_keeps_other_sections_and_lines_that_it_does_not_understand() {
        let long = "story=".to_string() + &"x".repeat(90);
        let (mut disk, first) = disk_with(&std::format!(
            "medal=gold\nrank=1\n{long}\nodd\n\nrank=7\n\n"
        ));
        let bookmark = save(&mut disk, first, 2).unwrap();
        save(&mut disk, bookmark, 3).unwrap();
        let expected = std::format!("rank=7\n\nmedal=gold\n{long}\nodd\nrank=3\n\n");
        assert_eq!(contents(&disk), expected);
    }

    #[test]
    fn two_pcs_that_carry_on_from_one_game_each_keep_their_own() {
        let (mut disk, shared) = disk_with("rank=1\n\n");
        let ours = save(&mut disk, shared, 2).unwrap().unwrap();
        save(&mut disk, shared, 5).unwrap();
        assert_eq!(contents(&disk), "rank=2\n\nrank=5\n\n");
        for bookmark in [shared.unwrap(), ours] {
            let removed = CAREERS.remove_section(&mut disk, &mut scratch(), bookmark);
            removed.unwrap();
        }
        assert_eq!(contents(&disk), "rank=5\n\n");
    }

    #[test]
    fn a_full_or_damaged_file_is_reported_and_left_alone() {
        let (mut disk, _) = disk_with(&"rank=1\n\n".repeat(ROOM / 8));
        for cause in ["the file is full", "checksum"] {
            let before = disk.file.clone();
            assert!(save(&mut disk, None, 2).unwrap_err().contains(cause));
            assert_eq!(disk.file, before);
            disk.file.as_mut().unwrap()[20] ^= 1;
        }
    }
}
