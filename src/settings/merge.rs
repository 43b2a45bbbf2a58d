//! Saving `FRONTS.CFG`.
//!
//! Five games, the player and any other PC that shares the folder all edit this one file. So a save
//! reads it again, rewrites only the lines of settings that this PC has changed, and keeps the rest.

use core::fmt::Write;

use super::Settings;
use super::complaints::Complaints;
use super::entry::{DEFAULT, Entry, MOST_ENTRIES};
use super::text::{FILE, FileText, Line, WriteBytes, split_comment};
use super::version::{CURRENT_VERSION_LINE, VERSION_KEY, Version};
use crate::far::{FarBlock, Text, bank, text};
use crate::gfx::Typed;
use crate::hal::{DataError, FileError, FilePath, Files, while_locked};

const COMMENT_COLUMN: usize = 31;
const LINE_END: &[u8] = b"\r\n";

const HEADING: [Text; 2] = [
    text!("; Five Fronts settings: one key = value on each line."),
    text!("; The games keep your comments, and any lines that they do not know."),
];

/// By the entry's index: whether this PC has changed it.
pub(crate) struct Changes([bool; MOST_ENTRIES]);

impl Settings {
    /// `baseline` holds the settings as this PC last loaded or saved them.
    pub(crate) fn changes_since(&self, baseline: &Self) -> Changes {
        let mut changes = Changes([false; _]);
        for (index, entry) in self.entries() {
            changes.0[index] = self.differs(baseline, entry);
        }
        changes
    }

    /// Saves the changes. `scratch` is a screenful, and is overwritten.
    ///
    /// A file that cannot be read is left as it is, since its lines could not be kept.
    pub(crate) fn save(
        &self,
        changes: &Changes,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
    ) -> Result<(), DataError> {
        let saved = while_locked(files, FILE, |files| {
            self.merge_into_file(changes, files, scratch)
        });
        // A read-only disk is not worth a message until the player changes something.
        if changes.0.contains(&true) {
            saved
        } else {
            Ok(())
        }
    }

    #[inline(never)]
    fn merge_into_file(
        &self,
        changes: &Changes,
        files: &mut dyn Files,
        scratch: &mut FarBlock,
    ) -> Result<(), DataError> {
        let text = FileText::read(files, scratch)?;
        let version = Version::of(&text);
        version.check_writable()?;
        let mut merge = Merge {
            text,
            version,
            merged: Self::usual(self.program, self.bindings.actions(), self.setup_table),
            is_changed: [false; _],
            has_line: [false; _],
        };
        merge.read_file();
        merge.apply_changes(self, changes);
        if !merge.changes_the_file() {
            return Ok(());
        }
        let saved = files.save(FilePath::Bundled(FILE), &mut |write| {
            bank::loaders(|| merge.write_file(write))
        });
        saved.map_err(|error| DataError {
            file: FILE,
            fault: error.into(),
        })
    }
}

/// The file as it now stands, and what is to become of it.
struct Merge<'a> {
    text: FileText<'a>,
    version: Version,
    /// The file's settings, with this PC's changes on top.
    merged: Settings,
    /// By the entry's index: whether its line has to be rewritten.
    is_changed: [bool; MOST_ENTRIES],
    has_line: [bool; MOST_ENTRIES],
}

impl Merge<'_> {
    #[inline(never)]
    fn read_file(&mut self) {
        // The player heard of any bad lines when the game started.
        let mut complaints = Complaints::default();
        self.merged
            .take_text(&self.text, self.version, &mut complaints);
        let mut line = Line::new();
        while self.text.advance(&mut line) {
            if let Ok(Some(found)) = line.assignment()
                && let Some((index, _)) = self.merged.find(found.key)
            {
                self.has_line[index] = true;
            }
        }
    }

    #[inline(never)]
    fn apply_changes(&mut self, current: &Settings, changes: &Changes) {
        for (index, entry) in current.entries() {
            if changes.0[index] {
                self.merged.set_value(entry, current.value(entry));
                self.is_changed[index] = true;
            }
        }
        let is_rebound = |action| {
            let mut entries = current.entries();
            entries.any(|(index, entry)| changes.0[index] && entry == Entry::Keys(action))
        };
        // Another PC may have given one of this PC's new keys to some other action.
        for (index, entry) in current.entries() {
            let Entry::Keys(other) = entry else { continue };
            let bindings = &mut self.merged.bindings;
            for action in 0..bindings.actions().len() {
                if !changes.0[index] && bindings.share_a_key(action, other) && is_rebound(action) {
                    bindings.take_keys_from(other, action);
                    self.is_changed[index] = true;
                }
            }
        }
    }

    /// A save that would change nothing is skipped, so that it cannot get in another PC's way.
    fn changes_the_file(&self) -> bool {
        let needs_writing =
            |(index, entry)| self.needs_new_line(index, entry) || self.is_changed[index];
        self.version.is_older() || self.merged.entries().any(needs_writing)
    }

    fn needs_new_line(&self, index: usize, entry: Entry) -> bool {
        !self.has_line[index] && (entry.is_always_listed() || self.is_changed[index])
    }

    fn write_file(&self, write: &mut WriteBytes) -> Result<(), FileError> {
        write(self.text.byte_order_mark())?;
        if self.text.is_empty() {
            for line in HEADING {
                write(line.read(&mut [0; 80]))?;
                write(LINE_END)?;
            }
        }
        if self.version == Version::Unstated {
            write(CURRENT_VERSION_LINE)?;
            write(LINE_END)?;
        }
        let mut line = Line::new();
        while self.text.advance(&mut line) {
            self.write_old_line(&line, write)?;
            write(LINE_END)?;
        }
        for (index, entry) in self.merged.entries() {
            if self.needs_new_line(index, entry) {
                self.write_new_line(index, entry, write)?;
                write(LINE_END)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn write_old_line(&self, line: &Line, write: &mut WriteBytes) -> Result<(), FileError> {
        let Ok(Some(found)) = line.assignment() else {
            return self.text.copy_line(line, write);
        };
        let known = self.merged.find(found.key);
        let mut start = Typed::EMPTY;
        let comment = if let Some((index, entry)) = known
            && self.is_changed[index]
        {
            // A comment after a name without quotes would be read as part of the name.
            let can_keep = |comment: &[u8]| !entry.is_name() || comment.is_empty();
            match self.merged.parse(entry, found.rest) {
                Ok((_, comment)) if can_keep(comment) && !line.is_too_long() => {
                    start = self.merged.line_for(entry, self.merged.value(entry));
                    comment
                }
                _ => {
                    // What the player typed stays, as a comment.
                    write(b"; ")?;
                    self.text.copy_line(line, write)?;
                    write(LINE_END)?;
                    return self.write_new_line(index, entry, write);
                }
            }
        } else if let Some(comment) = self.version.old_default(line) {
            if let Some((index, entry)) = known
                && comment.is_empty()
            {
                return self.write_new_line(index, entry, write);
            }
            for part in [found.key, b" = ", DEFAULT.as_bytes()] {
                start.push(part);
            }
            comment
        } else if self.version.is_older() && found.key.eq_ignore_ascii_case(VERSION_KEY) {
            start.push(CURRENT_VERSION_LINE);
            split_comment(found.rest).1
        } else {
            return self.text.copy_line(line, write);
        };
        self.write_with_comment(&mut start, line, comment, write)
    }

    /// Writes `start`, and then the comment that ends the `old` line, in its column if possible.
    fn write_with_comment(
        &self,
        start: &mut Typed,
        old: &Line,
        comment: &[u8],
        write: &mut WriteBytes,
    ) -> Result<(), FileError> {
        if comment.is_empty() {
            return write(start.as_bytes());
        }
        let column = old.as_ascii().len() - comment.len();
        start.push(b" ");
        start.pad_to(column.min(COMMENT_COLUMN));
        write(start.as_bytes())?;
        self.text.copy_comment(old, column, write)
    }

    #[inline(never)]
    fn write_new_line(
        &self,
        index: usize,
        entry: Entry,
        write: &mut WriteBytes,
    ) -> Result<(), FileError> {
        // An action that has only lost a default key to another is still not a choice.
        let value = if self.is_changed[index] {
            self.merged.value(entry)
        } else {
            self.merged.default_value(entry)
        };
        let mut line = self.merged.line_for(entry, value);
        if let Some(setting) = self.merged.setting(entry) {
            line.pad_to(COMMENT_COLUMN - 1);
            // Only a comment can be cut short.
            let _ = write!(line, " ; {}", setting.range);
        }
        write(line.as_bytes())
    }
}
