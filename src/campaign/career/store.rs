//! Saving careers, and keeping what could not be saved.

use super::entries::{Entries, find_section};
use super::roster::{self, CareerError};
use super::{Changes, Record};
use crate::far::FarBlock;
use crate::hal::{DataError, Files};
use crate::settings::{Name, Sections};

/// The key of the first line of a game's section in a player's file.
const GAME: &str = "game";
/// The same for a player's section among the unsaved changes.
const PLAYER: &str = "player";

/// One game's part in every player's career.
///
/// A career is never held in memory, since another PC may change it at any time. Only changes are,
/// until they have been merged into the file. Every method overwrites `scratch`.
pub struct Careers {
    program: &'static str,
    /// A section for each player who has unsaved changes.
    unsaved: FarBlock,
    unsaved_length: u16,
    has_lost_changes: bool,
    /// The name that the player at this PC had when it was last looked at.
    last_name: Name,
}

impl Careers {
    /// The memory that a game needs for unsaved changes. With missions, it is enough to play a
    /// whole campaign from a disk that cannot be written.
    pub const fn bytes(has_missions: bool) -> usize {
        if has_missions { 2560 } else { 512 }
    }

    pub fn new(program: &'static str, unsaved: FarBlock) -> Self {
        Self {
            program,
            unsaved,
            unsaved_length: 0,
            has_lost_changes: false,
            last_name: Name::default(),
        }
    }

    /// A player's career as it is now. If its file is unreadable, the record has only this run's
    /// changes, and the error comes with it.
    #[inline(never)]
    pub fn load<'a>(
        &mut self,
        files: &mut dyn Files,
        scratch: &'a mut FarBlock,
        player: &Name,
    ) -> (Record<'a>, Option<DataError>) {
        let read = roster::read_player(files, scratch, player);
        let record = self.record_in(scratch, read.unwrap_or(0), player);
        (record, read.err())
    }

    /// The same for a file that has just been read into `scratch`.
    pub fn record_in<'a>(
        &mut self,
        scratch: &'a mut FarBlock,
        length: u16,
        player: &Name,
    ) -> Record<'a> {
        let mut record = Record::of_game(scratch, length, self.program);
        self.merge_unsaved_into(&mut record.0, player);
        record
    }

    /// Lets `work` note changes to a career. They count at once, and [`save`](Self::save) writes them.
    pub fn change(&mut self, player: &Name, work: impl FnOnce(&mut Changes)) {
        let mut changes = Changes(Entries::open(self.sections(), PLAYER, player.as_bytes()));
        work(&mut changes);
        let sections = changes.0.sections();
        let (length, has_overflowed) = (sections.length(), sections.has_overflowed());
        self.unsaved_length = length;
        self.has_lost_changes |= has_overflowed;
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.unsaved_length > 0
    }

    /// Merges every player's changes into their file as it is now. Those that cannot be saved are
    /// kept for the next call.
    #[inline(never)]
    pub fn save(
        &mut self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
    ) -> Result<(), CareerError> {
        let (mut outcome, mut failures) = (Ok(()), 0);
        while let Some(player) = self.waiting_player(failures) {
            match self.save_player(files, scratch, &player) {
                Ok(()) => self.forget(&player),
                Err(error) => (outcome, failures) = (Err(error), failures + 1),
            }
        }
        match core::mem::take(&mut self.has_lost_changes) {
            true => Err(CareerError::TooMuchUnsaved),
            false => outcome,
        }
    }

    /// The career keeps everything, in every game.
    pub fn rename(
        &mut self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        old: &Name,
        new: &Name,
    ) -> Result<(), CareerError> {
        if !old.is_same_as(new) && self.is_waiting(new) {
            return Err(CareerError::NameTaken);
        }
        roster::rename_player(files, scratch, old, new)?;
        let mut sections = self.sections();
        roster::rename_section(&mut sections, PLAYER, old, new);
        self.unsaved_length = sections.length();
        Ok(())
    }

    pub fn is_another_name(&self, name: &Name) -> bool {
        *name != self.last_name
    }

    /// Somebody who began without a name keeps their career when they type one. Any other change
    /// of name is a change of player.
    #[inline(never)]
    pub fn follow_name(&mut self, files: &mut dyn Files, scratch: &mut FarBlock, name: &Name) {
        if self.last_name == Name::USUAL && self.is_another_name(name) {
            // If the name is taken, its owner has come back, and both careers stay as they are.
            let _ = self.rename(files, scratch, &Name::USUAL, name);
        }
        self.change_player(name);
    }

    /// Says that this name is another player's, and not a new name for the last one.
    pub fn change_player(&mut self, name: &Name) {
        self.last_name = *name;
    }

    /// Deletes the player's career in every game.
    pub fn delete(
        &mut self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        player: &Name,
    ) -> Result<(), CareerError> {
        roster::delete_player(files, scratch, player)?;
        self.forget(player);
        Ok(())
    }

    #[inline(never)]
    fn save_player(
        &mut self,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
        player: &Name,
    ) -> Result<(), CareerError> {
        roster::while_all_locked(files, |files| {
            let (slot, sections) = roster::open_player(files, scratch, player)?;
            let mut entries = Entries::open(sections, GAME, self.program.as_bytes());
            self.merge_unsaved_into(&mut entries, player);
            Ok(slot.write(files, entries.sections())?)
        })
    }

    #[inline(never)]
    fn merge_unsaved_into(&mut self, entries: &mut Entries, player: &Name) {
        if self.is_waiting(player) {
            entries.merge_all(&Entries::open(self.sections(), PLAYER, player.as_bytes()));
        }
    }

    fn sections(&mut self) -> Sections<'_> {
        Sections::in_block(&mut self.unsaved, self.unsaved_length)
    }

    #[inline(never)]
    fn is_waiting(&mut self, player: &Name) -> bool {
        find_section(&self.sections(), PLAYER, player.as_bytes()).is_some()
    }

    /// The players who have unsaved changes are numbered from 0.
    fn waiting_player(&mut self, number: usize) -> Option<Name> {
        let sections = self.sections();
        let mut section = sections.places().nth(number)?;
        Name::new(sections.take_line(&mut section, &mut [0; _]).1)
    }

    #[inline(never)]
    fn forget(&mut self, player: &Name) {
        let mut sections = self.sections();
        if let Some((first_line, lines)) = find_section(&sections, PLAYER, player.as_bytes()) {
            sections.replace(first_line.start..lines.end + 1, b"");
        }
        self.unsaved_length = sections.length();
    }
}

impl<'a> Record<'a> {
    /// One game's part of a player's file, whose contents are the first `length` bytes of `scratch`.
    #[inline(never)]
    pub fn of_game(scratch: &'a mut FarBlock, length: u16, program: &str) -> Self {
        let sections = Sections::in_block(scratch, length);
        Self(Entries::open(sections, GAME, program.as_bytes()))
    }
}
